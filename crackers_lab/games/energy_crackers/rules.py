"""The turn, Shields and Shards, and battles (C4 to C10)."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ...engine import chance, continuous, event_kinds as ev, mechanics, terms as t
from ...engine.flow import attacks, outcomes, triggers, turns
from ...engine.mechanics import BLOCKING, COUNTERS, INCOME, PLAY_ZONES, POWER_BATTLES, SHIELDS, SUMMONS
from ...engine.state import Ability, Event, Frame, Position, Printed, Rules, Step, stats

MECHANICS: Final = SHIELDS | POWER_BATTLES | BLOCKING | INCOME | PLAY_ZONES | SUMMONS | COUNTERS

BROKEN: Final = 0  # the tally of opposing Shields broken in this turn's Cracking Stage


@final
class Refill(Step):
    def run(self, p: Position, f: Frame) -> None:
        seat = p.player
        amount = stats.least(p, continuous.REFILL_TO, seat, p.rules.health) - int(p.health[seat])
        if amount > 0 and not p.stage_ended:
            amount = stats.least(
                p, continuous.REFILL_AT_MOST, seat, amount + stats.total(p, continuous.REFILL_BONUS, seat)
            )
            outcomes.heal(p, f, seat, amount)


@final
class Drain(Step):
    def run(self, p: Position, f: Frame) -> None:
        seat = p.player
        if p.energy[seat] and not p.stage_ended and not stats.has(p, continuous.KEEPS_ALL_ENERGY, seat):
            outcomes.lose_energy(p, f, seat, int(p.energy[seat]) - stats.total(p, continuous.KEEPS_ENERGY, seat), False)


@final
class Regain(Step):
    def run(self, p: Position, f: Frame) -> None:
        broken, p.tallies[BROKEN] = p.tallies[BROKEN], 0
        if not p.stage_ended:
            outcomes.gain_energy(p, f, p.player, int(broken) + stats.total(p, continuous.INCOME_BONUS, p.player))


UNIQUE: Final = "Unique"
SOLO: Final = "Solo"
STAGES: Final = {
    "charge": turns.stage("charge", turns.TURN_DRAW, Refill()),
    "play": turns.stage("play", turns.Act(plays=True)),
    "cracking": turns.stage("cracking", turns.Act(attacks=True)),
    "recharge": turns.stage("recharge", Drain(), Regain()),
}
FIRST_TURN: Final = turns.turn([STAGES["play"], STAGES["cracking"], STAGES["recharge"]])
TURN: Final = turns.turn(list(STAGES.values()))


@final
class CrackersRules(Rules):
    def __init__(self, settings: Any, house: tuple[Printed, ...] = ()) -> None:
        super().__init__(settings, house)
        self.health = settings.shields
        self.zones = settings.zones
        self.stages = list(STAGES)
        self.attack_stage = "cracking"
        self.factions = list(settings.designations)
        self.labels = [t.TOKEN, UNIQUE, SOLO, *self.factions]
        self.mechanics = MECHANICS | (mechanics.BREAKS_PAY_AT_ONCE if settings.outside_breaks_pay else 0)
        self.mechanics |= mechanics.HAND_FEES if settings.hand_pays_scale else 0
        self.second_player_shards: int = settings.second_player_shards

    def first_player(self, p: Position, f: Frame) -> int:
        first = p.random(chance.EFFECT_STREAM, 2)
        triggers.note(p, f, first, "The coin says that {player} goes first.")
        return first

    def set_up(self, p: Position) -> None:
        p.tallies = vec[i64]([0])
        if p.turn == 0:
            p.energy[1 - p.first] = self.second_player_shards

    def first_energy(self, p: Position, seat: i64) -> int:
        return p.energy[seat]

    def turn_steps(self, p: Position) -> tuple[Step, ...]:
        return FIRST_TURN if p.turn <= 2 else TURN

    def stage_steps(self, stage: str) -> tuple[Step, ...]:
        return STAGES[stage]

    def strike(self, p: Position, f: Frame, attacker: i64, seat: i64) -> None:
        if p.health[seat]:
            outcomes.hurt(p, f, seat, stats.stat(p, attacker, t.OFFENSE))
        else:
            outcomes.lose_game(p, f, 1 << seat)

    def margin(self, p: Position, attacker: i64, defender: i64) -> int:
        """Above 0 if the attacker wins, below 0 if it loses."""
        margin = stats.stat(p, attacker, t.DEFENSE) - stats.stat(p, defender, t.DEFENSE)
        if stats.has(p, continuous.LOWER_WINS, attacker) or stats.has(p, continuous.LOWER_WINS, defender):
            return -margin
        return margin

    def falls(self, p: Position, card: i64, foe: i64, margin: int) -> bool:
        if margin < 0 or (margin == 0 and not stats.has(p, continuous.WINS_TIES, card)):
            return True
        return stats.guarded(p, continuous.DEADLY, foe, ev.BY_BATTLE, card)

    def fight(self, p: Position, f: Frame, attacker: i64, defender: i64) -> None:
        margin = self.margin(p, attacker, defender)
        events: list[Event] = []
        self.settle(p, f, attacker, defender, margin, events)
        self.settle(p, f, defender, attacker, -margin, events)
        outcomes.attempt(p, f, events)

    def settle(self, p: Position, f: Frame, card: i64, foe: i64, margin: int, events: list[Event]) -> None:
        attacks.tell_fighter(p, f, ev.FOUGHT, card, foe, ev.WON if margin > 0 else ev.LOST if margin else ev.TIED)
        if self.falls(p, card, foe, margin):
            outcomes.destruction(p, f, card, foe, events)

    def forecast(self, p: Position, attacker: i64, defender: i64) -> i64:
        margin = self.margin(p, attacker, defender)
        falls: i64 = 0
        if self.falls(p, attacker, defender, margin) and outcomes.can_fall(p, attacker, defender):
            falls |= 1
        if self.falls(p, defender, attacker, -margin) and outcomes.can_fall(p, defender, attacker):
            falls |= 2
        return falls

    def after_hurt(self, p: Position, f: Frame, e: Event) -> None:
        if e.by == e.player or stats.has(p, continuous.UNPAID, e.by):
            return
        if e.by == p.player and p.stage == self.attack_stage:
            p.tallies[BROKEN] += e.amount
        elif self.has(mechanics.BREAKS_PAY_AT_ONCE):
            cause, f.cause = f.cause, e
            outcomes.gain_energy(p, f, e.by, e.amount)
            f.cause = cause

    def withhold(self, p: Position, f: Frame, loss: Event) -> None:
        if loss.by == loss.player or stats.has(p, continuous.UNPAID, loss.by):
            return
        if loss.by == p.player and p.stage == self.attack_stage:
            p.tallies[BROKEN] = max(0, p.tallies[BROKEN] - loss.amount)
        elif self.has(mechanics.BREAKS_PAY_AT_ONCE):
            outcomes.lose_energy(p, f, loss.by, loss.amount, False)

    def fee(self, p: Position, ability: Ability, card: i64) -> int:
        return p.face[card].cost if self.has(mechanics.HAND_FEES) and ability.means & ev.BY_HAND else i64(0)
