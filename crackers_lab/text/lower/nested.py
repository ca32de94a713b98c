"""Text inside text: a token's definition, and an ability in quotation marks."""

from collections.abc import Callable

from ...engine import continuous, terms as t
from ...engine.queries.selectors import THIS
from ...engine.state import Ability, Change, Printed
from ..lexer import singular
from ..lexicon import Words
from ..refusals import Refusal
from ..syntax import TokenDefinition


class UndefinedToken(Refusal):
    """A token's stats are not given here. Another card of the set may give them."""


def printed_token(token: TokenDefinition, words: Words, read_line: Callable[[str], tuple[Ability, ...]]) -> Printed:
    if token.defined is not None:
        if token.stats or token.traits or token.texts:
            raise Refusal("Give the token's whole definition, or just its name.")
        return token.defined  # type: ignore[no-any-return]
    stats = dict(token.stats)
    missing = [words.stats[stat] for stat in (t.OFFENSE, t.DEFENSE) if stat not in stats]
    if missing:
        raise UndefinedToken(f"Give the token's {' and '.join(missing)}, here or on another card of the set.")
    name = singular(token.name) if token.bare else token.name
    traits = {*token.traits, t.TOKEN, words.unit_type} - {""}
    abilities = tuple(ability for text in token.texts for ability in read_line(text))
    return Printed(
        name or " ".join(token.traits) or "Token",
        (stats.get(t.COST, 0), stats[t.OFFENSE], stats[t.DEFENSE]),
        tuple(sorted(traits)),
        abilities,
    )


def granted(abilities: tuple[Ability, ...]) -> list[Change]:
    """The changes that give a card these abilities."""
    changes = []
    for ability in abilities:
        if ability.zone != t.FIELD or any(x.subject != THIS or x.condition for x in ability.statics):
            raise Refusal("A card can be given a triggered or chosen ability, or a plain change to itself.")
        if ability.do:
            changes.append(Change(continuous.GRANT, ability=ability))
        elif ability.keyword:
            changes.append(Change(continuous.TRAIT, word=ability.keyword))
        changes += [static.change for static in ability.statics]
    return changes
