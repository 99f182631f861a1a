"""Today's code beside the first release's, which had far less content. Nothing may slip by a fifth.

Its figures against other libraries cannot show that, since those libraries' own times move by more.
"""

import compileall
import io
import statistics
import sys
import tarfile
from pathlib import Path

from tests.benchmarks.inputs import big_table, sentence_grammar
from tests.benchmarks.measure import CLONE, FOUR_IMPORTS, GEN, Result, medians, process
from tests.benchmarks.printing import VENUE

RELEASE = "de9f69c"
MOST = 1.2
TIMER = """
import sys, timeit
from pathlib import Path
from generator.chance.dice_notation import parse_dice
from generator.chance.draws import Draws
from generator.library.load import load_library
from generator.library.table_rolls import TableRolls
draws, library = Draws("bench"), load_library([Path("sentence.yaml")])
times = int(sys.argv[2])
print(min(timeit.repeat(sys.argv[1], number=times, globals=globals())) / times)
"""
CALLS = (
    ("Roll 3d6", "parse_dice('3d6').roll(draws)", 20_000),
    ("Roll 4d6kh3", "parse_dice('4d6kh3').roll(draws)", 20_000),
    ("Ten nested tables, 1,000 times", "TableRolls(library, library.items['origin'], 'bench').roll(1000)", 1),
    ("Odds of 100d100", "parse_dice.__wrapped__('100d100').distribution", 1),
    ("Odds of 4d6kh3", "parse_dice.__wrapped__('4d6kh3').distribution", 500),
    ("Odds of 20d10kh5", "parse_dice.__wrapped__('20d10kh5').distribution", 200),
)


def release():
    old = Path("release").resolve()
    with tarfile.open(fileobj=io.BytesIO(process("git", "-C", CLONE, "archive", RELEASE)())) as archive:
        archive.extractall(old, filter="data")
    compileall.compile_dir(old / "generator", quiet=1)

    def both(*command):
        return process(*command), process(*command, clone=old)

    today, then, imports = medians(*both(*VENUE, "--format", "json"), process(*FOUR_IMPORTS), repeats=61)
    yield Result("Venue to JSON, against the first release", today, then, MOST)
    yield Result("The first release's venue to JSON, against four imports", then, imports, 2)
    times = medians(*both(*GEN, "check", big_table(10_000)), repeats=31)
    yield Result("Check 10,000 rows, against the first release", *times, MOST)
    sentence_grammar()
    for work, call, count in CALLS:
        turns = [
            [float(timed()) for timed in both(sys.executable, "-c", TIMER, call, count)] for _ in range(5)
        ]
        yield Result(
            f"{work}, against the first release", *map(statistics.median, zip(*turns, strict=True)), MOST
        )
