"""Setting a batch's first sheets while the rest are being rolled."""

import re

import pytest
from pypdf import PdfReader

from generator.blocks import Masthead
from generator.document import Document, Part
from generator.render.setup import PageSetup
from generator.render.typesetting.crew import Crew
from generator.render.typesetting.head_start import HeadStart
from generator.render.typesetting.press import Press
from generator.rules import sheet_passes
from tests.printed import press, texts


def drawings(path):
    """Each page's operators, which place every letter. Pictures are numbered as they come."""
    return [re.sub(rb"/x\d+", b"/x", page.get_contents().get_data()) for page in PdfReader(path).pages]


@pytest.mark.parametrize("edition", ["gm", "player"])
def test_a_batch_is_the_same_with_a_head_start_and_no_sheet_is_set_twice(gen, monkeypatch, edition):
    command = ("venue", "--count", 3, "--seed", "early", "--edition", edition, "-o")
    gen(*command, "one.pdf")

    events = []

    def note(holder, name):
        original = getattr(holder, name)

        def noted(*arguments, **named):
            events.append(name)
            return original(*arguments, **named)

        monkeypatch.setattr(holder, name, noted)

    note(sheet_passes, "roll_sheet")
    note(HeadStart, "_set")
    note(Press, "set")
    monkeypatch.setattr("generator.render.typesetting.head_start._MOST_WAITING", 3)
    monkeypatch.setenv("HOUSE_EDGE_CORES", "2")
    gen(*command, "two.pdf")
    assert sorted(events) == ["_set"] * 3 + ["roll_sheet"] * 3
    assert drawings("two.pdf") == drawings("one.pdf")


def test_an_early_proof_stands_only_for_the_very_same_page():
    parts = [Part(name, (Masthead(name),), style="sheet") for name in ("Ash", "Birch", "Ash")]
    crew = Crew(cores=2)
    try:
        head_start = HeadStart(PageSetup(), crew, len(parts))
        head_start.offer(Document("Test", (parts[0],)))
        head_start.offer(Document("Test", (parts[1],), command="gen stale"))
        pdf, _ = press(*parts, crew=crew)
    finally:
        crew.close()
    assert texts(pdf) == texts(press(*parts)[0])
    assert [text.split()[0] for text in texts(pdf)] == ["Ash", "Birch", "Ash"]
