"""Versions of a deck, and what differs between two."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from ..errors import LabError
from ..games.settings import Settings
from ..sheets.cells import Row, key
from ..text.keywords.glossary import Keyword
from .card import Card
from .card_set import CardSet
from .decks import Deck

CardChange = tuple[str, str, Any, Any]  # the card, the column, before, after
PLAYED_FROM = (("effect", "plays_as"), ("keywords", "plays_as"), ("summon", "summon_as"))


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


def keywords_in(deck: Deck, house: Iterable[str]) -> list[Keyword]:
    """Those that the deck's cards or the house rules lead to."""
    return deck.card_set.keywords_behind([*house, *(text for card in deck for text in card.texts)])


def keyword_differences(old: Deck, new: Deck, house: Iterable[str]) -> list[CardChange]:
    before, after = ({x.title: x.meaning for x in keywords_in(deck, house)} for deck in (old, new))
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


def is_same(old: CardSet, new: CardSet, name: str) -> bool:
    """Whether both sets have that card, with the same cells as they are understood."""
    return name in old and name in new and not card_differences(old[name], new[name])


def edited_names(old: CardSet, new: CardSet) -> list[str]:
    """The cards of the new version that the old one lacks, or has with other cells."""
    return [name for name in new.names if not is_same(old, new, name)]


def own_versions(deck: Deck, old: CardSet, new: CardSet) -> list[str]:
    """The deck's cards that an edit from `old` to `new` would change, if it did not have them in another version."""
    return [name for name in edited_names(old, new) if name in deck.counts and not is_same(deck.card_set, old, name)]


def rows_by_name(cards: CardSet) -> dict[str, Row]:
    return {key(row.name): row for row in cards.rows if row.name}


def following(deck: Deck, old: CardSet, new: CardSet) -> Deck:
    """The deck after an edit from `old` to `new`, where its own set may be a third version.

    A card or keyword follows the edit if the deck's set has it as `old` does. Any other stays as it is.
    """
    own = deck.card_set
    if lost := [name for name in deck.counts if is_same(own, old, name) and name not in new]:
        raise LabError(f'"{deck.name}" has "{lost[0]}", which the new version of the set lacks.')
    if own.version == old.version:
        return deck.using(new)
    before, after = rows_by_name(old), rows_by_name(new)
    rows = []
    for row in own.rows:
        name = key(row.name)
        follows = is_same(own, old, row.name) or (name in before and filled(row) == filled(before[name]))
        if not follows:
            rows.append(row)
        elif name in after:
            rows.append(after[name])
    known = rows_by_name(own).keys() | before.keys()
    rows += [row for name, row in after.items() if name not in known]  # the edited text may name them
    return deck.using(own.with_records({**row.cells, **row.extra} for row in rows))


def filled(row: Row) -> dict[str, str]:
    return {column: text for column, text in row.cells.items() if text}


def hidden_edits(old: Deck, new: Deck, house: Iterable[str]) -> list[tuple[str, str, str]]:
    """Each card or keyword of the deck whose printed text changed, but which plays from a cell that did not.

    With its name are the printed column and the one that it plays from.
    """
    before, after = rows_by_name(old.card_set), rows_by_name(new.card_set)
    keywords = {x.title for x in keywords_in(new, house)}
    found = []
    for name, row in after.items():
        in_use = row.keyword_title in keywords or (row.name in old.counts and row.name in new.counts)
        if not in_use or name not in before:
            continue
        for printed, stand_in in PLAYED_FROM:
            is_edited = row.text(printed) != before[name].text(printed)
            if is_edited and row.text(stand_in) and row.text(stand_in) == before[name].text(stand_in):
                found.append((row.name, printed, stand_in))
    return found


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
