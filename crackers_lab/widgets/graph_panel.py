"""The explorer's legend, and the panel that describes a card or a combo. All of a designer's text is escaped."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from importlib.resources import files
from typing import Any

from ..analysis.graph.model import TriggerGraph
from ..cards import drawing
from .common import CHART_STYLE
from .graph_figures import STROKES

MOST_LISTED = 150
NOT_MATHS = "tex2jax_ignore mathjax_ignore"
VERBS = {"triggers": "triggers", "enables": "enables", "boosts": "boosts", "answers": "is answered by"}
EdgeRow = tuple[str, str, int, Mapping[str, Any]]


def legend(colours: Mapping[str, str]) -> str:
    css = drawing.stylesheet() + files(__package__).joinpath("graph.css").read_text("utf-8")
    groups = (
        f'<span><i class="cl-dot" style="background:{x}"></i>{escape(name)}</span>' for name, x in colours.items()
    )
    kinds = (
        f'<span><i class="cl-stroke" style="border-top:2px {style} {colour}"></i>{VERBS[kind]}</span>'
        for kind, (colour, dash) in STROKES.items()
        for style in [{"dash": "dashed", "dot": "dotted"}.get(dash, dash)]
    )
    return (
        f'{CHART_STYLE}<style>{css}</style><div class="cl-graph-legend {NOT_MATHS}">{"".join([*groups, *kinds])}</div>'
    )


def panel(parts: Iterable[str]) -> str:
    return f'<div class="cl-graph-panel {NOT_MATHS}">{"".join(parts)}</div>'


def section(title: str, text: str = "") -> str:
    return f"<h4>{escape(title)}</h4>" + f"<p>{escape(text)}</p>" * bool(text)


def portrait(graph: TriggerGraph, name: str) -> str:
    assert graph.wiring is not None
    card = next((card for card in graph.wiring.cards + graph.wiring.unplayable if card.name == name), None)
    if card is None:
        return section(name, graph.nodes[name]["text"])
    return f'<div class="cl-portrait">{drawing.html_of(card)}</div>'


def sentence(source: str, target: str, edge: Mapping[str, Any]) -> str:
    details = [edge["event"], *["across the table"] * edge["crosses"]]
    details += [f"{edge['count']:,}×"] if "count" in edge else []
    return f"{source} {VERBS[edge['kind']]} {target} ({', '.join(details)})"


def about_card(graph: TriggerGraph, name: str, edges: Sequence[EdgeRow]) -> str:
    parts = [portrait(graph, name)]
    for title, end, text in (("It leads to", 0, "target_text"), ("Leads to it", 1, "source_text")):
        own = [edge for edge in edges if edge[end] == name]
        parts.append(section(title, "" if own else "Nothing, with these filters."))
        parts += [
            f'<div class="cl-link" style="border-color:{STROKES[edge["kind"]][0]}">'
            f"{escape(sentence(source, target, edge))}<small>{escape(edge[text])}</small></div>"
            for source, target, _, edge in own[:MOST_LISTED]
        ]
        parts += [f"<p>And {len(own) - MOST_LISTED:,} more, in the graph's edge_table.</p>"] * (len(own) > MOST_LISTED)
    return panel(parts)


def combo_title(row: Mapping[str, Any]) -> str:
    names = (" → " if row["kind"] == "chain" else " + ").join(row["cards"])
    return f"{row['kind'].title()}{'' if row['proven'] else ', not proven'}: {names}"


def about_combo(graph: TriggerGraph, row: Mapping[str, Any]) -> str:
    assert graph.wiring is not None
    parts = [
        section(combo_title(row), " ".join(filter(None, [row["how"] and f"{row['how'].capitalize()}.", row["note"]])))
    ]
    if row["grows"]:
        parts.append(section("Each time round", row["grows"]))
    if row["needs"]:
        parts.append(section("It needs", f"{graph.wiring.game.words.energy_count(row['energy'])}; {row['needs']}"))
    return panel(parts + [portrait(graph, name) for name in dict.fromkeys(row["cards"]) if name in graph])


def about_set(graph: TriggerGraph) -> str:
    parts = [section(repr(graph)[1:-1], "Click a card to see it with its neighbours. Larger dots have more arrows.")]
    unfed, alone = graph.unfed, graph.unconnected
    table = graph.card_table
    for title, column in (("Help the most cards", "feeds"), ("Helped by the most cards", "fed_by")):
        top = table[table[column] > 0].sort_values(column, ascending=False, kind="stable").head(5)
        lines = [f"{card} ({count})" for card, count in zip(top["card"], top[column], strict=True)]
        parts += [section(title, "\n".join(lines))] * bool(lines)
    if len(unfed):
        parts.append(section("Nothing sets these off", ", ".join(dict.fromkeys(unfed["card"][:MOST_LISTED]))))
    if alone:
        parts.append(section(f"Linked to no other card: {len(alone)}", ", ".join(alone[:MOST_LISTED])))
    return panel(parts)
