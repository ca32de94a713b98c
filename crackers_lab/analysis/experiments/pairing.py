"""Playing several versions on the same seeds, and measuring what moved between them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from ...cards.decks import Deck
from ...errors import LabError
from ...play.game import Game
from ...sim.runs import Matchup
from ..balance.examples import games_where
from ..balance.winners import record
from ..intervals import Estimate, paired_change
from ..simulation import Options, Run, simulate_all

Measure = Callable[[dict[str, Any]], tuple[Any, Any]]  # by game: what counts, and out of how much
WIN_RATE: Measure = lambda rows: (rows["winner"] == 0, rows["winner"] >= 0)  # noqa: E731
FIRST_WINS: Measure = lambda rows: (rows["winner"] == rows["first"], rows["winner"] >= 0)  # noqa: E731
MEASURES: dict[str, Measure] = {
    "first player's win rate": FIRST_WINS,
    "games with no winner": lambda rows: (rows["winner"] < 0, rows["turns"] >= 0),
    "turns": lambda rows: (rows["turns"], rows["turns"] >= 0),
}


def as_list(decks: Deck | Iterable[Deck]) -> list[Deck]:
    found = [decks] if isinstance(decks, Deck) else list(decks) if isinstance(decks, Iterable) else []
    if not found or not all(isinstance(deck, Deck) for deck in found):
        raise LabError("Give a deck, or a list of decks.")
    return found


def play_versions(versions: Sequence[Sequence[Matchup]], options: Options, detailed: int = 0) -> list[list[Run]]:
    """Each version's matchups. The Nth matchup of each has the same seeds, which no other matchup has."""
    width = len(versions[0])
    matchups = [matchup for version in versions for matchup in version]
    runs = simulate_all(matchups, options, streams=[*range(width)] * len(versions), detailed=detailed)
    return [runs[at : at + width] for at in range(0, len(runs), width)]


def moved(before: Sequence[Run], after: Sequence[Run], measure: Measure) -> tuple[float, float, Estimate, int]:
    """The measure before and after, its change, and the number of games that both versions finished."""
    counts = [min(len(old), len(new)) for old, new in zip(before, after, strict=True)]
    sides = []
    for runs in (before, after):
        top, bottom = zip(
            *((x[:n] for x in measure(run.rows)) for run, n in zip(runs, counts, strict=True)), strict=True
        )
        sides.append((np.concatenate(top).astype(float), np.concatenate(bottom).astype(float)))
    old, new = (top.sum() / bottom.sum() if bottom.any() else np.nan for top, bottom in sides)
    return old, new, paired_change(*sides), sum(counts)


def turned(before: Sequence[Run], after: Sequence[Run]) -> Iterator[Game]:
    """The games of the second version that end otherwise than they did in the first; failing those, any."""
    pairs = [(old, new, min(len(old), len(new))) for old, new in zip(before, after, strict=True)]
    masks = [old.rows["winner"][:count] != new.rows["winner"][:count] for old, new, count in pairs]
    alike = not any(mask.any() for mask in masks)
    for run, mask in zip(after, masks, strict=True):
        yield from games_where(run, mask | alike)


def rate(runs: Sequence[Run], measure: Measure) -> dict[str, Any]:
    """A measure of wins over some runs, as a `record`."""
    return record(*(np.concatenate(x) for x in zip(*(measure(run.rows) for run in runs), strict=True)))
