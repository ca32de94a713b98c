"""Taking the struck-out part of a cell's text out of a workbook's XML, so that a struck 3 before a 2 is not 32.

A cell that is struck out from end to end is left whole.
"""

import re
from collections.abc import Mapping
from itertools import count


def element(name: str) -> re.Pattern[bytes]:
    """It does not look past the next of its kind, so a missing end tag costs no time."""
    start = rf"<(?:\w+:)?{name}(?=[\s>/])"
    return re.compile(rf"{start}[^<>]*?(?:/>|>(?:(?!{start}).)*?</(?:\w+:)?{name}>)".encode(), re.DOTALL)


SHARED_STRING, INLINE_STRING, RUN, RUN_FONT = map(element, ("si", "is", "r", "rPr"))
FONTS, FONT, CELL_STYLES, CELL_STYLE, CELL = map(element, ("fonts", "font", "cellXfs", "xf", "c"))
STRIKE = re.compile(rb"""<(?:\w+:)?strike(?:\s+val=["'](?:1|true)["'])?\s*/?>""")
ODS_STYLE, ODS_CELL, ODS_SPAN = map(element, ("style", "table-cell", "span"))
ODS_STRIKE = re.compile(rb'text-line-through-style="(?!none)')
TAG = re.compile(rb"<[^<>]*>")


def without_struck_text(parts: Mapping[str, bytes]) -> dict[str, bytes]:
    """`parts` are the workbook's files, by name."""
    if "content.xml" in parts:
        return {**parts, "content.xml": without_struck_spans(parts["content.xml"])}
    styles = struck_styles(parts.get("xl/styles.xml", b""))
    if not styles and not any(STRIKE.search(xml) for xml in parts.values()):
        return dict(parts)
    in_struck_cells: set[int] = set()

    def cell(match: re.Match[bytes]) -> bytes:
        is_struck = number_in(match[0], b"s") in styles
        if is_struck and (shared := re.search(rb't="s"[^<>]*>\s*<(?:\w+:)?v>(\d{1,9})<', match[0])):
            in_struck_cells.add(int(shared[1]))
        return INLINE_STRING.sub(lambda string: without_struck_runs(string[0], is_struck), match[0])

    found = {name: CELL.sub(cell, xml) if "/worksheets/" in name else xml for name, xml in parts.items()}
    for name in filter(lambda name: name.casefold().endswith("sharedstrings.xml"), parts):
        found[name] = without_struck_shared_runs(parts[name], in_struck_cells)
    return found


def number_in(xml: bytes, attribute: bytes) -> int:
    """Of the first tag."""
    match = re.match(rb"""<[^<>]*\s%b=["'](\d{1,9})""" % attribute, xml)
    return int(match[1]) if match else 0


def struck_styles(xml: bytes) -> set[int]:
    fonts = FONT.findall(b"".join(FONTS.findall(xml)))
    struck = {at for at, font in enumerate(fonts) if STRIKE.search(font)}
    styles = CELL_STYLE.findall(b"".join(CELL_STYLES.findall(xml)))
    return {at for at, style in enumerate(styles) if number_in(style, b"fontId") in struck}


def without_struck_shared_runs(xml: bytes, in_struck_cells: set[int]) -> bytes:
    numbers = count()
    return SHARED_STRING.sub(lambda string: without_struck_runs(string[0], next(numbers) in in_struck_cells), xml)


def without_struck_runs(string: bytes, cell_is_struck: bool) -> bytes:
    """A run with no font of its own has its cell's."""

    def unless_struck(run: re.Match[bytes]) -> bytes:
        is_struck = STRIKE.search(run[0]) if RUN_FONT.search(run[0]) else cell_is_struck
        return b"" if is_struck else run[0]

    return unless_empty(RUN.sub(unless_struck, string), string)


def without_struck_spans(xml: bytes) -> bytes:
    if not ODS_STRIKE.search(xml):
        return xml
    styles = (style for style in ODS_STYLE.findall(xml) if ODS_STRIKE.search(style))
    struck = {name for style in styles for name in re.findall(rb'style:name="([^"]*)"', style)}

    def unless_struck(span: re.Match[bytes]) -> bytes:
        return b"" if struck.intersection(re.findall(rb'style-name="([^"]*)"', span[0])) else span[0]

    return ODS_CELL.sub(lambda cell: unless_empty(ODS_SPAN.sub(unless_struck, cell[0]), cell[0]), xml)


def unless_empty(rest: bytes, whole: bytes) -> bytes:
    return rest if TAG.sub(b"", rest).strip() else whole
