"""The one surface of these widgets: it shows a macro of parts.html, and sends back clicks."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as w
import pandas as pd
import traitlets

from ...analysis.sets.prices import figures
from ...cards import drawing
from ...cards.card import Card
from ...cards.decks import Deck
from ...drafting.drafter import cost_of
from ...markup import templates
from ...sheets.cells import key
from ..common import Status, close_all

HERE = Path(__file__).parent
LAST_BAR = 9  # dearer cards share one


def curve_of(deck: Deck) -> dict[str, int]:
    """Every cost of the set has a bar, so that a gap shows."""
    costs = [min(cost_of(card), LAST_BAR) for card in deck.card_set if card.playable] or [0]
    counts = Counter(min(cost_of(card), LAST_BAR) for card in deck if card.playable)
    return {f"{cost}{'+' if cost == LAST_BAR else ''}": counts[cost] for cost in range(min(costs), max(costs) + 1)}


def by_cost(deck: Deck, removed: Iterable[Card] = ()) -> list[tuple[Card, int]]:
    counts = dict.fromkeys(removed, 0) | Counter(deck)
    return sorted(counts.items(), key=lambda entry: (cost_of(entry[0]), key(entry[0].name)))


def cells(frame: pd.DataFrame) -> list[list[str]]:
    def text(value: Any) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return "" if pd.isna(value) is True else figures(value) if isinstance(value, float) else str(value)

    return [[text(value) for value in row] for row in frame.astype(object).itertuples(index=False)]


@cache
def parts() -> Any:
    helpers = {"face": drawing.html_of, "curve_of": curve_of, "by_cost": by_cost, "cells": cells}
    return templates().get_template("widgets/sets/parts.html", globals=helpers).module


class Page(anywidget.AnyWidget):
    _esm = (HERE / "panel.js").read_text("utf-8")
    _css = drawing.stylesheet() + (HERE / "panel.css").read_text("utf-8")
    html = traitlets.Unicode().tag(sync=True)

    def show(self, macro: str, *values: Any) -> None:
        self.html = str(getattr(parts(), macro)(*values))

    def on_click(self, status: Status, callback: Callable[[Mapping[str, str]], object]) -> None:
        """The callback gets the data attributes of what was clicked."""
        self.on_msg(lambda _, message, __: status.guard(lambda: callback(message))())


class ClosingBox(w.VBox):  # type: ignore[misc]
    """A box that closes with all that is in it, and keeps the keys that are pressed in it from the notebook."""

    def __init__(self, children: Sequence[w.Widget]) -> None:
        super().__init__(children)
        self.add_class("cls-box-keys")

    def close(self) -> None:
        close_all(self)
