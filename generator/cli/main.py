"""The `gen` command."""

import contextlib
import errno
import io
import sys
from collections.abc import Iterator
from importlib import import_module
from typing import Any

import click

from generator.cli.examples import EXAMPLES, FEATURED, epilog
from generator.cli.report import ENDS_WITH_THE_COMMAND, report
from generator.problems import ContentError, Problem
from generator.use_cases import NEWER_COMMANDS

# Each command's module in this package, and its name there.
COMMANDS = {
    "desk": ("desk", "desk"),
    "sheet": ("sheet", "sheet"),
    "packet": ("packet", "packet"),
    "map": ("maps", "draw_map"),
    "log": ("journal", "log"),
    "ledger": ("journal", "ledger"),
    "handout": ("handout", "handout"),
    "roll": ("roll", "roll"),
    "odds": ("odds", "odds"),
    "play": ("play", "play"),
    "list": ("inspect", "list_items"),
    "check": ("inspect", "check"),
    "build": ("build", "build"),
    "serve": ("serve", "serve"),
    "site": ("site", "site"),
    "init": ("start", "init"),
    "import": ("exchange", "import_file"),
    "export": ("exchange", "export"),
    "schema": ("start", "schema"),
    "completion": ("start", "completion"),
}

# A full disk, a closed pipe (EINVAL on Windows), or a stream that is not open.
_WRITE_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EPIPE, errno.EINVAL, errno.EIO, errno.EBADF)


@contextlib.contextmanager
def _plain_write_errors() -> Iterator[None]:
    """Files report their own faults, so one that names no file is of the standard streams."""
    try:
        yield
    except OSError as error:
        if error.filename or error.errno not in _WRITE_FAULTS:
            raise
        remedy = "Check the disk or the program that it was sent to, or write to a file with -o."
        with contextlib.suppress(OSError):
            click.echo(
                Problem(None, f"cannot write the output: {error.strerror}", remedy, code="file"), err=True
            )
        # Python would try to write the rest on its way out, and complain again.
        sys.stdout = sys.stderr = io.StringIO()
        sys.exit(1)


class Gen(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*FEATURED, *COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Any other word is taken for the id of a sheet, which only the content can confirm."""
        if cmd_name in COMMANDS:
            module, name = COMMANDS[cmd_name]
            command: click.Command = getattr(import_module(f"generator.cli.{module}"), name)
            command.epilog = epilog(cmd_name)
            return command
        return None if cmd_name.startswith("-") else self._sheet_command(ctx, cmd_name)

    def _sheet_command(self, ctx: click.Context, id: str) -> click.Command:
        from generator.cli.options import composed
        from generator.cli.sheet import shortcut

        return shortcut(composed(id), FEATURED.get(id), self.list_commands(ctx))

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """A new command never takes a GM's word away."""
        if args[0] in NEWER_COMMANDS:
            from generator.cli.sheet import names_a_sheet

            if names_a_sheet(args[0], args[1:]):
                return args[0], self._sheet_command(ctx, args[0]), args[1:]
        return super().resolve_command(ctx, args)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args[:1] == ["help"]:
            args = [*args[1:], "--help"]
        try:
            with _plain_write_errors():  # --help and --version print from here
                return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            message = (
                f"{error.option_name} cannot come first. Options go after the command: {EXAMPLES['gen'][0]}"
            )
            raise click.UsageError(message, ctx) from None

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[Any]:
        from generator.cli.completion import ids_of

        commands = super().shell_complete(ctx, incomplete)
        sheets = ids_of("sheet")(ctx, None, incomplete)
        return commands + [sheet for sheet in sheets if sheet.value not in self.list_commands(ctx)]

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # dashes and suits survive any locale
                stream.reconfigure(encoding="utf-8", errors="replace")
        try:
            with _plain_write_errors():
                return super().invoke(ctx)
        except ContentError as error:
            report(error.problems)
            ctx.exit(1)


def _version(ctx: click.Context, param: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        from importlib import metadata

        try:
            click.echo(f"House Edge, version {metadata.version('house-edge')}")
        except metadata.PackageNotFoundError:
            click.echo("House Edge, run from a clone that is not installed")
        ctx.exit()


@click.group(
    cls=Gen,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=epilog("gen") + "\n\nEvery sheet is a command; `gen list` shows them.",
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_version,
    help="Show the version and exit.",
)
def main() -> None:
    """House Edge: the print shop for a tabletop GM."""


def run() -> None:
    main(prog_name="gen", obj=ENDS_WITH_THE_COMMAND)
