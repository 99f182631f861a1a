"""Filling in a sheet's layout so that each text knows which lines it shows."""

import re
from collections.abc import Iterator
from dataclasses import replace

from generator.blocks import Paragraph
from generator.document import Block, Container
from generator.lined import Lined, Piece, whole_line
from generator.markup import plain
from generator.rules.expression import Expression
from generator.rules.kept import NIGHT
from generator.rules.plot import Path
from generator.rules.rolled_sheet import PRONOUN_NAMES, SHORT_NAME, RolledSheet
from generator.rules.scope import Budget, Content, Frame
from generator.rules.sheet_lines import SheetLines, label_of
from generator.rules.template import Template
from generator.rules.unrolled import Unrolled
from generator.rules.values import Record, Value, member_of, show

_MARKS = re.compile(r"[*_\\]")


class LineReader(Unrolled):
    def __init__(self, content: Content, lines: SheetLines, budget: Budget) -> None:
        super().__init__(content, lines.root.tier, budget)
        self._lines = lines
        # By identity. Equal numbers may be one object, so only a list's entries are looked for among those.
        self._paths: dict[int, Path] = {id(lines.root): ()}
        for path, line in lines.items():
            if isinstance(line.value, Record) or path[-1].isdecimal():
                self._paths.setdefault(id(line.value), path)
        for line in lines.values():  # a sheet stands where it was rolled, whoever mentions it first
            self._paths[id(line.owner)] = line.owner.path[len(lines.root.path) :]

    def line_of(self, value: Value) -> str:
        return ".".join(self._paths.get(id(value), ()))

    def line_in(self, sheet: Value, name: str) -> str:
        """The line that holds a field of a sheet: its own, or that of the same name which it was given."""
        path = self._paths.get(id(sheet))
        if path is None:
            return ""
        for owner in (path, path[:-1]):
            if (*owner, name) in self._lines:
                return ".".join((*owner, name))
        return ".".join(path)

    def recognised(self, sheet: RolledSheet, text: str) -> str:
        """For a text that is already filled in, such as "Speed 30 ft.". Its lines are found by name."""
        words, pieces, rolled = plain(text), [], ""
        for name, field in sheet.sheet.fields.items():
            value = sheet.entry(name).value
            if isinstance(value, RolledSheet | tuple) or not (shown := plain(show(value))):
                continue
            stated = rf"{re.escape(label_of(field.key))} \+?{re.escape(shown)}(?!\w)"
            if found := re.search(stated, words, re.IGNORECASE):
                pieces.append(Piece(self.line_in(sheet, name), found[0], found.start()))
            elif isinstance(value, Record) and words.startswith(shown):
                rolled = self.line_in(sheet, name)
        if pieces:
            return Lined(text, tuple(sorted(pieces, key=lambda piece: piece.at)))
        return whole_line(rolled or self.line_of(sheet), text)

    def text(self, template: Template, frame: Frame) -> str:
        answers: list[str] = []

        def answer(expression: Expression) -> str:
            answers.append(self._answer(expression, frame))
            return answers[-1]

        text = template.fill(answer)
        was_secret, pieces, before = self.secret, [], ""
        given = iter(answers)
        for part in template.parts:
            if isinstance(part, str):
                before += part
                continue
            said = next(given)
            for path, shown in self._shown_by(part.expression, said, frame):
                pieces.append(Piece(".".join(path), shown, len(_MARKS.sub("", before))))
            before += said
        self.secret = was_secret  # looking for the lines must withhold nothing
        return Lined(text, tuple(pieces)) if pieces else text

    def _shown_by(self, expression: Expression, said: str, frame: Frame) -> Iterator[tuple[Path, str]]:
        paths = [self._path_read(names, frame) for names in expression.paths]
        paths = list(dict.fromkeys(filter(None, paths)))
        if len(paths) > 1:  # it is taken to be about the one that it shows most of
            texts = {path: show(self._lines[path].value) for path in paths}
            paths = sorted(
                (path for path in paths if texts[path] in said), key=lambda path: -len(texts[path])
            )
        for path in paths[:1]:
            yield from self._run_together(path) or [(self._original(path), said)]

    def _original(self, path: Path) -> Path:
        """A night's line that only repeats the house's, as the cashier's name does, gives way to it."""
        line = self._lines.get(path)
        for read in line.reads if line and path[0] == NIGHT else ():
            if read in self._lines and show(self._lines[read].value) == show(self._lines[path].value):
                return read
        return path

    def _run_together(self, path: Path) -> list[tuple[Path, str]]:
        """A field that only joins others, as a description may, gives way to them."""
        line = self._lines[path]
        if len(line.reads) < 2 or not all(read in self._lines for read in line.reads):
            return []
        parts = [(read, show(self._lines[read].value)) for read in line.reads]
        return parts if " ".join(text for _, text in parts).split() == show(line.value).split() else []

    def _path_read(self, names: Path, frame: Frame) -> Path:
        """The line that a dotted name reads. Nothing, if it reads a rule or a setting."""
        value: Value | None = frame.holder(names[0])
        path = self._paths.get(id(value))
        for name in names:
            if isinstance(value, RolledSheet) and name not in value.sheet.fields:
                name = "pronouns" if name in PRONOUN_NAMES else "name" if name == SHORT_NAME else name
            value = member_of(value, name)
            if isinstance(value, RolledSheet) or (path is None and name == "entry"):
                path = self._paths.get(id(value))
            elif path is not None and (*path, name) in self._lines:
                path = (*path, name)
            else:
                break
        return path if path and path in self._lines else ()


def relined(block: Block, text: Lined) -> Block:
    """Reading Markdown makes new strings, which must learn again what the whole text knew."""
    if isinstance(block, Paragraph):
        return replace(block, text=Lined(block.text, text.pieces))
    if isinstance(block, Container):
        return replace(block, blocks=tuple(relined(inner, text) for inner in block.blocks))
    return block
