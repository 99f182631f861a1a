"""The results of `gen roll`."""

from collections.abc import Sequence

from generator import limits
from generator.blocks import Column, Grid, Masthead
from generator.chance.dice import Dice
from generator.chance.draws import Draws
from generator.compose.items import dice_label
from generator.document import Document, Edition, Part
from generator.library.table_rolls import TableRolls
from generator.markup import plain
from generator.problems import mistake
from generator.rules.roller import Pick


def dice_document(dice: Dice, seed: str, count: int, modifier: int, unique: bool) -> Document:
    if count * sum(pool.size for pool in dice.pools) > limits.RUN_STEPS:
        raise mistake(
            f"that is over the limit of {limits.RUN_STEPS:,} dice in all",
            "Ask for fewer rolls.",
            code="limit",
        )
    draws = Draws(seed).at("dice")
    rolls = _distinct_rolls(dice, draws, count) if unique else [dice.roll(draws) for _ in range(count)]
    results = [
        {"total": total + modifier, "text": str(total + modifier), "faces": faces} for total, faces in rolls
    ]
    title = dice_label(dice.text) + (f" {modifier:+}".replace("-", "−") if modifier else "")
    rows = tuple((str(total + modifier), f"{title}: {', '.join(map(str, faces))}") for total, faces in rolls)
    grid = Grid((Column(align="right"), Column()), rows, style="rolled")
    return _document(title, grid, {"seed": seed, "results": results})


def _distinct_rolls(dice: Dice, draws: Draws, count: int) -> list[tuple[int, list[int]]]:
    available = len(dice.distribution.weights)
    if count > available:
        raise mistake(
            f"{count} different totals are asked of {dice}, which has only {available}", "Ask for fewer."
        )
    found: dict[int, list[int]] = {}
    for _ in range(limits.RUN_STEPS // (4 + sum(pool.size for pool in dice.pools))):
        total, faces = dice.roll(draws)
        found.setdefault(total, faces)
        if len(found) == count:
            return list(found.items())
    raise mistake(f"some totals of {dice} are too rare to roll {count} different ones", "Ask for fewer.")


def table_document(rolls: TableRolls, picks: Sequence[Pick], seed: str, edition: Edition) -> Document:
    table = rolls.table
    if edition == "player" and rolls.roller.secret:
        message = f"`{table.id}` is for the GM alone, or draws on something that is"
        raise mistake(message, "Leave out --edition player.", table.place, code="secret")
    data: dict[str, object] = {"seed": seed, "results": [pick_data(pick) for pick in picks]}
    if table.tiered:
        data["tier"] = rolls.roller.tier
    headers = (
        [dice_label(rolls.lookup.dice.text), *table.columns]
        if table.columns
        else [""] * (len(picks[0].cells) + 1)
    )
    columns = (Column(headers[0], align="right"), *map(Column, headers[1:]))
    grid = Grid(columns, tuple((str(pick.total), *pick.cells) for pick in picks), style="rolled")
    return _document(table.title, grid, data)


def pick_data(pick: Pick) -> dict[str, object]:
    data: dict[str, object] = {"total": pick.total, "text": plain(pick.text)}
    if pick.table.columns or len(pick.cells) > 1:
        data["cells"] = [plain(cell) for cell in pick.cells]
    return data


def _document(title: str, grid: Grid, data: dict[str, object]) -> Document:
    part = Part(plain(title), (Masthead(title), grid), style="results")
    return Document(plain(title), (part,), data=data)
