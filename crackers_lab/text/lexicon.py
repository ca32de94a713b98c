"""The words that differ by game, by card set and by card."""

import re
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from ..engine import mechanics
from ..engine.state import Printed
from .keywords.glossary import Glossary, Keyword, KeywordKind
from .lexer import Lexeme, plural, singular, tokenize, words_of

Found = tuple[tuple[int, int, str, Any], ...]  # start, end, kind of phrase, value

INVARIABLE = ("men", "ful", "ic", "dead", "a", "life", "folk", "fish", "kin", "rin", "born")
# A token's name, or a Classification that only a token has.
COINED = re.compile(
    r"""(?P<name>(?:[A-Z][\w'’-]*\ )+)(?=(?:creature\ |Cracker\ )?[Tt]okens?\b)
      | (?<=\d/\d\ )(?P<typed>[A-Z][\w'’-]*(?:\ [A-Z][\w'’-]*)*)
      | (?<=["“])(?P<quoted>[^"“”.:]{1,60})(?=["”]\ [Tt]okens?\b)
      | (?:Classification|\btype)\ (?P<trait>[A-Z][\w'’-]*(?:\ [A-Z][\w'’-]*)*)""",
    re.VERBOSE,
)
NOT_NAMES = {"a", "an", "the", "your", "all", "each", "other", "create", "summon", "power", "cracker", "this", "that"}


@dataclass(frozen=True, eq=False)
class Words:
    """A game's own words. In each pattern list, alternatives are written as for the parser."""

    game: str
    mechanics: int
    unit: str  # what stands on the field
    deck: str
    trait: str  # what a card's Beast or Goblin is called
    heal_verb: str
    dump: str
    health: tuple[str, str]  # one, and several
    energy: tuple[str, str]
    stats: tuple[str, str, str]
    stages: Mapping[str, str]  # by the engine's name, in order
    acting_stages: tuple[str, ...]  # those in which a player does things by choice
    synonyms: Mapping[str, str]  # the grammar's game-specific phrases, as patterns
    stat_synonyms: tuple[str, str, str]
    stage_synonyms: Mapping[str, str]
    traits: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()  # the traits of which a card has just one
    keywords: tuple[str, ...] = ()
    sweep_keyword: str = ""  # a keyword with a number: "when played, destroy all others with that defense or less"
    names_are_types: bool = False  # a "Goblin Scout" token is a Goblin and a Scout
    classes: Mapping[int, str] = field(default_factory=dict)  # the headings of abilities, if it has them
    examples: tuple[str, ...] = ()  # lines that work, which show what words are usual

    def has(self, mechanic: int) -> bool:
        return self.mechanics & mechanic != 0

    @property
    def unit_type(self) -> str:
        """The trait that sets units apart from spells; empty in a game whose every card is a unit."""
        return self.unit.capitalize() if self.has(mechanics.SPELLS) else ""

    @property
    def blanks(self) -> dict[str, Any]:
        """What the wording and topic of any effect or change may use."""
        return {"words": self, "healths": self.health[1], "energies": self.energy[1]}

    @cached_property
    def reserved(self) -> set[str]:
        """Words that cannot be part of a token's name unless it is in quotation marks."""
        names = (self.unit, plural(self.unit), *self.stats, *self.keywords)
        return {word for name in names for word in words_of(name)}

    @cached_property
    def glossary(self) -> Glossary:
        names = filter(None, (*self.keywords, self.sweep_keyword))
        return Glossary(tuple(Keyword(name, KeywordKind.BUILT_IN) for name in names))

    def health_count(self, amount: int) -> str:
        return f"{amount} {self.health[amount != 1]}"

    def energy_count(self, amount: int) -> str:
        return f"{amount} {self.energy[amount != 1]}"


class Terms(NamedTuple):
    """All of a set that bears on one line. With the line, it decides the reading."""

    found: Found
    glossary: Glossary  # the keywords that the line leads to
    in_definitions: Found


class Vocabulary:
    """The names, traits, tokens and keywords of one card set."""

    def __init__(
        self,
        words: Words,
        names: Iterable[str] = (),
        traits: Iterable[str] = (),
        texts: Iterable[str] = (),
        spell_traits: Iterable[str] = (),
    ):
        self.words = words
        self.entries: dict[tuple[str, ...], dict[str, Any]] = {}
        self.lengths: dict[str, set[int]] = {}
        self.tokens: dict[str, Printed | None] = {}  # None: defined in two different ways
        self.glossary = words.glossary
        self.add_all(names, [*words.traits, *traits], texts)
        for trait in dict.fromkeys((*spell_traits, *words.keywords, words.sweep_keyword)):
            self.add("SPELL_TRAIT", trait)

    def add_all(self, names: Iterable[str], traits: Iterable[str], texts: Iterable[str]) -> None:
        """With the names and traits that the texts give to tokens."""
        words, names, traits = self.words, list(names), list(traits)
        for text in texts:
            for match in COINED.finditer(text):
                coined = [word for word in match[match.lastgroup or 0].split() if word.casefold() not in NOT_NAMES]
                if match["typed"]:
                    coined[-1:] = [singular(word) for word in coined[-1:]]
                if match["trait"]:
                    traits.append(" ".join(coined))
                elif words.names_are_types:
                    traits += [word for word in coined if word.casefold() != "token"]
                names.append(" ".join(coined))
        for trait in dict.fromkeys(traits):
            self.add("TRAIT", trait)
            self.add("NON_TRAIT", "non" + trait, trait)
        for name in dict.fromkeys(names):
            self.add("NAME", name)

    @classmethod
    def of_terms(cls, words: Words, terms: Terms) -> Vocabulary:
        """For text inside a line: a quotation, or a keyword's definition."""
        vocabulary = cls(words).with_glossary(words.glossary.updated(terms.glossary))
        for _, _, kind, value in terms.found + terms.in_definitions:
            if kind == "DEFINED":
                vocabulary.define(value)
            elif kind != "SELF":
                vocabulary.add(kind, "non" + value[0] if kind == "NON_TRAIT" else value[0], value[0])
        return vocabulary

    def knowing(self, text: str, old_text: str) -> Vocabulary:
        """As it would be with a card's text changed, which may name a new token."""
        if COINED.findall(text) == COINED.findall(old_text):
            return self
        other = copy(self)
        other.entries = {words: dict(entry) for words, entry in self.entries.items()}
        other.lengths = {word: set(lengths) for word, lengths in self.lengths.items()}
        other.add_all((), (), [text])
        return other

    def with_glossary(self, glossary: Glossary) -> Vocabulary:
        other = copy(self)
        other.glossary = glossary
        return other

    def add(self, kind: str, text: str, meaning: str = "") -> None:
        words = words_of(text)
        if not words:
            return
        last = words[-1]
        if singular(last) != last:
            spellings = {last: None if kind == "NAME" else True, singular(last): False}
        else:
            spellings = {plural(last): True, last + "s": True, last: None if last.endswith(INVARIABLE) else False}
        for spelling, is_plural in spellings.items():
            entry = self.entries.setdefault((*words[:-1], spelling), {})
            if kind not in entry or (spelling == last and words_of(entry[kind][0]) != words):
                entry[kind] = (meaning or text, is_plural)
            self.lengths.setdefault(words[0] if len(words) > 1 else spelling, set()).add(len(words))

    def define(self, token: Printed) -> None:
        self.tokens[token.name] = token if self.tokens.get(token.name, token) == token else None

    def terms(self, tokens: list[Lexeme], own_name: str) -> Terms:
        glossary = self.glossary.reached_from([token.word for token in tokens])
        inner = tuple(entry for keyword in glossary for entry in self.find(tokenize(keyword.meaning), ""))
        return Terms(self.find(tokens, own_name), glossary, inner)

    def find(self, tokens: list[Lexeme], own_name: str) -> Found:
        """All that the set's and the card's own words could mean in a line."""
        words = tuple(token.word for token in tokens)
        own = own_names(own_name)
        found = []
        for start, word in enumerate(words):
            for length in sorted(self.lengths.get(word, ())):
                for kind, value in self.entries.get(words[start : start + length], {}).items():
                    if start + length <= len(words):
                        found.append((start, start + length, kind, value))
                        if kind == "NAME" and self.tokens.get(value[0]):
                            found.append((start, start + length, "DEFINED", self.tokens[value[0]]))
            for name in own:
                is_sure = name is own[0] or tokens[start].capital
                if words[start : start + len(name)] == name and (is_sure or name not in self.entries):
                    found.append((start, start + len(name), "SELF", is_sure))
        return tuple(found)


def own_names(name: str) -> list[tuple[str, ...]]:
    """What a card may call itself: its name, the part before a comma or "the" or "of", or one end of that."""
    words = words_of(name)
    names = [words]
    short = words[1:] if words[:1] == ("the",) else words
    for at, word in enumerate(short):
        if at and word in (",", "the", "of", "—", ":", "who"):
            short = short[:at]
            break
    names += [part for part in (short, short[:1], short[-1:]) if part != words]
    return [name for name in dict.fromkeys(names) if name]
