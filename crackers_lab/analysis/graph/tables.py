"""A trigger graph as DataFrames."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

import networkx as nx
lazy import pandas as pd

from ...engine import terms as t
from ...play.setups import whole_number
from .observed import Observations
from .signals import ANSWERS, TRIGGERS, Line
from .wiring import Edge, Wiring

SEEN_COLUMNS = ["count", "games", "predicted", "example_game", "example_effect", "example_turn"]
CHAINS_EXPLORED = 200_000
LONGEST_POSSIBLE = 8


def frame(rows: Any, columns: list[str]) -> pd.DataFrame:
    return pd.DataFrame(list(rows), columns=columns)


def edges(graph: Any, seen: bool) -> pd.DataFrame:
    rows = ({"source": a, "target": b, **data} for a, b, data in graph.edges(data=True))
    table = frame(rows, [*Edge._fields, *(SEEN_COLUMNS if seen else [])])
    return table.sort_values("count", ascending=False, kind="stable", ignore_index=True) if seen else table


def between_cards(graph: Any, crossing: bool = False) -> Any:
    """One edge for each pair of different cards of which the first helps the second; the rules are left out."""
    simple = nx.DiGraph()
    simple.add_nodes_from(name for name, kind in graph.nodes(data="type") if kind != "rule")
    simple.add_edges_from(
        (a, b)
        for a, b, crosses in graph.edges(data="crosses")
        if a != b and (crossing or not crosses) and a in simple and b in simple
    )
    return simple


def communities(simple: Any) -> list[list[str]]:
    names = [name for name, degree in simple.degree if degree]
    number = {name: at for at, name in enumerate(names)}  # sets of numbers keep one order in every process
    found = nx.community.louvain_communities(nx.Graph((number[a], number[b]) for a, b in simple.edges), seed=0)
    return sorted((sorted(names[at] for at in group) for group in found), key=lambda group: (-len(group), group))


def cards(graph: Any) -> pd.DataFrame:
    simple, linked = between_cards(graph), between_cards(graph, crossing=True)
    rank = nx.pagerank(simple.to_undirected()) if len(simple) else {}
    cluster = {name: at for at, group in enumerate(communities(simple), 1) for name in group}
    rows = []
    for name in simple:
        data, feeds, fed_by = graph.nodes[name], simple.out_degree[name], simple.in_degree[name]
        role = "enabler" if feeds > 2 * fed_by else "payoff" if fed_by > 2 * feeds else "both"
        if not feeds and not fed_by:
            role = "not playable" if not data["playable"] else "across only" if linked.degree[name] else "unconnected"
        rows.append((name, data["group"], role, feeds, fed_by, rank[name] * len(simple), cluster.get(name)))
    table = frame(rows, ["card", "group", "role", "feeds", "fed_by", "centrality", "cluster"])
    table = table.astype({"cluster": "Int64"}).round({"centrality": 2})
    return table.sort_values("centrality", ascending=False, kind="stable", ignore_index=True)


def clusters(graph: Any) -> pd.DataFrame:
    simple, rows = between_cards(graph), []
    for at, names in enumerate(communities(simple), 1):
        group, count = Counter(graph.nodes[name]["group"] for name in names).most_common(1)[0]
        heart = max(names, key=simple.subgraph(names).degree)
        rows.append((at, len(names), group, round(count / len(names), 2), heart, tuple(names)))
    return frame(rows, ["cluster", "size", "main_group", "share", "best_connected", "cards"])


def synergy(graph: Any) -> pd.DataFrame:
    simple = between_cards(graph)
    group = dict(graph.nodes(data="group"))
    names = sorted({group[name] for name in simple})
    pairs = Counter((group[a], group[b]) for a, b in simple.edges)
    table = frame(([a, *(pairs[a, b] for b in names)] for a in names), ["helper", *names])
    return table.set_index("helper").rename_axis(columns="helped")


def unfed(wiring: Wiring) -> pd.DataFrame:
    rows = [(line.node, line.text) for line in wiring.lines if line.waits and not any(wiring.feeders(line))]
    return frame(dict.fromkeys(rows), ["card", "text"])


def never_happened(could: Any, seen: Observations, decks: Mapping[str, frozenset[str]]) -> pd.DataFrame:
    """Pairs that the decks kept apart, or together, had no chance and are left out."""
    sides = list(decks.values())
    waiting = {(line.node, line.text) for line in seen.wiring.lines if line.waits}

    def had_chance(edge: Edge) -> bool:
        if len(sides) != 2:
            return True
        first, second = ([name in side or could.nodes[name]["type"] != "card" for side in sides] for name in edge[:2])
        return any(first[at] and second[at ^ edge.crosses] for at in (0, 1))

    predicted = (Edge(a, b, **data) for a, b, data in could.edges(data=True))
    return frame(
        (
            edge
            for edge in predicted
            if edge.kind in (TRIGGERS, ANSWERS) and (edge.target, edge.target_text) in waiting
            if edge not in seen.edges and had_chance(edge)
        ),
        list(Edge._fields),
    )


def seen_chains(seen: Observations, by: str, limit: int) -> pd.DataFrame:
    rows = [(path, len(path), x.count, x.games, *x.example) for path, x in seen.chains.items()]
    table = frame(rows, ["cards", "length", "count", "games", *SEEN_COLUMNS[3:]])
    order = ["count", "length"] if by == "count" else ["length", "count"]
    return table.sort_values(order, ascending=False, kind="stable", ignore_index=True).head(
        whole_number(limit, "limit", 1)
    )


def followers(wiring: Wiring) -> dict[Line, list[Line]]:
    """For each card's line, the lines on its own side that it can set off."""
    found: dict[Line, dict[Line, None]] = {}
    for line in wiring.lines:
        for maker, _, side in wiring.feeders(line):
            if side == t.YOU and maker.ability is not None:
                found.setdefault(maker, {})[line] = None
    return {line: list(after) for line, after in found.items()}


def longer(paths: Iterable[tuple[Line, ...]], after: Mapping[Line, list[Line]]) -> Iterator[tuple[Line, ...]]:
    """Each run of lines with one more, on another card, that its last can set off."""
    for path in paths:
        names = {line.node for line in path}
        yield from ((*path, line) for line in after.get(path[-1], ()) if line.node not in names)


def possible_chains(wiring: Wiring, limit: int) -> pd.DataFrame:
    after, limit = followers(wiring), whole_number(limit, "limit", 1)
    level: list[tuple[Line, ...]] = [(line,) for line in after]
    found: list[tuple[str, ...]] = []
    while level and len(level[0]) < LONGEST_POSSIBLE:
        level = list(islice(longer(level, after), CHAINS_EXPLORED // LONGEST_POSSIBLE))
        found = list(dict.fromkeys(tuple(line.node for line in path) for path in level))[:limit] + found
    return frame(((path, len(path)) for path in found[:limit]), ["cards", "length"])
