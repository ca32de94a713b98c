"""A deck list's lines as cards and their numbers."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from ...errors import DeckError, did_you_mean, nearest
from ...sheets.cells import clean
from ..card import Card
from ..card_set import CardSet
from .headings import COLUMN_HEADER, is_heading, starts_cards_apart, starts_main_deck

LONGEST_LINE = 500
MOST_FAULTS = 20
COUNT = r"(?P<count>\d{1,9})"
SEPARATOR = r"[,;:|=–—-]"
SPELLINGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{COUNT} (?P<name>.+)",
        rf"{COUNT} ?[x×*] (?P<name>.+)",
        rf"[x×] ?{COUNT} (?P<name>.+)",
        rf"{COUNT}[x×]? ?{SEPARATOR} ?(?P<name>.+)",
        rf"{COUNT}\.0+[,; ] ?(?P<name>.+)",
        rf"{COUNT}[x×](?P<name>.+)",
        rf"[(\[][x×]?{COUNT}[x×]?[)\]] ?(?P<name>.+)",
        rf"(?P<name>.+?) ?(?:{SEPARATOR} ?)?[x×*] ?{COUNT}",
        rf"(?P<name>.+?) ?(?:[,;:|=–—]| -) ?{COUNT}(?:\.0+|[x×]| cop(?:y|ies))?",
        rf"(?P<name>.+?) ?[(\[][x×]?{COUNT}[x×]?[)\]]",
        rf"(?P<name>.+?) {COUNT}[x×]?",
    )
]
BULLET = re.compile(r"^(?:[*•]|[–—-](?![0-9])) ?")  # "-1 Pup" does not add a Pup
LINE_NUMBER = re.compile(r"^[0-9]{1,4}[.)] ")
COMMENT = re.compile(r"(?:^|\s)(?:#|//)")
COUNT_AS_COMMENT = re.compile(r"\s(?:#|//) ?[x×]?([0-9]+)[x×]?$", re.IGNORECASE)
EMPTY_CELL = re.compile(r"^[,;\t]|[,;\t]$")

Line = tuple[int, str]  # its number and its text


class Entry(NamedTuple):
    card: Card
    copies: int | None  # None for a name alone


class SideCards:
    """Follows the headings, to refuse the cards under one such as "Sideboard"."""

    def __init__(self, cards: CardSet) -> None:
        self.cards = cards
        self.heading = ""
        self.commented_out = False

    def pass_over(self, line: str) -> None:
        """A section whose cards are commented out ends with them."""
        if starts_cards_apart(line):
            self.heading, self.commented_out = line.strip(",; "), False
        elif self.heading and names_a_card(line.lstrip("#/ "), self.cards):
            self.commented_out = True
        elif self.commented_out or starts_main_deck(line):
            self.heading, self.commented_out = "", False

    def check_card(self) -> None:
        heading, self.heading = self.heading, ""  # one message is enough for a section
        if heading:
            raise DeckError(
                f'"{heading}" starts cards that are not in the deck. Remove them, or start their lines with #.'
            )


def read_list(lines: Iterable[Line], cards: CardSet, unit: str = "Line") -> Counter[Card]:
    """Raises DeckError, with each line that is at fault."""
    counts: Counter[Card] = Counter()
    faults: list[str] = []
    side, in_columns = SideCards(cards), False
    for number, typed in lines:
        line = clean(typed)[:LONGEST_LINE]
        try:
            entry = read_entry(line, cards)
            if entry is None:
                side.pass_over(line)
                if COLUMN_HEADER.fullmatch(unquoted(line)):
                    in_columns, faults = True, faults if counts else []  # what is above a header is a title
                continue
            side.check_card()
            if entry.copies is None and in_columns and EMPTY_CELL.search(typed):
                raise DeckError(f'"{entry.card.name}" has no number of copies. Write 1, or 0 to leave it out.')
            counts[entry.card] += 1 if entry.copies is None else entry.copies
        except DeckError as error:
            faults.append(f"{unit} {number}: {error}")
            if len(faults) == MOST_FAULTS:
                break
    if faults:
        raise DeckError("The deck list cannot be read:\n" + "\n".join(faults))
    return counts


def read_entry(line: str, cards: CardSet) -> Entry | None:
    """None for a heading, a comment or a blank line. A name may hold a "#", so the longest reading is tried first."""
    cuts = [line, *reversed([line[: mark.start()] for mark in islice(COMMENT.finditer(line), 3)])]
    for cut in cuts:
        entry = entry_in(cut, cards)
        if not entry and (numbering := LINE_NUMBER.match(cut)):
            entry = entry_in(cut[numbering.end() :], cards)
            if entry and entry.copies is None:
                raise DeckError(either(cut, "the line's number", entry.card, numbering[0][:-2]))
        if entry and entry.copies is None and (count := COUNT_AS_COMMENT.match(line, len(cut))):
            raise DeckError(either(line, "a comment", entry.card, count[1]))
        if entry:
            return entry
    bare = cuts[-1]
    if not unquoted(bare).strip() or is_heading(bare, cards) or is_heading(unquoted(bare), cards):
        return None
    name, _, last_cell = unquoted(bare).rpartition(",")
    if name in cards and nearest(bare, cards.names) in (None, cards[name].name):
        raise DeckError(not_a_number(name, last_cell))
    unnumbered = LINE_NUMBER.sub("", bare)
    guesses = [name for text in forms_of(unnumbered) for name, _ in readings(text) if name in bare]
    name = min(guesses, key=len, default=unnumbered)
    raise DeckError(f'There is no card "{name}".{did_you_mean(name, cards.names)}')


def not_a_number(name: str, count: object) -> str:
    return f'The number of "{name}" must be a whole number of 0 or more, not {count!r}.'


def either(line: str, other: str, card: Card, count: str) -> str:
    advice = f'Write "{count}x {card.name}", or the name alone.'
    return f'In "{line}", {count} could be the number of copies or {other}. {advice}'


def names_a_card(line: str, cards: CardSet) -> bool:
    return entry_in(LINE_NUMBER.sub("", clean(line)[:LONGEST_LINE]), cards) is not None


def entry_in(line: str, cards: CardSet) -> Entry | None:
    for text in forms_of(line):
        if text in cards:
            return Entry(cards[text], None)
        for name, count in readings(text):
            if name in cards:
                return Entry(cards[name], count)
    return None


def forms_of(line: str) -> list[str]:
    return list(dict.fromkeys([line, BULLET.sub("", line).strip(",; "), unquoted(line)]))


def readings(text: str) -> Iterator[tuple[str, int]]:
    for spelling in SPELLINGS:
        if match := spelling.fullmatch(text):
            yield match["name"], int(match["count"])


def unquoted(line: str) -> str:
    """A row of a spreadsheet saved as CSV, without its quotation marks."""
    cells = next(
        csv.reader([line.replace("\n", " ")], delimiter=";" if ";" in line else ",", skipinitialspace=True), []
    )
    return ",".join(filter(None, cells))
