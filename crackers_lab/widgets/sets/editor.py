"""The card editor."""

from pathlib import Path
from typing import Any

import ipywidgets as w

from ...analysis.sets.card_trials import Trial
from ...analysis.sets.search import require_set
from ...cards.card_set import CardSet
from ...export.blank_sheet import template
from ...sheets.files import FilePath
from ..common import Status, labelled, row, typed_path
from .panel import ClosingBox, Page

LONG = {"effect": 6, "plays_as": 3, "summon": 2, "summon_as": 2}  # lines in the box
LIVE_PARTNERS = 400  # in a larger set they take too long to find at every key
MOST_HINTS = 60
FIRST_ROW = 2


class CardEditor(ClosingBox):
    """Type a card and see how it reads. `editor.cards` is the set with every change so far; no file is touched."""

    def __init__(self, cards: CardSet, name: str | None = None) -> None:
        # Made afresh from its records, so that record n is always row n + FIRST_ROW.
        self.cards = require_set(cards).with_records(cards.records())
        self.trial: Trial | None = None
        self._original, self._records = cards.records(), cards.records()
        self._at, self._quiet = -1, False
        self._usual = template(cards.game.name).strip().split(",")
        self.status, self.panel = Status(), Page(layout={"flex": "1 1 480px"})
        self.chooser = labelled(w.Dropdown, "Card", "300px")
        others = [x.name for x in cards.game.columns if x.name not in self._usual]
        self.fields = {column: self._field(column) for column in (*self._usual, *others)}
        stem = cards.source.path.stem if cards.source else "cards"
        self.file = labelled(w.Text, "", "190px", value=f"{stem}_edited.csv")
        self.find = self.status.button("Find what it combines with", lambda: self._draw(True))
        self.chooser.observe(self.status.guard(self._chosen), "value")
        buttons = [
            self.status.button("New card", self.new),
            self.status.button("Revert", self.revert, "Put this card back as it was, or drop it if it is new"),
            self.file,
            self.status.button("Export the set", lambda: self.export(self.file.value), "Write a new CSV file"),
        ]
        form = w.VBox([*self.fields.values(), self.find], layout={"flex": "0 1 420px", "margin": "0 14px 0 0"})
        body = w.HBox([form, self.panel], layout={"flex_flow": "row wrap", "margin": "6px 0 0"})
        super().__init__([row(self.chooser, *buttons), self.status, body])
        if name is not None or len(cards):
            self.select(cards.names[0] if name is None else name)
        else:
            self.new()

    @property
    def changed(self) -> bool:
        return self._records != self._original

    def _field(self, column: str) -> Any:
        options: dict[str, Any] = {"description": column, "style": {"description_width": "95px"}}
        if column in LONG:
            field = w.Textarea(rows=LONG[column], **options)
        elif column == "name" or column in self.cards.game.stat_columns:
            field = w.Text(**options)
        else:
            hints = sorted({str(record.get(column) or "") for record in self._records} - {""})
            field = w.Combobox(options=hints[:MOST_HINTS], **options)
        field.layout.width = "auto"
        field.observe(self.status.guard(lambda: self._type(column)), "value")
        return field

    def select(self, name: str) -> None:
        self._open(self.cards[name].row - FIRST_ROW)

    def new(self) -> None:
        """Add a plain card, to type over."""
        names = (f"New card {number}" for number in range(1, len(self._records) + 2))
        name = next(name for name in names if name not in self.cards)
        self._records.append(dict.fromkeys(self._usual, "") | self.cards.game.with_defaults({"name": name}))
        self.cards = self.cards.with_records(self._records)
        self._open(len(self._records) - 1)

    def revert(self) -> None:
        if self._at < len(self._original):
            self._records[self._at] = self._original[self._at]
        elif len(self._records) > 1:
            del self._records[self._at]
        else:
            self._records.clear()
            self.cards = self.cards.with_records([])
            return self.new()
        self.cards = self.cards.with_records(self._records)
        self._open(min(self._at, len(self._records) - 1))

    def export(self, path: FilePath) -> Path:
        """Write the changed set as a new CSV file."""
        written = self.cards.save(typed_path(str(path)))
        faulty = sum(not card.playable for card in self.cards)
        self.status.say(
            f"Wrote {len(self.cards)} cards to {written}." + (f" Not playable: {faulty}." if faulty else "")
        )
        return written

    def _open(self, at: int) -> None:
        self._at, self._quiet = at, True
        try:
            for column, field in self.fields.items():
                value = self._records[at].get(column)
                field.value = "" if value is None else str(value)
                field.layout.display = None if column in self._usual or field.value else "none"
        finally:
            self._quiet = False
        self._list_cards()
        self._draw()

    def _list_cards(self) -> None:
        self._quiet = True
        self.chooser.options = [(record.get("name") or "(no name)", at) for at, record in enumerate(self._records)]
        self.chooser.value = self._at
        self._quiet = False

    def _chosen(self) -> None:
        if not self._quiet:
            self._open(self.chooser.value)

    def _type(self, column: str) -> None:
        if self._quiet:
            return
        self._records[self._at] = self._records[self._at] | {column: self.fields[column].value}
        self.cards = self.cards.with_records(self._records)
        if column == "name":
            self._list_cards()
        self._draw()
        stand_in = {"effect": "plays_as", "summon": "summon_as"}.get(column, "")
        if self._records[self._at].get(stand_in):
            self.status.say(f"This card plays from its {stand_in} cell, so change that too, or clear it.")

    def _draw(self, partners: bool = False) -> None:
        card = next((card for card in self.cards if card.row == self._at + FIRST_ROW), None)
        self.trial = Trial(self.cards, card) if card else None
        live = len(self.cards) <= LIVE_PARTNERS
        self.find.layout.display = "none" if live else None
        self.panel.show("trial", self.trial.html(partners or live) if self.trial else "", "")
        if card is None:
            self.status.say("A card needs a name, and at least one other cell. Until then it is left out of the set.")
