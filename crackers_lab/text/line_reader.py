"""Reading one line, once its keywords and reminders are dealt with: understood whole, in one way, or refused."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from ..engine import event_kinds as ev
from ..engine.queries.selectors import OPPONENT, YOU
from ..engine.state import Ability
from ..errors import CardTextError
from . import added_rules, grammar, unreadable
from .found_phrases import FoundPhrases
from .keywords.glossary import BLANK, KeywordKind, Mention
from .keywords.uses import in_our_words, with_text
from .lexicon import Terms, Vocabulary, Words
from .lines import tokens_of
from .lower.abilities import lower, lower_fragment
from .lower.nested import UndefinedToken
from .parser import Grammar, Parse, Reading
from .refusals import Mismatch, Refusal, Unclear, two_meanings
from .resolve.assembly import Assembler, summoning_condition
from .restate import restate
from .syntax import ACTOR, Closed, Enemy, Rival, contains, swap

SUMMON = ev.BY_SUMMON
FRAGMENT, FRAGMENT_WITH_CARDS = -1, -2  # in place of a class: sentences for the middle of another effect
LONGEST_OBJECT = 16  # words
ReadNested = Callable[[str, Vocabulary], tuple[Ability, ...]]


class NeedsToken(CardTextError):
    """The line names a token that it does not define."""


@lru_cache
def _grammar(words: Words, version: int) -> Grammar:
    return grammar.build(words, added_rules.rules(words))


def grammar_of(words: Words) -> Grammar:
    return _grammar(words, added_rules.version())


class LineParser:
    def __init__(self, line: str, words: Words, terms: Terms) -> None:
        self.line, self.words, self.terms = line, words, terms
        self.tokens = tokens_of(line, words)

    @staticmethod
    def of(line: str, vocabulary: Vocabulary, name: str = "") -> LineParser:
        line = in_our_words(line, vocabulary, name)
        return LineParser(line, vocabulary.words, vocabulary.terms(tokens_of(line, vocabulary.words), name))

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """Text inside the line knows the same names as it does."""
        return Vocabulary.of_terms(self.words, self.terms)

    @cached_property
    def parse(self) -> Parse:
        rules = grammar_of(self.words)
        phrases = FoundPhrases(self.line, self.tokens, self.terms, self.words, rules)
        for mention in self.terms.glossary.mentions(phrases.spelling):
            if mention.keyword.kind == KeywordKind.ACTION:
                self.find_action(mention, phrases)
        return Parse(rules, phrases.spelling, phrases.by_word)

    def readings(self, phrase: str) -> list[Reading]:
        """The ways in which all of the line is such a phrase."""
        return [reading for reading in self.parse.phrase(phrase, 0) if reading.end == len(self.tokens)]

    def find_action(self, mention: Mention, phrases: FoundPhrases) -> None:
        """The set's own action is its definition's parse, and wins over any that the grammar has for its word."""
        keyword = mention.keyword
        number, after = phrases.number_at(mention.end) if keyword.is_numbered else (None, mention.end)
        if keyword.is_numbered and number is None:
            return
        meaning, inner = keyword.filled(number), self.vocabulary.with_glossary(self.vocabulary.glossary.inside(keyword))
        texts = {} if BLANK in meaning else {after: meaning}
        for last in self.tokens[after : after + LONGEST_OBJECT] if BLANK in meaning else ():
            said = self.line[self.tokens[after].start : last.end]
            if LineParser.of(said, self.vocabulary).readings("cards"):
                texts[sum(token.end <= last.end for token in self.tokens)] = with_text(meaning, said)
        for end, text in texts.items():
            definition = LineParser.of(text.removesuffix("."), inner)
            anybodys = [x for x in definition.readings("action") if not contains(x.value, names_opponent)]
            for reading in anybodys:
                phrases.put(mention.start, end, "ACTION", swap(reading.value, YOU, ACTOR), reading.cost - 1)
            for reading in () if anybodys or mention.ending else definition.readings("sentences_inside"):
                steps: Any = reading.value
                phrases.put(mention.start, end, "YOUR_ACTION", (Closed(steps),), reading.cost - 1)


def names_opponent(node: object) -> bool:
    """Such an action would mean something else as another player's."""
    return node == OPPONENT or isinstance(node, Enemy | Rival)


class LineReader(LineParser):
    def __init__(self, line: str, means: int, words: Words, terms: Terms, nested: bool, read: ReadNested) -> None:
        super().__init__(line, words, terms)
        self.means, self.nested, self.read_text = means, nested, read

    def read(self) -> tuple[Ability, ...]:
        if not self.tokens:
            raise CardTextError("The line has a class but no effect.", self.line, 0, len(self.line))
        readings = self.readings(whole_phrase(self.means))
        if not readings:
            raise unreadable.error(self.line, self.tokens, self.parse)
        return tuple(replace(ability, text=self.line) for ability in self.settle(readings))

    def settle(self, readings: list[Reading]) -> tuple[Ability, ...]:
        """The one meaning of the cheapest readings that fit together."""
        mismatch: Refusal | None = None
        for cost in sorted({reading.cost for reading in readings}):
            meanings: dict[tuple[Ability, ...], None] = {}
            refusal: Refusal | None = None
            for reading in (reading for reading in readings if reading.cost == cost):
                try:
                    meanings[self.meaning(reading.value)] = None
                except Mismatch as error:
                    mismatch = mismatch or error
                except Refusal as error:
                    refusal = error if isinstance(error, Unclear) else refusal or error
            if len(meanings) > 1:
                raise self.error(self.ambiguity(list(meanings)))
            if meanings and not isinstance(refusal, Unclear):
                return next(iter(meanings))
            if refusal:
                raise self.error(str(refusal), NeedsToken if isinstance(refusal, UndefinedToken) else CardTextError)
        raise self.error(str(mismatch))

    def meaning(self, tree: Any) -> tuple[Ability, ...]:
        if self.means in (FRAGMENT, FRAGMENT_WITH_CARDS):
            return (lower_fragment(tree, self.means == FRAGMENT_WITH_CARDS, self.words, self.read_nested),)
        if self.means == SUMMON:
            plans = [summoning_condition(tree)]
        else:
            plans = Assembler(self.words, self.nested).abilities(tree, self.means)
        return tuple(ability for plan in plans for ability in lower(plan, self.words, self.read_nested))

    def error(self, reason: str, kind: type[CardTextError] = CardTextError) -> CardTextError:
        return kind(reason, self.line, self.tokens[0].start, self.tokens[-1].end)

    def ambiguity(self, meanings: list[tuple[Ability, ...]]) -> str:
        return str(two_meanings("The line", *(restate(x, self.words).replace("\n", " ") for x in meanings[:4])))

    def read_nested(self, text: str) -> tuple[Ability, ...]:
        try:
            return self.read_text(text, self.vocabulary)
        except CardTextError as error:
            kind = UndefinedToken if isinstance(error, NeedsToken) else Refusal
            raise kind(f'In "{text}": {error.reason}') from None


def whole_phrase(means: int) -> str:
    """The grammar's name for a line of that class."""
    return "summon_line" if means == SUMMON else "line"
