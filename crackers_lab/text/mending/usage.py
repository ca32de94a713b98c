"""Which words are usual, and after which, going by the example lines and the grammar."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise

from ..lexer import plural, words_of
from ..lexicon import Words
from ..line_reader import grammar_of
from ..parser import ITEM, Grammar, forms

START = "."  # stands before a line's first word, as before any sentence's


def data_lines(name: str) -> list[str]:
    text = files(__package__).joinpath(name).read_text("utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


@lru_cache
def examples(words: Words) -> tuple[str, ...]:
    """Lines that work: those that both games share, put into this game's words, and then its own."""
    shared = "\n".join(data_lines("examples.txt"))
    if not words.classes:
        shared = re.sub(r"(?m)^[\w ]+: ", "", shared)
    names = {"unit": words.unit, "dump": words.dump, "offense": words.stats[1], "defense": words.stats[2]}
    return (*shared.format(cost=words.stats[0], **names).splitlines(), *words.examples)


def general(word: str) -> str:
    return "1" if word.isdigit() else START if word == ":" else word


class Usage:
    def __init__(self, words: Words, grammar: Grammar) -> None:
        lines = [[START, *map(general, words_of(line))] for line in examples(words)]
        self.pairs = Counter(pair for line in lines for pair in pairwise(line))
        self.triples = Counter(x for line in lines for x in zip(line, line[1:], line[2:], strict=False))
        self.counts = Counter(word for line in lines for word in line)
        patterns = (rule.pattern for rules in grammar.rules.values() for rule in rules)
        self.in_grammar = Counter(word for x in patterns for part in ITEM.findall(x) for word in forms(part))
        self.known = sorted(word for word in self.in_grammar if word.isalpha() and word.islower())
        terms = (words.unit, words.deck, words.dump, *words.health, *words.energy, *words.stats)
        capitalised = [part for term in terms for part in term.split() if part[0].isupper()]
        self.spellings = {x.casefold(): x for part in capitalised for x in (part, plural(part))}

    def likelihood(self, before: str, word: str, after: str = "") -> float:
        """Of the word between those two, from 0 to about 1."""
        before, word, after = general(before or START), general(word), general(after)
        together = math.log1p(self.pairs[before, word]) + math.log1p(self.pairs[word, after])
        return together / 8 + math.log1p(self.counts[word]) / 20 + math.log1p(self.in_grammar[word]) / 40

    def following(self, words: Sequence[str], word: str) -> float:
        """The same, after the start of a line."""
        earlier, before = map(general, (START, START, *words)[-2:])
        return self.likelihood(before, word) + math.log1p(self.triples[earlier, before, word]) / 3

    def written(self, word: str) -> str:
        """With a capital, if the game's rules give it one."""
        return self.spellings.get(word, word)


@lru_cache
def _usage(words: Words, grammar: Grammar) -> Usage:
    return Usage(words, grammar)


def usage_of(words: Words) -> Usage:
    return _usage(words, grammar_of(words))
