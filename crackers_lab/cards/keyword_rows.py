"""A set's keywords: from its rows and its cards' reminder text, with what is wrong with each."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..errors import CardTextError, LabError
from ..games.spec import GameSpec
from ..sheets.cells import FROM_TAB, Row, clean
from ..text.keywords import definitions, drafts
from ..text.keywords.drafts import CardText
from ..text.keywords.glossary import BLANK, Glossary, Keyword, KeywordKind
from ..text.keywords.reminders import is_same_wording, meaning_in, stems
from ..text.keywords.uses import brackets_in, uses_in
from ..text.lexer import capital
from ..text.lexicon import Vocabulary
from ..text.line_reader import LineParser
from ..text.lines import split_heading

MOST_KEYWORDS = 300


def meaning_column(row: Row) -> str:
    return "plays_as" if row.text("plays_as") else "effect"


def origin_of(row: Row) -> str:
    tab = row.extra.get(FROM_TAB)
    return f"row {row.number} of the {tab} tab" if tab else f"row {row.number}"


def draft_of(row: Row) -> Keyword:
    return drafts.from_row(row.keyword_title or "", row.text(meaning_column(row)), origin_of(row))


def read_keywords(rows: Sequence[Row], cards: Sequence[CardText], vocabulary: Vocabulary) -> Glossary:
    """Each row is told what is wrong with it."""
    by_name: dict[tuple[str, ...], list[tuple[Row, Keyword]]] = {}
    for count, row in enumerate(rows):
        try:
            if count >= MOST_KEYWORDS:
                raise CardTextError(f"The set has more than the limit of {MOST_KEYWORDS} keywords.")
            draft = draft_of(row)
        except CardTextError as error:
            row.report("name", error.reason)
            continue
        if not (reason := definitions.clash(draft, vocabulary)):
            by_name.setdefault(draft.words, []).append((row, draft))
        elif not row.extra.get(FROM_TAB):  # a glossary may explain the game's own terms to its players
            row.report("name", f"{reason} Choose another name.")
    typed = [[single(twins)] for twins in by_name.values()]
    reminded = [x for x in drafts.from_reminders(cards, vocabulary) if x[0].words not in by_name][:MOST_KEYWORDS]
    glossary = definitions.settle(typed + reminded, vocabulary)
    kept = []
    for keyword in glossary:
        own_rows = [row for row, _ in by_name.get(keyword.words, ())]
        is_prose = keyword.fault or keyword.kind in (KeywordKind.WORD, KeywordKind.TAG)
        if keyword.kind != KeywordKind.BUILT_IN and is_prose and definitions.is_ours(keyword, vocabulary):
            if all(row.extra.get(FROM_TAB) for row in own_rows):
                for row in own_rows:
                    note = f'This is taken as a note for players, so "{keyword.name}" keeps its usual meaning.'
                    row.report(meaning_column(row), note, "warning")
                continue
        kept.append(keyword)
        for row in own_rows if keyword.fault else ():
            row.report(meaning_column(row), keyword.fault)
    return Glossary(tuple(kept))


def single(twins: list[tuple[Row, Keyword]]) -> Keyword:
    """Two rows may define one keyword only alike."""
    first = twins[0][1]
    for _, other in twins[1:]:
        if not is_same_wording(first.meaning, other.meaning):
            return replace(first, fault=f"{capital(other.origin)} defines it too, in another way.")
    return first


def record_of(keyword: Keyword) -> dict[str, str]:
    return {"name": f"Keyword: {keyword.title}", "effect": keyword.meaning}


def records_of(vocabularies: Iterable[Vocabulary]) -> list[dict[str, str]]:
    """A row for each keyword, even one that a reminder defines. Two sets' rows for one name must then agree."""
    keywords = (
        x for vocabulary in dict.fromkeys(vocabularies) for x in vocabulary.glossary if x.kind != KeywordKind.BUILT_IN
    )
    return list({(x.title, x.meaning): record_of(x) for x in keywords}.values())


def keyword_named(name: str, vocabulary: Vocabulary) -> Keyword | None:
    """By "Nitro", "Nitro N" or "Keyword: Nitro N"."""
    title = Row(0, {"name": name}).keyword_title or name
    match = drafts.TITLE.fullmatch(title.replace("…", BLANK))
    keyword = vocabulary.glossary.named(match["name"]) if match else None
    return keyword if keyword and keyword.kind != KeywordKind.BUILT_IN else None


def edited(
    records: list[dict[str, Any]], keyword: Keyword, cells: Mapping[str, Any], vocabulary: Vocabulary
) -> list[dict[str, Any]]:
    """The records with a keyword's row changed, or added. Its reminders go, as they would tell of the old meaning."""
    if unknown := sorted(set(cells) - {"name", "effect", "plays_as"}):
        raise LabError(f'A keyword has a name and an effect, but no "{unknown[0]}".')
    changed, found = [], False
    for record in records:
        row = Row(0, {column: clean(cell) for column, cell in record.items()})
        if row.keyword_title is not None and keyword_named(row.name, vocabulary) == keyword:
            if row.text("plays_as") and "effect" in cells and "plays_as" not in cells:
                raise LabError(f"{keyword.name} plays from its plays_as cell, so change that too, or clear it.")
            record, found = record | dict(cells), True
        elif set(cells) != {"name"}:
            texts = {x: row.cells[x] for x in ("effect", "plays_as", "keywords") if "(" in row.text(x)}
            record = record | {x: without_reminders_of(keyword, text, vocabulary) for x, text in texts.items()}
        changed.append(record)
    return changed if found else [*changed, record_of(keyword) | dict(cells)]


def without_reminders_of(keyword: Keyword, text: str, vocabulary: Vocabulary) -> str:
    own = [use.reminder for use in uses_in(text, vocabulary) if use.keyword == keyword]
    for brackets in reversed(brackets_in(text)):
        if brackets in own or (brackets.may_be_reminder and keyword in vocabulary.glossary.mentioned_in(brackets.text)):
            before, after = text[: brackets.start].rstrip(), text[brackets.end :]
            needs_stop = brackets.text.endswith(".") and not before.endswith(".") and not after.startswith(".")
            text = before + ("." if needs_stop else "") + after
    return text


def unchecked_reminders(game: GameSpec, text: str, name: str, vocabulary: Vocabulary) -> Iterator[str]:
    """Warnings of reminders that may tell players something other than what the keyword does."""
    for line in text.splitlines() if "(" in text else ():
        for use in uses_in(line, vocabulary):
            keyword, reminder = use.keyword, use.reminder.text if use.reminder else ""
            if reminder and keyword.kind == KeywordKind.BUILT_IN:
                meaning = game.reminders[keyword.name]
                if not (stems(reminder) - stems(keyword.name)) & stems(meaning):
                    yield f"The reminder is unlike what {keyword.name} does in {game.title}: {meaning}"
            elif reminder and keyword.kind in (KeywordKind.ABILITY, KeywordKind.ACTION):
                definition = split_heading(keyword.filled(use.number), game.words)[1]
                if not is_same_wording(meaning_in(reminder), definition):
                    if not LineParser.of(meaning_in(reminder), vocabulary, name).readings("line"):
                        yield (
                            f"The reminder for {use.said} cannot be read, so it is not checked. "
                            f"The card follows {keyword.origin}: {definition}"
                        )
