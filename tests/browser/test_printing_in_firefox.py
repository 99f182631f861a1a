"""Our HTML, printed by hand in Firefox, which breaks tables otherwise than Chromium does."""

import base64
import io
import os
import shutil

import pytest
from pypdf import PdfReader

from tests.browser.conftest import missing
from tests.browser.static_desk.firefox import firefox_tab
from tests.printed import texts


@pytest.fixture
def page_of(gen, tmp_path):
    """Prints a command's HTML. Gives the number that it shows for an anchor, and that page's text."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program or os.name != "posix":
        missing("needs Firefox: put `firefox-esr` or `firefox` on PATH")
    with firefox_tab(program, tmp_path / "profile", {}) as tab:

        def page_of(anchor, *command):
            gen(*command, "-o", "page.html")
            tab.open((tmp_path / "page.html").as_uri())
            tab.value("document.fonts.ready.then(() => true)")
            pages = texts(PdfReader(io.BytesIO(base64.b64decode(tab.pdf()))))
            number = int(tab.value(f"document.querySelector('a.ref[href=\"#{anchor}\"]').dataset.page"))
            return number, pages[number - 1].replace(" ", "").lower()

        yield page_of


def test_contents_give_the_pages_that_follow_long_tables(page_of, write):
    number, text = page_of("ledger", "packet", "--seed", "f1", "--rounds", 60)
    assert number > 9 and "heatandwinnings" in text

    rows = ", ".join(f"Row {row} {'word ' * 20}" for row in range(100))
    tables = f"{{a: {{title: Early, rows: [{rows}]}}, b: {{title: Late, rows: [{rows}]}}}}"
    write("content/a.yaml", f"packs: {{mini: {{contents: [a, b]}}}}\ntables: {tables}")
    number, text = page_of("b", "handout", "mini")
    assert number > 4 and "late" in text
