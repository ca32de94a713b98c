"""A file or DataFrame as grids of cells."""

import csv
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from uuid import uuid4

lazy from bs4 import UnicodeDammit

from ..errors import LabError, SheetError, did_you_mean
from .cells import key
from .csv_writing import from_text
from .delimited import records
from .workbooks import MOST_CELLS, Merge, tabs

LARGEST_FILE = 20_000_000
MOST_ROWS = 20_000
MOST_LINES = 1_100_000  # blank ones too: a spreadsheet may write out all of its 1,048,576
MOST_COLUMNS = 702  # A to ZZ
HEADER_ROWS = 100  # how far down the header may be
TOO_LARGE = f"The sheet has more than the limit of {MOST_ROWS:,} rows, or of {MOST_CELLS:,} cells."
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
DELIMITERS = ",;\t|"

FilePath = str | os.PathLike[str]


class NameTaken(LabError):
    """A file was not written, since that would have replaced another. `fact` says so, without advice."""

    def __init__(self, file: Path, why: str = "exists already") -> None:
        super().__init__(file, why)
        self.fact = f"{file} {why}."

    def __str__(self) -> str:
        return f"{self.fact} Choose another name, or pass overwrite=True."


@dataclass(frozen=True)
class Grid:
    rows: list[list[Any]]
    tab: str = ""
    delimiter: str = ""
    broken: str = ""  # why reading stopped early, if it did
    merges: Sequence[Merge] = ()

    @cached_property
    def merged_down(self) -> set[tuple[int, int]]:
        """The row and column of each cell that only repeats the one above it, as they are merged."""
        last = len(self.rows) - 1
        return {(row, merge.left) for merge in self.merges for row in range(merge.top + 1, min(merge.bottom, last) + 1)}


def path_of(path: FilePath, error: type[LabError] = LabError) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise error(f"Give the path of a file, not a {type(path).__name__}.")
    if "\0" in str(path) or not Path(path).name:
        raise error(f"{str(path)!r} is not the name of a file.")
    return Path(os.path.expanduser(path))  # Path.expanduser fails on a name such as "~$cards.xlsx"


def is_same_file(first: Path, second: Path) -> bool:
    """By any name: through a link, or in another case on a disk that ignores case."""
    try:
        return first.samefile(second)
    except OSError:
        return os.path.realpath(first) == os.path.realpath(second)


def stamp_of(path: Path) -> tuple[int, ...]:
    """It changes when the file does, and is empty if there is none."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


def read_bytes(path: FilePath, error: type[LabError], limit: int = LARGEST_FILE) -> bytes:
    file = path_of(path, error)
    try:
        with file.open("rb") as stream:
            data = stream.read(limit + 1)
    except FileNotFoundError:
        beside = [other.name for other in file.parent.iterdir()] if file.parent.is_dir() else []
        raise error(f"There is no file {file}.{did_you_mean(file.name, beside)}") from None
    except (OSError, ValueError) as reason:
        raise error(f"{file} cannot be opened: {getattr(reason, 'strerror', reason)}.") from None
    if len(data) > limit:
        raise error(f"{file.name} is larger than the limit of {limit // 1_000_000} MB.")
    return data


def read_text(path: FilePath, error: type[LabError], limit: int = LARGEST_FILE) -> str:
    return decoded(read_bytes(path, error, limit), Path(path).name, error)


def decoded(data: bytes, name: str, error: type[LabError]) -> str:
    if not data:
        return ""
    read = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text, encoding = read.unicode_markup or "", read.original_encoding or ""
    is_guess = read.contains_replacement_characters or not encoding.startswith(("utf", "windows-1252"))
    if "\0" in text or (text and is_guess):
        raise error(f"{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return text


def check_overwrite(overwrite: object) -> None:
    if not isinstance(overwrite, bool):
        raise LabError(f"overwrite must be True or False, not {overwrite!r}.")


def write_text(path: FilePath, text: str, overwrite: bool = True) -> Path:
    return write_bytes(path, text.encode("utf-8", "backslashreplace"), overwrite)


def write_bytes(path: FilePath, data: bytes, overwrite: bool = True) -> Path:
    """Write a whole file or, on any failure, leave what was there. A link is followed, and a file keeps its mode."""
    check_overwrite(overwrite)
    file = path_of(path)
    if not overwrite and os.path.lexists(file):
        raise NameTaken(file)
    target = Path(os.path.realpath(file))
    replacing = os.path.lexists(target)
    if replacing and not target.is_file():
        raise LabError(f"{file} cannot be written: it is not a file.")
    if replacing and not os.access(target, os.W_OK):
        raise LabError(f"{file} cannot be written: it is read-only.")
    draft = target.with_name(f".{uuid4().hex}.tmp")
    try:
        with draft.open("xb") as stream:
            if replacing:
                with suppress(PermissionError):  # some disks have no modes
                    shutil.copymode(target, draft)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    except OSError as reason:
        raise LabError(f"{file} cannot be written: {reason.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
    return file


def is_workbook(source: object) -> bool:
    return isinstance(source, str | os.PathLike) and Path(source).suffix.casefold() in WORKBOOKS


def grids(source: Any) -> Iterator[Grid]:
    """A workbook's tabs, or a text file split at each delimiter that it might use."""
    if hasattr(source, "itertuples"):
        frame = source.reset_index() if source.index.name and source.index.name not in source.columns else source
        cells = frame.astype(object).where(frame.notna(), None)
        rows = [[x.tolist() if hasattr(x, "tolist") else x for x in row] for row in cells.itertuples(index=False)]
        yield Grid([list(frame.columns), *rows])
    elif is_workbook(source):
        for tab in tabs(read_bytes(source, SheetError), Path(source).name):
            yield Grid(tab.rows, tab.name, merges=tab.merges)
    else:
        yield from text_grids(read_text(source, SheetError))


def pick_tab(found: list[Grid], tab: str | int | None) -> list[Grid]:
    """The tab of that name or else, for a number, the tab in that place, counting from 0. With no choice, all."""
    names = [grid.tab for grid in found if grid.tab]
    if tab is None:
        return found
    if not names:
        raise SheetError("Only a workbook has tabs to choose from with sheet=.")
    chosen = [grid for grid in found if key(grid.tab) == key(str(tab))]
    chosen += [grid for at, grid in enumerate(found) if str(at) == str(tab)]
    if not chosen:
        counting = ", counting from 0" if str(tab).isdigit() else ""
        raise SheetError(
            f'There is no tab "{tab}".{did_you_mean(tab, names)} The tabs are{counting}: {", ".join(names)}.'
        )
    return chosen[:1]


def text_grids(text: str) -> list[Grid]:
    return [split(text, delimiter) for delimiter in DELIMITERS if delimiter in text or delimiter == ","]


def split(text: str, delimiter: str) -> Grid:
    rows: list[list[Any]] = []
    filled = cells = 0
    try:
        for row, _ in records(text, delimiter):
            rows.append([from_text(cell) for cell in row[: MOST_COLUMNS + 1]] if any(row) else [])
            filled, cells = filled + bool(rows[-1]), cells + len(rows[-1])
            if filled > MOST_ROWS + HEADER_ROWS or cells > MOST_CELLS or len(rows) > MOST_LINES:
                return Grid(rows, delimiter=delimiter, broken=TOO_LARGE)  # which may be the wrong delimiter's doing
    except csv.Error as reason:
        advice = "A cell that starts with a quotation mark must end with one, and any inside it must be doubled."
        return Grid(rows, delimiter=delimiter, broken=f"Row {len(rows) + 1} cannot be read ({reason}). {advice}")
    return Grid(rows, delimiter=delimiter)
