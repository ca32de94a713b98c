"""A game says what it has; text that needs more is refused; and there can be any number of kinds of change."""

from pathlib import Path

import pandas as pd
import pytest

import crackers_lab as cl
from crackers_lab.bots import ratings
from crackers_lab.engine import continuous, event_kinds as ev, mechanics, terms as t
from crackers_lab.engine.effects.lasting import lay_down
from crackers_lab.engine.flow import attacks
from crackers_lab.engine.queries.durations import PERMANENT
from crackers_lab.engine.state import Change, stats
from crackers_lab.play.telling.narration import chain

from ..generated import position

DATA = Path(__file__).parents[1] / "data"
EC = {"scale": 0, "cracking": 1, "power": 1000}
LF = {"type": "Creature", "cost": 0, "attack": 1, "defense": 1}


def cards_of(game, *effects):
    """They are named A, B and so on."""
    return cl.load_cards(pd.DataFrame([game | {"name": chr(65 + at), "effect": x} for at, x in enumerate(effects)]))


@pytest.mark.parametrize(
    ("game", "text", "lacks"),
    [
        (LF, "This creature wins ties.", "Life Force has no battles that compare one stat"),
        (LF, 'Your creatures have "When this dies, another creature wins ties."', "no battles that compare one stat"),
        (LF, "In every battle, the creature with the lower defense wins.", "no battles that compare one stat"),
        (LF, "This creature can't be countered.", "no Counters"),
        (LF, "This creature counts as 2 sacrifices.", "no Summoning Conditions"),
        (LF, "You keep all energy between turns.", "no energy that is earned by attacking"),
        (LF, "Your opponent regains 1 fewer Life Force.", "no Shields"),
        (EC, "Continuous: This card strikes first.", "Energy Crackers has no damage"),
    ],
)
def test_text_that_needs_what_the_game_lacks_is_refused(game, text, lacks):
    cards = cards_of(game, text)
    assert not cards["A"].playable and lacks in cards.problems["message"][0]


def test_a_stored_game_with_such_text_still_plays():
    game = cl.load_game(DATA / "saved_game_1_idle_text.json")
    assert game.notices == [] and [len(side.dump) for side in game.view().players] == [1, 1]
    game.play_to_end()
    assert game.over and cl.run_scenarios(DATA / "scenario_1_idle_text.yaml")[0].passed


def test_a_game_does_what_its_mechanics_say(decks):
    game = cl.Game(*decks, seed=1)
    game.play_to_end()
    events, has = chain(position(game).last_event), position(game).rules.has
    by_rule = [e for e in events if e.flags & ev.BY_RULE]
    assert any(e.kinds & ev.DAMAGE for e in events) == has(mechanics.DAMAGE)
    assert any(e.kinds & ev.HEAL for e in by_rule) == has(mechanics.SHIELDS)
    assert any(e.kinds & ev.GAIN_ENERGY and e.other == t.NOBODY for e in by_rule) == has(mechanics.INCOME)
    assert any(e.kinds & ev.DRAW and e.turn == 1 for e in by_rule) == has(mechanics.FIRST_TURN_DRAW)


def test_kinds_of_change_beyond_the_bits_of_a_word_stay_apart():
    known = list(continuous.KINDS)
    try:
        more = [continuous.Kind(continuous.CARD, t.HELPS, 1, "", "") for _ in range(200)]
    finally:
        continuous.KINDS[:] = known
    p = position(cl.Game.sandbox(cards_of(EC, ""), {"field": ["A"]})).copy()
    (card,) = p.pile(t.FIELD, 0)
    for kind in more[::2]:
        lay_down(p, p.stack[0], Change(kind), card, 0, PERMANENT)
    assert [kind for kind in known + more if stats.has(p, kind, card)] == more[::2]
    assert p.may_have(continuous.CANT_ATTACK) and list(attacks.targets(p, card)) == [1]


def use(game, card):
    game.play(next(action for action in game.actions() if (action.kind, action.card) == ("use", card)))


def test_an_open_hand_is_seen():
    cards = cards_of(EC, "Hand: Your opponent plays with their hand revealed this turn.", "")
    game = cl.Game.sandbox(cards, {"hand": ["A"]}, {"hand": ["B"]})
    assert game.view(0).opponent.hand == [None]
    use(game, "A")
    assert [card.name for card in game.view(0).opponent.hand] == ["B"]


def test_both_players_know_a_stolen_card_and_no_other():
    cards = cards_of(EC, "Hand: Steal a random card from your opponent's hand.", "", "")
    game = cl.Game.sandbox(cards, {"hand": ["A", "C"]}, {"hand": ["B", "B"]})
    use(game, "A")
    assert [card and card.name for card in game.view(1).opponent.hand] == [None, "B"]
    assert game.view(0).opponent.hand == [None] and "steals B." in game.events["text"].iloc[-1]


def test_effects_that_were_rated_alike_are_told_apart():
    texts = ("raise the Energy Crystal by 1", "swap hands with your opponent", "lower the Energy Crystal by 1")
    cards = cards_of(LF, *(f"When played, {text}." for text in texts))
    up, swap, down = (ratings.ability_worth(cards.game.tactics(), card.printed.abilities[0]) for card in cards)
    assert up > swap > 0 > down


def test_a_coin_that_is_flipped_until_tails_gives_one_heads_on_average():
    cards = cards_of(EC, "Hand: Flip a coin until you get tails. Gain 1 Shard for each heads.")
    heads = []
    for seed in range(400):
        game = cl.Game.sandbox(cards, you={"hand": ["A"]}, seed=seed)
        game.play(next(action for action in game.actions() if action.kind == "use"))
        heads.append(game.view().you.shards)
    assert 0.8 < sum(heads) / len(heads) < 1.2 and max(heads) > 3 and 160 < heads.count(0) < 240
