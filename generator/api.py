"""The public API. Import its names from `generator`; docs/api.md describes them."""

import contextlib
import os
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from generator import files, limits
from generator.chance.seeds import fresh_seed
from generator.document import Document, Edition
from generator.library.game_rules import heat_rules
from generator.library.library import Library
from generator.problems import ContentError, Place, Problem
from generator.render.formats import render
from generator.render.setup import FORMAT_OF_EXTENSION, FORMATS, PAPERS, PageSetup
from generator.rules.items import Setting
from generator.use_cases import choices, handouts, inspect, journal, packets, play, rolls, sheets

__all__ = ["Content", "ContentError", "Output", "Problem", "check", "load"]

AnyPath = str | os.PathLike[str]


def load(
    *paths: AnyPath,
    presets: Sequence[str] = (),
    settings: Mapping[str, object] | None = None,
    world: str | None = None,
) -> "Content":
    """The bundled packs, with each file or folder in `paths` laid over them."""
    changes = [Setting(name, text, Place("settings")) for name, text in _named_texts(settings).items()]
    return Content(choices.load(map(Path, paths), _texts(presets), changes, _text(world or "")))


def check(*paths: AnyPath, world: str | None = None) -> list[Problem]:
    """All that `gen check` would report. It raises nothing for faulty content."""
    return inspect.check(list(map(Path, paths)), world=_text(world or ""))


class Output:
    """Something rolled, counted or laid out, ready for any format. Only Content makes one."""

    def __init__(self, document: Document, problems: Sequence[Problem] = ()) -> None:
        self._document = document
        self.title: str = document.title
        self.data: dict[str, Any] = dict(document.data)
        self.problems: list[Problem] = list(problems)  # warnings and notes on a party or a script
        self.warnings: list[Problem] = []  # from the last render

    def render(self, format: str, *, paper: str = "letter", theme: str = "") -> bytes:
        _expect("format", format, FORMATS)
        _expect("paper", paper, PAPERS)
        self.warnings = []
        return render(self._document, format, PageSetup(paper, theme), self.warnings.append)

    def save(self, path: AnyPath, *, paper: str = "letter", theme: str = "") -> None:
        """Replaces the file in one step. Its extension picks the format."""
        extension = Path(path).suffix.lower()
        _expect("the extension", extension, FORMAT_OF_EXTENSION)
        files.write_atomically(
            Path(path), self.render(FORMAT_OF_EXTENSION[extension], paper=paper, theme=theme)
        )


class Content:
    """Checked content, from `load`. Each method matches the command of its name."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self.warnings: list[Problem] = choices.warnings_of(library)
        self.world: str = library.world.id
        self.worlds: list[str] = list(library.worlds)
        self.tiers: list[int] = list(library.world.tiers)

    def ids(self, kind: str | None = None) -> list[str]:
        ids = [item.id for item in self._library.items.values() if kind in (None, item.kind)]
        kept = self._library.kept if kind in (None, "sheet") else ()
        return list(dict.fromkeys([*ids, *kept]))

    def roll(
        self,
        what: str,
        *,
        seed: str | None = None,
        count: int = 1,
        modifier: int = 0,
        unique: bool = False,
        tier: int | None = None,
    ) -> Output:
        _expect("count", count, range(1, limits.ROLLS + 1))
        with _checking(tier):
            document = rolls.roll(
                lambda: self._library,
                _text(what),
                _seed(seed),
                count=count,
                modifier=modifier,
                unique=unique,
                tier=tier,
            )
        return Output(document)

    def sheet(
        self,
        id: str,
        *,
        seed: str | None = None,
        tier: int | None = None,
        count: int = 1,
        pins: Mapping[str, str] | None = None,
        rerolls: Sequence[str] = (),
        edition: Edition = "gm",
    ) -> Output:
        _expect("count", count, range(1, limits.COUNT + 1))
        with _checking(tier, edition):
            rolled = sheets.roll_sheet(
                self._library,
                _text(id),
                _text_if_given(seed),
                tier=tier,
                count=count,
                pins=_named_texts(pins),
                rerolls=_texts(rerolls),
                edition=edition,
            )
        return Output(rolled.document)

    def packet(
        self,
        *,
        seed: str | None = None,
        tier: int | None = None,
        party: AnyPath | None = None,
        games: Sequence[str] = (),
        rounds: int | None = None,
        pins: Mapping[str, str] | None = None,
        rerolls: Sequence[str] = (),
        edition: Edition = "gm",
        level: int | None = None,
        venue: str | None = None,
        night: int | None = None,
        day: int | None = None,
    ) -> Output:
        _expect_if_given("rounds", rounds, range(1, limits.ROUNDS + 1))
        _expect_if_given("level", level, range(1, limits.LEVEL + 1))
        _expect_if_given("night", night, range(1, limits.JOURNAL_ENTRIES + 1))
        _expect_if_given("day", day, range(1, limits.DAYS + 1))
        problems: list[Problem] = []
        with _checking(tier, edition):
            rolled = packets.roll_packet(
                self._library,
                _text_if_given(seed),
                warn=problems.extend,
                tier=tier,
                venue=_text_if_given(venue),
                night=night,
                day=day,
                level=level,
                party=None if party is None else os.fspath(party),
                games=_texts(games),
                rounds=rounds,
                pins=_named_texts(pins),
                rerolls=_texts(rerolls),
                editions=[edition],
            )
        return Output(rolled.documents[0], problems)

    def ledger(self, *, day: int | None = None, edition: Edition = "gm") -> Output:
        _expect_if_given("day", day, range(1, limits.DAYS + 1))
        problems: list[Problem] = []
        with _checking(None, edition):
            document = journal.ledger(self._library, day, edition, warn=problems.extend, any_world=False)
        return Output(document, problems)

    def play(
        self,
        game: str,
        *,
        seed: str | None = None,
        rounds: int | None = None,
        stake: str | int | None = None,
        name: str = "",
        script: AnyPath | None = None,
        tier: int | None = None,
        purse: str | int | None = None,
        cheat: str | None = None,
        grease_felt: bool = False,
        cool: str | None = None,
        check_bonus: int | None = None,
        scene: str | None = None,
        edition: Edition = "gm",
    ) -> Output:
        _expect_if_given("rounds", rounds, range(1, limits.ROUNDS + 1))
        if cheat is not None:
            _expect("cheat", cheat, list(heat_rules(self._library).ways))
        _expect_if_given("cool", cool, ("walk", "throw", "tip"))
        _expect_if_given("check_bonus", check_bonus, range(-limits.CHECK_BONUS, limits.CHECK_BONUS + 1))
        _expect_if_given("scene", scene, ("minor", "major"))
        problems: list[Problem] = []
        with _checking(tier, edition):
            document = play.play(
                self._library,
                _text(game),
                _seed(seed),
                warn=problems.extend,
                rounds=rounds,
                stake=None if stake is None else _text(stake),
                name=_text(name),
                script=None if script is None else Path(script),
                tier=tier,
                purse=None if purse is None else _text(purse),
                cheat=cheat,
                grease_felt=grease_felt,
                cool=cool,
                check_bonus=check_bonus,
                scene=scene,
                edition=edition,
            )
        return Output(document, problems)

    def odds(self, what: str, *, modifier: int | None = None, tier: int | None = None) -> Output:
        with _checking(tier):
            return Output(rolls.odds(lambda: self._library, _text(what), modifier=modifier, tier=tier))

    def handout(
        self,
        *ids: str,
        seed: str | None = None,
        tier: int | None = None,
        chances: bool = False,
        edition: Edition = "gm",
        venue: str | None = None,
        night: int | None = None,
        day: int | None = None,
    ) -> Output:
        if not ids:
            raise ValueError("handout needs at least one id")
        _expect_if_given("night", night, range(1, limits.JOURNAL_ENTRIES + 1))
        _expect_if_given("day", day, range(1, limits.DAYS + 1))
        with _checking(tier, edition):
            document = handouts.handout(
                self._library,
                _texts(ids),
                _text_if_given(seed),
                tier=tier,
                chances=chances,
                venue=_text_if_given(venue),
                night=night,
                day=day,
                edition=edition,
            )
        return Output(document)


@contextlib.contextmanager
def _checking(tier: int | None, edition: str = "gm") -> Iterator[None]:
    """Some wrong arguments show only in the use case. They too are a ValueError."""
    _expect_if_given("tier", tier, range(1, limits.TIERS + 1))
    _expect("edition", edition, ("gm", "player"))
    try:
        yield
    except ContentError as error:
        for problem in error.problems[:1]:
            if problem.code == "tier":
                raise ValueError(f"tier cannot be {tier!r}; {problem.message}") from None
            if problem.code == "usage":
                raise ValueError(problem.message) from None
        raise


def _text(value: object) -> str:
    """With each accent joined to its letter, as it is in content."""
    return unicodedata.normalize("NFC", str(value))


def _text_if_given(value: object) -> str | None:
    return None if value is None else _text(value)


def _texts(values: Sequence[str]) -> list[str]:
    """One string is one value, and not a run of letters."""
    return [_text(values)] if isinstance(values, str) and values else list(map(_text, values))


def _named_texts(named: Mapping[str, object] | None) -> dict[str, str]:
    return {_text(name): _text(value) for name, value in (named or {}).items()}


def _expect(name: str, value: object, choices: Iterable[object]) -> None:
    if value not in choices:
        allowed = (
            f"{choices[0]} to {choices[-1]}" if isinstance(choices, range) else ", ".join(map(str, choices))
        )
        raise ValueError(f"{name} cannot be {value!r}; use {allowed}")


def _expect_if_given(name: str, value: object, choices: Iterable[object]) -> None:
    if value is not None:
        _expect(name, value, choices)


def _seed(seed: str | None) -> str:
    return fresh_seed() if seed is None else _text(seed)
