"""The board, clicked in JupyterLab."""

import re
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from . import driver
from .board import button, card, click, out_of_sight, panel, tab, text_sizes

expect.set_options(timeout=30_000)
STARTERS = "import crackers_lab as cl; game = cl.Game(cl.starter('daredevils'), cl.starter('believers'), 1, first=0)"
SET_UP = """
import pandas as pd, crackers_lab as cl
rows = [
    {"name": "Pup"}, {"name": "Secret Plan", "scale": 9}, {"name": "<img src=x onerror=window.hacked=1>"},
    {"name": "Mourner", "effect": "On Action: When this card is destroyed, draw a card."},
    {"name": "Sniper", "effect": "On Action: When played, destroy an enemy Cracker."},
]
cards = cl.load_cards(pd.DataFrame([{"scale": 0, "cracking": 1, "power": 1000} | row for row in rows]))
you = {"field": ["Pup"], "hand": ["Sniper", rows[2]["name"]]}
game = cl.Game.sandbox(cards, you, {"field": ["Mourner", "Mourner"], "deck": ["Secret Plan"]})
"""


def test_the_command_leaves_a_newcomer_looking_at_a_board_with_a_move_to_make(chromium, tmp_path):
    command = [str(Path(sys.executable).with_name("crackers-lab"))]
    with driver.server(tmp_path, command, settings={}) as address:
        lab = driver.Lab(chromium, address, tmp_path)
        assert lab.page.request.get(f"{address[0]}/api/contents").status == 403
        lab.page.goto(f"{address[0]}/?token={address[1]}")
        lab.run_all("notebooks/01_playtest.ipynb", sidebar=True)
        board = lab.page.locator(".clb").first
        expect(board).to_be_in_viewport(ratio=1)
        expect(board.locator(".clb-near-hand .clb-legal").first).to_be_visible()
        assert out_of_sight(lab) == [] and lab.page.locator(".Toastify__toast, .jp-Dialog").count() == 0
        button(lab, "Next turn").click()
        expect(board.locator(".clb-middle")).to_contain_text("Turn 2")
        button(lab, "Play to end").click()
        expect(board.locator(".clb-prompt")).to_contain_text("win")
        button(lab, "Undo").click()
        expect(board.locator(".clb-middle")).to_contain_text("Turn 2")
        assert lab.errors == lab.outside == []
        lab.close()


def test_play_by_mouse_and_keyboard_then_ask_why(lab):
    frames = lab.record_frames()
    lab.run(SET_UP, "cl.Board(game, view=0)")
    expect(button(lab, "Run until")).to_be_visible()
    frames.clear()  # the set's list of names, which is public, has been sent
    card(lab, "Sniper").click(position={"x": 30, "y": 40})
    expect(card(lab, "Mourner #2")).to_contain_class("clb-legal")
    card(lab, "Mourner #2").focus()
    lab.page.keyboard.press("Enter")
    lab.page.locator(".clb-event", has_text="draws").last.click()
    expect(lab.page.locator(".clb-detail")).to_contain_text("When played, destroy an enemy Cracker")
    lab.page.locator(".clb-action", has_text="End").press("Enter")
    expect(lab.page.locator(".clb-now")).to_contain_text("Cracking")
    lab.page.keyboard.press("Tab")
    expect(button(lab, "End the Cracking Stage")).to_be_focused()
    card(lab, "Pup").press("Enter")
    expect(card(lab, "Mourner")).to_contain_class("clb-target")
    expect(lab.page.locator(".clb-menu")).to_contain_text("Pup (Power 1000) ties with Mourner (Power 1000)")
    card(lab, "Mourner").click()
    expect(card(lab, "Pup")).to_have_count(0)
    assert "Mourner" in "".join(frames) and "Secret Plan" not in "".join(frames)
    assert lab.page.evaluate("window.hacked") is None and lab.page.locator(".clb img").count() == 0
    assert lab.errors == []


def test_sandbox_branch_edit_advise_and_keep(lab):
    lab.run(SET_UP, "board = cl.Board(game); board")
    tab(lab, "Sandbox")
    lab.page.get_by_placeholder("any card of the set").fill("Secret Plan")
    lab.page.keyboard.press("Enter")
    button(lab, "Put").click()
    expect(card(lab, "Secret Plan")).to_be_visible()
    tab(lab, "Branches")
    button(lab, "Pin this moment").click()
    button(lab, "New branch here").click()
    lab.page.locator(".clb-action", has_text="End").first.click()
    expect(lab.page.locator(".clb-now").first).to_contain_text("Cracking")
    expect(lab.page.locator(".clb")).to_have_count(3)
    assert lab.value("len(game.branches)") == "2"
    tab(lab, "Edit and replay")
    panel(lab).locator("select").select_option("Pup")
    expect(panel(lab).get_by_label("Power")).to_have_value("1000")
    panel(lab).get_by_label("Power").fill("4321")
    panel(lab).get_by_label("Power").press("Enter")
    button(lab, "Replay with this card").click()
    expect(card(lab, "Pup")).to_contain_text("4321")
    tab(lab, "Advice")
    button(lab, "Is there lethal this turn?").click()
    expect(panel(lab)).to_contain_text("positions tried")
    tab(lab, "Keep")
    file = panel(lab).get_by_label("File").first.input_value()
    button(lab, "Save the game").click()
    expect(panel(lab)).to_contain_text("Saved")
    assert lab.value(f"cl.load_game({file!r}).view().you.field[0].power") == "4321"


@pytest.mark.parametrize(("size", "least_text"), [((1280, 720), 10), ((1920, 1080), 13)], ids=["720p", "1080p"])
def test_the_table_fits_the_window_and_its_text_can_be_read(lab, size, least_text):
    lab.page.set_viewport_size({"width": size[0], "height": size[1]})
    lab.run(STARTERS, "game.run_until(lambda now: now.turn == 5 and now.stage == 'play'); cl.Board(game, view=0)")
    board = lab.page.locator(".clb")
    expect(board).to_be_in_viewport(ratio=1)
    assert out_of_sight(lab) == [] and min(text_sizes(lab)) >= least_text
    assert board.bounding_box()["height"] > 0.8 * size[1]
    assert lab.page.locator(".clb-timeline").bounding_box()["width"] > 0.9 * board.bounding_box()["width"]
    button(lab, "Full screen").click()
    expect(button(lab, "Leave full screen")).to_be_visible()
    assert board.bounding_box()["width"] == size[0] and out_of_sight(lab) == []


def test_no_card_is_out_of_sight_on_a_full_field_or_a_pinned_table(lab):
    sides = "{'field': ['Wolf Cub'] * 6, 'hand': ['Toll Keeper'] * 9}, {'field': ['Toll Keeper'] * 23}"
    lab.run("import crackers_lab as cl", f"cl.Board(cl.Game.sandbox(cl.starter_cards('life_force'), {sides}))")
    card(lab, "Toll Keeper").hover()
    expect(lab.page.locator(".clb-zoom .cl-reminders")).to_contain_text("Enemy attacks must go")
    tab(lab, "Branches")
    button(lab, "Pin this moment").click()
    expect(lab.page.locator(".clb-card:visible")).to_have_count(3 * 38)
    assert out_of_sight(lab) == []


def test_the_bots_turn_is_shown_a_move_at_a_time_and_can_be_skipped(lab):
    table = "{'field': ['Pup'] * 2}, {'field': ['Mourner'], 'hand': ['Sniper']}, stage='cracking'"
    lab.run(SET_UP, f"cl.Board(cl.Game.sandbox(cards, {table}), view=0)")
    lab.page.locator(".clb-toolbar select").select_option("Slow")
    click(lab, button(lab, "End the Cracking Stage"))
    expect(lab.page.locator(".clb-acting")).to_have_attribute("data-name", "Sniper")
    expect(lab.page.locator(".clb-near-field .clb-target")).to_contain_text("Pup")
    assert lab.page.locator(".clb-moves button").count() == 0
    skip = lab.page.locator(".clb-skip button")
    place = skip.bounding_box()
    skip.click()
    expect(skip).to_have_text("Watch again")
    assert skip.bounding_box() == place
    expect(button(lab, "End the Play Stage")).to_be_visible()
    expect(lab.page.locator(".clb-log")).to_contain_text("Player B plays Sniper.")


def test_clicks_on_a_busy_or_restarted_kernel_say_so_and_make_one_move(lab):
    lab.run(STARTERS, "cl.Board(game)")
    button(lab, "Next turn").wait_for()
    kernel = f"{driver.PANEL}.sessionContext.session.kernel"
    lab.page.evaluate(f"() => {{ {kernel}.requestExecute({{code: 'import time; time.sleep(4)'}}) }}")
    for _ in range(3):
        button(lab, "Next turn").click()
    expect(lab.page.locator(".clb-notice")).to_contain_text("Waiting for the kernel")
    expect(lab.page.locator(".clb-notice")).to_be_hidden()
    assert lab.value("game.turn") == "2"
    lab.page.evaluate(f"async () => {{ await {kernel}.restart() }}")
    button(lab, "Next turn").click()
    expect(lab.page.locator(".clb-notice")).to_contain_text("run this cell again")


def test_opening_a_deck_starts_a_game_and_stays_in_its_tab(lab):
    lab.run(STARTERS, "board = cl.Board(game); board")
    tab(lab, "Open")
    panel(lab).get_by_label("Deck", exact=True).select_option(label="energy_crackers/performers.txt")
    click(lab, button(lab, "Open the deck"))
    expect(lab.page.locator(".clb-near-seat")).to_contain_text("Performers")
    expect(panel(lab).get_by_label("in place of")).to_contain_text("Performers")
    assert lab.value("board.game.first, board.games[0] is game") == "(0, True)"


def test_charts_follow_the_theme(lab):
    lab.run(STARTERS, "cl.Explorer(cl.starter_cards())", "cl.GraphExplorer(cl.starter('fearful'))", "cl.Board(game)")
    tab(lab, "Chart")
    tab(lab, "Charts")
    plots = lab.page.locator(".js-plotly-plot")
    expect(plots).to_have_count(3)
    try:
        lab.command("apputils:change-theme", theme="JupyterLab Dark")
        for plot in plots.all():
            expect(plot).to_have_css("filter", re.compile("invert"))
    finally:
        lab.command("apputils:change-theme", theme="JupyterLab Light")
    for plot in plots.all():
        expect(plot).to_have_css("filter", "none")


def test_the_balance_panel_runs_in_the_background(lab):
    lab.run("import crackers_lab as cl", "panel = cl.Balance(cl.starter_decks()); panel.games.value = 10**7; panel")
    button(lab, "Run").click()
    expect(button(lab, "Cancel")).to_be_enabled()
    assert lab.value("1 + 1") == "2"
    button(lab, "Cancel").click()
    expect(lab.page.locator(".jp-OutputArea table")).to_contain_text("Win rate")
    expect(lab.page.locator(".js-plotly-plot .point").first).to_be_visible()
