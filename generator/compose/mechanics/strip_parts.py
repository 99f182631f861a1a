"""What a strip is made from: the house's side of a game, rolled in advance. No round depends on another."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from generator.blocks import Column, Grid
from generator.chance.draws import Draws
from generator.document import Block
from generator.library.library import Library
from generator.rules.items import Game

NUMBER_WIDTH = 6  # per cent of the page, for a round's tick box and number


class Say(Protocol):
    """The packet's sentences and layouts."""

    def __call__(self, key: str, /, **facts: object) -> str: ...

    def blocks(self, page: str, /, **facts: object) -> tuple[Block, ...]: ...


class Strip(NamedTuple):
    notes: Sequence[Block]  # how to run the game
    grid: Grid
    rounds: list[dict[str, object]]


class Rival(NamedTuple):
    """Someone whom the plot seats at a game."""

    name: str
    short_name: str
    bonus: int
    note: str = ""


class Order(NamedTuple):
    """What is asked of one strip."""

    library: Library
    say: Say
    game: Game
    rounds: Sequence[Draws]  # one address a round
    regulars: Sequence[str]
    crowded: bool
    rivals: Sequence[Rival] = ()  # in a big hand


def tick(number: int) -> str:
    return f"☐\u00a0{number}"


def side_by_side(columns: Sequence[Column], rounds: Sequence[Sequence[str]], across: int) -> Grid:
    """Rounds run across the page and then down, so that a longer strip moves none of them."""
    unit = (Column("", NUMBER_WIDTH), *(replace(column, width=column.width / across) for column in columns))
    cells = [(tick(number), *round) for number, round in enumerate(rounds, 1)]
    cells += [("",) * len(unit)] * (-len(cells) % across)
    rows = tuple(sum(cells[at : at + across], ()) for at in range(0, len(cells), across))
    return Grid(unit * across, rows, style=f"strip by-{len(unit)}")
