"""Secrets that were typed in the wrong place, put where the GM alone will see them.

This is done to the YAML before it is read into an item, so that no output has to know of it:

- the rest of a text, a row or a value goes to the item's `gm` text;
- a sheet's field becomes `audience: gm`;
- a layout's block becomes two, one for each edition;
- a stray `audience: gm` covers its block, its field or else its whole item.
"""

import re

from generator.library.reading.nodes import Node
from generator.library.reading.secret_labels import GM_KEY, Secret, find_secret, may_hold_labels, says_gm_only
from generator.problems import Place, Problem, excerpt
from generator.rules.values import FLAGS, maybe_number

# A row or a value that is all secret keeps its place, since the die and other texts count on it.
STAND_IN = "*(see the GM's note)*"
_PROSE = ("text", "summary", "example", "rulings", "back_cover")
_EXPRESSIONS = ("when", "each", "wins", "returns", "pushes", "seen")
_HOLDS_BLOCKS = ("layout", "group", "page", "card", "back", "columns")
_REMEDY = (
    "Put it under a `gm:` key that lines up with the item's other keys. "
    "If it is for the players, put a backslash before its colon."
)


def withheld_from_item(item: Node, problems: list[Problem]) -> Node:
    """An item's YAML, with each slipped secret out of the players' reach and a warning for each."""
    if not isinstance(item.value, dict) or _is_for_gm(item) or not may_hold_labels(item.source):
        return item
    search, pairs = _Search(problems), {}
    for key, child in item.value.items():
        name = key.strip().lower()
        if name == "gm" and isinstance(child.value, str) and child.value.lower() in ("true", "yes", "only"):
            search.withhold_all(child.key_place, f"gm: {child.value}")
        if name in ("gm", "audience"):
            pairs[key] = child
        elif name == "fields":
            pairs[key] = search.in_fields(child)
        else:
            pairs[key] = search.in_item_key(name, child)
    result = item.holding(pairs)
    if search.covers_all:
        result = _with_key(result, "audience", "gm")
    own = _child(item, "gm")
    if search.notes and (own is None or isinstance(own.value, str)):
        notes = [own, *search.notes] if own else search.notes
        result = _with_key(result, "gm", "\n\n".join(str(note.value).strip() for note in notes), notes[0])
    return result


def left_out(node: Node, problems: list[Problem]) -> Node:
    """For YAML that belongs to no item, and so has no `gm` text to take its secrets."""
    return _Search(problems).public(node)


def _child(node: Node, name: str) -> Node | None:
    pairs = node.value if isinstance(node.value, dict) else {}
    return next((child for key, child in pairs.items() if key.strip().lower() == name), None)


def _is_for_gm(node: Node) -> bool:
    audience = _child(node, "audience")
    return audience is not None and str(audience.value).strip().lower() == "gm"


def _with_key(node: Node, name: str, text: str, at: Node | None = None) -> Node:
    assert isinstance(node.value, dict)
    others = {key: child for key, child in node.value.items() if key.strip().lower() != name}
    return node.holding({**others, name: (at or node).holding(text)})


class _Search:
    """Goes through one item, field or block. A node that holds no secret is given back itself."""

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.notes: list[Node] = []
        self.covers_all = False
        self.part = "values"  # the key of the item that is being searched
        self.row = ""  # what the GM will know the present row by

    def warn(self, place: Place, message: str, remedy: str) -> None:
        self.problems.append(Problem(place, message, remedy, "warning", code="secret"))

    def withhold_all(self, place: Place, label: str) -> None:
        self.covers_all = True
        message = f"`{excerpt(label)}` is out of place, so all that it may belong to is withheld from players"
        remedy = "To mean that, line `audience: gm` up with the item's other keys. If not, reword it."
        self.warn(place, message, remedy)

    def withhold(self, node: Node, secret: Secret) -> None:
        message = f"`{excerpt(secret.label)}` stands among what players read, so what follows it is withheld"
        self.warn(secret.place, message, _REMEDY)
        self.keep_note(node, secret.hidden)

    def keep_note(self, node: Node, text: str) -> None:
        if self.part not in _PROSE:  # its names may be a row's or a sheet's, which `gm` text cannot read
            text = re.sub(r"(?<!\\)\{\{", r"\\{{", text)
        if self.part not in (*_PROSE, "rows", "values"):  # a title rolls nothing
            text = re.sub(r"(?<!\\)\[\[", r"\\[[", text)
        self.notes.append(node.holding(f"Row {self.row}: {text}" if self.row and text else text))

    def in_item_key(self, name: str, node: Node) -> Node:
        self.part, self.row = name, ""
        return self.public(node, name)

    def in_fields(self, fields: Node) -> Node:
        if not isinstance(fields.value, dict):
            return fields
        pairs = {}
        for key, field in fields.value.items():
            pairs[key] = field
            if self.is_stray_audience(key, field) or isinstance(field.value, list) or _is_for_gm(field):
                continue
            search = _Search(self.problems)
            if GM_KEY.fullmatch(key.strip()):
                search.withhold(field, Secret(field.key_place, f"{key}:", "", "", False))
            else:
                search.public(field)
            if search.notes or search.covers_all:
                keyed = field.holding({"text": field}) if isinstance(field.value, str) else field
                pairs[key] = _with_key(keyed, "audience", "gm")
        return fields.holding(pairs)

    def is_stray_audience(self, key: str, node: Node) -> bool:
        """If so, it is acted on."""
        if says_gm_only(key, node):
            self.withhold_all(node.key_place, f"{key}: {node.value}")
            return True
        return False

    def public(self, node: Node, name: str = "") -> Node:
        """What players may see of `node`. `name` is the key that it stands under."""
        if isinstance(node.value, str):
            return self.in_text(node, node.value)
        value: list[Node] | dict[str, Node]
        if isinstance(node.value, dict):
            value = self.in_pairs(node.value, name)
        elif self.part == "layout" and name in _HOLDS_BLOCKS:
            value = self.in_blocks(node.value)
        else:
            value = self.in_entries(node.value, name)
        return node if value == node.value else node.holding(value)

    def in_text(self, node: Node, text: str) -> Node:
        secret = find_secret(node, text)
        if secret is None:
            return node
        if secret.covers_all:
            self.withhold_all(secret.place, secret.label)
            return node
        self.withhold(node, secret)
        return node.holding(secret.public or self.stand_in())

    def stand_in(self) -> str:
        return "" if self.part in (*_PROSE, "title", "credit", "licence", "license", "layout") else STAND_IN

    def in_entry(self, entry: Node) -> Node:
        """A list's entry or a row, where `Smell: sulphur` is a line of text."""
        text = entry.pair_as_text()
        if text is None or _child(entry, "text") or _child(entry, "cells"):
            return self.public(entry)
        if self.part == "values" and not _child(entry, "gm"):  # there it is a group of one
            return self.public(entry)
        return self.in_text(entry, text)

    def in_entries(self, entries: list[Node], name: str) -> list[Node]:
        result = []
        are_secret = False  # a bare `- gm:` is a heading over the entries after it
        for number, entry in enumerate(entries, 1):
            if name == "rows":
                self.row = str(number)
            if are_secret:
                result.append(self.all_withheld(entry))
                continue
            known = len(self.notes)
            result.append(self.in_entry(entry))
            are_secret = len(self.notes) > known and not self.notes[-1].value
        return result

    def all_withheld(self, node: Node) -> Node:
        """A text goes to the GM's notes. Anything else may be counted with, so its item is withheld."""
        text = node.value if isinstance(node.value, str) else None
        if (
            text is None
            or text.lower() in FLAGS
            or (self.part == "values" and maybe_number(text) is not None)
        ):
            self.withhold_all(node.key_place, "gm:")
            return node
        self.keep_note(node, text)
        return node.holding(self.stand_in())

    def in_pairs(self, pairs: dict[str, Node], name: str) -> dict[str, Node]:
        # Among rows, or beside a row's own keys, a slipped key cannot stay. Elsewhere it may be read by name.
        is_row = self.part == "rows" and ("text" in pairs or "cells" in pairs)
        may_stay = name != "rows" and not is_row
        are_labels = self.part == "values" or name in ("values", "facts", "stats")
        result = {}
        for key, child in pairs.items():
            inner = key.strip().lower()
            if name == "rows":
                self.row = key if key[:1].isdigit() else ""
            if GM_KEY.fullmatch(inner):
                public = self.under_gm_key(key, child)
                if may_stay or not isinstance(child.value, str):
                    result[key] = public
            elif self.is_stray_audience(key, child):
                if may_stay:
                    result[key] = child
            elif inner in _EXPRESSIONS and not are_labels:
                result[key] = child
            elif name == "rows":
                result[key] = self.in_entry(child)
            else:
                result[key] = self.public(child, inner)
        return result

    def under_gm_key(self, key: str, node: Node) -> Node:
        public = self.all_withheld(node)
        if public is not node:
            message = f"`{key}:` stands among what players read, so its text is withheld"
            self.warn(node.key_place, message, "Line it up with the item's other keys, or rename it.")
        return public

    def in_blocks(self, blocks: list[Node]) -> list[Node]:
        result = []
        for block in blocks:
            if not isinstance(block.value, dict):
                result.append(self.public(block, "columns"))
                continue
            if _is_for_gm(block) or _child(block, "secret"):
                result.append(block)
                continue
            search = _Search(self.problems)
            search.part = "layout"
            public = search.public(block)
            if search.notes or search.covers_all:
                result.append(_with_key(block, "audience", "gm"))
                if not search.covers_all:
                    result.append(_with_key(public, "audience", "player"))
            else:
                result.append(public)
        return result
