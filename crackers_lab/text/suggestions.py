"""What to tell a designer whose line cannot be read: the words at fault, and the nearest wording that works."""

import math
import re
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from importlib.resources import files

from rapidfuzz import distance, process

from ..engine import event_kinds as ev
from ..errors import CardTextError
from .lexer import Lexeme, plural, words_of
from .lexicon import Words
from .parser import Grammar, Parse

CLAUSE_ENDS = {".", ",", ";", ":"}


def ambiguous(meanings: list[str]) -> str:
    listed = "".join(f"\n  {n}. " + text.replace("\n", " ") for n, text in enumerate(meanings[:4], 1))
    return f"The line has {'two' if len(meanings) == 2 else 'several'} meanings. Write the one that you mean:{listed}"


def unreadable(
    line: str, tokens: list[Lexeme], parse: Parse, words: Words, means: int, works: Callable[[str], bool]
) -> CardTextError:
    spelling = [token.word for token in tokens]
    at = min(parse.furthest, len(tokens) - 1)
    stopped = parse.furthest >= len(tokens) or spelling[at] == "."  # every word was read, in some sense
    for start, end, reason in sorted(parse.refusals, key=lambda refusal: (-refusal[1], refusal[0])):
        at_a_break = spelling[end : end + 1] in ([], ["."], [","], [":"], ["and"])
        if stopped or (at_a_break and end + (spelling[end : end + 1] == [","]) >= parse.furthest):
            return CardTextError(reason, line, tokens[start].start, tokens[end - 1].end)
    for token in (tokens[at], tokens[at - 1]) if at else (tokens[at],):
        for word in respellings(token.word, parse.grammar, words):
            fixed = line[: token.start] + (word.title() if token.capital else word) + line[token.end :]
            if works(fixed):
                reason = f'I can\'t read "{line[token.start : token.end]}" here.'
                return CardTextError(reason, line, token.start, token.end, f"Did you mean: {fixed}")
    last = at
    while last + 1 < len(tokens) and spelling[last + 1] not in CLAUSE_ENDS:
        last += 1
    start, end = tokens[at].start, tokens[last].end
    if stopped:
        first = max((n + 1 for n in range(at) if spelling[n] in CLAUSE_ENDS), default=0)
        start = tokens[min(first, at)].start
        reason = f'I know the words in "{line[start:end].rstrip(".")}", but not what they mean together.'
    else:
        reason = f'I can\'t read "{line[start:end]}".'
    return CardTextError(reason, line, start, end, nearest_wording(line, start, words, means))


def respellings(word: str, grammar: Grammar, words: Words) -> list[str]:
    traits = [part for trait in words.traits for part in words_of(trait)]
    known = list(dict.fromkeys([*grammar_words(grammar), *traits, *map(plural, traits)]))
    slips = 2 if len(word) > 5 and word not in known else 1
    matches = process.extract(word, known, scorer=distance.DamerauLevenshtein.distance, score_cutoff=slips, limit=8)
    return [match[0] for match in matches if match[0] != word] if word.isalpha() else []


@lru_cache
def grammar_words(grammar: Grammar) -> list[str]:
    return sorted(word for word in grammar.words if word.isalpha())


def nearest_wording(line: str, at: int, words: Words, means: int) -> str:
    """The phrase book's example that is most like the sentence at fault."""
    start = max((match.end() for match in re.finditer(r"\.\s", line[:at])), default=0)
    sentence = line[start:].split(". ")[0]
    wanted, fault = stems(sentence), stems(re.split(r"[.,;:]", line[at:])[0])
    fitting = [x for x in examples(words) if x.startswith("Summon:") == (means == ev.BY_SUMMON)]
    if not fitting:
        return ""
    rarity = rarities(words)

    def likeness(example: str) -> float:
        """Rare words count for most, and those at fault double."""
        own = stems(example)
        shared = sum(rarity[word] * (1 + (word in fault)) for word in sorted(own & wanted))
        return shared - sum(rarity[word] for word in sorted(own - wanted)) / 8

    return "The nearest wording that works: " + re.sub("^(Summon|Spell): ", "", max(fitting, key=likeness))


@lru_cache
def examples(words: Words) -> tuple[str, ...]:
    """Lines that work: those that both games share, put into this game's words, and then its own."""
    shared = files(__package__).joinpath("examples.txt").read_text("utf-8")
    if not words.classes:
        shared = re.sub(r"(?m)^[\w ]+: ", "", shared)
    names = {"unit": words.unit, "dump": words.dump, "offense": words.stats[1], "defense": words.stats[2]}
    return (*shared.format(cost=words.stats[0], **names).splitlines(), *words.examples)


@lru_cache(maxsize=2_000)
def stems(text: str) -> frozenset[str]:
    return frozenset("1" if word.isdigit() else re.sub("(ed|ing|e?s|e)$", "", word) for word in words_of(text))


@lru_cache
def rarities(words: Words) -> dict[str, float]:
    counts = Counter(stem for example in examples(words) for stem in stems(example))
    return {stem: math.log(len(examples(words)) / count) for stem, count in counts.items()}
