"""The board neither rewinds itself, nor shows a hidden hand, nor loses work."""

from playwright.sync_api import expect

from .board import button, card, click, panel, tab
from .test_board import SET_UP, STARTERS

LENGTHS = "{name: branch.last for name, branch in game.history.branches.items()}"


def go_to_stop(lab, fraction):
    timeline = lab.page.locator(".clb-timeline").first
    click(lab, timeline, position={"x": timeline.bounding_box()["width"] * fraction, "y": 20})


def test_stepping_never_snaps_back(lab):
    lab.run(STARTERS, "twin = game.copy(); cl.Board(game)")
    for label in ["Next stage"] * 7 + ["Next turn"] * 4:
        click(lab, button(lab, label))
        lab.page.wait_for_timeout(150)  # for any echo to come back
        step = f"twin.{label.lower().replace(' ', '_')}()"
        assert lab.value(f"{step} or (game.moment, game.branches) == (twin.moment, ['main'])") == "True"
    expect(lab.page.locator(".clb-middle")).to_contain_text(f"Turn {lab.value('twin.turn')}")


def test_a_double_click_makes_one_move_however_slow(lab):
    lab.run(STARTERS, "cl.Board(game)")
    button(lab, "End the Play Stage").dblclick(delay=200)
    assert lab.value("game.turn, game.stage") == "(1, 'cracking')"
    button(lab, "Next turn").dblclick(delay=200)
    assert lab.value("game.turn") == "2"


def test_a_hand_is_not_sent_until_its_player_is_ready(lab):
    frames = lab.record_frames()
    trip = "'Hand Counter: When an enemy Cracker attacks, discard this card to negate the attack.'"
    cards = f"cards = cards.add(name='Trip', scale=9, cracking=1, power=1, effect={trip})"
    table = "{'field': ['Pup'], 'hand': ['Sniper']}, {'hand': ['Secret Plan', 'Trip']}, stage='cracking'"
    lab.run(SET_UP, cards, f"cl.Board(cl.Game.sandbox(cards, {table}), ('person', 'person'), 'mover')")

    def hand_over(name, own_card, other_card):
        expect(lab.page.locator(".clb-cover")).to_contain_text(f"Pass the screen to {name}")
        assert lab.page.locator(".clb-card").count() == 0 and own_card not in "".join(frames)
        click(lab, button(lab, f"{name} is ready"))
        lab.page.keyboard.press("Escape")
        expect(card(lab, own_card)).to_be_visible()
        assert card(lab, other_card).count() == 0
        frames.clear()

    click(lab, button(lab, "Player A is ready"))
    expect(card(lab, "Sniper")).to_be_visible()
    frames.clear()  # the set's list of names, which is public, has been sent
    card(lab, "Pup").click()
    button(lab, "Attack directly with Pup").click()
    hand_over("Player B", "Secret Plan", "Sniper")
    button(lab, "Undo").click()
    hand_over("Player A", "Sniper", "Secret Plan")
    button(lab, "End the Cracking Stage").dblclick(delay=200)
    hand_over("Player B", "Secret Plan", "Sniper")


def test_undo_replay_and_save_lose_no_branch(lab):
    lab.run(STARTERS, "board = cl.Board(game); board")
    click(lab, button(lab, "Play to end"))
    steps = int(lab.value("game.moment"))
    go_to_stop(lab, 0.001)
    click(lab, button(lab, "Play on from here"))
    click(lab, button(lab, "End the Play Stage"))
    tab(lab, "Branches")
    expect(panel(lab).get_by_label("Branch")).to_have_value("branch 2")
    panel(lab).get_by_label("Branch").select_option("main")
    click(lab, button(lab, "Switch"))
    click(lab, button(lab, "Undo"))
    assert lab.value(f"game.branch, {LENGTHS}") == str(("branch 2", {"main": steps, "branch 2": 1}))
    click(lab, button(lab, "Redo"))
    expect(lab.page.locator(".clb-prompt")).to_contain_text("win")

    tab(lab, "Keep")
    file = panel(lab).get_by_label("File").first.input_value()
    button(lab, "Save the game").click()
    expect(panel(lab)).to_contain_text("Saved")
    tab(lab, "Edit and replay")
    panel(lab).locator("select").select_option("Sidecar Twins")
    expect(panel(lab).get_by_label("Power")).to_have_value("2000")
    panel(lab).get_by_label("Scale").fill("4")
    click(lab, button(lab, "Replay with this card"))
    tab(lab, "Keep")
    button(lab, "Save the game").click()
    expect(panel(lab)).to_contain_text("Saved")
    assert lab.value(f"board.game is game, cl.load_game({file!r}).branches") == (
        "(True, ['main', 'branch 2', 'main, old cards'])"
    )
    assert lab.value(f"{LENGTHS}['main, old cards']") == str(steps)

    click(lab, button(lab, "Rematch"))
    button(lab, "Save the game").click()
    expect(panel(lab)).to_contain_text("holds another game")
    assert lab.value(f"cl.load_game({file!r}).seed, board.game.seed") == "(1, 2)" and lab.errors == []


def test_undo_is_not_offered_for_what_a_notebook_did(lab):
    lab.open("notebooks/03_investigate.ipynb")
    expect(button(lab, "Undo")).to_be_disabled()
    assert lab.value("game.over, game.branches") == "(True, ['main', 'what if'])"
