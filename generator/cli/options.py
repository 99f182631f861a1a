"""The options that mean the same on every command."""

import contextlib
import functools
import os
import re
import shlex
import sys
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

from generator import limits
from generator.cli.completion import ids_of, themes, worlds
from generator.cli.report import report
from generator.problems import ContentError
from generator.render.setup import ENGINES, FORMATS, PAPERS, PageSetup, local_paper

if TYPE_CHECKING:
    from generator.document import Document
    from generator.library.library import Library
    from generator.render.typesetting.crew import Crew

CAMPAIGN = Path("content")  # every command reads this folder, if it is there
Decorator = Callable[[Callable[..., None]], Callable[..., None]]


@dataclass(eq=False, repr=False)
class Options:
    content: tuple[Path, ...] = ()
    presets: tuple[str, ...] = ()
    assignments: tuple[tuple[str, str], ...] = ()
    given_seed: str | None = None
    tier: int | None = None
    world: str = ""
    edition: Literal["gm", "player"] = "gm"
    format: str | None = None
    output: Path | None = None
    paper: str | None = None
    theme: str = ""
    templates: Path | None = None
    booklet: bool = False
    engine: str = "auto"

    @functools.cached_property
    def seed(self) -> str:
        from generator.chance.seeds import fresh_seed

        return fresh_seed() if self.given_seed is None else self.given_seed

    @property
    def setup(self) -> PageSetup:
        return PageSetup(self.paper or local_paper(), self.theme, self.templates, self.booklet, self.engine)

    @property
    def crew(self) -> "Crew":
        """One serves the whole command."""
        from generator.render.typesetting.crew import Crew

        context = click.get_current_context()
        if "crew" not in context.meta:
            context.meta["crew"] = Crew()
            context.call_on_close(context.meta["crew"].close)
        crew: Crew = context.meta["crew"]
        return crew

    @property
    def will_typeset(self) -> bool:
        """Whether WeasyPrint is to be used, by a command that makes a PDF unless told otherwise."""
        ending = self.output.suffix.lower() if self.output else ""
        is_pdf = self.format in (None, "pdf") and ending in ("", ".pdf") and str(self.output) != "-"
        return is_pdf and self.engine != "browser"

    def get_ready_to_print(self) -> None:
        """Another core imports while this one composes."""
        if self.will_typeset:
            self.crew.presses(1)

    @property
    def sources(self) -> list[Path]:
        """The GM's own files and folders that the options name."""
        theme = Path(self.theme) if self.theme.lower().endswith(".css") else None
        return [*self.content, *filter(None, [self.templates, theme])]

    def library(self) -> "Library":
        """The content and presets, before any --set. Its warnings are shown, once."""
        return self._loaded

    @functools.cached_property
    def _loaded(self) -> "Library":
        from generator.use_cases.choices import warnings_of

        library = self.load()
        report(warnings_of(library))
        return library

    def load(self) -> "Library":
        """The content and presets, read afresh and in silence."""
        from generator.use_cases.choices import load

        return load(self.content, self.presets, world=self.world, local=CAMPAIGN)

    def command(self, *words: object, seeded: bool = True) -> str:
        """The command line that remakes a document: `words`, then each option that shaped it."""
        shared = {
            "--world": self.world or None,
            "--tier": self.tier,
            "--seed": self.seed if seeded else None,
            "--content": self.content,
            "--preset": self.presets,
            "--set": tuple(f"{name}={value}" for name, value in self.assignments),
            "--paper": self.paper,
            "--theme": self.theme or None,
            "--templates": self.templates,
            "--booklet": self.booklet,
        }
        return " ".join(quoted(str(word)) for word in ("gen", *words, *flags(shared)))

    def with_command(self, document: "Document", *words: object, seeded: bool = True) -> "Document":
        """The document with that command in its footer. A player edition has none."""
        if document.edition == "player":
            return document
        return replace(document, command=self.command(*words, seeded=seeded))


def flags(values: Mapping[str, object]) -> list[object]:
    """Options as words. True is a flag alone, a tuple repeats its flag, and None and False are left out."""
    words: list[object] = []
    for flag, value in values.items():
        if value is True:
            words.append(flag)
        elif isinstance(value, tuple):
            for one in value:
                words += [flag, one]
        elif value is not None and value is not False:
            words += [flag, value]
    return words


def quoted(word: str) -> str:
    """Double quotation marks where they will do, since they also work on Windows."""
    safe = shlex.quote(word)
    # On Windows a backslash parts folders, and escapes only a quotation mark.
    special = r'["$`]|\\$' if sys.platform == "win32" else r'["$`\\!]'
    return safe if safe == word or re.search(special, word) else f'"{word}"'


def _tier(ctx: click.Context, param: click.Parameter, text: str | None) -> int | None:
    from generator.rules.world import parse_tier

    tier = None if text is None else parse_tier(text)
    if text is not None and tier is None:
        raise click.BadParameter(f"{text!r} is not a tier. Give its number, such as 2 or II.")
    return tier


def _assignments(
    ctx: click.Context, param: click.Parameter, texts: Sequence[str]
) -> tuple[tuple[str, str], ...]:
    pairs = [text.partition("=") for text in texts]
    for name, equals, _ in pairs:
        if not equals or not name.strip():
            raise click.BadParameter(f"write {name!r} as NAME=VALUE, such as boss.name=Maud.")
    return tuple((name.strip(), value) for name, _, value in pairs)


def _path_or_folder(ctx: click.Context, param: click.Parameter, text: str | None) -> Path | None:
    """A Path forgets the closing slash that asks for a folder, so the folder is made now."""
    if text and text.endswith(("/", os.sep)) and not ctx.resilient_parsing:
        try:
            Path(text).mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise click.BadParameter(f"cannot make the folder {text}: {error.strerror}.") from None
    return None if text is None else Path(text)


def output_option(help: str) -> Decorator:
    """For an -o that may be a file or a folder."""
    return click.option(
        "-o", "--output", type=click.Path(readable=False), callback=_path_or_folder, help=help
    )


class DiceCommand(click.Command):
    """Its argument may start with a minus sign, as `-3+1d6` does, and is then no option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = (param for param in self.params if isinstance(param, click.Option) and not param.is_flag)
        valued = {name for option in options for name in option.opts}
        words = [
            f"−{word[1:]}" if re.match(r"-[\d(dD]", word) and before not in valued else word
            for before, word in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, words)


def choice(*words: str) -> click.ParamType[Any]:
    return click.Choice(words, case_sensitive=False)


PATH = click.Path(path_type=Path, readable=False)
TEMPLATES = click.Path(exists=True, file_okay=False, path_type=Path)
MODIFIER = click.IntRange(-limits.NUMBER, limits.NUMBER)
_OPTIONS: dict[str, list[Decorator]] = {
    "content": [
        click.option("--content", multiple=True, type=PATH, help="A YAML file or folder to add; repeatable."),
        click.option(
            "--world", default="", metavar="PACK", shell_complete=worlds, help="The world to play in."
        ),
        click.option(
            "--preset",
            "presets",
            multiple=True,
            metavar="NAME",
            shell_complete=ids_of("preset"),
            help="Apply a group of settings.",
        ),
        click.option(
            "--set",
            "assignments",
            multiple=True,
            metavar="NAME=VALUE",
            callback=_assignments,
            help="Pin a field or change a setting; repeatable.",
        ),
    ],
    "seed": [
        click.option("--seed", "given_seed", metavar="TEXT", help="The same seed gives the same result.")
    ],
    "tier": [click.option("--tier", metavar="N", callback=_tier, help="The tier of house, as 2 or II.")],
    "edition": [click.option("--edition", type=choice("gm", "player"), default="gm", help="Who it is for.")],
    "output": [
        click.option(
            "--format", type=choice(*FORMATS), help="md, json and text go to the terminal without -o."
        ),
        output_option("A file, whose extension picks the format, or a folder/."),
    ],
    "page": [
        click.option("--paper", type=choice(*PAPERS), help="Defaults from the locale, else letter."),
        click.option(
            "--theme",
            default="",
            metavar="NAME",
            shell_complete=themes,
            help="ink, large-print, a look, or a CSS file.",
        ),
        click.option(
            "--templates",
            type=TEMPLATES,
            help="A folder of templates that you trust, to use in place of ours.",
        ),
        click.option(
            "--engine",
            type=choice(*ENGINES),
            default="auto",
            help="What makes a PDF. auto is WeasyPrint if it loads, else Chrome, Edge or Chromium.",
        ),
    ],
    "site": [
        click.option("--title", default="", metavar="TEXT", help="The name of the site."),
        click.option(
            "--pack",
            "packs",
            multiple=True,
            metavar="ID",
            shell_complete=ids_of("pack"),
            help="Show only this pack; repeatable. `own` is your items that are in no pack.",
        ),
        click.option(
            "--edition",
            type=choice("gm", "player"),
            default="player",
            help="Who it is for. The default is player, since a site is public.",
        ),
        click.option("--no-pdf", is_flag=True, help="Leave out the PDFs."),
    ],
}
DOCUMENT = ("content", "edition", "output", "page")
_FILE_NAMES = {"theme", "party"}  # text that may be a path, which must reach the system as it was typed


def composed(value: Any) -> Any:
    """Text, or a tuple of it, with each accent joined to its letter as it is in content."""
    if isinstance(value, tuple):
        return tuple(map(composed, value))
    return unicodedata.normalize("NFC", value) if isinstance(value, str) else value


@contextlib.contextmanager
def _usage_errors() -> Iterator[None]:
    """A use case may find that the options do not go together, which click reports as it does its own."""
    try:
        yield
    except ContentError as error:
        for problem in error.problems[:1]:
            if problem.code == "usage":
                raise click.UsageError(problem.message) from None
            if problem.code == "tier":
                message = f"{problem.message}. {problem.remedy}"
                raise click.BadParameter(message, param_hint="'--tier'") from None
        raise


def with_options(*groups: str) -> Decorator:
    """Adds groups of shared options to a command, which receives them as its first argument, an Options."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @functools.wraps(command)
        def gather(**arguments: Any) -> None:
            for name in arguments.keys() - _FILE_NAMES:
                arguments[name] = composed(arguments[name])
            shared = {
                field.name: arguments.pop(field.name) for field in fields(Options) if field.name in arguments
            }
            with _usage_errors():
                command(Options(**shared), **arguments)

        decorated: Callable[..., None] = gather
        for option in reversed([option for group in groups for option in _OPTIONS[group]]):
            decorated = option(decorated)
        return decorated

    return decorate
