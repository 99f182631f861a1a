import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from pypdf import PdfReader

from generator.cli.build import SAMPLE_SEED
from generator.compose.handouts import printable_items
from generator.publish.kit import EDITIONS, Composer, chosen_items

INN = """
    packs: {inn: {title: "The <b>Inn</b>"}}
    rules:
      curfew: {text: Doors shut at ten., gm: The cellar stays open.}
    tables:
      plots: {audience: gm, rows: [Poison, Arson]}
    sheets:
      guest: {fields: {age: "[[1d1000]]"}}
      room: {fields: {price: "{{ tier.min_stake }}"}}
"""
QUICK = ("--format", "html", "--jobs", 1)


@pytest.fixture
def inn(gen, write):
    return write("content/inn.yaml", INN)


def built():
    return {path.relative_to("build").as_posix() for path in Path("build").glob("*/**/*.*")}


def linked():
    return set(map(unquote, re.findall(r'href="([^#"]+)"', Path("build/index.html").read_text("utf-8"))))


def stamps():
    return {path: path.stat().st_mtime_ns for path in Path("build").rglob("*") if path.is_file()}


def test_a_pack_is_built_in_both_editions_with_an_index(gen, inn):
    gen("build", "inn", *QUICK)
    names = ["inn", "curfew", "guest", *(f"samples/room-tier-{tier}" for tier in (1, 2, 3, 4))]
    assert built() == linked() == {"gm/plots.html"} | {f"{e}/{name}.html" for e in EDITIONS for name in names}
    assert "<b>Inn" not in Path("build/index.html").read_text("utf-8")
    assert "cellar stays open" in Path("build/gm/curfew.html").read_text("utf-8")
    for path in Path("build/player").rglob("*.html"):
        assert not re.search(f"cellar stays open|Arson|{SAMPLE_SEED}", path.read_text("utf-8"))


def test_pdfs_are_typeset_on_the_paper_asked_for(gen, inn):
    gen("build", "curfew", "--paper", "a5", "--jobs", 2)
    page = PdfReader("build/player/curfew.pdf").pages[0]
    assert "Doors shut at ten" in page.extract_text()
    assert round(page.mediabox.width) == 420
    assert len(linked()) == 4


def test_a_gms_own_game_gets_a_reference(gen, write):
    write("content/game.yaml", "games: {odd: {rolls: {a: 1d6}, bets: {high: {wins: a > 4, returns: 2}}}}")
    gen("build", "odd-reference", *QUICK)
    assert built() == linked() == {"gm/odd-reference.html", "player/odd-reference.html"}


def test_only_what_changed_is_redone(gen, inn):
    gen("build", "inn", *QUICK)
    before = stamps()
    assert "written" not in gen("build", "inn", *QUICK).stdout
    assert stamps() == before
    inn.write_text("# A comment moves every line.\n" + inn.read_text().replace("cellar", "attic"))
    gen("build", "inn", *QUICK)
    changed = {path.as_posix() for path, stamp in stamps().items() if stamp != before[path]}
    assert changed == {"build/gm/curfew.html", "build/gm/inn.html", "build/.house-edge-build.json"}


def test_a_part_of_the_kit_keeps_the_rest_but_not_what_has_become_a_secret(gen, inn):
    gen("build", "curfew", "guest", *QUICK)
    inn.write_text(inn.read_text().replace("curfew: {", "curfew: {audience: gm, "))
    gen("build", "plots", "--edition", "gm", *QUICK)
    assert built() == linked() == {"gm/curfew.html", "gm/guest.html", "player/guest.html", "gm/plots.html"}


def test_a_sample_carries_the_command_that_remakes_it(gen, inn):
    gen("build", "room", "--seed", "plum", *QUICK)
    gen("handout", "room", "--tier", 3, "--seed", "plum", "-o", "again.html")
    assert Path("again.html").read_bytes() == Path("build/gm/samples/room-tier-3.html").read_bytes()


def test_a_failed_build_leaves_the_last_one_whole(gen, inn):
    gen("build", "curfew", *QUICK)
    before = stamps()
    assert "no theme" in gen("build", "curfew", "--theme", "inky", *QUICK, status=1).stderr
    assert gen("build", "curfw", "hr-ship", status=1).stderr.count("error:") == 2
    assert "cannot share a folder" in gen("build", "curfew", "-o", ".", status=1).stderr
    assert stamps() == before


def test_without_pango_the_html_is_built_and_listed(gen, inn, no_pango, no_browser):
    assert "Install it." in gen("build", "curfew", "--jobs", 1, status=1).stderr
    assert built() == linked() == {"gm/curfew.html", "player/curfew.html"}


def test_the_whole_kit_holds_all_that_prints(bundled):
    composer = Composer(bundled, SAMPLE_SEED, lambda words, seeded: "")
    pieces = composer.documents(chosen_items(bundled, []), EDITIONS, lambda: None)
    assert {piece.item for piece in pieces if piece.edition == "gm"} >= set(printable_items(bundled))
    assert {(p.edition, p.tier) for p in pieces if p.item.id == "venue"} == {
        (edition, tier) for edition in EDITIONS for tier in (1, 2, 3, 4)
    }
