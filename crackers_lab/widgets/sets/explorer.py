"""The set explorer: the cards, their charts and checks, the editor and the deck builder, in tabs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import ipywidgets as w

from ...analysis.answers import TEMPLATES, Answer
from ...analysis.sets import counts, openings, prices, twins
from ...analysis.sets.card_trials import Trial
from ...analysis.sets.search import require_set
from ...cards.card_set import CardSet
from ...markup import macro
from ..common import Plot, Status, labelled
from .builder import DeckBuilder
from .editor import LIVE_PARTNERS, CardEditor
from .panel import ClosingBox, Page
from .sheet_bar import SheetBar
from .shelf import Shelf

TABS = ("Cards", "Charts", "Checks", "Editor", "Deck")
MOST_ROWS = 200


class Explorer(ClosingBox):
    """Look through a set. `explorer.cards` is the sheet as it now stands, with the editor's changes."""

    def __init__(self, cards: CardSet, rules: Mapping[str, Any] | None = None) -> None:
        self.rules = rules
        require_set(cards).game.settings.of(rules)
        self.status, self.detail, self.checks = Status(), Page(), Page()
        self.about, self.numbers = Page(), Page()
        self.bar = SheetBar(cards, self.status, self.refresh)
        self.shelf = Shelf(self.cards, self.status, "show", self.show)
        self.answer: Answer | None = None
        self._editor: CardEditor | None = None
        self._builder: DeckBuilder | None = None
        self._checked: CardSet | None = None
        self.charts: dict[str, Callable[[CardSet], Answer]] = {
            "Cost curve": counts.cost_curve,
            "Stats against cost": prices.stats_for_cost,
            "The price of each ability": prices.prices,
            "Classifications, subtypes and labels": counts.trait_counts,
            "Effects": counts.effect_counts,
            "Cheap cards and opening hands": partial(openings.cheap_cards_needed, rules=rules),
        }
        self.chart, self.plot = labelled(w.Dropdown, "", "300px", options=list(self.charts)), Plot()
        self.shelf.layout.flex, self.shelf.layout.min_width = "1 1 0", "0"
        self.detail.add_class("cls-aside")
        charts = [self.chart, self.about, self.plot, self.numbers]
        pages = [[w.HBox([self.shelf, self.detail])], charts, [self.checks], [], []]
        self.pages = dict(zip(TABS, map(w.VBox, pages), strict=True))
        self.tabs = w.Tab(list(self.pages.values()), titles=TABS).add_class("cls-tabs")
        self.tabs.observe(self.status.guard(self.refresh), "selected_index")
        self.chart.observe(self.status.guard(self.refresh), "value")
        for panel in (self.detail, self.checks):
            panel.on_click(self.status, lambda x: self.edit(x["card"]))
        super().__init__([self.bar, self.status, self.tabs])
        self.show(None)

    @property
    def cards(self) -> CardSet:
        return self.bar.working.cards

    @property
    def editor(self) -> CardEditor:
        if self._editor is None:
            self._editor = CardEditor(self.cards)
            self._editor.bar.hide()
            self.pages["Editor"].children = [self._editor]
        self._editor.bar.check()
        return self._editor

    @property
    def builder(self) -> DeckBuilder:
        if self._builder is None:
            self._builder = DeckBuilder(self.cards, self.rules)
            self._builder.bar.hide()
            self.pages["Deck"].children = [self._builder]
        self._builder.bar.check()
        return self._builder

    def show(self, name: str | None) -> None:
        """Show how a card reads, beside the gallery."""
        if name is None:
            self.detail.show("hint", "Click a card to see how it reads, and what it combines with.")
        else:
            self.detail.show("trial", Trial(self.cards, self.cards[name]).html(len(self.cards) <= LIVE_PARTNERS), name)

    def edit(self, name: str) -> None:
        self.editor.select(name)
        self.tabs.selected_index = TABS.index("Editor")

    def refresh(self) -> None:
        """Bring the open tab up to date."""
        tab, cards = TABS[self.tabs.selected_index], self.cards
        if tab == "Cards" and self.shelf.cards is not cards:
            self.shelf.use(cards)
            self.show(None)
        elif tab == "Charts":
            self._draw_chart()
        elif tab == "Checks" and self._checked is not cards:
            found = [(x.title, x.about, x) for x in (twins.worse_cards(cards), twins.similar_cards(cards))]
            keywords = [("Keywords", "", cards.keywords)] if cards.own_keywords else []
            self.checks.show("tables", [("Problems", "", cards.problems), *keywords, *found], MOST_ROWS, "edit")
            self._checked = cards
        elif tab in ("Editor", "Deck"):
            getattr(self, "editor" if tab == "Editor" else "builder")

    def _draw_chart(self) -> None:
        self.answer, self.about.html, self.numbers.html = None, "", ""  # in case it cannot be drawn
        self.plot.show()
        self.answer = answer = self.charts[self.chart.value](self.cards)
        self.about.html = macro(TEMPLATES, "heading", answer)
        self.plot.show(answer.untitled_figure)
        self.numbers.show("tables", [("", "", answer.table)], MOST_ROWS)
