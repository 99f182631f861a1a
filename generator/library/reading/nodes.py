"""YAML as a tree of text with places. reader.py builds it."""

from collections.abc import Callable

from generator.problems import Place


class Source:
    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.lines = text.split("\n")

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""


class Node:
    __slots__ = ("column", "depth", "key", "last_line", "line", "size", "source", "typed", "value")

    def __init__(self, value: "str | list[Node] | dict[str, Node]", source: Source, line: int, column: int):
        self.value, self.source, self.line, self.column = value, source, line, column
        self.key: Node | None = None  # the key that this is the value of
        self.size = 1  # nodes and text inside, with aliases expanded
        self.depth = 0  # levels of lists and mappings inside, with aliases expanded
        self.last_line = line  # of a text
        self.typed = ""  # a list or a mapping as it stands in the file, if it is all on one line

    def holding(self, value: "str | list[Node] | dict[str, Node]") -> "Node":
        """A node in the same place, with another value."""
        node = Node(value, self.source, self.line, self.column)
        node.key, node.size, node.last_line = self.key, self.size, self.last_line
        node.depth = self.depth
        return node

    def pair_as_text(self) -> str | None:
        """`Marked Man: pay double` is a mapping to YAML, and a line of text to a GM."""
        if not isinstance(self.value, dict) or len(self.value) != 1:
            return None
        [(key, child)] = self.value.items()
        is_json = self.typed.startswith(('{"', '{ "'))
        if self.typed and (child.line == self.line or not child.value) and not is_json:
            return self.typed
        return f"{key}: {child.value}" if isinstance(child.value, str) else None

    @property
    def place(self) -> Place:
        return Place(self.source.path, self.line, self.column)

    @property
    def key_place(self) -> Place:
        return (self.key or self).place

    def locator(self) -> Callable[[str], Place]:
        """Finds successive pieces of this node's text in the file."""
        line, column = self.line, self.column - 1
        last = line + (self.value.count("\n") if isinstance(self.value, str) else 0) + 40

        def locate(piece: str) -> Place:
            nonlocal line, column
            for number in range(line, min(last, line + 400)):
                found = self.source.line(number).find(piece[:40], column if number == line else 0)
                if found >= 0:
                    line, column = number, found + 1
                    break
            return Place(self.source.path, line, max(column, 1))

        return locate
