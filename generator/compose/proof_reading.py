"""Reading finished pages for what would fail or misprint later: looks, links and pictures."""

from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from generator import files
from generator.blocks import Code, Grid, Heading, Picture
from generator.compose.links import Sources, Typed, is_ours, target_of
from generator.compose.pictures import picture_path, typed_pictures
from generator.document import Block, Part, walk
from generator.library.library import Library
from generator.markup import spans
from generator.problems import ContentError, Place, Problem, excerpt, suggest
from generator.rules.aid import Aid
from generator.rules.items import Item, stated_templates
from generator.rules.sheet import Sheet
from generator.rules.table import Table

if TYPE_CHECKING:
    from generator.compose.site.model import Site

_PROSE_KEYS = ("text", "gm", "example", "read_aloud", "secret", "note", "group", "columns", "page", "card")


class ProofReader:
    def __init__(self, library: Library, templates: Path | None) -> None:
        self.library = library
        self.has_heading_links = False  # only a site can show whether those lead anywhere
        self._sources = Sources(library)
        self._looks: list[str] = []
        for folder in filter(None, [files.BUNDLED_TEMPLATES, templates]):
            self._looks += [path.stem for path in sorted((folder / "looks").glob("*.css"))]
        self._read: set[str] = set()

    def in_parts(self, item: Item, parts: Iterable[Part]) -> Iterator[Problem]:
        """Of the pages of one item."""
        for part in parts:
            # A book's other parts are blamed when their own items are read.
            if part.look and part.look not in self._looks and part.place == item.place:
                yield self._unknown_look(item, part.look)
            for text in _marked_texts(part):
                if text not in self._read:
                    self._read.add(text)
                    yield from self._in_text(item, text)

    def in_row_values(self, table: Table) -> Iterator[Problem]:
        """No page of the table prints them, but a roll on the site may."""
        for row in table.rows:
            for template in stated_templates(row.values):
                if "](" in template.source and not any(template.slots()):
                    yield from self._broken_links(table, template.source)

    def in_site(self, site: "Site") -> Iterator[Problem]:
        anchors = {page.path: _anchors(page.part.blocks) for page in site.pages}
        for page in site.pages:
            for link in _links(_marked_texts(page.part)):
                id, anchor = target_of(link, self.library.items)
                path = site.addresses.get(id, "") if id else page.path
                if id and id not in self.library.items:
                    yield from self._sources.broken(link, id, page.place)
                elif anchor and path in anchors and anchor not in anchors[path]:
                    message = f"the link `{excerpt(unquote(link))}` on {page.path} is broken"
                    remedy = suggest(f"#{anchor}", [f"#{known}" for known in anchors[path]])
                    for place in self._sources.places_of(link, page.place) or [page.place]:
                        yield Problem(place, message, remedy, code="link")

    def _unknown_look(self, item: Item, look: str) -> Problem:
        if isinstance(item, Sheet | Aid) and item.look and look != self.library.look_of(item):
            place = item.look.place
        else:
            place = files.locate((self.library.pack_of(item) or item).place, "look:")
        remedy = suggest(look, self._looks) + " For a look of your own, add --templates."
        return Problem(place, f"there is no look `{excerpt(look)}`", remedy, code="look")

    def _broken_links(self, item: Item, text: str) -> Iterator[Problem]:
        for link in _links([text]):
            id, anchor = target_of(link, self.library.items)
            self.has_heading_links |= bool(anchor)
            if id and id not in self.library.items:
                yield from self._sources.broken(link, id, item.place)

    def _in_text(self, item: Item, text: str) -> Iterator[Problem]:
        yield from self._broken_links(item, text)
        for picture in typed_pictures(text):
            yield from list(self._unprinted(picture[0])) or [_misplaced_picture(item.place)]

    def _unprinted(self, written: str) -> Iterator[Problem]:
        """For a picture that was left among the words of a page. It may print well elsewhere."""
        for typed in self._sources.texts:
            if written not in typed.source:
                continue
            for picture in typed_pictures(typed.source):
                if picture[0] != written:
                    continue
                place = typed.place_at(picture.start(), written)
                if not _is_in_a_paragraph(typed, picture.start()):
                    yield _misplaced_picture(place)
                    continue
                try:
                    picture_path(picture["source"], typed.item.folder, place)
                except ContentError as error:
                    yield from (problem._replace(severity="warning") for problem in error.problems)


def _misplaced_picture(place: Place) -> Problem:
    remedy = "Move it into a paragraph of a `text`. Rows, cells, headings and summaries hold only words."
    return Problem(place, "a picture cannot print here", remedy, "warning", code="typesetting")


def _is_in_a_paragraph(typed: Typed, at: int) -> bool:
    line = typed.source.split("\n")[typed.source.count("\n", 0, at)]
    return typed.key in _PROSE_KEYS and "|" not in line and not line.lstrip().startswith("#")


def _anchors(blocks: Iterable[Block]) -> list[str]:
    return [block.anchor for block in walk(blocks) if isinstance(block, Heading)]


def _links(texts: Iterable[str]) -> list[str]:
    links = [span.link for text in texts for span in spans(text)]
    return [link for link in dict.fromkeys(links) if is_ours(link)]


def _marked_texts(part: Part) -> Iterator[str]:
    """The inline Markdown that may hold a link or a picture."""
    waiting: list[object] = [part.credit, part.blocks]
    while waiting:
        content = waiting.pop()
        if isinstance(content, str):
            if "](" in content:
                yield content
        elif isinstance(content, Grid):  # the same as for any block, but a long table has many rows
            waiting += [content.columns, content.caption, content.note]
            waiting += [row for row in content.rows if "](" in "".join(row)]
        elif isinstance(content, tuple):
            waiting += content
        elif is_dataclass(content) and not isinstance(content, Code | Picture):
            waiting += [getattr(content, field.name) for field in fields(content) if field.name != "drawing"]
