"""What the tallies have in common: they look on at simulated games, and change nothing in them."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...engine import terms as t
from ...engine.state import Ability, Event, Observer, Position, Table

NONE: Final = -1
LARGEST: Final = 1000  # an amount counts as no more than this, so that a runaway cannot swamp a mean


def zeros(count: i64) -> vec[i64]:
    return vec[i64]([0] * count)


def capped(amount: int) -> i64:
    return LARGEST if amount > LARGEST else amount


def own_turn(p: Position, seat: i64, turn: i64) -> i64:
    """Which of the seat's own turns that is, from 1. In the opponent's turn, it is the seat's next."""
    return turn // 2 + 1 if seat == p.first else (turn + 1) // 2


def turn_player(p: Position, e: Event) -> i64:
    return (p.first + e.turn - 1) & 1


class Watcher(Observer):
    """Sums over games. Each different card of each deck has a slot, and each of its abilities a line, in deck order."""

    def __init__(self, table: Table, kinds: i64) -> None:
        self.table = table
        self.kinds = kinds  # of event, which it needs recorded
        self.slots = zeros(len(table.faces))  # by card
        self.firsts = vec[i64]()  # by slot: its first copy
        self.first_lines = vec[i64]()  # by slot
        self.line_count: i64 = 0
        for seat in range(2):
            self.slots[seat] = NONE
            known: dict[int, int] = {}
            for card in table.decks[seat]:
                face = table.faces[card]
                if id(face) not in known:
                    known[id(face)] = len(self.firsts)
                    self.firsts, self.first_lines = append(self.firsts, card), append(self.first_lines, self.line_count)
                    self.line_count += len(face.abilities)
                self.slots[card] = known[id(face)]

    def slot(self, card: i64) -> i64:
        """NONE for a player or a token."""
        return self.slots[card] if t.FIRST_CARD <= card < len(self.slots) else i64(NONE)

    def line(self, card: i64, ability: object) -> i64:
        """NONE unless the ability is printed on that card of a deck."""
        slot = self.slot(card)
        if slot != NONE:
            abilities: tuple[Ability, ...] = self.table.faces[card].abilities
            for at in range(len(abilities)):
                if abilities[at] is ability:
                    return self.first_lines[slot] + at
        return NONE

    def before_game(self, p: Position) -> None:
        """The opening hands have been dealt."""

    def before_choice(self, p: Position, chosen: i64) -> None:
        """A player has chosen one of the position's options."""

    def after_game(self, p: Position) -> None:
        """The position's chain has every event of the kinds that were asked for."""


@final
class Team(Watcher):
    """Several watchers of the same games."""

    def __init__(self, table: Table, members: list[Watcher]) -> None:
        super().__init__(table, 0)
        self.members = members
        for member in members:
            self.kinds |= member.kinds

    def before_game(self, p: Position) -> None:
        for member in self.members:
            member.before_game(p)

    def before_choice(self, p: Position, chosen: i64) -> None:
        for member in self.members:
            member.before_choice(p, chosen)

    def stops_playing(self, p: Position) -> None:
        for member in self.members:
            member.stops_playing(p)

    def after_game(self, p: Position) -> None:
        for member in self.members:
            member.after_game(p)
