"""Games that have been played between two decks, and counting more in them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
lazy import pandas as pd

from ..bots.base import play_out
from ..cards.decks import Deck
from ..cards.versions import fielded, unread_names
from ..engine import event_kinds as ev
from ..engine.flow import runner
from ..engine.state import Position, Table
from ..errors import DeckError, LabError
from ..games.settings import Settings
from ..play.game import Game
from ..play.players import bot_name, make_bot, pair_of
from ..play.setups import make_table, player_names, whole_number
from . import batch
from .counters.by_card import MARKS
from .counters.watcher import Watcher
from .workers import Match, Results, play_all

Matchup = tuple[Deck, Deck, Any]  # with its rules
Watchers = tuple[type[Watcher], ...]


class BaseRun:
    """Games between two decks. `games` has a row for each."""

    def __init__(self, matchup: Matchup, bots: Any, seed: int, jobs: int, watchers: Watchers) -> None:
        a, b, rules = matchup
        table, self.settings = make_table(a, b, rules)
        self.given = (a, b)  # before any card with unread text is left out or replaced
        if self.settings.unread == "by_hand" and (unread := unread_names(a) + unread_names(b)):
            raise DeckError(
                f'Bots cannot play by hand, and "{unread[0]}" has unread text. '
                'Mend it, or simulate with rules={"unread": "leave_out"} or {"unread": "plain"}.'
            )
        a, b = fielded(a, self.settings), fielded(b, self.settings)
        self.decks, self.names, self.bots, self.jobs = (a, b), player_names(a, b), pair_of(bots), jobs
        self.bot_names = tuple(bot_name(bot) for bot in self.bots)
        players = make_bot(self.bots[0], a.game), make_bot(self.bots[1], a.game)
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

    def about(self, games: int | None = None, partial: bool = False, bots: str = "", rules: str = "") -> str:
        count = f"{len(self) if games is None else games:,} games" + (
            " (PARTIAL: the run was interrupted)" if partial or self.partial else ""
        )
        return f"{count}; bots: {bots or ' v '.join(self.bot_names)}; rules: {rules or self.settings.described()}"

    def replay(self, row: int) -> Game:
        """That row of `games`, as a finished Game whose every moment can be looked at."""
        row = whole_number(row, "The row", 0, len(self) - 1)
        game = Game(*self.given, self.match.seed + row, self.settings, self.bots, first=row % 2)  # type: ignore[arg-type]
        game.play_to_end()
        if (game.turn, game.decisions) != (self.rows["turns"][row], self.rows["decisions"][row]):
            raise LabError(UNREPEATABLE)
        return game

    def positions(self, limit: int | None = None) -> Iterator[Position]:
        """Each game's last position, with its whole chain of events."""
        table = Table(self.match.rules, self.match.decks)
        for row in range(len(self) if limit is None else min(limit, len(self))):
            p = runner.dealt(table, self.match.seed + row, row % 2, False, recorded=ev.EVERYTHING)
            runner.advance(p)
            play_out(p, *self.match.players, p.rules.turn_limit)
            yield p

    def sums(self, name: str) -> Any:
        """One of the arrays of `arrays.gathered`, once `count` has seen to it."""
        return self.results.sums[name]

    def marks(self, name: str) -> Any:
        """One of `by_card.MARKS`, by game and seat, once `count` has seen to it."""
        empty = np.empty((0, 2), np.int16)
        return np.concatenate([empty, *(x[:, :, MARKS.index(name)] for x in self.results.marks)])

    def __repr__(self) -> str:
        terms = "; ".join(filter(None, [self.about(), stand_ins(self.given, self.settings)]))
        return f"<Run {self.names[0]} v {self.names[1]}: {terms}>"


def stand_ins(decks: Iterable[Deck], settings: Settings) -> str:
    """The cards that a simulation did without, for the small print of each of its answers."""
    names = "; ".join(dict.fromkeys(name for deck in decks for name in unread_names(deck)))
    fate = "left out" if settings.unread == "leave_out" else "replaced by plain cards"
    return f"{fate}, as their text is unread: {names}" if names else ""


UNREPEATABLE = "The games did not replay the same. A bot must take its luck from view.random and remember nothing."


def played[R: BaseRun](runs: Sequence[R]) -> list[R]:
    """Those that have games; an interrupt can leave some without. Raises LabError if none has."""
    found = [run for run in runs if len(run)]
    if not found:
        raise LabError("No game of this run was finished.")
    return found


def count[R: BaseRun](runs: Sequence[R], *watchers: type[Watcher]) -> list[R]:
    """The `played` runs, with those watchers' counts. Games that they did not see are played again."""
    waiting: dict[tuple[int, Watchers], list[R]] = {}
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
