"""The balance panel without a browser."""

import crackers_lab as cl

from .clicks import press


def test_the_balance_panel_answers_every_question(decks):
    panel = cl.Balance(decks)
    panel.games.value = 4
    for question in panel.question.options:
        panel.question.value, panel.answer = question, None
        press(panel, "Run")
        panel.thread.join()
        assert panel.answer is not None and panel.plot.outputs, (question, panel.status.value)
    press(panel, "Replay it on the board")
    assert panel.example.children[0].game.over


def test_the_balance_panel_shows_and_replays_the_parts_of_an_answer(decks):
    panel = cl.Balance(decks)
    panel.games.value, panel.question.value = 30, "How does the energy flow?"
    press(panel, "Run")
    panel.thread.join()
    panel.part.value, panel.number.value = "snowball", 2
    press(panel, "Replay it on the board")
    part = panel.answer.parts["snowball"]
    assert panel.table.value == part._repr_html_()
    assert panel.example.children[0].game.setup.seed == part.replays(0)[2].setup.seed


def test_cancel_shows_the_games_so_far(decks):
    panel = cl.Balance(decks)
    panel.games.value = 10**6
    press(panel, "Run")
    press(panel, "Cancel")
    panel.thread.join()
    assert "PARTIAL" in panel.table.value and not panel.start.disabled
