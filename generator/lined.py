"""Text that knows which of a sheet's lines it shows, so that a line can be touched on the desk."""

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


def first_line(text: str) -> str:
    """The first line that a text shows, for a picture that is drawn from it. Nothing, unless it is Lined."""
    return text.pieces[0].line if isinstance(text, Lined) else ""
