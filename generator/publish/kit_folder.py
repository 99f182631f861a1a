"""Putting a print kit, or a part of one, in its folder."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from generator.document import Document, Edition
from generator.library.library import Library
from generator.publish.folder import Published, publish
from generator.publish.jobs import Job
from generator.publish.kit import FORMATS, Piece, pieces_of, possible_pieces
from generator.publish.kit_index import index_page
from generator.publish.record import read_record
from generator.render.setup import PageSetup
from generator.rules.items import Item

_INDEX = "index.html"


@dataclass(frozen=True)
class KitFolder:
    folder: Path
    library: Library
    items: Sequence[Item]
    editions: Sequence[Edition]
    documents: Mapping[Piece, Document]  # of those items, in those editions
    setup: PageSetup
    sources: Sequence[Path] = ()
    workers: int | None = None

    def update(self, formats: Sequence[str], advance: Callable[[], None] = lambda: None) -> Published:
        """Earlier files of other items, editions and formats stay, if the content still calls for them."""
        outputs: dict[str, bytes | Job] = {
            piece.path(format): Job(document, self.setup, format)
            for piece, document in self.documents.items()
            for format in formats
        }
        pieces, earlier = possible_pieces(self.library), read_record(self.folder, "build")
        asked = set()  # by path, since an implied reference is made afresh each time
        for item, edition in product(self.items, self.editions):
            asked |= {piece.path("") for piece in pieces_of(self.library, item, edition)}
        others = {
            piece.path(format)
            for piece in pieces
            for format in FORMATS
            if not (piece._replace(tier=None).path("") in asked and format in formats)
        }
        spared = {name for name in others & earlier.keys() if (self.folder / name).is_file()}
        outputs[_INDEX] = index_page(self.library, pieces, spared | outputs.keys(), self.setup)
        # A players' file that the content still calls for is harmless, even if the record has lost it.
        spared |= {name for name in others if name.startswith("player/")}
        return publish(
            self.folder,
            outputs,
            "build",
            advance,
            sources=self.sources,
            workers=self.workers,
            spare=spared,
            for_players="gm" not in self.editions,
        )
