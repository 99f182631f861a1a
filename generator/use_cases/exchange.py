"""Tables in from other tools, and out to them."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.document import Edition
from generator.exchange.exporting import FORMATS, Exporter
from generator.exchange.outgoing import Outgoing
from generator.library.library import Library
from generator.library.load import layers
from generator.library.merge import content_files
from generator.problems import ContentError, Place, Problem
from generator.rules.table import Table
from generator.use_cases.choices import Assignments, Warn, view_at_tier, with_assignments

if TYPE_CHECKING:
    from generator.exchange.importing import Imported


IMPORT_FORMATS = ("markdown", "html", "csv", "xlsx", "text", "foundry", "roll20", "datasworn")


class ImportedTable(NamedTuple):
    id: str
    title: str
    roll: str  # empty for a list
    rows: int
    file: str  # the YAML file that holds it
    place: Place  # where it stands in its source


class Preview(NamedTuple):
    files: dict[str, str]  # the text of each YAML file, by its name
    tables: list[ImportedTable]
    problems: list[Problem]  # each with its place in a source


def preview_import(
    sources: Mapping[str, bytes | str],
    *,
    local: Path,
    format: str = "",
    encoding: str = "",
) -> Preview:
    """What an import would write. `sources` holds each file's bytes, or pasted text, by its name.

    A source that cannot be read gives an error among the problems, and does not stop the rest.
    """
    preview = Preview({}, [], [])
    for name, data in sources.items():
        try:
            imported = import_file(data.encode() if isinstance(data, str) else data, name, local=local)
        except ContentError as error:
            preview.problems.extend(error.problems)
            continue
        file = f"{imported.tables[0].id}.yaml"
        preview.files[file] = imported.yaml
        preview.problems.extend(imported.problems)
        for table in imported.tables:
            preview.tables.append(
                ImportedTable(table.id, table.title, table.roll, len(table.rows), file, table.place)
            )
    return preview


def import_file(data: bytes, name: str, *, local: Path, destination: Path | None = None) -> "Imported":
    """The tables take ids that are free in the campaign `local`, but for the file that they will replace."""
    from generator.exchange.importing import ids_in, import_tables

    others = []
    for layer in layers(local=local):
        for file in content_files(layer, []):
            if destination is None or os.path.realpath(file) != os.path.realpath(destination):
                others.append(file)
    return import_tables(data, name, taken=ids_in(others))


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
