"""Many bot drafts, each played out: pick order, and win rates for cards and Legendaries.

The games of one drafted pair share their decks, so every interval takes the draft, not the game, as its unit.
"""

import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

import numpy as np
lazy from tqdm.auto import trange

from ...cards.card import Card
from ...cards.card_set import CardSet
from ...cards.decks import Deck
from ...drafting.draft import PERSON, Draft, DraftPlan, drafters
from ...drafting.drafter import cost_of, is_spell
from ...errors import LabError
from ...play.game import Game
from ...play.setups import whole_number
from ...sim.workers import Progress
from .. import intervals
from ..answers import Answer, answer
from ..balance.examples import games_going_its_way
from ..balance.winners import rates, wins
from ..figures import dot_plot
from ..intervals import clustered_share
from ..layouts import VERDICT, TableLayout, figure_of, interval_of
from ..simulation import SEEDS_APART, Options, Run, require_controls, simulate_all
from ..wording import CLEAR, EVEN, listed, nothing_clear
from . import drafted_decks

MOST_DRAFTS = 10_000  # each takes about 50 KB while its games are played
RARELY = 0.05  # of its offers
PICKS: TableLayout = {
    "Card": "card",
    "Pool": "pool",
    "Times offered": "offered",
    "Taken": interval_of("taken"),
    "Taken first": figure_of("first"),
}


class DraftRun:
    """Drafts and their games. `runs[n]` has the games of `draft(n)`; the methods answer questions about them all."""

    def __init__(
        self, plan: DraftPlan, players: tuple[str, str], seed: int, runs: list[Run], picks: Any, partial: bool
    ) -> None:
        self.plan, self.players, self.seed, self.runs, self.partial = plan, players, seed, runs, partial
        self._picks = picks  # by draft and card: times offered, taken first, and taken second
        self._wins = np.array([[np.sum(run.rows["winner"] == seat) for seat in (0, 1)] for run in runs])

    def __len__(self) -> int:
        return len(self.runs)

    def draft(self, number: int) -> Draft:
        """One of the drafts, with all its picks."""
        return Draft(self.plan, self.seed + whole_number(number, "The draft", 0, len(self) - 1), self.players)

    def overview(self) -> Answer:
        """The pick order, with every other answer about the decks as a part, and all their summaries."""
        result = self.pick_order()
        legends = {"legendaries": self.legendaries(), "pairs": self.pairs()} if self._limited else {}
        result.parts = {"curves": self.curves(), "shapes": self.shapes(), **legends, "hands": self.hands()}
        result.summary = "\n".join([result.summary, *(part.summary for part in result.parts.values())])
        return result

    def curves(self) -> Answer:
        """How many cards of each cost, creatures and spells the winner's deck has, beside the loser's."""
        return self._described(drafted_decks.curves(self.runs))

    def hands(self) -> Answer:
        """By own turn: the cards left in hand after playing, and how many hands have run dry."""
        return self._described(drafted_decks.hands(self.runs))

    def matchup(self) -> Answer:
        """Each drafter's share of the decided games."""
        names = self.runs[0].names
        return self._rates("drafter", names, lambda deck: [deck.name], "Each drafter's decks", "", ranked=False)

    def pick_order(self) -> Answer:
        """For each card, the share of its offers in which it was taken, and taken first. This is the bot's opinion."""
        rows: list[dict[str, Any]] = []
        for at, (pool, card) in enumerate(offered(self.plan)):
            offers, first, second = self._picks[:, at].T
            taken, total = clustered_share(first + second, offers), int(offers.sum())
            firsts = first.sum() / total if total else np.nan
            rows.append({"card": card.name, "pool": pool, "offered": total, **taken.columns("taken"), "first": firsts})
        pools = [pool.name for pool in self.plan.pools]
        rows.sort(key=lambda row: (pools.index(row["pool"]), -np.nan_to_num(row["taken"] + row["first"], nan=-1)))
        result = self._answer(
            rows,
            "Pick order",
            lambda x: dot_plot(x["card"], x, "taken", None, "taken, when offered"),
            lambda row: self._examples(row["card"], names_in, 1),
            PICKS,
            "the drafters' own choices, not a measure of strength",
        )
        never = [row["card"] for row in rows if row["taken"] == 0]
        rarely = [row["card"] for row in reversed(rows) if row["taken"] > 0 and row["high"] < RARELY]
        favourite = max(rows, key=lambda row: np.nan_to_num(row["first"]))
        result.summary = (
            f"The drafters like {favourite['card']} best, and take it first in {favourite['first']:.0%} of offers.\n"
            f"Offered but never taken: {listed(never)}. Taken in under {RARELY:.0%} of offers: {listed(rarely)}."
        )
        return result

    def cards(self) -> Answer:
        """For each card, how often the deck with more copies of it than its opponent wins."""
        names = [card.name for _, card in offered(self.plan)]
        return self._rates("card", names, names_in, "Win rate by card", "of the deck with more copies")

    def legendaries(self) -> Answer:
        """For each card that only one player can take, how often its deck wins."""
        return self._rates("card", sorted(self._limited), names_in, "Win rate by Legendary", "")

    def pairs(self) -> Answer:
        """For each combination of Legendaries, how often its deck wins."""
        limited = self._limited

        def pair(deck: Deck) -> list[str]:
            return [" + ".join(card.name for card in deck if card.name in limited)]

        seen = sorted({name for run in self.runs for deck in run.decks for name in pair(deck) if name})
        return self._rates("legendaries", seen, pair, "Win rate by pair of Legendaries", "")

    def shapes(self) -> Answer:
        """How often decks win, by their average cost and by their number of spells, against decks unlike them."""

        def shape(deck: Deck) -> list[str]:
            cost, spells = int(4 * sum(map(cost_of, deck)) / len(deck)) / 4, sum(map(is_spell, deck)) // 3 * 3
            return [f"average cost {cost:5.2f} to {cost + 0.25:.2f}", f"spells: {spells:2} to {spells + 2}"]

        seen = sorted({name for run in self.runs for deck in run.decks for name in shape(deck)})
        return self._rates("shape", seen, shape, "Win rate by curve and spells", "against other shapes", ranked=False)

    @property
    def _limited(self) -> set[str]:
        return {card.name for pool, cards in self.plan.pools.items() if pool.once and pool.rounds for card in cards}

    def _rates(
        self,
        column: str,
        labels: Sequence[str],
        labels_of: Callable[[Deck], Iterable[str]],
        title: str,
        note: str,
        ranked: bool = True,
    ) -> Answer:
        ahead: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for number, run in enumerate(self.runs):
            for seat, label in leads(run, labels_of):
                ahead[label].append((number, seat))
        games, estimates = np.array([len(run) for run in self.runs]), []
        rows: list[dict[str, Any]] = []
        for label in labels:
            numbers, seats = np.array(ahead[label], int).reshape(-1, 2).T
            decided = self._wins[numbers].sum(axis=1)
            estimates.append(clustered_share(self._wins[numbers, seats], decided))
            counts = {"drafts": len(numbers), "games": int(games[numbers].sum()), "decided": int(decided.sum())}
            rows.append({column: label, **counts, **estimates[-1].columns("win_rate")})
        if not rows:
            raise LabError("These drafts have no Legendaries.")
        for row, verdict in zip(rows, intervals.verdicts(estimates, "wins more", "wins less", 0.5), strict=True):
            row["verdict"] = verdict
        if ranked:
            rows.sort(key=lambda row: -np.nan_to_num(row["win_rate"], nan=-1))

        def draw(frame: Answer) -> Any:
            shown = frame[frame["decided"] > 0]
            return rates(shown[column], shown)

        def examples(row: Any) -> Iterator[Game]:
            return self._examples(row[column], labels_of, row["win_rate"])

        def named(verdict: str) -> str:
            found = (row for row in rows if row["verdict"] == verdict and EVEN.certainty(row) == CLEAR)
            return listed((f"{' '.join(row[column].split())} ({row['win_rate']:.0%})" for row in found), 5)

        layout: TableLayout = {VERDICT: EVEN.verdict, column.capitalize(): column, "Win rate": interval_of("win_rate")}
        result = self._answer(rows, title, draw, examples, {**layout, "Drafts": "drafts", "Games": "games"}, note)
        more, less = named("wins more"), named("wins less")
        subject = title[0].lower() + title[1:]
        result.summary = f"In {subject}, these win more: {more}; and these win less: {less}."
        if more == less == "none":
            result.summary = nothing_clear(EVEN.certainties(result), f"anything stands out in {subject}")
        return result

    def _examples(self, label: str, labels_of: Callable[[Deck], Iterable[str]], win_rate: float) -> Iterator[Game]:
        """One game of each draft, so that they differ."""
        for run in self.runs:
            for seat, other in leads(run, labels_of):
                if other == label:
                    yield from islice(games_going_its_way(run, *wins(run, seat), win_rate), 1)

    def _answer(self, rows: Any, title: str, draw: Any, example: Any, layout: TableLayout, note: str) -> Answer:
        return self._described(answer(rows, title, self.runs, draw, example, layout, note))

    def _described(self, result: Answer) -> Answer:
        if self.partial and not result.attrs["partial"]:
            result.about += "; PARTIAL: the run was interrupted"
        result.about = "; ".join([self._summary, result.about, *self.plan.notices])
        result.attrs |= {"drafts": len(self), "partial": self.partial}
        return result

    @property
    def _summary(self) -> str:
        return f"{len(self):,} drafts by {' v '.join(self.players)}"

    def __repr__(self) -> str:
        return f"<{self._summary}: {self.runs[0].about(sum(map(len, self.runs)), self.partial)}>"

    def _repr_html_(self) -> str:
        return self.cards()._repr_html_()


def names_in(deck: Deck) -> list[str]:
    return [card.name for card in deck]


def leads(run: Run, labels_of: Callable[[Deck], Iterable[str]]) -> list[tuple[int, str]]:
    """Each label of which one deck has more than the other, with that deck's seat."""
    a, b = (Counter(labels_of(deck)) for deck in run.decks)
    return [(seat, label) for seat, more in enumerate((a - b, b - a)) for label in more]


def offered(plan: DraftPlan) -> list[tuple[str, Card]]:
    return [(pool.name, card) for pool, cards in plan.pools.items() if pool.rounds for card in cards]


def simulate_drafts(
    cards: CardSet,
    drafts: int = 1000,
    games: int = 4,
    seed: int = 0,
    jobs: int = -1,
    players: Any = "rule",
    bots: Any = "rule",
    rules: Mapping[str, Any] | None = None,
    progress: Progress = True,
    cancel: threading.Event | None = None,
) -> DraftRun:
    """Let bots draft many pairs of decks, and play `games` between each pair, the first turn alternating.

    `players` draft, and `bots` play. With players="random" every card is tried equally and by chance alone, so its
    win rate is its own doing. More drafts narrow the intervals faster than more games do.
    """
    plan, pair = DraftPlan(cards, rules), drafters(players)
    if PERSON in pair:
        raise LabError('Simulated drafts are made by bots: "rule" or "random".')
    drafts, start = whole_number(drafts, "drafts", 1, MOST_DRAFTS), whole_number(seed, "seed", 0, 2**32) * SEEDS_APART
    if whole_number(games, "games", 2) % 2:
        raise LabError(f"games must be even, so that each deck goes first equally often; {games} is not.")
    require_controls(progress, cancel)
    places = {card: at for at, (_, card) in enumerate(offered(plan))}
    picks, matchups = np.zeros((drafts, len(places), 3), np.int16), []
    for number in trange(drafts, unit=" drafts", delay=1, leave=False, disable=progress is not True):
        made = Draft(plan, start + number, pair)
        firsts, seconds = made.history[::2], made.history[1::2]
        columns = [card for x in firsts for card in x.offer], [x.card for x in firsts], [x.card for x in seconds]
        for column, seen in enumerate(columns):
            picks[number, :, column] = np.bincount([places[card] for card in seen], minlength=len(places))
        matchups.append((*made.decks, plan.settings))
        if cancel is not None and cancel.is_set():
            break
    runs = simulate_all(matchups, Options(games, bots, seed, jobs, False, progress, cancel))
    played = [run for run in runs if len(run)]  # they are played in order, so these are the first
    if not played:
        raise LabError("No game was finished.")
    return DraftRun(plan, pair, start, played, picks[: len(played)], sum(map(len, played)) < drafts * games)
