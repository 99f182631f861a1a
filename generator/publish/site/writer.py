"""A site's pages as HTML."""

import json
import re
from functools import partial
from urllib.parse import quote

from markupsafe import Markup

from generator.compose.items import tables_in
from generator.compose.site.model import Page, Site
from generator.compose.site.roll_data import RollData
from generator.document import Document
from generator.library.library import Library
from generator.problems import Problem
from generator.publish.site.assets import Assets
from generator.publish.site.inline import Inline
from generator.render.html import HtmlWriter
from generator.render.setup import PageSetup
from generator.rules.table import Table

_TAG = re.compile(r"<[^>]*>")  # a label stands inside a link or a button, so it can hold neither
_ROOT = "\ufdd2"  # stands for the way back to the site's folder, in roll data that several pages share


class SiteWriter:
    def __init__(self, library: Library, site: Site, setup: PageSetup) -> None:
        self.site = site
        self.problems: list[Problem] = []
        self._paths = {page.path for page in site.pages}
        parts = tuple(page.part for page in site.pages)
        self._html = HtmlWriter(Document(site.title, parts, site.edition), setup)
        self.assets = Assets(self._html.styles, sorted({part.look for part in parts}))
        self._inlines: dict[str, Inline] = {}  # by world, as are the rolls
        self._rolls: dict[str, RollData] = {}
        for world in {page.world for page in site.pages}:
            view = library.in_world(world) if world else library
            self._inlines[world] = Inline(view, site.addresses, self.problems.append)
            self._rolls[world] = RollData(view, site.edition == "player", partial(self._row_html, world))

    def page(self, page: Page) -> str:
        root, inline = "../" * page.path.count("/"), self._inlines[page.world]
        return self._html.page(
            [page.part],
            f"site/{page.template}.html",
            site=self.site,
            page=page,
            paths=self._paths,
            root=root,
            assets=self.assets,
            url=lambda path: root + quote(path),
            site_inline=lambda text: Markup(inline.html(text, root, page.place)),
            site_anchor=lambda block: getattr(block, "anchor", ""),
            label=lambda text: Markup(_TAG.sub("", inline.html(text, root, page.place))),
            roll_data=self._roll_data(page, root),
        )

    def _row_html(self, world: str, table: Table, text: str) -> str:
        return self._inlines[world].html(text, _ROOT, table.place)

    def _roll_data(self, page: Page, root: str) -> Markup:
        ids = tables_in(page.part.blocks)
        if not ids:
            return Markup()
        data = self._rolls[page.world].for_page(ids)
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        return Markup(text.replace(_ROOT, root).replace("<", "\\u003c"))
