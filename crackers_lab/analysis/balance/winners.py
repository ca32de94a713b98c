"""Who wins a run's games."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from ...engine import terms as t
from ...play.telling.wording import does
from ...sim import batch
from ...sim.runs import BaseRun
from ..answers import Answer, answer
from ..figures import PALETTE, dot_plot
from ..intervals import NOT_TESTED, cited, share, verdicts
from ..layouts import VERDICT, TableLayout, interval_of
from ..wording import CLEAR, EVEN, TOO_FEW, TOO_SMALL, AnswerRow, number
from .examples import games_going_its_way, games_where


def undecided(runs: Sequence[BaseRun]) -> dict[str, int]:
    names = {t.DRAW: "draws", t.STALLED: "stalled", t.LOOP: "loops"}
    return {
        name: sum(int(np.sum(run.rows["ending"] == batch.ENDINGS.index(x))) for run in runs)
        for x, name in names.items()
    }


def wins(run: BaseRun, seat: int = 0) -> tuple[Any, Any]:
    """By game: whether the seat won, and whether anyone did."""
    return run.rows["winner"] == seat, run.rows["winner"] >= 0


def record(won: Any, decided: Any) -> dict[str, Any]:
    hits, trials = int(np.sum(won)), int(np.sum(decided))
    return {"games": len(won), "decided": trials, "wins": hits, **share(hits, trials).columns("win_rate")}


def rates(labels: Any, frame: pd.DataFrame, axis: str = "Share of decided games won") -> go.Figure:
    figure = dot_plot(labels, frame, "win_rate", 0.5, axis, EVEN.certainties(frame))
    figure.update_traces(name=f"gap {TOO_SMALL}", selector={"name": TOO_SMALL})
    if frame["decided"].any():
        band = {"fillcolor": PALETTE[2], "opacity": 0.12, "line_width": 0, "layer": "below"}
        figure.add_vrect(EVEN.low, EVEN.high, name="even: 45-55%", showlegend=True, **band)
        figure.update_xaxes(range=[min(0.3, frame["low"].min() - 0.03), max(0.7, frame["high"].max() + 0.03)])
    return figure


def rate_layout(labels: TableLayout, header: str = "Win rate") -> TableLayout:
    """For rows that have a `record` and a verdict."""
    counts: TableLayout = {"Games": "games", "With no winner": lambda row: number(row["games"] - row["decided"])}
    return {VERDICT: EVEN.verdict, **labels, header: interval_of("win_rate"), **counts}


def judged(rows: list[dict[str, Any]], up: str, down: str, together: bool = True) -> list[dict[str, Any]]:
    estimates = [share(row["wins"], row["decided"]) for row in rows]
    found = verdicts(estimates, up, down, 0.5) if together else [verdicts([x], up, down, 0.5)[0] for x in estimates]
    return [row | {"verdict": verdict} for row, verdict in zip(rows, found, strict=True)]


def matchup(run: BaseRun) -> Answer:
    rows = [{"deck": name, **record(*wins(run, seat)), **undecided([run])} for seat, name in enumerate(run.names)]
    rows = judged(rows, "ahead", "behind", together=False)
    result = answer(
        rows,
        f"{run.names[0]} v {run.names[1]}",
        [run],
        lambda frame: rates(frame["deck"], frame),
        lambda row: games_where(run, run.rows["winner"] == row.name),
        rate_layout({"Deck": "deck"}),
        ", ".join(f"{count:,} {name}" for name, count in undecided([run]).items()),
    )
    result.summary = who_wins(*sorted(rows, key=lambda row: -row["wins"]))
    return result


def who_wins(leader: AnswerRow, other: AnswerRow) -> str:
    a, b = leader["deck"], other["deck"]
    fact = f"{does(a, 'win')} {cited(leader, 'win_rate')} of decided games"
    return {
        CLEAR: f"{does(a, 'be')} ahead of {b}, and {fact.removeprefix(f'{a} ')}.",
        TOO_SMALL: f"{a} and {b} are even: {fact}, a gap {TOO_SMALL}.",
        TOO_FEW: f"There are {TOO_FEW} who is ahead: {fact} against {b}.",
        NOT_TESTED: f"No game between {a} and {b} had a winner.",
    }[EVEN.certainty(leader)]


def head_start(run: BaseRun, leader: Any, verb: str, doing: str, title: str, note: str = "") -> Answer:
    """How often the seat that did something first wins. `leader` is that seat by game, or -1 for neither."""
    won, decided = run.rows["winner"] == leader, run.rows["winner"] >= 0
    masks = [leader >= 0, leader == 0, leader == 1]
    labels = [f"Whoever {verb} first", *(f"{name}, {doing} first" for name in run.names)]
    rows = [{"who": label, **record(won[mask], decided[mask])} for label, mask in zip(labels, masks, strict=True)]
    return answer(
        judged(rows, "ahead", "behind", together=False),
        title,
        [run],
        lambda frame: rates(frame["who"], frame),
        lambda row: games_going_its_way(run, won, decided & masks[row.name], row["win_rate"]),
        rate_layout({"Who": "who"}),
        note,
    )


def first_player(run: BaseRun) -> Answer:
    result = head_start(run, run.rows["first"], "goes", "going", "Going first")
    result.summary = first_turn_sentence(result.iloc[0], "decided games")
    return result


def first_turn_sentence(row: AnswerRow, games: str) -> str:
    fact = f"the first player wins {cited(row, 'win_rate')} of {games}"
    return {
        CLEAR: f"Going first {'helps' if row['win_rate'] > 0.5 else 'hurts'}: {fact}.",
        TOO_SMALL: f"Going first is fair: {fact}, a gap {TOO_SMALL}.",
        TOO_FEW: f"There are {TOO_FEW} whether going first helps: {fact}.",
        NOT_TESTED: f"Going first was {NOT_TESTED}: no game with a winner was finished.",
    }[EVEN.certainty(row)]
