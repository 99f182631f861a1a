"""Rolling, changing and keeping a sheet, as a GM does it."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

AMBER = "#/sheet?seed=amber&tier=2"


def line(page, path):
    return page.locator(f'[data-line="{path}"]').first


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(desk, *keys):
    for key in keys:
        desk.page.keyboard.press(key)
        desk.settled()


def test_a_sheet_is_changed_by_keyboard_alone_and_nothing_is_lost(desk):
    page = desk.open()
    for _ in range(40):
        if not page.locator(".line-bar").is_visible():
            page.keyboard.press("Tab")
    while not line(page, "name").evaluate("mark => mark.matches(':focus')"):
        assert page.locator("[data-line] :focus, [data-line]:focus").count() == 1
        page.keyboard.press("ArrowDown")
    first, look = line(page, "name").inner_text(), line(page, "boss.look").inner_text()
    press(desk, "r")
    second = line(page, "name").inner_text()
    assert second != first and line(page, "boss.look").inner_text() == look

    press(desk, "w")
    page.keyboard.type("The Wren's <i>Nest</i>")  # its letters are shortcuts too, and must not act as such
    press(desk, "Enter")
    expect(page.locator("dialog")).to_have_count(0)
    expect(line(page, "name")).to_be_focused()
    press(desk, "n")
    expect(line(page, "name")).to_have_text("The Wren’s <i>Nest</i>")
    rolled, address = page.locator(".paper .part").inner_text(), page.url

    page.reload()
    assert desk.settled().locator(".paper .part").inner_text() == rolled
    press(desk, "Control+z", "Control+z")
    assert line(page, "name").inner_text() == second
    press(desk, "Control+Shift+z")
    page.go_back()
    expect(line(page, "name")).to_have_text(second, ignore_case=True)
    page.evaluate("localStorage.clear()")
    assert desk.open(address[address.index("#") :]).locator(".paper .part").inner_text() == rolled
    line(page, "plan").click()
    desk.check_access()


def test_on_a_phone_a_house_is_changed_kept_found_deleted_and_brought_back(desk):
    page = desk.open(AMBER, phone=True, scheme="dark")
    line(page, "tables.2.game").tap()
    button(page, "Pick").tap()
    page.get_by_label("Find").press_sequentially("liar")
    desk.check_access()
    button(page, "Liar’s Skull").tap()
    expect(line(page, "tables.2.game")).to_have_text("Liar’s Skull")
    line(page, "boss.name").tap()
    button(page, "All of Clemence Quarrie").tap()
    page.locator(".line-bar").get_by_role("button", name="Keep").tap()
    button(page, "Close").tap()
    button(page, "Keep").tap()
    expect(button(page, "Kept")).to_be_visible()
    kept = desk.read("content/kept/the-worshipful-sextant.yaml")
    assert "Liar's Skull" in kept

    page.get_by_role("link", name="Kept").tap()
    expect(page.locator(".cards h3")).to_have_text(["The Worshipful Sextant", "Clemence Quarrie"])
    page.get_by_label("Find").press_sequentially("gudrun r")
    expect(page.get_by_text("of 2 found")).to_be_visible()
    button(page, "Delete The Worshipful Sextant").tap()
    expect(page.get_by_role("heading", name="The Worshipful Sextant")).to_have_count(0)
    assert desk.read("content/kept/the-worshipful-sextant.yaml") is None
    button(page, "Undo").tap()
    expect(page.get_by_role("heading", name="The Worshipful Sextant")).to_be_visible()
    assert desk.read("content/kept/the-worshipful-sextant.yaml") == kept


def test_the_marks_move_no_letter_and_the_sheet_prints_on_one_page(desk):
    page = desk.open(AMBER)
    page.evaluate("document.fonts.ready")
    boxes = """paper => [...paper.shadowRoot.querySelectorAll('p, td, li, h1, h2')]
        .map((block) => [block.offsetTop, block.offsetHeight])"""
    marked = page.locator(".paper").evaluate(boxes)
    page.locator("sheet-line").evaluate_all(
        "marks => marks.forEach((mark) => mark.replaceWith(...mark.childNodes))"
    )
    assert page.locator(".paper").evaluate(boxes) == marked

    page.get_by_label("Players").check()
    desk.settled()
    button(page, "Print").click()
    printed = page.frame_locator(".printing").locator("body")
    expect(printed).to_contain_text("The Worshipful Sextant")
    assert "flour" not in printed.inner_text() and "data-line" not in printed.inner_html()

    if button(page, "PDF").count():
        with page.expect_download(timeout=120_000) as download:
            button(page, "PDF").click()
        assert download.value.suggested_filename == "the-worshipful-sextant-player.pdf"
        assert len(PdfReader(io.BytesIO(download.value.path().read_bytes())).pages) == 1
