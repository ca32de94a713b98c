"""How often an opening hand has something to play."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import comb
from typing import Any

import pandas as pd
import plotly.graph_objects as go
from plotly.subplots import make_subplots

from ...cards.card import Card
from ...cards.card_set import CardSet
from ...cards.decks import Deck
from ...cards.versions import fielded
from ...engine import terms as t
from ...engine.flow import runner, turns
from ...engine.state import Table
from ...errors import LabError
from ...games.settings import Settings
from ...games.spec import GameSpec
from ...play.game import Game
from ...play.players import make_bot
from ...play.setups import make_table, whole_number
from ...play.stepping import LARGEST_SEED
from ...play.telling.charts import GREY, SEAT_COLOURS, plain
from ...play.telling.wording import does
from ...sim.runs import stand_ins
from ..answers import Answer
from ..figures import PALETTE, error_bars
from ..intervals import Estimate, share
from ..layouts import TableLayout, figure_of, interval_of
from ..small_print import cards_used
from .findings import finding, readable

TURNS = (1, 2, 3)
SEATS = ("first", "second")
PLAYS = (t.PLAY, t.SUMMON)
PLAYS_LAYOUT: TableLayout = {
    "Going": "going",
    "Own turn": "turn",
    "Has a card to play": interval_of("chance"),
    "Has had one by then": figure_of("by_then"),
    "Games": "games",
}
HAND_LAYOUT: TableLayout = {"Hand": "hand", "Mulligan": lambda row: "no" if row["mulligan"] == "none" else "yes"}


def table_for(deck: Deck, against: Deck | None, rules: Any) -> tuple[Table, Settings]:
    """A deck that is still being built may be illegal, but none of its cards may be played as a blank."""
    table, settings = make_table(deck, deck if against is None else against, rules, legal=False)
    if any(face.printed.unread for face in table.faces):
        raise LabError("Bots cannot play by hand, and the deck has unread text.")
    if not len(deck):
        raise LabError("The deck has no cards yet.")
    return table, settings


def sample_hand(deck: Deck, seed: int = 0, rules: Mapping[str, Any] | None = None) -> Deck:
    """The opening hand that the deck is dealt as player 0, going first, in a game with this seed."""
    table, settings = table_for(deck, None, rules)
    deck = fielded(deck, settings)
    p = runner.dealt(table, whole_number(seed, "seed", 0, LARGEST_SEED), 0, False)
    cards: dict[int, Card] = dict(zip(table.decks[0], deck, strict=True))
    return Deck((cards[card] for card in p.pile(t.HAND, 0)), deck.card_set, f"{deck.name}, hand {seed}")


def opening_plays(
    deck: Deck, against: Deck | None = None, games: int = 2000, seed: int = 0, rules: Mapping[str, Any] | None = None
) -> Answer:
    """The chance that the deck has a card to play on each of its first three turns, going first and second.

    The rule bot plays the start of real games, against the same deck unless another is given, so targets, Summoning
    Conditions, earned energy and mulligans all count. `by_then` is the chance of having had a play on any turn so far.
    Each row counts only the games that lasted to its turn.
    """
    table, settings = table_for(deck, against, rules)
    games, seed = whole_number(games, "games", 2, 1_000_000), whole_number(seed, "seed", 0, 2**32)
    bot = make_bot("rule", deck.game)
    seen: tuple[list[tuple[int, set[int]]], ...] = ([], [])  # own turns reached, and those with a play
    for number in range(games):
        p = runner.dealt(table, seed * 10**9 + number, number & 1, False)
        runner.advance(p)
        had: set[int] = set()
        while not p.ending and p.turn <= 2 * len(TURNS):
            if p.player == p.decider == 0 and any(t.kind_of(option) in PLAYS for option in p.options):
                had.add((p.turn + 1) // 2)
            runner.act(p, bot.choose(p))
        seen[number & 1].append(((p.turn + 1 - p.first) // 2, had))
    rows = []
    for (seat, begun), turn in product(zip(SEATS, seen, strict=True), TURNS):
        played = [had for reached, had in begun if reached >= turn]
        now = share(sum(turn in had for had in played), len(played))
        by_then = share(sum(min(had, default=turn + 1) <= turn for had in played), len(played)).value
        rows.append((seat, turn, len(played), now.value, now.low, now.high, by_then))

    def draw(frame: Answer) -> go.Figure:
        figure = go.Figure()
        for seat, colour in zip(SEATS, SEAT_COLOURS, strict=False):
            own = frame[frame["going"] == seat]
            bars = error_bars(own["chance"], own["low"], own["high"]) | {"color": GREY}
            figure.add_bar(
                x=list(own["turn"]), y=list(own["chance"]), error_y=bars, name=f"going {seat}", marker_color=colour
            )
        return figure.update_xaxes(title="own turn", dtick=1).update_yaxes(tickformat=".0%", range=[0, 1.02])

    def stranded(row: Any) -> Iterator[Game]:
        """The games with nothing to play on that turn."""
        first = SEATS.index(row["going"])
        for at, (reached, had) in enumerate(seen[first]):
            if reached >= row["turn"] and row["turn"] not in had:
                game = Game(deck, against or deck, seed * 10**9 + 2 * at + first, rules, "rule", first=first)
                game.play_to_end()
                game.describe(
                    f"Going {row['going']}, {does(deck.name, 'have')} nothing to play on own turn {row['turn']}."
                )
                yield game

    terms = f"{games:,} games against {(against or deck).name}; bots: rule; rules: {settings.described()}"
    both = deck, against or deck
    about = "; ".join(filter(None, [terms, cards_used(both), stand_ins(both, settings), "95% intervals"]))
    columns = ["going", "turn", "games", "chance", "low", "high", "by_then"]
    going = " and ".join(f"{Estimate(*row[3:6]).text()} of games going {row[0]}" for row in rows if row[1] == 1)
    summary = f"{does(deck.name, 'have')} a card to play on the first turn in {going}."
    title = f"{deck.name}: the chance of a card to play"
    return finding(rows, columns, title, about, summary, draw, PLAYS_LAYOUT, stranded)


def first_turns(game: GameSpec, settings: Settings) -> tuple[int, list[int]]:
    """The first player's energy on their first turn, and how many cards the rules have drawn them by each turn."""
    p = runner.empty_position(Table(game.rules(settings), ([], [])), 0, False)
    p.first = p.player = 0
    p.rules.set_up(p)
    energy, drawn = p.rules.first_energy(p, 0), [0]
    for turn in TURNS:
        p.turn = 2 * turn - 1
        drawn.append(drawn[-1] + sum(isinstance(step, turns.TurnDraw) for step in p.rules.turn_steps(p)))
    return energy, drawn[1:]


def cheap_kind(game: GameSpec, energy: int) -> str:
    return f"{game.words.stats[t.COST]} {energy}{' or less' if energy else ''}"


def opening_odds(
    cards: CardSet | Deck, hands: Sequence[int] | int | None = None, rules: Mapping[str, Any] | None = None
) -> Answer:
    """The exact chance of having drawn a cheap card by turns 1 to 3, for each number of them in a deck.

    Cheap means affordable on the first turn. There is a row for each count, hand size, mulligan and turn; `hands`
    defaults to the rules' size and the two beside it. For a real deck, with its targets and conditions, see
    `opening_plays`.
    """
    readable(cards)
    game = cards.game
    settings = game.settings.of(rules)
    if settings.house:
        raise LabError("These exact odds cannot follow house rules. For a deck under them, use opening_plays.")
    size, usual = settings.deck_size, settings.opening_hand
    asked = [x for x in (usual - 1, usual, usual + 1) if 0 <= x <= size] if hands is None else hands
    sizes = sorted(
        {whole_number(x, "A hand size", 0, size) for x in (asked if isinstance(asked, Sequence) else [asked])}
    )
    if not 1 <= len(sizes) <= len(PALETTE):
        raise LabError(f"Give from 1 to {len(PALETTE)} hand sizes, none larger than the deck.")
    energy, drawn = first_turns(game, settings)

    def none_in(seen: int, cheap: int) -> float:
        return comb(size - cheap, min(seen, size)) / comb(size, min(seen, size))

    rows = [  # a mulligan looks at the opening hand alone, and shuffles it back
        (hand, mulligan, turn, cheap, 1 - none_in(hand + extra, cheap) * (none_in(hand, cheap) if redraw else 1))
        for hand in sizes
        for redraw, mulligan in enumerate(("none", "no_play"))
        for turn, extra in zip(TURNS, drawn, strict=True)
        for cheap in range(size + 1)
    ]
    kind = cheap_kind(game, energy)
    about = f"exact, for a deck of {size}; cheap means {kind}; {cards_used([cards])}"
    columns = ["hand", "mulligan", "turn", "cheap", "chance"]
    layout = {**HAND_LAYOUT, "By turn": "turn", "Cheap cards in the deck": "cheap", "Chance": figure_of("chance")}
    title = "The chance of having drawn a cheap card"
    result = finding(rows, columns, title, about, "", lambda x: odds_figure(x, kind), layout)
    result.summary = advice(result, 0.9, settings, kind)
    return result


def is_enough(odds: Answer, chance: float) -> Any:
    return odds["chance"] >= chance - 1e-12 * (chance < 1)


def advice(odds: Answer, chance: float, settings: Settings, kind: str) -> str:
    """For the first turn, with the hand that is nearest to the rules' own."""
    hand = min(odds["hand"], key=lambda size: abs(size - settings.opening_hand))
    own = (odds["hand"] == hand) & (odds["mulligan"] == settings.mulligan) & (odds["turn"] == 1)
    needed, often = odds["cheap"][own & is_enough(odds, chance)].min(), f"at least {chance * 100:g}% of games"
    if pd.isna(needed):
        return f"With a hand of {hand}, no number of cards of {kind} gives a first-turn play in {often}."
    return (
        f"Run at least {needed} cards of {kind}: with a hand of {hand} and "
        f"{'no' if settings.mulligan == 'none' else 'a'} mulligan, the first player then has one on their first "
        f"turn in {often}."
    )


def odds_figure(frame: Answer, kind: str) -> go.Figure:
    figure = make_subplots(cols=len(TURNS), shared_yaxes=True, horizontal_spacing=0.03)
    colours = dict(zip(frame["hand"].unique(), PALETTE, strict=False))
    for (hand, mulligan, turn), line in frame.groupby(["hand", "mulligan", "turn"]):
        redraws = mulligan != "none"
        figure.add_scatter(
            x=list(line["cheap"]),
            y=list(line["chance"]),
            mode="lines",
            line={"color": colours[hand], "dash": "dot" if redraws else "solid"},
            name=f"hand of {hand}{', mulligan' if redraws else ''}",
            legendgroup=str(hand),
            showlegend=bool(turn == 1),
            hovertemplate="%{x} cards: %{y:.1%}",
            row=1,
            col=int(turn),
        )
        figure.update_xaxes(title=plain(f"cards of {kind}, by turn {turn}"), col=int(turn))
    figure.update_xaxes(range=[0, frame[frame["chance"] < 0.98]["cheap"].max() + 1])
    return figure.update_yaxes(tickformat=".0%", range=[0, 1.02]).update_layout(height=420)


def cheap_cards_needed(
    cards: CardSet | Deck,
    chance: float = 0.9,
    hands: Sequence[int] | int | None = None,
    rules: Mapping[str, Any] | None = None,
) -> Answer:
    """The fewest cheap cards that a deck needs for that chance of drawing one by each turn. See `opening_odds`."""
    if isinstance(chance, bool) or not isinstance(chance, int | float) or not 0 < chance <= 1:
        raise LabError(f"The chance is a number above 0 and up to 1, such as 0.9, not {chance!r}.")
    odds = opening_odds(cards, hands, rules)
    enough = odds["cheap"].where(is_enough(odds, chance))
    least = enough.groupby([odds["hand"], odds["mulligan"], odds["turn"]]).min().astype("Int64").unstack()
    rows = least.rename(columns=lambda turn: f"by_turn_{turn}").rename_axis(columns=None).reset_index()
    title = f"Cheap cards needed for a {chance * 100:g}% chance of drawing one"
    settings = cards.game.settings.of(rules)
    kind = cheap_kind(cards.game, first_turns(cards.game, settings)[0])

    def draw(_: Answer) -> go.Figure:
        figure, line = odds_figure(odds, kind), {"color": GREY, "dash": "dash", "width": 1}
        for turn in TURNS:
            figure.add_hline(chance, line=line, name=f"{chance * 100:g}%", showlegend=turn == 1, row=1, col=turn)
        return figure

    layout = {**HAND_LAYOUT, **{f"Cards needed by turn {turn}": f"by_turn_{turn}" for turn in TURNS}}
    return finding(rows, rows.columns, title, odds.about, advice(odds, chance, settings, kind), draw, layout)
