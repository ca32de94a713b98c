"""Where the explorer's dots, arrows and labels go, in pixels: the whole set, one card, or one chain."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...analysis.graph.signals import KINDS
from ...play.telling.charts import GREY, SEAT_COLOURS
from ...play.telling.explain import Cause

WIDTH, HEIGHT = 760, 640
MOST_ARROWS = 220
FROM_EACH_HUB = 5  # where not all fit
MOST_NEIGHBOURS = 32  # on each side
MOST_EVENTS = 40
LABELLED = 45  # with no more cards than this, all have their names
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
LETTER, LINE = 6.2, 14  # the room that a label takes
Point = tuple[float, float]
Nodes = Mapping[str, Mapping[str, Any]]


class Arrow(NamedTuple):
    """All the edges of one kind from one card to another."""

    source: str
    target: str
    kind: str
    times: int


class Dot(NamedTuple):
    name: str
    at: Point
    colour: str
    size: float
    label: str = ""
    side: str = "top center"
    symbol: str = "circle"
    faint: bool = False
    hover: str = ""


@dataclass
class Scene:
    dots: list[Dot] = field(default_factory=list)
    arrows: list[tuple[Point, Point, str]] = field(default_factory=list)
    branches: list[list[Point]] = field(default_factory=list)  # of a tree
    titles: list[tuple[Point, str, str]] = field(default_factory=list)  # each with its colour
    note: str = ""
    height: int = HEIGHT
    along: float = 0.75  # where on its line an arrow's head is


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def dot(nodes: Nodes, name: str, at: Point, size: float, **look: Any) -> Dot:
    node = nodes[name]
    symbol = {"rule": "square", "token": "diamond"}.get(node["type"], "circle") if node["playable"] else "x"
    return Dot(name, at, node["colour"], size, symbol=symbol, hover=f"{name}\n{node['text']}", **look)


def islands(nodes: Nodes, degree: Mapping[str, int]) -> tuple[dict[str, Point], list[tuple[Point, str, str]], float]:
    """Each group as a disc with its best-connected cards inside, in a ring around the rules. No two dots overlap."""
    groups = defaultdict(list)
    for name in sorted(nodes, key=lambda name: -degree.get(name, 0)):
        groups[nodes[name]["group"] if nodes[name]["type"] != "rule" else ""].append(name)
    rules = groups.pop("", [])
    radius = {group: math.sqrt(len(names)) + 0.9 for group, names in sorted(groups.items())}
    total, widest = sum(radius.values()), max(radius.values(), default=1)
    angles, turned = [], 0.0
    for size in radius.values():
        angles.append(2 * math.pi * (turned + size / 2) / total)
        turned += size
    sizes = list(radius.values())
    ring = widest + 2.2
    for at in range(len(sizes) if len(sizes) > 1 else 0):
        ring = max(ring, (sizes[at] + sizes[at - 1]) / (2 * abs(math.sin((angles[at] - angles[at - 1]) / 2))))
    centres = [(1.12 * ring * math.sin(angle), -ring * math.cos(angle)) for angle in angles]
    xs = [x + way * size for (x, _), size in zip(centres, sizes, strict=True) for way in (-1, 1)] + [-2.5, 2.5]
    ys = [y + way * size for (_, y), size in zip(centres, sizes, strict=True) for way in (-1, 1)] + [-2.5, 2.5]
    scale = min((WIDTH - 70) / (max(xs) - min(xs)), (HEIGHT - 30) / (max(ys) - min(ys)))

    def placed(x: float, y: float) -> Point:
        return WIDTH / 2 + (x - (max(xs) + min(xs)) / 2) * scale, HEIGHT / 2 + 8 + (y - (max(ys) + min(ys)) / 2) * scale

    points, titles = {}, []
    for (group, size), (x, y) in zip(radius.items(), centres, strict=True):
        for at, name in enumerate(groups[group]):
            distance, angle = math.sqrt(at + 0.5), at * GOLDEN_ANGLE
            points[name] = placed(x + distance * math.cos(angle), y + distance * math.sin(angle))
        titles.append((placed(x, y - size + 0.1), group, nodes[groups[group][0]]["colour"]))
    x, y = placed(0, 0)
    for at, name in enumerate(rules):
        points[name] = x + (28 if at % 2 else -28), y + (at - (len(rules) - 1) / 2) * 30
    return points, titles, scale


def telling(nodes: Nodes, arrows: Sequence[Arrow]) -> list[Arrow]:
    """As many as can be read: each card's best first. Best is commonest or else most particular, since an arrow says
    little if either end has a great many."""
    if len(arrows) <= MOST_ARROWS:
        return list(arrows)
    out, into = Counter((x.source, x.kind) for x in arrows), Counter((x.target, x.kind) for x in arrows)
    ranked = sorted(arrows, key=lambda x: (-x.times, out[x.source, x.kind] * into[x.target, x.kind]))
    ruled = {x: None for x in ranked if "rule" in (nodes[x.source]["type"], nodes[x.target]["type"])}
    between, reached, best = [x for x in ranked if x not in ruled], set[str](), []
    for arrow in between:
        if arrow.source not in reached or arrow.target not in reached:
            reached.update(arrow[:2])
            best.append(arrow)
    hubs = [name for name, node in nodes.items() if node["type"] == "rule"]
    few = [arrow for hub in hubs for arrow in [x for x in ruled if hub in x[:2]][:FROM_EACH_HUB]]
    return list(dict.fromkeys([*few, *best, *between, *ruled]))[:MOST_ARROWS]


def whole_set(nodes: Nodes, arrows: Sequence[Arrow], degree: Mapping[str, int], lit: Collection[str] | None) -> Scene:
    """With `lit`, those cards stand out, and only the arrows among them are drawn."""
    points, titles, scale = islands(nodes, degree)
    arrows = [x for x in arrows if x.source != x.target and (lit is None or (x.source in lit and x.target in lit))]
    shown, most = telling(nodes, arrows), max(degree.values(), default=0) or 1
    scene = Scene(arrows=[(points[x.source], points[x.target], x.kind) for x in shown], titles=titles)
    taken = [(x, y, len(title) * LETTER * 1.4) for (x, y), title, _ in titles]
    named: Counter[str] = Counter()
    for name in sorted(nodes, key=lambda name: (nodes[name]["type"] != "rule", -degree.get(name, 0))):
        (x, y), faint, group = points[name], lit is not None and name not in lit, nodes[name]["group"]
        size = min(scale, 20) * (0.5 + 0.5 * math.sqrt(degree.get(name, 0) / most) if lit is None or faint else 1.1)
        label, side = "", "top center"
        if not faint and (lit or len(nodes) <= LABELLED or named[group] < (4 if nodes[name]["type"] == "rule" else 3)):
            text = shortened(name, 24)
            for place, shift in (("top center", -size / 2 - 7), ("bottom center", size / 2 + 7)):
                width = len(text) * LETTER
                if all(abs(y + shift - b) >= LINE or abs(x - a) >= (width + other) / 2 for a, b, other in taken):
                    label, side = text, place
                    taken.append((x, y + shift, width))
                    named[group] += 1
                    break
        scene.dots.append(dot(nodes, name, (x, y), size, label=label, side=side, faint=faint))
    if len(shown) < len(arrows):
        which = "commonest" if shown[0].times else "most particular"
        scene.note = (
            f"Showing {len(shown)} of {len(arrows):,} arrows, each card's {which} first. Click a card for all its own."
        )
    return scene


def one_card(nodes: Nodes, arrows: Sequence[Arrow], name: str) -> Scene:
    """What leads to the card on the left, and what it leads to on the right."""
    centre = WIDTH / 2, HEIGHT / 2
    scene = Scene(
        [dot(nodes, name, centre, 30)], titles=[((WIDTH / 2, 50), shortened(name, 34), nodes[name]["colour"])]
    )
    hidden, scene.along = 0, 0.5
    for inward, x, side, title in (
        (True, 190, "middle left", "Leads to it"),
        (False, 570, "middle right", "It leads to"),
    ):
        kinds: dict[str, list[str]] = defaultdict(list)
        for arrow in sorted(arrows, key=lambda arrow: (-arrow.times, KINDS.index(arrow.kind))):
            if (arrow.target if inward else arrow.source) == name:
                kinds[arrow.source if inward else arrow.target].append(arrow.kind)
        others = sorted(list(kinds)[:MOST_NEIGHBOURS], key=lambda x: (KINDS.index(kinds[x][0]), nodes[x]["group"], x))
        hidden += len(kinds) - len(others)
        step = min(34.0, (HEIGHT - 50) / max(1, len(others)))
        scene.titles.append(((x + (-60 if inward else 60), 16), f"{title}: {len(kinds)}", GREY))
        for row, other in enumerate(others):
            y = HEIGHT / 2 + 14 + (row - (len(others) - 1) / 2) * step
            scene.dots.append(dot(nodes, other, (x, y), 13, label=shortened(other, 27), side=side))
            for at, kind in enumerate(kinds[other]):
                end = x, y + 3 * at
                scene.arrows.append((end, centre, kind) if inward else (centre, end, kind))
    if hidden:
        scene.note = f"{hidden} more neighbours do not fit: the list has them, or narrow the filters."
    return scene


def one_chain(chain: Cause) -> Scene:
    """An event a row, each hanging from its cause."""
    rows = chain.flat()
    first = max(0, max(at for at, (_, event) in enumerate(rows) if event.on_path) - MOST_EVENTS + 8)
    shown = rows[first : first + MOST_EVENTS]
    least = min(depth for depth, _ in shown)
    indent = min(26.0, 260 / max(1, max(depth for depth, _ in shown) - least))
    scene = Scene(height=max(120, 28 * len(shown) + 24))
    latest: dict[int, Point] = {}
    for row, (depth, event) in enumerate(shown):
        x, y = latest[depth] = 18 + (depth - least) * indent, 24.0 + 28 * row
        if depth - 1 in latest:
            scene.branches.append([latest[depth - 1], (latest[depth - 1][0], y), (x, y)])
        label = " " + shortened(event.text, int((WIDTH - x - 20) / LETTER))
        colour = SEAT_COLOURS[1] if event.on_path else GREY
        scene.dots.append(Dot("", (x, y), colour, 11, label, "middle right", hover=event.text))
    if len(shown) < len(rows):
        scene.note = f"Showing events {first + 1} to {first + len(shown)} of the {len(rows):,} in this chain."
    return scene
