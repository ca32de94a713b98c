"""A sentence that replaces the one before or adds to it: "draw two instead", "deal 2 more"."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ...engine.effects.base import PlayerEffect
from ...engine.effects.combat import Damage
from ...engine.effects.compound import If, May, Modes
from ...engine.effects.copying import Create
from ...engine.effects.players import Draw, DrawFound, GainEnergy, Heal, Hurt, LoseEnergy
from ...engine.flow.choices import Pick
from ...engine.queries import amounts
from ...engine.queries.amounts import ONE, Resource
from ...engine.queries.selectors import OPPONENT
from ...engine.state import Condition, Effect, Fixed, rewrite
from ..refusals import Mismatch, Refusal, once_guessed, two_meanings
from ..syntax import (
    ACTOR,
    ANY_TARGET,
    Does,
    Done,
    Earlier,
    Effects,
    Instead,
    Lasting,
    MakeToken,
    More,
    Pay,
    Pronoun,
    Resized,
    SameResource,
    ThatMany,
    Unless,
    cards_of,
    chosen_first,
    contains,
    holds,
    pool_of,
    refers_back,
)
from .replacements import require_whole_amounts
from .stops import STOP, last_at

Settle = Callable[[Effects], Effects]  # settles the scope of the steps inside a sentence


def is_alternative(effect: If) -> bool:
    return isinstance(effect.condition, Earlier) or any(isinstance(step, Instead) for step in effect.then)


def replace_last(done: list[Effect], alternative: If, inside: Settle) -> None:
    """ "Draw a card. If ..., draw two instead" is one effect or the other."""
    new = tuple(x for step in alternative.then for x in (step.do if isinstance(step, Instead) else (step,)))
    require_whole_amounts(new)
    condition = alternative.condition
    at = last_at(done)
    start = max((n + 1 for n in range(at) if done[n] == STOP), default=0)
    if at > start:
        kind = Hurt if isinstance(condition, Earlier) else getattr(new[0], "kind", type(new[0]))
        alike = [n for n in range(start, at + 1) if isinstance(done[n], kind)]
        if len(alike) != 1:
            raise Refusal('It is not clear which part of the sentence before "instead" replaces. Give it its own.')
        at = alike[0]
    old: Any = done[at]
    require_counterpart(old, new[0], condition, done[:at])
    if isinstance(condition, Earlier):
        if not isinstance(old, Hurt):
            raise Mismatch("This condition needs a sentence before it that breaks Shields.")
        condition = condition.condition
    before: Effects = ()
    same_target = isinstance(old, Damage) and (isinstance(new[0], Resized) or names_no_target(new[0]))
    if isinstance(cards := cards_of(old), Pick) and not cards.spread and (same_target or refers_back((condition, new))):
        select, old = chosen_first(old)
        before = (select,)
    if isinstance(old, Hurt | Heal | GainEnergy | LoseEnergy):
        what = amounts.HEALTH if isinstance(old, Hurt | Heal) else amounts.ENERGY
        condition = rewrite(condition, lambda x: Resource(what, x.whose) if isinstance(x, SameResource) else x)
    if isinstance(new[0], Resized):
        new = (resized(old, new[0]), *new[1:])
    elif isinstance(old, Damage) and isinstance(new[0], Damage) and names_no_target(new[0]):
        new = (resized(old, Resized(Damage, new[0].amount, ACTOR)), *new[1:])
    if isinstance(old, Lasting):
        new = tuple(
            replace(x, duration=old.duration) if isinstance(x, Lasting) and x.duration is None else x for x in new
        )
    done[at : at + 1] = [*before, If(condition, inside(new), (old,))]


def require_counterpart(old: Effect, new: Effect, condition: Condition, earlier: list[Effect]) -> None:
    """What "instead" replaces must be beyond doubt, and so must all that the shorter wording leaves unsaid."""
    kind = getattr(new, "kind", type(new))
    if isinstance(old, If | May | Pay | Unless | Modes) or holds(condition, Done):
        raise once_guessed('"Instead" cannot reach past an "if" or a "may". Write "if ..., ...; otherwise, ...".')
    if not isinstance(old, kind) and any(isinstance(x, kind) for x in earlier):
        raise once_guessed('"Instead" replaces the sentence just before it. Put the two side by side.')
    if refers_back(condition) and not isinstance(cards_of(old), Pick | Pronoun) and not holds(condition, ThatMany):
        raise once_guessed('"Instead" is settled before the effect that it replaces, so it cannot ask about its cards.')
    drops_chance = (
        contains(old, is_random) and not contains(new, is_random) and holds(new, Pick) and not isinstance(new, Damage)
    )
    drops_kind = isinstance(old, DrawFound) and isinstance(new, Draw)
    drops_count = isinstance(new, Resized) and not isinstance(getattr(old, "amount", getattr(old, "count", ONE)), Fixed)
    if drops_chance or drops_kind or drops_count or (isinstance(old, Does) and not isinstance(new, Does)):
        raise once_guessed('Write the effect before "instead" in full: who does it, to which cards, and how many.')


def names_no_target(effect: Effect) -> bool:
    return isinstance(effect, Damage) and pool_of(effect.cards) == ANY_TARGET.pool


def is_random(node: object) -> bool:
    return isinstance(node, Pick) and node.random


def resized(old: Any, new: Resized) -> Effect:
    if isinstance(old, Damage) and new.kind is Damage and isinstance(old.cards, Pick) and old.cards.spread:
        return replace(old, cards=replace(old.cards, count=new.amount))
    if isinstance(old, PlayerEffect | Damage) and (
        isinstance(old, new.kind) or (new.kind is GainEnergy and isinstance(old, Heal))
    ):
        return replace(old, amount=new.amount)
    if isinstance(old, MakeToken) and new.kind is Create:
        return replace(old, count=new.amount)
    raise Refusal("Say what is gained or lost.")


def adds_to_last(step: Effect, done: list[Effect]) -> bool:
    """ "Deal 2 more", "summon another"."""
    is_more = isinstance(step, Resized | Damage) and isinstance(step.amount, More)
    if not is_more or not done or not (isinstance(step, Resized) or names_no_target(step)):
        return False
    return isinstance(done[last_at(done)], Damage | MakeToken)


def add_to_last(done: list[Effect], extra: If, inside: Settle) -> None:
    """More damage makes one bigger hit, since small ones do not add up (L7)."""
    old: Any = done[last_at(done)]
    more: Any = extra.then[0]
    new = Resized(getattr(more, "kind", Damage), more.amount.amount, ACTOR)
    if isinstance(old, MakeToken):
        done.append(If(extra.condition, inside((resized(old, new), *extra.then[1:])), inside(extra.otherwise)))
        return
    first = old.cards.count if isinstance(old.cards, Pick) and old.cards.spread else old.amount
    follows_from_it = refers_back(extra.condition) or contains(extra.condition, lambda node: node == OPPONENT)
    if follows_from_it or len(extra.then) > 1 or not isinstance(first, Fixed) or not isinstance(new.amount, Fixed):
        raise two_meanings('"More damage"', 'one bigger hit: "deal 4 instead"', 'a second hit: "deal 2 damage to it"')
    total = replace(new, amount=Fixed(first.number + new.amount.number))
    replace_last(done, replace(extra, then=(Instead((total,)),)), inside)
