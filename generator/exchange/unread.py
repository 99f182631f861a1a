"""Formats that are known and not read. Each is refused by its name, since a guess at it would be wrong."""

import re

from generator.files import skimmed
from generator.problems import Place, mistake

_PASTE = "Copy the table from it and paste it into `gen import -`."
_RETYPE = "Retype its tables as numbered lists. To read the lines as they are, add `--from text`."
_PAD_MARKUP = rb"\[[@!#|]|\{\d*d\d|^ *\d+(?:-\d+)?:|^(?:roll|type|set|use|shuffle): |^endtable"
# `Table:` also captions a table in Markdown, and may title a numbered list.
_PAD = rb"(?i)\A(?!.*^\|[ :]*-)(?>.*?^ *table ?:)(?:.*?(?:%b)|(?!.*^\d).*^table ?:)" % _PAD_MARKUP
_PAD += rb"|\A;[^\n]*\.ipt\b"  # the comment that the program starts a file with
_BINARY = [
    (rb"\A%PDF", "a PDF", _PASTE),
    (rb"\A\xd0\xcf\x11\xe0", "an old or password-protected Office file", "Save it as .xlsx or plain text."),
    (rb"\A\{\\rtf", "rich text", "Save it as plain text."),
    (rb"\APK.*word/document\.xml", "a Word document", f"{_PASTE} Or save it as a web page."),
    (rb"\APK.{0,99}opendocument", "an OpenDocument file", "Save it as .xlsx, .csv or a web page."),
    (rb"\APK\x03\x04(?!.*xl/)", "a zip archive", "Unzip it, and import the folder."),
    (rb"\AMANIFEST-\d+$", "a Foundry pack in LevelDB", "Turn it into JSON with `fvtt package unpack`."),
]
_TEXT = [
    (rb"^(?:tables|rules|sheets|games|packs): *\n+ +[\w-]+: *$", "our own YAML", "Put it in `content`."),
    (_PAD, "an Inspiration Pad Pro generator", _RETYPE),
    (rb"^;[^;\n]+\n(?:#[^\n]*+|\n)*+\d+,", "a Hex Describe table", _RETYPE),
    (rb"^:\w[^\n]*\n+\d+(?:-\d+)?,", "a TableSmith table", _RETYPE),
    (rb'"Floor": *\d+,\s*"Ceiling"', "Dataforged", "Import its oracles from Datasworn, which replaced it."),
]


def refuse_unread(data: bytes, name: str, is_told: bool) -> None:
    """If the GM has said what it is, only a file that is not text is refused."""
    letters = skimmed(data)
    for mark, kind, remedy in _BINARY if is_told or data.startswith(b"PK") else _BINARY + _TEXT:
        if re.search(mark, letters, re.M | re.S) or (mark is _PAD and name.lower().endswith(".ipt")):
            raise mistake(f"this is {kind}, which cannot be imported", remedy, Place(name), code="file")
