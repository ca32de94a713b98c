"""Continuous text: changes that hold for as long as their card is in place and their condition is true."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ...engine import continuous, event_kinds as ev, terms as t
from ...engine.effects.compound import If
from ...engine.flow.choices import Together
from ...engine.queries import amounts, qualities
from ...engine.queries.amounts import Resource, StatOf, Variety
from ...engine.queries.conditions import During, Is
from ...engine.queries.qualities import Doing, Extreme, HasAbility, StatIs, Trait
from ...engine.queries.selectors import EITHER, THIS, Cards, Player, Who
from ...engine.state import Ability, Change, Condition, Static, Subject, walk
from ..refusals import Refusal, two_meanings
from ..resolve.parts import AbilityParts
from ..resolve.referents import FIELD_ONLY, UNPLAYED, Need
from ..resolve.scope import fold
from ..resolve.stops import STOP, run_on
from ..syntax import Effects, Lasting, LeftOut, Pronoun, Same, While, all_of, negated
from .changes import NOT_A_PRICE, ChangeLowerer

# What reads the modifiers in force, and so could come round to the modifier that it is part of.
READERS = (Trait, StatIs, Extreme, HasAbility, StatOf, Variety, Resource)
REFILL = {continuous.REFILL_TO, continuous.REFILL_AT_MOST, continuous.REFILL_BONUS}


def standing(effects: Effects, condition: Condition | None) -> Iterator[tuple[Lasting, Condition | None]]:
    for effect in effects:
        if isinstance(effect, Lasting):
            yield effect, condition
        elif isinstance(effect, While):
            yield from standing(effect.do, all_of(condition, effect.condition))
        elif isinstance(effect, If):
            yield from standing(effect.then, all_of(condition, effect.condition))
            yield from standing(effect.otherwise, all_of(condition, negated(effect.condition)))
        elif effect != STOP:
            raise Refusal("A Continuous change cannot be joined to something that happens once.")


def static_abilities(plan: AbilityParts, new_lowerer: Callable[[], ChangeLowerer]) -> list[Ability]:
    """One ability for each subject and condition."""
    found: list[Ability] = []
    previous: Subject | None = None
    conditional = tuple(If(x.condition, x.do) if isinstance(x, While) else x for x in run_on(plan.sentences))
    for effect, condition in standing(fold(conditional), plan.condition):
        lowerer = new_lowerer()
        lowerer.known.in_battle = True
        subject = previous = subject_of(lowerer, effect.cards, condition, previous)
        for part in subject.parts if isinstance(subject, Together) else (subject,):
            with lowerer.about(part):
                holds = lowerer.node(condition)
                holds = None if holds == Is(THIS, Cards(t.FIELD)) else holds  # it works only from there anyway
                changes = lowerer.changes(effect.changes, part)
            found += grouped(part, changes, holds, lowerer.works_from)
    return found


def subject_of(lowerer: ChangeLowerer, said: Subject, condition: Condition | None, previous: Subject | None) -> Subject:
    """A pronoun is the subject of the change before or, in the first, a card of the condition."""
    if isinstance(said, LeftOut) and previous not in (None, THIS):
        raise two_meanings("A verb with no subject", "this card ...", "the same cards: name them again")
    if isinstance(said, Pronoun | Same):
        if previous is not None and not isinstance(previous, Who):
            return previous
        lowerer.node(condition)
    return lowerer.subject(said, Need(FIELD_ONLY | UNPLAYED))


def looks_at_field(node: object) -> bool:
    if isinstance(node, Resource):
        return node.what == amounts.FREE_ZONES
    return node == Doing(qualities.ALONE) or (isinstance(node, Cards) and node.zone == t.FIELD)


def as_price(subject: Subject, change: Change) -> tuple[Subject, Change]:
    """ "This card costs 1 less", or "cards in your hand cost 1 less", as a change to what a player pays."""
    price = replace(change, kind=continuous.PRICE, word=continuous.OUTRIGHT if change.kind.sets else "")
    if subject == THIS:
        return subject, price
    if not isinstance(subject, Cards) or subject.zone != t.HAND:
        if change.kind.sets:
            return subject, change
        raise Refusal(NOT_A_PRICE)
    return subject.whose, replace(price, cards=replace(subject, zone=t.ANYWHERE, whose=EITHER))


def grouped(said: Subject, changes: tuple[Change, ...], holds: Condition | None, zone: int | None) -> list[Ability]:
    found: list[Ability] = []
    for change in changes:
        subject, change = as_price(said, change) if change.kind.stat == t.COST else (said, change)
        where = zone or t.FIELD
        if change.kind is continuous.PRICE and subject == THIS:
            where = t.HAND
        elif change.kind is continuous.PLAYS_FROM_DUMP and change.cards == THIS:
            where = t.DUMP
        elif where == t.HAND:
            raise Refusal("From the hand, Continuous text can change only its own card's cost.")
        if (
            not change.kind.on & (continuous.PLAYER if isinstance(subject, Who) else continuous.CARD)
            and where != t.HAND
        ):
            raise Refusal("Give changes to cards and to players in separate sentences, each of its own sort.")
        if change.once:
            raise Refusal('"The next ..." belongs in an effect that resolves.')
        if getattr(subject, "zone", t.FIELD) not in (t.FIELD, t.ANYWHERE):
            raise Refusal('Cards off the field have their printed values. To change a price, write "cost 1 less".')
        in_own_stage = isinstance(holds, During) and holds.stage and Player(holds.side) in (subject, EITHER)
        own = None if change.kind in REFILL and in_own_stage else holds
        static = Static(subject, change, own)
        circular = any(isinstance(node, READERS) for node in walk(static)) or change.kind is continuous.UNAFFECTED
        static = replace(static, circular=circular, counts_field=any(map(looks_at_field, walk((change, own)))))
        if found and found[-1].zone == where and found[-1].statics[0].condition == own:
            found[-1] = replace(found[-1], statics=(*found[-1].statics, static))
        else:
            found.append(Ability(ev.BY_CONTINUOUS, where, statics=(static,)))
    return found
