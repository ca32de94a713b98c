"""A file or DataFrame as grids of cells."""

from __future__ import annotations

import csv
import io
import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from ..errors import LabError, SheetError, did_you_mean
from .spreadsheet import from_text

LARGEST_FILE = 20_000_000
LARGEST_UNPACKED = 200_000_000
MOST_ROWS = 20_000
MOST_COLUMNS = 702  # A to ZZ
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".xlsb", ".ods")
DELIMITERS = ",;\t|"

FilePath = str | os.PathLike[str]


@dataclass(frozen=True)
class Grid:
    rows: list[list[Any]]
    tab: str = ""
    delimiter: str = ""
    broken: str = ""  # why reading stopped early, if it did


def read_bytes(path: FilePath, error: type[LabError], limit: int = LARGEST_FILE) -> bytes:
    if not isinstance(path, str | os.PathLike):
        raise error(f"Give the path of a file, not a {type(path).__name__}.")
    file = Path(path).expanduser()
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
    match = from_bytes(read_bytes(path, error, limit), cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if match is None or "\0" in str(match):
        raise error(f"{Path(path).name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return str(match)


def write_text(path: FilePath, text: str, overwrite: bool = True) -> Path:
    """Write a whole file or, on any failure, leave what was there."""
    file = Path(path).expanduser()
    if not overwrite and file.exists():
        raise LabError(f"{file} exists already. Choose another name, or pass overwrite=True.")
    draft = file.with_name(f".{file.name}.{os.getpid()}.tmp")
    try:
        draft.write_text(text, encoding="utf-8", newline="")
        draft.replace(file)
    except OSError as reason:
        draft.unlink(missing_ok=True)
        raise LabError(f"{file} cannot be written: {reason.strerror}.") from None
    return file


def grids(source: Any) -> Iterator[Grid]:
    """A workbook's tabs, or a text file split at each delimiter that it might use."""
    if hasattr(source, "itertuples"):
        frame = source.reset_index() if source.index.name and source.index.name not in source.columns else source
        cells = frame.astype(object).where(frame.notna(), None)
        yield checked(Grid([list(frame.columns), *map(list, cells.itertuples(index=False))]))
    elif isinstance(source, str | os.PathLike) and Path(source).suffix.casefold() in WORKBOOKS:
        yield from tabs(Path(source))
    else:
        text = read_text(source, SheetError)
        for delimiter in DELIMITERS:
            if delimiter in text or delimiter == ",":
                yield checked(split(text, delimiter))


def split(text: str, delimiter: str) -> Grid:
    rows: list[list[Any]] = []
    try:
        for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True):
            rows.append([from_text(cell) for cell in row])
            if len(rows) > 50 * MOST_ROWS:
                break
    except csv.Error as reason:
        advice = "A cell that starts with a quotation mark must end with one, and any inside it must be doubled."
        return Grid(rows, delimiter=delimiter, broken=f"Row {len(rows) + 1} cannot be read ({reason}). {advice}")
    return Grid(rows, delimiter=delimiter)


def checked(grid: Grid) -> Grid:
    if len(grid.rows) > MOST_ROWS and sum(any(row) for row in grid.rows) > MOST_ROWS:
        raise SheetError(f"The sheet has more than the limit of {MOST_ROWS:,} rows.")
    return grid


def tabs(path: Path) -> Iterator[Grid]:
    from python_calamine import CalamineError, CalamineWorkbook

    data = read_bytes(path, SheetError)
    try:
        if zipfile.is_zipfile(io.BytesIO(data)):
            check_extent(zipfile.ZipFile(io.BytesIO(data)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for name in book.sheet_names:
            yield checked(Grid(book.get_sheet_by_name(name).to_python(skip_empty_area=False), name))
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, RuntimeError, EOFError, zlib.error) as reason:
        raise SheetError(f"{path.name} cannot be opened as a workbook ({reason}). Is it damaged, or locked?") from None


def check_extent(book: zipfile.ZipFile) -> None:
    """A tab is read into memory as a whole rectangle, so one far-off cell could take it all."""
    if sum(part.file_size for part in book.infolist()) > LARGEST_UNPACKED:
        raise SheetError(f"The workbook unpacks to more than the limit of {LARGEST_UNPACKED // 1_000_000} MB.")
    for name in book.namelist():
        if name.startswith("xl/worksheets/") and name.endswith(".xml"):
            for letters, row in re.findall(rb'<(?:\w+:)?c r="([A-Z]+)(\d+)"[^>/]*>', book.read(name)):
                if len(letters) > 2 or int(row) > 2 * MOST_ROWS:
                    cell = (letters + row).decode()
                    raise SheetError(f"Cell {cell} is past the limit of {MOST_ROWS:,} rows and {MOST_COLUMNS} columns.")
