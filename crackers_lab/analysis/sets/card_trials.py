"""Trying out a card's text: how it reads, or what is at fault, and what it would combine with."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd
from rapidfuzz import fuzz, process

from ...cards import drawing
from ...cards.card import Card
from ...cards.card_set import CardSet, read_text
from ...engine import event_kinds as ev, terms as t
from ...errors import CardTextError, LabError
from ...markup import render
from ...sheets.cells import Problem, Row
from ..graph.building import trigger_graph
from .search import require_set

SUGGESTIONS = 3


@dataclass(frozen=True)
class Fault:
    """A line that cannot be read, cut at the words at fault."""

    column: str
    before: str
    words: str
    after: str
    reason: str
    advice: str
    phrases: tuple[str, ...]  # similar lines that work


@dataclass(frozen=True, repr=False)
class Trial:
    """One card, in the set that it would be part of."""

    cards: CardSet
    card: Card

    @cached_property
    def faults(self) -> list[Fault]:
        row = Row(self.card.row, self.card.cells)
        _, errors = read_text(row, self.cards.game.facts(row), self.cards.vocabulary)
        return [
            Fault(column, x.line[: x.start], x.words, x.line[x.end :], x.reason, x.advice, self._phrases(column, x))
            for column, x in errors
        ]

    @property
    def problems(self) -> list[Problem]:
        """Its other errors, and its warnings."""
        shown = {fault.column for fault in self.faults}
        own = self.cards.problem_list if self.card.playable else self.card.problems
        return [x for x in own if x.row == self.card.row and x.card and x.column not in shown]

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

    def _phrases(self, column: str, error: CardTextError) -> tuple[str, ...]:
        """From the game's phrase book and the set's own cards, for the same kind of box."""
        spell = t.SPELL in self.card.printed.traits
        box = "Summon: " if column.startswith("summon") else ("Spell: " if spell else "")
        boxes = {ev.BY_SUMMON: "Summon: ", ev.BY_SPELL: "Spell: "}
        own = (boxes.get(x.means, "") + x.text for card in self.cards for x in card.printed.abilities)
        lines = [
            line.removeprefix(box)
            for line in dict.fromkeys([*self.cards.game.words.examples, *own])
            if (line.startswith(box) if box else not line.startswith(tuple(boxes.values())))
        ]
        lines = [line for line in lines if line and line not in error.advice]
        near = process.extract(
            error.line, lines, scorer=fuzz.token_set_ratio, processor=str.casefold, limit=SUGGESTIONS
        )
        return tuple(match[0] for match in near)

    def html(self, partners: bool = True, css: str = "") -> str:
        groups = list(self.partners.groupby(["this_card", "kind"])) if partners and self.card.playable else None
        return render("analysis/sets/trial.html", face=drawing.html_of(self.card), trial=self, groups=groups, css=css)

    def _repr_html_(self) -> str:
        return self.html(css=drawing.stylesheet())

    def __repr__(self) -> str:
        problems = self.problems if self.card.playable else self.card.problems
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
