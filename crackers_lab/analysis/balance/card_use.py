"""Which cards get played, which rot in hand, and which of their effects are ever used."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from ...engine import event_kinds as ev
from ...engine.effects.compound import ForEach, If, Keep, Later, May
from ...engine.effects.looking import Look, Select
from ...engine.effects.naming import Declare
from ...engine.effects.negating import Withhold
from ...engine.effects.players import Shuffle
from ...engine.state import Ability, Effect, Sentence, walk
from ...play.game import Game
from ...play.telling.charts import SEAT_COLOURS
from ...sim.counters import by_card, by_effect
from ...sim.counters.arrays import slots
from ...sim.counters.by_card import CardTally
from ...sim.counters.by_effect import EffectTally
from ...sim.runs import BaseRun, count
from ..answers import Answer, answer
from ..figures import empty_figure, grouped_dots, with_row_labels
from ..intervals import NOT_TESTED, UNKNOWN, Estimate, share
from ..layouts import VERDICT, CellText, TableLayout, interval_of
from ..wording import PERCENT, AnswerRow, listed, number
from .examples import games_with

HOLD_REASONS = ["not enough energy", "no free zone", "condition not met", "no target", "the bot's choice"]
ROTS = 0.25  # a card rots if it is surely played in less than this share of the games in which it is drawn
NOT_PLAYED, NEVER_FIRES, CHANGES_NOTHING = "rots in hand", "never fires", "never changes anything"


def card_totals(runs: Sequence[BaseRun]) -> dict[tuple[str, str], dict[str, int]]:
    """By deck and card: `by_card.CARD_COUNTS`, and the deck's games."""
    totals: dict[tuple[str, str], Any] = defaultdict(int)
    for run in count(runs, CardTally):
        for slot in slots(run.decks):
            totals[run.names[slot.seat], slot.card.name] += np.append(run.sums("cards")[slot.number], len(run))
    return {key: dict(zip([*by_card.CARD_COUNTS, "games"], x.tolist(), strict=True)) for key, x in totals.items()}


def line_totals(
    runs: Sequence[BaseRun], names: Sequence[str], wanted: Callable[[Ability], object]
) -> dict[tuple[str, str], list[tuple[Ability, list[int]]]]:
    """By deck and card: each wanted ability, with the deck's games and those sums by line."""
    totals: dict[tuple[str, str], dict[Ability, Any]] = defaultdict(lambda: defaultdict(int))
    for run in runs:
        counts = np.column_stack([run.sums(name) for name in names])
        for slot in slots(run.decks):
            own: dict[Ability, Any] = defaultdict(int)  # a card may have the same line twice
            for line, ability in enumerate(slot.card.printed.abilities, slot.line):
                if wanted(ability):
                    own[ability] += counts[line]
            for ability, sums in own.items():
                totals[run.names[slot.seat], slot.card.name][ability] += np.append(len(run), sums)
    return {key: [(ability, x.tolist()) for ability, x in own.items()] for key, own in totals.items()}


def games_played_in(runs: Sequence[BaseRun], row: Any) -> Iterator[Game]:
    return games_with(runs, row["deck"], row["card"], lambda e: e.kinds & (ev.PLAY | ev.USE))


def games_used_in(runs: Sequence[BaseRun], row: Any, text: str) -> Iterator[Game]:
    return games_with(
        runs, row["deck"], row["card"], lambda e: e.kinds & ev.USE and getattr(e.node, "text", "") == text
    )


def labels(frame: pd.DataFrame) -> list[str]:
    return [f"{card} ({deck})" for card, deck in zip(frame["card"], frame["deck"], strict=True)]


def share_of_drawn(row: AnswerRow, column: str) -> Estimate:
    """A card that is put onto the field can act without having been drawn; such a share stops at 100%."""
    return UNKNOWN if pd.isna(row[column]) else share(min(row[column], row["drawn"]), row["drawn"])


def when_drawn(column: str) -> CellText:
    return lambda row: number(share_of_drawn(row, column).value, PERCENT)


def cards(*runs: BaseRun) -> Answer:
    rows = []
    for (deck, name), n in card_totals(runs).items():
        held = [n[what] for what in by_card.CARD_COUNTS[by_card.NO_ENERGY :]]
        rows.append(
            {"deck": deck, "card": name, "games": n["games"], "drawn": n["drawn"], "playable": n["playable"]}
            | {"played": n["played_in"], "times_played": n["played"], "times_summoned": n["summoned"]}
            | {"triggered": n["triggered"], "used": n["used"]}
            | {"kept_in_hand_by": HOLD_REASONS[np.argmax(held)] if any(held) else "", "turns_in_hand": sum(held)}
            | share(n["won_when_drawn"], n["decided_when_drawn"]).columns("win_rate_when_drawn")
            | {"never_used": n["offered"] > 0 and n["used"] == 0}
        )
    layout: TableLayout = {
        "Card": "card",
        "Deck": "deck",
        "Games drawn": "drawn",
        "Playable, when drawn": when_drawn("playable"),
        "Played, when drawn": when_drawn("played"),
        "Times triggered": "triggered",
        "Kept in hand by": "kept_in_hand_by",
        "Win rate when drawn": interval_of("win_rate_when_drawn"),
    }

    def draw(frame: pd.DataFrame) -> go.Figure:
        order = (frame["played"] / frame["drawn"]).sort_values(kind="stable").index
        return funnel(frame.loc[order], {"playable": "playable", "played": "played"})

    result = answer(
        pd.DataFrame(rows).sort_values(["deck", "win_rate_when_drawn"], ascending=[True, False], kind="stable"),
        "Which cards get played",
        runs,
        draw,
        lambda row: games_played_in(runs, row),
        layout,
        "win rate when drawn is an association: card_worth gives the cause",
    )
    drawn = [row for row in rows if row["drawn"]]
    result.summary = "No card was drawn."
    if drawn:
        least = min(drawn, key=lambda row: share_of_drawn(row, "played").high)
        often = sum(share_of_drawn(row, "played").value >= 0.5 for row in drawn)
        result.summary = (
            f"Of the {len(drawn)} cards drawn, {often} are played in at least half of the games in which they are; "
            f"{least['card']} ({least['deck']}) is played least, in {share_of_drawn(least, 'played').text()}."
        )
    return result


def has_choice(ability: Ability) -> bool:
    """Whether its player may decline it, or a part of it."""
    asks = (isinstance(node, May) and node.who == May(()).who for node in walk(ability.do))
    return by_card.is_chosen(ability) or any(asks)


def abilities(*runs: BaseRun) -> Answer:
    rows = [
        (deck, card, ability.text, games, offers, uses, offers > 0 and not uses)
        for (deck, card), own in line_totals(count(runs, CardTally), ["offers", "uses"], has_choice).items()
        for ability, (games, offers, uses) in own
    ]
    frame = pd.DataFrame(rows, columns=["deck", "card", "ability", "games", "could_use", "used", "never_used"])

    def verdict(row: AnswerRow) -> str:
        if not row["could_use"]:
            return f"{NOT_TESTED}: never on offer"
        return "never used" if row["never_used"] else "used"

    def draw(frame: pd.DataFrame) -> go.Figure:
        if frame.empty:
            return empty_figure("These decks have no optional ability.")
        notes = ["" if row["used"] else verdict(row) for row in frame.to_dict("records")]
        bars = go.Bar(x=frame["used"] / frame["games"], y=list(range(len(frame))), text=notes, orientation="h")
        figure = go.Figure(bars.update(marker_color=SEAT_COLOURS[0], textposition="outside", hoverinfo="x"))
        with_row_labels(figure, labels(frame)).update_xaxes(rangemode="nonnegative")
        return figure.update_layout(xaxis_title="Uses a game", height=170 + 22 * len(frame))

    names: TableLayout = {"Card": "card", "Deck": "deck", "Ability": "ability"}
    result = answer(
        frame.sort_values("used", kind="stable"),
        "Optional abilities",
        runs,
        draw,
        lambda row: games_used_in(runs, row, row["ability"]),
        {VERDICT: verdict, **names, "Times on offer": "could_use", "Times used": "used"},
        "an offer is any decision at which it could be used",
    )
    unused, offered = frame[frame["never_used"].astype(bool)], int((frame["could_use"] > 0).sum())
    if len(unused):
        result.summary = (
            f"Of {offered} optional abilities on offer, {len(unused)} went unused: {listed(unused['card'])}."
        )
    elif offered:
        result.summary = "Every optional ability that was on offer was used at least once."
    else:
        result.summary = "No optional ability was ever on offer."
    return result


def leaves_no_trace(ability: Ability) -> bool:
    """Whether it can do its work with no event to say that anything changed."""
    parts = [node for node in walk(ability.do) if isinstance(node, Effect)]
    if any(isinstance(x, Later | Withhold) or x.stand_in() for x in parts):
        return True
    return all(isinstance(x, Look | Shuffle | Select | Declare | Sentence | May | If | Keep | ForEach) for x in parts)


def effects(*all_runs: BaseRun) -> Answer:
    runs = count(all_runs, CardTally, EffectTally)
    lines = line_totals(runs, ["lines"], lambda ability: ability.do)
    rows = []
    for card in cards(*runs).to_dict("records"):
        use = share(min(card["played"], card["drawn"]), card["drawn"])
        start = {name: card[name] for name in ("deck", "card", "games", "drawn", "playable", "played")}
        start |= use.columns("played_when_drawn") | {"kept_in_hand_by": card["kept_in_hand_by"]}
        rots = [NOT_PLAYED] if use.high < ROTS else []
        unfired = [NEVER_FIRES] if card["drawn"] else [NOT_TESTED]
        own = lines.get((card["deck"], card["card"]), [])
        for ability, (_, *sums) in own:
            n, known = dict(zip(by_effect.LINE_COUNTS, sums, strict=True)), not leaves_no_trace(ability)
            idle = ([CHANGES_NOTHING] if known and not n["changed"] else []) if n["fired"] else unfired
            rows.append(
                start
                | {"effect": ability.text, "fired": n["fired_in"], "times_fired": n["fired"]}
                | {"changed": n["changed_in"] if known else None, "times_changed": n["changed"] if known else None}
                | {"verdict": ", ".join(rots + idle)}
            )
        if not own:
            rows.append(start | {"effect": "", "verdict": ", ".join(rots) if card["drawn"] else NOT_TESTED})
    counts = ["fired", "times_fired", "changed", "times_changed"]
    frame = pd.DataFrame(rows, columns=[*start, "effect", *counts, "verdict"]).astype(dict.fromkeys(counts, "Int64"))
    steps = {"playable": "playable", "played": "played", "its effect changed something": "changed"}
    layout: TableLayout = {
        VERDICT: lambda row: row["verdict"] or "no fault found",
        "Card": "card",
        "Deck": "deck",
        "Effect": "effect",
        "Played, when drawn": interval_of("played_when_drawn"),
        "Kept in hand by": "kept_in_hand_by",
        "Times fired": "times_fired",
        "Times it changed something": "times_changed",
    }
    result = answer(
        frame.sort_values("played_when_drawn", kind="stable"),
        "Cards that rot, and effects that never fire",
        runs,
        lambda frame: funnel(frame, steps),
        lambda row: games_used_in(runs, row, row["effect"]) if row["effect"] else games_played_in(runs, row),
        layout,
    )
    rotting, silent, idle = (
        result[result["verdict"].str.contains(x)] for x in (NOT_PLAYED, NEVER_FIRES, CHANGES_NOTHING)
    )
    reasons = (f"{row.card} ({row.kept_in_hand_by or 'never kept for a turn'})" for row in rotting.itertuples())
    faulty = pd.concat([rotting, silent, idle])["card"].nunique()
    result.summary = (
        f"Of {result['card'].nunique()} cards, {faulty or 'none'} rotted in hand or had an effect that did nothing, "
        f"in {result.attrs['games']:,} games.\n"
        f"Played in under {ROTS:.0%} of the games in which they are drawn: {listed(reasons)}.\n"
        f"Cards with an effect that never fired: {listed(silent['card'])}.\n"
        f"Cards with an effect that fired but never changed anything: {listed(idle['card'])}."
    )
    return result


def funnel(frame: pd.DataFrame, steps: Mapping[str, str]) -> go.Figure:
    """`steps` gives a name and a column for each share of the games in which a card is drawn."""
    shares = [
        {key: value for column in steps.values() for key, value in share_of_drawn(row, column).named(column).items()}
        for row in frame.to_dict("records")
    ]
    axis = "Share of the games in which it is drawn"
    return grouped_dots(labels(frame), pd.DataFrame(shares), steps, axis).update_xaxes(range=[-0.02, 1.02])
