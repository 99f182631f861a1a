"""What goes back to the page: problems, a Document to show or print, and a file to save."""

import base64
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from generator.desk.asking import asked
from generator.desk.campaign import campaign
from generator.desk.remedies import at_the_desk
from generator.document import Document
from generator.files import BUNDLED_TEMPLATES, file_stem
from generator.markup import plain
from generator.problems import Problem
from generator.quotes import curled
from generator.render.formats import render
from generator.render.html import HtmlWriter
from generator.render.setup import FORMATS, PAPERS, PageSetup, local_paper
from generator.render.styles import classes_in

Answer = dict[str, Any]

THEMES = sorted(path.stem for path in (BUNDLED_TEMPLATES / "themes").glob("*.css"))


def problems_data(problems: Iterable[Problem]) -> list[dict[str, object]]:
    """Each file goes by its path within the campaign. No remedy speaks of the commands' options."""
    folder, found = campaign().folder, []
    for problem in problems:
        place = problem.place
        if place and place.path.startswith("--"):
            place = None
        elif place and Path(place.path).is_relative_to(folder):
            place = place._replace(path=Path(place.path).relative_to(folder).as_posix())
        found.append(problem._replace(place=place, remedy=at_the_desk(problem.remedy)).as_json())
    return found


@lru_cache(maxsize=2000)  # nearly all of a sheet's lines are as they were before the last click
def in_words(text: str) -> str:
    """Inline Markdown as plain text, with real quotation marks."""
    return curled(plain(text))


def page_setup() -> PageSetup:
    """A theme is one of ours by name, and never a path."""
    ask = asked()
    paper = ask.choice("paper", PAPERS, local_paper())
    return PageSetup(paper, ask.choice("theme", THEMES), booklet=ask.flag("booklet"))


def paper(document: Document) -> Answer:
    """The page's own HTML and CSS, apart, for widgets/paper.js. Its fonts are the desk's."""
    setup = page_setup()
    writer = HtmlWriter(document, setup)
    head, _, body = writer.page(document.parts).partition("<body")
    body_tag, _, html = body.rpartition("</body>")[0].partition(">")
    classes = classes_in(body)
    html, picture_css = writer.pictures.embedded(html)
    for_browsers = re.findall("<style>(.*?)</style>", head, re.DOTALL)
    return {
        "title": document.title,
        "language": document.language,
        "classes": sorted(classes_in(body_tag)),
        "html": html,
        "css": "\n".join([writer.styles.for_fitting(classes), *for_browsers, picture_css]),
        "narrowCss": writer.styles.read("css/screen.css"),
        "size": setup.page_size,
    }


def file_answer(name: str, data: bytes, problems: Iterable[Problem] = ()) -> Answer:
    """For `download` in widgets/printing.js."""
    return {"name": name, "base64": base64.b64encode(data).decode(), "problems": problems_data(problems)}


def deliver(document: Document) -> Answer:
    """As a file if the page asked for a `format`, and otherwise as `paper`."""
    formats = [format for format in FORMATS if format != "pdf" or format in campaign().can]
    format = asked().choice("format", formats)
    if not format:
        return {"paper": paper(document)}
    warnings: list[Problem] = []
    with campaign().progress(len(document.parts), "Typesetting") as advance:
        data = render(document, format, page_setup(), warnings.append, advance)
    return file_answer(file_stem(document.title, document.edition) + FORMATS[format], data, warnings)
