"""One row of a sheet: its cells as text, numbers and lists, and what is wrong with them."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from ..errors import did_you_mean
from .summaries import is_summary

Severity = Literal["error", "warning"]
NOTHING = {"", "-", "–", "—", "/", "n/a", "none"}
YES, NO = {"yes", "y", "true", "1", "x", "✓", "✔", "☑"}, {"no", "n", "false", "0", "☐"} | NOTHING
UNTICKED = NO - {"0"}
INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\u00ad"))
PUNCTUATION = str.maketrans("‘’“”‐‑–—", "''\"\"----")
OVERFLOW = "cells past the header"  # a column that keeps a cut-up row marked through edits and saves
FROM_TAB = "from tab"  # a column that names the tab of keywords that a row came from
KEYWORD_ROW = re.compile(r"key ?word\s*(?::|[-–—]\s)\s*(.*)", re.IGNORECASE)
FAILED_FORMULA = re.compile(r"#[A-Z/0 ]+[!?]|#N/A|Err:[0-9]+")
GROUPED = re.compile(r"[0-9]{1,3}(?:[, '’][0-9]{3})+")


@dataclass(frozen=True)
class Problem:
    row: int | None
    column: str
    card: str
    severity: Severity
    message: str
    suggestion: str = ""  # the whole cell, mended
    suggestion_reads_as: str = ""

    def __str__(self) -> str:
        where = ", ".join(filter(None, [self.row and f"row {self.row}", self.column, self.card]))  # type: ignore[list-item]
        return f"{self.severity}: {where}: {self.advice}" if where else f"{self.severity}: {self.advice}"

    @property
    def advice(self) -> str:
        """The message, with any suggestion."""
        return f"{self.message}\nDid you mean: {self.suggestion}" if self.suggestion else self.message


def clean(value: object) -> str:
    """A cell as text, without the characters that cannot be seen."""
    if isinstance(value, list | tuple):
        value = "\n".join(str(item) for item in value if item is not None)
    if isinstance(value, float) and round(value, 9).is_integer():  # a formula's result may be a hair off
        value = round(value)
    if value is None or (not isinstance(value, str) and str(value) in ("nan", "<NA>", "NaT")):
        return ""
    text = unicodedata.normalize("NFC", str(value)).translate(INVISIBLE)
    text = text.replace("_x000D_", "\r")  # a line break as Excel escapes it, which some tools pass on
    return "\n".join(" ".join(line.split()) for line in text.splitlines()).strip()


def whole(value: object) -> object:
    """7 for 7.0, as a workbook or a DataFrame gives it. Any other value is left as it is."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def key(name: str) -> str:
    """What two spellings of one name share."""
    return " ".join(clean(name).casefold().translate(PUNCTUATION).split())


@dataclass
class Row:
    number: int
    cells: Mapping[str, str]  # the game's columns
    extra: Mapping[str, object] = field(default_factory=dict)  # the others, untouched
    problems: list[Problem] = field(default_factory=list)
    values: dict[str, object] = field(default_factory=dict)  # cells as they have been understood

    @property
    def name(self) -> str:
        return " ".join(self.cells.get("name", "").split())

    @property
    def keyword_title(self) -> str | None:
        """For a row named "Keyword: Nitro N", "Nitro N"; None for any other row."""
        match = KEYWORD_ROW.fullmatch(self.name)
        return match[1] if match else None

    @property
    def filled(self) -> dict[str, str]:
        """The cells that hold something. An unticked box does not."""
        return {column: text for column, text in self.cells.items() if text and text.casefold() not in UNTICKED}

    def left_out(self, stat_columns: Collection[str]) -> str:
        """Why a row with a name is not a card; empty if it is one."""
        filled = {column: text for column, text in self.filled.items() if column != "name"}
        if not filled:
            return "The row has only a name, so it is left out."
        if is_summary(self.name, filled, stat_columns):
            return "The row is taken for a line of totals, so it is left out."
        return ""

    def report(self, column: str, message: str, severity: Severity = "error") -> None:
        self.problems.append(Problem(self.number, column, self.name, severity, message))

    def text(self, column: str) -> str:
        text = self.cells.get(column, "")
        return "" if text.casefold() in NOTHING else text

    def number_in(self, column: str, title: str, most: int) -> int:
        text = unicodedata.normalize("NFKC", self.text(column)).replace("−", "-")
        digits = re.sub(r"\D", "", text) if GROUPED.fullmatch(text) else re.sub(r"[.,]0{1,2}$", "", text)
        if re.fullmatch(r"[0-9](\.[0-9]+)?[Ee]\+?[0-9]{1,2}", text):
            digits = clean(float(text))
        if re.fullmatch(r"[0-9]{1,3}(\.[0-9]{3})+", text):
            self.report(
                column, f'{title} "{text}" could be {text.replace(".", "")} or a fraction. Write it without the dot.'
            )
        elif not re.fullmatch(r"[+-]?[0-9]{1,12}", digits):
            self.report(column, f'{title} "{text}" is not a whole number.' if text else f"{title} is missing.")
        elif not 0 <= int(digits) <= most:
            self.report(column, f"{title} {int(digits)} is out of range: it must be from 0 to {most}.")
        else:
            self.values[column] = int(digits)
            return int(digits)
        self.values[column] = None
        return 0

    def flag(self, column: str) -> bool:
        text = self.cells.get(column, "").casefold()
        if text not in YES | NO | {column}:
            self.report(column, f'Write "yes" or leave the cell empty; "{self.cells[column]}" is neither.')
        return text in YES or text == column

    def one_of(self, column: str, title: str, known: Iterable[str]) -> str:
        """The known word that the cell spells, in the singular or plural; empty if it is empty or unknown."""
        text, names = self.text(column), list(known)
        word = key(unicodedata.normalize("NFKC", text)).removeprefix("the ").removesuffix(".").removesuffix("s")
        for name in names:
            if word == key(name).removesuffix("s"):
                self.values[column] = name
                return name
        if text:
            self.report(
                column, f'"{text}" is not a {title}.{did_you_mean(text, names)} Use one of: {", ".join(names)}.'
            )
        return ""

    def items(self, column: str) -> list[str]:
        text = unicodedata.normalize("NFKC", self.text(column))
        if FAILED_FORMULA.fullmatch(text):
            self.report(column, f"The cell's formula gives {text}.")
            return []
        items = (item.strip(" .[]'\"") for item in re.split(r"[/,;|\n+&•·]", text))
        return [item for item in items if item.casefold() not in NOTHING]


def capitalised(words: str) -> str:
    """One spelling for "sea pirate", "Sea pirate" and "SEA PIRATE"."""
    return " ".join(word.capitalize() if word.islower() or word.isupper() else word for word in words.split())
