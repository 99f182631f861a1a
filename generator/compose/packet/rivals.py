"""Whom the plot seats at the first table. Only the GM's strips read this, and never the players' night."""

from generator.compose.mechanics.strip_parts import Rival
from generator.compose.packet.evening import Evening, Seating, pinned_number
from generator.rules.values import member_of, show

_REGULARS = 3  # in a big hand for which the plot names nobody


def rivals_at(evening: Evening, seating: Seating) -> list[Rival]:
    """They play the big hand in a world that has one, and else the first table's own game."""
    if not (seating.is_big_hand if evening.big_hand else seating.letter == "A"):
        return []
    usual = pinned_number(evening.venue.member("rival_bonus") or 0)
    players = member_of(evening.venue, "plot", "players")
    rivals = []
    for player in players if isinstance(players, tuple) else ():
        if who := member_of(player, "who"):
            short, stated = member_of(who, "short"), member_of(player, "bonus")
            bonus = usual if stated is None else pinned_number(stated)
            note = member_of(player, "note") or ""
            rivals.append(Rival(show(who), show(short or who), bonus, show(note)))
    if seating.is_big_hand and not rivals:
        return [Rival(name, name, usual) for name in evening.regulars[:_REGULARS]]
    return rivals
