"""What the bots ask of a game: what things are worth, in points. A middling card on the field is about 250.

The numbers in each game's tactics are tuned by playing the rule bot against itself with other values.
"""

from typing import Any, Final

from mypy_extensions import i64

from ..engine import terms as t
from ..engine.flow import attacks
from ..engine.state import Position, stats

WINNING: Final = 100_000


def bounded(number: int) -> i64:
    return t.VAST if number > t.VAST else -t.VAST if number < -t.VAST else number


def offense_of(p: Position, card: i64) -> i64:
    return stats.capped_stat(p, card, t.OFFENSE)


def defense_of(p: Position, card: i64) -> i64:
    return stats.capped_stat(p, card, t.DEFENSE)


def is_seen(p: Position, card: i64) -> bool:
    """By whoever is deciding, who may be weighing what the other player could do."""
    return p.known[card] & 1 << p.decider != 0


class Tactics:
    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ()

    def body(self, offense: i64, defense: i64) -> i64:
        """A card on the field with these stats and no text."""
        raise NotImplementedError

    def drawn(self) -> i64:
        """A card drawn into an empty hand."""
        raise NotImplementedError

    def kills(self, offense: i64, defense: i64, foe_offense: i64, foe_defense: i64) -> bool:
        raise NotImplementedError

    def health(self, p: Position, seat: i64, amount: i64) -> i64:
        """What the player's opponent gains when the player loses this much."""
        raise NotImplementedError

    def energy(self, p: Position, seat: i64, amount: i64) -> i64:
        """What gaining this much is worth to the player or, if negative, losing it."""
        raise NotImplementedError

    def in_hand(self, p: Position, card: i64) -> i64:
        raise NotImplementedError

    def play(self, p: Position, card: i64, price: i64, worth: i64) -> i64:
        """How keen to be on playing a card that is worth this much once played."""
        raise NotImplementedError

    def attack(self, p: Position, attacker: i64, target: i64, all_in: bool) -> i64:
        """How keen to be on an attack. `all_in`: only winning this turn counts."""
        raise NotImplementedError

    def shortfall(self, p: Position, seat: i64) -> i64:
        known = p.recalled(seat, t.WORTH)
        return p.remember(seat, t.WORTH, self.count_shortfall(p, seat)) if known == t.UNKNOWN else known

    def count_shortfall(self, p: Position, seat: i64) -> i64:
        """How much more the player's ready attackers would need to win now, if nothing stood in their way."""
        raise NotImplementedError

    def within_reach(self, p: Position, reach: i64, removals: i64) -> bool:
        """Whether the turn player might win with this much more damage and this many defenders out of the way."""
        return self.shortfall(p, p.player) <= reach

    def standing(self, p: Position, seat: i64) -> i64:
        """The player's part in the log-odds of winning, in thousandths, at the start of either player's turn."""
        raise NotImplementedError

    def lingers(self, p: Position, card: i64) -> i64:
        """How likely the card's owner is to have held it through a turn, from 1 to 16, wherever it now is."""
        raise NotImplementedError

    def effort(self) -> int:
        """The most decisions that the search bot simulates for a real one."""
        raise NotImplementedError

    def army(self, p: Position, seat: i64) -> i64:
        worth: i64 = 0
        for card in p.pile(t.FIELD, seat):
            worth += self.unit(p, card)
        return worth

    def special(self, p: Position, card: i64) -> i64:
        return 0

    def release(self, p: Position, card: i64) -> i64:
        """What its controller gains from the room that a card leaves."""
        return 0

    def unit(self, p: Position, card: i64) -> i64:
        known = p.recalled(card, t.WORTH)
        if known != t.UNKNOWN:
            return known
        worth = self.body(offense_of(p, card), defense_of(p, card)) + max(p.face[card].rating, 0)
        return p.remember(card, t.WORTH, worth)

    def trade(self, p: Position, attacker: i64, defender: i64) -> i64:
        """What a fight gains for the attacker."""
        return self.spoils(p, attacker, defender, p.rules.forecast(p, attacker, defender))

    def spoils(self, p: Position, attacker: i64, defender: i64, falls: i64) -> i64:
        """`trade`, given the forecast."""
        loss = self.unit(p, attacker) - self.release(p, attacker) if falls & 1 else i64(0)
        return (self.unit(p, defender) if falls & 2 else i64(0)) - loss


def ready(p: Position, card: i64) -> bool:
    """Whether the card has an attack to make: now on its controller's turn, and otherwise on their next."""
    if p.seat(card) == p.player and attacks.obstacle(p, card):
        return False
    return attacks.may_attack(p, card, 1 - p.seat(card))
