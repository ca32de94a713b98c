"""An answer to a balance question."""

from __future__ import annotations

import html
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import pandas as pd

from ..errors import LabError

if TYPE_CHECKING:
    import plotly.graph_objects as go

    from ..play.game import Game
    from .simulation import Run


class Answer(pd.DataFrame):  # type: ignore[misc]
    """A DataFrame that also has `.figure`, `.about` (games, bots and rules) and `.replay(row)`."""

    _metadata = ["title", "about", "_draw", "_example"]

    @property
    def figure(self) -> go.Figure:
        from .figures import styled

        figure = self._draw(self)
        return styled(figure, self.title, self.about, figure.layout.height or 380)

    def replay(self, row: int) -> Game:
        """A game that shows what the row is about, for `cl.Board`."""
        if row not in self.index:
            raise LabError(f"This answer has rows 0 to {len(self) - 1}.")
        game: Game | None = self._example(self.loc[row])
        if game is None:
            raise LabError("No game of the run shows that row.")
        return game

    def _repr_html_(self) -> str:
        table = pd.DataFrame(self).to_html(max_rows=200, float_format="{:.3f}".format, na_rep="", border=0)
        caption = f"<p><b>{html.escape(self.title)}</b><br><small>{html.escape(self.about)}</small></p>"
        return f'<div class="tex2jax_ignore mathjax_ignore">{caption}{table}</div>'


A = TypeVar("A", bound=Answer)


def answer(
    rows: Any,
    title: str,
    runs: Sequence[Run],
    draw: Callable[[Answer], go.Figure],
    example: Callable[[Any], Game | None],
    note: str = "",
    kind: type[A] = Answer,
) -> A:
    """An Answer, or an instance of its subclass `kind`."""
    result = kind(pd.DataFrame(rows).reset_index(drop=True))
    first = runs[0]
    result.attrs = {
        "games": sum(len(run) for run in runs),
        "bots": first.bot_names,
        "rules": first.settings.changed(),
        "partial": any(run.partial for run in runs),
    }
    result.title, result._draw, result._example = title, draw, example
    result.about = "; ".join(
        filter(None, [first.about(result.attrs["games"], result.attrs["partial"]), "95% intervals", note])
    )
    return result
