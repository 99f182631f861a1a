"""An aid as Parts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from generator.blocks import Card, CardMode, Deck, Group, Masthead
from generator.compose.aids.blocks import PAGE
from generator.compose.aids.card_fit import one_size
from generator.compose.aids.kit import REFERENCE, suits, unmet
from generator.compose.aids.rows import TableRows
from generator.compose.audience import may_work_out
from generator.compose.cheats import cheats_for_aid
from generator.compose.items import ItemPrinter
from generator.compose.layout import filler_for
from generator.document import Block, GmOnly, Part, walk
from generator.library.game_rules import rules_of
from generator.library.library import Library
from generator.markup import plain
from generator.problems import ContentError, mistake
from generator.rules.aid import Aid
from generator.rules.expression import Expression
from generator.rules.items import Game, Item
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.scope import Frame, TierRecord
from generator.rules.unrolled import Unrolled
from generator.rules.values import Names, Value, show

_GM_ONLY = "Leave out --edition player, and give the aid `audience: gm`."


class _Exact(Unrolled):
    """All that an aid reads is known by now, bar the tier, so a name that is not found is a mistake."""

    def _known(self, expression: Expression, frame: Frame) -> str:
        try:
            return show(expression.evaluate(frame))
        except ContentError as error:
            if not self._wants_tier(error):
                raise
            return self._sketch(expression.term, frame)


def aid_parts(
    printer: ItemPrinter, aid: Aid, rolled: Sequence[RolledSheet] = (), cards: CardMode = "duplex"
) -> list[Part]:
    """`rolled` is from `roll_for`. Each `page` is a Part, and so is each run of cards or of other blocks."""
    library = printer.library
    _check_bundled(library, aid)
    printer = replace(printer, tier=rolled[0].tier) if rolled else printer
    fill = filler_for(printer, aid, _frame(printer, aid, rolled))
    notes = fill.prose(aid.gm) if printer.edition == "gm" else []
    blocks = [*fill.prose(aid.text), *fill.blocks(aid.layout)]
    if notes:
        blocks.append(Group(tuple(notes), "gm-notes"))
    is_inherited = aid.pack in library.world.lineage[1:]
    world_look = library.look_of(library.items[library.world.id]) if is_inherited else ""
    look = plain(fill.text(aid.look)) or world_look or library.look_of(aid)
    style = " ".join(filter(None, ["sheet aid even-lines", "landscape" if aid.landscape else "", aid.style]))
    page = Part(plain(aid.title), (), look, style, one_page=aid.one_page, place=aid.place)
    parts: list[Part] = []
    for kind, run in groupby(_opened(blocks), _kind):
        if kind == "card":
            parts.append(deck_part(page, tuple(run), cards))
        elif kind == "page":
            parts += [
                replace(page, blocks=one.blocks) for one in run if isinstance(one, Group) and one.blocks
            ]
        else:
            parts.append(replace(page, blocks=tuple(run)))
    return [replace(part, anchor="" if at else aid.id) for at, part in enumerate(parts)]


def deck_part(page: Part, cards: tuple[Block, ...], mode: CardMode) -> Part:
    style = f"sheet deck deck-{mode} even-lines"
    return replace(page, blocks=(Deck(one_size(cards), mode),), style=style, one_page=False)


def reference_parts(printer: ItemPrinter, game: Game) -> list[Part]:
    """A game's one-page reference. One that has none of its own gets its rules, set the same way."""
    aid = printer.library.find(game.id + REFERENCE)
    if isinstance(aid, Aid) and not aid.sheets and suits(aid, game):
        return aid_parts(printer, aid)
    blocks: list[Block] = [Masthead(game.title, subtitle=printer.text(game, game.summary))]
    blocks += printer.body(game, 2)
    look = printer.library.look_of(game)
    return [Part(plain(game.title), tuple(blocks), look, "sheet aid", game.id + REFERENCE, place=game.place)]


def _check_bundled(library: Library, aid: Aid) -> None:
    if problems := unmet(library, [aid]).get(aid.id):
        remedy = f"`{aid.id}` reads an item that was replaced. Add it to that item, or replace the aid."
        raise ContentError({p.message: p._replace(remedy=remedy) for p in problems}.values())


def _frame(printer: ItemPrinter, aid: Aid, rolled: Sequence[RolledSheet]) -> Frame:
    library = printer.library
    reader = _Exact(library, printer.tier, for_players=printer.edition == "player")
    tiers = [printer.tier] if printer.tier else library.world.tiers
    names: dict[str, Value] = {"tiers": tuple(TierRecord(reader, tier) for tier in tiers), "hands": ()}
    names["rows"] = TableRows(reader)
    names["ways_of_cheating"] = cheats_for_aid(library, printer.edition)
    about = library.get(aid.about[0], Item, aid.about[1]) if aid.about else None
    if about and not about.is_for(printer.edition):
        raise mistake(f"`{aid.id}` is about `{about.id}`, which is for the GM alone", _GM_ONLY, aid.place)
    if isinstance(about, Game) and may_work_out(library, about, printer.edition):
        from generator.compose.mechanics.presenter import presenter

        if aid_values := presenter(about.mechanic).aid_values:
            names |= aid_values(rules_of(library, about))
    frame = reader.frame().inner(Names(names))
    frame = frame.within(about) if about else frame
    for sheet in reversed(rolled):
        if not sheet.sheet.is_for(printer.edition):
            message = f"`{aid.id}` is filled in from `{sheet.sheet.id}`, which is for the GM alone"
            raise mistake(message, _GM_ONLY, aid.place)
        sheet.frame(reader)  # so that the reader hears of its secrets
        frame = frame.inner(sheet)
    return frame.within(aid)


def _kind(block: Block) -> str:
    if isinstance(block, Card):
        return "card"
    return "page" if isinstance(block, Group) and block.style == PAGE else ""


def _opened(blocks: Iterable[Block]) -> Iterator[Block]:
    """Cards and pages come out of any group that holds them. The layout has already kept to the edition."""
    for block in blocks:
        if isinstance(block, Group | GmOnly) and not _kind(block) and any(map(_kind, walk(block.blocks))):
            yield from _opened(block.blocks)
        else:
            yield block
