"""The card editor."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import ipywidgets as w

from ...analysis.sets.card_trials import Trial
from ...analysis.sets.search import require_set
from ...cards import keyword_rows, mending
from ...cards.card_set import CardSet
from ...cards.decks import Deck
from ...cards.kept import keep_dropped
from ...cards.reading import read_card
from ...cards.row_identity import new_id
from ...cards.typed_rows import TypedRow
from ...cards.working_set import cards_by_id, ids_by_card, rows_of
from ...export.blank_sheet import template
from ...sheets.cells import Row, clean
from ...sheets.files import FilePath
from ...text.keywords.definitions import example_of
from ...text.mending.completion import Completions
from ..common import Status, labelled, row, typed_path
from .form import TEXT_BOXES, Form, offer_for
from .panel import ClosingBox, Page
from .sheet_bar import SheetBar

LIVE_PARTNERS = 400  # in a larger set they take too long to find at every pause
MOST_HINTS = 60
KEYWORD_COLUMNS = ("name", "effect")


class CardEditor(ClosingBox):
    """Type a card and see how it reads. `editor.cards` is the set with every change so far.

    What is typed is kept at once, beside the sheet. The sheet itself changes only at a click on Save.
    """

    def __init__(self, cards: CardSet, name: str | None = None) -> None:
        self.status, self.form, self.panel = Status(), Form(), Page(layout={"flex": "1 1 480px"})
        self.bar = SheetBar(require_set(cards), self.status, self._follow)
        self._working = self.bar.working
        self.trial: Trial | None = None
        self._at, self._stamp, self._quiet, self._mending = "", 0, False, False
        self._in_form: dict[str, str] = {}
        self._reverted: list[tuple[str, TypedRow]] = []
        self._usual = template(cards.game.name).strip().split(",")
        self.chooser = labelled(w.Dropdown, "Card", "260px")
        stem = cards.source.path.stem if cards.source else "cards"
        self.file = labelled(w.Text, "", "150px", value=f"{stem}_edited.csv")
        self.find = self.status.button("Find what it combines with", lambda: self._draw(partners=True))
        self.mend = self.status.button("Mend this set", self.next_fault, "Go to the next row that cannot be read")
        self.undo = self.status.button("Undo revert", self.undo_revert)
        self.chooser.observe(self.status.guard(self._chosen), "value")
        self.form.on_msg(lambda _, message, __: self._hear(message))
        self.panel.on_click(self.status, self._click)
        buttons = [
            self.status.button("New card", self.new),
            self.status.button("New keyword", self.new_keyword),
            self.status.button("Revert", self.revert, "Put this row back as the sheet has it, or drop it if it is new"),
            self.undo,
            self.mend,
            self.file,
            self.status.button_for_boxes(
                "Export the set", lambda: self.export(self.file.value), "Write a new CSV file"
            ),
        ]
        form = w.VBox([self.form, self.find], layout={"flex": "0 1 460px", "margin": "0 14px 0 0"})
        body = w.HBox([form, self.panel], layout={"flex_flow": "row wrap", "margin": "6px 0 0"})
        super().__init__([self.bar, row(self.chooser, *buttons), self.status, body])
        if name is None:
            self._open_any()
        else:
            self.select(self._working.carried(Deck([cards[name]], cards)).cards[0].name if name in cards else name)

    @property
    def cards(self) -> CardSet:
        return self._working.cards

    def _rows(self) -> dict[str, Row]:
        return rows_of(self.cards)

    def select(self, name: str) -> None:
        keywords = {x.name: row_id for row_id, x in self._rows().items() if x.keyword_title is not None}
        ids = ids_by_card(self.cards)
        self._open(keywords[name] if name in keywords else ids[self.cards[name]])

    def type(self, **cells: str) -> None:
        """Put text into the open row's boxes."""
        self._take(self._at, cells)
        self._open(self._at)

    def _take(self, row_id: str, cells: dict[str, str]) -> None:
        """A blank card is no part of the set until something is typed in it."""
        is_blank = row_id not in self._working.records
        self._working.type(row_id, self._blank() | cells if is_blank else cells)

    def _blank(self) -> dict[str, str]:
        cards = self.cards
        names = (f"New card {number}" for number in range(1, len(cards) + 2))
        record = cards.game.with_defaults({"name": next(name for name in names if name not in cards)})
        return dict.fromkeys(self._usual, "") | {column: str(value) for column, value in record.items()}

    def new(self) -> None:
        """Add a plain card, to type over."""
        self._open(self._working.add(self._blank()), "name")

    def new_keyword(self, title: str = "") -> None:
        row_id = self._working.add({"name": f"Keyword: {title or 'Name'}", "effect": ""})
        self._open(row_id, "effect" if title else "name")

    def revert(self) -> None:
        if typed := self._working.typed.get(self._at):
            keep_dropped(self.cards)
            self._reverted.append((self._at, typed))
            self._working.put(self._at, None)
            self._open(self._at) if self._at in self._working.records else self._open_any(typed_last=False)

    def undo_revert(self) -> None:
        if self._reverted:
            row_id, typed = self._reverted.pop()
            if newer := self._working.typed.get(row_id):  # which can be had back in its turn
                keep_dropped(self.cards)
                self._reverted.insert(0, (row_id, newer))
            self._working.restore(row_id, typed)
            self._open(row_id)

    def export(self, path: FilePath) -> Path:
        """Write the changed set as a new CSV file."""
        written = self.cards.save(typed_path(str(path)))
        faulty = sum(not card.playable for card in self.cards)
        self.status.say(
            f"Wrote {len(self.cards)} cards to {written}." + (f" Not playable: {faulty}." if faulty else "")
        )
        return written

    # Mending

    def _at_fault(self) -> list[str]:
        """Keywords first, since the cards that use one may need nothing more."""
        rows = {key: x for key, x in self._rows().items() if any(p.severity == "error" for p in x.problems)}
        return sorted(rows, key=lambda key: rows[key].keyword_title is None)

    def next_fault(self) -> None:
        faulty, order = self._at_fault(), list(self._rows())
        later = [
            key for key in faulty if self._mending and self._at in order and order.index(key) > order.index(self._at)
        ]
        self._mending = bool(faulty)
        if faulty:
            self._open((later or faulty)[0])
        else:
            self._draw()
            self.status.say("Every card and keyword reads.")

    def _click(self, click: Mapping[str, str]) -> None:
        """One made on anything but what is now shown is late, or the second of two."""
        if click["stamp"] != str(self._stamp):
            return
        action, value = click["do"], click["value"]
        if action == "define":
            self.new_keyword(value)
            return
        if action == "accept":
            self.type(**{value: next(mend.new for mend in self._mends() if mend.column == value)})
        elif self.trial:
            self._working.add(next(x for fault in self.trial.faults for x in fault.ready_rows if x["name"] == value))
            self._open(self._at)
        if self._mending and self._at not in self._at_fault():
            self.next_fault()

    def _mends(self) -> list[mending.Mend]:
        if self.trial:
            return list(mending.mends(self.trial.card).values())
        is_faulty = self._at in self._at_fault()
        mend = mending.keyword_mend(self._rows()[self._at], self.cards.vocabulary) if is_faulty else None
        return [mend] if mend else []

    # Showing a row

    def _open_any(self, typed_last: bool = True) -> None:
        """After a restart, the row that was typed last. After a revert never that, or a double click would take two."""
        typed, rows = list(self._working.typed), list(self._rows())
        untyped = [row_id for row_id in rows if row_id not in typed]
        self._open(typed[-1] if typed and typed_last else untyped[0] if untyped else new_id())

    def _open(self, at: str, focus: str = "") -> None:
        cards, records = self.cards, self._working.records
        self._at, record = at, records.get(at) or self._blank()
        usual = self._usual if Row(0, record).keyword_title is None else KEYWORD_COLUMNS
        others = [x.name for x in cards.game.columns if record.get(x.name) and x.name not in usual]
        is_stuck = at in self._at_fault() and "plays_as" not in (*usual, *others)
        columns = [*usual, *others, *(["plays_as"] if is_stuck else [])]
        chosen = set(columns) - {"name", *TEXT_BOXES, *cards.game.stat_columns}
        options = {x: sorted({cells.get(x, "") for cells in records.values()} - {""})[:MOST_HINTS] for x in chosen}
        self._in_form = {column: record.get(column, "") for column in columns}
        self.form.fill(at, self._in_form, options, focus)
        self._draw()
        self._hint()

    def _follow(self) -> None:
        """The boxes are filled again only if their row has changed, since that would move the caret."""
        record = self._working.records.get(self._at)
        if record is None:
            self._open_any()
        elif any(clean(text) != clean(record.get(column)) for column, text in self._in_form.items()):
            self._open(self._at)
        elif self._drawn is not self.cards:
            self._draw()

    def _list_rows(self) -> None:
        records, typed = self._working.records, self._working.typed
        names = {x: (cells.get("name") or "(no name)") + " (typed)" * (x in typed) for x, cells in records.items()}
        names.setdefault(self._at, "(blank)")
        options = tuple((name, row_id) for row_id, name in names.items())
        self._quiet = True
        try:
            if options != self.chooser.options:
                self.chooser.options = options
            self.chooser.value = self._at
        finally:
            self._quiet = False

    def _chosen(self) -> None:
        if not self._quiet:
            self._open(self.chooser.value)

    def _hear(self, message: Mapping[str, Any]) -> None:
        """A look leaves the status line as it is, since a key that could not be kept has said so there."""
        try:
            with self._working.lock:
                self._key(message) if message["type"] == "type" else self._look(message)
        except Exception as error:
            self.status.fail(error)

    def _key(self, message: Mapping[str, Any]) -> None:
        column, text = message["column"], message["text"]
        self._stamp += 1
        self.status.say()
        if message["row"] == self._at:
            self._in_form[column] = text
        self._take(message["row"], {column: text})
        stand_in = {"effect": "plays_as", "summon": "summon_as"}.get(column, "")
        if self._in_form.get(stand_in):
            self.status.say(f"This card plays from its {stand_in} cell, so change that too, or clear it.")

    def _look(self, message: Mapping[str, Any]) -> None:
        """Between keys only the open card is read again, so that a key takes no longer in a large set."""
        offer = Completions(0, [])
        try:
            if message["paused"]:
                self._draw()
            elif self.trial:
                self._draw_card(self.trial)
            vocabulary = self._drawn.vocabulary
            offer = offer_for(message["column"], message["before"], vocabulary, self._in_form["name"])
        finally:
            self._hint(message["before"], offer)

    def _draw_card(self, last: Trial) -> None:
        cells = {column: clean(text) for column, text in self._working.records.get(self._at, {}).items()}
        vocabulary = last.cards.vocabulary.knowing(cells.get("effect", ""), "")
        self.trial = Trial(last.cards, read_card(last.cards.game, Row(last.card.row, cells), vocabulary))
        self.panel.show("trial", self.trial.html(partners=False, mends=False), "")

    def _hint(self, before: str = "", offer: Completions = Completions(0, [])) -> None:
        unread = self.trial.card.unread if self.trial else ()
        errors = {x: [line.error for line in unread if line.column == x] for x in TEXT_BOXES}
        self.form.hint({x: (self._in_form.get(x, ""), errors[x]) for x in TEXT_BOXES}, before, offer)

    def _draw(self, partners: bool = False) -> None:
        self._drawn = cards = self.cards
        own, card = rows_of(cards).get(self._at), cards_by_id(cards).get(self._at)
        self.trial = Trial(cards, card) if card else None
        self.bar.draw()
        self.undo.layout.display = None if self._reverted else "none"
        self._list_rows()
        faults, live = len(self._at_fault()), len(cards) <= LIVE_PARTNERS
        self.mend.description = f"{'Next fault' if self._mending and faults else 'Mend this set'} ({faults})"
        self.find.layout.display = "none" if live or card is None else None
        self._stamp += 1
        if self.trial:
            self.panel.show("trial", self.trial.html(partners or live, stamp=self._stamp), "")
        elif own is None:
            self.panel.show("hint", "Type in the boxes to make this card.")
        elif own.keyword_title is not None:
            keyword = keyword_rows.keyword_named(own.name, cards.vocabulary)
            reading = example_of(keyword, cards.vocabulary) if keyword else ""
            users = [card.name for card in cards if keyword in card.keywords]
            mends = self._mends()
            self.panel.show("keyword", keyword, own.problems, reading, users, mends, self._stamp)
        else:
            self.panel.show("hint", "A card needs a name, and one other cell. Until then it is left out of the set.")
