"""A set of cards, from the rows of a sheet."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from functools import cached_property
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from typing import Any

lazy import pandas as pd

from ..engine.state import Printed
from ..errors import LabError, SheetError, did_you_mean
from ..games.spec import GameSpec
from ..sheets.cells import OVERFLOW, Problem, Row, clean, key, whole
from ..sheets.csv_writing import csv_text
from ..sheets.files import FilePath, grids, is_same_file, path_of, stamp_of, write_text
from ..text.keywords.definitions import example_of
from ..text.keywords.glossary import Keyword, KeywordKind
from ..text.lexer import counted, plural, words_of
from . import checks, drawing, keyword_rows, mending
from .card import Card
from .layout.unread_columns import unread_rules
from .loading import Sheet, own_columns, sheet_in
from .reading import LONGEST_NAME, read_cards
lazy from .text_tables import TextTable


@dataclass(frozen=True)
class Source:
    """Where a set came from, to load it again."""

    path: Path
    sheet: str | int | None
    columns: Mapping[str, str]
    tab: str = ""  # the name of the one that was read
    version: str = ""  # of the cards that it held then
    stamp: tuple[int, ...] = ()  # of the file, just before it was read

    def is_at(self, path: FilePath) -> bool:
        return is_same_file(self.path, path_of(path))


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
        self.rows = rows
        self._sheet_problems = list(problems)
        self._keyword_rows = [row for row in rows if row.keyword_title is not None]
        named = [row for row in rows if row.keyword_title is None and is_card(game, row, self._sheet_problems)]
        mark_continued(rows)
        mark_duplicates(named)
        self.vocabulary, self._cards = read_cards(game, named, self._keyword_rows, as_played)
        self._by_name = {key(card.name): card for card in reversed(self._cards)}

    @classmethod
    def load(
        cls, source: Any, games: Sequence[GameSpec], sheet: str | int | None, columns: Mapping[str, str]
    ) -> CardSet:
        path = None if hasattr(source, "itertuples") else path_of(source, SheetError).resolve()
        stamp = stamp_of(path) if path else ()
        found = sheet_in(list(grids(source)), games, sheet, columns)
        origin = Source(path, sheet, columns, found.layout.grid.tab, version_of(found.rows), stamp) if path else None
        return cls.of_sheet(found, origin)

    @classmethod
    def of_sheet(cls, sheet: Sheet, source: Source | None = None) -> CardSet:
        """Raises SheetError if a column that is not read holds rules."""
        cards = cls(sheet.game, sheet.rows, sheet.problems, source)
        cards._sheet_problems += unread_rules(sheet.layout, sheet.rows, cards.vocabulary)
        return cards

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

    @classmethod
    def of_cards(cls, game: GameSpec, cards: Sequence[Card]) -> CardSet:
        """From the cards of other sets, with those sets' keywords."""
        keywords = keyword_rows.records_of(card.vocabulary for card in cards)
        return cls.of(game, [*(card.cells for card in cards), *keywords])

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
    def version(self) -> str:
        """Six characters that change with any cell that bears on play."""
        return version_of(self.rows)

    @cached_property
    def tokens(self) -> list[Printed]:
        return checks.tokens_in(ability for card in self for ability in card.printed.abilities)

    @cached_property
    def warnings(self) -> list[Problem]:
        """Those that it takes the whole set to see."""
        return checks.warnings(self._cards)

    @cached_property
    def problem_list(self) -> list[Problem]:
        refused = set([card for card in self if card.unread][: mending.MOST_MENDED])
        found = [x for card in self for x in (mending.explained(card) if card in refused else card.problems)]
        found += [x for row in self._keyword_rows for x in mending.explained_keyword(row, self.vocabulary)]
        return sorted([*self._sheet_problems, *found, *self.warnings], key=lambda problem: problem.row or 0)

    @property
    def problems(self) -> pd.DataFrame:
        """A row for each error and warning. A card with an error is not playable.

        `suggestion` is the whole cell, changed as little as lets it be read, and is never applied unasked.
        """
        columns = [field.name for field in fields(Problem)]
        return TextTable([asdict(problem) for problem in self.problem_list], columns=columns).astype({"row": "Int64"})

    @property
    def own_keywords(self) -> list[Keyword]:
        return [keyword for keyword in self.vocabulary.glossary if keyword.kind != KeywordKind.BUILT_IN]

    @property
    def keywords(self) -> pd.DataFrame:
        """A row for each of the set's own keywords, with how it reads and how many cards speak of it."""
        counts = Counter(keyword for card in self for keyword in card.keywords)
        rows = [
            (x.title, "" if x.fault else str(x.kind), x.meaning, example_of(x, self.vocabulary))
            + (x.origin, counts[x], x.fault)
            for x in self.own_keywords
        ]
        columns = ["keyword", "kind", "definition", "reads_as", "defined_in", "cards", "problem"]
        return TextTable(rows, columns=columns)

    @property
    def frame(self) -> pd.DataFrame:
        """A row for each card: the sheet's columns, `playable` and `reads_as`."""
        rows = [{**card.values, "playable": card.playable, "reads_as": card.reads_as} for card in self]
        columns = None if rows else [*(x.name for x in self.game.columns if x.required), "playable", "reads_as"]
        return TextTable(rows, columns=columns).astype(dict.fromkeys(self.game.stat_columns, "Int64") if rows else {})

    def closure(self, names: Iterable[str]) -> list[Card]:
        """These cards, and the others that their text needs in order to read the same: for a name, trait or token."""
        chosen = {self[name] for name in names if name in self}
        for _ in self._cards:
            alone = CardSet.of_cards(self.game, [card for card in self if card in chosen])
            unread = [card for card in chosen if alone[card.name].in_part != card.in_part]
            texts = [text for card in unread for text in card.cells.values()]
            wanted = set(words_of(" ".join([*texts, *(x.meaning for x in self.keywords_behind(texts))])))
            helpers = [
                card for card in self if card not in chosen and self.vocabulary_of(card) & wanted - alone.known_words()
            ]
            if not unread:
                break
            chosen |= set(helpers or self)
        return [card for card in self if card in chosen]

    def keywords_behind(self, texts: Iterable[str]) -> list[Keyword]:
        """The set's own keywords that the texts speak of, those that their definitions do, and so on."""
        reached = self.vocabulary.glossary.reached_from(words_of(" . ".join(texts)))
        return [keyword for keyword in reached if keyword.kind != KeywordKind.BUILT_IN]

    def vocabulary_of(self, card: Card) -> set[str]:
        tokens = checks.tokens_in((card.in_part or card.printed).abilities)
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
        return [{**row.cells, **row.extra} for row in self.rows]

    def edit(self, name: str, /, **cells: Any) -> CardSet:
        """A new set with some cells of one card, or one keyword, changed: `cards.edit("Ramp Rat", power=1500)`."""
        if name not in self and (keyword := keyword_rows.keyword_named(str(name), self.vocabulary)):
            return self.with_records(keyword_rows.edited(self.records(), keyword, cells, self.vocabulary))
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
            record | cells if row.cells is card.cells else record
            for row, record in zip(self.rows, self.records(), strict=True)
        ]
        return self.with_records(records)

    def add(self, **cells: Any) -> CardSet:
        """A new set with one more card, or one more keyword: `cards.add(name="Keyword: GY", effect="Dump")`."""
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
        if self.source and self.source.is_at(path):
            raise LabError("That is the sheet that these cards came from. Choose another name.")
        records = [{column: whole(value) for column, value in record.items()} for record in self.records()]
        return write_text(path, csv_text(records), overwrite)

    def __repr__(self) -> str:
        unplayable = sum(not card.playable for card in self)
        keywords = f", {counted(len(self.own_keywords), 'keyword')}" if self.own_keywords else ""
        return f"<{len(self)} {self.game.title} cards{keywords}{f', {unplayable} not playable' if unplayable else ''}>"

    def _repr_html_(self) -> str:
        return drawing.gallery([(card, 1) for card in self], title=repr(self)[1:-1])


def version_of(rows: Iterable[Row]) -> str:
    cells = sorted(sorted((column, text) for column, text in row.cells.items() if text) for row in rows)
    return sha256(json.dumps(cells).encode()).hexdigest()[:6]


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
        if list(below.filled) == ["effect"]:
            row.report("effect", f"Row {below.number} has text but no name. If it is this card's, move it to this row.")


def mark_duplicates(rows: list[Row]) -> None:
    """Neither of two cards with one name can be played: a deck list could mean either."""
    by_name = defaultdict(list)
    for row in rows:
        by_name[key(row.name)].append(row)
    for twins in by_name.values():
        for row in twins if len(twins) > 1 else ():
            row.report("name", f"Duplicate name: row {twins[row is twins[0]].number} has it too.")
