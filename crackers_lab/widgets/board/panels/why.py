"""The Why tab: a chain one effect at a time, and running until something happens."""

from typing import Any

import ipywidgets as w

from ....play.telling import tables
from ....play.telling.narration import KIND_NAMES
from ...common import labelled, offer, row
from .base import Panel, tip

UNTOLD = {"effect", "missed", "note", "stage over"}


class Why(Panel):
    title = "Why"

    def controls(self) -> list[Any]:
        events = [("its effect resolves", "effect"), *((x, x) for x in sorted(set(KIND_NAMES.values()) - UNTOLD))]
        self.card, self.event = labelled(w.Dropdown, "the card"), labelled(w.Dropdown, "and the event", options=events)
        self.step = 0
        back = self.button("◀ Earlier effect", lambda: self.turn_chain(-1))
        on = self.button("Later effect ▶", lambda: self.turn_chain(1))
        return [
            tip(
                "Click an event for its causes, or a stat for its arithmetic. "
                "Right-click a card, or press ? on it, for what it can and cannot do."
            ),
            row(w.Label("The last move, an effect at a time:"), back, on),
            row(self.button("Run until", self.run), self.card, self.event),
        ]

    def refresh(self) -> None:
        offer(self.card, [("any card", ""), *((name, name) for name in self.card_names())])

    def run(self) -> str:
        found = self.game.run_until(card=self.card.value or None, event=self.event.value)
        return "" if found else "The game ended before that happened."

    def turn_chain(self, by: int) -> None:
        steps, opened = tables.effect_steps(self.game.narrator(self.seat), self.game.history), self.board.opened
        self.step = max(0, (self.step if opened.chain_step else len(steps)) + by)
        opened.chain_step = None
        if self.step < len(steps):
            text, position = steps[self.step]
            opened.chain_step = f"Part {self.step + 1} of {len(steps)}: {text}", position
