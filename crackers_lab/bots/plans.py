"""The different ways in which a player could play the rest of a turn."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ..engine import chance, flow
from ..engine import terms as t
from ..engine.position import Position
from ..engine.tactics import defense_of, offense_of
from .rule import RulePlayer

MOST_MOVES: Final = 16  # tried as a plan's first
WHIMS_PER_OPTION: Final = 6
WHIM_PERCENT: Final = 35  # of a whim's moves are random


@final
class Plan:
    """Some moves, and then the rule bot for the rest of the turn, perhaps with one move kept from it."""

    def __init__(self, moves: list[int], banned: i64) -> None:
        self.moves = moves
        self.banned = banned
        self.outcomes: list[float] = []
        self.total = 0.0


@final
class Planner:
    """Works on guessed positions, and counts in `steps` the decisions that it simulates."""

    def __init__(self, rule: RulePlayer) -> None:
        self.rule: Final = rule
        self.steps: i64 = 0
        self.state: i64 = 0

    def plans(self, p: Position, favourite: i64, budget: i64) -> list[Plan]:
        """Plans that end the turn differently, with the rule bot's own first."""
        self.state = p.streams[chance.BOT_STREAM + p.decider]
        found: dict[tuple[object, ...], Plan] = {}
        line = self.explore(p, Plan([favourite], t.NO_ACTION), 0, found)
        ranked = sorted([(-self.rule.score(p, option), option) for option in p.options if option != favourite])
        others = [option for _, option in ranked[:MOST_MOVES]]
        starts = [Plan([self.rule.choose_without(p, move)], move) for move in line[:MOST_MOVES] if can_wait(move)]
        starts += [Plan([option], t.NO_ACTION) for option in others]
        if can_wait(favourite):
            starts += [Plan([option], favourite) for option in others]
        for start in starts:
            if self.steps < budget:
                self.explore(p, start, 0, found)
        for _ in range(WHIMS_PER_OPTION * len(others)):
            if self.steps < budget:
                self.explore(p, Plan([], t.NO_ACTION), WHIM_PERCENT, found)
        return list(found.values())

    def explore(self, p: Position, plan: Plan, whim: i64, found: dict[tuple[object, ...], Plan]) -> list[int]:
        """Play the plan, and write into it the moves that owe nothing to the guess. Returns all the seat's moves."""
        trial, sure = p.copy(), True
        line: list[int] = []
        while not trial.ending and trial.turn == p.turn:
            own = trial.decider == p.decider
            if own and len(line) < len(plan.moves):
                move: i64 = plan.moves[len(line)]
            elif own and sure and self.luck(100) < whim:
                move = trial.options[self.luck(len(trial.options))]
            else:
                move = self.rule.choose_without(trial, plan.banned)
            if own:
                line.append(move)
                if sure and len(line) > len(plan.moves):
                    plan.moves.append(move)
            flow.act(trial, move)
            self.steps += 1
            sure = sure and (own or move == t.DECLINE) and not has_news(p, trial)
        found.setdefault(summary(trial), plan)
        return line

    def followed(self, p: Position, plan: Plan) -> Position:
        """A copy, played to the end of the turn. The plan's moves are dropped once anything gets in their way."""
        trial, at = p.copy(), 0
        while not trial.ending and trial.turn == p.turn:
            if trial.decider == p.decider and at < len(plan.moves) and plan.moves[at] in trial.options:
                move: i64 = plan.moves[at]
                at += 1
            else:
                move = self.rule.choose_without(trial, plan.banned)
                if trial.decider == p.decider or move != t.DECLINE:
                    at = len(plan.moves)
            flow.act(trial, move)
        return trial

    def luck(self, limit: i64) -> i64:
        self.state = chance.advance(self.state)
        return chance.below(self.state, limit)


def can_wait(move: i64) -> bool:
    """Whether the move is one that a player may leave unmade all turn."""
    kind = t.kind_of(move)
    return t.PLAY <= kind <= t.SPECIAL or kind == t.COUNTER


def has_news(before: Position, p: Position) -> bool:
    """Whether a die has been rolled or a deck's top card has come to light."""
    if p.streams[chance.EFFECT_STREAM] != before.streams[chance.EFFECT_STREAM]:
        return True
    for seat in range(2):
        deck, old = p.pile(t.DECK, seat), before.pile(t.DECK, seat)
        if len(deck) != len(old) or (len(deck) > 0 and p.known[deck[-1]] != before.known[deck[-1]]):
            return True
    return False


def summary(p: Position) -> tuple[object, ...]:
    """What is the same after the same moves in another order."""
    held = [(p.place[card], p.face[card].name, 0, 0) for seat in range(2) for card in p.pile(t.HAND, seat)]
    for seat in range(2):
        for card in p.pile(t.FIELD, seat):
            held.append((p.place[card], p.face[card].name, offense_of(p, card), defense_of(p, card)))
    laws = sorted([(law.kind, law.card, law.amount) for law in p.laws if law.static is None])
    decks = tuple(p.pile(t.DECK, 0)), tuple(p.pile(t.DECK, 1))
    return p.winner, tuple(p.health), tuple(p.energy), decks, tuple(sorted(held)), tuple(laws)
