"""Secrets typed in the wrong place, and notes that are for nobody."""

import textwrap

import pytest

from generator.library.load import load_library


def rule(body):
    return "rules:\n  it:\n" + textwrap.indent(body, "    ")


def table(body):
    return "tables:\n  it:\n" + textwrap.indent(body, "    ")


def sheet(body):
    return "sheets:\n  it:\n" + textwrap.indent(body, "    ")


# Each holds OPEN, which is for everyone, and PLOT, which is not. The number is the line of the slip.
SLIPS = [
    (5, rule("text: |\n  OPEN\n  gm: the mayor\n  and PLOT")),
    (5, rule("text: |\n  OPEN\n  gm: |\n      PLOT")),
    (5, rule("text: >\n  OPEN\n  GM: PLOT")),
    (4, rule("text: OPEN\n  gm: PLOT")),
    (4, rule('text: "OPEN\n  GM: PLOT"')),
    (5, rule("text: |\n  OPEN\n  audience: gm\n  PLOT")),
    (5, rule("text: |\n  OPEN\n  Audiance: DM\n  PLOT")),
    (5, rule("text: |\n  - OPEN\n  - **GM note:** PLOT\ngm: more")),
    (3, rule("text: OPEN. For the GM: PLOT")),
    (3, rule("text: OPEN. DM: PLOT")),
    (3, rule("text: OPEN. DM: [[1d4]] PLOT")),
    (3, rule("text: OPEN. DM: 3 PLOT")),
    (3, rule("text: OPEN (DM only: PLOT)")),
    (3, rule("text: OPEN (GM: PLOT {{ n }})\nvalues: {n: 2}")),
    (5, rule("text: OPEN\nexample: |\n  GM: PLOT")),
    (4, rule("text: OPEN\nsummary: Short. gm:PLOT")),
    (6, rule("text: x\nrulings:\n  - OPEN\n  - gm: PLOT")),
    (5, rule("text: x\nrulings:\n  - gm:\n  - PLOT\nexample: OPEN")),
    (5, rule("text: OPEN {{ gm }}\nvalues:\n  gm: PLOT")),
    (3, rule("title: Curfew (GM: PLOT)\ntext: OPEN")),
    (6, table("roll: d2\nrows:\n  - OPEN\n  - gm: PLOT")),
    (5, table("rows:\n  - OPEN\n  - GM: PLOT: truly")),
    (4, table("rows:\n  - OPEN. GM: PLOT")),
    (5, table("rows:\n  - OPEN\n    gm: PLOT")),
    (5, table("rows:\n  - text: OPEN\n    gm: PLOT")),
    (4, table("rows:\n  - text: OPEN. GM: PLOT {{ n }}\n    values: {n: 1}")),
    (5, table("rows:\n  1: OPEN\n  2: gm: PLOT")),
    (6, table("rows:\n  1: OPEN\n  2: x\n  gm: PLOT")),
    (6, table("rows:\n  any tier:\n    - OPEN\n    - gm: PLOT")),
    (5, table("columns: [A, B]\nrows:\n  - [OPEN, GM: PLOT]")),
    (5, sheet("fields:\n  a: OPEN\n  gm: PLOT")),
    (7, sheet("fields:\n  a: OPEN\n  b: |\n    x\n    GM: PLOT")),
    (7, sheet("fields: {a: x}\nlayout:\n  - text: |\n      OPEN\n      gm: PLOT {{ a }}")),
    (6, sheet("fields: {a: x}\nlayout:\n  - columns:\n    - - facts: {Cry: OPEN, GM: PLOT}")),
    (7, sheet("fields: {a: x}\nlayout:\n  - list:\n    - OPEN\n    - gm: PLOT")),
    (8, sheet("fields: {a: x}\nlayout:\n  - text: OPEN\n  - note: |\n      PLOT\n      audience: gm")),
]


def command(content):
    return ["it"] if content.startswith("sheets") else ["handout", "it"]


@pytest.mark.parametrize(("line", "content"), SLIPS)
def test_a_slipped_secret_is_for_the_gm_alone_with_a_warning(gen, write, load, line, content):
    [problem] = load(content).problems
    assert (problem.place.line, problem.severity) == (line, "warning")
    write("content/it.yaml", content)
    assert "PLOT" in gen(*command(content), "--format", "md").stdout
    assert "OPEN" in gen(*command(content), "--format", "md", "--edition", "player").stdout
    assert "PLOT" not in gen(*command(content), "--format", "json", "--edition", "player").stdout


def test_no_slipped_secret_is_on_the_players_site(gen, write, tmp_path):
    for number, (_, content) in enumerate(SLIPS):
        write(f"content/it{number}.yaml", content.replace("  it:", f"  it{number}:"))
    write("content/pack.yaml", "packs: {mine: {title: Mine}}")
    gen("site", "--pack", "mine", "--no-pdf", "-o", "out")
    published = b"".join(path.read_bytes() for path in (tmp_path / "out").rglob("*.*") if path.is_file())
    assert (b"OPEN" in published, b"PLOT" in published) == (True, False)


@pytest.mark.parametrize(
    "content",
    [
        rule("text: |\n  PLOT\n  audience: gm"),
        rule("text: |\n  PLOT\n  audience: gm\n  title: Curfew"),
        rule("text: PLOT\n  audience: gm"),
        rule("text: |\n  PLOT\n  audience:\n    gn"),
        rule("text: PLOT\nvalues:\n  audience: GM only"),
        rule("text: PLOT\ngm: true"),
        rule("text: '{{ gm + 1 }}'\nvalues: {gm: 4412}"),
        table("rows:\n  - PLOT\n  - audience: gm"),
        table("rows:\n  1: PLOT\n  2: x\n  audience: gm"),
        sheet("fields:\n  a: PLOT\n  audience: gm"),
    ],
)
def test_a_stray_audience_covers_its_whole_item(load, content):
    library = load(content)
    assert library.items["it"].gm_only
    assert [problem.severity for problem in library.problems] == ["warning"]


@pytest.mark.parametrize(
    "text", ["Ask the GM: who won?", "Audience: two hundred", "GM\\: Roll!", "Type `gm: x`.", "Phlegm: thick"]
)
def test_other_talk_of_the_gm_is_left_alone(load, text):
    library = load(rule(f"text: |\n  {text}"))
    assert (library.items["it"].text.source, library.problems) == (text, ())


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("Run <!-- or not --> home.", "Run home."),
        ("One\n<!-- a\n\ngm: b [[nowhere]] -->\nTwo", "One\nTwo"),
        ("Run.<!— pasted —>", "Run."),
        ("Type `<!-- x -->`. <!-- y -->", "Type `<!-- x -->`."),
        ("```\n<!-- x -->\n```", "```\n<!-- x -->\n```"),
        ("\\<!-- x -->", "\\<!-- x -->"),
    ],
)
def test_a_note_is_left_out_except_in_code(load, typed, left):
    library = load(rule("text: |\n" + textwrap.indent(typed, "  ")))
    assert (library.items["it"].text.source, library.problems) == (left, ())


def test_a_note_that_is_never_closed_runs_to_the_end_with_a_warning(load):
    library = load(rule("text: |\n  One\n  <!-- two\n\n  three"))
    assert library.items["it"].text.source == "One"
    assert [problem.place.line for problem in library.problems] == [5]


def test_notes_are_left_out_of_titles_rows_and_values(load):
    body = """\
title: Birds <!-- x -->
values: {n: 3 <!-- x -->}
rows:
  - owl <!-- to do: x -->
  - Call: hoot <!-- x -->
  - wren <!-- x
  - x -->tit"""
    item = load(table(body)).items["it"]
    assert (item.title, item.values) == ("Birds", {"n": 3})
    assert [row.cells[0].source for row in item.rows] == ["owl", "Call: hoot", "wren", "tit"]


@pytest.mark.parametrize("word", ["player", "players", "all"])
def test_each_word_for_the_players_publishes_a_replacement(write, word):
    secret = write("a.yaml", "tables: {t: {rows: [x], audience: gm}}")
    public = write("b.yaml", f"tables: {{t: {{rows: [y], audience: {word}}}}}")
    library = load_library([secret, public])
    assert not library.items["t"].gm_only
    assert [problem.code for problem in library.problems] == ["override"]


def test_a_dice_modifier_is_no_secret(load):
    library = load(rule("text: 'Cover. DM: +2, or in fog. DM: -{{ dm }}'\nvalues: {dm: 1}"))
    [item] = [item for item in library.items.values() if "dm" in item.values]
    assert item.text.source.endswith("{{ dm }}") and not item.gm
