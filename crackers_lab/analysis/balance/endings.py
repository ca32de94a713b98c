"""How games end, and after how many turns."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go
from plotly.subplots import make_subplots

from ...play.game import Game
from ...play.telling.charts import GREY
from ...sim import batch
from ...sim.runs import BaseRun, played
from ..answers import Answer, answer
from ..figures import PALETTE
from ..intervals import cited, median, share
from ..layouts import TableLayout, figure_of, interval_of
from .examples import games_where

ALL = "all games"
STALL = "turn limit"
COLOURS = dict(zip(batch.WAYS, [PALETTE[0], PALETTE[2], PALETTE[4], GREY, PALETTE[1], PALETTE[3]], strict=True))
LAYOUT: TableLayout = {
    "Ending": "ending",
    "Games": "games",
    "Share": interval_of("share"),
    "Median turns": interval_of("median", "g"),
    "Shortest": "shortest",
    "Longest tenth": figure_of("longest_tenth", ".0f"),
    "Longest": "longest",
}


def spread(turns: Any, games: int) -> dict[str, Any]:
    """`longest_tenth` is the length that a tenth of them reach."""
    ends = np.percentile(turns, [0, 90, 100]) if len(turns) else [np.nan] * 3
    row = {"games": len(turns), **share(len(turns), games).columns("share"), "shortest": ends[0]}
    return row | median(np.bincount(turns)).named("median") | {"longest_tenth": ends[1], "longest": ends[2]}


def by_ending(runs: Sequence[BaseRun], column: str, labels: Sequence[str]) -> Answer:
    """A row for each label, which is a value of that column of the games or, after those, all of them."""
    runs = played(runs)
    turns, codes, ways = (np.concatenate([run.rows[name] for run in runs]) for name in ("turns", column, "how"))
    rows = [
        {"ending": label, **spread(turns if label == ALL else turns[codes == code], len(turns))}
        for code, label in enumerate(labels)
    ]

    def examples(row: Any) -> Iterator[Game]:
        for run in runs:
            yield from games_where(run, (run.rows[column] == row.name) | (row["ending"] == ALL))

    return answer(rows, "Game length and endings", runs, lambda _: histogram(turns, ways), examples, LAYOUT)


def lengths(*runs: BaseRun) -> Answer:
    result = by_ending(runs, "ending", batch.ENDINGS)
    result.title, won = "Game length, with the wins in one row", result.iloc[0]
    result.summary = (
        f"A player wins {cited(won, 'share')} of games, in a median of {won['median']:g} player turns."
        if won["games"]
        else "No game had a winner."
    )
    return result


def endings(*runs: BaseRun) -> Answer:
    result = by_ending(runs, "how", [*batch.WAYS, ALL])
    rows = result.set_index("ending")
    whole, stalls = rows.loc[ALL], rows.loc[STALL]
    limit = f"the limit of {runs[0].settings.turn_limit} turns"
    result.summary = "\n".join(
        [
            f"The median game lasts {cited(whole, 'median', 'g')} player turns, and the longest tenth "
            f"{whole['longest_tenth']:.0f} or more.",
            f"{stalls['games']:,.0f} of the games, {cited(stalls, 'share', '.1%')}, reached {limit}."
            if stalls["games"]
            else f"No game reached {limit}; the true share is likely under {stalls['high']:.2%}.",
        ]
    )
    return result


def histogram(turns: Any, ways: Any) -> go.Figure:
    """Stalls stand apart: all at the turn limit, they would squeeze the rest into a corner."""
    figure = make_subplots(1, 2, shared_yaxes=True, column_widths=[0.9, 0.1], horizontal_spacing=0.02)
    stalled = ways == batch.WAYS.index(STALL)
    for code, way in enumerate(batch.WAYS):
        counts = pd.Series(turns[ways == code]).value_counts()
        style = {"name": f"{way} ({counts.sum():,})", "marker_color": COLOURS[way]}
        if way == STALL:
            total = [int(stalled.sum())]
            figure.add_bar(x=["Stalled"], y=total, text=total, textposition="outside", row=1, col=2, **style)
        elif len(counts):
            figure.add_bar(x=list(counts.index), y=list(counts), row=1, col=1, **style)
    for label, percent, side in (("median", 50, "left"), ("longest tenth", 90, "right")):
        turn = np.percentile(turns, percent)
        if turn <= turns[~stalled].max(initial=0):
            note = {"annotation_text": f"{label}: {turn:.3g}", "annotation_position": f"top {side}"}
            figure.add_vline(turn, line={"color": GREY, "dash": "dot"}, row=1, col=1, **note)
    tallest = max(np.bincount(turns[~stalled]).max(initial=0), stalled.sum())
    figure.update_xaxes(title="Player turns", col=1).update_yaxes(range=[0, 1.15 * tallest])
    return figure.update_layout(barmode="stack", yaxis_title="Games", legend_traceorder="normal", showlegend=True)
