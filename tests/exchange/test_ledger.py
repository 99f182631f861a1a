"""Every line and cell of a source is used, or reported with its place."""

import io
import itertools
import json
import random
import re

import pytest
from openpyxl import Workbook

from generator.exchange.importing import import_sources

# In each of these, `@` becomes a word that stands nowhere else, and `%` the next roll or a wrong one.
TEXT = ["% @", "%. @ @", "%) @", "% - @", "@", "@ @.", "@:", "d4 @", "- @", "   1. @", "Source: @", "", ""]
PIPES = ["| % | @ |", "| % | @ | @ |", "| | @ |", "| @ | |", "| d4 | @ |", "|-|-|", "| % | @ | % | @ |"]
NOTES = [
    "# @",
    "## d4 @",
    "**@**",
    "> @",
    "@ %%@%%",
    "```js",
    "```",
    "---",
    "{{@",
    "| % | @ |\n| ^| @ ^|",
    "@ | @",
]
CELLS = [
    "%,@",
    "%,@",
    "%,@,@",
    ",@",
    "@,",
    "@,@",
    "d4,@",
    "%,@,,%,@",
    '%,"@',
    "@,%",
    "@,Weight",
    "Total,4",
    ",",
]
TAGS = [
    "<table>",
    "</table>",
    "<tr><td>%<td>@</tr>",
    "<tr><th>d4<th>@</tr>",
    "<tr><td rowspan=2>@</tr>",
    "<ol>",
    "<li>@",
    "</ol>",
]
LINES = {
    "a.txt": TEXT,
    "a.md": TEXT + PIPES * 2 + NOTES,
    "a.csv": CELLS,
    "a.xlsx": CELLS,
    "a.html": [*TAGS, "<h2>@</h2>", "<p>@ <b>@</b>", "<nav>@</nav>", "<span hidden>@</span>"],
    "a.perchance": [
        "@",
        "@",
        "  @",
        "  @^2",
        "    @",
        "@ = @",
        "  @ = @",
        "  {@|@}",
        "  [@]",
        "// @",
        "  @^0",
    ],
    "roll20.txt": ["!import-table-item --@ --@ --1 --", "!import-table-item --a --@ --0 --@", "@"],
}


def source_lines(name, seed):
    chance = random.Random(seed)
    words = ("Zq" + "".join(letters) for letters in itertools.product("bcfghjk", repeat=3))
    rolls = itertools.count(1)

    def fill(mark):
        if mark[0] == "@":
            return next(words)
        return str(next(rolls) if chance.random() < 0.8 else chance.randint(0, 5))

    shapes = chance.choices(chance.sample(LINES[name], min(7, len(LINES[name]))), k=chance.randint(2, 14))
    return re.sub("@|(?<!%)%(?!%)", fill, "\n".join(shapes)).split("\n")


def saved(name, lines):
    if not name.endswith(".xlsx"):
        return "\n".join(lines)
    book, stream = Workbook(), io.BytesIO()
    for line in lines:
        book.active.append(line.split(","))
    book.save(stream)
    return stream.getvalue()


def unaccounted(lines, imported):
    """The words that are not in the YAML, nor in a warning, nor on a line that is said to be left out."""
    reported = set()
    for problem in imported.problems:
        if "left out" in problem.message:
            last = re.search(r"to (?:line )?(\d+)$", problem.message)
            reported.update(range(problem.place.line, int(last[1] if last else problem.place.line) + 1))
    kept = "".join(
        [imported.yaml, *(problem.message for problem in imported.problems if problem.remedy)]
    ).lower()
    found = [(number, word) for number, line in enumerate(lines, 1) for word in re.findall(r"Zq\w+", line)]
    return [word for number, word in found if word.lower() not in kept and number not in reported]


@pytest.mark.parametrize("name", LINES)
def test_every_word_is_used_or_reported(name):
    read = 0
    for seed in range(40 if name.endswith("xlsx") else 250):
        lines = source_lines(name, seed)
        imported = import_sources({name: saved(name, lines)}, format="roll20" if "roll20" in name else "")
        if imported.files:
            read += 1
            assert not unaccounted(lines, imported), "\n".join(
                [*lines, imported.yaml, *map(str, imported.problems)]
            )
    assert read > 20


TREES = {
    "foundry": lambda rows: {
        "name": "A",
        "formula": "d6",
        "results": [{"range": span, "text": text} for span, text in rows],
    },
    "datasworn": lambda rows: {
        "oracles": {"a": {"rows": [{"min": span[0], "max": span[1], "text": text} for span, text in rows]}}
    },
    "5etools": lambda rows: {"table": [{"name": "A", "rows": [[span[0], text] for span, text in rows]}]},
    "tracery": lambda rows: {"origin": [f"[a{span[0]}:{text}]#a{span[1]}#" for span, text in rows]},
}


@pytest.mark.parametrize("format", TREES)
def test_every_row_of_a_tree_is_used(format):
    for seed in range(40):
        chance = random.Random(seed)
        rows = [(chance.choices([None, 1, 2, 3, 6, 9], k=2), f"Zq{letter}") for letter in "bcfgh"]
        imported = import_sources({"a.json": json.dumps(TREES[format](rows))})
        assert [text for _, text in rows if text not in imported.yaml] == [], imported


def test_a_clean_source_has_nothing_to_report():
    assert (
        import_sources({"a.md": "# Omens\nAt dusk.\n\n| d2 | Result |\n|-|-|\n| 1 | A |\n| 2 | B |"}).problems
        == []
    )
