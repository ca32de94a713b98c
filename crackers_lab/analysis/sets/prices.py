"""What a set charges: the stats that a point of cost buys, the cards off that line, and the price of abilities."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

import numpy as np
import plotly.graph_objects as go
from plotly.subplots import make_subplots

from ...cards.card import Card
from ...cards.card_set import CardSet
from ...engine import terms as t
from ...errors import LabError
from ...play.telling.charts import GREY, SEAT_COLOURS, plain
from ...text.lexer import capital
from ..answers import Answer
from ..figures import dot_plot
from ..intervals import UNKNOWN, Estimate, around, verdicts
from ..layouts import VERDICT, CellText, TableLayout, interval_of
from ..wording import CLEAR, Margin, number
from .findings import finding, readable
from .search import abilities_of, require_set

OUTLYING = 2  # standard deviations from the line that the other cards make
MOST_NAMED = 6  # in each panel of the figure
FEWEST_PRICED = 3
STATS = (t.OFFENSE, t.DEFENSE)
CHEAP = Margin(-0.25, 0.25, "too few cards to say")  # in points of cost
PRICES: TableLayout = {
    VERDICT: CHEAP.verdict,
    "Feature": "feature",
    "Price": interval_of("price", "+.2f"),
    "Cards": "cards",
}


@dataclass(frozen=True)
class Fit:
    """Least squares. A term that the others could stand in for is UNKNOWN, and not an arbitrary share."""

    terms: list[Estimate]
    expected: Any
    surprise: Any  # each residual in standard deviations, as judged without that card


def fit(columns: list[Any], values: Any) -> Fit:
    design, values = np.column_stack(columns).astype(float), np.asarray(values, float)
    scale = np.maximum(np.abs(design).max(axis=0), 1)
    inverse = np.linalg.pinv(design / scale, 1e-10) / scale[:, None]
    terms = inverse @ values
    residuals = (values - design @ terms).round(9)
    leverage = np.einsum("ij,ji->i", design, inverse)
    free, squares = len(values) - round(leverage.sum()), float(residuals @ residuals)
    variances = squares / max(free, 1) * (inverse**2).sum(axis=1)
    known = np.isclose(np.diag(inverse @ design), 1)
    room = np.maximum(1 - leverage, 1e-9)
    without = np.maximum(squares - residuals**2 / room, 1e-12) / max(free - 1, 1)
    return Fit(
        [
            around(round(float(term), 12), float(variance), free + 1) if ok else UNKNOWN
            for term, variance, ok in zip(terms, variances, known, strict=True)
        ],
        values - residuals,
        residuals / np.sqrt(without * room) * (free > 2),
    )


def units_of(cards: CardSet) -> tuple[list[Card], Any, str]:
    found, about = readable(require_set(cards))
    units = [card for card in found if t.SPELL not in card.printed.traits]
    if len(units) < 3 or len({card.printed.stats[t.COST] for card in units}) < 2:
        raise LabError("A line needs at least three playable cards with stats, at two or more costs.")
    about += f"; spells left out: {len(found) - len(units)}" if len(units) < len(found) else ""
    return units, np.array([card.printed.stats for card in units]).T, about


def stats_for_cost(cards: CardSet) -> Answer:
    """A row for each card: its stats, those that the set's line gives its cost, and whether it is far off the line.

    `.attrs["per_cost"]` has what a point of cost buys of each stat, as (value, low, high).
    """
    units, stats, about = units_of(cards)
    columns, names = cards.game.stat_columns, cards.game.words.stats
    fits = {stat: fit([np.ones(len(units)), stats[t.COST]], stats[stat]) for stat in STATS}
    table: dict[str, Any] = {"card": [card.name for card in units], columns[t.COST]: stats[t.COST]}
    for stat, line in fits.items():
        column = columns[stat]
        table |= {column: stats[stat], f"{column}_expected": line.expected, f"{column}_z": line.surprise.clip(-99, 99)}
    table["outlier"] = [
        ", ".join(
            f"{'high' if line.surprise[at] > 0 else 'low'} {names[stat]}"
            for stat, line in fits.items()
            if abs(line.surprise[at]) > OUTLYING
        )
        for at in range(len(units))
    ]
    order = np.argsort(-np.maximum(*(np.abs(line.surprise) for line in fits.values())), kind="stable")
    slopes = {stat: line.terms[1] for stat, line in fits.items()}
    buys = " and ".join(
        f"{figures(x.value)} {names[stat]} ({figures(x.low)} to {figures(x.high)})" for stat, x in slopes.items()
    )

    def draw(frame: Answer) -> go.Figure:
        figure = make_subplots(cols=2, horizontal_spacing=0.09)
        for panel, stat in enumerate(STATS, 1):
            figure.add_traces(scatter(frame, columns[t.COST], columns[stat]), rows=1, cols=panel)
            figure.update_yaxes(title=plain(names[stat]), col=panel)
        low, high = stats[t.COST].min(), stats[t.COST].max()
        margin = (high - low) * 0.14
        figure.update_xaxes(title=plain(names[t.COST]), tickvals=sorted(set(stats[t.COST].tolist())))
        return figure.update_xaxes(range=[low - margin, high + margin]).update_layout(showlegend=False, height=480)

    rows = {column: np.asarray(values)[order] for column, values in table.items()}
    layout: dict[str, str | CellText] = {VERDICT: lambda row: row["outlier"] or "near the line", "Card": "card"}
    layout[capital(names[t.COST])] = columns[t.COST]
    for stat in STATS:
        layout |= {
            capital(names[stat]): columns[stat],
            f"Usual {names[stat]} at that cost": f"{columns[stat]}_expected",
        }
    far = sum(map(bool, table["outlier"]))
    summary = f"A point of {names[t.COST]} buys {buys}.\nCards far from that line: {far} of {len(units)}."
    title = f"Stats against {names[t.COST]}"
    about += "; text is not counted; in the figure, orange is far from the line, and a larger dot is more cards"
    result = finding(rows, list(rows), title, about, summary, draw, layout)
    result.attrs["per_cost"] = {columns[stat]: (x.value, x.low, x.high) for stat, x in slopes.items()}
    return result


def figures(value: float) -> str:
    return number(value, ",.0f" if abs(value) >= 100 else ".2f")


def scatter(frame: Answer, cost: str, stat: str) -> list[go.Scatter]:
    """Cards with the same numbers share a dot, which grows with them."""
    names: dict[tuple[int, int], list[str]] = defaultdict(list)
    surprise = {}
    for name, x, y, z in zip(frame["card"], frame[cost], frame[stat], frame[f"{stat}_z"], strict=True):
        names[x, y].append(name)
        surprise[x, y] = z
    far = sorted((spot for spot in names if abs(surprise[spot]) > OUTLYING), key=lambda spot: -abs(surprise[spot]))
    named: list[tuple[int, int]] = []
    for x, y in far:  # labels run sideways, so two at one height would collide
        if len(named) < MOST_NAMED and not any(y == other and abs(x - near) <= 2 for near, other in named):
            named.append((x, y))
    line = frame.sort_values(cost)
    dots = go.Scatter(
        x=[x for x, _ in names],
        y=[y for _, y in names],
        mode="markers+text",
        marker_size=[min(26, 5 + 3 * len(cards) ** 0.5) for cards in names.values()],
        marker_color=[SEAT_COLOURS[spot in far] for spot in names],
        text=[listed(cards, 1, " ") if spot in named else "" for spot, cards in names.items()],
        textposition=[f"{'top' if z > 0 else 'bottom'} center" for z in surprise.values()],
        cliponaxis=False,
        textfont_size=11,
        hovertext=[listed(cards, 12, "<br>") for cards in names.values()],
        hoverinfo="text",
    )
    trend = {"x": list(line[cost]), "y": list(line[f"{stat}_expected"])}
    return [go.Scatter(trend, mode="lines", line={"color": GREY, "dash": "dot"}, hoverinfo="skip"), dots]


def listed(names: list[str], most: int, between: str) -> str:
    return between.join([*map(plain, names[:most]), *([f"+{len(names) - most} more"] if len(names) > most else [])])


def priced_features(card: Card) -> list[str]:
    text = any(not x.keywords() for x in card.printed.abilities) and not card.game.words.classes
    return [*abilities_of(card), *card.game.look(card.printed).label.split(), *(["Other text"] if text else [])]


def prices(cards: CardSet) -> Answer:
    """What the set charges, in points of cost, for each stat, keyword, class of effect and label.

    It is a fit of the printed costs, and says nothing of what is strong in play. A price is missing where the set
    cannot tell it apart from another, or fewer than three cards have the feature.
    """
    units, stats, about = units_of(cards)
    features = [priced_features(card) for card in units]
    counts = Counter(name for own in features for name in own)
    # A stat is priced by the point or, where it runs to thousands, by the thousand.
    steps = {stat: 10 ** max(0, len(str(int(np.median(stats[stat])))) - 1) for stat in STATS}
    columns = {f"{step:,} {cards.game.words.stats[stat]}": stats[stat] / step for stat, step in steps.items()}
    columns |= {name: np.array([name in own for own in features]) for name, _ in counts.most_common()}
    terms = fit([np.ones(len(units)), *columns.values()], stats[t.COST]).terms[1:]
    sizes = [counts.get(name, len(units)) for name in columns]
    terms = [term if size >= FEWEST_PRICED else UNKNOWN for term, size in zip(terms, sizes, strict=True)]
    calls = verdicts(terms, "costs more", "costs less")
    rows = [
        (name, size, x.value, x.low, x.high, call if x.p == x.p else "cannot be told")
        for name, size, x, call in zip(columns, sizes, terms, calls, strict=True)
    ]
    unit = f"points of {cards.game.words.stats[t.COST]}"

    def draw(frame: Answer) -> go.Figure:
        shown = frame.dropna()
        figure = dot_plot(shown["feature"], shown, "price", 0, unit, CHEAP.certainties(shown))
        return figure.update_xaxes(tickformat="+.1f").update_traces(hovertemplate="%{text}: %{x:+.2f}<extra></extra>")

    about += "; 95% intervals; from printed costs, not from play"
    headers = ["feature", "cards", "price", "low", "high", "verdict"]
    result = finding(rows, headers, f"What the set charges, in {unit}", about, "", draw, PRICES)
    clear = result[[x == CLEAR for x in CHEAP.certainties(result)]]
    result.summary = "The set's printed costs put no clear price on any feature."
    if len(clear):
        top = clear.loc[clear["price"].abs().idxmax()]
        result.summary = f"The largest clear price is that of {top['feature']}: {top['price']:+.2f} {unit}."
    return result
