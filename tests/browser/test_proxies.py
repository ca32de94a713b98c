import re

import pytest

import crackers_lab as cl

MM = 96 / 25.4
LINE = "On Action: When this card is destroyed by battle, you may discard a card. If you do, draw two cards.\n"
CLIPPED = """() => [...document.querySelectorAll('.cl-text, .cl-face')]
    .filter(box => box.scrollHeight > box.clientHeight).map(box => box.innerText)"""


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_every_text_fits_and_nine_go_on_a_sheet(chromium, tmp_path, paper, size):
    cards = cl.starter_cards()
    for name, lines in [("Wordy " * 12, 6), ("Novel", 38)]:
        cards = cards.add(name=name, scale=1, cracking=1, power=9999, summon="Discard a card.", effect=LINE * lines)
    result = cl.print_cards([cards, cl.starter_cards("life_force")], tmp_path / "page.html", paper)
    page = chromium.new_page()
    page.goto(result.path.as_uri())
    assert page.locator("header .notice").last.inner_text().endswith("hard to read, on: Novel.")
    page.emulate_media(media="print")
    assert page.evaluate(CLIPPED) == []
    box = page.locator(".cl-card").first.bounding_box()
    assert (box["width"] / MM, box["height"] / MM) == pytest.approx((63, 88), abs=0.05)
    pdf = page.pdf(prefer_css_page_size=True)
    page.close()
    pages = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert len(pages) == result.sheets
    assert tuple(map(float, pages[0])) == pytest.approx(size, abs=1)
