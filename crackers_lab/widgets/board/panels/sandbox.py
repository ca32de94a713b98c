"""The Sandbox tab: changing the table by hand."""

from typing import Any

import ipywidgets as w

from ....engine import terms as t
from ....errors import LabError
from ....play.views import is_visible, label
from ...common import labelled, offer, row
from .base import Panel, tip


class Sandbox(Panel):
    title = "Sandbox"

    def controls(self) -> list[Any]:
        game = self.game
        self.zones = [
            ("field", "field"),
            ("hand", "hand"),
            (game.spec.words.dump, "dump"),
            ("top of the deck", "deck"),
            ("removed", "removed"),
        ]
        self.player = labelled(w.Dropdown, "For", options=[(name, seat) for seat, name in enumerate(game.names)])
        self.new = labelled(w.Combobox, "Card", "260px", placeholder="any card of the set")
        self.zone, self.to = (labelled(w.Dropdown, word, options=self.zones) for word in ("in the", "to the"))
        self.by_hand = w.Checkbox(
            description="even if its text cannot be read: I will resolve it by hand",
            indent=False,
            layout={"width": "auto"},
        )
        self.card = labelled(w.Dropdown, "Card")
        self.count, self.value = labelled(w.Dropdown, "Set"), labelled(w.IntText, "to", "120px")
        return [
            row(self.player, tip("Edits trigger nothing. Each is a step that can be undone.")),
            row(self.new, self.zone, self.button("Put", self.put), self.by_hand),
            row(self.card, self.to, self.button("Move", self.move), self.button("Take off the table", self.remove)),
            row(
                self.count,
                self.value,
                self.button("Set", self.set),
                self.button("Start from an empty table", self.clear),
            ),
        ]

    def refresh(self) -> None:
        p, spec = self.game.history.now.position, self.game.spec
        self.new.options = self.card_names()
        zones = [(t.FIELD, "field", "field"), (t.HAND, "hand", "hand"), (t.DUMP, "dump", spec.words.dump)]
        cards = [
            (f"{label(p, card)} ({self.game.names[seat]}, {title})", (label(p, card), seat, name))
            for zone, name, title in zones
            for seat in (0, 1)
            for card in p.pile(zone, seat)
            if is_visible(p, card, self.seat)
        ]
        offer(self.card, dict.fromkeys(cards))
        offer(
            self.count,
            [
                *((x, x) for x in (*spec.keys[:2], *spec.shared_names)),
                *((f"that card's {x}", x) for x in spec.stat_columns),
            ],
        )

    def forget(self, new_viewer: bool) -> None:
        super().forget(new_viewer)
        if new_viewer:
            self.card.options = ()

    def chosen(self) -> tuple[str, int, str]:
        if self.card.value is None:
            raise LabError("There is no card on the table to choose.")
        return self.card.value  # type: ignore[no-any-return]

    def put(self) -> None:
        self.game.put(self.new.value, self.zone.value, self.player.value, self.by_hand.value)

    def move(self) -> None:
        name, seat, origin = self.chosen()
        self.game.move(name, self.to.value, seat, origin)

    def remove(self) -> None:
        self.game.remove(*self.chosen())

    def set(self) -> None:
        name, seat = self.chosen()[:2] if self.count.value in self.game.spec.stat_columns else (None, self.player.value)
        self.game.set(seat, name, **{self.count.value: self.value.value})

    def clear(self) -> None:
        self.game.clear_table()
