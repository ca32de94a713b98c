"""Joining sentences that lean on the one before: "otherwise", "instead", "if you do", "at the end of the turn"."""

from dataclasses import dataclass, replace
from typing import Any

from ...engine import event_kinds as ev
from ...engine.effects.base import PlayerEffect
from ...engine.effects.combat import Damage, Redirect
from ...engine.effects.compound import If, May, Modes, Repeat
from ...engine.effects.copying import Copy, Create
from ...engine.effects.lasting import Apply
from ...engine.effects.negating import Prevent
from ...engine.effects.players import GainEnergy, Heal, Hurt, LoseEnergy
from ...engine.flow.choices import Pick, Top
from ...engine.queries import amounts
from ...engine.queries.amounts import Resource
from ...engine.queries.conditions import Did, Not
from ...engine.state import Effect, Sentence, rewrite
from .. import syntax
from ..refusals import Refusal
from ..syntax import UNSTATED, Effects, Instead, Pay, When
from .purposes import chosen_first, is_cost, is_tidying, refers_back

REPLACEABLE = ev.DEPARTURES | ev.HURT | ev.HEAL | ev.DRAW | ev.DAMAGE | ev.LOSE_GAME


@dataclass(frozen=True)
class FullStop(Effect):
    pass


STOP = FullStop()


def run_on(sentences: list[Effects]) -> Effects:
    return tuple(effect for sentence in sentences for effect in (*sentence, STOP))


def as_sentences(effects: Effects) -> list[Effects]:
    sentences: list[Effects] = [()]
    for effect in effects:
        sentences[-1:] = [sentences[-1], ()] if effect == STOP else [(*sentences[-1], effect)]
    return [sentence for sentence in sentences if sentence]


def one_each(sentences: list[Effects]) -> Effects:
    return tuple(Sentence(x) if len(x) > 1 or isinstance(x[0], syntax.UpTo) else x[0] for x in sentences)


def inside(effects: Effects) -> Effects:
    return tuple(effect for effect in fold(effects) if effect != STOP)


def fold(effects: Effects) -> Effects:
    done: list[Effect] = []
    pending = list(effects)
    while pending:
        effect = pending.pop(0)
        if isinstance(effect, When):
            done.append(delayed(effect, take_sentence(pending)))
        elif isinstance(effect, syntax.Otherwise):
            attach_otherwise(done, inside(effect.do))
        elif isinstance(effect, If) and is_alternative(effect):
            replace_last(done, effect)
        elif isinstance(effect, If) and effect.condition == Not(Did()) and follows_if_you_do(done):
            attach_otherwise(done, inside(effect.then))
        elif isinstance(effect, If) and effect.condition == Did() and not effect.otherwise and pending[:1] == [STOP]:
            done.append(If(Did(), inside(effect.then + take_dependants(pending))))
        elif isinstance(effect, syntax.Blank) and isinstance(done[last_at(done)], Copy):
            done[last_at(done)] = replace(done[last_at(done)], blank=True)  # type: ignore[call-arg]
        else:
            done += folded_within(effect)
    return tuple(done)


def folded_within(effect: Effect) -> Effects:
    if isinstance(effect, If):
        return (If(effect.condition, inside(effect.then), inside(effect.otherwise)),)
    if isinstance(effect, May) and isinstance(effect.do[0], Pay) and effect.do[0].then:
        payment, *rest = effect.do
        assert isinstance(payment, Pay)
        return May(inside(payment.costs), effect.who), If(Did(), inside((*payment.then, *rest)))
    if isinstance(effect, May | Repeat):
        return (replace(effect, do=inside(effect.do)),)
    if isinstance(effect, Modes):
        return (replace(effect, modes=tuple(inside(mode) for mode in effect.modes)),)
    if isinstance(effect, Pay):
        return inside(effect.costs) + ((If(Did(), inside(effect.then)),) if effect.then else ())
    return inside(effect.do) if isinstance(effect, syntax.Closed) else (effect,)


def take_sentence(pending: list[Effect]) -> Effects:
    end = pending.index(STOP) if STOP in pending else len(pending)
    taken, pending[:end] = tuple(pending[:end]), []
    return taken


def take_dependants(pending: list[Effect]) -> Effects:
    """The sentences after an "if you do" that are under it too."""
    taken: Effects = ()
    while len(pending) > 1:
        first = pending[1]
        apart = isinstance(first, syntax.Otherwise) or (isinstance(first, If) and first.condition == Not(Did()))
        if apart or is_tidying(first):
            break
        pending.pop(0)
        sentence = take_sentence(pending)
        if not isinstance(first, When) and not refers_back(sentence):
            raise syntax.two_meanings(
                'A sentence after "if you do"',
                'it happens only if you do: join the two sentences with "then"',
                'it happens either way: put the "if you do" sentence in [square brackets]',
            )
        taken += (STOP, *sentence)
    return taken


def delayed(when: When, do: Effects) -> Effect:
    if not when.patterns or not do:
        raise Refusal('"As soon as" needs a Continuous line of its own.')
    if not (when.once or when.lasting or when.patterns[0].kinds & ev.MOMENTS or refers_back((when,))):
        raise Refusal('Say for how long this waits: "this turn, whenever ...", or "the next time ...".')
    if when.every and not (when.once or when.lasting):
        raise Refusal('Say for how long this repeats: "for the rest of the game, at the start of ...".')
    if when.patterns[0].would or has_instead(do):
        when, do = replacement(when, do)
    return syntax.Delayed(when, inside(do))


def last_at(done: list[Effect]) -> int:
    for at in range(len(done) - 1, -1, -1):
        if done[at] != STOP:
            return at
    raise syntax.Mismatch("This needs a sentence before it.")


def follows_if_you_do(done: list[Effect]) -> bool:
    last = done[last_at(done)] if done else None
    return isinstance(last, If) and last.condition == Did()


def attach_otherwise(done: list[Effect], otherwise: Effects) -> None:
    at = last_at(done)
    last = done[at]
    if isinstance(last, May):
        done.append(If(Not(Did()), otherwise))
    elif isinstance(last, If) and not last.otherwise:
        if at > 1 and isinstance(done[last_at(done[:at])], If) and last.condition != Did():
            raise Refusal('After several "if" sentences, "otherwise" is unclear. Give the last one its own condition.')
        done[at] = replace(last, otherwise=otherwise)
    else:
        raise Refusal('"Otherwise" needs an "if" or a "may" before it.')


def is_alternative(effect: If) -> bool:
    return isinstance(effect.condition, syntax.Earlier) or any(isinstance(step, Instead) for step in effect.then)


def replace_last(done: list[Effect], alternative: If) -> None:
    """ "Draw a card. If ..., draw two instead" is one effect or the other."""
    new = tuple(x for step in alternative.then for x in (step.do if isinstance(step, Instead) else (step,)))
    require_whole_amounts(new)
    condition = alternative.condition
    at = last_at(done)
    start = max((n + 1 for n in range(at) if done[n] == STOP), default=0)
    if at > start:
        kind = Hurt if isinstance(condition, syntax.Earlier) else getattr(new[0], "kind", type(new[0]))
        alike = [n for n in range(start, at + 1) if isinstance(done[n], kind)]
        if len(alike) != 1:
            raise Refusal('It is not clear which part of the sentence before "instead" replaces. Give it its own.')
        at = alike[0]
    old: Any = done[at]
    if isinstance(condition, syntax.Earlier):
        if not isinstance(old, Hurt):
            raise syntax.Mismatch("This condition needs a sentence before it that breaks Shields.")
        condition = condition.condition
    before: Effects = ()
    if isinstance(getattr(old, "cards", None), Pick) and refers_back((If(condition, new),)):
        select, old = chosen_first(old)
        before = (select,)
    if isinstance(old, Hurt | Heal | GainEnergy | LoseEnergy):
        what = amounts.HEALTH if isinstance(old, Hurt | Heal) else amounts.ENERGY
        condition = rewrite(condition, lambda x: Resource(what, x.whose) if isinstance(x, syntax.SameResource) else x)
    if isinstance(new[0], syntax.Resized):
        new = (resized(old, new[0]), *new[1:])
    elif isinstance(old, Damage) and isinstance(new[0], Damage) and new[0].cards == syntax.ANY_TARGET:
        new = (replace(old, amount=new[0].amount), *new[1:])
    if isinstance(old, Apply):
        new = tuple(
            replace(x, duration=old.duration) if isinstance(x, Apply) and x.duration == UNSTATED else x for x in new
        )
    done[at : at + 1] = [*before, If(condition, inside(new), (old,))]


def require_whole_amounts(effects: Effects) -> None:
    if syntax.contains(effects, lambda node: isinstance(node, syntax.More)):
        raise Refusal('With "instead", give the whole amount rather than how much more: "draw 2 cards instead".')


def resized(old: Any, new: syntax.Resized) -> Effect:
    if isinstance(old, PlayerEffect | Damage) and (isinstance(old, new.kind) or new.kind is GainEnergy):
        return replace(old, amount=new.amount)
    if isinstance(old, syntax.MakeToken) and new.kind is Create:
        return replace(old, count=new.amount)
    raise Refusal("Say what is gained or lost.")


def has_instead(effects: Effects) -> bool:
    return syntax.contains(effects, lambda node: isinstance(node, Instead))


def replacement(when: When, effects: Effects) -> tuple[When, Effects]:
    """B10: under a trigger, "instead" makes the trigger a "would", and prevents its event."""
    kinds = 0
    for pattern in when.patterns:
        kinds |= pattern.kinds
    if not kinds & ~(ev.ATTACK | ev.TARGET):  # these are answered before they take effect anyway
        when = replace(when, patterns=tuple(replace(pattern, would=False) for pattern in when.patterns))
    elif kinds & ~REPLACEABLE:
        raise Refusal(
            '"Would" and "instead" work for cards leaving a zone, draws, damage, Shields, Life Force and losing.'
        )
    else:
        when = replace(when, patterns=tuple(replace(pattern, would=True, each=False) for pattern in when.patterns))
    return when, without_instead(effects)


def without_instead(effects: Effects) -> Effects:
    done: list[Effect] = []
    for effect in effects:
        if isinstance(effect, Instead):
            require_whole_amounts(effect.do)
            if syntax.contains(effect, lambda node: isinstance(node, Redirect | syntax.Negate | Prevent)):
                done += effect.do
            elif all(is_cost(step) and not isinstance(getattr(step, "cards", None), Top) for step in effect.do):
                done.append(Pay(effect.do, (syntax.Negate(),)))
            else:
                done += [syntax.Negate(), *effect.do]
        elif isinstance(effect, May):
            done.append(replace(effect, do=without_instead(effect.do)))
        elif isinstance(effect, If):
            done.append(If(effect.condition, without_instead(effect.then), without_instead(effect.otherwise)))
        elif isinstance(effect, Pay):
            done.append(replace(effect, then=without_instead(effect.then)))
        else:
            done.append(effect)
    return tuple(done)
