"""Putting changed and added cards into the text of a designer's own CSV or TSV file, and leaving the rest as it is."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from ..errors import LabError, SheetError
from ..sheets.cells import FROM_TAB, NOTHING, OVERFLOW, Row, clean, key
from ..sheets.csv_writing import as_text
from ..sheets.delimited import record_text, records
from ..sheets.files import decoded, is_workbook, read_bytes, stamp_of, text_grids
from ..sheets.titles import plain
from .card_set import CardSet
from .layout.headers import NO_HEADER, SheetLayout
from .loading import Sheet, sheet_in

MARKS = (OVERFLOW, FROM_TAB)  # the kit's notes on a row, which are no columns of the designer's


def can_rewrite(cards: CardSet) -> bool:
    """Only a text file is ever rewritten: a workbook holds much that the kit does not read."""
    return cards.source is not None and not is_workbook(cards.source.path)


def rewritten(cards: CardSet, changed: Mapping[int, Mapping[str, str]], added: Sequence[Mapping[str, Any]]) -> str:
    """The whole new text of the file that `cards` was loaded from. Nothing is written.

    `changed` maps a `Row.number` to new text for some of the game's columns, and `added` are new records. Raises
    LabError if the file has changed since it was loaded, or if the new text would not load as intended.
    """
    source = cards.source
    if source is None or not can_rewrite(cards):
        raise LabError("Only cards that came from a CSV or TSV file can be saved back to it.")
    data = read_bytes(source.path, SheetError)
    if stamp_of(source.path) != source.stamp:
        raise LabError(f"{source.path.name} has changed since these cards were loaded. Reload them first.")
    text = decoded(data, source.path.name, SheetError)
    before = sheet_in(text_grids(text), [cards.game], None, source.columns)
    rows = {row.number: row for row in before.rows}
    if [(row.number, row.cells) for row in cards.rows] != [(row.number, row.cells) for row in before.rows]:
        raise LabError(f"These cards are not as {source.path.name} holds them. Reload them first.")
    if unknown := changed.keys() - rows.keys():
        raise LabError(f"{source.path.name} has no card in row {min(unknown)}.")

    edits = {number: cleaned(cells) for number, cells in changed.items()}
    new = [cleaned(record) for record in added]
    table = SheetText(text, before.layout)
    for number, cells in edits.items():
        if "effect" in cells and rows[number].extra.get(OVERFLOW):
            table.drop_cut_off_text(number, cells["effect"])
    for cells in (*edits.values(), *new):
        table.add_columns(column for column, cell in cells.items() if cell)
    for number, cells in edits.items():
        table.write(number, cells)
    last = last_card_row(before)
    table.insert(last, new)

    intended = [(row.number, cells_of(row) | edits.get(row.number, {})) for row in before.rows]
    above = [cells for number, cells in intended if number <= last]
    below = [cells for number, cells in intended if number > last]
    result = table.text()
    check(sheet_in(text_grids(result), [cards.game], None, source.columns), [*above, *new, *below], source.path)
    return result if text.encode() == data else "\ufeff" + result


def cleaned(record: Mapping[str, Any]) -> dict[str, str]:
    return {column: clean(value) for column, value in record.items() if column not in MARKS}


def last_card_row(sheet: Sheet) -> int:
    """A row of text with no name stays with the card above it."""
    last = sheet.layout.header + 1
    for row in sheet.rows:
        is_card = row.name and row.keyword_title is None and not row.left_out(sheet.game.stat_columns)
        if is_card or (not row.name and row.text("effect")):
            last = row.number
    return last


def check(sheet: Sheet, intended: list[dict[str, str]], path: Path) -> None:
    ours = [column.name for column in sheet.game.columns]
    wanted = [filled(cells) for cells in intended if any(cells.get(column) for column in ours)]
    found = [filled(cells_of(row)) for row in CardSet.of_sheet(sheet).rows]
    if wanted != found:
        name = next((f'"{cells["name"]}"' for cells in wanted if cells not in found and "name" in cells), "A row")
        raise LabError(f"{name} would not read back from {path.name} as it was typed, so the file is left as it is.")


def cells_of(row: Row) -> dict[str, str]:
    return cleaned({**row.cells, **row.extra})


def filled(cells: Mapping[str, str]) -> dict[str, str]:
    """Text that a comma cut off counts as a note with no header, and may have been put back in its effect."""
    named = {column: text for column, text in cells.items() if not column.startswith(NO_HEADER)}
    return {column: text for column, text in named.items() if text.casefold() not in NOTHING}


class SheetText:
    """A file's records, by the row numbers of a spreadsheet. Those that are not changed keep their exact text."""

    def __init__(self, text: str, layout: SheetLayout) -> None:
        self.layout = layout
        self.records = list(records(text, layout.grid.delimiter))
        self.rows = [list(record.cells) for record in self.records]
        self.inserted: dict[int, list[list[str]]] = {}
        self.places = {title: [at] for title, at in layout.extra_places.items()} | layout.places
        self.end = layout.span.stop

    @property
    def header(self) -> list[str]:
        return self.rows[self.layout.header]

    def add_columns(self, columns: Iterable[str]) -> None:
        """Those that the sheet lacks go at the table's end, before any notes or side table."""
        for column in columns:
            if column in self.places:
                continue
            titles = [plain(title) for title in self.header[: self.end]]
            for row in self.rows:
                if len(row) >= self.end:
                    is_header = [plain(cell) for cell in row[: self.end]] == titles
                    row.insert(self.end, as_text(column) if is_header else "")
            self.places = {name: [at + (at >= self.end) for at in places] for name, places in self.places.items()}
            self.places[column] = [self.end]
            self.end += 1

    def drop_cut_off_text(self, number: int, effect: str) -> None:
        """What an unquoted comma cut off an effect goes only if the new effect has it, as it may be a note."""
        row, start = self.rows[number - 1], self.places["effect"][-1] + 1
        stop = start + len(row) - len(self.header)
        if not all(key(piece) in key(effect) for piece in row[start:stop]):
            raise LabError(f"Row {number} has more cells than the header. Mend that row in the sheet first.")
        del row[start:stop]

    def write(self, number: int, cells: Mapping[str, str]) -> None:
        self.fill(self.rows[number - 1], cells)

    def insert(self, after: int, added: Sequence[Mapping[str, str]]) -> None:
        self.inserted[after] = [[""] * len(self.header) for _ in added]
        for row, cells in zip(self.inserted[after], added, strict=True):
            self.fill(row, cells)

    def fill(self, row: list[str], cells: Mapping[str, str]) -> None:
        for column, text in cells.items():
            places = self.places.get(column, [])
            for at, part in zip(places, spread(text, len(places)), strict=False):
                held = clean(row[at]) if at < len(row) else ""
                stays_a_dash = not part and len(places) > 1 and held.casefold() in NOTHING
                if held != as_text(part) and not stays_a_dash:
                    row.extend([""] * (at + 1 - len(row)))
                    row[at] = as_text(part)

    def text(self) -> str:
        delimiter = self.layout.grid.delimiter
        usual_ending = ending_of(self.records[self.layout.header].text) or "\r\n"
        lines = []
        for number, (record, row) in enumerate(zip(self.records, self.rows, strict=True), 1):
            ending = ending_of(record.text)
            kept = record.text.removesuffix(ending) if row == record.cells else record_text(row, delimiter)
            new = [record_text(cells, delimiter) for cells in self.inserted.get(number, [])]
            lines.append(usual_ending.join([kept, *new]) + ending)
        return "".join(lines)


def ending_of(line: str) -> str:
    return line[len(line.rstrip("\r\n")) :]


def spread(text: str, columns: int) -> list[str]:
    """A line to a column, with the rest in the last."""
    parts = text.split("\n", columns - 1)
    if any(part.casefold() in NOTHING or part != part.strip() for part in parts):
        parts = [text]  # a blank line would be lost in a cell of its own
    return parts + [""] * (columns - len(parts))
