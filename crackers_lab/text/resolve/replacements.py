"""B10: under a trigger, "instead" makes the trigger a "would", and prevents its event."""

from dataclasses import replace

from ...engine import event_kinds as ev
from ...engine.effects.combat import Redirect
from ...engine.effects.compound import If, May
from ...engine.effects.negating import Prevent
from ...engine.flow.choices import Top
from ...engine.state import Effect
from ..refusals import Refusal, once_guessed
from ..syntax import Effects, Instead, More, Negate, Pay, Unless, When, holds
from .costs import is_cost

REPLACEABLE = ev.DEPARTURES | ev.HURT | ev.HEAL | ev.DRAW | ev.DAMAGE | ev.LOSE_GAME


def has_instead(effects: Effects) -> bool:
    return holds(effects, Instead)


def replacement(when: When, effects: Effects) -> tuple[When, Effects]:
    kinds = 0
    for event in when.events:
        kinds |= event.kinds
    if not kinds & ~(ev.ATTACK | ev.TARGET):  # these are answered before they take effect anyway
        when = replace(when, events=tuple(replace(event, would=False) for event in when.events))
    elif kinds & ~REPLACEABLE:
        raise Refusal(
            '"Would" and "instead" work for cards leaving a zone, draws, damage, Shields, Life Force and losing.'
        )
    else:
        when = replace(when, events=tuple(replace(event, would=True, each=False) for event in when.events))
    return when, without_instead(effects)


def without_instead(effects: Effects) -> Effects:
    done: list[Effect] = []
    for effect in effects:
        if isinstance(effect, Instead):
            require_whole_amounts(effect.do)
            if isinstance(effect.do[0], If | Unless | May):
                raise once_guessed(
                    'Put "instead" after the "if", "unless" or "may" that it hangs on, as "if ..., ... instead".'
                )
            if holds(effect, Redirect | Negate | Prevent):
                done += effect.do
            elif all(is_cost(step) and not isinstance(getattr(step, "cards", None), Top) for step in effect.do):
                done.append(Pay(effect.do, (Negate("event"),)))
            else:
                done += [Negate("event"), *effect.do]
        elif isinstance(effect, May):
            done.append(replace(effect, do=without_instead(effect.do)))
        elif isinstance(effect, If):
            done.append(If(effect.condition, without_instead(effect.then), without_instead(effect.otherwise)))
        elif isinstance(effect, Pay):
            done.append(replace(effect, then=without_instead(effect.then)))
        else:
            done.append(effect)
    return tuple(done)


def require_whole_amounts(effects: Effects) -> None:
    if holds(effects, More):
        raise Refusal('With "instead", give the whole amount rather than how much more: "draw 2 cards instead".')
