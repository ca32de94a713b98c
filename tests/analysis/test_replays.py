"""A row's replay shows that row, and its other version stands beside it."""

import numpy as np
import pytest

import crackers_lab as cl

from ..widgets.clicks import press
from . import questions

QUICK = {"games": 150, "jobs": 1, "progress": False}


def won(game):
    return 0.5 if game.winner is None else float(game.winner == 0)


def first_won(game):
    return 0.5 if game.winner is None else float(game.winner == game.first)


MEASURES = {
    "first player's win rate": first_won,
    "games with no winner": lambda game: game.winner is None,
    "turns": lambda game: game.turn,
}


def check(answer, row, measure, change):
    for game in answer.replays(row):
        assert game.over and game.other.over and game.seed == game.other.seed and game.other.other is game
        if change:
            assert np.sign(measure(game) - measure(game.other)) == np.sign(change), (answer.title, row)
            assert f"{'up' if change > 0 else 'down'} in this game" in game.caption


@pytest.fixture(scope="module")
def comparison():
    return questions.compare(rules={"turn_limit": 22}, **QUICK)[0]


def test_each_row_of_a_comparison_shows_its_own_measure_and_direction(comparison):
    assert comparison["change"].all()
    for row in comparison.itertuples():
        check(comparison, row.Index, MEASURES.get(row.measure, won), row.change)
    assert [comparison.replay(row).names[1] for row in (1, 2)] == ["Believers", "Performers"]
    assert comparison.replay(0).setup.sets[0]["Gravel Gremlin"].values["scale"] == 3


def test_a_card_that_is_played_less_shows_a_game_in_which_it_no_longer_is(comparison):
    cards = comparison.parts["cards"]
    assert cards["verdict"][0] == "down"
    check(cards, 0, lambda game: len(game.events.query("kind == 'play' and card == 'Gravel Gremlin'")) > 0, -1)


@pytest.mark.parametrize("ask", [questions.card_worth, questions.sweep])
def test_a_cards_worth_shows_a_game_that_it_turned_that_way(ask):
    (answer,) = ask(**QUICK)
    for row in answer.itertuples():
        check(answer, row.Index, won, row.worth)


def test_a_rule_shows_the_measure_that_it_moves_most():
    (answer,) = questions.rank_rules(**QUICK)
    for row in answer[answer["impact"] > 0].itertuples():
        check(answer, row.Index, MEASURES.get(row.moves_most, won), row.change)


def test_a_remedy_shows_the_first_players_win_rate_moving():
    answer = cl.going_first(cl.starter("daredevils"), **QUICK)
    assert (
        answer["win_rate"][0] > 0.5 and first_won(answer.replay(0)) == 1 and "going first" in answer.replay(0).caption
    )
    for row in answer[1:].itertuples():
        check(answer, row.Index, first_won, row.change)
    behind = cl.going_first(cl.starter("daredevils"), remedies={}, rules={"second_player_shards": 5}, **QUICK)
    assert behind["win_rate"][0] < 0.5 and first_won(behind.replay(0)) == 0


def test_the_two_games_stand_where_they_part(comparison):
    game = comparison.replay(0)
    here, there = game.side_by_side()
    logs = [list(x.events["text"]) for x in (game, game.other)]
    first = next(at for at, (a, b) in enumerate(zip(*logs, strict=False)) if a != b)
    for copy, log in zip((here, there), logs, strict=True):
        assert log[first] in copy.caption and len(copy.events) > first
        copy.go_to(copy.moment - 1)
        assert len(copy.events) <= first
    assert f"They part on turn {game.events['turn'][first]}." in game.caption and game.over


def test_a_rule_that_changes_the_deal_parts_there(decks):
    game = cl.compare(decks[0], {"opening_hand": 7}, decks[1], 10).replay(0)
    assert "They part at the deal." in game.caption and [x.moment for x in game.side_by_side()] == [0, 0]


def test_a_caption_does_not_outlive_its_line_of_play(comparison):
    game = comparison.replay(0)
    assert not game.with_card("Dust Devil", power=1).caption and not game.rematch().caption
    game.go_to(3)
    game.new_branch()
    assert (game.caption, game.other) == ("", None)
    game.switch("main")
    assert game.caption and game.other


def test_the_board_steps_both_versions_together(comparison):
    game = comparison.replay(0)
    board = cl.Board(game)
    press(board, "Show both versions, from where they part")
    turn = min(x.turn for x in board.beside.pair)
    press(board, "Turn ▶")
    press(board, "Turn ▶")
    assert [x.turn for x in board.beside.pair] == [turn + 1] * 2
    press(board, "How they end")
    assert [x.winner for x in board.beside.pair] == [game.winner, game.other.winner]
    press(board, "Put the other version on the board")
    assert board.game is game.other and not board.beside.status.value
    board.seating.hands.value = 0
    assert board.beside.pair is None and not board.beside.caption.value
