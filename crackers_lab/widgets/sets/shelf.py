"""A set as a gallery or a table, with search and filters."""

from collections.abc import Callable, Mapping

import ipywidgets as w
import pandas as pd

from ...analysis.sets.search import find_cards, index_of
from ...cards.card_set import CardSet
from ..common import Status, labelled, row
from .panel import ClosingBox, Page

PAGES = {"Gallery": 20, "Table": 150}
SHEET_ORDER = "sheet order"


class Shelf(ClosingBox):
    """`found` is what `find_cards` gives for the filters. A click on a card calls `choose` with its name."""

    def __init__(self, cards: CardSet, status: Status, action: str, choose: Callable[[str], object]) -> None:
        self.action, self.page, self._quiet = action, 0, False
        self.badges: Mapping[str, int] = {}
        self.found = pd.DataFrame()
        self.search = labelled(w.Text, "", "190px", placeholder="Search names and text")
        self.filters = {name: labelled(w.Dropdown, "", "135px") for name in ("group", "cost", "trait", "effect")}
        self.faulty = labelled(w.Checkbox, "not playable", indent=False)
        self.view = labelled(w.Dropdown, "", options=list(PAGES))
        self.order = labelled(w.Dropdown, "by", options=[SHEET_ORDER, "name", *cards.game.stat_columns])
        self.count, self.panel = w.Label(), Page()
        self.back = status.button("Previous", lambda: self.turn(-1))
        self.on = status.button("Next", lambda: self.turn(1))
        self.panel.on_click(status, lambda message: choose(message["card"]))
        for control in (self.search, *self.filters.values(), self.faulty, self.view, self.order):
            control.observe(status.guard(self.refilter), "value")
        filters = row(self.search, *self.filters.values())
        super().__init__([filters, row(self.view, self.order, self.faulty, self.back, self.on, self.count), self.panel])
        self.use(cards)

    def use(self, cards: CardSet) -> None:
        """Show another version of the set, keeping the filters that still apply."""
        self.cards, index = cards, index_of(cards)
        cost = cards.game.words.stats[0]
        costs = sorted({x for x in index.costs if x is not None})
        choices = {name: [(x, x) for x in labels] for name, labels in index.choices.items()}
        choices["cost"] = [(f"{cost} {x}", x) for x in costs]
        titles = {"group": cards.game.group_name, "cost": cost}
        self._quiet = True
        for name, control in self.filters.items():
            before = control.value
            control.options = [(f"Any {titles.get(name, name)}", ""), *choices[name]]
            control.value = before if any(before == value for _, value in choices[name]) else ""
        self._quiet = False
        self.refilter()

    def refilter(self) -> None:
        if self._quiet:
            return
        chosen = {name: control.value for name, control in self.filters.items() if control.value != ""}
        self.found = find_cards(self.cards, self.search.value, playable=False if self.faulty.value else None, **chosen)
        if self.order.value != SHEET_ORDER:
            self.found = self.found.sort_values(self.order.value, kind="stable")
        self.page = 0
        self.draw()

    def turn(self, step: int) -> None:
        self.page = max(0, min(self.page + step, (len(self.found) - 1) // PAGES[self.view.value]))
        self.draw()

    def draw(self) -> None:
        size = PAGES[self.view.value]
        start, total = self.page * size, len(self.found)
        shown = self.found.iloc[start : start + size]
        view = hash(tuple(shown.index))  # the scroll position is kept while the same cards are shown
        if self.view.value == "Table":
            self.panel.show("sheet", shown, self.action, view)
        else:
            cards = index_of(self.cards).cards
            self.panel.show("gallery", [cards[at] for at in shown.index], self.action, self.badges, view)
        self.back.disabled, self.on.disabled = start == 0, start + size >= total
        self.count.value = f"{start + 1} to {start + len(shown)} of {total:,}" if total else "No card fits."
