"""The files of a folder that may hold tables."""

import os
import re
from pathlib import Path

from generator import files, limits
from generator.exchange.draft import Report, within
from generator.problems import ContentError, Place, Problem

REPORT_FILE = "import-report.txt"
# Those that cannot be read are among them, so that each is refused by its format's name.
_SUFFIXES = re.compile(
    r"\.(?:md|markdown|html?|[ct]sv|tab|xlsx?|txt|text|json|ya?ml|db|perchance|ipt|docx?|od[st]|rtf)", re.I
)
_ABOUT_THE_FOLDER = re.compile(
    rf"(?:licen[cs]e|copying|changelog)(?:\.\w+)?|readme(?:\.txt)?|{REPORT_FILE}", re.I
)


def read_folder(folder: Path, skipped: Path | None) -> tuple[dict[str, bytes], list[Problem]]:
    """Its files by path, and what was not read. `.obsidian` and the like are passed over, as is `skipped`."""
    sources: dict[str, bytes] = {}
    report = Report()
    size = seen = 0

    def unreadable(error: OSError) -> None:
        report.error(
            Place(str(error.filename)), f"cannot read this folder: {error.strerror}", "Check its permissions."
        )

    for where, folders, names in os.walk(folder, onerror=unreadable):
        folders[:] = sorted(
            name for name in folders if name[0] != "." and not _same(Path(where, name), skipped)
        )
        links = [name for name in folders if Path(where, name).is_symlink()]
        for name in sorted(name for name in [*names, *links] if not name.startswith((".", "~$"))):
            path, seen = Path(where, name), seen + 1
            within(seen, 10 * limits.IMPORT_FILES, "files of any kind", Place(str(folder)))
            if not _may_hold_tables(path) or (name in links):
                report.note(
                    Place(str(path)), "this is not a kind of file that holds tables, so it was not read"
                )
                continue
            try:
                sources[str(path)] = data = files.read_bytes(path)
                size += len(data)
            except ContentError as error:
                report.problems += error.problems
            within(len(sources), limits.IMPORT_FILES, "files", Place(str(folder)))
            within(size, limits.IMPORT_BYTES, "bytes", Place(str(folder)))
    return sources, report.problems


def _may_hold_tables(path: Path) -> bool:
    if not path.suffix:  # only the file that marks a LevelDB pack
        return path.name == "CURRENT"
    return bool(_SUFFIXES.fullmatch(path.suffix)) and not _ABOUT_THE_FOLDER.fullmatch(path.name)


def _same(path: Path, other: Path | None) -> bool:
    return other is not None and os.path.realpath(path) == os.path.realpath(other)
