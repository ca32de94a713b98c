"""What the bots care about in Energy Crackers."""

from typing import Final, final

from mypy_extensions import i64

from ...bots.tactics import WINNING, Tactics, defense_of, is_seen, offense_of, ready
from ...engine import event_kinds as ev, terms as t
from ...engine.flow import attacks
from ...engine.state import Position, stats

SHARD: Final = 60


@final
class CrackersTactics(Tactics):
    def body(self, offense: i64, defense: i64) -> i64:
        """The higher Power wins a battle unharmed, so each step of it is worth more than the last."""
        power = min(defense, 8000)
        return 15 + min(offense, 4) * 40 + power // 100 + power * power // 40_000

    def drawn(self) -> i64:
        return 300

    def kills(self, offense: i64, defense: i64, foe_offense: i64, foe_defense: i64) -> bool:
        return defense >= foe_defense

    def count_shortfall(self, p: Position, seat: i64) -> i64:
        """Every attacker but the weakest breaks Shields, and that one lands the last hit."""
        total, weakest = i64(0), i64(-1)
        for card in p.pile(t.FIELD, seat):
            if ready(p, card):
                cracking = offense_of(p, card)
                total += cracking * (max(1, attacks.spare_attacks(p, card)) if seat == p.player else i64(1))
                weakest = cracking if weakest < 0 else min(weakest, cracking)
        return p.health[1 - seat] + 1 if weakest < 0 else p.health[1 - seat] - total + weakest

    def health(self, p: Position, seat: i64, amount: i64) -> i64:
        """Shields come back each turn, so they count for the Shards that they pay and for a win within reach."""
        if amount > 0:
            amount = min(amount, p.health[seat])
        short = self.shortfall(p, 1 - seat) + len(p.pile(t.FIELD, seat))
        decisive = 0 < short <= amount or amount < short <= 0
        return amount * 60 + (0 if not decisive else 400 if amount > 0 else -400)

    def energy(self, p: Position, seat: i64, amount: i64) -> i64:
        if seat != p.player or p.stage == "recharge":
            return amount * SHARD * 3 // 4
        if p.stage == "cracking":
            return amount * 5
        have = p.energy[seat]
        low, high = min(have, have + amount), max(have, have + amount)
        if stats.free_zones(p, seat):
            for card in p.pile(t.HAND, seat):
                if low < p.face[card].cost <= high and is_seen(p, card):
                    return amount * SHARD + (SHARD if amount > 0 else 0)
        return amount * 5

    def within_reach(self, p: Position, reach: i64, removals: i64) -> bool:
        """Each defender that no effect removes takes an attack. With none, and no effects, attacking is enough."""
        defenders = len(p.pile(t.FIELD, 1 - p.player))
        return reach + defenders > 0 and self.shortfall(p, p.player) + max(0, defenders - removals) <= reach

    def standing(self, p: Position, seat: i64) -> i64:
        hand = min(len(p.pile(t.HAND, seat)), 7)
        return self.army(p, seat) * 2 + hand * 220 + min(p.energy[seat], 6) * 100 + 200 * i64(seat == p.player)

    def lingers(self, p: Position, card: i64) -> i64:
        if p.face[card].cost > 0:
            return 16
        return 2 if stats.free_zones(p, p.owner[card]) > 1 else 9

    def effort(self) -> int:
        return 7_000

    def in_hand(self, p: Position, card: i64) -> i64:
        face = p.face[card]
        seat = p.seat(card)
        spare = max(0, len(p.pile(t.HAND, seat)) - 4)
        distant = face.summon is None and face.cost > p.energy[seat] + 1
        return max(15, (50 if distant else 70) + self.body(face.offense, face.defense) // 10 - spare * 8)

    def play(self, p: Position, card: i64, price: i64, worth: i64) -> i64:
        """The last zone waits for a better card than one that loses its battles or leaves five hits out of reach."""
        seat = p.seat(card)
        field = p.pile(t.FIELD, seat)
        if stats.free_zones(p, seat) == 1 and not len(p.pile(t.FIELD, 1 - seat)) and not p.face[card].reach:
            total = weakest = p.face[card].offense
            for other in field:
                cracking = offense_of(p, other)
                total, weakest = total + cracking, min(weakest, cracking)
            if total - weakest < p.health[1 - seat] and len(p.pile(t.DECK, seat)) > 0:
                return 0
        if stats.free_zones(p, seat) == 1 and self.is_outclassed(p, card):
            worth -= 130
        if p.face[card].usable_in & 1 << t.HAND and len(field) > 0:
            worth -= 120  # it may do more from the hand
        return max(1, worth - price * 30) if worth > 0 else worth  # Shards that are not spent drain

    def is_outclassed(self, p: Position, card: i64) -> bool:
        for foe in p.pile(t.FIELD, 1 - p.seat(card)):
            if defense_of(p, foe) > p.face[card].defense:
                return True
        return False

    def release(self, p: Position, card: i64) -> i64:
        seat = p.seat(card)
        if stats.free_zones(p, seat):
            return 0
        best, reach = i64(0), p.energy[seat] + 1
        for held in p.pile(t.HAND, seat):
            face = p.face[held]
            if face.cost <= reach and is_seen(p, held):
                best = max(best, self.body(face.offense, face.defense) + max(face.rating, 0))
        return best // 3

    def attack(self, p: Position, attacker: i64, target: i64, all_in: bool) -> i64:
        cracking = offense_of(p, attacker)
        if target < t.FIRST_CARD:
            return (
                i64(WINNING)
                if p.health[target] == 0
                else min(cracking, 9) * SHARD + i64(p.face[attacker].listens & ev.ATTACK != 0)
            )
        falls = p.rules.forecast(p, attacker, target)
        if all_in and not falls & 2:
            return 0
        gain = 1000 + defense_of(p, target) // 10 if all_in else self.spoils(p, attacker, target, falls)
        if falls == 3 and not all_in:  # an even trade suits the wider field
            gain += 60 * (len(p.pile(t.FIELD, p.seat(attacker))) - len(p.pile(t.FIELD, p.seat(target))))
        if gain <= 0:
            return gain
        # Of several that could win this battle, send the one that would do least otherwise.
        return max(1, gain * 4 - min(cracking, 9) * 20 - min(defense_of(p, attacker), 9000) // 200)
