"""How each deck plays, and how it wins."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from ...games.spec import GameSpec
from ...play.game import Game
from ...play.telling.charts import plain
from ...sim.batch import WAYS_TO_WIN
from ...sim.counters.by_card import GAMES, HABITS, CardTally
from ...sim.runs import BaseRun, count
from .. import intervals
from ..answers import Answer, answer
from ..layouts import TableLayout, interval_of
from ..wording import PERCENT, AnswerRow
from .examples import games_where, seats_of

WINNING = {f"share of wins by {way}": code for code, way in enumerate(WAYS_TO_WIN)}


def attack_stage(game: GameSpec) -> str:
    return game.words.stages[game.words.acting_stages[-1]]


def habits(game: GameSpec) -> dict[str, tuple[str, str]]:
    """Each measure of a fingerprint, as a ratio of two of `HABITS`."""
    words = game.words
    health, stage = words.health[1], attack_stage(game)
    found = {"attacks per turn": ("attacks", "turns"), "sacrifices per turn": ("sacrifices", "turns")}
    if words.classes:
        found |= {"Hand effects per turn": ("hand_effects", "turns"), "Counters per turn": ("counters", "turns")}
        found |= {f"share of {health} taken by Continuous effects": ("dealt_passively", "dealt")}
    return found | {
        "tokens per turn": ("tokens", "turns"),
        "cards on the field": ("field", "turns"),
        f"cards in the {words.dump}": ("dump", "turns"),
        f"own {health}": ("health", "turns"),
        f"{health} lost to the opponent per turn": ("conceded", "turns"),
        f"share of {health} taken on the opponent's turn": ("dealt_on_their_turn", "dealt"),
        f"share of wins outside own {stage}": ("won_outside_attack_stage", "won"),
    }


def habit(products: Any, top: str, bottom: str) -> intervals.Estimate:
    """One of `HABITS` for each of another, from one seat's sums of products."""
    x, y, sums = HABITS.index(top), HABITS.index(bottom), products.astype(float)
    if bottom == "won":
        return intervals.share(sums[x, GAMES], sums[y, GAMES])
    return intervals.ratio(sums[x, GAMES], sums[y, GAMES], sums[x, x], sums[x, y], sums[y, y], int(sums[GAMES, GAMES]))


def fingerprint(*all_runs: BaseRun) -> Answer:
    runs = count(all_runs, CardTally)
    game = runs[0].decks[0].game
    seats = {name: seats_of(runs, name) for run in runs for name in run.names}
    products = {name: sum(run.sums("habits")[seat] for run, seat in own) for name, own in seats.items()}
    ways = {
        name: np.concatenate([run.rows["how"][run.rows["winner"] == seat] for run, seat in own])
        for name, own in seats.items()
    }
    found = {
        (measure, name): habit(products[name], *pair) for measure, pair in habits(game).items() for name in seats
    } | {
        (measure, name): intervals.share(int(np.sum(ways[name] == code)), len(ways[name]))
        for measure, code in WINNING.items()
        for name in seats
    }
    rows = [
        {"measure": measure, "deck": name, "games": sum(len(run) for run, _ in seats[name]), **x.columns("value")}
        for (measure, name), x in found.items()
    ]

    def examples(row: Any) -> Iterator[Game]:
        for run, seat in seats[row["deck"]]:
            won = run.rows["winner"] == seat
            if row["measure"] in WINNING:
                yield from games_where(run, won & (run.rows["how"] == WINNING[row["measure"]]))
            else:
                yield from games_where(run, won, ~won)

    def how_it_wins(name: str) -> str:
        shares = [(found[measure, name], WAYS_TO_WIN[code]) for measure, code in WINNING.items()]
        told = ", ".join(f"{x.text()} by {way}" for x, way in shares if x.value > 0)
        outside = habit(products[name], "won_outside_attack_stage", "won")
        aside = f" Of those, {outside.text()} came outside its own {attack_stage(game)}." if outside.value > 0 else ""
        return f"{name} won {len(ways[name]):,} of its games{f': {told}' if told else ''}.{aside}"

    layout: TableLayout = {"Measure": "measure", "Deck": "deck", "Value": value_text, "Games": "games"}
    result = answer(rows, "How each deck plays", runs, heat_map, examples, layout)
    attacks = {name: np.nan_to_num(found["attacks per turn", name].value) for name in seats}
    pace = ", ".join(f"{attacks[name]:.1f} by {name}" for name in sorted(seats, key=lambda name: -attacks[name]))
    result.summary = "\n".join([f"An average turn has this many attacks: {pace}.", *map(how_it_wins, seats)])
    return result


def value_text(row: AnswerRow) -> str:
    return interval_of("value", PERCENT if row["measure"].startswith("share") else ".2f")(row)


def heat_map(frame: pd.DataFrame) -> go.Figure:
    """A cell is shaded against the largest of its row; a share, against the whole."""
    wide = frame.pivot(index="measure", columns="deck", values="value")
    wide = wide.loc[frame["measure"].unique(), frame["deck"].unique()]
    shares = wide.index.str.startswith("share")
    text = [
        ["" if x != x else f"{x:.0%}" if is_share else f"{x:.2f}" for x in row]
        for row, is_share in zip(wide.values, shares, strict=True)
    ]
    shades = wide.div(wide.max(axis=1).mask(shares, 1), axis=0).fillna(0).values
    heat = go.Heatmap(z=shades, text=text, texttemplate="%{text}", x=[plain(x) for x in wide.columns], y=wide.index)
    heat.update(colorscale="Blues", showscale=False, zmin=0, zmax=2.2, hoverinfo="text")
    figure = go.Figure(heat).update_yaxes(autorange="reversed", automargin=True)
    return figure.update_xaxes(type="category", side="top").update_layout(height=150 + 28 * len(wide))
