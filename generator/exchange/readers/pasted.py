"""Plain text may not mark its rows as a note does. This gives each row a line, and a bullet."""

import re
from collections.abc import Callable
from itertools import groupby, pairwise

from generator.exchange.draft import Cell, Report, within_rows
from generator.exchange.readers import headings
from generator.exchange.readers.page import filled
from generator.exchange.readers.runs import BULLET, numbered_lines

_RULE = re.compile(r"[-=_*~ ]{3,}")
_RUN_IN = re.compile(
    r"(?<!\S)\(?(?P<low>\d{1,3})(?:[-–](?P<high>\d{1,3}))?(?P<mark>[.):]?) (?=(?P<initial>.))"
)
_NAMES_A_LIST = re.compile(
    r"(?i)^(?:random|list of) |\b(?:table|list|names|encounters|events|hooks|rumou?rs|trinkets|quirks)$"
)


def with_rows_marked(lines: list[Cell], report: Report) -> list[Cell]:
    lines = [line._replace(text="") if _RULE.fullmatch(line.text) else line for line in lines]
    if not numbered_lines(lines) and all(len(block) < 3 for block in _blocks(lines)):
        lines = [piece for line in lines for piece in _unrun(line, len(filled(lines[:99])) == 1, report)]
    numbered = {lines[at] for at, _ in numbered_lines(lines)}
    if not numbered:
        rows = _bare_rows(_blocks(lines), report)
    else:
        lists = [block for block in _blocks(lines) if len(block) > 3 and numbered.isdisjoint(block)]
        rows = [line for block in lists if _is_title(block) for line in _unbulleted(block[1:])]
    bare = set(rows)
    return [line._replace(text=f"• {line.text}") if line in bare else line for line in lines]


def _blocks(lines: list[Cell]) -> list[list[Cell]]:
    return [list(block) for has_text, block in groupby(lines, lambda line: bool(line.text)) if has_text]


def _unrun(line: Cell, is_alone: bool, report: Report) -> list[Cell]:
    """A line for each entry of `Colour: 1. Red 2. Green 3. Blue`, or of a lone `Names: Ann, Bo, Cy`."""
    starts: list[int] = []
    dice = re.match(r"(\d?)d\d", line.text)  # after a die, a bare figure before a capital is a roll too
    expected = int(dice[1] or 1) if dice else 1
    for found in _RUN_IN.finditer(line.text):
        if int(found["low"]) == expected and (found["mark"] or (dice and found["initial"].isupper())):
            starts.append(found.start())
            expected = int(found["high"] or found["low"]) + 1
    entries = [line.text[start:stop] for start, stop in pairwise([0, *starts, len(line.text)])]
    if len(starts) < 3 and is_alone:
        title, rest = re.split(r"^([^:,;]+:|)", line.text)[1:3]
        entries = [title, *rest.split(";" if ";" in rest else ",")]
    if len(entries) < 4:
        return [line]
    within_rows(len(entries), line.place)
    report.tell(line, f"was split into {len(entries) - 1:,} rows")
    return [line._replace(text=text.strip(" ,;")) for text in entries]


def _bare_rows(blocks: list[list[Cell]], report: Report) -> list[Cell]:
    # A blog post has a few paragraphs, and then a longer list.
    lead = next((at for at, block in enumerate(blocks) if len(block) > 1), 0)
    is_titled = lead > 1 and len(blocks[lead]) > lead
    blocks = blocks[lead:] if is_titled else blocks
    if 2 * sum(len(block) == 1 for block in blocks) > len(blocks) > 2:  # a blank line follows each row
        blocks = [[line for block in blocks for line in block]]
    rows: list[Cell] = []
    for block, following in pairwise([*blocks, []]):
        first, is_lone = block[0], len(block) == 1
        if len(following) > 1 if is_lone else _is_title(block) or (not is_titled and _stands_out(block)):
            report.tell(block.pop(0), "was read as a heading, not as a row")
        elif not (rows or is_titled or BULLET.match(first.text)):
            report.note(
                first.place, "this was read as the first row", "If it is the title, end it with a colon."
            )
        rows += _unbulleted(block)
        is_titled = not block
    return rows


def _unbulleted(block: list[Cell]) -> list[Cell]:
    if not block or BULLET.match(block[0].text):
        return []
    return block[:-1] if headings.is_credit(block[-1].text) else block


def _is_title(block: list[Cell]) -> bool:
    first, *rest = (line.text for line in block)
    if re.match("# |Table: |.*:$", first) or headings.is_generic(first.removesuffix("s")):
        return True
    if BULLET.match(first):
        return False
    if rest and BULLET.match(rest[0]):
        return True
    heading = headings.read_title(first)
    if not heading.roll:
        return False
    # `2d6 wolves` is a row.
    alone = not any(headings.read_title(text).roll for text in rest[:200])
    signs = alone + (not heading.title[:1].islower()) + (heading.roll.partition("d")[2] == str(len(rest)))
    return signs > 1


def _stands_out(block: list[Cell]) -> bool:
    """Whether the first of some bare lines is written as none of the others is, and as a title would be."""
    first, *rest = (line.text for line in block[:200])
    signs: list[Callable[[str], object]] = [
        lambda text: text.isupper() and len(text) > 3,
        lambda text: not text[0].islower(),
        lambda text: not text.endswith((".", "!", "?")),
        _NAMES_A_LIST.search,
    ]
    if len(rest) < 3 or len(first) > 60 or not first[0].isupper():
        return False
    return any(sign(first) and not any(map(sign, rest)) for sign in signs)
