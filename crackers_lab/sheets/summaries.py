"""Telling a line of totals or averages from a card."""

import re
from collections.abc import Collection, Mapping

SUMS = r"(?:grand |sub-?)?totals?|sums?|averages?|avg|mean|median|count"
MORE_SUMS = rf"{SUMS}|min|max|minimum|maximum|(?:number|no\.?|#) of"
SURE_LABEL = re.compile(rf"(?:{SUMS})\.?|.*\b(?:{MORE_SUMS})\b.*(?:\bcards|:)|cards? (?:{SUMS})", re.IGNORECASE)
LIKELY_LABEL = re.compile(rf"(?:{MORE_SUMS})\b.*|.*\b(?:{SUMS})", re.IGNORECASE)  # "Average Joe" may be a card
FIGURE = re.compile(r"[-+]?[0-9][0-9.,' ]*(?:%| cards)?|#[A-Z/0 ]+[!?]|#N/A")
LONGEST_LABEL = 60


def is_summary_label(text: str) -> bool:
    return len(text) <= LONGEST_LABEL and bool(SURE_LABEL.fullmatch(text) or LIKELY_LABEL.fullmatch(text))


def is_summary(name: str, cells: Mapping[str, str], stat_columns: Collection[str]) -> bool:
    """`cells` are the filled ones, the name aside."""
    if len(name) > LONGEST_LABEL or not all(FIGURE.fullmatch(text) for text in cells.values()):
        return False
    if SURE_LABEL.fullmatch(name) or not any(column in stat_columns for column in cells):
        return True
    has_a_cards_numbers = cells.keys() == set(stat_columns) and not any("." in text for text in cells.values())
    return is_summary_label(name) and not has_a_cards_numbers
