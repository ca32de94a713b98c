"""Cards as release 0.1.0 stored them in saved games and scenarios, put into today's words."""

import re

from ..cards.card_set import CardSet

# It assumed these keywords of other games. Each goes with the wording that it took the keyword for.
ASSUMED = {"battlecry": "on play", "deathrattle": "on destruction", "haste": "no summoning sickness"}
KEYWORD = re.compile(rf"(?i)\b(?:{'|'.join(ASSUMED)})\b")


def with_assumed_keywords(cards: CardSet, as_played: bool) -> CardSet:
    """Each card that needs one of them gets a `plays_as` that spells it out."""
    records = cards.records()
    texts = {card.name: card.cells.get("plays_as") or card.effect for card in cards if card.unread}
    changed = {name: text for name, text in texts.items() if KEYWORD.search(text)}
    for record in records:
        if text := changed.get(record.get("name", "")):
            record["plays_as"] = KEYWORD.sub(lambda match: ASSUMED[match[0].casefold()], text)
    return CardSet.of(cards.game, records, as_played) if changed else cards
