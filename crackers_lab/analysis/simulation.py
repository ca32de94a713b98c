"""`simulate`, and the run that it returns."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

import numpy as np

from ..bots import batch
from ..bots.base import play_out
from ..bots.effect_tally import EffectTally
from ..bots.summon_tally import SummonTally
from ..bots.tally import MARKS, Tally
from ..bots.watching import Watcher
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
Watchers = tuple[type[Watcher], ...]
DETAILS: dict[Any, Watchers] = {False: (), True: (Tally,), "all": (Tally, SummonTally, EffectTally)}


class Run:
    """Games between two decks. `games` has a row for each; the methods answer questions about them all."""

    def __init__(self, matchup: Matchup, bots: Any, seed: int, jobs: int, watchers: Watchers) -> None:
        a, b, rules = matchup
        table, self.settings = make_table(a, b, rules)
        self.decks, self.names, self.bots, self.jobs = (a, b), player_names(a, b), pair_of(bots), jobs
        self.bot_names = tuple(bot_name(bot) for bot in self.bots)
        players = make_player(self.bots[0], a.game), make_player(self.bots[1], a.game)
        printed = [card.printed for card in a], [card.printed for card in b]
        self.match = Match(table.rules, printed, players, seed, watchers)
        self.results = Results()
        self.partial = False  # it was interrupted, and has fewer games than were asked for
        self.shows_progress = True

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
                "how": pd.Categorical.from_codes(rows["how"], batch.WAYS),
            }
        )

    def about(self, games: int | None = None, partial: bool = False, bots: str = "") -> str:
        rules = ", ".join(f"{name}={value}" for name, value in self.settings.changed().items())
        count = f"{len(self) if games is None else games:,} games" + " (PARTIAL: the run was interrupted)" * (
            partial or self.partial
        )
        return f"{count}; bots: {bots or ' v '.join(self.bot_names)}; rules: {rules or 'default'}"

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

    def sums(self, name: str) -> Any:
        """One of the arrays of `counts.gathered`, once `count` has seen to it."""
        return self.results.sums[name]

    def marks(self, name: str) -> Any:
        """One of `tally.MARKS`, by game and seat, once `count` has seen to it."""
        empty = np.empty((0, 2), np.int16)
        return np.concatenate([empty, *(x[:, :, MARKS.index(name)] for x in self.results.marks)])

    def _answer(self, module: str, name: str, *arguments: Any) -> Answer:
        """The modules that answer are imported late, since they need pandas and plotly."""
        played([self])
        return getattr(import_module(f".{module}", __package__), name)(self, *arguments)  # type: ignore[no-any-return]

    def matchup(self) -> Answer:
        """Each deck's share of the decided games, with the draws, stalls and loops apart."""
        return self._answer("questions", "matchup")

    def endings(self) -> Answer:
        """How the games end (final attack, card effect, empty Deck, draw, turn limit or loop), and when."""
        return self._answer("endings", "endings")

    def lengths(self) -> Answer:
        """As `endings`, with the wins in one row."""
        return self._answer("endings", "lengths")

    def first_player(self) -> Answer:
        return self._answer("questions", "first_player")

    def economy(self, dear: int = 2) -> Answer:
        """Energy gained, spent and drained by turn. Its parts are `first_energy`, `snowball` and `behind(dear)`."""
        return self._answer("economy", "economy", dear)

    def first_energy(self) -> Answer:
        """The turn on which each deck first earns energy."""
        return self._answer("economy", "first_energy")

    def snowball(self) -> Answer:
        """How often whoever first hurts the other goes on to win."""
        return self._answer("economy", "snowball")

    def behind(self, dear: int = 2) -> Answer:
        """How often whoever is struck first goes on to play a card that costs `dear` or more."""
        return self._answer("economy", "behind", dear)

    def fingerprint(self) -> Answer:
        """How each deck plays, and how it wins."""
        return self._answer("fingerprints", "fingerprint")

    def cards(self) -> Answer:
        """For each card: how often it was drawn, playable, played and triggered, and what kept it in hand."""
        return self._answer("card_use", "cards")

    def abilities(self) -> Answer:
        """For each optional ability: how often it could be used, and was."""
        return self._answer("card_use", "abilities")

    def effects(self) -> Answer:
        """For each effect: whether its card gets played, and whether it fires and changes anything."""
        return self._answer("card_use", "effects")

    def summons(self) -> Answer:
        """For each Summoning Condition: how often and how soon it is met, how often it is used, and what helps it."""
        return self._answer("summons", "summons")

    def __repr__(self) -> str:
        return f"<Run {self.names[0]} v {self.names[1]}: {self.about()}>"

    def _repr_html_(self) -> str | None:
        return self.matchup()._repr_html_() if len(self) else None


UNREPEATABLE = "The games did not replay the same. A bot must take its luck from view.random and remember nothing."


def played(runs: Sequence[Run]) -> list[Run]:
    """Those that have games; an interrupt can leave some without. Raises LabError if none has."""
    found = [run for run in runs if len(run)]
    if not found:
        raise LabError("No game of this run was finished.")
    return found


def count(runs: Sequence[Run], *watchers: type[Watcher]) -> list[Run]:
    """The `played` runs, with those watchers' counts. Games that they did not see are played again."""
    waiting: dict[tuple[int, Watchers], list[Run]] = {}
    for run in played(runs):
        missing = tuple(kind for kind in watchers if kind not in run.match.watchers)
        if missing:
            waiting.setdefault((len(run), missing), []).append(run)
    for (games, missing), group in waiting.items():
        matches = [replace(run.match, watchers=missing) for run in group]
        for run, again in zip(group, play_all(matches, games, group[0].jobs, group[0].shows_progress), strict=True):
            if again.count < games:
                raise KeyboardInterrupt
            if not np.array_equal(np.concatenate(again.rows), np.concatenate(run.results.rows)):
                raise LabError(UNREPEATABLE)
            run.results.sums |= again.sums
            run.results.marks += again.marks
            run.match = replace(run.match, watchers=run.match.watchers + missing)
    return played(runs)


def simulate_all(
    matchups: Sequence[Matchup],
    games: int = 1000,
    bots: Any = ("rule", "rule"),
    seed: int = 0,
    jobs: int = -1,
    details: bool | str = False,
    progress: Progress = True,
    cancel: threading.Event | None = None,
    streams: Sequence[int] = (),
    bots_of_each: Sequence[Any] = (),
    detailed: int = 0,
) -> list[Run]:
    """Several matchups, sharing the workers and one progress bar.

    Each has seeds of its own, so that their results are independent, unless `streams` gives several the same number.
    `bots_of_each` takes the place of `bots`. The first `detailed` matchups have their details counted in any case.
    """
    games, seed = whole_number(games, "games", 1, MOST_GAMES), whole_number(seed, "seed", 0, 2**32)
    jobs = whole_number(jobs, "jobs", -64, 4096)
    if jobs == 0:
        raise LabError("jobs is the number of workers, or -1 for one on each core.")
    if not isinstance(details, int | str) or details not in DETAILS:
        raise LabError(f'details is True, False or "all", not {details!r}.')
    streams, players = streams or range(len(matchups)), bots_of_each or [bots] * len(matchups)
    if games * (max(streams) + 1) > SEEDS_APART:
        raise LabError(f"That is more than the limit of {SEEDS_APART:,} games.")
    runs = [
        Run(x, players[at], seed * SEEDS_APART + streams[at] * games, jobs, DETAILS[details or at < detailed])
        for at, x in enumerate(matchups)
    ]
    for run, results in zip(runs, play_all([run.match for run in runs], games, jobs, progress, cancel), strict=True):
        run.results, run.partial, run.shows_progress = results, results.count < games, progress is True
    return runs


def simulate(
    a: Deck,
    b: Deck,
    games: int = 1000,
    bots: Any = ("rule", "rule"),
    seed: int = 0,
    jobs: int = -1,
    rules: Mapping[str, Any] | None = None,
    details: bool | str = False,
    progress: Progress = True,
    cancel: threading.Event | None = None,
) -> Run:
    """Play games between two decks, which take turns to go first.

    The result is the same for any number of `jobs`. An interrupt returns the games finished so far, with
    `run.partial` set. `details` counts cards and turns on the way, which saves playing the games again for them;
    "all" counts for `effects` and `summons` too.
    """
    return simulate_all([(a, b, rules)], games, bots, seed, jobs, details, progress, cancel)[0]
