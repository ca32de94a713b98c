"""Whether Summoning Conditions are met, how soon, and with whose help."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from ...cards.decks import Deck
from ...engine import event_kinds as ev
from ...errors import LabError
from ...play.game import Game
from ...sim.counters.arrays import slots
from ...sim.counters.by_summon import SPANS, SUMMON_COUNTS, SummonTally
from ...sim.runs import BaseRun, count
from ..answers import Answer, answer
from ..figures import dot_plot, grouped_dots
from ..intervals import TOO_CLOSE, cited, gap, median, share, share_of_sums, verdicts
from ..layouts import VERDICT, TableLayout, figure_of, interval_of
from ..wording import POINTS, SLIGHT, listed
from .card_use import labels
from .examples import games_with

RARELY = 0.25
NAMED_HELPERS = 3
HELPS = "helps"
CONDITIONS: TableLayout = {
    "Card": "card",
    "Deck": "deck",
    "Condition": "condition",
    "Met": interval_of("met"),
    "Median turn": figure_of("median_turn", "g"),
    "Met in hand, when drawn": figure_of("met_in_hand"),
    "Summoned, of its plays": figure_of("share_summoned"),
    "Helped by": lambda row: "no clear helper" if row["helped_by"] == TOO_CLOSE else row["helped_by"],
}
HELPERS: TableLayout = {
    VERDICT: SLIGHT.verdict,
    "Card": "card",
    "Deck": "deck",
    "Helper": "helper",
    "By turn": "by_turn",
    "Met with it": figure_of("met_with"),
    "Met without": figure_of("met_without"),
    "Gain": interval_of("gain", POINTS),
}


@dataclass
class SummonSums:
    """One deck's sums for one card's Summoning Condition."""

    text: str = ""
    counts: Any = 0  # SUMMON_COUNTS
    first_met: Any = 0  # games by own turn; turn 0 is never
    helped: dict[str, Any] = field(default_factory=lambda: defaultdict(int))  # by card in the opening hand: SPANS


def has_condition(deck: Deck) -> bool:
    return any(ability.means == ev.BY_SUMMON for card in deck for ability in card.printed.abilities)


def conditions(runs: Sequence[BaseRun]) -> dict[tuple[str, str], SummonSums]:
    found: dict[tuple[str, str], SummonSums] = defaultdict(SummonSums)
    for run in runs:
        cards = list(slots(run.decks))
        owners = [(slot, x) for slot in cards for x in slot.card.printed.abilities if x.means == ev.BY_SUMMON]
        for number, (slot, ability) in enumerate(owners):
            total = found[run.names[slot.seat], slot.card.name]
            total.text = ability.text or slot.card.summon
            total.counts += run.sums("summons")[number]
            total.first_met += run.sums("first_met")[number]
            for other in cards:
                if other.seat == slot.seat:
                    total.helped[other.card.name] += run.sums("helped")[number, other.number]
    return found


def games_summoned_in(runs: Sequence[BaseRun], row: Any) -> Iterator[Game]:
    return games_with(runs, row["deck"], row["card"], lambda e: e.kinds & ev.PLAY and e.flags & ev.BY_SUMMON)


def summons(*all_runs: BaseRun) -> Answer:
    if not any(has_condition(deck) for run in all_runs for deck in run.decks):
        raise LabError("No card of these decks has a Summoning Condition.")
    runs = count(all_runs, SummonTally)
    found = conditions(runs)
    helping = helpers(runs, found)
    rows = []
    for (deck, card), total in found.items():
        n, games = dict(zip(SUMMON_COUNTS, total.counts.tolist(), strict=True)), int(total.first_met.sum())
        own = helping[(helping["deck"] == deck) & (helping["card"] == card)]
        best = own[own["verdict"] == HELPS].head(NAMED_HELPERS)
        unhelped = "never met" if total.first_met[0] == games else TOO_CLOSE
        used = share_of_sums(n["summoned"], n["plays"], n["summoned2"], n["products"], n["plays2"], n["played_in"])
        rows.append(
            {"deck": deck, "card": card, "condition": total.text, "games": games}
            | share(games - int(total.first_met[0]), games).columns("met")
            | median([0, *total.first_met[1:]]).named("median_turn")
            | {"drawn": n["drawn"], **share(min(n["offered"], n["drawn"]), n["drawn"]).named("met_in_hand")}
            | {"summoned": n["summoned"], "paid": n["plays"] - n["summoned"], **used.named("share_summoned")}
            | {"helped_by": listed(f"{x.helper} ({x.gain:+.0%})" for x in best.itertuples()) if len(best) else unhelped}
        )

    def draw(frame: Answer) -> go.Figure:
        series = {"met, of all games": ("met", "low", "high"), "met with the card in hand, when drawn": "met_in_hand"}
        series |= {"summoned and not paid for, of its plays": "share_summoned"}
        turns = ("never" if turn != turn else f"turn {turn:g}" for turn in frame["median_turn"])
        names = [f"{name}, {turn}" for name, turn in zip(labels(frame), turns, strict=True)]
        return grouped_dots(names, frame, series, "Share").update_xaxes(range=[-0.02, 1.02])

    frame = pd.DataFrame(rows).sort_values("met", kind="stable")
    note = "turns are the player's own, and medians"
    result = answer(
        frame, "Summoning Conditions", runs, draw, lambda row: games_summoned_in(runs, row), CONDITIONS, note
    )
    rare = (f"{row.card} ({row.met:.0%})" for row in result.itertuples() if row.high < RARELY)
    unused = result[(result["met_in_hand"] > 0) & (result["summoned"] == 0)]
    hardest = result.iloc[0]
    result.summary = (
        f"Of these decks' Summoning Conditions, that of {hardest['card']} is met least, "
        f"in {cited(hardest, 'met')} of games.\n"
        f"Met in under {RARELY:.0%} of games: {listed(rare)}.\n"
        f"Met with the card in hand, but never used: {listed(unused['card'])}."
    )
    result.parts = {"helpers": helping}
    return result


def helpers(runs: Sequence[BaseRun], found: dict[tuple[str, str], SummonSums]) -> Answer:
    """The shuffle alone decides an opening hand, so what a card there adds is its own doing.

    Each condition is judged at the turn by which it is met in nearest to half the games, where help shows most.
    A condition that takes longer than the spans go is judged over the whole game, and has no `by_turn`.
    """
    rows, gains = [], []
    for (deck, card), total in found.items():
        games = int(total.first_met.sum())
        spans = np.bincount(np.arange(len(total.first_met)).clip(max=SPANS - 1), total.first_met, SPANS)
        by_then = np.cumsum(spans[1:]).astype(int)
        span = int(np.argmin(abs(2 * by_then - games))) + 1
        turn = span if span < SPANS - 1 else None
        for helper, counts in total.helped.items():
            held, met = int(counts.sum()), int(counts[1 : span + 1].sum())
            others = int(by_then[span - 1]) - met, games - held
            gains.append(gap(met, held, *others))
            rows.append(
                {"deck": deck, "card": card, "helper": helper, "by_turn": turn, "games_with": held}
                | {"met_with": share(met, held).value, "met_without": share(*others).value}
                | gains[-1].columns("gain")
            )

    def draw(frame: Answer) -> go.Figure:
        best = frame.drop_duplicates(["deck", "card"])
        names = [
            f"{row.card}{'' if pd.isna(row.by_turn) else f' by turn {row.by_turn}'}: "
            f"{row.helper if row.verdict == HELPS else 'no clear helper'}"
            for row in best.itertuples()
        ]
        axis = "The best helper's gain in the chance of meeting it"
        return dot_plot(names, best, "gain", 0, axis, SLIGHT.certainties(best))

    frame = pd.DataFrame(rows).astype({"by_turn": "Int64"}).assign(verdict=verdicts(gains, HELPS, "hinders"))
    result = answer(
        frame.sort_values("gain", ascending=False, kind="stable"),
        "What helps each Summoning Condition",
        runs,
        draw,
        lambda row: games_summoned_in(runs, row),
        HELPERS,
        "with the helper in the opening hand, and without",
    )
    helping = result[result["verdict"] == HELPS]
    result.summary = "No card in the opening hand clearly helps to meet a condition."
    if len(helping):
        best = helping.iloc[0]
        result.summary = (
            f"The greatest help is {best['helper']} in the opening hand, which takes the chance of meeting the "
            f"condition of {best['card']} from {best['met_without']:.0%} to {best['met_with']:.0%}."
        )
    return result
