"""The things that content is made of. Each has an id that is unique across kinds."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, TypeAlias

from generator.document import Edition
from generator.problems import Place
from generator.rules.late import unpacked_late
from generator.rules.money import Coinage
from generator.rules.template import BLANK, Template
from generator.rules.world import Named, StatedWorld

# A value as content states it: a whole number or a flag; text, which may be a sum; a list; or a mapping.
Stated: TypeAlias = "int | Template | list[Stated] | dict[str, Stated]"


# What compose/cover_art.py and compose/ornaments.py can draw.
COVERS = ("sunburst", "wheel", "star", "dots")
ORNAMENTS = (
    "axe", "birdcage", "boat", "boot", "bottle", "candle", "cards", "cleaver", "coins", "dice",
    "doors", "eye", "flame", "gate", "hat", "horseshoe", "hourglass", "key", "moon",
    "purse", "rat", "scales", "shield", "skull", "star", "swords",
)  # fmt: skip


def stated_templates(values: Mapping[str, Stated] | list[Stated] | None) -> Iterator[Template]:
    for value in values.values() if isinstance(values, Mapping) else values or ():
        if isinstance(value, Template):
            yield value
        elif isinstance(value, list | dict):
            yield from stated_templates(value)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Item:
    """What every kind of item has."""

    kind: ClassVar[str]
    has_page: ClassVar[bool] = True  # or else only other items use it

    id: str
    title: str  # inline Markdown
    place: Place
    folder: str = ""  # the content folder that its pictures must lie in
    pack: str = ""
    replaces: Named | None = None  # the item that it stands in for, in its pack's world
    audience: str = ""  # as stated: "gm", "player" or nothing
    gm_only: bool = False  # as it stands, given its packs and what it replaces
    summary: Template = BLANK
    text: Template = BLANK
    gm: Template = BLANK
    credit: str = ""
    licence: str = ""
    ornament: str = ""  # drawn at the head of its page in a book
    values: Mapping[str, Stated] = field(default_factory=dict)  # each is a setting
    secret_values: frozenset[str] = frozenset()  # those carried over from a GM-only item that it replaces

    @property
    def home(self) -> str:
        """The pack whose world it belongs to, if that pack is a world."""
        return self.pack

    def is_for(self, edition: Edition) -> bool:
        return edition == "gm" or not self.gm_only

    @cached_property
    def prose(self) -> list[tuple[str, Template]]:
        """Its own text, by key: everything but rows, fields, values and layout."""
        found = []
        for key in fields(self):
            value = vars(self).get(key.name)  # which leaves packed what is packed
            for part in value if type(value) is tuple and key.name != "rows" else (value,):
                if isinstance(part, Template) and part:
                    found.append((key.name, part))
        return found


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Rule(Item):
    """A house rule, in prose."""

    kind = "rule"

    example: Template = BLANK
    rulings: tuple[Template, ...] = ()


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game(Rule):
    """A rule that a mechanic can play."""

    kind = "game"

    mechanic: str
    spec: Mapping[str, Any] = field(default_factory=dict)  # the mechanic's own keys


@unpacked_late("lines")
@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Narration(Item):
    """The sentences in which play is told."""

    kind = "narration"
    has_page = False

    lines: Mapping[str, Template]  # by the kind of event that each tells


class BookEntry(NamedTuple):
    """A line of a pack's `contents`."""

    kind: str  # item, page, sample or chapter
    ids: tuple[tuple[str, Place], ...] = ()
    title: str = ""  # a chapter's
    seed: str = "sample"  # these three are a sample's
    tier: int | None = None
    edition: str = ""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Pack(Item):
    """Items that belong together, and print as a book."""

    kind = "pack"

    look: str = ""
    cover: str = ""  # the picture on its book
    contents: tuple[tuple[str, Place], ...] = ()  # ids in printing order
    entries: tuple[BookEntry, ...] = ()  # the same as they were stated, among chapters and samples
    index: tuple[str, ...] = ()
    back_cover: Template = BLANK
    language: str = "en"
    helpers: str = ""  # how the ids of its items begin, where they only serve other items
    world: StatedWorld | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Preset(Item):
    """Settings that go by one name."""

    kind = "preset"

    settings: "tuple[Setting, ...]" = ()
    world: Named | None = None  # the one that it is for
    coinage: Coinage | None = None  # in place of that world's


class Setting(NamedTuple):
    name: str  # `id.value`, with more dots for a nested value
    text: str  # plain, never a template
    place: Place
