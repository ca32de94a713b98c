"""A parser that finds every reading of a line, so that text with two meanings can be refused.

A pattern is a sequence of:

    word      that word; `draw~` also matches "draws", and `draw*` every form of the verb
    (a|b c)   one of several
    [a|b c]   one of several, or nothing
    {name}    a phrase of that kind, whose value is passed to the rule's function; `{key:name}` renames it
    <name>    the same, with its value dropped
    @key      passes key=True
    ?NAME     matches nothing, but only where a phrase of that kind was found
    LP RP LB RB LC RC   round, square and curly brackets in the text

Phrases in capitals are not made by rules but found beforehand (see `lexicon.py`). Rules may not be left-recursive.
It is a memoised top-down parser, and tries only the rules that can start with the next word.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, Final

from .lexer import plural
from .refusals import Refusal

ITEM: Final = re.compile(r"\{[\w:]+\}|<\w+>|[()\[\]|]|[^\s()\[\]|]+")
BRACKETS: Final = {"LP": "(", "RP": ")", "LB": "[", "RB": "]", "LC": "{", "RC": "}"}
IRREGULAR: Final = {
    "break": "broke broken",
    "deal": "dealt",
    "die": "dying",
    "draw": "drew drawn",
    "hit": "hitting",
    "leave": "left",
    "lose": "lost",
    "pay": "paid",
    "pop": "popped popping",
    "send": "sent",
    "spend": "spent",
    "take": "took taken",
    "win": "won winning",
    "fight": "fought",
    "make": "made",
    "control": "controlled",
    "begin": "began",
    "put": "putting",
    "cast": "casting",
    "get": "got gotten getting",
    "do": "did done",
    "hold": "held",
}
MOST_READINGS: Final = 60
MOST_WORK: Final = 400_000

WORD: Final = 0
PHRASE: Final = 1
BRANCH: Final = 2
FLAG: Final = 3
END: Final = 4
PEEK: Final = 5


class TooTangled(Exception):
    """The line has too many readings to tell apart."""


class Item:
    """One place in a pattern, linked to what may follow it."""

    def __init__(self, kind: int, following: list[Item], name: str = "", key: str = "") -> None:
        self.kind = kind
        self.following = following
        self.name = name
        self.key = key
        self.words: set[str] = set()


def forms(word: str) -> set[str]:
    stem = word[:-1]
    if stem and word[-1] == "~":
        return {stem, plural(stem)}
    if stem and word[-1] == "*":
        root = stem.removesuffix("e")
        return {stem, plural(stem), root + "ed", root + "ing", *IRREGULAR.get(stem, "").split()}
    return {BRACKETS.get(word, word)}


def link(parts: list[str], after: Item) -> Item:
    """Build, from the end of `parts` back to the bracket that opens them, the items that lead to `after`."""
    alternatives: list[Item] = []
    item = after
    while parts:
        part = parts.pop()
        if part in ("(", "["):
            break
        if part == "|":
            alternatives.append(item)
            item = after
        elif part == ")":
            item = link(parts, item)
        elif part == "]":
            item = Item(BRANCH, [link(parts, item), item])
        elif part[0] == "{":
            key, _, name = part[1:-1].rpartition(":")
            item = Item(PHRASE, [item], name, key or name.lower())
        elif part[0] == "<" and len(part) > 2:
            item = Item(PHRASE, [item], part[1:-1])
        elif part[0] == "?" and len(part) > 1:
            item = Item(PEEK, [item], part[1:])
        elif part[0] == "@":
            item = Item(FLAG, [item], key=part[1:])
        else:
            item = Item(WORD, [item])
            item.words = forms(part)
    alternatives.append(item)
    return item if len(alternatives) == 1 else Item(BRANCH, alternatives)


class Rule:
    """`build` makes the phrase's value, or returns None to reject it. Of two readings, the cheaper one wins."""

    def __init__(self, name: str, pattern: str, build: Callable[..., Any], cost: int = 0) -> None:
        self.name = name
        self.pattern = pattern
        self.build = build
        self.cost = cost
        self.start = link(ITEM.findall(pattern), Item(END, []))


class Grammar:
    def __init__(self, rules: list[Rule]) -> None:
        self.rules: dict[str, list[Rule]] = {}
        for rule in rules:
            self.rules.setdefault(rule.name, []).append(rule)
        self.index: dict[str, dict[str, list[Rule]]] = {}
        self.words = {
            word for part in {x for rule in rules for x in ITEM.findall(rule.pattern)} for word in forms(part)
        }

    def openers(self, name: str) -> dict[str, list[Rule]]:
        """A phrase's rules, by each word or found phrase that they can start with."""
        index = self.index.get(name)
        if index is None:
            index = {}
            for rule in self.rules.get(name, []):
                words: set[str] = set()
                self.first_words(rule.start, words)
                for word in words:
                    index.setdefault(word, []).append(rule)
            self.index[name] = index
        return index

    def first_words(self, item: Item, words: set[str]) -> None:
        if item.kind == WORD:
            words.update(item.words)
        elif item.kind == PHRASE:
            words.update([item.name] if item.name.isupper() else self.openers(item.name))
        else:
            for following in item.following:
                self.first_words(following, words)


class Reading:
    def __init__(self, end: int, value: object, cost: int) -> None:
        self.end = end
        self.value = value
        self.cost = cost


NO_READINGS: Final[list[Reading]] = []


class Parse:
    """One line's parse. `found` holds, for each word, the phrases in capitals that start there."""

    def __init__(self, grammar: Grammar, words: list[str], found: list[dict[str, list[Reading]]]) -> None:
        self.grammar = grammar
        self.words = [*words, ""]
        self.found = [*found, {}]
        self.memo: list[dict[str, list[Reading]]] = [dict(here) for here in self.found]
        self.furthest = 0  # the first word that nothing got past
        self.refusals: list[tuple[int, int, str]] = []
        self.work = 0
        self.wanted: set[str] | None = None  # see `next_words`

    def next_words(self, name: str) -> set[str]:
        """The words and found phrases that could follow the line's words in a longer phrase. Call it first."""
        self.wanted = set()
        self.phrase(name, 0)
        return self.wanted

    def phrase(self, name: str, start: int) -> list[Reading]:
        readings = self.memo[start].get(name)
        if readings is None:
            index = self.grammar.openers(name)
            if self.wanted is not None and not self.words[start]:
                self.wanted.update([name] if name.isupper() else index)
            rules = index.get(self.words[start], [])
            for kind in self.found[start]:
                if kind in index:
                    rules = rules + [rule for rule in index[kind] if rule not in rules]
            readings = [] if rules else NO_READINGS
            for rule in rules:
                self.follow(rule, rule.start, start, start, (), rule.cost, readings)
            self.memo[start][name] = readings
        return readings

    def follow(
        self, rule: Rule, item: Item, start: int, at: int, values: tuple[Any, ...], cost: int, out: list[Reading]
    ) -> None:
        while item.kind == WORD:
            if self.words[at] not in item.words:
                if self.wanted is not None and not self.words[at]:
                    self.wanted.update(item.words)
                return
            at += 1
            item = item.following[0]
            if at > self.furthest:
                self.furthest = at
        self.work += 1
        if self.work > MOST_WORK:
            raise TooTangled
        if item.kind == BRANCH:
            for following in item.following:
                if following.kind != WORD or self.words[at] in following.words or self.wanted is not None:
                    self.follow(rule, following, start, at, values, cost, out)
        elif item.kind == PHRASE:
            for reading in self.phrase(item.name, at):
                more = (*values, (item.key, reading.value)) if item.key else values
                self.follow(rule, item.following[0], start, reading.end, more, cost + reading.cost, out)
        elif item.kind == PEEK:
            if item.name in self.found[at] or (self.wanted is not None and not self.words[at]):
                self.follow(rule, item.following[0], start, at, values, cost, out)
        elif item.kind == FLAG:
            self.follow(rule, item.following[0], start, at, (*values, (item.key, True)), cost, out)
        else:
            self.finish(rule, start, at, values, cost, out)

    def finish(self, rule: Rule, start: int, end: int, values: tuple[Any, ...], cost: int, out: list[Reading]) -> None:
        try:
            value = rule.build(**dict(values))
        except Refusal as refusal:
            self.refusals.append((start, end, str(refusal)))
            return
        if value is None:
            return
        self.furthest = max(self.furthest, end)
        rivals = 0
        for reading in out:
            if reading.end == end:
                if reading.value == value:
                    reading.cost = min(reading.cost, cost)
                    return
                rivals += 1
        if rivals >= MOST_READINGS:
            raise TooTangled
        out.append(Reading(end, value, cost))
