"""Choosing cards, one at a time, in a way that can pause between any two."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from .. import chance, continuous, event_kinds as ev, terms as t
from ..queries.qualities import Extreme
from ..queries.selectors import YOU, Cards, Several, Who
from ..state import NO_CARDS, Amount, Effect, Frame, Position, Subject, joined, plus, stats
from . import moves

# How the cards of one choice must differ.
ALIKE: Final = 0
IN_NAME: Final = 1
IN_TYPE: Final = 2  # each has a Classification or subtype, and no two share one


@dataclass(frozen=True)
class Top(Subject):
    """The top cards of a Deck or Dump, top first; or the bottom ones."""

    count: Amount
    whose: Who = YOU
    zone: int = t.DECK
    bottom: bool = False
    until: Subject | None = None  # in place of a count: down to the first such card

    def find(self, p: Position, f: Frame) -> vec[i64]:
        found = vec[i64](capacity=t.FEW)
        for seat in self.whose.find(p, f):
            pile = p.pile(self.zone, seat)
            size = int(len(pile))
            for at in range(size if self.until is not None else min(self.count.value(p, f), size)):
                found = append(found, pile[at if self.bottom else size - 1 - at])
                if self.until is not None and self.until.includes(p, f, found[-1]):
                    break
        return found

    def available(self, p: Position, f: Frame, purpose: Effect, in_full: bool) -> bool:
        return not in_full or int(len(self.find(p, f))) >= self.count.value(p, f)

    def required(self, p: Position, f: Frame) -> int:
        return self.count.value(p, f)


@dataclass(frozen=True)
class Pick(Subject):
    """Some of a pool, chosen by a player or at random. With no count, any number."""

    pool: Subject
    count: Amount | None
    up_to: bool = False
    chooser: Who = YOU
    random: bool = False
    differ: i64 = ALIKE
    in_order: bool = False  # all of the pool, in an order of the chooser's
    slot: i64 = -1
    spread: int = 0  # a card can be picked again and again, and at most this many different ones

    def wanted(self, p: Position, f: Frame) -> int:
        return int(len(p.place)) if self.count is None else self.count.value(p, f)

    def optional(self) -> bool:
        return self.up_to or (self.count is None and not self.in_order)

    def required(self, p: Position, f: Frame) -> int:
        return 0 if self.count is None or self.up_to else self.count.value(p, f)

    def has_enough(self, p: Position, f: Frame, purpose: Effect, pool: Subject, wanted: int) -> bool:
        """The commonest question of all, mostly answered without making rows. Of `Several`, only one is `wanted`."""
        if isinstance(pool, Several):
            for part in pool.parts:
                if self.has_enough(p, f, purpose, part, 1):
                    return True
            return False
        if not isinstance(pool, Cards) or pool.within is not None:
            for card in pool.find(p, f):
                wanted -= int(self.allows(p, f, purpose, card))
            return wanted <= 0
        for seat in pool.whose.find(p, f):
            for card in p.pile(pool.zone, seat):
                if pool.passes(p, f, card, False) and self.allows(p, f, purpose, card):
                    wanted -= 1
                    if wanted <= 0:
                        return True
        return wanted <= 0

    def allows(self, p: Position, f: Frame, purpose: Effect, card: i64) -> bool:
        zone = p.zone(card)
        if zone == t.HAND and card == f.source:
            if f.means & (ev.BY_HAND | ev.BY_SUMMON) or (f.means == ev.BY_SPELL and f.cause is None):
                return False  # the card being used, or about to be cast, cannot also pay for itself
        return purpose.accepts(p, f, card) and (zone != t.FIELD or self.can_target(p, f, card))

    def candidates(self, p: Position, f: Frame, purpose: Effect, taken: vec[i64]) -> vec[i64]:
        pool = self.pool.find(p, f)
        found = vec[i64](capacity=len(pool))
        for card in pool:
            if card in taken or not self.allows(p, f, purpose, card):
                continue
            if self.differ == ALIKE or differs(p, card, f.picking, self.differ):
                found = append(found, card)
        return found

    def can_target(self, p: Position, f: Frame, card: i64) -> bool:
        if not p.rules.can_pick(p, f, card):
            return False
        if not p.may_have(continuous.CANT_BE_TARGETED) or self.random or self.chooser.seat(p, f) != f.player:
            return True
        return not stats.guarded(p, continuous.CANT_BE_TARGETED, card, f.means, f.source)

    def supply(self, p: Position, f: Frame, cards: vec[i64]) -> int:
        """How many the cards count as."""
        if self.differ == ALIKE:
            return worth(p, f, cards)
        different = NO_CARDS
        for card in cards:
            if differs(p, card, different, self.differ):
                different = plus(different, card)
        return len(different)

    def available(self, p: Position, f: Frame, purpose: Effect, in_full: bool) -> bool:
        if self.optional():
            return True
        pool = self.pool
        if self.differ == ALIKE and not p.may_have(continuous.COUNTS_AS):
            wanted = self.wanted(p, f) if in_full else 1
            if wanted > 1 and isinstance(pool, Cards) and pool.tests and isinstance(last := pool.tests[-1], Extreme):
                pool = last.among or pool
            if wanted == 1 or isinstance(pool, Cards):
                return self.has_enough(p, f, purpose, pool, wanted)
        cards = self.candidates(p, f, purpose, NO_CARDS)
        return self.supply(p, f, cards) >= self.wanted(p, f) if in_full else len(cards) > 0

    def choose(self, p: Position, f: Frame, purpose: Effect) -> bool:
        return self.choose_beside(p, f, purpose, NO_CARDS, NO_PICKS)

    def choose_beside(self, p: Position, f: Frame, purpose: Effect, taken: vec[i64], later: list[Pick]) -> bool:
        """Choose, leaving alone the cards already `taken` and any that the `later` choices cannot do without."""
        if f.chosen & 1 << self.slot:
            return True
        wanted = self.wanted(p, f)
        if self.spread and wanted > int(p.rules.effect_limit):  # each point would be a choice of its own
            p.runaway(f.source)
            wanted = 0
        answer = f.take_answer()
        if answer != t.NO_ACTION and answer != t.DONE:
            f.picking = plus(f.picking, t.card_of(answer))
        while answer != t.DONE and worth(p, f, f.picking) < wanted:
            used = joined(taken, f.picking)
            cards = self.candidates(p, f, purpose, taken if self.spread else used)
            if self.spread and len(set(used)) >= self.spread:
                cards = vec[i64]([card for card in cards if card in used])
            if later and suffice(p, f, purpose, later, used):
                cards = vec[i64]([card for card in cards if suffice(p, f, purpose, later, plus(used, card))])
            if not len(cards):
                break
            if self.random:
                f.picking = plus(f.picking, cards[p.random(chance.EFFECT_STREAM, len(cards))])
                continue
            chooser = self.chooser.seat(p, f)
            options = distinct_options(p, cards, chooser)
            forced = len(options) == 1 or (
                worth(p, f, cards) + worth(p, f, f.picking) <= wanted
                and not (self.in_order or self.differ != ALIKE or self.spread > 0)
            )
            if forced and not self.optional():
                f.picking = plus(f.picking, t.card_of(options[0]))
                continue
            if self.optional():
                options = append(options, t.DONE)
            p.ask(chooser, options, self, purpose)
            return False
        self.finish(p, f)
        return True

    def finish(self, p: Position, f: Frame) -> None:
        picked, f.picking = f.picking, NO_CARDS
        f.keep(self.slot, picked, len(picked))
        f.chosen |= 1 << self.slot
        for pool in self.pool.parts if isinstance(self.pool, Several) else (self.pool,):
            if isinstance(pool, Cards) and pool.zone != t.FIELD and pool.within is None:
                for card in picked:  # chosen where it lies, it is read as printed and not as it last was
                    p.last_known[card] = None
            if isinstance(pool, Cards) and pool.zone == t.DECK and pool.within is None:
                for seat in pool.whose.find(p, f):  # a search always shuffles, and shows what it found
                    moves.shuffle_deck(p, f, seat)
                for card in picked:
                    if p.zone(card) == t.DECK:
                        p.known[card] = i64(t.BOTH_SEATS) if pool.tests else 1 << f.player

    def find(self, p: Position, f: Frame) -> vec[i64]:
        """The chosen cards that have not left their zone since."""
        kept = f.recall(self.slot)
        if kept is None:
            return NO_CARDS
        pool = self.pool
        if isinstance(pool, Cards) and pool.zone != t.ANYWHERE:
            return vec[i64]([card for card in kept.cards if p.zone(card) == pool.zone])
        return kept.cards


NO_PICKS: Final[list[Pick]] = []


@dataclass(frozen=True)
class Together(Several):
    """Several subjects of one verb, among them choices, which must fall on different cards."""

    def choose(self, p: Position, f: Frame, purpose: Effect) -> bool:
        picks = [part for part in self.parts if isinstance(part, Pick)]
        taken = self.fixed(p, f)
        for at, pick in enumerate(picks):
            if not pick.choose_beside(p, f, purpose, taken, picks[at + 1 :]):
                return False
            taken = joined(taken, pick.find(p, f))
        return True

    def fixed(self, p: Position, f: Frame) -> vec[i64]:
        return vec[i64]([card for part in self.parts if not isinstance(part, Pick) for card in part.find(p, f)])

    def available(self, p: Position, f: Frame, purpose: Effect, in_full: bool) -> bool:
        picks = [part for part in self.parts if isinstance(part, Pick)]
        if not in_full:
            return not picks or picks[0].available(p, f, purpose, False)
        for part in self.parts:
            if not part.available(p, f, purpose, True):
                return False
        return suffice(p, f, purpose, picks, self.fixed(p, f))


def suffice(p: Position, f: Frame, purpose: Effect, picks: list[Pick], taken: vec[i64]) -> bool:
    """Whether all the choices can be made with different cards: every group of them must have enough (Hall)."""
    needed = [pick for pick in picks if not pick.optional()]
    for group in range(1, 1 << len(needed)):
        cards = NO_CARDS
        wanted = 0
        for at, pick in enumerate(needed):
            if group & 1 << at:
                cards = joined(cards, pick.candidates(p, f, purpose, joined(taken, cards)))
                wanted += pick.wanted(p, f)
        if worth(p, f, cards) < wanted:
            return False
    return True


def worth(p: Position, f: Frame, cards: vec[i64]) -> int:
    """How many cards these are; some count as two in a Summoning Condition."""
    if f.means != ev.BY_SUMMON or not p.may_have(continuous.COUNTS_AS):
        return len(cards)
    count = 0
    for card in cards:
        count += max(1, stats.total(p, continuous.COUNTS_AS, card, ev.BY_ANYTHING, f.source))
    return count


def differs(p: Position, card: i64, others: vec[i64], how: i64) -> bool:
    if how == IN_NAME:
        return p.face[card].name not in [p.face[other].name for other in others]
    own = stats.types(p, card)
    return len(own) > 0 and all(own.isdisjoint(stats.types(p, other)) for other in others)


def distinct_options(p: Position, cards: vec[i64], chooser: i64) -> vec[i64]:
    """One option for all the copies of a card off the field. Choosing among hidden cards shows them to the chooser."""
    options = vec[i64](capacity=len(cards) + 1)
    from_deck = False
    for card in cards:
        zone = p.zone(card)
        p.known[card] |= 1 << chooser
        from_deck = from_deck or zone == t.DECK
        if zone == t.FIELD or zone == t.LIMBO or not has_twin(p, card, options):
            options = append(options, t.action(t.PICK, card))
    if from_deck:  # in an order that says nothing about the deck's
        named = sorted([(p.face[t.card_of(option)].name, option) for option in options])
        return vec[i64]([option for _, option in named])
    return options


def has_twin(p: Position, card: i64, options: vec[i64]) -> bool:
    for option in options:
        other = t.card_of(option)
        if p.face[other] is p.face[card] and other != card and p.place[other] == p.place[card]:
            return True
    return False
