QUESTIONS = {
    "how to play dragon's eye": "games/dragons-eye.html",
    "dragon’s eye rules": "games/dragons-eye.html",
    "dragon's eye?": "games/dragons-eye.html",
    '"Dragons-Eye"': "games/dragons-eye.html",
    "teach me liar skull": "games/liars-skull.html",
    "marmalade clauses": "rules/last-orders.html#the-marmalade-clause",
}


def test_a_question_finds_its_page_first(visit):
    page = visit("credits.html")
    page.keyboard.press("/")
    found = {}
    for question in QUESTIONS:
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type(question)
        address = page.get_by_role("option", selected=True).get_attribute("href")
        found[question] = address.partition("our%20rules/")[2]
    assert found == QUESTIONS


def test_marks_alone_and_words_that_are_nowhere_find_nothing(visit):
    page = visit("credits.html")
    page.keyboard.press("/")
    for typed in ("?(*[\\", "$^|+", "how to play zyzzyva"):
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type(typed)
        page.get_by_text("Nothing has those words.").wait_for()
        assert page.get_by_role("option").count() == 0


def test_enter_waits_for_an_index_that_is_slow_to_come(visit, host):
    page = visit("credits.html", f"{host}/our%20rules")
    # Held in the page itself, since a route that is added after the page has loaded can miss the request.
    page.evaluate("() => { document.head.append = (script) => (window.held = script) }")
    page.keyboard.type("/last orders\n")
    assert page.url.endswith("credits.html")
    page.evaluate("() => { document.head.appendChild(window.held) }")
    page.wait_for_url("**/rules/last-orders.html")
