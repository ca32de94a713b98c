"""The search bot: races plans for the turn against each other, over many guesses at the hidden cards."""

from __future__ import annotations

from math import tanh
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ..engine import terms as t
from ..engine.flow import runner
from ..engine.state import NO_CARDS, Position, knowledge
from .base import BaseBot, play_out
from .rule import ENOUGH_EFFECTS, RuleBot
from .tactics import Tactics, defense_of, offense_of

WIDTH: Final = 12  # plans in a race
MOST_MOVES: Final = 16  # tried as a plan's first
HORIZON: Final = 6  # turns
FIRST_CUT: Final = 6  # guesses before any plan is dropped

# An outcome runs from -1, lost, to 1, won.
HASTE: Final = 0.001  # for each turn by which a win comes sooner, or a loss later
HALFWAY: Final = 0.3  # the weight of the outcome at half the horizon, which has less luck in it
LOYALTY: Final = 0.01  # added to the rule bot's own plan
NOT_WORTH_KNOWING: Final = 0.008
LEAST_SPREAD: Final = 0.15  # supposed between two plans, however alike their first outcomes
STANDARD_ERRORS: Final = 2.0


@final
class Plan:
    """A first move, and the rule bot for the rest of the turn, perhaps with one move kept from it."""

    def __init__(self, first: i64, banned: i64, bonus: float = 0.0) -> None:
        self.first = first
        self.banned = banned
        self.bonus = bonus
        self.outcomes: list[float] = []
        self.total = 0.0

    def add(self, outcome: float) -> None:
        self.outcomes.append(outcome + self.bonus)
        self.total += outcome + self.bonus

    def could_beat(self, leader: Plan) -> bool:
        """Both have met the same guesses, so the noise is only in their differences."""
        count = len(self.outcomes)
        gap, squares = (leader.total - self.total) / count, LEAST_SPREAD * LEAST_SPREAD
        for at in range(count):
            deviation = leader.outcomes[at] - self.outcomes[at] - gap
            squares += deviation * deviation
        error: float = (squares / (count - 1) / count) ** 0.5
        return gap + NOT_WORTH_KNOWING < STANDARD_ERRORS * error


@final
class SearchBot(BaseBot):
    def __init__(self, tactics: Tactics, budget: int = 0) -> None:
        super().__init__(tactics)
        self.rule = RuleBot(tactics)
        self.budget = budget or tactics.effort()
        self.spent = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.tactics, self.budget)

    def choose(self, p: Position) -> i64:
        """The race ends once the plans still in it agree on the first move."""
        favourite = self.rule.choose(p)
        if p.resolved > min(ENOUGH_EFFECTS, p.rules.effect_limit // 2):
            return favourite
        self.spent, seed, guesses = 0, runner.luck(p, 1 << 29), 0
        odds = vec[i64]([self.tactics.lingers(p, card) for card in range(len(p.place))]) if p.turn > 1 else NO_CARDS
        plans = self.plans(guessed(p, seed, odds), favourite)
        leader = plans[0]
        while self.spent < self.budget and any(plan.first != leader.first for plan in plans):
            guess = guessed(p, seed + guesses, odds)
            guesses += 1
            for plan in plans:
                trial = self.followed(guess, plan)
                play_out(trial, self.rule, self.rule, p.turn + HORIZON // 2)
                halfway = self.outcome(trial, p.decider)
                play_out(trial, self.rule, self.rule, p.turn + HORIZON)
                self.spent += trial.decisions - p.decisions + 1
                plan.add(HALFWAY * halfway + (1 - HALFWAY) * self.outcome(trial, p.decider))
            leader = best_of(plans)
            if guesses >= FIRST_CUT:
                plans = [plan for plan in plans if plan is leader or plan.could_beat(leader)]
        return leader.first

    def plans(self, p: Position, favourite: i64) -> list[Plan]:
        """Ways to play the turn that end differently, with the rule bot's own first."""
        line: list[int] = []
        own = Plan(favourite, t.NO_ACTION, LOYALTY)
        plans, seen = [own], {summary(self.followed(p, own, line))}
        ranked = sorted([(-self.rule.score(p, option), option) for option in p.options if option != favourite])
        others = [option for _, option in ranked[:MOST_MOVES]]
        candidates = [Plan(self.rule.choose_without(p, move), move) for move in line if can_wait(move)]
        candidates += [Plan(option, t.NO_ACTION) for option in others]
        if can_wait(favourite):
            candidates += [Plan(option, favourite) for option in others]
        for plan in candidates:
            if len(plans) == WIDTH or self.spent > self.budget // 2:
                break
            trial = self.followed(p, plan)
            self.spent += trial.decisions - p.decisions + 1
            ending = summary(trial)
            if ending not in seen:
                seen.add(ending)
                plans.append(plan)
        return plans

    def followed(self, p: Position, plan: Plan, line: list[int] | None = None) -> Position:
        """A copy, played to the end of the turn. `line` collects the seat's moves."""
        trial, move = p.copy(), plan.first
        while True:
            if line is not None and trial.decider == p.decider:
                line.append(move)
            runner.act(trial, move)
            if trial.ending or trial.turn != p.turn:
                return trial
            move = self.rule.choose_without(trial, plan.banned)

    def outcome(self, p: Position, seat: i64) -> float:
        if p.ending:
            won = 1 - HASTE * float(min(p.turn, 100))
            return 0.0 if p.winner == t.NOBODY else won if p.winner == seat else -won
        lead = self.tactics.standing(p, seat) - self.tactics.standing(p, 1 - seat)
        return 0.95 * tanh(float(lead) / 2000)


def guessed(p: Position, seed: int, odds: vec[i64]) -> Position:
    guess = knowledge.sample(p, p.decider, seed, odds)
    guess.quieten()
    return guess


def can_wait(move: i64) -> bool:
    """Whether the move is one that a player may leave unmade all turn."""
    kind = t.kind_of(move)
    return t.PLAY <= kind <= t.SPECIAL or kind == t.COUNTER


def best_of(plans: list[Plan]) -> Plan:
    best = plans[0]
    for plan in plans:
        if plan.total > best.total:
            best = plan
    return best


def summary(p: Position) -> tuple[object, ...]:
    """What is the same after the same moves in another order."""
    held = [(p.place[card], p.face[card].name, 0, 0) for seat in range(2) for card in p.pile(t.HAND, seat)]
    for seat in range(2):
        for card in p.pile(t.FIELD, seat):
            held.append((p.place[card], p.face[card].name, offense_of(p, card), defense_of(p, card)))
    modifiers = sorted([(x.kind.number, x.card, x.amount) for x in p.modifiers if x.static is None])
    decks = tuple(p.pile(t.DECK, 0)), tuple(p.pile(t.DECK, 1))
    return p.winner, tuple(p.health), tuple(p.energy), decks, tuple(sorted(held)), tuple(modifiers)
