"""Effects that give a card another controller."""

from dataclasses import dataclass
from typing import Final

from librt.vecs import append
from mypy_extensions import i64

from .. import continuous, event_kinds as ev, terms as t
from ..flow import moves
from ..queries.durations import FOR_GOOD, PERMANENT, Duration
from ..queries.selectors import YOU, Who
from ..state import NO_CARDS, Change, Frame, Modifier, Position, stats
from ..terms import DEPENDS, HARMS
from .base import UNIT, FieldEffect, Profile, note_no_room

BORROWED: Final = Change(continuous.BORROWED)


@dataclass(frozen=True)
class TakeControl(FieldEffect):
    who: Who = YOU
    duration: Duration = PERMANENT

    def profile(self) -> Profile:
        worth = 2 * UNIT if self.duration.span == FOR_GOOD else UNIT
        return Profile("{who:take} control of {cards} {duration}", "Take control", HARMS, worth, ev.CONTROL, (t.FIELD,))

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return p.zone(card) == t.FIELD and p.seat(card) != self.who.seat(p, f)

    def apply(self, p: Position, f: Frame) -> None:
        seat = self.who.seat(p, f)
        taken = NO_CARDS
        for card in self.reached(p, f):
            if stats.free_zones(p, seat):
                modifier = Modifier(BORROWED, f.copy(), None, card, 1 - seat)
                if self.duration.span == FOR_GOOD:
                    cancel_loans(p, card)
                elif self.duration.bind(p, f, modifier):
                    p.add_modifier(modifier)
                else:
                    continue  # it would be over already
                taken = append(taken, card)
                moves.change_control(p, f, card, seat)
            else:
                note_no_room(p, f, seat, p.face[card].name)
        f.result(taken, len(taken))


def cancel_loans(p: Position, card: i64) -> None:
    if p.may_have(continuous.BORROWED):
        p.set_modifiers([x for x in p.modifiers if x.kind is not continuous.BORROWED or x.card != card])


@dataclass(frozen=True)
class SwapControl(FieldEffect):
    def profile(self) -> Profile:
        return Profile("swap control of {cards}", "Take control", DEPENDS, 80, ev.CONTROL, (t.FIELD,))

    def apply(self, p: Position, f: Frame) -> None:
        cards = self.reached(p, f)
        swaps = len(cards) == 2 and p.seat(cards[0]) != p.seat(cards[1])
        for card in cards if swaps else NO_CARDS:
            moves.change_control(p, f, card, 1 - p.seat(card))
        f.result(cards, 2 if swaps else 0)
