"""Telling which row is which after a sheet has been sorted, edited or had its cards renamed."""

import json
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from hashlib import sha256
from secrets import token_hex
from typing import NamedTuple

from ..sheets.cells import clean, key


class Fingerprint(NamedTuple):
    name: str
    rest: str  # a hash of the other cells


def new_id() -> str:
    return token_hex(6)


def fingerprint(cells: Mapping[str, str]) -> Fingerprint:
    rest = sorted((column, text) for column, raw in cells.items() if column != "name" and (text := clean(raw)))
    return Fingerprint(key(cells.get("name", "")), sha256(json.dumps(rest).encode()).hexdigest()[:12])


class RowMatcher:
    """Gives ids to the rows of a sheet as it is now. Each step takes only rows and ids that are still free."""

    def __init__(self, rows: Sequence[Fingerprint]) -> None:
        self.free = dict(enumerate(rows))
        self.places: dict[str, int] = {}

    def _free_by(self, part: Callable[[Fingerprint], Hashable]) -> dict[Hashable, list[int]]:
        found = defaultdict(list)
        for at, row in self.free.items():
            found[part(row)].append(at)
        return found

    def _give(self, row_id: str, at: int) -> None:
        self.places[row_id] = at
        del self.free[at]

    def match(self, known: Mapping[str, Fingerprint], part: Callable[[Fingerprint], Hashable]) -> None:
        """Rows that are alike in that part are paired in their order."""
        free = self._free_by(part)
        for row_id, row in known.items():
            if row_id not in self.places and free[part(row)]:
                self._give(row_id, free[part(row)].pop(0))

    def match_renamed(self, known: Mapping[str, Fingerprint]) -> None:
        """A row whose name has gone, where just one other is the same but for its name. That may free another name."""
        while True:
            names, come, gone = self._free_by(name_of), self._free_by(lambda row: row.rest), defaultdict(list)
            for row_id, row in known.items():
                if row_id not in self.places and row.name not in names:
                    gone[row.rest].append(row_id)
            pairs = [(ids[0], come[rest][0]) for rest, ids in gone.items() if len(ids) == len(come[rest]) == 1]
            if not pairs:
                return
            for row_id, at in pairs:
                self._give(row_id, at)


def name_of(row: Fingerprint) -> str:
    return row.name


def whole(row: Fingerprint) -> Fingerprint:
    return row


def places_in(
    rows: Iterable[Fingerprint],
    before: Mapping[str, Fingerprint],
    typed: Mapping[str, Fingerprint] = {},
    departed: Mapping[str, Fingerprint] = {},
) -> dict[str, int]:
    """Where each id now is. A typed row may have been saved, or pasted in; a departed one may be back."""
    matcher = RowMatcher(list(rows))
    matcher.match({row_id: row for row_id, row in before.items() if row_id not in typed}, whole)
    matcher.match({row_id: row for row_id, row in typed.items() if row_id in before}, whole)
    matcher.match(before, whole)
    matcher.match(typed, whole)
    matcher.match_renamed(before)
    for known in (before, typed, departed):
        matcher.match(known, name_of)
    return matcher.places
