"""Generators whose rows are made of rolls, choices and stored results, as tables in our own words.

A stored result becomes one of its row's `values`, which the tables that the row rolls can read.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

from generator import limits
from generator.exchange.draft import Cell, Draft, DraftRow, Report, within, within_rows
from generator.exchange.hidden import hidden_parts
from generator.exchange.links import slug
from generator.exchange.wording import LINE_BREAK, as_content, clean
from generator.problems import Place, excerpt
from generator.rules.english import title_case
from generator.rules.expression_parser import is_choice

_A_ROLL = "\ufffc"  # stands for one, while the words round it are searched

_NOTHING = "{{ '' }}"


class Roll(NamedTuple):
    """A symbol to roll, or a stored result to read."""

    name: str
    filters: str = ""  # what follows it in an expression, such as `.age | upper`
    pattern: str = "{}"  # the whole expression, for a stored result


class Store(NamedTuple):
    name: str  # none for a roll that is made only for what it stores
    options: "list[list[Piece]]"  # each reading takes one of them at random


class Ready(NamedTuple):
    content: str


Piece = str | Roll | Store | Ready


@dataclass
class Rule:
    place: Place
    pieces: list[Piece]
    weight: int | Fraction = 1
    properties: dict[str, list[Piece]] = field(default_factory=dict)
    forgets: set[str] = field(default_factory=set)  # what it stores for itself alone


def closing(text: str, start: int, place: Place) -> int:
    """Where the bracket at `start` is closed, or 0."""
    opener, depth = text[start], 0
    for found in re.compile(r"\\.|[\[\]]" if opener == "[" else r"\\.|[{}]").finditer(text, start):
        if len(found[0]) == 1:
            depth += 1 if found[0] == opener else -1
            within(depth, limits.NESTING // 4, "brackets within brackets", place)
            if not depth:
                return found.start()
    return 0


def split_outside(text: str, separator: str, quotes: bool = False) -> list[str]:
    """Split where no bracket is open, nor, with `quotes`, a quotation."""
    parts, depth, start = [], 0, 0
    marks = r"""\\.|[\[\]{}%s]|"[^"]*"|'[^']*'|[()]""" if quotes else r"\\.|[\[\]{}%s]"
    for found in re.finditer(marks % separator, text):
        depth += (found[0] in "[{(") - (found[0] in "]})")
        if found[0] == separator and depth <= 0:
            parts.append(text[start : found.start()])
            start = found.end()
    return [*parts, text[start:]]


def spaced(name: str) -> str:
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[_.$]", " ", clean(name)).split())


def value_name(name: str) -> str:
    return slug(spaced(name)).replace("-", "_")


def _within(pieces: list[Piece]) -> Iterator[Roll | Store]:
    """Every roll and store, in the order in which they happen."""
    for piece in pieces:
        if isinstance(piece, Store):
            for option in piece.options:
                yield from _within(option)
        if isinstance(piece, Roll | Store) and piece.name:
            yield piece


class Grammar:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.symbols: dict[str, list[Rule]] = {}
        self.stored: dict[str, str] = {}  # each name, as content spells it
        self._sets: dict[str, set[str]] = {}  # by symbol: what it may store for those who roll it
        self._needs: dict[str, set[str]] = {}  # by symbol: what it may read before storing it
        self._handed_back: set[str] = set()
        self._lists: set[str] = set()

    def add(self, name: str, rules: list[Rule]) -> Roll:
        """The name gains a number if it is taken."""
        name = f"{name} {len(self.symbols)}" if name in self.symbols else name
        self.symbols[name] = rules
        within(len(self.symbols), limits.IMPORT_TABLES, "tables", rules[0].place)
        within_rows(len(rules), rules[0].place)
        return Roll(name)

    def choice(self, options: list[Rule], owner: str) -> Piece:
        """Plain words that are equally likely stay in the row. Any other choice is a table."""
        is_plain = all(isinstance(piece, str) for option in options for piece in option.pieces)
        texts = ["".join(map(str, option.pieces)) for option in options]
        words = " / ".join(texts)
        is_even = len({option.weight for option in options}) == 1
        if is_plain and is_even and len(words) < 200 and "_" not in words:
            if all(re.fullmatch(r"\w(?:[\w ,.'’-]*[\w.])?", text) for text in texts) and is_choice(words):
                return Ready(f"[[{words}]]")
            if all(re.fullmatch(r"[\w ,.;:!?/+-]*", text) for text in texts):
                return Ready(f"{{{{ {texts} | random }}}}")
        return self.add(f"{owner} choice", options)

    def drafts(self) -> list[Draft]:
        for name, rules in list(self.symbols.items()):
            for rule in rules:
                self._split(name, rule)
        self._follow_stores()
        drafts = []
        for name, rules in self.symbols.items():
            rows: dict[str, DraftRow] = {}
            for rule in rules:  # a repeated row is how Tracery writes a weight
                row = self._row(rule)
                if (first := rows.setdefault(repr((row.cells, row.values)), row)) is not row:
                    first.weight += row.weight
            title = title_case(spaced(name))
            drafts.append(Draft(rules[0].place, list(rows.values()), "content", title, anchors=[name]))
        return drafts

    def _split(self, owner: str, rule: Rule) -> None:
        """A row has one value of each name, so where it stores a name anew, the rest becomes a table."""
        seen: set[str] = set()
        start, head = 0, rule
        for at, piece in enumerate(pieces := rule.pieces):
            if isinstance(piece, Store) and piece.name in seen:
                rest = replace(rule, pieces=pieces[at:], weight=1, properties={})
                head.pieces = [*pieces[start:at], self.add(f"{owner} continued", [rest])]
                start, head, seen = at, rest, set()
            seen.update(inner.name for inner in _within([piece]))

    def _follow_stores(self) -> None:
        rules = [(name, rule) for name, rules in self.symbols.items() for rule in rules]
        sets: list[tuple[str, str, set[str]]] = []
        for symbol, rule in rules:
            for piece in _within(rule.pieces):
                if isinstance(piece, Store):
                    spelt = f"same_{value_name(piece.name)}"
                    if spelt in self.stored.values():  # names may differ only in their capitals
                        spelt += f"_{len(self.stored)}"
                    self.stored.setdefault(piece.name, spelt)
                    self._lists |= {piece.name} if len(piece.options) > 1 else set()
                    within(len(self.stored), limits.IMPORT_STORED, "stored names", rule.place)
                sets.append(
                    (symbol, piece.name if isinstance(piece, Roll) else f"={piece.name}", rule.forgets)
                )
        self._sets = _spread({f"={name}": {name} for name in self.stored}, sets)
        needs = [(symbol, roll.name, known) for symbol, rule in rules for roll, known, _ in self._reads(rule)]
        self._needs = _spread({name: {name} for name in self.stored}, needs)
        for _, rule in rules:
            for roll, _, from_rolls in self._reads(rule):
                self._handed_back |= self._needs[roll.name] & from_rolls

    def _reads(self, rule: Rule) -> Iterator[tuple[Roll, set[str], set[str]]]:
        """Each roll, with what is stored by then, and which of that was stored by earlier rolls."""
        own: set[str] = set()
        from_rolls: set[str] = set()
        for piece in _within(rule.pieces):
            if isinstance(piece, Store):
                own, from_rolls = own | {piece.name}, from_rolls - {piece.name}
            else:
                yield piece, own | from_rolls, from_rolls
                from_rolls = from_rolls | (self._sets[piece.name] - {piece.name})

    def _row(self, rule: Rule) -> DraftRow:
        row = DraftRow(rule.place, [], weight=rule.weight)
        row.cells = [self._text(rule.pieces, row)]
        for name, pieces in rule.properties.items():
            row.values[name] = self._text(pieces, row)
        for roll, known, _ in self._reads(rule):
            unset = self._needs[roll.name] - known
            if not any(roll is piece for piece in rule.pieces):  # `[name:#name#]` may read what it stores
                unset.discard(roll.name)
            early = sorted(one for one in unset if self.stored[one] in row.values)
            if early:
                self._out_of_order(early[0], row)
        return row

    def _out_of_order(self, name: str, row: DraftRow) -> None:
        message = f"`{excerpt(name)}` changes in the course of this row, but here it keeps one value"
        self.report.warn(row.place, message, "Give each of its values a name of its own.")

    def _store(self, name: str, value: str | list[str], row: DraftRow) -> None:
        if self.stored[name] in row.values:
            self._out_of_order(name, row)
        row.values[self.stored[name]] = value

    def _text(self, pieces: list[Piece], row: DraftRow) -> str:
        parts: list[str | Ready] = []
        for piece in pieces:
            if isinstance(piece, Store):
                options = [self._text(option, row) for option in piece.options]
                if piece.name:
                    self._store(piece.name, options if len(options) > 1 else options[0], row)
            elif isinstance(piece, str) and parts and isinstance(parts[-1], str):
                parts[-1] += piece
            else:
                parts.append(self._roll(piece, row) if isinstance(piece, Roll) else piece)
        text = ""
        for part in self._shown(parts, row.place):
            if isinstance(part, str):
                text += as_content(part, row.place, self.report)
                continue
            if text.endswith(("\\[", "{", "!")):  # it would change how the roll after it is read
                text = text[: -2 if text[-1] == "[" else -1] + f"{{{{ '{text[-1]}' }}}}"
            text += part.content
        # A row's own edges are trimmed, and may not be empty.
        start = _NOTHING if not text or text.startswith((" ", LINE_BREAK)) else ""
        return start + text + (_NOTHING if text.endswith((" ", LINE_BREAK)) else "")

    def _shown(self, parts: list["str | Ready"], place: Place) -> list["str | Ready"]:
        """Without what its HTML hides, which may hold rolls too."""
        html = "".join(part if isinstance(part, str) else _A_ROLL for part in parts)
        hidden = list(hidden_parts(html))
        for _, _, words in hidden:
            remedy = "If it is for you, add it to the table's `gm` text."
            self.report.tell(Cell(words.replace(_A_ROLL, "…"), place), "is hidden, and was left out", remedy)
        if not hidden:
            return parts
        left_out = {at for start, end, _ in hidden for at in range(start, end)}
        shown: list[str | Ready] = []
        at = 0
        for part in parts:
            if isinstance(part, str):
                shown.append("".join(letter for spot, letter in enumerate(part, at) if spot not in left_out))
            elif at not in left_out:
                shown.append(part)
            at += len(part) if isinstance(part, str) else len(_A_ROLL)
        return shown

    def _roll(self, roll: Roll, row: DraftRow) -> Ready:
        name, table = roll.name, f"[[\0{roll.name}\0]]"
        if name in self.stored:
            subject = self.stored[name]
            # Rolled by itself, a table has nothing stored for it.
            if subject not in row.values and not roll.filters.startswith("."):
                subject += (
                    f" | default({table})" if name in self.symbols else f" | default('‹{value_name(name)}›')"
                )
            subject += " | random" if name in self._lists else ""
        elif name not in self.symbols:
            message = f"nothing is called `{excerpt(name)}`, so only its name was kept"
            self.report.warn(
                row.place, message, "Add a table for it, and write its id between `[[` and `]]`."
            )
            return Ready(as_content(name, row.place, self.report))
        elif handed := sorted(self._sets[name] & self._handed_back):
            subject = f"roll_{len(row.values) + 1}"
            row.values[subject] = table
            for one in handed:
                is_stored = self.stored[one] in row.values
                if is_stored and one in self._needs[name]:  # the roll reads it, so it cannot come from there
                    self._out_of_order(one, row)
                    continue
                before = self._roll(Roll(one), row).content[3:-3]
                if is_stored:  # the old value needs another name, or the new one would read itself
                    self._out_of_order(one, row)
                    before = f"was_{len(row.values)}"
                    row.values[before] = row.values.pop(self.stored[one])
                # The default also serves a printed table, where nothing has been rolled.
                self._store(one, f"{{{{ {subject}.{self.stored[one]} | default({before}) }}}}", row)
        elif not roll.filters.startswith(".") and "[" not in roll.filters:
            return Ready(f"{table[:-2]}{roll.filters}]]")
        else:
            subject = table
        return Ready(f"{{{{ {roll.pattern.format(subject + roll.filters)} }}}}")


def _spread(start: dict[str, set[str]], calls: list[tuple[str, str, set[str]]]) -> dict[str, set[str]]:
    """Pass names up from each symbol to those that roll it, but for the names that each call stops."""
    callers = defaultdict(set)
    for caller, called, stopped in calls:
        callers[called].add((caller, frozenset(stopped)))
    found = defaultdict(set, start)
    waiting = [(symbol, name) for symbol, names in start.items() for name in names]
    for symbol, name in waiting:
        for caller, held_back in callers[symbol]:
            if name not in held_back and name not in found[caller]:
                found[caller].add(name)
                waiting.append((caller, name))
    return found
