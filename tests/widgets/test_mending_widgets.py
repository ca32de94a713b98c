"""Mending a set in the editor, and unread text and house rules on the board."""

import re
from pathlib import Path

import pytest

import crackers_lab as cl

from .clicks import cards_shown, choose, click_card, log_of, press, send, tab

EXPANSION = Path(__file__).parents[2] / "card_sets" / "expansion"


def offered(editor, action):
    """The message that the panel's button would send."""
    value, stamp = re.search(rf'data-do="{action}" data-value="(.*?)" data-stamp="(\d+)"', editor.panel.html).groups()
    return {"do": action, "value": value, "stamp": stamp}


def click(editor, message):
    editor.panel._handle_custom_msg(message, [])


def type_into(editor, row, text):
    editor.form._handle_custom_msg({"type": "type", "row": row, "column": "effect", "text": text}, [])
    editor.form._handle_custom_msg(
        {"type": "look", "row": row, "column": "effect", "before": text, "paused": False}, []
    )


@pytest.fixture
def editor():
    cards = cl.load_cards(EXPANSION / "cards.csv").edit("Hubcap Hooligan", effect="Haste")
    return cl.CardEditor(cards.edit("Health Inspector", effect="Zoom 2"))


def test_mend_this_set_takes_a_click_for_each_fault(editor):
    press(editor, "Mend this set (4)")
    click(editor, offered(editor, "row"))
    assert editor.trial.card.name == "Last Rites" and editor.cards["Hubcap Hooligan"].playable
    accept = offered(editor, "accept")
    click(editor, accept)
    click(editor, accept)  # the second half of a double click
    assert editor.trial.card.name == "Gordo Rampage, Head Chef" and not editor.trial.card.playable
    click(editor, offered(editor, "accept"))
    click(editor, offered(editor, "define"))
    editor.type(effect="This card gets +N Powr.")
    click(editor, offered(editor, "accept"))
    assert len(editor.cards.problems) == 0 and "Every card and keyword reads" in editor.status.value
    assert {"Haste", "Zoom N"} < set(editor.cards.keywords["keyword"])


def test_a_key_brings_marks_and_words_and_lands_on_the_row_that_it_was_typed_in(editor):
    first = editor.form.view["row"]
    type_into(editor, first, "Hand: Drw a ca")
    assert editor.form.hints["boxes"]["effect"]["marks"] == [(6, 9)]
    type_into(editor, first, "Hand: Draw a ca")
    assert editor.form.hints["completions"]["options"][0] == "card"
    press(editor, "New card")
    type_into(editor, first, "Hand: Draw a card.")
    assert editor.cards["Hubcap Hooligan"].playable and editor.cards["New card 1"].effect == ""


def test_a_suggestion_is_not_accepted_once_its_cell_has_changed(editor):
    editor.select("Last Rites")
    accept = offered(editor, "accept")
    type_into(editor, editor.form.view["row"], "Hand: Drw 2 cards.")
    click(editor, accept)
    assert editor.cards["Last Rites"].effect == "Hand: Drw 2 cards."


def test_an_unread_line_is_marked_and_has_plain_actions(little_set):
    game = cl.Game.sandbox(little_set, {"field": ["Riddle", "Pup"], "deck": ["Ram"]}, rules={"unread": "by_hand"})
    board = cl.Board(game)
    assert ["cl-unread" in face for face in board.surface.view["faces"]] == [True, False]
    click_card(board, "Pup")
    assert board.surface.view["menu"]["by_hand"] == []
    click_card(board, "Riddle")
    menu = board.surface.view["menu"]
    send(board, "resolve", id=menu["card"], text=menu["by_hand"][0].replace("N", "1"))
    assert log_of(board) == ['Player A\'s Riddle: "By hand: Draw 1 cards."', "Player A draws Ram."]


def test_an_unread_spell_is_resolved_after_it_is_cast():
    cards = cl.starter_cards("life_force").add(name="Hex", type="Spell", cost=0, effect="Juggle.")
    board = cl.Board(cl.Game.sandbox(cards, {"hand": ["Hex"]}, rules={"unread": "by_hand"}))
    click_card(board, "Hex")
    choose(board, "Play Hex")
    choose(board, "Resolve Hex by hand")
    send(board, "resolve", id=board.surface.view["menu"]["card"], text="Your opponent loses 3 Life Force.")
    assert board.game.view().players[1].life == 17


def test_the_board_offers_to_play_a_deck_by_hand():
    cards = cl.load_cards(EXPANSION / "cards.csv")
    derby = cl.load_deck(EXPANSION / "derby.txt", cards)
    board = cl.Board(cl.Game(derby, derby))
    panel = tab(board, "Open")
    panel.deck_path.value, panel.player.value = str(EXPANSION / "harbor.txt"), 1
    press(panel, "Open the deck")
    assert "is not playable" in panel.status.value and panel.by_hand.layout.display is None
    press(panel, panel.by_hand.description)
    assert board.game.has_unread_text and board.seating.people == [0, 1]


def test_house_rules_are_typed_shown_and_used_on_the_board(little_set):
    board = cl.Board(cl.Game.sandbox(little_set, {"deck": ["Ram"]}))
    rule = "Once per turn, you may draw a card."
    tab(board, "Open").house.value = rule
    press(board, "Deal again with these rules")
    assert board.surface.view["table"]["house"] == [rule]
    choose(board, "Use House rule 1")
    assert [card["label"] for card in cards_shown(board.surface.view)] == ["Ram"]


def test_the_balance_panel_takes_house_rules_and_does_without_unread_cards():
    cards = cl.load_cards(EXPANSION / "cards.csv")
    panel = cl.Balance([cl.load_deck(EXPANSION / name, cards) for name in ("derby.txt", "harbor.txt")])
    panel.games.value, panel.unread.value, panel.house.value = 20, "plain", "At the start of your turn, gain 1 Shard."
    press(panel, "Run")
    panel.thread.join()
    assert panel.house.value in panel.answer.about and "replaced by plain cards" in panel.answer.about
