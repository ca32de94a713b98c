"""The board, clicked in JupyterLab."""

import sys
from pathlib import Path

from playwright.sync_api import expect

from . import driver

expect.set_options(timeout=30_000)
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


def button(lab, name):
    return lab.page.locator(".jp-OutputArea").get_by_role("button", name=name, exact=True).first


def card(lab, name):
    return lab.page.locator(f'.clb-card[data-name="{name}"]').first


def tab(lab, title):
    lab.page.locator(".jp-OutputArea .lm-TabBar-tab", has_text=title).first.click()


def test_the_command_opens_the_first_notebook_on_a_game_that_plays(chromium, tmp_path):
    command = [str(Path(sys.executable).with_name("crackers-lab"))]
    with driver.server(tmp_path, command) as address:
        lab = driver.Lab(chromium, address, tmp_path)
        assert lab.page.request.get(f"{address[0]}/api/contents").status == 403
        lab.page.goto(f"{address[0]}/?token={address[1]}")
        lab.run_all("notebooks/01_playtest.ipynb")
        board = lab.page.locator(".clb").first
        expect(board.locator(".clb-middle")).to_contain_text("Turn 1")
        button(lab, "Next turn").click()
        expect(board.locator(".clb-middle")).to_contain_text("Turn 2")
        button(lab, "Play to end").click()
        expect(board.locator(".clb-prompt")).to_contain_text("win")
        button(lab, "Undo").click()
        expect(board.locator(".clb-middle")).to_contain_text("Turn 2")
        assert board.evaluate("node => node.scrollWidth <= node.clientWidth")
        assert lab.errors == lab.outside == []
        lab.close()


def test_play_by_mouse_and_keyboard_then_ask_why(lab):
    frames = []
    lab.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(str(frame))))
    lab.run(SET_UP, "cl.Board(game, view=0)")
    expect(button(lab, "Run until")).to_be_visible()
    frames.clear()  # the set's list of names, which is public, has been sent
    card(lab, "Sniper").click(position={"x": 30, "y": 40})
    expect(card(lab, "Mourner #2")).to_contain_class("clb-legal")
    card(lab, "Mourner #2").focus()
    lab.page.keyboard.press("Enter")
    lab.page.locator(".clb-event", has_text="draws").last.click()
    expect(lab.page.locator(".clb-detail")).to_contain_text("When played, destroy an enemy Cracker")
    lab.page.locator(".clb-action", has_text="End").click()
    expect(lab.page.locator(".clb-now")).to_contain_text("Cracking")
    card(lab, "Pup").press("Enter")
    expect(card(lab, "Mourner")).to_contain_class("clb-target")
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
    panel = lab.page.locator(".widget-tab-contents > :visible")
    panel.locator("select").select_option("Pup")
    expect(panel.get_by_label("Power")).to_have_value("1000")
    panel.get_by_label("Power").fill("4321")
    panel.get_by_label("Power").press("Enter")
    button(lab, "Replay with this card").click()
    expect(card(lab, "Pup")).to_contain_text("4321")
    tab(lab, "Advice")
    button(lab, "Is there lethal this turn?").click()
    expect(panel).to_contain_text("positions tried")
    tab(lab, "Keep")
    button(lab, "Save the game").click()
    expect(panel).to_contain_text("Saved")
    assert lab.value("cl.load_game('game.json').view().you.field[0].power") == "4321"


def test_the_balance_panel_runs_in_the_background(lab):
    lab.run("import crackers_lab as cl", "panel = cl.Balance(cl.starter_decks()); panel.games.value = 10**7; panel")
    button(lab, "Run").click()
    expect(button(lab, "Cancel")).to_be_enabled()
    assert lab.value("1 + 1") == "2"
    button(lab, "Cancel").click()
    expect(lab.page.locator(".jp-OutputArea table")).to_contain_text("win_rate")
    expect(lab.page.locator(".js-plotly-plot .point").first).to_be_visible()
