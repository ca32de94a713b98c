"""Rows that were typed in the editor and are not in the sheet yet: their file, and what a change to the sheet does."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from secrets import token_hex
from typing import Literal

from pydantic import BaseModel, ValidationError

from ..errors import LabError
from ..sheets.cells import Row, clean, key
from ..sheets.files import read_bytes
from .card_set import CardSet
from .kept import write_kept

Cells = dict[str, str]


@dataclass(frozen=True)
class TypedRow:
    was: Cells  # as the sheet had it when the typing began; empty for a new row
    now: Cells

    @property
    def changes(self) -> Cells:
        return {column: text for column, text in self.now.items() if clean(text) != self.was.get(column, "")}

    def clashes(self, theirs: Mapping[str, str]) -> list[str]:
        """The columns that were changed in the sheet too."""
        return [column for column in self.changes if self.was.get(column, "") != theirs.get(column, "")]

    def over(self, theirs: Mapping[str, str]) -> TypedRow:
        """The same changes to the row as the sheet now has it, less those that it has taken up."""
        own = {column: text for column, text in self.changes.items() if clean(text) != theirs.get(column, "")}
        return TypedRow({**theirs, **{column: self.was.get(column, "") for column in own}}, {**theirs, **own})


class TypedFile(BaseModel):
    format: Literal["crackers-lab typed rows"] = "crackers-lab typed rows"
    version: Literal[1] = 1
    sheet: str = ""  # the version that the rows were last set against
    rows: dict[str, TypedRow] = {}


def read_typed(path: Path) -> TypedFile:
    try:
        return TypedFile.model_validate_json(read_bytes(path, LabError)) if path.exists() else TypedFile()
    except ValidationError:
        raise LabError(
            f"{path} holds typed cards, but is damaged or from a later release. Move it away to go on without them."
        ) from None


def write_typed(path: Path, typed: TypedFile) -> None:
    if typed.rows:
        write_kept(path, json.dumps(typed.model_dump(), indent=1, ensure_ascii=False))
    else:
        path.unlink(missing_ok=True)


def new_id() -> str:
    return f"new {token_hex(4)}"


def rows_by_id(cards: CardSet) -> dict[str, Row]:
    """A row is known by the name that it has in the sheet, wherever it is sorted to."""
    seen: Counter[str] = Counter()
    found = {}
    for row in cards.rows:
        seen[key(row.name)] += 1
        found[f"{key(row.name)}#{seen[key(row.name)]}"] = row
    return found


def renamed(old: Mapping[str, Mapping[str, str]], new: Mapping[str, Row]) -> dict[str, str]:
    """The new id of each row that has gone, where just one that has come is the same but for its name."""

    def rest(cells: Mapping[str, str]) -> frozenset[tuple[str, str]]:
        return frozenset((column, text) for column, text in cells.items() if text and column != "name")

    gone = [(rest(cells), row_id) for row_id, cells in old.items() if row_id not in new]
    come = [(rest(row.cells), row_id) for row_id, row in new.items() if row_id not in old]
    were, are, ids = Counter(x for x, _ in gone), Counter(x for x, _ in come), dict(come)
    return {row_id: ids[cells] for cells, row_id in gone if were[cells] == are[cells] == 1}
