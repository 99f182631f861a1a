"""Tonight's packet, map and props."""

from flask import Blueprint

from generator.compose.sheets import sheet_title
from generator.desk.answers import Answer, deliver, file_answer, in_words, page_setup, problems_data
from generator.desk.asking import Asked, asked
from generator.desk.campaign import campaign
from generator.desk.lines import lines_data
from generator.desk.visits import Visit
from generator.document import Edition
from generator.files import file_stem
from generator.markup import plain
from generator.problems import mistake
from generator.quotes import curled
from generator.rules.aid import Aid
from generator.rules.sheet import Sheet
from generator.use_cases import shelf
from generator.use_cases.choices import belongs_in
from generator.use_cases.handouts import handout
from generator.use_cases.houses import is_a_house
from generator.use_cases.maps import RolledMaps, map_document, map_picture, roll_maps
from generator.use_cases.packets import RolledPacket

routes = Blueprint("tonight", __name__)


@routes.post("/houses")
def houses() -> Answer:
    """Each one's id and name: those that are kept, the newest first, and then the GM's own."""
    library, found = campaign().library(), []
    for file in shelf.newest_first(library):
        card = shelf.card_of(file)
        if shelf.kind_of(library, card) == "house":
            found.append([file.id, card.title])
    for sheet in library.items.values():
        if isinstance(sheet, Sheet) and is_a_house(library, sheet) and not sheet.replaces:
            found.append([sheet.id, in_words(sheet.title)])
    return {"houses": found}


@routes.post("/about")
def about() -> Answer:
    visit = Visit.asked(asked())
    house, journal = visit.house, visit.house.library.journal
    party, problems = visit.party()
    props = [aid for aid in house.library.all(Aid) if aid.sheets and belongs_in(house.library, aid)]
    return {
        "title": curled(sheet_title(house.rolled(1, journal), "gm")),
        "night": visit.night,
        "nextNight": journal.next_night(house.id),
        "isKept": house.sheet.kept is not None,
        "isLogged": visit.night in journal.nights(house.id),
        "day": visit.day or journal.day_of(house.id, visit.night),
        "party": [plain(character.name) for character in party],
        "props": [[aid.id, in_words(aid.title), aid.gm_only] for aid in props],
        "problems": problems_data(problems),
    }


@routes.post("/plots")
def plots() -> Answer:
    """Those that this house could have, with the ones that the party has played last."""
    house = Visit.asked(asked()).house
    played, found = house.library.played_plots, []
    for plot in sorted(house.library.plots(house.sheet.tier or 1), key=lambda plot: plot.id in played):
        if not plot.boss:
            found.append(
                {"key": plot.id, "text": in_words(plot.title), "label": "Played" if plot.id in played else ""}
            )
    return {"plots": found}


@routes.post("/packet")
def packet() -> Answer:
    ask = asked()
    is_lined = ask.flag("lined")
    with campaign().progress(1, "Rolling the night"):
        rolled, problems = Visit.asked(ask).packet(
            ask.flag("downtime"), editions=(ask.edition,), is_lined=is_lined
        )
    answer = deliver(rolled.documents[0])
    return {**answer, "notes": problems_data(problems), "lines": _lines(rolled, ask.edition)}


def _lines(rolled: RolledPacket, edition: Edition) -> Answer:
    lines, dice = rolled.evening.sheet_lines, rolled.evening.lines
    if lines is None or edition == "player":
        return {}
    found = lines_data(lines, [], edition)
    for path, label in dice.labels.items():
        name = ".".join(path)
        found[name] = {"label": label, "text": dice.made[path], "roll": name, "isDice": path[0] != "seen"}
    return found


def _maps(ask: Asked) -> RolledMaps:
    visit = Visit.asked(ask)
    return roll_maps(
        visit.house.library,
        None,
        venue=visit.house.id,
        night=visit.night,
        edition=ask.edition,
        all_rooms=ask.flag("allRooms") and ask.edition == "player",
    )


@routes.post("/map")
def map_pages() -> Answer:
    ask = asked()
    return deliver(map_document(_maps(ask), page_setup() if ask.flag("battle") else None))


@routes.post("/picture")
def picture() -> Answer:
    ask = asked()
    format = ask.choice("format", ["svg", "png", "dd2vtt"] if "png" in campaign().can else ["svg"], "svg")
    [house] = _maps(ask).houses
    return file_answer(
        f"{file_stem(house.title, ask.edition)}.{format}", map_picture(house, format, page_setup())
    )


@routes.post("/props")
def props() -> Answer:
    ask = asked()
    visit, ids = Visit.asked(ask), ask.texts("props")
    if not ids:
        raise mistake("no prop is chosen", "Tick at least one.")
    house = visit.house
    return deliver(
        handout(
            house.library, ids, None, venue=house.id, night=visit.night, day=visit.day, edition=ask.edition
        )
    )
