"""Rows that were typed in the editor and are not in the sheet yet: their file, and what a change to the sheet does."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from ..errors import LabError
from ..sheets.cells import clean
from ..sheets.files import read_bytes
from .kept import write_kept
from .row_identity import Fingerprint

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
    sheet: dict[str, Fingerprint] = {}  # the rows that they were typed over, by the same ids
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
        write_kept(path, json.dumps(typed.model_dump(), ensure_ascii=False))
    else:
        path.unlink(missing_ok=True)
