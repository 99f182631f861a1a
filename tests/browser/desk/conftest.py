"""The `desk` fixture: a page on an empty campaign. Tests reach its files only through `read` and `write`."""

import textwrap
import threading

import pytest
from playwright.sync_api import expect

from generator.desk.serving import desk_server, served_app
from generator.publish.server import address_of

WIDE = {"width": 1280, "height": 900}
PHONE = {"width": 390, "height": 800}


class Served:
    """One server for every test. Each gets an app of its own behind it, so the browser's cache stays warm."""

    def __init__(self):
        self.app = self.folder = None
        self.server = desk_server(lambda *request: self.app(*request), 0)
        self.address = address_of(self.server)

    def start_campaign(self, folder):
        self.app, self.folder = served_app(folder), folder

    def read(self, name):
        """None if there is no such file."""
        path = self.folder / name
        return path.read_text(encoding="utf-8") if path.exists() else None

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")


@pytest.fixture(scope="session", params=["served"])
def build(request):
    served = Served()
    threading.Thread(target=served.server.serve_forever, args=[0.05], daemon=True).start()
    yield served
    served.server.shutdown()


class Desk:
    def __init__(self, page, build):
        self.page, self.address = page, build.address
        self.read, self.write = build.read, build.write

    def open(self, hash="", phone=False, scheme="light"):
        self.page.set_viewport_size(PHONE if phone else WIDE)
        self.page.emulate_media(media="screen", color_scheme=scheme, reduced_motion="reduce")
        self.page.goto("about:blank")
        self.page.goto(self.address + hash)
        return self.settled()

    def settled(self):
        """Waits until the screen is drawn, and nothing on it is busy."""
        self.page.locator("main .screen").wait_for(state="attached")
        self.page.locator("[aria-busy=true]").first.wait_for(state="detached")
        return self.page

    def check_access(self):
        """axe-core finds nothing, and nothing sticks out at the side."""
        from axe_playwright_python.sync_playwright import Axe

        found = Axe().run(self.page).response["violations"]
        assert [(fault["id"], [node["html"][:200] for node in fault["nodes"]]) for fault in found] == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.fixture
def desk(build, tab, tmp_path):
    """A console error, or a request that leaves the desk, fails the test."""
    folder = tmp_path / "campaign"
    folder.mkdir()
    build.start_campaign(folder)
    faults = []
    own = (build.address, f"blob:{build.address}", "data:")
    listeners = {
        "console": lambda message: message.type == "error" and faults.append(message.text),
        "pageerror": lambda error: faults.append(str(error)),
        "request": lambda request: request.url.startswith(own) or faults.append(request.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.set_default_timeout(30_000)
    expect.set_options(timeout=30_000)
    yield Desk(tab, build)
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    if tab.url.startswith(build.address):
        tab.evaluate("localStorage.clear(); sessionStorage.clear()")
    tab.goto("about:blank")
    assert faults == []
