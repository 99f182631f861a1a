"""A form changes what was changed in it, and nothing else."""

import copy
import textwrap
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.library.shapes.content_file import read_content
from generator.use_cases.writing.drafts import bundled_source
from generator.use_cases.writing.forms import read_form, write_form
from generator.use_cases.writing.grid import GridRow
from generator.use_cases.writing.values import data_of, node_of


def loaded(section, text):
    content = read_content(f"{section}:\n{textwrap.indent(text, '  ')}", "x.yaml", Path())
    assert [problem for problem in content.problems if problem.severity == "error"] == []
    return content.items[0]


def stated(value):
    if isinstance(value, dict):
        return {name: stated(inner) for name, inner in value.items()}
    return list(map(stated, value)) if isinstance(value, list) else getattr(value, "source", value)


def meaning(table):
    rows = []
    for row in table.rows:
        cells = [cell.source.strip() for cell in row.cells]
        rows.append((cells, row.key, row.weight, row.tiers, row.when and row.when.source, stated(row.values)))
    return rows


def test_bundled_tables_mean_the_same_when_every_row_is_written_afresh(bundled):
    tables = [item for item in bundled.items.values() if item.kind == "table"][::6]
    in_a_grid = 0
    for table in tables:
        text = bundled_source(table).text
        if not (form := read_form("tables", text)):
            continue
        in_a_grid += 1
        assert data_of(node_of(write_form("tables", text, form)[0].split("\n"))) == data_of(
            node_of(text.split("\n"))
        )
        for row in form.rows:
            row.source = ""
        assert meaning(loaded("tables", write_form("tables", text, form)[0])) == meaning(
            loaded("tables", text)
        )
    assert in_a_grid > 0.9 * len(tables)


AS_TYPED = """\
omens:   # for Thursdays
    title: 'Omens'
    credit: Jo
    rows:   # in order of doom
    # the mild ones
    - Marked Man: pay double
    - [[2d6]] crows  # or rooks

    - {text: rain, weight: 2}
    # the worst
    - text: a comet   # rare
      values: {dread: 3, signs: [fire, ice]}
    repeats: true
"""


def test_a_row_that_is_changed_keeps_its_comments_and_the_rest_their_bytes():
    form = read_form("tables", AS_TYPED)
    assert [row.cells for row in form.rows] == [
        ["Marked Man: pay double"],
        ["[[2d6]] crows"],
        ["rain"],
        ["a comet"],
    ]
    form.rows[1].cells = ["[[3d6]] crows"]
    form.rows[3].values["dread"] = "4"
    form.texts["gm"] = "One.\n\n# Two"
    text, origins = write_form("tables", AS_TYPED, form)
    assert text == textwrap.dedent("""\
        omens:   # for Thursdays
            title: 'Omens'
            credit: Jo
            gm: |
              One.

              # Two
            rows:   # in order of doom
              # the mild ones
              - Marked Man: pay double
              - "[[3d6]] crows"  # or rooks

              - {text: rain, weight: 2}
              # the worst
              # rare
              - text: a comet
                values: {dread: 4, signs: [fire, ice]}
            repeats: true
        """)
    assert [origins[line] for line in (1, 5, 10, 16)] == ["title", "gm", 1, 3]


def test_the_comment_over_a_deleted_row_stays_however_often_it_is_saved():
    form = read_form("tables", AS_TYPED)
    del form.rows[0]
    text = write_form("tables", AS_TYPED, form)[0]
    again = write_form("tables", text, read_form("tables", text))[0]
    assert (again, again.count("# the mild ones"), again.count("Marked")) == (text, 1, 0)


@pytest.mark.parametrize(
    "text",
    [
        "t: {title: T, rows: [a, b]}  # note\n",
        "t:\n  rows: [a,  # note\n    b\n  ]\n",
        "t:\n  rows:\n    [a, b]  # note\n",
        "t:\n\trows:\n\t\t1: a  # note\n\t\t2: b\n",
        "t:\n  rows:\n    tier 1: [a]  # note\n    tier 2-4:\n    - b\n",
    ],
)
def test_any_way_of_writing_rows_opens_in_the_grid(text):
    form = read_form("tables", text)
    form.rows[0].cells = ["c"]
    written = write_form("tables", text, form)[0]
    assert [row[0] for row in meaning(loaded("tables", written))] == [["c"], ["b"]]
    assert written.count("# note") == 1


@pytest.mark.parametrize(
    "rows",
    ["\n    - &a one\n    - *a", "\n    - {text: a, wieght: 2}", " [a, b", " a", "\n    - a\n  rows: [b]"],
)
def test_what_a_grid_would_lose_is_left_to_yaml(rows):
    assert read_form("tables", f"t:\n  rows:{rows}\n") is None


PIECES = [
    "a",
    "Text",
    "text",
    ": ",
    " #",
    "# ",
    "- ",
    ", ",
    "'",
    '"',
    "\\",
    "[",
    "]",
    "{",
    "}",
    "é",
    "00",
    "no",
    "*a",
    "&a",
    "\n",
    "\t",
    "|",
]
TYPED = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join).map(str.strip).filter(bool)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(TYPED, TYPED, st.booleans(), st.booleans())
def test_whatever_is_typed_is_read_back(first, second, is_numbered, is_wide):
    form = read_form("tables", "t:\n")
    form.texts |= {"title": first, "text": second}
    form.is_numbered = is_numbered
    form.lists["columns"] = [first, second] if is_wide else []
    cells = [first, second] if is_wide else [first]
    form.rows = [
        GridRow(cells, "1" * is_numbered),
        GridRow(cells, "2" * is_numbered, values={"note": second}),
    ]
    assert read_form("tables", write_form("tables", "t:\n", copy.deepcopy(form))[0]) == form
