from playwright.sync_api import expect

from .board import button, card, click

expect.set_options(timeout=30_000)


def test_the_notebook_mends_a_set_and_plays_a_card_by_hand(lab):
    lab.open("notebooks/07_keywords.ipynb")
    page = lab.page
    button(lab, "Mend this set (2)").click()
    button(lab, "Accept").dblclick()
    expect(page.get_by_label("name", exact=True)).to_have_value("Gordo Rampage, Head Chef")
    assert lab.value("len(editor.cards.problems)") == "1"
    button(lab, "Accept").click()
    expect(page.get_by_text("Every card and keyword reads.")).to_be_visible()

    effect = page.get_by_label("effect", exact=True)
    effect.fill("")
    effect.press_sequentially("Continuous: Your Vehicles have Nit")
    expect(page.locator(".cls-chosen")).to_have_text("Nitro")
    effect.press("Tab")
    effect.press_sequentially("500 plz")
    expect(effect).to_have_value("Continuous: Your Vehicles have Nitro 500 plz")
    expect(page.locator(".cls-under mark")).to_have_text("plz")

    card(lab, "Time Thief").click()
    page.get_by_label("N", exact=True).fill("2")
    click(lab, button(lab, "Do it"))
    expect(page.locator(".clb-inspector")).to_contain_text("Draw 2 cards")
    assert lab.value("len(game.view().you.hand)") == "8" and lab.errors == []
