"""Those of a GM's files that they have named for the static desk. All the rest stay on their computer."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from generator import files
from generator.compose.pictures import picture_path, typed_pictures
from generator.compose.site.shelves import OWN
from generator.library.journal_file import JournalFile
from generator.library.kept_file import KeptFile
from generator.library.load import layers
from generator.library.merge import content_files
from generator.problems import ContentError, Place, excerpt, mistake, suggest
from generator.rules.items import Pack
from generator.use_cases.choices import load


def named_files(packs: Sequence[str], content: Sequence[Path], local: Path) -> dict[str, Path]:
    """By their paths in the desk's campaign. With no `packs`, all of `content` is named."""
    if packs:
        sources = layers(content, local)[1:]
        wanted = _files_of(packs, content, local)
    else:
        load(content)
        sources = layers(content, None)[1:]
        wanted = {file for source in sources for file in content_files(source, []) if not _is_play(file)}
    found: dict[str, Path] = {}
    for source in sources:
        root = source if source.is_dir() else source.parent
        own_folder = source.resolve().name if source.is_dir() else "content"
        home = Path("content") if own_folder == "content" else Path("content", own_folder)
        for file in wanted.intersection(content_files(source, [])):
            for inside in (file.relative_to(root), *_pictures(file, root)):
                name, path = (home / inside).as_posix(), root / inside
                if found.setdefault(name, path).resolve() != path.resolve():
                    message = f"this and {found[name]} would both be {name} on the desk"
                    raise mistake(message, "Rename one of them.", Place(str(path)), code="duplicate")
    return dict(sorted(found.items()))


def _is_play(file: Path) -> bool:
    """Kept sheets and the journal are no pack. They travel in the campaign's zip."""
    data = files.read_bytes(file)
    return bool(KeptFile.at(file, data) or JournalFile.at(file, data))


def _files_of(packs: Sequence[str], content: Sequence[Path], local: Path) -> set[Path]:
    library = load(content, local=local)
    known = [OWN, *(pack.id for pack in library.all(Pack))]
    ids = [id.strip().lower() for id in packs]
    for id in ids:
        if id not in known:
            remedy = suggest(id, known)
            raise mistake(f"there is no pack `{excerpt(id)}`", remedy, Place("--pack"), code="unknown")
    own = [item for item in library.items.values() if not files.is_bundled(item.place.path)]
    paths = {item.place.path for item in own if (item.pack or OWN) in ids}
    for item in own:
        if item.place.path in paths and (item.pack or OWN) not in ids:
            message = f"`{item.id}` is in no pack that you named, but shares a file with one that you did"
            remedy = f"Move it to another file, or add --pack {item.pack or OWN}."
            raise mistake(message, remedy, item.place, code="secret")
    return set(map(Path, paths))


def _pictures(file: Path, root: Path) -> list[Path]:
    """Their paths from `root`."""
    found = []
    for typed in typed_pictures(files.read_text(file)):
        # One that is missing is for `gen check` to report, if it is not just a word in a comment.
        with contextlib.suppress(ContentError):
            picture = picture_path(typed["source"], str(root), Place(str(file)))
            found.append(picture.relative_to(root.resolve()))
    return found
