"""Taking cards from the other player's hand."""

from dataclasses import dataclass

from mypy_extensions import i64

from .. import event_kinds as ev, terms as t
from ..flow import moves, triggers
from ..state import Frame, Position
from .base import CARD, CardEffect, Profile


@dataclass(frozen=True)
class Steal(CardEffect):
    """The cards keep their owner. Both players know them: one sees what came, and the other what is missing."""

    def profile(self) -> Profile:
        return Profile("steal {cards:from}", "Steal a card", t.HARMS, 2 * CARD, ev.HAND_OVER, (t.HAND,), t.HAND)

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return p.zone(card) == t.HAND and p.seat(card) != f.player

    def apply(self, p: Position, f: Frame) -> None:
        cards = self.reached(p, f)
        for card in cards:
            moves.show(p, card)
            moves.lift(p, card)
            moves.put(p, card, t.HAND, f.player)
            triggers.note(p, f, f.player, "{player} steals {card}.", kinds=ev.HAND_OVER, card=card)
        f.result(cards, len(cards))
