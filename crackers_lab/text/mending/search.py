"""The smallest change to a cell that lets it be read: a best-first search over edits at each fault."""

import heapq
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import count

from ...errors import CardTextError
from ..lexicon import Vocabulary
from ..unreadable import Unreadable
from .edits import Editor, Repair
from .rewordings import all_reworded

MOST_TRIES = 160  # for each line at fault, so that a suggestion does not depend on the machine's speed
MOST_COST = 3.3  # likewise: three slips of the keys, or two larger changes
SURE = 1.2  # an edit that costs less mends a word that is surely wrong
EARLIER_EDITS = 0.3  # how much they count in choosing what to try next, once they have got the reader further
Faults = Callable[[str], Sequence[CardTextError]]


def span_in(cell: str, line: str, start: int, end: int) -> tuple[int, int] | None:
    """A stretch of a line as one of its cell; None if it is not from there.

    The reader has joined rows and spelt out keywords, so it goes by as much of the text around as the cell has too.
    """
    for reach in (len(line), 40, 20, 10, 5, 2):
        for before, after in ((reach, reach), (reach, 0), (0, reach)):
            first = max(start - before, 0)
            around = line[first : end + after]
            if around and (at := cell.find(around)) >= 0:
                return at + start - first, at + end - first
    return None


def distance_left(errors: Sequence[CardTextError]) -> tuple[int, int]:
    """How far the cell is from being read: its faults, and the characters after the place where the first one is."""
    first = errors[0]
    return len(errors), len(first.line) - first.stop + 1 if isinstance(first, Unreadable) else 0


@dataclass(frozen=True)
class Candidate:
    cell: str
    cost: float  # of the edits to the line now at fault
    left: tuple[int, int]  # before its last edit
    edited: tuple[int, int] = (-2, -2)  # where in the cell that edit's text lies
    is_sure: bool = False  # that edit is worth keeping even if the reader gets no further


def side_by_side(old: str, new: str) -> list[tuple[str, str]]:
    """Two texts in pieces, which are the same where nothing changes."""
    first, second = (re.findall(r"[\w'’]+|\s+|.", text) for text in (old, new))
    opcodes = SequenceMatcher(None, first, second, autojunk=False).get_opcodes()
    return [("".join(first[a:b]), "".join(second[c:d])) for _, a, b, c, d in opcodes]


def mended(cell: str, faults: Faults, means: int, vocabulary: Vocabulary, name: str) -> str:
    """The cell with the cheapest edits that leave it no fault; empty if none is close."""
    if found := searched(cell, faults, means, vocabulary, name):
        return found
    reworded = all_reworded(cell, vocabulary.words)  # notes in shorthand need more edits than a search would try
    if reworded == cell or not reworded.strip(" ."):
        return ""
    found = searched(reworded, faults, means, vocabulary, name) if faults(reworded) else reworded
    return with_own_words(cell, found, faults) if found else ""


def with_own_words(cell: str, found: str, faults: Faults) -> str:
    """With each of the designer's words put back that reads as well."""
    pairs = side_by_side(cell, found)
    pieces = [new for _, new in pairs]
    for at, (old, new) in enumerate(pairs):
        is_word = old != new and old.strip() and new.strip()
        if is_word and not faults("".join([*pieces[:at], old, *pieces[at + 1 :]])):
            pieces[at] = old
    return "".join(pieces)


def searched(cell: str, faults: Faults, means: int, vocabulary: Vocabulary, name: str) -> str:
    errors = faults(cell)
    order, seen = count(), {cell}
    queue: list[tuple[float, int, Candidate]] = []

    def offer(attempt: Candidate, errors: Sequence[CardTextError]) -> None:
        left = distance_left(errors)
        edits: list[Repair] = list(Editor(errors[0], means, vocabulary, name).edits()) if errors[0].line else []
        for edit in sorted(edits, key=lambda edit: edit.cost):
            span = span_in(attempt.cell, errors[0].line, edit.start, edit.end)
            text = attempt.cell[: span[0]] + edit.text + attempt.cell[span[1] :] if span else cell
            # An edit beside the last would be making sense of that edit, and not of what the designer wrote.
            is_apart = span and (edit.cost < SURE or span[0] > attempt.edited[1] + 1 or span[1] < attempt.edited[0] - 1)
            if span and is_apart and text not in seen and attempt.cost + edit.cost <= MOST_COST:
                seen.add(text)
                rank = edit.cost + EARLIER_EDITS * attempt.cost
                edited = span[0], span[0] + len(edit.text)
                heapq.heappush(
                    queue,
                    (rank, next(order), Candidate(text, attempt.cost + edit.cost, left, edited, edit.cost < SURE)),
                )

    if errors:
        offer(Candidate(cell, 0, (0, 0)), errors)
    tries = MOST_TRIES
    while queue and tries:
        attempt, tries = heapq.heappop(queue)[2], tries - 1
        errors = faults(attempt.cell)
        if not errors:
            return attempt.cell
        left = distance_left(errors)
        if left[0] < attempt.left[0]:  # one line is mended, and the next starts afresh
            queue, tries = [], MOST_TRIES
            offer(Candidate(attempt.cell, 0, left), errors)
        elif left < attempt.left or (attempt.is_sure and left[0] == attempt.left[0]):
            offer(attempt, errors)
    return ""
