"""The main job, in Firefox."""

import os
import shutil

import pytest
from pypdf import PdfReader

from tests.browser.conftest import missing
from tests.browser.static_desk.conftest import STORED
from tests.browser.static_desk.firefox import firefox_tab, wait_for
from tests.browser.static_desk.hosting import hosting

NAME = """document.querySelector(".paper")?.shadowRoot.querySelector('[data-line="name"]')"""


def button(label):
    return (
        f'[...document.querySelectorAll(".tools button")].find((button) => button.textContent === "{label}")'
    )


@pytest.fixture
def firefox(site, tmp_path):
    """It prints to printed.pdf without asking."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program or os.name != "posix":
        missing("needs Firefox: put `firefox-esr` or `firefox` on PATH")
    preferences = {
        "print.always_print_silent": True,
        "print_printer": "Mozilla Save to PDF",
        "print.printer_Mozilla_Save_to_PDF.print_to_file": True,
        "print.printer_Mozilla_Save_to_PDF.print_to_filename": str(tmp_path / "printed.pdf"),
        # These would double the work, and a test is over before it pays.
        "dom.ipc.processPrelaunch.enabled": False,
        "javascript.options.wasm_optimizingjit": False,
    }
    with hosting(site) as host, firefox_tab(program, tmp_path / "profile", preferences) as tab:
        tab.open(f"{host.address}#/sheet?seed=fox&tier=3")
        yield tab


def test_a_venue_is_rolled_changed_kept_and_printed(firefox, gen, tmp_path):
    def name():
        return firefox.value(f"{NAME}?.textContent.replaceAll('’', `'`)")

    first = wait_for(name)
    assert first == gen.json("venue", "--seed", "fox", "--tier", 3)["sheets"][0]["title"]
    firefox.click(NAME)
    firefox.press("r")
    wait_for(lambda: name() != first)
    firefox.click(button("Keep"))
    wait_for(lambda: firefox.value(f"Boolean({button('Kept')})"))
    assert name() in firefox.value(f"({STORED})().then((files) => Object.values(files).join())")

    firefox.click(button("Print"))
    pdf = tmp_path / "printed.pdf"
    wait_for(lambda: pdf.exists() and b"%%EOF" in pdf.read_bytes()[-20:])
    assert firefox.value(
        'Boolean(document.querySelector(".printing").contentDocument.querySelector(".fitted"))'
    )
    (page,) = PdfReader(pdf).pages
    assert "Vollkorn" in str([font.get_object() for font in page["/Resources"]["/Font"].values()])
    assert name().split()[-1].lower() in page.extract_text().lower().replace(" ", "").replace("’", "'")
