"""The answer to `rank_rules`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import isnan, nan
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from ...play.game import Game
from ...text.lexer import capital
from ..answers import Answer, answer
from ..figures import dot_plot
from ..intervals import NOT_TESTED, TOO_CLOSE, Estimate, flags
from ..layouts import VERDICT, TableLayout
from ..simulation import Run
from ..wording import (
    CLEAR,
    POINTS,
    SLIGHT,
    TOO_FEW,
    TOO_SMALL,
    AnswerRow,
    listed,
    nothing_clear,
    open_questions,
    with_interval,
)
from .paired_games import turned
from .pairing import MEASURES, TURNS, WIN_RATE, Measure, Movement, moved

RULES_NAMED = 5
MEASURE_COLUMNS = ("first_player_change", "no_winner_change", "turns_change")

SwitchValue = tuple[str, Any]


@dataclass(frozen=True, eq=False)
class RuleEffect:
    """What one switch does to one measure."""

    name: str  # in the DataFrame
    words: str  # in a sentence
    before: Sequence[Run]
    after: Sequence[Run]
    measure: Measure
    movement: Movement

    @property
    def change(self) -> Estimate:
        """Of length, as a share of what it was."""
        x, scale = self.movement.change, self.movement.before if self.name == TURNS else 1
        return Estimate(x.value / scale, x.low / scale, x.high / scale, x.p)

    @property
    def text(self) -> str:
        x = self.change
        return with_interval(x.value, x.low, x.high, "+.1%" if self.name == TURNS else POINTS)

    @property
    def is_small(self) -> bool:
        return SLIGHT.holds(self.change.columns("change") | {"games": self.movement.games})


def effects_of(base: Sequence[Run], runs: Sequence[Run]) -> list[RuleEffect]:
    """On each of MEASURES, and then on each matchup."""
    found = [
        RuleEffect(name, "game length" if name == TURNS else name, base, runs, measure, moved(base, runs, measure))
        for name, measure in MEASURES.items()
    ]
    for old, new in zip(base, runs, strict=True):
        a, b = old.names
        words = f"win rate of {a} against {b}"
        found.append(RuleEffect(f"{a} v {b}", words, [old], [new], WIN_RATE, moved([old], [new], WIN_RATE)))
    return found


def largest(effects: Sequence[RuleEffect], real: set[RuleEffect]) -> tuple[RuleEffect, str]:
    """The largest of those that are beyond chance or, failing those, of all; and the switch's certainty."""
    tested = [x for x in effects if not isnan(x.change.value)]
    if not tested:
        return effects[0], NOT_TESTED
    top = max(tested, key=lambda x: (x in real, abs(x.change.value)))
    if all(x.is_small for x in effects):
        return top, TOO_SMALL
    return top, CLEAR if top in real and not top.is_small else TOO_FEW


def key_of(row: AnswerRow) -> SwitchValue:
    return row["switch"], row["value"]


def setting(row: AnswerRow) -> str:
    return f"{row['switch']}={row['value']}"


def ranked_rules(base: Sequence[Run], trials: Mapping[SwitchValue, Sequence[Run]]) -> Answer:
    found = {trial: effects_of(base, runs) for trial, runs in trials.items()}
    every = [x for effects in found.values() for x in effects]
    real = {x for x, flagged in zip(every, flags([x.change for x in every]), strict=True) if flagged}
    tops, certainties, rows = {}, {}, []
    for (name, value), effects in found.items():
        top, certainty = tops[name, value], certainties[name, value] = largest(effects, real)
        row = {"switch": name, "value": value, "games": effects[0].movement.games}
        if certainty == NOT_TESTED:
            row |= {"impact": nan, "moves_most": NOT_TESTED}
        elif top in real:
            row |= {"impact": abs(top.change.value), "moves_most": top.name}
        else:
            row |= {"impact": 0.0, "moves_most": TOO_CLOSE}
        row |= top.change.columns("change")
        row |= {column: x.movement.change.value for column, x in zip(MEASURE_COLUMNS, effects, strict=False)}
        rows.append(row | {"rule": type(base[0].settings).model_fields[name].description})

    def measure_of(row: AnswerRow) -> str:
        return "" if certainties[key_of(row)] == NOT_TESTED else tops[key_of(row)].words

    def draw(frame: pd.DataFrame) -> go.Figure:
        shown = frame.to_dict("records")
        labels = [": ".join(filter(None, [setting(row), measure_of(row)])) for row in shown]
        return dot_plot(labels, frame, "change", 0, "Its largest change", [certainties[key_of(row)] for row in shown])

    def examples(row: Any) -> Iterator[Game]:
        top, labels = tops[key_of(row)], ("Under the rules as they are", f"With {setting(row)}")
        return turned(top.before, top.after, top.measure, capital(top.words), labels)

    layout: TableLayout = {
        VERDICT: lambda row: "matters" if certainties[key_of(row)] == CLEAR else certainties[key_of(row)],
        "Switch": setting,
        "Rule": "rule",
        "Moves most": measure_of,
        "By": lambda row: tops[key_of(row)].text,
        "Games": "games",
    }
    frame = pd.DataFrame(rows).sort_values("impact", ascending=False, kind="stable")
    runs = [run for runs in (base, *trials.values()) for run in runs]
    rules = f"{base[0].settings.described()}, and then with each row's switch"
    result = answer(frame, "Which rules matter", runs, draw, examples, layout, rules=rules)
    ranked = result.to_dict("records")
    kinds = [certainties[key_of(row)] for row in ranked]
    clear = [row for row, kind in zip(ranked, kinds, strict=True) if kind == CLEAR]
    lines = [nothing_clear(kinds, "any switch matters")]
    if clear:
        top, switches = tops[key_of(clear[0])], listed((row["switch"] for row in clear), RULES_NAMED)
        lines = [
            f"Of the switches tested, {setting(clear[0])} matters most: it changes the {top.words} by {top.text}.",
            f"The switches that move the game most, beyond chance: {switches}.",
        ]
    result.summary = "\n".join(lines + open_questions(map(setting, ranked), kinds))
    return result
