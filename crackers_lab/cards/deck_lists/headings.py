"""The lines of a deck list that are not cards."""

import re

from ...errors import nearest
from ..card_set import CardSet

NAME_TITLES = ("name", "card", "card name", "cards", "title", "card title")
COPIES_TITLES = (
    *("copies", "count", "qty", "quantity", "amount", "number of copies", "no of copies"),
    *("card count", "deck count", "in deck", "copies in deck"),
)
ONE_TITLE = "|".join((*NAME_TITLES, *COPIES_TITLES))
COLUMN_HEADER = re.compile(rf"(?:(?:{ONE_TITLE})[.,;| ]*){{2}}", re.IGNORECASE)

MAIN = r"(?:main ?)?deck(?: ?list)?|main(?: ?board)?"
SECTIONS = rf"{MAIN}|(?:grand |deck )?total(?: cards)?|cards|creatures?|spells?|crackers|legendar(?:y|ies)|legends"
SURELY_APART = r"side ?(?:board|deck)|maybe ?board|removed|cuts?"
APART = rf"{SURELY_APART}|side|sb|maybe|considering|out|bench|reserves?|spares?|unused|extra deck|not in (?:the )?deck"
APART_HEADING = re.compile(rf"(?:cards )?(?:{APART})(?: cards)?", re.IGNORECASE)
APART_WITH_MORE = re.compile(rf"(?:{SURELY_APART})\b.*:", re.IGNORECASE)  # "Sideboard against aggro:"
TALLY = re.compile(r"^[0-9]+[ ,;]|[0-9]+(?: ?/ ?[0-9]+)?(?: cards)?\W*$", re.IGNORECASE)
DECORATED = re.compile(r"[=*_~–—-]{2,}.*[=*_~–—-]{2,}|=.*=|\[.*\]")
LABELLED = re.compile(r".*:(?: ?\([0-9]+(?: cards)?\))?")
RULED_LINE = re.compile(r"[=_*~–—-]+|```\w*")  # or a fence, from a chat
DECK_NAME = re.compile(r"deck(?: name)?: (?P<name>.+)", re.IGNORECASE)


def label_of(line: str) -> str:
    """ "Main Deck" for "== Main Deck (50) ==" and "# Main Deck: 50 cards"."""
    return re.sub(r"^[\W_]+|[\W_]+$", "", TALLY.sub("", line, count=1))


def starts_cards_apart(line: str) -> bool:
    """Whether it heads cards that are not in the deck. It may be a comment."""
    return bool(APART_HEADING.fullmatch(label_of(line)) or APART_WITH_MORE.fullmatch(line.lstrip("#/=*[- ")))


def starts_main_deck(line: str) -> bool:
    return bool(re.fullmatch(MAIN, label_of(line), re.IGNORECASE))


def is_heading(line: str, cards: CardSet) -> bool:
    """A bare word is a heading only if it is a usual one, since any other may be a card's name, misspelt."""
    if RULED_LINE.fullmatch(line) or COLUMN_HEADER.fullmatch(line) or starts_cards_apart(line):
        return True
    if LABELLED.fullmatch(line) and not line[0].isdigit():
        return True
    named = DECK_NAME.fullmatch(line)
    label = label_of(named["name"] if named else line)
    if nearest(label, cards.names, 80):
        return False
    groups = {card.group.casefold() for card in cards if card.group}
    is_usual = re.fullmatch(SECTIONS, label, re.IGNORECASE) or label.casefold() in groups
    return bool(is_usual or named or DECORATED.fullmatch(line) or re.fullmatch("(?i)[0-9]+ cards", line))
