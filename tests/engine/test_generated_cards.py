"""A quick slice of `benchmarks/soak.py`: games of generated cards end, keep the invariants, replay and render."""

import pytest

import crackers_lab as cl

from .. import generated

PAIRS = [("random", "random"), ("rule", "rule"), ("rule", "random")]


@pytest.mark.parametrize("game", generated.GAMES)
def test_most_generated_cards_can_be_read_and_their_decks_are_legal(game):
    cards = generated.card_set(game, 0)
    match = generated.Match(cards, 0)
    assert sum(card.playable for card in cards) >= 0.8 * len(cards)
    assert [deck.check(match.rules) for deck in match.decks] == [[], []]


@pytest.mark.parametrize("game", generated.GAMES)
def test_a_seed_fixes_the_cards(game):
    first, again, other = ([card.cells for card in generated.card_set.__wrapped__(game, seed)] for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", generated.GAMES)
def test_games_of_generated_cards_hold(game, seed):
    match = generated.Match(generated.card_set(game, seed), seed)
    for number, bots in enumerate(PAIRS * 2):
        p = generated.check_replays(match, number, bots, in_full=number == seed % 3)
        assert p.ending in ("win", "draw", "stalled", "loop")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", generated.GAMES)
def test_counting_changes_no_game_of_generated_cards(game, seed):
    match = generated.Match(generated.card_set(game, seed), seed)
    plain, counted = (
        cl.simulate(*match.decks, 30, PAIRS[seed % 3], rules=match.rules, details=x) for x in (False, "all")
    )
    assert plain.games.equals(counted.games) and counted.effects().equals(plain.effects())
