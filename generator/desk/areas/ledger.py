"""The journal and the ledger."""

from collections.abc import Callable

from flask import Blueprint

from generator import limits
from generator.compose.sheets import sheet_title
from generator.desk.answers import Answer, deliver, in_words, problems_data
from generator.desk.asking import Asked, asked
from generator.desk.campaign import campaign
from generator.desk.undoing import undoable
from generator.desk.visits import Visit
from generator.library.game_rules import heat_rules
from generator.library.shapes import journal as spelling
from generator.library.shapes.plots import THROWN_OUT
from generator.markup import plain
from generator.problems import Place, mistake
from generator.quotes import curled
from generator.rules.journal import Entry, Line
from generator.use_cases import journal
from generator.use_cases.houses import House
from generator.use_cases.log import LAST_DAY, journal_path, log_night, take_back
from generator.use_cases.since import endings_of, plot_of, text_of

routes = Blueprint("ledger", __name__)
_FORM = Place("--form")  # like any option, it is left out of a message


@routes.post("/entries")
def entries() -> Answer:
    library = campaign().library()
    whole = journal.whole_entries(library, library.journal)
    last = {(entry.venue, entry.night): entry for entry in whole}
    found = []
    for entry in reversed(whole):
        facts = {name: getattr(entry, name) for name in ("venue", "house", "night", "day", "ending")}
        found.append({**facts, "canGo": last[entry.venue, entry.night] is entry})
    worlds = dict.fromkeys(entry.world for entry in reversed(whole))
    return {
        "entries": found,
        "day": library.journal.last_day,
        "worlds": [[id, plain(library.items[id].title)] for id in worlds],
    }


@routes.post("/page")
def page() -> Answer:
    ask = asked()
    day = ask.number("day", 1, limits.DAYS)
    return deliver(
        journal.ledger(ask.library(), day, ask.edition, warn=lambda problems: None, any_world=False)
    )


@routes.post("/form")
def form() -> Answer:
    """What the journal's form offers for one night, and where the party stood before it."""
    visit = Visit.asked(asked())
    house, logged = visit.house, visit.house.library.journal
    rolled = house.rolled(visit.night, logged)
    facts, plot = journal.facts_of(house, rolled), plot_of(rolled)
    day = visit.day or logged.last_day
    standing = journal.standing_in(house.library, journal.whole_entries(house.library, logged), day)
    people: dict[str, Answer] = {}
    for name in (*(plain(character.name) for character in visit.party()[0]), *standing.names):
        logged_as = standing.known_as(name)
        owed = sum(debt.owed for debt in standing.debts if debt.who == logged_as)
        is_barred = any(ban.who == logged_as and ban.entry.venue == house.id for ban in standing.bans)
        person = {
            "name": name,
            "owed": str(standing.coinage.money(owed)) if owed else "",
            "had": str(standing.purses[logged_as][0]) if logged_as in standing.purses else "",
            "isBarred": is_barred,
        }
        people.setdefault(logged_as, person)
    endings = []
    for ending in endings_of(plot) if plot else ():
        endings.append({part: in_words(text_of(ending, part)) for part in ("id", "title", "text")})
    return {
        "title": curled(sheet_title(rolled, "gm")),
        "night": visit.night,
        "isLogged": visit.night in logged.nights(house.id),
        "day": day,
        "bustedAt": heat_rules(house.library).busted_at,
        "bustEnding": THROWN_OUT,
        "endings": endings,
        "lender": facts.lender,
        "interest": spelling.write_terms(facts.terms),
        "people": list(people.values()),
    }


@routes.post("/log")
def log() -> Answer:
    ask = asked()
    visit = Visit.asked(ask)
    night = 0 if ask.flag("between") else visit.night
    if night in visit.house.library.journal.nights(visit.house.id):
        remedy = "To log it afresh, take it back in the ledger first."
        raise mistake(f"night {night} at this house is in the journal already", remedy, code="duplicate")
    return _logged(visit.house, _entry(ask, visit, night))


@routes.post("/downtime")
def log_downtime() -> Answer:
    visit = Visit.asked(asked())
    entry = visit.packet(downtime=True, editions=("gm",))[0].downtime
    if entry is None:
        raise mistake("there is no party to play this night", "Set one up first.")
    return _logged(visit.house, entry)


def _logged(house: House, entry: Entry) -> Answer:
    with undoable(journal_path(house.library, campaign().content)) as undo:
        logged = log_night(house, campaign().content, entry)
    return {"undo": undo, "world": logged.entry.world, "notes": problems_data(logged.notes)}


def _entry(ask: Asked, visit: Visit, night: int) -> Entry:
    def lines(box: str, read: Callable[[str, Place], Line]) -> tuple[Line, ...]:
        found = []
        for person in ask.groups("people"):
            if text := person.text(box).strip():
                # The name is put in afterwards, so that no sign in it is taken for part of the sum.
                found.append(read(f"who={text}", _FORM)._replace(who=_name(person)))
        return tuple(found)

    def bans(box: str) -> tuple[Line, ...]:
        found = []
        for person in ask.groups("people"):
            if person.flag(box):
                found.append(Line(_name(person), words(person, "reason") if box == "barred" else "", _FORM))
        return tuple(found)

    def words(group: Asked, box: str) -> str:
        return spelling.read_words(group.text(box))

    def remarks(box: str) -> tuple[str, ...]:
        return tuple(filter(None, map(spelling.read_words, ask.text(box).splitlines())))

    terms = spelling.read_terms(ask.text("interest")) if ask.text("interest").strip() else None
    ending = words(ask, "ownEnding")
    if ending and " " not in ending:  # one word would be taken for the name of one of the plot's endings
        ending = f"In short, {ending}"
    return Entry(
        place=_FORM,
        venue=visit.house.id,
        night=night,
        day=visit.day or LAST_DAY,
        heat=ask.number("heat", 0, 20) if night else None,
        ending=ask.text("ending") or ending,
        next_time=words(ask, "nextTime"),
        purses=lines("purse", spelling.read_sum),
        owes=tuple(debt._replace(terms=debt.terms or terms) for debt in lines("owes", spelling.read_debt)),
        paid=lines("paid", spelling.read_sum),
        barred=bans("barred"),
        unbarred=bans("unbarred"),
        favours=remarks("favours"),
        grudges=remarks("grudges"),
        secret_grudges=remarks("secretGrudges"),
        notes=remarks("notes"),
    )


def _name(person: Asked) -> str:
    name = spelling.read_words(person.text("name", 60))
    if not name or ":" in name or "=" in name:
        raise mistake("someone's name is missing, or holds a colon or an equals sign", "Give a plain name.")
    return name


@routes.post("/take-back")
def take_back_entry() -> Answer:
    ask, library, content = asked(), campaign().library(), campaign().content
    with undoable(journal_path(library, content)) as undo:
        night = ask.number("night", 0, limits.JOURNAL_ENTRIES)
        take_back(library, content, ask.text("venue"), night)
    return {"undo": undo}
