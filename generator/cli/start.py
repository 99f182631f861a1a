"""`gen init`, `gen schema` and `gen completion`."""

from pathlib import Path
from typing import Literal

import click

from generator.cli.completion import ids_of
from generator.cli.options import PATH, choice, quoted


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
@click.option(
    "--pack",
    "pack_ids",
    multiple=True,
    metavar="ID",
    shell_complete=ids_of("pack", bundled_only=True),
    help="Copy a bundled pack into it, to edit; repeatable.",
)
def init(folder: Path, pack_ids: tuple[str, ...]) -> None:
    """Start a campaign folder, with a small pack to make your own."""
    from generator.use_cases.campaigns import start_campaign

    started = start_campaign(folder, pack_ids)
    for name in started.kept:
        click.echo(f"Kept your own {folder / name}", err=True)
    for id in started.packs:
        click.echo(f"Copied `{id}` to {folder / 'content' / id}, where it replaces the bundled pack.")
    if started.is_new:
        steps, where = ["gen desk", "gen lodger"], "this folder"
        if folder != Path():
            steps, where = [f"cd {quoted(str(folder))}", *steps], str(folder)
        click.echo(f"Started a campaign in {where}. Its README.md shows you round. Try:")
        click.echo("\n".join(f"  {step}" for step in steps))


@click.command()
@click.argument("subject", type=choice("content", "party"), default="content", required=False)
@click.option("-o", "--output", type=PATH, help="The file to write; the terminal unless given.")
def schema(subject: Literal["content", "party"], output: Path | None) -> None:
    """Give editors a JSON Schema for content or party files."""
    from generator import files
    from generator.library.shapes.schema import schema_file

    if output is None or str(output) == "-":
        click.echo(schema_file(subject), nl=False)
    elif output.suffix.lower() != ".json":
        raise click.UsageError(f"A schema is JSON, so give -o a name that ends in .json, not {output}.")
    else:
        files.write_atomically(output, schema_file(subject))
        click.echo(output)


@click.command()
@click.argument("shell", type=choice("bash", "zsh", "fish", "powershell"))
def completion(shell: str) -> None:
    """Print the script that lets Tab complete commands and ids."""
    from click.shell_completion import get_completion_class

    script = get_completion_class(shell)
    assert script is not None
    click.echo(script(click.get_current_context().find_root().command, {}, "gen", "_GEN_COMPLETE").source())
