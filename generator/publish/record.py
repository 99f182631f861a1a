"""The record, kept in an output folder, of the files that we wrote there.

A site's record is published with it, so it holds names and digests only. Anyone may have edited it, so a file
counts as ours only if its contents agree.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from generator import files
from generator.problems import ContentError

PREFIX = ".house-edge-"
_UNSAFE = re.compile(r'[\x00-\x1f\\:*?"<>|\ud800-\udfff]')


class FileRecord(NamedTuple):
    contents: tuple[str, ...]  # its digest; while a file is being replaced, both the old and the new
    inputs: str = ""  # the digest of the job that made it


def record_name(kind: str) -> str:
    return f"{PREFIX}{kind}.json"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def is_plain(name: str) -> bool:
    """Whether this is a relative path that stays inside its folder on every system."""
    parts = name.split("/")
    return not _UNSAFE.search(name) and all(
        part.strip(". ") and not part.startswith(PREFIX) for part in parts
    )


def read_record(folder: Path, kind: str) -> dict[str, FileRecord]:
    """A record that cannot be read is as good as none."""
    try:
        listed = json.loads(files.read_bytes(folder / record_name(kind)))["files"]
        return {
            name: FileRecord(tuple(map(str, entry["contents"])), str(entry["inputs"]))
            for name, entry in listed.items()
            if is_plain(name)
        }
    except (ContentError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}


def write_record(folder: Path, kind: str, entries: Mapping[str, FileRecord]) -> None:
    listed = {name: entries[name]._asdict() for name in sorted(entries)}
    files.write_atomically(folder / record_name(kind), json.dumps({"files": listed}).encode())


def is_untouched(data: bytes, entry: FileRecord) -> bool:
    """Whether a file is as we wrote it. Git on Windows changes line ends, which is no edit."""
    return digest(data) in entry.contents or digest(data.replace(b"\r\n", b"\n")) in entry.contents
