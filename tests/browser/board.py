"""Finding and clicking the parts of a board."""

from playwright.sync_api import expect


def button(lab, name):
    return lab.page.locator(".jp-OutputArea").get_by_role("button", name=name, exact=True).first


def card(lab, name):
    return lab.page.locator(f'.clb-card[data-name="{name}"]').first


def tab(lab, title):
    lab.page.locator(".jp-OutputArea").get_by_role("tab", name=title, exact=True).first.click()


def panel(lab):
    return lab.page.locator(".widget-tab-contents > :visible")


def click(lab, target, **options):
    """Click, and wait for the board to show another position."""
    board = lab.page.locator(".clb[data-stamp]").first
    stamp = board.get_attribute("data-stamp")
    target.click(**options)
    expect(board).not_to_have_attribute("data-stamp", stamp)


def out_of_sight(lab):
    """The cards and zones that stick out of their row."""
    return lab.page.locator(".clb-slot").evaluate_all(
        """slots => slots.filter(slot => {
            const [a, b] = [slot, slot.parentNode].map(node => node.getBoundingClientRect());
            return a.left < b.left - 1 || a.right > b.right + 1 || a.top < b.top - 1 || a.bottom > b.bottom + 1;
        }).map(slot => slot.dataset.name ?? slot.className)"""
    )


def text_sizes(lab):
    """Of each card's rules text, in pixels; 0 where some of it is cut off."""
    return lab.page.locator(".clb-card .cl-text:visible").evaluate_all(
        "texts => texts.map(x => x.scrollHeight > x.clientHeight + 1 ? 0 : parseFloat(getComputedStyle(x).fontSize))"
    )
