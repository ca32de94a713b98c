"""Reading a card's text: understood whole, in one way, or refused."""

from functools import lru_cache

from ..engine import event_kinds as ev
from ..engine.state import Ability, Effect
from ..errors import CardTextError
from . import added_rules
from .keywords.expansion import Expander
from .keywords.uses import in_our_words, split_at_keywords
from .lexicon import Terms, Vocabulary, Words
from .line_reader import FRAGMENT, FRAGMENT_WITH_CARDS, SUMMON, LineReader
from .lines import LONGEST_LINE, check_length, is_blank, lines_of, split_heading, summon_line, tokens_of
from .parser import TooTangled


def read_effect(
    text: str, vocabulary: Vocabulary, name: str = "", spell: bool = False, nested: bool = False
) -> tuple[Ability, ...]:
    """A card's effect box as abilities. Raises CardTextError for the first line that cannot be read.

    `nested` text, such as a quotation or a keyword's definition, need not say its class.
    """
    abilities, errors = read_lines(text, vocabulary, name, spell, nested)
    if errors:
        raise next(iter(errors.values()))
    return abilities


def read_lines(
    text: str, vocabulary: Vocabulary, name: str, spell: bool, nested: bool = False
) -> tuple[tuple[Ability, ...], dict[str, CardTextError]]:
    """The lines that can be read, and each of the others with its error."""
    abilities: list[Ability] = []
    errors = {}
    try:
        lines = [(text, ev.BY_SPELL)] if spell else parts_of(text, vocabulary)
        check_length(text)
    except CardTextError as error:
        return (), {text: error}
    for line, means in () if is_blank(text) else lines:
        try:
            abilities += read_line(line, means, vocabulary, name, nested)
        except CardTextError as error:
            errors[line] = error
    abilities.sort(key=lambda ability: not (ability.keyword and ability.do))  # L9: a sweep comes first
    return tuple(abilities), errors


def parts_of(text: str, vocabulary: Vocabulary) -> list[tuple[str, int]]:
    """The text's lines, with each keyword that stands alone as one, and their classes."""
    parts = [part for line in lines_of(text, vocabulary.words) for part in split_at_keywords(line, vocabulary)]
    return [(part, split_heading(part, vocabulary.words)[0]) for part in parts]


def read_summon(text: str, vocabulary: Vocabulary, name: str = "") -> tuple[Ability, ...]:
    """A Summoning Condition as one ability, or none if the box is empty."""
    line = summon_line(text)
    return () if is_blank(line) else read_line(line, SUMMON, vocabulary, name)


def read(text: str, words: Words, name: str = "", spell: bool = False) -> tuple[Ability, ...]:
    """Read text that belongs to no card set."""
    return read_effect(text, Vocabulary(words, texts=[text]), name, spell)


@lru_cache(maxsize=1_000)
def read_fragment(text: str, words: Words, traits: tuple[str, ...], has_cards: bool) -> tuple[Effect, ...]:
    """Sentences to carry out in the middle of an effect. With `has_cards`, "it" is the cards in slot 0."""
    check_length(text)
    vocabulary = Vocabulary(words, traits=traits, texts=[text])
    return read_plain(text, FRAGMENT_WITH_CARDS if has_cards else FRAGMENT, vocabulary, "", True)[0].do


def read_line(line: str, means: int, vocabulary: Vocabulary, name: str, nested: bool = False) -> tuple[Ability, ...]:
    return Expander(vocabulary, name, nested, read_plain, read_nested).read(line, means)


def read_nested(text: str, vocabulary: Vocabulary) -> tuple[Ability, ...]:
    return read_effect(text, vocabulary, nested=True)


def read_plain(line: str, means: int, vocabulary: Vocabulary, name: str, nested: bool) -> tuple[Ability, ...]:
    """A line with no label or reminder, and no keyword that stands alone."""
    if len(line) > LONGEST_LINE:
        raise CardTextError(f"A line has {len(line):,} characters; the limit is {LONGEST_LINE:,}.")
    words, line = vocabulary.words, in_our_words(line, vocabulary, name)
    result = _read(line, means, words, vocabulary.terms(tokens_of(line, words), name), nested, added_rules.version())
    if isinstance(result, CardTextError):
        raise result.with_traceback(None)
    return result


@lru_cache(maxsize=50_000)
def _read(
    line: str, means: int, words: Words, terms: Terms, nested: bool, version: int
) -> tuple[Ability, ...] | CardTextError:
    """Everything that a reading depends on is an argument, so the cache cannot go stale. Errors are returned."""
    try:
        return LineReader(line, means, words, terms, nested, read_nested).read()
    except CardTextError as error:
        return error
    except TooTangled, RecursionError:
        return CardTextError("The line is too tangled to read. Split it into shorter sentences.", line, 0, len(line))
