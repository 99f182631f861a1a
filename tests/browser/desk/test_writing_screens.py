"""The jobs of the library and the writing screens, by keyboard."""

from playwright.sync_api import expect

expect.set_options(timeout=30_000)

OMENS = """
    tables:
      omens:
        rows:
          1-3: Crows  # or rooks
          4: A comet
    """
FILE = "content/omens.yaml"


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).press("Enter")


def retype(page, label, text):
    page.get_by_label(label, exact=True).press("ControlOrMeta+a")
    page.keyboard.type(text)


def save(desk):
    desk.page.keyboard.press("ControlOrMeta+s")
    desk.settled()


def test_a_table_is_typed_survives_a_reload_and_is_rolled(desk):
    page = desk.open("#/write/new/tables")
    page.keyboard.type("Cellar\n<b>Rats</b>\n[[nope]]")
    page.keyboard.press("Tab")
    page.keyboard.type("3")
    expect(page.locator(".rows li").nth(1)).to_contain_text("There is no table nope")
    desk.check_access()
    page.reload()
    desk.settled()
    retype(page, "Row 2", "Damp: everywhere")
    expect(page.locator(".rows .chance")).to_have_text(["25.0%", "75.0%", "", ""])
    expect(page.locator(".paper tbody")).to_contain_text("<b>Rats</b>")
    save(desk)
    assert "weight: 3" in desk.read("content/tables/cellar.yaml")
    press(page, "Roll it", "link")
    page.get_by_label("I rolled").press("3")
    page.keyboard.press("Enter")
    expect(page.locator(".latest")).to_contain_text("Damp: everywhere")
    expect(page.locator(".paper tr[aria-current]")).to_contain_text("2–4")
    desk.check_access()


def test_a_rule_is_written_on_a_phone_by_night(desk):
    desk.write(FILE, OMENS)
    page = desk.open("#/write/new/rules", phone=True, scheme="dark")
    page.keyboard.type("Last Orders")
    page.get_by_label("The rule").press("ControlOrMeta+b")
    page.keyboard.type("Drink up")
    page.keyboard.press("ControlOrMeta+End")
    press(page, "Table…")
    page.get_by_label("Its name").press_sequentially("omens\n")
    page.get_by_label("For the GM").press_sequentially("He never collects.")
    desk.settled()
    desk.check_access()
    page.get_by_role("radio", name="Page").press("Space")
    expect(page.locator(".paper strong")).to_have_text("Drink up")
    expect(page.locator(".paper .part")).to_contain_text("He never collects.")
    page.get_by_role("radio", name="Players").press("Space")
    expect(page.locator(".paper .part")).not_to_contain_text("never collects")
    save(desk)
    assert "![[omens]]" in desk.read("content/rules/last-orders.yaml")


def test_an_edit_made_outside_is_noticed_and_never_overwritten_unasked(desk):
    desk.write(FILE, OMENS)
    page = desk.open("#/write/item/omens", phone=True)
    desk.write(FILE, OMENS.replace("comet", "quake"))
    expect(page.get_by_label("Row 2", exact=True)).to_have_value("A quake")
    retype(page, "Row 1", "Gulls")
    desk.write(FILE, OMENS.replace("comet", "flood"))
    page.keyboard.press("ControlOrMeta+s")
    expect(page.get_by_role("dialog")).to_contain_text("A flood")
    assert "flood" in desk.read(FILE)
    press(page, "Keep mine")
    expect(page.locator(".messages")).to_contain_text("Saved over")
    assert "1-3: Gulls  # or rooks" in desk.read(FILE)
    press(page, "Undo")
    expect(page.get_by_label("Row 2", exact=True)).to_have_value("A flood")
    desk.settled()
    desk.check_access()


def test_a_desk_that_starts_on_a_mistake_leads_to_it(desk):
    desk.write(FILE, OMENS.replace("A comet", "'A comet"))
    page = desk.open(scheme="dark")
    page.locator(".problems a").press("Enter")
    expect(page.locator(".lined .error")).to_have_text("    4: 'A comet")
    desk.settled()
    desk.check_access()
    for key in ("End", "'"):
        page.keyboard.press(key)
    save(desk)
    assert desk.open("#/tables/omens").locator(".paper td").last.inner_text() == "25.0%"


def test_the_edge_moves_with_a_setting_and_a_preset_is_applied(desk):
    page = desk.open("#/write/settings/dragons-eye", phone=True)
    expect(page.locator(".meter b")).to_have_text("Player 9.1%")
    page.get_by_label("Dealer stands", exact=True).press("ArrowUp")
    expect(page.locator(".meter b")).to_have_text("House 3.2%")
    desk.check_access()
    page = desk.open("#/write/settings/house-wins")
    press(page, "Use “The House Wins”")
    save(desk)
    assert [words.split()[0] for words in page.locator(".meter b").all_inner_texts()] == ["House"] * 3
    assert "dragons-eye.dealer_stands: 18" in desk.read("content/settings.yaml")


def test_a_dropped_file_is_seen_before_it_is_added(desk):
    page = desk.open("#/write")
    desk.check_access()
    dropped = page.evaluate_handle("""() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["d6,Ale\\n1-3,Mild\\n5-6,Stout\\n"], "ales.csv"));
      return transfer;
    }""")
    page.locator("main").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.locator(".leaf .problems")).to_contain_text("othing covers 4")
    page.reload()
    expect(page.locator(".paper tbody")).to_contain_text("Stout")
    desk.check_access()
    press(page, "Add")
    press(page, "Add it and mend it")
    retype(page, "Row 2, roll", "4-6")
    save(desk)
    expect(page.locator(".rows .chance")).to_have_text(["50.0%", "50.0%"])
    assert "To mend" not in desk.read("content/tables/ales.yaml")
    assert desk.open("#/tables").get_by_role("heading", name="Your own").is_visible()
    first_bundled = page.locator(".shelves section").nth(1)
    assert first_bundled.get_by_role("link").first.inner_text() == "Downtime Events"
    assert first_bundled.get_by_role("heading", name="Venue buildings").is_visible()


def test_a_prop_is_found_and_made_out_to_a_guest(desk):
    page = desk.open("#/handouts", phone=True)
    page.get_by_label("Find a handout").press_sequentially("invitation\n")
    page.get_by_text("Choices", exact=True).press("Enter")
    page.get_by_label("Guest").press_sequentially("Nessa")
    expect(page.locator(".paper .part").first).to_contain_text("Nessa")
    desk.settled()
    shown = page.locator(".paper .part").first.inner_text()
    page.reload()
    assert desk.settled().locator(".paper .part").first.inner_text() == shown
    desk.check_access()


def test_the_site_is_built(desk):
    desk.write(FILE, OMENS)
    page = desk.open("#/site", phone=True)
    for box in page.locator(".pack-choice input").all()[1:]:
        box.press("Space")
    page.get_by_label("Its name").press_sequentially("The Inn\n")
    expect(page.get_by_role("heading", name="It is built")).to_be_visible()
    assert "The Inn" in desk.read("build/site/index.html")
    desk.check_access()
