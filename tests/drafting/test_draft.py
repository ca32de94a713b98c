from collections import Counter

import pytest

import crackers_lab as cl
from crackers_lab.bots.base import play_out
from crackers_lab.drafting.draft import Draft, DraftPlan
from crackers_lab.engine.flow import runner
from crackers_lab.games import game_named
from crackers_lab.play.players import make_bot
from crackers_lab.play.setups import make_table

PERSON = ("person", "rule")


def creature(name, cost=2, attack=2, defense=2, **cells):
    return {"name": name, "type": "Creature", "cost": cost, "attack": attack, "defense": defense, "effect": ""} | cells


def small_set(*others, legends=4):
    rows = [creature(f"Legend {n}", legendary="yes") for n in range(legends)]
    return cl.CardSet.of(game_named("life_force"), [*rows, *others])


@pytest.fixture(scope="module")
def cards():
    return cl.starter_cards("life_force")


@pytest.mark.parametrize("seed", range(5))
def test_a_draft_follows_the_rule(cards, seed):
    draft = cl.draft(cards, seed=seed, players=("rule", "random"))
    picks = draft.picks
    assert draft.over and draft.offer == [] and draft.to_pick is None
    assert [deck.problems for deck in draft.decks] == [[], []]
    first, second = (picks[picks["pick"] == n].reset_index() for n in (1, 2))
    assert list(first.player) == [(draft.first + n) % 2 for n in range(32)]
    assert list(second.player) == list(1 - first.player)
    for a, b in zip(first.itertuples(), second.itertuples(), strict=True):
        assert len({a.card, *a.passed}) == 4 and {b.card, *b.passed} == set(a.passed)
        assert {cards[name].values["legendary"] for name in (a.card, *a.passed)} == {a.round <= 2}
    assert not {first.card[0], second.card[0]} & {first.card[1], *first.passed[1]}
    assert Counter(picks[picks.player == 0].card) == draft.decks[0].counts


def test_a_seed_fixes_the_draft_whatever_the_order_of_rows(cards):
    backwards = cards.with_records(reversed(cards.records()))
    assert cl.draft(cards, seed=3).picks.equals(cl.draft(backwards, seed=3).picks)
    assert not cl.draft(cards, seed=3).picks.equals(cl.draft(cards, seed=4).picks)


def test_a_person_picks_undoes_and_finishes(cards):
    draft = cl.draft(cards, seed=1, players=PERSON)
    start, offer = len(draft.history), draft.offer
    assert draft.to_pick == 0 and draft.hint() in offer
    with pytest.raises(cl.LabError, match="nothing to undo"):
        draft.undo()
    with pytest.raises(cl.IllegalAction, match="not on offer"):
        draft.pick("Nobody")
    with pytest.raises(cl.LabError, match="finish"):
        draft.game()
    draft.pick(offer[-1].name.upper())
    assert draft.to_pick == 0 and list(draft.deck(0)) == [offer[-1]]
    made = len(draft.history)
    assert draft.finish().over and offer[-1] in list(draft.deck(0))
    with pytest.raises(cl.IllegalAction, match="over"):
        draft.pick(offer[0])
    draft.undo()
    assert len(draft.history) == made
    draft.undo()
    assert (len(draft.history), draft.offer) == (start, offer)


def test_two_people_take_turns(cards):
    draft = cl.draft(cards, players="person")
    seats = []
    for _ in range(4):
        seats.append(draft.to_pick ^ draft.first)
        draft.pick(draft.offer[0])
    assert seats == [0, 1, 1, 0]


def test_a_saved_deck_plays_the_same_game(cards, tmp_path):
    draft = cl.draft(cards, seed=2, rules={"life": 12, "deck_size": 20, "offer_size": 3})
    decks = [cl.load_deck(deck.save(tmp_path / f"{deck.name}.txt"), cards) for deck in draft.decks]
    games = [draft.game(), cl.Game(*decks, seed=2, rules={"life": 12, "deck_size": 20})]
    for game in games:
        while not game.over:
            game.next_turn()
    assert list(games[0].events.text) == list(games[1].events.text)
    assert {len(passed) for passed in draft.picks.passed} == {1, 2}


def test_the_smallest_set_and_cards_that_cannot_be_read():
    cards = small_set(creature("One"), creature("Two"), creature("Broken", effect="Frobnicate the moon."))
    draft = cl.draft(cards)
    assert [deck.problems for deck in draft.decks] == [[], []]
    assert "Broken" in draft.notices[0] and "Broken" in draft._repr_html_()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda cards: cl.draft(cl.starter_cards("energy_crackers")), "not drafted"),
        (lambda cards: cl.draft("cards.csv"), "needs a card set"),
        (lambda cards: cl.draft(small_set(creature("A"), creature("B"), legends=3)), "at least 4 Legendaries"),
        (lambda cards: cl.draft(small_set(creature("A"))), "at least 2 other cards"),
        (lambda cards: cl.draft(cards, players=("persn", "rule")), 'Did you mean "person"'),
        (lambda cards: cl.draft(cards, players=["rule"] * 3), "one drafter for each"),
        (lambda cards: cl.draft(cards, seed=-1), "seed"),
        (lambda cards: cl.draft(cards, rules={"deck_size": 1}), "more cards in a deck"),
    ],
)
def test_bad_input(cards, call, message):
    with pytest.raises(cl.LabError, match=message):
        call(cards)


def test_the_bot_reads_stats_and_text_and_minds_its_curve():
    cards = small_set(
        creature("Plain"),
        creature("Big", attack=3, defense=4),
        creature("Scholar", effect="When played, draw a card."),
        creature("Dearer", cost=3),
        creature("Unaffordable", cost=7, attack=9, defense=9),
    )
    bot = DraftPlan(cards).drafter

    def choice(other, picked=()):
        return bot.choose([cards["Plain"], cards[other]], picked).name

    assert [choice(name) for name in ("Big", "Scholar", "Dearer", "Unaffordable")] == ["Big", "Scholar"] + ["Plain"] * 2
    assert choice("Dearer", [cards["Plain"]] * 10) == "Dearer"


def test_the_bot_beats_random_drafting(cards):
    plan, bot, wins, games = DraftPlan(cards), make_bot("rule", cards.game), 0, 1000
    for seed in range(games):
        table, _ = make_table(*Draft(plan, seed, ("rule", "random")).decks, None)
        p = runner.dealt(table, seed, seed & 1, False)
        runner.advance(p)
        play_out(p, bot, bot, 1000)
        wins += p.winner == 0
    assert wins / games >= 0.7
