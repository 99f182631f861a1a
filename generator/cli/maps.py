"""`gen map`."""

from dataclasses import replace

import click

from generator import limits
from generator.cli.keeping import keep_options, keep_request, night_option, tell_of_kept, venue_option
from generator.cli.options import Options, choice, flags, with_options
from generator.render.setup import FORMATS, PICTURE_FORMATS


@click.command("map")
@click.option("--battle", is_flag=True, help="Print at one inch to five feet, on as many sheets as it takes.")
@click.option("--all-rooms", is_flag=True, help="Show players the whole building, but no secret door.")
@click.option(
    "--pixels",
    type=click.IntRange(*limits.SQUARE_PIXELS),
    metavar="N",
    help="To a five-foot square, in a picture. Default: 100.",
)
@click.option("--bare", is_flag=True, help="Leave the lettering and the grid out of a picture.")
@click.option("--count", type=click.IntRange(1, limits.MAPS), default=1, help="How many houses.")
@click.option("--reroll", "rerolls", multiple=True, metavar="FIELD", help="Roll one field again; repeatable.")
@click.option("--part", type=click.Choice(["plan", "key"]), help="Print one of the GM's two pages alone.")
@venue_option
@night_option
@keep_options
@with_options("tier", "seed", "content", "edition", "output", "page")
def draw_map(
    options: Options,
    battle: bool,
    all_rooms: bool,
    pixels: int | None,
    bare: bool,
    count: int,
    rerolls: tuple[str, ...],
    part: str | None,
    venue: str | None,
    night: int | None,
    keep_id: str | None,
    force: bool,
) -> None:
    """Draw a venue's map, with a key to its rooms and all that a burglary needs.

    It is the house that `gen venue` gives for the same seed and tier, or one that you have kept.
    End -o in .svg or .png for the picture alone, or in .dd2vtt for a virtual tabletop.
    """
    options.get_ready_to_print()
    from generator.cli.output import chosen_format, deliver, deliver_picture
    from generator.use_cases.maps import PIXELS, map_document, map_picture, roll_maps

    format = chosen_format(options, also=PICTURE_FORMATS)
    if part and (battle or format in PICTURE_FORMATS or options.edition == "player"):
        raise click.UsageError("--part is for the GM's two pages. Leave it out.")
    if battle and format in PICTURE_FORMATS:
        raise click.UsageError("--battle is for paper. Leave it out, or choose a PDF or HTML.")
    if format in PICTURE_FORMATS and count > 1:
        raise click.UsageError("A picture holds one map. Leave out --count.")
    if format not in PICTURE_FORMATS and (pixels or bare):
        raise click.UsageError("--pixels and --bare are for a picture. End -o in .png, .svg or .dd2vtt.")
    maps = roll_maps(
        options.library(),
        options.given_seed,
        tier=options.tier,
        venue=venue,
        night=night,
        count=count,
        assignments=options.assignments,
        rerolls=rerolls,
        edition=options.edition,
        all_rooms=all_rooms,
        keep=keep_request(keep_id, force),
    )
    tell_of_kept(options, maps.kept_in)
    house = maps.houses[0]
    if venue and maps.kept_in and maps.kept_in.stem.lower() == house.venue.sheet.id:
        rerolls = ()  # they are in the file now
    asked = flags(
        {
            "--venue": house.venue.sheet.id if venue else None,
            "--night": maps.night if venue else None,
            "--battle": battle,
            "--pixels": pixels,
            "--bare": bare,
            "--count": count if count > 1 else None,
            "--reroll": rerolls,
            "--part": part,
        }
    )
    is_seeded = not venue or options.given_seed is not None
    options = replace(options, given_seed=maps.seed)
    name = f"{'battle map' if battle else 'map'} {house.title[:36]}"
    if options.edition == "player":
        name += " all rooms" * all_rooms
    elif is_seeded:
        name += f" {maps.seed}"
    if format in PICTURE_FORMATS:
        picture = map_picture(house, format, options.setup, pixels or PIXELS, bare)
        again = options.command("map", *asked, "--format", format, seeded=is_seeded)
        deliver_picture(picture, format, options, name, house.title, again)
    else:
        document = map_document(maps, options.setup if battle else None, part)
        deliver(options.with_command(document, "map", *asked, seeded=is_seeded), options, name)


# Every command shares --format, and only this one has pictures.
for _option in draw_map.params:
    if _option.name == "format":
        _option.type = choice(*FORMATS, *PICTURE_FORMATS)
