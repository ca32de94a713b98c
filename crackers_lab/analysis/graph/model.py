"""The graph that designers get: a networkx MultiDiGraph that can also give its tables."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import networkx as nx
lazy import pandas as pd

from ...engine import event_kinds as ev
from ...errors import LabError, did_you_mean
from ...play.game import Game
from ...play.telling.explain import Cause
from ...play.telling.narration import chain
from ...sheets.files import FilePath, write_text
from . import tables
from .observed import Observations
from .wiring import Wiring

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True)
class Watched:
    """The games behind a graph of what did happen."""

    seen: Observations
    could: TriggerGraph
    replay: Callable[[int], Game]

    def moment(self, game: int, effect: int) -> tuple[Game, int]:
        """One of the games, standing just after one of its effects, and that effect's id among its events."""
        found = self.replay(game)
        event = [e for e in chain(found.history.line[-1].position.last_event) if e.kinds & ev.USE][effect].number
        found.go_to_event(event)
        return found, event


class TriggerGraph(nx.MultiDiGraph):  # type: ignore[misc]
    """What sets off, pays for, boosts or answers what. Arrows run from cause to consequence.

    A node has `type` ("card", "token" or "rule"), `group`, `colour`, `text` and `playable`. An edge has `kind`,
    `event`, `crosses`, `source_text` and `target_text`; from games, also `count`, `games` and `predicted`.
    """

    wiring: Wiring | None = None
    watched: Watched | None = None
    decks: Mapping[str, frozenset[str]] = {}
    made_from: Sequence[Any] = ()  # the sets, decks or cards of a graph of what could happen

    def copy(self, as_view: bool = False) -> TriggerGraph:
        other: TriggerGraph = super().copy(as_view)
        other.wiring, other.watched, other.decks = self.wiring, self.watched, self.decks
        other.made_from = self.made_from
        return other

    def _wiring(self) -> Wiring:
        if self.wiring is None:
            raise LabError("Ask this of the whole graph from trigger_graph, not of a part of it.")
        return self.wiring

    def _watched(self) -> Watched:
        if self.watched is None:
            raise LabError("This needs the graph of what did happen: give trigger_graph a game or a simulation.")
        return self.watched

    @property
    def could(self) -> TriggerGraph:
        """The graph of what could happen with these cards."""
        return self.watched.could if self.watched else self

    @property
    def edge_table(self) -> pd.DataFrame:
        """A row for each edge."""
        return tables.edges(self, self.watched is not None)

    @property
    def card_table(self) -> pd.DataFrame:
        """A row for each card: how many cards it feeds and is fed by, its role, centrality and cluster."""
        return tables.cards(self)

    @property
    def unconnected(self) -> list[str]:
        """The playable cards with no edge to or from another card. They may still be fine cards."""
        linked = tables.between_cards(self, crossing=True)
        return [name for name, degree in linked.degree if not degree and self.nodes[name]["playable"]]

    @property
    def unfed(self) -> pd.DataFrame:
        """The triggers that neither the rules nor any of these cards, on either side, can set off."""
        return tables.unfed(self._wiring())

    @property
    def clusters(self) -> pd.DataFrame:
        """Groups of cards that work with each other more than with the rest."""
        return tables.clusters(self)

    @property
    def synergy(self) -> pd.DataFrame:
        """How many pairs of cards there are in which one of the row's group helps one of the column's."""
        return tables.synergy(self)

    def chains(self, by: str = "count", limit: int = 20) -> pd.DataFrame:
        """Cards that set each other off in turn: the commonest (`by="count"`) or the longest (`by="length"`).

        From games, these are whole chains as they happened. Otherwise they are the longest that the text allows.
        """
        if by not in ("count", "length"):
            raise LabError(f'Chains are sorted by "count" or "length", not {by!r}.')
        if self.watched:
            return tables.seen_chains(self.watched.seen, by, limit)
        return tables.possible_chains(self._wiring(), limit)

    @property
    def never_happened(self) -> pd.DataFrame:
        """The predicted triggers and answers that no game showed. Games record no cause for a boost or a payment."""
        watched = self._watched()
        return tables.never_happened(watched.could, watched.seen, self.decks)

    def example(self, source: str, target: str, key: int | None = None) -> Game:
        """A game at a moment when `source` set off `target`. Of several such edges, the commonest, or number `key`."""
        return self.moment(source, target, key)[0]

    def why(self, source: str, target: str, key: int | None = None) -> Cause:
        """The chain of events that the same moment belongs to, as a tree."""
        game, event = self.moment(source, target, key)
        return game.why(event)

    def moment(self, source: str, target: str, key: int | None = None) -> tuple[Game, int]:
        """The same game, with the id that the effect has among its `events`."""
        watched = self._watched()
        for name in (source, target):
            if name not in self:
                raise LabError(f'There is no card "{name}" in the graph.{did_you_mean(name, self)}')
        edges = [data for at, data in self[source].get(target, {}).items() if key in (None, at)]
        if not edges:
            raise LabError(f'"{source}" never set off "{target}" in these games.')
        edge = max(edges, key=lambda data: data["count"])
        return watched.moment(edge["example_game"], edge["example_effect"])

    def save_graphml(self, path: FilePath, overwrite: bool = False) -> Path:
        """Write GraphML, for Gephi, yEd or Cytoscape."""
        edges = ((a, b, f"e{at}", data) for at, (a, b, data) in enumerate(self.edges(data=True)))
        plain = nx.MultiDiGraph()
        plain.add_nodes_from(self.nodes(data=True))
        plain.add_edges_from(edges)
        return write_text(path, NOT_IN_XML.sub("", "\n".join(nx.generate_graphml(plain))) + "\n", overwrite)

    def __repr__(self) -> str:
        cards: list[Any] = [data for _, data in self.nodes(data=True) if data.get("type") == "card"]
        unread = sum(not data["playable"] for data in cards)
        what = f"what did happen in {self.watched.seen.games:,} game(s)" if self.watched else "what could happen"
        left_out = f"; {unread} not playable, and so with no edges" if unread else ""
        return f"<Trigger graph of {what}: {len(cards):,} cards, {self.number_of_edges():,} edges{left_out}>"

    __str__ = __repr__
