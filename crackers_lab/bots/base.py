"""What the engine's own bots have in common, the random one, and playing a game out."""

from typing import Any, final

from mypy_extensions import i64, mypyc_attr

from ..engine.flow import runner
from ..engine.state import Position
from .tactics import Tactics


@mypyc_attr(allow_interpreted_subclasses=True)
class BaseBot:
    """Chooses among a position's options. Any luck comes from the seat's own stream in the position."""

    def __init__(self, tactics: Tactics) -> None:
        self.tactics = tactics

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.tactics,)

    def choose(self, p: Position) -> i64:
        raise NotImplementedError


@final
class RandomBot(BaseBot):
    def choose(self, p: Position) -> i64:
        return p.options[runner.luck(p, len(p.options))]


def play_out(p: Position, first: BaseBot, second: BaseBot, last_turn: int) -> None:
    """Play until the game ends or that turn is over."""
    while not p.ending and p.turn <= last_turn:
        runner.act(p, (second if p.decider else first).choose(p))
