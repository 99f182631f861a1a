"""The files of one campaign folder, changed so that nothing newer is lost and nothing outside is touched."""

import os
from collections.abc import Callable, Iterable, Mapping
from hashlib import blake2b
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator import files
from generator.library.library import Library
from generator.library.load import load_draft
from generator.library.merge import content_files
from generator.problems import ContentError, Place, excerpt, mistake
from generator.publish.lock import sole_use
from generator.publish.rewrite import rewrite_text
from generator.rules.items import Item

NO_FILE = ""  # the version of a file that is not there, or is empty


class Stored(NamedTuple):
    text: str
    version: str  # changes whenever the text does


def changed_since(name: str, now: Stored) -> ContentError:
    """An error to raise when someone else got there first."""
    message = f"this has been {'changed' if now.text else 'deleted'} since you opened it"
    return mistake(message, "Choose which to keep.", Place(name), code="file")


def stored(text: str) -> Stored:
    version = blake2b(text.encode(errors="replace"), digest_size=12).hexdigest()
    return Stored(text, version if text else NO_FILE)


class OwnFiles:
    """A name is a path within the folder, with forward slashes, such as `content/omens.yaml`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.content = folder / "content"

    def path(self, name: str) -> Path:
        """Refuses a name that is hidden or leads out of the folder, by `..` or through a link."""
        parts = PurePosixPath(name).parts
        is_odd = not parts or any(part[0] in "./" for part in parts) or any(mark in name for mark in "\\:\0")
        if is_odd or not self._holds(self.folder.joinpath(*parts)):
            message = f"`{excerpt(name)}` is not inside the campaign's folder, so the desk leaves it alone"
            raise mistake(message, "If it is a link, put a copy in its place.", code="file")
        return self.folder.joinpath(*parts)

    def _holds(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.folder))

    def name_of(self, path: str | Path) -> str | None:
        """None for a file that is not the campaign's own."""
        full, folder = Path(path).absolute(), self.folder.absolute()
        if files.is_bundled(str(path)) or not full.is_relative_to(folder) or not self._holds(full):
            return None
        return full.relative_to(folder).as_posix()

    def names(self) -> list[str]:
        """Every YAML file in `content`, then the party."""
        found = content_files(self.content, []) if self.content.is_dir() else []
        found += self.folder.glob("party.yaml")
        return [name for path in found if (name := self.name_of(path))]

    def free_name(self, name: str) -> str:
        """`name`, with a number added if something has it."""
        wanted = PurePosixPath(name)

        def is_taken(stem: str) -> bool:
            path = wanted.with_stem(stem)
            return os.path.lexists(self.folder / path) or files.portable(path.name) != path.name

        return str(wanted.with_stem(files.first_free(wanted.stem, is_taken)))

    def read(self, name: str) -> Stored:
        path = self._yaml_path(name)
        return stored(files.read_text(path) if os.path.lexists(path) else "")

    def write(self, name: str, text: str, based_on: str) -> None:
        """Refused unless the file is still at the version `based_on`. Empty text deletes it."""
        path = self._yaml_path(name)

        def replace(old: str) -> str:
            if stored(old).version != based_on and old != text:
                raise changed_since(name, stored(old))
            return text

        if text:
            rewrite_text(path, replace, check=lambda text: None)
        else:
            with sole_use(path, lambda waiting: None):
                replace(self.read(name).text)
                _delete(path)

    def layers(self, unsaved: Iterable[Path] = ()) -> list[Path]:
        """A campaign has no `content` until something is saved there."""
        if self.content.is_dir() or any(self.content in path.parents for path in unsaved):
            return [files.BUNDLED_CONTENT, self.path("content")]
        return [files.BUNDLED_CONTENT]

    def preview(self, texts: Mapping[str, str], is_edited: Callable[[Item], bool]) -> Library:
        """The content as it would be if these files were saved. Only the edited items are checked."""
        unsaved = {self.path(name): text for name, text in texts.items()}
        return load_draft(self.layers(unsaved), unsaved, is_edited)

    def _yaml_path(self, name: str) -> Path:
        path = self.path(name)
        if path.suffix.lower() not in (".yaml", ".yml"):
            raise mistake(f"`{excerpt(name)}` is not a YAML file", "End its name in .yaml.", code="file")
        return path


def _delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        message, remedy = f"cannot delete this file: {error.strerror}", "Close any program that has it open."
        raise mistake(message, remedy, Place(str(path)), code="file") from None
