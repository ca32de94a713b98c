"""What to tell a designer about a cell that cannot be read: a mended cell, a keyword's row, or how far it got."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ..engine import event_kinds as ev
from ..errors import CardTextError
from ..sheets.cells import Problem, Row
from ..text.keywords import definitions, familiar
from ..text.keywords.glossary import Glossary, Keyword
from ..text.lexicon import Vocabulary
from ..text.lines import LONGEST_TEXT, split_heading
from ..text.mending.completion import could_follow
from ..text.mending.rewordings import what_is_lacking
from ..text.mending.search import mended, side_by_side
from ..text.restate.nouns import listed
from ..text.unreadable import Unreadable
from .card import Card, Unread
from .keyword_rows import draft_of, meaning_column
from .reading import read_card

MOST_MENDED = 200  # cards in one table of problems
OTHER_WAYS = (
    "To keep this wording, define its keywords in the sheet, give the card a plays_as, "
    "or play it with cl.Game(a, b, by_hand=True)."
)
KEYWORD_LIKE = re.compile(
    r"(?P<name>[A-Z][\w'’-]*(?: [A-Z][\w'’-]*)?)(?P<number> \d+)?(?:(?P<mark> ?[:—–]| - )|\.|,|$| \()"
)


@dataclass(frozen=True)
class Mend:
    """A cell as it is and as it could be."""

    column: str
    old: str
    new: str
    reads_as: str

    @property
    def changes(self) -> list[tuple[str, str]]:
        """Both cells, in pieces side by side: the same where nothing changes."""
        return side_by_side(self.old, self.new)

    @property
    def summary(self) -> str:
        said = []
        for old, new in ((old.strip(), new.strip()) for old, new in self.changes if old != new):
            if old and new:
                said.append(f'"{new}" for "{old}"')
            else:
                said.append(f'"{new}" added' if new else f'"{old}" left out' if old else "its spacing changed")
        return f"It reads with {listed(said)}."


@lru_cache(maxsize=4 * MOST_MENDED)
def mends(card: Card) -> dict[str, Mend]:
    """By column, for each cell at fault that has a close repair."""
    found: dict[str, Mend] = {}
    for column in dict.fromkeys(line.column for line in card.unread):
        # A game may add another column's text to the effect.
        cells = [column] if column != "effect" else [x for x in ("keywords", "effect") if card.cells.get(x)]
        if not any(ready_rows(card, line) for line in card.unread if line.column == column):
            for mend in filter(None, (mend_of(card, column, own) for own in cells)):
                found[column] = mend
    return found


def mend_of(card: Card, reported: str, column: str) -> Mend | None:
    def with_cell(text: str) -> Card:
        vocabulary = card.vocabulary.knowing(text, card.cells[column])
        return read_card(card.game, Row(card.row, {**card.cells, column: text}), vocabulary)

    def faults(text: str) -> list[CardTextError]:
        return [line.error for line in with_cell(text).unread if line.column == reported]

    means, old = ev.BY_SUMMON if column.startswith("summon") else 0, card.cells[column]
    new = mended(old, faults, means, card.vocabulary, card.name) if len(old) <= LONGEST_TEXT else ""
    if not new:
        return None
    after = with_cell(new)
    return Mend(column, old, new, replace(after, printed=after.in_part or after.printed).reads_as)


def ready_rows(card: Card, line: Unread) -> list[dict[str, str]]:
    rows = familiar.rows_for(line.error.line or line.line, card.vocabulary)
    return [row for row in rows if isinstance(line.error, Unreadable) or row["name"].split()[1] in line.error.reason]


def new_keyword(line: Unread, vocabulary: Vocabulary) -> str:
    """The title for a keyword that the line seems to start with, or to stop at; empty if there is none."""
    error = line.error
    if not isinstance(error, Unreadable):
        return ""
    first = len(error.line) - len(split_heading(error.line, vocabulary.words)[1])
    for at in (first, error.start):
        match = KEYWORD_LIKE.match(error.line, at)
        is_noun = re.search(r"(?i)\b(?:an?|the|your|this|other|each|all) $", error.line[:at])
        if match and not is_noun and match.end() >= error.stop and not vocabulary.glossary.named(match["name"]):
            return match["name"] + (" N" if match["number"] else "") + (" ..." if match["mark"] else "")
    return ""


def advice(card: Card, line: Unread) -> str:
    """For a line with no mend."""
    error, vocabulary = line.error, card.vocabulary
    if rows := ready_rows(card, line):
        offers = "; and ".join(f'"{row["name"]}" with the effect "{row["effect"]}"' for row in rows)
        return f"Games differ on such a keyword, so none is assumed. If this is what you mean, add a row {offers}"
    if reason := what_is_lacking(error, vocabulary.words):
        return reason
    if title := new_keyword(line, vocabulary):
        return f'If it is a keyword of yours, add a row "Keyword: {title}" with its meaning as the effect.'
    means = ev.BY_SUMMON if line.column.startswith("summon") else 0
    return how_far(error, means, vocabulary, card.name)


def how_far(error: CardTextError, means: int, vocabulary: Vocabulary, name: str) -> str:
    """How much of a line the grammar follows, and what it could take next."""
    start = error.line[: error.stop] if isinstance(error, Unreadable) else None
    following = could_follow(start, means, vocabulary, name) if start is not None else []
    if start is None or not following:
        return ""
    understood = split_heading(start, vocabulary.words)[1].strip()
    so_far = f'I follow it as far as "{understood}". Next' if understood else "At the start"
    return f"{so_far} could come {listed(following, 'or')}."


def explained(card: Card, other_ways: bool = True) -> list[Problem]:
    """The card's problems, those of its text with a suggestion, or else with advice and perhaps OTHER_WAYS."""
    by_message = {(line.column, line.error.summary()): line for line in card.unread}
    problems = []
    for problem in card.problems:
        line = by_message.get((problem.column, problem.message))
        if line is None:
            problems.append(problem)
        elif mend := mends(card).get(problem.column):
            # Where the grammar stopped need not be where the slip is, and the mend knows better.
            message = mend.summary if isinstance(line.error, Unreadable) else f"{problem.message}\n{mend.summary}"
            problems.append(with_mend(replace(problem, column=mend.column, message=message), mend))
        else:
            gap = "\n" if "\n" in problem.message else " "
            more = " ".join(filter(None, [advice(card, line), OTHER_WAYS if other_ways else ""]))
            problems.append(replace(problem, message=f"{problem.message}{gap}{more}".strip()))
    return list(dict.fromkeys(problems))


def with_mend(problem: Problem, mend: Mend) -> Problem:
    return replace(problem, suggestion=mend.new, suggestion_reads_as=mend.reads_as)


def keyword_mend(row: Row, vocabulary: Vocabulary) -> Mend | None:
    """For a definition that cannot be read."""
    column = meaning_column(row)

    def read(text: str) -> tuple[Keyword, Sequence[CardTextError]]:
        draft = draft_of(Row(row.number, {**row.cells, column: text}))
        others = Glossary(tuple(x for x in vocabulary.glossary if x.words != draft.words))
        return definitions.tried(draft, vocabulary.with_glossary(others))

    try:
        new = mended(row.text(column), lambda text: read(text)[1][:1], 0, vocabulary, "")
    except CardTextError:
        return None
    return Mend(column, row.text(column), new, definitions.example_of(read(new)[0], vocabulary)) if new else None


def explained_keyword(row: Row, vocabulary: Vocabulary) -> list[Problem]:
    at_fault = [x for x in row.problems if x.severity == "error" and x.column != "name"]
    mend = keyword_mend(row, vocabulary) if at_fault else None
    return [with_mend(x, mend) if mend and x in at_fault else x for x in row.problems]
