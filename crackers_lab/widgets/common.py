"""What the widgets share: buttons whose errors are shown, and text that stays text."""

from __future__ import annotations

import html
import json
import traceback
from collections.abc import Callable
from typing import Any

import ipywidgets as w

from ..errors import LabError


def text_html(text: object, style: str = "") -> str:
    """Text for a `w.HTML`, with its line breaks, and never read as markup or mathematics."""
    style = f"white-space: pre-wrap; line-height: 1.45; {style}"
    return f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">{html.escape(str(text))}</div>'


class Status(w.HTML):  # type: ignore[misc]
    """A line for messages. ipywidgets would swallow a callback's error, so `guard` shows it here."""

    def say(self, text: object = "") -> None:
        self.value = text_html(text) if str(text) else ""

    def fail(self, error: BaseException) -> None:
        text = str(error) if isinstance(error, LabError) else "".join(traceback.format_exception(error, limit=-3))
        self.value = f'<div role="alert">{text_html(text, "color: var(--jp-error-color1, #b3261e)")}</div>'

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
        button = w.Button(description=label, tooltip=tooltip or label, button_style=style, layout={"width": "auto"})
        button.on_click(self.guard(callback))
        return button


class Plot(w.Output):  # type: ignore[misc]
    """Shows one plotly figure after another. A FigureWidget would send megabytes, and keep parts of the old layout."""

    def show(self, figure: Any = None) -> None:
        data = {"application/vnd.plotly.v1+json": json.loads(figure.to_json())} if figure else None
        self.outputs = ({"output_type": "display_data", "data": data, "metadata": {}},) if data else ()


def row(*children: Any) -> w.HBox:
    """Controls side by side, which wrap where there is no room."""
    return w.HBox(children, layout={"flex_flow": "row wrap", "align_items": "center"})


def labelled(kind: Any, label: str, width: str = "auto", **options: Any) -> Any:
    """A control whose label is as wide as it needs to be."""
    return kind(description=label, style={"description_width": "initial"}, layout={"width": width}, **options)


def close_all(widget: w.Widget) -> None:
    """Close a widget with its children, layout and style, none of which ipywidgets closes."""
    for part in (*getattr(widget, "children", ()), getattr(widget, "layout", None), getattr(widget, "style", None)):
        if isinstance(part, w.Widget):
            close_all(part)
    w.Widget.close(widget)
