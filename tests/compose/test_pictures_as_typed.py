"""A picture prints however its path was typed, or its line gets a warning. It is held once."""

import io
import random

import pytest
from PIL import Image
from pypdf import PdfReader

from generator.blocks import Paragraph, Picture
from generator.compose.handouts import handout_document
from generator.compose.proofs import all_problems
from generator.document import walk
from generator.library.load import load_library
from generator.publish.site import SiteOptions, site_outputs
from generator.render.formats import render
from generator.render.setup import PageSetup


def png(side=8, seed=1):
    noise = random.Random(seed).randbytes(side * side * 4)
    Image.frombytes("RGBA", (side, side), noise).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def rule(text):
    return f"rules:\n  r:\n    text: |\n      First.\n\n      {text}\n"


def blocks_of(folder):
    return list(walk(handout_document(load_library([folder]), ["r"]).parts[0].blocks))


@pytest.mark.parametrize(
    ("saved", "typed", "words"),
    [
        ("art/my attic.png", "![a](art/my attic.png)", []),
        ("art/my attic.png", '![a](art/my attic.png "The attic")', []),
        ("art/my attic.png", "![a](<art/my attic.png>)", []),
        ("art/my attic.png", "![a](art/my%20attic.png)", []),
        ("art/attic (2).png", "![a](art/attic (2).png)", []),
        ("art/50%25.png", "![a](art/50%25.png)", []),
        ("art/100% ale.png", "![a](art/100% ale.png)", []),
        ("art/_attic.png", r"![a](art\_attic.png)", []),
        ("art/attic.png", r"![a](.\art\attic.png)", []),
        ("art/my_attic.png", r"![a](art/my\_attic.png)", []),
        ("Art/Attic.PNG", "![a](art/attic.png)", []),
        ("cafe\u0301.png", "![a](caf\u00e9.png)", []),
        ("a b.png", "Go ![a](a b.png)up (slowly).", ["Go up (slowly)."]),
        ("a b.png", "- ![a](a b.png)", []),
        ("a b.png", "> **![a](a b.png)**", []),
        ("a.png", "`![b](b.png)` ![a](a.png)", ["`![b](b.png)`"]),
    ],
)
def test_it_prints(write, saved, typed, words):
    picture = write(f"c/{saved}", png())
    folder = write("c/a.yaml", rule(typed)).parent
    blocks = blocks_of(folder)
    assert [block.path for block in blocks if isinstance(block, Picture)] == [picture.resolve()]
    assert [block.text for block in blocks if isinstance(block, Paragraph)] == ["First.", *words]
    assert all_problems([folder]) == []


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        (rule("![a](not here.png)"), 6, "`not here.png` is missing"),
        (rule("![a](../out side.png)"), 6, "lies outside"),
        (rule("## ![a](a.png)"), 6, "cannot print here"),
        (rule("![a](a.png)\n\n      | x |\n      |---|\n      | ![a](a.png) |"), 10, "cannot print here"),
        (
            rule("![a](a.png)") + "tables:\n  t:\n    rows:\n      - x\n      - '![a](a.png)'",
            11,
            "cannot print",
        ),
        (rule("Next.") + "    title: '![a](a b.png)'", 7, "cannot print here"),
        (rule("Next.") + "aids:\n  a:\n    layout:\n      - list: ['![a](a.png)']", 10, "cannot print here"),
    ],
)
def test_or_its_line_gets_a_warning(write, content, line, message):
    write("c/a.png", png())
    write("out side.png", png())
    folder = write("c/a.yaml", content).parent
    [problem] = all_problems([folder])
    assert (problem.severity, problem.place.line) == ("warning", line)
    assert message in problem.message
    assert blocks_of(folder)


@pytest.fixture
def album(write):
    write("c/map.png", png(300))
    write("c/secret.png", png(seed=2))
    often = "![Map](map.png)\\n\\n" * 20
    content = f'rules: {{r: {{text: "{often}", gm: "![](secret.png)"}}, q: {{text: "![](map.png)"}}}}\n'
    return write("c/a.yaml", content + 'sheets: {s: {fields: {a: x}, text: "![](map.png)"}}').parent


def test_a_page_holds_a_picture_once(album):
    document = handout_document(load_library([album]), ["r"], "player")
    html = render(document, "html", PageSetup())
    assert (html.count(b"<img "), html.count(b"data:image/png")) == (20, 1)


def test_the_site_holds_it_once_and_none_of_the_gms(album):
    outputs = site_outputs(load_library([album]), SiteOptions(pdf=False))
    [name] = [name for name in outputs if name.endswith(".png")]
    assert outputs[name] == png(300)
    assert outputs["rules/r.html"].count(f'src="../{name}"'.encode()) == 20


def test_a_pdf_from_two_presses_holds_it_once(album, gen, monkeypatch):
    monkeypatch.setenv("HOUSE_EDGE_CORES", "2")
    gen("sheet", "s", "--count", 5, "--content", album, "-o", "s.pdf")
    assert (album.parent / "s.pdf").stat().st_size < 1.5 * len(png(300))
    sizes = [[one.image.size for one in page.images] for page in PdfReader("s.pdf").pages]
    assert sizes == [[(300, 300)]] * 5
