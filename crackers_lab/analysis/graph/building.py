"""`trigger_graph`: from cards, decks, a game or a simulation to a graph."""

import gc
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ...cards.card import Card
from ...cards.card_set import CardSet
from ...cards.decks import Deck
from ...engine.state import Position
from ...errors import LabError
from ...games.settings import Settings
from ...play.game import Game
from ...play.setups import whole_number
from .model import TriggerGraph, Watched
from .observed import Observations
from .wiring import Edge, Wiring

RULES, RULE_COLOUR = "Rules", "#8a8f98"


def trigger_graph(source: Any, rules: Mapping[str, Any] | None = None, games: int | None = None) -> TriggerGraph:
    """What sets off, pays for, boosts or answers what, as a networkx MultiDiGraph with tables of its own.

    For a card set, a deck, or a list of decks or cards, it is what could happen under the `rules`, with the same cards
    on both sides. For a game or a simulation it is what did happen, with counts; `games` reads only the first so many.
    """
    if isinstance(source, Game) or hasattr(source, "positions"):
        if rules is not None:
            raise LabError("A game or a simulation has its own rules, so leave rules out.")
        return of_game(source) if isinstance(source, Game) else of_run(source, games)
    if games is not None:
        raise LabError("games says how many games of a simulation to read; cards have none.")
    parts = list(source) if isinstance(source, list | tuple) else [source]
    if not parts or not all(isinstance(part, CardSet | Deck | Card) for part in parts):
        raise LabError(
            "A trigger graph needs a card set, a deck, a list of decks or cards, a game or a simulation; "
            f"it was given {'an empty list' if not parts else 'a ' + type(source).__name__}."
        )
    if len({part.game for part in parts}) > 1:
        raise LabError("These cards are from different games.")
    cards = [card for part in parts for card in ([part] if isinstance(part, Card) else part)]
    graph = could(Wiring(parts[0].game, distinct(cards), parts[0].game.settings.of(rules)))
    decks = [part for part in parts if isinstance(part, Deck)]
    graph.decks = named([deck.name for deck in decks], [deck.counts for deck in decks])
    graph.made_from = parts
    return graph


def distinct(cards: Iterable[Card]) -> list[Card]:
    """Two versions of one card are both kept, and share a node."""
    found: dict[str, list[Card]] = {}
    for card in dict.fromkeys(cards):
        versions = found.setdefault(card.name, [])
        if all(card.printed != other.printed for other in versions):
            versions.append(card)
    return [card for versions in found.values() for card in versions]


def named(names: Sequence[str], lists: Sequence[Iterable[str]]) -> dict[str, frozenset[str]]:
    return {
        name if names.count(name) == 1 else f"{name} {at}": frozenset(cards)
        for at, (name, cards) in enumerate(zip(names, lists, strict=True), 1)
    }


def with_nodes(wiring: Wiring) -> TriggerGraph:
    graph = TriggerGraph()
    graph.wiring = wiring
    for card in wiring.cards + wiring.unplayable:
        look, text = wiring.game.look(card.printed), "\n".join(filter(None, [card.summon, card.effect]))
        graph.add_node(card.name, type="card", group=look.group, colour=look.colour, text=text, playable=card.playable)
    for number, token in enumerate(wiring.world.tokens, wiring.world.card_count):
        if token.abilities:
            look, text = wiring.game.look(token), "\n".join(ability.text for ability in token.abilities)
            name = wiring.names[number]
            graph.add_node(name, type="token", group=look.group, colour=look.colour, text=text, playable=True)
    hubs = {line.node: line.text for line in wiring.hubs} | {wiring.any_card: "What helps any card at all."}
    hubs |= dict(zip(wiring.house, wiring.settings.house, strict=True))
    for name, text in hubs.items():
        graph.add_node(name, type="rule", group=RULES, colour=RULE_COLOUR, text=text, playable=True)
    return graph


def attributes(edge: Edge) -> dict[str, Any]:
    _, _, kind, event, crosses, source_text, target_text = edge
    return {"kind": kind, "event": event, "crosses": crosses, "source_text": source_text, "target_text": target_text}


def could(wiring: Wiring) -> TriggerGraph:
    graph = with_nodes(wiring)
    collecting = gc.isenabled()
    gc.disable()  # a large set has a million edges, and the collector would walk them again and again
    try:
        after, before = graph._succ, graph._pred  # as add_edge fills them, but faster
        for edge in wiring.edges():
            source, target = edge[:2]
            parallel = after[source].get(target)
            if parallel is None:
                parallel = after[source][target] = before[target][source] = {}
            parallel[len(parallel)] = attributes(edge)
    finally:
        if collecting:
            gc.enable()
    return graph


def did(
    sides: Mapping[str, Sequence[Card]],
    sets: Sequence[CardSet],
    settings: Settings,
    positions: Iterable[Position],
    replay: Callable[[int], Game],
) -> TriggerGraph:
    wiring = Wiring(sets[0].game, distinct(card for cards in sides.values() for card in cards), settings)
    seen, prediction, graph = Observations(wiring), could(wiring), with_nodes(wiring)
    for p in positions:
        seen.watch(p)
    predicted = {Edge(a, b, **data) for a, b, data in prediction.edges(data=True)}
    for edge, sighting in seen.edges.items():
        for name in edge[:2]:
            if name not in graph:  # a token that a user's phrase made, or one placed by hand
                graph.add_node(name, type="token", group=RULES, colour=RULE_COLOUR, text="", playable=True)
        example = {f"example_{name}": value for name, value in sighting.example._asdict().items()}
        counts = {"count": sighting.count, "games": sighting.games, "predicted": edge in predicted}
        graph.add_edge(edge.source, edge.target, **attributes(edge), **counts, **example)
    graph.watched = Watched(seen, prediction, replay)
    graph.decks = prediction.decks = {name: frozenset(card.name for card in cards) for name, cards in sides.items()}
    return graph


def of_game(game: Game) -> TriggerGraph:
    game = game.copy()
    p, sets = game.history.now.position, game.setup.sets
    sides: dict[str, list[Card]] = {name: [] for name in game.names}
    for card, face in (*enumerate(p.table.faces), *enumerate(p.face)):
        owner = p.owner[card]
        if face.name and not face.is_token and face.name in sets[owner]:
            sides[game.names[owner]].append(sets[owner][face.name])
    return did(sides, sets, game.setup.settings, [p], lambda _: game.copy())


def of_run(run: Any, games: int | None) -> TriggerGraph:
    limit = None if games is None else whole_number(games, "games", 1)
    if not len(run.games):
        raise LabError("This simulation has no finished games.")
    setup = run.replay(0).setup
    sides = {name: deck.cards for name, deck in zip(setup.names, run.decks, strict=True)}
    return did(sides, setup.sets, setup.settings, run.positions(limit), run.replay)
