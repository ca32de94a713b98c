"""The answer to `compare`."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, cast

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from ...markup import macro
from ...play.game import Game
from ...play.telling.wording import own
from ...text.lexer import capital
from ..answers import TEMPLATES, Answer, answer
from ..figures import dot_plot
from ..intervals import NOT_TESTED, verdicts
from ..layouts import VERDICT, TableLayout
from ..simulation import Run
from ..wording import (
    CLEAR,
    ENOUGH_TO_RULE_OUT,
    NO_CHANGE,
    PERCENT,
    POINTS,
    SLIGHT,
    TOO_FEW,
    TOO_SMALL,
    AnswerRow,
    Margin,
    listed,
    number,
    with_interval,
)
from .changed_cards import changed_cards
from .paired_games import turned
from .pairing import MEASURES, TURNS, WIN_RATE, Measure, moved, shared_games
from .revisions import Revision

LENGTH = "turns in a game"


class Comparison(Answer):
    """`changes` lists what differs in the cards, lists and rules."""

    _metadata = [*Answer._metadata, "changes"]

    def _extra_html(self) -> str:
        lines = [
            f"{capital(what)}, {column}: {shown(before)} → {shown(after)}"
            for what, column, before, after in self.changes.itertuples(index=False)
        ]
        return macro(TEMPLATES, "changes", lines)


class MeasuredRow(NamedTuple):
    name: str
    old: Sequence[Run]
    new: Sequence[Run]
    measure: Measure


def shown(cell: object) -> str:
    return "nothing" if cell in ("", None) else str(cell)


def margin_of(row: AnswerRow) -> Margin:
    """A change in length is judged as a share of the length."""
    return Margin(SLIGHT.low * row["before"], SLIGHT.high * row["before"]) if row["measure"] == TURNS else SLIGHT


def level(row: AnswerRow, column: str) -> str:
    return number(row[column], ".1f" if row["measure"] == TURNS else PERCENT)


def change_text(row: AnswerRow) -> str:
    if row["measure"] == TURNS:
        return with_interval(row["change"], row["low"], row["high"], "+.2f", TURNS)
    return with_interval(row["change"], row["low"], row["high"], POINTS)


def measure_name(row: AnswerRow) -> str:
    return LENGTH if row["measure"] == TURNS else str(row["measure"])


LAYOUT: TableLayout = {
    VERDICT: lambda row: margin_of(row).verdict(row),
    "Measure": measure_name,
    "Before": lambda row: level(row, "before"),
    "After": lambda row: level(row, "after"),
    "Change": change_text,
    "Games": "games",
}


def before_and_after(revision: Revision, old: Sequence[Run], new: Sequence[Run]) -> Comparison:
    name, opponents = revision.old.deck.name, revision.old.opponents
    groups = [MeasuredRow(f"win rate of {name}", old, new, WIN_RATE)]
    if len(opponents) > 1:
        for opponent, a, b in zip(opponents, old, new, strict=True):
            groups.append(MeasuredRow(f"win rate against {opponent.name}", [a], [b], WIN_RATE))
    groups += [MeasuredRow(label, old, new, measure) for label, measure in MEASURES.items()]
    found = [moved(group.old, group.new, group.measure) for group in groups]
    changes = [x.change for x in found]
    judged = verdicts(changes[:1], "up", "down") + verdicts(changes[1:], "up", "down")
    same = went_alike(old, new)
    rows = [
        {"measure": group.name, "games": x.games, "before": x.before, "after": x.after, **x.change.columns("change")}
        | {"verdict": NO_CHANGE if same and x.games else verdict}
        for group, x, verdict in zip(groups, found, judged, strict=True)
    ]

    def examples(row: Any) -> Iterator[Game]:
        group = groups[row.name]
        return turned(group.old, group.new, group.measure, capital(measure_name(row)), ("Before", "After"))

    title, rules, cards = "Before and after, on the same shuffles", revision.rules_text(), revision.cards_text()
    runs = [*old, *new]
    result = cast(Comparison, answer(rows, title, runs, draw, examples, LAYOUT, "", Comparison, rules, cards))
    result.changes = pd.DataFrame(revision.changes(), columns=["what", "column", "before", "after"], dtype=object)
    result.summary = "\n".join(summary(revision, rows, old, new))
    if revision.changed_cards and all(map(len, runs)):
        result.parts = {"cards": changed_cards(old, new, revision.changed_cards, rules, cards)}
    return result


def went_alike(old: Sequence[Run], new: Sequence[Run]) -> bool:
    pairs = zip(old, new, shared_games(old, new), strict=True)
    return all(np.array_equal(a.rows[x][:count], b.rows[x][:count]) for a, b, count in pairs for x in a.rows)


def draw(frame: pd.DataFrame) -> go.Figure:
    """The change in length is drawn as a share of the length, to fit the others' axis."""
    rows = frame.to_dict("records")
    labels = [
        f"{measure_name(row)}: {level(row, 'before')} → {level(row, 'after')}"
        if pd.notna(row["change"])
        else measure_name(row)
        for row in rows
    ]
    shares = frame[["change", "low", "high"]].div(frame["before"].where(frame["measure"] == TURNS, 1), axis=0)
    axis = "Change: in points for a rate, and as a share of the length for turns"
    return dot_plot(labels, shares, "change", 0, axis, [margin_of(row).certainty(row) for row in rows])


def summary(revision: Revision, rows: Sequence[AnswerRow], old: Sequence[Run], new: Sequence[Run]) -> list[str]:
    first, hidden = rows[0], revision.hidden_edits()
    if first["verdict"] != NO_CHANGE:
        lines = [effect_on(revision.old.deck.name, first), *hidden]
    elif hidden:
        lines = [*hidden, f"All {first['games']:,} games went the same way before and after."]
    elif not revision.changes():
        lines = ["Nothing that these decks play with differs, so every game went the same way."]
    else:
        doubt = f", but those are {TOO_FEW} that it never matters" if first["games"] < ENOUGH_TO_RULE_OUT else ""
        lines = [f"The change made no difference to the result of any of {first['games']:,} games{doubt}."]
    if others := [row for row in rows[1:] if margin_of(row).certainty(row) == CLEAR]:
        moves = (f"{measure_name(row)}, from {level(row, 'before')} to {level(row, 'after')}" for row in others)
        lines.append(f"These move beyond chance: {listed(moves)}.")
    unmet = [x.name for x, count in zip(revision.old.opponents, shared_games(old, new), strict=True) if not count]
    if unmet and first["games"]:
        lines.append(f"Not tested against: {listed(unmet)}.")
    return lines + revision.unplayed_edits()


def effect_on(deck: str, row: AnswerRow) -> str:
    fact = f"{own(deck)} win rate goes from {level(row, 'before')} to {level(row, 'after')}, {change_text(row)}"
    return {
        CLEAR: f"The change {'helps' if row['change'] > 0 else 'hurts'}: {fact}.",
        TOO_SMALL: f"The change is {TOO_SMALL} to who wins: {fact}.",
        TOO_FEW: f"There are {TOO_FEW} whether the change helps: {fact}.",
        NOT_TESTED: f"The change was {NOT_TESTED}: there is no game with a winner in each version.",
    }[SLIGHT.certainty(row)]
