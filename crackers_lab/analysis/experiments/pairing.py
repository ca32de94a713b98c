"""Playing several versions on the same seeds, and measuring what moved between them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from ...cards.decks import Deck
from ...errors import LabError
from ...sim.runs import Matchup
from ..balance.winners import record
from ..intervals import Estimate, paired_change
from ..simulation import Options, Run, simulate_all

Measure = Callable[[dict[str, Any]], tuple[Any, Any]]  # by game: what counts, and out of how much
WIN_RATE: Measure = lambda rows: (rows["winner"] == 0, rows["winner"] >= 0)  # noqa: E731
FIRST_WINS: Measure = lambda rows: (rows["winner"] == rows["first"], rows["winner"] >= 0)  # noqa: E731
TURNS = "turns"
MEASURES: dict[str, Measure] = {
    "first player's win rate": FIRST_WINS,
    "games with no winner": lambda rows: (rows["winner"] < 0, rows["turns"] >= 0),
    TURNS: lambda rows: (rows["turns"], rows["turns"] >= 0),
}


class Movement(NamedTuple):
    """A measure in two versions, over the games that both finished."""

    before: float
    after: float
    change: Estimate
    games: int


def as_list(decks: Deck | Iterable[Deck]) -> list[Deck]:
    found = [decks] if isinstance(decks, Deck) else list(decks) if isinstance(decks, Iterable) else []
    if not found or not all(isinstance(deck, Deck) for deck in found):
        raise LabError("Give a deck, or a list of decks.")
    return found


def one_deck(deck: Any) -> Deck:
    if not isinstance(deck, Deck):
        raise LabError(f"Give one deck first, not a {type(deck).__name__}. Its opponents go in against=.")
    return deck


def play_versions(versions: Sequence[Sequence[Matchup]], options: Options, detailed: int = 0) -> list[list[Run]]:
    """Each version's matchups. The Nth matchup of each has the same seeds, which no other matchup has."""
    width = len(versions[0])
    matchups = [matchup for version in versions for matchup in version]
    runs = simulate_all(matchups, options, streams=[*range(width)] * len(versions), detailed=detailed)
    return [runs[at : at + width] for at in range(0, len(runs), width)]


def shared_games(before: Sequence[Run], after: Sequence[Run]) -> list[int]:
    """By matchup, how many games both versions finished. A run that is stopped leaves some with fewer."""
    return [min(len(old), len(new)) for old, new in zip(before, after, strict=True)]


def measured(runs: Sequence[Run], measure: Measure, counts: Sequence[int]) -> tuple[Any, Any]:
    """The measure in that many games of each run, one run after another."""
    tops, bottoms = [], []
    for run, count in zip(runs, counts, strict=True):
        top, bottom = measure(run.rows)
        tops.append(top[:count])
        bottoms.append(bottom[:count])
    return np.concatenate(tops).astype(float), np.concatenate(bottoms).astype(float)


def moved(before: Sequence[Run], after: Sequence[Run], measure: Measure) -> Movement:
    counts = shared_games(before, after)
    sides = measured(before, measure, counts), measured(after, measure, counts)
    old, new = (top.sum() / bottom.sum() if bottom.any() else np.nan for top, bottom in sides)
    return Movement(old, new, paired_change(*sides), sum(counts))


def rate(runs: Sequence[Run], measure: Measure) -> dict[str, Any]:
    """A measure of wins over some runs, as a `record`."""
    return record(*measured(runs, measure, [len(run) for run in runs]))
