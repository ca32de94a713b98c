"""The explorer without a browser."""

import math
from itertools import combinations

import pytest

import crackers_lab as cl

from ..analysis.test_graph import ALTAR, BUYER, EC, MARTYR, card, small_set
from ..analysis.test_graph_games import BROKEN


def names(explorer, lit_only=False):
    return {dot.name for dot in explorer.scene.dots if not dot.name.startswith("(") and not (lit_only and dot.faint)}


@pytest.fixture
def explorer():
    cards = small_set(EC, ALTAR | {"designation": "Believers"}, MARTYR, BUYER, card("Loner", ""))
    widget = cl.GraphExplorer(cards, decks=[cl.load_deck({"Altar": 1, "Buyer": 1}, cards, "Rich")])
    yield widget
    widget.close()


def test_filters(explorer):
    explorer.deck.value = "Rich"
    assert names(explorer) == {"Altar", "Buyer"}
    explorer.group.value = "Believers"
    assert names(explorer) == {"Altar"}
    explorer.group.value = explorer.deck.value = ""
    assert {kind for _, _, kind in explorer.scene.arrows} == {"triggers", "enables"}
    explorer.kinds["enables"].value = False
    assert {kind for _, _, kind in explorer.scene.arrows} == {"triggers"}


def test_search_lights_up_matches_and_opens_a_single_one(explorer):
    explorer.search.value = "draw a card"
    assert names(explorer, lit_only=True) == {"Martyr", "Buyer"}
    explorer.search.value = "marty"
    assert (explorer.selected, names(explorer)) == ("Martyr", {"Martyr", "Altar"})
    explorer.search.value = "nothing like it"
    assert names(explorer, lit_only=True) == set()


def test_an_error_appears_in_the_widget(explorer):
    explorer.open_button.click()
    assert "Choose a combo first" in explorer.status.value
    with pytest.raises(cl.LabError, match='Did you mean "Altar"'):
        explorer.select("Alter")


def test_a_combo_lights_up_and_opens(explorer):
    explorer.find_button.click()
    explorer.combo.index = 0
    assert names(explorer, lit_only=True) == set(explorer.combos["cards"][0]) == {"Altar", "Martyr"}
    explorer.open_button.click()
    assert explorer.board.game.moment == 0


def test_what_did_happen_leads_to_a_tree_and_a_board():
    deck = cl.load_deck(BROKEN / "broken.txt", cl.load_cards(BROKEN / "cards.csv"))
    explorer = cl.GraphExplorer(cl.simulate(deck, deck, games=20, bots="random", jobs=1, progress=False))
    explorer.select("Stubborn Pilgrim")
    explorer.show_moment()
    assert len(explorer.scene.branches) == len(explorer.scene.dots) - 1 > 1
    game, event = explorer.graph.moment(*explorer.edge.value)
    assert explorer.board.game.moment == game.moment
    assert len(cl.chain_figure(game, event).data[-1].x) == len(explorer.scene.dots)
    explorer.close()


def test_no_two_dots_overlap_in_a_whole_set():
    explorer = cl.GraphExplorer(cl.starter_cards())
    assert all(math.dist(a.at, b.at) > (a.size + b.size) / 2 for a, b in combinations(explorer.scene.dots, 2))
    explorer.close()


def test_a_cards_name_stays_text():
    name = "<b>$x$</b><img src=x>"
    explorer = cl.GraphExplorer(small_set(EC, ALTAR | {"name": name}, MARTYR))
    explorer.select("Martyr")
    dots = explorer.figure.data[-1]
    for shown in (" ".join(dots.text), " ".join(dots.hovertext), explorer.details.value):
        assert "&lt;img" in shown and "<img" not in shown
    assert "$" not in "".join(dots.text)
    explorer.close()
