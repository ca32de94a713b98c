"""CSV and TSV text as records, each with the text that it was read from."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

TSV_CELL = re.compile(r' *"(?P<quoted>(?:[^"\t]|"")*+)"(?=[\t\r\n]|\Z)|(?P<bare>[^\t\r\n]*)')
CELL_END = re.compile(r"\t|\r\n?|\n|\Z")
FEWEST_TABS = 4  # in a card's row


class Record(NamedTuple):
    cells: list[str]
    text: str  # with its line ending


def records(text: str, delimiter: str) -> Iterator[Record]:
    """Raises csv.Error at a record that cannot be read."""
    if delimiter == "\t" and has_bare_quotes(text):
        return loosely_quoted_records(text)
    return quoted_records(text, delimiter)


def quoted_records(text: str, delimiter: str) -> Iterator[Record]:
    stream, start = io.StringIO(text, newline=""), 0
    for cells in csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=True):
        yield Record(cells, text[start : stream.tell()])
        start = stream.tell()


def has_bare_quotes(text: str) -> bool:
    """Google Sheets quotes nothing in a TSV file. Taken for quoting, a cell's marks break a row or swallow the next."""
    if '"' not in text:
        return False
    try:
        cells = (cell for record in quoted_records(text, "\t") for cell in record.cells)
        return any(cell.count("\t") >= FEWEST_TABS for cell in cells)
    except csv.Error:
        return True


def loosely_quoted_records(text: str) -> Iterator[Record]:
    """Quotation marks are part of a cell unless they enclose all of it, and no tab."""
    cells: list[str] = []
    start = at = 0
    while at < len(text) or cells:
        cell = TSV_CELL.match(text, at)
        assert cell
        cells.append(cell["bare"] if cell["quoted"] is None else cell["quoted"].replace('""', '"'))
        end = CELL_END.match(text, cell.end())
        assert end
        at = end.end()
        if end[0] != "\t":
            yield Record(cells, text[start:at])
            cells, start = [], at


def record_text(cells: list[str], delimiter: str) -> str:
    """Without a line ending."""
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter).writerow(cells)
    return stream.getvalue().removesuffix("\r\n")
