"""Text inside text: a token's definition, and an ability in quotation marks."""

from collections.abc import Callable
from dataclasses import replace

from ...engine import continuous, terms as t
from ...engine.queries.selectors import THIS
from ...engine.state import Ability, Change, Fixed, KeywordUse, Printed, Static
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
    changes: list[Change] = []
    for ability in abilities:
        if ability.zone != t.FIELD or any(x.subject != THIS for x in ability.statics):
            raise Refusal("A card can be given a triggered or chosen ability, or Continuous text about itself.")
        changes += keyword_names(ability.part_of, changes)
        own = [as_given(static) for static in ability.statics]
        if ability.do:
            own.insert(0, Change(continuous.GRANT, ability=ability))
        elif ability.keyword:
            own.insert(0, Change(continuous.TRAIT, word=ability.keyword))
        changes += [replace(change, part_of=ability.part_of + change.part_of) for change in own]
    return changes


def as_given(static: Static) -> Change:
    is_plain = static.condition is None and isinstance(static.change.amount, Fixed | None)
    return static.change if is_plain else replace(static.change, given=replace(static, part_of=()))


def keyword_names(uses: tuple[KeywordUse, ...], given: list[Change]) -> list[Change]:
    """A card that is given a set's own keyword has it by name too, so that other text can find it."""
    names = [Change(continuous.TRAIT, word=use.name, part_of=uses[: at + 1]) for at, use in enumerate(uses)]
    return [change for change in names if change not in given]
