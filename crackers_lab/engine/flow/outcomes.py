"""Things that can be prevented or replaced: each is proposed as an event, and then happens (B10)."""

from typing import Final, final

from mypy_extensions import i64

from .. import continuous, event_kinds as ev, mechanics, terms as t
from ..state import (
    NO_CARDS,
    OVERDUE,
    PENDING,
    WITH_ITS_PARENT,
    Event,
    Frame,
    Modifier,
    Position,
    Step,
    Todo,
    plus,
    stats,
)
from . import moves, triggers

DAMAGE_BITS: Final[i64] = continuous.bits_of(
    continuous.DAMAGE_DEALT, continuous.DAMAGE_TAKEN, continuous.TAKES_DOUBLE, continuous.UNHURT, continuous.WARD
)


def attempt(p: Position, f: Frame, events: list[Event]) -> None:
    """Let the events happen together, once replacements have had their say. The result goes to the frame.

    Replacements can ask questions, so the events may not have happened yet when this returns.
    """
    kinds: i64 = 0
    for e in events:
        kinds |= e.kinds
    if not kinds & p.table.replaced & p.heard:
        happen(p, f, events)
        return
    replacers: list[Frame] = []
    for e in events:
        if e.kinds & p.table.replaced and not being_replaced(p, e):
            triggers.collect(p, e, True, replacers)
    replacers = [replacer for replacer in replacers if not is_under_way(p, replacer)]
    if not replacers:
        happen(p, f, events)
        return
    p.call_within(f, f.source, f.means, Todo(Happen(events), None))
    keys = sorted([(triggers.age(p, replacer.source), at) for at, replacer in enumerate(replacers)], reverse=True)
    for _, at in keys:
        replacers[at].settles = WITH_ITS_PARENT
        p.call(replacers[at])


def being_replaced(p: Position, e: Event) -> bool:
    """Each replacement applies once: "draw two cards instead" does not replace its own draws."""
    for f in p.stack:
        replaced = f.event
        if f.settles == WITH_ITS_PARENT and replaced is not None and f.cause is e.cause and f.source == e.other:
            if replaced.kinds == e.kinds and replaced.card == e.card:
                return True
    return False


def is_under_way(p: Position, replacer: Frame) -> bool:
    """B10: a replacement does not act on what has come of its own acting, or of another copy's."""
    for f in p.stack:
        if f.ability is replacer.ability and f.settles == WITH_ITS_PARENT and f.todo is not PENDING:
            return True
    return False


@final
class Happen(Step):
    def __init__(self, events: list[Event]) -> None:
        self.events = events

    def run(self, p: Position, f: Frame) -> None:
        parent = p.stack[-2]
        if f.cause is not None and f.cause.kinds & ev.USE and not p.amount_left(f.cause):
            parent.todo = None  # the whole effect was negated
            return
        events = []
        for e in self.events:
            amount = p.amount_left(e)
            if (amount > 0 or not e.amount) and (not e.kinds & ev.DEPARTURES or p.zone(e.card) == e.origin):
                events.append(e.again(amount, p, f))
        happen(p, parent, events)


def happen(p: Position, f: Frame, events: list[Event]) -> None:
    if not events:
        f.result(NO_CARDS, 0)
        return
    kinds = events[0].kinds
    if kinds & ev.DEPARTURES:
        moved = moves.depart(p, f, events)
        f.result(moved, len(moved))
    elif kinds & ev.DRAW:
        drawn = NO_CARDS
        for e in events:
            if draw_one(p, e):
                drawn = plus(drawn, e.card)
        f.result(drawn, len(drawn))
    elif kinds & ev.DAMAGE:
        p.rules.take_damage(p, f, events)
    elif kinds & ev.LOSE_GAME:
        for e in events:
            triggers.record(p, e)
        p.end(t.WIN if len(events) == 1 else t.DRAW, 1 - events[0].player if len(events) == 1 else i64(t.NOBODY))
    else:
        total = 0
        for e in events:
            total += lose_health(p, f, e) if kinds & ev.HURT else gain_health(p, e)
        f.result(NO_CARDS, total)


def proposal(p: Position, f: Frame, card: i64, kinds: i64) -> Event:
    """That a card leave its zone."""
    origin = p.zone(card)
    e = Event(kinds | ev.LEAVE if origin == t.FIELD else kinds, p.seat(card), card, 1, p, f)
    e.origin = origin
    return e


def destruction(p: Position, f: Frame, card: i64, by: i64, events: list[Event]) -> None:
    """Add the card's destruction by another card to the events, unless it can't be destroyed."""
    if not stats.guarded(p, continuous.CANT_BE_DESTROYED, card, f.means, by):
        e = proposal(p, f, card, ev.DESTROY | ev.TO_DUMP)
        if f.means == ev.BY_BATTLE:
            e.other, e.by = by, p.seat(by)
            e.flags |= ev.ATTACKING if card == f.source else ev.DEFENDING
        events.append(e)


def can_fall(p: Position, card: i64, foe: i64) -> bool:
    return not stats.guarded(p, continuous.CANT_BE_DESTROYED, card, ev.BY_BATTLE, foe)


def draw(p: Position, f: Frame, seat: i64, count: int) -> None:
    if stats.guarded(p, continuous.CANT_DRAW, seat, f.means, f.source):
        count = 0
    count = min(count, int(len(p.pile(t.DECK, seat))) + 1)
    events: list[Event] = []
    for _ in range(count):
        events.append(Event(ev.DRAW, seat, seat, 1, p, f))
    attempt(p, f, events)


def draw_one(p: Position, e: Event) -> bool:
    """The top card, unless the event names another."""
    seat = e.player
    deck = p.pile(t.DECK, seat)
    if not len(deck):  # B8
        if p.rules.empty_deck_loses:
            p.decked |= 1 << seat
        return False
    card = e.card if e.card >= t.FIRST_CARD and p.place[e.card] == t.DECK * 2 + seat else deck[-1]
    moves.lift(p, card)
    moves.put(p, card, t.HAND, seat)
    e.card, e.origin, e.seen = card, t.DECK, p.known[card]
    triggers.record(p, e)
    return True


def hurt(p: Position, f: Frame, seat: i64, amount: int) -> None:
    """Break the player's Shields, or take their Life Force."""
    amount = min(amount, int(p.health[seat]))
    if amount <= 0 or (p.rules.has(mechanics.SHIELDS) and stats.guarded(p, continuous.UNHURT, seat, f.means, f.source)):
        f.result(NO_CARDS, 0)
        return
    e = Event(ev.HURT, seat, seat, amount, p, f)
    if amount == p.health[seat]:
        e.flags |= ev.LAST
    attempt(p, f, [e])


def lose_health(p: Position, f: Frame, e: Event) -> int:
    e.amount = min(e.amount, int(p.health[e.player]))
    if e.amount > 0:
        p.health[e.player] -= e.amount
        e.flags = e.flags & ~ev.LAST if p.health[e.player] else e.flags | ev.LAST
        e.flags |= ev.SETTLED
        triggers.record(p, e)
        p.rules.after_hurt(p, f, e)
    return e.amount


def room_to_heal(p: Position, seat: i64) -> int:
    if stats.has(p, continuous.CANT_HEAL, seat):
        return 0
    room = stats.least(p, continuous.HEALTH_LIMIT, seat, p.rules.health) - int(p.health[seat])
    return gain_limited(p, ev.HEAL, ev.BY_ANYTHING, seat, room) if p.may_have(continuous.GAIN_LIMIT) else room


def heal(p: Position, f: Frame, seat: i64, amount: int) -> None:
    amount = min(amount, room_to_heal(p, seat))
    if amount > 0:
        attempt(p, f, [Event(ev.HEAL, seat, seat, amount, p, f)])
    else:
        f.result(NO_CARDS, 0)


def gain_health(p: Position, e: Event) -> int:
    e.amount = max(0, min(e.amount, room_to_heal(p, e.player)))
    if e.amount:
        p.health[e.player] += e.amount
        triggers.record(p, e)
    return e.amount


def damage_size(p: Position, target: i64, amount: int, source: i64, means: i64) -> int:
    """A hit as the modifiers on its source and its target leave it."""
    if amount <= 0 or not p.in_force & DAMAGE_BITS:
        return amount
    return unwarded_size(p, target, amount, source, means) - stats.total(p, continuous.WARD, target)


def unwarded_size(p: Position, target: i64, amount: int, source: i64, means: i64) -> int:
    if stats.guarded(p, continuous.UNHURT, target, means, source):
        return 0
    amount += stats.total(p, continuous.DAMAGE_DEALT, source, means, target)
    amount += stats.total(p, continuous.DAMAGE_DEALT, p.seat(source), means, target)
    if stats.guarded(p, continuous.TAKES_DOUBLE, target, means, source):
        amount *= 2
    return amount + stats.total(p, continuous.DAMAGE_TAKEN, target, means, source)


def wear_wards(p: Position, target: i64, amount: int) -> None:
    """Take a hit off the target's "prevent the next N damage", oldest first."""
    modifiers: list[Modifier] = []
    for modifier in p.modifiers:
        if amount > 0 and stats.is_on(p, modifier, continuous.WARD, target):
            modifier = modifier.moved_to(modifier.frame)
            modifier.amount, amount = modifier.amount - amount, amount - modifier.amount
            if modifier.amount <= 0:
                continue
        modifiers.append(modifier)
    p.set_modifiers(modifiers)


def damage(p: Position, f: Frame, target: i64, amount: int, source: i64, events: list[Event]) -> None:
    """Add a hit to the events. What a spell has a creature deal is that creature's damage, and not the spell's."""
    means = i64(ev.BY_ACTION) if f.means == ev.BY_SPELL and source != f.source else f.means
    size = damage_size(p, target, amount, source, means)
    if amount > 0 and p.may_have(continuous.WARD):
        wear_wards(p, target, unwarded_size(p, target, amount, source, means))
    if size > 0:
        e = Event(ev.DAMAGE, p.seat(target), target, size, p, f)
        e.other, e.by, e.flags = source, stats.seat_as_was(p, source), means
        events.append(e)


def gain_limited(p: Position, kind: i64, means: i64, seat: i64, amount: int) -> int:
    """The amount of a HEAL or a GAIN_ENERGY, held to what this turn's limits still allow."""
    word = continuous.OF_HEALTH if kind == ev.HEAL else ""
    for modifier in p.modifiers:
        change = modifier.change
        if change.word == word and change.means & means and stats.is_on(p, modifier, continuous.GAIN_LIMIT, seat):
            room, e = stats.size(p, modifier, seat), p.last_event
            while e is not None and e.turn == p.turn:
                if e.kinds & kind and e.player == seat and e.flags & modifier.change.means:
                    room -= e.amount
                e = e.previous
            amount = min(amount, room)
    return amount


def gain_energy(p: Position, f: Frame, seat: i64, amount: int) -> int:
    if p.may_have(continuous.GAIN_LIMIT):
        amount = gain_limited(p, ev.GAIN_ENERGY, f.means, seat, amount)
    if amount <= 0 or stats.guarded(p, continuous.CANT_GAIN_ENERGY, seat, f.means, f.source):
        return 0
    amount = min(amount, t.LARGEST_NUMBER + 1)
    p.energy[seat] += amount
    if p.energy[seat] > t.LARGEST_NUMBER:
        p.runaway(f.source)
    triggers.emit(p, f, ev.GAIN_ENERGY, seat, seat, amount)
    return amount


def lose_energy(p: Position, f: Frame, seat: i64, amount: int, paid: bool) -> int:
    amount = min(amount, int(p.energy[seat]))
    if amount <= 0:
        return 0
    p.energy[seat] -= amount
    if paid:
        p.rules.after_payment(p, seat)
    if p.notices(ev.LOSE_ENERGY):
        e = Event(ev.LOSE_ENERGY, seat, seat, amount, p, f)
        e.flags |= ev.PAID if paid else 0
        triggers.record(p, e)
    return amount


def lose_game(p: Position, f: Frame, seats: i64) -> None:
    """Make a set of seats lose, both at once being a draw (B9)."""
    events = [
        Event(ev.LOSE_GAME, seat, seat, 1, p, f)
        for seat in range(2)
        if seats & 1 << seat and not stats.guarded(p, continuous.CANT_LOSE, seat, f.means, f.source)
    ]
    attempt(p, f, events)


def check(p: Position, f: Frame) -> bool:
    """What is checked after each sentence or fight. True if that set something going."""
    if len(p.gone) > 0:
        p.gone = NO_CARDS
    if p.decked:
        seats, p.decked = p.decked, 0
        lose_game(p, by_rule(p, f), seats | p.rules.beaten(p))
        return True
    if p.may_have(continuous.BORROWED):
        for modifier in p.modifiers:
            if modifier.last_turn == OVERDUE:
                give_back(p, by_rule(p, f), modifier)
                return True
    if p.rules.has(mechanics.DAMAGE) and (min(p.health[0], p.health[1]) <= 0 or may_lack_defense(p)):
        if p.rules.check(p, f):
            return True
    if p.watchers or p.already_true:
        triggers.watch_states(p)
    return False


def may_lack_defense(p: Position) -> bool:
    return p.table.has_zero_defense or p.in_force & continuous.WEAKENING != 0


def give_back(p: Position, f: Frame, loan: Modifier) -> None:
    """End a loan, whose `amount` is the lender's seat. With no room there, the card goes to the Dump."""
    card, lender = loan.card, loan.amount
    modifiers: list[Modifier] = []
    later = passed_on = False
    for modifier in p.modifiers:
        if modifier is loan:
            later = True
        elif later and not passed_on and modifier.kind is continuous.BORROWED and modifier.card == card:
            modifiers.append(modifier.moved_to(modifier.frame))  # borrowed again: it now goes to the first lender
            modifiers[-1].amount, passed_on = lender, True
        else:
            modifiers.append(modifier)
    p.set_modifiers(modifiers)
    if passed_on or p.seat(card) == lender:
        return
    if stats.free_zones(p, lender):
        moves.change_control(p, f, card, lender)
    else:
        happen(p, f, [proposal(p, f, card, ev.TO_DUMP)])


def by_rule(p: Position, f: Frame) -> Frame:
    """A frame for what the rules do, in the middle of whatever `f` is doing."""
    return p.call_within(f, t.NOBODY, ev.BY_RULE)


@final
class Check(Step):
    def run(self, p: Position, f: Frame) -> None:
        if check(p, f):
            f.todo = p.running
