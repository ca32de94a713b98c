"""Shorthand and turns of phrase, put into wording that the grammar may take, or known to be beyond it."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial

from ...errors import CardTextError
from ..lexer import capital
from ..lexicon import Words
from ..unreadable import Unreadable
from .usage import data_lines

LONGEST_WORD = 12  # characters by which the parser may pass what it cannot read
PLACEHOLDER = re.compile(r"<([a-z]+)>")


def placeholders(words: Words) -> dict[str, str]:
    """The game's own words, and the pieces of pattern that many rewordings share."""
    health, energy = words.health[0], words.energy[0]
    return {
        "unit": words.unit,
        "dump": words.dump,
        "deck": words.deck,
        "defense": words.stats[2],
        "health": health,
        "energy": energy,
        "heal": words.heal_verb,
        "trait": words.trait,
        "units": rf"(?:{words.unit}|monster|minion)s?\b",
        "stats": rf"(?:{'|'.join(words.stats)}|power|cracking|crack|atk|def)\b",
        "counts": rf"(?:{health}|{energy}|energy|life|LF|LP|HP)s?\b",
        "number": r"\d+|an?|one|two|three|four|five|six",
        "itself": r"(?:he|she|it|this card|this)",
        "start": r"(?:^|(?<=[:,;.!] ))",  # of a clause
        "end": r"(?=[.,;!]|$| \()",
    }


@lru_cache
def patterns_in(file: str, words: Words) -> list[tuple[re.Pattern[str], str]]:
    names = placeholders(words)
    found = []
    for line in data_lines(file):
        pattern, _, wording = PLACEHOLDER.sub(lambda match: names[match[1]], line).rpartition(" =>")
        found.append((re.compile(pattern, re.IGNORECASE | re.MULTILINE), wording.strip().replace(r"\s", " ")))
    return found


def wording_for(match: re.Match[str], wording: str) -> str:
    starts_sentence = re.search(r"(?:^|[.!:] )$", match.string[: match.start()], re.MULTILINE)
    is_capital = match.string[match.start() :][:1].isupper()
    return capital(match.expand(wording)) if starts_sentence and is_capital else match.expand(wording)


def each_rewording(text: str, words: Words) -> Iterator[tuple[int, int, str]]:
    """Where a stretch starts and ends, and what to try in its place."""
    for pattern, wording in patterns_in("rewordings.txt", words):
        yield from ((*match.span(), wording_for(match, wording)) for match in pattern.finditer(text.replace("’", "'")))


def all_reworded(text: str, words: Words) -> str:
    text = text.replace("’", "'")
    for pattern, wording in patterns_in("rewordings.txt", words):
        text = pattern.sub(partial(wording_for, wording=wording), text)
    return text


def what_is_lacking(error: CardTextError, words: Words) -> str:
    """Why no wording will do, if the line stops at something that the engine lacks; or else empty."""
    if not isinstance(error, Unreadable):
        return ""
    for pattern, reason in patterns_in("lacking.txt", words):
        if any(match.end() >= error.stop - LONGEST_WORD for match in pattern.finditer(error.line)):
            return reason
    return ""
