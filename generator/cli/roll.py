"""`gen roll`."""

import re
from dataclasses import replace

import click

from generator import limits
from generator.cli.completion import ids_of
from generator.cli.options import DOCUMENT, MODIFIER, DiceCommand, Options, flags, with_options


@click.command(cls=DiceCommand)
@click.argument("what", nargs=-1, required=True, shell_complete=ids_of("table"))
@click.option(
    "-n",
    "--count",
    type=click.IntRange(1, limits.ROLLS),
    default=1,
    metavar="N",
    help="Roll N times.",
)
@click.option("--unique", is_flag=True, help="Give no row or total twice.")
@click.option("--mod", "modifier", type=MODIFIER, default=0, metavar="M", help="Add M to each roll.")
@click.option("--at", "total", metavar="TOTAL", help="Look up the row for a roll made at the table.")
@with_options("tier", "seed", *DOCUMENT)
def roll(
    options: Options, what: tuple[str, ...], count: int, unique: bool, modifier: int, total: str | None
) -> None:
    """Roll dice or a table."""
    from generator.cli.output import chosen_format, deliver
    from generator.use_cases import rolls

    target, format = " ".join(what).removeprefix("[[").removesuffix("]]"), chosen_format(options, "text")
    document = rolls.roll(
        options.library,
        target,
        options.seed,
        count=count,
        modifier=modifier,
        unique=unique,
        total=None if total is None else _total(total),
        tier=options.tier,
        assignments=options.assignments,
        edition=options.edition,
    )
    asked = {"-n": count if count > 1 else None, "--unique": unique, "--mod": modifier or None, "--at": total}
    document = options.with_command(document, "roll", target, *flags(asked))
    if format == "text":  # bare results, one a line, with the seed out of the way of a pipe
        parts = tuple(replace(part, blocks=part.blocks[1:]) for part in document.parts)
        document = replace(document, parts=parts, command="")
        if options.given_seed is None and options.edition == "gm":
            click.echo(f"seed: {options.seed}", err=True)
    deliver(document, options, f"roll {document.title}", "text")


def _total(text: str) -> int:
    text = text.strip().replace("−", "-")
    if not re.fullmatch(r"[-+]?[0-9]{1,18}", text):
        raise click.BadParameter("give the total that the dice show, such as 7.", param_hint="--at")
    return 10 ** len(text) if text in ("00", "000") else int(text)
