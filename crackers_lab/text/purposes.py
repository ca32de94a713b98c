"""What an effect is for: a cost, a help, a harm, or tidying up. The scope of "may", "if" and "it" turns on this."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..engine import card_effects as ce
from ..engine import law_kinds as lk
from ..engine import player_effects as pe
from ..engine import qualities as q
from ..engine import terms as t
from ..engine.amounts import Fixed, Scaled
from ..engine.changes import Change
from ..engine.choices import Pick, Top
from ..engine.control import Modes
from ..engine.selectors import THIS, YOU, Cards, Several
from ..engine.tree import Effect, Subject
from . import drafts as d
from .drafts import ACTOR, Effects

HARMS = lk.LOSES_KEYWORD | lk.NO_EFFECTS | lk.CANT_ATTACK | lk.MUST_ATTACK | lk.SET_STAT * 7
NEITHER = lk.TRAIT | lk.GRANT | lk.PRICE


def is_own(cards: Subject) -> bool:
    if isinstance(cards, Several):
        return all(is_own(part) for part in cards.parts)
    if isinstance(cards, Pick):
        return is_own(cards.pool)
    return cards == THIS or (isinstance(cards, Cards | Top) and cards.whose in (ACTOR, YOU))


def is_cost(effect: Effect, unmarked: bool = False) -> bool:
    """Whether it gives up something of the doer's. `unmarked`: so plainly that it needs no colon or "to"."""
    if isinstance(effect, d.Toward):
        return not unmarked and is_cost(effect.move)
    if isinstance(effect, d.Closed):
        return all(is_cost(step, unmarked) for step in effect.do)
    if isinstance(effect, d.Pay):
        return not effect.then
    if isinstance(effect, Modes):
        return all(is_cost(step, unmarked) for mode in effect.modes for step in mode)
    if isinstance(effect, ce.Move):
        if effect.how in (ce.SACRIFICE, ce.DISCARD):
            pool = ce.pool_of(effect.cards)
            return pool is None or is_own(pool)
        if unmarked:
            return effect.how in (ce.DESTROY, ce.REMOVE) and is_own(effect.cards)
        pool = ce.pool_of(effect.cards)
        fetches = effect.how == ce.TO_HAND and pool is not None and pool.zone not in (t.FIELD, d.NO_ZONE)
        return is_own(effect.cards) and not fetches
    if isinstance(effect, pe.Hurt | pe.LoseEnergy):
        return effect.who in (ACTOR, YOU)
    return isinstance(effect, ce.Mark) and effect.remove


def is_tidying(effect: Effect) -> bool:
    """Shuffling, or putting the rest back, which happens whether or not a "may" before it is taken up."""
    if isinstance(effect, pe.Shuffle):
        return True
    return d.contains(effect, lambda node: isinstance(node, q.Unpicked))


def refers_back(effects: Effects) -> bool:
    return d.contains(effects, lambda node: isinstance(node, d.Pronoun | d.ThatMany | d.Blank))


def chosen_first(effect: Any) -> tuple[Effect, Effect]:
    """An effect on a choice, as the choice and then the effect."""
    return ce.Select(effect.cards), replace(effect, cards=d.THE_SAME)


def helps(change: Change) -> int:
    """1 if a card is better for it, -1 if worse, 0 if that depends."""
    if change.kind & NEITHER:
        return 0
    if change.kind & HARMS:
        return -1
    amount = change.amount
    negative = (isinstance(amount, Fixed) and amount.number < 0) or (isinstance(amount, Scaled) and amount.times < 0)
    return -1 if negative != (change.kind == lk.DAMAGE_TAKEN) else 1


def leaning(effect: Effect) -> int:
    """The same for an effect, towards the cards that it acts on."""
    if isinstance(effect, ce.Apply):
        leanings = {helps(change) for change in effect.changes} - {0}
        return leanings.pop() if len(leanings) == 1 else 0
    if isinstance(effect, ce.Move):
        return 1 if effect.how == ce.SACRIFICE else -1  # only one's own can be sacrificed
    if isinstance(effect, ce.Damage | ce.TakeControl):
        return -1
    return int(isinstance(effect, ce.MakeAttack))
