"""What a site is made of. Every path is relative to the site's folder."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from generator.compose.site.reference import Tracker
from generator.document import Document, Edition, Part
from generator.problems import Place


class Listed(NamedTuple):
    """A line in a list of contents. Its texts are inline Markdown."""

    title: str
    path: str
    group: str
    summary: str = ""
    kind: str = ""


class Shelf(NamedTuple):
    """A pack, the GM's own items, or the gallery."""

    title: str
    path: str
    summary: str
    look: str
    entries: tuple[Listed, ...]


@dataclass(frozen=True)
class Page:
    path: str
    part: Part
    template: str = "page"  # in templates/site/
    shelf: Shelf | None = None
    pdf: str = ""
    aids: tuple[Listed, ...] = ()  # further PDFs about its subject
    tracker: Tracker | None = None
    language: str = "en"
    world: str = ""  # in which its tables are rolled and its links are followed, if not the site's

    @property
    def place(self) -> Place:
        return self.part.place or Place(self.path)


@dataclass(frozen=True)
class Site:
    title: str
    edition: Edition
    shelves: tuple[Shelf, ...]
    pages: tuple[Page, ...]
    addresses: Mapping[str, str]  # by item id
    documents: Mapping[str, Document]  # by the path of each PDF
