import http.client
import queue
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import watchfiles

from generator.document import Document
from generator.problems import Place, Problem, mistake
from generator.publish.jobs import Job, Rendered
from generator.publish.preview import VERSION_PATH, Built, Preview
from generator.publish.server import in_background, local_server
from generator.publish.watching import saves
from generator.render.setup import PageSetup

PATIENCE = 30


class Site:
    """Stands in for the content, and hears what the terminal would."""

    def __init__(self):
        self.error, self.typeset, self.reported, self.warnings = None, 0, [], []

    def build(self):
        if self.error:
            raise self.error
        site = self

        class Pdf(Job):
            def run(self):
                site.typeset += 1
                return Rendered(b"%PDF-", (Problem(None, "too long", "", "warning"),))

        pages = {"index.html": b"<body>Home</body>", "café/index.html": b"<body>Menu</body>"}
        return Built(pages | {"a.js": b"1", "a.pdf": Pdf(Document("", ()), PageSetup())}, self.warnings)


@pytest.fixture
def site():
    return Site()


@pytest.fixture
def server(site):
    preview = Preview(site.build, site.reported.extend)
    preview.rebuild()
    with local_server(preview, 0) as server, in_background(server):
        yield server


def get(port, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    try:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode("latin-1"), response.headers["Content-Type"]
    finally:
        connection.close()


def test_pages_are_served_on_loopback_with_the_reloader(server):
    host, port = server.server_address
    status, page, _ = get(port, "/caf%C3%A9/?q=1")
    assert (host, status) == ("127.0.0.1", 200)
    assert page.startswith("<body>Menu<script") and get(port, f"/{VERSION_PATH}")[1] in page
    assert get(port, "/a.js") == (200, "1", "text/javascript; charset=utf-8")


def test_nothing_but_the_site_is_served_and_only_under_our_own_name(server, write):
    port, secret = server.server_address[1], write("secret.html", "Hidden")
    for path in ("/missing.html", f"/../../..{secret}", f"/{secret}", "/%2e%2e/pyproject.toml", "/%00"):
        assert get(port, path)[0] == 404
    assert get(port, "/", Host=f"localhost:{port}")[0] == 200
    for host in ("elsewhere.invalid", f"localhost.invalid:{port}", ""):
        assert get(port, "/", Host=host)[0] == 403


def test_a_pdf_is_made_once_and_only_when_asked_for(server, site):
    assert site.typeset == 0
    for _ in range(2):
        assert get(server.server_address[1], "/a.pdf") == (200, "%PDF-", "application/pdf")
    assert (site.typeset, [problem.message for problem in site.reported]) == (1, ["too long"])


def test_a_mistake_takes_the_pages_place_until_it_is_mended(server, site, write):
    port, path = server.server_address[1], write("a.yaml", "one\n<script>two\nthree\n")
    site.error = mistake("<b>wrong", "Mend it.", Place(str(path), 2, 3))
    version = get(port, f"/{VERSION_PATH}")
    assert not server.app.rebuild()
    page = get(port, "/")[1]
    assert all(text in page for text in (f"{path}:2:3", "&lt;b&gt;wrong", "Mend it.", "&lt;script&gt;two"))
    assert get(port, f"/{VERSION_PATH}") != version
    site.error = None
    assert server.app.rebuild() and "Home" in get(port, "/")[1]


def test_a_warning_shows_once_on_each_page_and_once_in_the_terminal(server, site):
    port, warning = server.server_address[1], Problem(Place("a.yaml", 4), "<i>odd", "Look.", "warning")
    site.warnings = [warning, warning]
    for _ in range(2):
        assert server.app.rebuild()
    page = get(port, "/")[1]
    assert (page.count("&lt;i&gt;odd"), "a.yaml:4:1" in page, "Home" in page) == (1, True, True)
    assert site.reported == [warning]

    version = get(port, f"/{VERSION_PATH}")
    get(port, "/a.pdf")
    assert "too long" in get(port, "/")[1] and get(port, f"/{VERSION_PATH}") != version

    site.warnings = []
    server.app.rebuild()
    assert "warning" not in get(port, "/")[1]


def test_a_port_in_use_is_named(server, gen):
    port = server.server_address[1]
    assert f"port {port} is already in use" in gen("serve", "--port", port, status=1).stderr


@pytest.fixture
def no_watches_left(monkeypatch):
    def watch(*folders, force_polling, **options):
        if not force_polling:
            raise OSError("OS file watch limit reached")
        yield set()

    monkeypatch.setattr(watchfiles, "watch", watch)


def test_polling_takes_over_when_the_system_has_no_watches_left(tmp_path, no_watches_left):
    assert next(saves([tmp_path]), "never set") is None


def test_saves_are_noticed_however_they_are_made(tmp_path, write):
    """Each wake-up reports what a rebuild would read then."""
    folder, single, seen, stop = (
        tmp_path / "content",
        write("one.yaml", "0"),
        queue.Queue(),
        threading.Event(),
    )

    def watch():
        for _ in saves([folder, single], stop):
            try:
                seen.put("".join(path.read_text() for path in (single, *sorted(folder.rglob("*.yaml")))))
            except FileNotFoundError:
                continue

    def expect(text):
        while seen.get(timeout=PATIENCE) != text:
            pass

    thread = threading.Thread(target=watch)
    thread.start()
    try:
        expect("0")
        for text in "12":
            write("one.yaml.new", text).replace(single)
            expect(text)
        for text in "ab":
            write("content/deep/a.yaml", text)
            expect(f"2{text}")
        shutil.rmtree(folder, ignore_errors=sys.platform == "win32")  # which may keep a watched folder, empty
        expect("2")
    finally:
        stop.set()
        thread.join()


def test_a_folder_that_comes_while_the_watch_is_being_set_is_watched(tmp_path, monkeypatch):
    late, watched = tmp_path / "content", []

    def watch(*folders, **options):
        watched[:] = folders
        late.mkdir(exist_ok=True)
        yield set()

    monkeypatch.setattr(watchfiles, "watch", watch)
    next(saves([late]))
    assert late in watched


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_the_command_starts_on_broken_content_and_ends_quietly(tmp_path, write, monkeypatch):
    write("content/a.yaml", "tables:\n  a:\n    rows:\n      - ''\n      - See [b](item:gone).")
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    with subprocess.Popen(
        [sys.executable, "-m", "generator", "serve", "--port", "0"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            port = int(process.stdout.readline().rpartition(":")[2].strip("/\n"))
            page = get(port, "/")[1]
            assert (page.count("a.yaml:4:"), page.count("a.yaml:5:")) == (1, 1)  # a warning and an error
            process.send_signal(signal.SIGINT)
            errors = process.communicate(timeout=PATIENCE)[1]
        finally:
            process.kill()
    assert (process.returncode, "Traceback" in errors) == (0, False)
    assert not (tmp_path / "build").exists()
