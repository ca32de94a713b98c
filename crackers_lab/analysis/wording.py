"""Numbers, lists and verdicts as a designer reads them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import inf
from typing import Any

import pandas as pd

from .intervals import NOT_TESTED, TOO_CLOSE

PERCENT, POINTS = ".1%", "points"  # styles of number; points are of a percentage
CLEAR, TOO_SMALL, TOO_FEW = "beyond chance", "too small to matter", "too few games to say"
NO_CHANGE = "no change"
ENOUGH_TO_RULE_OUT = 200  # in fewer games, a change that turns 2% of them may well turn none

AnswerRow = Mapping[str, Any]


def number(value: Any, style: str = ",.0f") -> str:
    """Empty for a missing value, and never a zero with a sign."""
    if pd.isna(value):
        return ""
    if style == POINTS:
        return number(100 * value, "+.1f")
    text = format(value, style)
    return text if text.strip("+-0.%") else text.lstrip("+-")


def with_interval(value: Any, low: Any, high: Any, style: str, unit: str = "") -> str:
    if pd.isna(value):
        return ""
    unit = unit or (POINTS if style == POINTS else "")
    text = f"{number(value, style)} {unit}".strip()
    return text if pd.isna(low) or low == high else f"{text} ({number(low, style)} to {number(high, style)})"


def listed(names: Iterable[str], most: int = 8) -> str:
    """For a sentence. Card names may hold commas, so semicolons part them."""
    names = list(dict.fromkeys(names))
    return "; ".join(names[:most]) + (f"; and {len(names) - most} more" if len(names) > most else "") or "none"


@dataclass(frozen=True)
class Margin:
    """The values that are too near to no difference to matter."""

    low: float
    high: float
    too_few: str = TOO_FEW
    too_small: str = TOO_SMALL  # as a verdict

    def holds(self, row: AnswerRow) -> bool:
        """Whether the row's whole interval is inside."""
        return bool(self.low <= row["low"] and row["high"] <= self.high and row.get("games", inf) >= ENOUGH_TO_RULE_OUT)

    def certainty(self, row: AnswerRow) -> str:
        """CLEAR, TOO_SMALL, NOT_TESTED, or that there is too little to go on."""
        if pd.isna(row["low"]) and row["verdict"] != TOO_CLOSE:
            return NOT_TESTED
        if self.holds(row):
            return TOO_SMALL
        return self.too_few if row["verdict"] in (TOO_CLOSE, NO_CHANGE) else CLEAR

    def certainties(self, frame: pd.DataFrame) -> list[str]:
        return [self.certainty(row) for row in frame.to_dict("records")]

    def verdict(self, row: AnswerRow) -> str:
        """The row's verdict, with the two meanings of "too close to call" told apart."""
        if row["verdict"] == TOO_CLOSE:
            return self.too_small if self.holds(row) else self.certainty(row)
        if row["verdict"] != NO_CHANGE and self.holds(row):
            return f"{row['verdict']}, but {TOO_SMALL}"
        return str(row["verdict"])


EVEN = Margin(0.45, 0.55, too_small=f"even: gap {TOO_SMALL}")  # for a win rate
SLIGHT = Margin(-0.02, 0.02)  # for a change in a share


def open_questions(names: Iterable[str], certainties: Iterable[str]) -> list[str]:
    """A sentence for each kind of row that has no clear verdict."""
    rows = list(zip(names, certainties, strict=True))
    kinds = dict.fromkeys(kind for _, kind in rows if kind != CLEAR)
    return [f"{kind.capitalize()}: {listed((name for name, own in rows if own == kind), 5)}." for kind in kinds]


def nothing_clear(certainties: Iterable[str], whether: str) -> str:
    """The first sentence of an answer with no clear row. `whether` is its question: "any deck is ahead"."""
    kinds = set(certainties)
    if kinds == {TOO_SMALL}:
        return f"As to whether {whether}, every difference is {TOO_SMALL}."
    if kinds <= {NOT_TESTED}:
        return f"Whether {whether} was {NOT_TESTED}: there is no game to judge by."
    return f"There are {TOO_FEW} whether {whether}."
