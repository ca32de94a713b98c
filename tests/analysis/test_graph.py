"""What the graph reads from card text, and its tables."""

import networkx as nx
import pytest

import crackers_lab as cl
from crackers_lab.games import game_named
from crackers_lab.text import added_rules

EC, LF = "energy_crackers", "life_force"


def card(name, effect, **cells):
    return {"name": name, "effect": effect, **cells}


def small_set(game, *records):
    spec = game_named(game)
    cards = cl.CardSet.of(spec, map(spec.with_defaults, records))
    assert [str(problem) for problem in cards.problem_list if problem.severity == "error"] == []
    return cards


def edges(graph, source, target):
    return {(x["kind"], x["event"], x["crosses"]) for x in graph[source].get(target, {}).values()}


ALTAR = card("Altar", "On Action: Sacrifice a Mortal: gain 1 Energy Shard.")
MARTYR = card("Martyr", "On Action: When this card is sacrificed, draw a card.", classifications="Mortal")
SAINT = card("Saint", "On Action: When this card is sacrificed, draw a card.", classifications="Deity")
MOURNER = card("Mourner", "On Action: When a Deity is destroyed, draw a card.")
MAKER = card("Maker", "On Action: When played, create a Flock token (Mortal, Scale 0, Cracking 0, Power 500).")
SNIPER = card("Sniper", "On Action: When played, destroy an enemy Cracker with 1000 Power or less.")
BUYER = card("Buyer", "On Action: Pay 2 Energy: draw a card.")


def test_an_edge_has_its_kind_event_side_and_both_lines():
    graph = cl.trigger_graph(small_set(EC, ALTAR, MARTYR))
    assert isinstance(graph, nx.MultiDiGraph)
    assert list(graph["Altar"]["Martyr"].values()) == [
        {
            "kind": "triggers",
            "event": "sacrifice",
            "crosses": False,
            "source_text": ALTAR["effect"],
            "target_text": MARTYR["effect"],
        }
    ]
    assert edges(graph, "Martyr", "Altar") == {("enables", "a Mortal", False)}


def test_sacrificing_a_mortal_feeds_neither_a_deity_nor_destruction():
    graph = cl.trigger_graph(small_set(EC, ALTAR, MARTYR, SAINT, MOURNER))
    assert not graph.has_edge("Altar", "Saint") and not graph.has_edge("Altar", "Mourner")
    assert list(graph.unfed["card"]) == ["Saint"]


def test_a_trait_that_an_effect_gives_counts():
    convert = card("Convert", "Continuous: Your Deities are also Mortals.")
    assert cl.trigger_graph(small_set(EC, ALTAR, SAINT, convert)).has_edge("Altar", "Saint")


def test_a_tokens_traits_count():
    mortals, deities = (
        card(f"{x} Fan", f"On Action: When a {x} you control enters the field, draw a card.")
        for x in ("Mortal", "Deity")
    )
    graph = cl.trigger_graph(small_set(EC, ALTAR, MAKER, SAINT, mortals, deities))
    assert edges(graph, "Maker", "Mortal Fan") == {("triggers", "enter", False)}
    assert not graph.has_edge("Maker", "Deity Fan")
    assert edges(graph, "Maker", "Altar") == {("enables", "a Mortal", False)}


def test_sides_and_sizes_are_matched():
    small, big = (
        card(name, "On Action: When this card is destroyed, draw a card.", power=n)
        for name, n in (("S", 1000), ("B", 3000))
    )
    assert edges(cl.trigger_graph(small_set(EC, SNIPER, small, big)), "Sniper", "S") == {("triggers", "destroy", True)}
    assert not cl.trigger_graph(small_set(EC, SNIPER, small, big)).has_edge("Sniper", "B")
    curse = card("Curse", "Continuous: Enemy Crackers have -2000 Power.")
    assert cl.trigger_graph(small_set(EC, SNIPER, big, curse)).has_edge("Sniper", "B")


def test_damage_feeds_only_the_deaths_that_it_can_cause():
    rat, ox = (card(name, "When this creature dies, draw a card.", defense=n) for name, n in (("Rat", 1), ("Ox", 5)))
    cards = small_set(LF, card("Dart", "Deal 2 damage to a creature.", type="Spell"), rat, ox)
    graph = cl.trigger_graph(cards)
    assert graph.has_edge("Dart", "Rat") and not graph.has_edge("Dart", "Ox")
    assert cl.trigger_graph(cards, rules={"damage": "lasting"}).has_edge("Dart", "Ox")


def test_a_counter_answers_actions_but_not_counters_or_continuous_effects():
    graph = cl.trigger_graph(
        small_set(
            EC,
            card("Quiz", "Counter: When your opponent draws a card, draw a card."),
            card("Idle", "Continuous: At the end of your turn, draw a card."),
            BUYER,
        )
    )
    assert edges(graph, "Buyer", "Quiz") == {("answers", "draw", True)}
    assert set(graph.predecessors("Quiz")) == {"Buyer", "(the turn)"}


def test_paying_and_boosting():
    lord = card("Lord", "Continuous: Your other Mortals have +500 Power.")
    banner = card("Banner", "Continuous: Your other Crackers have +500 Power.")
    graph = cl.trigger_graph(small_set(EC, ALTAR, BUYER, MARTYR, SAINT, MAKER, lord, banner))
    assert edges(graph, "Altar", "Buyer") == {("enables", "Shards", False)}
    assert set(graph.successors("Lord")) == {"Martyr", "Maker"}
    assert set(graph.successors("Banner")) == {"(any card)"}


def test_what_any_card_can_do_comes_from_one_hub():
    fan = card("Fan", "Whenever you play a creature, gain 1 Life Force.\nWhenever a creature attacks, draw a card.")
    nurse = card("Nurse", "Whenever you discard a card, draw a card.")
    plain = [card(f"Plain {n}", "") for n in range(5)]
    graph = cl.trigger_graph(small_set(LF, fan, nurse, card("Lamb", "Sacrifice"), *plain))
    assert set(graph.predecessors("Fan")) == {"(playing a card)", "(attacking)"}
    assert set(graph.predecessors("Nurse")) == {"(sacrifice)"}
    assert list(cl.trigger_graph(small_set(LF, nurse)).unfed["card"]) == ["Nurse"]


def test_the_turn_gives_only_what_that_games_rules_give():
    assert (
        len(cl.trigger_graph(small_set(EC, card("A", "On Action: Whenever you regain a Shield, draw a card."))).unfed)
        == 0
    )
    assert len(cl.trigger_graph(small_set(LF, card("A", "Whenever you gain Life Force, draw a card."))).unfed) == 1


def test_a_users_phrase_goes_by_its_stand_in(request):
    request.addfinalizer(lambda: added_rules.register("hatch a plan", None))
    cl.phrase("hatch a plan", like="summon a 1/1 Rat")(lambda view: "summon a 1/1 Rat")
    cards = small_set(
        LF,
        card("Schemer", "When played, hatch a plan."),
        card("Cat", "Whenever a token you control enters the field, draw a card."),
    )
    assert edges(cl.trigger_graph(cards), "Schemer", "Cat") == {("triggers", "enter", False)}


def test_tables():
    records = [ALTAR | {"designation": "Believers"}, MARTYR | {"designation": "Believers"}, card("Loner", "")]
    cards = small_set(EC, *records, BUYER | {"designation": "Researchers"})
    graph = cl.trigger_graph(cards.add(name="Mumble", scale=0, cracking=1, power=1, effect="Frobnicate."))
    assert len(graph.edge_table) == graph.number_of_edges()
    table = graph.card_table.set_index("card")
    assert table["role"].to_dict() == {
        "Altar": "both",
        "Martyr": "both",
        "Buyer": "payoff",
        "Loner": "unconnected",
        "Mumble": "not playable",
    }
    assert table["centrality"].idxmax() == "Altar"
    assert graph.unconnected == ["Loner"]
    assert (graph.synergy.loc["Believers", "Researchers"], graph.synergy.loc["Researchers", "Believers"]) == (1, 0)
    assert list(graph.clusters["cards"]) == [("Altar", "Buyer", "Martyr")]
    assert list(graph.chains()["cards"]) == [("Altar", "Martyr")]
    assert "1 not playable" in repr(graph)


def test_a_deck_has_only_its_own_cards():
    deck = cl.load_deck({"Altar": 3, "Buyer": 1}, small_set(EC, ALTAR, MARTYR, BUYER))
    assert {name for name, kind in cl.trigger_graph(deck).nodes(data="type") if kind == "card"} == {"Altar", "Buyer"}


def test_graphml_keeps_text_as_text(tmp_path):
    name = "<b>Altar</b> & é"
    graph = cl.trigger_graph(small_set(EC, ALTAR | {"name": name}, MARTYR))
    again = nx.read_graphml(graph.save_graphml(tmp_path / "g.graphml"), force_multigraph=True)
    assert edges(again, name, "Martyr") == edges(graph, name, "Martyr") != set()
    assert again.number_of_edges() == graph.number_of_edges()
    with pytest.raises(cl.LabError):
        graph.save_graphml(tmp_path / "g.graphml")


@pytest.mark.parametrize("source", ["cards.csv", [], None, [1]])
def test_bad_input_is_refused(source):
    with pytest.raises(cl.LabError, match="needs a card set"):
        cl.trigger_graph(source)
