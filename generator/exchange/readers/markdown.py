"""Markdown notes, with what Obsidian and the Homebrewery add to them.

It goes line by line. A CommonMark parser drops a row's extra cells, splits `[[note|label]]` at its bar,
and takes `1-3. Rain` for prose.
"""

import re
from itertools import groupby

from generator.exchange.draft import Cell
from generator.exchange.hidden import hidden_parts
from generator.exchange.readers import headings
from generator.exchange.readers.callouts import QUOTED, secret_callouts
from generator.exchange.readers.page import Grid, Heading, Line, Page, filled, lines_of, unwrapped
from generator.exchange.readers.web_page import read_html
from generator.problems import Place

_DELIMITER = re.compile(r"(?=[^|]*\|)(?=[^-]*-)[-|: \t>]+")
_CELL = re.compile(r"(?:\\.?|\[\[[^\[\]|]*+\|[^\[\]|]*+\]\]|`dice:[^`]{0,200}`|[^|\\])*+")
_HEADING = re.compile(r"(#{1,6}) +(?!(?:category|type|tags?): )(.*)", re.I)
# Only these names, since `<a hidden door>` may be words. A table's own tags are read with the table.
_TAG = r"<(?P<tag>span|div|p|section|aside|details|font|small|su[bp]|strong|em|[biu])\s[^<>]{0,2000}+>"
_COMMENT = re.compile(rf"`[^`\n]{{1,500}}`|\\.|{_TAG}|%%(.*?)(?:%%|\Z)|<!--(.*?)(?:-->|\Z)", re.S | re.I)
_NOT_MARKDOWN = re.compile(
    r"\A---\n(?:.*\n){0,200}?(?:---|\.\.\.)\n|(?P<html>^ *<table[\s>](?s:.*?)(?:</table>.*\n|\Z))"
    r"|(?P<code>^```(?!md|markdown|te?xt|csv|ad-)\w.*+\n(?:(?!```).*+\n)*+)",
    re.I | re.M,
)
_SPANNED = re.compile(r"[^^]*\^")  # `10^th^` is only raised
_LAYOUT = re.compile(r"```|~~~|\{\{\S*$|\}\}|\{:|\\page|\\column|</?div[^>]*>$|`dice: [^`]*`$|[-*_: ]+$")


def without_secrets(text: str, name: str, page: Page) -> str:
    """Each callout for the GM becomes a page of its own, so that none of it can caption a public table."""
    text = _without_comments(text, name, page)
    typed = text.split("\n")
    callouts = list(secret_callouts(typed))
    lines = _unquoted(text, name) if callouts else []
    for callout in callouts:
        page.secret_pages.append(Page("markdown"))
        _read_lines(lines[callout.start : callout.stop], page.secret_pages[-1])
        typed[callout.start : callout.stop] = [""] * len(callout)
    return "\n".join(typed)


def _unquoted(text: str, name: str) -> list[Cell]:
    return [line._replace(text=QUOTED.sub("", line.text)) for line in lines_of(text, name)]


def _without_comments(text: str, name: str, page: Page) -> str:
    """The comments become the page's asides, and leave every line where it was."""
    pieces, done, line = [], 0, 1
    for start, end, words in hidden_parts(text, _COMMENT):
        line += text.count("\n", done, start)
        if words.strip():
            page.asides.append(Cell(words.strip(), Place(name, line, 1)))
        breaks = text.count("\n", start, end)
        pieces += [text[done:start].rstrip(" "), "\n" * breaks]
        done, line = end, line + breaks
    return "".join(pieces) + text[done:]


def read_markdown(text: str, name: str) -> Page:
    page = Page("markdown")
    text = without_secrets(text, name, page) + "\n"
    lines = _unquoted(text, name)
    done = offset = 0  # the lines and the characters that are read
    for found in _NOT_MARKDOWN.finditer(text):
        first = done + text.count("\n", offset, found.start())
        _read_lines(lines[done:first], page)
        done, offset = first + found[0].count("\n"), found.end()
        if found["html"]:
            read_html(found[0], lines[first].place, page)
        for line in [] if found["html"] else lines[first:done]:
            _read_setting(line, page, is_front_matter=not found["code"])
    _read_lines(lines[done:], page)
    return page


def _read_setting(line: Cell, page: Page, is_front_matter: bool) -> None:
    unquoted = line._replace(text=re.sub(r"""^title: +|(?<=: )["']|["']$""", "", line.text).lstrip("\"'"))
    if is_front_matter and line.text.startswith("title: "):
        page.blocks.append(Heading(unquoted, 1))
    elif is_front_matter and headings.is_credit(line.text):
        page.blocks.insert(0, unquoted)
    else:
        page.unread.append(line)


def _read_lines(lines: list[Cell], page: Page) -> None:
    last: Grid | None = None  # blank lines alone do not end a table, if what follows has no header
    for is_piped, group in groupby(lines, lambda line: "|" in line.text):
        block = list(group)
        rows = [_cells(line) for line in block if is_piped and not _DELIMITER.fullmatch(line.text)]
        is_ruled = is_piped and len(rows) < len(block)
        is_fenced = all(line.text.startswith("|") for line in block)
        if last and is_fenced and not is_ruled:
            last.lines.extend(rows)
        elif rows and (is_ruled or (is_fenced and len(block) > 1)):
            last = Grid(_with_spans(rows), bool(filled(rows[0])) and not _DELIMITER.fullmatch(block[0].text))
            page.blocks.append(last)
        else:
            last = None if filled(block) else last
            for line in block:
                _read_line(line, page)


def _read_line(line: Cell, page: Page) -> None:
    above = [block.text if isinstance(block, Cell) else "" for block in page.blocks[-2:]]
    if heading := _HEADING.fullmatch(line.text):
        words = line._replace(text=heading[2].rstrip("# "))
        page.blocks.append(words if headings.is_credit(words.text) else Heading(words, len(heading[1])))
    elif re.fullmatch("={3,}|-{3,}", line.text) and above and above[-1][:1].isalpha() and not any(above[:-1]):
        place = line.place._replace(line=line.place.line - 1)
        page.blocks[-1] = Heading(Cell(above[-1], place), 1 if "=" in line.text else 2)
    elif _LAYOUT.match(line.text):
        page.unread.append(line)
        page.blocks.append(line._replace(text=""))
    else:
        page.blocks.append(line._replace(text=re.sub("^#+ ", "", line.text)))


def _cells(line: Cell) -> Line:
    cells: Line = []
    at = int(line.text.startswith("|"))
    while (at < len(line.text) or not cells) and (found := _CELL.match(line.text, at)):
        place = line.place._replace(column=line.place.column + at)
        cells.append(Cell(found[0].strip().replace("\\|", "|"), place))
        at = found.end() + 1
    return cells


def _with_spans(rows: list[Line]) -> list[Line]:
    """In the Homebrewery, a cell that ends in `^` runs on from the one above."""
    merged = rows[:1]
    for row in rows[1:]:
        above = merged[-1]
        spanned = [at for at, cell in enumerate(row[: len(above)]) if _SPANNED.fullmatch(cell.text)]
        for at in spanned:
            above[at] = above[at]._replace(text=unwrapped(above[at].text, row[at]).rstrip("^ "))
            row[at] = row[at]._replace(text=above[at].text if at else "")
        if len(spanned) < len(row):
            merged.append(row)
    return merged
