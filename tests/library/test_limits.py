"""Packs from strangers: each of these is refused, with the limit named."""

import re
from pathlib import Path

import pytest

from generator import limits

ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
DOUBLING_FIELDS = "sheets:\n  s:\n    fields:\n      f0: abcdefgh\n" + "".join(
    f"      f{n}: '{{{{ f{n - 1} ~ f{n - 1} }}}}'\n" for n in range(1, 40)
)


def chain(length, row):
    tables = "".join(f"  t{n}: {{rows: ['{row.format(f'[[t{n + 1}]]')}']}}\n" for n in range(length))
    return f"tables:\n{tables}  t{length}: {{rows: ['']}}\nsheets:\n  s: {{fields: {{a: '[[t0]]'}}}}"


HOSTILE = {
    "size": "#" * (limits.FILE_BYTES + 1),
    "nesting": "a: " + "[" * 100_000,
    "aliases": ALIASES,
    "rows": "tables:\n  t:\n    rows:\n" + "      - a\n" * (limits.ROWS + 1),
    "dice": "tables: {t: {rows: ['[[999999999d6]]']}}",
    "sides": "tables: {t: {roll: d999999999, rows: {1: a}}}",
    "depth": chain(300, "{0}"),
    "breadth": chain(30, "{0}{0}{0}"),
    "text": DOUBLING_FIELDS,
    "count": "sheets: {s: {fields: {a: {text: x, count: 999999999}}}}",
    "nested counts": "sheets:\n  s: {fields: {a: {sheet: u, count: 500}}}\n"
    "  u: {fields: {a: {text: x, count: 500}}}",
    "embeds": "rules:\n  r30: {text: end}\n"
    + "".join(f'  r{n}: {{text: "![[r{n + 1}]]\\n\\n![[r{n + 1}]]"}}\n' for n in range(30)),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_past_a_limit_is_refused(gen, write, name):
    write("pack.yaml", HOSTILE[name].encode())
    report = gen("check", "pack.yaml", status=1).stderr
    assert "limit" in report
    assert "pack.yaml" in report


def test_ten_thousand_rows_are_within_the_limits(gen, write):
    rows = "".join(f"      - {{text: row {n}, weight: 1, values: {{n: {n}}}}}\n" for n in range(10_000))
    write("content/big.yaml", "tables:\n  big:\n    rows:\n" + rows)
    assert gen.json("roll", "big", "--at", "10000")["results"][0]["text"] == "row 9999"


def test_a_link_out_of_the_folder_is_not_read(links, gen, write, tmp_path):
    write("pack/own.yaml", "")
    (tmp_path / "pack/link.yaml").symlink_to(write("outside.yaml", "private-word: 1"))
    report = gen("check", "pack", status=1).stderr
    assert "leaves the content folder" in report
    assert "private-word" not in report


@pytest.mark.parametrize(
    "source", ["../outside.png", "{root}/outside.png", "link.png", "http://127.0.0.1:9/a.png"]
)
def test_a_picture_outside_the_folder_is_refused(links, gen, write, tmp_path, source):
    write("pack/a.yaml", f"rules: {{r: {{text: '![x]({source.format(root=tmp_path)})'}}}}")
    (tmp_path / "pack/link.png").symlink_to(write("outside.png", b"private"))
    assert "content folder" in gen("check", "pack", status=1).stderr


def test_content_sends_no_escape_codes_to_the_terminal(gen, write):
    write("content/a.yaml", r'tables: {t: {rows: ["a\e]0;title\ab"]}}')
    assert "\x1b" not in gen("roll", "t").stdout


def test_the_manual_states_every_limit():
    manual = (Path(__file__).parents[2] / "docs/limits.md").read_text(encoding="utf-8")
    stated = set(re.findall(r"\d(?:[\d,]*\d)?", manual))
    for name, value in vars(limits).items():
        if name.isupper():
            ends = value if isinstance(value, tuple) else [value]
            assert {f"{end:,}" for end in ends} <= stated, name
