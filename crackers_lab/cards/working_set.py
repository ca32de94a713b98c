"""The one set that a designer's widgets share: the sheet as it now stands, with what has been typed over it."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from weakref import WeakKeyDictionary

from ..errors import LabError
from ..sheets.cells import Row, clean
from ..sheets.files import stamp_of, write_text
from . import kept
from .card import Card
from .card_set import CardSet
from .decks import Deck
from .rewriting import can_rewrite, rewritten
from .row_identity import Fingerprint, fingerprint, new_id, places_in
from .typed_rows import Cells, TypedFile, TypedRow, read_typed, write_typed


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
        self._sheet_rows = {new_id(): row for row in sheet.rows}  # an id stays with its row, whatever becomes of it
        self._prints = fingerprints(self._sheet_rows)
        self._earlier = {sheet.version: self._prints}  # of each version of the file that has been seen
        self._sheet_stamp = self.source.stamp if self.source else ()
        self._typed_stamp: tuple[int, ...] = ()
        self._cards: CardSet | None = None

    # What it holds

    @property
    def cards(self) -> CardSet:
        with self.lock:
            self.refresh()
            if self._cards is None:
                self._cards = self._with_typed_rows() if self.typed else self.sheet
                KNOWN[self._cards] = self, list(self.records)
            return self._cards

    def _with_typed_rows(self) -> CardSet:
        rows, last = [], max((row.number for row in self.sheet.rows), default=1)
        for row_id, cells in self.records.items():
            own = self._sheet_rows.get(row_id)
            last += own is None
            texts = cleaned(cells) if row_id in self.typed else dict(cells)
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

    def ids_in(self, cards: CardSet) -> list[str]:
        """Of the rows of any version of the set."""
        self.refresh()
        places = places_in(
            (fingerprint(row.cells) for row in cards.rows), self._earlier.get(cards.version, self._prints)
        )
        return ids_by_place(places, len(cards.rows))

    def carried(self, deck: Deck) -> Deck:
        """The deck, from any version of the set, made of the cards as they now stand."""
        cards = self.cards
        if cards is deck.card_set:
            return deck
        ids, now = ids_by_card(deck.card_set), cards_by_id(cards)
        found = {card: now.get(ids.get(card, "")) for card in deck}
        if lost := [card.name for card, new in found.items() if new is None and card.name not in cards]:
            raise LabError(f'The deck "{deck.name}" has cards that are no longer in the set: {"; ".join(lost)}.')
        return Deck((found[card] or cards[card.name] for card in deck), cards, deck.name)

    def as_it_was(self, deck: Deck, old: CardSet) -> Deck:
        """Today's list, made of an earlier version's cards under today's names."""
        now, records = cards_by_id(self.cards), old.records()
        for record, row_id in zip(records, self.ids_in(old), strict=True):
            record["name"] = now[row_id].name if row_id in now else record.get("name", "")
        if [record["name"] for record in records] != [row.name for row in old.rows]:
            old = old.with_records(records)
        if missing := [name for name in deck.counts if name not in old]:
            raise LabError(f'"{deck.name}" has cards that the earlier version lacks: {"; ".join(missing)}.')
        return deck.using(old)

    # Following the files

    def refresh(self) -> None:
        """Take up what has been saved to the sheet, or typed in another notebook."""
        with self.lock:
            is_behind = False  # the typed file tells of an earlier sheet
            if self.source and stamp_of(self.source.path) != self._sheet_stamp:
                is_behind = bool(self.typed)
                self._reload()
            if (stamp := stamp_of(self.file)) != self._typed_stamp:
                stored = read_typed(self.file)
                self._take_up(stored)
                self._typed_stamp = stamp
                is_behind = bool(stored.rows) and list(stored.sheet.values()) != list(self._prints.values())
            if is_behind and not self.fault:
                self._store(self.typed)

    def _reload(self) -> None:
        assert self.source is not None
        self._sheet_stamp = stamp_of(self.source.path)
        try:
            sheet = self.sheet.reload()
        except LabError as error:
            self.fault = str(error)
            return
        kept.keep_version(self.sheet)
        departed = {row_id: row for prints in self._earlier.values() for row_id, row in prints.items()}
        prints = [fingerprint(row.cells) for row in sheet.rows]
        ids = ids_by_place(places_in(prints, self._prints, typed_prints(self.typed), departed), len(prints))
        self.sheet, self.fault, self._sheet_rows = sheet, "", dict(zip(ids, sheet.rows, strict=True))
        self._earlier[sheet.version] = self._prints = dict(zip(ids, prints, strict=True))
        self._lay_over_sheet(self.typed)

    def _take_up(self, stored: TypedFile) -> None:
        """Its ids are those of the notebook that wrote it."""
        ids = list(self._prints)
        places = places_in(self._prints.values(), stored.sheet, typed_prints(stored.rows)) if stored.rows else {}
        self._lay_over_sheet({ids[places[x]] if x in places else x: row for x, row in stored.rows.items()})

    def _lay_over_sheet(self, typed: Mapping[str, TypedRow]) -> None:
        laid = {row_id: self._over_sheet(row_id, row) for row_id, row in typed.items()}
        self.typed, self._cards = {row_id: row for row_id, row in laid.items() if row.changes}, None

    def _over_sheet(self, row_id: str, row: TypedRow) -> TypedRow:
        return row.over(self._sheet_rows[row_id].cells) if row_id in self._sheet_rows else row

    @property
    def stranded(self) -> Path | None:
        """For a set made in Python with nothing typed over it: the rows last typed over another such set."""
        others = [] if self.source or self.typed else self.file.parent.glob(f"typed over {self.sheet.game.name} *")
        return max(others, key=stamp_of, default=None)

    def take_up_stranded(self) -> None:
        with self.lock:
            self.refresh()
            if file := self.stranded:
                self._take_up(read_typed(file))
                self._store(self.typed)

    def _store(self, typed: dict[str, TypedRow]) -> None:
        self.typed, self._cards = typed, None
        try:
            write_typed(self.file, TypedFile.model_construct(sheet=self._prints, rows=typed))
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
            own = dict(self._sheet_rows[row_id].cells) if row_id in self._sheet_rows else {}
            row = self.typed.get(row_id, TypedRow(own, own))
            self.put(row_id, TypedRow(row.was, row.now | cells))

    def restore(self, row_id: str, row: TypedRow) -> None:
        """Put back a row that was reverted, whatever has happened to the sheet since."""
        with self.lock:
            self.refresh()
            self.put(row_id, self._over_sheet(row_id, row))

    def add(self, cells: Cells) -> str:
        row_id = new_id()
        self.put(row_id, TypedRow({}, cells))
        return row_id

    def settle(self, row_id: str, keep_typed: bool) -> None:
        """The side that is not chosen is kept beside the sheet."""
        with self.lock:
            kept.keep_dropped(self.cards)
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
            self.refresh()  # which finds each typed row in the file
            self._store({})
            kept.keep_version(self.sheet)


def fingerprints(rows: Mapping[str, Row]) -> dict[str, Fingerprint]:
    return {row_id: fingerprint(row.cells) for row_id, row in rows.items()}


def typed_prints(typed: Mapping[str, TypedRow]) -> dict[str, Fingerprint]:
    return {row_id: fingerprint(row.now) for row_id, row in typed.items()}


def ids_by_place(places: Mapping[str, int], count: int) -> list[str]:
    ids = {at: row_id for row_id, at in places.items()}
    return [ids.get(at) or new_id() for at in range(count)]


def cleaned(cells: Mapping[str, str]) -> Cells:
    return {column: clean(text) for column, text in cells.items()}


SHARED: dict[object, WorkingSet] = {}
KNOWN: WeakKeyDictionary[CardSet, tuple[WorkingSet, list[str]]] = WeakKeyDictionary()  # with its rows' ids


def working_set(cards: CardSet) -> WorkingSet:
    """The same for every load of one sheet, old or new, and for every set that it has made."""
    if cards not in KNOWN:
        fresh = WorkingSet(cards)
        columns = tuple(cards.source.columns.items()) if cards.source else ()
        shared = SHARED.setdefault((fresh.file, cards.game.name, columns), fresh)
        KNOWN[cards] = shared, shared.ids_in(cards)
    return KNOWN[cards][0]


def rows_of(cards: CardSet) -> dict[str, Row]:
    """By the ids of its working set."""
    working_set(cards)
    return dict(zip(KNOWN[cards][1], cards.rows, strict=True))


def cards_by_id(cards: CardSet) -> dict[str, Card]:
    ids = {id(row.cells): row_id for row_id, row in rows_of(cards).items()}
    return {ids[id(card.cells)]: card for card in cards}


def ids_by_card(cards: CardSet) -> dict[Card, str]:
    return {card: row_id for row_id, card in cards_by_id(cards).items()}
