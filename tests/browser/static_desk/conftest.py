"""One static desk, written once for the whole run, and one tab on it, since Python is slow to start."""

import contextlib
import os
import shutil
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner
from filelock import FileLock
from playwright.sync_api import expect

from generator.cli.main import main
from tests.browser.conftest import missing
from tests.browser.desk.conftest import PHONE, WIDE, Desk
from tests.browser.static_desk.hosting import hosting

PYODIDE = Path(__file__).parents[3] / "node_modules" / "pyodide"
PATIENCE = 120_000
OWN_FILES = {
    "inn/pack.yaml": "packs: {inn: {title: The Inn}}\ntables: {ales: {rows: [Mild, Stout]}}\n",
    "twist.yaml": "tables: {twist: {rows: [The landlord is a lich]}}\n",
}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if not PYODIDE.is_dir() or not shutil.which("node"):
        missing("needs Node.js and Pyodide: run `npm install`")
    shared = tmp_path_factory.getbasetemp()
    home = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "static-desk"
    folder = home / "host" / "our desk"
    with FileLock(f"{home}.lock", timeout=280):
        if not (folder / "index.html").exists():
            for name, text in OWN_FILES.items():
                (home / "content" / name).parent.mkdir(parents=True, exist_ok=True)
                (home / "content" / name).write_text(text, encoding="utf-8")
            with contextlib.chdir(home):
                result = CliRunner().invoke(main, ["desk", "-o", str(folder), "--pack", "inn"])
            assert result.exit_code == 0, result.output
            (home / "said.txt").write_text(result.output, encoding="utf-8")
    return folder


@pytest.fixture(scope="session")
def host(site, tmp_path_factory):
    """Of a copy, which a test may change."""
    with hosting(shutil.copytree(site, tmp_path_factory.mktemp("host") / site.name)) as server:
        yield server


ASK = "([route, values]) => import('./client.js').then((client) => client.ask(route, values))"
# As another tab would: `files` maps a path to its text. With no files, it empties the campaign.
STORE = """(files) => new Promise((resolve) => {
  indexedDB.open(`house-edge ${location.pathname}`).onsuccess = ({ target: { result: database } }) => {
    const writing = database.transaction(["files", "state"], "readwrite");
    const revision = String(Math.random());
    if (!files) writing.objectStore("files").clear();
    for (const [name, text] of Object.entries(files ?? {})) {
      const data = new TextEncoder().encode(text);
      writing.objectStore("files").put({ name, data, modified: Date.now(), revision });
    }
    writing.objectStore("state").put(revision, "revision");
    writing.oncomplete = () => resolve(database.close());
  };
})"""
STORED = """() => new Promise((resolve) => {
  indexedDB.open(`house-edge ${location.pathname}`).onsuccess = ({ target: { result: database } }) => {
    const reading = database.transaction("files").objectStore("files").getAll();
    reading.onsuccess = ({ target: { result: files } }) => {
      database.close();
      resolve(Object.fromEntries(files.map((file) => [file.name, new TextDecoder().decode(file.data)])));
    };
  };
})"""


class StaticDesk(Desk):
    """As the served desk's, but `open` changes the screen without loading the page again."""

    def __init__(self, page, address):
        self.page, self.address = page, address

    def open(self, hash="", phone=False, scheme="light"):
        self.page.set_viewport_size(PHONE if phone else WIDE)
        self.page.emulate_media(media="screen", color_scheme=scheme, reduced_motion="reduce")
        show = (
            "(hash) => import('./router.js').then((router) => (router.setAddress(hash), router.showScreen()))"
        )
        self.page.evaluate(show, hash or "#/")
        return self.settled()

    def ask(self, route, **values):
        return self.page.evaluate(ASK, [route, values])

    def stored(self):
        return self.page.evaluate(STORED)

    def read(self, name):
        return self.stored().get(name)

    def write(self, name, text):
        self.page.evaluate(STORE, {name: textwrap.dedent(text).lstrip("\n")})

    def started(self):
        self.settled()
        self.page.locator(".notices .starting").wait_for(state="detached")
        return self.page


@pytest.fixture(scope="session")
def first_visit(browser, host):
    """`faults` gathers console errors, and requests to anywhere else."""
    context = browser.new_context(has_touch=True, locale="en-GB", viewport=WIDE)
    context.set_default_timeout(PATIENCE)
    expect.set_options(timeout=30_000)
    desk = StaticDesk(context.new_page(), host.address)
    desk.faults = faults = []
    own = (host.address, f"blob:{host.origin}", "data:")
    context.on("console", lambda message: message.type == "error" and faults.append(message.text))
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    # Python is held back, to see what the page shows without it.
    held = []
    context.route("**/app.bin", lambda route: held.append(route), times=1)
    desk.page.goto(host.address)
    desk.early_text = desk.page.locator(".paper .part").inner_text()
    desk.early_address = desk.page.url
    for _ in range(PATIENCE // 100):
        if held:
            break
        desk.page.wait_for_timeout(100)
    held[0].continue_()
    desk.started()
    desk.starting_files = desk.stored()
    yield desk
    context.close()


@pytest.fixture
def desk(first_visit, monkeypatch):
    """On an empty campaign. A reload only draws the screen afresh, so as not to start Python again."""
    page = first_visit.page
    monkeypatch.setattr(page, "reload", lambda: first_visit.open(page.url.removeprefix(first_visit.address)))
    first_visit.open("#/campaign")
    page.evaluate("localStorage.clear(); sessionStorage.clear()")
    page.evaluate(STORE, None)
    page.evaluate("document.querySelector('.messages').replaceChildren()")
    yield first_visit
    faults, first_visit.faults[:] = list(first_visit.faults), []
    assert faults == []
