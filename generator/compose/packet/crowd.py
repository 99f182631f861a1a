"""The page for the people whom the GM runs: the patrons, opposed checks, and dice for everything else."""

from dataclasses import replace

from generator.blocks import Column, Grid, Group, Heading
from generator.compose.packet.evening import Evening, pinned_number
from generator.compose.packet.patrons import patron_blocks
from generator.document import Block, walk
from generator.markup import die_face, plain

_CHECKS = 12  # for each row, which is what fits across a page
_PLAIN_DICE = 20
_PLAIN_SIDES = (20, 20, 100, 12, 10, 8, 6, 4)


def crowd(evening: Evening) -> tuple[list[Block], dict[str, object]]:
    """The patrons, then the checks and the spare dice. Neither block is ever split."""
    patrons, data = patron_blocks(evening)
    checks, check_data = _checks(evening)
    dice, dice_data = _plain_dice(evening)
    watched = (*_head(evening, "patrons"), *patrons)
    rolled = (*_head(evening, "checks"), checks, *_head(evening, "dice"), dice)
    blocks: list[Block] = [Group(watched, "crowd keep"), Group(rolled, "crowd keep")]
    return blocks, {"patrons": data, "checks": check_data, "dice": dice_data}


def _head(evening: Evening, anchor: str) -> list[Block]:
    blocks = evening.say.blocks(f"{anchor}-head")
    return [replace(block, anchor=anchor) if isinstance(block, Heading) else block for block in blocks]


def _checks(evening: Evening) -> tuple[Block, list[dict[str, object]]]:
    """The layout lists who, the skill and its bonus. Each row gains a run of totals."""
    die, rows, data = evening.house.heat.check_die, [], list[dict[str, object]]()
    listed = (block for block in walk(evening.say.blocks("checks")) if isinstance(block, Grid))
    for at, (who, skill, stated, *_) in enumerate((*row, "0", "0") for grid in listed for row in grid.rows):
        line = ("checks", str(at + 1))
        draws = evening.lines.draws(line, evening.draws.at("check", at))
        bonus, faces = pinned_number(plain(stated)), draws.faces(_CHECKS, die)
        totals = [str(face + bonus).replace("-", "−") for face in faces]
        marked = (
            f"**{total}**" if face in (1, die) else total for face, total in zip(faces, totals, strict=True)
        )
        check = f"{skill} {bonus:+}".replace("-", "−")
        rows.append((who, evening.lines.marked(line, check, check), *marked))
        facts = {"who": plain(who), "skill": plain(skill), "bonus": bonus, "faces": faces}
        data.append({**facts, "totals": [face + bonus for face in faces]})
    columns = (Column("", 23), Column("", 21), *[Column(align="center")] * _CHECKS)
    return Grid(columns, tuple(rows), style="checks"), data


def _plain_dice(evening: Evening) -> tuple[Block, dict[str, list[int]]]:
    rows, data = [], dict[str, list[int]]()
    for at, sides in enumerate(_PLAIN_SIDES):
        line = ("dice", str(at + 1))
        draws = evening.lines.draws(line, evening.draws.at("plain", at))
        faces = draws.faces(_PLAIN_DICE, sides)
        name = evening.lines.marked(line, f"d{sides}", f"**d{sides}**")
        rows.append((name, " ".join(die_face(face, sides) for face in faces)))
        data.setdefault(f"d{sides}", []).extend(faces)
    return Grid((Column("", 6), Column()), tuple(rows), style="plain-dice"), data
