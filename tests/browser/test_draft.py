from playwright.sync_api import expect

from .board import button, click

expect.set_options(timeout=30_000)


def test_the_notebook_goes_from_the_draft_to_a_finished_game(lab):
    lab.open("notebooks/02_life_force.ipynb")
    page = lab.page
    status, offer = page.locator(".cls-status"), page.locator("[data-do=take]")

    def press(label):
        page.get_by_role("button", name=label, exact=True).first.click()

    expect(status).to_contain_text("Round 1 of 32")
    keyword = offer.filter(has=page.locator(".cl-reminders")).first
    keyword.hover()
    expect(keyword.locator(".cl-reminders")).to_be_visible()
    name = offer.last.get_attribute("data-card")
    offer.last.dblclick(delay=150)
    expect(page.locator(".cls-side").first).to_contain_text(f"1 of 32 last took {name}")
    assert lab.value("len(table.draft.deck(0))") == "1"
    press("Undo")
    expect(status).to_contain_text("Round 1 of 32")
    cells = page.locator(".jp-Cell").count()
    offer.last.press("Enter")
    expect(status).to_contain_text("Round 2 of 32")
    page.keyboard.press("b")
    press("Finish for me")
    expect(status).to_have_text("The draft is over")
    assert page.locator(".jp-Cell").count() == cells
    assert lab.value(f"{name!r} in table.draft.deck(0).counts") == "True"
    press("Play these decks")
    press("Play to end")
    expect(page.get_by_role("button", name="Play to end")).to_be_disabled()
    assert lab.value("table.board.game.over, game.over") == "(True, True)"
    expect(page.locator(".jp-RenderedPlotly").last).to_contain_text("Win rate by Legendary")
    assert lab.errors == []


def test_no_click_destroys_the_draft_or_its_game_and_the_persons_deck_is_saved(lab):
    draft = "cl.draft(cl.starter_cards('life_force'), players=('rule', 'person')).finish()"
    lab.run("import crackers_lab as cl", f"table = cl.DraftTable(first := {draft}); table")
    lab.page.locator(".jp-OutputArea input[type=text]").first.fill("~aggro.txt")
    button(lab, "Save deck").click()
    expect(lab.page.locator(".jp-OutputArea")).to_contain_text(["Wrote Player's deck"])
    assert lab.value("cl.load_deck('~aggro.txt', first.cards).counts == first.deck(1).counts") == "True"
    button(lab, "Play these decks").click()
    click(lab, button(lab, "Next turn"))
    moment = lab.value("table.board.game.moment")
    button(lab, "Play these decks").click()
    expect(lab.page.get_by_text("Rematch starts another")).to_be_visible()
    button(lab, "New draft").dblclick(delay=120)
    expect(lab.page.locator(".cls-status")).to_contain_text("Round 1 of 32")
    assert lab.value("table.draft.seed, table.board.game.moment") == f"(1, {moment})"
    button(lab, "Undo").click()
    expect(lab.page.locator(".cls-status")).to_have_text("The draft is over")
    assert lab.value("table.draft is first") == "True" and lab.errors == []
