"""How long a change lasts."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from .. import terms as t
from ..state import Frame, Modifier, Node, Position

FOR_GOOD: Final = 0
THIS_TURN: Final = 1
THIS_BATTLE: Final = 2
UNTIL_NEXT_TURN: Final = 3
THROUGH_NEXT_TURN: Final = 4
DURING_NEXT_TURN: Final = 5
WHILE_ON_FIELD: Final = 6  # the source
THROUGH_COMING_TURN: Final = 7  # this turn if it is that player's, or else their next
WHILE_CONTROLLED: Final = 8  # the source, by the effect's controller
WITH_SOURCE: Final = (WHILE_ON_FIELD, WHILE_CONTROLLED)


@dataclass(frozen=True)
class Duration(Node):
    span: i64 = FOR_GOOD
    side: int = t.YOU  # whose next turn; THAT_PLAYER is the changed card's controller
    stage: str = ""

    def bind(self, p: Position, f: Frame, modifier: Modifier) -> bool:
        """Set the modifier's end. False if that has already passed."""
        span = self.span
        if span == THIS_TURN:
            modifier.last_turn, modifier.stage = p.turn, self.stage
        elif span == THIS_BATTLE:
            modifier.battle = None if p.attack is None else p.attack.event
            return p.attack is not None
        elif span == WHILE_ON_FIELD:
            modifier.anchor = f.source
            return p.zone(f.source) == t.FIELD
        elif span == WHILE_CONTROLLED:
            modifier.anchor, modifier.needs_control = f.source, True
            return p.zone(f.source) == t.FIELD and p.seat(f.source) == f.player
        elif span == THROUGH_COMING_TURN:
            modifier.last_turn = p.turn + int(self.side != t.EITHER and p.player != self.seat(p, f, modifier))
        elif span != FOR_GOOD:
            turn = self.next_turn(p, self.seat(p, f, modifier))
            modifier.last_turn = turn - 1 if span == UNTIL_NEXT_TURN else turn
            if span == DURING_NEXT_TURN:
                modifier.first_turn, modifier.stage = turn, self.stage
        return True

    def seat(self, p: Position, f: Frame, modifier: Modifier) -> i64:
        return p.seat(modifier.card) if self.side == t.THAT_PLAYER else f.player ^ self.side

    def next_turn(self, p: Position, seat: i64) -> int:
        if self.side != t.EITHER and p.player != seat:
            return p.turn + 1
        if self.stage and p.rules.stages.index(self.stage) > p.rules.stages.index(p.stage):
            return p.turn  # "your next Cracking Stage" is still to come
        return p.turn + (1 if self.side == t.EITHER else 2)


PERMANENT: Final = Duration()
