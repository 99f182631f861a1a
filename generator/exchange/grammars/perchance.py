"""Perchance lists. Square brackets may hold any JavaScript, of which only rolls and stores are read."""

import re
from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from generator import limits
from generator.exchange.draft import Draft, Report, within
from generator.exchange.grammars.grammar import (
    Grammar,
    Piece,
    Ready,
    Roll,
    Rule,
    Store,
    closing,
    split_outside,
    value_name,
)
from generator.exchange.grammars.perchance_outline import MARK, NAME, PROPERTY, WEIGHT, Node, read_outline
from generator.exchange.wording import as_content, as_roll, one_of_range
from generator.rules.english import article

_STEP = re.compile(rf"""({NAME})(?:\(((?:"[^"]*"|'[^']*'|[^()])*)\))?(?:\.(?=\w)|$)""")
_STRING = re.compile(r""""([^"]*)"|'([^']*)'""")
_FALLBACK = re.compile(r"""([\w.]+) *\|\| *["']([\w ,.-]*)["']""")
_OR_NOTHING = " | default('')"
_ESCAPES = {"s": " ", "t": " ", "n": "\n"}
_FILTERS = {
    **dict.fromkeys(("selectOne", "evaluateItem"), ""),
    "upperCase": " | upper",
    "lowerCase": " | lower",
    "titleCase": " | title",
    "sentenceCase": " | cap",
    "pluralForm": " | plural",
    "pastTense": " | past",
    "possessiveForm": " | possessive",
}
_DEAL = "For rows that differ, write `[[table-id | different(2)]]`."
_REWRITE = "Rewrite it with rolls and expressions, or remove it."


class _Table(NamedTuple):
    """One way to read a list."""

    node: Node
    depth: int = 0  # how far a roll goes into the lists within it; at 0 it gives their names
    gap: str | None = None  # with this between them, it gives all its items in order

    @property
    def name(self) -> str:
        if self.gap is not None:
            return f"{self.node.path} joined {self.gap}"
        return self.node.path + " item" * self.depth


class _NeedsScript(Exception):
    pass


def read_lists(text: str, name: str, report: Report) -> list[Draft]:
    return _Reader(read_outline(text, name, report), text, report).drafts()


class _Reader:
    def __init__(self, root: Node, text: str, report: Report) -> None:
        self.root, self.report, self.grammar = root, report, Grammar(report)
        self.tops = root.named
        assigned = re.findall(rf"[\[,] *({NAME}) *=(?!=) *([$\w.]*) *([,\]]?)", text)
        values = defaultdict(set)
        for name, value, end in assigned:
            values[name].add(value.removesuffix(".consumableList") if end else "")
        # A list that is assigned as it stands is only renamed, and still rolls afresh each time.
        self.aliases = {
            name: path for name, (path, *others) in values.items() if not others and self.is_list(path)
        }
        self.variables = {name for name, _, _ in assigned} - self.aliases.keys()
        # A consumable list that only one row deals from is drawn all at once. Each counts the cards dealt.
        self.decks = {
            name: 0
            for name, value, _ in assigned[: limits.IMPORT_STORED]
            if value.endswith(".consumableList")
            and name in self.aliases
            and len(re.findall(rf"(?m)^.*[\[,] *{re.escape(name)}\b", text)) == 1
        }
        steps = re.findall(rf"(?<![$\w])(?=({NAME})\.(\w+))", text)
        self.members = {step for owner, step in steps if owner in self.variables or owner == "selectOne"}
        self.names = {"getName", *re.findall(rf"^[ \t]+({NAME}) *(?:=|$)", text, re.M)}
        self.waiting: list[_Table] = []
        self.queued: set[_Table] = set()
        self.wordy: set[str] = set()  # the tables that cannot give a number
        self.nested: set[str] = set()  # the tables whose rows are lists

    def is_list(self, path: str) -> bool:
        node = self.root.find(path)
        return node is not None and (node.value is None or node.parent is self.root)

    def drafts(self) -> list[Draft]:
        for node in self.tops.values():
            is_list = node.value is None and node.children and re.fullmatch(r"\w+|\$output", node.name)
            rolls = re.search(r"\[|\{(?!import:)", node.value or "")  # or it is a setting, or a plugin
            if is_list or rolls or (node.value and node.name in ("output", "$output")):
                self.symbol(node)
        for table in self.waiting:
            if rules := self.rules(table):
                self.grammar.add(table.name, rules)
            else:
                self.report.tell(table.node.line, "has no items, and was left out", "Give it some.")
        self.report_unread(self.root)
        return self.grammar.drafts()

    def report_unread(self, parent: Node) -> None:
        for node in parent.children:
            if node.is_read:
                self.report_unread(node)
                continue
            last = node
            while last.children:
                last = last.children[-1]
            what = (
                "was left out" if last is node else f"was left out, with the lines to {last.line.place.line}"
            )
            if re.search(r"=>|\{import:(?!dice-plugin)", node.line.text):
                self.report.tell(node.line, f"needs JavaScript or another generator, and {what}", _REWRITE)
            else:
                is_list = node.children and node.name != "$meta"
                remedy = "A list needs a name of one word, and something to roll it." if is_list else ""
                self.report.tell(node.line, f"is rolled by nothing, and {what}", remedy)

    def symbol(self, node: Node, depth: int = 0, gap: str | None = None) -> str:
        table = _Table(node, self.depth_in(node, depth), gap)
        if table not in self.queued:
            self.queued.add(table)
            within(len(self.waiting), limits.IMPORT_TABLES, "tables", node.line.place)
            self.waiting.append(table)
            if table.depth:
                self.nested.add(table.name)
            elif not re.search(r"[\d\[]", node.value or " ".join(item.name for item in node.children)):
                self.wordy.add(table.name)
        node.is_read = True
        return table.name

    def depth_in(self, node: Node, most: int) -> int:
        """How many levels of lists it holds."""
        if not most or "$output" in node.named:
            return 0
        inner = [item for item in self.items(node) if self.items(item)]
        return max((1 + self.depth_in(item, most - 1) for item in inner), default=0)

    def items(self, node: Node) -> list[Node]:
        return [
            one
            for one in node.children
            if one.value is None and not (one.children and one.name in self.members)
        ]

    def rules(self, table: _Table) -> list[Rule]:
        node = table.node
        if table.gap is not None:
            gap = self.pieces(table.gap, node)
            pieces = [piece for item in self.items(node) for piece in [*gap, *self.pieces(item.name, item)]]
            return [Rule(node.line.place, pieces[len(gap) :])]
        if node.value is not None:
            return [Rule(node.line.place, self.pieces(node.value, node))]
        output = node.named.get("$output")
        if output and output.value:
            output.is_read = True
            uses = re.findall(r"\bthis\b(?:\.selectAll)?\.?(\w*)", output.value)
            if all(use == "joinItems" or use in node.named for use in uses):
                return [Rule(output.line.place, self.pieces(output.value, output))]
            self.report.tell(output.line, "needs JavaScript, so its list gives plain items", _REWRITE)
        rules = []
        for item in self.items(node):
            rule = self.weighted(item.line.text, item)
            if not rule.weight:
                continue
            if "$output" in item.named or (table.depth and self.items(item)):
                rule.pieces = [Roll(self.symbol(item, max(table.depth - 1, 0)))]
            elif self.items(item):
                self.symbol(item)  # the row only names it, but the GM can roll it
            for child in item.children:
                if child.name in self.members and child.value is not None:
                    rule.properties[value_name(child.name)] = self.pieces(child.value, child)
                elif child.name in self.members and child.children:
                    rule.properties[value_name(child.name)] = [Roll(self.symbol(child))]
            if "getName" in self.members and item.children:
                rule.properties["get_name"] = [item.name]
            rules.append(rule)
        return rules

    def weighted(self, text: str, node: Node) -> Rule:
        found = WEIGHT.search(text)
        weight = Fraction(found[1] or 1) if found else 1
        if found and found[2]:
            self.report.tell(
                node.line._replace(text=found[0]), "needs JavaScript, so it counts as 1", _REWRITE
            )
        if not weight:
            self.report.tell(node.line._replace(text=text), "has a weight of 0, and was left out")
        return Rule(
            node.line.place, self.pieces(text[: found.start()].rstrip() if found else text, node), weight
        )

    def pieces(self, text: str, node: Node) -> list[Piece]:
        node.is_read = True
        pieces: list[Piece] = []
        at = 0
        while found := MARK.search(text, at):
            pieces.append(text[at : found.start()])
            end = closing(text, found.start(), node.line.place) if len(found[0]) == 1 else 0
            at = end + 1 if end else found.end()
            inside = text[found.end() : end]
            try:
                if not end:
                    pieces.append(_ESCAPES.get(found[0][-1], found[0][-1]))
                elif found[0] == "[":
                    pieces += self.statements(inside, node)
                elif inside in ("a", "A"):  # before a roll, content makes the article agree by itself
                    pieces.append(inside + article(re.split(r"[\[{]", text[at : at + 80])[0])[1:])
                elif inside == "s":
                    _add_plural(pieces, self.wordy)
                else:
                    pieces.append(self.braces(inside, node))
            except _NeedsScript:
                typed = node.line._replace(text=text[found.start() : at])
                needs = "another generator" if inside.startswith("import:") else "JavaScript"
                self.report.tell(typed, f"needs {needs}, so it was kept as text", _REWRITE)
                pieces.append(typed.text)
        return [piece for piece in [*pieces, text[at:]] if piece]

    def braces(self, inside: str, node: Node) -> Piece:
        options, owner = split_outside(inside, "|"), node.path.partition(".")[0]
        if numbers := re.fullmatch(r"(-?\d{1,6})-(-?\d{1,6})", inside):
            return Ready(f"[[{one_of_range(int(numbers[1]), int(numbers[2]))}]]")
        if re.fullmatch("[a-z]-[a-z]|[A-Z]-[A-Z]", inside):
            options = [chr(code) for code in range(ord(inside[0]), ord(inside[2]) + 1)]
        rules = [rule for option in options if (rule := self.weighted(option, node)).weight]
        if inside.startswith("import:") or len(options) < 2 or not rules:
            raise _NeedsScript
        return self.grammar.choice(rules, owner)

    def statements(self, inside: str, node: Node) -> list[Piece]:
        """Only the last of them prints."""
        stores: list[Piece] = []
        shown: list[Piece] = []
        statements = split_outside(inside, ",", quotes=True)
        for number, statement in enumerate(statements, 1):
            assigned = PROPERTY.fullmatch(statement.strip())
            if assigned and assigned[1] in self.decks:
                count = min(node.line.text.count(assigned[1]), limits.COUNT)
                cards, *_ = self.value(assigned[2].removesuffix(".consumableList"), node) or [""]
                if not isinstance(cards, Roll) or cards.filters:
                    raise _NeedsScript
                stores.append(Store(assigned[1], [[Roll(cards.name, f" | different({count})")]]))
                shown = self.value(assigned[1], node) if statement.strip() == inside.strip() else []
                continue
            if assigned and assigned[1] in self.aliases and number < len(statements):
                continue
            shown = self.value(assigned[2] if assigned else statement.strip(), node)
            if assigned and assigned[1] in self.variables:
                is_nested = any(isinstance(piece, Roll) and piece.name in self.nested for piece in shown)
                if is_nested or self.is_list(assigned[2]):
                    what = "stores a list, which Perchance rolls at each use; here it keeps one result"
                    self.report.tell(node.line._replace(text=statement.strip()), what, _REWRITE)
                stores.append(Store(assigned[1], [shown]))
                shown = [Roll(assigned[1])]
        return stores + shown

    def value(self, text: str, node: Node) -> list[Piece]:
        if string := _STRING.fullmatch(text):
            return self.pieces(string[1] or string[2] or "", node)
        if re.fullmatch(r"-?[\d.]+|\{.*\}", text):
            return self.pieces(text, node)
        if fallback := _FALLBACK.fullmatch(text):
            [found, *_] = self.value(fallback[1], node) or [""]
            if isinstance(found, Roll) and found.filters.endswith(_OR_NOTHING):
                filters = found.filters.removesuffix(_OR_NOTHING) + f" | default('{fallback[2]}')"
                return [found._replace(filters=filters)]
        steps = list(_STEP.finditer(text[:500]))
        if not steps or "".join(step[0] for step in steps) != text:
            raise _NeedsScript
        name, argument = steps[0][1], steps[0][2]
        is_dice = name == "dice" or (name in self.tops and self.tops[name].value == "{import:dice-plugin}")
        if is_dice and len(steps) == 1 and (roll := as_roll((argument or "").strip("\"'"))):
            return [Ready(roll)]
        if argument is not None:
            raise _NeedsScript
        if name in self.decks:
            self.decks[name] += 1
            return [Roll(name, f".{self.decks[name]} | default('')" + self.filters(steps[1:], node))]
        if name in self.variables:
            return [Roll(name, self.filters(steps[1:], node))]
        target = node.parent if name == "this" else self.root.find(self.aliases.get(name, name))
        while target and steps[1:] and (child := target.named.get(steps[1][1])):
            target.is_read, target, steps = True, child, steps[1:]
        if not target or target is self.root or (target.value is None and not target.children):
            raise _NeedsScript
        return [self.roll(target, steps[1:], node)]

    def roll(self, target: Node, steps: list[re.Match[str]], node: Node) -> Roll:
        if [step[1] for step in steps[:2]] == ["selectAll", "joinItems"]:
            steps = steps[1:]
        if steps and steps[0][1] == "joinItems" and (gap := _STRING.fullmatch(steps[0][2] or "")):
            return Roll(self.symbol(target, gap=gap[1] or gap[2] or ""), self.filters(steps[1:], node))
        filters = self.filters(steps, node, is_roll=True)
        # `[beast]` names one of the lists within it, and `[beast.selectOne]` rolls that list.
        return Roll(self.symbol(target, sum(step[1].startswith("select") for step in steps)), filters)

    def filters(self, steps: list[re.Match[str]], node: Node, is_roll: bool = False) -> str:
        filters, gap, is_consumed = "", None, False
        for method, argument in (step.groups("") for step in steps):
            if argument in self.tops:  # such as `count = 3`
                argument = self.tops[argument].value or ""
            counts = re.fullmatch(r"\{?(\d{1,3})(?: *[-,] *(\d{1,3}))?\}?", argument)
            if method in ("selectMany", "selectUnique") and counts and is_roll and not filters:
                count = f"[[{one_of_range(int(counts[1]), int(counts[2]))}]]" if counts[2] else counts[1]
                filter = "different" if is_consumed or method == "selectUnique" else "many"
                filters, gap, is_consumed = f" | {filter}({count})", "", False
            elif (
                method == "joinItems"
                and gap is not None
                and re.fullmatch(r"""(["'])[^"'\\\[\]{}|]{0,99}\1""", argument)
            ):
                gap = as_content(argument[1:-1], node.line.place, self.report)
            elif method == "consumableList":
                is_consumed = True
            elif method in _FILTERS and not argument:
                filters += _joined(gap) + _FILTERS[method]
                gap = None
            elif method in self.members & self.names and not filters and not argument:
                filters = f".{value_name(method)}{_OR_NOTHING}"
            else:
                raise _NeedsScript
        if is_consumed:
            self.report.tell(node.line, "deals from a list, but here a row can come up twice", _DEAL)
        return filters + _joined(gap)


def _joined(gap: str | None) -> str:
    return "" if gap is None else f" | join('{gap}')"


def _add_plural(pieces: list[Piece], wordy: set[str]) -> None:
    """`{s}` follows the last number, which is stored if it is rolled."""
    # A roll that touches the `{s}` is the noun.
    noun = len(pieces) - 2 if pieces[-1] == "" else None
    for at, piece in reversed(list(enumerate(pieces))):
        if isinstance(piece, str) and (numbers := re.findall(r"\d+", piece)):
            pieces.append("" if numbers[-1] == "1" else "s")
            return
        is_dice = isinstance(piece, Ready) and re.search(r"\d", piece.content)
        if at != noun and (is_dice or (isinstance(piece, Roll) and piece.name not in wordy)):
            name = f"number {sum(isinstance(other, Store) for other in pieces) + 1}"
            pieces[at : at + 1] = [Store(name, [[piece]]), Roll(name)]
            pieces.append(Roll(name, pattern="'' if {} | first_number(2) == 1 else 's'"))
            return
    pieces.append("s")
