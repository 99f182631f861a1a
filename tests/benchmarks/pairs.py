import compileall
import contextlib
import os
import platform
import sys
import tempfile
from fractions import Fraction
from pathlib import Path

import d20
import icepool
import tracery

from generator.chance.dice_notation import parse_dice
from generator.chance.draws import Draws
from generator.library.load import layers, load_library
from generator.library.table_rolls import TableRolls
from tests.benchmarks.desk import desk
from tests.benchmarks.inputs import big_table, sentence_grammar
from tests.benchmarks.maps import maps
from tests.benchmarks.measure import CLONE, FOUR_IMPORTS, GEN, Result, medians, process, seconds
from tests.benchmarks.printing import VENUE, long, pdf
from tests.benchmarks.release import release
from tests.benchmarks.repeats import share_repeating
from tests.benchmarks.static_desk import static
from tests.benchmarks.vault import vault


def json():
    yield Result(
        "Venue to JSON, against four imports",
        *medians(process(*VENUE, "--format", "json"), process(*FOUR_IMPORTS), repeats=21),
        2,
    )


def campaign():
    """200 kept sheets and 500 nights. One house is copied under 200 ids, and one entry logged 500 times."""
    process(*VENUE, "--keep", "house-0", "--format", "json")()
    process(*GEN, "log", "house-0", "--heat", 5, "--owes", "Jo=200", "--barred", "Jo", "--note", "A note.")()
    kept = Path("content/kept/house-0.yaml").read_text("utf-8")
    for number in range(1, 200):
        Path(f"content/kept/house-{number}.yaml").write_text(kept, "utf-8")
    head, start, entry = Path("content/journal.yaml").read_text("utf-8").partition("  - venue: ")
    entry = entry.replace("    night: 1\n", "")
    entries = (start + entry.replace("house-0", f"house-{number % 200}") for number in range(500))
    Path("content/journal.yaml").write_text(head + "".join(entries), "utf-8")
    Path("content").rename("campaign")
    new = [*GEN, "venue", "--tier", 3, "--format", "json"]  # with no seed, so that it avoids what is kept
    times = medians(process(*new, "--content", "campaign"), process(*new), repeats=21)
    yield Result("Venue to JSON in a long campaign, against none", *times, 1.5)


def check():
    path = big_table(10_000)
    load = process(sys.executable, "-c", f"import ruamel.yaml; ruamel.yaml.YAML().load(open('{path}'))")
    yield Result(
        "Check 10,000 rows, against ruamel.yaml", *medians(process(*GEN, "check", path), load, repeats=5), 0.3
    )


def each(call, times):
    """The results are dropped: kept, they set off a full garbage collection in one side's turn."""

    def repeated():
        for _ in range(times):
            call()

    return repeated


def dice():
    for text in ("3d6", "4d6kh3"):
        draws = Draws("bench")
        ours = each(lambda text=text, draws=draws: parse_dice(text).roll(draws), 20_000)
        times = medians(ours, each(lambda text=text: d20.roll(text), 20_000))
        yield Result(f"Roll {text}, against d20", *(time / 20_000 for time in times), 1 / 3)


def sentence():
    grammar = sentence_grammar()
    library, theirs = load_library([Path("sentence.yaml")]), tracery.Grammar(grammar)

    def ours():
        return TableRolls(library, library.items["origin"], "bench").roll(3000)

    assert len(ours()[0].text.split()) == len(theirs.flatten("#origin#").split())
    times = medians(ours, each(lambda: theirs.flatten("#origin#"), 3000))
    yield Result("Ten nested tables, against tracery", *(time / 3000 for time in times), 1 / 5)


def odds():
    for text, count, sides, keep, target in (
        ("100d100", 100, 100, 0, 1 / 50),
        ("4d6kh3", 4, 6, 3, 1),
        ("20d10kh5", 20, 10, 5, 1),
    ):
        found = {}

        def ours(text=text, found=found):
            found["ours"] = parse_dice.__wrapped__(text).distribution

        def theirs(count=count, sides=sides, keep=keep, found=found):
            die = icepool.Die(range(1, sides + 1))  # a new die, as icepool keeps its sums on the old one
            found["theirs"] = die.highest(count, keep) if keep else count @ die

        times = medians(ours, theirs, repeats=1 if count == 100 else 15, warm=False)
        die = found["theirs"]
        assert found["ours"].chances() == {
            total: Fraction(ways, die.denominator()) for total, ways in die.items()
        }
        yield Result(f"Odds of {text}, against icepool", *times, target)


def build():
    cores = sorted(os.sched_getaffinity(0))
    one = seconds(process(*GEN, "build", "-o", "one", cores=cores[:1]))
    on_two = process(*GEN, "build", "-o", "two", cores=cores[:2])
    two = seconds(on_two)
    [again] = medians(on_two, repeats=5, warm=False)
    yield Result("Build on two cores, against one", two, one, 1 / 1.6)
    yield Result("Build again, against the first", again, two, 1 / 13.3)


def scale():
    rows = (process(*GEN, "check", big_table(count)) for count in (10_000, 1000))
    yield Result("Check 10,000 rows, against 1,000", *medians(*rows, repeats=7), 3)


def repeats():
    library = load_library(layers(local=None))
    for tier in library.world.tiers:
        share = 100 * share_repeating(library, tier)
        yield Result(f"Pairs of tier {tier} venues that share a line", share, 25, 1, "%")


PAIRS = {
    pair.__name__: pair
    for pair in (
        pdf,
        long,
        json,
        campaign,
        check,
        dice,
        sentence,
        odds,
        release,
        maps,
        build,
        scale,
        repeats,
        desk,
        static,
        vault,
    )
}


def run(names):
    if unknown := set(names) - set(PAIRS):
        return f"There is no benchmark {', '.join(unknown)}. Choose from {', '.join(PAIRS)}."
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Work | Ours | Other | Ratio | Target | |\n|---|---|---|---|---|---|")
    compileall.compile_dir(CLONE / "generator", quiet=1)  # as pip does, and as the peers' code already is
    missed = False
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name in names or PAIRS:
            for result in PAIRS[name]():
                print(result, flush=True)
                missed |= not result.met
    return int(missed)
