"""Versions of a deck, and what differs between two."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from ..games.settings import Settings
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


def keyword_differences(old: Deck, new: Deck, house: Iterable[str]) -> list[CardChange]:
    """Of the keywords that the decks or the house rules lead to."""
    before, after = (
        {x.title: x.meaning for x in deck.card_set.keywords_behind([*house, *(t for card in deck for t in card.texts)])}
        for deck in (old, new)
    )
    return [
        (f"Keyword: {title}", "effect", before[title], after[title])
        for title in before
        if title in after and before[title] != after[title]
    ]


def changed_names(old: Deck, new: Deck) -> set[str]:
    """The cards that differ in their cells, their number, or what their keywords make of them."""
    in_both = (name for name in old.counts if name in new.counts)
    reread = {name for name in in_both if old.card_set[name].printed != new.card_set[name].printed}
    return reread | {name for name, *_ in deck_differences(old, new)}


def with_plain_cards(deck: Deck, names: Iterable[str]) -> tuple[Deck, dict[str, str]]:
    """The deck in a set that has a plain card for each of these, and the plain cards' names."""
    cards = deck.card_set
    plain = {cards[name].name: f"{cards[name].name} (plain)" for name in names}
    rows = [
        {**cards[name].values, **deck.game.plain_cells(cards[name].printed), "name": new} for name, new in plain.items()
    ]
    return deck.using(cards.with_records([*cards.records(), *(row for row in rows if row["name"] not in cards)])), plain


def unread_names(deck: Deck) -> list[str]:
    return list(dict.fromkeys(card.name for card in deck if card.unread))


def fielded(deck: Deck, settings: Settings) -> Deck:
    """The deck as it sits down, if the rules leave out or replace its cards with unread text."""
    if settings.unread == "leave_out":
        return Deck((card for card in deck if not card.unread), deck.card_set, deck.name)
    if settings.unread == "plain" and unread_names(deck):
        deck, plain = with_plain_cards(deck, unread_names(deck))
        for name, new in plain.items():
            deck = deck.swap(name, new)
    return deck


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
