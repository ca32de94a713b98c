"""Finding the table of cards in a sheet: its tab, its header row, its game and its columns."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from ..errors import SheetError, did_you_mean, nearest
from ..games.spec import Column, GameSpec
from ..sheets.cells import NOTHING, OVERFLOW, Problem, Row, clean, key
from ..sheets.files import HEADER_ROWS, MOST_COLUMNS, MOST_ROWS, TOO_LARGE, Grid
from ..sheets.keyword_tabs import is_keyword_tab, keyword_rows
from ..sheets.workbooks import MOST_CELLS

LONGEST_TITLE = 200  # of a header, only so much is looked at
WEAK_ALIASES = {"description", "card", "title", "rules", "energy"}  # these yield to any other name for their column


@dataclass
class SheetLayout:
    """One way to see a grid as a table of a game's cards."""

    grid: Grid
    game: GameSpec
    header: int
    titles: list[str]
    places: dict[str, list[int]] = field(default_factory=dict)
    clash: str = ""

    @property
    def missing(self) -> list[str]:
        return [column.name for column in self.game.columns if column.required and column.name not in self.places]

    @property
    def rank(self) -> tuple[bool, int, int]:
        return not self.missing, len(self.places), sum(map(bool, self.titles)) if not self.places else 0

    @cached_property
    def others(self) -> list[int]:
        used = {at for places in self.places.values() for at in places}
        return [at for at, title in enumerate(self.titles) if title and at not in used]

    @cached_property
    def other_titles(self) -> list[str]:
        """No two are alike, and none is one of the game's, whose cells it would then replace."""
        ours, found = {column.name for column in self.game.columns}, list[str]()
        for at in self.others:
            title = f"unused {self.titles[at]}" if plain(self.titles[at]) in map(plain, ours) else self.titles[at]
            found.append(f"{title} ({at + 1})" if title in found else title)
        return found

    def own(self, cells: Sequence[Any]) -> dict[str, str]:
        found = {name: [clean(cells[at]) for at in places] for name, places in self.places.items()}
        return {
            name: texts[0] if len(texts) == 1 else "\n".join(x for x in texts if x.casefold() not in NOTHING)
            for name, texts in found.items()
        }

    def extra(self, cells: Sequence[Any]) -> dict[str, Any]:
        return {title: cells[at] for title, at in zip(self.other_titles, self.others, strict=True)}


@dataclass(frozen=True)
class Sheet:
    layout: SheetLayout
    rows: list[Row]
    problems: list[Problem]

    @property
    def game(self) -> GameSpec:
        return self.layout.game


@lru_cache(maxsize=4096)
def plain(title: str) -> str:
    """A header without its case, punctuation or bracketed remark."""
    return re.sub(r"[\W_]+", "", re.sub(r"(?<=\S)\s*[(\[].*?[)\]]", "", title[:LONGEST_TITLE]).casefold())


def own_columns(game: GameSpec, record: Mapping[Any, Any]) -> dict[str, Any]:
    """A card typed as a dictionary, under the game's names for its columns. Others are kept, unless nearly ours."""
    if all(name in (column.name for column in game.columns) for name in record):
        return dict(record)
    layout = lay_out(Grid([[str(name) for name in record]]), game, 0, {})
    if layout.clash:
        raise SheetError(layout.clash)
    values = list(record.values())
    for at in layout.others:
        for column in game.columns:
            if column.name not in layout.places and nearest(plain(layout.titles[at]), names_of(column), 75):
                raise SheetError(f'There is no column "{layout.titles[at]}". Did you mean "{column.name}"?')
    return layout.own(values) | layout.extra(values)


def names_of(column: Column) -> list[str]:
    return [plain(name) for name in (column.name, *column.aliases)]


def lay_out(grid: Grid, game: GameSpec, header: int, mapping: Mapping[str, str]) -> SheetLayout:
    layout = SheetLayout(grid, game, header, [clean(cell) for cell in grid.rows[header][:MOST_COLUMNS]])
    names = [plain(title) for title in layout.titles]
    ours = {plain(column.name) for column in game.columns}
    given = {plain(a): plain(b) for a, b in mapping.items()}  # either way round
    given = dict((a, b) if b in ours and (a in names or a not in ours) else (b, a) for a, b in given.items())
    free = {at: title for at, title in enumerate(names) if title not in given}
    for column in game.columns:
        name = plain(column.name)
        strong = {plain(alias) for alias in column.aliases if alias not in WEAK_ALIASES}
        found = (
            [at for at, title in enumerate(names) if given.get(title) == name]
            or [at for at, title in free.items() if title == name]
            or [at for at, title in free.items() if title in strong]
            or [at for at, title in free.items() if title in column.aliases]
        )
        beside = [at for at in found if all(layout.titles[found[0] : at])]  # past a gap is a side table
        if len(beside) > 1:
            first, second = (layout.titles[at] for at in beside[:2])
            layout.clash = f'Both "{first}" and "{second}" could be the {column.name} column. Rename one of them.'
        stems = strong | {name} if column.several else ()
        numbered = [at for at, title in free.items() if title[:-1] in stems and title[-1].isdigit()] if stems else []
        if found or numbered:
            layout.places[column.name] = found[:1] + numbered
    return layout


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
    if filled > MOST_ROWS or filled * len(layout.others) > MOST_CELLS:
        raise SheetError(TOO_LARGE)
    rows = list(rows_of(layout))
    keywords = [row for x in all_grids if is_keyword_tab(x) and x is not layout.grid for row in keyword_rows(x)]
    return Sheet(layout, rows + keywords, unused_columns(layout) + gaps(layout, rows))


def pick_tab(found: list[Grid], tab: str | int | None) -> list[Grid]:
    names = [grid.tab for grid in found if grid.tab]
    if tab is None:
        return found
    if not names:
        raise SheetError("Only a workbook has tabs to choose from with sheet=.")
    chosen = [grid for at, grid in enumerate(found) if tab == at or key(grid.tab) == key(str(tab))]
    if not chosen:
        raise SheetError(f'There is no tab "{tab}".{did_you_mean(tab, names)} The tabs are: {", ".join(names)}.')
    return chosen[:1]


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


def check_mapping(layout: SheetLayout, mapping: Mapping[str, str]) -> None:
    ours = [column.name for column in layout.game.columns]
    for pair in mapping.items():
        if not any(
            plain(a) in map(plain, layout.titles) and plain(b) in map(plain, ours) for a, b in (pair, pair[::-1])
        ):
            raise SheetError(
                f'columns= maps "{pair[0]}" to "{pair[1]}", but one must be a header of the sheet '
                f"({', '.join(filter(None, layout.titles))}) and the other one of: {', '.join(ours)}."
            )


def unused_columns(layout: SheetLayout) -> list[Problem]:
    """A column that the game could do without must not be lost to a slip of the keys."""
    problems = []
    for at in layout.others:
        title = layout.titles[at]
        for column in layout.game.columns:
            names = names_of(column)
            if column.name not in layout.places and nearest(plain(title), names, 80):
                raise SheetError(
                    f'Is "{title}" the {column.name} column? If so, rename it or pass '
                    f'columns={{"{title}": "{column.name}"}}. If not, give it a name less like that.'
                )
            if plain(title) in names and column.name in layout.places:
                used = layout.titles[layout.places[column.name][0]]
                message = f'"{title}" is carried along but not read: "{used}" is the {column.name} column.'
                if plain(title) not in WEAK_ALIASES:
                    problems.append(Problem(layout.header + 1, title, "", "warning", message))
    return problems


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


def rows_of(layout: SheetLayout) -> Iterator[Row]:
    titles, below = layout.titles, layout.grid.rows[layout.header + 1 :]
    headers = [plain(titles[places[0]]) for places in layout.places.values()]
    usual_width = min((len(cells) for cells in below if len(cells) >= len(titles)), default=len(titles))
    for number, typed in enumerate(below, layout.header + 2):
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


def check_overflow(layout: SheetLayout, row: Row, cells: list[Any], too_wide: bool) -> None:
    """An unquoted comma cuts a card's text short, and pushes the rest into the next column."""
    after = max(at for at, title in enumerate(layout.titles) if title) + 1
    stray, delimiter = clean(cells[after]), layout.grid.delimiter
    if delimiter and ((stray and after == len(layout.titles)) or (too_wide and any(row.extra.values()))):
        row.extra = {**row.extra, OVERFLOW: stray or delimiter}
    elif stray:
        row.report("", f'"{stray[:60]}" is in a column with no header, so it is not read.', "warning")
