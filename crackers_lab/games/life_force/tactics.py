"""What the bots care about in Life Force."""

from typing import final

from mypy_extensions import i64

from ...bots.tactics import WINNING, Tactics, is_seen, offense_of, ready
from ...engine import terms as t
from ...engine.flow import attacks
from ...engine.state import Position, stats
from .rules import BLOCKADE


@final
class LifeForceTactics(Tactics):
    def body(self, offense: i64, defense: i64) -> i64:
        """Damage does not last, so one large creature outfights two of half its size."""
        return min(offense, 20) * 10 + min(defense, 12) * 35 + min(offense, 8) * min(defense, 8) * 15

    def drawn(self) -> i64:
        return 150

    def kills(self, offense: i64, defense: i64, foe_offense: i64, foe_defense: i64) -> bool:
        return offense >= foe_defense

    def count_shortfall(self, p: Position, seat: i64) -> i64:
        total: i64 = 0
        for card in p.pile(t.FIELD, seat):
            if ready(p, card):
                total += offense_of(p, card) * (max(1, attacks.spare_attacks(p, card)) if seat == p.player else i64(1))
        return p.health[1 - seat] - total

    def health(self, p: Position, seat: i64, amount: i64) -> i64:
        """Each point counts for more, the fewer there are."""
        life = p.health[seat]
        if amount >= life:
            return WINNING
        return amount * (2 + 700 // (2 * life - amount + 2))

    def energy(self, p: Position, seat: i64, amount: i64) -> i64:
        if seat != p.player:
            return 0
        have = p.energy[seat]
        low, high = min(have, have + amount), max(have, have + amount)
        for card in p.pile(t.HAND, seat):
            if low < p.face[card].cost <= high and is_seen(p, card):
                return amount * 55
        return amount * 5

    def within_reach(self, p: Position, reach: i64, removals: i64) -> bool:
        """With enough attackers and nothing in their way, `attack` wins by itself."""
        short = self.shortfall(p, p.player)
        return short <= reach and (short > 0 or self.is_guarded(p, 1 - p.player))

    def is_guarded(self, p: Position, seat: i64) -> bool:
        for card in p.pile(t.FIELD, seat):
            if attacks.is_guard(p, card):
                return True
        return False

    def standing(self, p: Position, seat: i64) -> i64:
        life, hand = p.health[seat], min(len(p.pile(t.HAND, seat)), 7)
        return self.army(p, seat) * 3 + hand * 440 + life * 60 + min(life, 10) * 190 + 450 * i64(seat == p.player)

    def lingers(self, p: Position, card: i64) -> i64:
        face = p.face[card]
        if face.cost > min(p.turn // 2, p.rules.allowance(p)):
            return 16
        return 13 if face.is_spell else 3 if p.turn < 5 else 6

    def effort(self) -> int:
        return 16_000

    def in_hand(self, p: Position, card: i64) -> i64:
        cost = p.face[card].cost
        return 45 + min(cost, 6) * 14 - max(0, cost - p.rules.allowance(p) - 1) * 22

    def play(self, p: Position, card: i64, price: i64, worth: i64) -> i64:
        """Spend as much of the budget as the hand allows."""
        if worth <= 0:
            return worth
        seat = p.seat(card)
        left = p.energy[seat] - price
        if p.face[card].is_spell:
            return (worth - 20 - price * 22) * 5 // 4
        sums: i64 = 1  # a bit for each total that the other cards can make
        for other in p.pile(t.HAND, seat):
            if other != card and p.face[other].cost <= left <= 20 and not p.face[other].is_spell:
                sums = (sums | sums << p.face[other].cost) & (2 << left) - 1
        wasted: i64 = 0
        while wasted < left <= 20 and not sums >> left - wasted & 1:
            wasted += 1
        return max(1, worth - wasted * 60)

    def special(self, p: Position, card: i64) -> i64:
        """Sacrifice a card to reach one that is a turn away."""
        seat = p.seat(card)
        best_now = best_then = i64(0)
        for other in p.pile(t.HAND, seat):
            face = p.face[other]
            if not face.is_spell and face.cost <= p.energy[seat] + 1:
                worth = self.body(face.offense, face.defense) + max(face.rating, 0)
                best_then = best_then if other == card else max(best_then, worth)
                best_now = best_now if face.cost > p.energy[seat] else max(best_now, worth)
        gain = best_then - best_now - self.in_hand(p, card) - 140
        return 1000 + gain if gain > 0 else i64(0)

    def attack(self, p: Position, attacker: i64, target: i64, all_in: bool) -> i64:
        offense = offense_of(p, attacker)
        seat = p.seat(attacker)
        if target < t.FIRST_CARD:
            if self.shortfall(p, seat) <= 0:
                return WINNING + offense
            return 1000 + offense if all_in else self.health(p, target, offense)
        falls = p.rules.forecast(p, attacker, target)
        if not falls & 2:
            return -1
        guard = stats.has_keyword(p, target, BLOCKADE)
        if all_in:
            return 2000 - offense if guard else i64(0)
        gain = self.spoils(p, attacker, target, falls)
        threat = offense_of(p, target)
        if self.shortfall(p, 1 - seat) <= 0:
            gain += 200 + 100 * threat
        gain += i64(90) if guard else self.health(p, seat, min(threat, p.health[seat] - 1)) * 2 // 3
        return gain - offense if gain > offense else min(gain, 1)
