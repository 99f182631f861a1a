"""Finding our assets, reading text however it was saved, and writing without losing anything."""

import os
import re
import shutil
import sys
import unicodedata
from collections.abc import Callable
from pathlib import Path

from generator import limits
from generator.problems import ContentError, Place, Problem, mistake

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the assets inside the package; a checkout keeps them beside it.
_ASSETS = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
BUNDLED_CONTENT = _ASSETS / "content"
BUNDLED_TEMPLATES = _ASSETS / "templates"

# Left to guess among all that it knows, a library takes short Windows-1252 files for something else.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_WINDOWS_DEVICE = re.compile(r"(?i)(?<![^/])(?:con|prn|aux|nul|(?:com|lpt)[0-9¹²³])(?![^./])")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


def portable(path: str) -> str:
    """A relative path with forward slashes, less the names that Windows keeps for devices, such as `con`."""
    return _WINDOWS_DEVICE.sub(r"\g<0>~", path)


def slug(title: str, longest: int) -> str:
    """Its words in small letters, joined by hyphens, for an id or a file's name. It may be empty."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", title.lower()))
    return "-".join(words)[:longest].strip("-")


def file_stem(title: str, edition: str = "gm") -> str:
    """What a document's file is called, less its extension."""
    stem = slug(title, 70) or "document"
    return f"{stem}-player" if edition == "player" else stem


def first_free(stem: str, is_taken: Callable[[str], bool]) -> str:
    """`stem` itself, or else `stem-2`, `stem-3` and so on."""
    name, number = stem, 1
    while is_taken(name):
        number += 1
        name = f"{stem}-{number}"
    return name


def is_bundled(path: str) -> bool:
    return path.startswith(f"{BUNDLED_CONTENT}{os.sep}")


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    place = Place(str(path))
    try:
        if not path.exists():
            raise mistake("there is no such file", "Check the spelling of the path.", place, code="file")
        if not path.is_file():
            raise mistake("this is not an ordinary file", "Give the path of a file.", place, code="file")
        with path.open("rb") as stream:
            data = stream.read(limit + 1)
    except OSError as error:
        raise mistake(
            f"cannot read this file: {error.strerror}", "Check its permissions.", place, code="file"
        ) from None
    if len(data) > limit:
        raise mistake(
            f"the file is over the limit of {limit:,} bytes",
            "Split it into smaller files.",
            place,
            code="limit",
        )
    return data


def decode(data: bytes, name: str, problems: list[Problem] | None = None, encoding: str | None = None) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with `\\n` line ends and its accents composed.

    A file that was not Unicode adds a warning to `problems`, since its letters are then a guess.
    `encoding` is for a caller who has been told which it is.
    """
    import chardet

    found = (
        encoding or chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    )
    try:
        text = data.decode(found or "no text")
    except (LookupError, UnicodeError):
        text = None
    if text is None or "\0" in text:
        message = (
            f"this is not text in {encoding}" if encoding else "this is not a text file that can be read"
        )
        raise mistake(message, "Save it as plain text, in UTF-8.", Place(name), code="file")
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")
    is_a_guess = found == "Windows-1252" and not encoding
    if problems is not None and is_a_guess and (letter := _NOT_ASCII.search(text)):
        before = text[: letter.start()].split("\n")
        place = Place(name, len(before), len(before[-1]) + 1)
        message = f"this file is not Unicode, so it was read as Windows-1252, which gives `{letter[0]}` here"
        remedy = "Check its accents and dashes, and save it as UTF-8."
        problems.append(Problem(place, message, remedy, "warning", code="file"))
    return text


def skimmed(data: bytes) -> bytes:
    """For finding plain letters in a file of any encoding, without the cost of learning which it is."""
    if b"\0" in data[:4]:
        data = data.replace(b"\0", b"")
    return data.lstrip(b"\xef\xbb\xbf\xfe\xff").replace(b"\r", b"\n")


def read_text(path: Path, problems: list[Problem] | None = None) -> str:
    """A file's text, as `decode` gives it."""
    return decode(read_bytes(path), str(path), problems)


def locate(place: Place | None, piece: str) -> Place | None:
    """Where `piece` is next written in the file, from `place` on. Failing that, `place`."""
    if place is None or not place.line or not piece:
        return place
    try:
        lines = read_text(Path(place.path)).split("\n")
    except ContentError:
        return place
    for number, line in enumerate(lines[place.line - 1 :], place.line):
        if piece in line:
            return Place(place.path, number, line.index(piece) + 1)
    return place


def write_atomically(path: Path, data: bytes, durably: bool = False) -> None:
    """Replace `path` in one step, so that an interruption leaves the old file whole.

    A file keeps its permissions, and a link is written through. `durably` waits for the disk, so
    that not even a power cut can leave it empty.
    """
    if sys.platform == "win32" and path.suffix and portable(path.name) != path.name:
        message = "Windows keeps this name for a device, so nothing would be saved"
        raise mistake(message, f"Choose another, such as my-{path.name}.", Place(str(path)), code="file")
    try:
        if path.is_char_device() or path.is_fifo():  # such as /dev/null, which must not be replaced
            path.write_bytes(data)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        target = Path(os.path.realpath(path))
        scratch = target.parent / f".{target.name[:80]}.{os.getpid()}.tmp"
        try:
            with scratch.open("wb") as stream:
                if target.is_file():  # first, so that private text is never open to others
                    shutil.copymode(target, scratch)
                stream.write(data)
                if durably:
                    stream.flush()
                    os.fsync(stream.fileno())
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise mistake(
            f"cannot write this file: {error.strerror}",
            "Close it if another program has it open, or choose another place with -o.",
            Place(str(path)),
            code="file",
        ) from None
