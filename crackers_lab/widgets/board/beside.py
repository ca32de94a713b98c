"""A replay's caption, and the other version's game beside it."""

from collections.abc import Callable
from functools import partial

import ipywidgets as w

from ...play.game import Game
from ...text.lexer import capital
from ..common import Status, row, text_html
from .surface import Surface
from .table import TableModel

SHOW, HIDE = "Show both versions, from where they part", "Hide the two versions"
TO_THE_END = 10**6  # turns


def go_to_turn(game: Game, turn: int) -> None:
    """To the end of that turn, or of the game if it is over by then."""
    if turn >= game.history.line[-1].position.turn:
        game.go_to()
    else:
        game.go_to(turn=max(turn, 0))


class Beside(w.VBox):  # type: ignore[misc]
    """It has no height for a game with no caption. The two games that it steps through are copies."""

    def __init__(self, put_on_board: Callable[[Game], None]) -> None:
        self.game: Game | None = None
        self.pair: tuple[Game, Game] | None = None  # while they are shown
        self._caption = ""
        self._turn: int | None = None  # whose end is shown; None where they part
        self._put_on_board = put_on_board
        self.caption, self.status = w.HTML(), Status()
        self.controls, self.steps, self.tables = row(), row(), w.HBox()
        super().__init__(
            [self.caption, row(self.controls, self.steps), self.status, self.tables], layout={"display": "none"}
        )

    def _make_controls(self) -> None:
        """Most boards never need them."""
        button = self.status.button
        self.toggle = button(SHOW, lambda: self.hide_pair() if self.pair else self.show_pair())
        self.controls.children = [self.toggle, button("Put the other version on the board", self.swap)]
        self.steps.children = [
            button("Where they part", self.show_pair),
            button("◀ Turn", partial(self.step, -1), "The end of the turn before, in both games"),
            button("Turn ▶", partial(self.step, 1), "The next end of a turn, in both games"),
            button("How they end", partial(self.step, TO_THE_END)),
        ]
        share = {"flex": "1 1 0", "min_width": "0"}
        self.tables.children = [w.VBox([w.HTML(), Surface()], layout=share) for _ in range(2)]

    def follow(self, game: Game, open_hands: bool) -> None:
        """A caption tells how the game ends, and the two tables show every card, so both need open hands."""
        caption = game.caption if open_hands else ""
        if (game, caption) == (self.game, self._caption):
            return
        self.game, self._caption = game, caption
        self.caption.value = text_html(caption) if caption else ""
        if caption and game.other and not self.controls.children:
            self._make_controls()
        self.layout.display = None if caption else "none"
        self.controls.layout.display = None if game.other else "none"
        if caption and game.other and self.pair:
            self.show_pair()
        else:
            self.hide_pair()

    def show_pair(self) -> None:
        assert self.game is not None
        self.pair, self._turn = self.game.side_by_side(), None
        self._draw()

    def hide_pair(self) -> None:
        self.pair = None
        self._draw()

    def swap(self) -> None:
        if self.game and self.game.other:
            self._put_on_board(self.game.other)

    def step(self, turns: int) -> None:
        if self.pair is None:
            return
        if self._turn is None:  # they stand inside a turn, and its end comes next
            turn = min(game.turn for game in self.pair) + (turns - 1 if turns > 0 else turns)
        else:
            turn = self._turn + turns
        last = max(game.history.line[-1].position.turn for game in self.pair)
        self._turn = min(max(turn, 0), last)
        for game in self.pair:
            go_to_turn(game, self._turn)
        self._draw()

    def _draw(self) -> None:
        self.steps.layout.display = self.tables.layout.display = None if self.pair else "none"
        if self.controls.children:
            self.toggle.description = self.toggle.tooltip = HIDE if self.pair else SHOW
        for side, game in zip(self.tables.children, self.pair or (), strict=False):
            heading, surface = side.children
            p, model, narrator = game.history.shown, TableModel(game, None, 0), game.narrator()
            heading.value = text_html(game.caption, "height: 4.4em; overflow: auto")
            prompt = narrator.ending(p) if p.ending else capital(narrator.when(p))
            surface.view = {"table": model.table(p), "faces": model.faces, "prompt": prompt}
