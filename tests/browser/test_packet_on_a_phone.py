"""A packet's HTML, on a narrow screen."""

from tests.browser.conftest import PHONE

BOXES = """selector => [...document.querySelectorAll(selector)].map(one => {
    const range = document.createRange();
    range.selectNodeContents(one);
    const box = range.getBoundingClientRect();
    return {...box.toJSON(), text: one.innerText, top: one.getBoundingClientRect().top};
}).filter(one => one.text.trim())"""


def test_times_are_whole_and_rounds_are_in_view_and_in_order(browser, gen):
    options = ("--tier", 2, "--seed", "amber", "--games", "all", "--rounds", 5)
    html = gen("packet", *options, "--format", "html", "-o", "-").stdout
    page = browser.new_page(viewport=PHONE)
    try:
        page.set_content(html)
        times = page.evaluate(BOXES, ".beats td:first-child, .hours td:first-child")
        cells = page.evaluate(BOXES, ".game td, .crowd td")
    finally:
        page.close()
    assert len(times) > 8 and all(time["height"] < 28 for time in times)
    assert [cell["text"] for cell in cells if cell["right"] > PHONE["width"]] == []
    ticks = [cell for cell in cells if cell["text"].startswith("☐")]
    assert len(ticks) > 40 and ticks == sorted(ticks, key=lambda tick: (tick["top"], tick["left"]))
