"""The static desk in Chromium, on a first visit to a host on this computer."""

import statistics
import zlib
from pathlib import Path

from tests.benchmarks.desk import click_times, page_at
from tests.benchmarks.measure import GEN, Result, process
from tests.browser.static_desk.hosting import hosting

NOW = "performance.now() / 1000"


def static():
    site = Path("host", "our desk").absolute()
    process(*GEN, "desk", "-o", site)()
    size = sum(len(zlib.compress(path.read_bytes())) for path in site.rglob("*") if path.is_file())
    with hosting(site) as host, page_at(host.address) as page:
        name = page.locator(".paper h1").text_content()
        shown = page.evaluate(NOW)
        page.get_by_role("button", name="Roll another").click()
        heading = "document.querySelector('.paper').shadowRoot.querySelector('h1').textContent"
        rolled = page.wait_for_function(f"(name) => {heading} !== name && {NOW}", arg=name).json_value()
        page.wait_for_function("() => navigator.serviceWorker.controller !== null")
        rerolls, rolls = click_times(page)
    yield Result("Static desk, first venue shown, against 1 s", shown, 1, 1)
    yield Result("Static desk, first venue rolled, against 6 s", rolled, 6, 1)
    yield Result("Static desk, click to a rerolled line, against 400 ms", statistics.median(rerolls), 0.4, 1)
    yield Result("Static desk, click to a new venue, against 400 ms", statistics.median(rolls), 0.4, 1)
    yield Result("Static desk, compressed, against 12 MB", size / 1000, 12_000, 1, "kB")
