"""The keywords of one set."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from ...errors import CardTextError
from ..lexer import capital, plural, words_of

NUMBER = re.compile(r"\bN\b")
BLANK = "..."


class KeywordKind(StrEnum):
    ABILITY = "ability"
    LABEL = "label"
    ACTION = "action"
    WORD = "word"
    TAG = "tag"
    BUILT_IN = "built in"


@dataclass(frozen=True)
class Keyword:
    name: str
    kind: KeywordKind
    meaning: str = ""  # with N for its number, and ... for the text that goes with it
    origin: str = ""  # where it is defined, as in "row 5"
    only_number: int | None = None  # that of a reminder which does not show where another would go
    fault: str = ""  # why it cannot be used

    @cached_property
    def words(self) -> tuple[str, ...]:
        return words_of(self.name)

    @cached_property
    def is_numbered(self) -> bool:
        return self.only_number is not None or NUMBER.search(self.meaning) is not None

    @property
    def title(self) -> str:
        """As its row would name it: "Nitro N"."""
        number = "" if not self.is_numbered else "N" if self.only_number is None else str(self.only_number)
        return " ".join(filter(None, [self.name, number, BLANK if BLANK in self.meaning else ""]))

    def said(self, number: int | None) -> str:
        return self.name if number is None else f"{self.name} {number}"

    def filled(self, number: int | None) -> str:
        """Its meaning with that number. Raises CardTextError if it cannot be used so."""
        if self.fault:
            raise CardTextError(self.fault)
        if self.is_numbered and number is None:
            raise CardTextError(f'{self.name} needs a number, as in "{self.name} 2".')
        if number is not None and not self.is_numbered:
            raise CardTextError(f"{self.name} takes no number: its definition ({self.origin}) has no N.")
        if self.only_number not in (None, number):
            raise CardTextError(
                f"{capital(self.origin)} explains {self.title}, but does not show where "
                f'another number would go. Add a row "Keyword: {self.name} N", with N in its text.'
            )
        return NUMBER.sub(str(number), self.meaning)


def inflections(keyword: Keyword) -> dict[tuple[str, ...], str]:
    """Its spellings, each with its ending. An action has a third person, and a word whatever a noun or verb has."""
    words = keyword.words
    spellings = {words: ""}
    if keyword.kind == KeywordKind.ACTION:
        spellings.setdefault((plural(words[0]), *words[1:]), "s")
    elif keyword.kind == KeywordKind.WORD:
        last, root = words[-1], words[-1].removesuffix("e")
        endings = {plural(last): "s", last + "s": "s", root + "ed": "ed", last + "'d": "ed", root + "ing": "ing"}
        spellings = {(*words[:-1], spelling): ending for spelling, ending in endings.items()} | spellings
    return spellings


@dataclass(frozen=True)
class Mention:
    """A keyword's name among a line's words."""

    start: int
    end: int
    keyword: Keyword
    ending: str


@dataclass(frozen=True)
class Glossary:
    keywords: tuple[Keyword, ...] = ()

    def __iter__(self) -> Iterator[Keyword]:
        return iter(self.keywords)

    @cached_property
    def spellings(self) -> dict[str, list[tuple[tuple[str, ...], Keyword, str]]]:
        """By first word, longest first, and one keyword's name before another's plural."""
        found = [(words, keyword, ending) for keyword in self for words, ending in inflections(keyword).items()]
        index: dict[str, list[tuple[tuple[str, ...], Keyword, str]]] = {}
        for entry in sorted(found, key=lambda entry: (-len(entry[0]), entry[2])):
            index.setdefault(entry[0][0], []).append(entry)
        return index

    def named(self, name: str) -> Keyword | None:
        words = words_of(name)
        return next((keyword for keyword in self if keyword.words == words), None)

    def mentions(self, words: Sequence[str]) -> list[Mention]:
        found: list[Mention] = []
        for at, word in enumerate(words if self.keywords else ()):
            if not found or found[-1].end <= at:
                for spelling, keyword, ending in self.spellings.get(word, ()):
                    if tuple(words[at : at + len(spelling)]) == spelling:
                        found.append(Mention(at, at + len(spelling), keyword, ending))
                        break
        return found

    def mentioned_in(self, text: str) -> list[Keyword]:
        return list(dict.fromkeys(mention.keyword for mention in self.mentions(words_of(text))))

    def reached_from(self, words: Sequence[str]) -> Glossary:
        """The keywords among these words, those that their definitions mention, and so on."""
        reached = list(dict.fromkeys(mention.keyword for mention in self.mentions(words)))
        for keyword in reached:
            reached += [other for other in self.mentioned_in(keyword.meaning) if other not in reached]
        return Glossary(tuple(reached))

    def updated(self, keywords: Iterable[Keyword]) -> Glossary:
        return Glossary(tuple({keyword.words: keyword for keyword in (*self, *keywords)}.values()))

    def inside(self, keyword: Keyword) -> Glossary:
        """For reading a keyword's definition, which may speak of cards that have the keyword, but not use it."""
        return self.updated([replace(keyword, fault=uses_itself(keyword))])


def uses_itself(keyword: Keyword) -> str:
    return f"The definition of {keyword.name} uses itself, so it would never end."
