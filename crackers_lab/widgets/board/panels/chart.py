"""The Chart tab: the course of the branch, with a line at the moment on the table."""

from typing import Any

import ipywidgets as w
lazy import plotly.graph_objects as go

from ....play.telling import tables
from ...common import CHART, CHART_STYLE
from .base import Panel
lazy from ....play.telling import charts


class Chart(Panel):
    title = "Chart"

    def controls(self) -> list[Any]:
        self.figure: Any = None
        self.drawn: Any = None
        return []

    def refresh(self) -> None:
        """A figure widget is 5 MB, so there is one, made when first wanted and then changed in place."""
        game, last = self.game, self.game.history.line[-1].position
        if self.figure is None:
            self.figure = go.FigureWidget(charts.course(game.spec, game.names, []).update_layout(width=780))
            self.children = [self.figure, self.status, w.HTML(CHART_STYLE)]
            self.add_class(CHART)
        with self.figure.batch_update():
            if self.drawn is not last:
                turns, series = charts.course_points(game.spec, tables.count_rows(game.spec, last))
                for trace, values in zip(self.figure.data, series, strict=True):
                    trace.x, trace.y = turns, values
            now = charts.stage_end(game.spec, game.turn, game.stage) if game.turn else 1
            line = {"type": "line", "x0": now, "x1": now, "y0": 0, "y1": 1, "yref": "paper"}
            self.figure.layout.shapes = [line | {"line": {"color": charts.GREY}}]
        self.drawn = last
