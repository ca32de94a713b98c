"""Answers that come from the cards alone, with no run of games behind them."""

from collections.abc import Callable, Sequence
from typing import Any

import pandas as pd
lazy import plotly.graph_objects as go

from ...cards.card import Card
from ...cards.card_set import CardSet
from ...cards.decks import Deck
from ...errors import LabError
from ..answers import Answer


def finding(
    rows: Any, columns: Sequence[str], title: str, about: str, draw: Callable[[Answer], go.Figure] | None = None
) -> Answer:
    def no_figure(_: Answer) -> go.Figure:
        raise LabError("This answer is a table, and has no figure.")

    result = Answer(pd.DataFrame(rows, columns=list(columns)))
    result.title, result.about, result._draw, result._example = title, about, draw or no_figure, lambda _: ()
    return result


def readable(cards: Any) -> tuple[list[Card], str]:
    """The playable cards of a set or deck, and a note that counts them and any that are left out."""
    if not isinstance(cards, CardSet | Deck):
        raise LabError(f"Give a card set or a deck, not a {type(cards).__name__}.")
    found = [card for card in cards if card.playable]
    missing = len(cards) - len(found)
    return found, f"{len(found):,} cards" + (f"; left out as not playable: {missing:,}" if missing else "")
