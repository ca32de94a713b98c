"""What governs what. "If", "may" and a trigger govern the rest of their sentence, which the grammar has seen to.

Here the sentences that lean on the one before are joined to it: "otherwise", "instead", "if you do", "repeat this", and
whatever goes on speaking of "each player".
"""

from dataclasses import replace

from ...engine import event_kinds as ev
from ...engine.effects.compound import If, May, Modes, Repeat
from ...engine.effects.copying import Copy
from ...engine.effects.looking import Select
from ...engine.flow.choices import Pick, Together
from ...engine.queries.amounts import ONE
from ...engine.queries.conditions import Not
from ...engine.queries.selectors import EITHER, OPPONENT, YOU
from ...engine.state import Condition, Effect, Node, Subject, field_names, rewrite
from ..refusals import Mismatch, Refusal, once_guessed, two_meanings
from ..syntax import (
    ACTOR,
    FOR_GOOD,
    THE_CHOICE,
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
    Effects,
    Otherwise,
    Pay,
    Searching,
    TargetPlayer,
    They,
    Unless,
    UpTo,
    When,
    cards_of,
    chosen_first,
    contains,
    holds,
    refers_back,
    swap,
)
from .alternatives import add_to_last, adds_to_last, is_alternative, replace_last
from .costs import is_tidying
from .replacements import has_instead, replacement
from .stops import STOP, as_sentences, last_at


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
        if leans_on_own_choice(cards := cards_of(effect)) and isinstance(cards, Together):
            done.append(Select(cards.parts[0]))
            effect = swap(effect, cards, Together((THE_CHOICE, *cards.parts[1:])))
        if isinstance(effect, When):
            done.append(delayed(effect, take_sentence(pending)))
        elif isinstance(effect, Does) and effect.who == EITHER:
            done.append(Each(None, inside((Does(THEY, effect.do), *take_about_them(pending)))))
        elif isinstance(effect, Otherwise):
            attach_otherwise(done, inside(effect.do))
        elif isinstance(effect, If) and is_alternative(effect):
            replace_last(done, effect, inside)
        elif isinstance(effect, If) and adds_to_last(effect.then[0], done):
            add_to_last(done, effect, inside)
        elif isinstance(effect, If) and is_not_done(effect.condition) and follows_if_you_do(done):
            attach_otherwise(done, inside(effect.then))
        elif isinstance(effect, If) and is_done(effect.condition) and not effect.otherwise and pending[:1] == [STOP]:
            done.append(If(effect.condition, inside(effect.then + take_dependants(pending))))
        elif isinstance(effect, Blank) and isinstance(copy := done[last_at(done)], Copy):
            done[last_at(done)] = replace(copy, blank=True)
        elif isinstance(effect, Searching):
            require_find(effect, pending)
            if effect.zone.whose == OPPONENT:
                pending = list(swap(tuple(pending), They(personal=True), OPPONENT))
        else:
            done += folded_within(effect)
    return tuple(done)


def leans_on_own_choice(cards: Subject | None) -> bool:
    """ "A creature and all others with its name"."""
    return isinstance(cards, Together) and isinstance(cards.parts[0], Pick) and refers_back(cards.parts[1:])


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
