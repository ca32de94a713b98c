"""The editor's boxes, with words to go on with and marks on the words at fault."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import anywidget
import traitlets

from ...engine import event_kinds as ev
from ...errors import CardTextError
from ...text.lexicon import Vocabulary
from ...text.mending.completion import Completions, completions
from ...text.mending.search import span_in

HERE = Path(__file__).parent
TEXT_BOXES = {"effect": 5, "plays_as": 3, "summon": 2, "summon_as": 2}  # lines in each


class Form(anywidget.AnyWidget):
    """It sends "type" for each key, with the row and the box's whole text, and "look" for hints."""

    _esm = (HERE / "form.js").read_text("utf-8")
    _css = (HERE / "form.css").read_text("utf-8")
    view = traitlets.Dict().tag(sync=True)
    hints = traitlets.Dict().tag(sync=True)

    def fill(self, row: str, cells: Mapping[str, str], options: Mapping[str, list[str]], focus: str = "") -> None:
        fields = [
            {"column": column, "value": text, "lines": TEXT_BOXES.get(column, 0), "options": options.get(column, [])}
            for column, text in cells.items()
        ]
        self.view = {"row": row, "fields": fields, "focus": focus, "count": self.view.get("count", 0) + 1}

    def hint(self, boxes: Mapping[str, tuple[str, list[CardTextError]]], before: str, offer: Completions) -> None:
        """Every request is answered, since the browser waits for one answer before it asks again."""
        marked = {column: {"text": text, "marks": marks_in(text, errors)} for column, (text, errors) in boxes.items()}
        count = self.hints.get("count", 0) + 1
        row = self.view["row"]
        self.hints = {"row": row, "boxes": marked, "before": before, "completions": offer._asdict(), "count": count}


def marks_in(text: str, errors: Iterable[CardTextError]) -> list[tuple[int, int]]:
    """The stretches of a box's text that the errors blame."""
    return sorted(filter(None, (span_in(text, x.line, x.start, x.end) for x in errors)))


def offer_for(column: str, before: str, vocabulary: Vocabulary, name: str) -> Completions:
    if column not in TEXT_BOXES:
        return Completions(0, [])
    return completions(before, ev.BY_SUMMON if column.startswith("summon") else 0, vocabulary, name)
