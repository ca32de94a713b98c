"""`simulate`, and the run that it returns."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from ..bots import batch
from ..bots.base import play_out
from ..cards.decks import Deck
from ..engine import event_kinds as ev
from ..engine import flow
from ..engine.faces import Table
from ..engine.position import Position
from ..errors import LabError
from ..play.game import Game
from ..play.players import bot_name, make_player, pair_of
from ..play.setups import make_table, player_names, whole_number
from .workers import Match, Progress, Results, play_all

if TYPE_CHECKING:
    import pandas as pd

    from .answers import Answer

MOST_GAMES = 100_000_000
SEEDS_APART = 10**9  # so that runs with different seeds share no games
Matchup = tuple[Deck, Deck, Any]  # with its rules


class Run:
    """Games between two decks. `games` has a row for each; the methods answer questions about them all."""

    def __init__(self, matchup: Matchup, bots: Any, seed: int, jobs: int, details: bool) -> None:
        a, b, rules = matchup
        table, self.settings = make_table(a, b, rules)
        self.decks, self.names, self.bots, self.jobs = (a, b), player_names(a, b), pair_of(bots), jobs
        self.bot_names = tuple(bot_name(bot) for bot in self.bots)
        players = make_player(self.bots[0], a.game), make_player(self.bots[1], a.game)
        printed = [card.printed for card in a], [card.printed for card in b]
        self.match = Match(table.rules, printed, players, seed, details)
        self.results = Results()
        self.partial = False  # it was interrupted, and has fewer games than were asked for

    def __len__(self) -> int:
        return self.results.count

    @cached_property
    def rows(self) -> dict[str, Any]:
        """The columns of `games` as plain arrays; the winner is -1 where there is none."""
        table = np.concatenate([np.empty((0, len(batch.ROW)), np.int32), *self.results.rows])
        return dict(zip(batch.ROW, table.T, strict=True)) | {"first": np.arange(len(table), dtype=np.int32) % 2}

    @cached_property
    def games(self) -> pd.DataFrame:
        """A row for each game. `winner` is 0 for the first deck, 1 for the second, and missing for neither."""
        import pandas as pd

        rows = self.rows
        return pd.DataFrame(
            {
                "seed": self.match.seed + np.arange(len(self), dtype=np.int64),
                "first": rows["first"],
                "winner": pd.arrays.IntegerArray(rows["winner"].astype(np.int64), rows["winner"] < 0),
                "ending": pd.Categorical.from_codes(rows["ending"], batch.ENDINGS),
                "turns": rows["turns"],
                "decisions": rows["decisions"],
            }
        )

    def about(self, games: int | None = None, partial: bool = False) -> str:
        rules = ", ".join(f"{name}={value}" for name, value in self.settings.changed().items())
        count = f"{len(self) if games is None else games:,} games" + " (PARTIAL: the run was interrupted)" * (
            partial or self.partial
        )
        return f"{count}; bots: {' v '.join(self.bot_names)}; rules: {rules or 'default'}"

    def replay(self, row: int) -> Game:
        """That row of `games`, as a finished Game whose every moment can be looked at."""
        row = whole_number(row, "The row", 0, len(self) - 1)
        game = Game(*self.decks, self.match.seed + row, self.settings, self.bots, first=row % 2)  # type: ignore[arg-type]
        game.play_to_end()
        if (game.turn, game.decisions) != (self.rows["turns"][row], self.rows["decisions"][row]):
            raise LabError(UNREPEATABLE)
        return game

    def positions(self, limit: int | None = None) -> Iterator[Position]:
        """Each game's last position, with its whole chain of events."""
        table = Table(self.match.rules, self.match.decks)
        for row in range(len(self) if limit is None else min(limit, len(self))):
            p = flow.dealt(table, self.match.seed + row, row % 2, False, recorded=ev.EVERYTHING)
            flow.advance(p)
            play_out(p, *self.match.players, p.rules.turn_limit)
            yield p

    @cached_property
    def details(self) -> Results:
        """The per-card and per-turn counts. Unless `simulate` was asked for them, the games are played again."""
        if self.match.details:
            return self.results
        (again,) = play_all([replace(self.match, details=True)], len(self), self.jobs, True)
        if again.count < len(self):
            raise KeyboardInterrupt
        if len(self) and not np.array_equal(np.concatenate(again.rows), np.concatenate(self.results.rows)):
            raise LabError(UNREPEATABLE)
        return again

    def _answer(self, name: str) -> Answer:
        from . import questions

        if not len(self):
            raise LabError("No game of this run was finished.")
        return getattr(questions, name)(self)  # type: ignore[no-any-return]

    def matchup(self) -> Answer:
        """Each deck's share of the decided games, with the draws, stalls and loops apart."""
        return self._answer("matchup")

    def lengths(self) -> Answer:
        """How the games end, and after how many turns."""
        return self._answer("lengths")

    def first_player(self) -> Answer:
        return self._answer("first_player")

    def economy(self) -> Answer:
        """Energy gained, spent and left unused, by turn."""
        return self._answer("economy")

    def snowball(self) -> Answer:
        """How often whoever first hurts the other goes on to win."""
        return self._answer("snowball")

    def fingerprint(self) -> Answer:
        """How each deck plays."""
        return self._answer("fingerprint")

    def cards(self) -> Answer:
        """For each card: how often it was drawn, playable, played and triggered, and what kept it in hand."""
        return self._answer("cards")

    def abilities(self) -> Answer:
        """For each optional ability: how often it could be used, and was."""
        return self._answer("abilities")

    def __repr__(self) -> str:
        return f"<Run {self.names[0]} v {self.names[1]}: {self.about()}>"

    def _repr_html_(self) -> str | None:
        return self.matchup()._repr_html_() if len(self) else None


UNREPEATABLE = "The games did not replay the same. A bot must take its luck from view.random and remember nothing."


def simulate_all(
    matchups: Sequence[Matchup],
    games: int = 1000,
    bots: Any = ("rule", "rule"),
    seed: int = 0,
    jobs: int = -1,
    details: bool = False,
    progress: Progress = True,
    cancel: threading.Event | None = None,
    width: int = 0,
) -> list[Run]:
    """Several matchups, sharing the workers and one progress bar.

    Each has seeds of its own, so that their results are independent; with a `width`, the seeds repeat that often.
    """
    games, seed = whole_number(games, "games", 1, MOST_GAMES), whole_number(seed, "seed", 0, 2**32)
    jobs = whole_number(jobs, "jobs", -64, 4096)
    if jobs == 0:
        raise LabError("jobs is the number of workers, or -1 for one on each core.")
    width = width or len(matchups)
    if games * width > SEEDS_APART:
        raise LabError(f"That is more than the limit of {SEEDS_APART:,} games.")
    runs = [Run(x, bots, seed * SEEDS_APART + at % width * games, jobs, details) for at, x in enumerate(matchups)]
    for run, results in zip(runs, play_all([run.match for run in runs], games, jobs, progress, cancel), strict=True):
        run.results, run.partial = results, results.count < games
    return runs


def simulate(
    a: Deck,
    b: Deck,
    games: int = 1000,
    bots: Any = ("rule", "rule"),
    seed: int = 0,
    jobs: int = -1,
    rules: Mapping[str, Any] | None = None,
    details: bool = False,
    progress: Progress = True,
    cancel: threading.Event | None = None,
) -> Run:
    """Play games between two decks, which take turns to go first.

    The result is the same for any number of `jobs`. An interrupt returns the games finished so far, with
    `run.partial` set. `details` counts cards and turns on the way, which saves playing the games again for them.
    """
    return simulate_all([(a, b, rules)], games, bots, seed, jobs, details, progress, cancel)[0]
