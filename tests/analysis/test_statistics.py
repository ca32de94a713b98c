"""The statistics themselves: do intervals cover, and are flags as rare as they claim?"""

import numpy as np
import pandas as pd
import pytest

import crackers_lab as cl
from crackers_lab.analysis import intervals

from ..drafting.test_draft import creature, small_set

TRIALS = 2000
SHORT = {"deck_size": 30, "solo": "at_most_one", "max_copies": 10, "shields": 1, "turn_limit": 40}


@pytest.fixture(scope="module")
def twins():
    """Ten plain cards that differ only in name, with dead draws for luck; and the same with one of them overpowered."""
    rows = [{"name": f"Twin {x}", "scale": 0, "cracking": 1, "power": 1500, "effect": ""} for x in "ABCDEFGHIJ"]
    cards = cl.load_cards(pd.DataFrame([*rows, rows[0] | {"name": "Brick", "scale": 99}]))
    deck = cl.load_deck(dict.fromkeys(cards.names, 2) | {"Brick": 10}, cards)
    wipe = "On Action: When played, destroy all enemy Crackers."
    return deck, deck.using(cards.edit("Twin F", power=9000, effect=wipe))


def covered(estimates, truth):
    return np.mean([x.low <= truth <= x.high for x in estimates])


@pytest.mark.parametrize(("chance", "games"), [(0.5, 100), (0.05, 200), (0.7, 2000)])
def test_a_share_covers(chance, games):
    hits = np.random.default_rng(0).binomial(games, chance, TRIALS)
    assert 0.93 < covered([intervals.share(x, games) for x in hits], chance) < 0.975


def test_a_ratio_covers():
    random, found = np.random.default_rng(0), []
    for _ in range(TRIALS):
        turns = random.integers(3, 30, 100)
        attacks = random.poisson(turns * random.gamma(4, 0.5, 100))
        found.append(
            intervals.ratio(attacks.sum(), turns.sum(), attacks @ attacks, attacks @ turns, turns @ turns, 100)
        )
    assert 0.93 < covered(found, 2) < 0.97


def test_a_paired_change_covers():
    random, found = np.random.default_rng(0), []
    for _ in range(TRIALS):
        luck, decided = random.random(400), random.random((2, 400)) < 0.9
        other = np.where(random.random(400) < 0.3, random.random(400), luck)
        sides = [
            (1.0 * (won & over), 1.0 * over) for won, over in zip([luck < 0.5, other < 0.55], decided, strict=True)
        ]
        found.append(intervals.paired_change(*sides))
    assert 0.93 < covered(found, 0.05) < 0.97


def test_a_median_covers():
    samples = np.random.default_rng(0).geometric(0.01, (TRIALS, 80))
    found = [intervals.median(np.bincount(x)) for x in samples]
    assert [x.value for x in found] == list(np.median(samples, axis=1))
    assert 0.94 < covered(found, 69) < 0.98


@pytest.mark.parametrize(("chance", "other"), [(0.5, 0.3), (0.03, 0.01)])
def test_a_gap_between_two_shares_covers(chance, other):
    hits = np.random.default_rng(0).binomial([100, 400], [chance, other], (TRIALS, 2))
    assert 0.93 < covered([intervals.gap(x, 100, y, 400) for x, y in hits], chance - other) < 0.98


def test_among_many_fair_cards_a_false_flag_comes_in_one_run_of_twenty():
    hits = np.random.default_rng(0).binomial(1000, 0.5, (TRIALS, 30))
    assert 0.025 < np.mean([any(intervals.flags([intervals.share(x, 1000) for x in row])) for row in hits]) < 0.06


def test_intervals_from_real_mirror_games_cover_one_half(twins):
    runs = [cl.simulate(twins[0], twins[0], 40, "random", seed, rules=SHORT) for seed in range(100)]
    assert covered([run.matchup().iloc[0] for run in runs], 0.5) >= 0.9


def test_a_set_compared_with_itself_shows_no_change(decks):
    answer = cl.compare(decks[0], decks[0].card_set.reload(), decks[1], games=40)
    assert set(answer["verdict"]) == {"no change"} and not answer["change"].any() and answer.changes.empty


def test_a_real_change_is_named_and_found(twins):
    answer = cl.compare(*twins, against=twins[0], games=400, rules=SHORT)
    assert answer["verdict"][0] == "up" and answer.changes[["what", "column"]].values.tolist() == [
        ["Twin F", "power"],
        ["Twin F", "effect"],
    ]


def test_a_planted_card_ranks_first_and_its_plain_twins_are_not_flagged(twins):
    answer = cl.card_worth(twins[1], twins[0], games=400, rules=SHORT)
    assert (answer["card"][0], answer["verdict"][0]) == ("Twin F", "better than plain")
    assert set(answer["verdict"][1:]) == {intervals.TOO_CLOSE}


def test_a_sweep_rises_with_power(twins):
    answer = cl.sweep(twins[0], "Twin A", "power", [500, 1500, 3000], twins[0], games=400, rules=SHORT)
    assert answer["win_rate"].is_monotonic_increasing and answer["verdict"][1] == intervals.TOO_CLOSE
    assert answer.figure.data


def test_rules_that_no_card_touches_rank_last(twins):
    answer = cl.rank_rules([twins[0], twins[1]], games=200, rules=SHORT).set_index("switch")
    assert answer.loc["hand_pays_scale", "impact"] == 0 and answer["impact"].iloc[0] > 0


def test_a_matrix_is_consistent():
    answer = cl.matrix(cl.starter_decks()[:3], games=20)
    rates = answer.set_index(["deck", "against"])["win_rate"]
    assert len(rates) == 6 and all(rates[a, b] + rates[b, a] == pytest.approx(1) for a, b in rates.index)
    assert list(answer.overall()["games"]) == [40] * 3


def test_a_matrix_flags_only_what_is_surely_outside_40_to_60(twins):
    decks = [cl.Deck(deck, deck.card_set, name) for deck, name in zip([twins[0], *twins], "ABC", strict=True)]
    decks[2] = decks[2].swap("Brick", "Twin F", 8)
    found = cl.matrix(decks, games=600, rules=SHORT)
    flags = found.set_index(["deck", "against"])["outside_40_60"]
    assert [flags["A", "B"], flags["A", "C"], flags["C", "B"]] == ["no", "yes", "yes"]
    assert len(found.figure.layout.shapes) == 4 and "C over A" in found.summary and "10x Twin F" in found._repr_html_()
    assert set(cl.matrix(decks[:2], games=6, rules=SHORT)["outside_40_60"]) == {intervals.TOO_CLOSE}


def test_a_comparison_follows_the_card_that_changed(twins):
    answer = cl.compare(twins[0], twins[0].card_set.edit("Twin A", scale=99), twins[0], games=200, rules=SHORT)
    row = answer.parts["cards"].iloc[0]
    assert (row["card"], row["measure"], row["after"], row["verdict"]) == ("Twin A", "played when drawn", 0, "down")
    assert row["before"] > 0.5


def test_card_worth_counts_the_real_decks_games(twins):
    worth = cl.card_worth(twins[1], twins[0], games=50, cards=["Twin F"], rules=SHORT)
    counted = cl.simulate(twins[1], twins[0], 50, rules=SHORT).cards().query("card == 'Twin F' and deck == 'Deck A'")
    assert worth[["drawn", "played"]].values.tolist() == counted[["drawn", "played"]].values.tolist()


def test_each_remedy_for_going_first_is_the_run_under_its_switches():
    deck = cl.starter("daredevils")
    answer = cl.going_first(deck, games=300, rules={"second_player_cards": 1})
    switches = [{}, {"second_player_cards": 2}, {"second_player_cards": 2, "opening_hand": 4}]
    switches += [{"second_player_shards": 1}, {"second_player_cards": 3}]
    runs = [cl.simulate(deck, deck, 300, rules={"second_player_cards": 1} | x).games for x in switches]
    assert list(answer["wins"]) == [(games["winner"] == games["first"]).sum() for games in runs]
    assert answer["change"][4] == pytest.approx(answer["win_rate"][4] - answer["win_rate"][0])
    assert answer["change_high"][4] < 0 and answer.figure.data and answer.replay(4).over


def test_a_few_games_call_no_remedy_even(decks):
    answer = cl.going_first(decks, games=10, remedies={"<b>three": {"second_player_cards": 3}})
    assert "Within 45-55%: none." in answer.summary and "<b>three" not in answer._repr_html_()
    assert list(answer.parts["decks"]["games"]) == [10] * 4


def shunning(name):
    """The rule bot, but for one card, which it never plays."""

    class Shy(cl.Bot):
        def choose(self, view, actions):
            action = self.ask("rule", view)
            return (
                next(x for x in actions if name not in str(x))
                if action.kind == "play" and name in str(action)
                else action
            )

    return Shy


def test_a_strong_card_that_one_bot_shuns_is_the_only_one_flagged(twins):
    answer = cl.compare_bots(twins[1], twins[0].swap("Twin F", "Twin G"), 700, [shunning("Twin F"), "rule"], SHORT)
    flagged = answer[answer["verdict"] != intervals.TOO_CLOSE]
    assert flagged[["card", "verdict", "rank_rule"]].values.tolist() == [
        ["Twin F", "ranks higher under rule than Shy", 1]
    ]
    unused = answer.parts["unused"]
    assert unused[["card", "never_chosen_by"]].values.tolist() == [["Twin F", "Shy"]] and unused.replay(0).moment
    assert answer.parts["skill"]["verdict"][0] == "ahead" and answer.parts["matchup"]["change_low"][1] > 0
    assert all(part.figure.data for part in [answer, *answer.parts.values()])


def test_among_identical_cards_no_rank_changes_and_worths_cover_zero():
    cards = small_set(*(creature(f"Twin {n}") for n in range(16)))
    deck = cl.load_deck({f"Twin {n}": 2 for n in range(16)}, cards)
    runs = (cl.compare_bots(deck, deck, 200, ["random", "rule"], {"legendaries": 0}, seed=seed) for seed in range(12))
    found = pd.concat(runs)
    assert (found["verdict"] != intervals.TOO_CLOSE).sum() <= 1
    assert 0.92 < ((found["worth_random_low"] <= 0) & (found["worth_random_high"] >= 0)).mean() < 0.98


@pytest.mark.parametrize(
    ("call", "options"),
    [
        (cl.compare_bots, {"bots": "rule"}),
        (cl.compare_bots, {"bots": ["rule", "rule"]}),
        (cl.compare_bots, {"games": 10**6}),
        (lambda *decks, **x: cl.going_first(decks, **x), {"remedies": {"second_player_cards": 1}}),
        (lambda *decks, **x: cl.going_first(decks, **x), {"remedies": {"a skip": {"skip_draw": True}}}),
    ],
)
def test_bad_trials(decks, call, options):
    with pytest.raises(cl.LabError):
        call(*decks, **options)


def test_markup_in_a_name_stays_text_in_tables_and_plots(twins):
    deck = cl.Deck(twins[0], twins[0].card_set, "<a href='x'>Mine</a>")
    answer = cl.simulate(deck, twins[1], 10, rules=SHORT).matchup()
    assert "<a " not in answer._repr_html_() and "<a " not in str(answer.figure.to_dict())
