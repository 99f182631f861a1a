"""A strip for each of tonight's games, under its heading and the notes that run it."""

import re
from dataclasses import replace

from generator import limits
from generator.blocks import Grid, Group, Heading
from generator.compose.mechanics.presenter import Presenter, presenter
from generator.compose.mechanics.strip_parts import Order, Rival, tick
from generator.compose.packet.crib import crib_facts
from generator.compose.packet.evening import Evening, Seating
from generator.compose.packet.rivals import rivals_at
from generator.document import Block
from generator.games.record import PeopledGame, RivalledGame
from generator.library.game_edge import edge_text
from generator.markup import plain
from generator.rules.throws import throw_path

_ROOMY_STRIPS = 2  # short strips to a page, before each must be set closer
_WHOLE_ROWS = 12  # a strip of no more rows than this is never split, unless each round is a scene


def strip_anchor(seating: Seating) -> str:
    return f"strip-{seating.game.id}"


def tables(evening: Evening, rounds: int | None) -> tuple[list[Block], list[dict[str, object]]]:
    short = [seating for seating in evening.seatings if presenter(seating.game.mechanic).rounds_to_a_page]
    crowded = len(short) > _ROOMY_STRIPS
    blocks, data = list[Block](), list[dict[str, object]]()
    for seating in evening.seatings:
        game, say, shown = seating.game, evening.say, presenter(seating.game.mechanic)
        length = rounds or _usual_length(evening, shown, alone=short == [seating])
        addresses, ticks = [], {}
        for number in range(1, length + 1):
            line = throw_path(f"strips.{game.id}.{number}")
            ticks[tick(number)] = evening.lines.marked(line, f"{game.title} {number}", tick(number))
            addresses.append(evening.lines.draws(line, evening.draws.at("strip", game.id, number)))
        rivals, rules = rivals_at(evening, seating), seating.rules
        names = [*(rival.short_name for rival in rivals), *evening.regulars]
        if rivals and isinstance(rules, RivalledGame):
            rules = rules.with_rivals([rival.bonus for rival in rivals])
        elif rivals and isinstance(rules, PeopledGame):
            rules = rules.against(names)
        strip = shown.strip(Order(evening.library, say, game, addresses, names, crowded, rivals), rules)
        title, posted = game.title, tuple[Block, ...]()
        if shown.has_a_table:
            title = say("strip", title=game.title, letter=seating.letter, is_big_hand=seating.is_big_hand)
            posted = _posted(evening, seating, rivals)
        head = (Heading(title, 2, strip_anchor(seating)), *posted, *strip.notes)
        style = f"game of-{game.mechanic}"
        if crowded:
            style += " crowded"
        # WeasyPrint drops the crib from a page where it would not fit above a block that cannot be split.
        rows = sum(len(grid.rows) for grid in (*strip.notes, strip.grid) if isinstance(grid, Grid))
        if rows <= _WHOLE_ROWS and not shown.round_is_a_scene:
            style += " keep"
        grid = replace(
            strip.grid, rows=tuple(tuple(ticks.get(cell, cell) for cell in row) for row in strip.grid.rows)
        )
        blocks.append(Group((Group(head, "how"), grid), style))
        numbered = [{"round": number, **round} for number, round in enumerate(strip.rounds, 1)]
        data.append({"game": game.id, "mechanic": game.mechanic, **seating_data(seating), "rounds": numbered})
    crib = Group(evening.say.blocks("crib", **crib_facts(evening)), "crib")
    # The style sheet repeats the crib at the top of each page that the strips run on to.
    under = [Group((block,), "under-crib") for block in blocks]
    return [*evening.say.blocks("strips"), Group((crib, *under), "with-crib")], data


def _usual_length(evening: Evening, shown: Presenter, alone: bool) -> int:
    if alone:
        return shown.rounds_to_a_page
    return evening.number("strip_scenes" if shown.round_is_a_scene else "strip_rounds", limits.ROUNDS)


def seating_data(seating: Seating) -> dict[str, object]:
    return {
        "title": plain(seating.game.title),
        "table": seating.letter or None,
        "dealer": plain(seating.dealer),
        "low": int(seating.low),
        "high": seating.high and int(seating.high),
    }


def _posted(evening: Evening, seating: Seating, rivals: list[Rival]) -> tuple[Block, ...]:
    if isinstance(seating.rules, RivalledGame):  # its own notes tell of them
        rivals = []
    return evening.say.blocks(
        "table",
        **{name: getattr(seating, name) for name in ("limits", "dealer", "quirk", "is_big_hand")},
        players=[re.sub("^The ", "the ", rival.name) for rival in rivals],  # they stand in mid-sentence
        notes=[rival.note for rival in rivals if rival.note],
        are_in_strip=isinstance(seating.rules, PeopledGame),
        low=evening.money(seating.low),
        priced=any(map(str.isdigit, seating.limits)),
        edge=edge_text(evening.library, seating.game),
    )
