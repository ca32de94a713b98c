"""How an ability resolves: condition, offer, costs, targets, Counters, sentences."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from .. import continuous, event_kinds as ev, terms as t
from ..state import NO_CARDS, PENDING, Ability, Event, Frame, Position, Sentence, Step, Todo, Use, chained, stats
from . import outcomes, triggers

CHECK: Final = outcomes.Check()
YES_OR_NO: Final = vec[i64]([t.YES, t.NO])


def obstacle(p: Position, f: Frame, ability: Ability) -> str:
    """Why it cannot resolve now, in a word; empty if it can."""
    card, f.ability = f.source, ability
    if ability.per_turn and triggers.times_used(p.used_this_turn, card, ability) >= ability.per_turn:
        return "limit"
    if ability.per_game and triggers.times_used(p.used_this_game, card, ability) >= ability.per_game:
        return "limit"
    if p.may_have(continuous.CANT_USE) and stats.guarded(p, continuous.CANT_USE, f.player, ability.means, card):
        return "forbidden"
    if ability.condition is not None and not ability.condition.holds(p, f):
        return "condition"
    fee = p.rules.fee(p, ability, card)
    if fee and fee > int(p.energy[f.player]):
        return "energy"
    if not payable(p, f, ability, fee):
        return "cost"
    if ability.targets and (ability.optional or not ability.on) and not ability.target(0).possible(p, f, False):
        return "target"  # B2
    return ""


def payable(p: Position, f: Frame, ability: Ability, fee: int) -> bool:
    if fee:
        p.energy[f.player] -= fee
        with_the_rest = payable(p, f, ability, 0)
        p.energy[f.player] += fee
        return with_the_rest
    for cost in ability.costs:
        if not cost.possible(p, f, True):
            return False
    return True


def is_due(p: Position, f: Frame, ability: Ability) -> bool:
    """Whether a waiting trigger still has something to do."""
    reason = "late" if is_late(p, f, ability) else obstacle(p, f, ability)
    if reason:
        note_miss(p, f, reason)
    return not reason


def is_late(p: Position, f: Frame, ability: Ability) -> bool:
    e = f.event
    if ability.zone != t.FIELD and p.zone(f.source) != ability.zone:
        return True
    if e is not None and ability.on and ability.on[0].would:
        if (e.amount and not p.amount_left(e)) or has_left(p, f, ability, e):
            return True
    return e is not None and ability.means & ev.BY_COUNTER != 0 and not can_answer(p, f, ability, e)


def has_left(p: Position, f: Frame, ability: Ability, e: Event) -> bool:
    """B10: whether a replacement's card, or the card that it would save, has gone since the event was proposed."""
    if e.kinds & ev.DEPARTURES and p.zone(e.card) != e.origin:
        return True
    works_on_field = ability.zone == t.FIELD and not ability.delayed and e.card != f.source
    return works_on_field and p.zone(f.source) != t.FIELD


def can_answer(p: Position, f: Frame, ability: Ability, e: Event) -> bool:
    if ability.zone == t.FIELD and p.zone(f.source) != t.FIELD:
        if not e.kinds & (ev.DEPARTURES | ev.FOUGHT):
            return False
    elif ability.zone == t.FIELD and stats.silenced(p, f.source):
        return False
    if e.kinds & (ev.ATTACK | ev.BATTLE) and (p.attack is None or not p.attack.live):
        return False  # B7
    used = e.cause if e.kinds & ev.TARGET else e
    if used is not None and used.kinds & ev.USE and not p.amount_left(used):
        return False
    return e.card == t.NOBODY or not stats.has(p, continuous.UNANSWERABLE, e.card)


def take_up(p: Position, f: Frame) -> None:
    """A pending trigger's turn has come."""
    ability, answer = f.ability, f.take_answer()
    assert ability is not None
    if ability.means & ev.BY_COUNTER:
        offer_counters(p, f, answer)
    elif answer == t.YES:
        begin(p, f, ability)
    elif answer == t.NO:
        note_miss(p, f, "declined")
    elif is_due(p, f, ability):
        if ability.optional:
            p.ask(f.player, YES_OR_NO, ability)
        else:
            begin(p, f, ability)


def begin(p: Position, f: Frame, ability: Ability) -> None:
    """Put its steps on the frame: there is no going back."""
    card = f.source
    p.count_effect(card)
    p.gone = NO_CARDS
    if ability.per_turn:
        p.used_this_turn = p.used_this_turn + [Use(card, ability)]
    if ability.per_game:
        p.used_this_game = p.used_this_game + [Use(card, ability)]
    if p.may_have(continuous.UNANSWERABLE) and stats.has(p, continuous.UNANSWERABLE, card):
        f.actor = t.NOBODY
    if p.notices(ev.USE | ev.TARGET):
        e = Event(ev.USE, f.player, card, 1, p, f)
        e.node = ability
        triggers.record(p, e)
        f.cause = e
    outcomes.lose_energy(p, f, f.player, p.rules.fee(p, ability, card), True)
    f.todo = steps_for(ability)


def steps_for(ability: Ability) -> Todo | None:
    program = ability.program
    if program.steps is None:
        body: Todo | None = None
        for at in range(len(ability.do) - 1, -1, -1):
            effect = ability.do[at]
            body = chained(effect.steps if isinstance(effect, Sentence) else (effect,), Todo(CHECK, body))
        program.steps = chained(ability.costs, Todo(AIM, body))
    return program.steps


def note_miss(p: Position, f: Frame, reason: str) -> None:
    if p.stepwise:
        e = Event(ev.MISSED, f.player, f.source, 1, p, f)
        e.word, e.node, e.seen = reason, f.ability, p.known[f.source]
        triggers.record(p, e)


@final
class Aim(Step):
    """Choose the targets, and then let the opponent answer the effect before it resolves (B10, C14)."""

    def run(self, p: Position, f: Frame) -> None:
        ability = f.ability
        assert ability is not None
        p.gone = NO_CARDS  # the costs are no part of the first sentence
        for number in range(len(ability.targets)):
            if not ability.target(number).choose(p, f):
                return
        if p.notices(ev.TARGET):
            announce_targets(p, f)
        if len(p.waiting) > f.mark and p.heard & (ev.USE | ev.TARGET):
            counters = [w for w in p.waiting[f.mark :] if answers_effect(w)]
            if counters:
                p.waiting = p.waiting[: f.mark] + [w for w in p.waiting[f.mark :] if not answers_effect(w)]
                f.then(PROCEED)
                triggers.release(p, counters)


def announce_targets(p: Position, f: Frame) -> None:
    kept = f.kept
    while kept is not None:
        for card in kept.cards:
            if p.zone(card) == t.FIELD and f.chosen & 1 << kept.slot:
                triggers.emit(p, f, ev.TARGET, p.seat(card), card)
        kept = kept.earlier


def answers_effect(waiting: Frame) -> bool:
    e = waiting.event
    return waiting.means & ev.BY_COUNTER != 0 and e is not None and e.kinds & (ev.USE | ev.TARGET) != 0


@final
class Proceed(Step):
    def run(self, p: Position, f: Frame) -> None:
        if f.cause is not None and not p.amount_left(f.cause):
            f.todo = None


AIM: Final = Aim()
PROCEED: Final = Proceed()


def offer_counters(p: Position, top: Frame, answer: i64) -> None:
    """Offer at once all of a player's Counters that are next in line for one event.

    Using one passes up the field's Counters before it, since B3's order has then gone past them.
    """
    stack = p.stack
    group = [top]
    while len(group) < len(stack) and in_same_offer(top, stack[-1 - len(group)]):
        group.append(stack[-1 - len(group)])
    if answer == t.NO_ACTION:
        options = NO_CARDS
        for depth, f in enumerate(group):
            ability = f.ability
            if ability is not None and not repeats_offer(p, f, group[:depth]) and is_due(p, f, ability):
                options = append(options, t.action(t.COUNTER, f.source, depth))
        if len(options) > 0:
            options = append(options, t.DECLINE)
            p.ask(top.player, options, OFFER)
            return
    for f in group:
        stack.pop()
        if answer == t.DECLINE:
            note_miss(p, f, "declined")
    if t.kind_of(answer) != t.COUNTER or answer == t.NO_ACTION:
        return
    chosen = group[t.argument_of(answer)]
    for depth in range(len(group) - 1, -1, -1):
        f = group[depth]
        if f.source != chosen.source and (depth > t.argument_of(answer) or f.means & ev.BY_HAND):
            f.todo = PENDING
            stack.append(f)
    chosen.todo = None
    stack.append(chosen)
    assert chosen.ability is not None
    begin(p, chosen, chosen.ability)


def in_same_offer(top: Frame, f: Frame) -> bool:
    return f.todo is PENDING and f.means & ev.BY_COUNTER != 0 and f.event is top.event and f.player == top.player


def repeats_offer(p: Position, f: Frame, earlier: list[Frame]) -> bool:
    if f.means & ev.BY_HAND:
        for other in earlier:
            if other.ability is f.ability and p.zone(other.source) == t.HAND:
                return True
    return False


@final
class Offer(Step):
    """The question "which Counter, if any?"."""


OFFER: Final = Offer()
