"""The bundled packs as the first release's `gen init --pack` copied them into a campaign."""

import re
import shutil
from pathlib import Path

import pytest

from generator.library.merge import merge

COPIES = Path(__file__).parent / "stored" / "copied-packs-1.0"
QUICK_NIGHT = ("--party", "sample", "--set", "hr-night.forecast_nights=5")
AIDS = ("heat-tracker", "cheating-crib", "gm-screen", "venue-card", "pit-boss-card", "debt-marker", "chips")
GOLD = re.compile(r"\d\s[gsc]p\b")


def text_of(gen, *arguments, content=COPIES):
    return gen(*arguments, "--content", content, "--seed", "old", "--format", "text").stdout


def test_every_released_id_is_still_there(bundled):
    assert set(merge([COPIES]).items) <= set(bundled.items)


def test_the_copies_pass_a_strict_check(gen):
    gen("check", COPIES, "--strict")


@pytest.mark.parametrize("tier", [1, 4])
def test_they_print_a_venue_and_its_packet(gen, tier):
    [venue] = gen.json("venue", "--tier", tier, "--seed", "old", "--content", COPIES)["sheets"]
    name = venue["fields"]["name"]
    packet = text_of(gen, "packet", "--tier", tier, *QUICK_NIGHT)
    assert name in packet and "Nessa Quill" in packet and GOLD.search(packet) and "‹" not in packet


def test_they_print_their_aids(gen):
    aids = text_of(gen, "handout", *AIDS, "saloon-poker-reference")
    assert "Minor magic" in aids and "Counterfoil" in aids and "‹" not in aids


def test_they_make_a_site(gen):
    gen("site", "--content", COPIES, "--no-pdf", "-o", "site")
    for page in ("heat", "games/dragons-eye", "games/saloon-poker", "rules/shield-wall"):
        assert Path("site", f"{page}.html").is_file()


@pytest.mark.parametrize("pack", ["high-roller", "wild-west"])
def test_the_west_is_still_western_beside_one(gen, pack):
    west = ("--world", "wild-west", "--tier", 2)
    for command in (("packet", *QUICK_NIGHT), ("handout", *AIDS)):
        printed = text_of(gen, *command, *west, content=COPIES / pack)
        assert "Boomtown Gambling Hall" in printed and "$" in printed and not GOLD.search(printed)


@pytest.mark.parametrize("world", ["high-roller", "wild-west"])
def test_an_edit_to_a_copied_game_holds_in_every_world(gen, tmp_path, world):
    games = shutil.copytree(COPIES / "wild-west", tmp_path / "content" / "wild-west") / "games.yaml"
    games.write_text(games.read_text("utf-8").replace("dealer_int: 0", "dealer_int: 3"), "utf-8")
    assert "1605733/20420400" in gen("odds", "saloon-poker", "--world", world).stdout


def test_a_setting_does_not_bring_a_copy_into_a_world_that_is_like_it(gen, tmp_path, write):
    shutil.copytree(COPIES / "high-roller", tmp_path / "content" / "high-roller")
    write("content/fen/fen.yaml", "packs: {fen: {world: {like: high-roller}}}")
    assert gen.json("packet", "--world", "fen", "--tier", 2, "--seed", "k", *QUICK_NIGHT)["downtime"]


@pytest.mark.parametrize("ids", [["saloon-poker"], ["high-roller", "wild-west"]])
def test_a_western_handout_still_takes_the_fourth_tier(gen, ids):
    assert "antes $20" in " ".join(gen("handout", *ids, "--tier", 4, "--format", "text").stdout.split())
