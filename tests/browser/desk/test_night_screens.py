"""From the party's form to the ledger."""

import re

from playwright.sync_api import expect


def test_a_night_is_set_up_run_and_logged(desk):
    page = desk.open("#/party")

    def named(name, role="button"):
        return page.get_by_role(role, name=name, exact=True)

    page.get_by_label("Name").press_sequentially("Nessa")
    page.keyboard.press("Tab")
    page.keyboard.type("lots\n")
    expect(page.get_by_label("Purse")).to_have_attribute("aria-invalid", "true")
    page.reload()  # what was typed is still there
    page.get_by_label("Purse").select_text()
    page.keyboard.type("120 gp\n")
    expect(page.get_by_text("The party is saved.")).to_be_visible()
    assert "name: Nessa" in desk.read("party.yaml")
    desk.check_access()

    page.evaluate("location.hash = '#/sheet?seed=amber&tier=2'")
    named("Play it").click()
    expect(page.locator(".paper .page-night")).to_contain_text("Gudrun")
    page.locator('[data-line="night.lull"]').click()
    page.keyboard.press("w")
    page.get_by_label("Your words").fill("A goat comes in.")
    page.keyboard.press("Enter")
    expect(page.locator(".paper .page-night")).to_contain_text("A goat comes in.")
    named("Run the night on screen", "link").press("Enter")
    expect(page.locator(".beat")).to_contain_text("Read out")
    for key in "nn" + "1" * 25 + "+++++":
        page.keyboard.press(key)
    expect(page.locator(".beat")).to_contain_text("Gudrun loses a bet")
    expect(page.locator(".round").first).to_contain_text("Round 26")
    expect(page.locator(".band")).to_contain_text("Busted")
    page.get_by_label("Sum for Nessa").press_sequentially("75")
    named("Lost").dblclick()
    expect(page.locator(".purse b")).to_have_text("owes 30 gp")
    page.keyboard.press("s")
    expect(page.locator("dialog .stat-block").first).to_contain_text("Clemence Quarrie")
    page.keyboard.press("Escape")

    desk.open(page.url[page.url.index("#") :], phone=True, scheme="dark")
    expect(page.locator(".round").first).to_contain_text("Round 26")
    desk.check_access()
    named("End the night", "link").tap()
    expect(page.get_by_label("New debt", exact=True)).to_have_value("30 gp")
    expect(page.get_by_label("If they are thrown out early")).to_be_checked()
    named("Barred", "checkbox").tap()
    desk.check_access()
    assert desk.read("content/journal.yaml") is None
    named("Put it in the journal").tap()
    expect(page.locator(".paper")).to_be_visible()
    expect(page.locator(".paper .part")).to_contain_text("30 gp")
    journal = desk.read("content/journal.yaml")
    assert "heat: 5" in journal and "barred" in journal

    page.evaluate("location.hash = '#/party'")
    page.get_by_label("Name", exact=True).select_text()
    page.keyboard.type("Vanna\n")
    expect(page.get_by_text("still under “Nessa” in the journal")).to_be_visible()


def test_a_day_is_kept_though_the_gm_leaves_before_the_desk_answers(desk):
    page = desk.open("#/sheet?seed=amber&tier=1")
    page.get_by_role("button", name="Play it", exact=True).click()
    expect(page.locator(".paper .page-night")).to_be_visible()

    desk.settled().evaluate("() => { window.fetch = () => new Promise(() => {}) }")
    page.get_by_label("Campaign day").fill("17")
    page.keyboard.press("Tab")
    expect(desk.open("#/tonight").get_by_label("Campaign day")).to_have_value("17")


def test_a_slow_answer_never_comes_after_a_later_one(desk):
    """If it did, the GM's ledger could be drawn over the players', which was chosen after it."""
    answered = desk.open("#/kept").evaluate("""async () => {
        const { ask } = await import("./client.js");
        const [usual, answered] = [fetch, []];
        window.fetch = async (path, options) => {
            if (path.endsWith("kept/list")) await new Promise((done) => setTimeout(done, 200));
            return usual(path, options);
        };
        const routes = ["kept/list", "tonight/houses"];
        await Promise.all(routes.map((route) => ask(route).then(() => answered.push(route))));
        return answered;
    }""")
    assert answered == ["kept/list", "tonight/houses"]


def test_a_night_keeps_its_plot_its_day_and_its_form(desk):
    page = desk.open("#/sheet?seed=amber&tier=2")

    def named(name, role="button"):
        return page.get_by_role(role, name=name, exact=True)

    named("Play it").click()
    named("Another plot").click()
    title = page.locator("dialog .choices button span").last.inner_text()
    page.locator("dialog .choices button").last.click()
    expect(page.locator(".paper .page-night")).to_contain_text(title)

    page.get_by_label("Campaign day").fill("17")
    page.keyboard.press("Tab")
    expect(named("Run the night on screen", "link")).to_have_attribute("href", re.compile("day=17"))
    desk.open("#/tonight")
    expect(page.get_by_label("Campaign day")).to_have_value("17")

    named("Change the house", "link").click()
    page.locator('[data-line="door"]').first.click()
    page.keyboard.press("w")
    page.get_by_label("Your words").fill("Knock like a goat.")
    page.keyboard.press("Enter")
    expect(page.locator(".paper")).to_be_visible()
    expect(page).to_have_url(re.compile("draft="))
    desk.open("#/tonight")
    expect(page.get_by_text("are not saved")).to_be_visible()
    expect(named("Change the house", "link")).to_have_attribute("href", re.compile("draft="))

    named("Run the night on screen", "link").click()
    expect(page.locator(".beat")).to_contain_text("Read out")
    for key in "nn":
        page.keyboard.press(key)
    page.keyboard.press("+")
    before = desk.settled().locator(".beat").inner_text()
    named("Reroll this beat").click()
    expect(page.get_by_text("Changed, here and in the packet.")).to_be_visible()
    # The watcher soon notices the desk's own change, which must not cost the GM its undo.
    page.evaluate("dispatchEvent(new Event('content-changed'))")
    desk.settled().keyboard.press("Control+z")
    expect(page.get_by_text("Undone.")).to_be_visible()
    expect(page.locator(".beat")).to_have_text(before, use_inner_text=True)

    named("End the night", "link").click()
    expect(page.get_by_label("Heat, at its highest")).not_to_have_value("0")
    page.get_by_label("Favours").fill("The cook owes us a pie.")
    named("Put it in the journal").click()
    page.get_by_text("The journal (1)").click()
    page.get_by_role("button", name="Take back").click()
    expect(page.get_by_text("That is taken out of the journal.")).to_be_visible()
    desk.open("#/tonight")
    named("Log a night played on paper", "link").click()
    expect(page.get_by_label("Favours")).to_have_value("The cook owes us a pie.")
    expect(page.get_by_label("Day", exact=True)).to_have_value("17")
