"""What differs between two versions of a card or a deck."""

from collections import Counter
from typing import Any

from .card import Card
from .decks import Deck

CardChange = tuple[str, str, Any, Any]  # the card, the column, before, after


def card_differences(old: Card, new: Card) -> list[CardChange]:
    columns = [column.name for column in old.game.columns]
    cells = [(name, old.values.get(name, ""), new.values.get(name, "")) for name in columns]
    return [(old.name, *cell) for cell in cells if cell[1] != cell[2]]


def deck_differences(old: Deck, new: Deck) -> list[CardChange]:
    before, after = old.counts, new.counts
    found: list[CardChange] = []
    for name in before | after:
        if before.get(name) != after.get(name):
            found.append((name, "copies", before.get(name, 0), after.get(name, 0)))
        if name in before and name in after:
            found += card_differences(old.card_set[name], new.card_set[name])
    return found


def aligned(deck: Deck, model: Deck) -> Deck:
    """The deck with its cards in the model's places as far as possible, so that a seed deals both alike."""
    spare = Counter(deck.counts)
    places: list[str | None] = []
    for card in model:
        places.append(card.name if spare[card.name] > 0 else None)
        spare[card.name] -= 1
    rest = list((+spare).elements())
    names = [name or (rest.pop() if rest else None) for name in places]
    return Deck((deck.card_set[name] for name in [*names, *rest] if name), deck.card_set, deck.name)
