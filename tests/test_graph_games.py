"""The graph of what did happen, and that the graph of what could happen leaves none of it out."""

import random
from pathlib import Path

import pytest

import crackers_lab as cl
from crackers_lab.analysis.graph.building import did
from crackers_lab.engine import event_kinds as ev
from crackers_lab.engine import flow
from crackers_lab.games import game_named
from crackers_lab.play.scenarios import cards_of, read_yaml
from crackers_lab.play.setups import make_table

TESTS = Path(__file__).parent
GAMES = ["energy_crackers", "life_force"]


def sets_of(game):
    """The starter set, the prototype set, and the odd cards of the rules' scenarios."""
    found = [cl.starter_cards(game), cl.load_cards(TESTS / "data" / f"prototype_{game}.csv")]
    for path in sorted(TESTS.glob("scenarios/**/*.yaml")):
        document = read_yaml(path)
        if document["game"] == game and document.get("cards"):
            found.append(cards_of(document, game_named(game), path.parent))
    return found


def random_games(table, count, dice):
    for seed in range(count):
        p = flow.dealt(table, seed, seed & 1, False)
        p.watched = ev.EVERYTHING
        flow.advance(p)
        while not p.ending:
            flow.act(p, dice.choice(p.options))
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
