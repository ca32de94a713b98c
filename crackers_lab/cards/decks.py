"""Decks, and deck lists as people type them."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import DeckError, did_you_mean
from . import drawing
from .card import Card
from .card_set import CardSet
from .cells import clean, key
from .files import FilePath, read_text, write_text

if TYPE_CHECKING:
    import pandas as pd

MOST_CARDS = 1_000
LARGEST_LIST = 1_000_000
COUNT = r"(?P<count>[0-9]{1,9})"
SPELLINGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{COUNT} (?P<name>.+)",
        rf"{COUNT} ?[x×*] (?P<name>.+)",
        rf"[x×] ?{COUNT} (?P<name>.+)",
        rf"{COUNT}[x×]? ?[,;:|-] ?(?P<name>.+)",
        rf"{COUNT}[x×](?P<name>.+)",
        rf"(?P<name>.+?) ?(?:[,;:|-] ?)?[x×*] ?{COUNT}",
        rf"(?P<name>.+?) ?(?:[,;:|]| -) ?{COUNT}",
        rf"(?P<name>.+?) ?\([x×]?{COUNT}[x×]?\)",
        rf"(?P<name>.+?) {COUNT}[x×]?",
    )
]
COMMENT = re.compile(r"(?:^|\s)(?:#|//).*")
HEADING = re.compile(
    r".*:(?: ?\([0-9]+(?: cards)?\))?|(?:(?:count|qty|quantity|copies|amount|name|card|card name)[,; ]*){2}|[-=_*]+",
    re.IGNORECASE,
)
APART = re.compile(r"(?:sideboard|side deck|maybeboard|maybe|considering|cut|cuts)\b", re.IGNORECASE)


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
        found = self.game.deck_problems(self.cards, self.game.settings.of(rules))
        for card in dict.fromkeys(self.cards):
            errors = [problem for problem in card.problems if problem.severity == "error"]
            found += [f'"{card.name}" is not playable (row {x.row}, {x.column}): {x.message}' for x in errors]
        return found

    @property
    def problems(self) -> list[str]:
        return self.check()

    def require_legal(self, rules: Any) -> None:
        problems = self.check(rules)
        if problems:
            raise DeckError(f'The deck "{self.name}" cannot be played:\n' + "\n".join(f"- {x}" for x in problems))

    @property
    def frame(self) -> pd.DataFrame:
        """A row for each different card, with its number of copies."""
        import pandas as pd

        return pd.DataFrame([{"copies": count, **self.card_set[name].values} for name, count in self.counts.items()])

    def using(self, cards: CardSet) -> Deck:
        """The same list, made from another version of the set."""
        return Deck((cards[card.name] for card in self.cards), cards, self.name)

    def swap(self, old: str, new: str, copies: int | None = None) -> Deck:
        """The deck with copies of one card, or all of them, replaced. The other cards keep their places in a shuffle."""
        leaving, coming = self.card_set[old], self.card_set[new]
        places = [at for at, card in enumerate(self.cards) if card is leaving][:copies]
        if not places:
            raise DeckError(f'The deck "{self.name}" has no "{leaving.name}".')
        return Deck((coming if at in places else card for at, card in enumerate(self.cards)), self.card_set, self.name)

    def save(self, path: FilePath, overwrite: bool = False) -> Path:
        """Write the deck list. An existing file is kept unless `overwrite` is true."""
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


def load_deck(source: FilePath | Mapping[str, int] | Iterable[str], cards: CardSet, name: str | None = None) -> Deck:
    """A deck from a deck list's path, a dictionary of names and counts, or a list of lines.

    Raises DeckError for every line that names no card. The deck need not be legal: see `Deck.problems`.
    """
    if not isinstance(cards, CardSet):
        raise DeckError("Give the deck's cards too: load_deck(path, load_cards(...)).")
    if isinstance(source, Mapping):
        lines = [f"{count}x {card}" for card, count in source.items()]
    elif isinstance(source, list | tuple):
        lines = [line.name if isinstance(line, Card) else str(line) for line in source]
    else:
        lines, name = read_text(source, DeckError, LARGEST_LIST).splitlines(), name or Path(source).stem  # type: ignore[arg-type]
    return Deck(read_list(lines, cards), cards, name or "Deck")


def read_list(lines: list[str], cards: CardSet) -> list[Card]:
    """The cards in order of name, so that a seed's shuffle does not depend on the order of the lines."""
    counts: Counter[Card] = Counter()
    faults: list[str] = []
    for number, raw in enumerate(lines, 1):
        line = clean(raw)[:500]
        try:
            entry = read_entry(line, cards)
        except DeckError as error:
            faults.append(f"Line {number}: {error}")
            if len(faults) == 20:
                break
        else:
            counts.update(dict([entry] if entry else []))
    if faults:
        raise DeckError("The deck list cannot be read:\n" + "\n".join(faults))
    if counts.total() > MOST_CARDS:
        raise DeckError(f"The deck has {counts.total():,} cards; the limit is {MOST_CARDS:,}.")
    return sorted(counts.elements(), key=lambda card: key(card.name))


def read_entry(line: str, cards: CardSet) -> tuple[Card, int] | None:
    bare = COMMENT.sub("", line).strip()
    guesses = []
    for text in dict.fromkeys([line, bare, re.sub(r"^[-*•] ?", "", bare).strip(",; "), unquoted(bare)]):
        if text in cards:
            return cards[text], 1
        for match in filter(None, (spelling.fullmatch(text) for spelling in SPELLINGS)):
            if match["name"] in cards:
                return cards[match["name"]], int(match["count"])
            guesses.append(match["name"])
    if APART.match(bare):
        raise DeckError(f'"{bare}" starts cards that are not in the deck. Remove them, or start their lines with #.')
    if not bare.strip(",; ") or (HEADING.fullmatch(bare) and not bare[0].isdigit()):
        return None
    name = min(guesses, key=len, default=bare)
    raise DeckError(f'There is no card "{name}".{did_you_mean(name, cards.names)}')


def unquoted(line: str) -> str:
    """A row of a spreadsheet saved as CSV, without its quotation marks."""
    return ",".join(
        filter(None, next(csv.reader([line], delimiter=";" if ";" in line else ",", skipinitialspace=True), []))
    )
