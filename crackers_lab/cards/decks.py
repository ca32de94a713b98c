"""Decks, and loading one from any kind of list."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

lazy import pandas as pd

from ..errors import DeckError, SheetError, did_you_mean
from ..sheets.cells import clean, key
from ..sheets.files import FilePath, grids, is_workbook, path_of, pick_tab, read_text, write_text
from . import drawing, mending
from .card import Card
from .card_set import CardSet
from .deck_lists.lines import COUNT, not_a_number, read_list
from .deck_lists.tables import deck_lines

MOST_CARDS = 1_000
LARGEST_LIST = 1_000_000
MOST_LINES = 5_000
PLAY_ANYWAY = (
    "People can play it as it is, with cl.Game(a, b, by_hand=True). A simulation can do without those cards: "
    'rules={"unread": "leave_out"}, or "plain" for a plain card of the same cost in place of each.'
)


class Deck:
    """Some cards of a set, with repeats. It may be illegal; a game or simulation then refuses it."""

    def __init__(self, cards: Iterable[Card], card_set: CardSet, name: str = "Deck") -> None:
        self.cards = tuple(cards)
        self.card_set = card_set
        self.game = card_set.game
        self.name = name

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    @property
    def counts(self) -> dict[str, int]:
        return dict(Counter(card.name for card in self.cards))

    def check(self, rules: Mapping[str, Any] | Any = None) -> list[str]:
        """Every reason why the deck cannot be played under these rules; none if it can."""
        settings = self.game.settings.of(rules)
        found = self.game.deck_problems([card.printed for card in self], settings)
        for card in dict.fromkeys(self.cards):
            errors = (
                [x for x in mending.explained(card, False) if x.severity == "error"] if card.errors(settings) else []
            )
            found += [f'"{card.name}" is not playable (row {x.row}, {x.column}): {x.advice}' for x in errors]
        return found

    @property
    def problems(self) -> list[str]:
        return self.check()

    def require_legal(self, rules: Any) -> None:
        problems = self.check(rules)
        if problems:
            lines = [f'The deck "{self.name}" cannot be played:', *(f"- {x}" for x in problems)]
            unread = any(card.in_part and card.errors(self.game.settings.of(rules)) for card in self)
            raise DeckError("\n".join([*lines, PLAY_ANYWAY] if unread else lines))

    @property
    def frame(self) -> pd.DataFrame:
        """A row for each different card, with its number of copies in place of any that the sheet gives."""
        rows = []
        for name, count in self.counts.items():
            values = {column: x for column, x in self.card_set[name].values.items() if key(column) != "copies"}
            rows.append({"copies": count, **values})
        return pd.DataFrame(rows)

    def using(self, cards: CardSet) -> Deck:
        """The same list, made from another version of the set."""
        return Deck((cards[card.name] for card in self.cards), cards, self.name)

    def swap(self, old: str, new: str, copies: int | None = None) -> Deck:
        """The deck with copies of one card, or all of them, replaced. The others keep their places in a shuffle."""
        leaving, coming = self.card_set[old], self.card_set[new]
        held = [at for at, card in enumerate(self.cards) if card is leaving]
        if not held:
            raise DeckError(f'The deck "{self.name}" has no "{leaving.name}".')
        if copies is not None and copies not in range(len(held) + 1):
            raise DeckError(f'"{self.name}" has {len(held)} of "{leaving.name}", so {copies} cannot be swapped.')
        places = held[: None if copies is None else int(copies)]
        return Deck((coming if at in places else card for at, card in enumerate(self.cards)), self.card_set, self.name)

    def save(self, path: FilePath, overwrite: bool = False) -> Path:
        """Write the deck list. An existing file is kept unless `overwrite` is true."""
        if is_workbook(path):
            raise DeckError("A deck is saved as text: give a name that ends in .txt.")
        if self.card_set.source and self.card_set.source.is_at(path):
            raise DeckError("That is the sheet that this deck's cards came from. Choose another name.")
        return write_text(path, self.text + "\n", overwrite)

    @property
    def text(self) -> str:
        """The deck list."""
        return "\n".join(f"{count}x {name}" for name, count in self.counts.items())

    def __repr__(self) -> str:
        return f"<Deck {self.name}: {len(self)} cards>"

    def _repr_html_(self) -> str:
        entries = [(self.card_set[name], count) for name, count in self.counts.items()]
        return drawing.gallery(entries, title=f"{self.name}: {len(self)} cards", problems=self.problems)


def load_deck(
    source: FilePath | pd.DataFrame | Mapping[str, int] | Iterable[str],
    cards: CardSet,
    name: str | None = None,
    *,
    sheet: str | int | None = None,
    column: str | None = None,
) -> Deck:
    """A deck from a deck list, a sheet with a column of copies, a dictionary of names and counts, or a list of lines.

    `sheet` chooses a workbook's tab, and `column` names the column of copies. Raises DeckError for every line that
    names no card. The deck need not be legal: see `Deck.problems`.
    """
    if not isinstance(cards, CardSet):
        raise DeckError("Give the deck's cards too: load_deck(path, load_cards(...)).")
    if not isinstance(column, str | None):
        raise DeckError(f"Give column= the header of the column of copies, not {column!r}.")
    if isinstance(source, Iterable) and not isinstance(source, str | bytes) and not hasattr(source, "iloc"):
        if sheet is not None or column:
            raise DeckError("Only a file or a DataFrame has a sheet= or a column= to choose.")
        counts = read_counts(source, cards) if isinstance(source, Mapping) else read_lines(source, cards)
        return Deck(in_order(counts), cards, name or "Deck")
    path = None if hasattr(source, "itertuples") else path_of(source, DeckError)  # type: ignore[arg-type]
    try:
        found = pick_tab(list(grids(path or source)), sheet)
    except SheetError as error:
        raise DeckError(str(error)) from None
    rows = deck_lines(found, cards, column)
    if rows is None and path:
        counts = read_lines(read_text(path, DeckError, LARGEST_LIST).splitlines(), cards)
    else:
        counts = read_list(rows or [], cards, "Row")
    if not counts:
        raise DeckError(f"{path.name if path else 'The table'} lists no cards.")
    tab = found[0].tab if sheet is not None else ""
    return Deck(in_order(counts), cards, name or column or tab or (path.stem if path else "Deck"))


def in_order(counts: Counter[Card]) -> list[Card]:
    """By name, so that a seed's shuffle does not depend on the order of the lines."""
    if counts.total() > MOST_CARDS:
        raise DeckError(f"The deck has {counts.total():,} cards; the limit is {MOST_CARDS:,}.")
    return sorted(counts.elements(), key=lambda card: key(card.name))


def read_counts(given: Mapping[Any, Any], cards: CardSet) -> Counter[Card]:
    counts: Counter[Card] = Counter()
    for name, count in given.items():
        if name not in cards:
            raise DeckError(f'There is no card "{name}".{did_you_mean(name, cards.names)}')
        if not re.fullmatch(COUNT, clean(count)):
            raise DeckError(not_a_number(cards[name].name, count))
        counts[cards[name]] += int(clean(count))
    return counts


def read_lines(given: Iterable[object], cards: CardSet) -> Counter[Card]:
    lines = [line.name if isinstance(line, Card) else str(line) for line in islice(given, MOST_LINES + 1)]
    if len(lines) > MOST_LINES:
        raise DeckError(f"The deck list has more than the limit of {MOST_LINES:,} lines.")
    return read_list(enumerate(lines, 1), cards)
