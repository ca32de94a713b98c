"""Where a line uses keywords and explains them, and the line with a designer's words put into ours."""

import re
from dataclasses import dataclass

from ...errors import CardTextError
from ..lexer import Lexeme, plural, singular, words_of
from ..lexicon import Vocabulary
from ..lines import LONGEST_TEXT, split_heading, tokens_of
from .glossary import BLANK, Keyword, KeywordKind, Mention

NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split()
STANDING = (KeywordKind.ABILITY, KeywordKind.TAG, KeywordKind.BUILT_IN)  # those that can be a sentence by themselves
NUMBER_AFTER = re.compile(
    rf"\s*(?:\((?P<bracketed>[0-9]{{1,9}})\)|[+:]?\s*(?P<digits>[0-9]{{1,3}}(?:,[0-9]{{3}}){{1,2}}|[0-9]{{1,9}})(?![0-9/])"
    rf"|(?P<word>{'|'.join(NUMBER_WORDS)})\b)",
    re.IGNORECASE,
)
LABEL_MARK = re.compile(r"\s*(?::|—|―|--|[-–](?=\s))\s*")
LIST_MARK = re.compile(r"\s*(?:,\s*and\b|and\b|[,;/&|])?\s*")
FULL_STOP = re.compile(r"\s*(?:[.!]+\s*|$)")
RESTRICTION = re.compile(r"(?i)(?:only|once|twice|unless|until|except|but|max|this turn|for this)\b")
SHORTEST_REMINDER = 3  # words


@dataclass(frozen=True)
class Brackets:
    """Round brackets that are not inside others, with their places in the line."""

    start: int
    end: int
    text: str

    @property
    def may_be_reminder(self) -> bool:
        """It is a sentence, and does not read like a limit on what comes before it."""
        is_sentence = self.text[:1].isupper() or self.text.endswith(".")
        words = self.text.split()
        is_limit = RESTRICTION.match(self.text) and len(words) < 2 * SHORTEST_REMINDER
        return is_sentence and len(words) >= SHORTEST_REMINDER and not is_limit


def brackets_in(line: str) -> list[Brackets]:
    found, depth, start = [], 0, 0
    for mark in re.finditer(r"[()]", line):
        if mark[0] == "(":
            start, depth = start if depth else mark.start(), depth + 1
        elif depth:
            depth -= 1
            if not depth:
                found.append(Brackets(start, mark.end(), line[start + 1 : mark.start()].strip()))
    return found


@dataclass(frozen=True)
class Appearance:
    """A keyword in a line, with its number and any reminder straight after it. The places are of characters."""

    keyword: Keyword
    number: int | None
    start: int
    name_end: int  # with the number
    reminder: Brackets | None

    @property
    def end(self) -> int:
        return self.reminder.end if self.reminder else self.name_end

    @property
    def said(self) -> str:
        return self.keyword.said(self.number)


def number_after(line: str, at: int) -> tuple[int | None, int]:
    """The number that stands there, if one does, and where it ends."""
    match = NUMBER_AFTER.match(line, at)
    if match is None:
        return None, at
    if match["word"]:
        return NUMBER_WORDS.index(match["word"].casefold()), match.end()
    return int((match["bracketed"] or match["digits"]).replace(",", "")), match.end()


def mentions_in(tokens: list[Lexeme], vocabulary: Vocabulary, own_name: str = "") -> list[Mention]:
    """Less those that are only part of a longer name."""
    mentions = vocabulary.glossary.mentions([token.word for token in tokens])
    names = vocabulary.find(tokens, own_name) if mentions else ()
    return [
        x for x in mentions if not any(a <= x.start and x.end <= b and b - a > x.end - x.start for a, b, *_ in names)
    ]


def uses_in(line: str, vocabulary: Vocabulary) -> list[Appearance]:
    """Those outside brackets and quotation marks."""
    tokens = tokens_of(line, vocabulary.words)
    mentions = mentions_in(tokens, vocabulary)
    brackets, uses = brackets_in(line) if mentions else [], []
    for mention in mentions:
        start, end = tokens[mention.start].start, tokens[mention.end - 1].end
        is_quoted = sum(token.word == '"' for token in tokens[: mention.start]) % 2
        if is_quoted or any(x.start < start < x.end for x in brackets):
            continue
        number, with_number = number_after(line, end)
        if number is not None and (mention.keyword.is_numbered or not line[with_number:].lstrip()[:1].isalpha()):
            end = with_number
        else:
            number = None
        beside = (x for x in brackets if x.start >= end and line[end : x.start].strip() in ("", "."))
        own = (x for x in beside if x.may_be_reminder and not opens_with_another(x.text, mention.keyword, vocabulary))
        uses.append(Appearance(mention.keyword, number, start, end, next(own, None)))
    return uses


def opens_with_another(reminder: str, keyword: Keyword, vocabulary: Vocabulary) -> bool:
    """As "(Dawn abilities happen ...)" does, which is about Dawn whatever stands before it."""
    words = words_of(reminder)
    first = vocabulary.glossary.mentions(words)[:1]
    if not first or first[0].keyword == keyword:
        return False
    return words[: first[0].start] == ("to",) or (first[0].keyword.kind == KeywordKind.LABEL and first[0].start == 0)


def starts_sentence(line: str, at: int, vocabulary: Vocabulary) -> bool:
    before = split_heading(line[:at], vocabulary.words)[1].strip()
    return not before or re.search(r"""[.!]["”)]?$""", before) is not None


def labelled_text(line: str, use: Appearance) -> str | None:
    """What follows a label's dash or colon; None if the keyword is not used as a label."""
    mark = LABEL_MARK.match(line, use.end) if use.keyword.kind == KeywordKind.LABEL else None
    return line[mark.end() :] if mark else None


def list_from(line: str, uses: list[Appearance]) -> tuple[list[Appearance], int]:
    """The keywords that make up a sentence from the first of these on, and where the next sentence starts."""
    for at, use in enumerate(uses):
        if use.keyword.kind not in STANDING:
            break
        stop, gap = FULL_STOP.match(line, use.end), LIST_MARK.match(line, use.end)
        assert gap is not None
        if stop:
            return uses[: at + 1], stop.end()
        if uses[at + 1 :] and uses[at + 1].start == gap.end() and uses[at + 1].keyword.kind in STANDING:
            continue
        opens_ability = re.match(r"(?i)when|at the\b", line[gap.end() :]) and gap[0].strip() in (",", ";")
        if use.reminder or opens_ability:
            return uses[: at + 1], gap.end()
        break
    return [], 0


def split_at_keywords(line: str, vocabulary: Vocabulary) -> list[str]:
    """The line in parts: each keyword that stands alone, each label with its text, and what lies between."""
    uses = uses_in(line, vocabulary)
    heading = line[: len(line) - len(split_heading(line, vocabulary.words)[1])] if uses else ""
    parts: list[str] = []
    done = len(heading)
    for at, use in enumerate(uses):
        if use.start < done or not (use.start == done or starts_sentence(line, use.start, vocabulary)):
            continue
        listed, end = list_from(line, uses[at:])
        if any(x.keyword.kind != KeywordKind.BUILT_IN or x.reminder for x in listed):
            parts += [line[done : use.start], *(line[x.start : x.end] for x in listed)]
            done = end
        elif labelled_text(line, use) is not None:
            parts.append(line[done : use.start])
            done = use.start
    if not parts:
        return [line]
    return [heading + part.strip() for part in (*parts, line[done:]) if part.strip()]


def leading_use(line: str, vocabulary: Vocabulary) -> Appearance | None:
    """The keyword that is all of the line, or the label that it starts with."""
    for use in uses_in(line, vocabulary)[:1]:
        if use.start == tokens_of(line, vocabulary.words)[0].start:
            alone = use.keyword.kind in STANDING and not line[use.end :].strip(" .!")
            if labelled_text(line, use) is not None or (
                alone and (use.keyword.kind != KeywordKind.BUILT_IN or use.reminder)
            ):
                return use
    return None


def with_text(definition: str, text: str, closed: bool = False) -> str:
    """A definition with its blank filled. `closed` keeps several sentences together, under an "if" or the like."""
    before, _, after = definition.partition(BLANK)
    text = text.strip().removesuffix(".")
    if closed:
        text = f"[{text}]"
    if after.lstrip()[:1].isupper() or not after.strip():
        text += "."
    return before + text + after


def inflected(meaning: str, ending: str) -> str:
    first, _, rest = meaning.partition(" ")
    if ending == "s":
        head, *tail = re.split(r"(?= (?:you|your|that|with|of|in|on|from) )", meaning, maxsplit=1)
        return "".join([head if singular(head) != head else plural(head), *tail])
    return f"{first.removesuffix('e')}{ending} {rest}".strip() if ending else meaning


def in_our_words(line: str, vocabulary: Vocabulary, own_name: str) -> str:
    """The line with each word that the set defines replaced by what it stands for."""
    if not any(keyword.kind == KeywordKind.WORD for keyword in vocabulary.glossary):
        return line
    tokens = tokens_of(line, vocabulary.words)
    for mention in reversed(mentions_in(tokens, vocabulary, own_name)):
        keyword = mention.keyword
        if keyword.kind == KeywordKind.WORD:
            inner = vocabulary.with_glossary(vocabulary.glossary.inside(keyword))
            meaning = inflected(in_our_words(keyword.filled(None), inner, ""), mention.ending)
            before, after = line[: tokens[mention.start].start], line[tokens[mention.end - 1].end :]
            line = before + (" " if before[-1:].isalnum() else "") + meaning
            line += (" " if after[:1].isalnum() else "") + after
            if len(line) > LONGEST_TEXT:
                raise CardTextError(f"With its keywords spelt out, the line is over {LONGEST_TEXT:,} characters.")
    return line
