"""A party file: the characters whose night `gen packet --party` plays."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from generator import files, limits
from generator.games.mechanics import MECHANICS
from generator.library.library import Library
from generator.library.reading.hidden_notes import read_without_notes
from generator.library.reading.nodes import Node
from generator.library.shapes import basic
from generator.library.shapes.basic import FLAG, ID_WITH_PLACE, Custom, Keys, ListOf, MapOf, Scalar, one_of
from generator.markup import literal
from generator.problems import (
    ContentError,
    Place,
    Problem,
    excerpt,
    has_errors,
    in_file_order,
    mistake,
    no_such,
)
from generator.rules.items import Game, Item
from generator.rules.money import Coinage
from generator.rules.party import STAKE_SIZES, Character, Style, Sum
from generator.rules.world import NO_WORLD, Named

if TYPE_CHECKING:
    from generator.games.heat import HeatRules

_FIGURE = re.compile(r"(\d{1,3}(?:,\d{3}){1,3}|\d{1,12}) *(%|stakes?)", re.ASCII)
_LONGEST_NAME = 60


def _sum(text: str, coinage: Coinage, least: int, shares: bool, otherwise: str) -> Sum:
    found = None
    if (coin := coinage.read_typed(text)) is not None:
        found = Sum(int(coin))
    elif match := _FIGURE.fullmatch(text.lower()):
        number = int(match[1].replace(",", ""))
        if match[2] != "%":
            found = Sum(number, "stakes")
        elif shares:
            found = Sum(number, "%")
    if found is None or not least <= found.number <= limits.PURSE:
        remedy = f"Write a sum such as `{coinage.money(40 * coinage.main.worth)}`, or {otherwise}."
        if coin is None:
            remedy += " For another world's coin, add --world."
        raise mistake(f"`{excerpt(text)}` is not a sum that will do here", remedy)
    return found


def _stake(text: str, coinage: Coinage) -> Sum | str:
    if text.lower() in STAKE_SIZES:
        return text.lower()
    return _sum(text, coinage, 1, True, "a share such as `10%`, or `low`, `medium` or `high`")


def _name(text: str) -> str:
    if not 0 < len(text) <= _LONGEST_NAME:
        raise mistake("this will not do as a name", f"Give 1 to {_LONGEST_NAME} characters.")
    return literal(" ".join(text.split()))


def as_id(text: str) -> str:
    """`King's Ransom` as `kings-ransom`."""
    return "-".join(re.sub("['’]", "", text.lower()).split())


def _games(named: tuple[Named, ...], node: Node) -> tuple[Named, ...]:
    """By id or by title, in a list or on one line with commas between."""
    return tuple((as_id(name), place) for text, place in named for name in text.split(",") if name.strip())


def _word(*options: str, **aliases: str) -> basic.Shape:
    """One of `options`. `aliases` say which of them a plain true or false stands for."""
    choice = one_of(*options)

    def read(node: Node, problems: list[Problem]) -> object:
        text = basic.text_of(node).strip().lower()
        flag = {"yes": "true", "no": "false", "none": "false"}.get(text, text)
        return aliases.get(flag) or (as_id(text) if as_id(text) in options else choice.read(node, problems))

    return Custom(read, lambda: {"enum": [*options, *(flag == "true" for flag in aliases)]})


_GAMES = basic.one_or_more(ID_WITH_PLACE).then(_games)
_BONUS = basic.whole_number(-50, 50)
_LEVEL = basic.whole_number(1, limits.LEVEL)


def _skills(house: "HeatRules | None") -> basic.Shape:
    if house is None:
        return MapOf(_BONUS)
    named = Keys(dict.fromkeys(house.skills.names, (_BONUS, "")))
    return named.then(lambda bonuses, _: house.skills.by_use(bonuses))


def _cheats(house: "HeatRules | None") -> basic.Shape:
    if house is None:
        return basic.TEXT
    return _word("never", *house.ways, false="never", true=next(iter(house.ways), "never"))


def _style(coinage: Coinage, house: "HeatRules | None") -> Keys:
    margin = Scalar(lambda text: _sum(text, coinage, 1, True, "a share such as `50%`"))
    return Keys(
        {
            "games": (_GAMES, "Favourite games, in the order played."),
            "stake": (
                Scalar(lambda text: _stake(text, coinage)),
                "low, medium or high for the table, a sum, or a share of the purse.",
            ),
            "doubles": (
                _word("never", "after-loss", "after-win", false="never"),
                "When the stake is doubled.",
            ),
            "stops_up": (margin, "Walks away when this far ahead."),
            "stops_down": (margin, "Walks away when this far behind."),
            "stops_at_heat": (basic.whole_number(1, 20), "Walks away at this Heat."),
            "cheats": (_cheats(house), "One of the world's ways to cheat, or `never`."),
            "cheat_limit": (basic.whole_number(1, 1000), "The most attempts in a night."),
            "greases_felt": (FLAG, "Whether they tip the dealer before each attempt."),
            "cools": (_word("walk", "throw", "tip", "never", false="never"), "What they do when Watched."),
            "pays_fine": (FLAG, "False to face the law instead."),
        }
    )


def _listed(coinage: Coinage, house: "HeatRules | None" = None) -> ListOf:
    """With no `house`, as for the schema, any skill and any way to cheat will do."""
    purse = Scalar(lambda text: _sum(text, coinage, 0, False, "`20 stakes`"))
    character = Keys(
        {
            "name": (Scalar(_name), "What the character is called."),
            "purse": (purse, "The coin carried: a sum, or `20 stakes` of the house's smallest."),
            "level": (_LEVEL, "For weighing the house's fight."),
            "skills": (_skills(house), "Bonuses, by the world's names for them. One that is left out is 0."),
            "style": (_style(coinage, house).then(lambda found, _: Style(**found)), "How they gamble."),
        },
        required=["name", "purse"],
    )
    return ListOf(character.then(lambda found, node: Character(**found, place=node.place)))


def _characters(node: Node, library: Library, problems: list[Problem]) -> tuple[Character, ...]:
    from generator.library.game_rules import heat_rules

    listed = _listed(library.world.coinage, heat_rules(library))
    party: tuple[Character, ...] = listed.attempt(node, problems) or ()
    if isinstance(node.value, list) and not 0 < len(node.value) <= limits.PARTY:
        message = f"a party has 1 to {limits.PARTY} characters, and this has {len(node.value)}"
        problems.append(Problem(node.key_place, message, "Add or remove some.", code="limit"))
    named: dict[str, Character] = {}
    for character in party:
        if named.setdefault(character.name.casefold(), character) is not character:
            message = f"two characters are called `{character.name}`"
            problems.append(Problem(character.place, message, "Rename one of them.", code="duplicate"))
    problems += _game_problems(library.items, party)
    return party


# A party is kept as its YAML until the world is known, since that says what its sums mean.
_UNREAD = Custom(lambda node, problems: node, lambda: _listed(NO_WORLD.coinage).schema())
PARTY_KEY = {
    "party": (_UNREAD, "The characters for `gen packet --party`."),
    "level": (_LEVEL, "The level of any character in the `party` who has none of their own."),
}
PARTY = Keys(
    {"format": (basic.FORMAT_VERSION, "The version of this file's format."), **PARTY_KEY}, required=["party"]
)


def party_problems(library: Library, node: Node) -> list[Problem]:
    """For a party among the content, which may be meant for any of its worlds."""
    tries = []
    for id in (library.world.id, *library.worlds):
        tries.append(list[Problem]())
        with suppress(ContentError):  # a fault in the house's own rules is reported with them
            _characters(node, library.in_world(id), tries[-1])
    return min(tries, key=len)


def _game_problems(items: Mapping[str, Item], party: Iterable[Character]) -> Iterator[Problem]:
    """Favourite games that the content does not have, or that no house deals."""
    for character in party:
        known = [
            id for id, item in items.items() if isinstance(item, Game) and MECHANICS[item.mechanic].by_rounds
        ]
        for id, place in character.style.games:
            if id not in known and isinstance(items.get(id), Game):
                message = f"`{id}` is not played round by round at a house's tables"
                yield Problem(place, message, f"Use one of: {', '.join(known)}.")
            elif id not in known:
                yield no_such("game", id, known, place)


def read_party(
    path: Path, library: Library, warn: Callable[[list[Problem]], None] | None = None
) -> tuple[Character, ...]:
    """Raises ContentError with every problem in the file. If all are warnings, they go to `warn`."""
    problems: list[Problem] = []
    party = party_in(files.read_text(path, problems), str(path), library, problems)
    if warn:
        warn(in_file_order(problems))
    return party


def party_in(text: str, path: str, library: Library, problems: list[Problem]) -> tuple[Character, ...]:
    """As `read_party`, with any warnings added to `problems`."""
    documents = read_without_notes(text, path, problems)
    holding = [node for node in documents if isinstance(node.value, dict) and "party" in node.value]
    if len(holding) > 1 or not documents:
        raise mistake("a party file holds one party", "Give it one `party:` list.", Place(path))
    found = PARTY.attempt((holding or documents)[0], problems)
    party = _characters(found["party"], library, problems) if found else ()
    if has_errors(problems):
        raise ContentError(in_file_order(problems))
    return tuple(character._replace(level=character.level or found.get("level", 0)) for character in party)
