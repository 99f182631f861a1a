"""The campaign in a browser's storage, to and from a zip that holds an ordinary campaign folder."""

import base64
import contextlib
import io
import shutil
import time
import unicodedata
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from flask import Blueprint

from generator import files, limits
from generator.desk.answers import Answer, file_answer
from generator.desk.asking import asked
from generator.desk.campaign import campaign
from generator.problems import ContentError, Place, excerpt, mistake
from generator.publish.record import is_plain

routes = Blueprint("campaign", __name__)

STARTING_RECORD = ".starting-files.json"
# What other programs leave in a folder, and what can be made again.
_NOT_THE_CAMPAIGN = ("build", ".git", ".venv", "node_modules", "__MACOSX", STARTING_RECORD)
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")
_ZIP_THE_FOLDER = "Zip the campaign's own folder, which has `content` in it, and open that."


def _belongs(name: PurePosixPath) -> bool:
    is_litter = name.name in _LITTER or name.name.startswith("._")
    return name.parts[0] not in _NOT_THE_CAMPAIGN and not is_litter


def _own_files() -> dict[str, Path]:
    folder, found = campaign().folder, {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.is_file() and _belongs(PurePosixPath(name)):
            found[name] = path
    return found


@routes.post("/about")
def about() -> Answer:
    """It reads no content, so that a faulty campaign can still be downloaded or replaced."""
    return {"files": list(_own_files()), "most_bytes": limits.CAMPAIGN_ZIP_BYTES}


@routes.post("/download")
def download() -> Answer:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.mkdir("content")
        for name, path in _own_files().items():
            archive.write(path, name)
    return file_answer(f"campaign-{time.strftime('%Y-%m-%d')}.zip", data.getvalue())


@routes.post("/try")
def try_zip() -> Answer:
    return {"files": list(_uploaded())}


@routes.post("/open")
def open_zip() -> Answer:
    """The whole zip is read first, so that a faulty one leaves the campaign as it was."""
    found, folder = _uploaded(), campaign().folder
    for path in list(folder.iterdir()):
        if path.is_dir():
            shutil.rmtree(path)
        elif path.name != STARTING_RECORD:
            path.unlink()
    for name, data in found.items():
        files.write_atomically(folder / name, data)
    campaign().forget()
    return {"files": list(found)}


def _uploaded() -> dict[str, bytes]:
    ask = asked()
    try:
        data = base64.b64decode(ask.text("base64", limits.DESK_REQUEST_BYTES))
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = _campaign_in(archive)
            # zipfile reads no more than an entry's stated size, so the limits hold even if that is false.
            return {name: archive.open(entry).read(entry.file_size + 1) for name, entry in entries.items()}
    except ContentError as error:
        raise error.at(Place(ask.text("name"))) from None
    except (zipfile.BadZipFile, zlib.error, ValueError, EOFError, OSError):
        message, remedy = "this is not a zip, or it is damaged", _ZIP_THE_FOLDER
    except (RuntimeError, NotImplementedError):
        message, remedy = (
            "this zip has a password, or is packed in a rare way",
            "Zip it again, plainly.",
        )
    raise mistake(message, remedy, Place(ask.text("name")), code="file")


def _campaign_in(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """Its files, by their paths within the campaign's folder."""
    entries = {PurePosixPath(_name_of(entry)): entry for entry in archive.infolist()}
    root = _root(entries)
    found = {}
    for path, entry in entries.items():
        if _name_of(entry).endswith("/") or root not in path.parents or not _belongs(path.relative_to(root)):
            continue
        name = str(path.relative_to(root))
        if not is_plain(name) or len(name) > limits.CAMPAIGN_PATH:
            message = f"`{excerpt(name)}` cannot be the name of a file in a campaign"
            raise mistake(message, "Rename it or take it out, and zip the folder again.", code="file")
        found[name] = entry
    if len(found) > limits.CAMPAIGN_FILES:
        message = f"this holds more than the limit of {limits.CAMPAIGN_FILES:,} files"
        raise mistake(message, _ZIP_THE_FOLDER, code="limit")
    if sum(entry.file_size for entry in found.values()) > limits.CAMPAIGN_BYTES:
        message = f"unzipped, this is over the limit of {limits.CAMPAIGN_BYTES:,} bytes"
        raise mistake(message, "Take out its largest files, and zip it again.", code="limit")
    for name in found:
        if clash := next((str(above) for above in PurePosixPath(name).parents if str(above) in found), ""):
            raise mistake(f"`{excerpt(clash)}` is both a file and a folder", _ZIP_THE_FOLDER, code="file")
    return found


def _name_of(entry: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, with accents apart. Windows PowerShell writes backslashes."""
    name = entry.filename
    if not entry.flag_bits & 0x800:
        with contextlib.suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _root(entries: dict[PurePosixPath, zipfile.ZipInfo]) -> PurePosixPath:
    """A campaign may have been zipped from inside its folder, or with the folder round it."""
    roots = set()
    for path in entries:
        if path.is_absolute() or ".." in path.parts:
            message = f"`{excerpt(str(path))}` would lie outside the campaign's folder"
            raise mistake(message, _ZIP_THE_FOLDER, code="file")
        mark = next((at for at, part in enumerate(path.parts) if part in ("content", "party.yaml")), None)
        if mark is not None and "__MACOSX" not in path.parts:
            roots.add(path.parts[:mark])
    if not roots:
        raise mistake("there is no campaign in this zip", _ZIP_THE_FOLDER, code="file")
    outermost = [root for root in roots if len(root) == min(map(len, roots))]
    if len(outermost) > 1:
        raise mistake("there is more than one campaign in this zip", _ZIP_THE_FOLDER, code="file")
    return PurePosixPath(*outermost[0])
