"""Filling in a layout's texts, conditions and lists, for one edition."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from string import ascii_uppercase

from generator import files
from generator.compose.items import ItemPrinter
from generator.compose.line_reader import relined
from generator.document import Block, GmOnly
from generator.lined import Lined
from generator.problems import ContentError, mistake
from generator.rules.items import Item
from generator.rules.scope import Frame
from generator.rules.sheet import LayoutBlock
from generator.rules.template import Template
from generator.rules.template_parser import parse_template
from generator.rules.unrolled import Unrolled
from generator.rules.values import Names, Record, Value, bare, truth

_BY_NAME = re.compile(r'[*"]*‹[^‹›]*›[*"]*')  # as Unrolled shows what it lacks, with any marks round it


@dataclass(frozen=True)
class Filler:
    """Whatever reads a secret, be it a block, a row or a line, is left out of the player edition."""

    printer: ItemPrinter
    item: Item  # whose layout it is
    frame: Frame  # read by an Unrolled
    build: "Builder"  # makes a block of any kind; `layout.filler_for` gives it

    def blocks(self, layout: Iterable[LayoutBlock]) -> tuple[Block, ...]:
        return tuple(block for stated in layout for block in self._block(stated))

    def _block(self, stated: LayoutBlock) -> list[Block]:
        if stated.audience not in ("", self.printer.edition):
            return []
        try:
            with self.frame.reader.budget.deeper():
                holds = self.value(stated.when.evaluate) if stated.when else True
                if holds is None or not truth(holds):
                    return []
                blocks = list(self.build(self, stated))
        except ContentError as error:
            raise error.at(stated.place) from None
        return [GmOnly(tuple(blocks))] if stated.audience == "gm" else blocks

    def value(self, read: Callable[[Frame], Value]) -> "Value | None":
        """What `read` finds in this scope. None if it must be withheld from this edition."""
        reader = self.frame.reader
        reader.secret = False
        value = read(self.frame)
        bare(value)  # a sheet or a group of values may touch a secret only as it is printed
        return None if reader.secret and self.printer.edition == "player" else value

    def texts(self, *templates: Template) -> tuple[str, ...] | None:
        """None if they must be withheld from this edition."""
        reader = self.frame.reader
        assert isinstance(reader, Unrolled)
        reader.secret, reader.missing = False, None
        texts = tuple(self._filled(template, reader) for template in templates)
        reader.budget.spend_text(sum(map(len, texts)))
        return None if reader.secret and self.printer.edition == "player" else texts

    def _filled(self, template: Template, reader: Unrolled) -> str:
        """A name that is not there is a mistake, unless it is ours and a GM's item has replaced its owner."""
        text = reader.text(template, self.frame)
        missing, reader.missing = reader.missing, None
        if missing is None or template.place is None:
            return text
        if not files.is_bundled(template.place.path):
            raise missing.at(template.place)
        if self.printer.library.bundled_is_unchanged:
            return text
        rest, gaps = _BY_NAME.subn("", text)
        return rest.strip() if gaps < len(list(template.slots())) else ""

    def text(self, template: Template) -> str:
        return (self.texts(template) or ("",))[0]

    def prose(self, template: Template) -> list[Block]:
        self.frame.reader.budget.spend(2)  # Markdown is slow to read
        text = self.text(template)
        blocks = self.printer.markdown(self.item, text, template)
        return [relined(block, text) for block in blocks] if isinstance(text, Lined) else blocks

    def pairs(self, stated: dict[str, Template]) -> tuple[tuple[str, str], ...]:
        """Each label that has something after it. A label may read values too."""
        pairs = []
        for label, template in stated.items():
            if "{{" in label:
                label = self.text(parse_template(label, template.place))
            if label and (text := self.text(template)):
                pairs.append((label, text))
        return tuple(pairs)

    def each(self, stated: LayoutBlock) -> Iterator["Filler"]:
        """A filler for each entry of the block's list, or just this one."""
        if stated.each is None:
            yield self
            return
        entries = self.value(stated.each.evaluate)
        if entries is None:
            return
        entries = bare(entries)
        if not isinstance(entries, tuple):
            raise mistake(f"`{stated.each.source}` is not a list", "Name a field that has a `count`.")
        for at, entry in enumerate(entries):
            self.frame.spend(1)
            frame = self.frame.inner(entry) if isinstance(entry, Record) else self.frame
            names = Names({"entry": entry, "number": at + 1, "letter": ascii_uppercase[at % 26]})
            yield replace(self, frame=frame.inner(names))


Builder = Callable[[Filler, LayoutBlock], Iterable[Block]]
