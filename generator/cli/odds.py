"""`gen odds`."""

import click

from generator.cli.completion import ids_of
from generator.cli.options import DOCUMENT, MODIFIER, DiceCommand, Options, flags, with_options


@click.command(cls=DiceCommand)
@click.argument("what", nargs=-1, required=True, shell_complete=ids_of("table", "game"))
@click.option("--mod", "modifier", type=MODIFIER, metavar="M", help="Add M to the roll.")
@with_options("tier", *DOCUMENT)
def odds(options: Options, what: tuple[str, ...], modifier: int | None) -> None:
    """Count the exact odds of dice, a table or a game."""
    from generator.cli.output import chosen_format, deliver
    from generator.use_cases import rolls

    target = " ".join(what)
    document = rolls.odds(
        options.library,
        target,
        modifier=modifier,
        tier=options.tier,
        assignments=options.assignments,
        edition=options.edition,
        drawn=chosen_format(options, "text") in ("pdf", "html"),
    )
    document = options.with_command(document, "odds", target, *flags({"--mod": modifier}), seeded=False)
    deliver(document, options, document.title, "text")
