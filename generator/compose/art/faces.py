"""A cameo: a head in profile that agrees with what is said of it. The name settles whatever is not said."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.chance.draws import Draws
from generator.compose.aids.figures import placed
from generator.compose.art.figures import Inks, art_file, inked, joined
from generator.compose.art.words import last_place, spaced
from generator.drawing import Drawing, Paint, Shape

WIDTH, HEIGHT = 570, 710
_HEAD = 1.06  # the scale at which the widest hat just clears the frame
_NOTHING = "-"
_CHARGE = "charge"  # the place of an emblem's charge, for a sitter who has no head
_CONDITIONS = ("words", "also", "unless", "pronoun")


class Sitter(NamedTuple):
    name: str
    pronoun: str = ""
    description: str = ""
    wishes: str = ""  # the GM's own words for the face, which overrule the description


def draw_face(sitter: Sitter, height: float) -> Drawing:
    """`height` is in points. The head is black, since a look's own ink would read as a skin colour."""
    frame = inked(art_file("face-parts")["frame"]["oval"]["marks"], Inks())
    head = placed(
        joined(bust(features(sitter), Inks("ink"), "accent")), WIDTH / 2, HEIGHT / 2, _HEAD, digits=0
    )
    marks = [*placed(frame, WIDTH / 2, HEIGHT / 2), *head]
    return Drawing(WIDTH, HEIGHT, tuple(marks), f"A cameo of {sitter.name}", unit=height / HEIGHT)


def bust(chosen: Mapping[str, str], inks: Inks, cloth: Paint) -> list[Shape]:
    """About the origin, with no frame."""
    if _CHARGE in chosen:
        return inked(art_file("charges")[chosen[_CHARGE]]["marks"], inks)
    own_inks = {"dress": inks if chosen.get("cloth") == "black" else inks._replace(main=cloth)}
    if chosen.get("colouring") == "fair":
        own_inks["hair"] = own_inks["beard"] = inks._replace(main=inks.second)
    shapes = []
    for place, kinds in art_file("face-parts").items():  # which are in order from back to front
        if place in chosen:
            shapes += inked(kinds[chosen[place]]["marks"], own_inks.get(place, inks))
    return shapes


def features(sitter: Sitter) -> dict[str, str]:
    """The kind of part at each place on the head. The first rule to fill a place keeps it."""
    data = art_file("faces")
    wishes = spaced(sitter.wishes)
    everything = wishes + spaced(sitter.description)
    stated = [pronoun for pronoun, words in data["pronouns"].items() if last_place(words, wishes)]
    pronoun = stated[0] if stated else sitter.pronoun.casefold()
    rules = [rule for rule in data["rule"] if _applies(rule, pronoun, everything)]
    rules.sort(key=lambda rule: not last_place(rule.get("words", ""), wishes))
    draws = Draws(spaced(sitter.name))
    chosen: dict[str, str] = {}
    for rule in rules:
        for place, kinds in rule.items():
            if place not in _CONDITIONS and place not in chosen:
                _fill(chosen, place, kinds.split(), draws.at(place))
    return {place: kind for place, kind in chosen.items() if kind != _NOTHING}


def _applies(rule: Mapping[str, str], pronoun: str, text: str) -> bool:
    if pronoun != rule.get("pronoun", pronoun) or last_place(rule.get("unless", ""), text):
        return False
    return all(last_place(rule[key], text) for key in ("words", "also") if key in rule)


def _fill(chosen: dict[str, str], place: str, kinds: list[str], draws: Draws) -> None:
    """One of `kinds` that hides nothing which is already there, if there is such a kind."""
    parts = art_file("face-parts").get(place, {})
    hidden = {kind: parts.get(kind, {}).get("hides", []) for kind in kinds}
    free = [kind for kind in kinds if all(chosen.get(other, _NOTHING) == _NOTHING for other in hidden[kind])]
    if free:
        chosen[place] = draws.choice(free)
        chosen.update(dict.fromkeys(hidden[chosen[place]], _NOTHING))
