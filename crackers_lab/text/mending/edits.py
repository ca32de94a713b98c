"""The small changes that might mend a fault, each with a cost: how far it strays from what the designer wrote."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import distance, process

from ...errors import CardTextError
from ..keywords.reminders import Disagreement
from ..keywords.uses import NUMBER_WORDS
from ..lexer import capital, plural, singular, words_of
from ..lexicon import Vocabulary, Words
from ..lines import split_heading, tokens_of
from ..unreadable import CLAUSE_ENDS, Unreadable
from .completion import expected_after
from .rewordings import each_rewording, what_is_lacking
from .usage import data_lines, usage_of

DOUBLED, TYPO, SYNONYM, ADVISED, SMALL_WORD, REORDERED, UNKNOWN_WORD = 0.5, 1.0, 1.25, 1.3, 1.6, 2.0, 2.6
PADDING, LONGEST_PADDING = 2.0, 7  # words
NOUN = 2.5  # so that no other word is added beside it
LOOKS_BACK = 3  # words before the fault, where its cause may lie
NEAR = 15  # characters, likewise
# The words that can be added, dropped or exchanged with little change of meaning.
ARTICLES = ["a", "an", "the"]
PREPOSITIONS = "to from of on in into onto at by with for during".split()
STRAYS = {*ARTICLES, *PREPOSITIONS, *"and then that is it this your up out so as also just all will be do has".split()}
STRAYS |= set("very quite now still even simply own again here there some like please really always".split())
LEFT_OUT = [
    *ARTICLES,
    *PREPOSITIONS,
    *"your its their this it is you turn and then gets or have control".split(),
    ",",
    ":",
]
CHATTER = STRAYS | set("he she they them him her his their its 's you not can no are was yours if but".split())
LOGIC = set("not no if but only unless except when while until or instead without you your".split())
ASIDE_OPENERS = {"(", ",", "because", "—"}
JOINERS = "and then when whenever every each if while".split()
STRAY_MARKS = set(',.;:—?"()-/')
PRONOUNS = {"it": ("this card", "that card"), "its": ("this card's", "that card's"), "them": ("those cards",)}


@dataclass(frozen=True)
class Repair:
    """Of the characters from `start` to `end` of a line."""

    cost: float
    start: int
    end: int
    text: str = ""


@lru_cache
def synonyms(words: Words) -> dict[tuple[str, ...], list[str]]:
    names = {"unit": words.unit, "dump": words.dump, "deck": words.deck, "health": words.health[0]}
    names |= {"energy": words.energy[0], **dict(zip(("cost", "offense", "defense"), words.stats, strict=True))}
    found: dict[tuple[str, ...], list[str]] = {}
    for line in data_lines("synonyms.txt"):
        theirs, ours = (side.split(", ") for side in line.format_map(names).split(" = "))
        for said in theirs:
            for form, our_forms in zip(word_forms(said), zip(*map(word_forms, ours), strict=True), strict=True):
                found.setdefault(words_of(form), []).extend(our_forms)
    return found


@lru_cache
def game_words(words: Words) -> frozenset[str]:
    """Those that are never mere flavour, in the singular."""
    usage = usage_of(words)
    ours = (word for texts in synonyms(words).values() for text in texts for word in words_of(text))
    jargon = "kill sac dmg atk def pwr copy twice double half permanent forever random own enemy free".split()
    return frozenset(map(singular, (*usage.counts, *usage.spellings, *ours, *jargon, *NUMBER_WORDS)))


def words_in(names: Iterable[str]) -> dict[str, str]:
    """Each word and its plural as they are written, by their lower case."""
    return {x.casefold(): x for name in names for part in name.split() for x in (part, plural(part))}


@lru_cache(maxsize=4)
def words_of_set(vocabulary: Vocabulary) -> dict[str, str]:
    terms = (value[0] for entry in vocabulary.entries.values() for kind, value in entry.items() if kind != "NON_TRAIT")
    return words_in([*(keyword.name for keyword in vocabulary.glossary), *terms])


def word_forms(phrase: str) -> tuple[str, str, str, str]:
    """As it is, as a verb's third person and past, and as a plural noun."""
    first, space, rest = phrase.partition(" ")
    return phrase, plural(first) + space + rest, first.removesuffix("e") + "ed" + space + rest, plural(phrase)


class Editor:
    """The edits to try on one line with one fault."""

    def __init__(self, error: CardTextError, means: int, vocabulary: Vocabulary, name: str) -> None:
        self.error, self.line, self.means = error, error.line, means
        self.vocabulary, self.name, self.words = vocabulary, name, vocabulary.words
        self.usage = usage_of(self.words)
        self.tokens = tokens_of(self.line, self.words)
        self.spelling = [token.word for token in self.tokens]
        self.own_words = words_in([name]) | words_of_set(vocabulary)

    def word(self, at: int) -> str:
        return self.spelling[at] if 0 <= at < len(self.spelling) else ""

    def is_unknown(self, at: int) -> bool:
        word = self.spelling[at]
        return word.isalpha() and word not in self.usage.in_grammar and word not in self.own_words

    def edits(self) -> Iterator[Repair]:
        error, everywhere = self.error, range(len(self.tokens))
        if isinstance(error, Disagreement):
            yield from [Repair(TYPO, error.start, error.end, error.agreeing)] if error.agreeing else []
            return
        if what_is_lacking(error, self.words):
            return
        yield from self.headings()
        yield from self.doubles()
        yield from self.full_stops()
        yield from self.rephrased()
        inside = [at for at in everywhere if error.start <= self.tokens[at].start < error.end]
        if not isinstance(error, Unreadable):
            yield from self.advised()
            yield from (edit for at in inside for edit in self.respelt(at) if self.is_unknown(at))
            yield from (edit for at in inside for edit in self.reworded(at, 0.4))
            return
        at = sum(token.start < error.stop for token in self.tokens)
        yield from self.asides(min(at, len(self.tokens) - 1))
        if at < len(self.tokens) and self.is_unknown(at):
            yield from self.at_word(at, 0)
            yield from (x for back in (1, 2) if at >= back for x in self.reworded(at - back, 0) if x.end > error.stop)
            return
        near = range(min(at, len(self.tokens)), max(at - LOOKS_BACK, 0) - 1, -1)
        for place in dict.fromkeys([*near, *(x for x in reversed(inside) if x < at)]):
            extra = 0.1 * min(at - place, 5)
            yield from self.at_word(place, extra) if place < len(self.tokens) else ()
            yield from self.inserted(place, extra)
        yield from self.moved(min(at, len(self.tokens) - 1))

    def rephrased(self) -> Iterator[Repair]:
        """Those that touch the words at fault, or the few before them."""
        error = self.error
        first, last = (error.stop, error.stop) if isinstance(error, Unreadable) else (error.start, error.end)
        for start, end, text in each_rewording(self.line, self.words):
            if first - NEAR <= end and start <= last + NEAR:
                yield Repair(TYPO - 0.1 + 0.1 * (end < first or start > last), start, end, text)

    def at_word(self, at: int, extra: float) -> Iterator[Repair]:
        for edit in (*self.respelt(at), *self.spaced(at), *self.dropped(at), *self.exchanged(at)):
            yield Repair(edit.cost + extra, edit.start, edit.end, edit.text)
        yield from self.reworded(at, extra)

    def replaced(self, cost: float, first: int, last: int, text: str) -> Repair:
        """Likelier words cost a little less."""
        new = words_of(text)
        cost -= self.usage.likelihood(self.word(first - 1), new[0], (*new, self.word(last + 1))[1]) / 4
        text = " ".join(
            self.own_words.get(x, x) if x not in self.usage.in_grammar else self.usage.written(x)
            for x in text.split(" ")
        )
        token = self.tokens[first]
        return Repair(cost, token.start, self.tokens[last].end, capital(text) if token.capital else text)

    def typed(self, at: int) -> str:
        """The word as it was typed, with any "'s" or "n't"."""
        return self.line[self.tokens[at].start : self.tokens[at].end].casefold().replace("’", "'")

    def respelt(self, at: int) -> Iterator[Repair]:
        typed, unknown = self.typed(at), self.is_unknown(at)
        if not typed[0].isalpha() or (not unknown and typed in self.own_words and typed not in self.usage.in_grammar):
            return
        known = [*self.usage.known, *self.own_words, "can't", "doesn't", "don't", "isn't", "opponent's", "card's"]
        stem, ending = (typed[:-2], "'s") if typed.endswith("'s") else (typed, "")
        slips = 2 if len(stem) > 5 and unknown else 1
        near = process.extract(stem, known, scorer=distance.DamerauLevenshtein.distance, score_cutoff=slips, limit=12)
        for word, count, _ in near:
            is_inflection = singular(word) == singular(stem)
            if count and (unknown or is_inflection or self.usage.counts[word] or word in NUMBER_WORDS):
                is_name = word not in self.usage.in_grammar
                cost = TYPO + 0.7 * (count - 1) + 0.1 * is_name if unknown else SMALL_WORD
                yield self.replaced(
                    cost + 0.1 * (word[0] != stem[0]) - 0.1 * (sorted(word) == sorted(stem)), at, at, word + ending
                )

    def spaced(self, at: int) -> Iterator[Repair]:
        """A space too few, too many, or one letter off."""
        typed, known = self.typed(at), self.usage.in_grammar.keys() | self.own_words.keys()
        for cut in range(1, len(typed)) if self.is_unknown(at) else ():
            if typed[:cut] in known and typed[cut:].removesuffix("'s") in known:
                yield self.replaced(TYPO + 0.1, at, at, f"{typed[:cut]} {typed[cut:]}")
        for first in (at - 1, at):
            if 0 <= first < len(self.tokens) - 1 and self.tokens[first].end < self.tokens[first + 1].start:
                whole, cut = self.typed(first) + self.typed(first + 1), len(self.typed(first))
                if whole.removesuffix("'s") in known:
                    yield self.replaced(TYPO - 0.2, first, first + 1, whole)
                for moved in (cut - 1, cut + 1) if self.is_unknown(at) else ():
                    if whole[:moved] in known and whole[moved:] in known:
                        yield self.replaced(TYPO, first, first + 1, f"{whole[:moved]} {whole[moved:]}")

    def doubles(self) -> Iterator[Repair]:
        for length in (1, 2, 3):
            for at in range(len(self.tokens) - 2 * length + 1):
                if self.spelling[at : at + length] == self.spelling[at + length : at + 2 * length]:
                    yield Repair(DOUBLED, self.tokens[at + length - 1].end, self.tokens[at + 2 * length - 1].end)

    def full_stops(self) -> Iterator[Repair]:
        """Before a capital that belongs to no name or term."""
        for at, token in enumerate(self.tokens[1:], 1):
            is_name = token.word in self.own_words or token.word in self.usage.spellings
            if token.capital and self.spelling[at - 1].isalnum() and not self.is_unknown(at):
                place = self.tokens[at - 1].end
                if not is_name or not self.usage.counts[token.word] or token.word in STRAYS:
                    yield Repair(TYPO + 0.15 + 0.2 * is_name, place, place, ".")

    def dropped(self, at: int) -> Iterator[Repair]:
        """A word that could be a keyword or a state, such as "Flying" or "tapped", is never just dropped."""
        token = self.tokens[at]
        word, opens = token.word, self.word(at - 1) in ("", ".", ":")
        is_stop = word == "." and (at + 1 == len(self.tokens) or self.tokens[at + 1].capital)
        is_sign = word == "-" and self.word(at + 1).isdigit()
        if (
            word in STRAYS
            or (word in STRAY_MARKS and not is_stop and not is_sign)
            or (word.endswith("ly") and self.is_unknown(at))
        ):
            cost = TYPO + 0.15 if word in STRAYS and self.is_unknown(at) else SMALL_WORD - 0.2
        elif self.is_unknown(at) and not (token.capital or word.endswith(("ed", "ing")) or self.is_noun(at + 1)):
            cost = UNKNOWN_WORD
        else:
            return
        if self.typed(at) == word or not word.isalpha():
            cost -= self.usage.likelihood(self.word(at - 1), self.word(at + 1)) / 8
            if opens and token.capital and at + 1 < len(self.tokens):
                following = self.tokens[at + 1]
                yield Repair(cost, token.start, following.start + 1, self.line[following.start].upper())
            else:
                spaced = self.line[token.start - 1 : token.start] == " " and not self.line[token.end :][:1].isalnum()
                yield Repair(cost, token.start - spaced, token.end)

    def is_noun(self, at: int) -> bool:
        """Whether a word before it would say which of them."""
        terms = (self.words.unit, "card", "spell", "damage", "token", "effect", *self.words.stats)
        word = singular(self.word(at))
        return word in self.own_words or word in words_of(" ".join(terms)) or word in ("atk", "def")

    def asides(self, at: int) -> Iterator[Repair]:
        """A sentence, bracket or afterthought around the fault that has no word of the game's is flavour."""
        opens = [n for n in range(1, at + 1) if self.spelling[n - 1] == "." or self.spelling[n] in ASIDE_OPENERS]
        stop = self.spelling.index(".") if "." in self.spelling[:-1] else -1
        if at <= stop and self.is_flavour(0, stop) and (stop > 2 or self.typed(stop) == "!"):
            yield Repair(REORDERED, self.tokens[0].start, self.tokens[stop + 1].start)
        for first in opens[-2:]:
            closers = ")" if self.spelling[first] == "(" else "."
            last = next((n for n in range(at, len(self.tokens)) if self.spelling[n] == closers), len(self.tokens) - 1)
            last -= self.spelling[first - 1] != "." and self.spelling[last] == "."
            is_long = sum(word.isalnum() for word in self.spelling[first : last + 1]) > 2
            if self.is_flavour(first, last) and (is_long or self.typed(last) == "!"):
                yield Repair(REORDERED, self.tokens[first - 1].end, self.tokens[last].end)
        yield from self.padding(at)

    def padding(self, at: int) -> Iterator[Repair]:
        """A few words around the fault that say nothing of the game: "gets mad and", "to cheer him up"."""
        for first in range(at, max(at - LOOKS_BACK, -1), -1):
            for last in range(at, min(first + LONGEST_PADDING, len(self.tokens))):
                said = self.spelling[first : last + 1]
                if not all(map(str.isalpha, said)) or LOGIC.intersection(said) or not self.is_whole(first):
                    break
                if not self.is_flavour(first + (said[0] in ("get", "gets") and said[-1] == "and"), last):
                    continue
                is_named = any(x.capital for x in self.tokens[first + (not first) : last + 1])
                is_state = said[-1].endswith("ed") or (self.is_noun(last + 1) and said[-1] not in CHATTER)
                if len(said) > 1 and not is_named and not is_state and self.word(first - 1) not in ("", "not"):
                    yield Repair(PADDING + 0.05 * len(said), self.tokens[first - 1].end, self.tokens[last].end)

    def is_flavour(self, first: int, last: int) -> bool:
        said = (word for word in self.spelling[first : last + 1] if word.isalnum() and word not in CHATTER)
        return not any(x.isdigit() or singular(x) in game_words(self.words) for x in said)

    def expected(self, at: int) -> frozenset[str]:
        start = self.line[: self.tokens[at].start] if at < len(self.tokens) else self.line
        return expected_after(start, self.means, self.vocabulary, self.name)

    def exchanged(self, at: int) -> Iterator[Repair]:
        """One small word or mark for another, and two words that have changed places."""
        for group in (ARTICLES, PREPOSITIONS, [",", ".", ":", ";"]):
            for word in group if self.typed(at) in group else ():
                if word != self.spelling[at] and word in self.expected(at):
                    yield self.replaced(SMALL_WORD + 0.1, at, at, word)
        if (
            self.word(at + 1).isalnum()
            and self.spelling[at].isalnum()
            and self.tokens[at].end < self.tokens[at + 1].start
        ):
            yield self.replaced(SMALL_WORD - 0.1, at, at + 1, f"{self.typed(at + 1)} {self.typed(at)}")

    def reworded(self, at: int, extra: float) -> Iterator[Repair]:
        for length in range(1, min(5, len(self.tokens) - at) + 1):
            cost = SYNONYM + extra + (0 if any(map(self.is_unknown, range(at, at + length))) else 0.25)
            said = tuple(self.spelling[at : at + length])
            for rank, text in enumerate(dict.fromkeys(synonyms(self.words).get(said, ()))):
                if words_of(text) != said and not {said, words_of(text)} <= set(map(words_of, self.words.stats)):
                    yield self.replaced(cost - 0.1 * length + 0.03 * rank, at, at + length - 1, text)

    def inserted(self, at: int, extra: float) -> Iterator[Repair]:
        if not at:
            return
        before, after, expected = self.word(at - 1), self.word(at), self.expected(at)
        place = self.tokens[at - 1].end
        if at < len(self.tokens) and self.tokens[at].start < place:  # inside "can't"
            return
        for word in (*LEFT_OUT, *self.nouns_after(before)):
            is_wrong_article = word == ("a" if after.startswith(tuple("aeiou")) else "an")
            if word in expected and word not in (before, after) and not is_wrong_article:
                cost = SMALL_WORD if word in LEFT_OUT else NOUN
                cost += extra - self.usage.likelihood(before, word, after) / 2
                yield Repair(cost, place, place, f" {self.usage.written(word)}" if word.isalpha() else word)

    def nouns_after(self, word: str) -> list[str]:
        """Those that could have been left out, in the number that the word calls for."""
        nouns = ["card", self.words.unit.casefold()]
        if word in ("one", "give", "than") or singular(word) in nouns:
            return []
        if word == "1":
            return nouns
        return [*map(plural, nouns), *(() if word.isdigit() or word in NUMBER_WORDS else nouns)]

    def moved(self, at: int) -> Iterator[Repair]:
        """The clause with its words from near the fault on put first, or with a phrase of it put last."""
        first = max((n + 1 for n in range(at) if self.spelling[n] in CLAUSE_ENDS), default=0)
        last = next((n for n in range(at, len(self.tokens)) if self.spelling[n] in CLAUSE_ENDS), len(self.tokens)) - 1
        openers = {*PREPOSITIONS, "if", "when", "whenever", "while", "until", "this", "unless", "once", "each"}
        cuts = [n for n in range(first + 1, last + 1) if self.spelling[n] in openers and self.is_whole(n)]
        for cut in (n for n in cuts if abs(n - at) <= 2 * LOOKS_BACK):
            head, tail = self.text(first, cut - 1), self.text(cut, last)
            if self.spelling[cut] not in PREPOSITIONS:
                yield self.clause(REORDERED, first, last, f"{tail}, {head}")
            for end in (n for n in cuts if cut < n <= cut + 6):
                yield self.clause(REORDERED, first, last, f"{head} {self.text(end, last)} {self.text(cut, end - 1)}")

    def is_whole(self, at: int) -> bool:
        return self.tokens[at - 1].end <= self.tokens[at].start

    def text(self, first: int, last: int) -> str:
        """To go in the middle of a sentence."""
        text = self.line[self.tokens[first].start : self.tokens[last].end]
        is_name = self.spelling[first] in self.own_words or self.spelling[first] in self.usage.spellings
        return text if is_name and self.spelling[first] not in STRAYS else text[0].lower() + text[1:]

    def clause(self, cost: float, first: int, last: int, text: str) -> Repair:
        text = capital(text) if self.tokens[first].capital else text
        return Repair(cost, self.tokens[first].start, self.tokens[last].end, text)

    def headings(self) -> Iterator[Repair]:
        """A class that is misspelt, lacks its colon, or is left out."""
        if self.means or not self.words.classes or split_heading(self.line, self.words)[0]:
            return
        headings = list(self.words.classes.values())
        for last, token in enumerate(self.tokens[:4]):
            said = re.sub(r"\W", "", self.line[: token.end]).casefold()
            for heading in headings if token.word.isalpha() else ():
                slips = distance.DamerauLevenshtein.distance(said, heading.replace(" ", "").casefold())
                has_mark = self.word(last + 1) in (":", "—", ";", ",", ".")
                if slips <= 1 + (len(said) > 6) or (has_mark and said in heading.replace(" ", "").casefold()):
                    yield Repair(TYPO - 0.3 + 0.1 * slips, 0, self.tokens[last + has_mark].end, f"{heading}:")
        for rank, heading in enumerate(likely_headings(self.spelling, headings)):
            if not isinstance(self.error, Unreadable):
                yield Repair(TYPO + 0.05 * rank, 0, 0, f"{heading}: ")

    def advised(self) -> Iterator[Repair]:
        """What the refusal itself says to write, wherever it could go."""
        reason, tokens = self.error.reason, self.tokens
        ends = [at for at in range(len(tokens)) if self.word(at + 1) in ("", *CLAUSE_ENDS, *JOINERS)]
        ends = [at for at in reversed(ends) if self.spelling[at] not in CLAUSE_ENDS]
        for rank, phrase in enumerate(re.findall(r'(?:[Aa]dd|or|lasts:|,) "([\w\' ]+)"', reason)):
            yield from (Repair(ADVISED + 0.02 * rank, tokens[at].end, tokens[at].end, f" {phrase}") for at in ends)
        listed = re.findall(r"(?m)^ +\d\. ((?:the|this) [\w ]+)$", reason)
        for at, word in enumerate(self.spelling):
            if word in PRONOUNS and re.search(rf'(?i)"{word}"', reason):
                yield from (self.replaced(ADVISED, at, at, text) for text in (*PRONOUNS[word], *listed))
            elif word == "." and at + 1 < len(tokens):
                yield from self.between_sentences(at)
            elif word.isdigit() and "or more" in reason:
                yield Repair(ADVISED, tokens[at].end, tokens[at].end, " or more")
            elif word in PREPOSITIONS and "The line has" in reason:
                yield from (self.replaced(SMALL_WORD, at, at, x) for x in ("by", "from") if x != word)
            elif word in ("if", "unless") and "The line has" in reason:
                yield from self.moved(at)
        for heading in re.findall(r'label it "([\w ]+):"', reason):
            yield Repair(ADVISED, 0, tokens[0].start, f"{heading}: ")
        if lead := re.search(r'"(When played,)', reason):
            yield Repair(ADVISED, tokens[0].start, tokens[0].end, f"{lead[1]} {self.text(0, 0)}")

    def between_sentences(self, at: int) -> Iterator[Repair]:
        reason, stop, following = self.error.reason, self.tokens[at], self.tokens[at + 1]
        if "line of its own" in reason:
            heading = self.line[: self.tokens[0].start]
            yield Repair(ADVISED, stop.end, following.start, f"\n{heading}")
        for word in re.findall(r'with "(then|and)"', reason):
            yield Repair(ADVISED + 0.05, stop.start, following.end, f", {word} {self.text(at + 1, at + 1)}")


def likely_headings(spelling: Iterable[str], headings: list[str]) -> list[str]:
    """Those that the words point to come first: a Counter negates, and a Hand effect discards its card."""
    text = " ".join(spelling)
    answers, discards = "negate" in text, "discard this" in text
    triggered = re.search(r"\b(when|whenever|at the|once|twice)\b|[:;]", text) is not None
    return sorted(
        headings,
        key=lambda x: (("Counter" in x) != answers, ("Hand" in x) != (discards or not triggered), "Action" not in x),
    )
