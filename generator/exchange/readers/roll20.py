"""The chat commands of Roll20's TableExport script."""

import re

from generator.exchange.draft import Cell, Draft, DraftRow, Report, within_rows
from generator.problems import excerpt

COMMAND = "!import-table"
ESCAPES = {" --": "[TABLEEXPORT:ESCAPE]", "--": "<%%-%%>", "[": "<%%91%%>", "]": "<%%93%%>"}
_NESTED = re.compile(r"\[\[1t\[([^\[\]]{1,200})\]\]\]")


def read_commands(lines: list[Cell], report: Report) -> list[Draft]:
    drafts: dict[str, Draft] = {}
    for line in lines:
        command, *fields = (part.strip() for part in re.split(r"\s--", line.text))
        if command not in (COMMAND, f"{COMMAND}-item") or not fields:
            if line.text:
                report.tell(line, "is no command, and was left out", "If it ends a row, join the two lines.")
            continue
        name, text, weight, *pictures = [*map(_unescaped, fields), "", ""]
        if any(pictures):
            report.tell(line._replace(text=" ".join(pictures)), "stands for a picture, and was left out")
        title = name.replace("-", " ").replace("_", " ")
        draft = drafts.setdefault(
            name, Draft(line.place, [], title=title[:1].upper() + title[1:], anchors=[name])
        )
        if command == COMMAND:
            draft.gm_only = text == "hide"
            continue
        if not re.fullmatch(r"\d{0,9}", weight, re.ASCII):
            report.error(line.place, f"the weight `{excerpt(weight)}` is not a whole number", "It is now 1.")
            weight = ""
        draft.rows.append(DraftRow(line.place, [_NESTED.sub(r"[[\1]]", text)], weight=int(weight or 1)))
        within_rows(len(draft.rows), draft.place)
    return list(drafts.values())


def _unescaped(text: str) -> str:
    for plain, escape in ESCAPES.items():
        text = text.replace(escape, plain)
    return text
