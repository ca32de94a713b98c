"""Whether going first is unfair, and which remedy evens it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from threading import Event
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from ...cards.decks import Deck
from ...errors import LabError
from ...games.settings import Settings, switches_text
from ...play.game import Game
from ...sim.workers import Progress
from ..answers import Answer, answer, listed
from ..balance.examples import games_where
from ..balance.winners import judged, rates, undecided
from ..figures import PALETTE
from ..intervals import cited
from ..simulation import Options, Run
from .matrix import distinct
from .pairing import FIRST_WINS, as_list, moved, play_versions, rate, turned

AS_IT_IS = "the rules as they are"
EVEN = (0.45, 0.55)
SIDES = ("first player ahead", "second player ahead")


def usual_remedies(settings: Settings) -> dict[str, dict[str, Any]]:
    """One step beyond the rules in force, for each switch that this game has."""
    cards, hand = settings.second_player_cards, settings.opening_hand
    found = {"one more card for the second player": {"second_player_cards": cards + 1}}
    if hand:
        found["one card fewer for the first player"] = {"opening_hand": hand - 1, "second_player_cards": cards + 1}
    if (shards := getattr(settings, "second_player_shards", None)) is not None:
        found["one more Shard for the second player"] = {"second_player_shards": shards + 1}
    return found | {"two more cards for the second player": {"second_player_cards": cards + 2}}


def added_to(settings: Settings, remedy: Mapping[str, Any]) -> dict[str, Any]:
    """A remedy's house rules come on top of those in force."""
    own = type(settings).of({**settings.changed(), **remedy}).house
    return {**remedy, "house": list(dict.fromkeys(settings.house + own))} if "house" in remedy else dict(remedy)


def going_first(
    decks: Deck | Iterable[Deck],
    games: int = 1000,
    remedies: Mapping[str, Mapping[str, Any]] | None = None,
    rules: Mapping[str, Any] | None = None,
    *,
    bots: Any = "rule",
    seed: int = 0,
    jobs: int = -1,
    details: bool | str = False,
    progress: Progress = True,
    cancel: Event | None = None,
) -> Answer:
    """The first player's win rate in mirror matches, as the rules are and under each remedy, on the same shuffles.

    `remedies` gives a name and rule switches for each, in place of the usual ones. `games` is for each deck.
    """
    decks = as_list(decks)
    decks = distinct(decks) if len(decks) > 1 else decks
    settings = decks[0].game.settings.of(rules)
    remedies = usual_remedies(settings) if remedies is None else remedies
    if not isinstance(remedies, Mapping) or not all(isinstance(x, Mapping) for x in remedies.values()):
        raise LabError('Give each remedy a name and its switches: {"three cards": {"second_player_cards": 3}}.')
    if any(deck.game != decks[0].game for deck in decks):
        raise LabError("Give decks of one game.")
    names, switches = [AS_IT_IS, *map(str, remedies)], [{}, *(added_to(settings, x) for x in remedies.values())]
    options = Options(games, bots, seed, jobs, details, progress, cancel)
    versions = play_versions([[(x, x, {**settings.changed(), **own}) for x in decks] for own in switches], options)
    rows = judged([row_of(runs) for runs in versions], *SIDES)
    frame = pd.DataFrame(
        {"remedy": name, **row, **moved(versions[0], runs, FIRST_WINS)[2].named("change")}
        | {"switches": switches_text(own)}
        for name, own, runs, row in zip(names, switches, versions, rows, strict=True)
    )
    frame.loc[0, ["change", "change_low", "change_high"]] = float("nan")

    def examples(row: Any) -> Iterator[Game]:
        return turned(versions[0], versions[row.name]) if row.name else first_wins(versions[0])

    runs = [run for runs in versions for run in runs]
    note = "mirror matches; shaded: 45-55%"
    result = answer(frame, "Going first, and its remedies", runs, lambda x: dots(x["remedy"], x), examples, note)
    result.summary = summary(frame)
    each = [
        (name, deck, run)
        for name, runs in zip(names, versions, strict=True)
        for deck, run in zip(decks, runs, strict=True)
    ]
    by_deck = answer(
        judged([{"remedy": name, "deck": deck.name, **row_of([run])} for name, deck, run in each], *SIDES),
        "Going first, deck by deck",
        runs,
        lambda x: dots(x["deck"] + ": " + x["remedy"], x),
        lambda row: first_wins([each[row.name][2]]),
        note,
    )
    result.parts = {"decks": by_deck} if len(decks) > 1 else {}
    return result


def row_of(runs: Sequence[Run]) -> dict[str, Any]:
    return rate(runs, FIRST_WINS) | undecided(runs)


def first_wins(runs: Sequence[Run]) -> Iterator[Game]:
    return (game for run in runs for game in games_where(run, FIRST_WINS(run.rows)[0]))


def dots(labels: Any, frame: pd.DataFrame) -> go.Figure:
    figure = rates(labels, frame, "Share of decided games won by the first player")
    figure.update_xaxes(range=[min(0.35, frame["low"].min() - 0.03), max(0.65, frame["high"].max() + 0.03)])
    return figure.add_vrect(*EVEN, fillcolor=PALETTE[2], opacity=0.12, line_width=0, layer="below")


def summary(frame: pd.DataFrame) -> str:
    """A remedy is called even only if its whole interval is: too few games must not make every one look fair."""
    if not frame["decided"][0]:
        return "No game had a winner."
    now = f"The first player wins {cited(frame.iloc[0], 'win_rate')} of mirror matches."
    even, maybe = (
        frame["low"].ge(EVEN[0]) & frame["high"].le(EVEN[1]),
        frame["high"].ge(EVEN[0]) & frame["low"].le(EVEN[1]),
    )
    if even[0] or len(frame) == 1:
        return now + (" That is within 45-55%, and needs no remedy." if even[0] else "")
    sure, unsure = (
        listed(f"{row.remedy} ({row.win_rate:.0%})" for row in frame[mask].itertuples())
        for mask in (even, maybe & ~even)
    )
    return f"{now}\nWithin 45-55%: {sure}." + (f" Too close to call: {unsure}." if unsure != "none" else "")
