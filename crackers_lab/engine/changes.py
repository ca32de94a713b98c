"""Lasting changes: to stats, to what a card is, and to what it or a player can, can't or must do."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from . import event_kinds as ev
from . import terms as t
from .position import Frame, Law, Position
from .tree import Amount, Condition, Node, Subject

if TYPE_CHECKING:
    from .abilities import Ability


@dataclass(frozen=True)
class Change(Node):
    kind: i64  # from law_kinds
    amount: Amount | None = None
    cards: Subject | None = None  # the other cards that it speaks of: attacked by, destroyed by, played
    via: i64 = ev.BY_ANYTHING
    word: str = ""
    limit: int = -1  # the total that the amount may not carry a stat or price past
    once: bool = False  # it is used up by the first card or event that it applies to
    ability: Ability | None = None


@dataclass(frozen=True)
class Static(Node):
    """A change that holds while its card is in place."""

    subject: Subject
    change: Change
    condition: Condition | None = None
    counts_field: bool = False  # its size or condition depends on which cards are on the field
    circular: bool = False  # it may read what it changes, and so must not count itself while doing that


FOR_GOOD: Final = 0
THIS_TURN: Final = 1
THIS_BATTLE: Final = 2
UNTIL_NEXT_TURN: Final = 3
THROUGH_NEXT_TURN: Final = 4
DURING_NEXT_TURN: Final = 5
WHILE_ON_FIELD: Final = 6  # the source
THROUGH_COMING_TURN: Final = 7  # this turn if it is that player's, or else their next


@dataclass(frozen=True)
class Duration(Node):
    span: i64 = FOR_GOOD
    side: int = t.YOU  # whose next turn; THAT_PLAYER is the changed card's controller
    stage: str = ""

    def bind(self, p: Position, f: Frame, law: Law) -> bool:
        """Set the law's end. False if that has already passed."""
        span = self.span
        if span == THIS_TURN:
            law.last_turn, law.stage = p.turn, self.stage
        elif span == THIS_BATTLE:
            law.battle = None if p.attack is None else p.attack.event
            return p.attack is not None
        elif span == WHILE_ON_FIELD:
            law.anchor = f.source
            return p.zone(f.source) == t.FIELD
        elif span == THROUGH_COMING_TURN:
            law.last_turn = p.turn + int(self.side != t.EITHER and p.player != self.seat(p, f, law))
        elif span != FOR_GOOD:
            turn = self.next_turn(p, self.seat(p, f, law))
            law.last_turn = turn - 1 if span == UNTIL_NEXT_TURN else turn
            if span == DURING_NEXT_TURN:
                law.first_turn, law.stage = turn, self.stage
        return True

    def seat(self, p: Position, f: Frame, law: Law) -> i64:
        return p.seat(law.card) if self.side == t.THAT_PLAYER else f.player ^ self.side

    def next_turn(self, p: Position, seat: i64) -> int:
        if self.side != t.EITHER and p.player != seat:
            return p.turn + 1
        if self.stage and p.rules.stages.index(self.stage) > p.rules.stages.index(p.stage):
            return p.turn  # "your next Cracking Stage" is still to come
        return p.turn + (1 if self.side == t.EITHER else 2)


PERMANENT: Final = Duration()
