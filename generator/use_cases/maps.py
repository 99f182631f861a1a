"""Draw a venue's map: as pages, as battle sheets, or as a picture."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.compose.map.data import map_data, tabletop_data
from generator.compose.map.house import Mapped, check_world
from generator.compose.map.key import Key
from generator.compose.map.pages import gm_pages, player_page
from generator.compose.plan import View, draw_plan
from generator.document import Document, Edition, Part, for_edition
from generator.library.library import Library
from generator.library.map_fields import with_key
from generator.problems import misuse
from generator.render.setup import PageSetup
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import roll_sheet, roll_sheets
from generator.use_cases.choices import Assignments, Keep
from generator.use_cases.fresh import seed_for
from generator.use_cases.houses import house_and_pins

PIXELS = 100  # to a square, unless more or fewer are asked for
_SQUARE = 24  # a picture's own units to a square, which settles how large its lettering is


class RolledMaps(NamedTuple):
    houses: list[Mapped]
    seed: str
    night: int | None  # of a kept house
    kept_in: Path | None


def roll_maps(
    library: Library,
    seed: str | None,
    *,
    tier: int | None = None,
    venue: str | None = None,
    night: int | None = None,
    count: int = 1,
    assignments: Assignments = (),
    pins: Mapping[str, str] | None = None,
    rerolls: Sequence[str] = (),
    edition: Edition = "gm",
    all_rooms: bool = False,
    keep: Keep | None = None,
) -> RolledMaps:
    """The houses that `gen venue` rolls, or the kept one that `venue` names, on its next night."""
    if count > 1 and (keep or venue):
        raise misuse("A kept house is a single one. Leave out --count.")
    library, house, assigned = house_and_pins(library, venue, night, tier, assignments)
    pins = {**assigned, **(pins or {})}
    if house is None:
        sheet = library.role("venue", Sheet)
        seed = seed_for(library, sheet, tier, count) if seed is None else seed
        rolled = list(roll_sheets(library, with_key(library, sheet), seed, tier, count, rerolls, pins))
    else:
        night = night or library.journal.next_night(house.id)
        seed = house.seed if seed is None else seed
        sheet, visit = house.on_night(night, library.journal)
        sheet = with_key(library, sheet)
        # A later night's plot and guests are kept with that night's other lines.
        beside = library.role("night", Sheet) if keep and night > 1 else None
        one = roll_sheet(
            library, sheet, seed, house.tier, rerolls=rerolls, pins=pins, beside=beside, visit=visit
        )
        rolled = [one]
    view: View = "gm" if edition == "gm" else "all" if all_rooms else "public"
    houses, kept_in = [Mapped(library, one, view) for one in rolled], None
    if keep:
        from generator.use_cases import keeping

        # A line that cannot be put on the map is refused before it is kept.
        check_world(library)
        Key(Mapped(library, rolled[0], "gm"))
        kept_in = keeping.keep(library, rolled[0], seed, keep)
    return RolledMaps(houses, seed, night, kept_in)


def map_document(maps: RolledMaps, battle: PageSetup | None = None, part: str | None = None) -> Document:
    """The plan and its key or, given the paper for it, the battle sheets. `part` is `plan` or `key`."""
    check_world(maps.houses[0].library)
    parts: list[Part] = []
    data = []
    for house in maps.houses:
        key = Key(house) if house.view == "gm" and not battle else None
        data.append(map_data(house, key))
        if battle:
            from generator.compose.map.battle import battle_pages

            parts += battle_pages(house, battle.page_size)
        elif key:
            parts += [page for name, page in gm_pages(key).items() if part in (None, name)]
        else:
            parts.append(player_page(house))
    first, others = maps.houses[0], len(maps.houses) - 1
    title = first.title + (f" and {others} more" if others else "")
    return for_edition(Document(title, tuple(parts), data={"seed": maps.seed, "maps": data}), first.edition)


def map_picture(
    house: Mapped, format: str, setup: PageSetup, pixels: int = PIXELS, bare: bool = False
) -> bytes:
    """As `svg`, `png` or `dd2vtt`. A `bare` picture has no lettering or grid."""
    from generator.render.styles import Styles
    from generator.render.svg import svg_file

    fewest, most = limits.SQUARE_PIXELS
    if not fewest <= pixels <= most:
        raise misuse(f"A square can have {fewest} to {most} pixels.")
    survey, view = house.survey, house.view
    width, height = survey.width * pixels, survey.height * pixels
    if format == "dd2vtt":
        # A tabletop draws its own grid, and shows its picture to everyone. So the secret door is only data.
        bare, view = True, "all" if view == "gm" else view
    drawing = draw_plan(house.plan, view, _SQUARE, labels=not bare, grid=not bare)
    styles = Styles(setup, [(house.look, house.venue.sheet.place)])
    palette = styles.palette(house.look)
    if format == "svg":
        fonts = "" if bare else styles.fonts(embed=True, css="House Edge Sans")
        return svg_file(drawing, palette, width, height, fonts).encode("utf-8", "replace")
    from generator.render.png import png  # late, since a browser's Python has no resvg

    picture = png(drawing, palette, width, height)
    return picture if format == "png" else json.dumps(tabletop_data(survey, picture, pixels)).encode()
