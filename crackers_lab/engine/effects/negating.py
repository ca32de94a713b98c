"""Effects that stop what is being answered, or what would happen."""

from dataclasses import dataclass
from typing import Final

from .. import continuous, event_kinds as ev, mechanics
from ..flow import triggers
from ..state import NO_CARDS, Amount, Attack, Change, Event, Frame, Modifier, Position
from ..terms import HELPS
from .base import POINT, BasicEffect, Profile

TOPIC: Final = "Negate or prevent"


@dataclass(frozen=True)
class NegateAttack(BasicEffect):
    def profile(self) -> Profile:
        return Profile("negate the attack", TOPIC, HELPS, 110, ev.NEGATE)

    def apply(self, p: Position, f: Frame) -> None:
        attack = p.attack
        f.result(NO_CARDS, 0)
        if attack is not None and attack.live:
            p.attack = Attack(attack.attacker, attack.target, attack.event, False)
            if f.event is not None and f.event is not attack.event:
                p.alter(f.event, 0)  # what the attack was about to do
            tell_negated(p, f, attack.event)


@dataclass(frozen=True)
class NegateEffect(BasicEffect):
    """Negate the effect that is being answered."""

    def profile(self) -> Profile:
        return Profile("negate the effect", TOPIC, HELPS, 110, ev.NEGATE)

    def apply(self, p: Position, f: Frame) -> None:
        e = f.event
        used = e if e is None or e.kinds & ev.USE else e.cause
        f.result(NO_CARDS, 0)
        if used is not None and used.kinds & ev.USE:
            p.alter(used, 0)
            tell_negated(p, f, used)


@dataclass(frozen=True)
class NegateEither(BasicEffect):
    """Negate the attack or the effect, whichever is being answered."""

    def profile(self) -> Profile:
        return Profile("negate it", TOPIC, HELPS, 110, ev.NEGATE, needs=mechanics.COUNTERS)

    def apply(self, p: Position, f: Frame) -> None:
        attack = f.event is not None and f.event.kinds & ev.ATTACK != 0
        f.then(NEGATE_ATTACK if attack else NEGATE_EFFECT)


NEGATE_ATTACK: Final = NegateAttack()
NEGATE_EFFECT: Final = NegateEffect()


@dataclass(frozen=True)
class Prevent(BasicEffect):
    """The event that would happen does not or, given an amount, is that much smaller."""

    amount: Amount | None = None

    def profile(self) -> Profile:
        wording = "prevent that" if self.amount is None else "reduce that by {amount:size}"
        return Profile(wording, TOPIC, HELPS, 110, ev.NEGATE, number_word="prevented")

    def apply(self, p: Position, f: Frame) -> None:
        e = f.event
        if e is not None:
            before = p.amount_left(e)
            left = 0 if self.amount is None else max(0, before - self.amount.value(p, f))
            p.alter(e, left)
            tell_negated(p, f, e)
            f.result(NO_CARDS, before - left)


def tell_negated(p: Position, f: Frame, negated: Event) -> None:
    f.result(NO_CARDS, 1)
    if p.notices(ev.NEGATE):
        e = Event(ev.NEGATE, negated.player, negated.card, p.amount_left(negated), p, f)
        e.word = "attack" if negated.kinds & ev.ATTACK else "effect" if negated.kinds & ev.USE else "event"
        triggers.record(p, e)


UNPAID: Final = Change(continuous.UNPAID)


@dataclass(frozen=True)
class Withhold(BasicEffect):
    """The opponent earns nothing for the loss that is being answered, or for this attack."""

    def profile(self) -> Profile:
        wording = "your opponent gains no {energies} for those {healths}"
        return Profile(wording, "Take {energies}", HELPS, 2 * POINT, ev.LOSE_ENERGY, needs=mechanics.INCOME)

    def apply(self, p: Position, f: Frame) -> None:
        e = f.event
        if e is not None and e.kinds & ev.HURT and e.flags & ev.SETTLED:
            p.rules.withhold(p, f, e)
        elif e is not None:
            modifier = Modifier(UNPAID, f.copy(), None, 1 - f.player, 0)
            modifier.last_turn, modifier.battle = p.turn, None if p.attack is None else p.attack.event
            p.add_modifier(modifier)
