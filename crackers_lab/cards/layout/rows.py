"""The rows under a table's header, less those that were never meant as cards."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ...errors import SheetError
from ...sheets.cells import FAILED_FORMULA, OVERFLOW, Problem, Row, clean
from ...sheets.summaries import FIGURE, is_summary_label
from ...sheets.titles import plain
from .headers import SheetLayout

# What letters turn into when text is opened in another encoding than it was saved in: "CafŽ", "CafÃ©", "ƒSƒuƒŠƒ“".
GARBLED = re.compile(
    r"""[ƒˆ˜‰\ufffd]                                       # signs that no card uses
    | [a-z][ŽŸŠŒÀ-ÖØ-Þ‡] | [a-z]‘(?![st]\b) | \bÒ          # Mac Roman: a capital or a mark inside a word
    | [ÃÂ][¡-¿] | â€                                        # UTF-8
    | [Š‹ŒŽ›•–—‘’“”™šœž][¢¤¦¨ª¬¯´µ¶¸¹º]                     # Shift-JIS""",
    re.VERBOSE,
)


def rows_of(layout: SheetLayout) -> list[Row]:
    rows = list(filled_rows(layout))
    return [
        row
        for at, row in enumerate(rows)
        if row.name or not (is_waiting(layout, rows, at) or is_unnamed_summary(layout, rows, at))
    ]


def filled_rows(layout: SheetLayout) -> Iterator[Row]:
    titles, below = layout.titles, layout.grid.rows[layout.header + 1 :]
    headers = [plain(titles[places[0]]) for places in layout.places.values()]
    usual_width = min((len(cells) for cells in below if len(cells) >= len(titles)), default=len(titles))
    for number, typed in numbered_rows(layout):
        if not any(cell is not None and cell != "" for cell in typed):
            continue
        cells = typed + [None] * (len(titles) + 1 - len(typed))
        own = layout.own(cells)
        if any(plain(own["name"]) == header for header in headers):
            again = [plain(clean(cells[places[0]])) for places in layout.places.values()]
            if again == headers:
                continue
            if len(set(again) & set(headers)) > 3:
                raise SheetError(f"Row {number} starts a table with other columns. Give all the cards one header row.")
        if any(own.values()):
            row = Row(number, own, layout.extra(cells))
            check_overflow(layout, row, cells, len(typed) > usual_width)
            yield row


def numbered_rows(layout: SheetLayout) -> Iterator[tuple[int, list[Any]]]:
    """The rows that a name is merged over are one row."""
    grid, name = layout.grid, layout.places["name"][0]
    bottoms = {merge.top: merge.bottom for merge in grid.merges if merge.left == name}
    top = layout.header + 1
    while top < len(grid.rows):
        bottom = min(bottoms.get(top, top), len(grid.rows) - 1)
        cells = grid.rows[top]
        if bottom > top:
            cells = [joined(layout, range(top, bottom + 1), at) for at in range(len(cells))]
        yield top + 1, cells
        top = max(top, bottom) + 1


def joined(layout: SheetLayout, rows: range, column: int) -> Any:
    """A line for each of the cells. Two different numbers are then an error on the card."""
    grid = layout.grid
    cells = [grid.rows[at][column] for at in rows if at == rows[0] or (at, column) not in grid.merged_down]
    cells = [cell for cell in cells if clean(cell)]
    if column not in layout.places["effect"]:
        cells = list(dict.fromkeys(cells))
    return cells[0] if len(cells) == 1 else "\n".join(map(clean, cells))


def check_overflow(layout: SheetLayout, row: Row, cells: list[Any], too_wide: bool) -> None:
    """An unquoted comma cuts a card's text short, and pushes the rest into the next column."""
    after = max(at for at, title in enumerate(layout.titles) if title) + 1
    stray, delimiter = clean(cells[after]), layout.grid.delimiter
    has_others = any(cells[at] for at in layout.others)
    if delimiter and ((stray and after == len(layout.titles)) or (too_wide and has_others)):
        row.extra = {**row.extra, OVERFLOW: stray or delimiter}
    elif stray:
        row.report("", f'"{stray[:60]}" is in a column with no header, so it is not read.', "warning")


def is_waiting(layout: SheetLayout, rows: Sequence[Row], at: int) -> bool:
    """Whether a row with no name holds only what was filled down for cards to come."""
    row = rows[at]
    typed = {column for column, text in row.filled.items() if text != "0" and not FAILED_FORMULA.fullmatch(text)}
    if typed <= {column.name for column in layout.game.columns if column.groups}:
        return True
    neighbours = [other for other in rows[max(at - 1, 0) : at + 2] if abs(other.number - row.number) == 1]
    return typed != {"effect"} and any(other.cells == row.cells for other in neighbours)


def is_unnamed_summary(layout: SheetLayout, rows: Sequence[Row], at: int) -> bool:
    """Figures, with a label such as "Total" in another column than the name's, or that are their columns' sums."""
    filled = rows[at].filled
    words = [text for text in filled.values() if not FIGURE.fullmatch(text)]
    if any(map(is_summary_label, [*words, *map(clean, rows[at].extra.values())])):
        return all(map(is_summary_label, words)) and not rows[at].text("effect").strip("0123456789")
    if words or at < 2 or at < len(rows) - 1:
        return False
    return all(text == str(sum_of(rows[:at], column)) for column, text in filled.items())


def sum_of(rows: Sequence[Row], column: str) -> int:
    return sum(int(row.cells[column]) for row in rows if re.fullmatch("[0-9]{1,9}", row.cells[column]))


def gaps(layout: SheetLayout, rows: list[Row]) -> list[Problem]:
    """People write a value once for a group of rows, or merge its cells, which CSV does not keep."""
    return [
        Problem(row.number, column.name, row.name, "warning", f"It has no {column.name}, though other cards do.")
        for column in layout.game.columns
        if column.usual and any(row.cells.get(column.name) for row in rows)
        for row in rows
        if row.name and row.keyword_title is None and not row.cells[column.name]
        if not row.left_out(layout.game.stat_columns)
    ]


def garbled_text(rows: list[Row]) -> list[Problem]:
    """One warning stands for the whole sheet."""
    for row in rows:
        for column, text in row.cells.items():
            if not text.isascii() and GARBLED.search(text):
                message = f'"{text[:60]}" looks garbled. If it is, save the sheet again as "CSV UTF-8" or as XLSX.'
                return [Problem(row.number, column, row.name, "warning", message)]
    return []
