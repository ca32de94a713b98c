"""What a column's header says, however it is spelt."""

import re
from functools import lru_cache

LONGEST_TITLE = 200  # of a header, only so much is looked at
REMARK = re.compile(r"(?<=\S)\s*[(\[].*?[)\]]")
WORD = re.compile(r"[0-9]+(?:st|nd|rd|th)\b|[0-9]+|[^\W\d_]+")
COUNTING = (
    "a b c d e",
    "i ii iii iv v",
    "one two three four five",
    "first second third fourth fifth",
    "1st 2nd 3rd 4th 5th",
)
PART_NUMBERS = {word: number for words in COUNTING for number, word in enumerate(words.split(), 1)}
PART_NUMBERS |= {str(number): number for number in range(100)}


def without_remark(title: str) -> str:
    return REMARK.sub("", title[:LONGEST_TITLE])


def has_remark(title: str) -> bool:
    return bool(REMARK.search(title[:LONGEST_TITLE]))


@lru_cache(maxsize=4096)
def plain(title: str) -> str:
    """A header without its case, punctuation or bracketed remark."""
    return re.sub(r"[\W_]+", "", without_remark(title).casefold())


def words_in(title: str) -> list[str]:
    """Those of its remark too."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title[:LONGEST_TITLE])
    return WORD.findall(spaced.casefold())


@lru_cache(maxsize=4096)
def part_of(title: str) -> tuple[str, int] | None:
    """("effect", 2) for "Effect 2", "Effect (2)", "Effect B", "Effect II" and "Second Effect"."""
    for words in (words_in(without_remark(title)), words_in(title)):
        if len(words) > 1 and words[-1] in PART_NUMBERS:
            return "".join(words[:-1]), PART_NUMBERS[words[-1]]
        if len(words) > 1 and words[0] in PART_NUMBERS and words[0].endswith(("st", "nd", "rd", "th")):
            return "".join(words[1:]), PART_NUMBERS[words[0]]
    return None


def column_letters(at: int) -> str:
    """As a spreadsheet names a column: A for 0, AA for 26."""
    first, last = divmod(at, 26)
    return (column_letters(first - 1) if first else "") + chr(ord("A") + last)
