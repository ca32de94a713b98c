"""Playing many games, here or on joblib's workers, with the same result however they are shared out."""

import threading
import warnings
from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, field
from itertools import pairwise
from time import perf_counter
from typing import Any

import numpy as np
lazy from joblib import Parallel, delayed, effective_n_jobs
lazy from joblib.parallel import get_active_backend
lazy from tqdm.auto import tqdm

from ..bots.base import BaseBot
from ..engine.state import Printed, Rules, Table
from ..errors import LabError
from . import batch
from .counters.arrays import gathered
from .counters.watcher import Team, Watcher

TRIAL_SECONDS = 0.15  # played here first, to see whether workers are worth their start-up
WORTH_WORKERS = 2.5  # seconds of work left
TASK_SECONDS = 0.4
FIRST_ROUND = 100  # games of each match, before any has more

Progress = bool | Callable[[int, int], None]


@dataclass(frozen=True)
class Match:
    """All that a worker needs: trees, not text."""

    rules: Rules
    decks: tuple[list[Printed], list[Printed]]
    players: tuple[BaseBot, BaseBot]
    seed: int  # of game 0
    watchers: tuple[type[Watcher], ...]


@dataclass
class Results:
    """Of consecutive games. Every sum is of whole numbers, so the order of adding does not matter."""

    rows: list[Any] = field(default_factory=list)
    marks: list[Any] = field(default_factory=list)  # by game and seat, where there was a Tally
    sums: dict[str, Any] = field(default_factory=dict)
    count: int = 0

    def add(self, later: Results) -> None:
        sums = {name: self.sums[name] + x if name in self.sums else x for name, x in later.sums.items()}
        # No call or loop from here on, so that an interrupt cannot leave the games half added.
        self.sums |= sums
        self.rows += later.rows
        self.marks += later.marks
        self.count += later.count


def play(match: Match, start: int, stop: int, table: Table | None = None, seconds: float = float("inf")) -> Results:
    table = table or Table(match.rules, match.decks)
    watchers: list[Watcher] = [kind(table) for kind in match.watchers]  # type: ignore[call-arg]
    watcher = Team(table, watchers) if len(watchers) > 1 else next(iter(watchers), None)
    rows: list[int] = []
    number, deadline = start, perf_counter() + seconds
    while number < stop and (number == start or perf_counter() < deadline):
        number = batch.play_games(table, *match.players, match.seed, number, stop, watcher, rows)
    results = Results([np.array(rows, np.int32).reshape(-1, len(batch.ROW))], count=number - start)
    for watcher in watchers:
        results.sums |= gathered(watcher)
    if "marks" in results.sums:
        results.marks = [results.sums.pop("marks")]
    return results


def play_all(
    matches: list[Match], games: int, jobs: int, progress: Progress, cancel: threading.Event | None = None
) -> list[Results]:
    """Each match's first `games` games or, after an interrupt or a cancel, those that were finished."""
    done = [Results() for _ in matches]
    total = games * len(matches)
    pieces = pieces_of(matches, games, jobs)
    with tqdm(total=total, unit=" games", delay=1, leave=False, disable=progress is not True) as bar:
        try:
            for at, results in pieces:
                done[at].add(results)
                bar.update(results.count)
                if callable(progress):
                    progress(sum(x.count for x in done), total)
                if cancel is not None and cancel.is_set():
                    break
        except KeyboardInterrupt:
            pass
        except BrokenExecutor:
            raise LabError(
                "A worker process was killed, perhaps for lack of memory. Run it again, or pass jobs=1."
            ) from None
        finally:
            with warnings.catch_warnings(action="ignore"):  # joblib remarks on the tasks that are dropped
                pieces.close()
    return done


def pieces_of(matches: list[Match], games: int, jobs: int) -> Any:
    """The matches take turns, so that a run cut short has some of each."""
    tables = [Table(match.rules, match.decks) for match in matches]
    next_game = [0] * len(matches)
    on_cluster = hasattr(get_active_backend()[0], "client")
    # Bots differ a thousandfold in speed, so each pairing of them is timed apart.
    pairings = [tuple(map(type, match.players)) for match in matches]
    alike, played, spent = Counter(pairings), dict.fromkeys(pairings, 0), dict.fromkeys(pairings, 0.0)
    while min(next_game) < games:
        if jobs != 1 and all(played.values()) and (on_cluster or sum(spent.values()) > TRIAL_SECONDS):
            pace = {pairing: max(spent[pairing], 1e-6) / played[pairing] for pairing in played}
            left = sum(games * alike[x] * pace[x] - spent[x] for x in pace)
            if on_cluster or (left > WORTH_WORKERS and effective_n_jobs(jobs) > 1):
                sizes = [max(1, int(TASK_SECONDS / pace[pairing])) for pairing in pairings]
                tasks = shares(next_game, games, sizes)
                # Short matches travel together, so that the cards that they share are pickled once.
                parallel = Parallel(jobs, return_as="generator", batch_size=max(1, min(sizes) // games))
                results = parallel(delayed(play)(matches[at], start, stop) for at, start, stop in tasks)
                try:
                    yield from zip((task[0] for task in tasks), results, strict=True)
                finally:
                    results.close()
                return
        at, began = next_game.index(min(next_game)), perf_counter()
        piece = play(matches[at], next_game[at], games, tables[at], 0.05)
        next_game[at] += piece.count
        played[pairings[at]] += piece.count
        spent[pairings[at]] += perf_counter() - began
        yield at, piece


def shares(next_game: list[int], games: int, sizes: list[int]) -> list[tuple[int, int, int]]:
    """Each task's match, first game and end, in the order to play them. Every match has a short one first."""
    tasks = []
    for at, (first, size) in enumerate(zip(next_game, sizes, strict=True)):
        is_long = first < FIRST_ROUND < size and games > 2 * FIRST_ROUND
        starts = [first, *range(FIRST_ROUND, games, size)] if is_long else list(range(first, games, size))
        tasks += [(at, start, stop) for start, stop in pairwise([*starts, games])]
    return sorted(tasks, key=lambda task: (task[1], task[0]))
