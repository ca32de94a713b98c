"""The rules that a scenario cannot show: cards, decks, set-up and the switches. L2 is in test_draft.py."""

import re
from pathlib import Path

import pytest

import crackers_lab as cl
from crackers_lab.games import GAMES, game_named

CRACKERS, LIFE = game_named("energy_crackers"), game_named("life_force")
PAGE = Path(__file__).parents[2] / "docs" / "rules.md"


def cards(game, *rows):
    return cl.CardSet.of(game, [game.with_defaults(row) for row in rows])


PLAIN = [{"name": f"Plain {letter}"} for letter in "ABCDEFGHIJKLMNOPQ"]
CRACKER_CARDS = cards(
    CRACKERS,
    *PLAIN,
    {"name": "Star", "label": "Solo", "designation": "Performers"},
    {"name": "King", "label": "Solo"},
    {"name": "Gem", "label": "Unique", "designation": "Believers"},
    {"name": "Giant", "scale": 5},
)
LIFE_CARDS = cards(
    LIFE,
    *PLAIN,
    *({"name": name, "legendary": "yes", "cost": 5} for name in ("Ash", "Birch", "Cedar", "Elm", "Fir", "Oak")),
    {"name": "Giant", "cost": 5},
    {"name": "Mend", "type": "Spell", "effect": "Gain 1 Life Force."},
)


def crackers(size=50, **copies):
    """These cards, and three of each plain one until the deck is that size."""
    named = [name for name, count in copies.items() for _ in range(count)]
    return cl.load_deck((named + [row["name"] for row in PLAIN] * 3)[:size], CRACKER_CARDS)


def life(**copies):
    return cl.load_deck(copies, LIFE_CARDS)


DECKS = {CRACKERS.name: crackers(Star=1), LIFE.name: life(Ash=1, Oak=1, Giant=25, Mend=5)}


def first_pause(game, seed=0, **rules):
    return cl.Game(DECKS[game], DECKS[game], seed=seed, rules=rules)


def hands(game):
    """The sizes of the first player's hand and the second's, but for cards drawn since the deal."""
    drawn = (game.events["kind"] == "draw").sum()
    sides = game.view().players
    return len(sides[game.first].hand) - drawn, len(sides[1 - game.first].hand)


@pytest.mark.parametrize("game", DECKS)
def test_b1_hands_and_decks_are_hidden(game):
    view = first_pause(game).view(0)
    assert None not in view.you.hand
    assert set(view.opponent.hand + view.opponent.deck + view.you.deck) == {None}


@pytest.mark.parametrize(("game", "size"), [("energy_crackers", 5), ("life_force", 3)])
def test_b1_c4_l4_opening_hands(game, size):
    assert hands(first_pause(game)) == (size, size)
    assert hands(first_pause(game, opening_hand=7)) == (7, 7)
    assert hands(first_pause(game, second_player_cards=2)) == (size, size + 2)


@pytest.mark.parametrize(
    ("deck", "rules"),
    [(crackers(Star=1, Giant=44), {"max_copies": 50}), (DECKS["life_force"], {})],
    ids=list(DECKS),
)
def test_b1_only_a_hand_with_no_first_play_is_redrawn_and_only_once(deck, rules):
    def second_hand(seed, mulligan):
        game = cl.Game(deck, deck, seed=seed, first=0, rules=rules | {"mulligan": mulligan})
        return game.view().players[1].hand

    def has_play(hand):
        return any(card.name not in ("Giant", "Ash", "Oak") for card in hand)

    pairs = [(second_hand(seed, "none"), second_hand(seed, "no_play")) for seed in range(30)]
    assert all((before == after) == has_play(before) and len(before) == len(after) for before, after in pairs)
    assert {has_play(after) for before, after in pairs if not has_play(before)} == {True, False}


def test_b1_second_player_shards():
    game = first_pause("energy_crackers", second_player_shards=2)
    sides = game.view().players
    assert (sides[game.first].shards, sides[1 - game.first].shards) == (0, 2)


@pytest.mark.parametrize(
    ("cells", "playable"),
    [
        ({"scale": 0, "cracking": 9, "power": 9999}, True),
        ({"cracking": 0, "power": 0}, True),
        ({"scale": -1}, False),
        ({"cracking": 10}, False),
        ({"power": 10_000}, False),
        ({"label": "Rare"}, False),
        ({"designation": "Wizards"}, False),
        ({"designation": "Believers", "classifications": "Mortal / General"}, True),
        ({"designation": "Believers", "classifications": "Resident"}, False),
        ({"designation": "Believers", "classifications": "Mortal / Ideal"}, False),
        ({"designation": "Fearful", "classifications": "Deity / Ideal"}, False),
        ({"designation": "Fearful", "classifications": "Teapot"}, True),
    ],
)
def test_c1_c3_what_a_cracker_may_be(cells, playable):
    assert cards(CRACKERS, {"name": "Pup", **cells})["Pup"].playable == playable


def test_c3_a_near_miss_of_a_classification_is_a_warning():
    [problem] = cards(CRACKERS, {"name": "Pup", "classifications": "Vehical"})["Pup"].problems
    assert problem.severity == "warning" and "Vehicle" in problem.message


@pytest.mark.parametrize(
    ("deck", "rules", "problem"),
    [
        (crackers(Star=1, Gem=1, Giant=3), {}, None),
        (crackers(49, Star=1), {}, "exactly 50"),
        (crackers(51, Star=1), {}, "exactly 50"),
        (crackers(40, Star=1), {"deck_size": 40}, None),
        (crackers(Star=1, Giant=4), {}, "at most 3"),
        (crackers(Star=1, Giant=4), {"max_copies": 4}, None),
        (crackers(Star=1, Gem=2), {}, "Unique"),
        (crackers(), {}, "Solo"),
        (crackers(Star=2), {}, "Solo"),
        (crackers(), {"solo": "at_most_one"}, None),
        (crackers(Star=1, King=1), {"solo": "at_most_one"}, "Solo"),
        (life(Ash=1, Oak=1, Mend=30), {}, None),
        (life(Ash=1, Oak=1, Mend=29), {}, "exactly 32"),
        (life(Ash=1, Oak=1, Mend=8), {"deck_size": 10}, None),
        (life(Ash=1, Mend=31), {}, "exactly 2"),
        (life(Ash=1, Oak=1, Elm=1, Mend=29), {}, "exactly 2"),
        (life(Ash=1, Mend=31), {"legendaries": 1}, None),
        (life(Ash=2, Mend=30), {}, "differ"),
    ],
)
def test_c2_l1_deck_legality(deck, rules, problem):
    if problem is None:
        assert cl.Game(deck, deck, rules=rules).turn == 1
    else:
        with pytest.raises(cl.DeckError, match=problem):
            cl.Game(deck, deck, rules=rules)


def test_c4_c5_a_game_opens_in_the_play_stage_with_four_shields_and_no_shards():
    game = first_pause("energy_crackers")
    assert (game.turn, game.stage, game.player) == (1, "play", game.first)
    assert [(side.shields, side.shards, len(side.hand)) for side in game.view().players] == [(4, 0, 5)] * 2


def test_c4_the_coin_favours_nobody():
    assert 35 <= sum(first_pause("energy_crackers", seed).first for seed in range(100)) <= 65


def test_l3_l4_l5_the_first_player_draws_and_has_one_energy():
    game = first_pause("life_force")
    you = game.view(game.first).you
    assert (game.turn, you.life, you.energy, len(you.hand)) == (1, 20, 1, 4)


def test_l4_the_higher_roll_goes_first_and_a_tie_is_rolled_again():
    lengths = set()
    for seed in range(60):
        game = first_pause("life_force", seed)
        rolls = [int(roll) for roll in re.findall(r"rolls (\d+) on the d20", " ".join(game.events["text"]))]
        assert rolls[:-2:2] == rolls[1:-2:2] and rolls[-2] != rolls[-1]
        assert game.first == (rolls[-1] > rolls[-2]) and all(1 <= roll <= 20 for roll in rolls)
        lengths.add(len(rolls))
    assert lengths >= {2, 4}


@pytest.mark.parametrize("game", DECKS)
@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"opening_hnad": 6}, 'Did you mean "opening_hand"'),
        ({"mulligan": "always"}, "mulligan cannot be"),
        ({"opening_hand": -1}, "opening_hand cannot be"),
        ({"turn_limit": True}, "turn_limit cannot be"),
    ],
)
def test_an_unknown_switch_or_value_is_refused(game, rules, message):
    with pytest.raises(cl.LabError, match=message):
        first_pause(game, **rules)


@pytest.mark.parametrize(("game", "switch"), [("energy_crackers", "life"), ("life_force", "shields")])
def test_the_other_games_switch_is_refused(game, switch):
    with pytest.raises(cl.LabError, match="no rule switch"):
        first_pause(game, **{switch: 5})


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_rules_page_gives_every_switch_with_its_default(game):
    column, table = GAMES.index(game), PAGE.read_text(encoding="utf-8").partition("\n## Switches")[2]
    rows = re.findall(r"^\| `(\w+)` \|([^|]*)\|([^|]*)\|", table, re.MULTILINE)
    listed = {name: cells[column].strip(" `") for name, *cells in rows if cells[column].strip()}
    assert listed == {name: str(value) for name, value in game.settings().model_dump().items()}


def test_the_rules_page_has_every_numbered_rule():
    numbers = re.findall(r"\*\*([BCL]\d+)\b", PAGE.read_text(encoding="utf-8"))
    assert numbers == [f"{letter}{n}" for letter, last in (("B", 11), ("C", 14), ("L", 12)) for n in range(1, last + 1)]
