"""Continuous text: changes that hold for as long as their card is in place and their condition is true."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ...engine import continuous, event_kinds as ev, terms as t
from ...engine.effects.compound import If
from ...engine.effects.lasting import Apply
from ...engine.flow.choices import Pick, Together
from ...engine.queries import qualities, selectors
from ...engine.queries.amounts import FREE_ZONES, Resource, StatOf, Variety
from ...engine.queries.conditions import During, Is
from ...engine.queries.durations import WHILE_ON_FIELD, Duration
from ...engine.queries.qualities import Doing, Extreme, HasAbility, StatIs, Trait
from ...engine.queries.selectors import THIS, Cards, Role, Who
from ...engine.state import Ability, Change, Condition, Static, Subject, walk
from .. import syntax
from ..refusals import Refusal
from ..syntax import UNSTATED, Effects, While, all_of, negated
from .folding import STOP, fold
from .mentions import Need
from .references import NOT_A_PRICE, Resolver

ON_FIELD = Need(on_field=True)
# What reads the modifiers in force, and so could come round to the modifier that it is part of.
READERS = (Trait, StatIs, Extreme, HasAbility, StatOf, Variety, Resource)
REFILL = {continuous.REFILL_TO, continuous.REFILL_AT_MOST, continuous.REFILL_BONUS}


def is_static(effects: Effects) -> bool:
    for effect in effects:
        if isinstance(effect, Apply):
            if effect.duration not in (UNSTATED, Duration(WHILE_ON_FIELD)):
                return False
            if syntax.contains(effect.cards, lambda node: isinstance(node, Pick)):
                return False
        elif isinstance(effect, If):
            if not is_static(effect.then + effect.otherwise):
                return False
        elif not isinstance(effect, While | syntax.Instead | syntax.Closed) or not is_static(effect.do):
            return False
    return True


def standing(effects: Effects, condition: Condition | None) -> Iterator[tuple[Apply, Condition | None]]:
    for effect in effects:
        if isinstance(effect, Apply):
            yield effect, condition
        elif isinstance(effect, While):
            yield from standing(effect.do, all_of(condition, effect.condition))
        elif isinstance(effect, If):
            yield from standing(effect.then, all_of(condition, effect.condition))
            yield from standing(effect.otherwise, all_of(condition, negated(effect.condition)))
        elif effect != STOP:
            raise Refusal("A Continuous change cannot be joined to something that happens once.")


def static_abilities(
    effects: Effects, condition: Condition | None, new_resolver: Callable[[int, int], Resolver]
) -> list[Ability]:
    """One ability for each subject and condition."""
    found: list[Ability] = []
    previous: Subject | None = None
    conditional = tuple(If(x.condition, x.do) if isinstance(x, While) else x for x in effects)
    for effect, own_condition in standing(fold(conditional), condition):
        resolver = new_resolver(t.FIELD, ev.BY_CONTINUOUS)
        resolver.in_battle = True
        if effect.cards == syntax.LEFT_OUT and previous not in (None, THIS):
            raise syntax.two_meanings("A verb with no subject", "this card ...", "the same cards: name them again")
        if isinstance(effect.cards, syntax.Pronoun) and isinstance(previous, Who):  # "it" is no player
            previous = None
        if isinstance(effect.cards, syntax.Pronoun) and previous is None:
            resolver.node(own_condition)
        subject = (
            previous if previous and isinstance(effect.cards, syntax.Pronoun) else resolver.node(effect.cards, ON_FIELD)
        )
        previous = subject
        for part in subject.parts if isinstance(subject, Together) else (subject,):
            resolver.static = THIS if part == THIS or isinstance(part, Who) else Role(selectors.FOCUS)
            holds = resolver.node(own_condition)
            holds = None if holds == Is(THIS, Cards(t.FIELD)) else holds  # it works only from there anyway
            changes = resolver.changes(effect.changes)
            found += grouped(part, changes, holds, resolver.works_from)
    return found


def looks_at_field(node: object) -> bool:
    if isinstance(node, Resource):
        return node.what == FREE_ZONES
    return node == Doing(qualities.ALONE) or (isinstance(node, Cards) and node.zone == t.FIELD)


def grouped(subject: Subject, changes: tuple[Change, ...], holds: Condition | None, zone: int | None) -> list[Ability]:
    found: list[Ability] = []
    for change in changes:
        if change.kind is continuous.ADD_COST:  # "this card's cost is reduced by 1"
            if subject != THIS:
                raise Refusal(NOT_A_PRICE)
            change = replace(change, kind=continuous.PRICE)
        where = zone or t.FIELD
        if change.kind is continuous.PRICE and subject == THIS:
            where = t.HAND
        elif change.kind is continuous.PLAYS_FROM_DUMP and change.cards == THIS:
            where = t.DUMP
        elif where == t.HAND:
            raise Refusal("From the hand, Continuous text can change only its own card's cost.")
        if change.once:
            raise Refusal('"The next ..." belongs in an effect that resolves.')
        if getattr(subject, "zone", t.FIELD) not in (t.FIELD, t.ANYWHERE):
            raise Refusal('Cards off the field have their printed values. To change a price, write "cost 1 less".')
        own = None if change.kind in REFILL and isinstance(holds, During) and holds.stage else holds
        static = Static(subject, change, own)
        circular = any(isinstance(node, READERS) for node in walk(static)) or change.kind is continuous.UNAFFECTED
        static = replace(static, circular=circular, counts_field=any(map(looks_at_field, walk((change, own)))))
        if found and found[-1].zone == where and found[-1].statics[0].condition == own:
            found[-1] = replace(found[-1], statics=(*found[-1].statics, static))
        else:
            found.append(Ability(ev.BY_CONTINUOUS, where, statics=(static,)))
    return found
