"""The style sheet of a document: the base, its parts' looks, the theme, and the fonts that those name."""

import base64
import io
import re
import sys
from collections.abc import Iterable, Set
from functools import cache, cached_property
from pathlib import Path

from generator import files
from generator.problems import Place, mistake, suggest
from generator.render import fitting
from generator.render.own_css import OwnSheet, colours_in, own_sheet
from generator.render.setup import PAPERS, PageSetup

_FONTS = files.BUNDLED_TEMPLATES / "fonts"
_MONO = "House Edge Mono"
# The fonts that we have altered go by our own names, or a copy on the system would be used instead.
FAMILIES = {
    "House Edge Sans": "AlegreyaSans",
    "House Edge Serif": "Vollkorn",
    "House Edge Symbols": "HouseEdgeSymbols",
    _MONO: "HouseEdgeMono",
    "Cabin Sketch": "CabinSketch",
    "Cinzel": "Cinzel",
    "IM Fell English SC": "IMFellEnglishSC",
    "Limelight": "Limelight",
    "Mrs Saint Delafield": "MrsSaintDelafield",
    "Rye": "Rye",
    "Special Elite": "SpecialElite",
}
PAGE_REFERENCE = "target-counter(attr(href), page)"
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_RULE = re.compile(r"([^{}]+)(\{(?:[^{}]+|\{[^{}]*\})*+\})")
_PAGE_RULE = re.compile(r"@page\b[^{}]*\{(?:[^{}]+|\{[^{}]*\})*+\}")
_LEADER = re.compile(r'\{ content: " " leader\([^)]*\) " "')
_NEEDED_CLASS = re.compile(r"\([^()]*\)|\[[^\]]*\]|\.([\w-]+)")


class Styles:
    def __init__(self, setup: PageSetup, looks: Iterable[tuple[str, Place | None]] | None) -> None:
        """`looks` are those that the parts ask for, each with where it was asked. None is all there are."""
        self.setup = setup
        self.folders = [*([setup.templates] if setup.templates else []), files.BUNDLED_TEMPLATES]
        self._own: dict[Path, OwnSheet] = {}
        self._forced_look = setup.theme if setup.theme in self._names("looks") else ""
        if looks is None:
            looks = [(name, None) for name in self._names("looks")]
        self._looks = {self.look(name): self._look_css(self.look(name), place) for name, place in looks}
        self._palettes: dict[str, dict[str, str]] = {}

    def look(self, asked: str) -> str:
        return self._forced_look or asked

    def palette(self, look: str) -> dict[str, str]:
        """Each colour by its name. A PDF's pictures need them spelt out, as CSS does not reach inside."""
        if look not in self._palettes:
            css = self.read("css/colours.css") + self._looks[self.look(look)] + self._theme
            self._palettes[look] = colours_in(css)
        return self._palettes[look]

    @cached_property
    def page(self) -> str:
        """Everything but the fonts and the rules for screens."""
        return self._themed(self._base)

    def embedded(self, html: str) -> str:
        """The rules and fonts that `html` needs, for a file that must stand alone."""
        css = self.for_fitting(classes_in(html))
        has_code = "<code" in html or "<pre" in html or self.own_sheets()
        return f"{self.fonts(embed=True, css=css if has_code else css.replace(_MONO, ''))}\n{css}"

    def for_fitting(self, classes: Set[str]) -> str:
        """`page_for`, with the rules that print/fit.js needs."""
        css = self.page_for({*classes, *fitting.SQUEEZES, fitting.GROWN})
        # WeasyPrint, which could also be given these, skips what is under @supports.
        browser_css = self.read("css/browser.css") + _for_browsers(css)
        return f"{css}@supports not (position: running(foot)) {{{browser_css}}}"

    def page_for(self, classes: Set[str]) -> str:
        """`page`, less the rules of ours that need some other class."""
        return self.page if self.setup.templates else self._themed(_rules_for(self._base, classes))

    @cached_property
    def _base(self) -> str:
        names = ["css/colours.css", *(f"css/print/{name}.css" for name in self._names("css/print"))]
        if self.setup.small:
            names.append("css/small.css")
        if self.setup.booklet:
            names.append("css/booklet.css")
        width, height = self.setup.page_size
        size = f"{width}mm {height}mm" if self.setup.booklet else PAPERS[self.setup.paper]
        paper = f"@page {{ size: {size} }} body {{ --page-height: {height}mm }}"
        return "\n".join([paper, *map(self.read, names), *self._looks.values()])

    def _themed(self, base: str) -> str:
        """A GM's plain `h1` must beat our `.look-casino .masthead h1`, and a layer sees to that.

        Our pages stay out of it, or in a browser a GM's plain `@page` would give the cards a margin too.
        """
        if not self.setup.theme.lower().endswith(".css"):
            return f"{base}\n{self._theme}"
        base = _COMMENT.sub("", base)
        pages, rest = "\n".join(_PAGE_RULE.findall(base)), _PAGE_RULE.sub("", base)
        return f"{pages}\n@layer house-edge {{\n{rest}\n}}\n{self._theme}"

    def own_sheets(self) -> list[OwnSheet]:
        """The GM's style sheets that go into `page`."""
        return list(self._own.values()) if self.page else []

    def font_files(self, css: str = "") -> list[tuple[str, Path]]:
        """Those of our fonts that `css` names, or else that `page` does."""
        named = _COMMENT.sub("", css or self.page).lower()
        return [
            (family, path)
            for family, stem in FAMILIES.items()
            if family.lower() in named
            for path in sorted(_FONTS.glob(f"{stem}-*.ttf"))
        ]

    def fonts(self, embed: bool, css: str = "") -> str:
        return "\n".join(
            font_face(family, path, _data_url(path) if embed else path.as_uri())
            for family, path in self.font_files(css)
        )

    def read(self, name: str) -> str:
        folder = next(folder for folder in self.folders if (folder / name).is_file())
        if folder == files.BUNDLED_TEMPLATES:
            return (folder / name).read_text(encoding="utf-8")
        if not name.endswith(".css"):
            return files.read_text(folder / name)
        return self._read_own(folder / name, folder)

    def _read_own(self, path: Path, folder: Path) -> str:
        if path not in self._own:
            self._own[path] = own_sheet(path, folder)
        return self._own[path].css

    def _names(self, kind: str) -> list[str]:
        return sorted({path.stem for folder in self.folders for path in (folder / kind).glob("*.css")})

    def _look_css(self, name: str, place: Place | None) -> str:
        if name and name not in self._names("looks"):
            raise mistake(
                f"there is no look `{name}`", suggest(name, self._names("looks")), place, code="look"
            )
        return self.read(f"looks/{name}.css") if name else ""

    @cached_property
    def _theme(self) -> str:
        theme = self.setup.theme
        if not theme or self._forced_look:
            return ""
        if theme in self._names("themes"):
            return self.read(f"themes/{theme}.css")
        if theme.lower().endswith(".css"):
            return self._read_own(Path(theme), Path(theme).parent)
        remedy = suggest(theme, [*self._names("themes"), *self._names("looks")])
        raise mistake(
            f"there is no theme `{theme}`",
            f"{remedy} Or give the path of a CSS file.",
            Place("--theme"),
            code="look",
        )


def classes_in(html: str) -> set[str]:
    return {name for names in re.findall('class="([^"]*)"', html) for name in names.split()}


def _rules_for(css: str, classes: Set[str]) -> str:
    """The rules that can apply to a page with these classes.

    Only our own CSS comes here, so a pattern will do. It takes 3 ms, where tinycss2 adds 50 to every page.
    """

    def may_apply(selector: str) -> bool:
        return all(name in classes for name in _NEEDED_CLASS.findall(selector) if name)

    def kept(rule: re.Match[str]) -> str:
        selectors = re.split(r",(?![^()]*\))", rule[1])
        return rule[0] if rule[1].lstrip().startswith("@") or any(map(may_apply, selectors)) else ""

    return _RULE.sub(kept, _COMMENT.sub("", css))


def _for_browsers(css: str) -> str:
    """Its page references, by the numbers of print/fit.js, and its tightest setting, for no script."""
    rules = []
    for selectors, body in _RULE.findall(_COMMENT.sub("", css)):
        if PAGE_REFERENCE in body:
            numbered = body.replace(PAGE_REFERENCE, "attr(data-page)")
            numbered = _LEADER.sub("{ float: inline-end; content:", numbered)
            rules.append(selectors.replace("::after", "[data-page]::after") + numbered)
        elif ".squeeze-2" in selectors and ":not(" not in selectors:
            rules.append(f"@media print {{{selectors.replace('.squeeze-2', '.unfitted')}{body}}}")
    return "".join(rules)


def font_face(family: str, path: Path, url: str) -> str:
    weight = 700 if "Bold" in path.stem else 400
    style = "italic" if "Italic" in path.stem else "normal"
    descriptors = f'font-family: "{family}"; font-weight: {weight}; font-style: {style}; src: url("{url}")'
    return f"@font-face {{ {descriptors} }}"


@cache
def _data_url(path: Path) -> str:
    """As WOFF, which is the same font at half the size."""
    if sys.platform == "emscripten":  # the static desk has only a little of fontTools
        return "data:font/ttf;base64," + base64.b64encode(path.read_bytes()).decode()
    from fontTools.ttLib import TTFont

    packed = io.BytesIO()
    with TTFont(path, recalcTimestamp=False) as font:
        font.flavor = "woff"
        font.save(packed)
    return "data:font/woff;base64," + base64.b64encode(packed.getvalue()).decode()
