import contextlib
import os
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

CLONE = Path(__file__).resolve().parents[2]
GEN = [sys.executable, "-m", "generator"]
FOUR_IMPORTS = [sys.executable, "-c", "import click, jinja2, ruamel.yaml, markdown_it"]


class Result(NamedTuple):
    work: str
    ours: float
    theirs: float
    target: float  # the most that ours may be, as a multiple of theirs
    unit: str = "s"

    @property
    def met(self):
        return self.ours <= self.theirs * self.target

    def __str__(self):
        ratio = self.ours / self.theirs
        shown = (
            f"{1 / ratio:.1f}× faster" if self.unit == "s" and ratio < 1 >= self.target else f"{ratio:.2f}×"
        )
        target = f"{1 / self.target:.1f}× faster" if self.target < 0.9 else f"at most {self.target:g}×"
        verdict = "met" if self.met else "MISSED"
        cells = [self.work, self.amount(self.ours), self.amount(self.theirs), shown, target, verdict]
        return f"| {' | '.join(cells)} |"

    def amount(self, value):
        for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6)) if self.unit == "s" else ():
            if value >= size:
                return f"{value / size:.3g} {unit}"
        return f"{value:.0f} {self.unit}"


def process(*command, cores=None, clone=CLONE):
    """A call that runs the command in the current folder and returns what it prints."""
    return lambda: (
        subprocess.run(
            list(map(str, command)),
            env={**os.environ, "PYTHONPATH": str(clone)},
            capture_output=True,
            check=True,
            preexec_fn=(lambda: os.sched_setaffinity(0, cores)) if cores else None,
        ).stdout
    )


def peak_megabytes(*command):
    """Of the command and all its children together. A page that they share counts once."""
    running = subprocess.Popen(
        list(map(str, command)), env={**os.environ, "PYTHONPATH": str(CLONE)}, stdout=subprocess.DEVNULL
    )
    peak = 0
    while running.poll() is None:
        with contextlib.suppress(OSError):  # a process has just ended
            peak = max(peak, _kilobytes(running.pid))
        time.sleep(0.05)
    assert running.returncode == 0
    return peak / 1024


def _kilobytes(pid):
    own = re.search(r"^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.MULTILINE)
    children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")).split()
    return int(own[1] if own else 0) + sum(map(_kilobytes, children))


def seconds(call):
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def medians(*calls, repeats=7, warm=True):
    """The calls take turns, so that a noisy moment falls on all of them."""
    for call in calls if warm else ():
        call()
    rounds = [[seconds(call) for call in calls] for _ in range(repeats)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]
