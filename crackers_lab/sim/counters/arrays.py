"""The watchers' counts as arrays, and the cards that their rows stand for."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from ...cards.card import Card
from ...cards.decks import Deck
from . import by_card, by_effect, by_summon
from .watcher import Watcher


class Slot(NamedTuple):
    """One different card of one deck."""

    number: int  # its row in the counts by card
    line: int  # the row of its first ability, in the counts by line
    seat: int
    card: Card


def slots(decks: tuple[Deck, Deck]) -> Iterator[Slot]:
    """In the order that `Watcher` gives them."""
    number = line = 0
    for seat, deck in enumerate(decks):
        for card in {card.printed: card for card in dict.fromkeys(deck)}.values():
            yield Slot(number, line, seat, card)
            number, line = number + 1, line + len(card.printed.abilities)


def array(counts: Any, *shape: int) -> Any:
    return np.frombuffer(counts, np.int64).reshape(shape).copy()


def gathered(watcher: Watcher) -> dict[str, Any]:
    """Each is a sum over the games, but for "marks", which has a row for each."""
    cards = len(watcher.firsts)
    if isinstance(watcher, by_effect.EffectTally):
        return {"lines": array(watcher.lines, watcher.line_count, by_effect.PER_LINE)}
    if isinstance(watcher, by_summon.SummonTally):
        conditions = len(watcher.conditions)
        return {
            "summons": array(watcher.counts, conditions, by_summon.PER_CONDITION),
            "first_met": array(watcher.first_met, conditions, watcher.turn_count),
            "helped": array(watcher.helped, conditions, cards, by_summon.SPANS),
        }
    assert isinstance(watcher, by_card.CardTally)
    habits = array(watcher.habit_rows, -1, 2, by_card.PER_SEAT)
    return {
        "cards": array(watcher.cards, cards, by_card.PER_CARD),
        "offers": array(watcher.offers, watcher.line_count),
        "uses": array(watcher.uses, watcher.line_count),
        "economy": array(watcher.economy, 2, -1, by_card.PER_TURN),
        "economy_squares": array(watcher.economy_squares, 2, -1, by_card.PER_TURN),
        "habits": np.einsum("gsi,gsj->sij", habits, habits),  # sums of products
        "marks": array(watcher.mark_rows, -1, 2, by_card.PER_MARKS).astype(np.int16),
    }
