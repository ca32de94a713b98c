"""What the bots ask of a game: what things are worth, in points. A card in hand is about 100."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from . import attacks, stats
from . import terms as t
from .position import Position

WINNING: Final = 100_000


class Tactics:
    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ()

    def body(self, offense: int, defense: int) -> int:
        """A card on the field with these stats and no text."""
        raise NotImplementedError

    def kills(self, offense: int, defense: int, foe_offense: int, foe_defense: int) -> bool:
        raise NotImplementedError

    def health(self, p: Position, seat: i64, amount: int) -> int:
        """What the player's opponent gains when the player loses this much."""
        raise NotImplementedError

    def energy(self, p: Position, seat: i64, amount: int) -> int:
        """What gaining this much is worth to the player or, if negative, losing it."""
        raise NotImplementedError

    def in_hand(self, p: Position, card: i64) -> int:
        raise NotImplementedError

    def play(self, p: Position, card: i64, price: int, worth: int) -> int:
        """How keen to be on playing a card that is worth this much once played."""
        raise NotImplementedError

    def attack(self, p: Position, attacker: i64, target: i64, all_in: bool) -> int:
        """How keen to be on an attack. `all_in`: only winning this turn counts."""
        raise NotImplementedError

    def shortfall(self, p: Position, seat: i64) -> int:
        """`count_shortfall`, remembered at the end of the memo of stats while the position is frozen."""
        if not p.frozen:
            return self.count_shortfall(p, seat)
        table, at = p.table, len(p.table.memo) - 1 - seat
        if table.memo_stamps[at] != p.frozen:
            table.memo[at], table.memo_stamps[at] = self.count_shortfall(p, seat), p.frozen
        return table.memo[at]

    def count_shortfall(self, p: Position, seat: i64) -> int:
        """How much more the player's ready attackers would need to win now, if nothing stood in their way."""
        raise NotImplementedError

    def within_reach(self, p: Position, reach: int, removals: int) -> bool:
        """Whether the turn player might win with this much more damage and this many defenders out of the way."""
        return self.shortfall(p, p.player) <= reach

    def reserves(self, p: Position, seat: i64) -> int:
        """What the player's health and energy are worth, between turns."""
        raise NotImplementedError

    def special(self, p: Position, card: i64) -> int:
        return 0

    def release(self, p: Position, card: i64) -> int:
        """What its controller gains from the room that a card leaves."""
        return 0

    def unit(self, p: Position, card: i64) -> int:
        text = max(p.face[card].rating, 0)
        return self.body(stats.stat(p, card, t.OFFENSE), stats.stat(p, card, t.DEFENSE)) + text

    def trade(self, p: Position, attacker: i64, defender: i64) -> int:
        """What a fight gains for the attacker."""
        falls = p.rules.forecast(p, attacker, defender)
        loss = self.unit(p, attacker) - self.release(p, attacker) if falls & 1 else 0
        return (self.unit(p, defender) if falls & 2 else 0) - loss


def ready(p: Position, card: i64) -> bool:
    """Whether the card has an attack to make: now on its controller's turn, and otherwise on their next."""
    if p.seat(card) == p.player and attacks.obstacle(p, card):
        return False
    return attacks.may_attack(p, card, 1 - p.seat(card))
