"""A deck in a spreadsheet, as the lines of a list: a tab of its own, or a column of copies beside the cards."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...errors import DeckError
from ...sheets.cells import KEYWORD_ROW, NOTHING, clean, key
from ...sheets.files import HEADER_ROWS, MOST_COLUMNS, Grid
from ...sheets.summaries import is_summary_label
from ...sheets.titles import plain
from ..card_set import CardSet
from .headings import COLUMN_HEADER, COPIES_TITLES, NAME_TITLES, is_heading, starts_cards_apart, starts_main_deck
from .lines import COUNT, Line, names_a_card, not_a_number

COPIES = re.compile(rf"[x×]?{COUNT}(?:[x×]|\.0+)?", re.IGNORECASE)
SIDE_MARKS = ("side", "sideboard", "side deck", "maybeboard")


@dataclass(frozen=True)
class DeckTable:
    """A grid with a header that has a column of names."""

    grid: Grid
    header: int
    titles: list[str]
    names: int
    copies: list[int]  # the columns that could hold the numbers

    @property
    def is_a_plain_list(self) -> bool:
        return bool(COLUMN_HEADER.fullmatch(",".join(filter(None, self.titles))))


def deck_lines(grids: Sequence[Grid], cards: CardSet, column: str | None) -> list[Line] | None:
    """From a workbook's tabs or a text file's grids. None for a text file that is to be read line by line."""
    tables = [table_in(grid, cards, column) for grid in grids]
    usable = [table for table in tables if table and table.copies]
    if not any(grid.delimiter for grid in grids):
        lists = [grid for grid, table in zip(grids, tables, strict=True) if not (table and table.copies)]
        lists = [] if column else [grid for grid in lists if lists_cards(grid, cards)]
        if len(usable) + len(lists) > 1:
            tabs = [*(table.grid.tab for table in usable), *(grid.tab for grid in lists)]
            names = ", ".join(f'"{tab}"' for tab in tabs)
            raise DeckError(f'Several tabs could hold the deck: {names}. Choose one, as in sheet="{tabs[-1]}".')
        if lists or (usable and usable[0].is_a_plain_list):
            return list(row_lines(lists[0] if lists else usable[0].grid))
    elif usable and usable[0].is_a_plain_list:
        return None
    if usable:
        return list(table_lines(usable[0], cards))
    wide = [table for table in tables if table and not is_heading(",".join(table.titles), cards)]
    if column or wide:
        found = f" Columns found: {', '.join(filter(None, wide[0].titles[:30]))}." if wide else ""
        advice = "" if column else ' Head one "copies", or name one with column=.'
        raise DeckError(f'There is no column "{column or "copies"}" beside a column of names.{found}{advice}')
    if any(grid.delimiter for grid in grids):
        return None
    return [line for grid in grids for line in row_lines(grid)]


def table_in(grid: Grid, cards: CardSet, column: str | None) -> DeckTable | None:
    """The first header with a column of copies; failing that, the first of several columns with one of names."""
    mapping = cards.source.columns if cards.source else {}
    own = [header for a, b in mapping.items() for header, name in ((a, b), (b, a)) if plain(name) == "name"]
    found = []
    for header, row in enumerate(grid.rows[:HEADER_ROWS]):
        titles = [clean(cell) for cell in row[:MOST_COLUMNS]]
        if sum(map(bool, titles)) < 2 or is_comment(titles[0]):
            continue
        names = [at for title in (*own, *NAME_TITLES) for at in places_of(title, titles)]
        if names and not any(title in cards for title in titles):
            copies = places_of(column, titles) if column else copies_columns(titles)
            found.append(DeckTable(grid, header, titles, names[0], copies))
    return max(found, key=lambda table: bool(table.copies), default=None)


def is_comment(cell: str) -> bool:
    """ "#" and "# of copies" are headers."""
    return cell.startswith(("#", "//")) and plain(cell) not in ("", "ofcopies")


def places_of(wanted: str, titles: list[str]) -> list[int]:
    exact = [at for at, title in enumerate(titles) if key(title) == key(wanted)]
    return exact or [at for at, title in enumerate(titles) if title and plain(title) == plain(wanted)]


def copies_columns(titles: list[str]) -> list[int]:
    known = {"ofcopies", *map(plain, COPIES_TITLES)}  # "# of copies"
    return [at for at, title in enumerate(titles) if plain(title) in known]


def lists_cards(grid: Grid, cards: CardSet) -> bool:
    return any(names_a_card(text, cards) for _, text in row_lines(grid) if text)


def row_lines(grid: Grid) -> Iterator[Line]:
    """Each row as a CSV file would have it, but without quoting."""
    for number, row in enumerate(grid.rows, 1):
        cells = [clean(cell) for cell in row]
        filled = [cell for cell in cells if cell]
        if all((number - 1, at) in grid.merged_down for at, cell in enumerate(cells) if cell):
            filled = []
        yield number, ",".join(filled) + ("," if len(filled) == 1 and len(cells) > 1 else "")


def table_lines(table: DeckTable, cards: CardSet) -> Iterator[Line]:
    """A card with an empty cell for its copies is not in the deck."""
    grid = table.grid
    if grid.broken:
        raise DeckError(grid.broken)
    if len(table.copies) > 1:
        first, second = (table.titles[at] for at in table.copies[:2])
        raise DeckError(f'Both "{first}" and "{second}" could be the copies. Choose one, as in column="{first}".')
    [copies] = table.copies
    for at, row in enumerate(grid.rows[table.header + 1 :], table.header + 1):
        cells = [clean(cell) for cell in row] + [""] * (len(table.titles) - len(row))
        name, count = cells[table.names], cells[copies]
        is_repeat = {(at, table.names), (at, copies)} <= grid.merged_down or key(name) == key(table.titles[table.names])
        if is_repeat or KEYWORD_ROW.fullmatch(name):
            continue
        if name not in cards:
            label = name or next(filter(None, cells), "")
            if starts_cards_apart(label) or starts_main_deck(label):
                yield at + 1, f"{label.rstrip(':')}:"
                continue
            if any(map(is_summary_label, [name] if name else cells)):
                continue
        if grid.delimiter and any(cells[len(table.titles) :]):
            raise DeckError(f"Row {at + 1} has more cells than the header. Put text with a comma in quotation marks.")
        if count.casefold() in NOTHING or count == "0":
            continue
        if not name:
            raise DeckError(f"Row {at + 1} has {count} copies, but no name.")
        if not (number := COPIES.fullmatch(count)):
            raise DeckError(f"Row {at + 1}: {not_a_number(name, count)}")
        if mark := next((cell for cell in cells if key(cell) in SIDE_MARKS and cell != name), ""):
            raise DeckError(f'Row {at + 1}: "{name}" is marked "{mark}", and so is not in the deck. Clear its copies.')
        yield at + 1, f"{number['count']}x {name}"
