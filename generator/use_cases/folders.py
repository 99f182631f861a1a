"""Write a whole folder: the printable kit, or the site."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from generator.library.library import Library
from generator.publish import kit
from generator.publish.folder import Published, publish
from generator.publish.kit_folder import KitFolder
from generator.publish.lock import sole_use
from generator.publish.site import SiteOptions, site_outputs
from generator.render.setup import NoPdf, PageSetup
from generator.use_cases.choices import Assignments, Warn, with_assignments

# Opened with a number of steps and a label, it gives a function to call after each step.
Progress = Callable[[int, str], AbstractContextManager[Callable[[], None]]]


def build_kit(
    library: Library,
    ids: Sequence[str],
    folder: Path,
    seed: str,
    *,
    setup: PageSetup,
    remake: kit.Remake,
    warn: Warn,
    progress: Progress,
    sources: Sequence[Path] = (),
    assignments: Assignments = (),
    one_edition: str | None = None,
    one_format: str | None = None,
    jobs: int | None = None,
) -> Published:
    """Everything, or the packs and items named. If NoPdf is raised, the HTML has still been written."""
    about = [item.id for item in kit.chosen_items(library, ids)] if ids else []
    library = with_assignments(library, assignments, about)
    items = kit.chosen_items(library, ids)
    editions = [edition for edition in kit.EDITIONS if one_edition in (None, edition)]
    formats = [format for format in kit.FORMATS if one_format in (None, format)]
    with progress(len(items), "Writing    ") as advance:
        documents = kit.Composer(library, seed, remake).documents(items, editions, advance)
    kit_folder = KitFolder(folder, library, items, editions, documents, setup, sources, jobs)
    with sole_use(folder, warn):
        try:
            with progress(len(documents) * len(formats) + 1, "Typesetting") as advance:
                published = kit_folder.update(formats, advance)
        except NoPdf:
            kit_folder.update(["html"])  # so that the index offers no PDF that is not there
            raise
    warn(published.warnings)
    return published


def build_site(
    library: Library,
    options: SiteOptions,
    folder: Path,
    *,
    warn: Warn,
    progress: Progress,
    sources: Sequence[Path] = (),
    assignments: Assignments = (),
    jobs: int | None = None,
) -> list[str]:
    """Gives the path of each file in it. `sources` are the GM's files, which must not be written over."""
    outputs = site_outputs(with_assignments(library, assignments), options)
    for_players = options.edition == "player"
    with sole_use(folder, warn), progress(len(outputs), "Publishing") as advance:
        published = publish(
            folder, outputs, "site", advance, sources=sources, workers=jobs, for_players=for_players
        )
    warn(published.warnings)
    return list(outputs)
