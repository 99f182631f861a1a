"""The `tables` section."""

import re
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import Any

from generator import limits
from generator.chance.dice import Dice
from generator.chance.dice_notation import parse_dice
from generator.library.reading.nodes import Node
from generator.library.shapes import basic
from generator.library.shapes.basic import SCALAR, TEMPLATE, TEXT, Custom, Keys, ListOf, Schema, template_of
from generator.library.shapes.items import ITEM, Section
from generator.library.shapes.values import VALUES
from generator.problems import ContentError, Place, Problem, excerpt, mistake, suggest
from generator.rules.coverage import coverage_problems, infer_dice
from generator.rules.ranges import RowKey, key_for, parse_key
from generator.rules.table import Row, Table
from generator.rules.template import BLANK, Template
from generator.rules.world import EVERY_TIER, parse_tier

_TIER_GROUP = re.compile(r"(?i)tiers? +(.+)|any tier")
_NUMBERED = re.compile(r"\d[-–—\d ,+]*(?:or \w+)?")
_PLAINLY_A_CELL = re.compile(r"""\[ *(?:["']|\[\[|\{\{)""")
_WEIGHT = re.compile(r"\+?(?:[0-9]{1,18}(?:/[1-9][0-9]{0,6})?|[0-9]{0,7}\.[0-9]{1,6})")
_MOST_WEIGHT = limits.DICE_SIDES


class _Bracketed(Row):
    """`[Secret]` is one cell in a table with columns, and text in any other. It holds both until we know."""

    def settled(self, has_columns: bool) -> Row:
        return Row(self.cells[:1] if has_columns else self.cells[1:], *self[1:])


@lru_cache(maxsize=100)  # a long table says the same on many rows
def _read_tiers(text: str) -> tuple[int, ...]:
    tiers: set[int] = set()
    for part in text.split(","):
        ends = [parse_tier(end) for end in re.split(r"[-–—]", part.strip().replace("+", f"-{limits.TIERS}"))]
        if None in ends or len(ends) > 2 or (ends[0] or 0) > (ends[-1] or 0):
            raise mistake(
                f"`{excerpt(text)}` is not a tier", "Write a tier such as 2, or a range such as 2-4."
            )
        tiers.update(range(ends[0] or 0, (ends[-1] or 0) + 1))
    return tuple(sorted(tiers))


def _tiers(node: Node, problems: list[Problem]) -> tuple[int, ...]:
    return _read_tiers(",".join(map(basic.text_of, node.value if isinstance(node.value, list) else [node])))


@lru_cache(maxsize=100)
def _weight(text: str) -> Fraction | int:
    if not _WEIGHT.fullmatch(text) or not 0 < Fraction(text) <= _MOST_WEIGHT:
        remedy = f"Give a number above 0 and up to {_MOST_WEIGHT:,}, such as 3, 0.5 or 1/3."
        raise mistake(f"`{excerpt(text)}` will not do here", remedy)
    return int(text) if text.isdecimal() else Fraction(text)


def _with_whole_weights(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """As they are read, weights may be fractions. A die needs whole faces, so all are scaled alike."""
    if all(isinstance(row.weight, int) for row in rows):
        return rows
    scale = 1
    for row in rows:
        scale = lcm(scale, row.weight.denominator)
        if scale > _MOST_WEIGHT:
            message = f"these weights need a die past the limit of {_MOST_WEIGHT:,} faces"
            raise mistake(message, "Use rounder weights.", row.place, code="limit")
    return tuple(row._replace(weight=int(row.weight * scale)) for row in rows)


def _cell(node: Node, problems: list[Problem]) -> Template:
    return template_of(node, problems, node.pair_as_text())


_ONE_PAIR: Schema = {"type": "object", "maxProperties": 1, "additionalProperties": SCALAR}
_CELL = Custom(_cell, lambda: {"anyOf": [SCALAR, _ONE_PAIR]})
_CELLS = ListOf(_CELL)
_WEIGHT_SCHEMA: Schema = {
    "type": ["number", "string"],
    "exclusiveMinimum": 0,
    "maximum": _MOST_WEIGHT,
    "pattern": f"^{_WEIGHT.pattern}$",
}
_ROW_KEYS = Keys(
    {
        "text": (TEMPLATE, "The row's text."),
        "cells": (_CELLS, "One text for each column."),
        "weight": (basic.Scalar(_weight, _WEIGHT_SCHEMA), "How likely it is, in a list. The others count 1."),
        "tier": (Custom(_tiers, lambda: {"type": ["string", "integer", "array"]}), "The tiers that use it."),
        "when": (basic.EXPRESSION, "The row is used only when this is true."),
        "values": (VALUES, "Values that other fields can read."),
    }
)


def _row(node: Node, problems: list[Problem], key: RowKey | None, tiers: tuple[int, ...]) -> Row:
    """A row that cannot be read still holds its place, so that it is not also reported as a gap."""
    place = node.key_place
    if isinstance(node.value, str):
        if not node.value.strip():
            problems.append(
                Problem(
                    place, "this row is empty", "Give it some text, or remove it.", "warning", code="missing"
                )
            )
        return Row((template_of(node, problems),), place, key, 1, tiers)
    if isinstance(node.value, list):
        if node.typed and len(node.value) < 2 and not _PLAINLY_A_CELL.match(node.typed):
            inside = node.typed[1:-1] if node.typed.startswith("[") else node.typed[1:]
            cell = template_of(node, problems, inside)
            return _Bracketed((cell, template_of(node, problems, node.typed)), place, key, 1, tiers)
        return Row(_CELLS.read(node, problems) or (BLANK,), place, key, 1, tiers)
    names = list(map(str.lower, node.value))
    if _is_labelled_text(node) or ("text" not in names and "cells" not in names):
        if len(names) == 1:
            return Row((_CELL.attempt(node, problems) or BLANK,), place, key, 1, tiers)
        remedy = suggest("text", names, "").replace("Did you mean", "Is `text` meant by")
        remedy = (
            remedy if remedy.startswith("Is") else "Put its words under `text:` and its data under `values:`."
        )
        problems.append(Problem(place, "this row has neither `text` nor `cells`", remedy, code="missing"))
        return Row((), place, key, 1, tiers)
    found = _ROW_KEYS.read(node, problems)
    if "text" in found and "cells" in found:
        problems.append(Problem(place, "this row has both `text` and `cells`", "Keep one of them."))
    if key and "weight" in found:
        problems.append(Problem(place, "a numbered row takes no `weight`", "Widen its range instead."))
    cells = found.get("cells") or (found.get("text", BLANK),)
    if "tier" in found:
        tiers = tuple(filter(tiers.__contains__, found["tier"]))
    return Row(cells, place, key, found.get("weight", 1), tiers, found.get("when"), found.get("values"))


def _is_labelled_text(node: Node) -> bool:
    """`- Text: a runic warning` and `- Cells: three prisoners` start with a word, not with a key of ours."""
    pairs = basic.pairs_of(node)
    if len(pairs) != 1:
        return False
    [(key, child)] = pairs.items()
    if key.islower() or not isinstance(child.value, str):
        return False
    return key.lower() == "cells" or (node.key is None and not node.typed.startswith("{"))


def _rows(node: Node, problems: list[Problem]) -> tuple[Row, ...]:
    if not node.value or isinstance(node.value, str):
        raise basic.wrong_kind(
            node, "a list of rows", "Under `rows:` write lines like `- text` or `1-3: text`, with the space."
        )
    if len(node.value) > limits.ROWS:
        raise mistake(
            f"this table is over the limit of {limits.ROWS:,} rows",
            "Split it into several tables.",
            code="limit",
        )
    if isinstance(node.value, list):
        if len(node.value) > 1 and all(map(_looks_numbered, node.value)):
            message = "these rows are a list, so their numbers are only text and do not set the chances"
            remedy = "Remove each `- `. If the numbers are text, put quotation marks round each row."
            problems.append(Problem(node.place, message, remedy, "warning"))
        return tuple(_row(child, problems, None, EVERY_TIER) for child in node.value)
    rows: list[Row] = []
    grouped = _TIER_GROUP.fullmatch(next(iter(node.value)))
    for name, child in node.value.items():
        try:
            if grouped:
                rows += _tier_group(name, child, problems)
            else:
                rows.append(_row(child, problems, parse_key(name), EVERY_TIER))
        except ContentError as error:
            problems += error.at(child.key_place).problems
            unplaced = _row(child, problems, None, EVERY_TIER)
            rows.append(unplaced._replace(cells=()) if grouped else unplaced)
    return tuple(rows)


def _looks_numbered(node: Node) -> bool:
    return isinstance(node.value, dict) and all(_NUMBERED.fullmatch(key) for key in node.value)


def _tier_group(name: str, node: Node, problems: list[Problem]) -> list[Row]:
    match = _TIER_GROUP.fullmatch(name)
    if not match:
        raise mistake(
            f"`{excerpt(name)}` is not a group of tiers", "Write `tier 2`, `tier 3-4` or `any tier`."
        )
    if not isinstance(node.value, list):
        raise basic.wrong_kind(node, "a list of rows", "Start each row with `- `.")
    tiers = _read_tiers(match[1]) if match[1] else EVERY_TIER
    return [_row(child, problems, None, tiers) for child in node.value]


def _rows_schema() -> Schema:
    row = {"anyOf": [_CELL.schema(), _CELLS.schema(), _ROW_KEYS.schema()]}
    rows = {"type": "array", "items": row, "minItems": 1}
    return {"anyOf": [rows, {"type": "object", "additionalProperties": {"anyOf": [row, rows]}}]}


def _table_dice(text: str) -> Dice:
    if text.isdecimal():
        raise mistake(f"`{excerpt(text)}` is a number, not dice", f"Write `d{excerpt(text)}`.")
    return parse_dice(text.removeprefix("[[").removesuffix("]]"))


def _dice(node: Node, problems: list[Problem]) -> tuple[Dice | None, Place]:
    return basic.Scalar(_table_dice).attempt(node, problems), node.place


def _build(found: dict[str, Any], problems: list[Problem]) -> Table:
    has_columns = bool(found.get("columns"))
    rows = tuple(
        row.settled(has_columns) if isinstance(row, _Bracketed) else row for row in found.pop("rows")
    )
    dice, dice_place = found.pop("roll", (None, None))
    if not rows:
        raise mistake("this table has no rows", "Add at least one.", found["place"], code="missing")
    rows = _with_whole_weights(rows)
    problems += _width_problems(rows, found.get("columns", ()))
    keyed = [(row.key, row.place) for row in rows if row.key]
    try:
        if len(keyed) == len(rows) and (dice or not dice_place):
            dice = dice or infer_dice([key for key, _ in keyed])
            problems += coverage_problems(dice, keyed)
        elif dice and not keyed:
            rows = _numbered(rows, dice)
        elif sum(row.weight for row in rows) > _MOST_WEIGHT:
            raise mistake(
                f"the weights add up past the limit of {_MOST_WEIGHT:,}", "Use smaller weights.", code="limit"
            )
    except ContentError as error:
        problems += error.at(dice_place or found["place"]).problems
    return Table(**found, rows=rows, dice=dice)


def _width_problems(rows: tuple[Row, ...], columns: tuple[str, ...]) -> list[Problem]:
    width = len(columns) or max(len(rows[0].cells), 1)
    expected = f"the table has {width} columns" if width > 1 else "the table has one column"
    remedy = (
        "Give one cell for each column, as `[a, b]`. Put quotation marks round a cell that holds a comma."
    )
    return [
        Problem(
            row.place,
            f"this row has {len(row.cells)} cell{'s' * (len(row.cells) != 1)}, but {expected}",
            remedy,
        )
        for row in rows
        if row.cells and len(row.cells) != width
    ]


def _numbered(rows: tuple[Row, ...], dice: Dice) -> tuple[Row, ...]:
    """A list under a stated die takes the die's totals in order, in equal shares."""
    totals, weight = list(dice.distribution.weights), sum(row.weight for row in rows)
    if any(row.tiers != rows[0].tiers for row in rows):
        raise mistake(
            "rows by tier cannot share one die", "Remove `roll:`, and one is worked out for each tier."
        )
    if len(totals) % weight:
        remedy = "Number the rows, or remove `roll:` to have a die worked out."
        raise mistake(f"{dice} has {len(totals)} results, which {weight} rows cannot share equally", remedy)
    numbered, start = [], 0
    for row in rows:
        end = start + row.weight * len(totals) // weight
        numbered.append(row._replace(key=key_for(totals[start], totals[end - 1])))
        start = end
    return tuple(numbered)


TABLES = Section(
    ITEM.plus(
        {
            "roll": (Custom(_dice, lambda: {"type": "string"}), "The dice. Left out, they are worked out."),
            "columns": (ListOf(TEXT), "Headers, when rows have several cells."),
            "rows": (
                Custom(_rows, _rows_schema),
                "A list, or rows keyed by roll (`1-3: text`) or by `tier 1`.",
            ),
            "repeats": (basic.FLAG, "Whether one sheet may draw a row twice."),
            "dealt": (basic.FLAG, "With --count, no row comes up twice until all have."),
        },
        required=["rows"],
    ),
    _build,
    "Random tables.",
)
