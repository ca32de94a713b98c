import pytest
from ipywidgets.widgets.widget import _instances

import crackers_lab as cl
from crackers_lab.games import GAMES

from ..drafting.test_draft import creature, small_set
from .clicks import press, press_at, send


def click(panel, **data):
    panel._handle_custom_msg(data, [])


@pytest.fixture
def cards():
    return small_set(creature("<img src=x>"), creature("Ox", 3, 3, 3), creature("Elk", 1, 1, 1))


@pytest.mark.parametrize("game", GAMES, ids=str)
@pytest.mark.parametrize("blank", [False, True])
def test_every_tab_opens_and_nothing_is_left_behind(game, blank):
    before = len(_instances)
    explorer = cl.Explorer(cl.CardSet.of(game, []) if blank else cl.starter_cards(game.name))
    for tab in (2, 3, 4, 0, 1):
        explorer.tabs.selected_index = tab
        assert explorer.status.value == ""
    opened = len(_instances)
    for chart in explorer.charts:
        explorer.chart.value = chart
        assert explorer.plot.outputs or (blank and "at least three" in explorer.status.value)
    assert len(_instances) == opened
    explorer.close()
    assert len(_instances) == before


def test_an_edit_reaches_the_other_tabs_and_a_new_file(cards, tmp_path):
    explorer = cl.Explorer(cards)
    explorer.builder.add("Ox", 2)
    explorer.builder.add("Elk")
    explorer.edit("Ox")
    editor = explorer.editor
    editor.type(effect="When played, drw a card.")
    assert "<mark>drw</mark>" in editor.panel.html
    editor.type(effect="When played, draw a card.")
    editor.type(name="")
    assert "needs a name" in editor.panel.html
    editor.type(name="Wise Ox")
    explorer.tabs.selected_index = 0
    explorer.shelf.filters["effect"].value = "Draw"
    assert list(explorer.shelf.found["name"]) == ["Wise Ox"] and cards["Ox"].effect == ""
    assert explorer.builder.deck.counts == {"Elk": 1, "Wise Ox": 2}
    press(editor, "Export the set")
    assert cl.load_cards(tmp_path / "cards_edited.csv")["Wise Ox"].printed == editor.cards["Wise Ox"].printed
    press(editor, "Revert")
    press(editor, "Export the set")
    assert "exists already" in editor.status.value and "Wise Ox" in cl.load_cards(tmp_path / "cards_edited.csv")
    press(editor, "New card")
    assert editor.trial.card.playable and len(editor.cards) == len(cards) + 1
    press(editor, "Revert")
    assert explorer.cards is cards


def test_the_gallery_pages_sorts_and_escapes(cards):
    shelf = cl.Explorer(cards.with_records([*cards.records(), *(creature(f"C{n}") for n in range(40))])).shelf
    assert "<img" not in shelf.panel.html and "&lt;img src=x&gt;" in shelf.panel.html
    press(shelf, "Next")
    press(shelf, "Next")
    assert shelf.count.value == "41 to 47 of 47" and shelf.on.disabled
    shelf.view.value, shelf.order.value = "Table", "cost"
    assert shelf.found["name"].iloc[0] == "Elk" and "<img" not in shelf.panel.html


def test_building_a_deck(cards, tmp_path):
    builder = cl.DeckBuilder(cl.load_deck({"Legend 0": 1, "Legend 1": 1, "Ox": 20, "Elk": 9}, cards))
    press(builder, "Play")
    assert "this one has 31" in builder.summary.html and "this one has 31" in builder.status.value
    click(builder.shelf.panel, do="add", card="<img src=x>")
    assert "The deck is legal" in builder.summary.html and "<img" not in builder.summary.html
    press(builder, "Save")
    assert list(cl.load_deck(tmp_path / "Deck.txt", cards)) == list(builder.deck)
    builder.against.value = False
    press(builder, "Play")
    opened = len(_instances)
    press(builder, "Play")
    assert len(_instances) == opened and list(builder.board.game.setup.decks()[1]) == list(builder.deck)
    press(builder, "Simulate")
    assert len(builder.run) == 1000 and "1,000 games" in builder.result.html
    click(builder.summary, do="remove", card="Ox")
    assert builder.deck.counts["Ox"] == 19 and builder.result.html == ""


def test_the_draft_table(cards, tmp_path):
    table = cl.DraftTable(cl.draft(cards, players="person"))
    name = table.draft.offer[0].name
    for _ in range(2):  # the second click is stale
        click(table.panel, do="take", card=name, at="0")
    assert len(table.draft.history) == 1 and "Taken by" in table.panel.html and table.status.value == ""
    press(table, "Finish for me")
    press(table, "Save deck")
    assert cl.load_deck(tmp_path / "drafted.txt", cards).counts == table.draft.deck(0).counts
    press(table, "Save deck")
    assert "exists already" in table.status.value and "<img" not in table.panel.html
    press(table, "Play these decks")
    assert table.board.seating.people == [0, 1]
    table.players[0].value = table.players[1].value = "rule"
    press(table, "New draft")
    assert table.draft.picks.equals(cl.draft(cards, seed=1).picks)


def test_no_click_at_the_draft_table_destroys_a_draft_or_a_game(cards):
    table = cl.DraftTable(first := cl.draft(cards, players=("person", "rule")))
    press(table, "Finish for me")
    press(table, "Play these decks")
    game = table.board.game
    send(table.board, "next_turn")
    moves = game.moves
    press(table, "Play these decks")
    assert table.board.game is game and game.moves == moves

    stamp = table.stamp
    for _ in range(2):  # a double click
        press_at(table, "New draft", stamp)
    second = table.draft
    assert (second.seed, table.board.game) == (1, game)
    press(table, "Undo")
    assert table.draft is first and first.over
    press(table, "Undo")
    assert first.round == 1 and table.undo.disabled
    press(table, "Redo")
    assert first.over
    press(table, "Redo")
    assert table.draft is second

    press(table, "Finish for me")
    press(table, "Play these decks")
    assert table.board.games == [game, table.board.game] and game.moves == moves
    press(table, "Go back to")
    assert table.draft is first

    picks = first.picks
    first.undo()
    table.refresh()
    press(table, "Pick for me")
    table.others.label = "draft 3: seed 0, round 32"
    press(table, "Go back to")
    press(table, "Play these decks")
    assert table.draft.picks.equals(picks) and table.board.game is game


def test_save_deck_writes_the_persons_deck_from_either_seat(cards, tmp_path):
    table = cl.DraftTable(cl.draft(cards, players=("random", "person")).finish())
    table.file.value = "~aggro.txt"
    press(table, "Save deck")
    saved = cl.load_deck(tmp_path / "~aggro.txt", cards).counts
    assert saved == table.draft.deck(1).counts != table.draft.deck(0).counts


def test_a_name_that_starts_with_a_tilde_is_a_name(cards, tmp_path):
    builder = cl.DeckBuilder(cards)
    builder.add("Ox")
    builder.name.value = "~aggro"
    press(builder, "Save")
    assert (tmp_path / "~aggro.txt").read_text("utf-8") == "1x Ox\n"
    assert cl.new_sheet("life_force", "~new.csv").exists()
