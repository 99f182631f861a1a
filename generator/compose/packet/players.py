"""The players' packet: the house's bill, tonight's rules and a slip each. It reads nothing secret."""

from collections.abc import Sequence
from dataclasses import replace

from generator.blocks import Columns, Group
from generator.compose.aids.kit import REFERENCE
from generator.compose.handouts import handout_document
from generator.compose.packet.downtime import Downtime
from generator.compose.packet.evening import Evening, Seating, entries
from generator.compose.packet.tables import seating_data
from generator.compose.sheet_pages import sheet_part
from generator.compose.sheets import sheet_data, sheet_title
from generator.document import Block, Document, Part, for_edition
from generator.markup import plain
from generator.rules.items import Game
from generator.rules.party import Character
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.scope import ItemRecord
from generator.rules.unrolled import Unrolled
from generator.rules.values import Names

_ACROSS, _TO_A_PAGE = 2, 6


def player_document(evening: Evening, downtime: Downtime | None) -> Document:
    seatings = [seating for seating in evening.seatings if _is_posted(evening, seating)]
    parts = [
        _bill(evening, seatings),
        *(part for seating in seatings for part in _rules(evening, seating.game)),
        *_purse_slips(evening, downtime.party if downtime else ()),
        *(downtime.slip_pages() if downtime else ()),
    ]
    data = {
        "tier": evening.venue.tier,
        "unit": evening.library.world.coinage.unit,
        "venue": sheet_data(evening.venue, "player")["fields"],
        "games": [{"game": seating.game.id, **seating_data(seating)} for seating in seatings],
        **({"downtime": {"slips": downtime.slips_data()}} if downtime else {}),
    }
    title = plain(evening.public("title", name=sheet_title(evening.venue, "player")))
    return for_edition(Document(title, tuple(parts), data=data), "player")


def _bill(evening: Evening, seatings: Sequence[Seating]) -> Part:
    """The venue's own handout, which lists just the tables that are `dealt` tonight."""
    dealt = []
    for seating in seatings:
        rules = ItemRecord(Unrolled(evening.library), seating.game)
        dealt.append(
            Names(
                {"table": seating.letter, "rules": rules, "dealer": seating.dealer, "limits": seating.limits}
            )
        )
    part = sheet_part(evening.library, evening.venue, "player", facts={"dealt": tuple(dealt)})
    return replace(part, style=f"{part.style} bound", anchor="venue")


def _is_posted(evening: Evening, seating: Seating) -> bool:
    """Whether players may know of this table. The venue's fields that chose it may be secrets."""
    if seating.game.gm_only:
        return False
    if not seating.letter:
        return True
    if evening.venue.entry("tables").secret:
        return False
    table = entries(evening.venue, "tables")[ord(seating.letter) - ord("A")]
    names = ("game", "limits", "dealer")
    return not isinstance(table, RolledSheet) or not any(table.entry(name).secret for name in names)


def _rules(evening: Evening, game: Game) -> Sequence[Part]:
    """The game's one-page reference, or else its rules in full, in the look of the house."""
    reference = evening.library.find(game.id + REFERENCE)
    id = reference.id if reference and not reference.gm_only else game.id
    parts = handout_document(evening.library, [id], "player", tier=evening.venue.tier, with_data=False).parts
    return [replace(part, look=evening.look) for part in parts]


def _purse_slips(evening: Evening, party: Sequence[Character]) -> list[Part]:
    """Blank slips fill up the last page."""
    say, least = evening.public, evening.house.tier.min_stake
    holders = [(one.name, str(evening.money(one.purse.amount(least)))) for one in party] or [("", "")]
    holders += [("", "")] * (-len(holders) % _TO_A_PAGE)
    slips = [Group(say.blocks("purse", who=who, purse=purse), "slip") for who, purse in holders]
    rows: list[Block] = [Columns(tuple(slips[at : at + _ACROSS])) for at in range(0, len(slips), _ACROSS)]
    down = _TO_A_PAGE // _ACROSS
    head = say.blocks("purses")
    return evening.pages("purses", [(*head, *rows[at : at + down]) for at in range(0, len(rows), down)])
