"""Remakes the pictures in this folder from real output. It needs pdftoppm and Chromium on the PATH.

With no arguments it makes them all. Otherwise name some of: printed, site, desk.
"""

import io
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from generator.desk.serving import desk_server, served_app
from generator.publish.server import address_of

HERE = Path(__file__).resolve().parent
GAP = 14
# The short path follows one house and one party from page to page.
TIER, SEED = 2, "thursday"
HOUSE = f"--tier {TIER} --seed {SEED}"
PARTY = {"Nessa": "120 gp", "Brannoch": "85 gp", "Fitch": "40 gp"}
POCKET = """A pawn ticket for a wedding ring
[[2d6]] copper coins, all bent
A die with two sixes
A list of names, with yours last
Half a playing card"""
OMENS = "d6 Omens\n1-2 A crow on the sill\n3-5 Three black cats\n6 A comet"

# Each picture: its resolution, and the pages set side by side in it as (command, page).
PICTURES = {
    "tiers": (
        55,
        [
            ("venue --tier 1 --seed amber-fox-41", 1),
            ("pit-boss --tier 2 --seed amber-fox-41", 1),
            ("venue --tier 4 --seed amber-fox-41 --edition player", 1),
        ],
    ),
    "packet": (55, [(f"packet {HOUSE}", page) for page in (1, 3, 4)]),
    "map": (55, [(f"map {HOUSE}", 1), (f"map {HOUSE}", 2), (f"map {HOUSE} --edition player", 1)]),
    "art": (
        55,
        [
            ("pit-boss --tier 3 --seed amber", 1),
            ("handout invitation --tier 3 --seed amber", 1),
            ("handout patron-portraits --tier 3 --seed amber", 1),
        ],
    ),
    "kit": (55, [("handout wild-west", 1), ("handout dragons-eye-reference", 1), ("handout poker-deck", 1)]),
}
SITE_PAGES = [
    ("index.html", "light"),
    ("tables/downtime-events.html", "dark"),
    ("games/dragons-eye.html", "light"),
]


def gen(command, folder):
    subprocess.run([sys.executable, "-m", "generator", *command.split()], cwd=folder, check=True)


def printed(command, page, resolution, folder):
    pdf = command.replace(" ", "") + ".pdf"
    if not (folder / pdf).exists():
        gen(f"{command} --paper letter -o {pdf}", folder)
    options = f"-png -singlefile -r {resolution} -f {page} -l {page} {pdf} page"
    subprocess.run(["pdftoppm", *options.split()], cwd=folder, check=True)
    return Image.open(folder / "page.png").convert("RGB")


def phone_screens(folder):
    gen("site --no-pdf -o site", folder)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for address, scheme in SITE_PAGES:
            page = browser.new_page(viewport={"width": 390, "height": 640}, color_scheme=scheme)
            page.goto((folder / "site" / address).as_uri())
            page.screenshot(path=folder / "screen.png")
            yield Image.open(folder / "screen.png").convert("RGB")


def settle(page):
    page.wait_for_timeout(700)  # for typing to be noticed
    page.wait_for_selector("[aria-busy=true]", state="detached")


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()
    settle(page)


def shoot(page, name, height=740):
    page.set_viewport_size({"width": 1200, "height": height})
    page.mouse.move(0, 0)
    settle(page)
    page.locator(".messages").evaluate("holder => holder.replaceChildren()")
    screen = page.screenshot()
    save(name, [Image.open(io.BytesIO(screen)).convert("RGB")])


def first_night(page):
    page.click('[data-line="boss.secret"]')
    shoot(page, "desk", 780)
    press(page, "Play it")

    press(page, "Party", "link")
    page.get_by_label("Level").first.fill("4")
    for at, (name, purse) in enumerate(PARTY.items()):
        if at:
            press(page, "Add a character")
        page.get_by_label("Name").last.fill(name)
        page.get_by_label("Purse").last.fill(purse)
    press(page, "Save the party")
    shoot(page, "party")

    press(page, "Tonight", "link")
    shoot(page, "tonight", 780)

    press(page, "Run the night on screen", "link")
    page.keyboard.type("nnn1112++")
    for name, amount, outcome in [("Nessa", "35", "Won"), ("Fitch", "40", "Lost")]:
        page.get_by_label(f"Sum for {name}").fill(amount)
        page.get_by_role("group", name=name).get_by_role("button", name=outcome).click()
    shoot(page, "night", 780)


def coming_back(page):
    press(page, "Heat 5")
    press(page, "End the night", "link")
    fitch = page.get_by_role("group", name="Fitch")
    fitch.get_by_label("New debt").fill("50 gp")
    fitch.get_by_role("checkbox").check()
    fitch.get_by_label("Barred for").fill("Palming a die.")
    shoot(page, "journal", 1470)

    press(page, "Put it in the journal")
    page.get_by_label("Reckoned to day").fill("15")
    page.keyboard.press("Tab")
    shoot(page, "ledger", 700)

    press(page, "Tonight", "link")
    page.get_by_label("Campaign day").fill("15")
    page.keyboard.press("Enter")
    shoot(page, "since", 780)


def your_own(page):
    press(page, "Write", "link")
    press(page, "New table", "link")
    page.get_by_label("Title", exact=True).fill("In a Gambler's Pocket")
    page.get_by_label("Row 1", exact=True).click()
    page.keyboard.type(POCKET)
    page.get_by_label("Row 1, weight").fill("2")
    shoot(page, "table", 620)
    press(page, "Save")

    press(page, "Write", "link")
    press(page, "Import", "link")
    page.get_by_label("Or paste a table").fill(OMENS)
    shoot(page, "import", 500)
    press(page, "Add")

    press(page, "Write", "link")
    press(page, "Chopping Copper", "link")
    shoot(page, "edge")


def desk_screens(folder):
    """Follows the short path's steps, so it fails if one of their buttons has gone."""
    folder.mkdir()
    server = desk_server(served_app(folder), 0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 780})
        page.goto(f"{address_of(server)}#/sheet?tier={TIER}&seed={SEED}")
        first_night(page)
        coming_back(page)
        your_own(page)


def save(name, images):
    framed = [ImageOps.expand(image, 1, "#bbbbbb") for image in images]
    size = sum(image.width + GAP for image in framed) - GAP, max(image.height for image in framed)
    row, left = Image.new("RGB", size, "white"), 0
    for image in framed:
        row.paste(image, (left, 0))
        left += image.width + GAP
    row.quantize(255, Image.Quantize.FASTOCTREE).save(HERE / f"{name}.png", optimize=True)


wanted = sys.argv[1:] or ["printed", "site", "desk"]
with tempfile.TemporaryDirectory() as scratch:
    if "printed" in wanted:
        for name, (resolution, pages) in PICTURES.items():
            save(name, [printed(command, page, resolution, Path(scratch)) for command, page in pages])
    if "site" in wanted:
        save("site", list(phone_screens(Path(scratch))))
    if "desk" in wanted:
        desk_screens(Path(scratch) / "campaign")
