from playwright.sync_api import expect

expect.set_options(timeout=30_000)

SETUP = """import crackers_lab as cl
cards = cl.starter_cards().add(name="<img src=x onerror=alert(1)> $x$", scale=0, cracking=9, power=9999, effect="")
explorer = cl.Explorer(cards)
explorer"""


def test_from_a_search_to_an_edit_a_chart_and_a_deck(lab):
    lab.run(SETUP)
    page = lab.page

    def tab(title):
        page.locator(".cls-tabs .lm-TabBar-tab", has_text=title).click()

    page.get_by_placeholder("Search names and text").fill("onerror")
    expect(page.locator("[data-do=show]")).to_have_count(1)
    page.locator("[data-do=show]").click()
    page.get_by_role("button", name="Edit this card").click()
    effect = page.get_by_label("effect", exact=True)
    effect.press_sequentially("On Action: When played, drw a card.")
    expect(page.locator(".cl-fault mark")).to_have_text("drw")
    effect.fill("On Action: When played, draw a card.")
    expect(page.locator(".cl-read:visible")).to_contain_text("draw 1 card")
    tab("Charts")
    for chart, text in [("Stats against cost", "<img src=x onerror=alert(1)> $x$"), ("Cost curve", "Daredevils")]:
        page.locator("select:visible").last.select_option(chart)
        expect(page.locator(".jp-RenderedPlotly")).to_contain_text(text)
    tab("Deck")
    page.locator(".cls-card[data-do=add]").first.click()
    page.locator(".cls-step[data-do=add]").click()
    expect(page.get_by_text("2 of 50 cards")).to_be_visible()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_role("alert").filter(has_text="this one has 2")).to_be_visible()
    assert page.locator(".jp-OutputArea img:not(.plot-img), .jp-OutputArea mjx-container").count() == 0
    assert lab.errors == []


def test_the_notebook_goes_from_a_blank_sheet_to_a_card_in_play(lab):
    lab.open("notebooks/06_your_first_card.ipynb")
    expect(lab.page.locator(".cl-trial")).to_contain_text("Reads as")
    assert lab.value("deck.counts[name], deck.problems") == "(1, [])"
    sheet = lab.root / "notebooks" / "my_cards" / "cards.csv"
    typed = sheet.read_text("utf-8") + "Tin Baron,Daredevils,0,Warlord,1,2000,Solo,,\n"
    sheet.write_text(typed, "utf-8")
    lab.run_all("notebooks/06_your_first_card.ipynb")
    lab.page.locator(".clb-legal", has_text="Tin Baron").first.click()
    expect(lab.page.locator(".clb-inspector")).to_contain_text("Believers play Tin Baron")
    assert sheet.read_text("utf-8") == typed and lab.errors == []
