"""A kept file as a sheet: its lines, joined to the rules and layout of the sheet that it was rolled from."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from generator.library.kept_file import KeptFile
from generator.library.map_fields import with_key
from generator.library.shapes.kept import lines_of
from generator.markup import literal, plain
from generator.problems import (
    ContentError,
    Place,
    Problem,
    Severity,
    excerpt,
    has_errors,
    mistake,
    no_such,
    suggest,
)
from generator.rules.kept import NIGHT, Kept, Lines, children
from generator.rules.plot import Path, Written, texts_in
from generator.rules.scope import Content
from generator.rules.sheet import Field, Sheet
from generator.rules.template import Template


def kept_sheet(file: KeptFile, content: Content) -> Sheet:
    """`content` is seen from the file's own world. Raises ContentError if the two do not fit."""
    keys = file.keys
    id, place = keys["sheet"]
    base = content.find(id) if id in content.items else None
    if not isinstance(base, Sheet):
        known = [item.id for item in content.items.values() if isinstance(item, Sheet)]
        remedy = "Put that sheet back among the content, or name another here."
        raise ContentError([no_such("sheet", id, known, place, remedy)])
    if keys["tier"] not in content.world.tiers:
        message = f"the world `{content.world.id}` has no tier {keys['tier']}"
        raise mistake(message, f"Give 1 to {content.world.tiers[-1]}.", place)

    if "burglary" in dict(children(lines_of(keys).fields)):  # it was kept with a map's key
        base = with_key(content, base)

    fit = _Fit(content, place)
    nights = {number: fit.lines(base, lines) for number, lines in keys.get("nights", {}).items()}
    lines = fit.lines(base, lines_of(keys))
    if has_errors(fit.problems):
        raise ContentError(fit.problems)
    file.warnings += [problem for problem in fit.problems if problem not in file.warnings]
    name = lines.at(("name",))
    is_named = isinstance(name, Template) and not any(name.slots()) and ("name",) not in lines.secrets
    has_public_name = is_named and "name" in base.fields and not base.fields["name"].gm_only
    return replace(
        base,
        id=file.id,
        title=literal(plain(name.source)) if isinstance(name, Template) and has_public_name else base.title,
        place=place,
        pack=content.world.id,
        tier=keys["tier"],
        replaces=None,
        bases=(base.id, *base.bases),
        gm_only=base.gm_only or keys.get("audience") == "gm" or () in lines.marked,
        kept=Kept(base.id, keys.get("seed", file.id), lines, nights, keys.get("presets", ())),
    )


class _Fit:
    """Checks that each line has the form which its field needs."""

    def __init__(self, content: Content, place: Place) -> None:
        self._content, self._place = content, place
        self.problems: list[Problem] = []

    def lines(self, sheet: Sheet, lines: Lines) -> Lines:
        """The same lines, with each field that holds a marked secret among the secrets."""
        secrets = set(lines.secrets)
        for path, field, line, is_public in self._fields(sheet, lines.fields, (), not sheet.gm_only):
            inside = [marked for marked in lines.marked if marked[: len(path)] == path]
            # A nested sheet's fields answer for themselves.
            depth = len(path) + bool(field.how_many) if field.sheet else None
            if is_public and any(depth is None or len(marked) <= depth for marked in inside):
                secrets.add(path)
                message = f"`{'.'.join(path)}` is marked as the GM's, so all of it is withheld from players"
                remedy = "Move the secret to one of the GM's lines, or to a `<!-- note -->`."
                if path not in lines.secrets:
                    self._report(line, message, remedy, "warning")
        return lines._replace(secrets=frozenset(secrets))

    def _fields(
        self, sheet: Sheet, group: Written, at: Path, is_public: bool
    ) -> Iterator[tuple[Path, Field, Written, bool]]:
        for name, line in children(group):
            field, path = sheet.fields.get(name), (*at, name)
            if field is None and path == (NIGHT,):
                field = Field(NIGHT, self._place, sheet=self._content.world.roles[NIGHT], gm_only=True)
            if field is None:
                message = f"`{sheet.id}` has no field `{excerpt(name)}`, so this line is not on its page"
                self._report(line, message, suggest(name, sheet.fields, "Remove it."), "warning")
                continue
            yield path, field, line, is_public and not field.gm_only
            if field.how_many and isinstance(line, Template | Mapping):
                self._report(line, f"`{name}` is a list", "Start each entry on its own line, with `- `.")
                continue
            inner = self._content.find(field.sheet) if field.sheet else None
            for number, entry in children(line) if field.how_many else [("", line)]:
                needs_group = field.sheet or field.plan is not None or field.plot is not None
                if needs_group and not isinstance(entry, Mapping):
                    remedy = "Put its parts on indented lines under it, as `name: text`."
                    self._report(entry, f"`{name}` is made of several parts", remedy)
                elif isinstance(inner, Sheet):
                    is_seen = is_public and not field.gm_only and not inner.gm_only
                    yield from self._fields(inner, entry, (*path, number) if number else path, is_seen)

    def _report(self, line: Written, message: str, remedy: str, severity: Severity = "error") -> None:
        place = next((text.place for text in texts_in(line)), None) or self._place
        self.problems.append(Problem(place, message, remedy, severity))
