import numpy as np
import pytest
from scipy import stats

import crackers_lab as cl
from crackers_lab.games import GAMES, game_named

from ..drafting.test_draft import creature
from ..export.test_proxies import cracker


def life_force(*rows):
    return cl.CardSet.of(game_named("life_force"), rows)


def crackers(*rows):
    return cl.CardSet.of(game_named("energy_crackers"), rows)


def spell(name, effect, cost=2):
    return {"name": name, "type": "Spell", "cost": cost, "effect": effect}


@pytest.fixture(scope="module")
def cards():
    return life_force(
        creature("Wall", 1, 0, 4, effect="Blockade", subtypes="Titan"),
        creature("Scholar", effect="When played, draw a card."),
        creature("Bear (x)", 3),
        spell("Zap", "Deal 2 damage to any target. Draw a card."),
        creature("Broken", cost="cheap"),
    )


@pytest.mark.parametrize(
    ("filters", "names"),
    [
        ({"text": "CARD draw"}, ["Scholar", "Zap"]),
        ({"text": "(x"}, ["Bear (x)"]),
        ({"effect": "draw", "group": "Spell"}, ["Zap"]),
        ({"effect": "No text"}, ["Bear (x)"]),
        ({"trait": "Titan"}, ["Wall"]),
        ({"group": "Creature", "playable": True}, ["Wall", "Scholar", "Bear (x)"]),
        ({"cost": (0, 1)}, ["Wall"]),
        ({"cost": 2}, ["Scholar", "Zap"]),
        ({"playable": False}, ["Broken"]),
    ],
)
def test_filters(cards, filters, names):
    found = cl.find_cards(cards, **filters)
    assert list(found["name"]) == list(cards.frame["name"][found.index]) == names


def test_counts_say_what_they_leave_out(cards):
    curve = cl.cost_curve(cards)
    assert curve[["cost", "cards", "Spell"]].values.tolist() == [[1, 1, 0], [2, 2, 1], [3, 1, 0]]
    assert "not playable: 1" in curve.about
    effects = cl.effect_counts(cl.load_deck({"Zap": 3, "Scholar": 1, "Wall": 2}, cards))
    assert effects[["effect", "cards"]].values.tolist() == [["Draw", 4], ["Damage", 3], ["Blockade", 2]]


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_every_chart_draws_for_the_starter_sets_and_a_blank_one(game):
    cards, blank = cl.starter_cards(game.name), cl.CardSet.of(game, [])
    for call in (cl.cost_curve, cl.trait_counts, cl.effect_counts, cl.stats_for_cost, cl.prices, cl.opening_odds):
        assert call(cards).figure.data
    for call in (cl.cost_curve, cl.effect_counts, cl.worse_cards, cl.similar_cards, cl.find_cards):
        assert len(call(blank)) == 0
    assert cl.cost_curve(cards)["cards"].sum() == len(cards)


def test_the_line_agrees_with_scipy_and_names_a_planted_outlier():
    luck = np.random.default_rng(1)
    costs = luck.integers(1, 7, 60)
    rows = [creature(f"C{n}", c, c + luck.integers(2), 2 * c + luck.integers(2)) for n, c in enumerate(costs)]
    cards = life_force(*rows, creature("<i>$Giant$", 1, 9, 2))
    table = cl.stats_for_cost(cards)
    assert (table["card"][0], table["outlier"][0]) == ("<i>$Giant$", "high attack")
    line = stats.linregress(table["cost"], table["defense"])
    half = stats.t.ppf(0.975, 59) * line.stderr
    assert table.attrs["per_cost"]["defense"] == pytest.approx((line.slope, line.slope - half, line.slope + half))
    assert "&lt;i&gt;&#36;Giant&#36;" in table.figure.data[1].text


def test_prices_recover_a_formula_and_admit_what_cannot_be_told():
    luck, rows = np.random.default_rng(2), []
    for n in range(80):
        attack, defense, guard, paired = luck.integers(1, 5), luck.integers(1, 5), n % 3 == 0, n % 5 == 0
        effect = "\n".join(["Blockade"] * guard + ["Slayer", "Spellproof"] * paired + ["Sacrifice"] * (n == 1))
        rows.append(creature(f"C{n}", attack + 2 * guard + paired + luck.integers(2), attack, defense, effect=effect))
    table = cl.prices(life_force(*rows)).set_index("feature")
    for feature, price in {"1 attack": 1, "1 defense": 0, "Blockade": 2}.items():
        assert table["price"][feature] == pytest.approx(price, abs=0.25)
    assert table["verdict"]["Blockade"] == "costs more"
    assert set(table["verdict"][["Slayer", "Spellproof", "Sacrifice"]]) == {"cannot be told"}


@pytest.mark.parametrize(
    ("a", "b", "is_worse"),
    [
        (creature("A"), creature("B", attack=3), True),
        (creature("A", cost=3), creature("B"), True),
        (creature("A"), creature("B"), False),
        (creature("A"), creature("B", cost=3, attack=5), False),
        (creature("A"), creature("B", effect="Slayer"), True),
        (creature("A"), creature("B", effect="When played, draw a card."), True),
        (creature("A"), creature("B", attack=5, effect="When played, you lose 3 Life Force."), False),
        (creature("A"), creature("B", attack=5, effect="Trample (2)"), False),
        (creature("A"), creature("B", attack=5, effect="This creature can't attack."), False),
        (creature("A"), creature("B", attack=5, effect="When played, destroy a creature."), False),
        (creature("A"), creature("B", attack=5, legendary="yes"), False),
        (creature("A", effect="Slayer"), creature("B", attack=5), False),
        (creature("A", effect="When played, draw a card."), creature("B", effect="When played, draw 2 cards."), True),
        (spell("A", "Deal 2 damage to any target."), spell("B", "Deal 3 damage to any target."), True),
        (spell("A", "Deal 2 damage to a creature."), spell("B", "Deal 2 damage to a creature. Draw a card."), True),
        (spell("A", "Deal 2 damage to all creatures."), spell("B", "Deal 3 damage to all creatures."), False),
        (spell("A", "Lose 1 Life Force. Draw a card."), spell("B", "Lose 2 Life Force. Draw a card."), False),
        (spell("A", "Draw a card."), spell("B", "Destroy an enemy creature. Draw a card."), False),
    ],
)
def test_strictly_worse(a, b, is_worse):
    cards = life_force(a, b)
    assert all(card.playable for card in cards)
    assert (["A", "B"] in cl.worse_cards(cards)[["card", "worse_than"]].values.tolist()) == is_worse


def test_a_trait_saves_a_card_only_if_some_text_asks_for_it():
    pair = creature("Elf", subtypes="Elf"), creature("Ox", attack=3)
    assert cl.worse_cards(life_force(*pair)).values.tolist() == [["Elf", "Ox", "attack 3, not 2", "only Elf is Elf"]]
    assert cl.worse_cards(life_force(*pair, creature("Lord", 5, effect="Your Elves have +1/+1."))).empty


def test_near_copies_go_by_meaning():
    cards = crackers(
        cracker("First", "On Action: When played, draw a card.", power=2000),
        cracker("Reworded", "On Action: When you play this card, draw 1 card.", power=2500),
        cracker("Far", "On Action: When played, draw a card.", power=5000),
        cracker("Other", "On Action: When played, discard a card.", power=2000),
    )
    assert cl.similar_cards(cards).values.tolist() == [["Reworded", "First", "Power 2000, not 2500", ""]]


@pytest.mark.parametrize("mulligan", ["none", "no_play"])
@pytest.mark.parametrize(
    ("cards", "size"),
    [
        (life_force(creature("Cheap", 1), creature("Dear", 6)), 32),
        (crackers(cracker("Cheap"), cracker("Dear", scale=6)), 50),
    ],
)
def test_the_exact_odds_agree_with_the_engine(cards, size, mulligan):
    deck = cl.load_deck({"Cheap": 5, "Dear": size - 5}, cards)
    played = cl.opening_plays(deck, games=3000, rules={"mulligan": mulligan, "opening_hand": 4})
    exact = cl.opening_odds(cards, hands=4).query("cheap == 5 and mulligan == @mulligan")
    assert list(played.groupby("turn")["by_then"].mean()) == pytest.approx(list(exact["chance"]), abs=0.027)


def test_cheap_cards_needed_is_the_least_that_will_do():
    needed = cl.cheap_cards_needed(crackers(), 0.9).query("hand == 5 and mulligan == 'none'")["by_turn_1"].item()
    assert stats.hypergeom.sf(0, 50, needed, 5) >= 0.9 > stats.hypergeom.sf(0, 50, needed - 1, 5)


def test_a_play_needs_its_target_and_may_come_from_a_condition():
    deck = cl.load_deck({"Buff": 32}, life_force(spell("Buff", "Give a creature you control +1/+1.", 1)))
    assert set(cl.opening_plays(deck, games=20)["chance"]) == {0}
    deck = cl.load_deck({"Free": 50}, crackers(cracker("Free", scale=5, summon="You control no Crackers.")))
    assert set(cl.opening_plays(deck, games=20)["by_then"]) == {1}


def test_a_turn_that_never_came_is_not_a_turn_without_a_play():
    deck = cl.load_deck({"Doom": 32}, life_force(spell("Doom", "Deal 20 damage to your opponent.", 1)))
    plays = cl.opening_plays(deck, games=20)
    assert list(plays["games"]) == [10, 0, 0, 0, 0, 0] and list(plays["chance"].dropna()) == [1]
    assert "nan" not in cl.DeckBuilder(deck).summary.html


def test_a_sample_hand_is_the_games_hand():
    deck = cl.starter("daredevils")
    p = cl.Game(deck, deck, seed=7, first=0).history.now.position
    assert [card.name for card in cl.sample_hand(deck, 7)] == [p.face[card].name for card in p.pile(1, 0)]


def test_trying_a_card(cards):
    trial = cl.try_card(cards, "Fan", effect="Whenever you draw a card, gain 1 Life Force.")
    assert {"Scholar", "Zap"} <= set(trial.partners["card"]) and "Wall" not in set(trial.partners["card"])
    assert "Fan" in trial.cards and "Fan" not in cards and trial.faults == []
    wrong = cl.try_card(cards, "Scholar", effect="When played, <img> a card.")
    (fault,) = wrong.faults
    assert fault.before == "When played, " and "img" in fault.words and "<img>" not in wrong._repr_html_()
    assert 'as far as "When played,"' in fault.advice


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda cards: cl.find_cards(cards, trait="Titen"), 'Did you mean "Titan"'),
        (lambda cards: cl.find_cards(cards, cost="low"), "whole number"),
        (lambda cards: cl.cost_curve("cards.csv"), "card set or a deck"),
        (lambda cards: cl.prices(life_force(creature("One"))), "at least three"),
        (lambda cards: cl.cheap_cards_needed(cards, 90), "such as 0.9"),
        (lambda cards: cl.opening_odds(cards, hands=[99]), "hand size"),
        (lambda cards: cl.opening_plays(cl.load_deck({"Broken": 9}, cards)), "not playable"),
        (lambda cards: cl.sample_hand(cl.load_deck({}, cards)), "no cards"),
        (lambda cards: cl.try_card(cards, "New", efect="Slayer"), 'Did you mean "effect"'),
    ],
)
def test_bad_input(cards, call, message):
    with pytest.raises(cl.LabError, match=message):
        call(cards)
