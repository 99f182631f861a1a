import subprocess
import sys
import textwrap

from generator.blocks import Group, Paragraph
from generator.document import Part
from generator.render.pango import import_weasyprint
from generator.start import CLONE
from tests.printed import press


def test_a_program_gets_weasyprint_back_as_it_was(monkeypatch):
    import_weasyprint()
    from weasyprint.layout import block, column

    from generator.render.typesetting import level_columns

    calls, ours = [], level_columns._layout
    monkeypatch.setattr(level_columns, "_layout", lambda *given: calls.append(1) or ours(*given))
    press(Part("A", (Group((Paragraph("A line."),), "flow flow-2"),), style="chapters"))
    assert calls
    assert block.columns_layout is column.columns_layout


def test_what_the_import_put_off_still_works():
    """Without HarfBuzz's subsetter, WeasyPrint trims fonts with fontTools."""
    program = """
        import sys
        from generator.render.pango import import_weasyprint
        weasyprint = import_weasyprint()
        assert "fontTools.subset" not in sys.modules
        weasyprint.pdf.fonts.harfbuzz_subset = None
        from tests.printed import press, texts
        from generator.blocks import Paragraph
        from generator.document import Part
        assert texts(press(Part("A", (Paragraph("Trimmed"),)))[0])[0].startswith("Trimmed")
        assert "fontTools.subset" in sys.modules
    """
    ran = subprocess.run(
        [sys.executable, "-c", textwrap.dedent(program)],
        cwd=CLONE,
        capture_output=True,
        encoding="utf-8",
        timeout=200,
    )
    assert ran.returncode == 0, ran.stderr
