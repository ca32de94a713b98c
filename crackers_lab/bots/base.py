"""What the engine's own bots have in common, the random one, and playing a game out."""

from __future__ import annotations

from typing import Any, final

from mypy_extensions import i64, mypyc_attr

from ..engine import flow
from ..engine.position import Position
from ..engine.tactics import Tactics


@mypyc_attr(allow_interpreted_subclasses=True)
class Player:
    """Chooses among a position's options. Any luck comes from the seat's own stream in the position."""

    def __init__(self, tactics: Tactics) -> None:
        self.tactics = tactics

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.tactics,)

    def choose(self, p: Position) -> i64:
        raise NotImplementedError


@final
class RandomPlayer(Player):
    def choose(self, p: Position) -> i64:
        return p.options[flow.luck(p, len(p.options))]


def play_out(p: Position, first: Player, second: Player, last_turn: int) -> None:
    """Play until the game ends or that turn is over."""
    while not p.ending and p.turn <= last_turn:
        flow.act(p, (second if p.decider else first).choose(p))
