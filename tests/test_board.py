"""The board without a browser: what it shows, and what its controls do."""

import json

import ipywidgets as w
import pytest
from ipywidgets.widgets import widget as registry

import crackers_lab as cl
from crackers_lab.engine.terms import DECK


def parts(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from parts(child)


def press(widget, label):
    next(x for x in parts(widget) if isinstance(x, w.Button) and x.description == label).click()


def tab(board, title):
    board.tabs.selected_index = list(board.tabs.titles).index(title)
    return board.panels[board.tabs.selected_index]


def send(board, kind, **fields):
    board.click({"type": kind, "stamp": board.surface.view["stamp"], **fields})


def act(board, text):
    send(board, "act", index=next(x["index"] for x in board.surface.view["actions"] if text in x["text"]))


def test_the_buttons_and_timeline_step_the_game(decks):
    board = cl.Board(game := cl.Game(*decks, seed=1))
    press(board, "Next turn")
    assert game.turn == 2
    press(board, "Undo")
    assert game.moment == 0
    press(board, "Play to end")
    assert game.over and board.buttons["Next action"].disabled
    last = game.turn
    board.timeline.value = 0
    assert game.turn == 1 and not game.over
    board.timeline.value = board.timeline.max
    assert game.turn == last and board.status.value == ""


def test_a_whole_game_by_clicks_leaks_no_widgets(decks):
    before = len(registry._instances)
    board = cl.Board(game := cl.Game(*decks, seed=5), seats=("person", "person"))
    opened = len(registry._instances)
    while not game.over:
        send(board, "act", index=game.actions().index(game._bot_action()))
    assert len(registry._instances) == opened
    board.close()
    assert len(registry._instances) == before


def test_a_double_click_moves_once(little_set):
    board = cl.Board(game := cl.Game.sandbox(little_set, {"hand": ["Pup", "Pup", "Pup"]}))
    click = {
        "type": "act",
        "stamp": board.surface.view["stamp"],
        "index": [x.kind for x in game.actions()].index("play"),
    }
    board.click(click)
    board.click(click)
    assert len(game.view().you.field) == 1


def test_a_counter_is_a_prompt(little_set):
    game = cl.Game.sandbox(little_set, {"field": ["Ram"]}, {"hand": ["Trip"]}, stage="cracking")
    board = cl.Board(game, seats=("person", "person"))
    act(board, "Ram")
    assert board.surface.view["asking"] and game.to_move == 1
    act(board, "Trip")
    assert game.view().players[1].shields == 4


def test_one_seat_is_sent_nothing_hidden(little_set):
    hidden = {"field": ["Mourner"], "hand": ["Secret Plan"], "deck": ["Secret Plan", "Secret Plan"]}
    board = cl.Board(cl.Game.sandbox(little_set, {"hand": ["Sniper"], "deck": ["Secret Plan"]}, hidden), view=0)
    board.seats[1].value = "person"
    act(board, "Sniper")
    assert len(board.game.view().players[1].hand) >= 2
    shown = []
    for player in (0, 1):
        send(board, "pile", player=player, zone=DECK)
        shown.append(json.dumps(board.surface.view))
    for event in board.game.events["id"]:
        send(board, "event", id=event)
        shown.append(json.dumps(board.surface.view))
    shown.append(str(tab(board, "Sandbox").card.options))
    assert "Secret Plan" not in "".join(shown)
    board.hands.value = "open"
    assert "Secret Plan" in json.dumps(board.surface.view)


def test_every_tab_works_on_both_games(decks, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    board = cl.Board(cl.Game(*decks, seed=1))
    for _ in range(3):
        press(board, "Next turn")
    while board.game.prompt:
        press(board, "Next action")
    tab(board, "Sandbox").new.value = decks[0].cards[0].name
    tab(board, "Sandbox").zone.value, tab(board, "Sandbox").value.value = "hand", 2
    for title, labels in {
        "Why": ["◀ Earlier effect", "Later effect ▶"],
        "Chart": [],
        "Branches": ["Pin this moment", "New branch here"],
        "Advice": ["Hint", "Is there lethal this turn?", "Chance of winning"],
        "Keep": ["Save the game", "Save as a scenario"],
        "Sandbox": ["Put", "Move", "Set", "Start from an empty table"],
        "Edit and replay": ["Replay with this card", "Reload the sheet", "Back to the game before"],
    }.items():
        panel = tab(board, title)
        for label in labels:
            press(panel, label)
            assert 'role="alert"' not in panel.status.value + board.status.value, (label, panel.status.value)
    assert cl.load_game("game.json").turn == 4
    assert [outcome.failure for outcome in cl.run_scenarios("scenario.yaml")] == [""]


def test_an_error_appears_in_the_board_as_text(little_set):
    panel = tab(cl.Board(cl.Game.sandbox(little_set)), "Sandbox")
    panel.new.value = "<b>Pupp</b>"
    press(panel, "Put")
    assert "There is no card" in panel.status.value and "<b>" not in panel.status.value


@pytest.mark.parametrize("options", [{"seats": ("person", "rulle")}, {"seats": "rule"}, {"view": 2}])
def test_bad_options(decks, options):
    with pytest.raises(cl.LabError):
        cl.Board(cl.Game(*decks), **options)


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
