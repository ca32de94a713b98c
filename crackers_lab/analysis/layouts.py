"""An answer's table as it is displayed: which columns, under which headers, and in what words."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from .wording import PERCENT, AnswerRow, number, with_interval

VERDICT = "Verdict"
FIGURES = re.compile(r"([+-]?[0-9][0-9.,]*%?(?: points| turns)?)(?: (\([^()]* to [^()]*\)))?")

CellText = Callable[[AnswerRow], str]
TableLayout = Mapping[str, str | CellText]  # by header: a column of the DataFrame, or how to word the cell


def figure_of(column: str, style: str = PERCENT) -> CellText:
    return lambda row: number(row[column], style)


def interval_of(column: str, style: str = PERCENT) -> CellText:
    """The value with its own `_low` and `_high` or, if it has none, with `low` and `high`."""

    def text(row: AnswerRow) -> str:
        prefix = f"{column}_" if f"{column}_low" in row else ""
        return with_interval(row[column], row[f"{prefix}low"], row[f"{prefix}high"], style)

    return text


def cell_text(value: Any) -> str:
    if isinstance(value, bool | np.bool_):
        return "yes" if value else "no"
    if isinstance(value, int | float | np.number):
        return number(value, ",.0f" if float(value).is_integer() or abs(float(value)) >= 100 else ".2f")
    return "" if pd.isna(value) is True else str(value)


def every_column(frame: pd.DataFrame) -> TableLayout:
    names = sorted(frame.columns, key=lambda name: name != "verdict")
    headers = (str(name).replace("_", " ") for name in names)
    return {header[:1].upper() + header[1:]: name for header, name in zip(headers, names, strict=True)}


def laid_out(frame: pd.DataFrame, layout: TableLayout) -> pd.DataFrame:
    rows = [
        [source(row) if callable(source) else cell_text(row[source]) for source in layout.values()]
        for row in frame.to_dict("records")
    ]
    return pd.DataFrame(rows, index=frame.index, columns=list(layout))


def figure_parts(text: str) -> tuple[str, ...]:
    """A cell's number and its interval, neither of which may be broken across lines; nothing if it holds words."""
    match = FIGURES.fullmatch(text)
    return match.groups("") if match else ()
