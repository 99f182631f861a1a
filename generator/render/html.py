"""A Document as HTML."""

import base64
import hashlib
import json
import traceback
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from generator import files, limits
from generator.blocks import Grid, Heading, Paragraph
from generator.document import Block, Document, Part, walk
from generator.lined import Lined
from generator.problems import ContentError, Place, mistake
from generator.render import cards, fitting
from generator.render.direction import with_directions
from generator.render.inline import inline_html
from generator.render.lines import lined_html
from generator.render.pictures import Pictures, data_url
from generator.render.setup import MAKER, PageSetup
from generator.render.styles import Styles
from generator.render.svg import svg

_CSS_TO_COME = "/* \0 */"  # the rules depend on the page, so they are put in last


class HtmlWriter:
    def __init__(self, document: Document, setup: PageSetup) -> None:
        self.document = document
        self.styles = Styles(setup, cards.looks(document))
        self.pictures = Pictures()
        self._anchors = _anchors(document)
        known = {part.anchor for part in document.parts} | set(self._anchors.values())
        self._addresses = {anchor: f"#{anchor}" for anchor in known}
        # Sheets that stand alone: no page numbers, and no links between them.
        self.loose = all({"sheet", "bound"} & {*part.style.split()} == {"sheet"} for part in document.parts)

    def standalone(self, unattended: bool = False, known_pages: Mapping[str, int] | None = None) -> str:
        """One file that needs no other, for a screen or a browser's printing. `unattended` is for ours.

        A rolled sheet, which is often passed on, carries no script: it prints at its tightest instead.
        `known_pages` are those of its anchors, where an earlier printing has shown them.
        """
        is_inert = self.loose and not any("aid" in part.style.split() for part in self.document.parts)
        script = "" if is_inert and not unattended else self.styles.read("print/fit.js")
        digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
        html = self.page(
            self.document.parts,
            css=_CSS_TO_COME,
            screen_css=self.styles.read("css/screen.css"),
            script=Markup(script),
            script_hash=Markup(f"'sha256-{digest}'"),
            unattended=unattended,
            known_pages=json.dumps(known_pages or {}),
        )
        css = self.styles.embedded(html)
        html, picture_css = self.pictures.embedded(html)
        return html.replace(_CSS_TO_COME, _in_style(css) + picture_css, 1)

    def _inline(self, text: str) -> Markup:
        if isinstance(text, Lined):
            return Markup(lined_html(text, self._addresses.get))
        return Markup(inline_html(text, self._addresses.get))

    def page(self, parts: Sequence[Part], template: str = "document.html", **values: Any) -> str:
        environment = _environment(tuple(self.styles.folders))
        try:
            html = environment.get_template(template).render(
                {"css": "", "screen_css": "", "script": "", "unattended": False} | values,
                document=self.document,
                parts=parts,
                styles=self.styles,
                maker=MAKER,
                loose=self.loose,
                fit=self._fit,
                picture=self.pictures.address,
                anchor=lambda block: self._anchors.get(id(block), ""),
                inline=self._inline,
                drawn=lambda drawing, look: Markup(svg(drawing, self.styles.palette(look))),
            )
        except ContentError:
            raise
        except Exception as error:  # a template is code, so a GM's can fail in any way
            if self.styles.setup.templates is None:
                raise
            place = _template_place(error, self.styles.setup.templates)
            message = f"a template fails: {getattr(error, 'message', None) or error}"
            raise mistake(message, "Mend it, or leave out --templates.", place, code="typesetting") from None
        return with_directions(html, self.document.language)

    def _fit(self, part: Part) -> str:
        """What print/fit.js may do with it."""
        setup, is_alone = self.styles.setup, self.loose or len(self.document.parts) == 1
        allowed = {
            "one-page": fitting.holds_to_one_page(part, setup),
            "squeeze": fitting.may_squeeze(part, setup),
            "grow": is_alone and fitting.may_grow(part, setup),
        }
        return " ".join(word for word in allowed if allowed[word])


def _anchors(document: Document) -> dict[int, str]:
    """By each block's identity. An item that prints twice is found at its own title, else at its first."""
    blocks = [block for part in document.parts for block in walk(part.blocks)]
    headings = [block for block in blocks if isinstance(block, Heading) and block.anchor]
    claims = [(id(block), block.anchor) for block in sorted(headings, key=lambda block: block.level > 1)]
    claims += [(id(block), block.table_id) for block in blocks if isinstance(block, Grid) and block.table_id]
    owners = {part.anchor: 0 for part in document.parts}
    for identity, anchor in claims:
        owners.setdefault(anchor, identity)
    return {identity: anchor for anchor, identity in owners.items() if identity}


def _template_place(error: Exception, folder: Path) -> Place:
    if isinstance(error, jinja2.TemplateSyntaxError):
        return Place(error.filename or "--templates", error.lineno)
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).resolve().is_relative_to(folder.resolve())]
    own = [frame for frame in own if not frame.filename.endswith(".py")]
    return Place(own[-1].filename, own[-1].lineno or 0) if own else Place("--templates")


def forget_templates() -> None:
    """Jinja notices a template that changes, but not a new one that takes the place of ours."""
    _environment.cache_clear()


@cache
def _environment(folders: tuple[Path, ...]) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folders),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["kind"] = lambda block: type(block).__name__
    environment.filters["lines"] = _lines
    environment.filters["card_sides"] = cards.sides
    environment.filters["command_notes"] = cards.command_notes
    environment.filters["data_url"] = _data_url
    environment.filters["css"] = lambda css: Markup(_in_style(css))
    return environment


def _in_style(css: str) -> str:
    return css.replace("</", "<\\/")


def _lines(block: Block) -> int:
    """Roughly, in one of two columns. What is short can stay in one piece and leave no great gap."""
    inner = list(walk([block]))
    rows = [row for grid in inner if isinstance(grid, Grid) for row in grid.rows]
    texts = [*map("".join, rows), *(part.text for part in inner if isinstance(part, Paragraph))]
    return sum(1 + len(text) // 55 for text in texts)


def _data_url(path: Path) -> str:
    """For a GM's templates, which may put a picture into the page themselves."""
    return data_url(path.name, files.read_bytes(path, limits.PICTURE_BYTES))
