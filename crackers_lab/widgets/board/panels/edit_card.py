"""The Edit and replay tab: the same moves, with a changed card."""

from typing import Any

import ipywidgets as w

from ....cards.card import Card
from ....play import replays
from ...common import labelled, offer, row
from .base import Panel, tip


class EditCard(Panel):
    title = "Edit and replay"

    def controls(self) -> list[Any]:
        spec = self.game.spec
        self.card = labelled(w.Dropdown, "Card")
        self.filled_from: Card | None = None
        self.cells = {
            name: labelled(w.Text, title.capitalize(), "170px")
            for name, title in zip(spec.stat_columns, spec.words.stats, strict=True)
        }
        stats = row(self.card, *self.cells.values())
        texts = [column.name for column in spec.columns if column.name in ("summon", "effect", "summon_as", "plays_as")]
        self.cells |= {
            name: w.Textarea(
                description=name.replace("_", " ").capitalize(), rows=1 + (name == "effect"), layout={"width": "95%"}
            )
            for name in texts
        }
        self.card.observe(self.status.guard(self.fill), "value")
        buttons = row(
            self.button("Replay with this card", self.replay_edited),
            self.button("Reload the sheet", lambda: self.replay(replays.reloaded(self.game.setup.sets))),
            tip("Every branch is played again. Undo takes it back, and the sheet is not changed."),
        )
        return [stats, *(self.cells[name] for name in texts), buttons]

    def refresh(self) -> None:
        in_game = {face.name for face in self.game.history.line[-1].position.face}
        offer(self.card, sorted(self.card_names(), key=lambda name: name not in in_game))
        if self.card.value and (self.filled_from is None or self.filled_from.cells != self.original().cells):
            self.fill()

    def original(self) -> Card:
        return next(cards[self.card.value] for cards in self.game.setup.sets if self.card.value in cards)

    def fill(self) -> None:
        if not self.card.value:
            return
        self.filled_from = self.original()
        for name, box in self.cells.items():
            box.value = self.filled_from.cells.get(name, "")
            box.layout.display = "none" if name.endswith("_as") and not box.value else None

    def replay_edited(self) -> str:
        old = self.original().cells
        cells = {name: box.value for name, box in self.cells.items() if box.value or name in old}
        return self.replay(replays.edited(self.game.setup.sets, self.card.value, cells))

    def replay(self, sets: replays.Sets) -> str:
        seat = self.seat
        replays.replay(self.game, sets, seat)
        if self.seat != seat:  # it stands at the other player's move now
            return ""
        return str(self.game.difference)
