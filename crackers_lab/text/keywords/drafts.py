"""Keywords as a sheet gives them, in rows and in reminder text, before it is known what kind each is."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ...errors import CardTextError
from ..lexer import words_of
from ..lexicon import Vocabulary
from ..line_reader import LineParser, grammar_of
from ..lines import joined, lines_of, split_heading
from ..reader import read_lines
from .glossary import BLANK, NUMBER, Keyword, KeywordKind
from .reminders import ACTION_EXPLAINED, LABEL_EXPLAINED, meaning_in
from .uses import NUMBER_WORDS, Brackets, brackets_in

LONGEST_NAME = 60
TITLE = re.compile(
    r"(?P<name>.+?)(?:\s+[+(\[{<]?(?:(?P<letter>[NnXx#])|(?P<number>[0-9]{1,9}))[)\]}>]?)?\s*(?P<blank>[-–—:]?\s*(?:\.\.\.)?)"
)
WORD = r"[^\W\d_][\w'’-]*"
BEFORE_REMINDER = re.compile(
    rf"(?:^|(?<=[.,;:)!] )|(?<= and )|(?<= then )|(?<= may ))(?!and |then |you )(?P<name>{WORD}(?: {WORD}){{0,2}})"
    r"(?: \(?\+?(?P<number>[0-9]{1,9})\)?)?\.? ?$"
)


def is_lower_case(keyword: Keyword) -> bool:
    return keyword.name[0].islower()


def from_row(title: str, meaning: str, origin: str) -> Keyword:
    """Raises CardTextError if the title cannot be a keyword's."""
    match = TITLE.fullmatch(title.replace("…", BLANK))
    if not match or not words_of(match["name"]) or len(title) > LONGEST_NAME:
        raise CardTextError(f"A keyword needs a name of up to {LONGEST_NAME} characters, as in Keyword: Nitro N.")
    if re.search(r'[.,;:()"“”]|\b[0-9]', match["name"]):
        raise CardTextError("A keyword's name is words alone, then N if it has a number, or ... if text follows it.")
    meaning = re.sub(r"…|\.{3,}", BLANK, meaning).strip()
    if match["letter"] and not NUMBER.search(meaning):
        meaning = re.sub(rf"(?<!\w){re.escape(match['letter'])}(?!\w)", "N", meaning)
    if match["letter"] and not NUMBER.search(meaning):
        raise CardTextError(f"{match['name']} has a number, so write N where that goes in its text.")
    if meaning.count(BLANK) > 1:
        raise CardTextError('A definition has at most one "...".')
    if match["blank"].strip() and meaning and BLANK not in meaning and (BLANK in match["blank"] or meaning[-1] != "."):
        meaning = with_blank(meaning)
    keyword = Keyword(match["name"], KeywordKind.ABILITY, meaning, origin)
    return generalised(keyword, int(match["number"])) if match["number"] else keyword


def with_blank(lead: str) -> str:
    lead = lead.rstrip(". ")
    return f"{lead} {BLANK}" if lead.endswith((",", ":")) else f"{lead}, {BLANK}"


def places_of(number: int) -> re.Pattern[str]:
    spellings = [str(number), f"{number:,}", *NUMBER_WORDS[number : number + 1]]
    return re.compile(rf"(?i)(?<![\w,])(?:{'|'.join(spellings)})(?![\w]|,[0-9])")


def generalised(keyword: Keyword, number: int, others: Iterable[tuple[int | None, str]] = ()) -> Keyword:
    """From its meaning with one number to that with any, if it is sure where the number goes.

    It is where the number stands just once, or where the `others`, with their own numbers, are the same.
    """
    meaning, count = places_of(number).subn("N", keyword.meaning)
    is_hidden = number == 1 and re.search(r"(?i)\b(?:an?|once)\b", meaning)
    confirmed = any(x not in (None, number) and NUMBER.sub(str(x), meaning) == text for x, text in others)
    if count and (confirmed or (count == 1 and not is_hidden)):
        return replace(keyword, meaning=meaning)
    return replace(keyword, only_number=number)


@dataclass(frozen=True)
class CardText:
    name: str
    text: str
    is_spell: bool


def from_reminders(cards: Iterable[CardText], vocabulary: Vocabulary) -> list[list[Keyword]]:
    """For each keyword that reminder text explains, what each reminder makes of it, the surest first."""
    found: dict[tuple[str, ...], list[tuple[Keyword, int | None]]] = {}
    for card in cards:
        for name, number, meaning in explained_on(card, vocabulary) if "(" in card.text else ():
            meaning = meaning.replace(card.name, "this card")
            keyword = Keyword(name, KeywordKind.ABILITY, meaning, f'the reminder on "{card.name}"')
            found.setdefault(keyword.words, []).append((keyword, number))
    drafts = []
    for reminders in found.values():
        others = [(number, keyword.meaning) for keyword, number in reminders]
        versions = [x if number is None else generalised(x, number, others) for x, number in reminders]
        drafts.append(sorted(versions, key=lambda keyword: keyword.only_number is not None))
    return drafts


def explained_on(card: CardText, vocabulary: Vocabulary) -> Iterator[tuple[str, int | None, str]]:
    """Each name, number and meaning. Brackets in a line that reads as it stands are no reminder."""
    if not any(brackets.may_be_reminder for brackets in brackets_in(card.text)):
        return
    for unread in read_lines(card.text, vocabulary, card.name, card.is_spell)[1]:
        try:
            lines = [joined(unread.splitlines())] if card.is_spell else lines_of(unread, vocabulary.words)
        except CardTextError:
            return
        for line in (split_heading(line, vocabulary.words)[1] for line in lines):
            for brackets in brackets_in(line):
                said = named_before(line, brackets) if brackets.may_be_reminder else None
                if said and could_be_new(*said, vocabulary):
                    is_lead = re.match(r"\s*[:—–-]", line[brackets.end :])
                    yield *said, with_blank(brackets.text) if is_lead else meaning_in(brackets.text)


def named_before(line: str, brackets: Brackets) -> tuple[str, int | None] | None:
    """The name and number that a reminder is about."""
    before = line[: brackets.start]
    if label := LABEL_EXPLAINED.fullmatch(brackets.text):
        match = re.search(rf"(?i)\b(?P<name>{re.escape(label['name'])})(?: (?P<number>[0-9]{{1,9}}))? ?[:—–-]", before)
    elif (match := ACTION_EXPLAINED.fullmatch(brackets.text)) and match["name"].casefold() in before.casefold():
        return match["name"].casefold(), int(match["number"]) if match["number"] else None
    else:
        match = BEFORE_REMINDER.search(before)
    return (match["name"], int(match["number"]) if match["number"] else None) if match else None


def could_be_new(name: str, number: int | None, vocabulary: Vocabulary) -> bool:
    """It looks like a keyword, and is neither one already nor anything that the reader knows."""
    words = words_of(name)
    unknown = any(word not in grammar_of(vocabulary.words).words for word in words)
    is_short = len(words) < 3 and not {"a", "an", "the", "this", "it"} & set(words)
    if vocabulary.glossary.named(name) or words in vocabulary.entries or not (name.istitle() or unknown and is_short):
        return False
    return not LineParser.of(name if number is None else f"{name} {number}", vocabulary).readings("sentence")
