"""The statistics themselves: do intervals cover, and are flags as rare as they claim?"""

import numpy as np
import pandas as pd
import pytest

import crackers_lab as cl
from crackers_lab.analysis import intervals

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


def test_markup_in_a_name_stays_text_in_tables_and_plots(twins):
    deck = cl.Deck(twins[0], twins[0].card_set, "<a href='x'>Mine</a>")
    answer = cl.simulate(deck, twins[1], 10, rules=SHORT).matchup()
    assert "<a " not in answer._repr_html_() and "<a " not in str(answer.figure.to_dict())
