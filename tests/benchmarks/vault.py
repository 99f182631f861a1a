"""`gen import` of a vault of 500 notes."""

import random
from pathlib import Path

from tests.benchmarks.measure import GEN, Result, peak_megabytes, process, seconds

NOTES = 500
WORDS = ["old", "grey", "wolf", "tower", "ferry", "debt", "ember", "under", "the", "broken", "sings", "of"]


def write_vault(folder):
    """Each note has prose, a d100 of 50 rows, a table of two columns and a list, and rolls other notes."""
    chance = random.Random(1)

    def words(count):
        return " ".join(chance.choices(WORDS, k=count))

    for number in range(NOTES):
        lines = ["---", "tags: [tables]", "---", f"# Place {number}", words(60), "", "## Events", ""]
        lines += ["| dice: 1d100 | Event |", "|---|---|"]
        for row in range(50):
            roll = f"`dice: 2[[Place {chance.randrange(NOTES)}#^folk]]\\|Name`" if row % 5 == 0 else ""
            lines.append(f"| {2 * row + 1}-{2 * row + 2} | {words(8)} **{words(1)}** {roll} |")
        lines += ["^events", "", "## Folk", "", "| Name | Trade |", "|---|---|"]
        lines += [f"| {words(2)} | {words(2)} |" for _ in range(20)]
        lines += ["^folk", "", "## d12 Rumours", *(f"{row}. {words(10)}" for row in range(1, 13))]
        note = folder / f"Region {number % 20}" / f"Place {number}.md"
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text("\n".join(lines), encoding="utf-8")


def vault():
    write_vault(Path("Vault"))
    command = [*GEN, "import", "Vault", "-o", "imported", "--force"]
    yield Result("Import a vault of 500 notes", seconds(process(*command)), 20, 1)
    yield Result("Memory for that import", peak_megabytes(*command), 400, 1, "MB")
