"""Planted loops are proven, near misses are not, and what is proven can be played again."""

from itertools import combinations, combinations_with_replacement
from math import comb
from pathlib import Path

import pandas as pd
import pytest
from click.testing import CliRunner

import crackers_lab as cl
from crackers_lab.analysis.combos.odds import chance_of_holding
from crackers_lab.analysis.combos.pool import Member, Pool
from crackers_lab.analysis.combos.proofs import Prover
from crackers_lab.analysis.combos.prover import Goal
from crackers_lab.cli import commands
from crackers_lab.games import game_named

from .test_graph import EC, LF, card, small_set

BROKEN = Path(__file__).parents[2] / "card_sets" / "broken"


def token(name):
    return f"create a {name} token (Isoteric, {name}, Scale 0, Cracking 1, Power 500)"


def relay(length, limit=""):
    """Each card turns one sort of token into the next, and the last into the first."""
    sorts = ["Fire", "Aqua", "Rock", "Aero"][:length]
    text = "On Action: {}whenever a {} token you control enters the field, destroy it and {}."
    cards = [
        card(f"Relay {at}", text.format(limit * (at == 1), sort, token(sorts[(at + 1) % length])))
        for at, sort in enumerate(sorts)
    ]
    cards[0]["effect"] += f"\nOn Action: When played, {token(sorts[0])}."
    return cards


def food_chain(limit=""):
    """The same with four cards, on a field with room for them."""
    sorts = ["Rat", "Bee", "Toad", "Newt"]
    text = "{}whenever a {} you control enters the field, destroy it and summon a 1/1 {}."
    cards = [card(f"Link {at}", text.format(limit * (at == 1), x, sorts[at - 1])) for at, x in enumerate(sorts)]
    cards[0]["effect"] += "\nWhen played, summon a 1/1 Rat."
    return cards


def altar(limit=""):
    return card("Altar", f"On Action: {limit}sacrifice a Mortal: gain 1 Energy Shard.")


def pilgrim(scale):
    text = "On Action: When this card is sacrificed, return it to your hand."
    return card("Pilgrim", text, scale=scale, classifications="Mortal")


TITHE = card("Tithe", "On Action: Whenever you sacrifice a Mortal, gain 1 Energy Shard.", label="Unique")
USHER = card("Usher", "Continuous: Mortals you play cost 1 less.", label="Unique")
BOUNCER = card("Bouncer", "When played, return another creature you control to your hand.", cost=1)
WELL = card("Well", "Whenever you play a creature, gain 1 energy.", cost=2)

LOOPS = {
    "two mandatory": (EC, relay(2), "mandatory", "nothing"),
    "three mandatory": (EC, relay(3), "mandatory", "nothing"),
    "four mandatory": (LF, food_chain(), "mandatory", "nothing"),
    "two at will": (EC, [altar(), pilgrim(0)], "at will", "+1 Shards"),
    "two that break even": (EC, [altar(), pilgrim(1)], "at will", "nothing"),
    "three at will": (EC, [altar(), pilgrim(2), TITHE], "at will", "nothing"),
    "four at will": (EC, [altar(), pilgrim(3), TITHE, USHER], "at will", "nothing"),
    "one free ability": (EC, [card("Pump", "On Action: Gain 1 Energy Shard.")], "at will", "+1 Shards"),
    "a may": (
        EC,
        [
            card("Press", f"On Action: Whenever a token you control is destroyed, you may {token('Fire')}."),
            card(
                "Tidy",
                "On Action: Whenever a token you control enters the field, destroy it.\n"
                f"On Action: When played, {token('Fire')}.",
            ),
        ],
        "at will",
        "nothing",
    ),
    "by summoning": (
        EC,
        [
            card("Ebb", "", scale=11, classifications="Aqua", summon="Return a Fire Cracker you control to your hand."),
            card(
                "Flow", "", scale=11, classifications="Fire", summon="Return an Aqua Cracker you control to your hand."
            ),
        ],
        "at will",
        "nothing",
    ),
    "by attacking": (
        EC,
        [card("Rider", "On Action: When this card attacks, it may attack again.", cracking=0)],
        "at will",
        "nothing",
    ),
    "a swarm": (
        LF,
        [card("Hive", "Whenever a creature you control enters the field, summon a 1/1 Bee.")],
        "mandatory",
        "+1 cards on the field",
    ),
    "two that die": (
        LF,
        [
            card("Nest", "Whenever a creature you control dies, summon a 1/1 Rat."),
            card("Trap", "Whenever a Rat you control enters the field, deal 1 damage to it."),
        ],
        "mandatory",
        "nothing",
    ),
    "a spell that comes back": (
        LF,
        [
            card("Spark", "Deal 1 damage to your opponent. Return this card to your hand.", type="Spell"),
            card("Prism", "Whenever you cast a spell, gain 1 energy."),
        ],
        "at will",
        "-1 opposing Life Force",
    ),
}
NEAR_MISSES = {
    "two, once per turn": (EC, relay(2, "Once per turn, ")),
    "three, once per turn": (EC, relay(3, "Once per turn, ")),
    "four, once per turn": (LF, food_chain("Once per turn, ")),
    "four that fill the field": (EC, relay(4)),
    "an outlet once per turn": (EC, [altar("Once per turn, "), pilgrim(0)]),
    "two, a Shard short": (EC, [altar(), pilgrim(2)]),
    "three, a Shard short": (EC, [altar(), pilgrim(3), TITHE]),
    "four, a Shard short": (EC, [altar(), pilgrim(4), TITHE, USHER]),
    "a full field": (
        EC,
        [card("Hive", f"On Action: Whenever a Cracker you control enters the field, {token('Fire')}.")],
    ),
    "the Shields run out": (
        EC,
        [card("Echo", "On Action: Whenever you break one of your opponent's Shields, break one of their Shields.")],
    ),
    "the deck runs out": (EC, [card("Glutton", "On Action: Whenever you draw a card, draw a card.")]),
    "Life Force runs out": (LF, [card("Leech", "Pay 1 Life Force: gain 1 energy.")]),
    "a coin": (
        LF,
        [
            card(
                "Dice Hive",
                "Whenever a creature you control enters the field, flip a coin. If heads, summon a 1/1 Bee.",
            )
        ],
    ),
    "only busy": (LF, [card("Horde", "When played, summon 300 1/1 Bees.")]),
}


def proven(cards, kind, **options):
    found = cl.combos(cards, kind, progress=False, **options)
    return found[found["proven"]]


def passes_as_scenario(found, row, folder):
    (outcome,) = cl.run_scenarios(found.save_scenario(row, folder / f"combo_{row}.yaml"))
    return outcome.passed


@pytest.mark.parametrize("name", LOOPS)
def test_a_planted_loop_is_proven_with_just_its_cards(name, tmp_path):
    game, records, how, grows = LOOPS[name]
    found = proven(small_set(game, *records, card("Bystander", "When played, draw a card.")), "loop")
    assert list(found["cards"]) == [tuple(sorted(record["name"] for record in records))]
    assert (found["how"][0], found["grows"][0]) == (how, grows)
    assert passes_as_scenario(found, 0, tmp_path)


@pytest.mark.parametrize("game", [EC, LF])
def test_planted_loops_are_found_among_a_whole_set(game):
    names = {EC: ["three mandatory", "four at will"], LF: ["four mandatory", "a spell that comes back"]}[game]
    spec, planted = game_named(game), [LOOPS[name][1] for name in names]
    records = [spec.with_defaults(record) for records in planted for record in records]
    cards = cl.starter_cards(game).with_records([*cl.starter_cards(game).records(), *records])
    found = set(proven(cards, "loop", budget=100_000)["cards"])
    assert {tuple(sorted(record["name"] for record in records)) for records in planted} <= found


@pytest.mark.parametrize("name", NEAR_MISSES)
def test_a_near_miss_is_not_a_proven_loop(name):
    game, records = NEAR_MISSES[name]
    assert list(proven(small_set(game, *records), "loop")["cards"]) == []


def test_a_loop_may_need_two_copies_which_a_deck_must_then_hold():
    cards = small_set(LF, BOUNCER | {"subtypes": "Elf", "effect": BOUNCER["effect"].replace("creature", "Elf")}, WELL)
    assert ("Bouncer", "Bouncer", "Well") in list(proven(cards, "loop")["cards"])
    assert len(proven(cl.load_deck({"Bouncer": 2, "Well": 1}, cards), "loop")) == 1
    assert len(proven(cl.load_deck({"Bouncer": 1, "Well": 2}, cards), "loop")) == 0


def test_the_graph_proposes_every_pair_that_the_engine_can_loop():
    texts = [
        "Whenever your opponent loses Life Force, gain 1 Life Force.",
        "Pay 1 Life Force: deal 1 damage to your opponent.",
        "Whenever a creature dies, summon a 1/1 Rat.",
        "Rats have -1/-1.",
        "Sacrifice a creature: gain 1 energy.",
        "When this creature dies, return it to your hand.",
        "Pay 1 energy: summon a 1/1 Rat.",
        "Creatures you play cost 1 less.",
        "When played, return a creature you control to your hand.",
    ]
    cards = small_set(LF, *(card(f"Card {at}", text) for at, text in enumerate(texts)))
    prover = Prover(Pool(cards, cards.game.settings.of(None)), 6)
    pairs = combinations_with_replacement(cards.names, 2)
    by_force = {pair for pair in pairs if prover.trial(tuple(map(Member, pair)), Goal("loop"), 300).found}
    assert set(proven(cards, "loop", size=2)["cards"]) == by_force and len(by_force) >= 4


def test_a_loop_across_the_table():
    text = (
        "On Action: Whenever your opponent gains Energy, gain 1 Energy Shard.\nOn Action: When played, gain 1 Energy."
    )
    cards = small_set(EC, card("Envy", text))
    found = proven(cards, "loop")
    assert list(found["cards"]) == [("Envy", "Envy")]
    assert "Envy on the opponent's field" in found["needs"][0]


def test_a_near_miss_is_listed_with_why_and_has_nothing_to_open():
    found = cl.combos(small_set(EC, altar(), pilgrim(2)), "loop", progress=False)
    assert list(zip(found["cards"], found["proven"], strict=True)) == [(("Altar", "Pilgrim"), False)]
    assert "stops" in found["note"][0]
    with pytest.raises(cl.LabError, match="no line of play"):
        found.game(0)


def test_the_rules_decide_what_loops():
    cards = small_set(EC, *NEAR_MISSES["the deck runs out"][1])
    assert len(proven(cards, "loop", rules={"effect_limit": 20})) == 0
    assert len(proven(small_set(EC, *relay(2)), "loop", rules={"zones": 2})) == 0


def test_a_mandatory_loop_opens_at_its_start_and_ends_the_game():
    game = proven(small_set(EC, *relay(3)), "loop").game(0)
    assert (game.moment, game.over) == (0, False)
    game.play_to_end()
    assert game.ending == "loop"


def test_lethal_sets_are_minimal_and_say_what_they_need(tmp_path):
    bolts = [card(f"Bolt {n}", f"Deal {n} damage to your opponent.", type="Spell", cost=2) for n in (9, 11)]
    cards = small_set(LF, *bolts, card("Pebble", "Deal 1 damage to your opponent.", type="Spell", cost=3))
    found = proven(cards, "lethal")
    assert dict(zip(found["cards"], found["energy"], strict=True)) == {
        ("Bolt 11", "Bolt 11"): 4,
        ("Bolt 11", "Bolt 9"): 4,
        ("Bolt 9", "Bolt 9", "Bolt 9"): 6,
    }
    assert set(found["how"]) == {"from the hand"}
    assert passes_as_scenario(found, 0, tmp_path)
    assert len(proven(cards, "lethal", energy=3)) == 0


def test_breaking_every_shield_is_not_yet_lethal():
    breaker = card("Breaker", "Hand: Discard this card: break four of your opponent's Shields.", cracking=0)
    assert len(proven(small_set(EC, breaker), "lethal", size=1)) == 0
    found = proven(
        small_set(EC, breaker, card("Dash", "Continuous: This card can attack the turn it is played.")), "lethal"
    )
    assert (found["cards"][0], found["how"][0]) == (("Breaker", "Dash"), "from the hand")


def test_a_loop_with_an_outlet_is_lethal():
    cards = small_set(LF, *LOOPS["a spell that comes back"][1])
    assert ("Prism", "Spark") in list(proven(cards, "lethal", size=2)["cards"])


def test_luck_and_the_opponents_consent_prove_nothing():
    text = "Flip a coin. If {}, deal 20 damage to your opponent."
    gambles = small_set(LF, *(card(side, text.format(side), type="Spell") for side in ("heads", "tails")))
    found = cl.combos(gambles, "lethal", size=1, progress=False)
    assert len(found) and not found["proven"].any()
    assert all("roll" in note for note in found["note"])
    text = "Your opponent chooses one: you draw a card; or they lose 20 Life Force."
    found = cl.combos(small_set(LF, card("Offer", text, type="Spell")), "lethal", size=1, progress=False)
    assert list(found["proven"]) == [False]


def test_plain_attackers_are_counted_but_not_listed():
    found = cl.combos(small_set(LF, card("Ogre", "", attack=10)), progress=False)
    assert (len(found), found.search.plain) == (0, 1)


def test_chains_are_in_order_and_proven_only_if_they_run():
    cards = small_set(
        EC,
        altar("Once per turn, "),
        card("Martyr", "On Action: When this card is sacrificed, draw a card.", classifications="Mortal"),
        card("Scribe", "On Action: Once per turn, when you draw a card, this card gains 100 Power."),
        card("Sulk", "On Action: When you draw a card, if you have 11 or more Crackers, regain 1 Shield."),
    )
    found = cl.combos(cards, "chain", progress=False)
    verdicts = dict(zip(found["cards"], found["proven"], strict=True))
    assert verdicts["Altar", "Martyr"] and verdicts["Altar", "Martyr", "Scribe"]
    assert not verdicts["Altar", "Martyr", "Sulk"]


def test_the_chance_of_holding_a_combo():
    deck = "AABBBCCC"
    hands = list(combinations(deck, 4))
    holding = [hand for hand in hands if hand.count("A") >= 1 and hand.count("B") >= 2]
    assert chance_of_holding({"A": 1, "B": 2}, {"A": 2, "B": 3, "C": 3}, 4) == pytest.approx(len(holding) / len(hands))
    for game, record, seen in [(EC, LOOPS["one free ability"][1][0], 5 + 2), (LF, LOOPS["a swarm"][1][0], 3 + 3)]:
        deck = cl.load_deck({record["name"]: 2, "Filler": 28}, small_set(game, record, card("Filler", "")))
        assert proven(deck, "loop", turn=3)["chance"][0] == pytest.approx(1 - comb(28, seen) / comb(30, seen))


def test_the_search_says_how_far_it_went():
    cards = cl.load_cards(BROKEN / "cards.csv").add(name="Mumble", scale=0, cracking=1, power=1, effect="Frobnicate.")
    seen = []
    short = cl.combos(cards, budget=300, progress=lambda done, total: seen.append((done, total)))
    assert not short.search.complete
    assert "There may be more" in str(short.search) and "Mumble" in str(short.search)
    assert seen == sorted(seen) and seen[-1][1] == 300
    nothing = cl.combos(small_set(EC, card("Dull", "")), progress=False)
    assert len(nothing) == 0 and nothing.search.complete
    assert "budget" in nothing._repr_html_()


def test_a_filtered_or_renumbered_table_still_opens_the_right_combo():
    found = proven(cl.load_cards(BROKEN / "cards.csv"), "loop", size=3, budget=30_000)
    last = found.iloc[::-1].reset_index(drop=True)
    assert isinstance(last, pd.DataFrame)
    assert last.game(0).setup.sides == found.game(len(found) - 1).setup.sides != found.game(0).setup.sides


@pytest.mark.parametrize("game", [EC, LF])
def test_the_starter_sets_hold_no_proven_loop(game):
    assert list(proven(cl.starter_cards(game), "loop", budget=40_000)["cards"]) == []


@pytest.mark.parametrize(
    "options", [{"kinds": "loops"}, {"kinds": []}, {"size": 5}, {"budget": 0}, {"energy": "lots"}, {"turn": 0}]
)
def test_bad_options_are_refused(options):
    with pytest.raises(cl.LabError):
        cl.combos(small_set(EC, altar()), **options)


def test_the_command(tmp_path):
    arguments = ["combos", str(BROKEN / "broken.txt"), "--kind", "loop", "--size", "2", "--budget", "30000"]
    result = CliRunner().invoke(commands, [*arguments, "--scenarios", str(tmp_path), "--csv", str(tmp_path / "c.csv")])
    assert result.exit_code == 0, result.output
    assert "Hungry Altar + Stubborn Pilgrim" in result.output and "budget of 30,000" in result.output
    files = sorted(tmp_path.glob("*.yaml"))
    assert len(files) == pd.read_csv(tmp_path / "c.csv")["proven"].sum() > 0
    assert all(cl.run_scenarios(file)[0].passed for file in files)
    assert CliRunner().invoke(commands, [*arguments, "--fail-on", "loop"]).exit_code == 1
    assert "Error" in CliRunner().invoke(commands, ["combos", str(tmp_path / "none.csv")]).output


def test_a_card_that_waits_to_be_milled_is_tried_from_the_deck():
    texts = {
        "Miller": "On Action: When played, mill 2.",
        "Riser": "On Action: When this card is sent from the Deck to the Dump, summon it.",
    }
    rows = [{"name": name, "scale": 0, "cracking": 1, "power": 1000, "effect": text} for name, text in texts.items()]
    found = cl.combos(cl.load_cards(pd.DataFrame(rows)), kinds=["chain"])
    assert ("Miller", "Riser") in list(found[found["proven"]]["cards"])
