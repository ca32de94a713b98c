import threading

import numpy as np
import pytest

import crackers_lab as cl
from crackers_lab.analysis.intervals import TOO_CLOSE, clustered_share, share
from crackers_lab.sim import workers

from ..drafting.test_draft import creature, small_set

QUIET = {"jobs": 1, "progress": False}


@pytest.fixture(scope="module")
def run():
    twins = [creature(f"Twin {n}") for n in range(20)]
    planted = creature("<b>Planted</b>", cost=1, attack=7, defense=7)
    cards = small_set(*twins, planted, creature("Dud", cost=9), creature("Broken", effect="Juggle."))
    return cl.simulate_drafts(cards, drafts=200, games=2, players="random", **QUIET)


@pytest.mark.parametrize("drafts", [10, 60])
def test_intervals_cover_when_a_pairs_games_are_alike(drafts):
    luck, games = np.random.default_rng(0), np.full(drafts, 20)
    wins = luck.binomial(games, luck.beta(1.2, 0.8, (2000, drafts)))  # the true rate is 0.6

    def coverage(estimates):
        return np.mean([x.low <= 0.6 <= x.high for x in estimates])

    assert 0.935 <= coverage(clustered_share(row, games) for row in wins) <= (0.97 if drafts > 30 else 1)
    assert coverage(share(row.sum(), games.sum()) for row in wins) < 0.7


def test_a_planted_card_ranks_first_and_its_twins_are_not_flagged(run):
    table = run.cards()
    assert (table["card"][0], table["verdict"][0]) == ("<b>Planted</b>", "wins more")
    assert set(table[table["card"].str.contains("Twin|Legend")]["verdict"]) == {TOO_CLOSE}
    assert "Broken" in table.about and "Broken" not in list(table["card"])
    assert "<b>Planted" not in table._repr_html_() and "<b>Planted</b>" not in table.figure.layout.yaxis.ticktext
    game = table.replay(0)
    a, b = (deck.counts.get("<b>Planted</b>", 0) for deck in game.setup.decks())
    assert game.over and a != b


def test_the_counts_agree_with_the_drafts_and_games(run):
    drafts = [run.draft(n) for n in range(len(run))]
    picks = [draft.picks for draft in drafts]
    order = run.pick_order().set_index("card")
    firsts = [row for table in picks for row in table[table["pick"] == 1].itertuples()]
    offered = sum("Dud" in (row.card, *row.passed) for row in firsts)
    assert order["offered"]["Dud"] == offered
    assert order["taken"]["Dud"] == pytest.approx(sum((table["card"] == "Dud").sum() for table in picks) / offered)
    wins = decided = 0
    for draft, games in zip(drafts, run.runs, strict=True):
        seat = next(seat for seat in (0, 1) if "Legend 0" in draft.deck(seat).counts)
        wins, decided = wins + (games.games["winner"] == seat).sum(), decided + games.games["winner"].count()
    assert run.legendaries().set_index("card")["win_rate"]["Legend 0"] == pytest.approx(wins / decided)
    assert run.pairs()["drafts"].sum() == 2 * len(run) and len(run.pairs()) == 6
    assert run.matchup()["win_rate"].sum() == pytest.approx(1)
    assert all(answer().figure.data for answer in (run.pick_order, run.pairs, run.shapes, run.matchup))


def test_the_bot_takes_the_best_and_leaves_the_worst(run):
    bots = cl.simulate_drafts(run.plan.cards, drafts=20, games=2, **QUIET)
    order = bots.pick_order().query("pool != 'Legendaries'")
    assert (order["card"].iloc[0], order["card"].iloc[-1], order["taken"].iloc[-1]) == ("<b>Planted</b>", "Dud", 0)
    assert bots.cards().set_index("card")["verdict"]["Dud"] == "not tested"


def test_curves_and_hands_agree_with_the_games():
    bots = cl.simulate_drafts(cl.starter_cards("life_force"), 12, 2, rules={"opening_hand": 1}, **QUIET)
    games = [(run, run.replay(row)) for run in bots.runs for row in range(2)]
    overview = bots.overview()
    curves, hands = overview.parts["curves"].set_index("cards"), overview.parts["hands"].set_index("own_turn")
    winners, losers = ([run.decks[game.winner ^ side].frame for run, game in games] for side in (0, 1))
    assert curves["in_winners"]["cost 2"] == pytest.approx(
        np.mean([x["copies"][x["cost"] == 2].sum() for x in winners])
    )
    assert curves["in_losers"]["spells"] == pytest.approx(
        np.mean([x["copies"][x["type"] == "Spell"].sum() for x in losers])
    )
    sizes = [  # of each player's hand, at the end of each turn that they finished
        list(game.stages.query(f"stage == 'end' and player == {seat}")[f"hand_{seat}"])
        for _, game in games
        for seat in (0, 1)
    ]
    sixth = [own[:6] for own in sizes if len(own) >= 6]
    assert hands["hands"][6] == len(sixth) and 0 < hands["dry_by_then"][6] < 1
    assert hands["dry_by_then"][6] == pytest.approx(np.mean([0 in own for own in sixth]))
    assert hands["cards_in_hand"][6] == pytest.approx(np.mean([own[-1] for own in sixth]))
    assert all(part.figure.data for part in overview.parts.values())


def test_the_overview_names_the_card_that_nobody_takes_and_the_cost_that_wins(run):
    assert "never taken: Dud." in cl.simulate_drafts(run.plan.cards, drafts=20, games=2, **QUIET).overview().summary
    verdicts = run.curves().set_index("cards")["verdict"]
    assert (verdicts["cost 1"], verdicts["spells"]) == ("winners have more", TOO_CLOSE)


def test_workers_change_nothing(run, monkeypatch):
    monkeypatch.setattr(workers, "WORTH_WORKERS", 0)
    monkeypatch.setattr(workers, "TRIAL_SECONDS", 0)
    one, two = (cl.simulate_drafts(run.plan.cards, 12, 2, seed=3, jobs=jobs, progress=False) for jobs in (1, 2))
    assert one.cards().equals(two.cards()) and one.hands().equals(two.hands())


def test_a_cancelled_run_says_so(run):
    cancel = threading.Event()
    cancel.set()
    short = cl.simulate_drafts(run.plan.cards, drafts=5, games=2, cancel=cancel, **QUIET)
    assert len(short) == 1 and "PARTIAL" in short.cards().about


@pytest.mark.parametrize("bad", [{"drafts": 0}, {"games": 3}, {"players": "person"}, {"seed": "x"}])
def test_bad_input(run, bad):
    with pytest.raises(cl.LabError):
        cl.simulate_drafts(run.plan.cards, **{"drafts": 2} | bad)
