"""Importing tables that are pasted or dropped."""

import base64
from typing import get_args

from flask import Blueprint

from generator import limits
from generator.desk.answers import Answer, paper, problems_data
from generator.desk.asking import asked
from generator.desk.campaign import campaign
from generator.exchange import IMPORT_FORMATS
from generator.exchange.draft import Imported
from generator.markup import plain
from generator.problems import Place, Severity, mistake
from generator.rules.english import title_case
from generator.use_cases.exchange import preview_import
from generator.use_cases.writing import imports, saving
from generator.use_cases.writing.drafts import slug

routes = Blueprint("importing", __name__)

# Besides those that are recognised.
_ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "cp1252": "Western European (Windows)",
    "mac_roman": "Western European (old Mac)",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Chinese (simplified)",
    "big5": "Chinese (traditional)",
    "cp949": "Korean",
}


@routes.post("/choices")
def choices() -> Answer:
    return {
        "formats": IMPORT_FORMATS,
        "encodings": _ENCODINGS,
        "most_bytes": limits.DESK_REQUEST_BYTES * 2 // 3,
    }


def _preview() -> tuple[Imported, dict[str, str]]:
    ask = asked()
    sources: dict[str, bytes | str] = {}
    for file in ask.groups("files"):
        try:
            sources[file.text("name")] = base64.b64decode(file.text("base64", limits.DESK_REQUEST_BYTES))
        except ValueError:
            raise mistake(
                "this file did not arrive whole", "Choose it again.", Place(file.text("name"))
            ) from None
    title = " ".join(ask.text("title").split())
    pasted_name = slug(title) or "pasted"
    if (pasted := ask.text("pasted", limits.FILE_BYTES)).strip():
        sources[pasted_name] = pasted
    format, encoding = ask.choice("as", IMPORT_FORMATS), ask.choice("encoding", _ENCODINGS)
    preview = preview_import(sources, local=campaign().content, format=format, encoding=encoding)
    for table in preview.tables:
        if title and not table.title and table.place.path == pasted_name:
            preview.files[table.file] = imports.with_title(preview.files[table.file], table.id, title)
    return preview, imports.placed(campaign().files, preview.files, next(iter(sources), ""))


def _summary(preview: Imported) -> Answer:
    tables = []
    for table in preview.tables:
        title = plain(table.title) or title_case(table.id.replace("-", " "))
        tables.append({"id": table.id, "title": title, "rows": len(table.rows), "kind": table.kind})
    # Their places are in the sources, and not among the campaign's files.
    problems = sorted(preview.problems, key=lambda problem: get_args(Severity).index(problem.severity))
    return {"tables": tables, "problems": [problem.as_json() for problem in problems]}


@routes.post("/try")
def try_import() -> Answer:
    """The page is that of the table to `show`, or of the first."""
    preview, texts = _preview()
    ids = [table.id for table in preview.tables]
    shown = asked().text("show") if asked().text("show") in ids else next(iter(ids), "")
    document = imports.page_of(campaign().files, texts, shown) if shown else None
    return {**_summary(preview), "shown": shown, "paper": paper(document) if document else None}


@routes.post("/save")
def save() -> Answer:
    preview, texts = _preview()
    saved = saving.save_files(campaign().files, texts, {}, asked().flag("despite_errors"))
    campaign().forget()
    return {**_summary(preview), "is_written": saved.is_written, "faults": problems_data(saved.problems)}
