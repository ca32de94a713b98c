"""The sheet's columns, what a row may hold, and what a deck may hold (C1 to C3)."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from ...engine.state import Printed
from ...errors import nearest
from ...sheets.cells import Row, capitalised, key
from ..spec import EFFECT, NAME, PLAYS_AS, Column, Facts
from .rules import SOLO, UNIQUE
from .words import CLASSIFICATIONS, DESIGNATIONS, NEEDS

SUMMON_NAMES = (
    *("summoning condition", "summoning conditions", "summon condition", "summoning", "condition"),
    *("summoning requirement", "summoning requirements", "summon requirement", "summon requirements"),
)
COLUMNS = (
    NAME,
    Column("designation", ("faction", "color", "colour"), usual=True, groups=True),
    Column("scale", ("cost", "energy cost", "play cost", "energy"), required=True),
    Column("classifications", ("classification", "traits", "types", "subtypes", "classes"), several=True),
    Column("cracking", ("cracking value", "crack", "cv"), required=True),
    Column("power", ("power value", "pow", "pwr"), required=True),
    Column("label", ("labels", "unique/solo", "unique or solo", "solo/unique")),
    Column("summon", SUMMON_NAMES),
    EFFECT,
    PLAYS_AS,
    Column("summon_as"),
    Column("unique"),
    Column("solo"),
)
KNOWN = {key(name): name for name in (*CLASSIFICATIONS, UNIQUE, SOLO)}
OWNERS = {name: designation for designation, names in DESIGNATIONS.items() for name in names}
LABEL_IN_TEXT = re.compile(
    r"^(?:[\[(\"*]+(unique|solo)[\])\"*]+[.:,]?|(unique|solo)(?:[.:,]| [-–—/|]|$))\s*"
    r"|(?<=\.) [\[(]?(unique|solo)[\])]?\.?$",
    re.IGNORECASE | re.MULTILINE,
)
LABEL_REMINDER = re.compile(r"\((?=[^()]*\b(?:deck|copy)\b)[^()]*\)\.? ?", re.IGNORECASE)
LABEL_EXPLAINED = re.compile(r"(?i)\b(?:one|1) (?:copy of (?:a|each|any) )?(?:unique|solo)\b")
LABEL_WITH_REMINDER = re.compile(rf"^(unique|solo)\.? {LABEL_REMINDER.pattern}", re.IGNORECASE | re.MULTILINE)


def without_label_reminders(effect: str) -> str:
    """A label's reminder follows it, or names it."""
    effect = LABEL_WITH_REMINDER.sub(r"\1. ", effect)
    return LABEL_REMINDER.sub(lambda x: "" if LABEL_EXPLAINED.search(x[0]) else x[0], effect)


def facts(row: Row) -> Facts:
    stats = (
        row.number_in("scale", "Scale", 999),
        row.number_in("cracking", "Cracking Value", 9),
        row.number_in("power", "Power", 9999),
    )
    designation = row.one_of("designation", "Designation", DESIGNATIONS)
    listed = dict.fromkeys(classifications(row, designation))
    names = [name for name in listed if name not in (UNIQUE, SOLO)]
    for name in names:
        if name in NEEDS and NEEDS[name] not in names:
            row.report("classifications", f"{name} needs {NEEDS[name]} beside it.")
    effect = without_label_reminders(row.text("effect"))
    labels = {"".join(match).title() for match in LABEL_IN_TEXT.findall(effect)} | (listed.keys() - names)
    labels |= {row.one_of("label", "label", (UNIQUE, SOLO))} | {
        name for name in (UNIQUE, SOLO) if row.flag(name.lower())
    }
    labels.discard("")
    if len(labels) > 1:
        row.report("label", "A card is Unique or Solo, not both.")
    effect = LABEL_IN_TEXT.sub("", effect).strip()
    row.values |= {"classifications": " / ".join(names), "label": " ".join(sorted(labels)), "effect": effect}
    return Facts(stats, tuple(filter(None, (designation, *names, *sorted(labels)))), effect)


def classifications(row: Row, designation: str) -> Iterator[str]:
    for item in row.items("classifications"):
        for name in known_names(item) or [capitalised(item)]:
            if key(name) not in KNOWN and (close := resembled(name)):
                row.report(
                    "classifications", f'"{name}" is taken as a new Classification. Did you mean "{close}"?', "warning"
                )
            if designation and OWNERS.get(name, designation) != designation:
                row.report("classifications", f"{name} is exclusive to the {OWNERS[name]}, not the {designation}.")
            yield name


def resembled(name: str) -> str | None:
    """A known Classification that the name misspells, or holds without a "/" to set it apart."""
    held = (known for word, known in KNOWN.items() if f" {word} " in f" {key(name)} ")
    return nearest(name, CLASSIFICATIONS, 75) or next(held, None)


def known_names(text: str) -> list[str]:
    """The known Classifications that the text spells one after another, as in "Mortal Resident"."""
    words = key(text).replace("-", " ").replace("(", " ").replace(")", " ").split()
    names = []
    while words:
        length = 2 if " ".join(words[:2]) in KNOWN else 1
        name = KNOWN.get(" ".join(words[:length]))
        if name is None:
            return []
        names.append(name)
        del words[:length]
    return names


def deck_problems(cards: Sequence[Printed], settings: Any) -> list[str]:
    found = []
    if len(cards) != settings.deck_size:
        found.append(f"A Deck has exactly {settings.deck_size} cards; this one has {len(cards)}.")
    counts = Counter(cards)
    solos = {card: count for card, count in counts.items() if SOLO in card.traits}
    for card, count in counts.items():
        if UNIQUE in card.traits and count > 1:
            found.append(f'A Deck may have only 1 copy of a Unique card; this one has {count} of "{card.name}".')
        elif card not in solos and count > settings.max_copies:
            rule = f"A Deck may have at most {settings.max_copies} copies of a card"
            found.append(f'{rule}; this one has {count} of "{card.name}".')
    total = sum(solos.values())
    if total > 1 or (total == 0 and settings.solo == "exactly_one"):
        held = f"{total}: " + ", ".join(f'"{card.name}"' for card in solos) if solos else "no Solo"
        found.append(
            f"A Deck has {settings.solo.replace('_one', '').replace('_', ' ')} 1 Solo card; this one has {held}."
        )
    return found
