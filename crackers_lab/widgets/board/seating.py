"""Who plays each side, and whose cards the screen may show."""

from collections.abc import Callable
from typing import Any

import ipywidgets as w

from ...errors import LabError
from ...play.game import Game
from ...play.players import BOTS, bot_name
from ..common import labelled

PERSON, OPEN, MOVER = "person", "open", "mover"
Arrangement = tuple[tuple[Any, Any], int | str | None]  # a board's `seats` and `view`


def usual(game: Game) -> tuple[Any, Any]:
    """A person against the game's bot, unless the second deck has text that no bot would resolve."""
    p = game.history.now.position
    by_hand = any(face.printed.unread and owner == 1 for face, owner in zip(p.face, p.owner, strict=True))
    return PERSON, PERSON if by_hand else game.bots[1]


def check(seats: Any, view: Any) -> None:
    if view not in (None, 0, 1, MOVER):
        raise LabError('view is 0 or 1 for one seat, "mover" for whoever is to move, or None for open hands.')
    if not isinstance(seats, list | tuple) or len(seats) != 2:
        raise LabError('Give both seats, as in seats=("person", "rule").')
    for who in seats:
        if isinstance(who, str) and who not in (PERSON, *BOTS):
            bots = ", ".join(map(repr, BOTS))
            raise LabError(f'A seat is taken by "{PERSON}", {bots} or a bot of your own, not "{who}".')


class Seating(w.HBox):  # type: ignore[misc]
    def __init__(self, game: Game, arrangement: Arrangement, changed: Callable[[], None]) -> None:
        self.seats = [labelled(w.Dropdown, "") for _ in range(2)]
        self.hands = labelled(w.Dropdown, "Hands")
        super().__init__([*self.seats, self.hands], layout={"flex_flow": "row wrap"})
        self._changed = changed
        self.arrange(game, arrangement)
        for control in self.children:
            control.observe(self._chosen, "value")

    def arrange(self, game: Game, arrangement: Arrangement) -> None:
        seats, view = arrangement
        self.game, self._arranging = game, True
        self.holder: int | None = None  # of two people at one screen, the one who has said that they are ready
        for control, name, who, bot in zip(self.seats, game.names, seats, game.bots, strict=True):
            own_bots = [(bot_name(x), x) for x in dict.fromkeys([who, bot]) if not isinstance(x, str)]
            control.description = f"{name}:"
            control.options = [("a person", PERSON), *((f"the {x} bot", x) for x in BOTS), *own_bots]
            control.value = who
        by_seat = [(f"as seen by {name}", seat) for seat, name in enumerate(game.names)]
        self.hands.options = [("open", OPEN), *by_seat, ("as seen by whoever is to move", MOVER)]
        self.hands.value = OPEN if view is None else view
        self._arranging = False
        self.take_seats()

    def _chosen(self, _: Any) -> None:
        if not self._arranging:
            self.holder = None
            self._changed()

    def take_seats(self) -> None:
        chosen = zip(self.arrangement[0], self.game.bots, strict=True)
        self.game.bots = [bot if who == PERSON else who for who, bot in chosen]

    @property
    def arrangement(self) -> Arrangement:
        return (self.seats[0].value, self.seats[1].value), None if self.hands.value == OPEN else self.hands.value

    @property
    def people(self) -> list[int]:
        return [seat for seat, control in enumerate(self.seats) if control.value == PERSON]

    @property
    def seat(self) -> int | None:
        """Through whose eyes the table is seen; None for open hands."""
        if self.hands.value != MOVER:
            return None if self.hands.value == OPEN else int(self.hands.value)
        if len(self.people) == 1:
            return self.people[0]
        return next(seat for seat in (self.game.to_move, self.holder, self.game.player) if seat is not None)

    @property
    def near(self) -> int:
        """Whose side is at the bottom."""
        if self.seat is not None:
            return self.seat
        return self.people[0] if len(self.people) == 1 else 0

    @property
    def watchers(self) -> list[int]:
        """The people who are looking at the screen."""
        return [seat for seat in self.people if self.seat in (None, seat)]

    @property
    def covered(self) -> bool:
        """The screen has to change hands before it shows anything."""
        return self.hands.value == MOVER and len(self.people) == 2 and self.holder != self.seat
