"""Which of a row's headers are which of a game's columns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ...errors import SheetError
from ...games.spec import Column, GameSpec
from ...sheets.cells import NOTHING, clean, key, whole
from ...sheets.files import MOST_COLUMNS, Grid
from ...sheets.titles import has_remark, part_of, plain, words_in

IGNORE = "ignore"  # what `columns=` maps a header to, to have it left unread
UNUSED = "unused"  # the word that starts such a column's name from then on, in a saved copy too
NO_HEADER = "notes with no header"
# These yield to any other name for their column.
WEAK_ALIASES = {"description", "card", "title", "rules", "energy", "hp", "health", "hitpoints"}
SET_ASIDE = {"old", "previous", "flavor", "flavour"}  # and so does a header with such a remark


@dataclass
class SheetLayout:
    """One way to see a grid as a table of a game's cards."""

    grid: Grid
    game: GameSpec
    header: int
    titles: list[str]
    places: dict[str, list[int]] = field(default_factory=dict)
    ignored: set[int] = field(default_factory=set)
    clash: str = ""

    @property
    def missing(self) -> list[str]:
        return [column.name for column in self.game.columns if column.required and column.name not in self.places]

    @property
    def rank(self) -> tuple[bool, int, int]:
        return not self.missing, len(self.places), sum(map(bool, self.titles)) if not self.places else 0

    @cached_property
    def used(self) -> set[int]:
        return {at for places in self.places.values() for at in places}

    @cached_property
    def others(self) -> list[int]:
        return [at for at, title in enumerate(self.titles) if title and at not in self.used]

    @cached_property
    def headerless(self) -> list[int]:
        """The columns that hold something under no header."""
        titled = {at for at, title in enumerate(self.titles) if title}
        below = (row[:MOST_COLUMNS] for row in self.grid.rows[self.header + 1 :])
        return sorted({at for row in below for at, cell in enumerate(row) if at not in titled and clean(cell)})

    @cached_property
    def span(self) -> range:
        """The table's columns. Past a column with no header is a side table."""
        start, stop = min(self.used), max(self.used) + 1
        while start > 0 and self.titles[start - 1]:
            start -= 1
        while stop < len(self.titles) and self.titles[stop]:
            stop += 1
        return range(start, stop)

    @cached_property
    def extra_places(self) -> dict[str, int]:
        """No two names are alike, and none is one of the game's, whose cells it would then replace."""
        ours, found = {plain(column.name) for column in self.game.columns}, dict[str, int]()
        titles = {at: self.titles[at] for at in self.others}
        for count, at in enumerate(self.headerless, 1):
            titles[at] = NO_HEADER if count == 1 else f"{NO_HEADER} {count}"
        for at, title in titles.items():
            if at in self.ignored or plain(title) in ours or is_our_part(title, self.game):
                title = f"{UNUSED} {title}"
            found[f"{title} ({at + 1})" if title in found else title] = at
        return found

    def own(self, cells: Sequence[Any]) -> dict[str, str]:
        found = {name: [clean(cells[at]) for at in places] for name, places in self.places.items()}
        return {
            name: texts[0] if len(texts) == 1 else "\n".join(x for x in texts if x.casefold() not in NOTHING)
            for name, texts in found.items()
        }

    def extra(self, cells: Sequence[Any]) -> dict[str, Any]:
        return {title: whole(cells[at]) if at < len(cells) else None for title, at in self.extra_places.items()}


def names_of(column: Column) -> list[str]:
    return [plain(name) for name in (column.name, *column.aliases)]


def strong_names_of(column: Column) -> set[str]:
    return set(names_of(column)) - WEAK_ALIASES


def is_our_part(title: str, game: GameSpec) -> bool:
    part = part_of(title)
    return part is not None and any(part[0] in strong_names_of(column) for column in game.columns if column.several)


def lay_out(grid: Grid, game: GameSpec, header: int, mapping: Mapping[str, str]) -> SheetLayout:
    layout = SheetLayout(grid, game, header, [clean(cell) for cell in grid.rows[header][:MOST_COLUMNS]])
    given = {at: name for pair in mapping.items() for at, name in mapped(layout, *pair).items()}
    layout.ignored = {at for at, name in given.items() if plain(name) == IGNORE}
    titles = {at: given.get(at, title) for at, title in enumerate(layout.titles) if title and at not in layout.ignored}
    for column in game.columns:
        parts = numbered_parts(column, titles)
        found = [at for at, name in given.items() if plain(name) == plain(column.name)]
        found = found or named(column, {at: title for at, title in titles.items() if at not in parts})
        if found and 1 in parts.values() and plain(titles[found[0]]) == "description":
            found = []  # beside "Effect 1", it is flavour
        if not found and not parts:
            parts = numbered_parts(column, titles, singular=True)
        places = [the_one_of(sorted(found), column, layout)] if found else []
        if places or parts:
            layout.places[column.name] = places + list(parts)
    for column in game.columns:
        if column.several and column.name in layout.places:
            take_in_merged_headers(layout, column)
    return layout


def mapped(layout: SheetLayout, first: str, second: str) -> dict[int, str]:
    """The places that one entry of `columns=` gives a name to. It may be written either way round."""
    for header, name in ((first, second), (second, first)):
        places = [at for at, title in enumerate(layout.titles) if title and key(title) == key(header)]
        places = places or [at for at, title in enumerate(layout.titles) if title and plain(title) == plain(header)]
        is_ours = any(plain(name) == plain(column.name) for column in layout.game.columns) and not has_remark(name)
        if places and (is_ours or plain(name) == IGNORE or is_our_part(name, layout.game)):
            return dict.fromkeys(places, name)
    return {}


def check_mapping(layout: SheetLayout, mapping: Mapping[str, str]) -> None:
    ours = ", ".join(column.name for column in layout.game.columns)
    for first, second in mapping.items():
        if not mapped(layout, first, second):
            raise SheetError(
                f'columns= maps "{first}" to "{second}", but one must be a header of the sheet '
                f"({', '.join(filter(None, layout.titles))}) and the other one of: {ours}, {IGNORE}."
            )


def named(column: Column, titles: Mapping[int, str]) -> list[int]:
    """The headers that have the best claim to be the column."""
    current = {at: x for at, x in titles.items() if not (has_remark(x) and SET_ASIDE.intersection(words_in(x)))}
    own, strong, weak = {plain(column.name)}, strong_names_of(column), set(names_of(column))
    for among, names in ((current, own), (current, strong), (titles, own), (titles, strong), (titles, weak)):
        if found := [at for at, title in among.items() if plain(title) in names]:
            return found
    return []


def the_one_of(found: list[int], column: Column, layout: SheetLayout) -> int:
    """ "Name" wins over "Name (JP)". Any other two are a clash."""
    beside = [at for at in found if all(layout.titles[found[0] : at])]  # past a gap is a side table
    best = [at for at in beside if not has_remark(layout.titles[at])] or beside
    if len(best) > 1:
        first, second = (layout.titles[at] for at in best[:2])
        layout.clash = f'Both "{first}" and "{second}" could be the {column.name} column. Rename one of them.'
    return best[0]


def numbered_parts(column: Column, titles: Mapping[int, str], singular: bool = False) -> dict[int, int]:
    """The places of "Effect 1", "Effect 2" and the like, with their numbers. With `singular`, of "Class 1" too."""
    if not column.several:
        return {}
    stems, found = strong_names_of(column), dict[int, int]()
    for at, title in titles.items():
        stem, number = part_of(title) or ("", 0)
        if stem in stems or (singular and stems & {f"{stem}s", f"{stem}es"}):
            found[at] = number
    exact = {number for at, number in found.items() if not has_remark(titles[at])}
    set_aside = [at for at in found if found[at] in exact and SET_ASIDE.intersection(words_in(titles[at]))]
    return {at: number for at, number in found.items() if at not in set_aside}


def take_in_merged_headers(layout: SheetLayout, column: Column) -> None:
    """A header that is merged across several columns is the header of each."""
    places = layout.places[column.name]
    for merge in layout.grid.merges:
        if merge.top <= layout.header <= merge.bottom and merge.left in places:
            covered = [at for at in range(merge.left + 1, len(layout.titles)) if at <= merge.right]
            after = places.index(merge.left) + 1
            places[after:after] = covered
            for at in covered:
                layout.titles[at] = layout.titles[merge.left]
