"""Building the players' site."""

import io
import zipfile
from pathlib import Path

from flask import Blueprint

from generator.desk.answers import Answer, file_answer, page_setup, problems_data
from generator.desk.asking import asked
from generator.desk.campaign import campaign
from generator.files import file_stem
from generator.problems import Problem
from generator.use_cases.writing.shelves import OWN_SHELF, shelved

routes = Blueprint("site", __name__)
_FOLDER = "build/site"


@routes.post("/choices")
def choices() -> Answer:
    """The packs that have something for players, and those of them that a site has unless it is told."""
    from generator.compose.site.shelves import OWN, holdings

    library = campaign().library()
    public = [item.id for item in library.items.values() if item.kind == "pack" and not item.gm_only]
    usual = [holding.pack for holding in holdings(library, [], "player")]
    packs = []
    for pack, items in holdings(library, [OWN, *public], "player"):
        entry = shelved(library, pack) if pack else None
        packs.append(
            {
                "id": pack.id if pack else OWN,
                "title": entry.title if entry else OWN_SHELF,
                "summary": entry.summary if entry else "What you have written or imported, in no pack.",
                "count": len(items),
                "is_usual": pack in usual,
            }
        )
    return {"packs": packs, "can_open": campaign().open_file is not None}


def _build() -> tuple[Path, list[str], list[Problem]]:
    from generator.publish.site import SiteOptions
    from generator.use_cases.folders import build_site

    ask, folder = asked(), campaign().files.path(_FOLDER)
    with_pdfs = ask.flag("pdf") and "pdf" in campaign().can
    options = SiteOptions(
        ask.text("title"), tuple(ask.texts("packs")), "player", with_pdfs, setup=page_setup()
    )
    warnings: list[Problem] = []
    names = build_site(
        campaign().library(),
        options,
        folder,
        warn=warnings.extend,
        progress=campaign().progress,
        sources=[campaign().content],
        jobs=1,  # the app starts no process
    )
    return folder, names, warnings


@routes.post("/build")
def build() -> Answer:
    folder, names, warnings = _build()
    pages, pdfs = (sum(name.endswith(ending) for name in names) for ending in (".html", ".pdf"))
    return {"folder": str(folder), "pages": pages, "pdfs": pdfs, "problems": problems_data(warnings)}


@routes.post("/zip")
def as_zip() -> Answer:
    """It is brought up to date first, so that nothing which has since become secret is in it."""
    folder, names, warnings = _build()
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in names:
            if (folder / name).is_file():  # a PDF is not, where none can be made
                archive.writestr(name, (folder / name).read_bytes())
    return file_answer(f"{file_stem(asked().text('title') or 'site')}.zip", data.getvalue(), warnings)


@routes.post("/open")
def open_site() -> Answer:
    """A page on the web may not link to a file, so the browser is asked from outside."""
    if open_file := campaign().open_file:
        open_file(campaign().files.path(f"{_FOLDER}/index.html"))
    return {}
