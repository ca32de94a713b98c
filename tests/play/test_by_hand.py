"""Decks with text that cannot be read: played by people, or simulated without those cards."""

import json
from pathlib import Path

import pytest

import crackers_lab as cl
from crackers_lab.games import GAMES
from crackers_lab.play.by_hand import plain_actions

BY_HAND = {"unread": "by_hand"}
RIDDLE = "On Action: When played, juggle three moons."


@pytest.fixture(scope="module")
def spoilt():
    cards = cl.starter_cards().edit("Gravel Gremlin", effect=f"On Action: When played, gain 1 Shard.\n{RIDDLE}")
    return cl.starter("daredevils").using(cards), cl.starter("believers")


def test_the_refusal_offers_both_ways(spoilt):
    for start in (cl.Game, cl.simulate):
        with pytest.raises(cl.DeckError, match=r'(?s)by_hand=True.*"unread": "leave_out"'):
            start(*spoilt)
    with pytest.raises(cl.DeckError, match="Bots cannot play by hand"):
        cl.simulate(*spoilt, rules=BY_HAND)


def test_a_card_with_a_bad_number_is_not_played_by_hand(spoilt):
    deck = spoilt[0].using(spoilt[0].card_set.edit("Gravel Gremlin", power="lots"))
    with pytest.raises(cl.DeckError, match="not a whole number"):
        cl.Game(deck, spoilt[1], by_hand=True)


def test_the_lines_that_read_work_and_the_game_replays(spoilt, tmp_path):
    game = cl.Game(*spoilt, first=0, by_hand=True)
    game.run_bots([0])
    game.put("Gravel Gremlin", "hand")
    game.set(shards=0)
    game.play("Play Gravel Gremlin")
    assert game.view().players[0].shards == 1 and f'"{RIDDLE}" It is not run' in str(game.why_not("Gravel Gremlin"))
    held = len(game.view().players[0].hand)
    game.resolve("Gravel Gremlin", "Draw 3 cards.")
    assert len(game.view().players[0].hand) == held + 3
    game.play_to_end()
    loaded = cl.load_game(game.save(tmp_path / "game.json"))
    assert loaded.notices == [] and loaded.events.equals(game.events) and loaded.rematch().has_unread_text


def test_an_action_sets_off_other_cards_and_is_logged_under_its_own(little_set):
    you, opponent = {"field": ["Riddle", "Scholar"], "deck": ["Pup"]}, {"field": ["Mourner", "Pup"], "deck": ["Ram"]}
    game = cl.Game.sandbox(little_set, you, opponent, rules=BY_HAND)
    game.resolve("Riddle", "Destroy an enemy Cracker and draw a card.")
    game.play("Choose your opponent's Mourner")
    them = game.view().players[1]
    assert (them.shields, [card.name for card in them.hand]) == (3, ["Ram"])
    last = game.events.query("kind == 'loss'")["id"].iloc[-1]
    assert game.why(last).text == 'Player A\'s Riddle: "By hand: Destroy an enemy Cracker and draw a card."'


def test_a_refused_action_changes_nothing(little_set):
    game = cl.Game.sandbox(little_set, {"field": ["Riddle", "Pup"]}, rules=BY_HAND)
    for card, text, complaint in [("Pup", "Draw a card.", "is run for you"), ("Riddle", "Juggle.", "Juggle")]:
        with pytest.raises(cl.LabError, match=complaint):
            game.resolve(card, text)
    for advice in (game.hint, game.lethal, game.chances):
        with pytest.raises(cl.LabError, match="cannot see text that is played by hand"):
            advice()
    assert game.moment == 0


@pytest.mark.parametrize("spec", GAMES, ids=str)
def test_every_plain_action_does_something(spec):
    cards = cl.starter_cards(spec.name).add(**spec.with_defaults({"name": "Riddle", "effect": "Juggle."}))
    cards = cards.add(**spec.with_defaults({"name": "Pup"}))
    side = {"field": ["Pup"], "hand": ["Pup"], "deck": ["Pup"] * 3, "dump": ["Pup"], spec.keys[0]: 3, spec.keys[1]: 3}
    assert len(plain_actions(spec)) >= 27
    for text in plain_actions(spec):
        game = cl.Game.sandbox(cards, side | {"hand": ["Pup", "Riddle"]}, side, rules=BY_HAND)
        game.resolve("Riddle", text.replace("N", "1"))
        while game.prompt:
            game.play(game.actions()[0])
        assert len(game.events) > 1, text


@pytest.mark.parametrize(
    ("fate", "said", "size"), [("leave_out", "left out", 47), ("plain", "replaced by plain cards", 50)]
)
def test_a_simulation_does_without_the_cards_and_says_so_in_every_answer(spoilt, fate, said, size):
    options = {"games": 40, "jobs": 1, "rules": {"unread": fate}}
    run = cl.simulate(*spoilt, **options)
    assert len(run.decks[0]) == size and "Gravel Gremlin" not in list(run.cards()["card"])
    answers = [run.matchup(), run.cards(), run.effects(), run.economy(), cl.matrix(spoilt, **options)]
    answers += [cl.card_worth(*spoilt, **options), cl.going_first(spoilt[0], **options)]
    answers += [
        cl.compare(spoilt[0], {"zones": 3}, spoilt[1], **options),
        cl.opening_plays(spoilt[0], None, 9, 0, options["rules"]),
    ]
    assert all(
        f"{said}, as their text is unread: Gravel Gremlin" in x for x in [repr(run), *(x.about for x in answers)]
    )
    assert run.replay(3).turn == run.games["turns"][3]


def test_a_saved_game_keeps_the_keywords_that_its_release_assumed(tmp_path):
    old = Path(__file__).parents[1] / "data" / "saved_game_1.json"
    document = json.loads(old.read_text("utf-8"))
    rows = [row for rows in document["sets"] for row in rows if "When played, " in row["effect"]]
    for row in rows:
        row["effect"] = row["effect"].replace("When played, ", "Battlecry: ")
    (tmp_path / "old.json").write_text(json.dumps(document), "utf-8")
    game = cl.load_game(tmp_path / "old.json")
    assert rows and game.notices == [] and game.decisions == cl.load_game(old).decisions
