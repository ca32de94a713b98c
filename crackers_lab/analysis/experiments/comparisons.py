"""Changing one thing and playing the same seeds again: a version, a card, a stat or a rule."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from threading import Event
from typing import Any, cast

import numpy as np
import pandas as pd
import plotly.graph_objects as go

from ...cards.card_set import CardSet
from ...cards.decks import Deck
from ...cards.versions import aligned, changed_names, deck_differences, keyword_differences, with_plain_cards
from ...errors import LabError, did_you_mean
from ...markup import macro
from ...play.telling.charts import GREY, SEAT_COLOURS
from ...sim.workers import Progress
from ..answers import TEMPLATES, Answer, answer, listed
from ..balance.card_use import card_totals, games_played_in
from ..balance.winners import undecided
from ..figures import dot_plot, error_bars
from ..intervals import TOO_CLOSE, flags, gap, share, verdicts
from ..simulation import Options, Run
from .matrix import distinct
from .pairing import MEASURES, WIN_RATE, as_list, moved, play_versions, rate, turned

CARD_MEASURES = {
    "played when drawn": ("played_in", "drawn"),
    "win rate when drawn": ("won_when_drawn", "decided_when_drawn"),
}
CARD_COLUMNS = {"drawn": "drawn", "played": "played_in", "times_played": "played"}
RULES_NAMED = 5


class Comparison(Answer):
    """`changes` lists what differs in the cards, lists and rules."""

    _metadata = [*Answer._metadata, "changes"]

    def _repr_html_(self) -> str:
        return macro(TEMPLATES, "changes", self.changes) + super()._repr_html_()


def compare(
    before: Deck,
    after: Deck | CardSet | Mapping[str, Any],
    against: Deck | Iterable[Deck],
    games: int = 2000,
    rules: Mapping[str, Any] | None = None,
    *,
    bots: Any = "rule",
    seed: int = 0,
    jobs: int = -1,
    details: bool | str = False,
    progress: Progress = True,
    cancel: Event | None = None,
) -> Comparison:
    """Did a change help? `after` is another deck, another version of the set, or some rule switches.

    A new set applies to the opponents too, where they are made of the old one. `games` is for each opponent.
    """
    (deck,), opponents = as_list(before), as_list(against)
    new_deck, new_opponents, new_rules = deck, opponents, rules
    if isinstance(after, Deck):
        new_deck = aligned(after, deck)
    elif isinstance(after, CardSet):
        new_deck = deck.using(after)
        new_opponents = [x.using(after) if x.card_set.names == deck.card_set.names else x for x in opponents]
    elif isinstance(after, Mapping):
        new_rules = {**(rules or {}), **after}
    else:
        raise LabError("Compare with another deck, another version of the set, or a dictionary of rule switches.")
    pairs = list(zip([deck, *opponents], [new_deck, *new_opponents], strict=True))
    house = deck.game.settings.of(rules).house
    differences = [x for a, b in pairs for x in (*keyword_differences(a, b, house), *deck_differences(a, b))]
    names = {name for a, b in pairs for name in changed_names(a, b)}
    versions = [[(deck, x, rules) for x in opponents], [(new_deck, x, new_rules) for x in new_opponents]]
    old, new = play_versions(versions, Options(games, bots, seed, jobs, details or bool(names), progress, cancel))
    groups = [(f"win rate of {deck.name}", old, new, WIN_RATE)]
    if len(opponents) > 1:
        groups += [
            (f"win rate against {x.name}", [a], [b], WIN_RATE) for x, a, b in zip(opponents, old, new, strict=True)
        ]
    groups += [(name, old, new, measure) for name, measure in MEASURES.items()]
    found = [moved(*group[1:]) for group in groups]
    changes = [x[2] for x in found]
    judged = verdicts(changes[:1], "up", "down") + verdicts(changes[1:], "up", "down")
    same = all(all(np.array_equal(a.rows[k], b.rows[k]) for k in a.rows) for a, b in zip(old, new, strict=True))
    rows = [
        {
            "measure": group[0],
            "games": count,
            "before": was,
            "after": now,
            **change.columns("change"),
            "verdict": "no change" if same else verdict,
        }
        for group, (was, now, change, count), verdict in zip(groups, found, judged, strict=True)
    ]

    def draw(frame: pd.DataFrame) -> go.Figure:
        shares = frame[frame["measure"] != "turns"]
        return dot_plot(list(shares["measure"]), shares, "change", 0, "Change", shares["verdict"].isin(["up", "down"]))

    result = answer(
        rows,
        "Before and after, on the same shuffles",
        old + new,
        draw,
        lambda row: turned(*groups[row.name][1:3]),
        kind=Comparison,
    )
    if names and all(map(len, old + new)):
        result.parts = {"cards": changed_cards(old, new, names)}
    was, now = (x[0].settings.model_dump() | {"house": "\n".join(x[0].settings.house)} for x in (old, new))
    differences += [("the rules", name, was[name], now[name]) for name in was if was[name] != now[name]]
    result.changes = pd.DataFrame(dict.fromkeys(differences).keys(), columns=["what", "column", "before", "after"])
    return cast(Comparison, result)


def changed_cards(old: Sequence[Run], new: Sequence[Run], names: set[str]) -> Answer:
    """Which games a card is drawn in can differ between versions, so these changes are not paired, and err wide."""
    renamed = {a: b for x, y in zip(old, new, strict=True) for a, b in zip(x.names, y.names, strict=True)}
    before, after = {(renamed[deck], card): n for (deck, card), n in card_totals(old).items()}, card_totals(new)
    rows, changes = [], []
    for key in (key for key in before | after if key[1] in names):
        for measure, (top, bottom) in CARD_MEASURES.items():
            was, now = (
                (min(n[key][top], n[key][bottom]), n[key][bottom]) if key in n else (0, 0) for n in (before, after)
            )
            changes.append(gap(*now, *was))
            rows.append(
                {"deck": key[0], "card": key[1], "measure": measure, "games_before": was[1], "games_after": now[1]}
                | {"before": share(*was).value, "after": share(*now).value, **changes[-1].columns("change")}
            )

    def draw(frame: pd.DataFrame) -> go.Figure:
        labels = [f"{row.card} ({row.deck}): {row.measure}" for row in frame.itertuples()]
        return dot_plot(labels, frame, "change", 0, "Change", frame["verdict"].isin(["up", "down"]))

    frame = pd.DataFrame(rows).assign(verdict=verdicts(changes, "up", "down"))
    frame.loc[frame["change"].isna(), "verdict"] = "not drawn in both"
    title = "The cards that changed"
    return answer(
        frame, title, [*old, *new], draw, lambda row: games_played_in(new if row["games_after"] else old, row)
    )


def plain_versions(deck: Deck, names: Iterable[str]) -> dict[str, Deck]:
    """For each name, the deck with every copy of that card swapped for a plain one."""
    wider, plain = with_plain_cards(deck, names)
    return {name: wider.swap(name, new) for name, new in plain.items()}


def card_worth(
    deck: Deck,
    against: Deck | Iterable[Deck],
    games: int = 1000,
    cards: Iterable[str] | None = None,
    rules: Mapping[str, Any] | None = None,
    *,
    bots: Any = "rule",
    seed: int = 0,
    jobs: int = -1,
    details: bool | str = False,
    progress: Progress = True,
    cancel: Event | None = None,
) -> Answer:
    """What each card does for the deck's win rate: its copies are swapped for a plain card of the same cost.

    `games` is for each card against each opponent.
    """
    (deck,), opponents = as_list(deck), as_list(against)
    read = [name for name in deck.counts if not deck.card_set[name].unread]
    swapped = plain_versions(deck, read if cards is None else [cards] if isinstance(cards, str) else cards)
    versions = [[(x, y, rules) for y in opponents] for x in [deck, *swapped.values()]]
    options = Options(games, bots, seed, jobs, details, progress, cancel)
    real, *plain = play_versions(versions, options, detailed=len(opponents))
    totals, own = card_totals(real), {run.names[0] for run in real if len(run)}
    found = [moved(runs, real, WIN_RATE) for runs in plain]
    judged = verdicts([x[2] for x in found], "better than plain", "worse than plain")
    rows = [
        {"card": name, "copies": deck.counts[name], "games": count, **worth.columns("worth"), "verdict": verdict}
        | {"per_copy": worth.value / deck.counts[name], "win_rate_with_plain": without}
        | {"no_winner_with_plain": sum(undecided(runs).values())}
        | {column: sum(totals[x, name][what] for x in own) for column, what in CARD_COLUMNS.items()}
        for name, runs, (without, _, worth, count), verdict in zip(swapped, plain, found, judged, strict=True)
    ]
    by_name = dict(zip(swapped, plain, strict=True))
    return answer(
        pd.DataFrame(rows).sort_values("worth", ascending=False, kind="stable"),
        f"What each card adds to {deck.name}",
        [run for runs in (real, *plain) for run in runs],
        lambda x: dot_plot(
            list(x["card"]), x, "worth", 0, "Win rate gained over a plain card", x["verdict"] != TOO_CLOSE
        ),
        lambda row: turned(by_name[row["card"]], real),
    )


def sweep(
    deck: Deck,
    card: str,
    stat: str,
    values: Iterable[int],
    against: Deck | Iterable[Deck],
    games: int = 1000,
    rules: Mapping[str, Any] | None = None,
    *,
    bots: Any = "rule",
    seed: int = 0,
    jobs: int = -1,
    details: bool | str = False,
    progress: Progress = True,
    cancel: Event | None = None,
) -> Answer:
    """The deck's win rate as one stat of one card changes, and the card's worth over a plain one as it costs now.

    Only this deck's copies change.
    """
    (deck,), opponents, values = as_list(deck), as_list(against), list(values)
    if stat not in deck.game.stat_columns or not values:
        columns = deck.game.stat_columns
        raise LabError(f"Sweep one of {', '.join(columns)} over a list of values.{did_you_mean(stat, columns)}")
    (plain,) = plain_versions(deck, [card]).values()
    versions = [deck.using(deck.card_set.edit(card, **{stat: value})) for value in values]
    options = Options(games, bots, seed, jobs, details, progress, cancel)
    base, *swept = play_versions([[(x, y, rules) for y in opponents] for x in [plain, *versions]], options)
    found = [moved(base, runs, WIN_RATE) for runs in swept]
    rows: list[dict[str, Any]] = []
    for value, runs, (_, _, worth, count), verdict in zip(
        values, swept, found, verdicts([x[2] for x in found], "better than plain", "worse than plain"), strict=True
    ):
        won = rate(runs, WIN_RATE)
        rows.append(
            {stat: value, "games": count, **{x: won[x] for x in ("win_rate", "low", "high")}, **undecided(runs)}
        )
        rows[-1] |= {"worth": worth.value, "worth_low": worth.low, "worth_high": worth.high, "verdict": verdict}

    def draw(frame: pd.DataFrame) -> go.Figure:
        bars = error_bars(frame["win_rate"], frame["low"], frame["high"])
        figure = go.Figure(go.Scatter(x=frame[stat], y=frame["win_rate"], error_y=bars, line_color=SEAT_COLOURS[0]))
        figure.add_hline(0.5, line={"color": GREY, "dash": "dot"}, annotation_text="an even matchup")
        figure.add_hline(
            found[0][0],
            line={"color": SEAT_COLOURS[1], "dash": "dash"},
            annotation_text="with a plain card",
            annotation_position="bottom left",
        )
        return figure.update_layout(xaxis_title=stat, yaxis_title="Win rate", yaxis_tickformat=".0%")

    runs = [run for runs in (base, *swept) for run in runs]
    return answer(
        rows,
        f"{deck.name} as the {stat} of {deck.card_set[card].name} changes",
        runs,
        draw,
        lambda row: turned(base, swept[row.name]),
    )


def rank_rules(
    decks: Sequence[Deck],
    games: int = 500,
    rules: Mapping[str, Any] | None = None,
    *,
    bots: Any = "rule",
    seed: int = 0,
    jobs: int = -1,
    details: bool | str = False,
    progress: Progress = True,
    cancel: Event | None = None,
) -> Answer:
    """Each rule switch changed alone, ranked by how far it moves the game. `games` is for each pair of decks.

    `impact` is the largest of the changes that are beyond chance, with game length as a share of what it was.
    """
    pairs = list(combinations(distinct(decks), 2))
    settings = decks[0].game.settings.of(rules)
    trials = settings.alternatives()
    versions = [settings.changed(), *(settings.changed() | {name: value} for name, value in trials)]
    options = Options(games, bots, seed, jobs, details, progress, cancel)
    base, *others = play_versions([[(a, b, version) for a, b in pairs] for version in versions], options)
    found = [
        [moved(base, runs, measure) for measure in MEASURES.values()]
        + [moved([a], [b], WIN_RATE) for a, b in zip(base, runs, strict=True)]
        for runs in others
    ]
    real = iter(flags([x[2] for changes in found for x in changes]))
    rows = []
    for (name, value), changes in zip(trials, found, strict=True):
        scales = [1, 1, changes[2][0], *[1] * len(pairs)]
        sizes = [abs(x[2].value) / scale * next(real) for x, scale in zip(changes, scales, strict=True)]
        top = int(np.nanargmax(sizes)) if np.nansum(sizes) else 0
        labels, change = [*MEASURES, *(f"{a.name} v {b.name}" for a, b in pairs)], changes[top][2]
        rows.append(
            {"switch": name, "value": value, "games": changes[0][3], "impact": sizes[top]}
            | {"moves_most": labels[top] if sizes[top] else TOO_CLOSE, "change": change.value / scales[top]}
            | {"low": change.low / scales[top], "high": change.high / scales[top]}
            | dict(
                zip(
                    ["first_player_change", "no_winner_change", "turns_change"],
                    (x[2].value for x in changes),
                    strict=False,
                )
            )
            | {"rule": type(settings).model_fields[name].description}
        )
    by_trial = dict(zip(trials, others, strict=True))

    def draw(frame: pd.DataFrame) -> go.Figure:
        labels = [f"{row.switch}={row.value}: {row.moves_most}" for row in frame.itertuples()]
        return dot_plot(labels, frame, "change", 0, "Its largest change", frame["impact"] > 0)

    frame = pd.DataFrame(rows).sort_values("impact", ascending=False, kind="stable")
    runs = [run for runs in (base, *others) for run in runs]
    result = answer(
        frame, "Which rules matter", runs, draw, lambda row: turned(base, by_trial[row["switch"], row["value"]])
    )
    top_switches = frame[frame["impact"] > 0]["switch"].unique()[:RULES_NAMED]
    result.summary = f"The switches that move the game most, beyond chance: {listed(top_switches)}."
    return result
