"""Figures that several answers use."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import plotly.graph_objects as go
lazy import pandas as pd

from ..play.telling.charts import GREY, SEAT_COLOURS, plain, styled
from .intervals import NOT_TESTED, share
from .wording import CLEAR, TOO_SMALL

PALETTE = (*SEAT_COLOURS, "#2e9e6b", "#a463c9", "#c9a400", GREY)
SYMBOLS = ("circle", "diamond", "square", "triangle-up", "x", "star")
MARKERS = {CLEAR: {"color": SEAT_COLOURS[0], "symbol": "circle"}, TOO_SMALL: {"color": GREY, "symbol": "circle"}}
HOLLOW = {"color": GREY, "symbol": "circle-open"}
LONGEST_LABEL = 70
ROWS_IN_SIGHT = 14  # below more than these, an axis would have to be scrolled to


def error_bars(values: Any, low: Any, high: Any) -> dict[str, Any]:
    return {"array": list(high - values), "arrayminus": list(values - low), "thickness": 1.2, "width": 3}


def with_row_labels(figure: go.Figure, labels: Iterable[object]) -> go.Figure:
    """For a figure whose rows are at 0, 1, 2 and so on, from the top. Two may have one label."""
    texts = [str(label) for label in labels]
    ticks = [plain(text if len(text) <= LONGEST_LABEL else text[: LONGEST_LABEL - 1] + "…") for text in texts]
    figure.update_yaxes(tickvals=list(range(len(ticks))), ticktext=ticks, range=[len(ticks) - 0.5, -0.5])
    if len(ticks) > ROWS_IN_SIGHT:
        figure.update_xaxes(side="top")
    return figure.update_yaxes(zeroline=False, automargin=True)


def empty_figure(reason: str) -> go.Figure:
    figure = go.Figure(go.Scatter()).add_annotation(text=plain(reason), showarrow=False)
    return figure.update_xaxes(visible=False).update_yaxes(visible=False).update_layout(height=180)


def dot_plot(
    labels: Iterable[object],
    frame: pd.DataFrame,
    column: str,
    line: float | None,
    axis: str,
    certainties: Sequence[str] | None = None,
) -> go.Figure:
    """Shares with their `low` and `high`, a row each. The legend says what each kind of dot means."""
    names, figure = [str(label) for label in labels], go.Figure()
    kinds = [CLEAR] * len(frame) if certainties is None else certainties
    for kind in sorted(set(kinds) - {NOT_TESTED}):
        rows = [at for at, own in enumerate(kinds) if own == kind]
        shown = frame.iloc[rows]
        figure.add_scatter(
            x=list(shown[column]),
            y=rows,
            error_x=error_bars(shown[column], shown["low"], shown["high"]) | {"color": GREY},
            mode="markers",
            marker={"size": 9, **MARKERS.get(kind, HOLLOW)},
            name=kind,
            text=[plain(names[at]) for at in rows],
            hovertemplate="%{text}: %{x:.1%}<extra></extra>",
        )
    if not figure.data:
        return empty_figure("There is no game to judge by.")
    marked = (f"{name} ({kind})" if kind == NOT_TESTED else name for name, kind in zip(names, kinds, strict=True))
    with_row_labels(figure, marked).update_xaxes(tickformat=".1~%", title=plain(axis))
    if line is not None:
        figure.add_vline(line, line={"color": GREY, "dash": "dot"})
    return figure.update_layout(height=190 + 24 * len(frame), showlegend=certainties is not None)


def grouped_dots(labels: Sequence[object], frame: pd.DataFrame, series: Mapping[str, Any], axis: str) -> go.Figure:
    """Several shares to a row. Each series names a column that has `_low` and `_high` beside it, or all three."""
    figure = go.Figure()
    for at, (name, column) in enumerate(series.items()):
        value, low, high = (column, f"{column}_low", f"{column}_high") if isinstance(column, str) else column
        figure.add_scatter(
            x=list(frame[value]),
            y=np.arange(len(frame)) + 0.7 * ((at + 0.5) / len(series) - 0.5),
            error_x=error_bars(frame[value], frame[low], frame[high]) | {"width": 0},
            mode="markers",
            marker={"size": 8, "color": PALETTE[at], "symbol": SYMBOLS[at]},
            name=plain(name),
            text=[plain(label) for label in labels],
            hovertemplate="%{text}: %{x:.1%}",
        )
    stripes = [{"y0": row - 0.5, "y1": row + 0.5} for row in range(0, len(frame), 2)]
    stripe = {"xref": "paper", "x0": 0, "x1": 1, "fillcolor": GREY, "opacity": 0.1, "line_width": 0, "layer": "below"}
    with_row_labels(figure, labels).update_yaxes(showgrid=False).update_xaxes(tickformat=".1~%", title=plain(axis))
    height = 190 + (6 + 8 * len(series)) * len(frame)
    return figure.update_layout(height=height, shapes=[stripe | ends for ends in stripes], showlegend=True)


def chances(frame: pd.DataFrame, name: str) -> go.Figure:
    """The table from `game.chances`."""
    shares = [share(row.wins_0, row.wins_0 + row.wins_1) for row in frame.itertuples()]
    bars = error_bars(frame["chance_0"], *(np.array([getattr(x, end) for x in shares]) for end in ("low", "high")))
    figure = go.Figure(
        go.Scatter(x=list(frame["turn"]), y=list(frame["chance_0"]), error_y=bars, line_color=SEAT_COLOURS[0])
    )
    figure.update_layout(xaxis_title="Turn", yaxis={"range": [-0.03, 1.03], "tickformat": ".0%"})
    about = f"{frame['games'].iloc[0]} play-outs by the rule bot from each turn, of those with a winner; 95% intervals"
    return styled(figure, f"Chance that {name} wins", about, 320)
