"""Effects that make tokens and copies."""

from dataclasses import dataclass

from librt.vecs import append, vec
from mypy_extensions import i64

from .. import event_kinds as ev, terms as t
from ..flow import moves, triggers
from ..queries.amounts import ONE
from ..queries.selectors import YOU, Who
from ..state import NO_CARDS, Amount, Event, Face, Fixed, Frame, Node, Position, Printed, Subject, stats
from ..terms import DEPENDS, HELPS
from .base import UNIT, BasicEffect, CardEffect, FieldEffect, Profile, note_no_room
from .looking import ANY_CARD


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
class Create(BasicEffect):
    token: Printed
    count: Amount = ONE
    who: Who = YOU

    def profile(self) -> Profile:
        wording = "{who:create} a number of {token:many} equal to {count}"
        if isinstance(self.count, Fixed):
            wording = "{who:create} 1 {token}" if self.count == ONE else "{who:create} {count} {token:many}"
        return Profile(wording, "Make tokens", HELPS, UNIT, ev.ENTER, (t.FIELD,), cards_word="created")

    def apply(self, p: Position, f: Frame) -> None:
        made = vec[i64](capacity=t.FEW)
        for seat in self.who.find(p, f):
            made = make_tokens(p, f, p.table.face_of(self.token), seat, self.count.value(p, f), made)
        f.result(made, len(made))


def face_as_was(p: Position, card: i64) -> Face:
    last = p.last_known[card]
    return p.face[card] if last is None else last.face


@dataclass(frozen=True)
class Copy(CardEffect):
    """Create tokens with the printed values of some cards (B5), with or without their effects."""

    count: Amount = ONE
    blank: bool = False

    def profile(self) -> Profile:
        copies = "1 token copy" if self.count == ONE else "{count:size} token copies"
        wording = "create " + copies + " of {cards:closed}" + (" (with no effects)" if self.blank else "")
        return Profile(wording, "Copy", DEPENDS, 127, ev.ENTER, (t.FIELD,), cards_word="created")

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
