"""Problems and progress, on standard error."""

import contextlib
import sys
from collections.abc import Callable, Iterable, Iterator

import click

from generator.problems import CONTROL, Problem

# The context's `obj` when `gen` is a process of its own, and not called from a program.
ENDS_WITH_THE_COMMAND = "own process"


def report(problems: Iterable[Problem]) -> None:
    for problem in problems:
        click.echo(CONTROL.sub("?", str(problem)), err=True)


@contextlib.contextmanager
def progress(steps: int, label: str) -> Iterator[Callable[[], None]]:
    """A bar on standard error, if that is a terminal and there is more than one step."""
    if steps < 2 or not sys.stderr.isatty():
        yield lambda: None
        return
    with click.progressbar(length=steps, label=label, file=sys.stderr, show_pos=True) as bar:
        yield lambda: bar.update(1)
