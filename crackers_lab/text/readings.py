"""What a card will do, in plain words that are themselves card text."""

from dataclasses import replace
from itertools import groupby

from ..engine import event_kinds as ev
from ..engine.state import Ability
from ..errors import CardTextError
from .keywords.expansion import outermost, without_outermost
from .lexicon import Vocabulary
from .line_reader import SUMMON
from .reader import read_effect, read_summon
from .restate import restate


def reads_as(abilities: tuple[Ability, ...], vocabulary: Vocabulary) -> str:
    """The abilities in plain words, a line each. A set's own keyword has what it does as its reminder."""
    lines = []
    for said, group in groupby(abilities, outermost):
        if not said:
            lines += [plainest(replace(ability, part_of=()), vocabulary) for ability in group]
        elif inner := without_outermost(tuple(group)):
            lines.append(f"{said} ({' '.join(reads_as(inner, vocabulary).splitlines())})")
        else:
            lines.append(f"{said}.")
    return "\n".join(lines)


def plainest(ability: Ability, vocabulary: Vocabulary) -> str:
    """With only those square brackets that it needs."""
    try:
        easy, line = restate((ability,), vocabulary.words, easy=True), restate((ability,), vocabulary.words)
    except AssertionError, KeyError:  # one card must not cost the designer the table of them all
        return f"(This line plays, but cannot be restated: {ability.text})"
    if easy == line or reads_back(easy, ability, vocabulary):
        return easy
    kept = 0
    while (pairs := bracket_pairs(line))[kept:]:
        start, end = pairs[kept]
        shorter = line[:start] + line[start + 1 : end] + line[end + 1 :]
        if reads_back(shorter, ability, vocabulary):
            line = shorter
        else:
            kept += 1
    return line


def bracket_pairs(line: str) -> list[tuple[int, int]]:
    """Where each square bracket opens and closes, innermost first."""
    pairs, opened = [], []
    for at, mark in enumerate(line):
        if mark == "[":
            opened.append(at)
        elif mark == "]" and opened:
            pairs.append((opened.pop(), at))
    return pairs


def reads_back(line: str, ability: Ability, vocabulary: Vocabulary) -> bool:
    try:
        if ability.means == SUMMON:
            return read_summon(line, vocabulary) == (ability,)
        return read_effect(line, vocabulary, spell=ability.means == ev.BY_SPELL) == (ability,)
    except CardTextError:
        return False
