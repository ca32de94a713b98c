from playwright.sync_api import expect

from .board import button
from .driver import PANEL

expect.set_options(timeout=30_000)

BUSY, DRAWS = "import time; time.sleep(4)", "On Action: When played, draw a card."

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
    expect(effect).to_be_visible()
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


def test_typed_cards_outlast_a_busy_kernel_and_a_restart_and_the_sheet_is_followed(lab):
    notebook, page = "notebooks/06_your_first_card.ipynb", lab.page
    sheet, cells = lab.root / "notebooks" / "my_cards" / "cards.csv", page.locator(".jp-Cell")
    lab.open(notebook)
    name, effect, power = (page.get_by_label(column, exact=True) for column in ("name", "effect", "power"))
    count = cells.count()
    page.evaluate(f"() => {{ {PANEL}.sessionContext.session.kernel.requestExecute({{code: '{BUSY}'}}) }}")
    name.fill("Tin Baron")
    effect.press_sequentially(DRAWS)
    button(lab, "New card").click()
    page.locator(".jp-OutputArea select:visible").first.focus()
    page.keyboard.type("xddb")
    expect(name).to_have_value("New card 1")
    name.fill("Tin Duke")
    expect(page.locator(".cl-trial")).to_contain_text("Tin Duke")
    expect(page.locator(".cl-trial")).to_contain_text("Combines with")  # once the typing has paused
    assert cells.count() == count

    page.evaluate(f"async () => {{ await {PANEL}.sessionContext.restartKernel() }}")
    lab.run_all(notebook)
    assert lab.value("[(card.name, card.effect) for card in editor.cards]").count(DRAWS) == 1
    page.locator(".clb-legal", has_text="Tin Duke").first.click()
    expect(page.locator(".clb-inspector")).to_contain_text("Believers play Tin Duke")
    button(lab, "Save to cards.csv").click()
    expect(page.get_by_text("typed rows are kept")).to_have_count(0)

    power.fill("1500")
    expect(page.get_by_text("1 typed row is kept")).to_have_count(2)  # in the builder too
    sheet.write_text(sheet.read_text("utf-8").replace("1000", "700"), "utf-8")
    expect(page.locator(".cls-card[data-card='Tin Baron']")).to_contain_text("700")
    button(lab, "Take the file's").click()
    expect(power).to_have_value("700")
    assert lab.errors == []


def test_save_goes_by_the_name_on_the_screen_however_busy_the_kernel(lab):
    lab.run("import crackers_lab as cl; cl.DeckBuilder(cl.starter('warband'))")
    lab.page.evaluate(f"() => {{ {PANEL}.sessionContext.session.kernel.requestExecute({{code: '{BUSY}'}}) }}")
    for name in ("Alpha", "Beta"):
        lab.page.get_by_role("textbox", name="Name", exact=True).fill("")
        lab.page.keyboard.type(name)
        button(lab, "Save").click()
        lab.page.locator(".cls-step[data-do=remove]").first.click()
    expect(lab.page.get_by_text("30 of 32 cards")).to_be_visible()
    lists = {path.name: path.read_text("utf-8") for path in lab.root.glob("[AB]*.txt")}
    assert sorted(lists) == ["Alpha.txt", "Beta.txt"] and lists["Alpha.txt"] != lists["Beta.txt"]
