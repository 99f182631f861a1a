"""What a game's edge means in coin, and how to fix one that loses the house money. For the GM edition."""

from fractions import Fraction

from generator.blocks import Box, Column, Grid, Paragraph
from generator.compose.mechanics.presenter import presenter
from generator.compose.play_words import Teller
from generator.document import Block
from generator.games.fixes import Fix
from generator.library.game_edge import as_rule, as_setting, fixes, percent, player_edge
from generator.library.game_rules import rules_of, tier_rules, values_of
from generator.library.library import Library
from generator.rules.items import Game
from generator.rules.money import Coinage

_NIGHT_ROUNDS = 20  # unless the game states `night_rounds`
_ROUND_STAKE = 100  # for a game that is played in no house


def balance_box(library: Library, game: Game, tier: int | None = None, with_flags: bool = False) -> Box:
    """The caller keeps it out of the player edition. A book gives a fix as a rule, with no flags."""
    edge, teller = player_edge(library, game), Teller(library, game)
    if edge is None:
        blocks: list[Block] = [Paragraph(_unbanked(library, teller))]
    elif not edge:
        blocks = [Paragraph(teller.say("edge-fair"))]
    else:
        verdict = teller.say("edge-player" if edge > 0 else "edge-house", share=percent(abs(edge)))
        blocks = [Paragraph(verdict), _night(library, teller, edge, tier)]
    if not edge or edge < 0:
        return Box(tuple(blocks), "note", teller.say("edge-title"))
    blocks.append(Paragraph(_fix(teller, fixes(library, game), with_flags)))
    return Box(tuple(blocks), "warning", teller.say("edge-title"))


def advice(library: Library, game: Game) -> str:
    """For a game that the house does not win: why it has no edge, or how to give it one."""
    edge, teller = player_edge(library, game), Teller(library, game)
    if edge is None:
        return _unbanked(library, teller)
    return _fix(teller, fixes(library, game), with_flags=False)


def night_rounds(library: Library, game: Game) -> int:
    values = values_of(library, game)
    rounds = values.whole_if_any("night_rounds", 1, 10_000) or _NIGHT_ROUNDS
    values.finish()
    return rounds


def tier_stakes(library: Library, tier: int | None) -> dict[int, tuple[int, int]]:
    """The lowest and highest stake at that tier, or at each."""
    houses = {number: tier_rules(library, number) for number in ([tier] if tier else library.world.tiers)}
    return {number: (one.min_stake, one.max_stake or one.big_stake) for number, one in houses.items()}


def night_sum(coinage: Coinage, mean: Fraction) -> str:
    sign = "" if abs(mean) < 1 else "+" if mean > 0 else "−"
    return sign + _rounded(coinage, abs(mean))


def _night(library: Library, teller: Teller, edge: Fraction, tier: int | None) -> Block:
    rounds = night_rounds(library, teller.game)
    night, way = teller.phrase("night", rounds=rounds), "night-up" if edge > 0 else "night-down"
    share = abs(edge) * rounds
    if teller.has_own_currency and not tier:
        stake, mean = teller.money(_ROUND_STAKE), teller.money(share * _ROUND_STAKE)
        result = teller.phrase(way, sum=mean, stake=stake)
        return Paragraph(teller.say("night-anywhere", night=night, result=result))

    coinage, stakes = library.world.coinage, tier_stakes(library, tier)

    def ending(stake: int) -> str:
        return teller.phrase(way, sum=_rounded(coinage, share * stake), stake=coinage.write(stake))

    if tier:
        low, high = map(ending, stakes[tier])
        house = tier_rules(library, tier).name
        return Paragraph(teller.say("night-in-house", night=night, house=house, low=low, high=high))

    def cells(stake: int) -> tuple[str, str]:
        return coinage.write(stake), night_sum(coinage, edge * rounds * stake)

    # One line to a tier, so that the box fits in a book's column under its game.
    rows = tuple((str(at), *cells(low), *cells(high)) for at, (low, high) in stakes.items())
    columns = (Column("Tier"), *(Column(header, align="right") for header in ("Staking", "Ends") * 2))
    return Grid(columns, rows, teller.say("night-by-house", night=night), style="figures")


def _rounded(coinage: Coinage, amount: Fraction) -> str:
    """In one coin, since an average needs no small change."""
    if amount < 1:
        return f"under {coinage.write(1)}"
    worth = next((coin.worth for coin in coinage.coins if amount >= 3 * coin.worth), 1)
    return coinage.write(round(amount / worth) * worth)


def _fix(teller: Teller, found: list[Fix], with_flags: bool) -> str:
    if not found:
        return teller.say("mend-none")
    offers = {"mend-least": found[0]}
    nearest = min(found, key=lambda fix: fix.steps)
    if nearest is not found[0]:
        offers["mend-nearest"] = nearest
    sentences = []
    for kind, fix in offers.items():
        rule, setting = as_rule(teller.library, teller.game, fix), as_setting(teller.game, fix)
        sentences.append(teller.say(kind, rule=rule, setting=setting, share=percent(-fix.expected)))
        if with_flags:
            sentences.append(teller.say("mend-flag", setting=setting))
    return " ".join(sentences)


def _unbanked(library: Library, teller: Teller) -> str:
    verdict = presenter(teller.game.mechanic).verdict
    return verdict(rules_of(library, teller.game), teller) if verdict else teller.say("edge-skill")
