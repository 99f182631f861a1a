"""A house's emblem: what its name says, in the state that its name says, inside a frame."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from generator.chance.draws import Draws
from generator.compose.aids.figures import Mark, placed, start_of
from generator.compose.aids.lettering import fitted
from generator.compose.art.faces import Sitter, bust, features
from generator.compose.art.figures import Figure, Inks, art_file, inked, joined
from generator.compose.art.words import last_place, spaced
from generator.drawing import Drawing

ACROSS = 500
_PERSON = "person"  # in place of a charge: a head, drawn as a face is
_ONE, _TWO, _TOPPED, _BUST = 0.72, 0.43, 0.6, 0.64  # scales: alone, in a pair, under a crown, and for a head
_OVER_SHIELD, _SHIELD = 0.52, 0.42  # the scales of a trade mark's two parts
_LOP = 50  # degrees


class House(NamedTuple):
    name: str
    design: str = ""  # words for its frame, and for anything else that should overrule its name


def draw_emblem(house: House, height: float) -> Drawing:
    """`height` is in points."""
    marks = placed(emblem_marks(house, Inks()), ACROSS / 2, ACROSS / 2, digits=0)
    return Drawing(ACROSS, ACROSS, tuple(marks), f"The emblem of {house.name}", unit=height / ACROSS)


def emblem_marks(house: House, inks: Inks) -> list[Mark]:
    """About the origin, and `ACROSS` wide."""
    trimmings, state = art_file("trimmings"), state_of(house)
    marks: list[Mark] = [*joined(inked(trimmings["frame"][frame_of(house)]["marks"], inks))]
    if "ink" in state and inks.main != inks.second:  # a seal has only the one ink
        inks = inks._replace(main=state["ink"])
    if "ground" in state:
        marks += inked(trimmings["ground"][state["ground"]]["marks"], inks)
        inks = Inks(inks.ground, inks.ground, inks.main)
    marks += _arranged(house, state, inks)
    if "round" in state:
        marks += inked(trimmings["round"][state["round"]]["marks"], inks)
    return marks


def frame_of(house: House) -> str:
    frames = art_file("emblems")["frames"]
    return _named(frames, spaced(house.design)) or Draws(spaced(house.name)).choice(list(frames))


def state_of(house: House) -> dict[str, Any]:
    """What its adjectives ask for, such as an eye that is patched."""
    state: dict[str, Any] = {}
    for text in (house.name, house.design):
        for rule in art_file("emblems")["state"]:
            if last_place(rule["words"], spaced(text)):
                state |= rule
    return state


def charges_of(house: House) -> list[str]:
    """One for each side of an "and", or else one. None if the name holds nothing that we can draw."""
    data = art_file("emblems")
    for text in (spaced(house.design), spaced(house.name)):
        found = []
        for half in text.split(" and ", 1):
            # A thing that the name calls by its own word comes before a sign that only stands for one.
            charge = _named(data["things"], f" {half} ") or _named(data["signs"], f" {half} ")
            if charge and charge not in found:
                found.append(charge)
        if found:
            return found
    return []


def _named(words: Mapping[str, str], text: str) -> str:
    """The key whose word comes last, since that is the noun: the Silver Fox, the Beggar's Boot."""
    last = max(words, key=lambda key: last_place(words[key], text))
    return last if last_place(words[last], text) else ""


def _arranged(house: House, state: Mapping[str, str], inks: Inks) -> list[Mark]:
    drawn = [_charge(name, house, state, inks) for name in charges_of(house)]
    if not drawn:
        return _trade_mark(house, state, inks)
    if len(drawn) == 2:
        return [*placed(drawn[0], -80, -52, _TWO), *placed(drawn[1], 80, 52, _TWO)]
    turn = float(state.get("turn", 0))
    if state.get("facing") == "both":
        return [*placed(drawn[0], -88, 0, _TWO, -12, mirror=True), *placed(drawn[0], 88, 0, _TWO, 12)]
    if "top" in state:
        return placed(drawn[0], 0, 26, _TOPPED, turn)
    return placed(drawn[0], 0, 0, _ONE, turn, mirror=state.get("facing") == "left")


def _trade_mark(house: House, state: Mapping[str, str], inks: Inks) -> list[Mark]:
    """For a name that holds nothing to draw: a sign that the name picks, over a shield with its initials."""
    sign = Draws(spaced(house.name)).at("sign").choice(art_file("emblems")["trade-marks"].split())
    shield = inked(art_file("trimmings")["ground"]["shield"]["marks"], inks)
    return [
        *placed(_charge(sign, house, state, inks), 0, -62, _OVER_SHIELD),
        *placed(shield, 0, 122, _SHIELD),
        fitted(_initials(house.name), 0, 113, 76, 84, inks.ground),
    ]


def _charge(name: str, house: House, state: Mapping[str, str], inks: Inks) -> list[Mark]:
    if name == _PERSON:
        head = bust(features(Sitter(house.name, wishes=f"{house.name} {house.design}")), inks, inks.main)
        return placed(joined(head), 15, 10, _BUST / _ONE)
    trimmings, figure = art_file("trimmings"), art_file("charges")[name]
    marks = _body(figure, state.get("ear", ""), inks)
    for at, (x, y) in enumerate(figure.get("eyes", [])):
        eye = state.get("eyes", "open")
        if at == 0:
            eye = state.get("eye", eye)
        marks += placed(inked(trimmings["eye"][eye]["marks"], inks), x, y)
    if "top" in state:
        marks += placed(inked(trimmings["top"][state["top"]]["marks"], inks), *figure.get("top", (0, -225)))
    return marks


def _body(figure: Figure, ear: str, inks: Inks) -> list[Mark]:
    marks: list[Mark] = []
    root = None
    for mark, shape in zip(figure["marks"], inked(figure["marks"], inks), strict=True):
        if not (ear and mark.get("ear")):
            marks.append(shape)
        elif ear == "lopped":
            x, y = root = root or start_of(shape)
            marks += placed(placed([shape], -x, -y), x, y, turn=_LOP)
    return marks


def _initials(name: str) -> str:
    """Of its first and last words, leaving out any "The" and "and"."""
    small = art_file("emblems")["small-words"].split()
    words = [word for word in spaced(name).split() if word not in small]
    return "".join(word[0] for word in words[:1] + words[1:][-1:]).upper()
