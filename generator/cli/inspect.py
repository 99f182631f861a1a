"""`gen list` and `gen check`."""

import json
from collections import Counter
from pathlib import Path

import click

from generator.cli.options import CAMPAIGN, DOCUMENT, PATH, TEMPLATES, Options, with_options
from generator.cli.report import report


@click.command("list")
@click.argument("word", required=False, default="")
@click.option("--all", "everything", is_flag=True, help="Include the bundled packs' helper tables.")
@click.option("--settings", is_flag=True, help="List what --set can change.")
@with_options(*DOCUMENT)
def list_items(options: Options, word: str, everything: bool, settings: bool) -> None:
    """Show the content, or the part of it that mentions WORD."""
    from generator.cli.output import deliver
    from generator.use_cases.inspect import listing

    document = listing(
        options.library(),
        word,
        everything=everything,
        settings=settings,
        one_world=bool(options.world),
        assignments=options.assignments,
        edition=options.edition,
    )
    deliver(document, options, document.title, "text")


@click.command()
@click.argument("paths", nargs=-1, type=PATH)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--templates", type=TEMPLATES, help="The folder of templates that holds your own looks.")
@click.option("--format", "form", type=click.Choice(["text", "json"]), help="json is for other programs.")
@with_options("content")
def check(options: Options, paths: tuple[Path, ...], strict: bool, form: str | None) -> None:
    """Find every mistake in the content, with PATHS added to it."""
    from generator.library.load import layers
    from generator.use_cases import inspect

    problems = inspect.check(
        [*options.content, *paths],
        presets=options.presets,
        assignments=options.assignments,
        world=options.world,
        local=CAMPAIGN,
        templates=options.templates,
        # They say nothing about the files that a GM has named.
        bundled_notes=bool(options.assignments or options.presets or not paths),
    )
    counts = Counter(problem.severity for problem in problems)
    has_failed = bool(counts["error"] or (strict and counts["warning"]))
    if form == "json":
        click.echo(json.dumps({"problems": [problem.as_json() for problem in problems]}, indent=2))
        raise SystemExit(1 if has_failed else 0)
    report(problems)
    tally = []
    for severity in ("error", "warning", "note"):
        if counts[severity]:
            tally.append(f"{counts[severity]} {severity}{'s' if counts[severity] > 1 else ''}")
    if has_failed:
        click.echo(f"Found {', '.join(tally)}.", err=True)
        raise SystemExit(1)
    names = ["the bundled packs", *map(str, layers([*options.content, *paths], CAMPAIGN)[1:])]
    click.echo(f"Checked {', '.join(names)}: {', '.join(['no errors', *tally])}.")
