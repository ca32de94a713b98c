"""What an effect is for: a cost, a help, a harm, or tidying up. The scope of "may", "if" and "it" turns on this."""

from dataclasses import replace
from typing import Any

from ...engine import terms as t
from ...engine.effects.base import CardEffect, pool_of
from ...engine.effects.compound import Modes
from ...engine.effects.lasting import Mark
from ...engine.effects.looking import Select
from ...engine.effects.moving import DESTROY, DISCARD, REMOVE, SACRIFICE, TO_HAND, Move
from ...engine.effects.players import Hurt, LoseEnergy, Shuffle
from ...engine.flow.choices import Pick, Top
from ...engine.queries.qualities import Unpicked
from ...engine.queries.selectors import THIS, YOU, Cards, Several
from ...engine.state import Effect, Subject
from .. import syntax
from ..syntax import ACTOR, Effects


def is_own(cards: Subject) -> bool:
    if isinstance(cards, Several):
        return all(is_own(part) for part in cards.parts)
    if isinstance(cards, Pick):
        return is_own(cards.pool)
    return cards == THIS or (isinstance(cards, Cards | Top) and cards.whose in (ACTOR, YOU))


def is_cost(effect: Effect, unmarked: bool = False) -> bool:
    """Whether it gives up something of the doer's. `unmarked`: so plainly that it needs no colon or "to"."""
    if isinstance(effect, syntax.Toward):
        return not unmarked and is_cost(effect.move)
    if isinstance(effect, syntax.Closed):
        return all(is_cost(step, unmarked) for step in effect.do)
    if isinstance(effect, syntax.Pay):
        return not effect.then
    if isinstance(effect, Modes):
        return all(is_cost(step, unmarked) for mode in effect.modes for step in mode)
    if isinstance(effect, Move):
        if effect.how in (SACRIFICE, DISCARD):
            pool = pool_of(effect.cards)
            return pool is None or is_own(pool)
        if unmarked:
            return effect.how in (DESTROY, REMOVE) and is_own(effect.cards)
        pool = pool_of(effect.cards)
        fetches = effect.how == TO_HAND and pool is not None and pool.zone not in (t.FIELD, syntax.NO_ZONE)
        return is_own(effect.cards) and not fetches
    if isinstance(effect, Hurt | LoseEnergy):
        return effect.who in (ACTOR, YOU)
    return isinstance(effect, Mark) and effect.remove


def is_tidying(effect: Effect) -> bool:
    """Shuffling, or putting the rest back, which happens whether or not a "may" before it is taken up."""
    if isinstance(effect, Shuffle):
        return True
    return syntax.contains(effect, lambda node: isinstance(node, Unpicked))


def refers_back(effects: Effects) -> bool:
    return syntax.contains(effects, lambda node: isinstance(node, syntax.Pronoun | syntax.ThatMany | syntax.Blank))


def chosen_first(effect: Any) -> tuple[Effect, Effect]:
    """An effect on a choice, as the choice and then the effect."""
    return Select(effect.cards), replace(effect, cards=syntax.THE_SAME)


def effect_helps(effect: CardEffect) -> int:
    """Whom an effect would help, before it is known where its cards are. Only one's own can be sacrificed."""
    if isinstance(effect, Move):
        return t.HELPS if effect.how == SACRIFICE else t.HARMS
    return effect.profile().helps
