"""Changing a file that a GM also edits by hand, so that nothing in it is ever lost."""

import codecs
import io
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from generator import files, limits
from generator.problems import ContentError, Place, mistake
from generator.publish.lock import sole_use

_UNCHANGED = "The file is as it was."
_NO_WRAPPING = 100_000


def rewrite_text(path: Path, change: Callable[[str], str], check: Callable[[str], object]) -> None:
    """Replace the file's text with what `change` makes of it. A file that is not there is empty text.

    Other commands wait their turn. `check` is given the new text, and raises ContentError to refuse it.
    Both see `\\n` line ends, and the file keeps its own.
    """
    with sole_use(path, lambda waiting: None):
        old = files.read_bytes(path) if path.exists() else b""
        text = change(files.decode(old, str(path)) if old else "")
        check(text)
        new = (text.replace("\n", "\r\n") if b"\r" in old else text).encode(errors="replace")
        if old.startswith(codecs.BOM_UTF8):
            new = codecs.BOM_UTF8 + new
        place = Place(str(path))
        if len(new) > limits.FILE_BYTES:
            message = f"this would take the file over the limit of {limits.FILE_BYTES:,} bytes"
            raise mistake(message, f"{_UNCHANGED} Move some of it out of the content.", place, code="limit")
        if path.exists() and not os.access(path, os.W_OK):
            remedy = f"{_UNCHANGED} Check its permissions."
            raise mistake("this file is read-only", remedy, place, code="file")
        try:
            files.write_atomically(path, new, durably=True)
        except ContentError as error:
            remedy = f"{_UNCHANGED} Make room on the disk, or close any program that has it open."
            raise ContentError(problem._replace(remedy=remedy) for problem in error.problems) from None


def rewrite_yaml(
    path: Path,
    change: Callable[[Any], Any],
    check: Callable[[str], object],
    read_as: Callable[[str], str] = str,
) -> None:
    """As `rewrite_text`, keeping comments, order and quoting.

    `change` is given ruamel.yaml's round-trip data, or None for an empty file, and returns what to write.
    `read_as` is given the file's text, and returns what to take it for.
    """
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.width = _NO_WRAPPING
    yaml.indent(mapping=2, sequence=4, offset=2)

    def through_yaml(text: str) -> str:
        text = read_as(text)
        try:
            data = yaml.load(text)
        except (YAMLError, ValueError, RecursionError) as error:
            mark = getattr(error, "problem_mark", None)
            place = Place(str(path), mark.line + 1, mark.column + 1) if mark else Place(str(path))
            remedy = f"{_UNCHANGED} Put this line's text in quotation marks, or mend its indent."
            message = "this is not plain YAML, so it cannot be rewritten safely"
            raise mistake(message, remedy, place, code="syntax") from None
        written = io.StringIO()
        if data is None:  # ruamel.yaml has nowhere to keep the comments of an empty file
            written.writelines(f"{line}\n" for line in text.split("\n") if line.lstrip().startswith("#"))
        yaml.dump(change(data), written)
        return written.getvalue()

    rewrite_text(path, through_yaml, check)
