"""Keywords from other games. None is assumed, as games differ, but a row for each is ready to be offered."""

import re
from functools import lru_cache
from importlib.resources import files

from ...engine import mechanics
from ..lexicon import Vocabulary, Words
from ..lines import split_heading
from .glossary import BLANK

GIVEN = r"(?:^|[\"“]|[.,;] |\b(?:has|have|gains?|gets?|with|without|loses?|and|it|them|{unit}s?|\d) )"
ENDS = r"(?= ?[.,;()\"”]|$| (?:and|this|until|while|to|if|for|you|\+?\d))"


@lru_cache
def ready_rows(words: Words) -> dict[str, str]:
    """Each title, with its definition in this game."""
    rows: dict[str, str] = {}
    for line in files(__package__).joinpath("familiar.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            titles, *definitions = (part.strip() for part in line.format(dump=words.dump).split("|"))
            definition = definitions[0 if words.has(mechanics.DAMAGE) else -1]
            rows |= dict.fromkeys(titles.split(", ") if definition else (), definition)
    return rows


def rows_for(line: str, vocabulary: Vocabulary) -> list[dict[str, str]]:
    """A row for each familiar keyword that the line uses as one, and that the set has not defined."""
    words, rows = vocabulary.words, []
    text = split_heading(line, words)[1]
    for title, definition in ready_rows(words).items():
        name = title.removesuffix(" N").removesuffix(f" {BLANK}")
        label = rf"""(?:^|\. |["“]){name}(?: ?[:—–]| - )"""
        pattern = label if BLANK in title else GIVEN.format(unit=words.unit) + name + ENDS
        own = vocabulary.glossary.named(name)
        if re.search(pattern, text, re.IGNORECASE) and (own is None or (own.fault and "reminder" in own.origin)):
            rows.append({"name": f"Keyword: {title}", "effect": definition})
    return rows
