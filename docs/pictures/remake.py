"""Remakes every picture in this folder from real output. It needs pdftoppm and Chromium on the PATH."""

import io
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from generator.desk.serving import address_of, desk_server, served_app

HERE = Path(__file__).resolve().parent
GAP = 14

# Each picture: its resolution, and the pages set side by side in it as (command, page).
PICTURES = {
    "venue": (110, [("venue --tier 3 --seed amber-fox-41", 1)]),
    "tiers": (
        55,
        [
            ("venue --tier 1 --seed amber-fox-41", 1),
            ("pit-boss --tier 2 --seed amber-fox-41", 1),
            ("venue --tier 4 --seed amber-fox-41 --edition player", 1),
        ],
    ),
    "packet": (75, [("packet --tier 2 --seed thursday --preset house-wins", page) for page in (1, 4)]),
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
    gen(f"{command} --paper letter -o page.pdf", folder)
    options = f"-png -singlefile -r {resolution} -f {page} -l {page} page.pdf page"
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


def desk_screens(folder):
    """The sheet with a line chosen, and a night that is under way."""
    (folder / "Thursdays").mkdir()
    shutil.copy(HERE.parents[1] / "templates" / "starter" / "party.yaml", folder / "Thursdays")
    server = desk_server(served_app(folder / "Thursdays"), 0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 780})

        def screen():
            page.wait_for_timeout(6000)  # for the fonts, and for any message to go
            return Image.open(io.BytesIO(page.screenshot())).convert("RGB")

        page.goto(f"{address_of(server)}#/sheet?tier=3&seed=amber-fox-41&locks=name")
        page.click('[data-line="boss.name"]')
        yield "desk", screen()
        page.get_by_role("button", name="Play it").click()
        page.get_by_role("link", name="Run the night on screen").click()
        page.get_by_role("button", name="9.00").click()
        page.keyboard.type("1112++")
        yield "night", screen()


def save(name, images):
    framed = [ImageOps.expand(image, 1, "#bbbbbb") for image in images]
    size = sum(image.width + GAP for image in framed) - GAP, max(image.height for image in framed)
    row, left = Image.new("RGB", size, "white"), 0
    for image in framed:
        row.paste(image, (left, 0))
        left += image.width + GAP
    row.quantize(255, Image.Quantize.FASTOCTREE).save(HERE / f"{name}.png", optimize=True)


with tempfile.TemporaryDirectory() as scratch:
    for name, (resolution, pages) in PICTURES.items():
        save(name, [printed(command, page, resolution, Path(scratch)) for command, page in pages])
    save("site", list(phone_screens(Path(scratch))))
    for name, screen in desk_screens(Path(scratch)):
        save(name, [screen])
