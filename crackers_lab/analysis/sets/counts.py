"""How many cards of a set or deck have each cost, trait and effect."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import plotly.graph_objects as go

from ...cards.card import Card
from ...cards.card_set import CardSet
from ...cards.decks import Deck
from ...engine import terms as t
from ...play.telling.charts import plain
from ..answers import Answer
from ..figures import with_row_labels
from ..wording import listed
from .findings import finding, readable
from .search import effects_of, traits_of


def group_colours(cards: Iterable[Card]) -> dict[str, str]:
    return {card.group: card.game.look(card.printed).colour for card in cards}


def cost_curve(cards: CardSet | Deck) -> Answer:
    """A row for each cost, with its number of cards in all and for each Designation or type."""
    found, about = readable(cards)
    colours, name = group_colours(found), cards.game.words.stats[t.COST]
    counts = Counter((card.printed.stats[t.COST], card.group) for card in found)
    costs = sorted({cost for cost, _ in counts})
    rows = [[cost, sum(row := [counts[cost, group] for group in colours]), *row] for cost in costs]

    def draw(frame: Answer) -> go.Figure:
        figure = go.Figure(bars(frame, list(frame["cost"]), colours, "v"))
        figure.update_xaxes(title=plain(name), tickvals=list(frame["cost"])).update_yaxes(title="cards")
        return figure.update_layout(barmode="stack")

    summary = commonest(name, [row[:2] for row in rows], len(found))
    return finding(rows, ["cost", "cards", *colours], f"Cards by {name}", about, summary, draw)


def commonest(what: str, counts: Sequence[Sequence[Any]], cards: int) -> str:
    """`counts` has each label with its number of cards."""
    if not counts:
        return f"No playable card has any {what}."
    most = max(count for _, count in counts)
    labels = [str(label) for label, count in counts if count == most]
    each = " each" if len(labels) > 1 else ""
    return f"The commonest {what} is {listed(labels, 3)}, with {most:,} of the {cards:,} cards{each}."


def trait_counts(cards: CardSet | Deck) -> Answer:
    """A row for each Classification, subtype and label, with the number of cards that have it."""
    return tally_by(cards, traits_of, "trait", "Cards by trait")


def effect_counts(cards: CardSet | Deck) -> Answer:
    """A row for each keyword, class of effect and kind of effect, with the number of cards that have it."""
    return tally_by(cards, effects_of, "effect", "Cards by what they do")


def tally_by(cards: CardSet | Deck, labels_of: Callable[[Card], list[str]], column: str, title: str) -> Answer:
    found, about = readable(cards)
    colours = group_colours(found)
    counts = Counter((label, card.group) for card in found for label in labels_of(card))
    labels = sorted({label for label, _ in counts})
    rows = [(label, sum(row := [counts[label, group] for group in colours]), *row) for label in labels]

    def draw(frame: Answer) -> go.Figure:
        places = list(range(len(frame)))
        figure = go.Figure(bars(frame, places, colours, "h")).update_xaxes(title="cards")
        return with_row_labels(figure, frame[column]).update_layout(barmode="stack", height=200 + 19 * len(places))

    summary = commonest(column, [row[:2] for row in rows], len(found))
    return finding(sorted(rows, key=lambda row: -row[1]), [column, "cards", *colours], title, about, summary, draw)


def bars(frame: Answer, places: list[int], colours: dict[str, str], orientation: str) -> list[go.Bar]:
    along, size = "xy" if orientation == "v" else "yx"
    return [
        go.Bar(
            {along: places, size: list(frame[group])},
            name=plain(group),
            marker_color=colour,
            orientation=orientation,
            hovertemplate=f"%{{{size}}}",
        )
        for group, colour in colours.items()
    ]
