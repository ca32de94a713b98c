"""One line of a card, and how it resolves: condition, offer, costs, targets, Counters, sentences."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final, final

from librt.vecs import append
from mypy_extensions import i64

from . import event_kinds as ev
from . import law_kinds as lk
from . import outcomes, stats, triggers
from . import terms as t
from .changes import Static
from .control import YES_OR_NO, Sentence
from .position import NO_CARDS, Event, Frame, Position, Todo, Use, chained, just
from .selectors import SOURCE, THIS, Role
from .tree import Condition, Effect, Node, Step
from .triggers import Pattern

CHECK: Final = outcomes.Check()


@final
class Program:
    """An ability's steps, chained when first needed."""

    def __init__(self) -> None:
        self.ready = False
        self.opening: Todo | None = None
        self.body: Todo | None = None


@dataclass(frozen=True)
class Ability(Node):
    via: i64 = ev.BY_ACTION  # its class, as event flags: a Hand Counter is BY_HAND | BY_COUNTER
    zone: i64 = t.FIELD  # where its card must be
    on: tuple[Pattern, ...] = ()
    state: Condition | None = None  # "as soon as"
    condition: Condition | None = None
    optional: bool = False
    per_turn: int = 0
    per_game: int = 0
    costs: tuple[Effect, ...] = ()
    do: tuple[Effect, ...] = ()  # a sentence each
    statics: tuple[Static, ...] = ()
    keyword: str = ""
    targets: tuple[tuple[int, int], ...] = ()  # the sentence and step of each choice made before any Counter (B10)
    text: str = field(default="", compare=False)  # as printed
    program: Program = field(default_factory=Program, init=False, compare=False, repr=False)

    def chains(self) -> Program:
        program = self.program
        if not program.ready:
            body: Todo | None = None
            for at in range(len(self.do) - 1, -1, -1):
                effect = self.do[at]
                body = chained(effect.steps if isinstance(effect, Sentence) else (effect,), Todo(CHECK, body))
            program.opening, program.body = Todo(self, None), chained(self.costs, Todo(AIM, body))
            program.ready = True
        return program

    def by_choice(self) -> bool:
        return not self.on and self.state is None and len(self.do) > 0 and self.via & (ev.BY_ACTION | ev.BY_HAND) != 0

    def is_arrival(self) -> bool:
        """Whether it triggers only as its own card comes onto the field."""
        for pattern in self.on:
            if not pattern.kinds & (ev.PLAY | ev.ENTER) or pattern.card != THIS:
                return False
        return len(self.on) > 0

    def follows_card(self) -> bool:
        """B4: a trigger on its own card's move works from wherever that card is."""
        for pattern in self.on:
            card = pattern.card
            if pattern.kinds & (ev.DEPARTURES | ev.DRAW) and isinstance(card, Role) and card.role == SOURCE:
                return True
        return False

    def pending(self, card: i64, seat: i64, event: Event | None) -> Frame:
        f = Frame(card, seat, self.via, self.chains().opening)
        f.ability, f.event, f.cause = self, event, event
        if event is not None and event.flags & ev.RETURNED:
            f.stale = just(event.card)
        return f

    def obstacle(self, p: Position, f: Frame) -> str:
        """Why it cannot resolve now, in a word; empty if it can."""
        card, f.ability = f.source, self
        if self.per_turn and triggers.times_used(p.used_this_turn, card, self) >= self.per_turn:
            return "limit"
        if self.per_game and triggers.times_used(p.used_this_game, card, self) >= self.per_game:
            return "limit"
        if p.in_force & lk.CANT_USE and stats.guarded(p, lk.CANT_USE, f.player, self.via, card):
            return "forbidden"
        if self.condition is not None and not self.condition.holds(p, f):
            return "condition"
        fee = p.rules.fee(p, self, card)
        if fee and fee > int(p.energy[f.player]):
            return "energy"
        if not self.payable(p, f, fee):
            return "cost"
        if self.targets and (self.optional or not self.on) and not self.target(0).possible(p, f, False):
            return "target"  # B2
        return ""

    def target(self, number: int) -> Effect:
        sentence, step = self.targets[number]
        effect = self.do[sentence]
        return effect.steps[step] if isinstance(effect, Sentence) else effect

    def payable(self, p: Position, f: Frame, fee: int) -> bool:
        if fee:
            p.energy[f.player] -= fee
            payable = self.payable(p, f, 0)
            p.energy[f.player] += fee
            return payable
        for cost in self.costs:
            if not cost.possible(p, f, True):
                return False
        return True

    def is_due(self, p: Position, f: Frame) -> bool:
        """Whether a waiting trigger still has something to do."""
        reason = "late" if self.is_late(p, f) else self.obstacle(p, f)
        if reason:
            note_miss(p, f, reason)
        return not reason

    def is_late(self, p: Position, f: Frame) -> bool:
        e = f.event
        if self.zone != t.FIELD and p.zone(f.source) != self.zone:
            return True
        if e is not None and self.on and self.on[0].would and e.amount and not p.amount_left(e):
            return True
        return e is not None and self.via & ev.BY_COUNTER != 0 and not self.can_answer(p, f, e)

    def can_answer(self, p: Position, f: Frame, e: Event) -> bool:
        if self.zone == t.FIELD and p.zone(f.source) != t.FIELD:
            if not e.kinds & (ev.DEPARTURES | ev.FOUGHT):
                return False
        elif self.zone == t.FIELD and stats.silenced(p, f.source):
            return False
        if e.kinds & (ev.ATTACK | ev.BATTLE) and (p.attack is None or not p.attack.live):
            return False  # B7
        used = e.cause if e.kinds & ev.TARGET else e
        if used is not None and used.kinds & ev.USE and not p.amount_left(used):
            return False
        return e.card == t.NOBODY or not stats.has(p, lk.UNANSWERABLE, e.card)

    def run(self, p: Position, f: Frame) -> None:
        """A trigger's turn has come."""
        answer = f.take_answer()
        if self.via & ev.BY_COUNTER:
            offer_counters(p, f, answer)
        elif answer == t.YES:
            self.begin(p, f)
        elif answer == t.NO:
            note_miss(p, f, "declined")
        elif self.is_due(p, f):
            if self.optional:
                p.ask(f.player, YES_OR_NO, self)
            else:
                self.begin(p, f)

    def begin(self, p: Position, f: Frame) -> None:
        """Put its steps on the frame: there is no going back."""
        card = f.source
        p.count_effect(card)
        p.gone = NO_CARDS
        if self.per_turn:
            p.used_this_turn = p.used_this_turn + [Use(card, self)]
        if self.per_game:
            p.used_this_game = p.used_this_game + [Use(card, self)]
        if p.in_force & lk.UNANSWERABLE and stats.has(p, lk.UNANSWERABLE, card):
            f.actor = t.NOBODY
        if p.notices(ev.USE | ev.TARGET):
            e = Event(ev.USE, f.player, card, 1, p, f)
            e.node = self
            triggers.record(p, e)
            f.cause = e
        outcomes.lose_energy(p, f, f.player, p.rules.fee(p, self, card), True)
        f.todo = self.chains().body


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
    return waiting.via & ev.BY_COUNTER != 0 and e is not None and e.kinds & (ev.USE | ev.TARGET) != 0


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
            if ability is not None and not repeats_offer(p, f, group[:depth]) and ability.is_due(p, f):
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
        if f.source != chosen.source and (depth > t.argument_of(answer) or f.via & ev.BY_HAND):
            assert f.ability is not None
            f.todo = f.ability.chains().opening
            stack.append(f)
    chosen.todo = None
    stack.append(chosen)
    assert chosen.ability is not None
    chosen.ability.begin(p, chosen)


def in_same_offer(top: Frame, f: Frame) -> bool:
    if not f.via & ev.BY_COUNTER or f.event is not top.event or f.player != top.player:
        return False
    return is_pending(f)


def is_pending(f: Frame) -> bool:
    """Whether the frame is a trigger that has not begun."""
    return f.todo is not None and f.todo.step is f.ability


def repeats_offer(p: Position, f: Frame, earlier: list[Frame]) -> bool:
    if f.via & ev.BY_HAND:
        for other in earlier:
            if other.ability is f.ability and p.zone(other.source) == t.HAND:
                return True
    return False


@final
class Offer(Step):
    """The question "which Counter, if any?"."""


OFFER: Final = Offer()
