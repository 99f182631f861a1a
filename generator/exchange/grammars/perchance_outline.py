"""The lines of a Perchance generator, as the tree that their indentation makes."""

import re
from dataclasses import dataclass, field

from generator import limits
from generator.exchange.draft import Cell, Report, within
from generator.exchange.readers.page import lines_of
from generator.problems import Place

NAME = r"[$\w]+"
PROPERTY = re.compile(rf"({NAME}) *= *(?!=)(.*)")
WEIGHT = re.compile(
    r"(?<!\\)\^ *(?:(\d{1,7}/[1-9]\d{0,6}|\d{0,7}\.?\d{1,6})|(\[.{0,500}\]|[\d.,%*/ ]{1,20})) *$"
)
MARK = re.compile(r"\\.|[\[{]")
_TOP_LINE = re.compile(rf"(?![\d])(?:async )?{NAME}(?: *=.*|\(.*\) *=>.*| *//.*| *)|//.*")
_LIST = re.compile(rf"^({NAME}) *(?://.*)?\n(?: *\n)*+[ \t]+\S", re.M)
_COMMENT = re.compile(r"(?<![^ ])//.*")


@dataclass(eq=False)
class Node:
    line: Cell
    name: str  # an item's name is its text
    path: str = ""
    value: str | None = None  # of a property
    parent: "Node | None" = None
    children: "list[Node]" = field(default_factory=list)
    named: "dict[str, Node]" = field(default_factory=dict)  # the same children
    is_read: bool = False

    def find(self, path: str) -> "Node | None":
        node: Node | None = self
        for name in path.split("."):
            node = node and node.named.get(name)
        return node


def is_perchance(text: str) -> bool:
    """Names at the margin that roll each other, or that have unnumbered items indented under them."""
    lines = [line for line in text.split("\n", 2000)[:2000] if line.strip()]
    tops = [line for line in lines if not line[0].isspace()]
    named = [line for line in tops if _TOP_LINE.fullmatch(line)]
    lists, properties = set(_LIST.findall(text)), set(re.findall(rf"^({NAME}) *=", text, re.M))
    if (lists | properties).intersection(re.findall(r"\[(?:\w+ *= *)?(\w+)[\].]", text)):
        return 2 * len(named) >= len(tops)
    marked = [line for line in lines if re.match(r"\s+(?:[-*•] |\d+[-–.):\s])", line)]
    has_list = bool(lists or properties & {"output", "$output"})
    return has_list and 5 * len(named) >= 4 * len(tops) and 2 * len(marked) <= len(lines) - len(tops)


def read_outline(text: str, name: str, report: Report) -> Node:
    root = Node(Cell("", Place(name)), "")
    open_nodes = [(-1, root)]
    # A level is a tab or two spaces, and real lists mix them.
    for line in lines_of(text.replace("\t", "  "), name):
        if comment := _COMMENT.search(line.text):
            report.tell(line._replace(text=comment[0]), "is a comment, and was left out")
            line = line._replace(text=line.text[: comment.start()].rstrip())
        if not line.text:
            continue
        indent = line.place.column - 1
        level = max(indent // 2, 1) if indent else 0
        while open_nodes[-1][0] >= level:
            open_nodes.pop()
        within(len(open_nodes), limits.NESTING, "levels of nesting", line.place)
        within(len(MARK.findall(line.text)), limits.COUNT, "rolls in a row", line.place)
        parent, stated = open_nodes[-1][1], PROPERTY.fullmatch(line.text)
        own = stated[1] if stated else WEIGHT.sub("", line.text).rstrip()
        node = Node(line, own, f"{parent.path}.{own}".lstrip("."), stated[2] if stated else None, parent)
        parent.children.append(node)
        parent.named.setdefault(own, node)
        open_nodes.append((level, node))
    return root
