"""Effects on a player's hand, health and energy."""

from dataclasses import dataclass

from mypy_extensions import i64

from .. import continuous, event_kinds as ev, terms as t
from ..flow import moves, outcomes, triggers
from ..state import NO_CARDS, Event, Frame, Position, stats
from ..terms import DEPENDS, HARMS, HELPS
from .base import CARD, POINT, BasicEffect, CardEffect, PlayerEffect, Profile


@dataclass(frozen=True)
class Draw(PlayerEffect):
    def profile(self) -> Profile:
        return Profile("{who:draw} {amount:cards}", "Draw", HELPS, CARD, ev.DRAW, (t.HAND,), cards_word="drawn")

    def required(self, p: Position, f: Frame) -> int:
        return self.amount.value(p, f)

    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        outcomes.draw(p, f, seat, amount)


@dataclass(frozen=True)
class DrawFound(CardEffect):
    """Draw certain cards from wherever they lie in a Deck: "draw a Pirate"."""

    def profile(self) -> Profile:
        return Profile("draw {cards:from}", "Draw", HELPS, CARD, ev.DRAW, (t.HAND,), t.HAND, cards_word="drawn")

    def zone(self) -> int:
        return t.DECK

    def accepts(self, p: Position, f: Frame, card: i64) -> bool:
        return p.zone(card) == t.DECK and not stats.guarded(p, continuous.CANT_DRAW, p.seat(card), f.means, f.source)

    def apply(self, p: Position, f: Frame) -> None:
        outcomes.attempt(p, f, [Event(ev.DRAW, p.seat(card), card, 1, p, f) for card in self.reached(p, f)])


@dataclass(frozen=True)
class Hurt(PlayerEffect):
    """Break Shields, or lose Life Force."""

    def profile(self) -> Profile:
        return Profile("{who:lose} {amount:health}", "Take {healths}", HARMS, POINT, ev.HURT, number_word="lost")

    def possible(self, p: Position, f: Frame, in_full: bool) -> bool:
        return not in_full or self.covered_by(p, f, p.health)

    def required(self, p: Position, f: Frame) -> int:
        return self.amount.value(p, f)

    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        outcomes.hurt(p, f, seat, amount)


@dataclass(frozen=True)
class Heal(PlayerEffect):
    def profile(self) -> Profile:
        wording = "{who:{words.heal_verb}} {amount:health}"
        return Profile(wording, "Regain {healths}", HELPS, POINT * 2 // 3, ev.HEAL, number_word="regained")

    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        outcomes.heal(p, f, seat, amount)


def set_health(p: Position, f: Frame, seat: i64, amount: int) -> None:
    """C4: setting the count neither breaks nor regains."""
    p.health[seat] = min(amount, stats.least(p, continuous.HEALTH_LIMIT, seat, p.rules.health))
    triggers.note(p, f, seat, "{player} now has {health}.", p.health[seat], ev.SET_HEALTH)


@dataclass(frozen=True)
class SetHealth(PlayerEffect):
    def profile(self) -> Profile:
        return Profile("set {who:whose} {healths} to {amount}", "Set {healths}", DEPENDS, 0, ev.SET_HEALTH)

    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        set_health(p, f, seat, amount)
        f.result(NO_CARDS, 1)


@dataclass(frozen=True)
class SwapHealth(BasicEffect):
    def profile(self) -> Profile:
        return Profile("swap {healths} with your opponent", "Set {healths}", DEPENDS, 110, ev.SET_HEALTH)

    def apply(self, p: Position, f: Frame) -> None:
        first, second = p.health[0], p.health[1]
        set_health(p, f, 0, second)
        set_health(p, f, 1, first)
        f.result(NO_CARDS, 1)


@dataclass(frozen=True)
class SwapHands(BasicEffect):
    def profile(self) -> Profile:
        return Profile("swap hands with your opponent", "Swap hands", DEPENDS, CARD // 2, ev.HAND_OVER, (t.HAND,))

    def apply(self, p: Position, f: Frame) -> None:
        first, second = t.HAND * 2, t.HAND * 2 + 1
        p.piles[first], p.piles[second] = p.piles[second], p.piles[first]
        for place in (first, second):
            for card in p.piles[place]:
                p.place[card], p.known[card] = place, t.BOTH_SEATS
        triggers.note(p, f, f.player, "The players swap hands.", kinds=ev.HAND_OVER)
        f.result(NO_CARDS, 1)


@dataclass(frozen=True)
class GainEnergy(PlayerEffect):
    def profile(self) -> Profile:
        wording = "{who:gain} {amount:energy}"
        return Profile(wording, "Gain {energies}", HELPS, POINT * 3 // 2, ev.GAIN_ENERGY, number_word="gained")

    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        f.result(NO_CARDS, outcomes.gain_energy(p, f, seat, amount))


@dataclass(frozen=True)
class LoseEnergy(PlayerEffect):
    paid: bool = False  # all or nothing

    def profile(self) -> Profile:
        wording = "{who:pay} {amount:energy}" if self.paid else "{who:lose} {amount:energy}"
        return Profile(wording, "Take {energies}", HARMS, POINT, ev.LOSE_ENERGY, number_word="spent")

    def possible(self, p: Position, f: Frame, in_full: bool) -> bool:
        return not (in_full or self.paid) or self.covered_by(p, f, p.energy)

    def required(self, p: Position, f: Frame) -> int:
        return self.amount.value(p, f)

    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        short = self.paid and amount > int(p.energy[seat])
        f.result(NO_CARDS, 0 if short else outcomes.lose_energy(p, f, seat, amount, self.paid))


@dataclass(frozen=True)
class Shuffle(PlayerEffect):
    def profile(self) -> Profile:
        return Profile("shuffle {who:whose} {words.deck}", "", DEPENDS, 0, ev.SHUFFLE)

    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        moves.shuffle_deck(p, f, seat)
