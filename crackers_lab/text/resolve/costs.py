"""What can be a cost: something of the doer's own that is given up. What each player does is never one."""

from dataclasses import replace

from ...engine import terms as t
from ...engine.effects.compound import Modes
from ...engine.effects.lasting import Mark
from ...engine.effects.looking import Look
from ...engine.effects.moving import DESTROY, DISCARD, REMOVE, SACRIFICE, TO_HAND, Move, SetUnder
from ...engine.effects.players import Hurt, LoseEnergy, Shuffle
from ...engine.flow.choices import Pick, Top
from ...engine.queries.amounts import ONE
from ...engine.queries.selectors import THIS, YOU, Several
from ...engine.state import Effect, Subject
from ..syntax import ACTOR, Closed, Description, Effects, Pay, Rest, Toward, holds, placed, pool_of


def is_own(cards: Subject) -> bool:
    if isinstance(cards, Several):
        return all(is_own(part) for part in cards.parts)
    if isinstance(cards, Pick):
        return is_own(cards.pool)
    return cards == THIS or (isinstance(cards, Description | Top) and cards.whose in (ACTOR, YOU))


def is_cost(effect: Effect, unmarked: bool = False) -> bool:
    """`unmarked`: so plainly that it needs no colon, semicolon or "to"."""
    if isinstance(effect, Toward):
        move = effect.move
        if effect.back and effect.owner == YOU and isinstance(move, Move) and isinstance(move.cards, Pick):
            move = replace(move, cards=placed(move.cards, None, YOU))
        return not unmarked and is_cost(move)
    if isinstance(effect, Closed):
        return all(is_cost(step, unmarked) for step in effect.do)
    if isinstance(effect, Pay):
        return not effect.then
    if isinstance(effect, Modes):
        return all(is_cost(step, unmarked) for mode in effect.modes for step in mode)
    if isinstance(effect, Move):
        pool = pool_of(effect.cards)
        if unmarked and (isinstance(effect.cards, Description) or getattr(effect.cards, "count", ONE) is None):
            return False  # "your hand" or "any number" may be none at all
        if effect.how in (SACRIFICE, DISCARD):
            return not isinstance(pool, Description) or is_own(pool)
        if unmarked:
            return effect.how in (DESTROY, REMOVE) and is_own(effect.cards)
        fetches = effect.how == TO_HAND and getattr(pool, "zone", None) not in (t.FIELD, None)
        return is_own(effect.cards) and not fetches
    if isinstance(effect, Hurt | LoseEnergy):
        return effect.who in (ACTOR, YOU)
    if isinstance(effect, SetUnder):
        return not unmarked and is_own(effect.cards)
    if isinstance(effect, Mark):
        weakens = effect.profile().helps == t.HARMS and is_own(effect.cards) and not unmarked
        return effect.remove or weakens
    return False


def are_costs(effects: Effects) -> bool:
    """Whether they could stand before a colon. Showing a card gives something away too."""
    return all(is_cost(effect) or isinstance(effect, Look) for effect in effects)


def is_tidying(effect: Effect) -> bool:
    """Shuffling, or putting the rest back, which happens whether or not a "may" before it is taken up."""
    return isinstance(effect, Shuffle) or holds(effect, Rest)
