"""A workbook's tabs as rows of cells, as a spreadsheet shows them."""

import io
import re
import zipfile
import zlib
from inspect import signature
from typing import Any

lazy from python_calamine import CalamineError, CalamineWorkbook

from ..errors import SheetError

LARGEST_UNPACKED = 100_000_000
MOST_CELLS = 5_000_000  # of all tabs, each from A1 to its farthest filled row and column

XLSX_CELL = re.compile(rb"""<(?:\w+:)?c\s(?:[^<>]*\s)?r=["']([A-Za-z]+)(\d+)["'][^<>]*(?<!/)>""")
ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(\s[^<>]*|/)?>")
ODS_REPEATS = re.compile(rb"""repeated=["'](\d+)""")
# The reader gives an empty cell for a formula that failed or was never worked out, and so a card with no text.
# These turn such cells into the text that a spreadsheet would show.
FAILED_FORMULAS = (
    (re.compile(rb'(<c [^<>]*)t="e"'), rb'\1t="str"'),
    (
        re.compile(rb'<c (r="\w+")(?![^<>]*t="str")[^<>]*><f[^<>]*>[^<>]*</f>(?:<v ?/>|<v></v>)?</c>'),
        rb'<c \1 t="str"><v>#FORMULA!</v></c>',
    ),
    (re.compile(rb' office:string-value="" calcext:value-type="error"'), rb""),
)


def tabs(data: bytes, name: str) -> dict[str, list[list[Any]]]:
    try:
        book = CalamineWorkbook.from_filelike(prepared(data) if data.startswith(b"PK") else io.BytesIO(data))
        merges = b"META-INF/manifest.xml" not in data  # the reader does not give those of an ODS file
        asks = "load_merged_cells" in signature(book.get_sheet_by_name).parameters  # older readers do it unasked
        options = {"load_merged_cells": merges} if asks else {}
        return {tab: rows_of(book.get_sheet_by_name(tab, **options), merges) for tab in book.sheet_names}
    except BaseException as reason:
        damage = (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError)
        if isinstance(reason, damage) or type(reason).__name__ == "PanicException":  # which cannot be imported
            raise SheetError(f"{name} cannot be opened as a workbook ({reason}). Is it damaged, or locked?") from None
        raise


def rows_of(tab: Any, merges: bool) -> list[list[Any]]:
    """A cell that is merged down a column belongs to each of its rows."""
    rows: list[list[Any]] = tab.to_python(skip_empty_area=False)
    for (top, column), (bottom, _) in (merges and tab.merged_cell_ranges) or ():
        for row in rows[top + 1 : bottom + 1]:
            row[column : column + 1] = rows[top][column : column + 1]
    return rows


def prepared(data: bytes) -> io.BytesIO:
    """A tab is read into memory as a whole rectangle, so one far-off cell could take it all."""
    book, stream, cells = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO(), 0
    parts = {part.filename: part for part in book.infolist() if "/media/" not in part.filename}
    if sum(part.file_size for part in parts.values()) > LARGEST_UNPACKED:
        raise SheetError(f"The workbook unpacks to more than the limit of {LARGEST_UNPACKED // 1_000_000} MB.")
    with zipfile.ZipFile(stream, "w") as copy:
        for name, part in parts.items():
            content = book.read(part)
            if name.endswith(".xml"):
                cells += ods_area(content) if name == "content.xml" else xlsx_area(content)
                if cells > MOST_CELLS:
                    raise SheetError(
                        f"The workbook spans more than the limit of {MOST_CELLS:,} cells. "
                        "Is there a stray cell far below the cards, or far to their right?"
                    )
                for pattern, shown in FAILED_FORMULAS:
                    content = pattern.sub(shown, content)
            copy.writestr(name, content)
    stream.seek(0)
    return stream


def xlsx_area(xml: bytes) -> int:
    height, widest = 0, b""
    for match in XLSX_CELL.finditer(xml):
        height = max(height, int(match[2][:12]))
        widest = max(widest, match[1][:12].upper(), key=lambda letters: (len(letters), letters))
    return height * sum((letter - ord("A") + 1) * 26**at for at, letter in enumerate(reversed(widest)))


def ods_area(xml: bytes) -> int:
    total = row = column = height = width = 0
    for match in ODS_TAG.finditer(xml):
        repeats = ODS_REPEATS.search(match[0])
        count = int(repeats[1][:12]) if repeats else 1
        if match[1] == b"table":
            total, row, height, width = total + height * width, 0, 0, 0
        elif match[1] == b"table-row":
            row, column = row + count, 0
        else:
            column += count
            if b"value" in match[0] or b"formula" in match[0]:
                height, width = row, max(width, column)
    return total + height * width
