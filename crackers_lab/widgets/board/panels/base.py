"""What the tabs share. Each is brought up to date only while it is the open one."""

from collections.abc import Callable
from typing import Any, Protocol

import ipywidgets as w

from ....play.game import Game
from ...common import Status, text_html
from ..opened import Opened
from ..seating import Arrangement, Seating
from ..table import TableModel


class Host(Protocol):
    """What the tabs use of the board."""

    opened: Opened

    @property
    def game(self) -> Game: ...
    @property
    def games(self) -> list[Game]: ...
    @property
    def seating(self) -> Seating: ...
    def show(self, game: Game, arrangement: Arrangement | None = None) -> None: ...
    def start(self) -> None: ...
    def refresh(self) -> None: ...
    def is_current(self, stamp: object) -> bool: ...
    def table_model(self) -> TableModel: ...


def tip(text: str) -> w.HTML:
    return w.HTML(text_html(text, "color: var(--jp-ui-font-color2)"))


class Panel(w.VBox):  # type: ignore[misc]
    title = ""
    children: Any

    def __init__(self, board: Host) -> None:
        self.board = board
        self.status = Status(lambda stamp: board.is_current(stamp) and not board.seating.covered)
        super().__init__([*self.controls(), self.status])

    def controls(self) -> list[Any]:
        raise NotImplementedError

    @property
    def game(self) -> Game:
        return self.board.game

    @property
    def seat(self) -> int | None:
        return self.board.seating.seat

    def button(self, label: str, change: Callable[[], object], tooltip: str = "") -> Any:
        """A button that may change the game. What `change` returns is said under the controls."""

        def pressed() -> None:
            try:
                said = change()
            finally:
                self.board.refresh()
            if said and not self.board.seating.covered:
                self.status.say(said)

        return self.status.button(label, pressed, tooltip)

    def card_names(self) -> list[str]:
        return sorted({name for cards in self.game.setup.sets for name in cards.names})

    def refresh(self) -> None:
        pass

    def forget(self, new_viewer: bool) -> None:
        """Drop what was said of another position. With `new_viewer`, the game or the seat is another too."""
        self.status.say()
