"""The card editor."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import ipywidgets as w

from ...analysis.sets.card_trials import Trial
from ...analysis.sets.search import require_set
from ...cards import keyword_rows, mending
from ...cards.card_set import CardSet
from ...export.blank_sheet import template
from ...sheets.cells import Row
from ...sheets.files import FilePath
from ...text.keywords.definitions import example_of
from ...text.mending.completion import Completions
from ..common import Status, labelled, row, typed_path
from .form import TEXT_BOXES, Form, offer_for
from .panel import ClosingBox, Page

LIVE_PARTNERS = 400  # in a larger set they take too long to find at every pause
MOST_HINTS = 60
KEYWORD_COLUMNS = ("name", "effect")


class CardEditor(ClosingBox):
    """Type a card and see how it reads. `editor.cards` is the set with every change so far; no file is touched."""

    def __init__(self, cards: CardSet, name: str | None = None) -> None:
        self._cards = require_set(cards).with_records(cards.records())
        self.trial: Trial | None = None
        self._original = dict(enumerate(cards.records()))  # a row keeps its key, so that a late key finds its row
        self._records, self._read, self._last_key = dict(self._original), dict(self._original), len(self._original)
        self._at, self._stamp, self._quiet, self._mending = -1, 0, False, False
        self._usual = template(cards.game.name).strip().split(",")
        self.status, self.form, self.panel = Status(), Form(), Page(layout={"flex": "1 1 480px"})
        self.chooser = labelled(w.Dropdown, "Card", "300px")
        stem = cards.source.path.stem if cards.source else "cards"
        self.file = labelled(w.Text, "", "190px", value=f"{stem}_edited.csv")
        self.find = self.status.button("Find what it combines with", lambda: self._draw(partners=True))
        self.mend = self.status.button("Mend this set", self.next_fault, "Go to the next row that cannot be read")
        self.chooser.observe(self.status.guard(self._chosen), "value")
        self.form.on_msg(lambda _, message, __: self.status.guard(lambda: self._hear(message))())
        self.panel.on_click(self.status, self._click)
        buttons = [
            self.status.button("New card", self.new),
            self.status.button("New keyword", self.new_keyword),
            self.status.button("Revert", self.revert, "Put this row back as it was, or drop it if it is new"),
            self.mend,
            self.file,
            self.status.button("Export the set", lambda: self.export(self.file.value), "Write a new CSV file"),
        ]
        form = w.VBox([self.form, self.find], layout={"flex": "0 1 460px", "margin": "0 14px 0 0"})
        body = w.HBox([form, self.panel], layout={"flex_flow": "row wrap", "margin": "6px 0 0"})
        super().__init__([row(self.chooser, *buttons), self.status, body])
        if name is not None or len(cards):
            self.select(cards.names[0] if name is None else name)
        else:
            self.new()

    @property
    def cards(self) -> CardSet:
        if self._read != self._records:
            self._read = dict(self._records)
            self._cards = self._cards.with_records(self._records.values())
        return self._cards

    @property
    def changed(self) -> bool:
        return self._records != self._original

    def _rows(self) -> dict[int, Row]:
        return dict(zip(self._records, self.cards.rows, strict=True))

    def select(self, name: str) -> None:
        keywords = {x.name: key for key, x in self._rows().items() if x.keyword_title is not None}
        number = None if name in keywords else self.cards[name].row
        self._open(keywords[name] if number is None else next(k for k, x in self._rows().items() if x.number == number))

    def type(self, **cells: str) -> None:
        """Put text into the open row's boxes."""
        self._records[self._at] = self._records[self._at] | cells
        self._open(self._at)

    def _add(self, record: dict[str, Any]) -> int:
        self._last_key += 1
        self._records[self._last_key] = record
        return self._last_key

    def new(self) -> None:
        """Add a plain card, to type over."""
        names = (f"New card {number}" for number in range(1, len(self._records) + 2))
        name = next(name for name in names if name not in self.cards)
        self._open(self._add(dict.fromkeys(self._usual, "") | self.cards.game.with_defaults({"name": name})), "name")

    def new_keyword(self, title: str = "") -> None:
        self._open(self._add({"name": f"Keyword: {title or 'Name'}", "effect": ""}), "effect" if title else "name")

    def revert(self) -> None:
        if self._at in self._original:
            self._records[self._at] = self._original[self._at]
            self._open(self._at)
        else:
            del self._records[self._at]
            self._open(max(self._records)) if self._records else self.new()

    def export(self, path: FilePath) -> Path:
        """Write the changed set as a new CSV file."""
        written = self.cards.save(typed_path(str(path)))
        faulty = sum(not card.playable for card in self.cards)
        self.status.say(
            f"Wrote {len(self.cards)} cards to {written}." + (f" Not playable: {faulty}." if faulty else "")
        )
        return written

    # Mending

    def _at_fault(self) -> list[int]:
        """Keywords first, since the cards that use one may need nothing more."""
        rows = {key: x for key, x in self._rows().items() if any(p.severity == "error" for p in x.problems)}
        return sorted(rows, key=lambda key: rows[key].keyword_title is None)

    def next_fault(self) -> None:
        faulty, order = self._at_fault(), list(self._records)
        later = [key for key in faulty if self._mending and order.index(key) > order.index(self._at)]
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
            self._add(next(x for fault in self.trial.faults for x in fault.ready_rows if x["name"] == value))
            self._open(self._at)
        if self._mending and self._at not in self._at_fault():
            self.next_fault()

    def _mends(self) -> list[mending.Mend]:
        if self.trial:
            return list(mending.mends(self.trial.card).values())
        own = self._rows()[self._at]
        mend = mending.keyword_mend(own, self.cards.vocabulary) if self._at in self._at_fault() else None
        return [mend] if mend else []

    # Showing a row

    def _open(self, at: int, focus: str = "") -> None:
        self._at, record = at, self._records[at]
        usual = self._usual if self._rows()[at].keyword_title is None else KEYWORD_COLUMNS
        others = [x.name for x in self.cards.game.columns if record.get(x.name) and x.name not in usual]
        is_stuck = at in self._at_fault() and "plays_as" not in (*usual, *others)
        columns = [*usual, *others, *(["plays_as"] if is_stuck else [])]
        chosen = set(columns) - {"name", *TEXT_BOXES, *self.cards.game.stat_columns}
        options = {x: sorted({str(r.get(x) or "") for r in self._records.values()} - {""})[:MOST_HINTS] for x in chosen}
        self.form.fill(at, {column: self._text(column) for column in columns}, options, focus)
        self._draw()

    def _text(self, column: str) -> str:
        value = self._records[self._at].get(column)
        return "" if value is None else str(value)

    def _list_rows(self) -> None:
        options = tuple((record.get("name") or "(no name)", key) for key, record in self._records.items())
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
        key, column = message["row"], message["column"]
        if message["type"] == "type":
            self._stamp += 1
            if key in self._records:
                self._records[key] = self._records[key] | {column: message["text"]}
            return
        offer = Completions(0, [])
        try:
            offer = offer_for(column, message["before"], self.cards.vocabulary, self._text("name"))
        finally:
            self._draw(message["paused"], before=message["before"], offer=offer)
        stand_in = {"effect": "plays_as", "summon": "summon_as"}.get(column, "")
        if self._records[self._at].get(stand_in):
            self.status.say(f"This card plays from its {stand_in} cell, so change that too, or clear it.")

    def _draw(
        self, paused: bool = True, partners: bool = False, before: str = "", offer: Completions = Completions(0, [])
    ) -> None:
        """What takes a search waits until the typist has `paused`."""
        cards, own = self.cards, self._rows()[self._at]
        card = next((card for card in cards if card.row == own.number), None)
        self.trial = Trial(cards, card) if card else None
        errors = {x: [line.error for line in (card.unread if card else ()) if line.column == x] for x in TEXT_BOXES}
        self.form.hint(self._at, {x: (self._text(x), errors[x]) for x in TEXT_BOXES}, before, offer)
        self._list_rows()
        faults, live = len(self._at_fault()), len(cards) <= LIVE_PARTNERS
        self.mend.description = f"{'Next fault' if self._mending and faults else 'Mend this set'} ({faults})"
        self.find.layout.display = "none" if live or card is None else None
        self._stamp += 1
        if self.trial:
            self.panel.show("trial", self.trial.html(partners or (live and paused), paused, stamp=self._stamp), "")
        elif own.keyword_title is not None:
            keyword = keyword_rows.keyword_named(own.name, cards.vocabulary)
            reading = example_of(keyword, cards.vocabulary) if keyword else ""
            users = [card.name for card in cards if keyword in card.keywords]
            mends = self._mends() if paused else []
            self.panel.show("keyword", keyword, own.problems, reading, users, mends, self._stamp)
        else:
            self.panel.show("hint", "A card needs a name, and one other cell. Until then it is left out of the set.")
