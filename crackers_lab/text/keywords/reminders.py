"""Reminder text: what it says that a keyword means, and whether that could be so."""

import re

from ...errors import CardTextError
from ..lexer import words_of
from .glossary import BLANK, Keyword
from .uses import NUMBER_WORDS

LEADS = r"when|whenever|at|after|before|if|while|as long as|during"
LABEL_EXPLAINED = re.compile(
    r"(?:(?:an?|the|this|its|your) )?(?P<name>.{1,40}?)(?: effects?| abilit(?:y|ies))? (?:only )?"
    r"(?:happens?|triggers?|activates?|works?|fires?|appl(?:y|ies)|occurs?|resolves?"
    r"|(?:is|are) (?:active|used)|means?:?)"
    rf" (?:only )?(?P<lead>(?:{LEADS}) [^.]+)\.?",
    re.IGNORECASE,
)
ACTION_EXPLAINED = re.compile(
    r"(?i)to (?P<name>[^\W\d]+(?: (?!an? )[^\W\d]+)??)(?: (?P<number>[0-9]{1,9})|(?P<object> an? [^\W\d]+))?"
    r", (?P<meaning>.+)"
)
FILLERS = set("a an the this that it its is are be to of on in at or and if when you your card can with for by".split())


def meaning_in(reminder: str) -> str:
    """The definition that a reminder gives, without the words that only say that it is one."""
    if match := LABEL_EXPLAINED.fullmatch(reminder):
        return f"{match['lead']}, {BLANK}"
    match = ACTION_EXPLAINED.fullmatch(reminder)
    if match and match["object"]:  # "To stun a Cracker, ... it ..."
        return re.sub(r"\bit\b", BLANK, match["meaning"], count=1)
    return match["meaning"] if match else reminder


def is_same_wording(first: str, second: str) -> bool:
    return [word for word in words_of(first) if word != "."] == [word for word in words_of(second) if word != "."]


def numbers_in(text: str) -> set[int]:
    """Those above 1, which is often written "a"."""
    words = words_of(text)
    found = {int(word) for word in words if word.isascii() and word.isdigit() and len(word) < 20}
    return (found | {NUMBER_WORDS.index(word) for word in words if word in NUMBER_WORDS}) - {1}


def stems(text: str) -> set[str]:
    return {word[:5].removesuffix("s") for word in words_of(text) if word.isalpha() and word not in FILLERS}


def shares_wording(reminder: str, meaning: str) -> bool:
    """Whether a reminder that cannot be checked is at least about the same things as a definition."""
    return 2 * len(stems(reminder) & stems(meaning)) >= len(stems(reminder))


class Disagreement(CardTextError):
    """A reminder says one thing, and its keyword's definition another."""

    agreeing = ""  # what the reminder should say


def disagreement(keyword: Keyword, number: int | None, reminder: str, line: str, definition: str) -> Disagreement:
    reason = (
        f"The reminder does not agree with the definition of {keyword.said(number)}.\n"
        f"  Reminder: {reminder}\n  Definition ({keyword.origin}): {definition}"
    )
    start = max(line.rfind(reminder), 0)
    error = Disagreement(reason, line, start, start + len(reminder))
    error.agreeing = "" if BLANK in definition else definition
    return error
