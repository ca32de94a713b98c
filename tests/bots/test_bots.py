"""How the bots choose."""

import pandas as pd
import pytest
from librt.vecs import vec
from mypy_extensions import i64

import crackers_lab as cl
from crackers_lab.bots.base import play_out
from crackers_lab.engine import terms as t
from crackers_lab.engine.state import knowledge
from crackers_lab.play.players import make_bot

from ..generated import position

NINES = 999_999_999


def life_force(*rows):
    plain = {"type": "Creature", "cost": 0, "attack": 1, "defense": 1}
    spell = {"type": "Spell", "cost": 0}
    return cl.load_cards(pd.DataFrame([(spell if row.get("type") else plain) | row for row in rows]))


def finished(game, *bots, turn=100):
    p = position(game).copy()
    play_out(p, *(make_bot(bot, game.spec) for bot in bots), turn)
    return p


def test_the_rule_bot_beats_the_random_one(decks):
    runs = [
        cl.simulate(deck, deck, games=200, bots=("rule", "random")) for deck in cl.starter_decks(decks[0].game.name)
    ]
    assert (pd.concat(run.games for run in runs)["winner"].fillna(-1) == 0).mean() >= 0.9


def test_the_rule_bot_takes_a_plain_lethal_line(little_set):
    game = cl.Game.sandbox(little_set, {"field": ["Pup", "Ram"], "hand": ["Sniper"]}, {"field": ["Giant"]})
    game.next_turn()
    assert (game.winner, game.turn) == (0, 3)


def test_the_rule_bot_holds_a_counter_for_what_matters(little_set):
    def counters(shields):
        game = cl.Game.sandbox(little_set, {"field": ["Pup"]}, {"hand": ["Trip"], "shields": shields}, stage="cracking")
        game.play(next(action for action in game.actions() if action.kind == "attack"))
        game.next_action()
        return not game.view().players[1].hand

    assert counters(0) and not counters(4)


def test_the_rule_bot_attacks_with_all_of_a_wide_field():
    rows = [{"name": "Ant", "type": "Creature", "cost": 1, "attack": 1, "defense": 1, "effect": ""}]
    game = cl.Game.sandbox(cl.load_cards(pd.DataFrame(rows)), {"field": ["Ant"] * 70}, rules={"life": 100})
    game.next_turn()
    assert game.view().players[1].life == 30


def test_the_rule_bot_fills_its_last_zone_unless_the_card_would_be_outclassed(little_set):
    def plays(foe):
        game = cl.Game.sandbox(little_set, {"field": ["Pup"] * 3, "hand": ["Pup"]}, {"field": [foe]})
        game.next_action()
        return not game.view().players[0].hand

    assert plays("Pup") and not plays("Giant")


def test_the_search_bot_beats_the_rule_bot_on_the_same_shuffles(decks):
    deck = decks[1]
    first, second = (cl.simulate(deck, deck, 20, bots, jobs=1) for bots in (("search", "rule"), ("rule", "search")))
    assert (first.games["winner"] == 0).sum() + (second.games["winner"] == 1).sum() > 20


def test_the_search_bot_attacks_and_keeps_a_spell_that_the_rule_bot_would_spend():
    cards = life_force(
        {"name": "Rat", "attack": 2, "defense": 2},
        {"name": "Pup", "attack": 3},
        {"name": "Doom", "type": "Spell", "effect": "Destroy an enemy creature."},
        {"name": "Colossus", "attack": 20, "defense": 20},
        {"name": "Sigh", "type": "Spell", "effect": "Gain 1 Life Force."},
    )
    you = {"field": ["Pup"], "hand": ["Doom"], "deck": ["Sigh"] * 4, "life": 15}
    game = cl.Game.sandbox(cards, you, {"field": ["Rat"], "deck": ["Colossus"], "life": 12})
    hasty, patient = (finished(game, bot, "rule", turn=game.turn) for bot in ("rule", "search"))
    assert (len(hasty.pile(t.HAND, 0)), len(patient.pile(t.HAND, 0))) == (0, 1)
    assert patient.health[1] == 9 or not patient.pile(t.FIELD, 1)
    assert finished(game, "rule", "rule").winner == 1 != finished(game, "search", "rule").winner


def test_a_guess_fills_a_hand_by_the_odds(little_set):
    p = position(cl.Game.sandbox(little_set, {}, {"hand": ["Pup"], "deck": ["Ram", "Giant"]}))
    odds = vec[i64]([{"Ram": 12, "Giant": 3}.get(face.name, 1) for face in p.face])
    guesses = [knowledge.sample(p, 0, seed, odds) for seed in range(4000)]
    held = pd.Series([guess.face[guess.pile(t.HAND, 1)[0]].name for guess in guesses]).value_counts(normalize=True)
    assert dict(held) == pytest.approx({"Ram": 12 / 16, "Giant": 3 / 16, "Pup": 1 / 16}, abs=0.025)


VAST_EFFECTS = [
    "deal X damage to any target",
    "deal X damage divided among enemy creatures",
    "gain X energy",
    "gain X Life Force",
    "draw X cards",
    "your opponent loses X Life Force",
    "your opponent discards X cards",
    "summon X 1/1 Bees",
    "put the top X cards of your deck into your discard pile",
    "set your Life Force to X",
    "another creature gets +X/+X",
    "creatures you play cost X more this turn",
    "creatures you play cost X less this turn",
]


@pytest.mark.parametrize("effect", VAST_EFFECTS)
def test_a_number_past_a_machine_integer_is_exact_and_stops_no_bot(effect):
    cards = life_force(
        {
            "name": "Acorn",
            "subtypes": "Seed",
            "effect": f"This creature has +{NINES} defense for each card in your deck.",
        },
        {
            "name": "Tree",
            "effect": f"This creature gains attack equal to {NINES} times the total defense of your Seeds.",
        },
        {"name": "Quake", "effect": f"When played, {effect}, where X is the total attack of your creatures."},
        {"name": "Gate", "subtypes": "Bee", "effect": "Blockade"},
    )
    you = {"field": ["Tree", "Acorn"], "hand": ["Quake", "Gate"], "deck": ["Gate"] * 20, "life": 9}
    game = cl.Game.sandbox(cards, you, {"field": ["Gate"], "hand": ["Gate"]}, rules={"turn_limit": 6})
    assert game.view().you.field[0].attack == 1 + NINES * (1 + 20 * NINES) > 2**63
    offered = game.copy()
    game.play("Play Quake")
    for start in (offered, game):
        assert all(finished(start, bot, bot).ending for bot in ("random", "rule", "search"))
