import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.library.shapes.content_file import read_content
from generator.problems import ContentError

CLEAN = "tables:\n  t:\n    rows:\n      1: Café – noir\n      2: Tea\n"


def listed(*rows):
    return "tables:\n  a: {rows: [x]}\n  t:\n    rows:\n" + "".join(f"      - {row}\n" for row in rows)


def keyed(*rows):
    return "tables:\n  a: {rows: [x]}\n  t:\n    rows:\n" + "".join(
        f"      {n}: {r}\n" for n, r in enumerate(rows, 1)
    )


TYPED = [
    *[
        "00",
        "+2",
        "1.10",
        "1e3",
        "no",
        "null",
        "2024-13-45",
        "Marked Man: pay double",
        "Note: one: two",
        "Odds:",
    ],
    *[
        "[[a]]",
        "[[a]] with [[2d6]] in [[a]]",
        "{{ 7*7 }}",
        "{{ 1 | words }} men",
        "[[a]]: so",
        "[x] marks it",
    ],
    *[
        '"Halt," she says',
        "'Tis the watch's night",
        'Says: "no"',
        "% of the take",
        "@ the bar",
        "Loot: [a, b]",
    ],
]


@pytest.mark.parametrize("form", [listed, keyed])
@pytest.mark.parametrize("text", TYPED)
def test_a_row_is_read_as_typed(rows, form, text):
    assert rows(form(text, "last")) == [text, "last"]


@pytest.mark.parametrize("form", [listed, keyed])
def test_a_row_may_start_with_emphasis(rows, form):
    assert rows(form("*Sleep* is cast", "**Bold:** yes")) == ["Sleep is cast", "Bold: yes"]


@pytest.mark.parametrize("form", [listed, keyed])
@pytest.mark.parametrize(
    "text", ["&c. and so on", "!Danger ahead", "Table #3 is rigged", "#3 is rigged", '"Open quote']
)
def test_text_that_yaml_would_lose_is_reported_with_its_quoting(problems, form, text):
    found = [problem for problem in problems(form(text, "last")) if problem.place.line == 5]
    assert any(f'"{text}"' in problem.remedy or f"'{text}'" in problem.remedy for problem in found)


def test_one_word_in_brackets_is_a_cell_only_under_columns(rows):
    assert rows(listed("[Secret]", "last")) == ["[Secret]", "last"]
    assert rows("tables:\n  t:\n    columns: [A]\n    rows:\n      - [Secret]") == ["Secret"]


def test_a_real_comment_is_no_problem(problems):
    assert problems(keyed("one  # the usual", "two # rare")) == []


def test_mending_a_row_leaves_block_text_alone(load):
    library = load(
        listed("[[a]] again") + "rules:\n  r:\n    text: |\n      - [[a]] first\n      key: b: c\n"
    )
    assert library.items["r"].text.source == "- [[a]] first\nkey: b: c"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("cp1252"),
        f"---\n{CLEAN}...\n".encode(),
        f"format: 1\n---\n{CLEAN}".encode(),
        CLEAN.replace("  ", "\t").encode(),
        CLEAN.replace("  ", "\u00a0\u00a0").replace(": ", ":\u00a0").encode(),
        CLEAN.replace("tables", "Tables").replace("rows", "ROWS").replace("  t:", "  T:").encode(),
        "tables:\n  a: &base {rows: {1: Café – noir, 2: Tea}}\n  t: {<<: *base, title: T}\n".encode(),
    ],
)
def test_files_as_people_save_them(rows, saved):
    assert rows(saved) == ["Café – noir", "Tea"]


def test_tabs_among_spaces_are_named(problems):
    [problem] = problems(CLEAN.replace("      2", "\t2").encode())
    assert (problem.place.line, "tab" in problem.message) == (5, True)


def test_flow_scalars_that_the_fast_parser_refuses(rows):
    assert rows("tables:\n  t:\n    rows: [2:1, what?, x]\n") == ["2:1", "what?", "x"]


def test_every_extension_and_an_empty_file(gen, write):
    write("content/a.yml", "tables: {a: {rows: [x]}}")
    write("content/deep/b.YAML", "tables: {b: {rows: ['[[a]]']}}")
    write("content/empty.yaml", "")
    assert gen.json("roll", "b")["results"][0]["text"] == "x"


@pytest.mark.parametrize(
    "content",
    [
        "tables:\n  t:\n    rows:\n      1: a\n      1: b\n",
        "format: 1\n\ntables:\n  t: {rows: [a]}\n  t: {rows: [b]}\n",
    ],
)
def test_a_key_twice_names_both_lines(problems, content):
    [problem] = problems(content)
    assert "line 4" in problem.message
    assert "line 5" in problem.message


PIECES = """
tables: sheets: rules: games: packs: layout: t: rows: fields: text: roll: values: 1-3: - [ ] { } [[
]] {{ }} , d6 x *a &a ! " # |
"""


@given(st.lists(st.sampled_from([*PIECES.split(), "\n", "\n  ", "\n    ", "\n      ", "\t"]), max_size=25))
def test_any_file_gives_content_or_located_problems(pieces):
    try:
        found = read_content(" ".join(pieces), "f.yaml", ".").problems
    except ContentError as error:
        found = error.problems
    assert all(problem.place.line and problem.remedy for problem in found)


@pytest.mark.parametrize("name", ["loot.small", "café", "a/b"])
def test_an_anchor_may_have_any_name_that_yaml_allows(gen, write, name):
    write("content/a.yaml", f"tables:\n  a:\n    rows: &{name}\n      - A comb\n  b:\n    rows: *{name}\n")
    assert gen.json("roll", "b")["results"][0]["text"] == "A comb"
