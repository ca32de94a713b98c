"""What to tell a designer whose line cannot be read: the words at fault, and the nearest wording that works."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache

from rapidfuzz import distance, fuzz, process

from ..engine import event_kinds as ev
from ..errors import CardTextError
from .lexicon import Words
from .parser import WORD, Grammar, Item, Parse
from .tokens import Token

CLAUSE_ENDS = {".", ",", ";", ":"}


def ambiguous(meanings: list[str]) -> str:
    listed = "".join(f"\n  {n}. " + text.replace("\n", " ") for n, text in enumerate(meanings[:4], 1))
    return f"The line has {'two' if len(meanings) == 2 else 'several'} meanings. Write the one that you mean:{listed}"


def unreadable(
    line: str, tokens: list[Token], parse: Parse, words: Words, via: int, works: Callable[[list[str]], bool]
) -> CardTextError:
    spelling = [token.word for token in tokens]
    at = min(parse.furthest, len(tokens) - 1)
    for start, end, reason in sorted(parse.refusals, key=lambda refusal: (-refusal[1], refusal[0])):
        if end >= parse.furthest and spelling[end : end + 1] in ([], ["."], [","], ["and"]):
            return CardTextError(reason, line, tokens[start].start, tokens[end - 1].end)
    for suspect in (at, at - 1) if at else (at,):
        for word in respellings(spelling[suspect], parse.grammar):
            if works([*spelling[:suspect], word, *spelling[suspect + 1 :]]):
                token = tokens[suspect]
                fixed = line[: token.start] + (word.title() if token.capital else word) + line[token.end :]
                reason = f'I can\'t read "{line[token.start : token.end]}" here.'
                return CardTextError(reason, line, token.start, token.end, f"Did you mean: {fixed}")
    last = at
    while last + 1 < len(tokens) and spelling[last + 1] not in CLAUSE_ENDS:
        last += 1
    start, end = tokens[at].start, tokens[last].end
    if parse.furthest >= len(tokens) or spelling[at] == ".":
        first = max((n + 1 for n in range(at) if spelling[n] in CLAUSE_ENDS), default=0)
        start, reason = tokens[min(first, at)].start, "The sentence stops before it is whole"
        reason += f': "{line[start:end]}"'
    else:
        reason = f'I can\'t read "{line[start:end]}".'
    return CardTextError(reason, line, start, end, nearest_wording(line, start, words, via))


def respellings(word: str, grammar: Grammar) -> list[str]:
    known = grammar_words(grammar)
    matches = process.extract(
        word, known, scorer=distance.DamerauLevenshtein.distance, score_cutoff=1 + (len(word) > 5), limit=8
    )
    return [match[0] for match in matches if match[0] != word] if word.isalpha() else []


@lru_cache
def grammar_words(grammar: Grammar) -> list[str]:
    words: set[str] = set()
    seen: set[Item] = set()
    pending = [rule.start for rules in grammar.rules.values() for rule in rules]
    while pending:
        item = pending.pop()
        if item not in seen:
            seen.add(item)
            pending += item.following
            words |= item.words if item.kind == WORD else set()
    return sorted(word for word in words if word.isalpha())


def nearest_wording(line: str, at: int, words: Words, via: int) -> str:
    """The phrase book's example that is most like the sentence at fault."""
    start = max((match.end() for match in re.finditer(r"\.\s", line[:at])), default=0)
    sentence = line[start:].split(". ")[0]
    examples = [x for x in words.examples if x.startswith("Summon:") == (via == ev.BY_SUMMON)]
    match = process.extractOne(sentence, examples, scorer=likeness)
    return (
        f"The nearest wording that works: {match[0].removeprefix('Summon: ').removeprefix('Spell: ')}" if match else ""
    )


def likeness(a: str, b: str, **_: object) -> float:
    a, b = a.casefold(), b.casefold()
    return fuzz.token_set_ratio(a, b) + fuzz.token_sort_ratio(a, b)
