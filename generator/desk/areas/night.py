"""Running the night on screen. Where the night has got to is the page's to remember."""

from dataclasses import replace

from flask import Blueprint

from generator import limits
from generator.blocks import Heading
from generator.compose.packet import running
from generator.compose.packet.evening import Evening
from generator.compose.sheets import sheet_title
from generator.desk.answers import Answer, in_words, paper, problems_data
from generator.desk.asking import Asked, asked
from generator.desk.visits import Visit
from generator.document import Document, walk
from generator.markup import plain
from generator.problems import Problem, excerpt, mistake
from generator.quotes import curled
from generator.render.inline import inline_html
from generator.rules import english
from generator.rules.money import Coinage
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.throws import throw_path
from generator.rules.values import show
from generator.use_cases.journal import standing_in, whole_entries
from generator.use_cases.packets import RolledPacket

routes = Blueprint("night", __name__)
_BY_PENCIL = ("ledger", "form")  # the screen does the work of these pages


def _rolled(ask: Asked) -> tuple[RolledPacket, list[Problem]]:
    return Visit.asked(ask).packet(rounds=ask.number("rounds", 1, limits.ROUNDS))


def _html(text: str) -> str:
    return inline_html(text, lambda anchor: f"#{anchor}")


@routes.post("/open")
def open_night() -> Answer:
    ask = asked()
    visit = Visit.asked(ask)
    rolled, problems = _rolled(ask)
    evening, document = rolled.evening, rolled.documents[0]
    beats = []
    for label, text in running.beats(document):
        beats.append({"label": plain(label), "html": _html(text), **_line_of(text, evening.night)})
    pages = [part for part in document.parts if part.anchor and part.anchor not in _BY_PENCIL]
    return {
        "title": curled(sheet_title(evening.venue, "gm")),
        "night": visit.night,
        "isLogged": visit.night in evening.library.journal.nights(visit.house.id),
        "canChange": visit.house.sheet.kept is not None,
        "beats": beats,
        "strips": [_strip(strip, evening) for strip in running.strips(document)],
        "mostRounds": limits.ROUNDS,
        "heat": _heat(evening, document),
        "purses": _purses(visit, evening),
        "pages": [[part.anchor, part.title] for part in pages],
        "problems": problems_data(problems),
    }


def _purses(visit: Visit, evening: Evening) -> list[Answer]:
    """As they stand in the party's form. The journal's last count may be older, so it is only offered."""
    library, coinage = evening.library, evening.tier.coinage
    earlier = library.journal.before(visit.house.id, visit.night)
    standing = standing_in(library, whole_entries(library, earlier), earlier.last_day)
    purses = []
    for character in visit.party()[0]:
        name = plain(character.name)
        purse = {"name": name, **_sum(coinage, character.purse.amount(evening.tier.min_stake))}
        if counted := standing.purses.get(standing.known_as(name)):
            purse["last"] = {**_sum(coinage, counted[0]), "day": counted[1]}
        purses.append(purse)
    return purses


def _line_of(beat: str, night: RolledSheet) -> Answer:
    """The night's own line that a beat starts with, if there is one."""
    for name in night.names():
        value = night.entry(name).value
        if not isinstance(value, RolledSheet | tuple) and show(value) and beat.startswith(show(value)):
            return {"line": f"night.{name}", "text": plain(show(value))}
    return {"line": "", "text": ""}


def _strip(strip: running.RunningStrip, evening: Evening) -> Answer:
    game = strip.anchor.partition("-")[2]
    rounds = []
    for number, rows in enumerate(strip.rounds, 1):
        path = throw_path(f"strips.{game}.{number}")
        cells = [[[in_words(header), _html(text)] for header, text in row] for row in rows]
        rounds.append({"line": ".".join(path), "text": evening.lines.made.get(path) or "", "rows": cells})
    return {
        "anchor": strip.anchor,
        "title": in_words(strip.title),
        "posted": _html(strip.posted),
        "rounds": rounds,
    }


def _heat(evening: Evening, document: Document) -> Answer:
    rules, (track, notes) = evening.heat, running.crib(document)
    boss = evening.venue.member("boss")
    steps = []
    for heat in range(rules.busted_at + 1):
        band = next((band for band in (track.bands if track else ()) if str(heat) in band.steps), None)
        move = boss.member(rules.band(heat)) if isinstance(boss, RolledSheet) else None
        steps.append(
            {
                "band": rules.band(heat),
                "name": plain(band.name) if band else "",
                "html": _html(band.text) if band else "",
                "move": _html(f"**{show(boss or '')}:** {show(move)}") if move else "",
            }
        )
    return {
        "steps": steps,
        "start": rules.start_heat,
        "each": rules.per_player,
        "notes": list(map(_html, notes)),
    }


@routes.post("/page")
def page() -> Answer:
    """The part of the packet that holds an anchor."""
    ask = asked()
    document, anchor = _rolled(ask)[0].documents[0], ask.text("anchor")
    for part in document.parts:
        headings = [block.anchor for block in walk(part.blocks) if isinstance(block, Heading)]
        if anchor in (part.anchor, *headings):
            return {"title": part.title, "paper": paper(replace(document, parts=(part,)))}
    raise mistake("tonight's packet has no such page", "Choose another.", code="unknown")


@routes.post("/sum")
def add_to_purse() -> Answer:
    """`purse` is in the smallest coin, and `sum` is as it was typed."""
    ask = asked()
    coinage, text = Visit.asked(ask).house.library.world.coinage, ask.text("sum", 100)
    amount = coinage.read_typed(text)
    if amount is None or amount > limits.PURSE:
        example = coinage.money(coinage.main.worth * 5 // 2)
        coins = english.listed([coin.plural for coin in coinage.coins])
        remedy = f"Write one such as `{example}`, or just `40`. This world has {coins}."
        raise mistake(f"`{excerpt(text)}` is not a sum", remedy)
    purse = ask.number("purse", -limits.NUMBER, limits.NUMBER) or 0
    after = purse - amount if ask.flag("lost") else purse + amount
    start = ask.number("start", -limits.NUMBER, limits.NUMBER) or 0
    return {**_sum(coinage, after), "net": str(coinage.money(abs(after - start)))}


def _sum(coinage: Coinage, amount: int) -> Answer:
    return {"amount": int(amount), "written": str(coinage.money(abs(amount)))}
