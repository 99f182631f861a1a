"""Text that prints as it is typed, and what every dialect shares."""

import re

from generator.exchange.draft import Draft, Reference
from generator.exchange.links import Links
from generator.exchange.wording import BRACKETED, LINE_BREAK, OPENERS, as_roll, clean, escaped, wholly_escaped
from generator.problems import Place

_SYMBOL = re.compile("\0([^\0]*)\0")


class Wording:
    """In a row a link to a table rolls it; in the text above a table it is a cross-reference."""

    def __init__(self, draft: Draft, links: Links, place: Place, in_row: bool) -> None:
        self.draft, self.links, self.place, self.in_row = draft, links, place, in_row
        self.source, self.report = draft.source, links.report

    def reference(self, reference: Reference) -> str:
        label = escaped(clean(reference.label))
        table = self.links.find(self.source, reference.target, reference.label if reference.is_table else "")
        return self.link(table, label) if table or reference.is_table else label

    def link(self, table: Draft | None, label: str, rolls: bool = True) -> str:
        if table and self.in_row and rolls and table.kind == "table":
            return f"[[{table.id}]]"
        if table:
            return f"[{label or escaped(table.title)}](item:{table.id})"
        if self.in_row:
            self.links.missing(label, self.place)
        return label

    def convert(self, text: str) -> str:
        text = clean(text).strip()
        pieces, done = [], 0
        for found in BRACKETED.finditer(text):
            table = self.links.find(self.source, found[1]) if self.in_row else None
            if roll := as_roll(found[1]) or (table and self.link(table, "")):
                pieces += [text[done : found.start()], roll]
                done = found.end()
            elif self.in_row:
                self.links.missing(found[1], self.place)
        pieces.append(text[done:])
        lines = [line.strip() for line in text.split("\n")]
        if len(pieces) == 1 and len(lines) == 1:
            return escaped(text)
        # A mark in one piece can pair with a mark in another, so the whole is what counts.
        whole = " ".join(lines)
        convert = escaped if escaped(whole).count("\\") == len(OPENERS.findall(whole)) else wholly_escaped
        joined = "".join(piece if at % 2 else convert(piece) for at, piece in enumerate(pieces))
        return LINE_BREAK.join(line.strip() for line in joined.split("\n"))


class ContentWording(Wording):
    """A generator's rows are content already, but for the ids of their tables."""

    def convert(self, text: str) -> str:
        return _SYMBOL.sub(lambda found: self.links.symbol(self.source, found[1]), text)
