from playwright.sync_api import expect

expect.set_options(timeout=30_000)


def test_the_notebook_goes_from_the_draft_to_a_finished_game(lab):
    lab.open("notebooks/02_life_force.ipynb")
    page = lab.page
    status, offer = page.locator(".cls-status"), page.locator("[data-do=take]")

    def press(label):
        page.get_by_role("button", name=label, exact=True).first.click()

    expect(status).to_contain_text("Round 1 of 32")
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
