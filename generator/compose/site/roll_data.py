"""Tables as the plain data that templates/site/script/10-roller.js rolls.

A row is a list of pieces: finished HTML, or one of {dice}, {table}, {among}, {article} and {capital}.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from generator import limits
from generator.chance.dice import Number, Operation, Term
from generator.chance.dice_notation import parse_dice
from generator.compose.items import dice_label
from generator.compose.site.outcomes import Outcomes, Result
from generator.library.library import Library
from generator.library.references import References
from generator.markup import plain
from generator.rules import english
from generator.rules.chances import row_chances
from generator.rules.items import stated_templates
from generator.rules.scope import Frame
from generator.rules.table import Row, Table
from generator.rules.template import Slot, Template
from generator.rules.terms import Filtered, Rolled
from generator.rules.unrolled import Unrolled
from generator.rules.values import name_of, show

Piece = str | dict[str, Any]
_LARGEST_EXACT = 2**53  # in JavaScript
# A hole holds a roll's place while the Markdown round it becomes HTML. These two are Unicode non-characters.
HOLE_START, HOLE_END = "\ufdd0", "\ufdd1"
_CELL_BREAK = " \ufdd3 "  # another; the script splits a row here, to put each cell under its header
_TAG_OR_HOLE = re.compile(rf"(<[^>]*>)|{HOLE_START}(\d+){HOLE_END}")
_FIRST_WORD = re.compile(r"(?:<[^>]*>|[^\w<])*+(\w+)")


def dice_data(term: Term) -> Any:
    """None if the script could not add it up exactly."""
    if max(map(abs, term.bounds())) >= _LARGEST_EXACT:
        return None
    if isinstance(term, Number):
        return term.value
    if isinstance(term, Operation):
        sides = [dice_data(term.left), dice_data(term.right)]
        return None if None in sides else [term.symbol, *sides]
    return ["d", *map(int, term)]


class RollData:
    def __init__(self, library: Library, for_players: bool, html: Callable[[Table, str], str]) -> None:
        """`html` renders a table's inline Markdown."""
        self.library, self.for_players, self.html = library, for_players, html
        self.references = References(library, for_players)
        self.outcomes = Outcomes(library, for_players)
        self._names: dict[str, set[str]] = {}
        self._compiled: dict[str, tuple[list[Any], set[str]]] = {}

    def for_page(self, ids: Iterable[str]) -> dict[str, Any]:
        """These tables and all that they roll. Each has one variant, or one for each tier."""
        shown = sorted(ids)
        tables: dict[str, list[Any]] = {}
        waiting = list(shown)
        while waiting:
            if (id := waiting.pop()) not in tables:
                tables[id], nested = self._variants(self.library.get(id, Table))
                waiting += sorted(nested)
        by_tier = []
        for id in shown:
            if any(len(tables.get(inner, ())) > 1 for inner in self.references.reach([id])):
                by_tier.append(id)
        return {
            "tables": tables,
            "byTier": by_tier,
            "tiers": len(self.library.world.tiers),
            "an": _words_after_an(tables),
            "depth": limits.ROLL_DEPTH,
            "steps": limits.ROLL_STEPS,
        }

    def _variants(self, table: Table) -> tuple[list[Any], set[str]]:
        """And the ids of the tables that they roll."""
        if table.id not in self._compiled:
            reach = [self.references.tables[id] for id in self.references.reach([table.id])]
            varies = self.names_read(table.id) or any(other.tiered for other in reach)
            nested: set[str] = set()
            tiers = self.library.world.tiers if varies else (None,)
            variants = [_Variant(self, table, tier, nested).data() for tier in tiers]
            if all(variant == variants[0] for variant in variants):
                variants = variants[:1]
            self._compiled[table.id] = variants, nested
        return self._compiled[table.id]

    def names_read(self, id: str) -> set[str]:
        """By this table, or by any that it rolls."""
        if id not in self._names:
            rows = (row for inner in self.references.reach([id]) for row in self.references.live_rows(inner))
            self._names[id] = {name for _, slots in rows for slot in slots for name in slot.expression.names}
        return self._names[id]


def _words_after_an(tables: dict[str, list[Any]]) -> list[str]:
    """Of the words that a result may start with. The script knows no English."""
    texts = list(_texts(tables))
    if "article" not in texts:
        return []
    words = {match[1] for match in map(_FIRST_WORD.match, texts) if match}
    return sorted(word for word in words if english.article(word) == "an")


def _texts(data: Any) -> Iterator[str]:
    """Every string in it, keys too."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for inner in data.items() if isinstance(data, dict) else data:
            yield from _texts(inner)


class _Variant:
    """One table at one tier. The ids of the tables that it rolls are added to `nested`."""

    def __init__(self, all: RollData, table: Table, tier: int | None, nested: set[str]) -> None:
        self.all, self.table, self.tier, self.nested = all, table, tier, nested
        self.html = partial(all.html, table)
        self.reader = Unrolled(all.library, tier, for_players=all.for_players)
        self.frame = self.reader.frame(table)

    def data(self) -> dict[str, Any] | None:
        if self.tier and not any(self.tier in row.tiers for row in self.table.rows):
            return None
        lookup = self.table.lookup(self.tier)
        totals = lookup.totals()
        die = dice_data(parse_dice(f"d{len(totals)}").term if lookup.spare else lookup.dice.term)
        if die is None:
            return None
        chances = row_chances(self.all.library, self.table, self.tier, for_players=self.all.for_players)
        rows = [
            self.row(index, row) if passes else None  # it never applies, and is rolled again
            for index, row, passes in zip(lookup.indexes, lookup.rows, chances.passes, strict=True)
        ]
        data = {
            "title": plain(self.table.title),
            "label": dice_label(lookup.dice.text),
            "die": die,
            "starts": sorted(
                [span.low, at, span.high] for at, key in enumerate(lookup.keys) for span in key.spans
            ),
            "rows": rows,
            "totals": _runs_of(totals),
        }
        if any(0 < passes < 1 for passes in chances.passes):
            data["passes"] = list(map(float, chances.passes))  # the chance that each row stands
        if chances.doubt:
            data["doubt"] = chances.doubt  # so no chances may be shown
        return data

    def row(self, index: int, row: Row) -> list[Piece]:
        self.reader.budget.next_result()
        if any(slot.expression.rolls for text in stated_templates(row.values) for slot in text.slots()):
            # Its cells may read one rolled value twice, so they are rolled together.
            whole = self.among(
                lambda one: _CELL_BREAK.join(one.read_row(self.table, index, 0, one.frame(self.table)).cells)
            )
            if whole:
                return [whole]
        frame = _row_frame(self.frame, row)
        holes: list[Piece] = []
        cells = ("".join(self.source(part, row, frame, holes) for part in cell.parts) for cell in row.cells)
        return list(_pieces(self.html(_CELL_BREAK.join(cells)), holes))

    def source(self, part: str | Slot, row: Row, frame: Frame, holes: list[Piece]) -> str:
        def hole(piece: Piece) -> str:
            holes.append(piece)
            return f"{HOLE_START}{len(holes) - 1}{HOLE_END}"

        if isinstance(part, str):
            return part.replace(HOLE_START, "")
        term, capital = part.expression.term, part.starts_sentence
        if isinstance(term, Filtered) and term.name in ("cap", "capitalize"):
            term, capital = term.arguments[0], True
        piece = self.plain_roll(term.target, row) if isinstance(term, Rolled) else None
        if piece is None and part.expression.rolls:
            piece = self.among(
                lambda one: show(part.expression.evaluate(_row_frame(one.frame(self.table), row)))
            )
        if piece is None:
            return self.reader.text(Template("", (part,)), frame).replace(HOLE_START, "")
        article = f"{hole({'article': part.article})} {part.marks}" if part.article else ""
        return article + (hole({"capital": 1}) if capital else "") + hole(piece)

    def plain_roll(self, target: str, row: Row) -> Piece | None:
        """Dice, or a table that needs nothing from this one."""
        table = self.all.library.find(target)
        if table is None:
            dice = dice_data(parse_dice(target).term)
            return None if dice is None else {"dice": dice}
        offered = set(map(name_of, [*self.table.values, *(row.values or ())]))
        if (table.gm_only and self.all.for_players) or (offered and offered & self.all.names_read(target)):
            return None
        self.nested.add(target)
        return {"table": target}

    def among(self, result: Result) -> Piece | None:
        weights = self.all.outcomes.of(result, self.tier)
        return {"among": [[weight, self.html(text)] for text, weight in weights.items()]} if weights else None


def _runs_of(totals: Mapping[int, int]) -> list[list[float]]:
    """Runs of totals, as first, last and the chance of each."""
    is_even = len(set(totals.values())) == 1 and max(totals) - min(totals) + 1 == len(totals)
    if is_even:
        return [[min(totals), max(totals), 1 / len(totals)]]
    whole = sum(totals.values())
    return [[total, total, weight / whole] for total, weight in totals.items()]


def _row_frame(frame: Frame, row: Row) -> Frame:
    return frame.with_values(row.values) if row.values else frame


def _pieces(html: str, holes: list[Piece]) -> Iterator[Piece]:
    at = 0
    for match in _TAG_OR_HOLE.finditer(html) if holes else ():
        if match[2] and int(match[2]) < len(holes):  # a hole inside a tag stays as it is
            yield from filter(None, (html[at : match.start()], holes[int(match[2])]))
            at = match.end()
    if html[at:]:
        yield html[at:]
