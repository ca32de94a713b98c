"""Effects on cards: moving, making, changing and fighting them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from . import attacks, moves, outcomes, plays, stats, triggers
from . import event_kinds as ev
from . import law_kinds as lk
from . import terms as t
from .amounts import ONE
from .changes import FOR_GOOD, PERMANENT, Change, Duration
from .choices import Pick, Together
from .faces import Face, Printed
from .position import NO_CARDS, WITH_ITS_PARENT, Attack, Event, Frame, Law, Position, copies, plus
from .selectors import SOURCE, YOU, Cards, Ref, Role, Several, Who
from .tree import Amount, Effect, Node, Step, Subject


@dataclass(frozen=True)
class CardEffect(Effect):
    cards: Subject

    def choose(self, p: Position, f: Frame) -> bool:
        return self.cards.choose(p, f, self)

    def possible(self, p: Position, f: Frame, in_full: bool) -> bool:
        return self.cards.available(p, f, self, in_full)

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return p.zone(card) == t.FIELD

    def reached(self, p: Position, f: Frame) -> vec[i64]:
        """Those of its cards that it can act on now."""
        found = NO_CARDS
        for card in self.cards.find(p, f):
            if self.accepts(p, f, card) and not (card in f.stale and refers_to(self.cards, p, f, card)):
                if card == f.source:
                    if f.via != ev.BY_SUMMON:  # "discard your hand" spares the card being summoned
                        found = plus(found, card)
                elif not stats.guarded(p, lk.UNAFFECTED, card, f.via, f.source):
                    found = plus(found, card)
        return found


def refers_to(subject: Subject, p: Position, f: Frame, card: i64) -> bool:
    """Whether the text means this very card ("it"), and not whichever fits a description or is chosen now."""
    if isinstance(subject, Several):
        for part in subject.parts:
            if not refers_to(part, p, f, card) and part.includes(p, f, card):
                return False
        return True
    if isinstance(subject, Cards):
        return subject.within is not None and refers_to(subject.within, p, f, card)
    return isinstance(subject, Role) or isinstance(subject, Ref)


# Where a Move sends its cards.
DESTROY: Final = 0
SACRIFICE: Final = 1
DISCARD: Final = 2
TO_DUMP: Final = 3
REMOVE: Final = 4
TO_HAND: Final = 5
TO_TOP: Final = 6
TO_BOTTOM: Final = 7
INTO_DECK: Final = 8
MOVE_KINDS: Final = [
    ev.DESTROY | ev.TO_DUMP,
    ev.SACRIFICE | ev.TO_DUMP,
    ev.DISCARD | ev.TO_DUMP,
    ev.TO_DUMP,
    ev.REMOVE,
    ev.TO_HAND,
    ev.TO_DECK,
    ev.TO_DECK,
    ev.TO_DECK,
]


@dataclass(frozen=True)
class Move(CardEffect):
    how: i64
    origin: i64 = t.ANYWHERE  # where a card that is only referred to must still be

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        zone = p.zone(card)
        if card < t.FIRST_CARD or (self.origin != t.ANYWHERE and zone != self.origin):
            return False
        if self.how == DESTROY:  # B2: a card of your own that can't be destroyed pays for nothing
            safe = stats.guarded(p, lk.CANT_BE_DESTROYED, card, f.via, f.source)
            return zone == t.FIELD and not (safe and p.seat(card) == f.player)
        if self.how == SACRIFICE:
            return zone == t.FIELD and not stats.has(p, lk.CANT_BE_SACRIFICED, card)
        if zone == t.LIMBO:
            return p.face[card].is_spell
        if self.how == TO_HAND and zone == t.FIELD:
            return not stats.guarded(p, lk.CANT_BE_RETURNED, card, f.via, f.source)
        return zone == t.DECK or zone != moves.destination(MOVE_KINDS[self.how])

    def frees_zone(self, p: Position, f: Frame) -> bool:
        for part in self.cards.parts if isinstance(self.cards, Together) else (self.cards,):
            for card in (part.pool if isinstance(part, Pick) else part).find(p, f):
                if p.place[card] == t.FIELD * 2 + f.player:
                    return True
        return False

    def apply(self, p: Position, f: Frame) -> None:
        events: list[Event] = []
        for card in self.reached(p, f):
            if self.how == DESTROY:
                outcomes.destruction(p, f, card, f.source, events)
                continue
            e = outcomes.proposal(p, f, card, MOVE_KINDS[self.how])
            e.flags |= ev.ON_TOP if self.how == TO_TOP else ev.ON_BOTTOM if self.how == TO_BOTTOM else 0
            events.append(e)
        if self.how == TO_TOP:
            events.reverse()  # the first named ends on top
        outcomes.attempt(p, f, events)


@dataclass(frozen=True)
class Deploy(CardEffect):
    """Put cards onto a field (B6) or, with `played`, play them, for their price less a discount or for nothing."""

    played: bool = False
    discount: int = -1  # -1: free
    who: Who = YOU
    origin: int = t.ANYWHERE

    def price(self, p: Position, card: i64) -> int:
        return 0 if self.discount < 0 else max(0, int(stats.price(p, card)) - self.discount)

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        zone, seat = p.zone(card), self.who.seat(p, f)
        if (
            zone == t.FIELD
            or zone == t.LIMBO
            or seat == t.NOBODY
            or (self.origin != t.ANYWHERE and zone != self.origin)
        ):
            return False
        has_room = stats.free_zones(p, seat) > len(f.picking)
        if not self.played:
            return has_room and not p.face[card].is_spell
        return self.price(p, card) <= int(p.energy[seat]) and plays.effect_may_play(p, card, seat, has_room)

    def possible(self, p: Position, f: Frame, in_full: bool) -> bool:
        ability = f.ability
        if not in_full and ability is not None and not stats.free_zones(p, f.player):
            for cost in ability.costs:
                if cost.frees_zone(p, f):
                    return self.cards.available(p, f, ANY_CARD, False)
        return self.cards.available(p, f, self, in_full)

    def apply(self, p: Position, f: Frame) -> None:
        seat = self.who.seat(p, f)
        done = NO_CARDS
        for card in self.cards.find(p, f):
            if self.accepts(p, f, card):
                done = append(done, card)
                if self.played:
                    plays.play(p, f, card, seat, self.price(p, card))
                else:
                    moves.enter(p, f, card, seat, ev.ENTER)
        if not len(done) and seat != t.NOBODY and not stats.free_zones(p, seat):
            note_no_room(p, f, seat)
        f.result(done, len(done))


@dataclass(frozen=True)
class Select(CardEffect):
    """Choose cards, for later sentences to act on."""

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return True

    def apply(self, p: Position, f: Frame) -> None:
        cards = self.cards.find(p, f)
        f.result(cards, len(cards))


ANY_CARD: Final = Select(YOU)


@dataclass(frozen=True)
class Look(CardEffect):
    reveal: bool = False

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return True

    def apply(self, p: Position, f: Frame) -> None:
        cards = self.cards.find(p, f)
        for card in cards:
            p.ghosts[card] = None
            p.known[card] |= i64(t.BOTH_SEATS) if self.reveal else 1 << f.player
            if p.notices(ev.REVEAL):
                e = Event(ev.REVEAL, p.seat(card), card, 1, p, f)
                e.origin, e.seen, e.node = p.zone(card), p.known[card], self
                triggers.record(p, e)
        f.result(cards, len(cards))


def note_no_room(p: Position, f: Frame, seat: i64, name: str = "") -> None:
    if p.stepwise:
        e = Event(ev.NO_ROOM, seat, t.NOBODY, 1, p, f)
        e.word = name
        triggers.record(p, e)


def make_tokens(p: Position, f: Frame, face: Face, seat: i64, count: int, made: vec[i64]) -> vec[i64]:
    for _ in range(count):
        if p.ending:
            break
        if not stats.free_zones(p, seat):
            note_no_room(p, f, seat, face.name)
            break
        p.count_effect(f.source)
        made = append(made, p.add_card(face, seat))
        moves.enter(p, f, made[-1], seat, ev.ENTER)
    return made


@dataclass(frozen=True)
class Create(Effect):
    token: Printed
    count: Amount = ONE
    who: Who = YOU

    def apply(self, p: Position, f: Frame) -> None:
        made = vec[i64](capacity=t.FEW)
        for seat in self.who.find(p, f):
            made = make_tokens(p, f, p.table.face_of(self.token), seat, self.count.value(p, f), made)
        f.result(made, len(made))


def face_as_was(p: Position, card: i64) -> Face:
    ghost = p.ghosts[card]
    return p.face[card] if ghost is None else ghost.face


@dataclass(frozen=True)
class Copy(CardEffect):
    """Create tokens with the printed values of some cards (B5), with or without their effects."""

    count: Amount = ONE
    blank: bool = False

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return card >= t.FIRST_CARD and not p.face[card].is_spell

    def apply(self, p: Position, f: Frame) -> None:
        made = vec[i64](capacity=t.FEW)
        for card in self.cards.find(p, f):
            if self.accepts(p, f, card):
                face = p.table.variant(face_as_was(p, card), True, self.blank)
                made = make_tokens(p, f, face, f.player, self.count.value(p, f), made)
        f.result(made, len(made))


@dataclass(frozen=True)
class Transform(CardEffect):
    """Cards take the printed values of a token's definition or of another card, while they stay on the field."""

    into: Node

    def choose(self, p: Position, f: Frame) -> bool:
        return self.cards.choose(p, f, self) and (
            not isinstance(self.into, Subject) or self.into.choose(p, f, ANY_CARD)
        )

    def apply(self, p: Position, f: Frame) -> None:
        into = self.into
        if isinstance(into, Subject):
            faces = [face_as_was(p, card) for card in into.find(p, f) if not p.face[card].is_spell]
        else:
            assert isinstance(into, Printed)
            faces = [p.table.face_of(into)]
        cards = self.reached(p, f) if faces else NO_CARDS
        for card in cards:
            if p.notices(ev.NOTE):
                e = Event(ev.NOTE, p.seat(card), card, 1, p, f)
                e.word, e.node = "{card} becomes {name}.", faces[0].printed
                triggers.record(p, e)
            moves.drop_statics(p, card)
            moves.set_face(p, card, p.table.variant(faces[0], p.face[card].is_token, False))
            moves.add_statics(p, card, t.FIELD)
        f.result(cards, len(cards))


def lay_down(p: Position, f: Frame, change: Change, card: i64, amount: int, duration: Duration) -> None:
    """Put a change in force on one card or player."""
    law = Law(change, f.copy(), None, card, amount)
    if not duration.bind(p, f, law):
        return
    if abs(amount) > t.LARGEST_NUMBER:
        p.runaway(f.source)
    if change.kind & lk.STATS and duration.span == FOR_GOOD:
        absorb_earlier(p, law)
    p.add_law(law)
    if p.notices(ev.CHANGE):
        e = Event(ev.CHANGE, p.seat(card), card, amount, p, f)
        e.node = Apply(Role(SOURCE), (change,), duration)
        triggers.record(p, e)


def absorb_earlier(p: Position, law: Law) -> None:
    """Fold the same lasting bonus from the same source into one law, so that long games stay quick."""
    if law.kind >= lk.ADD_STAT and law.change.limit < 0:
        for old in p.laws:
            lasts = old.last_turn == 0 and old.battle is None and old.anchor == t.NOBODY
            if lasts and old.change is law.change and old.card == law.card and old.frame.source == law.frame.source:
                law.amount += old.amount
                p.set_laws([other for other in p.laws if other is not old])
                return


@dataclass(frozen=True)
class Apply(CardEffect):
    """Lasting changes to the cards or players that are there now (B5)."""

    changes: tuple[Change, ...]
    duration: Duration = PERMANENT

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return card < t.FIRST_CARD or p.zone(card) == t.FIELD

    def apply(self, p: Position, f: Frame) -> None:
        cards = self.reached(p, f)
        sizes: list[int] = []
        for card in cards:  # all measured before any applies
            p.focus = card
            for change in self.changes:
                sizes.append(0 if change.amount is None else change.amount.value(p, f))
        at = 0
        for card in cards:
            for change in self.changes:
                if sizes[at] or change.kind < lk.ADD_STAT or not change.kind & lk.STATS:
                    lay_down(p, f, change, card, sizes[at], self.duration)
                at += 1
        f.result(cards, len(cards))


@dataclass(frozen=True)
class SwapStats(CardEffect):
    """Two cards exchange a stat or, given `other_stat`, each card exchanges two of its own."""

    stat: int
    other_stat: int = -1
    duration: Duration = PERMANENT

    def apply(self, p: Position, f: Frame) -> None:
        cards = self.reached(p, f)
        if self.other_stat >= 0:
            for card in cards:
                self.swap(p, f, card, self.stat, card, self.other_stat)
        elif len(cards) == 2:
            self.swap(p, f, cards[0], self.stat, cards[1], self.stat)
        f.result(cards, len(cards))

    def swap(self, p: Position, f: Frame, card: i64, stat: int, other: i64, other_stat: int) -> None:
        gap = stats.stat(p, other, other_stat) - stats.stat(p, card, stat)
        lay_down(p, f, STAT_CHANGES[stat], card, gap, self.duration)
        lay_down(p, f, STAT_CHANGES[other_stat], other, -gap, self.duration)


STAT_CHANGES: Final = [Change(lk.ADD_STAT << stat) for stat in range(3)]


@dataclass(frozen=True)
class Mark(CardEffect):
    """Put markers on cards, or take them off. With no count, take off all."""

    marker: Change
    count: Amount | None = ONE
    remove: bool = False

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return p.zone(card) == t.FIELD and (not self.remove or stats.markers(p, card, self.marker.word) > 0)

    def possible(self, p: Position, f: Frame, in_full: bool) -> bool:
        if in_full and self.remove and self.count is not None and not isinstance(self.cards, Pick):
            for card in self.cards.find(p, f):
                if stats.markers(p, card, self.marker.word) < self.count.value(p, f):
                    return False
        return self.cards.available(p, f, self, in_full)

    def apply(self, p: Position, f: Frame) -> None:
        name, total = self.marker.word, 0
        cards = self.reached(p, f)
        for card in cards:
            held = stats.markers(p, card, name)
            count = held if self.count is None else self.count.value(p, f)
            change = -min(count, held) if self.remove else count
            if held + change > t.LARGEST_NUMBER:
                p.runaway(f.source)
            p.set_laws([x for x in p.laws if x.kind != lk.MARKER or x.card != card or x.change.word != name])
            if held + change:
                p.add_law(Law(self.marker, f.copy(), None, card, held + change))
            total += abs(change)
            if change and p.notices(ev.MARK):
                e = Event(ev.MARK, p.seat(card), card, change, p, f)
                e.word = name
                triggers.record(p, e)
        f.result(cards, total)


BORROWED: Final = Change(lk.BORROWED)


@dataclass(frozen=True)
class TakeControl(CardEffect):
    who: Who = YOU
    duration: Duration = PERMANENT

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return p.zone(card) == t.FIELD and p.seat(card) != self.who.seat(p, f)

    def apply(self, p: Position, f: Frame) -> None:
        seat = self.who.seat(p, f)
        taken = NO_CARDS
        for card in self.reached(p, f):
            if stats.free_zones(p, seat):
                law = Law(BORROWED, f.copy(), None, card, 1 - seat)
                if self.duration.span == FOR_GOOD:
                    cancel_loans(p, card)
                elif self.duration.bind(p, f, law):
                    p.add_law(law)
                else:
                    continue  # it would be over already
                taken = append(taken, card)
                moves.change_control(p, f, card, seat)
            else:
                note_no_room(p, f, seat, p.face[card].name)
        f.result(taken, len(taken))


def cancel_loans(p: Position, card: i64) -> None:
    if p.in_force & lk.BORROWED:
        p.set_laws([law for law in p.laws if law.kind != lk.BORROWED or law.card != card])


@dataclass(frozen=True)
class SwapControl(CardEffect):
    def apply(self, p: Position, f: Frame) -> None:
        cards = self.reached(p, f)
        swaps = len(cards) == 2 and p.seat(cards[0]) != p.seat(cards[1])
        for card in cards if swaps else NO_CARDS:
            moves.change_control(p, f, card, 1 - p.seat(card))
        f.result(cards, 2 if swaps else 0)


@dataclass(frozen=True)
class Damage(CardEffect):
    amount: Amount

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return card < t.FIRST_CARD or p.zone(card) == t.FIELD

    def apply(self, p: Position, f: Frame) -> None:
        hits: list[Event] = []
        cards = self.reached(p, f)
        for at, card in enumerate(cards):
            if moves.index_of(cards, card) == at:  # divided damage comes as one hit to each
                p.focus = card
                outcomes.damage(p, f, card, self.amount.value(p, f) * int(copies(cards, card)), f.source, hits)
        outcomes.attempt(p, f, hits)


@dataclass(frozen=True)
class MakeAttack(CardEffect):
    """A card attacks at once, summoning sickness or not. With no target named, any that the rules allow."""

    target: Subject | None = None

    def choose(self, p: Position, f: Frame) -> bool:
        return self.cards.choose(p, f, self) and (self.target is None or self.target.choose(p, f, ANY_CARD))

    def apply(self, p: Position, f: Frame) -> None:
        cards = self.reached(p, f)
        for at in range(len(cards) - 1, -1, -1):
            f.then(Charge(cards[at], self))
        f.result(cards, len(cards))


class Charge(Step):
    """One card's part in a MakeAttack."""

    def __init__(self, attacker: i64, effect: MakeAttack) -> None:
        self.attacker = attacker
        self.effect = effect

    def run(self, p: Position, f: Frame) -> None:
        answer, attacker, named = f.take_answer(), self.attacker, self.effect.target
        if answer == t.NO_ACTION:
            if p.zone(attacker) != t.FIELD:
                return
            found = attacks.targets(p, attacker) if named is None else named.find(p, f)
            options = [
                t.action(t.ATTACK, attacker, target)
                for target in found
                if target != attacker and not attacks.is_gone(p, target) and attacks.may_attack(p, attacker, target)
            ]
            if len(options) > 1:
                p.ask(f.player, vec[i64](options), self)
            if len(options) != 1:
                return
            answer = options[0]
        attacks.declare(p, f, attacker, t.argument_of(answer), False)


@dataclass(frozen=True)
class Fight(CardEffect):
    """Two cards battle, without an attack."""

    def apply(self, p: Position, f: Frame) -> None:
        cards = self.reached(p, f)
        f.result(cards, len(cards) // 2)
        if len(cards) == 2:
            battle = Frame(cards[0], f.player, ev.BY_BATTLE)
            battle.settles, battle.cause, battle.actor = WITH_ITS_PARENT, f.cause, f.actor
            p.call(battle)
            p.rules.fight(p, battle, cards[0], cards[1])


@dataclass(frozen=True)
class Redirect(CardEffect):
    """The attack goes to another target, without being declared again (B7)."""

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        attack = p.attack
        if attack is None or not attack.live or card == attack.attacker or card == attack.target:
            return False
        return not attacks.is_gone(p, card) and attacks.may_attack(p, attack.attacker, card)

    def apply(self, p: Position, f: Frame) -> None:
        cards, attack = self.reached(p, f), p.attack
        if len(cards) > 0 and attack is not None:
            p.attack = Attack(attack.attacker, cards[0], attack.event, True)
            triggers.emit(p, f, ev.REDIRECT, p.seat(cards[0]), cards[0])
        f.result(cards, len(cards))


def pool_of(subject: Subject) -> Cards | None:
    """The description behind a group or a choice, if it has just one."""
    pool = subject.pool if isinstance(subject, Pick) else subject
    return pool if isinstance(pool, Cards) else None
