"""What governs what. "If", "may" and a trigger govern the rest of their sentence, which the grammar has seen to.

Here the sentences that lean on the one before are joined to it: "otherwise", "instead", "if you do", "repeat this", and
whatever goes on speaking of "each player".
"""

from dataclasses import dataclass, replace
from typing import Any

from ...engine import event_kinds as ev
from ...engine.effects.base import PlayerEffect
from ...engine.effects.combat import Damage
from ...engine.effects.compound import If, May, Modes, Repeat
from ...engine.effects.copying import Copy, Create
from ...engine.effects.looking import Select
from ...engine.effects.players import Draw, DrawFound, GainEnergy, Heal, Hurt, LoseEnergy
from ...engine.flow.choices import Pick
from ...engine.queries import amounts
from ...engine.queries.amounts import ONE, Resource
from ...engine.queries.conditions import Not
from ...engine.queries.selectors import EITHER, OPPONENT, YOU
from ...engine.state import Condition, Effect, Fixed, Node, field_names, rewrite
from ..refusals import Mismatch, Refusal, once_guessed, two_meanings
from ..syntax import (
    ACTOR,
    ANY_TARGET,
    FOR_GOOD,
    THEY,
    Again,
    Blank,
    ByCard,
    ChosenPlayer,
    Closed,
    Delayed,
    Does,
    Done,
    Each,
    Earlier,
    Effects,
    Instead,
    Lasting,
    MakeToken,
    More,
    Otherwise,
    Pay,
    Pronoun,
    Resized,
    SameResource,
    Searching,
    TargetPlayer,
    ThatMany,
    They,
    Unless,
    UpTo,
    When,
    cards_of,
    chosen_first,
    contains,
    holds,
    pool_of,
    refers_back,
    swap,
)
from .costs import is_tidying
from .replacements import has_instead, replacement, require_whole_amounts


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


def inside(effects: Effects) -> Effects:
    return tuple(effect for effect in fold(effects) if effect != STOP)


def is_done(condition: Condition) -> bool:
    return isinstance(condition, Done)


def is_not_done(condition: Condition) -> bool:
    return isinstance(condition, Not) and is_done(condition.part)


def fold(effects: Effects) -> Effects:
    done: list[Effect] = []
    pending = list(effects)
    while pending:
        effect = pending.pop(0)
        if holds(effect, Again):
            effect = repeated(effect, done)
        if holds(effect, TargetPlayer) and not isinstance(effect, Modes | Closed):
            done.append(Select(Pick(EITHER, ONE, chooser=ACTOR)))
            effect = swap(effect, TargetPlayer(), ChosenPlayer())
        if isinstance(effect, When):
            done.append(delayed(effect, take_sentence(pending)))
        elif isinstance(effect, Does) and effect.who == EITHER:
            done.append(Each(None, inside((Does(THEY, effect.do), *take_about_them(pending)))))
        elif isinstance(effect, Otherwise):
            attach_otherwise(done, inside(effect.do))
        elif isinstance(effect, If) and is_alternative(effect):
            replace_last(done, effect)
        elif isinstance(effect, If) and adds_to_last(effect.then[0], done):
            add_to_last(done, effect)
        elif isinstance(effect, If) and is_not_done(effect.condition) and follows_if_you_do(done):
            attach_otherwise(done, inside(effect.then))
        elif isinstance(effect, If) and is_done(effect.condition) and not effect.otherwise and pending[:1] == [STOP]:
            done.append(If(effect.condition, inside(effect.then + take_dependants(pending))))
        elif isinstance(effect, Blank) and isinstance(copy := done[last_at(done)], Copy):
            done[last_at(done)] = replace(copy, blank=True)
        elif isinstance(effect, Searching):
            require_find(effect, pending)
        else:
            done += folded_within(effect)
    return tuple(done)


def folded_within(effect: Effect) -> Effects:
    if isinstance(effect, If):
        return (If(effect.condition, inside(effect.then), inside(effect.otherwise)),)
    if isinstance(effect, May) and isinstance(payment := effect.do[0], Pay) and payment.then:
        return May(inside(payment.costs), effect.who), If(Done(), inside((*payment.then, *effect.do[1:])))
    if isinstance(effect, May | Repeat | Does | Each | ByCard | UpTo):
        return (replace(effect, do=inside(effect.do)),)
    if isinstance(effect, Modes):
        return (replace(effect, modes=tuple(inside(mode) for mode in effect.modes)),)
    if isinstance(effect, Pay):
        return inside(effect.costs) + ((If(Done(), inside(effect.then)),) if effect.then else ())
    if isinstance(effect, Unless):
        return unless(effect)
    return inside(effect.do) if isinstance(effect, Closed) else (effect,)


def unless(effect: Unless) -> Effects:
    """In "destroy a creature unless its controller pays", the creature is chosen first."""
    (first, *rest), before = effect.do, list[Effect]()
    if isinstance(cards_of(first), Pick) and (holds(effect.who, They) or refers_back((effect.who, effect.payment))):
        select, first = chosen_first(first)
        before.append(select)
    return *before, Unless(inside((first, *rest)), effect.who, inside(effect.payment))


def repeated(effect: Effect, done: list[Effect]) -> Effect:
    if isinstance(effect, If) and contains(effect, lambda node: isinstance(node, Again) and node.open_ended):
        raise once_guessed(
            two_meanings(
                '"If ..., repeat"', 'once: write "do it again"', "for as long as that holds, which cannot be played"
            )
        )
    sentences = as_sentences(tuple(done))
    if len(sentences) != 1:
        raise Refusal('"Repeat" needs just one sentence before it. Write "do this 2 times: [...]".')
    return rewrite(effect, lambda node: Repeat(node.times, sentences[0]) if isinstance(node, Again) else node)


def require_find(search: Searching, later: list[Effect]) -> None:
    if not contains(
        tuple(later), lambda node: isinstance(node, Pick) and getattr(node.pool, "zone", None) == search.zone.zone
    ):
        raise Refusal('Say what the search is for: "search your Deck for ...".')


def speaks_of_them(tree: object) -> bool:
    """Whether it has a "they" that no player of its own accounts for."""
    if isinstance(tree, tuple):
        return any(speaks_of_them(item) for item in tree)
    if isinstance(tree, Does) or (isinstance(tree, May) and tree.who not in (YOU, ACTOR)):
        return speaks_of_them(tree.who)
    if not isinstance(tree, Node):
        return False
    return isinstance(tree, They) or any(speaks_of_them(getattr(tree, name)) for name in field_names(tree))


def take_about_them(pending: list[Effect]) -> Effects:
    """The steps after "each player ..." that go on saying "they", and so are done for each too."""
    taken: list[Effect] = []
    while True:
        start = 1 if pending[:1] == [STOP] else 0
        if len(pending) <= start:
            return tuple(taken)
        following, end = pending[start], start + 1
        if isinstance(following, When):
            end = pending.index(STOP, start) if STOP in pending[start:] else len(pending)
        steps = tuple(pending[start:end])
        goes_on = speaks_of_them(steps) and not contains(steps, lambda node: node == OPPONENT)
        if not goes_on and not isinstance(following, Otherwise):
            return tuple(taken)
        taken += pending[:end]
        del pending[:end]


def take_sentence(pending: list[Effect]) -> Effects:
    end = pending.index(STOP) if STOP in pending else len(pending)
    taken, pending[:end] = tuple(pending[:end]), []
    return taken


def take_dependants(pending: list[Effect]) -> Effects:
    """The sentences after an "if you do" that are under it too."""
    taken: Effects = ()
    while len(pending) > 1:
        first = pending[1]
        apart = isinstance(first, Otherwise) or (isinstance(first, If) and is_not_done(first.condition))
        if apart or is_tidying(first):
            break
        pending.pop(0)
        sentence = take_sentence(pending)
        if not isinstance(first, When) and not refers_back(sentence):
            raise two_meanings(
                'A sentence after "if you do"',
                'it happens only if you do: join the two sentences with "then"',
                'it happens either way: put the "if you do" sentence in [square brackets]',
            )
        taken += (STOP, *sentence)
    return taken


def delayed(when: When, do: Effects) -> Effect:
    if not when.events or not do:
        raise Refusal('"As soon as" needs a Continuous line of its own.')
    if when.loose and not (when.once or when.lasting or when.events[0].would):
        raise Mismatch('Say when that happened, or how long this waits: "this turn", "the next time ...".')
    if not (when.once or when.lasting or when.is_moment or refers_back(when) or is_own_leaving(when)):
        raise Refusal('Say for how long this waits: "this turn, whenever ...", or "the next time ...".')
    if when.every and not (when.once or when.lasting):
        if when.is_moment:
            raise once_guessed('Say for how long this repeats: "for the rest of the game, at the start of ...".')
        when = when if is_own_leaving(when) else replace(when, lasting=FOR_GOOD)
    if when.events[0].would or has_instead(do):
        when, do = replacement(when, do)
    return Delayed(when, inside(do))


def is_own_leaving(when: When) -> bool:
    return bool(when.events) and all(event.is_own and event.kinds & ev.DEPARTURES for event in when.events)


def last_at(done: list[Effect]) -> int:
    for at in range(len(done) - 1, -1, -1):
        if done[at] != STOP:
            return at
    raise Mismatch("This needs a sentence before it.")


def follows_if_you_do(done: list[Effect]) -> bool:
    last = done[last_at(done)] if done else None
    return isinstance(last, If) and is_done(last.condition)


def attach_otherwise(done: list[Effect], otherwise: Effects) -> None:
    at = last_at(done)
    last = done[at]
    if isinstance(last.do[-1] if isinstance(last, Does) else last, May):
        done.append(If(Not(Done()), otherwise))
    elif isinstance(last, If) and not last.otherwise:
        if at > 1 and isinstance(done[last_at(done[:at])], If) and not is_done(last.condition):
            raise Refusal('After several "if" sentences, "otherwise" is unclear. Give the last one its own condition.')
        done[at] = replace(last, otherwise=otherwise)
    else:
        raise Refusal('"Otherwise" needs an "if" or a "may" before it.')


def is_alternative(effect: If) -> bool:
    return isinstance(effect.condition, Earlier) or any(isinstance(step, Instead) for step in effect.then)


def replace_last(done: list[Effect], alternative: If) -> None:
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


def add_to_last(done: list[Effect], extra: If) -> None:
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
    replace_last(done, replace(extra, then=(Instead((total,)),)))
