"""Numbers in card text."""

from dataclasses import dataclass
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ..state import Amount, Fixed, Frame, Pattern, Position, Subject, Table, copies, stats
from .selectors import Cards, Who

ONE: Final = Fixed(1)


@dataclass(frozen=True)
class Count(Amount):
    cards: Cards

    def value(self, p: Position, f: Frame) -> int:
        return self.cards.count(p, f)

    def may_be_negative(self) -> bool:
        return False


NAME: Final = -1  # beside the three stats, what cards can be told apart by
DESIGNATION: Final = -2


@dataclass(frozen=True)
class Variety(Amount):
    """How many different names or stats some cards have or, with `alike`, the most that share one."""

    cards: Cards
    aspect: int
    alike: bool

    def value(self, p: Position, f: Frame) -> int:
        cards = self.cards.find(p, f)
        keys = vec[i64](capacity=len(cards))
        different = most = i64(0)
        for card in cards:
            key = self.key(p, card)
            if key or self.aspect != DESIGNATION:
                keys = append(keys, key)
                count = copies(keys, key)
                different, most = different + i64(count == 1), max(most, count)
        return most if self.alike else different

    def key(self, p: Position, card: i64) -> i64:
        if self.aspect != DESIGNATION:
            return hash(p.face[card].name) if self.aspect == NAME else hash(stats.stat(p, card, self.aspect))
        key: i64 = 0
        for word in p.rules.factions:
            if word in p.face[card].traits:
                key ^= hash(word)
        return key


TOTAL: Final = 0
HIGHEST: Final = 1
LOWEST: Final = 2


@dataclass(frozen=True)
class StatOf(Amount):
    cards: Subject
    stat: int
    how: int = TOTAL

    def value(self, p: Position, f: Frame) -> int:
        listed = isinstance(self.cards, Cards) and self.cards.within is None
        result = -1
        for card in self.cards.find(p, f):
            value = stats.stat(p, card, self.stat) if listed else stats.stat_as_was(p, card, self.stat)
            if result < 0:
                result = value
            elif self.how == TOTAL:
                result += value
            else:
                result = max(result, value) if self.how == HIGHEST else min(result, value)
        return max(result, 0)

    def may_be_negative(self) -> bool:
        return False


HEALTH: Final = 0
MISSING_HEALTH: Final = 1
ENERGY: Final = 2
FREE_ZONES: Final = 3
ALLOWANCE: Final = 4  # the energy that the rules hand out each turn


@dataclass(frozen=True)
class Resource(Amount):
    what: int
    whose: Who

    def value(self, p: Position, f: Frame) -> int:
        if self.what == ALLOWANCE:
            return p.rules.allowance(p)
        total = 0
        for seat in self.whose.find(p, f):
            if self.what == HEALTH:
                total += int(p.health[seat])
            elif self.what == MISSING_HEALTH:
                total += int(p.rules.health - p.health[seat])
            else:
                total += int(p.energy[seat] if self.what == ENERGY else stats.free_zones(p, seat))
        return total


@dataclass(frozen=True)
class Markers(Amount):
    cards: Subject
    name: str

    def value(self, p: Position, f: Frame) -> int:
        total = 0
        for card in self.cards.find(p, f):
            total += stats.markers(p, card, self.name)
        return total


THIS_TURN: Final = 0
LAST_TURN: Final = 1
YOUR_LAST_TURN: Final = 2
THEIR_LAST_TURN: Final = 3
THIS_GAME: Final = 4
SINCE_YOUR_TURN: Final = 5  # since the end of your last


@dataclass(frozen=True)
class Happened(Amount):
    pattern: Pattern
    period: int = THIS_TURN
    by_card: bool = False  # a card counts once, however often it happened to it

    def value(self, p: Position, f: Frame) -> int:
        if self.period == THIS_GAME:
            return self.pattern.count(p, f, 1, p.turn, self.by_card)
        if self.period == SINCE_YOUR_TURN:
            return self.pattern.count(p, f, max(1, p.turn - int(p.player == f.player)), p.turn, self.by_card)
        turn = p.turn if self.period == THIS_TURN else p.turn - 1
        if self.period >= YOUR_LAST_TURN and (p.player == f.player) == (self.period == YOUR_LAST_TURN):
            turn -= 1
        return self.pattern.count(p, f, turn, turn, self.by_card) if turn > 0 else 0

    def note_needs(self, table: Table) -> None:
        table.looks_back = True
        table.remembered |= self.pattern.kinds


@dataclass(frozen=True)
class TurnNumber(Amount):
    """Which of their turns it is for the turn player."""

    def value(self, p: Position, f: Frame) -> int:
        return (p.turn + 1) // 2


@dataclass(frozen=True)
class EventAmount(Amount):
    def value(self, p: Position, f: Frame) -> int:
        return 0 if f.event is None else f.event.amount


@dataclass(frozen=True)
class Result(Amount):
    """The number that an earlier effect came to. The word says how to speak of it."""

    slot: int
    word: str

    def value(self, p: Position, f: Frame) -> int:
        kept = f.recall(self.slot)
        return 0 if kept is None else kept.number


@dataclass(frozen=True)
class Scaled(Amount):
    """`times` for every `per` of an amount, rounded down, and at most `most` in size."""

    amount: Amount
    times: int = 1
    per: int = 1
    most: int = -1
    round_up: bool = False

    def value(self, p: Position, f: Frame) -> int:
        value = (self.amount.value(p, f) + (self.per - 1 if self.round_up else 0)) // self.per * self.times
        return value if self.most < 0 else max(-self.most, min(value, self.most))

    def may_be_negative(self) -> bool:
        return self.times < 0 or self.amount.may_be_negative()

    def is_negative(self) -> bool:
        return self.times < 0


@dataclass(frozen=True)
class Sum(Amount):
    left: Amount
    right: Amount
    minus: bool = False

    def value(self, p: Position, f: Frame) -> int:
        left, right = self.left.value(p, f), self.right.value(p, f)
        return max(0, left - right) if self.minus else left + right
