"""The graph of what did happen, and that the graph of what could happen leaves none of it out."""

import random
from pathlib import Path

import pytest

import crackers_lab as cl
from crackers_lab.analysis.graph.building import did
from crackers_lab.engine import event_kinds as ev
from crackers_lab.engine.flow import runner
from crackers_lab.games import game_named
from crackers_lab.play.scenarios.running import cards_of
from crackers_lab.play.scenarios.yaml_files import read_yaml
from crackers_lab.play.setups import make_table

from .. import generated
from .test_graph import ALTAR, EC, MAKER, MARTYR, small_set

TESTS = Path(__file__).parents[1]
BROKEN = TESTS.parent / "card_sets" / "broken"
GAMES = ["energy_crackers", "life_force"]


def sets_of(game):
    """The starter set, the prototype set, and the odd cards of the rules' scenarios."""
    found = [cl.starter_cards(game), cl.load_cards(TESTS / "data" / f"prototype_{game}.csv")]
    for path in sorted(TESTS.glob("scenarios/**/*.yaml")):
        document = read_yaml(path.read_text("utf-8"), path.name)
        if document["game"] == game and document.get("cards"):
            found.append(cards_of(document, game_named(game), path.parent))
    return found


def random_games(table, count, dice):
    for seed in range(count):
        p = runner.dealt(table, seed, seed & 1, False)
        p.watched = ev.EVERYTHING
        runner.advance(p)
        while not p.ending:
            runner.act(p, dice.choice(p.options))
        yield p


@pytest.mark.parametrize("game", GAMES)
def test_every_edge_seen_in_thousands_of_games_was_predicted(game):
    dice, sets, seen = random.Random(0), sets_of(game), set()
    for number in range(100):
        cards = sets[number % len(sets)]
        pool = [card for card in cards if card.playable]
        decks = [cl.Deck(dice.choices(pool, k=15) * 2, cards) for _ in range(2)]
        table, settings = make_table(*decks, {"turn_limit": 24, "effect_limit": 100}, legal=False)
        graph = did({"a": decks[0].cards, "b": decks[1].cards}, [cards], settings, random_games(table, 15, dice), None)
        assert [(a, b, data) for a, b, data in graph.edges(data=True) if not data["predicted"]] == []
        assert all(graph.could.has_edge(a, b) for a, b in graph.edges())
        seen |= set(graph.edges())
    assert len([edge for edge in seen if not edge[0].startswith("(")]) > 30


@pytest.mark.parametrize("game", GAMES)
def test_every_edge_seen_among_generated_cards_was_predicted(game):
    seen = 0
    for seed in range(20, 80):
        match = generated.Match(generated.card_set(game, seed), seed)
        (a, b), (table, settings) = match.decks, make_table(*match.decks, match.rules)
        games = random_games(table, 20, random.Random(seed))
        edges = did({"a": a.cards, "b": b.cards}, [a.card_set], settings, games, None).edges(data=True)
        assert [edge for edge in edges if not edge[2]["predicted"]] == [], seed
        seen += len(edges)
    assert seen > 1000


def test_a_games_graph_counts_what_happened_and_leads_to_it():
    game = cl.Game.sandbox(
        small_set(EC, ALTAR, MARTYR, MAKER), you={"field": ["Altar", "Martyr", "Martyr"], "hand": ["Maker"]}
    )
    while uses := [action for action in game.actions() if action.kind in ("use", "choose")]:
        game.play(uses[0])
    graph = cl.trigger_graph(game)
    assert [(a, b, data["count"]) for a, b, data in graph.edges(data=True)] == [("Altar", "Martyr", 2)]
    assert graph.chains()[["cards", "count"]].values.tolist() == [[("Altar", "Martyr"), 2]]
    assert graph.never_happened[["source", "target"]].values.tolist() == [["(playing a card)", "Maker"]]
    assert 0 < graph.example("Altar", "Martyr").moment < game.moment
    with pytest.raises(cl.LabError, match="never set off"):
        graph.example("Martyr", "Altar")


def test_each_edge_of_a_simulation_leads_to_a_moment_that_shows_it():
    deck = cl.load_deck(BROKEN / "broken.txt", cl.load_cards(BROKEN / "cards.csv"))
    run = cl.simulate(deck, deck, games=60, bots=("rule", "random"), jobs=1, progress=False)
    graph = cl.trigger_graph(run)
    assert graph.edge_table["predicted"].all() and graph.number_of_edges() > 8
    for source, target, key, data in graph.edges(keys=True, data=True):
        path = [node.text for _, node in graph.why(source, target, key).flat() if node.on_path]
        assert data["target_text"] in path[-1]
    assert cl.trigger_graph(run, games=3).edge_table["games"].max() <= 3
    with pytest.raises(cl.LabError, match="give trigger_graph a game"):
        graph.could.example("Hungry Altar", "Stubborn Pilgrim")
