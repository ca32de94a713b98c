"""From a sheet's rows to cards."""

from collections.abc import Sequence
from dataclasses import replace

from ..engine import event_kinds as ev, terms as t
from ..engine.state import Ability, Printed
from ..errors import CardTextError
from ..games.spec import Facts, GameSpec
from ..sheets.cells import Row
from ..text import reader
from ..text.keywords.drafts import CardText
from ..text.lexicon import Vocabulary
from ..text.line_reader import NeedsToken
from ..text.lines import LONGEST_TEXT
from . import checks
from .card import Card, Unread
from .keyword_rows import meaning_column, read_keywords, unchecked_reminders

LONGEST_NAME = 200


def read_cards(
    game: GameSpec, rows: Sequence[Row], keyword_rows: Sequence[Row], as_played: bool
) -> tuple[Vocabulary, list[Card]]:
    facts = [game.facts(row) for row in rows]
    texts = [
        CardText(row.name, (row.text("plays_as") or fact.effect)[:LONGEST_TEXT], t.SPELL in fact.traits)
        for row, fact in zip(rows, facts, strict=True)
    ]
    definitions = [row.text(meaning_column(row))[:LONGEST_TEXT] for row in keyword_rows]
    names = [row.name for row in rows if len(row.name) <= LONGEST_NAME]
    traits = [trait for fact in facts for trait in fact.traits]
    spell_traits = [trait for fact in facts if t.SPELL in fact.traits for trait in fact.traits]
    vocabulary = Vocabulary(game.words, names, traits, [*(x.text for x in texts), *definitions], spell_traits)
    vocabulary.glossary = read_keywords(keyword_rows, texts, vocabulary)
    for row in keyword_rows:
        for column, message in checks.disagreements(row, row.text("effect")):
            row.report(column, message, "warning")
    read = [read_text(row, fact, vocabulary) for row, fact in zip(rows, facts, strict=True)]
    waiting = [at for at, (_, unread) in enumerate(read) if any(isinstance(x.error, NeedsToken) for x in unread)]
    if waiting:  # a token that is only named may be defined on another card
        for token in checks.tokens_in(ability for abilities, _ in read for ability in abilities):
            vocabulary.define(token)
        for at in waiting:
            read[at] = read_text(rows[at], facts[at], vocabulary)
    return vocabulary, [
        make_card(game, row, fact, *result, vocabulary, as_played)
        for row, fact, result in zip(rows, facts, read, strict=True)
    ]


def read_card(game: GameSpec, row: Row, vocabulary: Vocabulary) -> Card:
    """One row, among the cards that the vocabulary is of."""
    facts = game.facts(row)
    return make_card(game, row, facts, *read_text(row, facts, vocabulary), vocabulary, False)


def summon_column(row: Row) -> str:
    return "summon_as" if row.text("summon_as") else "summon"


def read_text(row: Row, facts: Facts, vocabulary: Vocabulary) -> tuple[tuple[Ability, ...], list[Unread]]:
    summon, abilities, unread = summon_column(row), tuple[Ability, ...](), []
    try:
        abilities = reader.read_summon(row.text(summon), vocabulary, row.name)
    except CardTextError as error:
        unread.append(Unread(summon, row.text(summon), error))
    found, errors = reader.read_lines(
        row.text("plays_as") or facts.effect, vocabulary, row.name, t.SPELL in facts.traits
    )
    return abilities + found, unread + [Unread(meaning_column(row), line, error) for line, error in errors.items()]


def make_card(
    game: GameSpec,
    row: Row,
    facts: Facts,
    abilities: tuple[Ability, ...],
    unread: list[Unread],
    vocabulary: Vocabulary,
    as_played: bool,
) -> Card:
    for ability in abilities:
        column = summon_column(row) if ability.means == ev.BY_SUMMON else meaning_column(row)
        idle = [*checks.missing_mechanics(game, ability), *checks.too_late(game, facts, ability)]
        for reason in dict.fromkeys([*idle, *checks.errors(facts.traits, ability)]):
            error = CardTextError(reason, ability.text, 0, len(ability.text))
            if as_played and reason in idle:
                row.report(column, error.summary(), "warning")
            elif not any((x.line, x.error.reason) == (ability.text, reason) for x in unread):
                unread = [*unread, Unread(column, ability.text, error)]
    if not unread:
        for message in unchecked_reminders(game, row.text("plays_as") or facts.effect, row.name, vocabulary):
            row.report(meaning_column(row), message, "warning")
    for column, message in checks.disagreements(row, facts.effect):
        row.report(column, message, "warning")
    is_sound = all(problem.severity != "error" for problem in row.problems)
    for line in unread:
        row.report(line.column, line.error.summary())
    extra = {k: v for k, v in row.extra.items() if k not in ("playable", "reads_as")}
    values = {**row.cells, "name": row.name, **row.values, **extra}
    lines = tuple(dict.fromkeys(x.line for x in unread))
    in_part = Printed(row.name, facts.stats, facts.traits, tuple(x for x in abilities if x.text not in lines), lines)
    return Card(
        game,
        in_part if is_sound and not unread else replace(in_part, abilities=(), unread=()),
        facts.effect,
        row.text("summon"),
        tuple(row.problems),
        vocabulary,
        row.number,
        row.cells,
        values,
        tuple(unread),
        in_part if is_sound else None,
    )
