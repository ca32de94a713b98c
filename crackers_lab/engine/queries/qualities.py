"""What a selector can ask of one card."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from .. import event_kinds as ev, terms as t
from ..state import Amount, Frame, Position, Subject, Table, Test, stats
from .selectors import Cards

AT_LEAST: Final = 0
AT_MOST: Final = 1
EXACTLY: Final = 2
MORE: Final = 3
FEWER: Final = 4


def compare(left: int, op: i64, right: int) -> bool:
    if op == AT_LEAST:
        return left >= right
    if op == AT_MOST:
        return left <= right
    return left == right if op == EXACTLY else left > right if op == MORE else left < right


def read_stat(p: Position, card: i64, which: i64, as_was: bool) -> int:
    return stats.stat_as_was(p, card, which) if as_was else stats.stat(p, card, which)


@dataclass(frozen=True)
class Trait(Test):
    """It has a Designation, Classification, type, label or keyword."""

    word: str

    def passes(self, p: Position, f: Frame, card: i64, as_was: bool) -> bool:
        return stats.has_trait(p, card, self.word, as_was)


@dataclass(frozen=True)
class Named(Test):
    name: str

    def passes(self, p: Position, f: Frame, card: i64, as_was: bool) -> bool:
        return p.face[card].name == self.name


@dataclass(frozen=True)
class Non(Test):
    test: Test

    def passes(self, p: Position, f: Frame, card: i64, as_was: bool) -> bool:
        return not self.test.passes(p, f, card, as_was)


@dataclass(frozen=True)
class OneOf(Test):
    tests: tuple[Test, ...]

    def passes(self, p: Position, f: Frame, card: i64, as_was: bool) -> bool:
        for test in self.tests:
            if test.passes(p, f, card, as_was):
                return True
        return False


@dataclass(frozen=True)
class OtherThan(Test):
    cards: Subject

    def passes(self, p: Position, f: Frame, card: i64, as_was: bool) -> bool:
        return not self.cards.includes(p, f, card)


@dataclass(frozen=True)
class Unpicked(Test):
    """No choice has fallen on it since a slot was filled: "the rest"."""

    slot: int = -1

    def passes(self, p: Position, f: Frame, card: i64, as_was: bool) -> bool:
        kept = f.kept
        while kept is not None and kept.slot != self.slot:
            if f.chosen & 1 << kept.slot and card in kept.cards:
                return False
            kept = kept.earlier
        return True


@dataclass(frozen=True)
class StatIs(Test):
    stat: int
    op: int
    amount: Amount

    def passes(self, p: Position, f: Frame, card: i64, as_was: bool) -> bool:
        return compare(read_stat(p, card, self.stat, as_was), self.op, self.amount.value(p, f))


@dataclass(frozen=True)
class Parity(Test):
    stat: int
    odd: bool

    def passes(self, p: Position, f: Frame, card: i64, as_was: bool) -> bool:
        return read_stat(p, card, self.stat, as_was) % 2 == int(self.odd)


@dataclass(frozen=True)
class Extreme(Test):
    """It has the highest or lowest stat among some cards, perhaps in a tie. A choice of several goes down the order."""

    stat: int
    highest: bool
    among: Cards | None = None

    def passes(self, p: Position, f: Frame, card: i64, as_was: bool) -> bool:
        value = read_stat(p, card, self.stat, as_was)
        if self.among is not None:
            for other in self.among.find(p, f):
                beaten = compare(stats.stat(p, other, self.stat), MORE if self.highest else FEWER, value)
                if beaten and other not in f.picking:
                    return False
        return True


@dataclass(frozen=True)
class SameName(Test):
    """It has the name of one of some cards, or of another of them when it is one itself."""

    cards: Subject

    def passes(self, p: Position, f: Frame, card: i64, as_was: bool) -> bool:
        group = isinstance(self.cards, Cards)
        for other in self.cards.find(p, f):
            if p.face[other].name == p.face[card].name and not (group and other == card):
                return True
        return False


@dataclass(frozen=True)
class SharesType(Test):
    """It has a Classification or subtype of one of some other cards."""

    cards: Subject

    def passes(self, p: Position, f: Frame, card: i64, as_was: bool) -> bool:
        group, own = isinstance(self.cards, Cards), stats.types(p, card)
        for other in self.cards.find(p, f):
            if own & stats.types(p, other) and not (group and other == card):
                return True
        return False


@dataclass(frozen=True)
class HasMarker(Test):
    name: str

    def passes(self, p: Position, f: Frame, card: i64, as_was: bool) -> bool:
        return stats.markers(p, card, self.name) > 0


@dataclass(frozen=True)
class HasAbility(Test):
    """It has an ability of one of some classes."""

    means: int

    def passes(self, p: Position, f: Frame, card: i64, as_was: bool) -> bool:
        for ability in stats.abilities(p, card):
            if ability.means & self.means:
                return True
        return False


ATTACKING: Final = 0
DEFENDING: Final = 1
BATTLING: Final = 2
HAS_ATTACKED: Final = 3
FRESH: Final = 4
ALONE: Final = 5  # its controller's only card on the field
GONE: Final = 6  # it has left the field
DEAD: Final = 7  # by being destroyed or sacrificed
DIED_THIS_TURN: Final = 8
JUST_PLAYED: Final = 9  # this turn, and not created or put onto the field


@dataclass(frozen=True)
class Doing(Test):
    """Its part in this turn; for a battle, `foe` says against what."""

    what: int
    foe: Subject | None = None

    def note_needs(self, table: Table) -> None:
        if self.what == JUST_PLAYED:
            table.looks_back = True
            table.remembered |= ev.ENTER

    def passes(self, p: Position, f: Frame, card: i64, as_was: bool) -> bool:
        if self.what == FRESH:
            return card in p.fresh
        if self.what == JUST_PLAYED:
            e = p.last_event
            while e is not None and e.turn == p.turn and not (e.kinds & ev.ENTER and e.card == card):
                e = e.previous
            return e is not None and e.turn == p.turn and e.kinds & ev.PLAY != 0
        if self.what == ALONE:
            return p.zone(card) == t.FIELD and len(p.piles[p.place[card]]) == 1
        if self.what == GONE:
            return p.last_known[card] is not None
        if self.what == DEAD or self.what == DIED_THIS_TURN:
            last = p.last_known[card]
            return last is not None and last.died_in > 0 and (self.what == DEAD or last.died_in == p.turn)
        if self.what == HAS_ATTACKED:
            for made in p.attacks:
                if made.attacker == card:
                    return True
            return False
        attack = p.attack
        if attack is None or (self.what == BATTLING and attack.target < t.FIRST_CARD):
            return False
        if card == attack.attacker and self.what != DEFENDING:
            return self.foe is None or self.foe.includes(p, f, attack.target)
        if card == attack.target and self.what != ATTACKING:
            return self.foe is None or self.foe.includes(p, f, attack.attacker)
        return False
