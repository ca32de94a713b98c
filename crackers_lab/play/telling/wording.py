"""Plain English for the log and the why-answers: names with their verbs, and effect trees without brackets."""

import re

from ...engine.effects.lasting import Apply
from ...engine.queries.conditions import Not
from ...engine.state import Ability, Condition, Effect
from ...text.lexer import capital, plural
from ...text.lexicon import Words
from ...text.restate import AbilityWriter

PLURAL_NAME = re.compile(r"(?i)[^aiosu'’\W]s$")  # Believers, but not Chaos, Iris, Princess or Octopus
IRREGULAR = {"be": ("is", "are"), "have": ("has", "have")}
QUOTED_OR_BRACKET = re.compile(r'("[^"]*" token)|[\[\]]')


def own(name: str) -> str:
    return name + ("'" if name.endswith("s") else "'s")


def is_plural(player: str) -> bool:
    return PLURAL_NAME.search(player) is not None


def does(player: str, verb: str) -> str:
    """A player's name with a verb that agrees: "Believers win", "Warband wins"."""
    one, several = IRREGULAR.get(verb, (plural(verb), verb))
    return f"{player} {several if is_plural(player) else one}"


def agreed(note: str, player: str) -> str:
    """One of the engine's notes, which are written for a singular `{player}`, with the verb to suit this one."""
    if not is_plural(player):
        return note
    note = note.replace("{player} goes", "{player} go")
    note = re.sub(r"(\{player\} (?:now )?)has\b", r"\1have", note)
    return re.sub(r"(\{player\} \w+)s\b", r"\1", note)


def sentence_of(clause: str) -> str:
    return capital(clause) + ("" if clause.endswith((".", '"', "?")) else ".")


def unbracketed(text: str) -> str:
    """The brackets that make a restated line read one way mean nothing to a player. A token's name keeps its own."""
    return QUOTED_OR_BRACKET.sub(lambda match: match[1] or "", text)


def ability_text(words: Words, ability: Ability) -> str:
    return ability.text or unbracketed(AbilityWriter(words, easy=True).ability(ability))


def effects_text(words: Words, effects: tuple[Effect, ...]) -> str:
    return unbracketed(AbilityWriter(words, easy=True).block(effects)).replace(" (your choice)", "")


def trigger_text(words: Words, ability: Ability) -> str:
    return unbracketed(AbilityWriter(words, easy=True).trigger_text(ability.on))


def requirement_text(words: Words, condition: Condition) -> str:
    """Why something that has this condition does not work: "it works only if you control a Vehicle"."""
    writer = AbilityWriter(words, easy=True)
    if isinstance(condition, Not):
        return f"it does not work while {unbracketed(writer.condition(condition.part))}"
    return f"it works only if {unbracketed(writer.condition(condition))}"


def change_text(words: Words, name: str, effect: Apply, size: int, to_player: bool) -> str:
    """One change as it fell on a card or player."""
    many = to_player and is_plural(name)
    text = AbilityWriter(words, easy=True).applied("\0", effect, size, to_player, many)
    return unbracketed(text).replace("\0", name)
