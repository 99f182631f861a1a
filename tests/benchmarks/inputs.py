"""Content files that several benchmarks read, written to the current folder."""

from pathlib import Path


def big_table(rows):
    path = Path(f"rows-{rows}.yaml")
    lines = (
        f"      - text: Entry {n} of the long table\n        weight: {1 + n % 3}\n        tier: 1-4\n"
        for n in range(rows)
    )
    path.write_text("tables:\n  long:\n    rows:\n" + "".join(lines))
    return path


def sentence_grammar():
    """A sentence rolls three tables, and each of those rolls two more: ten tables in all."""
    grammar = {"origin": ["#a0# met #a1# near #a2#."]}
    for n in range(3):
        grammar[f"a{n}"] = [f"the #b{n}# #c{n}# of row {row}" for row in range(20)]
        grammar[f"b{n}"], grammar[f"c{n}"] = (
            [f"{kind} {row}" for row in range(20)] for kind in ("odd", "thing")
        )
    lines = ["tables:"]
    for name, rows in grammar.items():
        rolled = (row.replace(" #", " [[").replace("#a0", "[[a0").replace("#", "]]") for row in rows)
        lines += [f"  {name}:", "    rows:", *(f'      - "{row}"' for row in rolled)]
    Path("sentence.yaml").write_text("\n".join(lines))
    return grammar
