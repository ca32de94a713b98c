"""House rules wherever rules go. What they do in play is in scenarios/house_rules.yaml."""

import pytest
from click.testing import CliRunner

import crackers_lab as cl
from crackers_lab.cli import commands

DRAW = "At the start of your turn, draw a card."
WIN = "At the end of your third turn, you win the game."


def test_the_log_names_the_rule_and_the_game_saves(decks, tmp_path):
    game = cl.Game(*decks, rules={"house": [DRAW]})
    game.next_turn()
    game.next_turn()
    assert game.events["text"].str.endswith(f'House rule 1: "{DRAW}"').sum() == 3
    assert game.rules["house"] == [DRAW] == game.rematch().rules["house"]
    path = game.save(tmp_path / "game.json")
    assert cl.load_game(game.save(path)).events.equals(game.events)
    game.run_until(lambda now: now.stage in now.spec.words.acting_stages and not now.prompt)
    game.next_turn()
    assert cl.run_scenarios(game.save_scenario(tmp_path / "rule.yaml"))[0].passed


def test_a_rule_that_does_nothing_changes_no_game(decks):
    idle = cl.simulate(*decks, 200, rules={"house": "If you have 900 or more cards in your hand, you lose the game."})
    assert idle.games.equals(cl.simulate(*decks, 200).games)


def test_simulations_follow_a_rule_and_name_it(decks):
    run = cl.simulate(*decks, 3000, jobs=2, rules={"house": [WIN]}, details="all")
    assert run.games["turns"].max() == 5 and WIN in run.matchup().about
    assert set(run.games.query("turns == 5")["how"]) <= {"card effect", "final attack"}
    assert run.replay(7).turn == run.games["turns"][7] and len(run.effects()) and len(run.cards())
    assert cl.simulate(*decks, 4, "search", rules={"house": [WIN]}, jobs=1).games["turns"].max() <= 5


def test_compare_and_going_first_measure_a_rule(decks):
    result = cl.compare(decks[0], {"house": [WIN]}, decks[1], 200, jobs=1)
    assert result.set_index("measure")["verdict"]["turns"] == "down"
    assert result.changes.iloc[0].tolist() == ["the rules", "house", "", WIN]
    remedies = {"sudden death": {"house": [WIN]}}
    fixes = cl.going_first(decks[0], 200, remedies, {"house": [DRAW]}, jobs=1)
    assert fixes["win_rate"][1] > 0.8 and fixes["switches"][1] == f'"{DRAW}", "{WIN}"'


def test_the_graph_has_a_rule_as_a_node(little_set):
    rules = {"house": ["Whenever you play a Cracker, draw a card."]}
    assert cl.trigger_graph(little_set, rules).has_edge("House rule 1", "Scholar")
    game = cl.Game.sandbox(little_set, {"field": ["Scholar"], "hand": ["Pup"], "deck": ["Ram"]}, rules=rules)
    game.play("Play Pup")
    assert cl.trigger_graph(game).get_edge_data("House rule 1", "Scholar")[0]["predicted"]


def test_a_loop_that_needs_a_rule_is_found(little_set):
    cards = little_set.edit("Riddle", effect="On Action: Whenever you gain a Shard, regain a Shield.")
    cards = cards.edit("Scholar", effect="On Action: Sacrifice this card: gain 1 Shard.")
    rules = {"house": ["Whenever a Cracker you control is sacrificed, return it to your hand."]}
    assert len(cl.combos(cards, "loop", 1, progress=False)) == 0
    found = cl.combos(cards, "loop", 1, rules=rules, progress=False)
    assert [list(cards) for cards in found.query("proven")["cards"]] == [["Scholar"]]


def test_the_sandbox_keeps_its_rules_on_an_empty_table(little_set):
    game = cl.Game.sandbox(little_set, rules={"house": ["Your Crackers get +500 Power."]})
    game.clear_table()
    game.put("Pup")
    assert game.why_stat("Pup", "power")[1] == '+500 from House rule 1 ("Your Crackers get +500 Power.")'


@pytest.mark.parametrize(
    ("rules", "complaint"),
    [
        ({"hand_limit": 6}, 'no rule switch "hand_limit". For a rule that has no switch, write it as a card would'),
        ({"house": ["At the end of yuor turn, draw a card."]}, "Did you mean: At the end of your turn, draw a card."),
        ({"house": ["Your maximum hand size is 6."]}, "discard down to 6 cards"),
        ({"house": ["This card can't attack."]}, "A house rule is on no card"),
        ({"house": ["Hand: Draw a card."]}, "no Hand or Counter class"),
        ({"house": ["Your Crackers strike first."]}, "Energy Crackers has no damage"),
        ({"house": ["Players start with 5 Shields."]}, "Some rules have a switch instead"),
        ({"house": [3]}, "a list of sentences"),
        ({"house": [DRAW] * 51}, "limit of 50"),
    ],
)
def test_a_bad_rule_is_refused_with_the_reason(rules, complaint):
    with pytest.raises(cl.LabError) as caught:
        cl.Game(*cl.starter_decks()[:2], rules=rules)
    assert complaint in str(caught.value)


def test_exact_odds_do_not_pass_over_a_rule():
    with pytest.raises(cl.LabError, match="cannot follow house rules"):
        cl.opening_odds(cl.starter_cards(), rules={"house": [DRAW]})


def test_the_command_line_takes_several():
    rules = ["--rule", f"house={DRAW}", "--rule", f"house={WIN}"]
    said = (
        CliRunner().invoke(commands, ["simulate", "warband", "wildwood", "--games", "20", "--jobs", "1", *rules]).output
    )
    assert f'rules: "{DRAW}", "{WIN}"' in said
    checked = CliRunner().invoke(commands, ["check", "life_force", "--rule", "house=Juggle."])
    assert checked.exit_code == 1 and "A house rule cannot be read" in checked.output
