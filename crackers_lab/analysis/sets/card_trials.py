"""Trying out a card's text: how it reads, or what is at fault, and what it would combine with."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd

from ...cards import drawing, mending
from ...cards.card import Card
from ...cards.card_set import CardSet
from ...errors import LabError
from ...markup import render
from ...sheets.cells import Problem
from ..graph.building import trigger_graph
from .search import require_set


@dataclass(frozen=True)
class Fault:
    """A line that cannot be read, cut at the words at fault."""

    column: str
    before: str
    words: str
    after: str
    reason: str
    advice: str
    ready_rows: tuple[dict[str, str], ...]  # for the keywords in it that other games have
    new_keyword: str  # the title for a keyword that it seems to use


@dataclass(frozen=True, repr=False)
class Trial:
    """One card, in the set that it would be part of."""

    cards: CardSet
    card: Card

    @cached_property
    def faults(self) -> list[Fault]:
        found = []
        for line in self.card.unread:
            error, rows = line.error, tuple(mending.ready_rows(self.card, line))
            title = "" if rows else mending.new_keyword(line, self.card.vocabulary)
            pieces = error.line[: error.start], error.words, error.line[error.end :]
            found.append(Fault(line.column, *pieces, error.reason, mending.advice(self.card, line), rows, title))
        return found

    @property
    def problems(self) -> list[Problem]:
        """Its other errors, and its warnings."""
        shown = {line.error.summary() for line in self.card.unread}
        of_set = [x for x in self.cards.warnings if x.card == self.card.name] if self.card.playable else []
        return [x for x in (*self.card.problems, *of_set) if x.message not in shown]

    @cached_property
    def partners(self) -> pd.DataFrame:
        """A row for each way in which it works with another card on the same side: its edges in the trigger graph."""
        name, rows = self.card.name, []
        if self.card.playable:
            graph = trigger_graph(self.cards)
            for a, b, edge in (*graph.out_edges(name, data=True), *graph.in_edges(name, data=True)):
                other = b if a == name else a
                if a != b and not edge["crosses"] and graph.nodes[other]["type"] != "rule":
                    text = edge["target_text" if a == name else "source_text"]
                    rows.append((other, "helps" if a == name else "is helped by", edge["kind"], text))
        return pd.DataFrame(list(dict.fromkeys(rows)), columns=["card", "this_card", "kind", "its_text"])

    def html(self, partners: bool = True, mends: bool = True, css: str = "", stamp: int | None = None) -> str:
        """`partners` and `mends` take a search each. With a `stamp`, there are buttons, which send it back."""
        groups = list(self.partners.groupby(["this_card", "kind"])) if partners and self.card.playable else None
        found = mending.mends(self.card) if mends and self.card.unread else {}
        face = drawing.html_of(self.card)
        return render(
            "analysis/sets/trial.html", face=face, trial=self, groups=groups, mends=found, css=css, stamp=stamp
        )

    def _repr_html_(self) -> str:
        return self.html(css=drawing.stylesheet())

    def __repr__(self) -> str:
        problems = self.problems if self.card.playable else mending.explained(self.card)
        return "\n".join(filter(None, [self.card.name, self.card.reads_as, *map(str, problems)]))


def try_card(cards: CardSet, name: str, /, **cells: Any) -> Trial:
    """A card with some cells changed, or a new one if the set has no such name. The set itself is not changed.

    The result has `.card`, `.faults`, `.problems`, `.partners`, and `.cards`, the whole set with the change.
    """
    if name not in require_set(cards):
        cards = cards.add(**cards.game.with_defaults({"name": name} | cells_of_kind(cards, cells)))
    changed = cards.edit(name, **cells)
    final = cells.get("name", name)
    if final not in changed:
        raise LabError("A card needs a name, and at least one other cell.")
    return Trial(changed, changed[final])


def cells_of_kind(cards: CardSet, cells: dict[str, Any]) -> dict[str, Any]:
    """The cells that a new card's defaults may depend on. `edit` checks the rest, which `add` would just carry."""
    return {x.name: cells[x.name] for x in cards.game.columns if x.name in cells and x.name != "name"}
