"""Answers and the balance panel, as a designer meets them at 1280 px."""

import pytest
from playwright.sync_api import expect

from .board import button

pytestmark = pytest.mark.parametrize("jupyter", ["1"], indirect=True)

START = "import crackers_lab as cl; a, b = cl.starter('daredevils'), cl.starter('believers')"
OVERFLOWS = "boxes => boxes.map((box) => box.scrollWidth - box.clientWidth)"


def ask(lab, question):
    lab.page.locator("select").filter(has_text="Who wins?").select_option(question)


def test_the_widest_tables_fit(lab):
    lab.run(
        START + "; run = cl.simulate(a, b, 200, details='all'); quick = dict(games=100, progress=False)",
        "display(run.cards(), run.effects(), run.summons(), run.economy(), cl.matrix([a, b], **quick))",
        "display(cl.card_worth(a, b, **quick), cl.rank_rules([a, b], **quick), cl.going_first(a, **quick))",
        "class Other(cl.Bot): choose = lambda self, view, actions: actions[-1]",
        "cl.compare_bots(a, b, bots=(Other, 'random', 'rule'), **quick)",
    )
    expect(lab.page.locator(".cla-lead")).to_have_count(9)
    lab.page.locator(".cla details").evaluate_all("parts => parts.forEach((part) => (part.open = true))")
    assert set(lab.page.locator(".cla-scroll, .jp-OutputArea-output").evaluate_all(OVERFLOWS)) == {0}


def test_a_click_on_a_row_shows_both_versions_of_a_game(lab):
    lab.run(START, "panel = cl.Balance([a, b]); panel.games.value = 60; panel")
    ask(lab, "What is each card worth?")
    button(lab, "Run").click()
    expect(lab.page.locator(".cla-lead")).to_be_visible(timeout=60_000)
    assert lab.page.get_by_text("What each card adds to Daredevils").locator("visible=true").count() == 1
    lab.page.locator("tr[data-do]").first.click()
    expect(lab.page.get_by_text("Win rate of Daredevils: up in this game.")).to_be_in_viewport(timeout=20_000)
    tables = lab.page.locator(".clb-small:visible")
    expect(tables).to_have_count(2)
    button(lab, "How they end").click()
    expect(tables.first).to_contain_text("Daredevils win")
    expect(tables.last).to_contain_text("Believers win")
    assert lab.errors == []


def test_a_double_click_starts_one_run_and_a_cancel_leaves_rows_untested(lab):
    count = "runs = []; job = panel.job; panel.job = lambda: runs.append(1) or job()"
    lab.run(START, f"panel = cl.Balance(cl.starter_decks()); {count}; panel")
    ask(lab, "Which rules matter?")
    expect(lab.page.get_by_label("against")).to_be_disabled()
    button(lab, "Run").dblclick()
    expect(button(lab, "Cancel")).to_be_enabled()
    button(lab, "Cancel").click()
    expect(lab.page.locator(".cla-partial")).to_be_visible(timeout=60_000)
    expect(lab.page.locator("tr[data-do]").last).to_contain_text("not tested")
    assert lab.value("len(runs)") == "1"


def test_running_the_cell_again_stops_its_run(lab):
    lab.run("import crackers_lab as cl; panels = []", "panels.append(cl.Balance(cl.starter_decks())); panels[-1]")
    lab.value("setattr(panels[0].games, 'value', 10**7)")
    lab.page.get_by_role("button", name="Run", exact=True).click()
    expect(lab.page.get_by_role("button", name="Cancel", exact=True)).to_be_enabled()
    lab.page.locator(".jp-Cell").nth(1).locator(".jp-InputPrompt").click()
    lab.command("notebook:run-cell")
    assert lab.value("panels[0].thread.join(60) or (len(panels), panels[0].thread.is_alive())") == "(2, False)"
