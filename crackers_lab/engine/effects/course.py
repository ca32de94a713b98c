"""Effects on the course of the game: its stages, its luck and its end."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from .. import chance, event_kinds as ev, mechanics, terms as t
from ..flow import moves, outcomes, triggers, turns
from ..queries.amounts import Sum
from ..queries.selectors import OPPONENT, YOU, Who
from ..state import NO_CARDS, Amount, Event, Frame, Position, chained
from ..terms import DEPENDS, HARMS, HELPS
from .base import POINT, BasicEffect, PlayerEffect, Profile


@dataclass(frozen=True)
class EndStage(BasicEffect):
    """Nothing more can be done in this stage, if it is the one named; an attack under way ends."""

    stage: str = ""

    def profile(self) -> Profile:
        return Profile("end the {stage:stage}", "Change the stages", HELPS, 110, ev.NOTE)

    def apply(self, p: Position, f: Frame) -> None:
        if not self.stage or self.stage == p.stage:
            p.stage_ended = True
            if p.attack is not None:
                moves.leave_battle(p, p.attack.attacker)
            triggers.note(p, f, p.player, "The stage ends.")


@dataclass(frozen=True)
class ExtraStage(BasicEffect):
    """The turn player takes another stage after this one."""

    stage: str

    def profile(self) -> Profile:
        return Profile("take an additional {stage:stage}", "Change the stages", HELPS, 110, ev.NOTE)

    def apply(self, p: Position, f: Frame) -> None:
        turn = p.stack[0]
        rest, finishing = turn.todo, []
        while rest is not None and not isinstance(rest.step, turns.OpenStage):
            finishing.append(rest.step)
            rest = rest.rest
        if p.player == f.player and rest is not None:
            turn.todo = chained((*finishing, *p.rules.stage_steps(self.stage)), rest)
            triggers.note(p, f, p.player, "{player} will take an extra stage.")
        else:
            triggers.note(p, f, f.player, "{player} cannot take an extra stage now.")
            f.result(NO_CARDS, 0)


@dataclass(frozen=True)
class SetAllowance(BasicEffect):
    """Change the energy that the rules hand out each turn."""

    amount: Amount

    def profile(self) -> Profile:
        """A higher Crystal is more energy at once, and only later the same for both players."""
        helps = DEPENDS if not isinstance(self.amount, Sum) else HARMS if self.amount.minus else HELPS
        wording, worth = "set the Energy Crystal to {amount}", POINT * 3 // 2 if helps else 0
        return Profile(wording, "Move the Crystal", helps, worth, ev.SET_ALLOWANCE, needs=mechanics.ALLOWANCE)

    def apply(self, p: Position, f: Frame) -> None:
        p.rules.set_allowance(p, f, self.amount.value(p, f))


@dataclass(frozen=True)
class LoseGame(PlayerEffect):
    def profile(self) -> Profile:
        plain: dict[Who, str] = {OPPONENT: "you win the game", YOU: "you lose the game"}
        wording = plain.get(self.who, "{who:lose} the game")
        return Profile(wording, "Win or lose the game", HARMS, 600, ev.LOSE_GAME)

    def act_on(self, p: Position, f: Frame, seat: i64, amount: int) -> None:
        outcomes.lose_game(p, f, i64(t.BOTH_SEATS) if seat == t.EITHER else 1 << seat)  # B9: both is a draw


HEADS: Final = 1


@dataclass(frozen=True)
class Roll(BasicEffect):
    """Roll dice and add them up or, with two sides, flip coins and count the heads."""

    sides: int
    count: int = 1
    until_tails: bool = False

    def profile(self) -> Profile:
        wording, word = "roll {count}d{sides}", "rolled"
        if self.sides == 2:
            wording, word = "flip 1 coin" if self.count == 1 else "flip {count} coins", "flipped"
            wording = "flip a coin until you get tails" if self.until_tails else wording
        return Profile(wording, "Roll or flip", DEPENDS, 0, ev.ROLL, number_word=word)

    def apply(self, p: Position, f: Frame) -> None:
        total = 0
        for _ in range(self.count):
            total += int(p.random(chance.EFFECT_STREAM, self.sides)) + (0 if self.sides == 2 else 1)
        while self.until_tails and total and p.random(chance.EFFECT_STREAM, 2) == HEADS:
            total += 1
        if p.notices(ev.ROLL):
            e = Event(ev.ROLL, f.player, t.NOBODY, total, p, f)
            e.node = self
            triggers.record(p, e)
        f.result(NO_CARDS, total)
