"""`gen import` and `gen export`."""

import os
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator import files, limits
from generator.cli.completion import ids_of
from generator.cli.options import CAMPAIGN, PATH, Options, choice, output_option, with_options
from generator.cli.report import progress, report
from generator.exchange import IMPORT_FORMATS
from generator.problems import CONTROL, Place, Problem, has_errors, in_file_order, mistake

if TYPE_CHECKING:
    from generator.exchange.draft import Imported

    _Read = Callable[..., Imported]

TARGETS = ("foundry", "roll20", "obsidian", "csv")
_FORCE = click.option("--force", is_flag=True, help="Replace a file that is already there.")
_MOST_SHOWN = 200
_MOST_FILES = 20


def _known_encoding(context: click.Context, option: click.Parameter, name: str) -> str:
    try:
        "a".encode(name or "utf-8")
    except (LookupError, ValueError):
        raise click.BadParameter(
            "Give a name such as utf-8, cp1251, cp1250, mac-roman or shift-jis."
        ) from None
    return name


@click.command("import")
@click.argument("source", metavar="FILE|FOLDER", type=PATH)
@output_option("The YAML file or the folder to write. Left out, it is printed.")
@click.option("--from", "format", type=choice(*IMPORT_FORMATS), help="Say what the source is.")
@click.option("--encoding", default="", metavar="NAME", callback=_known_encoding, help="Such as cp1251.")
@_FORCE
def import_file(source: Path, output: Path | None, format: str | None, encoding: str, force: bool) -> None:
    """Turn your own tables into YAML.

    FILE is a note, a web page, a spreadsheet, a plain list, a virtual tabletop's table or a generator.
    Give - to paste the text instead. A FOLDER, such as an Obsidian vault, becomes one pack.
    """
    from generator.use_cases.exchange import preview_import

    output = None if str(output) == "-" else output
    read = partial(preview_import, local=CAMPAIGN, format=format or "", encoding=encoding)
    if str(source) != "-" and os.path.isdir(source):  # noqa: PTH112 (Path.is_dir raises on a name too long)
        problems = _import_folder(source, output, read, force)
    else:
        problems = _import_one(source, output, read, force)
    if has_errors(problems):
        sys.exit(1)


def _import_one(source: Path, output: Path | None, read: "_Read", force: bool) -> list[Problem]:
    if output and os.path.isdir(output):  # noqa: PTH112
        output /= f"{'pasted' if str(source) == '-' else source.stem}.yaml"
    if output:
        _check_free(output, force)
    imported = read(_read(source), replacing=[output] if output else [])
    if not output or not imported.files:
        click.echo(imported.yaml, nl=False)
        _report(imported.problems)
        return imported.problems
    files.write_atomically(output, imported.yaml.encode())
    _report(imported.problems)
    faults = ", with the source's faults left in to be mended" if has_errors(imported.problems) else ""
    click.echo(f"Wrote {output}{faults}")
    for table in imported.tables:
        line = f"  {table.id}: {_counted(len(table.rows), 'row')}"
        roll = table.roll if table.kind == "table" else "as a rule's text"
        click.echo(f"{line}, {roll}" if roll and roll.isprintable() else line)
    return imported.problems


def _import_folder(folder: Path, output: Path | None, read: "_Read", force: bool) -> list[Problem]:
    from generator.exchange.folder import REPORT_FILE, read_folder
    from generator.exchange.importing import PACK_FILE, file_names

    title = folder.resolve().name or "Imported"
    if output and output.resolve() in (CAMPAIGN.resolve(), folder.resolve()):
        output /= title  # a pack takes in everything in its folder
    sources, problems = read_folder(folder, output)
    names = [PACK_FILE, *file_names(sources).values()]
    replacing = [output, *(output / name for name in names)] if output else []
    with progress(2 * len(sources), "Importing") as step:
        imported = read(sources, pack=title, replacing=replacing, step=step)
    problems = in_file_order([*problems, *imported.problems])
    if not imported.files:
        message, remedy = "no table was found in this folder", "Import one file, to see what is read of it."
        problems.append(Problem(Place(str(folder)), message, remedy, code="exchange"))
    if not output or not imported.files:
        click.echo(imported.yaml, nl=False)
        _report(problems)
        return problems
    written = {output / name: text for name, text in imported.files.items()}
    if output.suffix in (".yaml", ".yml"):  # with no pack, which would take in the files beside it
        written = {output: "---\n".join(list(imported.files.values())[:-1])}
    else:
        written[output / REPORT_FILE] = "".join(f"{problem}\n" for problem in problems)
    for path, text in written.items():
        _check_free(path, force, text.encode())
    for path, text in written.items():
        files.write_atomically(path, text.encode())
    has_report = output / REPORT_FILE in written
    _report([problem for problem in problems if problem.severity != "note" or not has_report])
    tables = _counted(sum(table.kind == "table" for table in imported.tables), "table")
    click.echo(
        f"Wrote {output}: {tables} from {len(imported.files) - 1:,} of {_counted(len(sources), 'file')}"
    )
    _summarise(problems)
    if has_report and problems:
        click.echo(f"All that was inferred or left out is in {output / REPORT_FILE}")
    return problems


def _summarise(problems: list[Problem]) -> None:
    """The files that need a look, those with errors first."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for problem in problems:
        if problem.place and problem.severity != "note":
            counts[problem.place.path][problem.severity] += 1
    click.echo("These need a look:" if counts else "Nothing needs a look.")
    for path in sorted(counts, key=lambda path: not counts[path]["error"])[:_MOST_FILES]:
        found = ", ".join(_counted(count, severity) for severity, count in sorted(counts[path].items()))
        click.echo(CONTROL.sub("?", f"  {path}: {found}"))
    if len(counts) > _MOST_FILES:
        click.echo(f"  … and {_counted(len(counts) - _MOST_FILES, 'more file')}")


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


@click.command()
@click.argument("ids", metavar="ID...", nargs=-1, required=True, shell_complete=ids_of("table"))
@click.option("--to", "target", required=True, type=choice(*TARGETS))
@output_option("A file, or a folder. Left out, the result is printed.")
@_FORCE
@with_options("tier", "content", "edition")
def export(options: Options, ids: tuple[str, ...], target: str, force: bool) -> None:
    """Write tables for a virtual tabletop or a spreadsheet."""
    from generator.exchange.exporting import FORMATS
    from generator.use_cases.exchange import export_tables

    groups = export_tables(
        options.library(),
        ids,
        target,
        warn=_report,
        tier=options.tier,
        assignments=options.assignments,
        edition=options.edition,
    )
    format, output = FORMATS[target], None if str(options.output) == "-" else options.output
    if output is None and len(groups) == 1:
        click.echo(format.write(groups[0], groups[0][0].id), nl=False)
        return
    output = output or Path("build", target)
    is_folder = os.path.isdir(output) or not output.suffix  # noqa: PTH112
    if len(groups) > 1 and not is_folder:
        raise click.UsageError(f"A {target} file holds one table. Give -o a folder for these {len(groups)}.")
    planned = []
    for group in groups:
        path = output / files.portable(group[0].id + format.suffix) if is_folder else output
        data = format.write(group, path.stem).encode(format.encoding)
        _check_free(path, force, data)
        planned.append((group, path, data))
    for group, path, data in planned:
        files.write_atomically(path, data)
        _report(format.name_warnings(group, path))
        click.echo(f"Wrote {path}")


def _read(source: Path) -> dict[str, bytes]:
    if str(source) != "-":
        return {str(source): files.read_bytes(source)}
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        click.echo(f"Paste the table, then press {end} on an empty line.", err=True)
    return {"<stdin>": sys.stdin.buffer.read(limits.FILE_BYTES + 1)}


def _check_free(path: Path, force: bool, data: bytes | None = None) -> None:
    """Even a file that we wrote may since have been edited, so only an identical one is replaced unasked."""
    if force or not os.path.lexists(path):
        return
    is_same_size = data is not None and path.is_file() and path.stat().st_size == len(data)
    if not is_same_size or files.read_bytes(path, path.stat().st_size) != data:
        remedy = "Add --force to replace it, or choose another name with -o."
        raise mistake("this file already exists", remedy, Place(str(path)), code="file")


def _report(problems: Iterable[Problem]) -> None:
    """Every error is shown, but thousands of remarks would bury them. Notes give way to warnings."""
    found = list(problems)
    remarks = [problem for problem in found if problem.severity != "error"]
    unshown = set(sorted(remarks, key=lambda problem: problem.severity == "note")[_MOST_SHOWN:])
    report(problem for problem in found if problem not in unshown)
    if unshown:
        click.echo(f"… and {len(unshown):,} more notes and warnings", err=True)
