"""The sheet's columns, what a row may hold, and what a deck may hold (L1)."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from ...engine.state import Printed
from ...engine.terms import SPELL
from ...errors import nearest
from ...sheets.cells import Row, capitalised
from ..spec import EFFECT, NAME, PLAYS_AS, Column, Facts
from .rules import CREATURE, LEGENDARY, TITAN

COLUMNS = (
    NAME,
    Column("type", ("card type", "kind"), required=True, groups=True),
    Column("cost", ("energy cost", "play cost", "mana", "mana cost", "energy"), required=True),
    Column("attack", ("atk", "att"), required=True),
    Column("defense", ("defence", "def", "toughness", "hp", "health", "hit points"), required=True),
    Column("subtypes", ("subtype", "creature type", "creature types", "tribe", "tribes", "traits"), several=True),
    Column("legendary", ("legend", "is legendary")),
    EFFECT,
    PLAYS_AS,
    Column("keywords", ("keyword",)),
)


def facts(row: Row) -> Facts:
    typed, _, after_dash = re.sub(r"\s[-–—]\s", "—", row.text("type")).partition("—")
    words = dict.fromkeys(
        capitalised(" ".join([*row.items("subtypes"), after_dash.replace(",", " ").replace("/", " ")])).split()
    )
    subtypes = [word for word in words if word != LEGENDARY]
    legendary = row.flag("legendary") or "legendary" in typed.casefold() or LEGENDARY in words
    typed = re.sub("(?i)legendary", "", typed).strip() or (CREATURE if "legendary" in typed.casefold() else "")
    kind = Row(row.number, {**row.cells, "type": typed}, problems=row.problems).one_of(
        "type", "type", (CREATURE, SPELL)
    )
    if not typed:
        row.report("type", "The type is missing: write Creature or Spell.")
    cost, attack, defense = row.number_in("cost", "The cost", 99), 0, 0
    if kind == SPELL:
        for column in ("attack", "defense"):
            row.values[column] = None
            if row.text(column).strip("0"):
                row.report(column, f"A spell has no {column}. Clear the cell, or make the card a creature.")
        if legendary:
            row.report("legendary", "Only a creature can be Legendary.")
    else:
        attack, defense = row.number_in("attack", "Attack", 999), row.number_in("defense", "Defense", 999)
        if row.values["defense"] == 0:
            row.report("defense", "A creature with 0 defense dies as soon as it is played.", "warning")
    for word in subtypes:
        if word != TITAN and nearest(word, [TITAN], 80):
            row.report("subtypes", f'"{word}" is taken as a new subtype. Did you mean "{TITAN}"?', "warning")
    effect = "\n".join(filter(None, [row.text("keywords"), row.text("effect")]))
    row.values |= {"type": kind or typed, "legendary": legendary, "subtypes": " ".join(subtypes)}
    return Facts((cost, attack, defense), (kind or CREATURE, *subtypes, *([LEGENDARY] if legendary else [])), effect)


def is_legendary(card: Printed) -> bool:
    return LEGENDARY in card.traits


def is_ordinary(card: Printed) -> bool:
    return not is_legendary(card)


def deck_problems(cards: Sequence[Printed], settings: Any) -> list[str]:
    found = []
    if len(cards) != settings.deck_size:
        found.append(f"A deck has exactly {settings.deck_size} cards; this one has {len(cards)}.")
    legends = Counter(filter(is_legendary, cards))
    if legends.total() != settings.legendaries:
        found.append(f"A deck has exactly {settings.legendaries} Legendary creatures; this one has {legends.total()}.")
    twice = [(card, count) for card, count in legends.items() if count > 1]
    return found + [
        f'A deck\'s Legendaries must differ; this one has {count} of "{card.name}".' for card, count in twice
    ]
