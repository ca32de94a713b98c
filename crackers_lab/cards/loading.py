"""Finding the table of cards in a sheet: its tab, its header row and its game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..errors import SheetError, nearest
from ..games.spec import GameSpec
from ..sheets.cells import Problem, Row
from ..sheets.files import HEADER_ROWS, MOST_ROWS, TOO_LARGE, Grid, pick_tab
from ..sheets.keyword_tabs import is_keyword_tab, keyword_rows
from ..sheets.titles import plain
from ..sheets.workbooks import MOST_CELLS
from .layout.headers import SheetLayout, check_mapping, lay_out, names_of
from .layout.rows import gaps, garbled_text, rows_of
from .layout.unread_columns import check_near_misses, doubtful_columns, second_columns


@dataclass(frozen=True)
class Sheet:
    layout: SheetLayout
    rows: list[Row]
    problems: list[Problem]

    @property
    def game(self) -> GameSpec:
        return self.layout.game


def own_columns(game: GameSpec, record: Mapping[Any, Any]) -> dict[str, Any]:
    """A card typed as a dictionary, under the game's names for its columns. Others are kept, unless nearly ours."""
    if all(name in (column.name for column in game.columns) for name in record):
        return dict(record)
    layout = lay_out(Grid([[str(name) for name in record]]), game, 0, {})
    if layout.clash:
        raise SheetError(layout.clash)
    values = list(record.values())
    for at in doubtful_columns(layout):
        for column in game.columns:
            if column.name not in layout.places and nearest(plain(layout.titles[at]), names_of(column), 75):
                raise SheetError(f'There is no column "{layout.titles[at]}". Did you mean "{column.name}"?')
    return layout.own(values) | layout.extra(values)


def layouts(grid: Grid, games: Sequence[GameSpec], mapping: Mapping[str, str]) -> Iterator[SheetLayout]:
    for header, row in enumerate(grid.rows[:HEADER_ROWS]):
        if any(row):
            found = [lay_out(grid, game, header, mapping) for game in games]
            yield from found
            if any(not layout.missing for layout in found):
                return


def sheet_in(
    all_grids: list[Grid], games: Sequence[GameSpec], tab: str | int | None, mapping: Mapping[str, str]
) -> Sheet:
    best = [
        max(found, key=lambda x: x.rank)
        for grid in pick_tab(all_grids, tab)
        if (found := list(layouts(grid, games, mapping)))
    ]
    if not best:
        raise SheetError(all_grids[0].broken if all_grids and all_grids[0].broken else "The sheet is empty.")
    # A slip in one header must not quietly hand the choice to an old tab.
    whole = [layout for layout in best if len(layout.missing) <= 1 and layout.grid.tab]
    whole = [layout for layout in whole if not is_keyword_tab(layout.grid)] or whole
    if len(whole) > 1:
        names = ", ".join(f'"{layout.grid.tab}"' for layout in whole)
        raise SheetError(f'Several tabs hold cards: {names}. Choose one, as in sheet="{whole[0].grid.tab}".')
    layout = max(best, key=lambda x: (not x.missing and not is_keyword_tab(x.grid), x.rank))
    if layout.missing or layout.clash or layout.grid.broken:
        raise SheetError(not_cards(layout, games) if layout.missing else layout.clash or layout.grid.broken)
    check_mapping(layout, mapping)
    filled = sum(map(any, layout.grid.rows[layout.header + 1 :]))
    if filled > MOST_ROWS or filled * len(layout.extra_places) > MOST_CELLS:
        raise SheetError(TOO_LARGE)
    check_near_misses(layout)
    rows = rows_of(layout)
    keywords = [row for x in all_grids if is_keyword_tab(x) and x is not layout.grid for row in keyword_rows(x)]
    problems = [*second_columns(layout).values(), *gaps(layout, rows), *garbled_text(rows)]
    return Sheet(layout, rows + keywords, problems)


def not_cards(layout: SheetLayout, games: Sequence[GameSpec]) -> str:
    found = ", ".join(title[:40] for title in layout.titles[:30] if title)
    where = f" in tab {layout.grid.tab}" if layout.grid.tab else ""
    lines = [f"This is not yet a sheet of cards. Columns found{where}: {found}."]
    for game in games:
        needed = ", ".join(column.name for column in game.columns if column.required)
        lacking = f" (missing: {', '.join(layout.missing)})" if game == layout.game else ""
        lines.append(f"{game.title} needs: {needed}{lacking}.")
    spare = [layout.titles[at] for at in layout.others]
    example = nearest(layout.missing[0], spare, 60) or "Your header"
    return "\n".join([*lines, f'Rename the headers, or map them: columns={{"{example}": "{layout.missing[0]}"}}.'])
