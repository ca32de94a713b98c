"""An answer to a balance question."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import islice
from types import MappingProxyType
from typing import Any

import pandas as pd
lazy import plotly.graph_objects as go

from ..errors import LabError
from ..markup import macro
from ..play.setups import whole_number
from ..sim.runs import BaseRun
from .layouts import VERDICT, TableLayout, every_column, figure_parts, laid_out
from .small_print import small_print
lazy from ..play.captions import outcome
lazy from ..play.game import Game
lazy from ..play.telling.charts import styled

MOST_EXAMPLES = 99
MOST_ROWS = 200  # that are displayed
TEMPLATES = "analysis/answers.html"

Drawing = Callable[["Answer"], "go.Figure"]
Examples = Callable[[Any], Iterable["Game"]]


class Answer(pd.DataFrame):  # type: ignore[misc]
    """A DataFrame that also has `.figure`, `.about` (games, bots, rules and cards) and `.replay(row)`.

    `summary` says it in sentences, and `parts` holds the answers to the rest of a question that has several.
    """

    _metadata = ["title", "about", "summary", "parts", "_draw", "_example", "_layout", "_made_with"]
    summary = ""
    parts: Mapping[str, Answer] = MappingProxyType({})

    def _describe(
        self, title: str, about: str, draw: Drawing, example: Examples | None, layout: TableLayout | None
    ) -> None:
        self.title, self.about, self._draw, self._example = title, about, draw, example
        self._layout, self._made_with = layout, tuple(self.columns)

    @property
    def figure(self) -> go.Figure:
        return styled(self._draw(self), self.title, self.about)

    @property
    def untitled_figure(self) -> go.Figure:
        """For a page that already has the title and the small print."""
        return styled(self._draw(self))

    @property
    def table(self) -> pd.DataFrame:
        """The table as it is displayed, in text. It has every column once you have added or dropped one."""
        layout = self._layout if tuple(self.columns) == self._made_with else None
        return laid_out(self, layout or every_column(self))

    def replay(self, row: int, example: int = 0) -> Game:
        """A game that shows what the row is about, for `cl.Board`. Each `example` is another.

        It has a `caption`. Where the row compares two versions, `other` is the same deal in the other version.
        """
        example = whole_number(example, "example", 0, MOST_EXAMPLES)
        found = self.replays(row, example + 1)
        if len(found) <= example:
            raise LabError(f"{f'Only {len(found)} of the' if found else 'No'} games found show that row.")
        return found[example]

    def replays(self, row: int, count: int = 3) -> list[Game]:
        """That many games that show what the row is about, or as many as there are."""
        if isinstance(row, bool | tuple) or not isinstance(row, Hashable) or row not in self.index:
            raise LabError(f"This answer has rows 0 to {len(self) - 1}." if len(self) else "This answer has no rows.")
        count = whole_number(count, "count", 1, MOST_EXAMPLES + 1)
        games = list(islice(self._example(self.loc[row]), count)) if self._example else []
        for game in games:
            if not game.caption:
                game.describe(f"{self.title}, row {row} ({self._row_name(row)}). {outcome(game)}")
        return games

    def _row_name(self, row: int) -> str:
        cells = self.table.drop(columns=VERDICT, errors="ignore").loc[row]
        header, text = next(iter(cells.items()))
        return f"{header} {text}" if figure_parts(text) else str(text)

    def _shown_rows(self) -> list[tuple[Any, list[tuple[str, tuple[str, ...]]]]]:
        """For the template: each row's label, and each cell's text with its `figure_parts`."""
        rows = self.table.head(MOST_ROWS).iterrows()
        return [(label, [(text, figure_parts(text)) for text in cells]) for label, cells in rows]

    def _extra_html(self) -> str:
        """What else belongs under the summary."""
        return ""

    def __repr__(self) -> str:
        return "\n".join(filter(None, [self.summary, super().__repr__()]))

    def _repr_html_(self) -> str:
        return macro(TEMPLATES, "answer", self)


def answer(
    rows: Any,
    title: str,
    runs: Sequence[BaseRun],
    draw: Drawing,
    example: Examples,
    layout: TableLayout,
    note: str = "",
    kind: type[Answer] = Answer,
    rules: str = "",
    cards: str = "",
) -> Answer:
    """An Answer, or an instance of its subclass `kind`. Give `rules` and `cards` where the runs vary them."""
    result = kind(pd.DataFrame(rows).reset_index(drop=True))
    result.attrs = {
        "games": sum(len(run) for run in runs),
        "bots": runs[0].bot_names,
        "rules": runs[0].settings.changed(),
        "partial": any(run.partial for run in runs),
    }
    result._describe(title, small_print(runs, rules, cards, note), draw, example, layout)
    return result
