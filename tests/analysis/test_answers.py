"""The values in a run's answers, against counts from its replays and against planted cards."""

import numpy as np
import pandas as pd
import pytest

import crackers_lab as cl
from crackers_lab.analysis.intervals import TOO_CLOSE

from ..drafting.test_draft import creature, small_set

GAMES = 40
PLAIN = {"scale": 0, "cracking": 1, "power": 1000, "effect": ""}
LOOSE = {"deck_size": 30, "solo": "at_most_one", "max_copies": 30, "turn_limit": 20}


def crackers(*rows, copies=3):
    """A deck of these, filled up with a plain card."""
    cards = cl.load_cards(pd.DataFrame([PLAIN | row for row in [*rows, {"name": "Pup"}]]))
    return cl.load_deck({row["name"]: copies for row in rows} | {"Pup": 30 - copies * len(rows)}, cards, "Mine")


def against_bricks(deck, games=GAMES, bots="rule", **rules):
    """The other deck can never play a card."""
    bricks = cl.load_deck({"Brick": 30}, cl.load_cards(pd.DataFrame([PLAIN | {"name": "Brick", "scale": 99}])), "Wall")
    return cl.simulate(deck, bricks, games, bots, rules=LOOSE | rules)


@pytest.fixture(scope="module")
def played():
    """A run between two decks that earn Shards in different ways, with its replays."""
    run = cl.simulate(cl.starter("performers"), cl.starter("believers"), GAMES)
    return run, [run.replay(row) for row in range(GAMES)]


def own_turn(game, seat, turn):
    first = game.stages["player"][0]
    return sum((first + earlier - 1) % 2 == seat for earlier in range(1, turn)) + 1


def way_won(game):
    """From the log: the kind of event behind the last blow."""
    if game.winner is None:
        return "turn limit"
    events = game.events.set_index("id")
    blow = events[events["kind"] == ("loss" if game.spec.name == "life_force" else "lose game")].iloc[-1]
    while blow["kind"] not in ("attack", "effect"):
        blow = events.loc[blow["cause"]]
    return "final attack" if blow["kind"] == "attack" else "card effect"


@pytest.mark.parametrize("names", [("performers", "believers"), ("warband", "wildwood")])
def test_wins_are_told_apart_as_the_log_tells_them(names):
    run = cl.simulate(*map(cl.starter, names), GAMES)
    games = run.games.assign(told=[way_won(run.replay(row)) for row in range(GAMES)])
    assert list(games["how"]) == list(games["told"]) and {"final attack", "card effect"} <= set(games["told"])
    table = run.endings().set_index("ending")
    assert table["games"]["card effect"] == (games["told"] == "card effect").sum()
    assert list(table.loc["all games", ["median", "longest_tenth"]]) == list(games["turns"].quantile([0.5, 0.9]))
    shares = run.fingerprint().query("measure == 'share of wins by card effect'")["value"]
    assert list(shares) == pytest.approx(list((games["told"] == "card effect").groupby(games["winner"]).mean()))


def test_an_empty_deck_is_its_own_ending_in_both_games():
    harmless = cl.load_deck({"Wall": 32}, small_set(creature("Wall", attack=0)))
    rules = {"empty_deck": "lose", "turn_limit": 100}
    runs = [cl.simulate(harmless, harmless, 4, rules=rules | {"legendaries": 0})]
    runs += [against_bricks(crackers({"name": "Idol", "scale": 9}, copies=30), 4, **rules)]
    assert [set(run.games["how"]) for run in runs] == [{"empty Deck"}] * 2


def test_stalls_have_their_own_bar_and_three_replays(decks):
    run = cl.simulate(*decks, GAMES, rules={"turn_limit": 11})
    answer, stalled = run.endings(), run.games.query("ending == 'stalled'")
    row = answer.index[answer["ending"] == "turn limit"][0]
    assert [game.setup.seed for game in answer.replays(row)] == list(stalled["seed"][:3])
    assert [list(bar.y) for bar in answer.figure.data if bar.x[0] == "Stalled"] == [[len(stalled)]]
    assert answer["games"][:-1].sum() == GAMES and run.lengths()["games"][0] == GAMES - len(stalled)
    with pytest.raises(cl.LabError, match="Only"):
        answer.replay(row, example=GAMES)


def test_attacks_per_turn_count_the_turn_that_ends_the_game():
    run = cl.simulate(*cl.starter_decks("life_force")[:2], 10)
    events = pd.concat(run.replay(row).events for row in range(10)).query("player == 0")
    expected = (events["kind"] == "attack").sum() / (events["kind"] == "turn start").sum()
    assert run.fingerprint()["value"][0] == pytest.approx(expected)


def test_the_first_shard_agrees_with_the_log(played):
    run, games = played
    for seat, row in enumerate(run.first_energy().itertuples()):
        gains = [(game, game.events.query(f"kind == 'gain energy' and player == {seat}")["turn"]) for game in games]
        turns = [own_turn(game, seat, own.min()) for game, own in gains if len(own)]
        assert (row.median_turn, row.never) == pytest.approx((np.median(turns), 1 - len(turns) / GAMES))


def test_shards_begun_with_and_drained_agree_with_the_stages(played):
    run, games = played
    table = run.economy().set_index(["deck", "own_turn"])
    for seat, name in enumerate(run.names):
        began, drained = [], []
        for row, game in enumerate(games):
            turn, stages = 5 + (seat != row % 2), game.stages
            if len(stages.query(f"turn == {turn} and stage == 'cracking'")):
                began.append(stages.query(f"turn == {turn - 1}")[f"shards_{seat}"].iloc[-1])
                lost = game.events.query(f"turn == {turn} and stage == 'recharge' and kind == 'lose energy'")
                drained.append(lost["amount"].sum())
        third = table.loc[name, 3]
        assert third["games"] == len(began) and sum(drained)
        found = third[["began_with", "share_begun_with_none", "drained"]]
        assert list(found) == pytest.approx([np.mean(began), np.mean(np.equal(began, 0)), np.mean(drained)])


def test_falling_behind_agrees_with_the_log(played):
    run, games = played
    dear = {card.name for deck in run.decks for card in deck if card.values["scale"] >= 2}
    plays, pays = [], []
    for game in games:
        events = game.events
        strike = events[events["kind"] == "loss"].iloc[0]  # neither deck breaks its own Shields
        later = events.query(f"kind == 'play' and player == {strike['player']} and id > {strike['id']}")
        later = later[later["card"].isin(dear)]
        plays.append(len(later) > 0)
        pays.append(later["cause"].isna().any())
    row = run.behind().iloc[0]
    assert (row["games"], row["plays_one"], row["pays_for_one"]) == pytest.approx(
        (GAMES, np.mean(plays), np.mean(pays))
    )
    assert 0 < np.mean(pays) < np.mean(plays) and run.behind().summary in run.economy().summary


def test_a_deck_with_no_dear_card_is_not_said_to_be_locked_out():
    assert against_bricks(crackers()).behind(100).summary == "Neither deck has a card of Scale 100 or more."


def test_planted_summoning_conditions():
    deck = crackers(
        {"name": "Hound", "classifications": "Beast"},
        {"name": "Alpha", "scale": 9, "summon": "You control a Beast."},
        {"name": "Hermit", "scale": 9, "summon": "You control no Crackers."},
        {"name": "Ghost", "summon": "There are 40 or more cards in your Dump."},
    )
    run = against_bricks(deck, 400)
    answer = run.summons()
    table = answer.set_index("card")
    assert table.loc["Hermit", ["met", "median_turn", "share_summoned", "paid"]].tolist() == [1, 1, 1, 0]
    assert table.loc["Ghost", ["met", "share_summoned", "helped_by"]].tolist() == [0, 0, "never met"]
    assert table["helped_by"]["Alpha"].startswith("Hound") and table["helped_by"]["Hermit"] == TOO_CLOSE
    assert list(answer.parts["helpers"].query("verdict == 'helps'")["helper"]) == ["Hound"]
    assert "Ghost (0%)" in answer.summary and answer.figure.data and answer.parts["helpers"].figure.data


def test_a_condition_is_met_when_the_log_says_that_it_holds():
    deck = crackers(
        {"name": "Hound", "classifications": "Beast"}, {"name": "Alpha", "scale": 1, "summon": "You control a Beast."}
    )
    run = against_bricks(deck, bots="random")
    plays = [run.replay(row).events.query("kind == 'play'") for row in range(GAMES)]
    turns = [(own["turn"].min() + 1) // 2 for own in (x[x["card"] == "Hound"] for x in plays) if len(own)]
    alphas = pd.concat(plays).query("card == 'Alpha'")
    row = run.summons().iloc[0]
    assert (row["met"], row["median_turn"]) == pytest.approx((len(turns) / GAMES, np.median(turns)))
    assert (row["summoned"], row["paid"]) == (alphas["cause"].notna().sum(), alphas["cause"].isna().sum())
    assert row["summoned"] and row["paid"]


def test_decks_without_conditions_say_so():
    with pytest.raises(cl.LabError, match="Summoning Condition"):
        against_bricks(crackers()).summons()


def test_planted_effects_that_rot_never_fire_or_change_nothing():
    deck = crackers(
        {"name": "Scholar", "effect": "On Action: When played, draw a card."},
        {"name": "Sniper", "effect": "On Action: When played, destroy all enemy Crackers."},
        {"name": "Dud", "effect": "Hand: Discard this card. Destroy all enemy Crackers."},
        {"name": "Mourner", "effect": "On Action: When this card is destroyed, draw a card."},
        {"name": "Idol", "scale": 9},
        {"name": "Spy", "effect": "On Action: When played, look at your opponent's hand."},
    )
    run = against_bricks(deck, bots="random")
    table = run.effects().query("deck == 'Mine'").set_index("card")
    assert table["verdict"].to_dict() == {
        "Scholar": "",
        "Pup": "",
        "Spy": "",
        "Sniper": "never changes anything",
        "Dud": "never changes anything",
        "Mourner": "never fires",
        "Idol": "rots in hand",
    }
    fired = pd.concat(run.replay(row).events for row in range(GAMES)).query("kind == 'effect'")["card"].value_counts()
    assert table["times_fired"][table["times_fired"] > 0].to_dict() == fired.to_dict()
    assert table["times_changed"]["Scholar"] == fired["Scholar"]


def test_a_card_that_was_passed_up_is_not_blamed_on_energy():
    cards = small_set(creature("Star", cost=1, attack=5), creature("Runt", cost=1, attack=1), creature("Giant", cost=5))
    deck = cl.load_deck({"Star": 24, "Runt": 4, "Giant": 4}, cards)
    table = cl.simulate(deck, deck, GAMES, rules={"legendaries": 0, "turn_limit": 2}).cards().groupby("card").first()
    assert table["kept_in_hand_by"][["Runt", "Giant"]].tolist() == ["the bot's choice", "not enough energy"]


def test_a_may_inside_an_effect_is_an_optional_ability():
    text = "On Action: When played, draw a card. You may discard a card."
    row = against_bricks(crackers({"name": "Sage", "effect": text}), bots="random").abilities().iloc[0]
    assert row["ability"] == text and 0 < row["used"] < row["could_use"]


def test_reworded_cards_are_counted_in_the_terms():
    deck = crackers({"name": "Riddle", "effect": "Juggle.", "plays_as": "On Action: When played, draw a card."})
    assert "plays_as or summon_as: 1" in against_bricks(deck, 2).matchup().about


def test_opening_hands_end_in_advice_and_a_replay():
    deck = cl.starter("believers")
    assert cl.cheap_cards_needed(deck).summary.startswith("Run at least 18 cards of Scale 0")
    game = cl.opening_plays(crackers({"name": "Idol", "scale": 9}, copies=25), games=40, rules=LOOSE).replay(0)
    assert game.events.query("turn == 1 and kind == 'play'").empty
