"""Tables in from other tools, and out to them."""

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path

from generator.document import Edition
from generator.exchange.draft import Imported
from generator.exchange.exporting import FORMATS, Exporter
from generator.exchange.outgoing import Outgoing
from generator.library.library import Library
from generator.library.load import layers
from generator.library.merge import content_files
from generator.problems import ContentError
from generator.rules.table import Table
from generator.use_cases.choices import Assignments, Warn, view_at_tier, with_assignments


def preview_import(
    sources: Mapping[str, bytes | str],
    *,
    local: Path,
    format: str = "",
    encoding: str = "",
    pack: str = "",
    replacing: Collection[Path] = (),
    step: Callable[[], None] = lambda: None,
) -> Imported:
    """What an import would write. `sources` holds each file's bytes, or pasted text, by its name.

    Several sources make a `pack`. One that cannot be read gives an error, and does not stop the rest.
    The tables take ids that are free in the campaign `local`, but for the files that they are `replacing`.
    """
    from generator.exchange.importing import ids_in, import_sources

    replaced = {os.path.realpath(file) for file in replacing}
    content = [file for layer in layers(local=local) for file in content_files(layer, [])]
    taken = ids_in(file for file in content if os.path.realpath(file) not in replaced)
    if len(sources) > 1 and not pack:
        folders = {name.partition("/")[0] for name in sources}
        pack = folders.pop() if len(folders) == 1 else "Imported"
    try:
        return import_sources(sources, taken, format=format, encoding=encoding, pack=pack, step=step)
    except ContentError as error:  # all of them together are past a limit
        return Imported({}, [], list(error.problems))


def export_tables(
    library: Library,
    ids: Sequence[str],
    target: str,
    *,
    warn: Warn,
    tier: int | None = None,
    assignments: Assignments = (),
    edition: Edition = "gm",
) -> list[list[Outgoing]]:
    """The tables for each file, which the target's entry in `exporting.FORMATS` writes."""
    by_world: dict[Library, list[str]] = {}
    for id in ids:
        by_world.setdefault(view_at_tier(library, library.get(id, Table), tier), []).append(id)
    prepared: dict[str, Outgoing] = {}
    for view, own_ids in by_world.items():
        view = with_assignments(view, assignments, ids)
        exporter = Exporter(view, target, tier, for_players=edition == "player")
        for table in exporter.prepare([view.get(id, Table) for id in own_ids]):
            prepared.setdefault(table.id, table)
        warn(exporter.report.problems)
    tables = list(prepared.values())
    return [tables] if FORMATS[target].holds_many else [[table] for table in tables]
