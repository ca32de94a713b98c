"""Each card's worth and rank under each bot, and whether its rank changes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from ...engine import terms as t
from ...engine.flow import runner
from ...engine.state import Table
from ...play.telling.charts import GREY
from ..answers import Answer, answer
from ..balance import card_use
from ..balance.winners import wins
from ..figures import grouped_dots
from ..intervals import LEVEL, NOT_TESTED, TOO_CLOSE, UNKNOWN, Estimate, around, flags, influence
from ..layouts import VERDICT, CellText, interval_of
from ..simulation import Run
from ..wording import POINTS, SLIGHT, TOO_FEW, TOO_SMALL, listed, nothing_clear

EARLY_DRAWS = 5
ENOUGH_GAMES = 20  # decided ones, with a card and without it, for its worth to be judged
SHARPLY = 0.25  # of a deck's different cards
RANK_DRAWS = 2000
WORTH_MOVES = "worth moves, but not rank"


@dataclass(frozen=True)
class Worths:
    """One deck's cards under each bot."""

    values: Any  # by bot and card; NaN where there are too few games
    covariance: Any  # by bot and card, twice over
    games: int

    def of(self, bot: int, card: int) -> Estimate:
        value = self.values[bot, card]
        return around(value, self.covariance[bot, card, bot, card], self.games) if value == value else UNKNOWN

    def change(self, old: int, new: int, card: int) -> Estimate:
        value, pair = self.values[new, card] - self.values[old, card], self.covariance[:, card, :, card]
        return (
            around(value, pair[old, old] + pair[new, new] - 2 * pair[old, new], self.games)
            if value == value
            else UNKNOWN
        )

    def redrawn(self) -> Any:
        """Other values that the same number of games might have given, by draw, bot and card."""
        size = self.values.size
        noise = np.random.default_rng(0).multivariate_normal(
            np.zeros(size), self.covariance.reshape(size, size), RANK_DRAWS, check_valid="ignore", method="eigh"
        )
        return self.values + noise.reshape(-1, *self.values.shape)


def ranks(values: Any) -> Any:
    """Along the last axis, 1 for the largest."""
    flat = pd.DataFrame(values.reshape(-1, values.shape[-1]))
    return flat.rank(axis=1, ascending=False, method="min").to_numpy().reshape(values.shape)


def dealt_early(run: Run, games: int) -> list[Any]:
    """By seat, game and different card: whether the shuffle put it in the opening hand or the next few draws."""
    table = Table(run.match.rules, run.match.decks)
    early = np.zeros((games, len(table.faces)), bool)
    for row in range(games):
        p = runner.dealt(table, run.match.seed + row, row % 2, False)
        for seat in (0, 1):
            early[row, [*p.pile(t.HAND, seat), *list(p.pile(t.DECK, seat))[-EARLY_DRAWS:]]] = True
    by_seat = np.split(early[:, t.FIRST_CARD :], [len(run.decks[0])], axis=1)
    return [
        np.column_stack([own[:, [card.name == name for card in deck]].any(axis=1) for name in deck.counts])
        for own, deck in zip(by_seat, run.decks, strict=True)
    ]


def worths(runs: Sequence[Run], seat: int, early: Any) -> Worths:
    """Only the shuffle decides what comes early, so the gap in win rate is the card's own doing."""
    games, cards = early.shape
    values, pulls = np.full((len(runs), cards), np.nan), np.zeros((len(runs), cards, games))
    padding = np.zeros_like(values)  # as in `paired_change`: a side that never wins is not known exactly
    for bot, run in enumerate(runs):
        won, decided = (x[:games] for x in wins(run, seat))
        for card, held in enumerate(early.T):
            sides = [decided & held, decided & ~held]
            if min(side.sum() for side in sides) >= ENOUGH_GAMES:
                (high, high_pull), (low, low_pull) = (influence(1.0 * (won & side), 1.0 * side) for side in sides)
                values[bot, card], pulls[bot, card] = high - low, high_pull - low_pull
                padding[bot, card] = sum(1 / side.sum() ** 2 for side in sides)
    flat = pulls.reshape(values.size, games)
    return Worths(values, (flat @ flat.T + np.diag(padding.ravel())).reshape(values.shape * 2), games)


@dataclass
class RankChange:
    """What is known of one card, over every pair of bots."""

    sharp: list[str] = field(default_factory=list)
    worth_moves: bool = False
    is_small: bool = True

    def words(self) -> str:
        return "; ".join(self.sharp) or (TOO_SMALL if self.is_small else WORTH_MOVES if self.worth_moves else TOO_FEW)


def rank_changes(decks: Sequence[Worths], names: Sequence[str]) -> list[list[RankChange]]:
    """By deck and card. A change needs a worth that moved beyond chance, and a rank that surely moved far with it."""
    pairs = list(combinations(range(len(names)), 2))
    trials = [(at, card, *pair) for at, x in enumerate(decks) for card in range(x.values.shape[1]) for pair in pairs]
    changes = [decks[at].change(old, new, card) for at, card, old, new in trials]
    seen, redrawn = [ranks(x.values) for x in decks], [ranks(x.redrawn()) for x in decks]
    found = [[RankChange() for _ in x.values.T] for x in decks]
    for (at, card, old, new), change, real in zip(trials, changes, flags(changes), strict=True):
        worse, better = (old, new) if change.value > 0 else (new, old)
        far = seen[at][worse, card] - seen[at][better, card] >= SHARPLY * len(found[at])
        sure = np.mean(redrawn[at][:, worse, card] > redrawn[at][:, better, card]) >= 0.5 + LEVEL / 2
        known = found[at][card]
        known.worth_moves |= real
        known.is_small &= SLIGHT.holds(change.columns("change"))
        if real and far and sure:
            known.sharp.append(f"ranks higher under {names[better]} than {names[worse]}")
    return found


def card_ranks(runs: Sequence[Run], names: Sequence[str], every_run: Sequence[Run]) -> Answer:
    games = min(map(len, runs))
    found = [worths(runs, seat, early) for seat, early in enumerate(dealt_early(runs[0], games))]
    rows, words = [], {}
    for name, deck, own, changes in zip(runs[0].names, runs[0].decks, found, rank_changes(found, names), strict=True):
        for at, (card, places) in enumerate(zip(deck.counts, ranks(own.values).T, strict=True)):
            words[name, card] = changes[at].words() if games else NOT_TESTED
            verdict = "; ".join(changes[at].sharp) or (TOO_CLOSE if games else NOT_TESTED)
            row = {"deck": name, "card": card, "games": games, "verdict": verdict}
            row |= {f"rank_{bot}": place for bot, place in zip(names, places, strict=True)}
            rows.append(
                row | {k: v for n, bot in enumerate(names) for k, v in own.of(n, at).named(f"worth_{bot}").items()}
            )

    def draw(frame: pd.DataFrame) -> go.Figure:
        stars = ("★ " if is_sharp(verdict) else "" for verdict in frame["verdict"])
        marked = (star + label for star, label in zip(stars, card_use.labels(frame), strict=True))
        series = {bot: f"worth_{bot}" for bot in names}
        figure = grouped_dots(list(marked), frame, series, "Win rate gained when it comes early (★: its rank changes)")
        return figure.update_xaxes(zerolinecolor=GREY)

    frame = pd.DataFrame(rows).astype({f"rank_{bot}": "Int64" for bot in names})
    frame = frame.sort_values(["deck", f"rank_{names[-1]}"], kind="stable")
    note = f"early is the opening hand and {EARLY_DRAWS} draws"
    title = "What each card is worth under each bot"
    layout: dict[str, str | CellText] = {VERDICT: lambda row: words[row["deck"], row["card"]]}
    layout |= {"Card": "card", "Deck": "deck"}
    for bot in names:
        layout |= {f"Rank under {bot}": f"rank_{bot}", f"Worth under {bot}": interval_of(f"worth_{bot}", POINTS)}
    result = answer(frame, title, every_run, draw, lambda row: card_use.games_played_in(runs[::-1], row), layout, note)
    result.summary = summary(result, names, set(words.values()))
    return result


def is_sharp(verdict: str) -> bool:
    return verdict not in (TOO_CLOSE, NOT_TESTED)


def summary(frame: pd.DataFrame, names: Sequence[str], kinds: set[str]) -> str:
    margin = pd.concat(frame[f"worth_{bot}_high"] - frame[f"worth_{bot}"] for bot in names).dropna()
    known = f"\nEach worth is known to about ±{100 * margin.median():.0f} points." if len(margin) else ""
    if flagged := [f"{row.card} ({row.verdict})" for row in frame.itertuples() if is_sharp(row.verdict)]:
        return f"How good these cards look depends on the bot: {listed(flagged)}.{known}"
    return nothing_clear(kinds, "any card's rank depends on the bot") + known
