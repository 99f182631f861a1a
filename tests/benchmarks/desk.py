"""The desk in Chromium, from a click to the frame that shows the changed page."""

import contextlib
import os
import shutil
import statistics
import subprocess

from tests.benchmarks.measure import GEN, Result

LINES = [
    "name",
    "boss.look",
    "rumours.3.talk",
    "tables.2.game",
    "plan",
    "patrons.3.name",
    "building",
    "plot.title",
]
# Timed inside the page, so that the driver's own delays do not count.
START_CLOCK = """() => {
  window.timed = new Promise((resolve) => addEventListener("click", (click) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - click.timeStamp)));
    });
    observer.observe(document.querySelector(".paper").shadowRoot, { childList: true });
  }, { once: true, capture: true }));
}"""


def click_times(page, rounds=4):
    """Seconds for each reroll of a line, and for each roll of a whole new venue."""

    def timed(button):
        page.evaluate(START_CLOCK)
        page.locator("button").filter(has_text=button).click()
        return page.evaluate("timed") / 1000

    rerolls, rolls = [], []
    for _ in range(rounds):
        for line in LINES:
            page.locator(f'[data-line="{line}"]').first.click()
            rerolls.append(timed("Reroll"))
            page.keyboard.press("Escape")
        rolls += [timed("Roll another") for _ in range(3)]
    return rerolls, rolls


@contextlib.contextmanager
def page_at(address):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium"))
        )
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        page.goto(address)
        yield page


def desk():
    server = subprocess.Popen([*GEN, "desk", "--port", "0", "--no-open"], stdout=subprocess.PIPE, text=True)
    try:
        with page_at(server.stdout.readline().split()[-1]) as page:
            rerolls, rolls = click_times(page)
    finally:
        server.kill()
    yield Result("Desk, click to a rerolled line, against 150 ms", statistics.median(rerolls), 0.15, 1)
    yield Result("Desk, click to a new venue, against 150 ms", statistics.median(rolls), 0.15, 1)
