"""Which cards and players a sentence is about."""

from dataclasses import dataclass
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from .. import continuous, terms as t
from ..state import NO_CARDS, Effect, Frame, Position, Subject, Table, Test, just, stats

SEAT_PAIRS: Final = vec[vec[i64]]([vec[i64]([0, 1]), vec[i64]([1, 0])])


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(frozen=True)
class Who(Subject):
    """A player, or both."""

    def seat(self, p: Position, f: Frame) -> i64:
        """0 or 1; EITHER for both, NOBODY for neither."""
        raise NotImplementedError

    def find(self, p: Position, f: Frame) -> vec[i64]:
        seat = self.seat(p, f)
        if seat == t.EITHER:
            return SEAT_PAIRS[p.player]
        return NO_CARDS if seat == t.NOBODY else just(seat)

    def includes(self, p: Position, f: Frame, card: i64) -> bool:
        if card >= t.FIRST_CARD:
            return False
        seat = self.seat(p, f)
        return seat == card or seat == t.EITHER

    def places(self, p: Position, f: Frame) -> i64:
        return t.BOTH_SEATS << t.LIMBO * 2


@dataclass(frozen=True)
class Player(Who):
    side: i64

    def seat(self, p: Position, f: Frame) -> i64:
        if self.side <= t.OPPONENT:
            return f.player ^ self.side
        if self.side == t.EITHER:
            return t.EITHER
        return i64(t.NOBODY) if f.event is None else f.event.player


@dataclass(frozen=True)
class Controller(Who):
    of: Subject
    owner: bool = False

    def seat(self, p: Position, f: Frame) -> i64:
        cards = self.of.find(p, f)
        if not len(cards):
            return t.NOBODY
        return p.owner[cards[0]] if self.owner else stats.seat_as_was(p, cards[0])


@dataclass(frozen=True)
class KeptPlayer(Who):
    """The player that an earlier choice fell on, or whose round of an "each player" it is."""

    slot: int

    def seat(self, p: Position, f: Frame) -> i64:
        kept = f.recall(self.slot)
        return i64(t.NOBODY) if kept is None or len(kept.cards) != 1 else kept.cards[0]


YOU: Final = Player(t.YOU)
OPPONENT: Final = Player(t.OPPONENT)
EITHER: Final = Player(t.EITHER)
THAT_PLAYER: Final = Player(t.THAT_PLAYER)

# The roles that one card can have in what is going on.
SOURCE: Final = 0
EVENT_CARD: Final = 1
EVENT_OTHER: Final = 2
ATTACKER: Final = 3
DEFENDER: Final = 4
FOE: Final = 5  # whatever this card is battling
FOCUS: Final = 6  # each card of a group in turn: "its own Power"
OWN_FIGHTER: Final = 7
ENEMY_FIGHTER: Final = 8


@dataclass(frozen=True)
class Role(Subject):
    role: i64

    def card(self, p: Position, f: Frame) -> i64:
        role = self.role
        if role == SOURCE:
            return f.source
        if role == FOCUS:
            return p.focus
        if role == EVENT_CARD or role == EVENT_OTHER:
            return i64(t.NOBODY) if f.event is None else f.event.card if role == EVENT_CARD else f.event.other
        attack = p.attack
        if attack is None:
            return t.NOBODY
        if role == FOE:
            if f.source != attack.attacker and f.source != attack.target:
                return t.NOBODY
            return attack.target if f.source == attack.attacker else attack.attacker
        if role == ATTACKER or role == DEFENDER:
            return attack.attacker if role == ATTACKER else attack.target
        return attack.attacker if (attack.event.player == f.player) == (role == OWN_FIGHTER) else attack.target

    def find(self, p: Position, f: Frame) -> vec[i64]:
        card = self.card(p, f)
        return NO_CARDS if card == t.NOBODY else just(card)

    def includes(self, p: Position, f: Frame, card: i64) -> bool:
        return self.card(p, f) == card

    def available(self, p: Position, f: Frame, purpose: Effect, in_full: bool) -> bool:
        card = self.card(p, f)
        return card != t.NOBODY and purpose.accepts(p, f, card)

    def required(self, p: Position, f: Frame) -> int:
        return 1

    def is_source(self) -> bool:
        return self.role == SOURCE


THIS: Final = Role(SOURCE)


@dataclass(frozen=True)
class Ref(Subject):
    """The cards of an earlier choice or effect. The other fields say how to speak of them."""

    slot: int
    word: str = "chosen"
    plural: bool = False

    def find(self, p: Position, f: Frame) -> vec[i64]:
        kept = f.recall(self.slot)
        return NO_CARDS if kept is None else kept.cards


@dataclass(frozen=True)
class Under(Subject):
    """The cards that are set under some cards or, once those have left the field, that were."""

    above: Subject

    def find(self, p: Position, f: Frame) -> vec[i64]:
        above = self.above.find(p, f)
        return vec[i64]([x.card for x in p.modifiers if x.kind is continuous.UNDER and x.amount in above])


@dataclass(frozen=True)
class Cards(Subject):
    """All the cards in a zone that pass some tests."""

    zone: i64 = t.FIELD
    whose: Who = EITHER
    tests: tuple[Test, ...] = ()
    within: Subject | None = None

    def passes(self, p: Position, f: Frame, card: i64, as_was: bool) -> bool:
        for test in self.tests:
            if not test.passes(p, f, card, as_was):
                return False
        return True

    def includes(self, p: Position, f: Frame, card: i64) -> bool:
        if card < t.FIRST_CARD:
            return False
        as_was = self.zone == t.ANYWHERE
        if not as_was and p.zone(card) != self.zone:
            return False
        seat = self.whose.seat(p, f)
        if seat != t.EITHER and seat != (stats.seat_as_was(p, card) if as_was else p.seat(card)):
            return False
        return self.passes(p, f, card, as_was) and (self.within is None or self.within.includes(p, f, card))

    def places(self, p: Position, f: Frame) -> i64:
        if self.zone == t.ANYWHERE:
            return -1
        whose = self.whose
        seats = 1 << whose.seat(p, f) if isinstance(whose, Player) and whose.side <= t.OPPONENT else i64(t.BOTH_SEATS)
        return seats << self.zone * 2

    def find(self, p: Position, f: Frame) -> vec[i64]:
        if self.within is not None:
            return vec[i64]([card for card in self.within.find(p, f) if self.includes(p, f, card)])
        found = vec[i64](capacity=t.FEW)
        for seat in self.whose.find(p, f):
            for card in p.pile(self.zone, seat):
                if self.passes(p, f, card, False):
                    found = append(found, card)
        return found

    def count(self, p: Position, f: Frame) -> i64:
        if self.within is not None:
            return len(self.find(p, f))
        count: i64 = 0
        for seat in self.whose.find(p, f):
            pile = p.pile(self.zone, seat)
            if not self.tests:
                count += len(pile)
                continue
            for card in pile:
                if self.passes(p, f, card, False):
                    count += 1
        return count

    def note_needs(self, table: Table) -> None:
        table.reads_hidden |= self.zone <= t.HAND and self.whose != YOU and len(self.tests) > 0


@dataclass(frozen=True)
class Several(Subject):
    """Subjects joined by "and" or, inside a choice, by "or"."""

    parts: tuple[Subject, ...]

    def find(self, p: Position, f: Frame) -> vec[i64]:
        found = vec[i64](capacity=2 * t.FEW)
        for part in self.parts:
            for card in part.find(p, f):
                if card not in found:
                    found = append(found, card)
        return found

    def includes(self, p: Position, f: Frame, card: i64) -> bool:
        for part in self.parts:
            if part.includes(p, f, card):
                return True
        return False

    def required(self, p: Position, f: Frame) -> int:
        return sum([part.required(p, f) for part in self.parts])


@dataclass(frozen=True)
class AllBut(Several):
    """Cards and players, less those that were singled out before: "all other enemies"."""

    but: Subject

    def find(self, p: Position, f: Frame) -> vec[i64]:
        return vec[i64]([card for card in super().find(p, f) if not self.but.includes(p, f, card)])

    def includes(self, p: Position, f: Frame, card: i64) -> bool:
        return super().includes(p, f, card) and not self.but.includes(p, f, card)


BOTH_PLAYERS: Final = Several((YOU, OPPONENT))  # in that order, whoever's turn it is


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
