"""`simulate`, and the run that it returns."""

from collections.abc import Mapping, Sequence
from threading import Event
from typing import Any, NamedTuple

from ..cards.decks import Deck
from ..errors import LabError
from ..play.setups import whole_number
from ..sim.counters.by_card import CardTally
from ..sim.counters.by_effect import EffectTally
from ..sim.counters.by_summon import SummonTally
from ..sim.runs import BaseRun, Matchup, Watchers, played
from ..sim.workers import Progress, play_all
lazy from .answers import Answer
lazy from .balance import card_use, economy, endings, fingerprints, summons, winners

MOST_GAMES = 100_000_000
SEEDS_APART = 10**9  # so that runs with different seeds share no games
DETAILS: dict[Any, Watchers] = {False: (), True: (CardTally,), "all": (CardTally, SummonTally, EffectTally)}


class Run(BaseRun):
    """Games between two decks. `games` has a row for each; the methods answer questions about them all."""

    def _played(self) -> Run:
        return played([self])[0]

    def matchup(self) -> Answer:
        """Each deck's share of the decided games, with the draws, stalls and loops apart."""
        return winners.matchup(self._played())

    def endings(self) -> Answer:
        """How the games end (final attack, card effect, empty Deck, draw, turn limit or loop), and when."""
        return endings.endings(self._played())

    def lengths(self) -> Answer:
        """As `endings`, with the wins in one row."""
        return endings.lengths(self._played())

    def first_player(self) -> Answer:
        return winners.first_player(self._played())

    def economy(self, dear: int = 2) -> Answer:
        """Energy gained, spent and drained by turn. Its parts are `first_energy`, `snowball` and `behind(dear)`."""
        return economy.economy(self._played(), dear)

    def first_energy(self) -> Answer:
        """The turn on which each deck first earns energy."""
        return economy.first_energy(self._played())

    def snowball(self) -> Answer:
        """How often whoever first hurts the other goes on to win."""
        return economy.snowball(self._played())

    def behind(self, dear: int = 2) -> Answer:
        """How often whoever is struck first goes on to play a card that costs `dear` or more."""
        return economy.behind(self._played(), dear)

    def fingerprint(self) -> Answer:
        """How each deck plays, and how it wins."""
        return fingerprints.fingerprint(self._played())

    def cards(self) -> Answer:
        """For each card: how often it was drawn, playable, played and triggered, and what kept it in hand."""
        return card_use.cards(self._played())

    def abilities(self) -> Answer:
        """For each optional ability: how often it could be used, and was."""
        return card_use.abilities(self._played())

    def effects(self) -> Answer:
        """For each effect: whether its card gets played, and whether it fires and changes anything."""
        return card_use.effects(self._played())

    def summons(self) -> Answer:
        """For each Summoning Condition: how often and how soon it is met, how often it is used, and what helps it."""
        return summons.summons(self._played())

    def _repr_html_(self) -> str | None:
        return self.matchup()._repr_html_() if len(self) else None


class Options(NamedTuple):
    """How games are to be played: the arguments of `simulate`, for each matchup."""

    games: int
    bots: Any
    seed: int
    jobs: int
    details: bool | str
    progress: Progress
    cancel: Event | None


def require_controls(progress: Any, cancel: Any) -> None:
    if not (progress is None or isinstance(progress, bool) or callable(progress)):
        raise LabError(f"progress is True, False or a function of the games done and in all, not {progress!r}.")
    if cancel is not None and not callable(getattr(cancel, "is_set", None)):
        raise LabError(f"cancel is a threading.Event, which stops the run when it is set, not {cancel!r}.")


def simulate_all(
    matchups: Sequence[Matchup],
    options: Options,
    streams: Sequence[int] = (),
    bots_of_each: Sequence[Any] = (),
    detailed: int = 0,
) -> list[Run]:
    """Several matchups, sharing the workers and one progress bar.

    Each has seeds of its own, so that their results are independent, unless `streams` gives several the same number.
    `bots_of_each` takes the place of `bots`. The first `detailed` matchups have their details counted in any case.
    """
    games, bots, seed, jobs, details, progress, cancel = options
    games, seed = whole_number(games, "games", 1, MOST_GAMES), whole_number(seed, "seed", 0, 2**32)
    jobs = whole_number(jobs, "jobs", -64, 4096)
    if jobs == 0:
        raise LabError("jobs is the number of workers, or -1 for one on each core.")
    if not isinstance(details, int | str) or details not in DETAILS:
        raise LabError(f'details is True, False or "all", not {details!r}.')
    require_controls(progress, cancel)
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
    cancel: Event | None = None,
) -> Run:
    """Play games between two decks, which take turns to go first.

    The result is the same for any number of `jobs`. An interrupt returns the games finished so far, with
    `run.partial` set. `details` counts cards and turns on the way, which saves playing the games again for them;
    "all" counts for `effects` and `summons` too.
    """
    return simulate_all([(a, b, rules)], Options(games, bots, seed, jobs, details, progress, cancel))[0]
