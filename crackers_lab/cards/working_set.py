"""The one set that a designer's widgets share: the sheet as it now stands, with what has been typed over it."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass
from time import monotonic
from weakref import WeakKeyDictionary

from ..errors import LabError
from ..sheets.cells import Row, clean, key
from ..sheets.files import stamp_of, write_text
from . import kept
from .card import Card
from .card_set import CardSet
from .decks import Deck
from .rewriting import can_rewrite, rewritten
from .typed_rows import Cells, TypedFile, TypedRow, new_id, read_typed, renamed, rows_by_id, write_typed


@dataclass(frozen=True)
class RowClash:
    """A row that was changed both in the editor and in the sheet."""

    row_id: str
    name: str
    cells: list[tuple[str, str, str]]  # the column, the typed text and the sheet's; none if the row has left the sheet


class WorkingSet:
    """A set that was made in Python has no file to follow, but what is typed over it is kept all the same."""

    def __init__(self, sheet: CardSet) -> None:
        self.sheet, self.source = sheet, sheet.source if kept.is_as_loaded(sheet) else None
        self.file = kept.typed_file(sheet.source, "" if self.source else f"{sheet.game.name} {sheet.version}")
        self.typed: dict[str, TypedRow] = {}
        self.fault = ""  # why the sheet, as it was last saved, cannot be read
        self.last_typed = 0.0
        self.lock = threading.RLock()  # a kernel may run widgets' messages on threads of their own
        self._sheet_rows = rows_by_id(sheet)
        self._sheet_stamp = self.source.stamp if self.source else ()
        self._typed_stamp: tuple[int, ...] = ()
        self._moved: dict[str, str] = {}  # a row's new id, by its old one
        self._cards: CardSet | None = None

    # What it holds

    @property
    def cards(self) -> CardSet:
        with self.lock:
            self.refresh()
            if self._cards is None:
                self._cards = self._with_typed_rows() if self.typed else self.sheet
                MADE_BY[self._cards] = self, list(self.records)
            return self._cards

    def _with_typed_rows(self) -> CardSet:
        rows, last = [], max((row.number for row in self.sheet.rows), default=1)
        for row_id, cells in self.records.items():
            own = self._sheet_rows.get(row_id)
            last += own is None
            texts = {column: clean(text) if row_id in self.typed else text for column, text in cells.items()}
            rows.append(Row(own.number, texts, own.extra) if own else Row(last, texts))
        return CardSet(self.sheet.game, rows, source=self.sheet.source)

    @property
    def records(self) -> dict[str, Mapping[str, str]]:
        """Each row's cells as they were typed, by an id that stays while its name is typed over."""
        of_sheet = {row_id: row.cells for row_id, row in self._sheet_rows.items()}
        return of_sheet | {row_id: row.now for row_id, row in self.typed.items()}

    @property
    def clashes(self) -> list[RowClash]:
        found = []
        for row_id, row in self.typed.items():
            theirs = self._sheet_rows.get(row_id)
            cells = [(x, row.now[x], theirs.cells.get(x, "")) for x in row.clashes(theirs.cells)] if theirs else []
            if cells or (row.was and not theirs):
                found.append(RowClash(row_id, row.now.get("name", ""), cells))
        return found

    def current_id(self, row_id: str) -> str:
        return row_id if row_id in self._sheet_rows or row_id in self.typed else self._moved.get(row_id, row_id)

    def carried(self, deck: Deck) -> Deck:
        """The deck, from any version of the set, made of the cards as they now stand."""
        cards, ids = self.cards, {card: row_id for row_id, card in cards_by_id(deck.card_set).items()}
        if cards is deck.card_set:
            return deck
        now = cards_by_id(cards)
        found = {card: now.get(self.current_id(ids.get(card, ""))) for card in deck}
        if lost := [card.name for card, new in found.items() if new is None and card.name not in cards]:
            raise LabError(f'The deck "{deck.name}" has cards that are no longer in the set: {"; ".join(lost)}.')
        return Deck((found[card] or cards[card.name] for card in deck), cards, deck.name)

    # Following the files

    def refresh(self) -> None:
        """Take up what has been saved to the sheet, or typed in another notebook."""
        with self.lock:
            if self.source and stamp_of(self.source.path) != self._sheet_stamp:
                self._reload()
            if stamp_of(self.file) != self._typed_stamp:
                stamp, stored = stamp_of(self.file), read_typed(self.file)
                self.typed, self._typed_stamp, self._cards = stored.rows, stamp, None
                if stored.rows and stored.sheet != self.sheet.version:
                    self._set_against_sheet()

    def _reload(self) -> None:
        assert self.source is not None
        self._sheet_stamp = stamp_of(self.source.path)
        try:
            sheet = self.sheet.reload()
        except LabError as error:
            self.fault = str(error)
            return
        kept.keep_version(self.sheet)
        before = {row_id: row.cells for row_id, row in self._sheet_rows.items()}
        self.sheet, self._sheet_rows, self._cards, self.fault = sheet, rows_by_id(sheet), None, ""
        for old, new in renamed(before, self._sheet_rows).items():
            self._move(old, new)
        self._typed_stamp = (0,)  # so that the typed rows are set against it

    def _set_against_sheet(self) -> None:
        found: dict[str, TypedRow] = {}
        for row_id, row in self.typed.items():
            homes = (row_id, self._moved.get(row_id, ""), f"{key(row.now.get('name', ''))}#1")
            free = (x for x in homes if x in self._sheet_rows and (x == row_id or x not in self.typed | found))
            home = next(free, row_id)
            if home != row_id:
                self._move(row_id, home)
            found[home] = row.over(self._sheet_rows[home].cells) if home in self._sheet_rows else row
        self._store({row_id: row for row_id, row in found.items() if row.changes})

    def _move(self, old: str, new: str) -> None:
        self._moved = {x: new if y == old else y for x, y in self._moved.items()} | {old: new}

    def _store(self, typed: dict[str, TypedRow]) -> None:
        self.typed, self._cards = typed, None
        try:
            write_typed(self.file, TypedFile(sheet=self.sheet.version, rows=typed))
        except LabError as error:
            raise LabError(f"What you type will not outlast a restart, so export it. {error}") from None
        finally:
            self._typed_stamp = stamp_of(self.file)

    # Changing it

    def put(self, row_id: str, row: TypedRow | None) -> None:
        with self.lock:
            self.refresh()
            typed, self.last_typed = dict(self.typed), monotonic()
            if row and row.changes:
                typed[row_id] = row
            else:
                typed.pop(row_id, None)
            self._store(typed)

    def type(self, row_id: str, cells: Cells) -> None:
        with self.lock:
            self.refresh()
            row_id = self.current_id(row_id)
            own = dict(self._sheet_rows[row_id].cells) if row_id in self._sheet_rows else {}
            row = self.typed.get(row_id, TypedRow(own, own))
            self.put(row_id, TypedRow(row.was, row.now | cells))

    def add(self, cells: Cells) -> str:
        row_id = new_id()
        self.put(row_id, TypedRow({}, cells))
        return row_id

    def settle(self, row_id: str, keep_typed: bool) -> None:
        """The side that is not chosen stays among the kept versions."""
        with self.lock:
            kept.keep_version(self.cards)
            row, own = self.typed[row_id], self._sheet_rows.get(row_id)
            theirs = dict(own.cells) if own else {}
            if keep_typed:
                self.put(row_id, TypedRow(theirs, row.now))
            else:
                taken = {column: theirs.get(column, "") for column in row.clashes(theirs)}
                self.put(row_id, TypedRow(theirs, row.now | taken) if own else None)

    @property
    def can_save(self) -> bool:
        return self.source is not None and can_rewrite(self.sheet) and not kept.is_packaged(self.source)

    def save(self) -> None:
        """Put the typed rows into the designer's own file, keeping a copy of it as it was."""
        with self.lock:
            self._sheet_stamp = (0,)  # the file is read again, as its rows are changed by their numbers
            self.refresh()
            if self.source is None or not self.can_save:
                raise LabError("Only a CSV file of your own is saved to. Export the set in its place.")
            if self.fault or self.clashes:
                raise LabError(self.fault or "First choose, for each clash, which text is to stay.")
            if not all(clean(row.now.get("name")) for row in self.typed.values()):
                raise LabError("A typed row has no name. Give it one, or revert it.")
            rows, typed = self._sheet_rows, self.typed
            changed = {rows[x].number: cleaned(row.changes) for x, row in typed.items() if x in rows}
            text = rewritten(self.sheet, changed, [cleaned(row.now) for x, row in typed.items() if x not in rows])
            kept.keep_copy(self.source.path, self.source)
            write_text(self.source.path, text)
            self._store({})
            self.refresh()
            kept.keep_version(self.sheet)
            for row_id, row in typed.items():
                self._move(row_id, f"{key(row.now['name'])}#1")


def as_it_was(deck: Deck, old: CardSet) -> Deck:
    """Today's list, made of an earlier version's cards. One that has only been renamed goes by today's name."""
    before, now = rows_by_id(old), rows_by_id(deck.card_set)
    for was, row_id in renamed({row_id: row.cells for row_id, row in before.items()}, now).items():
        old = old.edit(before[was].name, name=now[row_id].name) if now[row_id].name in deck.counts else old
    if missing := [name for name in deck.counts if name not in old]:
        raise LabError(f'"{deck.name}" has cards that the earlier version lacks: {"; ".join(missing)}.')
    return deck.using(old)


def cleaned(cells: Cells) -> Cells:
    return {column: clean(text) for column, text in cells.items()}


SHARED: dict[object, WorkingSet] = {}
MADE_BY: WeakKeyDictionary[CardSet, tuple[WorkingSet, list[str]]] = WeakKeyDictionary()  # with its rows' ids


def working_set(cards: CardSet) -> WorkingSet:
    """The same for every load of one sheet, old or new, and for every set that it has made."""
    if cards in MADE_BY:
        return MADE_BY[cards][0]
    fresh = WorkingSet(cards)
    columns = tuple(cards.source.columns.items()) if cards.source else ()
    return SHARED.setdefault((fresh.file, cards.game.name, columns), fresh)


def rows_of(cards: CardSet) -> dict[str, Row]:
    """By the ids of its working set."""
    return dict(zip(MADE_BY[cards][1], cards.rows, strict=True)) if cards in MADE_BY else rows_by_id(cards)


def cards_by_id(cards: CardSet) -> dict[str, Card]:
    ids = {id(row.cells): row_id for row_id, row in rows_of(cards).items()}
    return {ids[id(card.cells)]: card for card in cards}
