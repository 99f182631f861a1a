"""What `gen play` is asked for, and what every way of playing gives back."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.blocks import Paragraph
from generator.compose.play_words import Teller
from generator.document import Block
from generator.games.record import Amount, by_sign
from generator.games.visit import Trick
from generator.library.game_rules import values_of
from generator.problems import Place, Problem, excerpt, mistake
from generator.rules.money import Money


class PlayOptions(NamedTuple):
    """What `gen play` was asked for. Everything from `purse` on needs a tier."""

    name: str = ""  # inline Markdown
    rounds: int | None = None
    stake: str | None = None  # as typed
    script: Path | None = None
    tier: int | None = None
    purse: str | None = None
    trick: Trick | None = None
    cooling: str = ""
    tip_bonus: int = 0
    scene: str = ""  # minor or major, made on the way in
    warn: Callable[[list[Problem]], None] | None = None


class Told(NamedTuple):
    blocks: list[Block]
    data: dict[str, object]
    subtitle: str = ""


def typed_sum(text: str, teller: Teller, option: str) -> int:
    amount = teller.coinage.read_typed(text)
    if not amount:
        remedy = (
            f"Give a sum such as {teller.money(5 * teller.coinage.main.worth)}. For other coin, add --world."
        )
        raise mistake(f"`{excerpt(text)}` is not a sum that can be staked", remedy, Place(option))
    return int(amount)


def stake_of(teller: Teller, asked: PlayOptions) -> int:
    """The stake that was asked for, or else the game's own."""
    game = teller.game
    if asked.stake or "stake" not in game.values:
        return typed_sum(asked.stake or "1", teller, "--stake")
    values = values_of(teller.library, game)
    stake = values.whole("stake", 1, limits.NUMBER)
    values.finish()
    return stake if isinstance(values.values["stake"], Money) else typed_sum(str(stake), teller, "--stake")


def standing(teller: Teller, name: str, net: int) -> Paragraph:
    kind = by_sign(net, "ends-up", "ends-down", "ends-even")
    return Paragraph(teller.say(kind, who=name, sum=Amount(abs(net))), "lead")
