"""`gen build`."""

from dataclasses import replace
from pathlib import Path

import click

from generator.cli.completion import ids_of
from generator.cli.options import PATH, Options, choice, with_options
from generator.cli.report import progress, report

# Fixed, so that a second run finds nothing to redo.
SAMPLE_SEED = "opening-night"


@click.command()
@click.argument("ids", nargs=-1, metavar="[ID]...", shell_complete=ids_of())
@click.option(
    "-o",
    "--output",
    "folder",
    type=PATH,
    default="build",
    metavar="DIR",
    help="The folder to write; build unless given.",
)
@click.option("--edition", "one_edition", type=choice("gm", "player"), help="Build just one edition.")
@click.option("--format", "one_format", type=choice("pdf", "html"), help="Build just one format.")
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="How many cores to use; all unless given.")
@with_options("seed", "content", "page")
def build(
    options: Options,
    ids: tuple[str, ...],
    folder: Path,
    one_edition: str | None,
    one_format: str | None,
    jobs: int | None,
) -> None:
    """Print every handout, book and aid, or just the packs and items named.

    Only what has changed is made again.
    """
    from generator.render.setup import NoPdf
    from generator.use_cases.folders import build_kit

    if options.given_seed is None:
        options = replace(options, given_seed=SAMPLE_SEED)
    index = folder / "index.html"
    try:
        published = build_kit(
            options.library(),
            ids,
            folder,
            options.seed,
            setup=options.setup,
            remake=lambda words, seeded: options.command(*words, seeded=seeded),
            warn=report,
            progress=progress,
            sources=options.sources,
            assignments=options.assignments,
            one_edition=one_edition,
            one_format=one_format,
            jobs=jobs,
        )
    except NoPdf:
        click.echo(f"Built the HTML pages only\n  {index}")
        raise
    click.echo(f"{published.summary()}\n  {index}")
