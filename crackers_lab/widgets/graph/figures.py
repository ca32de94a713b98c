"""Drawing a scene with plotly. The traces never change in number, so a widget can be updated in place."""

import math
import textwrap
from collections.abc import Sequence
from typing import Any

import plotly.graph_objects as go

from ...analysis.graph.signals import KINDS
from ...errors import LabError
from ...play.game import Game
from ...play.telling.charts import GREY, plain, styled
from .scenes import WIDTH, Point, Scene, one_chain

STROKES = dict(
    zip(KINDS, [("#d55e00", "solid"), ("#0072b2", "solid"), ("#009e73", "dash"), ("#cc79a7", "dot")], strict=True)
)
DOTS = -1  # the trace that can be clicked
HALO = ", ".join(["0 0 3px white"] * 6)


def blank_figure() -> go.Figure:
    modes = ["lines", *["lines", "markers"] * len(STROKES), "text"]
    traces = [go.Scatter(mode=mode, hoverinfo="skip") for mode in modes]
    traces.append(go.Scatter(mode="markers+text", hoverinfo="text", marker_line={"color": "white", "width": 1}))
    figure = styled(go.Figure(traces))
    figure.update_layout(width=WIDTH, margin=dict.fromkeys("lrtb", 0), hovermode="closest", dragmode="pan")
    figure.update_layout(showlegend=False, modebar_orientation="v", hoverlabel_align="left")
    figure.update_layout(xaxis_visible=False, yaxis_visible=False, yaxis_scaleanchor="x")
    return figure


def at(points: Sequence[Point | None]) -> dict[str, Any]:
    return {"x": [point and point[0] for point in points], "y": [point and -point[1] for point in points]}


def through(paths: Sequence[Sequence[Point]], colour: str, dash: str = "solid") -> dict[str, Any]:
    line = {"line.color": colour, "line.dash": dash, "line.width": 1.3}
    return at([point for path in paths for point in (*path, None)]) | line


def heads(arrows: Sequence[tuple[Point, Point]], colour: str, along: float) -> dict[str, Any]:
    tips = [(a[0] + (b[0] - a[0]) * along, a[1] + (b[1] - a[1]) * along) for a, b in arrows]
    angles = [math.degrees(math.atan2(b[0] - a[0], a[1] - b[1])) for a, b in arrows]
    return at(tips) | {"marker.symbol": "arrow", "marker.color": colour, "marker.size": 9, "marker.angle": angles}


def lettering(texts: Sequence[str], size: int, colour: object, weight: str = "normal") -> dict[str, Any]:
    font = {"size": size, "color": colour, "weight": weight, "shadow": HALO}
    # plotly drops the element of an empty label, and does not bring it back for the next scene
    return {"text": [plain(text) or " " for text in texts]} | {f"textfont.{key}": x for key, x in font.items()}


def hover(text: str) -> str:
    return "<br>".join(plain(piece) for line in text.splitlines() for piece in textwrap.wrap(line, 60))


def draw(figure: Any, scene: Scene) -> None:
    crowded, dots = len(scene.arrows) > 90, scene.dots
    traces = [through(scene.branches, GREY)]
    for kind, (colour, dash) in STROKES.items():
        arrows = [(a, b) for a, b, own in scene.arrows if own == kind]
        traces.append(through(arrows, colour, dash) | {"opacity": 0.35 if crowded else 0.7})
        traces.append(heads(arrows, colour, scene.along) | {"opacity": 0.6 if crowded else 0.9})
    points, texts, colours = zip(*scene.titles, strict=True) if scene.titles else ((), (), ())
    traces.append(at(points) | lettering(texts, 14, list(colours), "bold"))
    traces.append(
        at([x.at for x in dots])
        | lettering([x.label for x in dots], 11, "#1d1b18")
        | {
            "textposition": [x.side for x in dots],
            "hovertext": [hover(x.hover) for x in dots],
            "marker.color": [x.colour for x in dots],
            "marker.symbol": [x.symbol for x in dots],
            "marker.size": [x.size for x in dots],
            "marker.opacity": [0.18 if x.faint else 1 for x in dots],
        }
    )
    # Every trace gets every key: in the browser, a key that is sent for one trace is erased from the others.
    styles = {key: [trace.get(key) for trace in traces] for trace in traces for key in trace}
    view = {"height": scene.height, "xaxis.range": [0, WIDTH], "yaxis.range": [-scene.height, 0]}
    figure.plotly_update(styles, view, list(range(len(traces))))


def chain_figure(game: Game, event: int, seat: int | None = None) -> go.Figure:
    """The chain that an event belongs to, as a tree. `event` is an id from `game.events`."""
    if not isinstance(game, Game):
        raise LabError(f"A chain is drawn from a Game, not from a {type(game).__name__}.")
    scene, figure = one_chain(game.why(event, seat)), blank_figure()
    if scene.note:
        scene.titles.append(((WIDTH / 2, scene.height), scene.note, GREY))
        scene.height += 24
    draw(figure, scene)
    return figure
