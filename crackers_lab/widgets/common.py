"""What the widgets share: buttons whose errors are shown, and text that stays text."""

import json
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import anywidget
import ipywidgets as w

from ..errors import LabError
from ..markup import macro
from ..sheets.files import NameTaken, path_of

HERE = Path(__file__).parent
STAMPED = "cl-stamped"  # the class of a box whose first `data-stamp` names what it shows
CHART = "cl-chart"  # the class of a box whose figures follow JupyterLab's theme
CHART_STYLE = macro("widgets/common.html", "chart_style")
TYPED_BOXES: WeakValueDictionary[str, Any] = WeakValueDictionary()  # whose text a StampedButton's press carries


def text_html(text: object, style: str = "") -> str:
    """Text for a `w.HTML`, with its line breaks, and never read as markup or mathematics."""
    return macro("widgets/common.html", "text", str(text), style)


def error_text(error: BaseException) -> str:
    if isinstance(error, NameTaken):  # a widget has no overwrite=True to pass
        return f"{error.fact} Choose another name."
    return str(error) if isinstance(error, LabError) else "".join(traceback.format_exception(error, limit=-3))


def typed_path(name: str) -> Path:
    if not name.strip():
        raise LabError("Type a name for the file.")
    return path_of(name.strip())


class StampedButton(anywidget.AnyWidget, w.Button):  # type: ignore[misc]
    """A button in a `STAMPED` box. A press counts only if `is_current` accepts the stamp that it was made on."""

    _esm = (HERE / "button.js").read_text("utf-8")

    def __init__(self, is_current: Callable[[Any], bool], **traits: Any) -> None:
        super().__init__(**traits)
        self.on_msg(lambda _, message, __: self._press(message) if is_current(message.get("stamp")) else None)

    def _press(self, message: dict[str, Any]) -> None:
        for model_id, text in message.get("boxes", {}).items():
            if (box := TYPED_BOXES.get(model_id)) is not None:
                with suppress(ValueError):  # a number that is half typed
                    box.value = type(box.value)(text)
        self.click()


class Status(w.HTML):  # type: ignore[misc]
    """A line for messages. ipywidgets would swallow a callback's error, so `guard` shows it here.

    With `is_current`, its buttons are `StampedButton`s.
    """

    def __init__(self, is_current: Callable[[Any], bool] | None = None) -> None:
        super().__init__()
        self.make_button = partial(StampedButton, is_current) if is_current else w.Button

    def say(self, text: object = "") -> None:
        self.value = text_html(text) if str(text) else ""

    def fail(self, error: BaseException) -> None:
        self.value = macro("widgets/common.html", "alert", error_text(error))

    def guard(self, callback: Callable[[], object]) -> Callable[..., None]:
        """The callback, for a button or a trait: it takes no arguments, and its error is shown."""

        def guarded(*_: Any) -> None:
            self.say()
            try:
                callback()
            except Exception as error:
                self.fail(error)

        return guarded

    def button(self, label: str, callback: Callable[[], object], tooltip: str = "", style: str = "") -> w.Button:
        layout = {"width": "auto"}
        button = self.make_button(description=label, tooltip=tooltip or label, button_style=style, layout=layout)
        button.on_click(self.guard(callback))
        return button

    def button_for_boxes(self, label: str, callback: Callable[[], object], tooltip: str) -> w.Button:
        """For an action that goes by text boxes, which it gets as they were on the screen."""
        button = StampedButton(lambda _: True, description=label, tooltip=tooltip)
        button.on_click(self.guard(callback))
        return button


class Plot(w.Output):  # type: ignore[misc]
    """Shows one plotly figure after another. A FigureWidget would send megabytes, and keep parts of the old layout."""

    def show(self, figure: Any = None) -> None:
        self.add_class(CHART)
        bundles: list[dict[str, Any]] = []
        if figure is not None:
            bundles = [{"application/vnd.plotly.v1+json": json.loads(figure.to_json())}, {"text/html": CHART_STYLE}]
        self.outputs = tuple({"output_type": "display_data", "data": data, "metadata": {}} for data in bundles)


def offer(control: Any, options: Any) -> None:
    """Change a dropdown's options, keeping its choice where that is still among them."""
    options, chosen = tuple(options), control.value
    if options != tuple(control.options):
        control.options = options
        values = [option[1] if isinstance(option, tuple) else option for option in options]
        control.value = chosen if chosen in values else next(iter(values), None)


def row(*children: Any) -> w.HBox:
    """Controls side by side, which wrap where there is no room."""
    return w.HBox(children, layout={"flex_flow": "row wrap", "align_items": "center"})


def labelled(kind: Any, label: str, width: str = "auto", **options: Any) -> Any:
    """A control whose label is as wide as it needs to be."""
    control = kind(description=label, style={"description_width": "initial"}, layout={"width": width}, **options)
    if kind in (w.Text, w.Textarea, w.IntText, w.BoundedIntText):
        TYPED_BOXES[control.model_id] = control.add_class("cl-typed").add_class(f"cl-typed-{control.model_id}")
    return control


def close_all(widget: w.Widget) -> None:
    """Close a widget with its children, layout and style, none of which ipywidgets closes."""
    for part in (*getattr(widget, "children", ()), getattr(widget, "layout", None), getattr(widget, "style", None)):
        if isinstance(part, w.Widget):
            close_all(part)
    w.Widget.close(widget)
