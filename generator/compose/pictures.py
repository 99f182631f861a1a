"""Pictures in a GM's text: confined to the content folder, and known to open."""

import os
import re
import sys
import unicodedata
import warnings
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from generator import files, limits
from generator.problems import ContentError, Place, excerpt, mistake

_EXTENSIONS = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_COPY_IT = "Copy the picture into the content folder and give its path from this file, as `art/map.png`."
# As people type one: its path may hold spaces, and need not be in angle brackets.
_PICTURE = re.compile(
    r"""\\. | (?P<ticks>`+) .*? (?P=ticks)  # an escaped mark, or code
    | !\[ (?P<description> (?:\\.|[^\[\]\\]|\[[^\[\]]*\])*+ ) \]
      \( (?P<source> \s*<[^<>\n]*>[^()]* | (?:[^()]|\([^()]*\))*+ ) \)
      (?: \ ?\{ (?P<options> [^{}\n]*+ ) \} )?""",
    re.VERBOSE | re.DOTALL,
)
_TITLE = re.compile(r"""\s("[^"]*"|“[^”]*”|'.*'|\([^()]*\))$""", re.DOTALL)


def typed_pictures(text: str) -> list[re.Match[str]]:
    """Each `![description](source){options}` in a line or a paragraph of Markdown."""
    if "![" not in text:
        return []
    return [match for match in _PICTURE.finditer(text) if match["source"] is not None]


def caption_in(source: str) -> str:
    """What Markdown calls the picture's title."""
    title = _TITLE.search(source.strip())
    return " ".join(title[1][1:-1].split()) if title else ""


def picture_path(source: str, folder: str, place: Place | None) -> Path:
    """Relative to the file that names it, and never outside `folder`. `place` is that of the text."""
    typed = _TITLE.sub("", source.strip()).strip().removeprefix("<").removesuffix(">")
    beside = Path(place.path if place else "").parent
    try:
        return _sound(_meant(typed, beside), beside, folder)
    except ContentError as error:
        raise error.at(files.locate(place, typed)) from None


def campaign_picture(name: str, folders: Sequence[Path]) -> Path:
    """One that a field names. That may be in any file, or on the command line, so its path starts at the top
    of a content folder, with or without that folder's own name.
    """
    for folder in reversed(folders):
        for start in (folder, folder.parent):
            if os.path.isfile(start / _meant(name, start)):  # noqa: PTH113 - as in _confined
                return _sound(_meant(name, start), start, str(folder))
    remedy = "Copy it into the content folder and give its path from there, as `art/maud.png`."
    raise mistake(f"the picture `{excerpt(name)}` is not in the content folder", remedy, code="file")


def _sound(name: str, beside: Path, folder: str) -> Path:
    path = _confined(name, beside, folder)
    status = path.stat()
    if fault := _fault(path, status.st_size, status.st_mtime_ns):
        raise mistake(f"the picture `{excerpt(name)}` {fault[0]}", fault[1], code="file")
    return path


def _meant(typed: str, beside: Path) -> str:
    """The file's real name. `%20` may be a space or itself, and `\\` an escape or Windows's slash."""
    unescaped = re.sub(r"\\([^\w]|_)", r"\1", typed)
    readings = [unquote(unescaped), unescaped, unquote(typed), typed]
    for reading in readings:
        if found := _as_saved(reading.replace("\\", "/"), beside):
            return found
    return readings[0]


def _as_saved(name: str, beside: Path) -> str:
    """Windows and macOS overlook letter case, so what prints there must print on Linux too."""
    saved: list[str] = []
    for part in name.split("/"):
        try:
            entries = [".", "..", *sorted(os.listdir(beside.joinpath(*saved)))]  # noqa: PTH208
        except OSError:
            return ""
        alike = [entry for entry in entries if _folded(entry) == _folded(part)]
        if not alike:
            return ""
        saved.append(part if part in alike else alike[0])
    return "/".join(saved)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _confined(name: str, beside: Path, folder: str) -> Path:
    if re.match(r"[A-Za-z][\w+.-]*:|[/\\]", name) or "\0" in name:
        raise mistake(f"the picture `{excerpt(name)}` is not in the content folder", _COPY_IT, code="file")
    path = Path(os.path.realpath(beside / name))
    if not path.is_relative_to(os.path.realpath(folder)):
        raise mistake(f"the picture `{excerpt(name)}` lies outside the content folder", _COPY_IT, code="file")
    if path.suffix.lower() not in _EXTENSIONS:
        raise mistake(
            f"`{excerpt(name)}` is not a kind of picture that prints", "Save it as PNG or JPEG.", code="file"
        )
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        raise mistake(f"the picture `{excerpt(name)}` is missing", _COPY_IT, code="file")
    return path


@lru_cache(maxsize=256)
def _fault(path: Path, size: int, changed: int) -> tuple[str, str] | None:
    """What is wrong, and the remedy. `changed` only keeps the cache fresh."""
    smaller = "Save a smaller copy. 2,500 pixels across fills a page."
    too_large = (f"is over the limit of {limits.PICTURE_PIXELS:,} pixels", smaller)
    if size > limits.PICTURE_BYTES:
        return f"is over the limit of {limits.PICTURE_BYTES:,} bytes", smaller
    if sys.platform == "emscripten":  # the static desk has no Pillow, and the browser shows what it can
        return None
    from PIL import Image, ImageFile

    # WeasyPrint turns this on for the whole process, and would print half a picture.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as picture:
            if picture.width * picture.height > limits.PICTURE_PIXELS:
                return too_large
            picture.draft(None, (64, 64))  # a JPEG is then read to its end, but decoded small
            picture.load()
    except Image.DecompressionBombError:
        return too_large
    except (OSError, SyntaxError, ValueError, EOFError):
        return (
            "is damaged, or is not a picture",
            "Open it in a picture viewer, and save it again as PNG or JPEG.",
        )
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient
    return None
