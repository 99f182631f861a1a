"""A game resolved from a seed and told roll by roll."""

from generator.blocks import Heading, Masthead
from generator.chance.draws import Draws
from generator.compose.audience import check_rules
from generator.compose.mechanics.play_parts import PlayOptions, Told, stake_of, standing, typed_sum
from generator.compose.mechanics.presenter import presenter
from generator.compose.play_words import Teller
from generator.document import Block, Document, Edition, Part
from generator.games.record import Amount, Bettor, Log, TableGame
from generator.games.visit import Guest, Visit
from generator.library.game_rules import heat_rules, rules_of, tier_rules
from generator.library.library import Library
from generator.markup import plain
from generator.problems import Place, excerpt, mistake
from generator.rules.items import Game, Item
from generator.rules.template import Template
from generator.rules.world import HOUSE_ROLES

_PURSE_IN_STAKES = 20


def play_document(
    library: Library, game: Game, seed: str, asked: PlayOptions, command: str = "", edition: Edition = "gm"
) -> Document:
    library = _world_of_stake(library, game, asked)
    check_rules(library, game, edition)
    for role in HOUSE_ROLES if asked.tier else ():
        check_rules(library, library.role(role, Item), edition)
    rules, draws = rules_of(library, game), Draws(seed).at("play", game.id)
    teller = Teller(library, game, in_coin=asked.tier is not None)
    if asked.stake and not teller.coinage.read_typed(asked.stake):
        teller = Teller(library, game, in_coin=True)
    asked = asked._replace(name=asked.name or teller.say("name"))
    shown = presenter(game.mechanic)
    if asked.script and not shown.takes_script:
        remedy = "Scripts are for a game whose mechanic is `contest`."
        raise mistake(f"`{game.id}` takes no script", remedy, Place("--script"))
    if isinstance(rules, TableGame) and asked.tier:
        told = _visit(library, rules, teller, asked, asked.tier, draws)
    elif isinstance(rules, TableGame):
        told = _rounds(rules, teller, asked, stake_of(teller, asked), draws)
    elif shown.play and not asked.tier:
        told = shown.play(rules, teller, asked, draws)
    else:
        raise mistake(f"`{game.id}` is not played at a house's tables", "Leave out --tier.", Place("--tier"))
    title = plain(game.title)
    blocks = (Masthead(game.title, subtitle=told.subtitle), *told.blocks)
    data = {"seed": seed, "game": game.id, "unit": teller.coinage.unit, **told.data}
    return Document(title, (Part(title, blocks, library.look_of(game)),), command=command, data=data)


def _world_of_stake(library: Library, game: Game, asked: PlayOptions) -> Library:
    """A game from another world is played there, if the stake is written as that world writes its sums."""
    home = library.home_of(game)
    stake = asked.stake or ""
    stated = game.values.get("stake")
    if not stake and not asked.tier and isinstance(stated, Template):
        stake = stated.source
    is_foreign = home.world.coinage.read(stake) and not library.world.coinage.read_content(stake)
    # A game with its own `currency` counts a stake that names it in whole units, in any world.
    names_currency = "currency" in game.values and stake.rstrip()[-1:].isalpha()
    return home if is_foreign and not names_currency else library


def _rounds(game: TableGame, teller: Teller, asked: PlayOptions, stake: int, draws: Draws) -> Told:
    blocks, rounds, total, many = list[Block](), [], 0, (asked.rounds or 1) > 1
    for number in range(1, (asked.rounds or 1) + 1):
        log = Log()
        net = game.play(Bettor(asked.name, stake), draws.at(number), log).net
        total += net
        if many:
            blocks.append(Heading(f"Round {number}"))
        blocks += teller.blocks(log)
        rounds.append({"stake": int(stake), "net": int(net), "events": teller.data(log)})
    if many:
        blocks += [Heading("Settling up"), standing(teller, asked.name, total)]
    return Told(blocks, {"rounds": rounds, "net": total}, f"For a stake of {teller.money(stake)}")


def _visit(
    library: Library, game: TableGame, teller: Teller, asked: PlayOptions, number: int, draws: Draws
) -> Told:
    tier, wanted = tier_rules(library, number), asked.rounds or 1
    stake = typed_sum(asked.stake, teller, "--stake") if asked.stake else tier.min_stake
    tier.check_stake(stake)
    purse = (
        typed_sum(asked.purse, teller, "--purse") if asked.purse else stake * max(wanted, _PURSE_IN_STAKES)
    )
    if purse < stake:
        raise mistake(
            f"a purse of {teller.money(purse)} cannot cover {teller.money(stake)}",
            "Lower the stake.",
            Place("--purse"),
        )
    guest, log = Guest(asked.name, purse), Log()
    visit, blocks, rounds = Visit(heat_rules(library), tier, [guest], log), list[Block](), []
    if asked.trick and asked.trick.way not in visit.rules.ways:
        message = f"`{excerpt(asked.trick.way)}` is not a way to cheat in this world"
        raise mistake(
            message, f"Use one of: {', '.join(visit.rules.ways)}.", Place("--cheat"), code="unknown"
        )
    if asked.scene:
        visit.make_scene(guest, asked.scene == "major", draws.at("scene"))
    for turn in range(1, wanted + 1):
        if visit.busted(guest):
            break
        before, bet = guest.purse, min(stake, visit.most_stake(guest, game))
        if bet < tier.min_stake:
            log.add("cannot-stake", who=guest.name)
            break
        visit.play(guest, game, bet, draws.at(turn), asked.trick)
        if visit.watched(guest):
            visit.cool(guest, asked.cooling, tier.min_stake, asked.tip_bonus, draws.at(turn))
        blocks += [Heading(f"Round {turn}"), *teller.blocks(log)]
        facts = {"stake": int(bet), "net": guest.purse - before, "heat": guest.heat}
        rounds.append({**facts, "events": teller.data(log)})
        log.clear()
    if asked.trick and not guest.tricks_tried:
        log.add("no-opening", who=guest.name)
    if visit.large_win(guest) and not visit.busted(guest):
        log.add("large-win", sum=Amount(guest.winnings))
    blocks += [
        Heading("Settling up"),
        *teller.blocks(log),
        standing(teller, guest.name, guest.purse - purse),
    ]
    ledger = [
        {"who": plain(line.who), "reason": line.reason, "amount": int(line.amount), "purse": line.purse}
        for line in visit.ledger
    ]
    data = {"rounds": rounds, "events": teller.data(log), "ledger": ledger, "net": guest.purse - purse}
    ending = {"tier": number, "purse": guest.purse, "heat": guest.heat, "busted": visit.busted(guest)}
    subtitle = f"{tier.name}, for {teller.money(stake)} a round from a purse of {teller.money(purse)}"
    return Told(blocks, {**data, **ending}, subtitle)
