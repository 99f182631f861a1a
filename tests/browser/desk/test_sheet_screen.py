def test_it_opens_on_a_rolled_venue(desk):
    page = desk.open()
    assert page.locator(".paper .venue h1").inner_text()
    desk.check_access()
