"""Answers that come from the cards alone, with no run of games behind them."""

from collections.abc import Sequence
from typing import Any

import pandas as pd
lazy import plotly.graph_objects as go

from ...cards.card import Card
from ...cards.card_set import CardSet
from ...cards.decks import Deck
from ...errors import LabError
from ..answers import Answer, Drawing, Examples
from ..layouts import TableLayout
from ..small_print import versions_of


def no_figure(_: Answer) -> go.Figure:
    raise LabError("This answer is a table, and has no figure.")


def finding(
    rows: Any,
    columns: Sequence[str],
    title: str,
    about: str,
    summary: str,
    draw: Drawing = no_figure,
    layout: TableLayout | None = None,
    example: Examples | None = None,
) -> Answer:
    """With no `layout`, every column is displayed."""
    result = Answer(pd.DataFrame(rows, columns=list(columns)))
    result._describe(title, about, draw, example, layout)
    result.summary = summary
    return result


def readable(cards: Any) -> tuple[list[Card], str]:
    """The playable cards of a set or deck, and a note with their number and version, and how many are left out."""
    if not isinstance(cards, CardSet | Deck):
        raise LabError(f"Give a card set or a deck, not a {type(cards).__name__}.")
    found = [card for card in cards if card.playable]
    missing = len(cards) - len(found)
    left_out = f"; left out as not playable: {missing:,}" if missing else ""
    return found, f"{len(found):,} cards of {versions_of([cards])}{left_out}"
