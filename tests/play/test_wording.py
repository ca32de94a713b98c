"""The log and the why-answers are plain English."""

import itertools
import re

import pytest

import crackers_lab as cl
from crackers_lab.play.actions import prompt
from crackers_lab.play.telling import explain
from crackers_lab.play.telling.wording import does


def table(game, you, opponent=None, **more):
    return cl.Game.sandbox(cl.starter_cards(game), you, opponent, **more)


def log(game, seat=None):
    return list(game.events_seen_by(seat)["text"])


@pytest.mark.parametrize(
    "said", ["Believers win", "The Rust Devils win", "Fearful wins", "Believers A wins", "Chaos wins", "Princess wins"]
)
def test_a_verb_agrees_with_a_players_name(said):
    assert does(said.rsplit(" ", 1)[0], "win") == said


def test_a_battle_gives_the_stats_that_decided_it():
    game = table("energy_crackers", {"field": ["Tailpipe Tessa"]}, {"field": ["Sidecar Twins"]}, stage="cracking")
    game.play("Attack Sidecar Twins with Tailpipe Tessa")  # its 1500 Power is 2500 for the battle
    assert "Tailpipe Tessa (Power 2500) beats Sidecar Twins (Power 2000)." in log(game)
    game = table("life_force", {"field": ["Wolf Cub"]}, {"field": ["Runeplate Guard"]})
    game.play("Attack Runeplate Guard with Wolf Cub")
    assert "Wolf Cub (attack 1, defense 2) loses to Runeplate Guard (attack 2, defense 4)." in log(game)


def test_a_regain_names_the_shields_that_earned_it():
    game = table("energy_crackers", {"field": ["Sidecar Twins", "Thunder Judge"], "shards": 1}, stage="cracking")
    for move in ("Attack directly with Sidecar Twins", "Attack directly with Thunder Judge", "End the Cracking Stage"):
        game.play(move)
    assert log(game)[-2:] == [
        "Player A loses 1 Shard in Drain.",
        "Player A gains 3 Shards in Regain, for 3 Shields broken: 1 by Sidecar Twins and 2 by Thunder Judge.",
    ]


def test_a_token_with_no_room_says_so():
    game = table("energy_crackers", {"hand": ["Sidecar Twins"], "field": ["Gravel Gremlin"] * 3})
    game.play("Play Sidecar Twins")
    assert log(game)[-1] == "There is no room on Player A's field for Sidecar."


def test_looking_at_four_cards_is_one_line():
    deck = ["Alms Counter", "Lamp Tender", "Hymn Leader", "Gate Captain", "Courage"]
    game = table("energy_crackers", {"hand": ["Temple Scribe"], "deck": deck})
    game.play("Play Temple Scribe")
    looks = [[line for line in log(game, seat) if " looks at " in line] for seat in (0, 1)]
    assert looks == [
        ["Player A looks at Alms Counter, Lamp Tender, Hymn Leader and Gate Captain in their Deck."],
        ["Player A looks at 4 cards in their Deck."],
    ]


def test_a_look_at_a_hand_is_not_called_a_reveal(little_set):
    cards = little_set.add(name="Spy", scale=0, cracking=1, power=1, effect="Hand: Look at your opponent's hand.")
    game = cl.Game.sandbox(cards, {"hand": ["Spy"]}, {"hand": ["Pup", "Ram"]})
    game.play(next(action for action in game.actions() if action.kind == "use"))
    assert log(game)[-1] == "Player A looks at Pup and Ram in Player B's hand."


def test_a_sandbox_edit_names_its_card_to_those_who_can_see_it(little_set):
    game = cl.Game.sandbox(little_set, {"field": ["Pup"]})
    game.put("Ram", "hand")
    game.remove("Pup")
    assert log(game, 0) == ["Sandbox: put Ram in the hand for Player A.", "Sandbox: take Pup off the table."]
    assert log(game, 1) == ["Sandbox: put a card in the hand for Player A.", "Sandbox: take Pup off the table."]


def test_why_a_card_did_not_trigger_or_cannot_be_used():
    you = {"field": ["Thunder Judge"], "hand": ["Sidecar Twins", "Dissection Ray", "Double Clutch Dana"]}
    game = table("energy_crackers", you)
    assert game.why_not("Double Clutch Dana")[:2] == [
        "It cannot be played: it costs 1 Shard, and Player A has 0.",
        'Its Summoning Condition is not met: "You control a Vehicle."',
    ]
    game.play("Play Sidecar Twins")
    assert game.why_not("Thunder Judge")[-1].endswith(
        "It has not triggered this turn. It triggers only when this card is played."
    )
    assert game.why_not("Dissection Ray")[-1].endswith("it works only if you control at most 2 Crackers.")


@pytest.mark.parametrize("name", ["energy_crackers", "life_force"])
def test_no_line_of_the_starter_games_has_brackets_or_a_verb_that_disagrees(name):
    lines = set()
    for seed, decks in enumerate(itertools.permutations(cl.starter_decks(name), 2)):
        game = cl.Game(*decks, seed=seed, bots=("rule", "random"))
        game.play_to_end()
        lines.update(log(game))
        for p in (moment.position for moment in game.history.line[::3]):
            lines.add(prompt(game.narrator(), p))
            lines.update(
                x for pile in p.piles[2:6] for card in pile for x in explain.obstacles(game.narrator(), p, card)
            )
    faults = re.compile(r"[\[\]]|not so that|namely|\.\"?\.|(^|: |and )(Believers|Daredevils|Performers) [a-z]+s\b")
    assert len(lines) > 100 and [line for line in lines if faults.search(line)] == []


def test_keywords_explain_themselves_and_verbs_do_not():
    cards = cl.starter_cards("life_force").add(
        name="Rite", type="Spell", cost=1, effect="Sacrifice a creature. Draw a card."
    )
    assert 'title="Blockade: Enemy attacks must go' in cards["Toll Keeper"]._repr_html_()
    assert 'title="Trample: When played' in cards["Tusked Charger"]._repr_html_()
    assert 'title="Sacrifice:' in cards["Titan Caller"]._repr_html_()
    assert "extra energy" not in cards["Rite"]._repr_html_()
    assert 'title="Hand: In your turn' in cl.starter_cards()["Boulder Avalanche"]._repr_html_()
