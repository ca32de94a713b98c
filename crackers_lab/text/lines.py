"""An effect box as lines, each with its class."""

import re
from functools import lru_cache

from ..errors import CardTextError
from .lexer import Lexeme, tokenize
from .lexicon import Words
from .resolve.parts import UNLABELLED

LONGEST_LINE = 1_000
LONGEST_TEXT = 4_000
NO_TEXT = {"", "-", "–", "—", "/", "none", "n/a", "no effect", "(none)", "(no effect)", "vanilla"}
BULLET = re.compile(r"\s*(?:[•●▪◦·*–—-]|\d[.)])\s")
KEYWORD_ALONE = re.compile(r"[\w'’-]+(?: [\w'’-]+){0,2}\.?")


def is_blank(text: str) -> bool:
    return text.strip().rstrip(".").casefold() in NO_TEXT


def check_length(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise CardTextError(f"The text has {len(text):,} characters; the limit is {LONGEST_TEXT:,}.")


def joined(lines: list[str]) -> str:
    """Lines as one, a line break standing for a full stop where it needs one."""
    text = ""
    for line in filter(None, (" ".join(line.split()) for line in lines)):
        runs_on = not text or re.search(r"[.!:,;—]$|\b(or|and)$", text) or line[0].islower()
        text += (" " if runs_on else ". ") + line
    return text.strip()


def summon_line(text: str) -> str:
    check_length(text)
    return re.sub(r"(?i)^summon(ing condition)?\s*:\s*", "", joined(text.splitlines()))


def lines_of(text: str, words: Words) -> list[str]:
    """A line may be wrapped, or share a row with the next."""
    check_length(text)
    rows = [row.strip() for row in text.splitlines() if row.strip()]
    heading = heading_pattern(words)
    blocks: list[list[str]] = []
    for row in (part for whole in rows for part in split_at_headings(whole, heading)):
        labelled = heading.match(BULLET.sub("", row, 1) if BULLET.match(row) else row)
        previous = blocks[-1][-1] if blocks else ""
        unfinished = re.search(r"[:,;—]$|\b(or|and)$", previous) or (previous and heading.fullmatch(previous))
        runs_on = row[0].islower() or (blocks and BULLET.match(row) and len(blocks[-1]) > 1)
        is_reminder = row[0] == "(" and KEYWORD_ALONE.fullmatch(previous)
        if blocks and not labelled and (unfinished or runs_on or is_reminder):
            blocks[-1].append(row)
        else:
            blocks.append([BULLET.sub("", row, 1) if BULLET.match(row) else row])
    return [joined(block) for block in blocks]


@lru_cache
def heading_pattern(words: Words) -> re.Pattern[str]:
    name = (
        "(?:" + "|".join(r"[ -]?".join(x.split()) for x in words.classes.values() if x) + ")"
        if words.classes
        else "(?!)"
    )
    names = rf"{name}(?:\s*(?:[/,+&]|\s)\s*{name}|\s*\({name}\))?(?: effect)?"
    return re.compile(rf"(?:\[{names}\]|\({names}\))\s*[:—–-]?\s*|{names}\s*(?::|[—–]|\s-\s)\s*", re.IGNORECASE)


def split_at_headings(row: str, heading: re.Pattern[str]) -> list[str]:
    starts = [0]
    for match in heading.finditer(row):
        before = row[: match.start()]
        outside_quotes = len(re.findall('["“”]', before)) % 2 == 0
        if outside_quotes and before.count("(") <= before.count(")") and re.search(r'[.!)"”]\s+(?:[/|]+\s+)?$', before):
            starts.append(match.start())
    return [row[a:b].strip(" /|") for a, b in zip(starts, [*starts[1:], len(row)], strict=True)]


def class_of(heading: str, words: Words) -> int:
    letters = re.sub("[^a-z]", "", heading.casefold())
    means = 0
    for flags, name in words.classes.items():
        means |= flags if name.casefold().replace(" ", "") in letters else 0
    return means if means in words.classes else UNLABELLED


def split_heading(line: str, words: Words) -> tuple[int, str]:
    """The line's class, and the rest of it."""
    match = heading_pattern(words).match(line)
    means = class_of(match[0], words) if match else UNLABELLED
    return means, line[match.end() :] if match and means else line


def headed(means: int, text: str, words: Words) -> str:
    return f"{words.classes[means]}: {text}" if means in words.classes else text


@lru_cache(maxsize=50_000)
def tokens_of(line: str, words: Words) -> list[Lexeme]:
    """The line's words, less its heading."""
    skip = len(line) - len(split_heading(line, words)[1])
    return [token for token in tokenize(line) if token.start >= skip]
