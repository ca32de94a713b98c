"""Effects that single cards out, and leave them where they are."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from .. import event_kinds as ev, terms as t
from ..flow import triggers
from ..queries.selectors import YOU
from ..state import Event, Frame, Position
from ..terms import DEPENDS
from .base import CardEffect, Profile


@dataclass(frozen=True)
class Select(CardEffect):
    """Choose cards, for later sentences to act on."""

    def profile(self) -> Profile:
        return Profile("choose {cards}", "", DEPENDS, 10, emits=0, cards_word="chosen")

    def apply(self, p: Position, f: Frame) -> None:
        cards = self.cards.find(p, f)
        f.result(cards, len(cards))


ANY_CARD: Final = Select(YOU)


@dataclass(frozen=True)
class Look(CardEffect):
    reveal: bool = False

    def profile(self) -> Profile:
        wording, word = ("reveal {cards}", "revealed") if self.reveal else ("look at {cards}", "viewed")
        return Profile(wording, "Look or reveal", DEPENDS, 10, ev.REVEAL, cards_word=word)

    def apply(self, p: Position, f: Frame) -> None:
        cards = self.cards.find(p, f)
        for card in cards:
            p.last_known[card] = None
            p.known[card] |= i64(t.BOTH_SEATS) if self.reveal else 1 << f.player
            if p.notices(ev.REVEAL):
                e = Event(ev.REVEAL, p.seat(card), card, 1, p, f)
                e.origin, e.seen, e.node = p.zone(card), p.known[card], self
                triggers.record(p, e)
        f.result(cards, len(cards))
