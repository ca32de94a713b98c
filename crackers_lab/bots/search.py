"""The search bot: races plans for the turn against each other, over many guesses at the hidden cards."""

from __future__ import annotations

from math import sqrt, tanh
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ..engine import flow, knowledge
from ..engine import terms as t
from ..engine.position import NO_CARDS, Position
from ..engine.tactics import Tactics
from .base import Player, play_out
from .plans import Plan, Planner
from .rule import ENOUGH_EFFECTS, RulePlayer

# A short heat picks the plans for the race. Lengths are in turns; an outcome runs from -1, lost, to 1, won.
HEAT_TURNS: Final = 2
HEAT_GUESSES: Final = 5
HEAT_MARGIN: Final = 0.25
WIDTH: Final = 8
RACE_TURNS: Final = 6
FIRST_CUT: Final = 6  # guesses before the race drops any plan

HASTE: Final = 0.001  # for each turn by which a win comes sooner, or a loss later
LOYALTY: Final = 0.004  # added to the rule bot's own plan
NOT_WORTH_KNOWING: Final = 0.008
LEAST_SPREAD: Final = 0.15  # supposed between two plans, however alike their first outcomes
STANDARD_ERRORS: Final = 2.0


@final
class SearchPlayer(Player):
    def __init__(self, tactics: Tactics, budget: int = 0) -> None:
        super().__init__(tactics)
        self.rule: Final = RulePlayer(tactics)
        self.planner: Final = Planner(self.rule)
        self.budget = budget or tactics.effort()
        self.seed = 0
        self.odds = NO_CARDS

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.tactics, self.budget)

    def choose(self, p: Position) -> i64:
        """The race ends once the plans still in it agree on the first move."""
        favourite = self.rule.choose(p)
        if p.resolved > min(ENOUGH_EFFECTS, p.rules.effect_limit // 2):
            return favourite
        self.planner.steps, self.seed = 0, flow.luck(p, 1 << 29)
        self.odds = vec[i64]([self.tactics.lingers(p, card) for card in range(len(p.place))])
        plans = self.planner.plans(self.guess(p), favourite, self.budget // 8)
        own = leader = plans[0]
        if not agree(plans):
            plans = self.heat(p, plans)
        while self.planner.steps < self.budget and not agree(plans):
            self.run(p, plans, RACE_TURNS, own)
            leader = best_of(plans)
            if len(leader.outcomes) >= FIRST_CUT:
                plans = [plan for plan in plans if plan is leader or could_beat(plan, leader)]
        return leader.moves[0]

    def guess(self, p: Position) -> Position:
        self.seed += 1
        guess = knowledge.sample(p, p.decider, self.seed, self.odds if p.turn > 1 else NO_CARDS)
        guess.quieten()
        return guess

    def heat(self, p: Position, plans: list[Plan]) -> list[Plan]:
        """The rule bot's plan, and the best of those that are not plainly bad."""
        guesses = 0
        while guesses < HEAT_GUESSES and self.planner.steps < self.budget // 2:
            self.run(p, plans, HEAT_TURNS, plans[0])
            guesses += 1
        least = best_of(plans).total - HEAT_MARGIN * guesses
        ranked = sorted([(-plans[at].total, at) for at in range(1, len(plans)) if plans[at].total >= least])
        kept = [plans[0]] + [plans[at] for _, at in ranked[: WIDTH - 1]]
        for plan in kept:
            plan.outcomes, plan.total = [], 0.0
        return kept

    def run(self, p: Position, plans: list[Plan], turns: i64, own: Plan) -> None:
        """One more guess for all the plans. The outcome halfway counts too, since it has less luck in it."""
        guess = self.guess(p)
        for plan in plans:
            trial = self.planner.followed(guess, plan)
            outcome = LOYALTY if plan is own else 0.0
            if turns > HEAT_TURNS:
                play_out(trial, self.rule, self.rule, p.turn + turns // 2)
                halfway = self.outcome(trial, p.decider)
                play_out(trial, self.rule, self.rule, p.turn + turns)
                outcome += 0.3 * halfway + 0.7 * self.outcome(trial, p.decider)
            else:
                play_out(trial, self.rule, self.rule, p.turn + turns)
                outcome += self.outcome(trial, p.decider)
            self.planner.steps += trial.decisions - p.decisions + 1
            plan.outcomes.append(outcome)
            plan.total += outcome

    def outcome(self, p: Position, seat: i64) -> float:
        if p.ending:
            won = 1 - HASTE * float(min(p.turn, 100))
            return 0.0 if p.winner == t.NOBODY else won if p.winner == seat else -won
        lead = self.tactics.standing(p, seat) - self.tactics.standing(p, 1 - seat)
        return 0.95 * tanh(float(lead) / 2000)


def agree(plans: list[Plan]) -> bool:
    return all(plan.moves[0] == plans[0].moves[0] for plan in plans)


def best_of(plans: list[Plan]) -> Plan:
    best = plans[0]
    for plan in plans:
        if plan.total > best.total:
            best = plan
    return best


def could_beat(plan: Plan, leader: Plan) -> bool:
    """Both have met the same guesses, so the noise is only in their differences."""
    count = len(plan.outcomes)
    gap, squares = (leader.total - plan.total) / count, LEAST_SPREAD * LEAST_SPREAD
    for at in range(count):
        deviation = leader.outcomes[at] - plan.outcomes[at] - gap
        squares += deviation * deviation
    return gap + NOT_WORTH_KNOWING < STANDARD_ERRORS * sqrt(squares / (count - 1) / count)
