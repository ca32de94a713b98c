"""A workbook's tab of keywords, as rows named "Keyword: ..."."""

import re
from collections.abc import Iterator

from ..errors import SheetError
from .cells import FROM_TAB, KEYWORD_ROW, Row, clean, key
from .files import Grid

TABS = ("keywords", "keyword", "key words", "glossary")
NAMES = ("keyword", "keywords", "key word", "name", "keyword name", "term", "word", "mechanic", "ability")
MEANINGS = (
    *("effect", "definition", "rules", "rules text", "rule", "meaning", "means", "text", "what it does"),
    *("description", "explanation", "reminder", "reminder text"),
)
HEADER_ROWS = 10


def is_keyword_tab(grid: Grid) -> bool:
    return key(grid.tab) in TABS


def place_of(titles: list[str], wanted: tuple[str, ...]) -> int | None:
    return next((titles.index(title) for title in wanted if title in titles), None)


def keyword_rows(grid: Grid) -> Iterator[Row]:
    """With no header, the first two columns that hold anything are the name and the definition."""
    if grid.broken:
        raise SheetError(f"In tab {grid.tab}: {grid.broken}")
    rows = [[clean(cell) for cell in row] for row in grid.rows]
    filled = sorted({at for row in rows for at, cell in enumerate(row) if cell})
    first, places = 0, dict(zip(("name", "effect"), filled, strict=False))
    for number, row in enumerate(rows[:HEADER_ROWS], 1):
        titles = [key(cell).replace("_", " ").rstrip(":") for cell in row]
        name, meaning = place_of(titles, NAMES), place_of(titles, MEANINGS)
        if name is not None and meaning is not None:
            first, places = number, {"name": name, "effect": meaning}
            places |= {"plays_as": titles.index("plays as")} if "plays as" in titles else {}
            break
    for number, row in enumerate(rows[first:], first + 1):
        cells = {column: row[at] if at < len(row) else "" for column, at in places.items()}
        if len(places) == 1:  # "Nitro N: When this card attacks, ..."
            cells["name"], cells["effect"], *_ = [*re.split(r":\s|\s[-–—]\s", cells["name"], maxsplit=1), ""]
        if cells["name"] and key(cells["name"]) not in TABS:
            cells["name"] = cells["name"] if KEYWORD_ROW.fullmatch(cells["name"]) else f"Keyword: {cells['name']}"
            yield Row(number, cells, {FROM_TAB: grid.tab})
