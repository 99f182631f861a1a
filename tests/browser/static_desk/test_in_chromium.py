"""The static desk, on a plain host and under a sub-path."""

import base64
import io
import lzma
import os
import re
import zipfile
import zlib

from playwright.sync_api import expect
from pypdf import PdfReader

from generator.desk.static import bundle
from generator.quotes import curled
from tests.browser.desk import test_night_screens as nights
from tests.browser.desk import test_writing_screens as writing
from tests.browser.desk.test_writing_screens import FILE, OMENS, press, retype
from tests.browser.static_desk.conftest import OWN_FILES, StaticDesk
from tests.desk.conftest import Page

# Jobs of the served desk's, done here too.
test_an_edit_in_another_tab = writing.test_an_edit_made_outside_is_noticed_and_never_overwritten_unasked
test_a_whole_night = nights.test_a_night_is_set_up_run_and_logged


def test_the_site_is_small_and_holds_only_what_was_named(site):
    found = {
        path.relative_to(site).as_posix(): path.read_bytes() for path in site.rglob("*") if path.is_file()
    }
    assert sum(len(zlib.compress(data)) for data in found.values()) <= 12_000_000
    found |= bundle.unzipped(lzma.decompress(found["python/app.bin"]))
    assert found["starting/content/inn/pack.yaml"].decode().split() == OWN_FILES["inn/pack.yaml"].split()
    for secret in ("landlord is a lich", str(site.parents[1]), str(bundle.files.BUNDLED_CONTENT)):
        assert [name for name, data in found.items() if secret.encode() in data] == []
    said = (site.parents[1] / "said.txt").read_text(encoding="utf-8")
    assert "GM's side" in said and "pack.yaml" in said and "twist" not in said
    for name in ("Pyodide", "PYTHON SOFTWARE FOUNDATION", "Pallets", "SIL OPEN FONT LICENSE"):
        assert name.encode() in found["licences.txt"]


def test_a_venue_shows_before_python_starts_and_is_the_one_that_python_rolls(desk):
    assert "content/inn/pack.yaml" in desk.starting_files
    page = desk.open(desk.early_address.removeprefix(desk.address))
    assert page.locator(".paper .part").inner_text() == desk.early_text
    assert page.get_by_label("Paper").input_value() == "a4"


def test_a_seed_gives_what_the_command_gives(desk, gen, tmp_path):
    for world, tier in (("high-roller", 3), ("wild-west", 2)):
        values = {"world": world, "tier": tier, "seed": "café 7", "paper": "a4"}
        assert desk.ask("sheet/page", **values) == Page(tmp_path)("sheet/page", **values)
        page = desk.open(f"#/sheet?world={world}&tier={tier}&seed=café 7")
        rolled = gen.json("venue", "--world", world, "--tier", tier, "--seed", "café 7")
        assert page.locator(".paper h1").text_content() == curled(rolled["sheets"][0]["title"])


def test_a_kept_house_travels_in_a_zip_to_the_command_and_back(desk, gen, tmp_path):
    page = desk.open("#/sheet?seed=zip")
    title = page.locator(".paper h1").text_content()
    press(page, "Keep")
    expect(page.locator(".messages")).to_contain_text("is kept")
    desk.open("#/campaign", phone=True, scheme="dark")
    desk.check_access()
    with page.expect_download() as download:
        press(page, "Download the campaign")
    with zipfile.ZipFile(download.value.path()) as archive:
        archive.extractall(tmp_path)
    (kept,) = (tmp_path / "content" / "kept").iterdir()
    assert curled(gen.json(kept.stem)["sheets"][0]["title"]) == title

    gen("pit-boss", "--keep", "maud", "--format", "json")
    with zipfile.ZipFile(tmp_path / "back.zip", "w") as archive:
        archive.write(kept.with_name("maud.yaml"), "Our game/content/kept/maud.yaml")
    page.locator("input[type=file]").set_input_files(tmp_path / "back.zip")
    press(page, "Replace it")
    expect(page.locator(".messages")).to_contain_text("Opened back.zip")
    assert list(desk.stored()) == ["content/kept/maud.yaml"]
    assert desk.open("#/sheet/maud").locator(".paper h1").is_visible()


def printed(desk, host):
    """The text of each page. Chromium makes PDFs of whole windows alone, so the frame is copied into one."""
    press(desk.page, "Print")
    frame = desk.page.locator(".printing").content_frame
    frame.locator(".part.fitted").first.wait_for(state="attached")
    css, body = frame.locator("body").evaluate(
        "(body) => [[...document.adoptedStyleSheets[0].cssRules].map((rule) => rule.cssText), body.outerHTML]"
    )
    desk.page.locator(".printing").evaluate("(frame) => frame.remove()")
    window = desk.page.context.new_page()
    head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
    html = f'{head}<link rel="stylesheet" href="fonts.css"><style>{"".join(css)}</style>{body}'
    (host.folder / "printed.html").write_text(html, encoding="utf-8")
    window.goto(f"{desk.address}printed.html?{len(html)}")
    window.evaluate("document.fonts.ready.then(() => {})")
    pages = PdfReader(io.BytesIO(window.pdf(prefer_css_page_size=True))).pages
    window.close()
    return [page.extract_text() for page in pages]


def test_it_prints_a_sheet_on_one_page_and_a_book_with_its_page_numbers(desk, host):
    desk.open("#/sheet?seed=print&tier=4")
    assert len(printed(desk, host)) == 1
    rules = "".join(f"  rule-{n}: {{title: Rule {n}, text: {'Pay the house. ' * 300}}}\n" for n in range(6))
    desk.write("content/laws/pack.yaml", f"packs: {{laws: {{title: Laws}}}}\nrules:\n{rules}")
    desk.open("#/handouts/laws")
    pages = printed(desk, host)
    listed = re.findall(r"^\d+$", pages[1], re.MULTILINE)[-6:]
    found = [next(at for at, text in enumerate(pages[2:], 3) if f"Rule {n}" in text) for n in range(6)]
    assert list(map(int, listed)) == found and found[-1] > 4


def test_the_long_jobs_need_nothing_that_a_browser_lacks(desk):
    house = desk.ask("sheet/keep", seed="long")["id"]
    assert "<svg" in desk.ask("tonight/map", house=house, battle=True)["paper"]["html"]
    assert b"@font-face" in base64.b64decode(desk.ask("sheet/print", sheet=house, format="html")["base64"])
    for title in ("The Inn", "The Goose"):  # the second replaces the first
        data = base64.b64decode(desk.ask("site/zip", packs=["old-school"], title=title)["base64"])
        assert title.encode() in zipfile.ZipFile(io.BytesIO(data)).read("index.html")
    assert list(desk.stored()) == [f"content/kept/{house}.yaml"]


def fail_the_next_save(page, fault):
    """Chromium takes half a minute to heed a smaller quota, so the fault is made to order."""
    fail_once = """(name) => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...values) {
        if (this.name !== "state") return put.apply(this, values);
        IDBObjectStore.prototype.put = put;
        throw new DOMException("", name);
      };
    }"""
    page.workers[-1].evaluate(fail_once, fault)


def test_full_storage_refuses_a_change_and_loses_nothing(desk):
    desk.write(FILE, OMENS)
    page = desk.open("#/write/item/omens")
    retype(page, "Row 1", "Gulls")
    fail_the_next_save(page, "QuotaExceededError")
    page.keyboard.press("ControlOrMeta+s")
    expect(page.get_by_text("storage is full")).to_be_visible()
    assert "Crows" in desk.read(FILE)
    page.keyboard.press("Escape")
    writing.save(desk)
    assert "Gulls" in desk.read(FILE)


def test_a_second_tab_opens_offline_races_the_first_loses_its_storage_and_updates(desk, host):
    """All in one, since each tab has to start Python."""
    page = desk.page
    page.wait_for_function("() => navigator.serviceWorker.controller !== null")
    host.is_down = True
    other = StaticDesk(page.context.new_page(), desk.address)
    try:
        other.page.goto(f"{desk.address}#/campaign")
        expect(other.started().locator(".leaf")).to_contain_text("opens with no connection")
        host.is_down = False
        desk.faults[:] = [
            fault for fault in desk.faults if "script" not in fault
        ]  # it looks for a new edition

        keep = (
            "() => { window.kept = import('./client.js').then((c) => c.ask('sheet/keep', { seed: 'race' })) }"
        )
        for tab in (other, desk):
            tab.page.evaluate(keep)
        ids = {tab.page.evaluate("window.kept")["id"] for tab in (desk, other)}
        assert len(ids) == 2 and {f"content/kept/{id}.yaml" for id in ids} <= desk.stored().keys()

        fail_the_next_save(other.page, "UnknownError")
        other.ask("sheet/keep", seed="adrift")
        expect(other.page.locator(".notices")).to_contain_text("refuses to store")
        assert len(other.ask("kept/list")["kept"]) == 3
        other.page.on("dialog", lambda warning: warning.accept())

        (old,) = page.evaluate("caches.keys()")
        script = host.folder / "offline.js"
        script.write_bytes(script.read_bytes().replace(old.split()[-1].encode(), b"newer"))
        later = script.stat().st_mtime + 60
        os.utime(script, (later, later))
        page.evaluate(
            "navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})"
        )
        press(other.page, "Use it now")
        expect(page.locator(".notices")).to_contain_text("Another tab has moved")
    finally:
        host.is_down = False
        other.page.close()
    page.wait_for_function("() => navigator.serviceWorker.controller.state === 'activated'")
    assert [name.split()[-1] for name in page.evaluate("caches.keys()")] == ["newer"]
    assert len(desk.ask("kept/list")["kept"]) == 2
