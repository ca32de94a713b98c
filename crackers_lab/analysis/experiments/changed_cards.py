"""How the cards that a comparison changed fare, before and after."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from ...engine import event_kinds as ev
from ...engine.state import Position
from ...play.game import Game
from ...play.telling.narration import chain
from ..answers import Answer, answer
from ..balance.card_use import card_totals, games_played_in
from ..balance.examples import EXAMPLE_SEARCH
from ..figures import dot_plot
from ..intervals import gap, share, verdicts
from ..layouts import VERDICT, TableLayout, figure_of, interval_of
from ..simulation import Run
from ..wording import CLEAR, POINTS, SLIGHT, listed, nothing_clear
from .paired_games import paired_game

PLAYED = "played when drawn"
CARD_MEASURES = {PLAYED: ("played_in", "drawn"), "win rate when drawn": ("won_when_drawn", "decided_when_drawn")}
LAYOUT: TableLayout = {
    VERDICT: SLIGHT.verdict,
    "Card": "card",
    "Deck": "deck",
    "Measure": "measure",
    "Before": figure_of("before"),
    "After": figure_of("after"),
    "Change": interval_of("change", POINTS),
    "Games before": "games_before",
    "Games after": "games_after",
}


def changed_cards(old: Sequence[Run], new: Sequence[Run], names: set[str], rules: str, cards: str) -> Answer:
    """Which games a card is drawn in can differ between versions, so these changes are not paired, and err wide."""
    renamed = {a: b for x, y in zip(old, new, strict=True) for a, b in zip(x.names, y.names, strict=True)}
    before, after = {(renamed[deck], card): n for (deck, card), n in card_totals(old).items()}, card_totals(new)
    rows, changes = [], []
    for key in (key for key in before | after if key[1] in names):
        for measure, (top, bottom) in CARD_MEASURES.items():
            was, now = (
                (min(n[key][top], n[key][bottom]), n[key][bottom]) if key in n else (0, 0) for n in (before, after)
            )
            changes.append(gap(*now, *was))
            rows.append(
                {"deck": key[0], "card": key[1], "measure": measure, "games_before": was[1], "games_after": now[1]}
                | {"before": share(*was).value, "after": share(*now).value, **changes[-1].columns("change")}
            )

    def draw(frame: pd.DataFrame) -> go.Figure:
        labels = [f"{row.card} ({row.deck}): {row.measure}" for row in frame.itertuples()]
        return dot_plot(labels, frame, "change", 0, "Change", SLIGHT.certainties(frame))

    def examples(row: Any) -> Iterator[Game]:
        if row["games_before"] and row["games_after"]:
            return games_that_moved(old, new, row)
        return games_played_in(new if row["games_after"] else old, row)

    frame = pd.DataFrame(rows).assign(verdict=verdicts(changes, "up", "down"))
    frame.loc[(frame["games_before"] > 0) != (frame["games_after"] > 0), "verdict"] = "not drawn in both"
    result = answer(frame, "The cards that changed", [*old, *new], draw, examples, LAYOUT, rules=rules, cards=cards)
    certainties = SLIGHT.certainties(frame)
    clear = frame[[x == CLEAR for x in certainties]]
    moves = listed(f"{x.card}, {x.measure}, from {x.before:.0%} to {x.after:.0%}" for x in clear.itertuples())
    unclear = nothing_clear(certainties, "the changed cards fare differently")
    result.summary = f"These move beyond chance: {moves}." if len(clear) else unclear
    return result


def counts_for(p: Position, seat: int, row: Any) -> bool | None:
    """Whether the game counts towards the row's measure or against it; None if it does neither."""
    own = [e for e in chain(p.last_event) if e.kinds & (ev.DRAW | ev.PLAY | ev.USE) and e.card >= 0]
    own = [e for e in own if p.owner[e.card] == seat and p.face[e.card].name == row["card"]]
    if not any(e.kinds & ev.DRAW for e in own):
        return None
    if row["measure"] == PLAYED:
        return any(e.kinds & (ev.PLAY | ev.USE) for e in own)
    return p.winner == seat if p.winner >= 0 else None


def games_that_moved(old: Sequence[Run], new: Sequence[Run], row: Any) -> Iterator[Game]:
    """The deals in which the card is drawn both times, and its measure moves the row's way."""
    for before, after in zip(old, new, strict=True):
        if row["deck"] not in after.names:
            continue
        seat = after.names.index(row["deck"])
        ends = zip(before.positions(EXAMPLE_SEARCH), after.positions(EXAMPLE_SEARCH), strict=False)
        for number, positions in enumerate(ends):
            was, now = (counts_for(p, seat, row) for p in positions)
            if was is not None and now is not None and now - was == np.sign(row["change"]):
                way = "up" if now > was else "down" if now < was else "the same"
                point = f"{row['card']}, {row['measure']}: {way} in this game."
                yield paired_game(before, after, number, ("Before", "After"), point)
