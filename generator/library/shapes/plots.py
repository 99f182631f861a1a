"""The `plots` section."""

from typing import Any

from generator.library.reading.nodes import Node
from generator.library.shapes import basic
from generator.library.shapes.basic import ID_WITH_PLACE, TEMPLATE, Keys, ListOf, MapOf, Shape, whole
from generator.library.shapes.items import ITEM, Section
from generator.library.shapes.sheets import TIER
from generator.problems import Problem, mistake
from generator.rules.plot import Plot, Written
from generator.rules.template import Template, fixed
from generator.rules.template_parser import parse_template
from generator.rules.values import name_of, truth

_PATRON = "patron"
STAFF = ("dealer", "cashier", "floorman", "barkeep")
_PATRONS, _CLUES, _RUMOURS, _HOURS = 2, 3, 2, 4
_PLAYERS = 3  # at most
_USUAL_WEALTH = "2"
_MOST = 12  # clues, hours or endings
THROWN_OUT = "thrown-out"  # as its id is printed
_USUAL_ENDINGS = {"ignored": "If they do nothing", "thrown_out": "If they are thrown out early"}


def _as_text(shape: Shape) -> Shape:
    """A choice or a number, which the sheet then reads as it does any of the plot's texts."""
    return shape.then(lambda found, node: fixed(str(found).lower(), node.place))


def _list_of(entry: Shape, noun: str, least: int, most: int) -> Shape:
    def counted(found: tuple[object, ...], node: Node) -> object:
        if not least <= len(found) <= most:
            wanted = str(least) if least == most else f"{least} to {most}"
            raise mistake(f"a plot has {wanted} {noun}, and this has {len(found)}", "Add or remove some.")
        return found

    return whole(ListOf(entry)).then(counted)


_BOSS = Keys(
    {
        "secret": (TEMPLATE, "What the boss hides."),
        "proof": (TEMPLATE, "How to find it out."),
        "motive": (TEMPLATE, "What the boss wants tonight."),
        "price": (TEMPLATE, "What buys the boss."),
        "buys": (TEMPLATE, "What paying it gets the party."),
        "hook": (TEMPLATE, "The job that the boss offers them."),
        "attitude": (_as_text(basic.one_of("friendly", "wary", "hostile")), "As the party walks in."),
    }
)
BOSS_NEEDS = ("secret", "proof", "motive", "price", "hook")
_PART = Keys(
    {
        "as": (basic.one_of(_PATRON, *STAFF), "Who takes the part: a patron, or one of the staff."),
        "motive": (TEMPLATE, "What they want from the party, and what they offer."),
        "role": (TEMPLATE, "How a patron is known in the room, such as `a wool buyer`."),
        "notice": (TEMPLATE, "What the party sees across the room."),
        "wealth": (_as_text(basic.whole_number(1, 3)), "1 is nearly broke, and 3 is rich."),
        "pronouns": (_as_text(basic.one_of("she", "he", "they", "it")), "If the part needs them."),
        "play": (TEMPLATE, "How they bet, if the plot decides that."),
        "carries": (TEMPLATE, "What the plot puts in their hands, such as `the deed`."),
        "gambles": (_as_text(basic.FLAG), "False if the plot keeps them from the tables."),
    },
    required=["as", "motive"],
)


def _part(found: dict[str, Any], node: Node) -> dict[str, Any]:
    if found["as"] == _PATRON and "role" not in found:
        raise mistake(
            "this patron has no `role`",
            "Add one, such as `role: a wool buyer`.",
            node.key_place,
            code="missing",
        )
    if found["as"] != _PATRON and (extra := sorted(found.keys() - {"as", "motive"})):
        raise mistake(f"only a patron has `{extra[0]}`", "Put it in the `motive`.", node.key_place)
    return {**found, "place": node.key_place}


def _cast(cast: dict[str, dict[str, Any]], node: Node) -> dict[str, dict[str, Any]]:
    patrons = sum(part["as"] == _PATRON for part in cast.values())
    if patrons != _PATRONS or len(cast) != _PATRONS + 1:
        message = f"this casts {patrons} of the patrons and {len(cast) - patrons} of the staff"
        remedy = (
            f"Give {_PATRONS} parts `as: {_PATRON}`, and one to a {', '.join(STAFF[:-1])} or {STAFF[-1]}."
        )
        raise mistake(message, remedy, node.key_place)
    return cast


_CAST = whole(MapOf(_PART.then(_part), name_of)).then(_cast)
_PLAYER = Keys(
    {
        "who": (TEMPLATE, "A part, as `{{ pilot }}`, or `{{ boss }}`, or anyone else in a word or two."),
        "bonus": (_as_text(basic.whole_number(-20, 40)), "In a big hand. Left out, the tier's usual one."),
        "note": (TEMPLATE, "What they stake, and anything that changes how they play."),
    },
    required=["who"],
)
_RUMOUR = Keys(
    {"talk": (TEMPLATE, "What is said."), "truth": (TEMPLATE, "Whether it is true, for the GM.")},
    required=["talk", "truth"],
)
_CLUE = Keys(
    {
        "text": (TEMPLATE, "What can be found, and what it shows."),
        "room": (_as_text(basic.TEXT), "The id of the room where it lies, if it does."),
    },
    required=["text"],
)
_ENDING = Keys(
    {
        "title": (TEMPLATE, "What the party did, as `If they expose the boss`."),
        "text": (TEMPLATE, "What comes of it tonight."),
        "next_time": (TEMPLATE, "What they find on their next visit."),
    },
    required=["next_time"],
)
_PLOT = Keys(
    {
        **{key: ITEM.keys[key] for key in ("title", "credit", "licence", "license")},
        "tier": (TIER, "The tier of house that it suits."),
        "world": (ID_WITH_PLACE, "Its world, where that is not its pack's or the campaign's."),
        "for": (ID_WITH_PLACE, "A written boss, whose story it is."),
        "values": (
            MapOf(TEMPLATE, name_of),
            "Sums and names that are rolled once, and can be read anywhere.",
        ),
        "summary": (TEMPLATE, "What is going on tonight, in one breath."),
        "deadline": (TEMPLATE, "When it comes to a head."),
        "if_ignored": (TEMPLATE, "What happens if the party does nothing."),
        "boss": (whole(_BOSS), "The boss's part."),
        "cast": (_CAST, "Two patrons and one of the staff, each under a name of yours."),
        "players": (
            _list_of(_PLAYER, "players", 1, _PLAYERS),
            "Whom the party meets at the plot's table, or in the big hand.",
        ),
        "rules_out": (
            ListOf(basic.TEXT),
            "Words, such as `doctor`. No other patron, rumour or incident that holds one is rolled.",
        ),
        "rumours": (_list_of(_RUMOUR, "rumours", _RUMOURS, _RUMOURS), "A true one, then a false one."),
        "clues": (
            _list_of(_CLUE, "clues", _CLUES, _MOST),
            "Ways to the truth: a place, a person and a game.",
        ),
        "hours": (_list_of(TEMPLATE, "hours", _HOURS, _HOURS), "What happens in each hour."),
        "endings": (whole(MapOf(_ENDING, name_of)), "`ignored`, `thrown_out`, and one for each side."),
    },
    required=[
        "tier",
        "summary",
        "deadline",
        "if_ignored",
        "boss",
        "cast",
        "rumours",
        "clues",
        "hours",
        "endings",
    ],
)


def _build(found: dict[str, Any], problems: list[Problem]) -> Plot:
    if "for" not in found and (missing := [key for key in BOSS_NEEDS if key not in found["boss"]]):
        remedy = f"Add `{missing[0]}:` under `boss`. {_BOSS.keys[missing[0]][1]}"
        raise mistake(f"the boss of this plot has no `{missing[0]}`", remedy, found["place"], code="missing")
    values, cast = found.pop("values", {}), found.pop("cast")
    if twice := sorted(values.keys() & cast.keys()):
        raise mistake(
            f"`{twice[0]}` names both a part and a value",
            "Rename one of them.",
            found["place"],
            code="duplicate",
        )
    parts: dict[str, Written] = {
        "id": fixed(found["id"]),
        "title": fixed(found["title"]),
        **{key: found.pop(key) for key in ("summary", "deadline", "if_ignored", "clues", "hours")},
        **{key: found.pop(key) for key in ("boss", "rumours")},
        **_casting(cast),
        "values": values,
    }
    if players := found.pop("players", ()):
        _check_players([player["who"] for player in players], cast)
        parts["players"] = players
    parts["endings"] = _endings(found.pop("endings"), parts["if_ignored"], found)
    boss = found.pop("for", None)
    return Plot(**{**found, "gm_only": True}, parts=parts, boss=boss)


def _check_players(players: list[Template], cast: dict[str, dict[str, Any]]) -> None:
    seated = set()
    for who in players:
        name = who.source.strip("{ }")
        if name in seated:
            raise mistake(f"`{name}` is among the players twice", "Remove one.", who.place, code="duplicate")
        seated.add(name)
        if name in cast and name == who.source:
            remedy = f'Write `who: "{{{{ {name} }}}}"`.'
            raise mistake(f"this would print as the word `{name}`", remedy, who.place)
        if "gambles" in cast.get(name, {}) and not truth(cast[name]["gambles"].source):
            remedy = "Remove that, or seat someone else."
            raise mistake(f"`{name}` is among the players, but has `gambles: false`", remedy, who.place)


def _casting(cast: dict[str, dict[str, Any]]) -> dict[str, Written]:
    """Each part's name stands for one of the venue's people, who is given that part's lines."""
    names: dict[str, Template] = {}
    patrons: list[Written] = []
    staff: dict[str, Written] = {}
    for name, part in cast.items():
        job, place = part.pop("as"), part.pop("place")
        if job == _PATRON:
            patrons.append({"wealth": fixed(_USUAL_WEALTH), **part})
            names[name] = parse_template(f"{{{{ patrons.{len(patrons)} }}}}", place)
        else:
            names[name] = parse_template(f"{{{{ {job} }}}}", place)
            staff = {"name": parse_template(f"{{{{ {name} }}}}", place), "job": fixed(job), **part}
    return {"cast": names, "patrons": tuple(patrons), "staff": staff}


def _endings(stated: dict[str, dict[str, Template]], if_ignored: Written, plot: dict[str, Any]) -> Written:
    for name in _USUAL_ENDINGS:
        if name not in stated:
            raise mistake(
                f"this plot has no ending `{name}`", "Add it under `endings`.", plot["place"], code="missing"
            )
    if len(stated) > _MOST:
        raise mistake(
            f"this plot is over the limit of {_MOST} endings", "Remove some.", plot["place"], code="limit"
        )
    endings = []
    for name, ending in stated.items():
        filled: dict[str, Written] = {"id": fixed(name.replace("_", "-"))}
        if name in _USUAL_ENDINGS:
            filled["title"] = fixed(_USUAL_ENDINGS[name])
        if name == "ignored":
            filled["text"] = if_ignored
        filled |= ending
        for key in ("title", "text"):
            if key not in filled:
                raise mistake(
                    f"the ending `{name}` has no `{key}`",
                    "Add one.",
                    ending["next_time"].place,
                    code="missing",
                )
        endings.append(filled)
    return tuple(endings)


PLOTS = Section(_PLOT, _build, "What is going on in a venue tonight. They are for the GM alone.")
