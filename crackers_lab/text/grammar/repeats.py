"""What "for each" does to a clause."""

from dataclasses import replace
from typing import Any

from ...engine.effects.base import PlayerEffect
from ...engine.effects.combat import Damage
from ...engine.effects.compound import Repeat
from ...engine.flow.choices import Pick
from ...engine.state import Amount, Fixed
from ..syntax import Again, Effects, More, times
from .amounts import limited

Per = tuple[Amount, tuple[int, bool] | None]  # how many there are, and any limit


def for_each(effects: Effects, per: Per | None = None) -> Effects | None:
    """ "For each": more of the effect if it has an amount, or else the effect again."""
    if per is None:
        return effects
    count, cap = per

    def grown(amount: Any) -> Amount | None:
        amount = amount.amount if isinstance(amount, More) else amount
        if not isinstance(amount, Fixed):
            return None
        more = times(count, amount.number)
        return limited(more, cap[0]) if cap else more

    (effect, *rest) = effects
    if isinstance(effect, Again) and not rest and not cap:
        return (Again(times(count, effect.times.number)),) if isinstance(effect.times, Fixed) else None
    cards = getattr(effect, "cards", None)
    if isinstance(effect, Damage) and isinstance(cards, Pick) and cards.random and not cap:
        return (Repeat(count, effects),)  # each hit finds its own target
    adds_up = not isinstance(effect, PlayerEffect) or effect.adds_up()
    for holder, name in [(effect, "amount"), (effect, "count"), (cards, "count")]:
        amount = None if rest or not adds_up else grown(getattr(holder, name, None))
        if amount is not None:
            bigger = replace(holder, **{name: amount})  # type: ignore[type-var]
            return (bigger if holder is effect else replace(effect, cards=bigger),)  # type: ignore[call-arg,return-value]
    return None if cap else (Repeat(count, effects),)
