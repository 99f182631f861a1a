"""`gen handout`."""

from typing import Literal

import click

from generator import limits
from generator.cli.completion import ids_of
from generator.cli.keeping import day_option, night_option, tell_of_kept, venue_option
from generator.cli.options import DOCUMENT, Options, choice, flags, with_options


@click.command()
@click.argument("ids", nargs=-1, required=True, metavar="ID...", shell_complete=ids_of())
@click.option("--chances", is_flag=True, help="Give each table a column of chances.")
@click.option("--booklet", is_flag=True, help="Two pages to a side, ordered for folding and stapling.")
@click.option(
    "--cards",
    type=choice("duplex", "fold"),
    help="Print tables and sheets as cards, with backs overleaf or alongside.",
)
@click.option(
    "--count", type=click.IntRange(1, limits.COUNT), default=1, help="How many rolled cards or props."
)
@venue_option
@night_option
@day_option
@with_options("tier", "seed", *DOCUMENT)
def handout(
    options: Options,
    ids: tuple[str, ...],
    chances: bool,
    cards: Literal["duplex", "fold"] | None,
    count: int,
    venue: str | None,
    night: int | None,
    day: int | None,
) -> None:
    """Print rules, games, tables, aids or a whole pack."""
    options.get_ready_to_print()
    from generator.cli.output import deliver
    from generator.use_cases import handouts

    document = handouts.handout(
        options.library(),
        ids,
        options.given_seed if venue else options.seed,
        tier=options.tier,
        chances=chances,
        cards=cards,
        count=count,
        venue=venue,
        night=night,
        day=day,
        assignments=options.assignments,
        edition=options.edition,
    )
    ids = tuple(dict.fromkeys(id.strip().lower() for id in ids))
    asked = flags({"--chances": chances, "--cards": cards, "--count": count if count > 1 else None})
    if venue:  # the footer must still give this page once the night is logged
        night = night or options.library().journal.next_night(venue.strip().lower())
    asked += flags({"--venue": venue, "--night": night, "--day": day})
    is_seeded = "seed" in document.data and (not venue or options.given_seed is not None)
    document = options.with_command(document, "handout", *ids, *asked, seeded=is_seeded)
    tell_of_kept(options, None)
    deliver(document, options, " ".join([*ids, venue or ""])[:60] + (" booklet" if options.booklet else ""))
