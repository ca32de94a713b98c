"""Making sure that no column is left unread by mistake."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ...errors import CardTextError, SheetError, nearest
from ...games.spec import GameSpec
from ...sheets.cells import NO, OVERFLOW, YES, Problem, Row, clean, key
from ...sheets.titles import column_letters, has_remark, plain, words_in
from ...text import reader
from ...text.lexicon import Vocabulary
from .headers import IGNORE, UNUSED, WEAK_ALIASES, SheetLayout, names_of

# Words in a header. With one of the first kind, it is about something else than play.
ASIDE_WORDS = {
    *(UNUSED, "id", "code", "art", "artist", "icon", "image", "flavor", "flavour", "lore", "quote", "reads"),
    *("note", "notes", "comment", "comments", "feedback", "todo", "idea", "ideas", "reminder", "changes"),
    *("old", "previous", "original", "draft", "v", "role", "archetype", "theme"),
    *("summary", "strategy", "function", "purpose", "rulings"),
}
RULES_WORDS = {
    *("effect", "effects", "ability", "abilities", "rule", "rules", "text", "keyword", "keywords", "skill"),
    *("passive", "trigger", "summon", "summoning", "requirement", "requirements", "condition", "conditions"),
}
SORTING_WORDS = {"type", "kind", "class", "category", "name", "tag", "tags", "status", "font", "color", "colour"}
SAMPLE = 20  # cells of a column that are tried as rules
MOST_TRIED = 50  # columns


def doubtful_columns(layout: SheetLayout) -> Iterator[int]:
    for at in layout.others:
        if at not in layout.ignored and not ASIDE_WORDS.intersection(words_in(layout.titles[at])):
            yield at


def check_near_misses(layout: SheetLayout) -> None:
    """A column that the game could do without must not be lost to a slip of the keys."""
    for at in doubtful_columns(layout):
        title = layout.titles[at]
        for column in layout.game.columns:
            if column.name not in layout.places and nearest(plain(title), names_of(column), 80):
                raise SheetError(
                    f'Is "{title}" the {column.name} column? If so, rename it or pass '
                    f'columns={{"{title}": "{column.name}"}}. If not, pass columns={{"{title}": "{IGNORE}"}}.'
                )


def second_columns(layout: SheetLayout) -> dict[int, Problem]:
    """A warning for each column that has a name of one of the game's, and was passed over for another."""
    found = {}
    for at in layout.others:
        title = layout.titles[at]
        for column in layout.game.columns:
            is_second = column.name in layout.places and plain(title) in set(names_of(column)) - WEAK_ALIASES
            if is_second and at not in layout.ignored:
                used = layout.titles[layout.places[column.name][0]]
                message = f'"{title}" is carried along but not read: "{used}" is the {column.name} column.'
                found[at] = Problem(layout.header + 1, title, "", "warning", message)
    return found


def unread_rules(layout: SheetLayout, rows: Sequence[Row], vocabulary: Vocabulary) -> list[Problem]:
    """Raises SheetError for an unread column that plainly holds rules, and warns of one that may."""
    names = {at: name for name, at in layout.extra_places.items()}
    seconds = second_columns(layout)
    titled = [at for at in doubtful_columns(layout) if at in layout.span]
    titled = [at for at in titled if at not in seconds or has_remark(layout.titles[at])]
    headerless = [at for at in layout.headerless if layout.span.start <= at <= layout.span.stop]
    problems = []
    for at in [*titled, *headerless][:MOST_TRIED]:
        cells = list(islice(texts_under(names[at], rows), SAMPLE))
        texts = [(row, text) for row, text in cells if not is_on_the_card(text, row)]
        rules = [(row, text) for row, text in texts if is_rules_text(text, row, layout.game, vocabulary)]
        title = layout.titles[at] if at in titled else ""
        words, share = set(words_in(title)), len(rules) / max(len(cells), 1)
        if not title:
            may_be_rules = bool(rules) and any(layout.titles[at:])  # past the last header, each cell has a warning
            is_certain = may_be_rules and at - 1 in layout.places["effect"] and share >= 0.5
        elif plain(title) == "description":
            may_be_rules, is_certain = share > 0.5, False
        elif words & RULES_WORDS:
            is_an_index = 2 * len(texts) < len(cells)  # it mostly repeats what the effect says
            may_be_rules = bool(rules) or (bool(texts) and not is_an_index and not words & SORTING_WORDS)
            is_certain = bool(rules) and not is_an_index
        else:
            may_be_rules, is_certain = bool(rules), share >= 0.5
        if is_certain:
            raise SheetError(question(layout, at, title, *rules[0]))
        if may_be_rules and at not in seconds:
            message = question(layout, at, title, *(rules or texts)[0])
            problems.append(Problem(layout.header + 1, title, "", "warning", message))
    return problems


def texts_under(name: str, rows: Sequence[Row]) -> Iterator[tuple[Row, str]]:
    """The column's cells that hold words."""
    for row in rows:
        cell = row.extra.get(name)
        if isinstance(cell, str) and not row.extra.get(OVERFLOW) and row.keyword_title is None:
            text = clean(cell)
            if any(map(str.isalpha, text)) and text.casefold() not in YES | NO:
                yield row, text


def is_on_the_card(text: str, row: Row) -> bool:
    return any(key(text).rstrip(".") in key(cell) for column, cell in row.cells.items() if column != "name")


def is_rules_text(text: str, row: Row, game: GameSpec, vocabulary: Vocabulary) -> bool:
    """Whether it would give the card a label, an ability, a spell's effect or a Summoning Condition."""
    facts = game.facts(Row(row.number, {**row.cells, "effect": text, "keywords": ""}))
    if set(facts.traits) - set(game.facts(Row(row.number, row.cells)).traits):
        return True
    if any(reader.read_lines(facts.effect, vocabulary, row.name, spell)[0] for spell in (False, True)):
        return True
    try:
        has_summons = any(column.name == "summon" for column in game.columns)
        return has_summons and bool(reader.read_summon(text, vocabulary, row.name))
    except CardTextError:
        return False


def question(layout: SheetLayout, at: int, title: str, row: Row, text: str) -> str:
    example = f'is not read, but looks like rules: row {row.number} has "{text[:60]}".'
    part = f"Effect {len(layout.places['effect']) + 1}"
    if not title:
        return f'Column {column_letters(at)} has no header and {example} Head it "{part}", or else "Notes".'
    return (
        f'The column "{title}" {example} If it is part of the effect, rename it "{part}" or pass '
        f'columns={{"{title}": "{part}"}}. If it has no part in play, pass columns={{"{title}": "{IGNORE}"}}.'
    )
