"""`gen sheet ID`, and each sheet as a command of its own."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator import limits
from generator.cli.completion import ids_of
from generator.cli.examples import epilog
from generator.cli.keeping import keep_options, keep_request, tell_of_kept
from generator.cli.options import CAMPAIGN, DOCUMENT, Options, flags, with_options
from generator.cli.report import progress
from generator.problems import suggest

if TYPE_CHECKING:
    from generator.document import Document

_ROLLED_IN_A_MOMENT = 20  # sheets; a longer batch shows its progress


def _sheet_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        click.option("--part", metavar="FIELD", help="Print a sheet inside this one in full, such as boss."),
        click.option(
            "--reroll", "rerolls", multiple=True, metavar="FIELD", help="Roll one field again; repeatable."
        ),
        click.option("--count", type=click.IntRange(1, limits.COUNT), default=1, help="How many sheets."),
    ):
        command = option(command)
    return with_options("tier", "seed", *DOCUMENT)(keep_options(command))


@click.command()
@click.argument("id", shell_complete=ids_of("sheet"))
@_sheet_options
def sheet(options: Options, id: str, **arguments: Any) -> None:
    """Roll any sheet by its id."""
    options.get_ready_to_print()
    _print_sheets(options, id, ["sheet", id], **arguments)


def shortcut(id: str, help: str | None, commands: Sequence[str]) -> click.Command:
    examples = epilog("shortcut").replace("ID", id)

    @click.command(id, help=help or f"Roll the sheet `{id}`, if the content has one.", epilog=examples)
    @_sheet_options
    @click.argument("stray", nargs=-1, metavar="")
    def command(options: Options, stray: tuple[str, ...], **arguments: Any) -> None:
        options.get_ready_to_print()
        from generator.rules.sheet import Sheet

        library = options.library()
        item = library.items.get(id.lower())
        if not isinstance(item, Sheet) and (item or id.lower() not in library.kept):
            sheets = [sheet.id for sheet in library.all(Sheet)]
            remedy = suggest(id, [*commands, *sheets, *library.kept], "See `gen --help`.")
            remedy = f"Try `gen {'roll' if item.kind == 'table' else 'handout'} {id}`." if item else remedy
            raise click.UsageError(
                f"No such command or sheet `{id}`. {remedy}", click.get_current_context().parent
            )
        if stray:
            raise click.UsageError(f"Got an unexpected word: {stray[0]}")
        _print_sheets(options, id, [id], **arguments)

    return command


def names_a_sheet(word: str, arguments: Sequence[str]) -> bool:
    """Whether the content that these arguments ask for has a sheet of this id."""
    from generator.library.load import layers
    from generator.library.merge import merge
    from generator.rules.sheet import Sheet

    content = click.Option(["--content"], multiple=True, type=click.Path(path_type=Path))
    asked = click.Command(word, params=[content]).make_context(
        word, list(arguments), resilient_parsing=True, ignore_unknown_options=True
    )
    return isinstance(merge(layers(asked.params["content"] or (), CAMPAIGN)).items.get(word), Sheet)


def _print_sheets(
    options: Options,
    id: str,
    words: list[str],
    count: int,
    rerolls: Sequence[str],
    part: str | None,
    keep_id: str | None,
    force: bool,
) -> None:
    from generator.cli.output import chosen_format, deliver
    from generator.use_cases.sheets import roll_sheet

    library, keep = options.library(), keep_request(keep_id, force)
    is_seeded = id.strip().lower() not in library.kept or options.given_seed is not None
    head_start = None
    if count > 1 and options.will_typeset:
        from generator.render.typesetting.head_start import HeadStart

        head_start = HeadStart(options.setup, options.crew, count)

    def with_command(document: "Document", seed: str, rerolls: Sequence[str]) -> "Document":
        asked = {"--reroll": tuple(rerolls), "--count": count if count > 1 else None, "--part": part or None}
        return replace(options, given_seed=seed).with_command(
            document, *words, *flags(asked), seeded=is_seeded
        )

    def on_each(sheet: "Document", seed: str) -> None:
        advance()
        if head_start:
            head_start.offer(with_command(sheet, seed, rerolls))

    with progress(count if count > _ROLLED_IN_A_MOMENT else 0, "Rolling") as advance:
        document, seed, kept_in = roll_sheet(
            library,
            id,
            options.given_seed,
            tier=options.tier,
            count=count,
            assignments=options.assignments,
            rerolls=rerolls,
            part=part,
            edition=options.edition,
            with_pages=chosen_format(options) != "json",
            keep=keep,
            on_each=on_each,
        )
    tell_of_kept(options, kept_in)
    if kept_in and not part and id.strip().lower() == kept_in.stem.lower():
        rerolls = ()  # they are in the file now
    document = with_command(document, seed, rerolls)
    data: Any = document.data
    name = f"{data['sheets'][0]['id']} {document.title[:36]}"
    deliver(document, options, f"{name} {seed}" if is_seeded and options.edition == "gm" else name)
