"""A web page. Its text becomes lines of Markdown, so that its lists are read as a note's are."""

import re
from dataclasses import dataclass, field
from html import escape
from html.parser import HTMLParser

from generator import limits
from generator.exchange.draft import Cell, within
from generator.exchange.hidden import hides
from generator.exchange.readers.keys import read_key
from generator.exchange.readers.page import Grid, Heading, Line, Page
from generator.exchange.wording import EMPHASIS, as_markdown
from generator.problems import Place, mistake

_BLOCKS = re.compile(r"p|div|h[1-6]|blockquote|section|article|header|footer|(?:fig)?caption|d[dt]|hr")
_UNREAD = ("script", "style", "svg", "nav", "title", "template", "select", "button")

Attributes = dict[str, str | None]


def read_html(html: str, start: Place, page: Page) -> Page:
    within(html.count("<"), limits.IMPORT_TAGS, "HTML tags", start)
    reader = _Reader(start, page)
    try:
        reader.feed(html + "</table>")
    except (AssertionError, ValueError):  # how the parser refuses `<![x`, and `&#` with endless digits
        raise mistake(
            "this HTML cannot be read", "Save the page again.", reader.here, code="syntax"
        ) from None
    page.unread.append(Cell(reader.rawdata.removesuffix("</table>"), reader.here))  # after a tag left open
    reader.table_tag("table", None)
    return page


def _number(attributes: Attributes, name: str) -> int:
    found = re.match(r"[0-9]{1,6}", attributes.get(name) or "")
    return int(found[0]) if found else 0


@dataclass
class _Table:
    lines: list[Line] = field(default_factory=list)
    headed: bool = False
    row: Line | None = None
    cell: tuple[Place, int, int] | None = None  # the open one, with the columns and rows that it spans
    hanging: dict[int, tuple[int, str]] = field(default_factory=dict)  # by column: its last row, and text

    def fill_hanging(self, place: Place) -> None:
        while self.row is not None and self.hanging.get(len(self.row), (0, ""))[0] > len(self.lines):
            self.row.append(Cell(self.hanging[len(self.row)][1], place))


class _Reader(HTMLParser):
    def __init__(self, start: Place, page: Page) -> None:
        super().__init__()
        self.start, self.page = start, page
        self.began: Place | None = None  # where the words start
        self.words: list[str] = []
        self.lead, self.level = "", 0  # the next line's bullet, or its level as a heading
        self.lists: list[int] = []  # each open list's next number, or 0 for bullets
        self.skipped: list[str] = []  # the tag whose text is set aside, once for each that is open
        self.table = _Table()
        self.size = 0

    @property
    def here(self) -> Place:
        return Place(self.start.path, self.start.line + self.lineno - 1, self.offset + 1)

    def handle_data(self, data: str) -> None:
        if not self.skipped:
            self.began = self.began or (self.here if data.strip() else None)
            self.words.append(as_markdown(escape(data, quote=False)))
        elif data.strip() and self.skipped[0] not in ("script", "style"):
            aside = self.page.unread if self.skipped[0] in _UNREAD else self.page.asides
            aside.append(Cell(data.strip(), self.here))

    def handle_comment(self, data: str) -> None:
        """Elsewhere than among the rows, a page's comments are for the program that made it."""
        if data.strip() and (self.table.cell or self.lists):
            self.page.asides.append(Cell(data.strip(), self.here))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if self.skipped:
            self.skipped += [tag] if tag == self.skipped[0] else []
        elif tag in _UNREAD or hides(tag, attributes):
            self.skipped = [tag]
        else:
            self.tag(tag, attributes)

    def handle_endtag(self, tag: str) -> None:
        if not self.skipped:
            self.tag(tag, None)
        elif tag == self.skipped[0]:
            self.skipped.pop()

    def tag(self, name: str, attributes: Attributes | None) -> None:
        """A closing tag has no `attributes`."""
        if name in EMPHASIS:
            self.words.append(f"</{name}>" if attributes is None else f"<{name}>")
        elif name in ("table", "tr", "td", "th"):
            self.table_tag(name, attributes)
        elif self.table.cell:
            self.words += ["<br>"] if name in ("br", "li") or _BLOCKS.fullmatch(name) else []
        elif name in ("ol", "ul", "li"):
            self.list_tag(name, attributes)
        elif name == "br" or _BLOCKS.fullmatch(name):
            self.end_line(gap=name != "br" and not self.lists)
            level = 6 if name == "caption" else int(name[1]) if name[-1].isdigit() else 0
            self.level = 0 if attributes is None or self.lists else level

    def list_tag(self, name: str, attributes: Attributes | None) -> None:
        self.end_line(gap=name != "li" and len(self.lists) == (attributes is None))
        self.lead = ""
        if attributes is None:
            self.lists = self.lists if name == "li" else self.lists[:-1]
        elif name != "li":
            self.lists.append(_number(attributes, "start") or 1 if name == "ol" else 0)
            within(len(self.lists), limits.NESTING, "lists within lists", self.here)
        elif self.lists and self.lists[-1]:
            number = _number(attributes, "value") or self.lists[-1]
            self.lead, self.lists[-1] = f"{number}. ", number + 1
        else:
            self.lead = "- "

    def table_tag(self, name: str, attributes: Attributes | None) -> None:
        table = self.table
        self.end_cell()
        if name in ("table", "tr") and table.row:
            table.fill_hanging(table.row[0].place)
            self.size += sum(len(cell.text) + 1 for cell in table.row)  # a span lets a tag stand for many
            within(self.size, limits.FILE_BYTES, "characters, once merged cells are repeated", self.here)
            table.lines.append(table.row)
            table.row = None
        if name == "table":
            self.end_line(gap=True)
            if attributes is None and table.lines:
                self.page.blocks.append(Grid(table.lines, table.headed))
            else:  # a table that holds another only lays out the page
                self.page.blocks += [cell for line in table.lines for cell in line]
            self.table = _Table()
        elif name != "tr" and attributes is not None:
            self.end_line()
            table.row = table.row or []
            table.fill_hanging(self.here)
            table.cell = self.here, min(_number(attributes, "colspan"), 100), _number(attributes, "rowspan")
            table.headed |= name == "th" and not table.lines

    def end_cell(self) -> None:
        table = self.table
        if table.cell and table.row is not None:
            (place, columns, rows), table.cell = table.cell, None
            for text in [re.sub(r"^(?:<br> ?)+|(?: ?<br>)++$", "", self.take()), *[""] * (columns - 1)]:
                # A roll is not repeated, so that the lines beside it join into one row.
                table.hanging[len(table.row)] = len(table.lines) + rows, "" if read_key(text) else text
                table.row.append(Cell(text, place))
            within(len(table.row) * (len(table.lines) + 1), limits.IMPORT_CELLS, "cells", place)

    def take(self) -> str:
        text, self.words, self.began = "".join(self.words), [], None
        for name, mark in [*EMPHASIS.items()] * 2 if "</" in text else []:  # no space may lie just inside
            text = re.sub(rf"<{name}>(\s*+)([^<]*[^<\s])(\s*+)</{name}>", rf"\1{mark}\2{mark}\3", text)
        return " ".join(re.sub(r"</?(?!br)\w+>", "", text).split())

    def end_line(self, gap: bool = False) -> None:
        # The column stands for the depth of a list, since indentation means nothing in HTML.
        place = (self.began or self.here)._replace(column=3 * max(len(self.lists), 1) - 2)
        line = Cell(self.take(), place)
        if line.text:
            line, self.lead = line._replace(text=self.lead + line.text), ""
            self.page.blocks.append(Heading(line, self.level) if self.level else line)
        if gap:
            self.page.blocks.append(line._replace(text=""))
