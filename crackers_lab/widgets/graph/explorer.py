"""The trigger graph's explorer."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import ipywidgets as w
import plotly.graph_objects as go

from ...analysis.combos.finding import combos as find_combos
from ...analysis.combos.results import Combos
from ...analysis.graph.building import named, trigger_graph
from ...analysis.graph.model import TriggerGraph
from ...analysis.graph.signals import KINDS
from ...cards.card_set import CardSet
from ...cards.decks import Deck
from ...cards.working_set import working_set
from ...errors import LabError, did_you_mean
from ...play.game import Game
from ..board import Board, BoardSlot
from ..common import CHART, Status, close_all, labelled, offer, row, text_html
from ..sets.sheet_bar import SheetBar
from . import captions, scenes
from .figures import DOTS, blank_figure, draw
from .scenes import Arrow, Scene

COULD, DID = "Could happen", "Did happen"
EVERY = ""
MOST_COMBOS = 300


class GraphExplorer(w.VBox):  # type: ignore[misc]
    """The trigger graph of cards, decks, a game or a simulation, to search, filter and click.

    `combos` is a table from `cl.combos`; without it, a button finds them. `decks` are offered as a filter.
    """

    def __init__(self, source: Any, combos: Combos | None = None, decks: Sequence[Deck] = ()) -> None:
        if not isinstance(decks, list | tuple) or not all(isinstance(deck, Deck) for deck in decks):
            raise LabError("Give decks as a list of decks.")
        if combos is not None and not (isinstance(combos, Combos) and "proof" in combos.columns):
            raise LabError("Give combos as the table from cl.combos, with all its columns.")
        self.graph = source if isinstance(source, TriggerGraph) else trigger_graph(source)
        if self.graph.wiring is None:
            raise LabError("The explorer needs a whole graph from trigger_graph, not a part of one.")
        self.game_spec = self.graph.wiring.game
        self._given, self._given_decks = self.graph.made_from, decks
        self.decks = self._deck_filters(decks)
        self.selected: str | None = None
        self.board: Board | None = None
        self.scene = Scene()
        self._quiet = False
        self._summaries: dict[str, str] = {}
        self._controls()
        sets = [x.card_set if isinstance(x, Deck) else x for x in self._given]
        is_one_set = all(isinstance(x, CardSet) for x in sets) and len({working_set(x) for x in sets}) == 1
        self.sheet = SheetBar(sets[0], self.status, self._follow) if is_one_set else None
        self.figure = go.FigureWidget(blank_figure())
        self.figure.data[DOTS].on_click(lambda _, points, __: self.status.guard(lambda: self._clicked(points))())
        side = w.Box(
            [self.details], layout={"flex": "1 1 240px", "max_height": f"{scenes.HEIGHT}px", "overflow": "auto"}
        )
        picture = w.Box([self.figure], layout={"flex": f"0 0 {scenes.WIDTH + 4}px", "overflow": "hidden"})
        picture.add_class(CHART)
        super().__init__(
            [
                *([self.sheet] if self.sheet else []),
                row(self.search, self.mode, self.group, self.deck, self.status.button("Whole set", self.clear)),
                row(w.Label("Arrows:"), *self.kinds.values(), self.crossing, self.rules),
                self.legend,
                w.HBox([picture, side], layout={"flex_flow": "row wrap", "align_items": "flex-start"}),
                self.note,
                self.moments,
                row(self.find_button, self.open_button, self.bar),
                self.combo,
                self.status,
                self.table,
            ]
        )
        self.add_class("cl-graph").add_class("cls-box-keys")
        self._list_combos(combos)
        self._filter()
        if self.sheet and any(x.version != self.sheet.shown.version for x in sets):
            self.status.guard(self._follow)()

    def _deck_filters(self, decks: Sequence[Deck]) -> dict[str, frozenset[str]]:
        return {**self.graph.decks, **named([x.name for x in decks], [x.counts for x in decks])}

    def _follow(self) -> None:
        assert self.sheet is not None and self.graph.wiring is not None
        working, had_combos = self.sheet.working, self.combos is not None
        parts = [working.carried(x) if isinstance(x, Deck) else working.cards for x in self._given]
        decks = [working.carried(x) if working_set(x.card_set) is working else x for x in self._given_decks]
        self.graph, self._summaries = trigger_graph(parts, self.graph.wiring.settings.changed()), {}
        self.decks = self._deck_filters(decks)
        self._list_combos(None)
        self._list_groups()
        self._filter()
        self.status.say("The cards have changed, so find their combos again." if had_combos else "")

    def _list_groups(self) -> None:
        nodes = self.graph.nodes
        self.legend.value = captions.legend(
            dict(sorted({nodes[x]["group"]: nodes[x]["colour"] for x in nodes}.items()))
        )
        groups = sorted({nodes[name]["group"] for name in nodes if nodes[name]["type"] != "rule"})
        offer(self.group, [("All", EVERY), *((name, name) for name in groups)])

    def _controls(self) -> None:
        self.status = status = Status()
        watched = self.graph.watched is not None
        self.search = w.Text(placeholder="Search names and text", layout={"width": "190px"})
        self.mode = w.ToggleButtons(options=[COULD, DID], value=DID if watched else COULD, disabled=not watched)
        self.mode.style.button_width = "130px"
        self.mode.tooltips = ["From the cards' text", "From a game or a simulation, if the explorer is given one"]
        self.group, self.legend = labelled(w.Dropdown, self.game_spec.group_name), w.HTML()
        self._list_groups()
        self.deck = labelled(w.Dropdown, "Deck", options=[("All", EVERY), *((name, name) for name in self.decks)])
        self.deck.disabled = not self.decks

        def box(label: str) -> w.Checkbox:
            return w.Checkbox(True, description=label, indent=False, layout={"width": "auto", "margin": "0 8px"})

        self.kinds = {kind: box(kind) for kind in KINDS}
        self.crossing, self.rules = box("across the table"), box("from the rules")
        for control in (self.mode, self.group, self.deck, self.crossing, self.rules, *self.kinds.values()):
            control.observe(status.guard(self._filter), "value")
        self.search.observe(status.guard(self._searched), "value")
        self.details, self.note = w.HTML(), w.HTML()
        self.edge = labelled(w.Dropdown, "A moment when", "520px")
        self.moments = row(self.edge, status.button("Show its chain and board", self.show_moment))
        self.find_button = status.button("Find combos", self.find_combos)
        self.open_button = status.button("Open on the board", self.open_combo, style="primary")
        self.bar = w.FloatProgress(max=1, layout={"display": "none"})
        self.combo = w.Select(rows=6, layout={"width": "auto"})
        self.combo.observe(status.guard(self._combo_chosen), "value")
        self.table = BoardSlot()

    @property
    def shown(self) -> TriggerGraph:
        return self.graph if self.mode.value == DID else self.graph.could

    def _filter(self) -> None:
        graph, group, deck = self.shown, self.group.value, self.decks.get(self.deck.value)
        self._nodes = {
            name: node
            for name, node in graph.nodes(data=True)
            if (
                self.rules.value
                if node["type"] == "rule"
                else group in (EVERY, node["group"]) and (deck is None or name in deck or node["type"] == "token")
            )
        }
        self._wanted = {kind for kind, box in self.kinds.items() if box.value}
        times: Counter[tuple[str, str, str]] = Counter()
        for source, target, edge in graph.edges(data=True):
            if source in self._nodes and target in self._nodes and self._passes(edge):
                times[source, target, edge["kind"]] += edge.get("count", 0)
        self._arrows = [Arrow(*arrow, count) for arrow, count in times.items()]
        self._degree = Counter(name for arrow in self._arrows for name in arrow[:2])
        if self.mode.value not in self._summaries:
            self._summaries[self.mode.value] = captions.about_set(graph)
        self.refresh()

    def _passes(self, edge: Any) -> bool:
        return edge["kind"] in self._wanted and (self.crossing.value or not edge["crosses"])

    def refresh(self) -> None:
        """Draw the chosen card or, failing that, the whole set with any combo or search lit up."""
        graph, name, edges = self.shown, self.selected, []
        if name is not None and name in graph:
            nodes = self._nodes | {name: graph.nodes[name]}
            touching = [*graph.out_edges(name, keys=True, data=True), *graph.in_edges(name, keys=True, data=True)]
            edges = list(
                {x[:3]: x for x in touching if x[0] in nodes and x[1] in nodes and self._passes(x[3])}.values()
            )
            edges.sort(key=lambda x: (-x[3].get("count", 0), KINDS.index(x[3]["kind"])))
            arrows = {(a, b, x["kind"]): Arrow(a, b, x["kind"], x.get("count", 0)) for a, b, _, x in reversed(edges)}
            self._draw(scenes.one_card(nodes, list(arrows.values()), name), captions.about_card(graph, name, edges))
        elif self.combo.value is not None:
            combo = self._rows[self.combo.value]
            nodes = self._nodes | {x: graph.nodes[x] for x in combo["cards"] if x in graph}
            self._draw(
                scenes.whole_set(nodes, self._arrows, self._degree, combo["cards"]), captions.about_combo(graph, combo)
            )
        else:
            matches = self._matches()
            scene = scenes.whole_set(self._nodes, self._arrows, self._degree, matches)
            if matches is not None:
                scene.note = f"Cards that match, with these filters: {len(matches)}. {scene.note}"
            self._draw(scene, self._summaries[self.mode.value])
        seen = edges if self.mode.value == DID else []
        self.edge.options = [(captions.sentence(a, b, edge), (a, b, key)) for a, b, key, edge in seen]
        self.edge.index = 0 if seen else None
        self.moments.layout.display = None if seen else "none"
        self.open_button.disabled = self.combo.value is None

    def _draw(self, scene: Scene, details: str) -> None:
        self.scene = scene
        draw(self.figure, scene)
        self.details.value, self.note.value = details, text_html(scene.note)

    def _matches(self) -> set[str] | None:
        words = self.search.value.strip().casefold()
        return {x for x, node in self._nodes.items() if words in f"{x}\n{node['text']}".casefold()} if words else None

    def _choose(self, card: str | None = None, combo: int | None = None, search: str = "") -> None:
        self._quiet = True
        try:
            self.selected, self.combo.value, self.search.value = card, combo, search
        finally:
            self._quiet = False
        self.refresh()

    def _clicked(self, points: Any) -> None:
        if points.point_inds and (name := self.scene.dots[points.point_inds[0]].name):
            self.select(name)

    def _searched(self) -> None:
        if not self._quiet:
            matches = self._matches() or set()
            exact = [name for name in matches if name.casefold() == self.search.value.strip().casefold()]
            self._choose(next(iter(exact or (matches if len(matches) == 1 else ())), None), search=self.search.value)

    def _combo_chosen(self) -> None:
        if not self._quiet:
            self._choose(combo=self.combo.value)

    def select(self, card: str) -> None:
        """Show a card with its neighbours, as a click on it does."""
        if card not in self.shown:
            raise LabError(f'There is no card "{card}" in the graph.{did_you_mean(card, self.shown)}')
        self._choose(card)

    def clear(self) -> None:
        """Go back to the whole set."""
        self._choose()

    # Combos and moments

    def _list_combos(self, found: Combos | None) -> None:
        self.combos = found
        self._rows = [] if found is None else found.head(MOST_COMBOS).to_dict("records")
        self._quiet = True
        self.combo.options = [(captions.combo_title(combo), at) for at, combo in enumerate(self._rows)]
        self.combo.value, self._quiet = None, False
        self.combo.layout.display = None if self._rows else "none"
        if found is not None:
            listed = f" The first {MOST_COMBOS} are listed." if len(found) > MOST_COMBOS else ""
            self.status.say(f"Combos: {found['proven'].sum()} proven, of {len(found)}.{listed}\n{found.search or ''}")

    def find_combos(self) -> None:
        """Search the chosen deck's cards, or else all of them, and list what is found."""
        if self.sheet:
            self.sheet.check()
        wiring, deck = self.graph.wiring, self.decks.get(self.deck.value)
        cards = self.graph.made_from[0] if len(self.graph.made_from) == 1 else None
        assert wiring is not None
        if deck is not None or not isinstance(cards, CardSet | Deck):
            pool = {x.name: x for x in wiring.cards + wiring.unplayable if deck is None or x.name in deck}
            cards = CardSet.of_cards(wiring.game, list(pool.values()))
        self.bar.layout.display = None
        try:
            found = find_combos(cards, rules=wiring.settings.changed(), progress=self._progress)
        finally:
            self.bar.layout.display = "none"
        self._list_combos(found)
        self.refresh()

    def _progress(self, done: int, total: int) -> None:
        self.bar.value = round(done / total, 2)

    def open_combo(self) -> None:
        """Put the chosen combo's position on a board below, with its moves ready to step through."""
        if self.combos is None or self.combo.value is None:
            raise LabError("Choose a combo first.")
        self._open(self.combos.reset_index(drop=True).game(self.combo.value))

    def show_moment(self) -> None:
        """Draw the chain behind the chosen edge's example, and put that moment on a board below."""
        if self.edge.value is None:
            raise LabError(f'Choose "{DID}" and click a card that something happened to first.')
        game, event = self.graph.moment(*self.edge.value)
        self._draw(scenes.one_chain(game.why(event)), self.details.value)
        self._open(game)

    def _open(self, game: Game) -> None:
        self.board = self.table.put(game)

    def close(self) -> None:
        for child in getattr(self, "children", ()) if self.comm is not None else ():
            close_all(child)
        super().close()
