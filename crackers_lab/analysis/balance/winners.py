"""Who wins a run's games."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from ...engine import terms as t
from ...sim import batch
from ...sim.runs import BaseRun
from ..answers import Answer, answer
from ..figures import dot_plot
from ..intervals import TOO_CLOSE, share, verdicts
from .examples import games_where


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
    return dot_plot(list(labels), frame, "win_rate", 0.5, axis, frame["verdict"] != TOO_CLOSE).update_xaxes(
        range=[0, 1]
    )


def judged(rows: list[dict[str, Any]], up: str, down: str, together: bool = True) -> list[dict[str, Any]]:
    estimates = [share(row["wins"], row["decided"]) for row in rows]
    found = verdicts(estimates, up, down, 0.5) if together else [verdicts([x], up, down, 0.5)[0] for x in estimates]
    return [row | {"verdict": verdict} for row, verdict in zip(rows, found, strict=True)]


def matchup(run: BaseRun) -> Answer:
    rows = [{"deck": name, **record(*wins(run, seat)), **undecided([run])} for seat, name in enumerate(run.names)]
    return answer(
        judged(rows, "ahead", "behind", together=False),
        f"{run.names[0]} v {run.names[1]}",
        [run],
        lambda frame: rates(frame["deck"], frame),
        lambda row: games_where(run, run.rows["winner"] == row.name),
        ", ".join(f"{count:,} {name}" for name, count in undecided([run]).items()),
    )


def head_start(run: BaseRun, leader: Any, does: str, doing: str, title: str, note: str = "") -> Answer:
    """How often the seat that did something first wins. `leader` is that seat by game, or -1 for neither."""
    winner = run.rows["winner"]
    masks = [leader >= 0, leader == 0, leader == 1]
    labels = [f"Whoever {does} first", *(f"{name}, {doing} first" for name in run.names)]
    rows = [
        {"who": label, **record((winner == leader)[mask], (winner >= 0)[mask])}
        for label, mask in zip(labels, masks, strict=True)
    ]
    return answer(
        judged(rows, "ahead", "behind", together=False),
        title,
        [run],
        lambda frame: rates(frame["who"], frame),
        lambda row: games_where(run, masks[row.name] & (winner == leader)),
        note,
    )


def first_player(run: BaseRun) -> Answer:
    return head_start(run, run.rows["first"], "goes", "going", "Going first")
