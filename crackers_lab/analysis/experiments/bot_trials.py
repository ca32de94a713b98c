"""The same games under several bots: is it the card that is bad, or the bot, and how much does skill matter?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from threading import Event
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from ...cards.decks import Deck
from ...engine import terms as t
from ...engine.flow import runner
from ...engine.state import Table
from ...errors import LabError
from ...play.game import Game
from ...play.players import BOTS, bot_name
from ...play.setups import whole_number
from ...play.telling.charts import GREY, plain
from ...sim.runs import played
from ...sim.workers import Progress
from ..answers import Answer, answer, listed
from ..balance import card_use
from ..balance.examples import games_where
from ..balance.winners import judged, rates, record, undecided, wins
from ..figures import PALETTE, grouped_dots
from ..intervals import LEVEL, TOO_CLOSE, UNKNOWN, Estimate, around, cited, flags, influence
from ..simulation import Options, Run, simulate_all
from .pairing import WIN_RATE, moved, rate, turned

MOST_GAMES = 100_000  # every card's part in every game is kept
EARLY_DRAWS = 5
ENOUGH_GAMES = 20  # decided ones, with a card and without it, for its worth to be judged
SHARPLY = 0.25  # of a deck's different cards
RANK_DRAWS = 2000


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
    flat = pulls.reshape(-1, games)
    return Worths(values, (flat @ flat.T + np.diag(padding.ravel())).reshape(values.shape * 2), games)


def rank_changes(decks: Sequence[Worths], names: Sequence[str]) -> list[list[str]]:
    """By deck and card. A change needs a worth that moved beyond chance, and a rank that surely moved far with it."""
    pairs = list(combinations(range(len(names)), 2))
    trials = [(at, card, *pair) for at, x in enumerate(decks) for card in range(x.values.shape[1]) for pair in pairs]
    changes = [decks[at].change(old, new, card) for at, card, old, new in trials]
    seen, redrawn = [ranks(x.values) for x in decks], [ranks(x.redrawn()) for x in decks]
    found: list[list[list[str]]] = [[[] for _ in x.values.T] for x in decks]
    for (at, card, old, new), change, real in zip(trials, changes, flags(changes), strict=True):
        worse, better = (old, new) if change.value > 0 else (new, old)
        far = seen[at][worse, card] - seen[at][better, card] >= SHARPLY * len(found[at])
        sure = np.mean(redrawn[at][:, worse, card] > redrawn[at][:, better, card]) >= 0.5 + LEVEL / 2
        if real and far and sure:
            found[at][card].append(f"ranks higher under {names[better]} than {names[worse]}")
    return [["; ".join(told) or TOO_CLOSE for told in deck] for deck in found]


def card_ranks(runs: Sequence[Run], names: Sequence[str], every_run: Sequence[Run]) -> Answer:
    games = min(map(len, runs))
    found = [worths(runs, seat, early) for seat, early in enumerate(dealt_early(runs[0], games))]
    rows = []
    for name, deck, own, verdicts in zip(runs[0].names, runs[0].decks, found, rank_changes(found, names), strict=True):
        for at, (card, places) in enumerate(zip(deck.counts, ranks(own.values).T, strict=True)):
            row = {"deck": name, "card": card, "games": games, "verdict": verdicts[at]}
            row |= {f"rank_{bot}": place for bot, place in zip(names, places, strict=True)}
            rows.append(
                row | {k: v for n, bot in enumerate(names) for k, v in own.of(n, at).named(f"worth_{bot}").items()}
            )

    def draw(frame: pd.DataFrame) -> go.Figure:
        marked = (
            ("★ " if x != TOO_CLOSE else "") + y for x, y in zip(frame["verdict"], card_use.labels(frame), strict=True)
        )
        series = {bot: f"worth_{bot}" for bot in names}
        figure = grouped_dots(list(marked), frame, series, "Win rate gained when it comes early (★: its rank changes)")
        return figure.update_xaxes(zerolinecolor=GREY)

    frame = pd.DataFrame(rows).astype({f"rank_{bot}": "Int64" for bot in names})
    frame = frame.sort_values(["deck", f"rank_{names[-1]}"], kind="stable")
    note = f"early is the opening hand and {EARLY_DRAWS} draws"
    title = "What each card is worth under each bot"
    return answer(frame, title, every_run, draw, lambda row: card_use.games_played_in(runs[::-1], row), note)


def matchups(runs: Sequence[Run], names: Sequence[str]) -> Answer:
    rows = [
        {"bots": bot, **record(*wins(run)), **undecided([run]), "median_turns": float(np.median(run.rows["turns"]))}
        | (moved([runs[at - 1]], [run], WIN_RATE)[2] if at else UNKNOWN).named("change")
        for at, (bot, run) in enumerate(zip(names, runs, strict=True))
    ]
    deck, other = runs[0].names
    result = answer(
        judged(rows, "ahead", "behind"),
        f"{deck} against {other}, under each bot",
        runs,
        lambda frame: rates(frame["bots"], frame, f"Share of decided games won by {deck}"),
        lambda row: turned([runs[0]], [runs[row.name]]),
        "change is from the row above",
    )
    told = ", ".join(f"{cited(row, 'win_rate')} under {row['bots']}" for row in rows)
    result.summary = f"{deck} wins {told}."
    return result


def skill(duels: Sequence[Sequence[Run]]) -> Answer:
    """In each duel the later bot has seat 0, and each deck in turn."""
    rows = [
        {"bot": runs[0].bot_names[0], "against": runs[0].bot_names[1]} | rate(runs, WIN_RATE) | undecided(runs)
        for runs in duels
    ]
    result = answer(
        judged(rows, "ahead", "behind"),
        "How much skill matters",
        [run for runs in duels for run in runs],
        lambda frame: rates(frame["bot"] + " against " + frame["against"], frame),
        lambda row: (game for run in duels[row.name] for game in games_where(run, wins(run)[0])),
        "each bot has each deck in half of the games",
    )
    told = "; ".join(f"{row['bot']} beats {row['against']} in {cited(row, 'win_rate')} of games" for row in rows)
    result.summary = f"Skill: {told}."
    return result


def passed_over(runs: Sequence[Run], names: Sequence[str]) -> Answer:
    """Playing a card is a choice too, so each card has a row beside those of its abilities."""
    tables = []
    for bot, run in zip(names, runs, strict=True):
        cards = (
            run.cards()
            .drop(columns="used")
            .rename(columns={"playable": "could_use", "played": "used"})
            .assign(ability="")
        )
        table = pd.concat([run.abilities(), cards]).set_index(["deck", "card", "ability"])[["could_use", "used"]]
        tables.append(table.groupby(level=[0, 1, 2]).sum().astype(int).add_suffix(f"_{bot}"))
    frame = pd.concat(tables, axis=1).reset_index()
    never = pd.DataFrame({bot: (frame[f"could_use_{bot}"] > 0) & (frame[f"used_{bot}"] == 0) for bot in names})
    frame["never_chosen_by"] = [", ".join(never.columns[row]) for row in never.to_numpy()]
    frame = frame[never.any(axis=1)]

    def draw(frame: pd.DataFrame) -> go.Figure:
        figure = go.Figure()
        for bot, colour in zip(names, PALETTE, strict=False):
            rows = {"x": frame[f"used_{bot}"], "y": list(range(len(frame))), "text": frame[f"used_{bot}"]}
            figure.add_bar(**rows, orientation="h", name=plain(bot), marker_color=colour, textposition="outside")
        figure.update_yaxes(tickvals=list(range(len(frame))), ticktext=[plain(x) for x in card_use.labels(frame)])
        figure.update_yaxes(autorange="reversed", automargin=True)
        if frame.empty:
            figure.add_annotation(text="Every bot used everything that it could.", showarrow=False)
            figure.update_xaxes(visible=False).update_yaxes(visible=False)
        return figure.update_layout(xaxis_title="Times chosen", height=200 + 16 * len(names) * len(frame))

    def examples(row: Any) -> Iterator[Game]:
        users = [run for bot, run in zip(names, runs, strict=True) if row[f"used_{bot}"]][::-1]
        return (
            card_use.games_used_in(users, row, row["ability"])
            if row["ability"]
            else card_use.games_played_in(users, row)
        )

    note = "a row with no ability is for playing the card, and counts games"
    result = answer(frame, "Legal, but never chosen by some bot", runs, draw, examples, note)
    told = listed(f"{row.card} (by {row.never_chosen_by})" for row in frame.itertuples())
    result.summary = f"Cards with a use that was legal but never chosen: {told}."
    return result


def compare_bots(
    a: Deck,
    b: Deck,
    games: int = 500,
    bots: Sequence[Any] = tuple(BOTS),
    rules: Mapping[str, Any] | None = None,
    *,
    seed: int = 0,
    jobs: int = -1,
    details: bool | str = False,
    progress: Progress = True,
    cancel: Event | None = None,
) -> Answer:
    """Each card's worth and rank when each bot plays both decks, on the same shuffles. Give the weakest bot first.

    Its parts are the "matchup" under each bot, the "skill" of each bot against the one before, and what is "unused".
    """
    names = [bot_name(bot) for bot in bots] if isinstance(bots, list | tuple) else []
    if not 2 <= len(set(names)) == len(names) <= len(PALETTE):
        raise LabError(f'Give 2 to {len(PALETTE)} bots with different names, as in bots=("random", "rule").')
    games = whole_number(games, "games", 1, MOST_GAMES)
    plan = [(a, b, rules)] * len(bots) + [(a, b, rules), (b, a, rules)] * (len(bots) - 1)
    players = [*bots, *((new, old) for old, new in pairwise(bots) for _ in range(2))]
    streams = [0] * len(bots) + [1, 2] * (len(bots) - 1)
    options = Options(games, bots, seed, jobs, details, progress, cancel)
    every_run = simulate_all(plan, options, streams, players, detailed=len(bots))
    runs, others = every_run[: len(bots)], every_run[len(bots) :]
    if len(played(runs)) < len(runs):
        raise LabError("The run was stopped before every bot had finished a game.")
    result = card_ranks(runs, names, every_run)
    duels = [others[at : at + 2] for at in range(0, len(others), 2)]
    result.parts = {"matchup": matchups(runs, names), "skill": skill(duels), "unused": passed_over(runs, names)}
    flagged = listed(f"{row.card} ({row.verdict})" for row in result.itertuples() if row.verdict != TOO_CLOSE)
    margin = pd.concat(result[f"worth_{bot}_high"] - result[f"worth_{bot}"] for bot in names).dropna()
    known = f"each worth is known to about ±{margin.median():.0%}" if len(margin) else "there are too few games to tell"
    changes = f"Cards whose rank changes sharply, beyond chance: {flagged}; {known}."
    result.summary = "\n".join([changes, *(part.summary for part in result.parts.values())])
    return result
