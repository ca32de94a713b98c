"""Effects on players and on the course of the game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from . import chance, moves, outcomes, triggers, turns
from . import event_kinds as ev
from . import law_kinds as lk
from . import terms as t
from .amounts import ONE
from .changes import Change
from .position import NO_CARDS, Attack, Event, Frame, Law, Position, chained
from .selectors import YOU, Who
from .tree import Amount, Effect


@dataclass(frozen=True)
class PlayerEffect(Effect):
    """Something done to one player. Text about each player is read as one of these for each."""

    amount: Amount = ONE
    who: Who = YOU

    def apply(self, p: Position, f: Frame) -> None:
        seat = self.who.seat(p, f)
        if seat == t.NOBODY:
            f.result(NO_CARDS, 0)
        else:
            self.act_on(p, f, seat, max(0, self.amount.value(p, f)))

    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        raise NotImplementedError

    def covered_by(self, p: Position, f: Frame, stock: vec[i64]) -> bool:
        seat = self.who.seat(p, f)
        return seat != t.NOBODY and int(stock[seat]) >= self.amount.value(p, f)


@dataclass(frozen=True)
class Draw(PlayerEffect):
    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        outcomes.draw(p, f, seat, amount)


@dataclass(frozen=True)
class Hurt(PlayerEffect):
    """Break Shields, or lose Life Force."""

    def possible(self, p: Position, f: Frame, in_full: bool) -> bool:
        return not in_full or self.covered_by(p, f, p.health)

    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        outcomes.hurt(p, f, seat, amount)


@dataclass(frozen=True)
class Heal(PlayerEffect):
    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        outcomes.heal(p, f, seat, amount)


def set_health(p: Position, f: Frame, seat: i64, amount: int) -> None:
    """C4: setting the count neither breaks nor regains."""
    p.health[seat] = min(amount, int(p.rules.health))
    triggers.note(p, f, seat, "{player} now has {health}.", p.health[seat])


@dataclass(frozen=True)
class SetHealth(PlayerEffect):
    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        set_health(p, f, seat, amount)
        f.result(NO_CARDS, 1)


@dataclass(frozen=True)
class SwapHealth(Effect):
    def apply(self, p: Position, f: Frame) -> None:
        first, second = p.health[0], p.health[1]
        set_health(p, f, 0, second)
        set_health(p, f, 1, first)
        f.result(NO_CARDS, 1)


@dataclass(frozen=True)
class SwapHands(Effect):
    def apply(self, p: Position, f: Frame) -> None:
        first, second = t.HAND * 2, t.HAND * 2 + 1
        p.piles[first], p.piles[second] = p.piles[second], p.piles[first]
        for place in (first, second):
            for card in p.piles[place]:
                p.place[card], p.known[card] = place, t.BOTH_SEATS
        triggers.note(p, f, f.player, "The players swap hands.")
        f.result(NO_CARDS, 1)


@dataclass(frozen=True)
class SetAllowance(Effect):
    """Change the energy that the rules hand out each turn."""

    amount: Amount

    def apply(self, p: Position, f: Frame) -> None:
        p.rules.set_allowance(p, f, self.amount.value(p, f))


UNPAID: Final = Change(lk.UNPAID)


@dataclass(frozen=True)
class Withhold(Effect):
    """The opponent earns nothing for the loss that is being answered, or for this attack."""

    def apply(self, p: Position, f: Frame) -> None:
        e = f.event
        if e is not None and e.kinds & ev.HURT and e.flags & ev.SETTLED:
            p.rules.withhold(p, f, e)
        elif e is not None:
            law = Law(UNPAID, f.copy(), None, 1 - f.player, 0)
            law.last_turn, law.battle = p.turn, None if p.attack is None else p.attack.event
            p.add_law(law)


@dataclass(frozen=True)
class GainEnergy(PlayerEffect):
    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        f.result(NO_CARDS, outcomes.gain_energy(p, f, seat, amount))


@dataclass(frozen=True)
class LoseEnergy(PlayerEffect):
    paid: bool = False  # all or nothing

    def possible(self, p: Position, f: Frame, in_full: bool) -> bool:
        return not (in_full or self.paid) or self.covered_by(p, f, p.energy)

    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        short = self.paid and amount > int(p.energy[seat])
        f.result(NO_CARDS, 0 if short else outcomes.lose_energy(p, f, seat, amount, self.paid))


@dataclass(frozen=True)
class Shuffle(PlayerEffect):
    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        moves.shuffle_deck(p, f, seat)


@dataclass(frozen=True)
class LoseGame(PlayerEffect):
    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        seats, todo = 1 << seat, f.todo
        following = None if todo is None else todo.step
        if todo is not None and isinstance(following, LoseGame):  # B9: "each player loses" is a draw
            for other in following.who.find(p, f):
                seats |= 1 << other
            f.todo = todo.rest
        outcomes.lose_game(p, f, seats)


HEADS: Final = 1


@dataclass(frozen=True)
class Roll(Effect):
    """Roll dice and add them up or, with two sides, flip coins and count the heads."""

    sides: int
    count: int = 1

    def apply(self, p: Position, f: Frame) -> None:
        total = 0
        for _ in range(self.count):
            total += int(p.random(chance.EFFECT_STREAM, self.sides)) + (0 if self.sides == 2 else 1)
        if p.notices(ev.ROLL):
            e = Event(ev.ROLL, f.player, t.NOBODY, total, p, f)
            e.node = self
            triggers.record(p, e)
        f.result(NO_CARDS, total)


@dataclass(frozen=True)
class NegateAttack(Effect):
    def apply(self, p: Position, f: Frame) -> None:
        attack = p.attack
        f.result(NO_CARDS, 0)
        if attack is not None and attack.live:
            p.attack = Attack(attack.attacker, attack.target, attack.event, False)
            if f.event is not None and f.event is not attack.event:
                p.alter(f.event, 0)  # what the attack was about to do
            tell_negated(p, f, attack.event)


@dataclass(frozen=True)
class NegateEffect(Effect):
    """Negate the effect that is being answered."""

    def apply(self, p: Position, f: Frame) -> None:
        e = f.event
        used = e if e is None or e.kinds & ev.USE else e.cause
        f.result(NO_CARDS, 0)
        if used is not None and used.kinds & ev.USE:
            p.alter(used, 0)
            tell_negated(p, f, used)


@dataclass(frozen=True)
class NegateEither(Effect):
    """Negate the attack or the effect, whichever is being answered."""

    def apply(self, p: Position, f: Frame) -> None:
        attack = f.event is not None and f.event.kinds & ev.ATTACK != 0
        f.then(NEGATE_ATTACK if attack else NEGATE_EFFECT)


NEGATE_ATTACK: Final = NegateAttack()
NEGATE_EFFECT: Final = NegateEffect()


@dataclass(frozen=True)
class Prevent(Effect):
    """The event that would happen does not or, given an amount, is that much smaller."""

    amount: Amount | None = None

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


@dataclass(frozen=True)
class EndStage(Effect):
    """Nothing more can be done in this stage, if it is the one named; an attack under way ends."""

    stage: str = ""

    def apply(self, p: Position, f: Frame) -> None:
        if not self.stage or self.stage == p.stage:
            p.stage_ended = True
            if p.attack is not None:
                moves.leave_battle(p, p.attack.attacker)
            triggers.note(p, f, p.player, "The stage ends.")


@dataclass(frozen=True)
class ExtraStage(Effect):
    """The turn player takes another stage after this one."""

    stage: str

    def apply(self, p: Position, f: Frame) -> None:
        turn = p.stack[0]
        rest, finishing = turn.todo, []
        while rest is not None and not isinstance(rest.step, turns.Open):
            finishing.append(rest.step)
            rest = rest.rest
        if p.player == f.player and rest is not None:
            turn.todo = chained((*finishing, *p.rules.stage_steps(self.stage)), rest)
            triggers.note(p, f, p.player, "{player} will take an extra stage.")
        else:
            triggers.note(p, f, f.player, "{player} cannot take an extra stage now.")
