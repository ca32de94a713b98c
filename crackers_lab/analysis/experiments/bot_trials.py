"""The same games under several bots: is it the card that is bad, or the bot, and how much does skill matter?"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from threading import Event
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from ...cards.decks import Deck
from ...errors import LabError
from ...play.game import Game
from ...play.players import BOTS, bot_name
from ...play.setups import whole_number
from ...play.telling.charts import plain
from ...play.telling.wording import does
from ...sim.runs import played
from ...sim.workers import Progress
from ..answers import Answer, answer
from ..balance import card_use
from ..balance.winners import judged, rate_layout, rates, record, undecided, wins
from ..figures import PALETTE, empty_figure, with_row_labels
from ..intervals import NOT_TESTED, UNKNOWN, cited
from ..layouts import CellText, interval_of
from ..simulation import Options, Run, simulate_all
from ..wording import POINTS, AnswerRow, listed, open_questions
from .bot_worths import card_ranks
from .paired_games import turned, typical
from .pairing import WIN_RATE, moved, rate

MOST_GAMES = 100_000  # every card's part in every game is kept
ALL_USED = "In the games played, every bot used everything that it could."


def untested(names: Sequence[str]) -> list[str]:
    return open_questions(names, [NOT_TESTED] * len(names))


def matchups(runs: Sequence[Run], names: Sequence[str]) -> Answer:
    rows = [
        {"bots": bot, **record(*wins(run)), **undecided([run])}
        | {"median_turns": float(np.median(run.rows["turns"])) if len(run) else np.nan}
        | (moved([runs[at - 1]], [run], WIN_RATE).change if at else UNKNOWN).named("change")
        for at, (bot, run) in enumerate(zip(names, runs, strict=True))
    ]
    deck, other = runs[0].names

    def examples(row: Any) -> Iterator[Game]:
        at = row.name
        if not at:
            return typical(runs[:1], WIN_RATE, row["win_rate"])
        labels = f"Under the {names[at - 1]} bot", f"Under the {names[at]} bot"
        return turned([runs[at - 1]], [runs[at]], WIN_RATE, f"Win rate of {deck}", labels)

    result = answer(
        judged(rows, "ahead", "behind"),
        f"{deck} against {other}, under each bot",
        runs,
        lambda frame: rates(frame["bots"], frame, f"Share of decided games won by {deck}"),
        examples,
        {**rate_layout({"Bot": "bots"}), "Change from the row above": interval_of("change", POINTS)},
    )
    told = ", ".join(f"{cited(row, 'win_rate')} under {row['bots']}" for row in rows if row["decided"])
    lines = [f"{does(deck, 'win')} {told}."] if told else []
    result.summary = "\n".join(lines + untested([f"the {row['bots']} bot" for row in rows if not row["decided"]]))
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
        lambda row: typical(duels[row.name], WIN_RATE, row["win_rate"]),
        rate_layout({"Bot": "bot", "Against": "against"}),
        "each bot has each deck in half of the games",
    )
    told = "; ".join(f"{duel(row)} wins {cited(row, 'win_rate')} of games" for row in rows if row["decided"])
    lines = [f"As for skill, {told}."] if told else []
    result.summary = "\n".join(lines + untested([duel(row) for row in rows if not row["decided"]]))
    return result


def duel(row: AnswerRow) -> str:
    return f"{row['bot']} against {row['against']}"


def passed_over(runs: Sequence[Run], names: Sequence[str]) -> Answer:
    """Playing a card is a choice too, so each card has a row beside those of its abilities."""
    tables = []
    for bot, run in zip(names, runs, strict=True):
        if not len(run):
            continue
        cards = (
            run.cards()
            .drop(columns="used")
            .rename(columns={"playable": "could_use", "played": "used"})
            .assign(ability="")
        )
        table = pd.concat([run.abilities(), cards]).set_index(["deck", "card", "ability"])[["could_use", "used"]]
        tables.append(table.groupby(level=[0, 1, 2]).sum().astype(int).add_suffix(f"_{bot}"))
    columns = [f"{count}_{bot}" for bot in names for count in ("could_use", "used")]
    frame = pd.concat(tables, axis=1).reindex(columns=columns, fill_value=0).reset_index()
    never = pd.DataFrame({bot: (frame[f"could_use_{bot}"] > 0) & (frame[f"used_{bot}"] == 0) for bot in names})
    frame["never_chosen_by"] = [", ".join(never.columns[row]) for row in never.to_numpy()]
    frame = frame[never.any(axis=1)]

    def draw(frame: pd.DataFrame) -> go.Figure:
        if frame.empty:
            return empty_figure(ALL_USED)
        figure = go.Figure()
        for bot, colour in zip(names, PALETTE, strict=False):
            rows = {"x": frame[f"used_{bot}"], "y": list(range(len(frame))), "text": frame[f"used_{bot}"]}
            figure.add_bar(**rows, orientation="h", name=plain(bot), marker_color=colour, textposition="outside")
        with_row_labels(figure, card_use.labels(frame))
        return figure.update_layout(xaxis_title="Times chosen", height=200 + 16 * len(names) * len(frame))

    def examples(row: Any) -> Iterator[Game]:
        users = [run for bot, run in zip(names, runs, strict=True) if row[f"used_{bot}"]][::-1]
        return (
            card_use.games_used_in(users, row, row["ability"])
            if row["ability"]
            else card_use.games_played_in(users, row)
        )

    note = "playing a card is counted in games, and an ability in times"
    layout: dict[str, str | CellText] = {"Never chosen by": "never_chosen_by", "Card": "card", "Deck": "deck"}
    layout["Use"] = lambda row: row["ability"] or "playing it"
    layout |= {f"Chosen by {bot}": chosen_by(bot) for bot in names}
    result = answer(frame, "Legal, but never chosen by some bot", runs, draw, examples, layout, note)
    told = listed(f"{row.card} (by {row.never_chosen_by})" for row in frame.itertuples())
    result.summary = f"These cards had a use that was legal but never chosen: {told}."
    if frame.empty:
        result.summary = ALL_USED
    return result


def chosen_by(bot: str) -> CellText:
    return lambda row: f"{row[f'used_{bot}']:,} of {row[f'could_use_{bot}']:,}"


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
    played(runs)
    result = card_ranks(runs, names, every_run)
    duels = [others[at : at + 2] for at in range(0, len(others), 2)]
    result.parts = {"matchup": matchups(runs, names), "skill": skill(duels), "unused": passed_over(runs, names)}
    result.summary = "\n".join([result.summary, *(part.summary for part in result.parts.values())])
    return result
