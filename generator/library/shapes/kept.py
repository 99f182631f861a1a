"""A kept sheet's file."""

from collections.abc import Iterator
from typing import Any

from generator import limits
from generator.library.reading.hidden_notes import read_without_notes
from generator.library.reading.nodes import Node
from generator.library.reading.secret_labels import find_secret, says_gm_only
from generator.library.shapes import basic
from generator.library.shapes.basic import ID_WITH_PLACE, TEXT, Custom, Keys, ListOf
from generator.library.shapes.sheets import TIER
from generator.problems import ContentError, Findings, Overload, Place, Problem, excerpt, mistake
from generator.rules.kept import Lines
from generator.rules.plot import Path, Written
from generator.rules.rolled_sheet import field_path
from generator.rules.throws import Pinned, Throws, throw_path
from generator.rules.values import name_of


def _written(node: Node, problems: list[Problem]) -> Written:
    if isinstance(node.value, str):
        return basic.template_of(node, problems)
    if isinstance(node.value, list):
        if len(node.value) > limits.COUNT:
            message = f"this list is over the limit of {limits.COUNT} entries"
            raise mistake(message, "Remove some.", node.key_place, code="limit")
        return tuple(_entry(entry, problems) for entry in node.value)
    children = basic.distinct_keys(node, name_of, problems)
    return {key: _written(child, problems) for key, child in children.items() if not says_gm_only(key, child)}


def _entry(node: Node, problems: list[Problem]) -> Written:
    """`- No swords: leave them at the door` is a line of text. A field's name has no capital."""
    text = node.pair_as_text()
    if text and isinstance(node.value, dict):
        [key] = node.value
        if not key.isidentifier() or key[0].isupper():
            return basic.template_of(node, problems, text)
    return _written(node, problems)


def _marked_secret(node: Node, path: Path = ()) -> Iterator[Path]:
    """The fields in which the GM has typed `GM:` or `audience: gm`. Each is withheld whole."""
    if isinstance(node.value, str):
        if find_secret(node, node.value):
            yield path
    elif isinstance(node.value, list):
        for number, entry in enumerate(node.value, 1):
            yield from _marked_secret(
                entry.holding(entry.pair_as_text() or entry.value), (*path, str(number))
            )
    else:
        for key, child in node.value.items():
            if says_gm_only(key, child):
                yield path
            yield from _marked_secret(child, (*path, name_of(key)))


def _fields(node: Node, problems: list[Problem]) -> tuple[Written, frozenset[Path]]:
    return _written(node.holding(basic.pairs_of(node)), problems), frozenset(_marked_secret(node))


_PATHS = ListOf(basic.Scalar(field_path))
_LINES = Keys(
    {
        "fields": (Custom(_fields, lambda: {"type": ["object", "null"]}), "Each line, by its field's name."),
        "from_plot": (_PATHS, "The lines that go when the plot does."),
        "gm_only": (_PATHS, "Lines that players must not see, besides those that are always the GM's."),
    }
)


_PIN = TEXT.then(lambda text, node: Pinned(text, node.place))
_NIGHT = Keys(
    {
        **_LINES.keys,
        "seed": (TEXT, "For this night's dice, in place of the house's."),
        "rerolled": (
            basic.MapOf(basic.whole_number(0, limits.NUMBER)),
            "How often each line of dice, such as `checks.2`, has been rolled again.",
        ),
        "pinned": (basic.MapOf(_PIN), "The faces or cards that a line of dice is to show."),
    }
)


def _throws(found: dict[str, Any]) -> Throws:
    rerolled = {throw_path(name): times for name, times in found.get("rerolled", {}).items()}
    return Throws(rerolled, {throw_path(name): pin for name, pin in found.get("pinned", {}).items()})


def lines_of(found: dict[str, Any]) -> Lines:
    fields, marked = found.get("fields", ({}, frozenset()))
    return Lines(fields, frozenset(found.get("from_plot", ())), frozenset(found.get("gm_only", ())), marked)


def _nights(node: Node, problems: list[Problem]) -> dict[int, Lines]:
    nights = {}
    for key, child in basic.pairs_of(node).items():
        if not key.isascii() or not key.isdecimal() or not 0 < int(key[:9]) <= limits.JOURNAL_ENTRIES:
            remedy = f"Give 1 to {limits.JOURNAL_ENTRIES:,}."
            raise mistake(f"`{excerpt(key)}` is not the number of a night", remedy, child.key_place)
        found = _NIGHT.read(child, problems)
        nights[int(key)] = lines_of(found)._replace(throws=_throws(found), seed=found.get("seed"))
    return nights


_KEPT = Keys(
    {
        "sheet": (ID_WITH_PLACE, "The sheet that it was rolled from, which gives its rules and layout."),
        "world": (ID_WITH_PLACE, "Its world."),
        "tier": (TIER, "Its tier."),
        "presets": (ListOf(TEXT), "Presets that its sums and skills are written for."),
        "seed": (TEXT, "For later nights, and for any line that is missing here."),
        "plot_id": (TEXT, "The plot that a person's secret came from, so that new venues avoid it."),
        "audience": (basic.AUDIENCE, "`gm` keeps the whole sheet from the players."),
        **_LINES.keys,
        "nights": (
            Custom(_nights, basic.MapOf(_NIGHT).schema),
            "By number: the packet's lines for a night, and from the second night its plot and guests.",
        ),
    },
    required=["sheet", "tier"],
)
_HELP = "A sheet that `--keep` has stored. It has a file to itself, whose name is its id."


def _misplaced(node: Node, problems: list[Problem]) -> None:
    remedy = "Start a line with `kept:`, in a file of its own."
    raise mistake("a kept sheet cannot be read here", remedy, node.key_place)


KEPT_KEY = {"kept": (Custom(_misplaced, _KEPT.schema), _HELP)}
_FILE = Keys({"format": (basic.FORMAT_VERSION, ""), "kept": (_KEPT, _HELP)}, required=["kept"])


def read_kept(text: str, path: str, problems: list[Problem]) -> dict[str, Any]:
    """The keys under `kept`. What cannot be read joins `problems`."""
    found, keys = Findings(), dict[str, Any]()
    try:
        documents = read_without_notes(text, path, found)
        if len(documents) != 1:
            raise mistake("a kept sheet has a file to itself", "Move the rest to another.", Place(path, 1, 1))
        keys = (_FILE.attempt(documents[0], found) or {}).get("kept", {})
    except ContentError as error:
        problems += error.problems
    except Overload as stop:
        problems.append(stop.problem)
    problems += found
    return keys
