"""What an "if" or a "while" can ask."""

from dataclasses import dataclass

from .. import terms as t
from ..state import Amount, Condition, Frame, Position, Subject
from .qualities import compare


@dataclass(frozen=True)
class Compare(Condition):
    left: Amount
    op: int
    right: Amount

    def holds(self, p: Position, f: Frame) -> bool:
        return compare(self.left.value(p, f), self.op, self.right.value(p, f))


@dataclass(frozen=True)
class AllOf(Condition):
    parts: tuple[Condition, ...]

    def holds(self, p: Position, f: Frame) -> bool:
        for part in self.parts:
            if not part.holds(p, f):
                return False
        return True


@dataclass(frozen=True)
class AnyOf(Condition):
    parts: tuple[Condition, ...]

    def holds(self, p: Position, f: Frame) -> bool:
        for part in self.parts:
            if part.holds(p, f):
                return True
        return False


@dataclass(frozen=True)
class Not(Condition):
    part: Condition

    def holds(self, p: Position, f: Frame) -> bool:
        return not self.part.holds(p, f)


@dataclass(frozen=True)
class Is(Condition):
    """Some cards, at least one, are all of a kind."""

    cards: Subject
    kind: Subject

    def holds(self, p: Position, f: Frame) -> bool:
        cards = self.cards.find(p, f)
        for card in cards:
            if not self.kind.includes(p, f, card):
                return False
        return len(cards) > 0


@dataclass(frozen=True)
class During(Condition):
    """It is somebody's turn, or one stage of it."""

    side: int
    stage: str = ""

    def holds(self, p: Position, f: Frame) -> bool:
        return (self.side == t.EITHER or p.player == f.player ^ self.side) and (not self.stage or self.stage == p.stage)


@dataclass(frozen=True)
class WentFirst(Condition):
    side: int

    def holds(self, p: Position, f: Frame) -> bool:
        return p.first == f.player ^ self.side


@dataclass(frozen=True)
class OpeningTurn(Condition):
    """It is the first turn of the game."""

    def holds(self, p: Position, f: Frame) -> bool:
        return p.turn == 1


@dataclass(frozen=True)
class Did(Condition):
    """An earlier effect was agreed to, and done in full: all the steps of any one of its ways, by their slots."""

    ways: tuple[tuple[int, ...], ...]

    def holds(self, p: Position, f: Frame) -> bool:
        return any(all(was_done(f, slot) for slot in way) for way in self.ways)


def was_done(f: Frame, slot: int) -> bool:
    kept = f.recall(slot)
    return kept is not None and kept.done
