"""Effects that make tokens and copies."""

from dataclasses import dataclass
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from .. import event_kinds as ev, terms as t
from ..flow import moves, triggers
from ..queries.amounts import ONE
from ..queries.selectors import YOU, Who
from ..state import NO_CARDS, Amount, Event, Face, Fixed, Frame, Node, Position, Printed, Subject, stats
from ..terms import DEPENDS, HELPS
from .base import CARD, CHOSEN_UNIT, UNIT, BasicEffect, CardEffect, FieldEffect, Profile, note_no_room
from .looking import ANY_CARD
from .moving import INTO_DECK, MOVE_KINDS, TO_BOTTOM, TO_HAND, TO_TOP, WAYS

PLACES: Final = {
    TO_HAND: "add {} to {{who:whose}} hand",
    TO_TOP: "put {} on top of {{who:whose}} {{words.deck}}",
    TO_BOTTOM: "put {} on the bottom of {{who:whose}} {{words.deck}}",
    INTO_DECK: "shuffle {} into {{who:whose}} {{words.deck}}",
}
ON_FIELD: Final = -1  # in place of one of those
MOST_IN_A_PILE: Final = 500  # more is a runaway


def make_tokens(p: Position, f: Frame, face: Face, seat: i64, count: int, place: i64, made: vec[i64]) -> vec[i64]:
    for _ in range(count):
        if p.ending:
            break
        if place == ON_FIELD and not stats.free_zones(p, seat):
            note_no_room(p, f, seat, face.name)
            break
        p.count_effect(f.source)
        made = append(made, p.add_card(face, seat))
        if place == ON_FIELD:
            moves.enter(p, f, made[-1], seat, ev.ENTER)
        else:
            put_away(p, f, made[-1], seat, place)
    if place == INTO_DECK and count > 0:
        moves.shuffle_deck(p, f, seat)
    return made


def put_away(p: Position, f: Frame, token: i64, seat: i64, place: i64) -> None:
    """B6: a token that is made in a hand or Deck waits there, and is played like a card."""
    zone = t.HAND if place == TO_HAND else t.DECK
    moves.put(p, token, zone, seat, place == TO_BOTTOM)
    if len(p.pile(zone, seat)) > MOST_IN_A_PILE:
        p.runaway(f.source)
    if p.notices(MOVE_KINDS[place]):
        e = Event(MOVE_KINDS[place], seat, token, 1, p, f)
        e.origin = t.LIMBO
        e.flags |= ev.ON_TOP if place == TO_TOP else ev.ON_BOTTOM if place == TO_BOTTOM else 0
        triggers.record(p, e)


def making(wording: str, topic: str, helps: int, worth: int, place: int) -> Profile:
    """The profile of an effect that makes tokens, which are worth `worth` each on the field."""
    if place == ON_FIELD:
        return Profile(wording, topic, helps, worth, ev.ENTER, (t.FIELD,), cards_word="created")
    zone, worth = (t.HAND, CARD) if place == TO_HAND else (t.DECK, CARD // 7)
    return Profile(wording, topic, helps, worth, WAYS[place].kinds, (zone,), cards_word="created")


@dataclass(frozen=True)
class Create(BasicEffect):
    token: Printed
    count: Amount = ONE
    who: Who = YOU
    place: int = ON_FIELD

    def profile(self) -> Profile:
        wording = "a number of {token:many} equal to {count}"
        if isinstance(self.count, Fixed):
            wording = "1 {token}" if self.count == ONE else "{count} {token:many}"
        if self.place == ON_FIELD:
            return making("{who:create} " + wording, "Make tokens", HELPS, UNIT, self.place)
        return making(PLACES[self.place].format(wording), "Make tokens", HELPS, UNIT, self.place)

    def required(self, p: Position, f: Frame) -> int:
        return self.count.value(p, f)

    def apply(self, p: Position, f: Frame) -> None:
        made = vec[i64](capacity=t.FEW)
        for seat in self.who.find(p, f):
            made = make_tokens(p, f, p.table.face_of(self.token), seat, self.count.value(p, f), self.place, made)
        f.result(made, len(made))


def face_as_was(p: Position, card: i64) -> Face:
    last = p.last_known[card]
    return p.face[card] if last is None else last.face


@dataclass(frozen=True)
class Copy(CardEffect):
    """Create tokens with the printed values of some cards (B5), with or without their effects."""

    count: Amount = ONE
    blank: bool = False
    who: Who = YOU
    place: int = ON_FIELD

    def profile(self) -> Profile:
        copies = "1 token copy" if self.count == ONE else "{count:size} token copies"
        copies += " of {cards:each}"
        on_field = "create {}" if self.who == YOU else "create {} on {{who:whose}} field"
        wording = PLACES.get(self.place, on_field).format(copies) + (" (with no effects)" if self.blank else "")
        return making(wording, "Copy", DEPENDS, CHOSEN_UNIT, self.place)

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return card >= t.FIRST_CARD and (self.place != ON_FIELD or not p.face[card].is_spell)

    def apply(self, p: Position, f: Frame) -> None:
        made = vec[i64](capacity=t.FEW)
        for seat in self.who.find(p, f):
            for card in self.cards.find(p, f):
                if self.accepts(p, f, card):
                    face = p.table.variant(face_as_was(p, card), True, self.blank)
                    made = make_tokens(p, f, face, seat, self.count.value(p, f), self.place, made)
        f.result(made, len(made))


@dataclass(frozen=True)
class Transform(FieldEffect):
    """Cards take the printed values of a token's definition or of another card, while they stay on the field."""

    into: Node

    def profile(self) -> Profile:
        wording = (
            "turn {cards} into a copy of {into}" if isinstance(self.into, Subject) else "turn {cards} into a {into}"
        )
        return Profile(wording, "Transform", DEPENDS, 80, ev.NOTE, (t.FIELD,))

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
