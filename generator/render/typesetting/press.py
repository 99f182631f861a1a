"""Parts laid out as pages by WeasyPrint, each set as tightly or as large as suits it."""

import gc
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from generator.problems import Problem
from generator.render import fitting
from generator.render.own_css import OwnSheet
from generator.render.pango import import_weasyprint
from generator.render.setup import ROWS_AT_ONCE, PageSetup
from generator.render.typesetting import boxes
from generator.render.typesetting.leaves import AS_COMPOSED, Job, Leaf, Proof, Supplies
from generator.render.typesetting.long_tables import Stretches
from generator.render.typesetting.preflight import absent_fonts, fonts_asked_for, overflows
from generator.render.typesetting.press_log import PressLog

# When a run of text fits its line but for a closing space, WeasyPrint 70 breaks after its first word.
# Giving that space a box of its own avoids it. At the end of a block it is dropped.
_CLOSING_SPACE = re.compile(r" (?=</(?:td|th|p|li|dd)>|<br>)")
_TRAILING_SPACE = re.compile(r"(?<=[^<>\n]{12}) (?=<(?:em|strong|span|a|cite|code|s)[ >])")
# WeasyPrint has no `text-wrap: pretty`. In a part that asks for it, a text's last two words are tied instead.
_EVEN_PART = re.compile(r'<article class="[^"]*\beven-lines\b.*?</article>', re.DOTALL)
# A short cell is left alone: it may be a name in a narrow column, which would then break in mid-word.
_LAST_WORD = r"(?:<(?:em|strong)>)?[^\s<>]{1,14}(?:</(?:em|strong)>[.”]?)*"
_LAST_SPACE = re.compile(rf" (?={_LAST_WORD}</(?:p|li)>)|(?<=[^<>]{{16}}) (?={_LAST_WORD}</td>)")
_PAGES_BETWEEN_SWEEPS = 8  # a painted page's boxes are 6 MB of garbage


class Press:
    def open(self, setup: PageSetup, css: str, own_sheets: Sequence[OwnSheet]) -> None:
        """Makes it ready for a document. That is no constructor, so that a RemotePress can do the same."""
        self._weasyprint = import_weasyprint()
        from weasyprint.text.fonts import FontConfiguration

        from generator.render.typesetting.fetcher import OwnFilesOnly
        from generator.render.typesetting.painter import Painter

        self._setup, self._own_sheets = setup, own_sheets
        self._painter = Painter()
        self._fonts = FontConfiguration()
        self._fetcher = OwnFilesOnly(setup.templates)
        self._images: dict[str, Any] = {}  # WeasyPrint's, shared by every trial and every part
        self._families: dict[str, None] = {}
        self._unswept = 0
        with PressLog() as log:
            for sheet in own_sheets:
                with log.reading(sheet.path):
                    self._parsed(sheet.css)
            self._css = self._parsed(css)
        self._problems = [problem for sheet in own_sheets for problem in sheet.problems] + log.problems(())

    def set(self, job: Job, advance: Callable[[], None]) -> Proof:
        """`advance` is called after each stretch of a very long table."""
        self._fetcher.pictures = job.pictures
        root = self._tree(job)
        problems: list[Problem] = []
        leaves: list[Leaf] = []
        style = ""
        with PressLog() as log:
            if len(job.parts) > 1:
                pages = self._lay_out(root, job.starts_left)
            elif job.html.count("<tr") > ROWS_AT_ONCE:
                stretches = Stretches(root)
                while not stretches.is_last:
                    starts_left = job.starts_left != bool(len(leaves) % 2)
                    pages = self._lay_out(stretches.stretch(), starts_left)
                    leaves += self._painted(job, stretches.full_pages(pages), problems)
                    del pages
                    self._sweep()
                    advance()
                pages = self._lay_out(stretches.stretch(), job.starts_left != bool(len(leaves) % 2))
            else:
                style, pages = self._fitted(job, root)
            leaves += self._painted(job, pages, problems)
        del pages
        self._sweep()
        return Proof(leaves, [*problems, *log.problems(job.parts)], style)

    def supplies(self, page_numbers: Mapping[int, int]) -> Supplies:
        with PressLog() as log:
            supplies = self._painter.supplies(page_numbers)
        drawn = [font.family for font in self._painter.fonts.values()]
        absent = absent_fonts(self._own_sheets, list(self._families), drawn)
        return supplies._replace(problems=[*self._problems, *absent, *log.problems(())])

    def close(self) -> None:
        """Removes WeasyPrint's copies of the fonts. It leaves that to a collection, which may never come."""
        if hasattr(self, "_fonts"):
            self._fonts.__del__()

    def _tree(self, job: Job) -> Any:
        source = _CLOSING_SPACE.sub("", job.html)
        source = _EVEN_PART.sub(lambda part: _LAST_SPACE.sub("\u00a0", part[0]), source)
        source = _TRAILING_SPACE.sub("<span> </span>", source)
        self._html = self._weasyprint.HTML(string=source, url_fetcher=self._fetcher)
        root = self._html.etree_element
        for link in root.iter("a"):
            if page := job.likely_pages.get(link.get("href", "").removeprefix("#")):
                link.set("data-page", str(page))
        return root

    def _fitted(self, job: Job, root: Any) -> tuple[str, list[Any]]:
        """The class that suits the part best, and its pages."""
        [part] = job.parts
        holders = {one: one.get("class") for one in root.iter() if AS_COMPOSED in one.get("class", "")}

        def trial(style: str) -> list[Any]:
            for holder, classes in holders.items():
                holder.set("class", classes.replace(AS_COMPOSED, style))
            return self._lay_out(root, job.starts_left)

        pages = trial("")
        goal = fitting.goal(job, self._setup, len(pages), lambda: boxes.fullness(pages[-1]))
        for squeeze in fitting.SQUEEZES if goal < len(pages) else ():
            if len(tighter := trial(squeeze)) <= goal:
                return squeeze, tighter
        sides = 2 if part.may_squeeze else 1  # larger type moves the page break, as tighter type does
        may_grow = job.is_alone and len(pages) <= sides and fitting.may_grow(part, self._setup)
        if may_grow and boxes.fullness(pages[-1]) < fitting.ROOM_TO_GROW:
            larger = trial(fitting.GROWN)
            if len(larger) == len(pages) and not overflows(part, larger):
                return fitting.GROWN, larger
        return "", pages

    def _lay_out(self, root: Any, starts_left: bool) -> list[Any]:
        from cssselect2 import ElementWrapper

        from generator.render.typesetting import full_pages, level_columns

        if starts_left or root.get("style"):
            root.set("style", "break-before: left" if starts_left else "")
        self._html.etree_element = root
        self._html.wrapper_element = ElementWrapper.from_html_root(root)
        with level_columns.in_force(), full_pages.in_force():
            laid_out = self._html.render(stylesheets=[self._css], font_config=self._fonts, cache=self._images)
        return list(laid_out.pages)

    def _painted(self, job: Job, pages: Sequence[Any], problems: list[Problem]) -> list[Leaf]:
        """What preflight finds is added to `problems`."""
        from generator.render.typesetting import whole_labels

        for part, own in zip(job.parts, boxes.by_part(pages, len(job.parts)), strict=True):
            problems += overflows(part, own)
            problems += fitting.overrun(part, self._setup, len(own))
        if self._own_sheets:
            self._families.update(dict.fromkeys(fonts_asked_for(pages)))
        self._unswept += len(pages)
        with whole_labels.in_force():
            return [self._painter.leaf(page, number) for number, page in enumerate(pages, 1)]

    def _sweep(self) -> None:
        if self._unswept >= _PAGES_BETWEEN_SWEEPS:
            self._unswept = 0
            gc.collect()

    def _parsed(self, css: str) -> Any:
        return self._weasyprint.CSS(string=css, font_config=self._fonts, url_fetcher=self._fetcher)
