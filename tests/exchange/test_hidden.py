"""What a source hides is for the GM alone."""

import io
import json

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment


def workbook(hide):
    book = Workbook()
    for row in [["d2", "Omen", "Truth"], [1, "crow", "ZZ"], [2, "cat", "ZZ"]]:
        book.active.append(row)
    book.create_sheet("Other")
    hide(book.active)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


SECRET_RESULT = {"range": [1, 1], "text": 'crow<section class="secret" id="a"><p>ZZ</p></section>'}
SOURCES = {
    "comment.md": "# Omens %%ZZ%%\nAt dusk <!-- ZZ -->\n\n"
    "| d2 | Omen |\n|-|-|\n| 1 | crow %%ZZ|ZZ%% |\n| 2 | cat |",
    "lines.md": "%%\n# ZZ\n1. ZZ\n2. ZZ\n%%\n# Omens\n1. crow\n2. cat\n\n<!-- ZZ, never closed",
    "span.md": '1. crow <span style="display: none">ZZ</span>\n2. <span style="overflow: hidden">cat</span>',
    "callout.md": "# Omens\n> [!secret] ZZ\n> ZZ\nZZ, with no mark\n\n1. crow\n2. cat",
    "title.md": "> [!note]- **GM only**\n> d2 ZZ\n\n1. crow\n2. cat\n\n> [!DM-note|wide]\n> ZZ",
    "inner.md": "> [!note]\n> > [!spoiler]\n>> ZZ\n>\n> 1. crow\n> 2. cat",
    "fence.md": "```ad-secret\nZZ\n\n<table><tr><td>1<td>ZZ</table>\n```\n1. crow\n2. cat",
    "titled.md": "```ad-note\ntitle: GM only\nZZ\n```\n> [!warning] For the DM\n> ZZ\n\n1. crow\n2. cat",
    "list.txt": "d2 Omens\n1 crow %%ZZ%%\n2 cat",
    "page.html": "<table><tr><td>1<td>crow<!-- ZZ --><tr><td>2<td>cat<span hidden>ZZ</span></table>",
    "row.html": "<table><tr><td>1<td>crow<tr style='display:none'><td>2<td>ZZ</tr></table>",
    "block.html": "<div hidden><div>ZZ</div><ol><li>ZZ<li>ZZ</ol></div><ol><li>crow<li>cat</ol>",
    "table.json": json.dumps({"name": "Omens", "formula": "d1", "results": [SECRET_RESULT]}),
    "roll20.txt": "!import-table --omens --hide\n!import-table-item --omens --ZZ --1 --",
    "column.xlsx": workbook(lambda sheet: sheet.column_dimensions.group("C", "D", hidden=True)),
    "row.xlsx": workbook(lambda sheet: sheet.row_dimensions.group(3, hidden=True)),
    "sheet.xlsx": workbook(lambda sheet: setattr(sheet, "sheet_state", "hidden")),
}


@pytest.mark.parametrize("name", SOURCES)
def test_the_gm_gets_it_and_players_do_not(imported, name):
    result = imported(SOURCES[name], name)
    assert "ZZ" in result.yaml
    for table in result.tables:
        cells = [cell.source for row in table.rows for cell in row.cells]
        assert table.gm_only or "ZZ" not in repr(
            [table.id, table.title, table.text.source, table.columns, cells]
        )


def test_a_table_in_a_secret_callout_is_the_gms_and_the_next_is_not(imported):
    secret = "> [!gm] Truths\n> | d2 | Truth |\n> |-|-|\n> | 1 | owl |\n> | 2 | fox |\n> ZZ\n"
    public = "> [!note] Secret doors\n> | d2 | Door |\n> |-|-|\n> | 1 | oak |\n> | 2 | elm |\n"
    result = imported(f"{secret}\n{public}", "a.md")
    assert [(table.rows[0].plain_words, table.gm_only) for table in result.tables] == [
        ("owl", True),
        ("oak", False),
    ]
    assert result.tables[1].text.source == "Secret doors"


@pytest.mark.parametrize("indent", ["", "   ", "\t"])
def test_a_callout_under_a_row_leaves_the_list_whole(imported, indent):
    result = imported(f"# Omens\n\n1. crow\n{indent}> [!secret]\n{indent}> ZZ\n2. cat\n3. owl", "a.md")
    assert result.rows() == {"1": "crow", "2": "cat", "3": "owl"} and "ZZ" in result.table.gm.source


HIDDEN_HTML = [
    '<span style="display:none">ZZ <span>ZZ</span> ZZ</span>',
    "<SPAN STYLE='DISPLAY : NONE'>ZZ</SPAN>",
    '<span style="visibility: hidden">ZZ</span>',
    "<p hidden>ZZ</p>",
    '<div class="gm secret"><div>ZZ</div><div hidden>ZZ</div>ZZ</div>',
]


def holding(html, name):
    result = {"range": [1, 1], "text": f"crow {html} cat"}
    return {
        "a.md": f"| d1 | Omen |\n|-|-|\n| 1 | crow {html} cat |",
        "a.html": f"<table><col hidden><tr><th>d1<th>Omen<tr><td>1<td>crow {html} cat</table>",
        "a.json": json.dumps({"name": "Omens", "formula": "d1", "results": [result]}),
    }[name]


@pytest.mark.parametrize("name", ["a.md", "a.html", "a.json"])
@pytest.mark.parametrize("html", HIDDEN_HTML)
def test_every_source_of_html_hides_the_same_things(imported, html, name):
    result = imported(holding(html, name), name)
    assert result.rows() == {"1": "crow cat"}
    assert result.table.gm.source.count("ZZ") == html.count("ZZ")


@pytest.mark.parametrize("name", ["a.md", "a.html", "a.json"])
@pytest.mark.parametrize("attribute", ['class="secret revealed"', 'title="a hidden door"', "data-hidden"])
def test_what_only_speaks_of_hiding_stays(imported, attribute, name):
    assert imported(holding(f"<span {attribute}>and</span>", name), name).rows() == {"1": "crow and cat"}


def test_a_comment_on_a_cell_is_reported_and_not_printed(imported):
    result = imported(workbook(lambda sheet: setattr(sheet["B2"], "comment", Comment("YY", "Ann"))), "a.xlsx")
    assert "YY" not in result.yaml
    assert [message for _, message in result.said("note") if "comments" in message]


def test_a_comment_in_a_row_says_which_row(imported):
    table = imported(SOURCES["list.txt"], "a.txt").table
    assert (table.gm.source, table.gm_only) == ("1: ZZ", False)


@pytest.mark.parametrize("html", HIDDEN_HTML)
def test_a_generators_row_leaves_out_what_it_hides_with_its_rolls(imported, html):
    row = f"#bird#{html.replace('ZZ', 'ZZ #bird#')} cat"
    result = imported(json.dumps({"origin": [row], "bird": ["crow"]}), "a.json")
    assert "ZZ" not in result.yaml and result.yaml.count("bird]]") == 1 and "]] cat" in result.yaml
    assert any("is hidden, and was left out" in problem.message for problem in result.problems)
