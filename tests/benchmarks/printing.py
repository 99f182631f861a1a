"""PDFs, as whole processes on two cores, beside others that print our finished HTML."""

import os
import shutil
import sys
from pathlib import Path

from tests.benchmarks.measure import GEN, Result, medians, peak_megabytes, process, seconds

VENUE = [*GEN, "venue", "--tier", 3, "--seed", "bench"]
PACKET = [*GEN, "packet", "--tier", 3, "--seed", "bench"]
BOOKS = [*GEN, "handout", "high-roller", "wild-west", "old-school", "--seed", "bench"]
CHROMIUM = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --no-pdf-header-footer --user-data-dir=profile"
)


def two_cores():
    return sorted(os.sched_getaffinity(0))[:2]


def against_chromium(work, command, target, repeats):
    chromium = shutil.which("chromium") or sys.exit("This benchmark needs `chromium` on the PATH.")
    flags = CHROMIUM.split() + ["--no-sandbox"] * (os.geteuid() == 0)
    process(*command, "-o", "page.html")()
    ours = process(*command, "--engine", "weasyprint", "-o", "ours.pdf", cores=two_cores())
    theirs = process(chromium, *flags, "--print-to-pdf=theirs.pdf", "page.html", cores=two_cores())
    return Result(f"{work}, against Chromium", *medians(ours, theirs, repeats=repeats), target)


def pdf():
    yield against_chromium("Venue to PDF", VENUE, 1, 11)
    weasyprint = process(sys.executable, "-m", "weasyprint", "page.html", "theirs.pdf")
    yield Result(
        "Venue to PDF, against `weasyprint`", *medians(process(*VENUE, "-o", "ours.pdf"), weasyprint), 0.96
    )
    yield against_chromium("A packet", PACKET, 1.2, 7)
    yield against_chromium("The three books", BOOKS, 2.5, 3)


def long():
    many = [*VENUE, "--count", 100, "-o", "many.pdf"]
    one, two = medians(
        *(process(*many, cores=two_cores()[:count]) for count in (1, 2)), repeats=3, warm=False
    )
    yield Result("100 venues on two cores, against one", two, one, 1 / 1.7)
    [few] = medians(process(*VENUE, "--count", 10, "-o", "few.pdf", cores=two_cores()), repeats=5, warm=False)
    yield Result("100 venues, against 10", two, few, 10.3)
    yield Result("100 venues, peak memory", peak_megabytes(*many), 287, 1, "MB")
    rows = "".join(f"      - Entry {number} of the long table\n" for number in range(10_000))
    Path("long.yaml").write_text(f"tables:\n  long:\n    rows:\n{rows}", "utf-8")
    table = [*GEN, "handout", "long", "--content", "long.yaml", "-o", "long.pdf"]
    yield Result("A table of 10,000 rows, peak memory", peak_megabytes(*table), 400, 1, "MB")
    rounds = (seconds(process(*PACKET, "-o", "packet.pdf", "--rounds", count)) for count in (120, 12))
    yield Result("120 rounds, against 12", *rounds, 2.4)
