"""The curves of drafted decks, and how long their hands last. The draft is the unit of every interval."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go
from plotly.subplots import make_subplots

from ...cards.decks import Deck
from ...drafting.drafter import cost_of, is_spell
from ...play.game import Game
from ...play.telling.charts import GREY, SEAT_COLOURS
from ...sim.counters.by_card import EMPTY_HAND, HAND, REACHED, CardTally
from ...sim.runs import count
from ..answers import Answer, answer
from ..balance.examples import games_where
from ..figures import HOLLOW, MARKERS, error_bars
from ..intervals import clustered_share, median, ratio_of, verdicts
from ..layouts import VERDICT, TableLayout, figure_of, interval_of
from ..simulation import Run
from ..wording import Margin, listed

MORE, FEWER = "winners have more", "winners have fewer"
FEW_CARDS = Margin(-0.25, 0.25)  # in a deck
CURVES: TableLayout = {
    VERDICT: FEW_CARDS.verdict,
    "Cards": "cards",
    "In the winner's deck": figure_of("in_winners", ".2f"),
    "In the loser's": figure_of("in_losers", ".2f"),
    "Difference": interval_of("difference", "+.2f"),
    "Decided games": "decided",
}
HANDS: TableLayout = {
    "Own turn": "own_turn",
    "Hands": "hands",
    "Cards left after playing": interval_of("cards_in_hand", ".2f"),
    "Empty": interval_of("empty"),
    "Run dry by then": interval_of("dry_by_then"),
}


def curves(runs: Sequence[Run]) -> Answer:
    units = f"{runs[0].decks[0].game.words.unit}s"

    def kinds(deck: Deck) -> Counter[str]:
        return Counter(x for card in deck for x in (f"cost {cost_of(card)}", "spells" if is_spell(card) else units))

    costs = sorted({cost_of(card) for card in {card for run in runs for deck in run.decks for card in deck}})
    labels = [*(f"cost {cost}" for cost in costs), units, "spells"]
    held = np.array([[[own[x] for x in labels] for own in map(kinds, run.decks)] for run in runs])
    wins = np.array([[np.sum(run.rows["winner"] == seat) for seat in (0, 1)] for run in runs])
    winners, losers = (np.einsum("ds,dsk->kd", games, held) for games in (wins, wins[:, ::-1]))
    decided = wins.sum(axis=1)
    gaps = [ratio_of(won - lost, decided) for won, lost in zip(winners, losers, strict=True)]
    rows: list[dict[str, Any]] = [
        {"cards": label, "decided": int(decided.sum()), "in_winners": ratio_of(won, decided).value}
        | {"in_losers": ratio_of(lost, decided).value, **x.columns("difference"), "verdict": verdict}
        for label, won, lost, x, verdict in zip(labels, winners, losers, gaps, verdicts(gaps, MORE, FEWER), strict=True)
    ]

    def draw(frame: pd.DataFrame) -> go.Figure:
        figure = make_subplots(1, 2, subplot_titles=["Cards in the deck", "The winner's, less the loser's"])
        for column, name, colour in (("in_winners", "winner", SEAT_COLOURS[0]), ("in_losers", "loser", GREY)):
            figure.add_bar(x=frame["cards"], y=frame[column], name=name, marker_color=colour, row=1, col=1)
        certainties = pd.Series(FEW_CARDS.certainties(frame), frame.index)
        for kind, shown in frame.groupby(certainties):
            bars = error_bars(shown["difference"], shown["low"], shown["high"]) | {"color": GREY}
            marker = {"size": 9, **MARKERS.get(kind, HOLLOW)}
            dots = go.Scatter(x=shown["cards"], y=shown["difference"], error_y=bars, mode="markers", marker=marker)
            figure.add_trace(dots.update(name=kind), 1, 2)
        figure.update_xaxes(categoryarray=list(frame["cards"])).update_yaxes(zerolinecolor=GREY, col=2)
        return figure.update_yaxes(domain=[0, 0.9]).update_annotations(y=0.9, font_size=14)

    def examples(row: Any) -> Iterator[Game]:
        """Wins by the deck that has more of them or, where winners have fewer, by the one with fewer."""
        for run, (a, b) in zip(runs, held[:, :, row.name], strict=True):
            yield from games_where(
                run, (run.rows["winner"] == int(b < a if row["difference"] < 0 else b > a)) & (a != b)
            )

    result = answer(rows, "The curves of winning and losing decks", runs, draw, examples, CURVES)
    real = (f"{row['cards']} ({row['difference']:+.2f} cards)" for row in rows if row["verdict"] in (MORE, FEWER))
    mix = f"{rows[-2]['in_winners']:.1f} {units} and {rows[-1]['in_winners']:.1f} spells"
    result.summary = (
        f"The average winning deck has {mix}.\nDifferences from the loser's, beyond chance: {listed(real)}."
        if decided.any()
        else "No game had a winner."
    )
    return result


def hands(runs: Sequence[Run]) -> Answer:
    count(runs, CardTally)
    economy = np.array([run.sums("economy").sum(axis=0) for run in runs])  # by draft and own turn
    reached, cards, empty = (economy[:, :, what] for what in (REACHED, HAND, EMPTY_HAND))
    dry, last = (np.concatenate([run.marks(name) for run in runs]) for name in ("ran_dry", "last_turn"))
    starts = np.cumsum([0, *map(len, runs[:-1])])

    def by_draft(players: Any) -> Any:
        return np.add.reduceat(players.sum(axis=1), starts)

    rows = [
        {"own_turn": turn, "hands": int(held.sum()), **ratio_of(cards[:, turn - 1], held).named("cards_in_hand")}
        | clustered_share(empty[:, turn - 1], held).columns("empty")
        | clustered_share(by_draft((dry > 0) & (dry <= turn) & (last >= turn)), by_draft(last >= turn)).named(
            "dry_by_then"
        )
        for turn, held in enumerate(reached.T, 1)
        if held.any()
    ]

    def draw(frame: pd.DataFrame) -> go.Figure:
        figure = make_subplots(1, 2, subplot_titles=["Cards in hand after playing", "Hands that have run dry by then"])
        for at, column in enumerate(["cards_in_hand", "dry_by_then"] if len(frame) else [], 1):
            shown = frame[frame["hands"] >= min(100, len(dry))]
            bars = error_bars(shown[column], shown[f"{column}_low"], shown[f"{column}_high"])
            line = go.Scatter(x=shown["own_turn"], y=shown[column], error_y=bars, line_color=SEAT_COLOURS[0], name="")
            figure.add_trace(line, 1, at)
        figure.update_xaxes(title="Own turn").update_yaxes(rangemode="tozero", domain=[0, 0.9])
        figure.update_yaxes(tickformat=".0%", range=[0, 1.02], col=2).update_annotations(y=0.9, font_size=14)
        return figure.update_layout(showlegend=False)

    def examples(row: Any) -> Iterator[Game]:
        for run in runs:
            yield from games_where(run, (run.marks("ran_dry") == row["own_turn"]).any(axis=1))

    note = "each turn counts only the players who finish it"
    result = answer(rows, "When hands run dry", runs, draw, examples, HANDS, note)
    ever = clustered_share(by_draft(dry > 0), by_draft(dry >= 0)).text()
    when = f"; the median is own turn {median(np.bincount(dry[dry > 0])).value:g}" if dry.any() else ""
    result.summary = f"Before the game ends, {ever} of hands run dry{when}."
    return result
