"""Whether the energy economy starts, and whether it snowballs."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go
from plotly.subplots import make_subplots

from ...engine import terms as t
from ...play.game import Game
from ...play.setups import whole_number
from ...play.telling.charts import DASHES, SEAT_COLOURS, plain
from ...play.telling.wording import does
from ...sim.counters.by_card import ECONOMY, CardTally
from ...sim.runs import BaseRun, count
from ..answers import Answer, answer
from ..figures import error_bars, grouped_dots
from ..intervals import cited, mean, median, share
from ..layouts import TableLayout, interval_of
from ..wording import EVEN, TOO_FEW, TOO_SMALL
from .examples import games_where
from .fingerprints import habit
from .winners import head_start

PANELS = {"gained": "Gained", "spent": "Spent", "drained": "Drained unused", "share_begun_with_none": "Begun with none"}
EITHER = "either deck"
BEHIND, AHEAD = "behind", "ahead"
BY_TURN: TableLayout = {
    "Deck": "deck",
    "Own turn": "own_turn",
    "Games": "games",
    "Begun with": interval_of("began_with", ".2f"),
    "Gained": interval_of("gained", ".2f"),
    "Spent": interval_of("spent", ".2f"),
    "Drained": interval_of("drained", ".2f"),
    "Turns begun with none": interval_of("share_begun_with_none"),
}
FIRST_ENERGY: TableLayout = {
    "Deck": "deck",
    "Median own turn": interval_of("median_turn", "g"),
    "Never earns one": interval_of("never"),
    "Games": "games",
}
AFTER_THE_STRIKE: TableLayout = {
    "Deck": "deck",
    "When": "who",
    "Plays one": interval_of("plays_one"),
    "Pays for one": interval_of("pays_for_one"),
    "Games": "games",
}


def economy(run: BaseRun, dear: int) -> Answer:
    parts = {"first_energy": first_energy(run), "snowball": snowball(run), "behind": behind(run, dear)}
    rows = []
    for seat, name in enumerate(run.names):
        both = zip(run.sums("economy")[seat].tolist(), run.sums("economy_squares")[seat].tolist(), strict=True)
        for turn, (sums, squares) in enumerate(both, 1):
            n = dict(zip(ECONOMY, sums, strict=True))
            if games := n["turns"]:
                means = {x: mean(total, square, games) for x, total, square in zip(ECONOMY, sums, squares, strict=True)}
                rows.append(
                    {"deck": name, "own_turn": turn, "games": games, **means["spent"].columns("spent")}
                    | means["gained"].named("gained")
                    | means["drained"].named("drained")
                    | share(n["begun_none"], games).named("share_begun_with_none")
                    | means["began_with"].named("began_with")
                    | {"unused": means["unused"].value, "share_with_none": means["none"].value}
                )

    def examples(row: Any) -> Iterator[Game]:
        return games_where(run, run.marks("last_turn")[:, run.names.index(row["deck"])] >= row["own_turn"])

    energy = run.decks[0].game.words.energy[1]
    note = "later turns count only the games that reach them"
    result = answer(rows, f"{energy.capitalize()} by turn", [run], lambda x: by_turn(x, run), examples, BY_TURN, note)
    result.parts = parts
    shares = [habit(run.sums("habits")[seat], "begun_with_none", "turns").text() for seat in (0, 1)]
    none = f"Turns begun with no {energy}: {shares[0]} for {run.names[0]}, and {shares[1]} for {run.names[1]}."
    first, *others = (part.summary for part in result.parts.values())
    earning = [] if is_handed_out(run) else [first, none]
    result.summary = "\n".join([spending(run, energy), *earning, *others])
    return result


def spending(run: BaseRun, energy: str) -> str:
    totals = run.sums("economy").sum(axis=1)
    turns, gained, spent = (totals[:, ECONOMY.index(what)] for what in ("turns", "gained", "spent"))
    if not turns.all():
        return "The games ended before both players had finished a turn."
    told = [
        f"{does(name, 'spend')} {out:.1f} {energy}" + ("" if is_handed_out(run) else f" of {income:.1f} gained")
        for name, income, out in zip(run.names, gained / turns, spent / turns, strict=True)
    ]
    return f"In an average turn, {told[0]}, and {told[1]}."


def is_handed_out(run: BaseRun) -> bool:
    """Whether the rules give energy each turn, so that nobody need earn any."""
    return run.decks[0].game.top_cost(run.settings) is not None


def by_turn(frame: pd.DataFrame, run: BaseRun) -> go.Figure:
    panels = {"began_with": "Begun with", "spent": "Spent", "drained": "Left unused"} if is_handed_out(run) else PANELS
    figure = make_subplots(1, len(panels), subplot_titles=list(panels.values()))
    for seat, name in enumerate(run.names if len(frame) else ()):
        own = frame[(frame["deck"] == name) & (frame["games"] >= len(run) / 10)]
        for at, column in enumerate(panels):
            prefix = "" if column == "spent" else f"{column}_"
            figure.add_scatter(
                x=own["own_turn"],
                y=own[column],
                error_y=error_bars(own[column], own[f"{prefix}low"], own[f"{prefix}high"]) | {"width": 0},
                line={"color": SEAT_COLOURS[seat], "dash": DASHES[seat]},
                mode="lines",
                name=plain(name),
                legendgroup=name,
                showlegend=at == 0,
                row=1,
                col=at + 1,
            )
    figure.update_xaxes(title="Own turn").update_yaxes(rangemode="nonnegative", domain=[0, 0.9])
    figure.update_yaxes(matches="y", col=2).update_yaxes(matches="y", col=3)
    return figure.update_yaxes(tickformat=".0%", range=[0, 1.02], col=4).update_annotations(y=0.9, font_size=14)


def first_energy(run: BaseRun) -> Answer:
    count([run], CardTally)
    turns, unit = run.marks("first_energy"), run.decks[0].game.words.energy[0]
    unit = f"extra {unit}" if is_handed_out(run) else unit
    rows = [
        {"deck": name, "games": len(run), **median(np.bincount(own[own > 0])).columns("median_turn")}
        | share(int(np.sum(own == 0)), len(run)).named("never")
        for name, own in zip(run.names, turns.T, strict=True)
    ]

    def draw(_: Answer) -> go.Figure:
        figure, last = go.Figure(), max(3, int(np.percentile(turns, 99)))
        for seat, name in enumerate(run.names):
            shares = np.cumsum(np.bincount(turns[:, seat], minlength=last + 1)[1 : last + 1]) / len(run)
            line = {"color": SEAT_COLOURS[seat], "dash": DASHES[seat]}
            figure.add_scatter(x=list(range(1, last + 1)), y=shares, line=line, name=plain(name))
        figure.update_yaxes(title="Games with one by then", tickformat=".0%", range=[0, 1.02])
        return figure.update_xaxes(title="Own turn")

    def examples(row: Any) -> Iterator[Game]:
        own = turns[:, row.name]
        return games_where(run, own == np.floor(row["median_turn"]), own > 0, own == 0)

    def told(row: dict[str, Any]) -> str:
        if row["never"] == 1:
            return f"never for {row['deck']}"
        when = f"own turn {cited(row, 'median_turn', 'g')}"
        return f"{when} for {row['deck']}, which earns none in {cited(row, 'never')} of games"

    note = "the median is of the games in which one is earned; the opponent's turn counts with the next own turn"
    result = answer(rows, f"The first {unit}", [run], draw, examples, FIRST_ENERGY, note)
    result.summary = f"The median turn of the first {unit}: {told(rows[0])}; {told(rows[1])}."
    return result


def snowball(run: BaseRun) -> Answer:
    count([run], CardTally)
    struck, health = run.marks("struck_first"), run.decks[0].game.words.health[1]
    leader = np.where(struck.any(axis=1), struck[:, 1], -1)
    title = f"Does the first to take the other's {health} win?"
    result = head_start(run, leader, "strikes", "striking", title, "an association, not a cause")
    row = result.iloc[0]
    doubts = {TOO_SMALL: f", an edge {TOO_SMALL}", TOO_FEW: f", but there are {TOO_FEW} that it is an edge"}
    doubt = doubts.get(EVEN.certainty(row), "")
    result.summary = (
        f"Whoever first takes the other's {health} wins {cited(row, 'win_rate')} of decided games{doubt}."
        if result["decided"][0]
        else f"No game with a winner had one player take the other's {health}."
    )
    return result


def behind(run: BaseRun, dear: int) -> Answer:
    dear = whole_number(dear, "dear", 1, 1000)
    count([run], CardTally)
    struck, words = run.marks("struck_first") > 0, run.decks[0].game.words
    plays, pays = run.marks("dearest") >= dear, run.marks("dearest_paid") >= dear
    holds = np.array([any(card.printed.stats[t.COST] >= dear for card in deck) for deck in run.decks])
    masks = {  # by game and seat; a game has at most one seat in each
        (name, who): side & seats & holds
        for name, seats in ((EITHER, [True, True]), (run.names[0], [True, False]), (run.names[1], [False, True]))
        for who, side in ((BEHIND, struck[:, ::-1]), (AHEAD, struck))
    }
    rows = [
        {"deck": name, "who": who, "games": int(mask.sum())}
        | share(int(plays[mask].sum()), int(mask.sum())).columns("plays_one")
        | share(int(pays[mask].sum()), int(mask.sum())).named("pays_for_one")
        for (name, who), mask in masks.items()
    ]

    def draw(frame: Answer) -> go.Figure:
        series = {"by any means": ("plays_one", "low", "high"), "by paying for it": "pays_for_one"}
        labels = list(frame["deck"] + ", " + frame["who"])
        return grouped_dots(labels, frame, series, "Share of games").update_xaxes(range=[0, 1])

    def examples(row: Any) -> Iterator[Game]:
        mask = masks[row["deck"], row["who"]]
        return games_where(run, (mask & plays).any(axis=1), mask.any(axis=1))

    kind = f"{words.stats[t.COST]} {dear} or more"
    note = "a deck with no such card is left out" if not holds.all() else ""
    title = f"Who plays a card of {kind} after the first strike?"
    result = answer(rows, title, [run], draw, examples, AFTER_THE_STRIKE, note)
    trailing, leading = rows[:2]
    if not holds.any():
        result.summary = f"Neither deck has a card of {kind}."
    elif not trailing["games"]:
        result.summary = f"No deck with a card of {kind} ever fell behind."
    else:
        result.summary = (
            f"A player who falls behind, by being the first to lose {words.health[1]}, goes on to play a card of "
            f"{kind} in {cited(trailing, 'plays_one')} of games, and pays for one in {cited(trailing, 'pays_for_one')}"
            + (
                f"; the leader, in {cited(leading, 'plays_one')} and {cited(leading, 'pays_for_one')}"
                if leading["games"]
                else ""
            )
            + "."
        )
    return result
