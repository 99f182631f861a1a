"""Where results, problems and progress go."""

import contextlib
import errno
import gc
import shutil
import sys
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

import click

from generator import files
from generator.cli.options import Options
from generator.cli.report import ENDS_WITH_THE_COMMAND, progress, report
from generator.document import Document
from generator.problems import CONTROL, Place, Problem
from generator.render.formats import render, steps
from generator.render.setup import FORMAT_OF_EXTENSION, FORMATS, NoPdf, is_signed


def chosen_format(options: Options, default: str | None = None, also: Sequence[str] = ()) -> str | None:
    """None means a PDF and an HTML file under build/. `also` are more formats, by their extensions."""
    output, extras = options.output, {f".{format}": format for format in also}
    formats = FORMAT_OF_EXTENSION | extras
    if output and output.suffix.lower() in (".yaml", ".yml"):
        raise click.UsageError(f"{output} would be taken for content. Choose another name for -o.")
    named = formats.get(output.suffix.lower()) if output and not _is_folder(output) else None
    if named and options.format not in (None, named) and {named, options.format} & {"pdf", *also}:
        raise click.UsageError(f"--format {options.format} does not suit {output}. Leave out --format.")
    if options.format or not output or _is_folder(output):
        return options.format or default
    if str(output) == "-":
        return default or "text"
    if output.suffix.lower() not in formats:
        raise click.UsageError(
            f"Cannot tell a format from {output}. End it in {', '.join([*FORMATS.values(), *extras])}, "
            "or in / for a folder."
        )
    return formats[output.suffix.lower()]


def deliver(document: Document, options: Options, name: str, default: str | None = None) -> None:
    """Write or print a document as the options ask. `name` names its files; `default` is a format."""
    format = chosen_format(options, "pdf" if options.booklet else default)
    if options.booklet and format != "pdf":
        raise click.UsageError("--booklet makes only a PDF. Leave it out, or choose a PDF.")
    output = options.output
    if str(output) == "-" or (output is None and format in ("md", "json", "text")):
        if sys.stdout is None:
            raise OSError(errno.EBADF, "standard output is closed")
        click.echo(_rendered(document, format or "text", options), nl=False)
        return
    formats = [format] if format else ["html", "pdf"]  # HTML first: it cannot fail for want of an engine
    if output and not _is_folder(output):
        paths = [output]
    else:
        paths = _own_paths(
            output or Path("build"), files.file_stem(name, document.edition), [FORMATS[f] for f in formats]
        )
    written: list[Path] = []
    try:
        for format, path in zip(formats, paths, strict=True):
            _write(document, format, path, options, written)
    finally:
        if written:
            _tell(document.title, written[::-1], document.command)


def deliver_picture(data: bytes, format: str, options: Options, name: str, title: str, command: str) -> None:
    """A picture bears no mark of ours, so in a folder it replaces only its own twin."""
    path = options.output
    if str(path) == "-":
        click.echo(data, nl=False)
        return
    if path is None or _is_folder(path):
        stem, folder = files.file_stem(name, options.edition), path or Path("build")
        [path] = _own_paths(
            folder, stem, [f".{format}"], lambda old: old.is_file() and old.read_bytes() == data
        )
    files.write_atomically(path, data)
    _tell(title, [path], command if options.edition == "gm" else "")


def _tell(title: str, paths: list[Path], command: str) -> None:
    again = f"\n  again: {command}" if command else ""
    click.echo(CONTROL.sub("", title + "".join(f"\n  {path}" for path in paths) + again))


def _write(document: Document, format: str, path: Path, options: Options, written: list[Path]) -> None:
    try:
        files.write_atomically(path, _rendered(document, format, options))
    except NoPdf:
        if not written:
            [stand_in] = _own_paths(path.parent, path.stem, [FORMATS["html"]])
            _write(document, "html", stand_in, options, written)
        raise
    written.append(path)


def _rendered(document: Document, format: str, options: Options) -> bytes:
    width = min(shutil.get_terminal_size().columns, 100) if sys.stdout and sys.stdout.isatty() else 100
    with progress(steps(document) if format == "pdf" else 0, "Typesetting") as advance:
        crew = options.crew if format == "pdf" else None
        if crew and click.get_current_context().obj == ENDS_WITH_THE_COMMAND:
            gc.disable()  # or the last pages' garbage is collected just before the end
        return render(document, format, options.setup, lambda found: report([found]), advance, width, crew)


def _is_folder(path: Path) -> bool:
    with contextlib.suppress(OSError):
        return path.is_dir()
    return False


def _is_ours(path: Path) -> bool:
    try:
        return is_signed(path.read_bytes(), path.suffix)
    except OSError:
        return False


def _own_paths(
    folder: Path, stem: str, extensions: list[str], is_ours: Callable[[Path], bool] = _is_ours
) -> list[Path]:
    """Paths that are free, or hold only files that we made."""
    for number in count(1):
        name = stem if number == 1 else f"{stem}-{number}"
        paths = [folder / files.portable(f"{name}{extension}") for extension in extensions]
        if all(not path.exists() or is_ours(path) for path in paths):
            return paths
    raise AssertionError


def beside(path: Path, suffix: str, is_ours: Callable[[Path], bool]) -> Path:
    """A name next to `path` that is free, or holds a file that we made. A detour is reported."""
    wanted = path.with_name(path.stem + suffix + path.suffix)
    [chosen] = _own_paths(path.parent, path.stem + suffix, [path.suffix], is_ours)
    if chosen != wanted:
        message = f"this file was not made by this command, so it stays, and does not go with {path.name}"
        report(
            [
                Problem(
                    Place(str(wanted)),
                    message,
                    f"Use {chosen.name}, or move this one away.",
                    "warning",
                    code="file",
                )
            ]
        )
    return chosen
