"""Effects that take cards from one zone to another."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from librt.vecs import append, vec
from mypy_extensions import i64

from .. import continuous, event_kinds as ev, terms as t
from ..flow import moves, outcomes, plays
from ..flow.choices import Pick, Together, Top
from ..queries.selectors import FOCUS, YOU, Controller, Role, Who
from ..state import NO_CARDS, Event, Frame, Position, Subject, stats
from ..terms import DEPENDS, HARMS, HELPS
from .base import CARD, CHOSEN_UNIT, SPARE_CARD, UNIT, CardEffect, Profile, note_no_room, pool_of
from .looking import ANY_CARD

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


class Way(NamedTuple):
    kinds: int  # of event
    topic: str
    cards_word: str
    wording: str


WAYS: Final = {
    DESTROY: Way(ev.DESTROY | ev.TO_DUMP, "Destroy", "destroyed", "destroy {cards}"),
    SACRIFICE: Way(ev.SACRIFICE | ev.TO_DUMP, "Sacrifice a card", "sacrificed", "sacrifice {cards}"),
    DISCARD: Way(ev.DISCARD | ev.TO_DUMP, "Discard", "discarded", "discard {cards}"),
    TO_DUMP: Way(ev.TO_DUMP, "Send to {words.dump}", "sent", "send {cards} to the {words.dump}"),
    REMOVE: Way(ev.REMOVE, "Remove from the game", "removed", "remove {cards} from the game"),
    TO_HAND: Way(ev.TO_HAND, "Put in hand", "moved", "put {cards} into {owner} hand{s}"),
    TO_TOP: Way(ev.TO_DECK, "Put in the deck", "moved", "put {cards} on top of {owner} {words.deck}{s}"),
    TO_BOTTOM: Way(ev.TO_DECK, "Put in the deck", "moved", "put {cards} on the bottom of {owner} {words.deck}{s}"),
    INTO_DECK: Way(ev.TO_DECK, "Put in the deck", "moved", "shuffle {cards} into {owner} {words.deck}{s}"),
}
MOVE_KINDS: Final = vec[i64]([way.kinds for way in WAYS.values()])


@dataclass(frozen=True)
class Move(CardEffect):
    how: i64
    origin: i64 = t.ANYWHERE  # where a card that is only referred to must still be

    def profile(self) -> Profile:
        way = WAYS[self.how]
        if self.takes_off_field():
            helps, worth = HARMS, UNIT // 2 if self.how == TO_HAND else UNIT
        elif self.how == TO_HAND:
            helps, worth = HELPS, CARD
        else:
            helps, worth = (HARMS, SPARE_CARD) if self.start() == t.HAND or self.how == DISCARD else (DEPENDS, 0)
        into = int(moves.destination(way.kinds))
        return Profile(way.wording, way.topic, helps, worth, way.kinds, (into,), into, cards_word=way.cards_word)

    def start(self) -> int:
        """Where the text says that its cards are."""
        pool = pool_of(self.cards)
        return self.cards.zone if isinstance(self.cards, Top) else self.origin if pool is None else pool.zone

    def takes_off_field(self) -> bool:
        return t.FIELD in (self.start(), self.zone())

    def zone(self) -> int:
        return t.FIELD if self.how in (DESTROY, SACRIFICE) else t.HAND if self.how == DISCARD else t.ANYWHERE

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        zone = p.zone(card)
        if card < t.FIRST_CARD or (self.origin != t.ANYWHERE and zone != self.origin):
            return False
        if self.how == DESTROY:  # B2: a card of your own that can't be destroyed pays for nothing
            safe = stats.guarded(p, continuous.CANT_BE_DESTROYED, card, f.means, f.source)
            return zone == t.FIELD and not (safe and p.seat(card) == f.player)
        if self.how == SACRIFICE:
            return zone == t.FIELD and not stats.has(p, continuous.CANT_BE_SACRIFICED, card)
        if zone == t.LIMBO:
            return p.face[card].is_spell
        if self.how == TO_HAND and zone == t.FIELD:
            return not stats.guarded(p, continuous.CANT_BE_RETURNED, card, f.means, f.source)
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
class SetUnder(CardEffect):
    """B11: put cards face up under a card on the field."""

    above: Subject

    def profile(self) -> Profile:
        pool = pool_of(self.cards)
        helps, worth = (HARMS, UNIT) if pool is not None and pool.zone == t.FIELD else (DEPENDS, 0)
        wording, zones = "put {cards:from} under {above}", (t.REMOVED,)
        return Profile(wording, "Set under a card", helps, worth, ev.SET_UNDER, zones, t.REMOVED, cards_word="moved")

    def choose(self, p: Position, f: Frame) -> bool:
        return self.cards.choose(p, f, self) and self.above.choose(p, f, ANY_CARD)

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return card >= t.FIRST_CARD and p.zone(card) <= t.DUMP and not self.above.includes(p, f, card)

    def apply(self, p: Position, f: Frame) -> None:
        events: list[Event] = []
        above = self.above.find(p, f)
        for card in self.reached(p, f) if len(above) > 0 and p.zone(above[0]) == t.FIELD else NO_CARDS:
            events.append(outcomes.proposal(p, f, card, ev.SET_UNDER))
            events[-1].other = above[0]
        outcomes.attempt(p, f, events)


ITS_OWNER: Final = Controller(Role(FOCUS), True)


@dataclass(frozen=True)
class Deploy(CardEffect):
    """Put cards onto a field (B6) or, with `played`, play them, for their price less a discount or for nothing."""

    played: bool = False
    discount: int = -1  # -1: free
    who: Who = YOU
    origin: int = t.ANYWHERE

    def profile(self) -> Profile:
        wording, emits, word = "put {cards:from}{origin:from} onto {who:whose} field", ev.ENTER, "placed"
        if self.who == ITS_OWNER:
            wording = "put {cards:from}{origin:from} onto the field under {owner} control"
        if self.played:
            price = {-1: " for free", 0: ", paying its cost"}.get(self.discount, " for {discount} less")
            wording, emits, word = wording.replace("put", "play") + price, ev.PLAY | ev.ENTER, "played"
        return Profile(wording, "Put onto the field", DEPENDS, CHOSEN_UNIT, emits, (t.FIELD,), t.FIELD, cards_word=word)

    def price(self, p: Position, card: i64) -> int:
        return 0 if self.discount < 0 else max(0, int(stats.price(p, card)) - self.discount)

    def seat_for(self, p: Position, f: Frame, card: i64) -> i64:
        return p.owner[card] if isinstance(self.who, Controller) and self.who == ITS_OWNER else self.who.seat(p, f)

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        zone, seat = p.zone(card), self.seat_for(p, f, card)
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
        done = NO_CARDS
        for card in self.cards.find(p, f):
            if self.accepts(p, f, card):
                done = append(done, card)
                if self.played:
                    plays.play(p, f, card, self.seat_for(p, f, card), self.price(p, card))
                else:
                    moves.enter(p, f, card, self.seat_for(p, f, card), ev.ENTER)
        seat = i64(t.NOBODY) if len(done) > 0 or self.who == ITS_OWNER else self.who.seat(p, f)
        if seat != t.NOBODY and not stats.free_zones(p, seat):
            note_no_room(p, f, seat)
        f.result(done, len(done))
