"""The static site, as the files that `publish` writes."""

from dataclasses import dataclass, field

from generator.compose.site.pages import compose_site
from generator.document import Edition
from generator.library.library import Library
from generator.problems import ContentError
from generator.publish.jobs import Job
from generator.publish.site.links import broken_links
from generator.publish.site.reading import read_page
from generator.publish.site.search import SEARCH_PATH, search_script
from generator.publish.site.writer import SiteWriter
from generator.render.setup import PageSetup


@dataclass(frozen=True)
class SiteOptions:
    title: str = ""  # plain text; the default is the pack's title if there is only one
    packs: tuple[str, ...] = ()  # none means all
    edition: Edition = "player"
    pdf: bool = True
    seed: str = "gallery"  # fixed, so that building again changes nothing
    setup: PageSetup = field(default_factory=PageSetup)


def site_outputs(library: Library, options: SiteOptions) -> dict[str, bytes | Job]:
    """Every file of the site, by its path. Raises ContentError if any link is broken."""
    site = compose_site(library, options.title, options.packs, options.edition, options.pdf, options.seed)
    writer = SiteWriter(library, site, options.setup)
    written = {page.path: writer.page(page) for page in site.pages}
    readings = {path: read_page(html) for path, html in written.items()}
    outputs: dict[str, bytes | Job] = {
        **{path: html.encode(errors="replace") for path, html in written.items()},
        **writer.assets.files,
        SEARCH_PATH: search_script(site, readings),
        **{path: Job(document, options.setup) for path, document in site.documents.items()},
    }
    if problems := [*writer.problems, *broken_links(site.pages, readings, outputs)]:
        raise ContentError(dict.fromkeys(problems))
    return outputs
