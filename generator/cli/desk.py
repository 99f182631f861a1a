"""`gen desk`."""

from pathlib import Path

import click


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Default: 8021, or a free one.")
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
def desk(port: int | None, no_open: bool) -> None:
    """Do it all in your browser: roll, change, keep, print and run the night."""
    from generator.desk.serving import address_of, campaign_folder, desk_server, open_in_browser, served_app

    folder = campaign_folder(Path.cwd())
    server = desk_server(served_app(folder), port)
    address = address_of(server)
    click.echo(f"The desk is at {address}\nYour work is kept in {folder}\nPress Ctrl-C to stop.")
    if not no_open:
        open_in_browser(address)
    server.serve_forever()
