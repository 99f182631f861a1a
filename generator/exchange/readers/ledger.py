"""Reports every line and cell of a page whose words reached no table.

It compares words and trusts no step, so whatever a wrong guess drops is still reported.
"""

import re
from collections import Counter
from itertools import groupby, pairwise

from generator.exchange.draft import Draft, Report
from generator.exchange.readers import headings
from generator.exchange.readers.keys import looks_like_key
from generator.exchange.readers.page import Grid, Page
from generator.exchange.readers.runs import BULLET

# Not the address of a link, a typed `\\n`, nor the half of a word that ends a line.
_WORD = re.compile(r"\]\([^()\s]{0,500}\)|\\n\b|([^\W_]++)(?!-$)|[^\W_]+")
# These only say how to read a table.
_STRUCTURE = re.compile(
    r"rolls?|die|dice|results?|table|on|for|an?|to|or|and|less|more|cont|continued|x|d|df|\w*\d\w*"
    r"|higher|lower|above|below|over|under|up|greater|fewer|source|credits?|authors?|licen[cs]e"
)


def account_for(page: Page, drafts: list[Draft], report: Report) -> None:
    kept, names, row_lines = Counter[str](), set[str](), set[int]()
    for draft in drafts:
        texts = [text for row in draft.rows for text in row.cells]
        kept.update(_words(" \n".join([*texts, *draft.paragraphs, draft.credit, draft.licence, ""])))
        labels = [draft.title, draft.variant, draft.roll or draft.roll_label, *draft.columns]
        names.update(_words(" ".join([*labels, draft.anchors[0] if draft.has_block_id else "", ""])))
        row_lines.update(row.place.line for row in draft.rows)
    in_grids = {
        cell for block in page.blocks if isinstance(block, Grid) for line in block.lines for cell in line
    }
    cells = [cell for cell in {*page.cells(), *page.unread} if cell.text]
    cells.sort(key=lambda cell: (cell.place, cell.text))
    broken = {after for before, after in pairwise(cells) if re.search(r"\w-$", before.text[-2:])}
    lost = set()
    # Rows and then long lines claim their words first, so that a loss is laid to its own line.
    for cell in sorted(cells, key=lambda cell: (cell.place.line not in row_lines, -len(cell.text))):
        words = Counter(_words(cell.text)[1:] if cell in broken else _words(cell.text))
        missing = [word for word, count in words.items() if kept[word] < count and word not in names]
        if cell.place.line in row_lines or any(map(str.isalpha, words)):  # figures are then rolls or weights
            missing = [word for word in missing if not _STRUCTURE.fullmatch(word)]
        if not missing:
            kept.subtract(word for word in words.elements() if kept[word] > 0)
            continue
        is_header = headings.heads_odds(cell.text) or headings.is_generic(headings.words(cell.text))
        if not (is_header or (cell.place.line in row_lines and looks_like_key(cell.text))):
            lost.add(cell)
    for run in (list(run) for is_lost, run in groupby(cells, lost.__contains__) if is_lost):
        last = run[-1].place.line
        rest = f", with what follows to line {last}" if last > run[0].place.line else ""
        like_rows = any(cell in in_grids or cell.text[0].isdigit() or BULLET.match(cell.text) for cell in run)
        remedy = "If there are rows here, give them rolls, or name their die above them." if like_rows else ""
        report.tell(run[0], f"is in no table, and was left out{rest}", remedy)


def _words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text.casefold()) if word]
