"""An answer to a balance question."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from types import MappingProxyType
from typing import Any

import pandas as pd
lazy import plotly.graph_objects as go

from ..errors import LabError
from ..markup import macro
from ..play.setups import whole_number
from ..sim.runs import BaseRun, stand_ins
lazy from ..play.game import Game
lazy from ..play.telling.charts import styled

MOST_EXAMPLES = 99
TEMPLATES = "analysis/answers.html"


class Answer(pd.DataFrame):  # type: ignore[misc]
    """A DataFrame that also has `.figure`, `.about` (games, bots and rules) and `.replay(row)`.

    `summary` says it in sentences, and `parts` holds the answers to the rest of a question that has several.
    """

    _metadata = ["title", "about", "summary", "parts", "_draw", "_example"]
    summary = ""
    parts: Mapping[str, Answer] = MappingProxyType({})

    @property
    def figure(self) -> go.Figure:
        figure = self._draw(self)
        return styled(figure, self.title, self.about, figure.layout.height or 380)

    def replay(self, row: int, example: int = 0) -> Game:
        """A game that shows what the row is about, for `cl.Board`. Each `example` is another."""
        example = whole_number(example, "example", 0, MOST_EXAMPLES)
        found = self.replays(row, example + 1)
        if len(found) <= example:
            raise LabError(f"{f'Only {len(found)} of the' if found else 'No'} games found show that row.")
        return found[example]

    def replays(self, row: int, count: int = 3) -> list[Game]:
        """That many games that show what the row is about, or as many as there are."""
        if row not in self.index:
            raise LabError(f"This answer has rows 0 to {len(self) - 1}." if len(self) else "This answer has no rows.")
        return list(islice(self._example(self.loc[row]), whole_number(count, "count", 1, MOST_EXAMPLES + 1)))

    def __repr__(self) -> str:
        return "\n".join(filter(None, [self.summary, super().__repr__()]))

    def _repr_html_(self) -> str:
        table = pd.DataFrame(self).to_html(max_rows=200, float_format="{:.3f}".format, na_rep="", border=0)
        return macro(TEMPLATES, "answer", self, table)


def listed(names: Iterable[str], most: int = 8) -> str:
    """For a sentence. Card names may hold commas, so semicolons part them."""
    names = list(dict.fromkeys(names))
    return "; ".join(names[:most]) + (f"; and {len(names) - most} more" if len(names) > most else "") or "none"


def answer(
    rows: Any,
    title: str,
    runs: Sequence[BaseRun],
    draw: Callable[[Answer], go.Figure],
    example: Callable[[Any], Iterable[Game]],
    note: str = "",
    kind: type[Answer] = Answer,
) -> Answer:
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
    bots = ", ".join(dict.fromkeys(" v ".join(run.bot_names) for run in runs))
    terms = first.about(result.attrs["games"], result.attrs["partial"], bots)
    missing = stand_ins((deck for run in runs for deck in run.given), first.settings)
    result.about = "; ".join(filter(None, [terms, missing, rewordings(runs), "95% intervals", note]))
    return result


def rewordings(runs: Sequence[BaseRun]) -> str:
    """These cards do not run as they are printed."""
    cards = {card for run in runs for deck in run.decks for card in deck}
    count = len({card.name for card in cards if card.cells.get("plays_as") or card.cells.get("summon_as")})
    return f"cards that run from plays_as or summon_as: {count}" if count else ""
