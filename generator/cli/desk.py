"""`gen desk`."""

from pathlib import Path

import click

from generator.cli.completion import ids_of
from generator.cli.options import CAMPAIGN, PATH
from generator.cli.report import progress, report
from generator.problems import CONTROL


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Default: 8021, or a free one.")
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
@click.option("-o", "--output", type=PATH, metavar="FOLDER", help="Write it as a static site instead.")
@click.option(
    "--pack",
    "packs",
    multiple=True,
    metavar="ID",
    shell_complete=ids_of("pack"),
    help="With -o: take in this pack of yours, secrets and all; repeatable. `own` is what is in no pack.",
)
@click.option("--content", multiple=True, type=PATH, help="With -o: take in this file or folder too.")
@click.option("--runtime", type=PATH, help="With -o: a folder that holds Pyodide, to use instead of npm.")
def desk(
    port: int | None,
    no_open: bool,
    output: Path | None,
    packs: tuple[str, ...],
    content: tuple[Path, ...],
    runtime: Path | None,
) -> None:
    """Roll, change, print and run a night in your browser."""
    if output and port is not None:
        raise click.UsageError("-o writes the desk and does not serve it. Leave out --port.")
    if output:
        _write(output, packs, content, runtime)
    elif packs or content or runtime:
        raise click.UsageError("--pack, --content and --runtime are for the static site. Add -o FOLDER.")
    else:
        _serve(port, no_open)


def _serve(port: int | None, no_open: bool) -> None:
    from generator.desk.serving import campaign_folder, desk_server, open_in_browser, served_app
    from generator.publish.server import address_of

    folder = campaign_folder(Path.cwd())
    server = desk_server(served_app(folder), port)
    address = address_of(server)
    click.echo(f"The desk is at {address}\nYour work is kept in {folder}\nPress Ctrl-C to stop.")
    if not no_open:
        open_in_browser(address)
    server.serve_forever()


def _write(folder: Path, packs: tuple[str, ...], content: tuple[Path, ...], runtime: Path | None) -> None:
    from generator.desk.static.own_packs import named_files
    from generator.desk.static.site import write_site

    named = named_files(packs, content, CAMPAIGN)
    write_site(folder, named, runtime, warn=report, progress=progress, sources=content)
    click.echo(f"The desk is in {folder}. Put that folder on any web host.")
    click.echo("It shows the GM's side of everything in it, to anyone who has its address.")
    if named:
        click.echo("It holds the bundled packs and these files of yours, with their secrets and comments:")
        for path in named.values():
            click.echo(f"  {CONTROL.sub('?', str(path))}")
    else:
        click.echo("It holds the bundled packs, and none of yours. To add one, name it with --pack.")
