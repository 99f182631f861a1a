"""The party's form."""

from flask import Blueprint

from generator import limits
from generator.desk.answers import Answer, in_words, problems_data
from generator.desk.asking import asked
from generator.desk.campaign import campaign
from generator.desk.remedies import in_a_form
from generator.desk.worlds import worlds_of
from generator.games.mechanics import MECHANICS
from generator.library.game_rules import heat_rules
from generator.library.library import Library
from generator.problems import ContentError, mistake
from generator.rules.items import Game
from generator.rules.sheet_lines import label_of
from generator.use_cases.choices import belongs_in
from generator.use_cases.party_form import PARTY_FILE, Member, boxes_in, save_party

routes = Blueprint("party", __name__)


@routes.post("/open")
def open_party() -> Answer:
    library, file = asked().library(), campaign().files.read(PARTY_FILE)
    level, characters = boxes_in(file.text)
    coinage, rules = library.world.coinage, heat_rules(library)
    games = []
    for game in library.all(Game):
        if MECHANICS[game.mechanic].by_rounds and belongs_in(library, game):
            games.append([game.id, in_words(game.title)])
    return {
        "version": file.version,
        "level": level,
        "characters": characters,
        "world": [library.world.id, next(iter(library.world_presets), "")],
        "worlds": worlds_of(library),
        "sum": str(coinage.money(40 * coinage.main.worth)),
        "skills": [[name, label_of(name)] for name in _skills_that_count(library)],
        "ways": [[way, label_of(way)] for way in rules.ways],
        "games": games,
        "most": limits.PARTY,
        "hasJournal": library.journal_file is not None,
    }


def _skills_that_count(library: Library) -> list[str]:
    """The first name of each that a cheat or a game can call for."""
    rules = heat_rules(library)
    wanted = {use for way in rules.ways.values() for use in way.skills}
    wanted |= {use for uses in rules.skills.checks.values() for use in uses}
    names = []
    for name, uses in rules.skills.names.items():
        if wanted.intersection(uses):
            names.append(name)
            wanted -= set(uses)
    return names


@routes.post("/save")
def save() -> Answer:
    """Gives `isStale` if the file is no longer at `version`, and `faults` by the boxes that they are in."""
    ask, files = asked(), campaign().files
    file = files.read(PARTY_FILE)
    if file.version != ask.text("version"):
        return {"isStale": True}
    members, last = [], len(boxes_in(file.text)[1]) - 1
    for character in ask.groups("characters"):
        changes = character.boxes("changes", limits.JOURNAL_TEXT)
        members.append(Member(character.number("was", 0, last), changes))
    if not members:
        raise mistake("a party needs someone in it", "Add a character.")
    try:
        save_party(ask.library(), files.path(PARTY_FILE), ask.text("level", 20).strip(), members)
    except ContentError as error:
        boxes_at_fault = [problem.setting for problem in error.problems]
        return {
            "faults": list(zip(boxes_at_fault, problems_data(map(in_a_form, error.problems)), strict=True))
        }
    campaign().forget()
    return {"faults": []}
