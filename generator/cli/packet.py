"""`gen packet`."""

import json
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator import limits
from generator.cli.keeping import (
    day_option,
    keep_options,
    keep_request,
    night_option,
    tell_of_kept,
    venue_option,
)
from generator.cli.options import Options, choice, flags, with_options
from generator.cli.report import report

if TYPE_CHECKING:
    from generator.document import Document, Edition

_EDITIONS: "dict[str, tuple[Edition, ...]]" = {"gm": ("gm",), "player": ("player",), "both": ("gm", "player")}


@click.command()
@click.option("--party", metavar="FILE", help="Also play a party's downtime night. Try `sample`.")
@click.option("--rounds", type=click.IntRange(1, limits.ROUNDS), metavar="N", help="Rounds in each strip.")
@click.option(
    "--games", multiple=True, metavar="ID,ID", help="Deal these, or `all`, in place of the floor's."
)
@click.option(
    "--reroll",
    "rerolls",
    multiple=True,
    metavar="FIELD",
    help="Roll a line of the venue or the night again; repeatable.",
)
@click.option(
    "--edition",
    "editions",
    type=choice(*_EDITIONS),
    default="gm",
    help="Who it is for.",
)
@click.option(
    "--level", type=click.IntRange(1, limits.LEVEL), metavar="N", help="The party's, to weigh a fight."
)
@venue_option
@night_option
@day_option
@click.option("--log", is_flag=True, help="Record the downtime night in the journal.")
@keep_options
@with_options("tier", "seed", "content", "output", "page")
def packet(
    options: Options,
    party: str | None,
    rounds: int | None,
    games: tuple[str, ...],
    rerolls: tuple[str, ...],
    editions: str,
    level: int | None,
    venue: str | None,
    night: int | None,
    day: int | None,
    log: bool,
    keep_id: str | None,
    force: bool,
) -> None:
    """Pre-roll a whole night at the tables.

    The venue and its pit boss are those that `gen venue` gives for the same seed and tier.
    With --venue it is a night in a house that you have kept.
    """
    options.get_ready_to_print()
    from generator.cli.output import beside, chosen_format, deliver
    from generator.compose.sheets import sheet_title
    from generator.use_cases.packets import game_ids, roll_packet

    format, both = chosen_format(options), editions == "both"
    if both and (str(options.output) == "-" or (not options.output and format in ("md", "json", "text"))):
        raise click.UsageError("Both editions cannot go to the terminal. Add -o with a file or a folder.")
    if log and not (party and (venue or keep_id)):
        raise click.UsageError(
            "--log records a downtime night in a kept house. Add --party, and --venue or --keep."
        )
    rolled = roll_packet(
        options.library(),
        options.given_seed,
        warn=report,
        tier=options.tier,
        venue=venue,
        night=night,
        day=day,
        party=party,
        level=level,
        games=games,
        rounds=rounds,
        assignments=options.assignments,
        rerolls=rerolls,
        editions=_EDITIONS[editions],
        keep=keep_request(keep_id, force),
    )
    tell_of_kept(options, rolled.kept_in)
    occasion = rolled.evening.occasion
    if venue and rolled.kept_in and rolled.kept_in.stem.lower() == occasion.house_id:
        rerolls = ()  # they are in the file now
    asked = flags(
        {
            "--venue": occasion.house_id if venue else None,
            "--night": occasion.night if venue else None,
            "--day": occasion.day or None,
            "--games": ",".join(game_ids(options.library(), games)) or None,
            "--rounds": rounds,
            "--party": party,
            "--level": level,
            "--reroll": rerolls,
        }
    )
    is_seeded = not venue or options.given_seed is not None
    for document in rolled.documents:
        house = sheet_title(rolled.evening.venue, document.edition)
        output = options.output
        if both and document.edition == "player" and output and not output.is_dir():
            output = beside(output, "-player", partial(_is_earlier_packet, document, format))
        name = f"packet {house[:36]}" + (f" night {occasion.night}" if venue else "")
        if is_seeded and document.edition == "gm":
            name += f" {rolled.evening.seed}"
        own = replace(options, output=output, given_seed=rolled.evening.seed)
        deliver(own.with_command(document, "packet", *asked, seeded=is_seeded), own, name)
    if log:
        from generator.cli.journal import log_downtime

        assert rolled.downtime is not None
        log_downtime(options, rolled.downtime)


def _is_earlier_packet(document: "Document", format: str | None, path: Path) -> bool:
    """Whether `path` holds a players' packet like `document`, from some other night.

    Only a PDF or HTML file bears our mark. JSON is known by its keys, and text by the title of the slips.
    """
    from generator.blocks import Masthead
    from generator.markup import plain
    from generator.render.setup import FORMATS, is_signed

    try:
        data = path.read_bytes() if path.is_file() else b""
        if format in ("pdf", "html"):
            return is_signed(data, FORMATS[format])
        if format == "json":
            return set(json.loads(data).keys()) - {"downtime"} == set(document.data) - {"downtime"}
        lines = {line.lstrip("# ") for line in data.decode().splitlines()}
    except (OSError, ValueError, AttributeError, RecursionError):
        return False
    for part in document.parts:
        if part.anchor.endswith("purses"):
            return any(isinstance(block, Masthead) and plain(block.title) in lines for block in part.blocks)
    return False
