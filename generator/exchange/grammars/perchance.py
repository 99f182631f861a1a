"""Perchance lists. Square brackets may hold any JavaScript, of which only rolls and stores are read."""

import re
from dataclasses import dataclass, field
from fractions import Fraction

from generator import limits
from generator.exchange.draft import Cell, Draft, Report, within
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
from generator.exchange.readers.page import lines_of
from generator.exchange.wording import as_content, as_roll, one_of_range
from generator.problems import Place
from generator.rules.english import article

_NAME = r"[$\w]+"
_PROPERTY = re.compile(rf"({_NAME}) *= *(?!=)(.*)")
_TOP_LINE = re.compile(rf"(?![\d])(?:async )?{_NAME}(?: *=.*|\(.*\) *=>.*| *//.*| *)|//.*")
_COMMENT = re.compile(r"(?<![^ ])//.*")
_WEIGHT = re.compile(r"(?<!\\)\^ *(?:(\d{1,7}/[1-9]\d{0,6}|\d{0,7}\.?\d{1,6})|(\[.{0,500}\])) *$")
_MARK = re.compile(r"\\.|[\[{]")
_STEP = re.compile(rf"""({_NAME})(?:\(((?:"[^"]*"|'[^']*'|[^()])*)\))?(?:\.(?=\w)|$)""")
_STRING = re.compile(r""""([^"]*)"|'([^']*)'""")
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


def is_perchance(text: str) -> bool:
    """Names at the margin, with items indented under them that are not numbered or bulleted."""
    lines = [line for line in text.split("\n", 2000)[:2000] if line.strip()]
    tops = [line for line in lines if not line[0].isspace()]
    marked = [line for line in lines if re.match(r"\s+(?:[-*•] |\d+[-–.):\s])", line)]
    named = [line for line in tops if _TOP_LINE.fullmatch(line)]
    has_list = re.search(rf"^{_NAME} *(?://.*)?\n(?: *\n)*+[ \t]+\S|^\$?output *=", text, re.M)
    return bool(has_list) and 5 * len(named) >= 4 * len(tops) and 2 * len(marked) <= len(lines) - len(tops)


@dataclass(eq=False)
class _Node:
    line: Cell
    name: str  # an item's name is its text
    path: str = ""
    value: str | None = None  # of a property
    children: "list[_Node]" = field(default_factory=list)
    named: "dict[str, _Node]" = field(default_factory=dict)  # the same children
    is_read: bool = False


class _NeedsScript(Exception):
    pass


def read_lists(text: str, name: str, report: Report) -> list[Draft]:
    root = _Node(Cell("", Place(name)), "")
    open_nodes = [root]
    for line in lines_of(text, name):
        if comment := _COMMENT.search(line.text):
            report.tell(line._replace(text=comment[0]), "is a comment, and was left out")
            line = line._replace(text=line.text[: comment.start()].rstrip())
        if not line.text:
            continue
        while open_nodes[-1].line.place.column >= line.place.column:
            open_nodes.pop()
        within(len(open_nodes), limits.NESTING, "levels of nesting", line.place)
        within(len(_MARK.findall(line.text)), limits.COUNT, "rolls in a row", line.place)
        stated = _PROPERTY.fullmatch(line.text)
        own = stated[1] if stated else _WEIGHT.sub("", line.text).rstrip()
        node = _Node(line, own, f"{open_nodes[-1].path}.{own}".lstrip("."), stated[2] if stated else None)
        open_nodes[-1].children.append(node)
        open_nodes[-1].named.setdefault(own, node)
        open_nodes.append(node)
    return _Reader(root, text, report).drafts()


class _Reader:
    def __init__(self, root: _Node, text: str, report: Report) -> None:
        self.root, self.report, self.grammar = root, report, Grammar(report)
        self.tops = root.named
        assigned = re.findall(rf"[\[,] *({_NAME}) *=(?!=) *([$\w.]*) *([,\]]?)", text)
        # A list that is assigned as it stands is only renamed, and still rolls afresh each time.
        self.aliases = {
            name: value.removesuffix(".consumableList")
            for name, value, end in assigned
            if end and (value in self.tops or value.endswith(".consumableList"))
        }
        self.variables = {name for name, _, _ in assigned} - self.aliases.keys()
        # A consumable list that only one row deals from is drawn all at once. Each counts the cards dealt.
        self.decks = {
            name: 0
            for name, value, _ in assigned[: limits.IMPORT_STORED]
            if value.endswith(".consumableList")
            and len(re.findall(rf"(?m)^.*[\[,] *{re.escape(name)}\b", text)) == 1
        }
        steps = re.findall(rf"(?<![$\w])(?=({_NAME})\.(\w+))", text)
        self.members = {step for owner, step in steps if owner in self.variables or owner == "selectOne"}
        self.names = {"getName", *re.findall(rf"^[ \t]+({_NAME}) *(?:=|$)", text, re.M)}
        self.waiting: list[_Node] = []  # every list that is to be a table
        self.queued: set[_Node] = set()

    def drafts(self) -> list[Draft]:
        for node in self.tops.values():
            is_list = node.value is None and node.children and re.fullmatch(_NAME, node.name)
            if is_list or (node.value and node.name in ("output", "$output")):
                self.symbol(node)
        for node in self.waiting:
            if rules := self.rules(node):
                self.grammar.add(node.path, rules)
            else:
                self.report.tell(node.line, "has no items, and was left out", "Give it some.")
        self.report_unread(self.root)
        return self.grammar.drafts()

    def report_unread(self, parent: _Node) -> None:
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
                remedy = "A list needs a name of one word, and something to roll it." if node.children else ""
                self.report.tell(node.line, f"is rolled by nothing, and {what}", remedy)

    def symbol(self, node: _Node) -> str:
        if node not in self.queued:
            self.queued.add(node)
            within(len(self.waiting), limits.IMPORT_TABLES, "tables", node.line.place)
            self.waiting.append(node)
        node.is_read = True
        return node.path

    def items(self, node: _Node) -> list[_Node]:
        return [
            one
            for one in node.children
            if one.value is None and not (one.children and one.name in self.members)
        ]

    def rules(self, node: _Node) -> list[Rule]:
        if node.value is not None:
            return [Rule(node.line.place, self.pieces(node.value, node))]
        output = node.named.get("$output")
        if output and output.value:
            output.is_read = True
            if not re.search(r"\bthis\b", output.value):
                return [Rule(output.line.place, self.pieces(output.value, output))]
            self.report.tell(output.line, "needs JavaScript, so its list gives plain items", _REWRITE)
        rules = []
        for item in self.items(node):
            rule = self.weighted(item.line.text, item)
            if not rule.weight:
                continue
            if self.items(item) or item.named.get("$output"):
                rule.pieces = [Roll(self.symbol(item))]
            for child in item.children:
                if child.name in self.members and child.value is not None:
                    rule.properties[value_name(child.name)] = self.pieces(child.value, child)
                elif child.name in self.members and child.children:
                    rule.properties[value_name(child.name)] = [Roll(self.symbol(child))]
            if "getName" in self.members and item.children:
                rule.properties["get_name"] = [item.name]
            rules.append(rule)
        return rules

    def weighted(self, text: str, node: _Node) -> Rule:
        found = _WEIGHT.search(text)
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

    def pieces(self, text: str, node: _Node) -> list[Piece]:
        node.is_read = True
        pieces: list[Piece] = []
        at = 0
        while found := _MARK.search(text, at):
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
                    _add_plural(pieces)
                else:
                    pieces.append(self.braces(inside, node))
            except _NeedsScript:
                typed = node.line._replace(text=text[found.start() : at])
                needs = "another generator" if inside.startswith("import:") else "JavaScript"
                self.report.tell(typed, f"needs {needs}, so it was kept as text", _REWRITE)
                pieces.append(typed.text)
        return [piece for piece in [*pieces, text[at:]] if piece]

    def braces(self, inside: str, node: _Node) -> Piece:
        options, owner = split_outside(inside, "|"), node.path.partition(".")[0]
        if numbers := re.fullmatch(r"(-?\d{1,6})-(-?\d{1,6})", inside):
            return Ready(f"[[{one_of_range(int(numbers[1]), int(numbers[2]))}]]")
        if re.fullmatch("[a-z]-[a-z]|[A-Z]-[A-Z]", inside):
            options = [chr(code) for code in range(ord(inside[0]), ord(inside[2]) + 1)]
        rules = [rule for option in options if (rule := self.weighted(option, node)).weight]
        if inside.startswith("import:") or len(options) < 2 or not rules:
            raise _NeedsScript
        return self.grammar.choice(rules, owner)

    def statements(self, inside: str, node: _Node) -> list[Piece]:
        """Only the last of them prints."""
        stores: list[Piece] = []
        shown: list[Piece] = []
        for statement in split_outside(inside, ",", quotes=True):
            assigned = _PROPERTY.fullmatch(statement.strip())
            if assigned and assigned[1] in self.decks:
                count = min(node.line.text.count(assigned[1]), limits.COUNT)
                cards, *_ = self.value(assigned[2].removesuffix(".consumableList"), node) or [""]
                if not isinstance(cards, Roll) or cards.filters:
                    raise _NeedsScript
                stores.append(Store(assigned[1], [[Roll(cards.name, f" | different({count})")]]))
                shown = self.value(assigned[1], node) if statement.strip() == inside.strip() else []
                continue
            shown = self.value(assigned[2] if assigned else statement.strip(), node)
            if assigned and assigned[1] in self.variables:
                stores.append(Store(assigned[1], [shown]))
                shown = [Roll(assigned[1])]
        return stores + shown

    def value(self, text: str, node: _Node) -> list[Piece]:
        if string := _STRING.fullmatch(text):
            return self.pieces(string[1] or string[2] or "", node)
        if re.fullmatch(r"-?[\d.]+|\{.*\}", text):
            return self.pieces(text, node)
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
        first, *rest = str(self.aliases.get(name, name)).split(".")
        target = self.tops.get(first)
        for part in rest:
            target = target and target.named.get(part)
        while target and steps[1:] and (child := target.named.get(steps[1][1])):
            target.is_read, target, steps = True, child, steps[1:]
        if not target or (target.value is None and not target.children):
            raise _NeedsScript
        filters = self.filters(steps[1:], node)
        if len(steps) == 1 and any(map(self.items, target.children[:200])):
            what = "holds other lists: here it rolls on into them, where Perchance may stop at their names"
            self.report.tell(
                node.line._replace(text=text), what, "If the names are meant, make them the rows."
            )
        return [Roll(self.symbol(target), filters)]

    def filters(self, steps: list[re.Match[str]], node: _Node) -> str:
        filters, gap, is_consumed = "", None, False
        for method, argument in (step.groups("") for step in steps):
            if argument in self.tops:  # such as `count = 3`
                argument = self.tops[argument].value or ""
            counts = re.fullmatch(r"\{?(\d{1,3})(?: *[-,] *(\d{1,3}))?\}?", argument)
            if method in ("selectMany", "selectUnique") and counts and not filters:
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
                filters = f".{value_name(method)} | default('')"
            else:
                raise _NeedsScript
        if is_consumed:
            self.report.tell(node.line, "deals from a list, but here a row can come up twice", _DEAL)
        return filters + _joined(gap)


def _joined(gap: str | None) -> str:
    return "" if gap is None else f" | join('{gap}')"


def _add_plural(pieces: list[Piece]) -> None:
    """`{s}` follows the last number, which is stored if it is rolled."""
    for at, piece in reversed(list(enumerate(pieces))):
        if isinstance(piece, str) and (numbers := re.findall(r"\d+", piece)):
            pieces.append("" if numbers[-1] == "1" else "s")
            return
        if isinstance(piece, Roll | Ready):
            name = f"number {sum(isinstance(other, Store) for other in pieces) + 1}"
            pieces[at : at + 1] = [Store(name, [[piece]]), Roll(name)]
            pieces.append(Roll(name, pattern="'' if {} | first_number(2) == 1 else 's'"))
            return
    pieces.append("s")
