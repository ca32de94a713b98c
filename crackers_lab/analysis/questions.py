"""What one run says: who wins, how long it takes, and how each deck and card plays."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
import plotly.graph_objects as go
from plotly.subplots import make_subplots

from ..bots import batch
from ..engine import event_kinds as ev
from ..engine import terms as t
from ..engine.position import Event, Position
from ..play.game import Game
from ..play.narration import chain
from . import intervals
from .answers import Answer, answer
from .figures import DASHES, GREY, SEAT_COLOURS, dot_plot, error_bars, plain
from .intervals import TOO_CLOSE, share, verdicts

if TYPE_CHECKING:
    from .simulation import Run

EXAMPLE_SEARCH = 2000  # games looked through for one that shows a row
HOLD_REASONS = ["not enough energy", "no free zone", "condition not met", "no target", "the bot's choice"]


def first_where(run: Run, mask: Any) -> Game | None:
    rows = np.flatnonzero(mask)
    return run.replay(int(rows[0])) if len(rows) else None


def first_with(run: Run, shows: Callable[[Event, Position], object]) -> Game | None:
    """The first game with such an event, standing at that event."""
    for row, p in enumerate(run.positions(EXAMPLE_SEARCH)):
        if any(shows(e, p) for e in chain(p.last_event)):
            game = run.replay(row)
            final = game.history.now.position
            game.go_to_event(next(at for at, e in enumerate(chain(final.last_event)) if shows(e, final)))
            return game
    return None


def undecided(runs: Sequence[Run]) -> dict[str, int]:
    names = {t.DRAW: "draws", t.STALLED: "stalled", t.LOOP: "loops"}
    return {
        name: sum(int(np.sum(run.rows["ending"] == batch.ENDINGS.index(x))) for run in runs)
        for x, name in names.items()
    }


def wins(run: Run, seat: int = 0) -> tuple[Any, Any]:
    """By game: whether the seat won, and whether anyone did."""
    return run.rows["winner"] == seat, run.rows["winner"] >= 0


def record(won: Any, decided: Any) -> dict[str, Any]:
    hits, trials = int(np.sum(won)), int(np.sum(decided))
    return {"games": len(won), "decided": trials, "wins": hits, **share(hits, trials).columns("win_rate")}


def rates(labels: Any, frame: pd.DataFrame, axis: str = "Share of decided games won") -> go.Figure:
    return dot_plot(list(labels), frame, "win_rate", 0.5, axis, frame["verdict"] != TOO_CLOSE).update_xaxes(
        range=[0, 1]
    )


def judged(rows: list[dict[str, Any]], up: str, down: str, together: bool = True) -> list[dict[str, Any]]:
    estimates = [share(row["wins"], row["decided"]) for row in rows]
    found = verdicts(estimates, up, down, 0.5) if together else [verdicts([x], up, down, 0.5)[0] for x in estimates]
    return [row | {"verdict": verdict} for row, verdict in zip(rows, found, strict=True)]


def matchup(run: Run) -> Answer:
    rows = [{"deck": name, **record(*wins(run, seat)), **undecided([run])} for seat, name in enumerate(run.names)]
    return answer(
        judged(rows, "ahead", "behind", together=False),
        f"{run.names[0]} v {run.names[1]}",
        [run],
        lambda frame: rates(frame["deck"], frame),
        lambda row: first_where(run, run.rows["winner"] == row.name),
        ", ".join(f"{count:,} {name}" for name, count in undecided([run]).items()),
    )


def lengths(run: Run) -> Answer:
    turns, endings = run.rows["turns"], run.rows["ending"]
    rows = []
    for code, ending in enumerate(batch.ENDINGS):
        own = turns[endings == code]
        spread = np.percentile(own, [0, 50, 90, 100]) if len(own) else [np.nan] * 4
        rows.append(
            {"ending": ending, "games": len(own), **share(len(own), len(run)).columns("share")}
            | dict(zip(["shortest", "median", "longest_tenth", "longest"], spread, strict=True))
        )

    def draw(frame: pd.DataFrame) -> go.Figure:
        figure = go.Figure()
        for code, colour in enumerate([SEAT_COLOURS[0], GREY, SEAT_COLOURS[1], "#cc79a7"]):
            values, counts = np.unique(turns[endings == code], return_counts=True)
            figure.add_bar(
                x=values, y=counts, name=batch.ENDINGS[code], marker_color=colour, showlegend=len(values) > 0
            )
        return figure.update_layout(barmode="stack", xaxis_title="Player turns", yaxis_title="Games")

    return answer(rows, "Game length and endings", [run], draw, lambda row: first_where(run, endings == row.name))


def head_start(run: Run, leader: Any, does: str, doing: str, title: str, note: str = "") -> Answer:
    """How often the seat that did something first wins. `leader` is that seat by game, or -1 for neither."""
    winner = run.rows["winner"]
    masks = [leader >= 0, leader == 0, leader == 1]
    labels = [f"Whoever {does} first", *(f"{name}, {doing} first" for name in run.names)]
    rows = [
        {"who": label, **record((winner == leader)[mask], (winner >= 0)[mask])}
        for label, mask in zip(labels, masks, strict=True)
    ]
    return answer(
        judged(rows, "ahead", "behind", together=False),
        title,
        [run],
        lambda frame: rates(frame["who"], frame),
        lambda row: first_where(run, masks[row.name] & (winner == leader)),
        note,
    )


def first_player(run: Run) -> Answer:
    return head_start(run, run.rows["first"], "goes", "going", "Going first")


def snowball(run: Run) -> Answer:
    title = f"Does the first to take the other's {run.decks[0].game.words.health[1]} win?"
    leader = np.concatenate(run.details.leaders)
    return head_start(run, leader, "strikes", "striking", title, "an association, not a cause")


def economy(run: Run) -> Answer:
    rows = []
    for seat, name in enumerate(run.names):
        for turn, counts in enumerate(run.details.sums["economy"][seat].tolist(), 1):
            games, gained, spent, unused, _, spent_squared, none = counts
            if games:
                rows.append(
                    {
                        "deck": name,
                        "own_turn": turn,
                        "games": games,
                        **intervals.mean(spent, spent_squared, games).columns("spent"),
                    }
                    | {"unused": unused / games, "gained": gained / games, "share_with_none": none / games}
                )

    def draw(frame: pd.DataFrame) -> go.Figure:
        figure = make_subplots(1, 3, subplot_titles=["Spent", "Left unused", "Turns with none"])
        for seat, name in enumerate(run.names):
            own = frame[(frame["deck"] == name) & (frame["games"] >= min(30, len(run)))]
            for at, column in enumerate(["spent", "unused", "share_with_none"]):
                bars = error_bars(own["spent"], own["low"], own["high"]) if at == 0 else None
                line = {"color": SEAT_COLOURS[seat], "dash": DASHES[seat]}
                figure.add_scatter(
                    x=own["own_turn"],
                    y=own[column],
                    error_y=bars,
                    line=line,
                    name=plain(name),
                    legendgroup=name,
                    showlegend=at == 0,
                    row=1,
                    col=at + 1,
                )
        return (
            figure.update_xaxes(title="The player's own turn")
            .update_yaxes(rangemode="tozero")
            .update_yaxes(tickformat=".0%", col=3)
            .update_yaxes(domain=[0, 0.9])
            .update_annotations(y=0.9, font_size=14)
        )

    title = f"{run.decks[0].game.words.energy[1].capitalize()} by turn"
    return answer(
        rows,
        title,
        [run],
        draw,
        lambda row: first_where(run, run.rows["turns"] >= 2 * row["own_turn"]),
        "later turns count only the games that reach them",
    )


def habits(game: Any) -> dict[str, tuple[str, str]]:
    """Each measure of a fingerprint, as a ratio of two of `batch.HABITS`."""
    words = game.words
    health, stage = words.health[1], words.stages[words.acting_stages[-1]]
    found = {"attacks per turn": ("attacks", "turns"), "sacrifices per turn": ("sacrifices", "turns")}
    if words.classes:
        found |= {"Hand effects per turn": ("hand_effects", "turns"), "Counters per turn": ("counters", "turns")}
        found |= {f"share of {health} taken by Continuous effects": ("dealt_passively", "dealt")}
    return found | {
        "tokens per turn": ("tokens", "turns"),
        "cards on the field": ("field", "turns"),
        f"cards in the {words.dump}": ("dump", "turns"),
        f"own {health}": ("health", "turns"),
        f"{health} lost to the opponent per turn": ("conceded", "turns"),
        f"share of {health} taken on the opponent's turn": ("dealt_on_their_turn", "dealt"),
        f"share of wins outside own {stage}": ("won_outside_attack_stage", "won"),
    }


def fingerprint(*runs: Run) -> Answer:
    products: dict[str, Any] = {}
    for run in runs:
        for seat, name in enumerate(run.names):
            products[name] = products.get(name, 0) + run.details.sums["habits"][seat]
    rows = []
    for measure, pair in habits(runs[0].decks[0].game).items():
        top, bottom = (batch.HABITS.index(name) for name in pair)
        for name, sums in products.items():
            found = intervals.ratio(
                sums[top, -1],
                sums[bottom, -1],
                sums[top, top],
                sums[top, bottom],
                sums[bottom, bottom],
                int(sums[-1, -1]),
            )
            rows.append({"measure": measure, "deck": name, "games": int(sums[-1, -1]), **found.columns("value")})

    def draw(frame: pd.DataFrame) -> go.Figure:
        wide = frame.pivot(index="measure", columns="deck", values="value").loc[
            frame["measure"].unique(), list(products)
        ]
        heat = go.Heatmap(
            z=wide.div(wide.max(axis=1), axis=0).fillna(0).values, text=wide.round(2).values, texttemplate="%{text}"
        )
        heat.update(
            x=[plain(x) for x in wide.columns],
            y=list(wide.index),
            colorscale="Blues",
            showscale=False,
            zmin=0,
            zmax=2.2,
            hoverinfo="text",
        )
        return (
            go.Figure(heat)
            .update_yaxes(autorange="reversed", automargin=True)
            .update_xaxes(type="category")
            .update_layout(height=480)
        )

    def example(row: Any) -> Game | None:
        run = next(run for run in runs if row["deck"] in run.names)
        return first_where(run, run.rows["winner"] == run.names.index(row["deck"])) or run.replay(0)

    return answer(rows, "How each deck plays", runs, draw, example)


def first_copies(run: Run) -> list[tuple[int, int, Any]]:
    """Each different card of each deck: its seat, the number that the counts know it by, and the card."""
    found, number = [], t.FIRST_CARD
    for seat, deck in enumerate(run.decks):
        found += [(seat, number + deck.cards.index(card), card) for card in dict.fromkeys(deck)]
        number += len(deck)
    return found


def cards(*runs: Run) -> Answer:
    totals: dict[tuple[str, str], Any] = {}
    for run in runs:
        for seat, number, card in first_copies(run):
            counts = np.append(run.details.sums["cards"][number], len(run))
            totals[run.names[seat], card.name] = totals.get((run.names[seat], card.name), 0) + counts
    rows = []
    for (deck, name), counts in totals.items():
        n = dict(zip([*batch.CARD_COUNTS, "games"], counts.tolist(), strict=True))
        held = counts[batch.HELD : batch.HELD + len(HOLD_REASONS)]
        rows.append(
            {
                "deck": deck,
                "card": name,
                "games": n["games"],
                "drawn": n["drawn"],
                "playable": n["playable"],
                "played": n["played_in"],
            }
            | {
                "times_played": n["played"],
                "times_summoned": n["summoned"],
                "triggered": n["triggered"],
                "used": n["used"],
            }
            | {"kept_in_hand_by": HOLD_REASONS[held.argmax()] if held.any() else "", "turns_in_hand": int(held.sum())}
            | share(n["won_when_drawn"], n["decided_when_drawn"]).columns("win_rate_when_drawn")
            | {"never_used": n["offered"] > 0 and n["used"] == 0}
        )
    frame = pd.DataFrame(rows).sort_values(["deck", "win_rate_when_drawn"], ascending=[True, False], kind="stable")

    def draw(frame: pd.DataFrame) -> go.Figure:
        return dot_plot(
            list(frame["card"] + " (" + frame["deck"] + ")"), frame, "win_rate_when_drawn", 0.5, "Win rate when drawn"
        )

    def example(row: Any) -> Game | None:
        run = next(run for run in runs if row["deck"] in run.names)
        seat = run.names.index(row["deck"])
        return first_with(
            run, lambda e, p: e.kinds & (ev.PLAY | ev.USE) and e.player == seat and p.face[e.card].name == row["card"]
        )

    return answer(
        frame, "Cards", runs, draw, example, "win rate when drawn is an association: card_worth gives the cause"
    )


def abilities(*runs: Run) -> Answer:
    totals: dict[tuple[str, str, str], list[int]] = {}
    for run in runs:
        for seat, number, card in first_copies(run):
            for at, ability in enumerate(card.printed.abilities):
                if ability.optional or ability.by_choice():
                    total = totals.setdefault((run.names[seat], card.name, ability.text), [0, 0, 0])
                    for column, count in enumerate(
                        [len(run), run.details.sums["offers"][number, at], run.details.sums["uses"][number, at]]
                    ):
                        total[column] += count
    rows = [
        {
            "deck": deck,
            "card": card,
            "ability": text,
            "games": games,
            "could_use": offers,
            "used": uses,
            "never_used": offers > 0 and not uses,
        }
        for (deck, card, text), (games, offers, uses) in totals.items()
    ]
    frame = pd.DataFrame(
        rows, columns=["deck", "card", "ability", "games", "could_use", "used", "never_used"]
    ).sort_values("used", kind="stable")

    def draw(frame: pd.DataFrame) -> go.Figure:
        figure = go.Figure(
            go.Bar(
                x=frame["used"] / frame["games"],
                y=[plain(x) for x in frame["card"]],
                orientation="h",
                marker_color=SEAT_COLOURS[0],
            )
        )
        return figure.update_layout(xaxis_title="Uses a game", height=170 + 22 * len(frame)).update_yaxes(
            type="category", automargin=True
        )

    def example(row: Any) -> Game | None:
        run = next(run for run in runs if row["deck"] in run.names)
        return first_with(run, lambda e, p: e.kinds & ev.USE and getattr(e.node, "text", "") == row["ability"])

    return answer(
        frame, "Optional abilities", runs, draw, example, "could_use counts every decision at which it was on offer"
    )
