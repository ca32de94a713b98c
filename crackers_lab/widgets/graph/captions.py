"""The explorer's legend, and the panel that describes a card or a combo."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ...analysis.graph.model import TriggerGraph
from ...cards import drawing
from ...markup import macro
from .figures import STROKES

MOST_LISTED = 150
TEMPLATES = "widgets/graph/captions.html"
VERBS = {"triggers": "triggers", "enables": "enables", "boosts": "boosts", "answers": "is answered by"}
EdgeRow = tuple[str, str, int, Mapping[str, Any]]


class Section(NamedTuple):
    title: str
    text: str = ""
    links: Sequence[tuple[str, str, str]] = ()  # each a colour, a sentence and the line of text behind it
    face: str = ""  # a card's picture, in place of the title


def legend(colours: Mapping[str, str]) -> str:
    return macro(TEMPLATES, "legend", colours, STROKES, VERBS)


def panel(sections: Sequence[Section]) -> str:
    return macro(TEMPLATES, "panel", sections)


def portrait(graph: TriggerGraph, name: str) -> Section:
    assert graph.wiring is not None
    card = next((card for card in graph.wiring.cards + graph.wiring.unplayable if card.name == name), None)
    return Section(name, graph.nodes[name]["text"]) if card is None else Section(name, face=drawing.html_of(card))


def sentence(source: str, target: str, edge: Mapping[str, Any]) -> str:
    details = [edge["event"], *(["across the table"] if edge["crosses"] else [])]
    if "count" in edge:
        details.append(f"{edge['count']:,}×")
    return f"{source} {VERBS[edge['kind']]} {target} ({', '.join(details)})"


def about_card(graph: TriggerGraph, name: str, edges: Sequence[EdgeRow]) -> str:
    parts = [portrait(graph, name)]
    for title, end, text in (("It leads to", 0, "target_text"), ("Leads to it", 1, "source_text")):
        own = [edge for edge in edges if edge[end] == name]
        links = [(STROKES[edge["kind"]][0], sentence(a, b, edge), edge[text]) for a, b, _, edge in own[:MOST_LISTED]]
        more = f"And {len(own) - MOST_LISTED:,} more, in the graph's edge_table." if len(own) > MOST_LISTED else ""
        parts.append(Section(title, more if own else "Nothing, with these filters.", links))
    return panel(parts)


def combo_title(row: Mapping[str, Any]) -> str:
    names = (" → " if row["kind"] == "chain" else " + ").join(row["cards"])
    return f"{row['kind'].title()}{'' if row['proven'] else ', not proven'}: {names}"


def about_combo(graph: TriggerGraph, row: Mapping[str, Any]) -> str:
    assert graph.wiring is not None
    parts = [
        Section(combo_title(row), " ".join(filter(None, [row["how"] and f"{row['how'].capitalize()}.", row["note"]])))
    ]
    if row["grows"]:
        parts.append(Section("Each time round", row["grows"]))
    if row["needs"]:
        parts.append(Section("It needs", f"{graph.wiring.game.words.energy_count(row['energy'])}; {row['needs']}"))
    return panel(parts + [portrait(graph, name) for name in dict.fromkeys(row["cards"]) if name in graph])


def about_set(graph: TriggerGraph) -> str:
    parts = [Section(repr(graph)[1:-1], "Click a card to see it with its neighbours. Larger dots have more arrows.")]
    unfed, alone = graph.unfed, graph.unconnected
    table = graph.card_table
    for title, column in (("Help the most cards", "feeds"), ("Helped by the most cards", "fed_by")):
        top = table[table[column] > 0].sort_values(column, ascending=False, kind="stable").head(5)
        lines = [f"{card} ({count})" for card, count in zip(top["card"], top[column], strict=True)]
        if lines:
            parts.append(Section(title, "\n".join(lines)))
    if len(unfed):
        parts.append(Section("Nothing sets these off", ", ".join(dict.fromkeys(unfed["card"][:MOST_LISTED]))))
    if alone:
        parts.append(Section(f"Linked to no other card: {len(alone)}", ", ".join(alone[:MOST_LISTED])))
    return panel(parts)
