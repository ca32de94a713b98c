"""Figures that several answers use."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import plotly.graph_objects as go
lazy import pandas as pd

from ..play.telling.charts import GREY, SEAT_COLOURS, plain, styled
from .intervals import share

PALETTE = (*SEAT_COLOURS, "#2e9e6b", "#a463c9", "#c9a400", GREY)
LEGEND = 30  # pixels
SYMBOLS = ("circle", "diamond", "square", "triangle-up", "x", "star")


def error_bars(values: Any, low: Any, high: Any) -> dict[str, Any]:
    return {"array": list(high - values), "arrayminus": list(values - low), "thickness": 1.2, "width": 3}


def dot_plot(
    labels: Sequence[object],
    frame: pd.DataFrame,
    column: str,
    line: float | None,
    axis: str,
    strong: Sequence[bool] | None = None,
) -> go.Figure:
    """Shares with their `low` and `high`, a row each. Those that are not `strong` are hollow and grey."""
    strong = [True] * len(frame) if strong is None else list(strong)
    rows = list(range(len(frame)))
    marker = {
        "size": 9,
        "color": [SEAT_COLOURS[0] if x else GREY for x in strong],
        "symbol": ["circle" if x else "circle-open" for x in strong],
    }
    names = [plain(label) for label in labels]
    bars = error_bars(frame[column], frame["low"], frame["high"]) | {"color": GREY}
    figure = go.Figure(
        go.Scatter(x=list(frame[column]), y=rows, mode="markers", marker=marker, error_x=bars, text=names)
    )
    figure.update_traces(hovertemplate="%{text}: %{x:.1%}<extra></extra>")
    figure.update_yaxes(tickvals=rows, ticktext=names, range=[len(rows) - 0.4, -0.6], zeroline=False, automargin=True)
    figure.update_xaxes(tickformat=".0%", title=plain(axis))
    if line is not None:
        figure.add_vline(line, line={"color": GREY, "dash": "dot"})
    return figure.update_layout(height=170 + 24 * len(rows))


def grouped_dots(labels: Sequence[object], frame: pd.DataFrame, series: Mapping[str, Any], axis: str) -> go.Figure:
    """Several shares to a row. Each series names a column that has `_low` and `_high` beside it, or all three."""
    names, figure = [plain(label) for label in labels], go.Figure()
    for at, (name, column) in enumerate(series.items()):
        value, low, high = (column, f"{column}_low", f"{column}_high") if isinstance(column, str) else column
        figure.add_scatter(
            x=list(frame[value]),
            y=np.arange(len(frame)) + 0.7 * ((at + 0.5) / len(series) - 0.5),
            error_x=error_bars(frame[value], frame[low], frame[high]) | {"width": 0},
            mode="markers",
            marker={"size": 8, "color": PALETTE[at], "symbol": SYMBOLS[at]},
            name=plain(name),
            text=names,
            hovertemplate="%{text}: %{x:.1%}",
        )
    stripes = [{"y0": row - 0.5, "y1": row + 0.5} for row in range(0, len(frame), 2)]
    stripe = {"xref": "paper", "x0": 0, "x1": 1, "fillcolor": GREY, "opacity": 0.1, "line_width": 0, "layer": "below"}
    figure.update_yaxes(tickvals=list(range(len(frame))), ticktext=names, range=[len(frame) - 0.5, -0.5])
    figure.update_yaxes(zeroline=False, showgrid=False, automargin=True)
    tall = 40 + (6 + 8 * len(series)) * len(frame)
    figure.update_yaxes(domain=[0, tall / (tall + LEGEND)])
    return figure.update_xaxes(tickformat=".0%", title=plain(axis)).update_layout(
        height=150 + tall + LEGEND,
        shapes=[stripe | ends for ends in stripes],
        legend={"orientation": "h", "x": 1, "xanchor": "right", "y": 1, "yanchor": "top"},
    )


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
