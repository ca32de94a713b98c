"""One working set: typed cards are kept, the sheet is followed, and a clash is shown."""

import json
import re
import shutil
from html import unescape
from pathlib import Path

import pandas as pd
import pytest

import crackers_lab as cl
from crackers_lab.cards import kept, working_set

from .clicks import press

SHEET = """My set;;;;;
Notes;Name;Scale;Cracking;Power;Effect
keep;Pup;0;1;1000;
;Ram;0;2;3000;
;Owl;0;1;500;On Action: Whenever you draw a card, gain 1 Shard.
"""
DRAWS = "On Action: When played, draw a card."


@pytest.fixture
def sheet(tmp_path):
    (tmp_path / "cards.csv").write_text(SHEET, "utf-8")
    return tmp_path / "cards.csv"


def restarted(sheet):
    working_set.SHARED.clear()
    return cl.CardEditor(cl.load_cards(sheet))


def save_outside(sheet, old, new):
    sheet.write_text(sheet.read_text("utf-8").replace(old, new), "utf-8")


def click(widget, action):
    """The bar's button, as the browser would send it."""
    widget.bar.check()
    tag = re.search(rf'<button[^>]*data-do="{action}"[^>]*>', widget.bar.html)[0]
    message = {name: unescape(value) for name, value in re.findall(r'data-(\w+)="(.*?)"', tag)}
    widget.bar._handle_custom_msg(message, [])
    return message


def with_typed_card(sheet):
    editor = cl.CardEditor(cl.load_cards(sheet), "Pup")
    editor.type(power="1500")
    editor.new()
    editor.type(name="Elk", effect=DRAWS)
    return editor


def test_typed_cards_outlast_a_restart_and_leave_the_sheet_alone(sheet):
    version = with_typed_card(sheet).cards.version
    editor = restarted(sheet)
    assert editor.cards.version == version and editor.trial.card.name == "Elk"
    assert sheet.read_text("utf-8") == SHEET and "Elk" not in cl.load_cards(sheet)
    assert "without the changes typed" in kept.version_used(cl.load_cards(sheet))


def test_so_do_those_typed_over_a_set_made_in_python(sheet):
    cl.CardEditor(cl.load_cards(sheet).edit("Ram", power=1), "Pup").type(power="1500")
    assert restarted(sheet).cards["Pup"].values["power"] == 1000
    again = cl.CardEditor(cl.load_cards(sheet).edit("Ram", power=1))
    assert [again.cards[name].values["power"] for name in ("Pup", "Ram")] == [1500, 1]
    assert 'data-do="save"' not in again.bar.html


def test_save_keeps_the_rest_of_the_file_and_its_previous_version(sheet):
    editor = with_typed_card(sheet)
    message = click(editor, "save")
    editor.bar._handle_custom_msg(message, [])
    assert editor.status.value == "" and editor.trial.card.name == "Elk"
    assert sheet.read_text("utf-8").startswith("My set;")
    assert "keep;Pup;0;1;1500;" in sheet.read_text("utf-8")
    assert cl.load_cards(sheet).version == editor.cards.version and not editor.bar.working.typed
    assert [path.read_text("utf-8") for path in sheet.parent.glob(".crackers-lab/*/before saving/*")] == [SHEET]
    editor.type(power="2000")
    assert editor.cards.names == ["Pup", "Ram", "Owl", "Elk"]


def test_two_cards_can_swap_names(sheet):
    editor = cl.CardEditor(cl.load_cards(sheet), "Ram")
    editor.type(name="Other")
    editor.select("Pup")
    editor.type(name="Ram")
    editor.select("Other")
    editor.type(name="Pup")
    click(editor, "save")
    assert [(card.name, card.values["power"]) for card in cl.load_cards(sheet)][:2] == [("Ram", 1000), ("Pup", 3000)]


def test_a_workbook_is_never_rewritten(tmp_path):
    book = tmp_path / "cards.xlsx"
    pd.DataFrame([{"name": "Pup", "scale": 0, "cracking": 1, "power": 1000, "effect": ""}]).to_excel(book, index=False)
    before = book.read_bytes()
    editor = with_typed_card(book)
    with pytest.raises(cl.LabError, match="Export"):
        editor.bar.working.save()
    assert book.read_bytes() == before and "Elk" in restarted(book).cards


def test_every_widget_follows_the_file_and_the_editor(sheet):
    cards = cl.load_cards(sheet)
    explorer, graph = cl.Explorer(cards), cl.GraphExplorer(cl.trigger_graph(cards))
    builder = cl.DeckBuilder(cl.load_deck({"Ram": 2, "Pup": 1}, cards))
    editor = with_typed_card(sheet)
    save_outside(sheet, "Ram", "Big Ram")
    for bar in (explorer.bar, graph.sheet, builder.bar, editor.bar):
        bar.check()
    assert list(explorer.shelf.found["name"]) == ["Pup", "Big Ram", "Owl", "Elk"]
    assert graph.graph.has_edge("Elk", "Owl")
    assert builder.deck.counts == {"Big Ram": 2, "Pup": 1} and builder.deck.card_set is editor.cards
    assert explorer.editor.cards is explorer.cards is cl.Explorer(cards).cards is editor.cards


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(("choice", "power"), [("typed", 1500), ("sheet", 700)])
def test_a_clash_is_shown_and_never_saved_over(sheet, restart, choice, power):
    editor = with_typed_card(sheet)
    save_outside(sheet, "Pup;0;1;1000", "Pup;2;1;700")
    editor = restarted(sheet) if restart else editor
    click(editor, "save")
    assert "clash" in editor.status.value and "Pup;2;1;700" in sheet.read_text("utf-8")
    assert "<td>power</td><td>1500</td><td>700</td>" in editor.bar.html
    click(editor, choice)
    click(editor, "save")
    assert f"Pup;2;1;{power}" in sheet.read_text("utf-8")


def test_a_clash_is_settled_only_as_it_was_shown(sheet):
    editor = with_typed_card(sheet)
    save_outside(sheet, "1000", "700")
    late = click(editor, "typed")
    save_outside(sheet, "700", "9000")
    editor.bar._handle_custom_msg(late, [])
    assert "<td>9000</td>" in editor.bar.html


def test_a_typed_card_that_is_pasted_into_the_sheet_is_not_there_twice(sheet):
    with_typed_card(sheet)
    save_outside(sheet, ";Ram", f";Elk;0;1;1000;{DRAWS}\n;Ram")
    editor = restarted(sheet)
    assert editor.cards.names == ["Pup", "Elk", "Ram", "Owl"] and len(editor.bar.working.typed) == 1


def test_a_typed_row_that_leaves_the_sheet_is_a_clash(sheet):
    editor = with_typed_card(sheet)
    save_outside(sheet, "keep;Pup;0;1;1000;\n", "")
    assert editor.bar.check()["Pup"].values["power"] == 1500 and "taken out" in editor.bar.html
    click(editor, "sheet")
    assert editor.cards.names == ["Ram", "Owl", "Elk"]


def test_a_sheet_that_cannot_be_read_for_a_while_loses_nothing(sheet):
    editor = with_typed_card(sheet)
    sheet.write_text("", "utf-8")
    click(editor, "save")
    assert "Elk" in editor.cards and "empty" in editor.bar.html and sheet.read_text("utf-8") == ""
    sheet.write_text(SHEET, "utf-8")
    assert len(editor.bar.check()) == 4 and "empty" not in editor.bar.html


def test_two_notebooks_share_what_is_typed(sheet):
    first, second = cl.CardEditor(cl.load_cards(sheet), "Pup"), restarted(sheet)
    first.type(power="1500")
    second.select("Ram")
    second.type(power="1")
    first.type(scale="1")
    assert first.cards.version == second.cards.version == restarted(sheet).cards.version
    assert (first.cards["Ram"].values["power"], second.cards["Pup"].values["scale"]) == (1, 1)


@pytest.mark.parametrize("damage", ["{", '{"version": 2}'])
def test_typed_cards_that_cannot_be_read_are_not_written_over(sheet, damage):
    file = with_typed_card(sheet).bar.working.file
    assert json.loads(file.read_text("utf-8"))["version"] == 1
    file.write_text(damage, "utf-8")
    with pytest.raises(cl.LabError, match="damaged or from a later release"):
        restarted(sheet)
    assert file.read_text("utf-8") == damage


def test_a_key_that_cannot_be_kept_says_so(sheet):
    (sheet.parent / ".crackers-lab").write_text("", "utf-8")
    editor = cl.CardEditor(cl.load_cards(sheet))
    where = {"row": editor.form.view["row"], "column": "power"}
    editor.form._handle_custom_msg(where | {"type": "type", "text": "7"}, [])
    editor.form._handle_custom_msg(where | {"type": "look", "before": "7", "paused": True}, [])
    assert "will not outlast a restart" in editor.status.value and editor.cards["Pup"].values["power"] == 7


def test_revert_takes_one_row_and_can_be_undone(sheet):
    editor = with_typed_card(sheet)
    version = editor.cards.version
    press(editor, "Revert")
    press(editor, "Revert")
    assert "Elk" not in editor.cards and editor.cards["Pup"].values["power"] == 1500
    press(editor, "Undo revert")
    assert editor.cards.version == version and editor.trial.card.name == "Elk"


def test_opening_a_blank_sheet_adds_no_card(tmp_path):
    editor = cl.CardEditor(cl.load_cards(cl.new_sheet("life_force", tmp_path / "new.csv")))
    assert len(editor.cards) == 0
    editor.type(name="Elk")
    click(editor, "save")
    assert cl.load_cards(tmp_path / "new.csv")["Elk"].playable


def test_the_builder_saves_again_opens_and_prints(sheet):
    builder = cl.DeckBuilder(cl.load_cards(sheet))
    builder.name.value = "Big: fast"
    for name in ("Pup", "Ram"):
        builder.add(name)
        press(builder, "Save")
    saved = cl.load_deck("Big fast.txt", builder.cards)
    assert saved.counts == {"Pup": 1, "Ram": 1}
    Path("Big fast.txt").write_text("3 Owl", "utf-8")
    press(builder, "Save")
    assert "exists already" in builder.status.value
    press(builder, "Open")
    assert builder.deck.counts == {"Owl": 3}
    press(builder, "Print")
    assert "Owl" in Path("Big fast.html").read_text("utf-8")
    press(builder, "Undo open")
    assert (builder.deck.name, builder.deck.counts) == ("Big: fast", saved.counts)


def test_the_builders_list_stays_put_when_a_card_runs_out(sheet):
    builder = cl.DeckBuilder(cl.load_deck({"Owl": 1, "Pup": 1}, cl.load_cards(sheet)))
    builder.remove("Owl")
    builder.remove("Owl")
    assert re.findall(r'aria-label="Remove (\w+)', builder.summary.html) == ["Owl", "Pup"]
    assert builder.deck.counts == {"Pup": 1}


def test_the_starter_set_is_the_designers_own_copy_as_it_stands(tmp_path, monkeypatch):
    shutil.copytree(Path(__file__).parents[2] / "card_sets", tmp_path / "card_sets")
    (tmp_path / "notebooks").mkdir()
    monkeypatch.chdir(tmp_path / "notebooks")
    assert "Gravel Gremlin" in cl.starter("daredevils").counts
    for name in ("cards.csv", "daredevils.txt"):
        save_outside(tmp_path / "card_sets" / "energy_crackers" / name, "Gravel Gremlin", "Grit")
    assert "Grit" in cl.starter("daredevils").counts and "Grit" in cl.starter_cards()


def test_the_balance_panel_answers_for_the_sheet_as_it_stands_and_measures_what_changed(sheet):
    cards = cl.load_cards(sheet)
    decks = [cl.load_deck({name: 3, "Owl": 3}, cards, name) for name in ("Pup", "Ram")]
    rules = {"deck_size": 6, "solo": "at_most_one", "turn_limit": 12}

    def answer(panel, label):
        panel.games.value = 40
        press(panel, label)
        panel.thread.join()
        return panel.answer

    panel = cl.Balance(decks, rules)
    assert cards.version in answer(panel, "Run").about and panel.history.layout.display == "none"
    save_outside(sheet, "Pup;0;1;1000", "Pup;0;5;9000")
    assert cl.load_cards(sheet).version in answer(panel, "Run").about
    editor = cl.CardEditor(cards, "Owl")
    editor.type(name="Wise Owl")
    panel = cl.Balance(decks, rules)  # the cell is run again, with the decks that it had
    assert [x.version for _, x in panel.since.options] == [cl.load_cards(sheet).version, cards.version]
    panel.since.index = 1
    found = answer(panel, "Did they help?")
    assert found.changes.values.tolist() == [["Pup", "cracking", 1, 5], ["Pup", "power", 1000, 9000]]
    assert found["verdict"][0] == "up" and editor.cards.version in found.about


def powers(cards):
    return [(card.name, card.values["power"]) for card in cards]


def test_a_deck_keeps_its_card_when_another_takes_the_old_name(sheet):
    cards = cl.load_cards(sheet)
    decks = [cl.load_deck({name: 2}, cards, name) for name in ("Pup", "Ram")]
    builder, panel, editor = cl.DeckBuilder(decks[0]), cl.Balance(decks), cl.CardEditor(cards)
    editor.new()
    editor.type(name="Pup", power="7")
    editor.select("Pup")
    editor.type(name="Dog")
    click(editor, "save")
    assert builder.deck.counts == panel.decks[0].counts == {"Dog": 2} and editor.trial.card.name == "Dog"


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    ("changes", "holder"),
    [
        ([("keep;", ";Pup;0;1;7;\nkeep;")], ("Pup", 1000)),
        ([("Pup", "Dog"), ("Ram", "Pup")], ("Dog", 1000)),
        ([("1;1000", "2;3000 "), (";Ram;0;2;3000", ";Ram;0;1;1000")], ("Pup", 3000)),
    ],
)
def test_typed_text_stays_with_its_row(sheet, restart, changes, holder):
    editor = cl.CardEditor(cl.load_cards(sheet), "Pup")
    editor.type(effect=DRAWS)
    for change in changes:
        save_outside(sheet, *change)
    cards = (restarted(sheet) if restart else editor).cards
    assert powers(card for card in cards if card.effect == DRAWS) == [holder]


def test_a_new_card_is_not_merged_into_an_old_one_of_its_name(sheet):
    editor = with_typed_card(sheet)
    editor.type(name="Ram")
    save_outside(sheet, "500", "600")
    assert powers(editor.cards) == [("Pup", 1500), ("Ram", 3000), ("Owl", 600), ("Ram", 1000)]


def test_a_save_in_one_notebook_leaves_anothers_deck_whole(sheet):
    editor = with_typed_card(sheet)
    builder = cl.DeckBuilder(restarted(sheet).cards)
    builder.add("Elk")
    click(editor, "save")
    assert builder.deck.counts == {"Elk": 1} and not builder.bar.working.typed


def test_undo_revert_loses_no_newer_text_and_shows_a_clash(sheet):
    editor = cl.CardEditor(cl.load_cards(sheet), "Pup")
    editor.type(power="1")
    editor.revert()
    editor.type(power="2")
    for power in (1, 2):
        editor.undo_revert()
        assert editor.cards["Pup"].values["power"] == power
    editor.revert()
    save_outside(sheet, "1000", "700")
    editor.undo_revert()
    assert [clash.cells for clash in editor.bar.working.clashes] == [[("power", "2", "700")]]


def test_rows_typed_over_a_set_that_is_now_made_otherwise_are_offered(sheet):
    cl.CardEditor(cl.load_cards(sheet).edit("Ram", power=1), "Pup").type(power="1500")
    save_outside(sheet, "500", "600")
    editor = cl.CardEditor(cl.load_cards(sheet).edit("Ram", power=1))
    click(editor, "take_up")
    assert powers(editor.cards) == [("Pup", 1500), ("Ram", 1), ("Owl", 600)]


def test_an_edit_is_measured_from_the_chosen_version_across_a_rename(sheet):
    cards = cl.load_cards(sheet)
    panel = cl.Balance(
        [cl.load_deck({x: 3}, cards, x) for x in ("Pup", "Ram")], {"deck_size": 3, "solo": "at_most_one"}
    )
    editor = cl.CardEditor(cards, "Ram")
    editor.type(power="9")
    editor.revert()
    for old, new in (("1000", "1100"), ("1100", "1200")):
        save_outside(sheet, old, new)
        panel.bar.check()
    panel.since.index, panel.games.value = 1, 2
    editor.select("Pup")
    editor.type(name="Dog", power="1300")
    press(panel, "Did they help?")
    panel.thread.join()
    assert panel.answer.changes.values.tolist() == [["Dog", "power", 1000, 1300]]
