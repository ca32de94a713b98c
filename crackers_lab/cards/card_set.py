"""A set of cards, from the rows of a sheet."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, fields, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..engine import terms as t
from ..engine.state import Ability, Printed
from ..errors import CardTextError, LabError, SheetError, did_you_mean
from ..games.spec import Facts, GameSpec
from ..sheets.cells import OVERFLOW, Problem, Row, clean, key
from ..sheets.csv_writing import csv_text
from ..sheets.files import path_of, write_text
from ..text import reader
from ..text.lexer import plural, words_of
from ..text.lexicon import Vocabulary
from . import checks, drawing
from .card import Card
from .loading import own_columns, read_sheet

if TYPE_CHECKING:
    import pandas as pd

LONGEST_NAME = 200


@dataclass(frozen=True)
class Source:
    """Where a set came from, to load it again."""

    path: Path
    sheet: str | int | None
    columns: Mapping[str, str]
    tab: str = ""  # the name of the one that was read


class CardSet:
    """Cards by name: `cards["Ramp Rat"]`, `for card in cards`, `cards.frame`, `cards.problems`."""

    def __init__(
        self,
        game: GameSpec,
        rows: list[Row],
        problems: Sequence[Problem] = (),
        source: Source | None = None,
        as_played: bool = False,
    ):
        self.game = game
        self.source = source
        self._rows = rows
        self._sheet_problems = list(problems)
        named = [row for row in rows if is_card(game, row, self._sheet_problems)]
        mark_continued(rows)
        mark_duplicates(named)
        self.vocabulary, self._cards = read_cards(game, named, as_played)
        self._by_name = {key(card.name): card for card in reversed(self._cards)}

    @classmethod
    def load(
        cls, source: Any, games: Sequence[GameSpec], sheet: str | int | None, columns: Mapping[str, str]
    ) -> CardSet:
        found = read_sheet(source, games, sheet, columns)
        origin = None if hasattr(source, "itertuples") else Source(path_of(source).resolve(), sheet, columns, found.tab)
        return cls(found.game, found.rows, found.problems, origin)

    @classmethod
    def of(cls, game: GameSpec, records: Iterable[Mapping[str, Any]], as_played: bool = False) -> CardSet:
        """From dictionaries with the game's own column names.

        `as_played` is for the record of a game, in which text that the game has no use for stays, and does nothing.
        """
        own = {column.name for column in game.columns}
        rows = []
        for number, record in enumerate(records, 2):
            cells = {name: clean(value) for name, value in record.items() if name in own}
            rows.append(Row(number, cells, {name: value for name, value in record.items() if name not in own}))
        return cls(game, rows, as_played=as_played)

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __contains__(self, name: object) -> bool:
        return key(name.name if isinstance(name, Card) else str(name)) in self._by_name

    def __getitem__(self, name: str | Card) -> Card:
        name = name.name if isinstance(name, Card) else name
        if name not in self:
            raise LabError(f'There is no card "{name}".{did_you_mean(name, self.names)}')
        return self._by_name[key(str(name))]

    @property
    def names(self) -> list[str]:
        return [card.name for card in self._cards]

    @cached_property
    def tokens(self) -> list[Printed]:
        return checks.tokens_in(ability for card in self for ability in card.printed.abilities)

    @cached_property
    def problem_list(self) -> list[Problem]:
        found = [*self._sheet_problems, *(problem for card in self for problem in card.problems)]
        return sorted(found + checks.warnings(self._cards), key=lambda problem: problem.row or 0)

    @property
    def problems(self) -> pd.DataFrame:
        """A row for each error and warning. A card with an error is not playable."""
        import pandas as pd

        columns = [field.name for field in fields(Problem)]
        return pd.DataFrame([asdict(problem) for problem in self.problem_list], columns=columns).astype(
            {"row": "Int64"}
        )

    @property
    def frame(self) -> pd.DataFrame:
        """A row for each card: the sheet's columns, `playable` and `reads_as`."""
        import pandas as pd

        rows = [{**card.values, "playable": card.playable, "reads_as": card.reads_as} for card in self]
        columns = None if rows else [*(x.name for x in self.game.columns if x.required), "playable", "reads_as"]
        return pd.DataFrame(rows, columns=columns).astype(
            dict.fromkeys(self.game.stat_columns, "Int64") if rows else {}
        )

    def closure(self, names: Iterable[str]) -> list[Card]:
        """These cards, and the others that their text needs in order to read the same: for a name, trait or token."""
        chosen = {self[name] for name in names if name in self}
        for _ in self._cards:
            alone = CardSet.of(self.game, (card.cells for card in self if card in chosen))
            unread = [card for card in chosen if alone[card.name].printed != card.printed]
            wanted = {word for card in unread for word in words_of(" ".join(card.cells.values()))}
            helpers = [
                card for card in self if card not in chosen and self.vocabulary_of(card) & wanted - alone.known_words()
            ]
            if not unread:
                break
            chosen |= set(helpers or self)
        return [card for card in self if card in chosen]

    def vocabulary_of(self, card: Card) -> set[str]:
        tokens = checks.tokens_in(card.printed.abilities)
        return {
            w
            for face in (card.printed, *tokens)
            for text in (face.name, *face.traits)
            for x in words_of(text)
            for w in (x, plural(x))
        }

    def known_words(self) -> set[str]:
        return {word for card in self for word in self.vocabulary_of(card)}

    def records(self) -> list[dict[str, Any]]:
        """The rows as they were typed, those that are not cards too."""
        return [{**row.cells, **row.extra} for row in self._rows]

    def edit(self, name: str, /, **cells: Any) -> CardSet:
        """A new set with some of one card's cells changed: `cards.edit("Ramp Rat", power=1500)`."""
        card = self[name]
        known = [*(column.name for column in self.game.columns), *card.values]
        for column in cells:
            if column not in known:
                raise LabError(f'There is no column "{column}".{did_you_mean(column, known)}')
        for printed, stand_in in (("effect", "plays_as"), ("summon", "summon_as")):
            if printed in cells and stand_in not in cells and card.cells.get(stand_in):
                raise LabError(f'"{card.name}" plays from its {stand_in} cell, so change that too, or clear it.')
        cells |= {OVERFLOW: ""} if "effect" in cells and OVERFLOW in card.values else {}
        records = [
            record | cells if row.number == card.row else record
            for row, record in zip(self._rows, self.records(), strict=True)
        ]
        return self.with_records(records)

    def add(self, **cells: Any) -> CardSet:
        """A new set with one more card."""
        return self.with_records([*self.records(), own_columns(self.game, cells)])

    def with_records(self, records: Iterable[Mapping[str, Any]]) -> CardSet:
        changed = CardSet.of(self.game, records)
        changed.source = self.source
        return changed

    def reload(self) -> CardSet:
        """The set as its sheet now stands."""
        if self.source is None:
            raise SheetError("These cards did not come from a file, so there is nothing to reload.")
        return CardSet.load(self.source.path, [self.game], self.source.sheet, self.source.columns)

    def save(self, path: str | Path, overwrite: bool = False) -> Path:
        """Write the set as a new CSV file. The sheet that it came from is never overwritten."""
        if path_of(path).suffix.casefold() != ".csv":
            raise LabError("A set is saved as CSV: give a name that ends in .csv.")
        if self.source and path_of(path).resolve() == self.source.path:
            raise LabError("That is the sheet that these cards came from. Choose another name.")
        return write_text(path, csv_text(self.records()), overwrite)

    def __repr__(self) -> str:
        unplayable = sum(not card.playable for card in self)
        return f"<{len(self)} {self.game.title} cards{f', {unplayable} not playable' if unplayable else ''}>"

    def _repr_html_(self) -> str:
        return drawing.gallery([(card, 1) for card in self], title=repr(self)[1:-1])


def is_card(game: GameSpec, row: Row, problems: list[Problem]) -> bool:
    if not row.name:
        problems.append(Problem(row.number, "name", "", "error", "The row has no name, so it is left out."))
    elif reason := row.left_out(game.stat_columns):
        problems.append(Problem(row.number, "name", row.name, "warning", reason))
    else:
        if len(row.name) > LONGEST_NAME:
            row.report("name", f"The name is longer than the limit of {LONGEST_NAME} characters.")
        if row.extra.get(OVERFLOW):
            advice = "Put text that holds a comma or semicolon in quotation marks."
            row.report("", f"The row has more cells than the header. {advice}")
        return True
    return False


def mark_continued(rows: list[Row]) -> None:
    """A card whose text runs on into the next row must not be played with half of it."""
    for row, below in pairwise(rows):
        if [column for column, text in below.cells.items() if text] == ["effect"]:
            row.report("effect", f"Row {below.number} has text but no name. If it is this card's, move it to this row.")


def mark_duplicates(rows: list[Row]) -> None:
    """Neither of two cards with one name can be played: a deck list could mean either."""
    by_name = defaultdict(list)
    for row in rows:
        by_name[key(row.name)].append(row)
    for twins in by_name.values():
        for row in twins if len(twins) > 1 else ():
            row.report("name", f"Duplicate name: row {twins[row is twins[0]].number} has it too.")


def read_cards(game: GameSpec, rows: list[Row], as_played: bool) -> tuple[Vocabulary, list[Card]]:
    facts = [game.facts(row) for row in rows]
    texts = [row.text("plays_as") or fact.effect for row, fact in zip(rows, facts, strict=True)]
    names = [row.name for row in rows if len(row.name) <= LONGEST_NAME]
    traits = [trait for fact in facts for trait in fact.traits]
    spell_traits = [trait for fact in facts if t.SPELL in fact.traits for trait in fact.traits]
    vocabulary = Vocabulary(game.words, names, traits, (x[: reader.LONGEST_TEXT] for x in texts), spell_traits)
    read = [read_text(row, fact, vocabulary) for row, fact in zip(rows, facts, strict=True)]
    waiting = [at for at, (_, errors) in enumerate(read) if any(isinstance(e, reader.NeedsToken) for _, e in errors)]
    if waiting:  # a token that is only named may be defined on another card
        for token in checks.tokens_in(ability for abilities, _ in read for ability in abilities):
            vocabulary.define(token)
        for at in waiting:
            read[at] = read_text(rows[at], facts[at], vocabulary)
    for row, fact, (abilities, _) in zip(rows, facts, read, strict=True):
        idle = [*checks.missing_mechanics(game, abilities), *checks.too_late(game, fact, abilities)]
        for message in dict.fromkeys(idle):
            row.report("plays_as" if row.text("plays_as") else "effect", message, "warning" if as_played else "error")
    return vocabulary, [
        make_card(game, row, fact, *result, vocabulary) for row, fact, result in zip(rows, facts, read, strict=True)
    ]


def read_text(
    row: Row, facts: Facts, vocabulary: Vocabulary
) -> tuple[tuple[Ability, ...], list[tuple[str, CardTextError]]]:
    summon = "summon_as" if row.text("summon_as") else "summon"
    effect = "plays_as" if row.text("plays_as") else "effect"
    abilities: tuple[Ability, ...] = ()
    errors = []
    try:
        abilities = reader.read_summon(row.text(summon), vocabulary, row.name)
    except CardTextError as error:
        errors.append((summon, error))
    found, failures = reader.read_lines(
        row.text("plays_as") or facts.effect, vocabulary, row.name, t.SPELL in facts.traits
    )
    return abilities + found, errors + [(effect, error) for error in failures]


def make_card(
    game: GameSpec,
    row: Row,
    facts: Facts,
    abilities: tuple[Ability, ...],
    errors: list[tuple[str, CardTextError]],
    vocabulary: Vocabulary,
) -> Card:
    for column, error in errors:
        row.report(column, error.summary())
    for message in checks.errors(facts.traits, abilities):
        row.report("effect", message)
    values = {
        **row.cells,
        "name": row.name,
        **row.values,
        **{k: v for k, v in row.extra.items() if k not in ("playable", "reads_as")},
    }
    printed = Printed(row.name, facts.stats, facts.traits, abilities)
    card = Card(
        game, printed, facts.effect, row.text("summon"), tuple(row.problems), row.number, row.cells, values, vocabulary
    )
    return card if card.playable else replace(card, printed=replace(printed, abilities=()))
