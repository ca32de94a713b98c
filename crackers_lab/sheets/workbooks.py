"""A workbook's tabs as rows of cells, as a spreadsheet shows them."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

lazy from python_calamine import CalamineError, CalamineWorkbook, CellError

from ..errors import SheetError
from .struck_text import without_struck_text

LARGEST_UNPACKED = 100_000_000
MOST_CELLS = 5_000_000  # of all tabs, each from A1 to its farthest filled row and column

XLSX_CELL = re.compile(rb"""<(?:\w+:)?c\s(?:[^<>]*\s)?r=["']([A-Za-z]+)(\d+)["'][^<>]*(?<!/)>""")
ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(\s[^<>]*|/)?>")
# The reader gives an empty cell for a formula that was never worked out, or that failed in an ODS file.
# These turn such cells into the text that a spreadsheet would show.
FAILED_FORMULAS = (
    (
        re.compile(rb'<c (r="\w+")(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<>]*</f>(?:<v ?/>|<v></v>)?</c>'),
        rb'<c \1 t="str"><v>#FORMULA!</v></c>',
    ),
    (re.compile(rb' office:string-value="" calcext:value-type="error"'), rb""),
)


class Merge(NamedTuple):
    """The first and last row and column of a merged cell, from 0."""

    top: int
    left: int
    bottom: int
    right: int


class Tab(NamedTuple):
    name: str
    rows: list[list[Any]]
    merges: list[Merge]


def tabs(data: bytes, name: str) -> list[Tab]:
    try:
        parts = prepared_parts(data) if data.startswith(b"PK") else {}
        book = CalamineWorkbook.from_filelike(zipped(parts) if parts else io.BytesIO(data))
        in_ods = ods_merges(parts["content.xml"]) if "content.xml" in parts else None  # the reader does not give these
        found = []
        for at, title in enumerate(book.sheet_names):
            tab = book.get_sheet_by_name(title, load_merged_cells=in_ods is None)
            if in_ods is None:
                merges = [Merge(*first, *last) for first, last in tab.merged_cell_ranges]
            else:
                merges = in_ods.get(at, [])
            found.append(
                Tab(title, shown_rows(tab.to_python(skip_empty_area=False, preserve_errors=True), merges), merges)
            )
        return found
    except BaseException as reason:
        damage = (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError)
        if isinstance(reason, damage) or type(reason).__name__ == "PanicException":  # which cannot be imported
            raise SheetError(f"{name} cannot be opened as a workbook ({reason}). Is it damaged, or locked?") from None
        raise


def shown_rows(cells: list[list[Any]], merges: list[Merge]) -> list[list[Any]]:
    """A failed formula is its error's text, and a cell that is merged down a column belongs to each of its rows."""
    rows = [[cell.value if isinstance(cell, CellError) else cell for cell in row] for row in cells]
    for top, left, bottom, _ in merges:
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    return rows


def prepared_parts(data: bytes) -> dict[str, bytes]:
    """A tab is read into memory as a whole rectangle, so one far-off cell could take it all."""
    book = zipfile.ZipFile(io.BytesIO(data))
    listed = {part.filename: part for part in book.infolist() if "/media/" not in part.filename}
    if sum(part.file_size for part in listed.values()) > LARGEST_UNPACKED:
        raise SheetError(f"The workbook unpacks to more than the limit of {LARGEST_UNPACKED // 1_000_000} MB.")
    parts = {name: book.read(part) for name, part in listed.items()}
    cells = 0
    for name in [name for name in parts if name.endswith(".xml")]:
        cells += ods_area(parts[name]) if name == "content.xml" else xlsx_area(parts[name])
        if cells > MOST_CELLS:
            raise SheetError(
                f"The workbook spans more than the limit of {MOST_CELLS:,} cells. "
                "Is there a stray cell far below the cards, or far to their right?"
            )
        for pattern, shown in FAILED_FORMULAS:
            parts[name] = pattern.sub(shown, parts[name])
    return without_struck_text(parts)


def zipped(parts: Mapping[str, bytes]) -> io.BytesIO:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as book:
        for name, content in parts.items():
            book.writestr(name, content)
    stream.seek(0)
    return stream


def xlsx_area(xml: bytes) -> int:
    height, widest = 0, b""
    for match in XLSX_CELL.finditer(xml):
        height = max(height, int(match[2][:12]))
        widest = max(widest, match[1][:12].upper(), key=lambda letters: (len(letters), letters))
    return height * sum((letter - ord("A") + 1) * 26**at for at, letter in enumerate(reversed(widest)))


def ods_area(xml: bytes) -> int:
    sizes: dict[int, tuple[int, int]] = {}
    for tab, row, column, tag in ods_cells(xml):
        if b"value" in tag or b"formula" in tag:
            _, width = sizes.get(tab, (0, 0))
            sizes[tab] = row + 1, max(width, column + 1)
    return sum(height * width for height, width in sizes.values())


def ods_merges(xml: bytes) -> dict[int, list[Merge]]:
    """By the tab's place."""
    found: dict[int, list[Merge]] = {}
    for tab, row, column, tag in ods_cells(xml):
        if b"spanned" in tag:
            bottom, right = row + ods_count(tag, b"rows-spanned") - 1, column + ods_count(tag, b"columns-spanned") - 1
            found.setdefault(tab, []).append(Merge(row, column, bottom, right))
    return found


def ods_cells(xml: bytes) -> Iterator[tuple[int, int, int, bytes]]:
    """Each cell's tab, row, column and tag. One that is repeated is given at its last place."""
    tab = row = column = -1
    for match in ODS_TAG.finditer(xml):
        if match[1] == b"table":
            tab, row = tab + 1, -1
        elif match[1] == b"table-row":
            row, column = row + ods_count(match[0], b"repeated"), -1
        else:
            column += ods_count(match[0], b"repeated")
            yield tab, row, column, match[0]


def ods_count(tag: bytes, attribute: bytes) -> int:
    match = re.search(rb"""%b=["'](\d+)""" % attribute, tag)
    return int(match[1][:12]) if match else 1
