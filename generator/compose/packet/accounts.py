"""A played night as a ledger, on the page and in JSON. Every line has another party, so it balances."""

from collections import Counter
from collections.abc import Iterable, Sequence

from generator.blocks import Column, Grid
from generator.compose.packet.evening import Evening
from generator.compose.play_words import facts_data
from generator.document import Block
from generator.games.night.play import Night, Player
from generator.games.record import Event, PeopledGame
from generator.games.visit import Line
from generator.markup import plain

_HEADS = {
    "thrown-bet": "cooling",
    "tip": "cooling",
    "felt": "cooling",
    "seized": "penalties",
    "fine": "penalties",
}
_COLUMNS = ("won", "lost", "cooling", "penalties", "closing")
_ACROSS = 6  # characters in one grid of rounds
_WITH_PURSES = 4  # and the most that leave room for a running purse


def other_party(night: Night, line: Line) -> str:
    if line.paid_to:
        return line.paid_to
    game = next((table.game for table in night.house.tables if table.id == line.game), None)
    return "patrons" if isinstance(game, PeopledGame) and line.reason in ("round", "thrown-bet") else "house"


def balances(night: Night) -> dict[str, int]:
    """What each other party has gained, which is what the characters have lost to them."""
    gains = Counter[str](house=0)
    for line in night.ledger:
        gains[other_party(night, line)] -= line.amount
    return dict(gains)


def events_data(events: Iterable[Event]) -> list[dict[str, object]]:
    return [{"kind": event.kind, **facts_data(event)} for event in events]


def night_data(night: Night, closing: Sequence[Event]) -> dict[str, object]:
    return {
        "characters": [
            {
                "name": plain(player.guest.name),
                "start": player.start,
                "purse": player.guest.purse,
                "stopped": player.stopped,
                "heat": player.guest.heat,
                "busted": night.busted(player),
                "penalised": player.guest.penalised,
                "debt": player.guest.debt,
                "damage": player.guest.damage,
            }
            for player in night.players
        ],
        "turns": [
            {
                "turn": turn.number,
                "who": plain(turn.who),
                "game": turn.game,
                "stake": turn.stake,
                "net": turn.net,
                "heat": turn.heat,
                "events": events_data(turn.events),
            }
            for turn in night.turns
        ],
        "closing": events_data(closing),
        "ledger": [
            {
                "turn": line.turn,
                "who": plain(line.who),
                "reason": line.reason,
                "game": line.game or None,
                "amount": line.amount,
                "purse": line.purse,
                "with": other_party(night, line),
            }
            for line in night.ledger
        ],
        "balances": balances(night),
    }


def account_blocks(evening: Evening, night: Night) -> list[Block]:
    say, sums = evening.say, [_sums(night, player) for player in night.players]
    rows = [
        {"name": player.guest.name, **_coin(evening, own)}
        for player, own in zip(night.players, sums, strict=True)
    ]
    total = {key: sum(own[key] for own in sums) for key in sums[0]}
    others = [say(f"other-{party}", net=evening.money(net)) for party, net in balances(night).items()]
    key = [say("key", mark=_mark(evening, id), title=s.game.title) for id, s in evening.table_games.items()]
    rows.append({"name": say("party"), **_coin(evening, total)})
    net = evening.money(total["end"] - total["start"])
    blocks = list(say.blocks("accounts", rows=rows, others=others, net=net, key=key))
    grids = -(-len(night.players) // _ACROSS)
    size = -(-len(night.players) // grids)
    return blocks + [_rounds(evening, night, night.players[at * size :][:size]) for at in range(grids)]


def _sums(night: Night, player: Player) -> dict[str, int]:
    sums = dict.fromkeys(_COLUMNS, 0)
    for line in night.ledger:
        if line.who == player.guest.name:
            played = "won" if line.amount > 0 else "lost"
            sums[played if line.reason == "round" else _HEADS.get(line.reason, "closing")] += line.amount
    return {"start": player.start, **sums, "end": player.guest.purse}


def _coin(evening: Evening, sums: dict[str, int]) -> dict[str, str]:
    written = {key: str(evening.money(sums[key])) for key in ("start", "end")}
    for key in _COLUMNS:
        written[key] = f"{evening.money(sums[key]):+}" if sums[key] else "·"
    return written


def _mark(evening: Evening, game: str) -> str:
    """The table's letter, or a number for a game that is not on the plan."""
    unlettered = [id for id, seating in evening.table_games.items() if not seating.letter]
    return evening.table_games[game].letter or f"#{unlettered.index(game) + 1}"


def _rounds(evening: Evening, night: Night, players: Sequence[Player]) -> Grid:
    say, with_purses = evening.say, len(players) <= _WITH_PURSES
    lines: dict[tuple[int, str], list[Line]] = {}
    for line in night.ledger:
        lines.setdefault((line.turn, line.who), []).append(line)
    rows = []
    for number in (*range(1, night.house.turns + 1), 0):
        hour, minute = evening.clock(number)
        row = [say("time", hour=hour, minute=f"{minute:02}") if number else say("time-after")]
        for player in players:
            own = lines.get((number, player.guest.name), [])
            row.append("\\\n".join(_line(evening, line) for line in own))
            if with_purses:
                row.append(str(evening.money(own[-1].purse)) if own else "")
        rows.append((*row, _heat(evening, night, number)))
    columns = [Column(say("time-head"), 6)]
    for player in players:
        columns.append(Column(player.guest.name))
        if with_purses:
            columns.append(Column("", 38 / len(players), "right"))
    style = "rounds purses" if with_purses else "rounds"
    return Grid((*columns, Column(say("heat"), 6, "center")), tuple(rows), style=style)


def _heat(evening: Evening, night: Night, number: int) -> str:
    """Where it stood when the turn ended, and any peak that was cooled. Of separate tracks, the hottest."""
    turns = [turn for turn in night.turns if turn.number == number]
    if not turns:
        return ""
    heat = max(turn.heat for turn in turns) if night.house.heat.per_player else turns[-1].heat
    reached = (event.facts.get("heat") for turn in turns for event in turn.events)
    peak = max((level for level in reached if isinstance(level, int)), default=0)
    return evening.say("heat-cooled", peak=peak, heat=heat) if peak > heat else str(heat)


def _line(evening: Evening, line: Line) -> str:
    mark = _mark(evening, line.game) if line.game else ""
    return evening.say(
        f"line-{line.reason}", mark=mark, sum=f"{evening.money(line.amount):+}" if line.amount else ""
    )
