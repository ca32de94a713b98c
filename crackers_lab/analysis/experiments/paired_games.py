"""The games that show a change: one deal, played in both versions."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ...play.game import Game
from ..balance.examples import games_going_its_way
from ..simulation import Run
from .pairing import Measure, moved, shared_games

Labels = tuple[str, str]  # of the first version and the second: ("Before", "After")


def paired_game(before: Run, after: Run, row: int, labels: Labels, point: str) -> Game:
    """The second version's game, with the first's as its `other`. `point` says what they show."""
    game = after.replay(row)
    game.pair_with(before.replay(row), point, (labels[1], labels[0]))
    return game


def shifts(before: Run, after: Run, measure: Measure, count: int) -> Any:
    """By game, how far the measure moved, from -1 to 1. A game with no winner is half way from a loss to a win."""
    (old, old_out_of), (new, new_out_of) = measure(before.rows), measure(after.rows)
    return np.clip((new - new_out_of / 2)[:count] - (old - old_out_of / 2)[:count], -1, 1)


def turned(before: Sequence[Run], after: Sequence[Run], measure: Measure, name: str, labels: Labels) -> Iterator[Game]:
    """The games in which the measure moved the way that it did over all, the plainest first.

    Where it did not move over all, those in which it moved either way; and failing those, any.
    """
    direction = np.sign(np.nan_to_num(moved(before, after, measure).change.value))
    pairs = list(zip(before, after, shared_games(before, after), strict=True))
    moves = [shifts(old, new, measure, count) for old, new, count in pairs]
    fits = [move * direction if direction else abs(move) for move in moves]
    sizes = [size for size in (1, 0.5) if any((fit == size).any() for fit in fits)] or [0]
    for size in sizes:
        for (old, new, _), move, fit in zip(pairs, moves, fits, strict=True):
            for row in np.flatnonzero(fit == size):
                way = "up" if move[row] > 0 else "down" if move[row] < 0 else "the same"
                yield paired_game(old, new, int(row), labels, f"{name}: {way} in this game.")


def typical(runs: Sequence[Run], measure: Measure, win_rate: float) -> Iterator[Game]:
    """For a row that has no other version to be compared with."""
    return (game for run in runs for game in games_going_its_way(run, *measure(run.rows), win_rate))
