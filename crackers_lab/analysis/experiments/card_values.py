"""The answers to `card_worth` and `sweep`: a card against a plain one of the same cost."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from ...cards.decks import Deck
from ...play.game import Game
from ...play.telling.charts import GREY, SEAT_COLOURS, plain
from ...play.telling.wording import own
from ...text.lexer import capital
from ..answers import Answer, answer
from ..balance.card_use import card_totals
from ..balance.winners import undecided
from ..figures import dot_plot, error_bars
from ..intervals import verdicts
from ..layouts import VERDICT, TableLayout, figure_of, interval_of
from ..simulation import Run
from ..wording import CLEAR, EVEN, POINTS, SLIGHT, AnswerRow, listed, nothing_clear, number, open_questions
from .paired_games import turned
from .pairing import WIN_RATE, moved, rate

BETTER, WORSE = "better than plain", "worse than plain"
WITH_PLAIN = "With a plain card"
CARD_COLUMNS = {"drawn": "drawn", "played": "played_in", "times_played": "played"}
WORTH_LAYOUT: TableLayout = {
    VERDICT: SLIGHT.verdict,
    "Card": "card",
    "Copies": "copies",
    "Win rate gained": interval_of("worth", POINTS),
    "Points a copy": figure_of("per_copy", POINTS),
    "Win rate with plain": figure_of("win_rate_with_plain"),
    "Games": "games",
    "Drawn in": "drawn",
    "Played in": "played",
}


def worth_of_cards(deck: Deck, real: Sequence[Run], swapped: Mapping[str, Sequence[Run]], cards: str) -> Answer:
    """`swapped` has the runs with a plain card in place of each."""
    totals = card_totals(real) if any(map(len, real)) else {}
    seats = {run.names[0] for run in real if len(run)}
    found = [moved(runs, real, WIN_RATE) for runs in swapped.values()]
    judged = verdicts([x.change for x in found], BETTER, WORSE)
    rows = [
        {"card": name, "copies": deck.counts[name], "games": x.games, **x.change.columns("worth"), "verdict": verdict}
        | {"per_copy": x.change.value / deck.counts[name], "win_rate_with_plain": x.before}
        | {"no_winner_with_plain": sum(undecided(runs).values())}
        | {column: sum(totals[seat, name][what] for seat in seats) for column, what in CARD_COLUMNS.items()}
        for (name, runs), x, verdict in zip(swapped.items(), found, judged, strict=True)
    ]

    def draw(frame: pd.DataFrame) -> go.Figure:
        axis = "Win rate gained over a plain card"
        return dot_plot(frame["card"], frame, "worth", 0, axis, SLIGHT.certainties(frame))

    def examples(row: Any) -> Iterator[Game]:
        labels = WITH_PLAIN, f"With {row['card']}"
        return turned(swapped[row["card"]], real, WIN_RATE, f"Win rate of {deck.name}", labels)

    frame = pd.DataFrame(rows).sort_values("worth", ascending=False, kind="stable")
    runs = [run for runs in (real, *swapped.values()) for run in runs]
    result = answer(frame, f"What each card adds to {deck.name}", runs, draw, examples, WORTH_LAYOUT, cards=cards)
    result.summary = "\n".join(worth_summary(deck, result))
    return result


def worth_summary(deck: Deck, frame: pd.DataFrame) -> list[str]:
    certainties = SLIGHT.certainties(frame)
    clear = frame[[x == CLEAR for x in certainties]]
    better, worse = clear[clear["verdict"] == BETTER], clear[clear["verdict"] == WORSE]
    if len(better):
        gain = interval_of("worth", POINTS)(better.iloc[0])
        lines = [f"{better['card'].iloc[0]} adds most to {own(deck.name)} win rate: {gain} over a plain card."]
    elif len(worse):
        lines = [f"No card is clearly {BETTER}, and {worse['card'].iloc[-1]} costs {deck.name} most."]
    else:
        lines = [nothing_clear(certainties, "any card beats a plain one")]
    for verdict, rows in ((BETTER, better), (WORSE, worse[::-1])):
        lines += [f"{capital(verdict)}: {listed(rows['card'], 5)}."] if len(rows) else []
    return lines + open_questions(frame["card"], certainties)


def as_worth(row: AnswerRow) -> AnswerRow:
    """A sweep's verdict is about `worth`, though its `low` and `high` are of the win rate."""
    return {**row, "low": row["worth_low"], "high": row["worth_high"]}


def swept_values(
    deck: Deck, card: str, stat: str, base: Sequence[Run], trials: Sequence[tuple[int, Sequence[Run]]], cards: str
) -> Answer:
    """`base` has the runs with a plain card."""
    found = [moved(base, runs, WIN_RATE) for _, runs in trials]
    judged = verdicts([x.change for x in found], BETTER, WORSE)
    rows = []
    for (value, runs), x, verdict in zip(trials, found, judged, strict=True):
        won = rate(runs, WIN_RATE)
        row = {stat: value, **{name: won[name] for name in ("games", "win_rate", "low", "high")}, **undecided(runs)}
        rows.append(row | x.change.named("worth") | {"verdict": verdict})
    title = deck.game.words.stats[deck.game.stat_columns.index(stat)]

    def examples(row: Any) -> Iterator[Game]:
        value, runs = trials[row.name]
        return turned(base, runs, WIN_RATE, f"Win rate of {deck.name}", (WITH_PLAIN, f"With {card} at {title} {value}"))

    layout: TableLayout = {
        VERDICT: lambda row: SLIGHT.verdict(as_worth(row)),
        capital(title): figure_of(stat, "d"),
        "Win rate": interval_of("win_rate"),
        "Gained over a plain card": interval_of("worth", POINTS),
        "Games": "games",
    }
    result = answer(
        rows,
        f"{deck.name} as the {title} of {card} changes",
        [*base, *(run for _, runs in trials for run in runs)],
        lambda frame: sweep_figure(frame.sort_values(stat), stat, title, rate(base, WIN_RATE)["win_rate"]),
        examples,
        layout,
        cards=cards,
    )
    result.summary = "\n".join(sweep_summary(deck, f"{own(card)} {title}", stat, rows))
    return result


def sweep_figure(frame: pd.DataFrame, stat: str, title: str, with_plain: float) -> go.Figure:
    bars = error_bars(frame["win_rate"], frame["low"], frame["high"])
    line = {"name": "with the card", "line_color": SEAT_COLOURS[0], "mode": "lines+markers"}
    figure = go.Figure(go.Scatter(x=frame[stat], y=frame["win_rate"], error_y=bars, **line))
    figure.add_hline(0.5, line={"color": GREY, "dash": "dot"}, name="an even matchup", showlegend=True)
    if pd.notna(with_plain):
        dashed = {"color": SEAT_COLOURS[1], "dash": "dash"}
        figure.add_hline(with_plain, line=dashed, name="with a plain card", showlegend=True)
    figure.update_xaxes(title=plain(capital(title)), tickvals=list(frame[stat]), tickformat="d")
    return figure.update_yaxes(title="Win rate", tickformat=".1~%").update_layout(showlegend=True)


def sweep_summary(deck: Deck, subject: str, stat: str, rows: Sequence[AnswerRow]) -> list[str]:
    certainties = [SLIGHT.certainty(as_worth(row)) for row in rows]
    tested = sorted((row for row in rows if pd.notna(row["win_rate"])), key=lambda row: row[stat])
    if not tested:
        return [nothing_clear(certainties, f"{subject} matters")]
    ends = dict.fromkeys(f"{number(row['win_rate'], '.1%')} at {row[stat]}" for row in (tested[0], tested[-1]))
    lines = [f"As {subject} changes, {own(deck.name)} win rate is {' and '.join(ends)}."]
    if even := [str(row[stat]) for row in tested if EVEN.holds(row)]:
        lines.append(f"The deck is even, within 45-55%, at: {listed(even)}.")
    for kind in dict.fromkeys(x for x in certainties if x != CLEAR):
        values = (str(row[stat]) for row, its_kind in zip(rows, certainties, strict=True) if its_kind == kind)
        lines.append(f"Its gain over a plain card at {listed(values)}: {kind}.")
    return lines
