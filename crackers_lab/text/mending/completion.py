"""What could come next in a line, by the grammar and the set's own names."""

import re
from functools import lru_cache
from typing import NamedTuple

from ...errors import CardTextError
from ..keywords.glossary import BLANK, NUMBER, KeywordKind
from ..keywords.uses import labelled_text, leading_use, split_at_keywords
from ..lexer import capital, words_of
from ..lexicon import Terms, Vocabulary, Words
from ..line_reader import LineParser, whole_phrase
from ..lines import LONGEST_LINE, heading_pattern, split_at_headings, split_heading
from ..parser import TooTangled
from .usage import usage_of

OWN_WORDS = {
    "KEYWORD": (KeywordKind.ABILITY, KeywordKind.LABEL, KeywordKind.TAG),
    "KEYWORD_USE": (KeywordKind.ABILITY, KeywordKind.TAG),
    "ACTION": (KeywordKind.ACTION,),
    "YOUR_ACTION": (KeywordKind.ACTION,),
}
LONGEST_NAME = 4  # words
OWN_NAME_BONUS = 0.3  # where a word has been begun, the set's own names come before all but the usual words


def expected_after(start: str, means: int, vocabulary: Vocabulary, name: str = "") -> frozenset[str]:
    """The words, and the found phrases in capitals, that could follow the start of a line."""
    try:
        parser = LineParser.of(start, vocabulary, name)
        return _expected(parser.line, whole_phrase(means), parser.words, parser.terms)
    except CardTextError, TooTangled, RecursionError:
        return frozenset()


@lru_cache(maxsize=2_000)
def _expected(start: str, phrase: str, words: Words, terms: Terms) -> frozenset[str]:
    return frozenset(LineParser(start, words, terms).parse.next_words(phrase))


def own_names(expected: frozenset[str], vocabulary: Vocabulary) -> list[str]:
    """The set's traits, names and keywords that are expected."""
    kinds = {kind for phrase in expected for kind in OWN_WORDS.get(phrase, ())}
    names = [x.name for x in vocabulary.glossary if x.kind in kinds and not x.fault]
    names += [x.name for x in vocabulary.glossary if x.kind == KeywordKind.WORD and words_of(x.meaning)[0] in expected]
    for phrase in ("TRAIT", "NAME"):
        names += [entry[phrase][0] for entry in vocabulary.entries.values() if phrase in entry and phrase in expected]
    return list(dict.fromkeys(names))


def likely_words(start: str, expected: frozenset[str], words: Words) -> list[tuple[float, str]]:
    """The grammar's words among those expected, each with its likelihood, likeliest first."""
    usage, before = usage_of(words), words_of(start)
    usable = (word for word in expected if word.islower() and word.isalpha() and (word,) != before[-1:])
    rated = [(usage.following(before, word), usage.written(word)) for word in usable]
    return sorted(rated, key=lambda entry: (-entry[0], entry[1]))


def could_follow(start: str, means: int, vocabulary: Vocabulary, name: str, most: int = 8) -> list[str]:
    """In words for a message."""
    expected = expected_after(start, means, vocabulary, name)
    kinds = {"NUMBER": "a number", "TRAIT": f"a {vocabulary.words.trait}", ".": "a full stop", ",": "a comma"}
    named = [kind for phrase, kind in kinds.items() if phrase in expected]
    return [f'"{word}"' for _, word in likely_words(start, expected, vocabulary.words)[: most - len(named)]] + named


class Completions(NamedTuple):
    typed: int  # how many characters before the caret each takes the place of
    options: list[str]


def last_part(line: str, vocabulary: Vocabulary) -> str:
    """What the grammar will see of the ability that is being typed."""
    line = split_at_headings(line + "_", heading_pattern(vocabulary.words))[-1]
    line = split_at_keywords(line, vocabulary)[-1]
    use = leading_use(line, vocabulary)
    if use and (text := labelled_text(line, use)) is not None and not use.keyword.fault:
        line = NUMBER.sub(str(use.number), use.keyword.meaning)
        line = line.partition(BLANK)[0] + text
    return line.removesuffix("_")


def completions(typed: str, means: int, vocabulary: Vocabulary, name: str = "", most: int = 8) -> Completions:
    """Words to go on with, given all that stands before the caret. `means` is 0 but for a Summoning Condition."""
    row, words = typed.rpartition("\n")[2].lstrip()[-LONGEST_LINE:], vocabulary.words
    starts = [match.start() for match in re.finditer(r"(?<![\w'’])[^\W\d]", row)][-LONGEST_NAME:]
    begun = starts[-1] if starts and re.fullmatch(r"[\w'’]+", row[starts[-1] :]) else len(row)
    if begun == len(row) and row[-1:] not in ("", " "):
        return Completions(0, [])
    for at in dict.fromkeys([*starts, begun]):  # a name of several words may have begun earlier
        start, partial = last_part(row[:at], vocabulary), row[at:].casefold()
        expected = expected_after(start, means, vocabulary, name)
        opens = not split_heading(start, words)[1].strip() or start.rstrip().endswith(".")
        own = own_names(expected, vocabulary) + (openings(start, vocabulary) if opens and not means else [])
        bonus = OWN_NAME_BONUS if partial else 0
        rated = [(1 if x.endswith((":", "-")) else bonus, x) for x in own]
        rated += likely_words(start, expected, words) if at == begun else []
        fitting = [x for _, x in sorted(rated, key=lambda entry: -entry[0]) if x.casefold().startswith(partial)]
        if options := [capital(x) if opens else x for x in dict.fromkeys(fitting) if x.casefold() != partial]:
            return Completions(len(partial), list(dict.fromkeys(options))[:most])
    return Completions(0, [])


def openings(start: str, vocabulary: Vocabulary) -> list[str]:
    """What can only start a line: a class, a label, or a keyword that stands alone."""
    headings = (
        [] if split_heading(start, vocabulary.words)[0] and start.endswith(": ") else vocabulary.words.classes.values()
    )
    usable = [keyword for keyword in vocabulary.glossary if not keyword.fault]
    labels = [x.name if x.is_numbered else f"{x.name} -" for x in usable if x.kind == KeywordKind.LABEL]
    return (
        [f"{x}:" for x in headings]
        + labels
        + [x.name for x in usable if x.kind in (KeywordKind.ABILITY, KeywordKind.TAG)]
    )
