"""The search bot: plays each promising option out, with the rule bot, over many guesses at the hidden cards."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64

from ..engine import flow, knowledge
from ..engine import terms as t
from ..engine.position import Position
from ..engine.tactics import Tactics
from .base import Player
from .rule import ENOUGH_EFFECTS, RulePlayer

BUDGET: Final = 2500  # decisions simulated for each real one
WIDTH: Final = 5
HORIZON: Final = 4  # turns
WON: Final = 1500


@final
class SearchPlayer(Player):
    def __init__(self, tactics: Tactics, budget: i64 = BUDGET) -> None:
        super().__init__(tactics)
        self.rule = RulePlayer(tactics)
        self.budget = budget

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.tactics, self.budget)

    def choose(self, p: Position) -> i64:
        """Every option meets the same guesses, and the worse half is dropped as the budget runs down."""
        favourite = self.rule.choose(p)
        if p.resolved > min(ENOUGH_EFFECTS, p.rules.effect_limit // 2):
            return favourite
        seat, seed = p.decider, flow.luck(p, 1 << 29)
        options = self.shortlist(knowledge.sample(p, seat, seed), favourite)
        totals = [0] * len(options)
        spent, rounds = 0, 0
        while spent < self.budget and len(options) > 1:
            guess = knowledge.sample(p, seat, seed + rounds)
            guess.quieten()
            rounds += 1
            for at in range(len(options)):
                trial = guess.copy()
                flow.act(trial, options[at])
                while not trial.ending and trial.turn <= p.turn + HORIZON:
                    flow.act(trial, self.rule.best(trial))
                spent += trial.decisions - p.decisions + 1
                totals[at] += self.standing(trial, seat) + (15 if options[at] == favourite else 0)
            if len(options) > 2 and spent * len(options) > self.budget * 3 // 2:
                worst = totals.index(min(totals))
                options.pop(worst)
                totals.pop(worst)
        return options[totals.index(max(totals))]

    def shortlist(self, p: Position, favourite: i64) -> list[int]:
        """The rule bot's choice, doing nothing, and the next best."""
        ranked = sorted(
            [(-self.rule.score(p, option), at) for at, option in enumerate(p.options) if option != favourite]
        )
        options = [favourite] + [p.options[at] for _, at in ranked[: WIDTH - 1]]
        if t.END_STAGE in p.options and t.END_STAGE not in options:
            options.append(t.END_STAGE)
        return options

    def standing(self, p: Position, seat: i64) -> i64:
        if p.ending:
            return (
                WON - p.turn
                if p.winner == seat
                else i64(0)
                if p.ending == t.STALLED or p.ending == t.DRAW
                else p.turn - WON
            )
        lead = self.holdings(p, seat) - self.holdings(p, 1 - seat)
        return lead * WON // (abs(lead) + 900)

    def holdings(self, p: Position, seat: i64) -> i64:
        worth = min(len(p.pile(t.HAND, seat)), 7) * 45 + self.tactics.reserves(p, seat)
        for card in p.pile(t.FIELD, seat):
            worth += self.tactics.unit(p, card)
        return worth
