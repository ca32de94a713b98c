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
from ..answers import Answer, answer
from ..balance.winners import first_turn_sentence, judged, rate_layout, rates, undecided
from ..intervals import NOT_TESTED
from ..layouts import interval_of
from ..simulation import Options, Run
from ..wording import CLEAR, EVEN, POINTS, TOO_FEW, listed, nothing_clear, open_questions
from .matrix import distinct
from .paired_games import turned, typical
from .pairing import FIRST_WINS, as_list, moved, play_versions, rate

AS_IT_IS = "the rules as they are"
SIDES = ("first player ahead", "second player ahead")
FIRST_RATE = "First player's win rate"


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
        {"remedy": name, **row, **moved(versions[0], runs, FIRST_WINS).change.named("change")}
        | {"switches": switches_text(own)}
        for name, own, runs, row in zip(names, switches, versions, rows, strict=True)
    )
    frame.loc[0, ["change", "change_low", "change_high"]] = float("nan")

    def examples(row: Any) -> Iterator[Game]:
        if not row.name:
            return typical(versions[0], FIRST_WINS, row["win_rate"])
        labels = f"Under {AS_IT_IS}", f"With {row['remedy']}"
        return turned(versions[0], versions[row.name], FIRST_WINS, FIRST_RATE, labels)

    runs = [run for runs in versions for run in runs]
    note, in_force = "mirror matches", f"{settings.described()}, and then with each remedy"
    layout = {**rate_layout({"Remedy": "remedy"}, FIRST_RATE), "Change": interval_of("change", POINTS)}
    layout |= {"Switches": "switches"}
    title = "Going first, and its remedies"
    result = answer(frame, title, runs, lambda x: dots(x["remedy"], x), examples, layout, note, rules=in_force)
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
        lambda row: typical([each[row.name][2]], FIRST_WINS, row["win_rate"]),
        rate_layout({"Deck": "deck", "Remedy": "remedy"}, FIRST_RATE),
        note,
        rules=in_force,
    )
    by_deck.summary = deck_summary(by_deck.head(len(decks)))
    result.parts = {"decks": by_deck} if len(decks) > 1 else {}
    return result


def row_of(runs: Sequence[Run]) -> dict[str, Any]:
    return rate(runs, FIRST_WINS) | undecided(runs)


def dots(labels: Any, frame: pd.DataFrame) -> go.Figure:
    return rates(labels, frame, "Share of decided games won by the first player")


def summary(frame: pd.DataFrame) -> str:
    """A remedy is called even only if its whole interval is: too few games must not make every one look fair."""
    lines = [first_turn_sentence(frame.iloc[0], "mirror matches")]
    even = frame["low"].ge(EVEN.low) & frame["high"].le(EVEN.high)
    maybe = frame["high"].ge(EVEN.low) & frame["low"].le(EVEN.high) & ~even
    told = pd.Series([f"{row.remedy} ({row.win_rate:.0%})" for row in frame.itertuples()])
    if even[0]:
        lines.append("That is within 45-55%, and needs no remedy.")
    elif frame["decided"][1:].any():
        lines.append(f"Within 45-55%: {listed(told[even])}.")
        lines += open_questions(told[maybe], [TOO_FEW] * maybe.sum())
    untested = frame["remedy"][frame["verdict"] == NOT_TESTED]
    return "\n".join(lines + open_questions(untested, [NOT_TESTED] * len(untested)))


def deck_summary(as_it_is: pd.DataFrame) -> str:
    certainties = EVEN.certainties(as_it_is)
    clear = as_it_is[[x == CLEAR for x in certainties]]
    if clear.empty:
        return nothing_clear(certainties, "going first matters to any deck")
    told = listed(f"{row.deck} ({row.win_rate:.0%})" for row in clear.itertuples())
    return f"Under {AS_IT_IS}, going first matters to these decks: {told}."
