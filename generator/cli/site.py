"""`gen site`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import PATH, Options, with_options
from generator.cli.report import progress, report

if TYPE_CHECKING:
    from generator.publish.site import SiteOptions


def site_options(options: Options, title: str, packs: tuple[str, ...], no_pdf: bool) -> "SiteOptions":
    from generator.publish.site import SiteOptions

    seed = SiteOptions.seed if options.given_seed is None else options.given_seed
    return SiteOptions(title, packs, options.edition, not no_pdf, seed, options.setup)


@click.command()
@click.option(
    "-o", "--output", type=PATH, metavar="FOLDER", help="Where to write it. The default is build/site."
)
@with_options("site", "content", "seed", "page")
def site(options: Options, **asked: Any) -> None:
    """Write the house rules as a static site."""
    from generator.use_cases.folders import build_site

    folder = options.output or Path("build", "site")
    outputs = build_site(
        options.library(),
        site_options(options, **asked),
        folder,
        warn=report,
        progress=progress,
        sources=options.sources,
        assignments=options.assignments,
    )
    pages, pdfs = (sum(path.endswith(suffix) for path in outputs) for suffix in (".html", ".pdf"))
    edition = "GM edition, with the GM's secrets" if options.edition == "gm" else "Player edition"
    click.echo(f"{edition}: {pages} pages{f' and {pdfs} PDFs' if pdfs else ''}\n  {folder / 'index.html'}")
