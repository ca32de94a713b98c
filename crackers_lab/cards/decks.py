"""Decks, and deck lists as people type them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

lazy import pandas as pd

from ..errors import DeckError, did_you_mean
from ..sheets.cells import clean, key
from ..sheets.files import FilePath, path_of, read_text, write_text
from . import drawing, mending
from .card import Card
from .card_set import CardSet

MOST_CARDS = 1_000
LARGEST_LIST = 1_000_000
MOST_LINES = 5_000
PLAY_ANYWAY = (
    "People can play it as it is, with cl.Game(a, b, by_hand=True). A simulation can do without those cards: "
    'rules={"unread": "leave_out"}, or "plain" for a plain card of the same cost in place of each.'
)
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
BULLET = re.compile(r"^(?:[*•]|-(?![0-9])) ?")  # "-1 Pup" does not add a Pup
COMMENT = re.compile(r"(?:^|\s)(?:#|//)")
HEADING = re.compile(
    r".*:(?: ?\([0-9]+(?: cards)?\))?|(?:(?:count|qty|quantity|copies|amount|name|card|card name)[,; ]*){2}|[-=_*]+",
    re.IGNORECASE,
)
APART = re.compile(r"(?:sideboard|side deck|maybeboard|maybe|considering|cut|cuts)(?: cards)?[\W\d]*", re.IGNORECASE)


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
        """A row for each different card, with its number of copies."""
        return pd.DataFrame([{"copies": count, **self.card_set[name].values} for name, count in self.counts.items()])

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
        return Deck(in_order(read_counts(source, cards)), cards, name or "Deck")
    if isinstance(source, Iterable) and not isinstance(source, str | bytes) and not hasattr(source, "iloc"):
        lines = [line.name if isinstance(line, Card) else str(line) for line in islice(source, MOST_LINES + 1)]
        return Deck(in_order(read_list(lines, cards)), cards, name or "Deck")
    path = path_of(source, DeckError)  # type: ignore[arg-type]
    counts = read_list(read_text(path, DeckError, LARGEST_LIST).splitlines(), cards)
    if not counts:
        raise DeckError(f"{path.name} lists no cards.")
    return Deck(in_order(counts), cards, name or path.stem)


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
            raise DeckError(f'The number of "{cards[name].name}" must be a whole number of 0 or more, not {count!r}.')
        counts[cards[name]] += int(clean(count))
    return counts


def read_list(lines: list[str], cards: CardSet) -> Counter[Card]:
    if len(lines) > MOST_LINES:
        raise DeckError(f"The deck list has more than the limit of {MOST_LINES:,} lines.")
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
    return counts


def read_entry(line: str, cards: CardSet) -> tuple[Card, int] | None:
    """A name may hold a "#", so the longest reading of the line is tried first."""
    cuts = [line, *reversed([line[: mark.start()] for mark in islice(COMMENT.finditer(line), 3)])]
    bare, guesses = cuts[-1], []
    for text in dict.fromkeys(x for cut in cuts for x in (cut, BULLET.sub("", cut).strip(",; "), unquoted(cut))):
        if text in cards:
            return cards[text], 1
        for match in filter(None, (spelling.fullmatch(text) for spelling in SPELLINGS)):
            if match["name"] in cards:
                return cards[match["name"]], int(match["count"])
            guesses.append(match["name"])
    if APART.fullmatch(bare.lstrip("[=-* ")):
        raise DeckError(f'"{bare}" starts cards that are not in the deck. Remove them, or start their lines with #.')
    if not bare.strip(",; ") or (HEADING.fullmatch(bare) and not bare[0].isdigit()):
        return None
    name = min((guess for guess in guesses if guess in bare), key=len, default=bare)
    raise DeckError(f'There is no card "{name}".{did_you_mean(name, cards.names)}')


def unquoted(line: str) -> str:
    """A row of a spreadsheet saved as CSV, without its quotation marks."""
    return ",".join(
        filter(None, next(csv.reader([line], delimiter=";" if ";" in line else ",", skipinitialspace=True), []))
    )
