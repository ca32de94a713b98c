"""The common look of plotly figures, and the chart of one game's course."""

import html
import textwrap
from collections.abc import Sequence
from typing import Any

import plotly.graph_objects as go
from plotly.subplots import make_subplots

from ...games.spec import GameSpec

SEAT_COLOURS = ("#0072b2", "#d55e00")  # told apart with any colour vision
GREY = "#8a8f98"
DASHES = ("solid", "dash")
TITLE_MARGIN, LINE_HEIGHT, AXIS_HEIGHT = 85, 15, 50  # pixels
SMALL_PRINT_WIDTH = 130  # characters


def plain(text: object) -> str:
    """Text that plotly shows as it is: not as markup, mathematics or a template."""
    return html.escape(str(text), quote=False).replace("$", "&#36;").replace("%{", "%&#123;")


def styled(figure: go.Figure, title: str = "", about: str = "", height: int | None = None) -> go.Figure:
    """The common look. `title` and `about` are escaped here. The height allows for a title and one line under it."""
    lines = [plain(line) for line in textwrap.wrap(about, SMALL_PRINT_WIDTH)]
    top = TITLE_MARGIN + LINE_HEIGHT * max(len(lines) - 1, 0) if title else 40
    top += AXIS_HEIGHT if figure.layout.xaxis.side == "top" else 0
    place = {"x": 0.01, "y": 1, "yanchor": "top", "pad": {"t": 26}}
    figure.update_layout(
        template="plotly_white",
        title={"text": plain(title), "subtitle": {"text": "<br>".join(lines)}, "font": {"size": 16}, **place},
        height=(height or figure.layout.height or 380) + max(top - TITLE_MARGIN, 0),
        margin={"l": 60, "r": 20, "t": top, "b": 45},
        modebar={"remove": ["sendChartToCloud", "lasso2d", "select2d"]},
    )
    return figure


def course_columns(game: GameSpec) -> dict[str, str]:
    """The columns of `game.stages` that tell a game's course, with their titles."""
    words = game.words
    might = {game.stat_columns[game.might]: f"{words.stats[game.might].capitalize()} on the field"}
    return {game.keys[0]: words.health[1], game.keys[1]: words.energy[1].capitalize()} | might


def stage_end(game: GameSpec, turn: int, stage: str) -> float:
    """Where it falls on an axis of turns."""
    stages = list(game.words.stages)
    return turn + (stages.index(stage) + 1) / len(stages)


def course_points(game: GameSpec, rows: Sequence[dict[str, Any]]) -> tuple[list[float], list[list[int]]]:
    """Where each stage ends on an axis of turns, and the values of each trace of `course`."""
    turns = [stage_end(game, row["turn"], row["stage"]) for row in rows]
    return turns, [[row[f"{column}_{seat}"] for row in rows] for column in course_columns(game) for seat in (0, 1)]


def course(game: GameSpec, names: tuple[str, str], rows: Sequence[dict[str, Any]]) -> go.Figure:
    titles = list(course_columns(game).values())
    figure = make_subplots(len(titles), 1, shared_xaxes=True, subplot_titles=titles, vertical_spacing=0.1)
    turns, series = course_points(game, rows)
    for at, values in enumerate(series):
        seat = at % 2
        line = {"color": SEAT_COLOURS[seat], "dash": DASHES[seat], "shape": "hv"}
        trace = go.Scatter(
            x=turns,
            y=values,
            name=plain(names[seat]),
            mode="lines",
            line=line,
            legendgroup=str(seat),
            showlegend=at < 2,
        )
        figure.add_trace(trace, at // 2 + 1, 1)
    figure.update_yaxes(rangemode="tozero").update_annotations(font_size=13)
    figure.update_xaxes(title="Turn", row=len(titles))
    return styled(figure, height=440).update_layout(hovermode="x unified")
