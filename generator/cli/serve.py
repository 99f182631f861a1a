"""`gen serve`."""

import contextlib
import time
from typing import Any

import click

from generator.cli.options import CAMPAIGN, Options, with_options
from generator.cli.report import report
from generator.cli.site import site_options
from generator.problems import ContentError


@click.command()
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, metavar="N", help="8000 unless given; 0 picks one."
)
@with_options("site", "content", "seed", "page")
def serve(options: Options, port: int, **asked: Any) -> None:
    """Preview the site, refreshed whenever you save a file."""
    from generator import files
    from generator.publish.preview import Built, Preview
    from generator.publish.server import address_of, in_background, local_server
    from generator.publish.site import site_outputs
    from generator.publish.watching import saves
    from generator.render.html import forget_templates
    from generator.use_cases.choices import warnings_of, with_assignments

    def build() -> Built:
        forget_templates()
        library = with_assignments(options.load(), options.assignments)
        warnings = warnings_of(library)
        try:
            return Built(site_outputs(library, site_options(options, **asked)), warnings)
        except ContentError as error:
            raise ContentError([*error.problems, *warnings]) from None

    preview = Preview(build, report)
    watch = saves([files.BUNDLED_CONTENT, files.BUNDLED_TEMPLATES, CAMPAIGN, *options.sources])
    remedy = "Stop any other `gen serve`, or give another port. `--port 0` picks a free one."
    with contextlib.suppress(KeyboardInterrupt), local_server(preview, port, remedy) as server:
        next(watch)
        preview.rebuild()
        edition = "GM" if options.edition == "gm" else "player"
        with in_background(server):
            click.echo(f"The {edition} edition is at {address_of(server)}\nPress Ctrl-C to stop.")
            for _ in watch:
                outcome = "Rebuilt." if preview.rebuild() else "Mend that and save again."
                click.echo(f"{time.strftime('%H:%M:%S')} {outcome}", err=True)
