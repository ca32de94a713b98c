"""Every deck against every other."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from ..cards.decks import Deck
from ..errors import LabError
from . import questions
from .answers import Answer, answer
from .figures import plain
from .intervals import TOO_CLOSE
from .questions import first_where, judged, rates, record, undecided, wins
from .simulation import Run, simulate_all


class Matrix(Answer):
    """A row for each deck against each other. It also answers for the decks over all their games."""

    _metadata = [*Answer._metadata, "runs"]

    def overall(self) -> Answer:
        rows = []
        for name in self["deck"].unique():
            own = [run for run in self.runs if name in run.names]
            won, decided = (
                np.concatenate(x) for x in zip(*(wins(run, run.names.index(name)) for run in own), strict=True)
            )
            rows.append({"deck": name, **record(won, decided), **undecided(own)})

        def example(row: Any) -> Any:
            return self.replay(self.index[self["deck"] == row["deck"]][0])

        return answer(
            judged(rows, "strong", "weak"),
            "Each deck against the field",
            self.runs,
            lambda x: rates(x["deck"], x),
            example,
        )

    def fingerprint(self) -> Answer:
        return questions.fingerprint(*self.runs)

    def cards(self) -> Answer:
        return questions.cards(*self.runs)

    def abilities(self) -> Answer:
        return questions.abilities(*self.runs)


def distinct(decks: Sequence[Deck]) -> list[Deck]:
    """The decks, numbered where two have one name."""
    if not isinstance(decks, Sequence) or len(decks) < 2 or not all(isinstance(deck, Deck) for deck in decks):
        raise LabError("Give a list of two or more decks.")
    names = [deck.name for deck in decks]
    return [
        Deck(deck, deck.card_set, f"{deck.name} {at}") if names.count(deck.name) > 1 else deck
        for at, deck in enumerate(decks, 1)
    ]


def matrix(decks: Sequence[Deck], games: int = 1000, rules: Mapping[str, Any] | None = None, **options: Any) -> Matrix:
    """Play `games` between each pair of decks. The other options are `simulate`'s; both sides use one bot."""
    bots = options.get("bots", "rule")
    if isinstance(bots, tuple | list) and len(bots) == 2 and bots[0] != bots[1]:
        raise LabError("In a matrix every deck is played by the same bot; give one.")
    decks = distinct(decks)
    runs = simulate_all([(a, b, rules) for a, b in combinations(decks, 2)], games, **options)
    rows = [row for seat in (0, 1) for row in judged([row_of(run, seat) for run in runs], "ahead", "behind")]
    order = {deck.name: at for at, deck in enumerate(decks)}
    rows.sort(key=lambda row: (order[row["deck"]], order[row["against"]]))

    def example(row: Any) -> Any:
        run = next(run for run in runs if set(run.names) == {row["deck"], row["against"]})
        return first_where(run, run.rows["winner"] == run.names.index(row["deck"])) or run.replay(0)

    title = "Share of decided games won by the row's deck"
    result: Matrix = answer(rows, title, runs, heat_map, example, "* differs from 50% beyond chance", Matrix)
    result.runs = runs
    return result


def row_of(run: Run, seat: int) -> dict[str, Any]:
    rows = run.rows
    row = {"deck": run.names[seat], "against": run.names[1 - seat], **record(*wins(run, seat)), **undecided([run])}
    first = record(rows["winner"] == rows["first"], rows["winner"] >= 0)["win_rate"]
    return row | {"first_player_wins": first, "median_turns": float(np.median(rows["turns"])) if len(run) else np.nan}


def heat_map(frame: pd.DataFrame) -> go.Figure:
    names = list(frame["deck"].unique())
    lost = 1 - frame["decided"] / frame["games"]
    cells = frame.assign(
        text=[
            f"{row.win_rate:.0%}{'*' * (row.verdict != TOO_CLOSE)}<br><sub>±{(row.high - row.low) / 2:.0%}"
            f"{f', {none:.0%} no winner' * (none >= 0.005)}</sub>"
            for row, none in zip(frame.itertuples(), lost, strict=True)
        ]
    )
    grid = {
        column: cells.pivot(index="deck", columns="against", values=column).loc[names, names]
        for column in ("win_rate", "text")
    }
    labels = [plain(name) for name in names]
    heat = go.Heatmap(
        z=grid["win_rate"].values, text=grid["text"].fillna("").values, texttemplate="%{text}", x=labels, y=labels
    )
    heat.update(
        colorscale="RdBu", zmin=0.15, zmax=0.85, colorbar={"tickformat": ".0%"}, hoverinfo="skip", xgap=2, ygap=2
    )
    heat.update(textfont={"size": 15})
    figure = go.Figure(heat).update_yaxes(autorange="reversed", type="category", automargin=True, showgrid=False)
    return figure.update_xaxes(type="category", showgrid=False).update_layout(height=200 + 55 * len(names))
