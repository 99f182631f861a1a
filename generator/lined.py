"""Text that knows which of a sheet's lines it shows, so that a line can be touched on the desk."""

from collections.abc import Iterable
from typing import NamedTuple


class Piece(NamedTuple):
    line: str  # its path, such as `boss.secret`
    text: str  # inline Markdown
    at: int  # about how many letters come before it


class Lined(str):
    """It is the same text, to anything that does not look for its pieces."""

    pieces: tuple[Piece, ...]

    def __new__(cls, text: str, pieces: tuple[Piece, ...]) -> "Lined":
        made = super().__new__(cls, text)
        made.pieces = pieces
        return made


def whole_line(line: str, text: str) -> str:
    """A text that is all one line. With no line, it stays as it is."""
    return Lined(text, (Piece(line, text, 0),)) if line and text else text


def joined(texts: Iterable[str], between: str = "") -> str:
    """As `str.join`, which would forget the lines."""
    texts, pieces, before = list(texts), list[Piece](), 0
    for text in texts:
        if isinstance(text, Lined):
            pieces += [piece._replace(at=before + piece.at) for piece in text.pieces]
        before += len(text.replace("*", "")) + len(between)
    return Lined(between.join(texts), tuple(pieces)) if pieces else between.join(texts)


def first_line(text: str) -> str:
    """The first line that a text shows, for a picture that is drawn from it. Nothing, unless it is Lined."""
    return text.pieces[0].line if isinstance(text, Lined) else ""
