"""What `gen build` prints, and where each file goes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from generator.compose.aids.kit import REFERENCE, implied_reference
from generator.compose.handouts import (
    handout_document,
    is_rolled,
    opened,
    printable_inherited,
    printable_items,
)
from generator.compose.inherited import inherited_items, is_elsewhere
from generator.compose.items import Samples
from generator.document import Document, Edition
from generator.files import portable
from generator.library.library import Library
from generator.problems import ContentError, Problem, in_file_order, mistake, try_each
from generator.rules.items import Item
from generator.rules.sheet import Sheet

EDITIONS: tuple[Edition, ...] = ("gm", "player")
FORMATS = ("pdf", "html")

# Gives the command that remakes a handout, from its words and whether it depends on the seed.
Remake = Callable[[Sequence[object], bool], str]


class Piece(NamedTuple):
    """One document of the kit. A sample of a sheet has a tier."""

    item: Item
    edition: Edition
    tier: int | None = None
    world: str = ""  # one that has inherited the item, and keeps its own printing of it in a folder

    def path(self, format: str) -> str:
        name = f"samples/{self.item.id}-tier-{self.tier}" if self.tier else self.item.id
        folder = f"{self.edition}/{self.world}" if self.world else self.edition
        return portable(f"{folder}/{name}.{format}")

    def view(self, library: Library) -> Library:
        return library.in_world(self.world) if self.world else library.home_of(self.item)


def kit_items(library: Library, edition: Edition = "gm") -> list[Item]:
    """All that prints, with a reference for each game that has none written for it."""
    items = printable_items(library, edition)
    return [*items, *filter(None, (implied_reference(library, item.id + REFERENCE) for item in items))]


def possible_pieces(library: Library) -> list[Piece]:
    """Whether a sheet needs a sample for each tier shows only once it is rolled, so both ways are here."""
    pieces = []
    for edition in EDITIONS:
        plain = [Piece(item, edition) for item in kit_items(library, edition)]
        for world in library.worlds:
            plain += _inherited_pieces(library, world, edition)
        for piece in plain:
            pieces += [piece, *_samples(library, piece)]
    return pieces


def pieces_of(library: Library, item: Item, edition: Edition) -> list[Piece]:
    """What asking for an item prints, samples apart. A world brings all that it has inherited."""
    if not item.is_for(edition):
        return []
    if item.id in library.worlds:
        return [Piece(item, edition), *_inherited_pieces(library, item.id, edition)]
    if item.pack != library.world.id and item in inherited_items(library):
        return [Piece(item, edition, world=library.world.id)]
    return [Piece(item, edition)]


def _inherited_pieces(library: Library, world: str, edition: Edition) -> list[Piece]:
    if not library.items[world].is_for(edition):
        return []
    items = printable_inherited(library.in_world(world), edition)
    return [Piece(item, edition, world=world) for item in items]


def _samples(library: Library, piece: Piece) -> list[Piece]:
    if not isinstance(piece.item, Sheet) or piece.item.tier:
        return []
    return [piece._replace(tier=tier) for tier in piece.view(library).world.tiers]


def chosen_items(library: Library, ids: Sequence[str]) -> list[Item]:
    """All that prints in this world, or those named. A pack stands for its book and for everything in it."""
    printable = {item.id: item for item in kit_items(library)}
    if not ids:
        return [item for item in printable.values() if not is_elsewhere(library, library.pack_of(item))]

    def members(id: str) -> set[str]:
        item = library.find(id.lower()) or printable.get(id.lower()) or library.get(id, Item)
        if item.id not in printable:
            raise mistake(f"`{item.id}` has no page of its own in the kit", f"Try `gen handout {item.id}`.")
        # What a world has inherited comes with it, in its own coin.
        inherited = inherited_items(library.in_world(item.id)) if item.id in library.worlds else []
        return {member.id for member in opened(library, [item], "gm") if member not in inherited}

    named = set[str]().union(*try_each(members, ids))
    return [item for item in printable.values() if item.id in named or item.pack in named]


@dataclass(frozen=True)
class Composer:
    library: Library
    seed: str
    remake: Remake
    samples: Samples = field(default_factory=dict)

    def documents(
        self, items: Iterable[Item], editions: Sequence[Edition], advance: Callable[[], None]
    ) -> dict[Piece, Document]:
        """Every item that cannot print is reported at once."""
        documents, problems = dict[Piece, Document](), list[Problem]()
        for item in items:
            for edition in editions:
                for piece in pieces_of(self.library, item, edition):
                    try:
                        documents.update(pair for pair in self._printed(piece) if pair[1].parts)
                    except ContentError as error:
                        problems += error.at(piece.item.place).problems
            advance()
        if problems:
            raise ContentError(in_file_order(problems))
        return documents

    def _printed(self, piece: Piece) -> Iterator[tuple[Piece, Document]]:
        pieces = _samples(self.library, piece)
        samples = list(map(self._document, pieces))
        if any(_pages(sample) != _pages(samples[0]) for sample in samples):
            yield from zip(pieces, samples, strict=True)
        else:
            yield piece, self._document(piece)

    def _document(self, piece: Piece) -> Document:
        item, edition, tier, world = piece
        words = ["handout", item.id, *(["--tier", tier] if tier else [])]
        if world and world != self.library.world.id:
            words += ["--world", world]
        command = self.remake(words, any(map(is_rolled, opened(self.library, [item], edition))))
        return handout_document(
            piece.view(self.library),
            [item.id],
            edition,
            tier=tier,
            seed=self.seed,
            command=command,
            with_data=False,
            samples=self.samples,
        )


def _pages(document: Document) -> Document:
    return replace(document, command="", data={})
