"""Every deck against every other."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from threading import Event
from typing import Any, cast

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from ...cards.decks import Deck
from ...errors import LabError
from ...markup import macro
from ...play.game import Game
from ...play.telling.charts import plain
from ...play.telling.wording import does
from ...sim.workers import Progress
from ..answers import TEMPLATES, Answer, answer
from ..balance import card_use, endings, fingerprints, summons
from ..balance.examples import games_going_its_way, games_where, seats_of
from ..balance.winners import judged, rate_layout, rates, record, undecided, wins
from ..intervals import NOT_TESTED, TOO_CLOSE, Estimate, flags, share
from ..layouts import VERDICT, figure_of
from ..simulation import Options, Run, simulate_all
from ..wording import CLEAR, EVEN, TOO_FEW, AnswerRow, listed, nothing_clear, open_questions

FAIR = (0.4, 0.6)


class Matrix(Answer):
    """A row for each deck against each other. It also answers for the decks over all their games."""

    _metadata = [*Answer._metadata, "runs"]

    @property
    def decks(self) -> dict[str, Deck]:
        return {name: deck for run in self.runs for name, deck in zip(run.names, run.decks, strict=True)}

    def _extra_html(self) -> str:
        return macro(TEMPLATES, "deck_lists", self.decks)

    def overall(self) -> Answer:
        rows = []
        for name in self["deck"].unique():
            own = [run for run in self.runs if name in run.names]
            won, decided = (
                np.concatenate(x) for x in zip(*(wins(run, run.names.index(name)) for run in own), strict=True)
            )
            rows.append({"deck": name, **record(won, decided), **undecided(own)})

        def examples(row: Any) -> Iterator[Game]:
            for run, seat in seats_of(self.runs, row["deck"]):
                yield from games_going_its_way(run, *wins(run, seat), row["win_rate"])

        title, layout = "Each deck against the field", rate_layout({"Deck": "deck"})
        result = answer(
            judged(rows, "strong", "weak"), title, self.runs, lambda x: rates(x["deck"], x), examples, layout
        )
        result.summary = "\n".join([standings(result), *unplayed(self.runs)])
        return result

    def endings(self) -> Answer:
        return endings.endings(*self.runs)

    def fingerprint(self) -> Answer:
        return fingerprints.fingerprint(*self.runs)

    def cards(self) -> Answer:
        return card_use.cards(*self.runs)

    def abilities(self) -> Answer:
        return card_use.abilities(*self.runs)

    def effects(self) -> Answer:
        return card_use.effects(*self.runs)

    def summons(self) -> Answer:
        return summons.summons(*self.runs)


def standings(overall: pd.DataFrame) -> str:
    certainties = EVEN.certainties(overall)
    clear = overall[[x == CLEAR for x in certainties]].sort_values("win_rate", ascending=False)
    if clear.empty:
        return nothing_clear(certainties, "any deck is strong or weak")
    told = listed(f"{does(row.deck, 'be')} {row.verdict} ({row.win_rate:.0%})" for row in clear.itertuples())
    return f"Against the field, {told}."


def unplayed(runs: Sequence[Run]) -> list[str]:
    """A sentence for the matchups that a stopped run did not reach, if there are any."""
    names = [" v ".join(run.names) for run in runs if not len(run)]
    return open_questions(names, [NOT_TESTED] * len(names))


def games_won(runs: Sequence[Run], deck: str) -> Iterator[Game]:
    """From a run in which the deck won nothing, its other games."""
    for run, seat in seats_of(runs, deck):
        yield from games_where(run, run.rows["winner"] == seat, run.rows["winner"] != seat)


def distinct(decks: Sequence[Deck]) -> list[Deck]:
    """The decks, numbered where two have one name."""
    if not isinstance(decks, Sequence) or len(decks) < 2 or not all(isinstance(deck, Deck) for deck in decks):
        raise LabError("Give a list of two or more decks.")
    names = [deck.name for deck in decks]
    return [
        Deck(deck, deck.card_set, f"{deck.name} {at}") if names.count(deck.name) > 1 else deck
        for at, deck in enumerate(decks, 1)
    ]


def matrix(
    decks: Sequence[Deck],
    games: int = 1000,
    rules: Mapping[str, Any] | None = None,
    *,
    bots: Any = "rule",
    seed: int = 0,
    jobs: int = -1,
    details: bool | str = False,
    progress: Progress = True,
    cancel: Event | None = None,
) -> Matrix:
    """Play `games` between each pair of decks. The other options are `simulate`'s; both sides use one bot."""
    if isinstance(bots, tuple | list) and len(bots) == 2 and bots[0] != bots[1]:
        raise LabError("In a matrix every deck is played by the same bot; give one.")
    decks = distinct(decks)
    options = Options(games, bots, seed, jobs, details, progress, cancel)
    runs = simulate_all([(a, b, rules) for a, b in combinations(decks, 2)], options)
    rows = [row for seat in (0, 1) for row in lopsided(judged([row_of(run, seat) for run in runs], "ahead", "behind"))]
    order = {deck.name: at for at, deck in enumerate(decks)}
    rows.sort(key=lambda row: (order[row["deck"]], order[row["against"]]))

    def examples(row: Any) -> Iterator[Game]:
        return games_won([run for run in runs if row["against"] in run.names], row["deck"])

    title = "Share of decided games won by the row's deck"
    note = "in the figure, * differs from 50% beyond chance; boxed: outside 40-60% (dotted: not beyond chance)"
    layout = {
        **rate_layout({"Deck": "deck", "Against": "against"}),
        VERDICT: fairness_verdict,
        "First player wins": figure_of("first_player_wins", ".0%"),
        "Median turns": figure_of("median_turns", "g"),
    }
    result = cast(Matrix, answer(rows, title, runs, heat_map, examples, layout, note, Matrix))
    result.runs = runs
    result.summary = "\n".join([*fairness(rows), *unplayed(runs)])
    return result


def fairness_verdict(row: AnswerRow) -> str:
    """Whether the matchup is within 40-60% and, where that is known too, which side the deck is on."""
    words = {"yes": "lopsided", "no": "fair", TOO_CLOSE: f"{TOO_FEW} if fair", NOT_TESTED: NOT_TESTED}
    side = [] if row["verdict"] in (TOO_CLOSE, NOT_TESTED) else [row["verdict"]]
    return "; ".join([words[row["outside_40_60"]], *side])


def fairness(rows: Sequence[AnswerRow]) -> list[str]:
    """`rows` has each matchup twice, once from each side."""
    counts = Counter(row["outside_40_60"] for row in rows)
    beyond, inside, unsure = (counts[verdict] // 2 for verdict in ("yes", "no", TOO_CLOSE))
    if counts[NOT_TESTED] == len(rows):
        return [nothing_clear([NOT_TESTED], "any matchup is lopsided")]
    if inside == len(rows) // 2:
        return ["Every matchup is fair, with each deck winning 40-60% of its games."]
    kinds = {"lopsided": beyond, "fair": inside, NOT_TESTED: counts[NOT_TESTED] // 2}
    tally = ", ".join(f"{count} {kind}" for kind, count in kinds.items() if count)
    doubt = f"{unsure} with {TOO_FEW}" if unsure else ""
    lines = [f"Taking 40-60% as fair, the matchups are: {', '.join(filter(None, [tally, doubt]))}."]
    for verdict, heading in (("yes", "Outside 40-60%"), (TOO_CLOSE, "Outside 40-60%, but not beyond chance")):
        found = [row for row in rows if row["outside_40_60"] == verdict and row["win_rate"] > FAIR[1]]
        told = listed(f"{row['deck']} over {row['against']} ({row['win_rate']:.0%})" for row in found)
        lines += [f"{heading}: {told}."] if found else []
    return lines


def lopsided(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A matchup is inside the band where its whole interval is, and outside where Holm's method says so."""
    tests = [
        share(max(row["wins"], row["decided"] - row["wins"]), row["decided"], FAIR[1])
        if abs(row["win_rate"] - 0.5) > FAIR[1] - 0.5
        else Estimate(row["win_rate"], row["low"], row["high"], 1)
        for row in rows
    ]
    return [row | {"outside_40_60": outside(row, real)} for row, real in zip(rows, flags(tests), strict=True)]


def outside(row: AnswerRow, is_flagged: bool) -> str:
    if not row["decided"]:
        return NOT_TESTED
    if is_flagged:
        return "yes"
    return "no" if FAIR[0] <= row["low"] and row["high"] <= FAIR[1] else TOO_CLOSE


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
            f"{row.win_rate:.0%}{'*' if row.verdict != TOO_CLOSE else ''}<br><sub>±{(row.high - row.low) / 2:.0%}"
            f"{f', {none:.0%} no winner' if none >= 0.005 else ''}</sub>"
            if row.decided
            else NOT_TESTED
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
    for row in frame[(frame["win_rate"] < FAIR[0]) | (frame["win_rate"] > FAIR[1])].itertuples():
        x, y = names.index(row.against), names.index(row.deck)
        line = {"color": "black", "width": 2, "dash": "solid" if row.outside_40_60 == "yes" else "dot"}
        figure.add_shape(
            type="rect",
            x0=x - 0.48,
            x1=x + 0.48,
            y0=y - 0.46,
            y1=y + 0.46,
            line=line,
            fillcolor="rgba(0,0,0,0)",
            opacity=1,
        )
    figure.update_yaxes(title="Deck")
    return figure.update_xaxes(type="category", showgrid=False, title="Against").update_layout(
        height=200 + 55 * len(names)
    )
