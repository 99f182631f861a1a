import re

OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def type_modifier(within, text):
    box = within.get_by_label("Modifier", exact=True)
    box.press("ControlOrMeta+a")
    box.press_sequentially(text)


def test_search_by_keyboard_leads_to_the_passage(visit, base):
    page = visit("games/dragons-eye.html", base)
    page.keyboard.press("/")
    page.keyboard.type("CAFE served")
    assert "The Marmalade Clause" in page.get_by_role("option").inner_text()
    page.keyboard.press("Enter")
    page.wait_for_url(f"{base}/rules/last-orders.html#the-marmalade-clause")

    page.get_by_role("button", name="Search").click()
    page.keyboard.type("dragons eye")
    assert page.get_by_role("option", selected=True).get_attribute("href") == f"{base}/games/dragons-eye.html"
    page.keyboard.press("ArrowDown")
    assert page.get_by_role("combobox").get_attribute("aria-activedescendant") == "_found-1"
    page.keyboard.type(" hush (")
    assert "Nothing has those words" in page.get_by_role("dialog").inner_text()
    page.keyboard.press("Escape")
    assert page.evaluate("document.activeElement.innerText").startswith("Search")


def test_search_does_not_take_cheat_for_heat(visit):
    page = visit("index.html")
    page.keyboard.press("/")
    page.keyboard.type("heat")
    assert page.get_by_role("option").first.inner_text().startswith("House Heat")
    assert page.locator("[role=option] b", has_text="Cheat").locator("mark").count() == 0


def test_a_tapped_table_lights_the_row_that_it_rolled(visit, base):
    page = visit("tables/trouble.html", base, motion="no-preference")
    page.get_by_role("cell", name="The watch").tap()
    total = int(page.locator(".tray-total").inner_text())
    faces = [int(face) for face in page.locator(".tray .face").all_inner_texts()]
    key = {9: "9, 11", 10: "10", 11: "9, 11", 12: "12+"}.get(total, "2–5" if total < 6 else "6–8")
    assert (len(faces), sum(faces)) == (2, total)
    assert page.locator(".lit td:first-child").all_inner_texts() == [key]

    type_modifier(page, "10")
    page.keyboard.press("Enter")
    assert page.locator(".lit td").all_inner_texts()[::2] == ["12+", "100%"]
    assert page.locator(".tray-text").inner_text() == "</script><img src=x onerror=alert(1)>"

    type_modifier(page, "0")
    page.get_by_label("Lower the modifier").tap()
    assert page.locator("tbody td:last-child").first.inner_text() == "2.8%"


def test_a_table_that_rolls_a_tiered_one_asks_for_the_tier(visit):
    page = visit("tables/visitor.html")
    page.get_by_label("Tier").press_sequentially("Tier 3")
    type_modifier(page, "-5")
    page.get_by_role("button", name="Roll d2").click()
    assert page.locator(".tray-text").inner_text() == "Enter: A duke who stakes 50\u00a0gp"


def test_a_world_of_three_tiers_offers_and_draws_only_those(visit, gen, write, tmp_path):
    write("content/toll.yaml", "world: wild-west\ntables: {toll: {rows: ['{{ tier.min_stake }}']}}")
    gen("site", "--no-pdf", "-o", tmp_path / "west")
    page = visit("tables/toll.html", (tmp_path / "west").as_uri())
    assert page.get_by_label("Tier").locator("option").all_inner_texts()[1:] == ["Tier 1", "Tier 2", "Tier 3"]
    page.get_by_role("button", name="Roll").first.focus()
    for _ in range(30):
        page.keyboard.press("Enter")
        assert page.locator(".tray-text").inner_text() in ("25¢", "$5", "$100")


def test_each_tier_of_a_table_rolls_its_own_rows(visit):
    page = visit("tables/patron.html")
    controls = page.get_by_role("group", name="Tier 4")
    type_modifier(controls, "5")
    page.keyboard.press("Enter")
    assert "A sphinx" in page.locator(".tier-4 .lit").inner_text()
    assert page.locator(".tray-text").inner_text() == "A sphinx"


def test_dice_in_prose_roll_with_or_without_brackets(visit):
    page = visit("rules/last-orders.html")
    assert page.locator("article > p button").all_inner_texts() == ["2d6+1", "4d6kh3"]
    page.get_by_role("button", name="Roll 4d6kh3").press("Enter")
    kept, [dropped] = (
        [int(t) for t in page.locator(f"{tag}.face").all_inner_texts()] for tag in ("span", "s")
    )
    assert int(page.locator(".tray-total").inner_text()) == sum(kept)
    assert len(kept) == 3 and dropped <= min(kept)
    page.keyboard.press("Escape")
    assert not page.get_by_role("button", name="Again").is_visible()


def test_the_heat_survives_a_reload_and_shows_on_other_pages(visit, base):
    page = visit("heat.html", base)
    page.get_by_role("button", name="Made a bad scene").click()
    page.get_by_role("radio", name="2, Watched").press("ArrowRight")
    page.reload()
    assert page.get_by_role("radio", checked=True).input_value() == "3"
    assert page.locator(".bands p:visible").inner_text().startswith("Watched")
    page.get_by_role("link", name="Glossary").first.click()
    page.get_by_role("link", name="Heat 3").click()
    page.wait_for_url("**/heat.html")  # its buttons do nothing until it is all there
    page.get_by_role("button", name="Missed by 5 or more").click()
    assert page.get_by_role("button", name="Lost a bet on purpose").is_disabled()
    page.get_by_role("button", name="Start a new visit").click()
    page.reload()
    assert page.get_by_role("radio", checked=True).input_value() == "0"


def lightness(page):
    colour = page.locator("article").evaluate("leaf => getComputedStyle(leaf).backgroundColor")
    return max(map(int, re.findall(r"\d+", colour)[:3]))


def test_dark_mode_follows_the_phone_until_it_is_chosen(visit):
    page = visit("games/liars-skull.html", scheme="dark")
    assert lightness(page) < 50
    page.get_by_role("button", name="Dark mode", pressed=True).click()
    page.reload()
    assert lightness(page) == 255


def test_a_printed_page_is_dark_on_white_with_no_controls(visit):
    page = visit("tables/trouble.html", scheme="dark")
    page.get_by_role("button", name="Roll 2d6").click()
    page.emulate_media(media="print")
    assert page.locator("article").evaluate("leaf => getComputedStyle(leaf).color") == "rgb(29, 26, 23)"
    assert page.locator("nav:visible, input:visible, .tray:visible").count() == 0
    assert "1d4" in page.get_by_role("table").inner_text()


def test_the_site_reads_with_scripts_off(visit):
    page = visit("index.html", scripts=False)
    page.get_by_role("link", name="Last Orders").click()
    page.wait_for_url("**/last-orders.html")  # and for its styles
    assert "Plum brandy" in page.get_by_role("table").inner_text()
    assert page.locator("button:visible").count() == 0
    page.get_by_role("link", name="Heat", exact=True).click()
    page.wait_for_url("**/heat.html")
    assert page.locator(".bands p:visible").count() == 4


def test_the_widest_pages_fit_a_phone(visit, sites):
    page = visit("index.html", (sites / "gm").as_uri())
    paths = [
        "heat.html",
        "games/saloon-poker.html",
        "games/dramatic-gambling.html",
        "rules/venue-tiers.html",
        "rules/thief-skills.html",
        "gallery/venue/tier-4.html",
    ]
    for path in paths:
        page.goto((sites / "gm" / path).as_uri())
        assert page.evaluate(f"document.fonts.ready.then(() => {OVERFLOW})") == 0, path
