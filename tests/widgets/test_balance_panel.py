"""The balance panel without a browser."""

import threading

import pytest

import crackers_lab as cl
from crackers_lab.widgets import balance

from .clicks import press


def ask(panel, question, games):
    panel.question.value, panel.games.value, panel.answer = question, games, None
    press(panel, "Run")
    panel.thread.join()
    assert panel.answer is not None, (question, panel.status.value)
    return panel.view


def click_row(view, row, stamp=None):
    view.table._handle_custom_msg({"do": "replay", "row": str(row), "answer": str(stamp or view.stamp)}, [])


@pytest.fixture
def endless(monkeypatch):
    """A panel whose run goes on until it is stopped, and the list of the runs that it has started."""
    runs = []

    def simulate(*decks, **options):
        runs.append(threading.current_thread())
        return cl.simulate(*decks, jobs=1, **options)

    monkeypatch.setattr(balance, "simulate", simulate)
    panel = cl.Balance(cl.starter_decks())
    panel.games.value = 10**7
    yield panel, runs
    panel.cancel()


def test_the_balance_panel_answers_every_question(decks):
    panel = cl.Balance(decks)
    for question in panel.question.options:
        view = ask(panel, question, 4)
        assert view.plot.outputs and not panel.status.value, (question, panel.status.value)
        assert not view.plot.outputs[0]["data"]["application/vnd.plotly.v1+json"]["layout"]["title"]["text"]
    click_row(view, 0)
    assert view.slot.board.game.over and view.slot.board.beside.pair


def test_the_balance_panel_shows_and_replays_the_parts_of_an_answer(decks):
    view = ask(cl.Balance(decks), "How does the energy flow?", 30)
    view.part.value = "snowball"
    click_row(view, 0)
    press(view, "Another game for this row")
    part = view.answer.parts["snowball"]
    assert "Whoever strikes first" in view.table.html and 'aria-current="true"' in view.table.html
    assert view.slot.board.game.seed == part.replays(0)[1].seed and "strikes" in view.slot.board.beside.caption.value


def test_a_click_on_an_earlier_table_is_ignored(decks):
    panel = cl.Balance(decks)
    stamp = ask(panel, "Who wins?", 10).stamp
    click_row(ask(panel, "Is going first unfair?", 10), 0, stamp)
    assert panel.view.slot.board is None


def test_a_row_with_no_game_says_so_and_does_not_leave_another_on_show(decks):
    view = ask(cl.Balance(decks), "How do the games end, and when?", 10)
    click_row(view, 0)
    click_row(view, 5)  # loops
    assert "No games found" in view.status.value and view.example.layout.display == "none"


def test_controls_that_a_question_ignores_are_off(decks):
    panel, off = cl.Balance(decks), {}
    for question in panel.question.options:
        panel.question.value = question
        if names := [name for name in ("deck", "against", "bot") if getattr(panel, name).disabled]:
            off[question] = names
    every_deck = dict.fromkeys([balance.FIXES, balance.MATRIX, balance.RULES], ["deck", "against"])
    assert off == every_deck | {balance.BOTS_APART: ["bot"]}


def test_cancel_shows_the_games_so_far(endless):
    panel, _ = endless
    press(panel, "Run")
    press(panel, "Cancel")
    panel.thread.join()
    assert "stopped early" in panel.view.heading.html and not panel.start.disabled


@pytest.mark.parametrize("stop", ["cancel", "close"])
def test_two_presses_start_one_run_and_it_can_be_stopped(endless, stop):
    panel, runs = endless
    press(panel, "Run")
    press(panel, "Run")
    getattr(panel, stop)()
    panel.thread.join(30)
    assert runs == [panel.thread] and not panel.thread.is_alive() and not panel.status.value
