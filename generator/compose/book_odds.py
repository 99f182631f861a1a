"""The odds of all a book's games, gathered on one page for the GM."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from generator.blocks import Column, Grid, Heading, Paragraph
from generator.compose.balance import advice, night_rounds, night_sum, tier_stakes
from generator.compose.halves import in_halves
from generator.compose.items import ItemPrinter
from generator.compose.play_words import Teller
from generator.document import Block
from generator.games.wager import WagerRules
from generator.library.game_edge import describe_edge, percent, player_edge
from generator.library.game_rules import rules_of
from generator.library.library import Library
from generator.rules.items import Game

_EDGE = (
    "The **edge** is the share of all that is staked which one side keeps in the long run, "
    "with best play and no cheating."
)
_BETS = (
    "Best play means choosing each bet by the dice on show. "
    "Anyone who makes the same bet all night, come what may, faces that bet's own edge."
)


def odds_blocks(printer: ItemPrinter, games: Sequence[Game]) -> list[Block]:
    library = printer.library
    edges = {game: player_edge(library, game) for game in games}
    blocks: list[Block] = [Paragraph(_EDGE), Paragraph(_BETS)]
    for game, edge in edges.items():
        if edge is None or edge > 0:
            title = f"{game.title}: {describe_edge(edge)}" if edge else game.title
            blocks += [Heading(title, 3), Paragraph(advice(library, game))]
    if bets := tuple(row for game in games for row in _bets(library, game)):
        columns = (
            Column("Game"),
            Column("Bet"),
            Column("Wins", align="right"),
            Column("Edge", align="right"),
        )
        blocks.append(Grid(columns, bets, "Each bet, if made every round", style="figures bets"))
    banked = {game: edge for game, edge in edges.items() if edge is not None}
    return [*in_halves(blocks), *_nights(library, banked, printer.tier)]


def _bets(library: Library, game: Game) -> Iterator[tuple[str, ...]]:
    rules = rules_of(library, game)
    if not isinstance(rules, WagerRules):
        return
    total = sum(weight for _, weight, _ in rules.cases)
    for at, (bet, value) in enumerate(zip(rules.bets, rules.bet_values(())[()], strict=True)):
        wins = sum(weight for _, weight, returns in rules.cases if returns[at] > 1)
        yield (
            "" if at else f"**{game.title}**",
            bet.title,
            percent(Fraction(wins, total)),
            describe_edge(value),
        )


def _nights(library: Library, edges: dict[Game, Fraction], tier: int | None) -> Iterator[Block]:
    """A table for the lowest stake of each tier, and one for the highest."""
    coinage, stakes = library.world.coinage, tier_stakes(library, tier)
    in_coin = {game: edge for game, edge in edges.items() if not Teller(library, game).has_own_currency}
    for end, word in enumerate(("lowest", "highest") if in_coin else ()):
        columns = [Column("Game"), Column("Edge"), Column("Rounds", align="center")]
        columns += [
            Column(f"Tier {at}\\\n{coinage.write(pair[end])}", align="right") for at, pair in stakes.items()
        ]
        rows = []
        for game, edge in in_coin.items():
            rounds = night_rounds(library, game)
            sums = (night_sum(coinage, edge * rounds * pair[end]) for pair in stakes.values())
            rows.append((game.title, describe_edge(edge), str(rounds), *sums))
        caption = f"Where a player expects to end the night, at the {word} stakes"
        yield Grid(
            tuple(columns), tuple(rows), caption, style="figures nights" + " if-room" * (word == "lowest")
        )
