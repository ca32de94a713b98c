"""The place in another widget where it puts games."""

from typing import Any

import ipywidgets as w

from ...play.game import Game
from .controller import Board
from .seating import usual


class BoardSlot(w.VBox):  # type: ignore[misc]
    """It has one board, so a game that a later one takes the place of is still there to go back to."""

    board: Board | None = None

    def put(self, game: Game, seats: tuple[Any, Any] | None = None, view: int | str | None = None) -> Board:
        if self.board is None:
            self.board = Board(game, seats, view)
            self.children = [self.board]
        else:
            self.board.show(game, (seats or usual(game), view))
        return self.board
