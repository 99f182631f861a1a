"""What goes into a press and what comes out. It is all plain data, since a press may be another process."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from generator.document import Part
from generator.problems import Problem

# A class on each part in a job's HTML, in whose place the press may try a tighter or a larger setting.
AS_COMPOSED = "as-composed"


class Job(NamedTuple):
    """HTML to set. It is one part, unless a GM's own CSS or templates must see the whole document."""

    parts: tuple[Part, ...]
    html: str
    pictures: Mapping[str, bytes]
    likely_pages: Mapping[str, int]  # for each anchor that it links to, so that the number has room
    is_alone: bool  # it shares its page numbers with no other part
    starts_left: bool = False
    saves_a_sheet: bool = False  # a page fewer, and a booklet needs a sheet fewer


class Link(NamedTuple):
    target: str  # an address, or `#` and an anchor
    box: tuple[float, float, float, float]


class Tag(NamedTuple):
    """A part of the page as a screen reader meets it. A number among its kids is a piece of the content."""

    kind: str
    kids: list["Tag | Link | int"]
    attributes: str = ""
    description: str = ""


class Bookmark(NamedTuple):
    level: int
    title: str
    at: tuple[float, float]


class Blank(NamedTuple):
    """A page number that is not known until every part has been set."""

    number: int  # among those of its press
    anchor: str  # whose page it gives; none for the page's own number


class Leaf(NamedTuple):
    """One painted page. Lengths are in points, from its bottom left corner."""

    width: float
    height: float
    content: list[bytes | Blank]
    tags: list[Tag]
    anchors: dict[str, tuple[float, float]]
    bookmarks: list[Bookmark]


class Proof(NamedTuple):
    """A job, set."""

    leaves: list[Leaf]
    problems: list[Problem]
    style: str = ""  # the class that its part was given to make it fit


class Supplies(NamedTuple):
    """The fonts and pictures that all of one press's leaves draw on, and what goes in their blanks."""

    objects: list[Any]  # pydyf's, which refer to each other by their place in this list
    resources: int  # the place of the dictionary that lists them
    numbers: dict[int, bytes]
    problems: list[Problem]
