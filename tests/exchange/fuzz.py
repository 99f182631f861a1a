"""Damages a sample of each format at random, and imports it. Run as `python fuzz.py FIRST_SEED COUNT`.

It prints each case before it starts, so that the last line names one that hangs or runs out of memory.
"""

import io
import json
import random
import re
import sys
import zipfile

from openpyxl import Workbook

from generator.exchange.importing import import_sources

MEMORY = 600_000_000
ORACLE = {
    "dice": "1d2",
    "rows": [{"min": 1, "max": 2, "text": "[A](id:a/b)", "oracle_rolls": [{"oracle": "a"}]}],
}
RESULTS = [
    {"range": [1, 2], "text": "<b>A</b> [[/r 1d6]] @UUID[a.b]{c}"},
    {"range": [2, 4], "type": 1, "resultId": "a"},
]
SAMPLES = {
    "markdown": "---\ntitle: A\n---\n# d2 B %%c%%\n| dice: 1d2 | C | D |\n|-|-|-|\n"
    "| 1 | `dice: 2[[a^e]]|C` | {{f g}} |\n"
    "| 2 | [h](#b) | ^|\n^e\n\n1. I\n   1. j\n   2. k\n2. L <br>\n- m\n<table><tr><td>1<td>n</table>\n",
    "html": "<h1>A</h1><table><tr><th>d2<th>B<tr><td rowspan=2>1<td colspan=2><b>c</b>&amp;<tr><td>2</table>"
    "<ol><li>d<li>e",
    "csv": 'A,,\nd4,B,Weight\n1-2,"c, d",1/2\n03-Apr,[[1d4]],3%\n\nE,Weight\nf,2\n',
    "text": "A:\nd6 B\n1 - 20 c-\nd\n2-3. E 5 F\n4 G 6 H\n\nI:\n- j\n- k\nSource: L\n",
    "foundry": json.dumps({"_id": "a", "name": "A", "formula": "1d6", "results": RESULTS}),
    "roll20": "!import-table --a --show\n!import-table-item --a --b <%%91%%> [[1t[a]]] --2 --\n",
    "datasworn": json.dumps({"_id": "a", "oracles": {"b": ORACLE}}),
    "tracery": json.dumps(
        {"origin": ["#[a:#b#,c][#d#]b.a.s# #a# \\#"], "b": ["", "<b>e"], "d": "[f:g][f:POP]"}
    ),
    "perchance": 'output\n  {a} [x = a.selectOne, ""][x.c] {1-6} d{s} {e|[a]^2} [a.selectMany(1,2)]\n'
    "a\n  b^0.5 // f\n    c = g\n",
    "5etools": json.dumps(
        {
            "table": [
                {
                    "name": "A",
                    "colLabels": ["d2", "B"],
                    "rows": [[1, "{@b {@dice 1d4}}"], [{"roll": {"exact": 2}}, "c"]],
                }
            ]
        }
    ),
}
ODD = [
    "0",
    "-1",
    "99999999999",
    "1e9",
    "²",
    "null",
    "[]",
    "{}",
    '""',
    "\n",
    " ",
    "\t",
    "\\",
    "d1000000",
    "\u2028",
]


def damaged(text, chance):
    pieces = re.findall(r"\w+|.", text, re.DOTALL)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(pieces) + 1)
        stretch = pieces[at : at + chance.randint(1, 8)]
        # Long repeats find what is quadratic.
        repeated = ["".join(stretch) * chance.choice([2, 2, 2, 2, 50, 50, 1500])]
        changed = chance.choice(
            [[], repeated, [chance.choice(ODD), *stretch[1:]], [chance.choice(pieces or ODD), *stretch]]
        )
        pieces[at : at + len(stretch)] = changed
    return "".join(pieces)


def damaged_workbook(chance):
    book, whole, result = Workbook(), io.BytesIO(), io.BytesIO()
    for row in [["d2", "A", "B"], [1, "c", "=A1"], [2, 0.5, "d"]]:
        book.active.append(row)
    book.active.column_dimensions["C"].hidden = True
    book.save(whole)
    with zipfile.ZipFile(whole) as before, zipfile.ZipFile(result, "w") as after:
        for name in before.namelist():
            text = before.read(name).decode()
            if "sheet1" in name:  # only within its values, or it would seldom be XML at all
                text = re.sub(
                    r'(?<=")\w+(?=")|(?<=>)\w+',
                    lambda old: damaged(old[0], chance) if chance.random() < 0.04 else old[0],
                    text,
                )
            after.writestr(name, text)
    return result.getvalue()


def run(format, seed):
    chance = random.Random(f"{format} {seed}")
    source = damaged_workbook(chance) if format == "xlsx" else damaged(SAMPLES[format], chance)
    imported = import_sources({"a": source}, format=format if seed % 4 else "")
    assert imported.files or any(problem.severity == "error" for problem in imported.problems)
    assert all(problem.place and problem.place.path == "a" for problem in imported.problems)


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    first, count = map(int, sys.argv[1:])
    for format in [*SAMPLES, "xlsx"]:
        for seed in range(first, first + count):
            print(format, seed, flush=True)
            run(format, seed)
