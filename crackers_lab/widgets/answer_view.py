"""An answer on a page: its sentences, figure and table, and a game for the row that is clicked."""

from collections.abc import Mapping
from pathlib import Path

import anywidget
import ipywidgets as w

from ..analysis.answers import TEMPLATES, Answer
from ..errors import LabError
from ..markup import macro
from .board import BoardSlot
from .common import Plot, Status, labelled, row
from .sets.panel import Page


class ScrollMark(anywidget.AnyWidget):
    """An empty place at the top of a box, to bring that box into sight."""

    _esm = (Path(__file__).parent / "scroll_mark.js").read_text("utf-8")

    def scroll_to(self) -> None:
        self.send({})


class AnswerView(w.VBox):  # type: ignore[misc]
    """`shown` is the answer, or the part of it that is chosen."""

    def __init__(self) -> None:
        self.answer: Answer | None = None
        self.stamp = 0  # names the table on the screen; each click carries it
        self.chosen: tuple[int, int] | None = None  # the row and the example on the board
        self.status, self.heading, self.plot, self.table = Status(), Page(), Plot(), Page()
        self.part = labelled(w.Dropdown, "Show")
        self.part.layout.display = "none"
        self.part.observe(self.status.guard(self._part_chosen), "value")
        self.table.on_click(self.status, self.click)
        self.mark, self.slot, self.example_status = ScrollMark(), BoardSlot(), Status()
        another = self.example_status.button("Another game for this row", self.next_example)
        self.example = w.VBox([self.mark, row(another, self.example_status), self.slot], layout={"display": "none"})
        super().__init__([self.part, self.heading, self.plot, self.table, self.status, self.example])

    @property
    def shown(self) -> Answer:
        if self.answer is None:
            raise LabError("Run a question first.")
        return self.answer.parts.get(self.part.value, self.answer)

    def show(self, answer: Answer) -> None:
        self.answer = None  # or changing the parts would draw it too, and a click on that table would be undone
        self.status.say()
        self.part.options = [(answer.title, ""), *((part.title, name) for name, part in answer.parts.items())]
        self.part.value, self.part.layout.display = "", None if answer.parts else "none"
        self.answer = answer
        self.draw()

    def _part_chosen(self) -> None:
        if self.answer is not None:
            self.draw()

    def draw(self) -> None:
        self.stamp, self.chosen, self.example.layout.display = self.stamp + 1, None, "none"
        self.heading.html = macro(TEMPLATES, "heading", self.shown)
        self._draw_table()
        self.plot.show()  # in case the next cannot be drawn
        self.plot.show(self.shown.untitled_figure)

    def _draw_table(self) -> None:
        self.table.html = macro(TEMPLATES, "clickable", self.shown, self.stamp, self.chosen and self.chosen[0])

    def click(self, message: Mapping[str, str]) -> None:
        """A click on a table that has since been replaced is ignored."""
        if message.get("answer") == str(self.stamp):
            self.replay(int(message["row"]))

    def replay(self, row: int, example: int = 0) -> None:
        """Put a game that shows the row on the board, beside its other version if it has one."""
        if example == 0:  # if this row has no game, that of another must not stay on show
            self.chosen, self.example.layout.display = None, "none"
            self.example_status.say()
        try:
            game = self.shown.replay(row, example)
            board = self.slot.put(game)
            if game.other:
                board.show_both()
            self.chosen, self.example.layout.display = (row, example), None
        finally:
            self._draw_table()
        self.mark.scroll_to()

    def next_example(self) -> None:
        if self.chosen:
            self.replay(self.chosen[0], self.chosen[1] + 1)
