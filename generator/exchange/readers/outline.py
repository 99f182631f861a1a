"""From a page to its tables, each with the heading, prose and credits that stand round it."""

import re
from bisect import bisect_left
from itertools import groupby

from generator import limits
from generator.exchange.draft import Cell, Draft, DraftRow, Report, within
from generator.exchange.readers import headings
from generator.exchange.readers.grid import carries_on, read_grid
from generator.exchange.readers.ledger import account_for
from generator.exchange.readers.page import Grid, Heading, Page, filled
from generator.exchange.readers.parts import parts_of
from generator.exchange.readers.pasted import with_rows_marked
from generator.exchange.readers.runs import BULLET, numbered_runs, run_on
from generator.problems import excerpt

_DOUBLED = re.compile(r"^(.+?)(?:\s+\1)+$")  # the header of halves that stand side by side
_SHORT = re.compile(r"(?!\[\[#|\[.*\]\(#).{0,80}")  # and not a line of contents
_BLOCK_ID = re.compile(r"\^[\w-]+")


def tables_in(page: Page, report: Report, eager: bool = True) -> list[Draft]:
    """If `eager`, a page with no sure table gives even the lists that read as prose."""
    outline = _Outline(page, report)
    for _, group in groupby(page.blocks, lambda block: isinstance(block, Cell) or id(block)):
        blocks = list(group)
        if isinstance(blocks[0], Heading):
            outline.open_section(blocks[0])
        elif isinstance(blocks[0], Grid):
            outline.read_grid(blocks[0])
        else:
            outline.read_text([block for block in blocks if isinstance(block, Cell)])
    secret = [draft for inner in page.secret_pages for draft in _secret_tables(inner, page, report)]
    drafts = outline.finish(eager and not secret)
    account_for(page, drafts, report)
    drafts = sorted(drafts + secret, key=lambda draft: draft.place.line) if secret else drafts
    _keep_secrets(page, drafts, report)
    return drafts


def _secret_tables(inner: Page, page: Page, report: Report) -> list[Draft]:
    """With no table in it, it is one of the page's asides."""
    attempt = Report()
    drafts = tables_in(inner, attempt, eager=False)
    if not drafts:
        page.asides += [cell for cell in inner.cells() if cell.text]
        return []
    report.problems += attempt.problems
    for draft in drafts:
        draft.gm_only = True
        report.note(draft.place, "this table is in a callout for the GM, so it is for the GM alone")
    return drafts


def _keep_secrets(page: Page, drafts: list[Draft], report: Report) -> None:
    """What is hidden belongs to the first table that ends on its line or after, or else to the last."""
    ends = [draft.rows[-1].place.line for draft in drafts[:-1]]
    rows = {row.place.line: row for draft in drafts for row in draft.rows}
    for cell in page.asides if drafts else []:
        row = rows.get(cell.place.line)
        label = f"{row.key or excerpt(row.cells[0], 40)}: " if row else ""
        drafts[bisect_left(ends, cell.place.line)].gm.append(label + cell.text)
        report.tell(cell, "is hidden in the source, so it is for the GM alone")
    if page.hidden_row:
        report.tell(page.hidden_row, "is hidden, so its sheet is for the GM alone", "If not, unhide it.")
        for draft in drafts:
            draft.gm_only = True


class _Outline:
    def __init__(self, page: Page, report: Report) -> None:
        self.dialect, self.report = page.dialect, report
        self.drafts: list[Draft] = []
        self.doubtful: list[Draft] = []  # lists that may be only prose
        self.credits: list[str] = []  # for the whole page
        self.headings = [(0, "")]  # those that are open, with their levels
        self.prose: list[Cell] = []  # the lines since the last table
        self.section: list[Draft] = []  # the tables since the last heading

    def open_section(self, heading: Heading) -> None:
        name = headings.words(heading.cell.text)
        # Prose under one heading may introduce a table under the next, if that one names a die.
        if self.section or not headings.read_title(name).roll or heading.level < self.headings[-1][0]:
            self.drop_prose()
        self.headings = [above for above in self.headings if above[0] < heading.level]
        self.headings.append((heading.level, name))
        self.prose.append(heading.cell._replace(text=""))
        self.section = []

    def drop_prose(self) -> None:
        for text in filter(headings.is_credit, filled(self.prose)):
            self.credits += [] if self.section else [text]
            for draft in self.section:
                headings.take_credit(draft, text)
        self.prose = []

    def read_grid(self, grid: Grid) -> None:
        if grid.headed is None and all(len(filled(line)) < 2 for line in grid.lines):
            self.read_text([max(line, key=lambda cell: bool(cell.text)) for line in grid.lines])
            return
        parts = parts_of(grid, self.report)
        for part in parts:
            self.prose += part.above
            found = read_grid(part.header, part.body, self.dialect, self.report)
            fresh: list[Draft] = []
            for draft in found:
                # A long table is often broken over columns or pages, with its header repeated.
                before = fresh or self.section
                if before and carries_on(before[-1], draft, beside=bool(fresh)):
                    before[-1].rows += draft.rows
                else:
                    fresh.append(draft)
            is_only = grid.headed is not None or sum(bool(other.body) for other in parts[:3]) == 1
            self.add(fresh, alone=is_only and len(fresh) == 1)

    def read_text(self, lines: list[Cell]) -> None:
        if self.dialect == "plain":
            lines = with_rows_marked(lines, self.report)
        runs, rest = numbered_runs(lines, self.dialect, self.report)
        for run in runs:
            self.read_prose(run.above)
            self.add([Draft(run.rows[0].place, run.rows, self.dialect)], sure=len(run.rows) > 1)
            self.drafts += run.inner
        self.read_prose(rest)

    def read_prose(self, lines: list[Cell]) -> None:
        rows: list[DraftRow] = []
        for at, line in enumerate(lines):
            is_under = rows and line.place.column > rows[0].place.column + 1
            if BULLET.match(line.text) and not (is_under and self.dialect == "markdown"):
                rows.append(DraftRow(line.place, [BULLET.sub("", line.text)]))
            elif _BLOCK_ID.fullmatch(line.text):
                self.add_bullets(rows)
                if self.section and not filled(self.prose):
                    self.section[-1].anchors.insert(0, line.text.lower())
            elif (
                rows and line.text and (is_under or lines[at - 1].text) and not headings.is_credit(line.text)
            ):
                run_on(rows[-1], line, self.report)
            elif line.text or not rows:
                self.add_bullets(rows)
                self.prose.append(line)
        self.add_bullets(rows)

    def add_bullets(self, rows: list[DraftRow]) -> None:
        """In a note they may be prose, unless they are short and come straight under a heading."""
        if rows:
            is_bare = not self.section and not filled(self.prose)
            is_word_list = is_bare and len(rows) > 3 and all(_SHORT.fullmatch(row.cells[0]) for row in rows)
            self.add([Draft(rows[0].place, list(rows), self.dialect)], sure=is_word_list)
            rows.clear()

    def add(self, drafts: list[Draft], alone: bool = True, sure: bool = True) -> None:
        for draft in drafts:
            within(len(self.drafts) + len(self.doubtful), limits.IMPORT_TABLES, "tables", draft.place)
            self.take_prose(draft)
            self.take_heading(draft, alone or bool(draft.variant))
            (self.drafts if sure or self.dialect == "plain" else self.doubtful).append(draft)
        self.section += drafts
        self.prose = [] if drafts else self.prose

    def take_prose(self, draft: Draft) -> None:
        """A caption may name the table and its die. In plain text, so may the first line."""
        texts = [line.text for line in self.prose if not headings.take_credit(draft, line.text)]
        if self.dialect == "plain":  # Foundry's table importers write a description as `### One \n Two`
            parts = (part for text in dict.fromkeys(texts) for part in text.lstrip("# ").split("\\n"))
            texts = [part.strip() for part in parts if part and not headings.is_bare_header(part)]
        else:
            texts = [" ".join(block) for has_text, block in groupby(texts, bool) if has_text]
        can_title = self.dialect == "plain" and texts and len(texts[0]) <= 100
        for text in reversed(texts if self.dialect == "plain" else texts[-1:]):
            if headings.is_caption(text):
                can_title = can_title and text != texts[0]
                texts.remove(text)
                headings.take_title(draft, _DOUBLED.sub(r"\1", headings.words(text)))
                break
        if can_title:
            draft.columns = draft.columns or [draft.title]
            headings.take_title(draft, texts.pop(0))
        draft.paragraphs = texts

    def take_heading(self, draft: Draft, alone: bool) -> None:
        """The heading names the first table under it, and the others go by their own headers."""
        heading = self.headings[-1][1]
        follows = any(other.keyed and other.roll for other in self.section[-3:])
        title, own = draft.title, headings.words(draft.columns[0]) if len(draft.columns) == 1 else ""
        if not title and (follows or not alone) and not headings.is_generic(own):
            title = own
        if not (follows and draft.roll):
            headings.take_title(draft, heading)
        draft.title = title or draft.title or headings.read_title(heading).title
        draft.group = next((name for _, name in reversed(self.headings) if name != heading or title), "")
        draft.anchors += [heading] if heading else []

    def finish(self, eager: bool) -> list[Draft]:
        remarks = [line for line in self.prose if line.text and not headings.is_credit(line.text)]
        if remarks and self.section and self.dialect == "plain":
            self.section[-1].paragraphs.append(" ".join(filled(remarks)))
            self.report.tell(remarks[0], "follows the rows, so it is in the text", "If a row, number it.")
        self.drop_prose()
        drafts = self.drafts + [draft for draft in self.doubtful if draft.roll or draft.has_block_id]
        if eager and not drafts:
            drafts = self.doubtful
        for draft in drafts:
            for credit in self.credits[:10]:
                headings.take_credit(draft, credit)
        return sorted((draft for draft in drafts if draft.rows), key=lambda draft: draft.place.line)
