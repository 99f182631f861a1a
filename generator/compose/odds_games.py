"""The exact odds of a game, under the settings in force."""

from generator.compose.balance import balance_box
from generator.compose.mechanics.odds_parts import Expectation, Odds
from generator.compose.mechanics.presenter import presenter
from generator.compose.odds import odds_document, outcome_data
from generator.compose.play_words import Teller
from generator.document import Block, Document, GmOnly
from generator.library.game_rules import rules_of
from generator.library.library import Library
from generator.rules.items import Game


def game_odds(library: Library, game: Game, tier: int | None = None, drawn: bool = False) -> Document:
    """The page of `gen odds`, which gives what a player expects in either edition."""
    odds = _odds(library, game, drawn)
    blocks: list[Block] = []
    for block in odds.blocks:
        blocks += block.blocks if isinstance(block, Expectation) else [block]
    blocks.append(GmOnly((balance_box(library, game, tier, with_flags=True),)))
    data = {"outcomes": outcome_data(odds.bars), "expected": str(odds.expected), **odds.more}
    return odds_document(game.title, odds.subtitle, blocks, data, library.look_of(game))


def game_chances(library: Library, game: Game) -> tuple[str, list[Block]]:
    """A subtitle and blocks for players: the chances, with no word of who the game favours."""
    odds = _odds(library, game, drawn=True, with_means=False)
    return odds.subtitle, [block for block in odds.blocks if not isinstance(block, Expectation)]


def _odds(library: Library, game: Game, drawn: bool, with_means: bool = True) -> Odds:
    return presenter(game.mechanic).odds(rules_of(library, game), Teller(library, game), drawn, with_means)
