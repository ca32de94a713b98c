"""Finding the games that show a row of an answer."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from ...engine.state import Event, Position
from ...play.game import Game
from ...play.telling.narration import chain
from ...sim.runs import BaseRun

EXAMPLE_SEARCH = 2000  # games of a run that are looked through for an event


def games_where(run: BaseRun, *masks: Any) -> Iterator[Game]:
    """The games of the first mask that has any."""
    rows = next((np.flatnonzero(mask) for mask in masks if np.any(mask)), ())
    return (run.replay(int(row)) for row in rows)


def games_going_its_way(run: BaseRun, won: Any, decided: Any, win_rate: float) -> Iterator[Game]:
    """Wins for a win rate of a half or more, and losses for one below."""
    return games_where(run, won & decided if win_rate >= 0.5 else decided & ~won)


def seats_of(runs: Sequence[BaseRun], deck: str) -> list[tuple[BaseRun, int]]:
    return [(run, run.names.index(deck)) for run in runs if deck in run.names]


def games_with(runs: Sequence[BaseRun], deck: str, card: str, shows: Callable[[Event], object]) -> Iterator[Game]:
    """The games in which that deck's card has such an event, each standing at the event."""
    for run, seat in seats_of(runs, deck):

        def fits(e: Event, p: Position, seat: int = seat) -> bool:
            return bool(shows(e)) and p.owner[e.card] == seat and p.face[e.card].name == card

        for row, p in enumerate(run.positions(EXAMPLE_SEARCH)):
            if any(fits(e, p) for e in chain(p.last_event)):
                game = run.replay(row)
                final = game.history.now.position
                game.go_to_event(next(at for at, e in enumerate(chain(final.last_event)) if fits(e, final)))
                yield game
