"""Reading a card's text: understood whole, in one way, or refused."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..engine import event_kinds as ev
from ..engine.state import Ability, Effect
from ..errors import CardTextError
from . import added_rules, grammar, suggestions
from .lexer import Lexeme, tokenize
from .lexicon import Found, Vocabulary, Words
from .lower.abilities import lower, lower_fragment
from .lower.nested import UndefinedToken
from .parser import Grammar, Parse, Reading, TooTangled
from .refusals import Mismatch, Refusal, Unclear
from .resolve.assembly import Assembler, summoning_condition
from .resolve.parts import UNLABELLED
from .restate import restate
from .syntax import TokenDefinition

LONGEST_LINE = 1_000
LONGEST_TEXT = 4_000
LONGEST_NUMBER = 9
SUMMON = ev.BY_SUMMON
FRAGMENT, FRAGMENT_WITH_CARDS = -1, -2  # in place of a class: see `read_fragment`
NO_TEXT = {"", "-", "–", "—", "/", "none", "n/a", "no effect", "(none)", "(no effect)", "vanilla"}
BULLET = re.compile(r"\s*(?:[•●▪◦·*–—-]|\d[.)])\s")
PAST_FORMS = set("was were broke dealt drew left lost paid sent spent took won fought made came went got".split())
MODALS = {"can", "may", "must", "will", "no", "never", "only"}
SUBJECTS = set("you your they he this each all the that ~ [".split())
ADVERBS = {"also", "then", "each", "immediately", "randomly", "permanently"}
NOT_MARKERS = set(
    "a an the any no all each every its more of hand one two three four five six use uses that this".split()
)
NOT_IN_NAMES = {"token", "tokens", "x", "a", "an"}


class NeedsToken(CardTextError):
    """The line names a token that it does not define."""


def read_effect(text: str, vocabulary: Vocabulary, name: str = "", spell: bool = False) -> tuple[Ability, ...]:
    """A card's effect box as abilities. Raises CardTextError for the first line that cannot be read."""
    abilities, errors = read_lines(text, vocabulary, name, spell)
    if errors:
        raise errors[0]
    return abilities


def read_lines(
    text: str, vocabulary: Vocabulary, name: str, spell: bool
) -> tuple[tuple[Ability, ...], list[CardTextError]]:
    """The lines that can be read, and an error for each of the others."""
    abilities: list[Ability] = []
    errors = []
    try:
        lines = lines_of(text, vocabulary.words, spell)
    except CardTextError as error:
        return (), [error]
    for line, means in lines:
        try:
            abilities += read_line(line, means, vocabulary, name)
        except CardTextError as error:
            errors.append(error)
    abilities.sort(key=lambda ability: not (ability.keyword and ability.do))  # L9: a sweep comes first
    return tuple(abilities), errors


def read_summon(text: str, vocabulary: Vocabulary, name: str = "") -> tuple[Ability, ...]:
    """A Summoning Condition as one ability, or none if the box is empty."""
    check_length(text)
    line = joined(text.splitlines())
    line = re.sub(r"(?i)^summon(ing condition)?\s*:\s*", "", line)
    return () if is_blank(line) else read_line(line, SUMMON, vocabulary, name)


def reads_as(abilities: tuple[Ability, ...], vocabulary: Vocabulary) -> str:
    """The abilities in plain words, a line each. A line has only those square brackets that it needs."""
    return "\n".join(plainest(ability, vocabulary) for ability in abilities)


def plainest(ability: Ability, vocabulary: Vocabulary) -> str:
    try:
        easy, line = restate((ability,), vocabulary.words, easy=True), restate((ability,), vocabulary.words)
    except (AssertionError, KeyError):  # one card must not cost the designer the table of them all
        return f"(This line plays, but cannot be restated: {ability.text})"
    if easy == line or reads_back(easy, ability, vocabulary):
        return easy
    kept = 0
    while (pairs := bracket_pairs(line))[kept:]:
        start, end = pairs[kept]
        shorter = line[:start] + line[start + 1 : end] + line[end + 1 :]
        if reads_back(shorter, ability, vocabulary):
            line = shorter
        else:
            kept += 1
    return line


def bracket_pairs(line: str) -> list[tuple[int, int]]:
    """Where each square bracket opens and closes, innermost first."""
    pairs, opened = [], []
    for at, mark in enumerate(line):
        if mark == "[":
            opened.append(at)
        elif mark == "]" and opened:
            pairs.append((opened.pop(), at))
    return pairs


def reads_back(line: str, ability: Ability, vocabulary: Vocabulary) -> bool:
    try:
        if ability.means == SUMMON:
            return read_summon(line, vocabulary) == (ability,)
        return read_effect(line, vocabulary, spell=ability.means == ev.BY_SPELL) == (ability,)
    except CardTextError:
        return False


def is_blank(text: str) -> bool:
    return text.strip().rstrip(".").casefold() in NO_TEXT


def check_length(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise CardTextError(f"The text has {len(text):,} characters; the limit is {LONGEST_TEXT:,}.")


def joined(lines: list[str]) -> str:
    """Lines as one, a line break standing for a full stop where it needs one."""
    text = ""
    for line in filter(None, (" ".join(line.split()) for line in lines)):
        runs_on = not text or re.search(r"[.!:,;—]$|\b(or|and)$", text) or line[0].islower()
        text += (" " if runs_on else ". ") + line
    return text.strip()


def lines_of(text: str, words: Words, spell: bool = False) -> list[tuple[str, int]]:
    """An effect box as lines, each with its class. A line may be wrapped, or share a row with the next."""
    check_length(text)
    if is_blank(text):
        return []
    rows = [row.strip() for row in text.splitlines() if row.strip()]
    if spell:
        return [(joined(rows), ev.BY_SPELL)]
    heading = heading_pattern(words)
    blocks: list[list[str]] = []
    for row in (part for whole in rows for part in split_at_headings(whole, heading)):
        labelled = heading.match(BULLET.sub("", row, 1) if BULLET.match(row) else row)
        previous = blocks[-1][-1] if blocks else ""
        unfinished = re.search(r"[:,;—]$|\b(or|and)$", previous) or (previous and heading.fullmatch(previous))
        if blocks and not labelled and (unfinished or row[0].islower() or (BULLET.match(row) and len(blocks[-1]) > 1)):
            blocks[-1].append(row)
        else:
            blocks.append([BULLET.sub("", row, 1) if BULLET.match(row) else row])
    lines = []
    for block in blocks:
        line = joined(block)
        match = heading.match(line)
        lines.append((line, class_of(match[0], words) if match else UNLABELLED))
    return lines


@lru_cache
def heading_pattern(words: Words) -> re.Pattern[str]:
    name = (
        "(?:" + "|".join(r"[ -]?".join(x.split()) for x in words.classes.values() if x) + ")"
        if words.classes
        else "(?!)"
    )
    names = rf"{name}(?:\s*(?:[/,+&]|\s)\s*{name}|\s*\({name}\))?(?: effect)?"
    return re.compile(rf"(?:\[{names}\]|\({names}\))\s*[:—–-]?\s*|{names}\s*(?::|[—–]|\s-\s)\s*", re.IGNORECASE)


def split_at_headings(row: str, heading: re.Pattern[str]) -> list[str]:
    starts = [0]
    for match in heading.finditer(row):
        before = row[: match.start()]
        outside_quotes = len(re.findall('["“”]', before)) % 2 == 0
        if outside_quotes and re.search(r'[.!)"”]\s+(?:[/|]+\s+)?$', before):
            starts.append(match.start())
    return [row[a:b].strip(" /|") for a, b in zip(starts, [*starts[1:], len(row)], strict=True)]


def class_of(heading: str, words: Words) -> int:
    letters = re.sub("[^a-z]", "", heading.casefold())
    means = 0
    for flags, name in words.classes.items():
        means |= flags if name.casefold().replace(" ", "") in letters else 0
    return means if means in words.classes else UNLABELLED


def read_line(line: str, means: int, vocabulary: Vocabulary, name: str, nested: bool = False) -> tuple[Ability, ...]:
    if len(line) > LONGEST_LINE:
        raise CardTextError(f"A line has {len(line):,} characters; the limit is {LONGEST_LINE:,}.")
    words = vocabulary.words
    result = _read(line, means, words, vocabulary.find(_tokens(line, words), name), nested, added_rules.version())
    if isinstance(result, CardTextError):
        raise result.with_traceback(None)
    return result


def read(text: str, words: Words, name: str = "", spell: bool = False) -> tuple[Ability, ...]:
    """Read text that belongs to no card set."""
    return read_effect(text, Vocabulary(words, texts=[text]), name, spell)


@lru_cache(maxsize=1_000)
def read_fragment(text: str, words: Words, traits: tuple[str, ...], has_cards: bool) -> tuple[Effect, ...]:
    """Sentences to carry out in the middle of an effect. With `has_cards`, "it" is the cards in slot 0."""
    check_length(text)
    found = Vocabulary(words, traits=traits, texts=[text]).find(_tokens(text, words), "")
    means = FRAGMENT_WITH_CARDS if has_cards else FRAGMENT
    return LineReader(text, means, words, found, True, _grammar(words, added_rules.version())).read()[0].do


@lru_cache(maxsize=50_000)
def _tokens(line: str, words: Words) -> list[Lexeme]:
    """The line's words, less its heading."""
    match = heading_pattern(words).match(line)
    skip = match.end() if match and class_of(match[0], words) else 0
    return [token for token in tokenize(line) if token.start >= skip]


@lru_cache
def _own_vocabulary(words: Words) -> Vocabulary:
    """The game's traits alone."""
    return Vocabulary(words)


@lru_cache
def _grammar(words: Words, version: int) -> Grammar:
    return grammar.build(words, added_rules.rules(words))


@lru_cache(maxsize=50_000)
def _read(
    line: str, means: int, words: Words, found: Found, nested: bool, version: int
) -> tuple[Ability, ...] | CardTextError:
    """Everything that a reading depends on is an argument, so the cache cannot go stale. Errors are returned."""
    reader = LineReader(line, means, words, found, nested, _grammar(words, version))
    try:
        return reader.read()
    except CardTextError as error:
        return error
    except (TooTangled, RecursionError):
        return CardTextError("The line is too tangled to read. Split it into shorter sentences.", line, 0, len(line))


class LineReader:
    def __init__(self, line: str, means: int, words: Words, found: Found, nested: bool, grammar: Grammar) -> None:
        self.line, self.means, self.words = line, means, words
        self.found, self.nested, self.grammar = found, nested, grammar
        self.tokens = _tokens(line, words)

    def read(self) -> tuple[Ability, ...]:
        if not self.tokens:
            raise CardTextError("The line has a class but no effect.", self.line, 0, len(self.line))
        parse, readings = self.parse([token.word for token in self.tokens])
        if not readings:
            raise suggestions.unreadable(self.line, self.tokens, parse, self.words, self.means, self.works)
        return tuple(replace(ability, text=self.line) for ability in self.settle(readings))

    def parse(self, spelling: list[str]) -> tuple[Parse, list[Reading]]:
        parse = Parse(self.grammar, spelling, self.phrases(spelling))
        readings = parse.phrase("summon_line" if self.means == SUMMON else "line", 0)
        return parse, [reading for reading in readings if reading.end == len(spelling)]

    def works(self, line: str) -> bool:
        """Whether the line can be read with one word respelt."""
        tokens = _tokens(line, self.words)
        if len(tokens) != len(self.tokens):
            return False
        found = tuple(dict.fromkeys(self.found + _own_vocabulary(self.words).find(tokens, "")))
        reader = LineReader(line, self.means, self.words, found, self.nested, self.grammar)
        try:
            readings = reader.parse([token.word for token in tokens])[1]
            return bool(readings and reader.settle(readings))
        except CardTextError:
            return False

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
                raise self.error(suggestions.ambiguous([restate(meaning, self.words) for meaning in meanings]))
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

    def read_nested(self, text: str) -> tuple[Ability, ...]:
        """Text in quotation marks knows the same names as its line."""
        vocabulary = Vocabulary(self.words)
        for _, _, kind, value in self.found:
            if kind in ("NAME", "TRAIT", "SPELL_TRAIT"):
                vocabulary.add(kind, value[0])
        try:
            lines = lines_of(text, self.words)
            return tuple(x for line, means in lines for x in read_line(line, means, vocabulary, "", nested=True))
        except CardTextError as error:
            raise Refusal(f'In "{text}": {error.reason}') from None

    def phrases(self, spelling: list[str]) -> list[dict[str, list[Reading]]]:
        """For each word, the numbers, names, traits and quotations that start there."""
        found: list[dict[str, list[Reading]]] = [{} for _ in spelling]

        def put(start: int, end: int, kind: str, value: object) -> None:
            found[start].setdefault(kind, []).append(Reading(end, value, 0))

        for start, end, kind, value in self.found:
            if kind != "SELF" or value or spelling[start] not in self.grammar.words:  # "kevin", but not "shield"
                put(start, end, kind, value)
        for at, word in enumerate(spelling):
            if word not in ("all", "every", "both") or "SELF" in found[at]:
                put(at, at, "NOT_ALL", True)
            if spelling[max(at - 2, 0) : at] == [".", '"'] and self.tokens[at].capital:
                put(at, at, "AFTER_QUOTED_STOP", True)
            if word in SUBJECTS:
                put(at, at, "SUBJECT", True)
            if word.isascii() and word.isdigit() and len(word) <= LONGEST_NUMBER:
                put(at, at + 1, "NUMBER", int(word))
            elif word.isalpha():
                verb = next((later for later in spelling[at:] if later not in ADVERBS), word)
                third = verb.endswith("s") and not verb.endswith("ss")
                if third or verb in MODALS:
                    put(at, at, "THIRD_PERSON", True)
                if not third:
                    put(at, at, "PLAIN_FORM", True)
                if word != "in":
                    put(at, at, "NOT_IN", True)
                if verb not in MODALS:
                    put(at, at, "NOT_MODAL", True)
                put(at, at, "PAST" if word.endswith("ed") or word in PAST_FORMS else "PRESENT", True)
                if spelling[at + 1 : at + 2] and spelling[at + 1].rstrip("s") in ("counter", "marker"):
                    if word not in NOT_MARKERS:
                        put(at, at + 1, "WORD", word)
                for end in self.title_ends(spelling, at):
                    put(at, end, "TITLE", self.title(at, end))
            elif word == '"' and '"' in spelling[at + 2 :] and spelling[:at].count('"') % 2 == 0:
                end = spelling.index('"', at + 1)
                put(at, end + 1, "QUOTE", self.line[self.tokens[at].end : self.tokens[end].start].strip().rstrip(","))
                if at + 1 < end <= at + 9 and not {".", ":"} & set(spelling[at:end]):
                    put(at, end + 1, "TITLE", self.title(at + 1, end))
        return found

    def title_ends(self, spelling: list[str], start: int) -> list[int]:
        """Where a run of capitalised words, which may be a token's name, could end."""
        ends, reserved = [], self.words.reserved
        for end in range(start, min(start + 6, len(spelling))):
            word = spelling[end]
            if word in NOT_IN_NAMES or word in reserved:
                break
            if self.tokens[end].capital:
                ends.append(end + 1)
            elif end == start or word not in ("of", "the", "'s"):
                break
        return ends

    def title(self, start: int, end: int) -> TokenDefinition:
        traits = [value[0] for a, b, kind, value in self.found if kind == "TRAIT" and start <= a and b <= end]
        return TokenDefinition(self.line[self.tokens[start].start : self.tokens[end - 1].end], traits=tuple(traits))
