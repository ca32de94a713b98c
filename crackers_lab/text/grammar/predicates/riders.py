"""What may follow a change: how long, how much, and up to what."""

from dataclasses import replace
from typing import Any

from ....engine import continuous
from ....engine.state import Amount, Effect, Fixed
from ...refusals import Refusal
from ...syntax import FOR_GOOD, Does, Effects, Lasting, Span, Timed, times
from ..amounts import limited
from ..rulebook import add, spelling


def timed(effects: Effects, duration: Span) -> Effects | None:
    """Give the duration to each change that has none. None if there is none to give it to."""

    def fill(effect: Effect) -> Effect:
        if isinstance(effect, Does):
            return replace(effect, do=timed(effect.do, duration) or effect.do)
        if isinstance(effect, Lasting | Timed) and effect.duration is None:
            return replace(effect, duration=duration)
        return effect

    filled = tuple(map(fill, effects))
    return None if filled == effects else filled


def scaled(effects: Effects, per: tuple[Amount, tuple[int, bool] | None]) -> Effects | None:
    """ "For each", on the changes' amounts."""
    count, cap = per
    (effect, *rest) = effects
    if rest or not isinstance(effect, Lasting) or not all(isinstance(x.amount, Fixed) for x in effect.changes):
        return None
    changes = tuple(
        replace(x, amount=times(count, x.amount.number)) for x in effect.changes if isinstance(x.amount, Fixed)
    )
    result: Effects = (replace(effect, changes=changes),)
    return capped(result, cap) if cap else result


def capped(effects: Effects, cap: tuple[int, bool]) -> Effects | None:
    (effect, *rest), (most, total) = effects, cap
    if rest or not isinstance(effect, Lasting) or len(effect.changes) != 1 or effect.changes[0].amount is None:
        return None
    change = effect.changes[0]
    assert change.amount is not None
    if total:
        return (replace(effect, changes=(replace(change, limit=most),)),)
    if isinstance(change.amount, Fixed):
        raise Refusal('Say whether the limit is on the total: "to a maximum of 5000 total Power".')
    return (replace(effect, changes=(replace(change, amount=limited(change.amount, most)),)),)


def restating(effects: Effects, kind: continuous.Kind) -> Effects | None:
    """Words that only spell out what one kind of change means."""
    last = effects[-1]
    return effects if isinstance(last, Lasting) and last.changes[-1].kind == kind else None


def floored(effects: Effects, number: int) -> Effects | None:
    return effects if number == 0 else capped(effects, (number, True))


add("rider", "{duration}", lambda duration: (timed, duration))
spelling(
    "even_if",
    "even (if|while|when|though) (<opponent>|they) (<has>|control~) [a|any|other] (<unit_word>|<units_word>) [with <guard_word>] [on the <field>|in play]",
)
add("rider", "[,] <even_if>|LP <even_if> RP", lambda: (restating, continuous.DIRECT))
spelling("even_if_new", "even (if|though) <it> (<is> [just] (played|summoned) [this turn]|<has> summoning sickness)")
add("rider", "[,] <even_if_new>|LP <even_if_new> RP", lambda: (restating, continuous.HASTE))
add("rider", "{per}", lambda per: (scaled, per))
add("rider", "{cap}", lambda cap: (capped, cap), cost=1)
add(
    "rider",
    "LP <floor> {number} RP|, <floor> {number}|. (it|they) can not cost less than {number}",
    lambda number: (floored, number),
)
spelling("floor", "[to a] (minimum|min [.]) [of]|but (not|never) (less than|below)")
add("riders", "{a:rider} [{b:riders}]", lambda a, b=(): (a, *b))


def ridden(effects: Effects | None, riders: tuple[Any, ...] = (), permanently: bool = False) -> Effects | None:
    for function, value in (*riders, *([(timed, FOR_GOOD)] if permanently else [])):
        effects = effects and function(effects, value)
    return effects


for _name in ("predicate", "changing", "standing"):
    add(f"full_{_name}", f"[permanently @permanently] {{effects:{_name}}} [{{riders}}]", ridden)
