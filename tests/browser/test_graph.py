"""The combos notebook and the explorer, with a real mouse."""

from playwright.sync_api import expect

PLOT = ".cl-graph .js-plotly-plot"


def click_card(page, name):
    plot = page.locator(PLOT)
    plot.scroll_into_view_if_needed()
    x, y = plot.evaluate(
        """(gd, name) => {
            const dots = gd._fullData.at(-1), at = dots.hovertext.findIndex(text => text.startsWith(name + '<br>'));
            const box = gd.getBoundingClientRect(), {xaxis, yaxis} = gd._fullLayout;
            return [box.x + xaxis._offset + xaxis.l2p(dots.x[at]), box.y + yaxis._offset + yaxis.l2p(dots.y[at])];
        }""",
        name,
    )
    page.mouse.move(x, y)
    page.locator(f"{PLOT} .hovertext").wait_for()
    page.mouse.click(x, y)


def test_the_notebook_goes_from_a_set_to_a_proven_loop_on_the_board(lab):
    lab.open("notebooks/04_combos.ipynb")
    page, explorer = lab.page, lab.page.locator(".cl-graph")
    page.locator(f"{PLOT} .point").first.wait_for()
    explorer.get_by_role("button", name="Could happen").click()
    expect(explorer.locator(".cl-graph-panel")).to_contain_text("Dragon Watcher")
    click_card(page, "Hungry Altar")
    expect(explorer.locator(".cl-graph-panel")).to_contain_text("Hungry Altar triggers Stubborn Pilgrim")
    explorer.get_by_role("option", name="Loop: Hungry Altar + Stubborn Pilgrim").click()
    expect(explorer.locator(".cl-graph-panel")).to_contain_text("+1 Shards")
    explorer.get_by_role("button", name="Open on the board").click()
    explorer.get_by_role("button", name="Play to end").wait_for()
    explorer.get_by_role("button", name="Next action").click()
    expect(explorer.locator(".cl-card", has_text="Hungry Altar").last).to_be_visible()
    assert lab.value("explorer.board.game.moment") == "1"
    assert explorer.get_by_role("alert").count() == 0 and lab.errors == []
