import os
import subprocess
import sys
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from generator import files

RULE = """
    rules:
      curfew:
        {key}: Doors shut at {hour}.
"""


@pytest.fixture
def served(browser, write, tmp_path):
    write("content/inn.yaml", RULE.format(key="text", hour="ten"))
    (tmp_path / "mine").mkdir()
    command = [sys.executable, "-m", "generator", "serve", "--port=0", "--pack=own", "--templates=mine"]
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    with subprocess.Popen(
        command, cwd=tmp_path, env=env, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            yield process.stdout.readline().split()[-1].rstrip("/")
        finally:
            process.kill()


def test_an_open_page_follows_an_edit_a_mistake_and_its_mending(served, visit, write):
    page = visit("", served)
    page.get_by_role("main").get_by_role("link", name="Curfew").first.click()
    page.get_by_text("Doors shut at ten.").first.wait_for()
    address = page.url

    write("content/inn.yaml", RULE.format(key="text", hour="nine"))
    page.get_by_text("Doors shut at nine.").first.wait_for()

    write("content/inn.yaml", RULE.format(key="txet", hour="nine"))
    page.get_by_text("inn.yaml:3:5").wait_for()
    assert "txet: Doors shut" in page.locator(".faulty").first.inner_text()

    write("content/inn.yaml", RULE.format(key="text", hour="dusk"))
    page.get_by_text("Doors shut at dusk.").first.wait_for()
    assert page.url == address

    pdf = page.request.get(page.locator('a[href$=".pdf"]').first.evaluate("link => link.href"))
    assert pdf.body().startswith(b"%PDF-")


def test_a_warning_and_a_new_template_reach_an_open_page(served, visit, write, gen, tmp_path):
    page = visit("", served)
    write("content/odd.yaml", "tables: {odd: {rows: [Rain, '', Frogs]}}")
    warnings = page.get_by_role("complementary", name="Warnings")
    warnings.get_by_text("odd.yaml:1").wait_for()
    assert warnings.bounding_box()["y"] == 0
    assert not Axe().run(page).response["violations"]
    warnings.locator("summary").press("Enter")
    assert not warnings.get_by_text("odd.yaml:1").is_visible()

    frame = files.read_text(files.BUNDLED_TEMPLATES / "site/page.html")
    write("mine/site/page.html", frame.replace("</body>", "<p>Mind the step.</p></body>"))
    page.get_by_text("Mind the step.").wait_for()

    assert "odd.yaml" in gen("site", "--no-pdf", "--pack", "own").stderr
    assert not any(b"odd.yaml" in path.read_bytes() for path in (tmp_path / "build").rglob("*.html"))
