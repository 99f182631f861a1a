"""After the last round: trouble at the cage, then the downtime event."""

from collections.abc import Sequence
from typing import NamedTuple

from generator import limits
from generator.chance.draws import Draws
from generator.games.night.play import Night, Player
from generator.games.record import Amount, Event, Log, thrown
from generator.games.skills import Skills
from generator.games.values import Values

# What a scene can do, with the key that says how much and its greatest value.
_AMOUNTS = {
    "demand": ("last_stakes", 1000),
    "loan": ("sum", limits.PURSE),
    "levy": ("percent", 100),
    "roll-off": ("die", 1000),
}
_FLAGS = ("if_clean", "for_everyone", "left_open", "told_last")
_TARGETS = ("large-winners", "heaviest-purse", "biggest-winner", "best-night")


class Scene(NamedTuple):
    """What one row of the events, or of the trouble at the cage, does in a downtime night."""

    says: str  # the kind of event that tells it
    falls_on: str  # one of _TARGETS
    does: str = "nothing"  # or a key of _AMOUNTS
    amount: int = 0
    or_else: str = ""  # told in place of `says` if the sum is not paid, or the roll is lost
    paid_as: str = ""  # in the ledger
    paid_to: str = ""  # if not to the house
    skills: tuple[str, ...] = ()  # that argue a levy away
    if_clean: bool = False  # it happens only to a party that won, with no cheating and no Heat
    for_everyone: bool = False  # it is told on every slip
    left_open: bool = False  # the table must play out the rest
    told_last: bool = False


# A GM's own row has no `scene`, and is left to the GM.
OWN_TROUBLE = Scene("cage-own", "large-winners", left_open=True)
OWN_EVENT = Scene("event-own", "best-night", for_everyone=True, left_open=True)


def read_scenes(table: Values, own: Scene, skills: Skills) -> dict[str, Scene]:
    """A table's `scenes`, by the `scene` that its rows carry. `own` is OWN_TROUBLE or OWN_EVENT."""
    listed = table.within_if_any("scenes")
    scenes = {number: _read_scene(listed.within(number), own, skills) for number in listed.values}
    table.finish()
    return scenes


def _read_scene(values: Values, own: Scene, skills: Skills) -> Scene:
    prefix = own.says.removesuffix("own")
    does = values.word("does", ["nothing", *_AMOUNTS]) if values.has("does") else "nothing"
    falls_on = values.word("falls_on", _TARGETS) if values.has("falls_on") else own.falls_on
    scene = Scene(prefix + values.text("says"), falls_on, does)
    amounts = [key for key, _ in _AMOUNTS.values()]
    values.allow_only(*(key for key in Scene._fields if key != "amount"), *amounts)
    if does in _AMOUNTS:
        key, most = _AMOUNTS[does]
        least = 2 if does == "roll-off" else 0
        scene = scene._replace(amount=values.whole(key, least, most), or_else=prefix + values.text("or_else"))
    if does in ("demand", "loan", "levy"):
        paid_to = values.text("paid_to") if values.has("paid_to") else ""
        scene = scene._replace(paid_as=values.text("paid_as"), paid_to=paid_to)
    if does == "levy":
        scene = scene._replace(skills=values.some_of("skills", skills.uses))
    if_clean, for_everyone, left_open, told_last = map(values.flag_if_any, _FLAGS)
    return scene._replace(
        if_clean=if_clean, for_everyone=for_everyone, left_open=left_open, told_last=told_last
    )


class Closing(NamedTuple):
    trouble: Scene
    events: Sequence[Scene]  # tonight's, then its spares

    def scene_of(self, event: Event) -> Scene:
        """The scene that an event of the ending tells."""
        scenes = (self.trouble, *self.events)
        return next(scene for scene in scenes if event.kind in (scene.says, scene.or_else))

    def is_left_open(self, event: Event) -> bool:
        """Whether the table has still to play it out, as it has a sum that is asked for and not paid."""
        scene = self.scene_of(event)
        return scene.left_open or (scene.does in ("demand", "loan") and event.kind == scene.or_else)


class Ending(NamedTuple):
    """Each event of `log` names in `who` the character that it falls on."""

    log: Log
    event: int | None  # which of the events happened


def close(night: Night, rules: Closing, draws: Draws) -> Ending:
    """Only those who sat down, and escaped any bust's penalty, reach the cage and the event."""
    log = Log()
    free = [player for player in night.players if player.rounds and not player.guest.penalised]
    if any(night.visit.large_win(player.guest) for player in free):
        for player in _victims(night, rules.trouble, free):
            name = player.guest.name
            if rules.trouble.does == "nothing":
                log.add(rules.trouble.says, who=name, sum=Amount(player.guest.winnings))
            else:
                _play(night, player, rules.trouble, draws.at("cage", name), log)
    for at, scene in enumerate(rules.events):
        if victims := _victims(night, scene, free):
            dice = draws.at("event")
            for player in victims:
                _play(night, player, scene, dice, log)
            return Ending(log, at)
    return Ending(log, None)


def _victims(night: Night, scene: Scene, free: list[Player]) -> list[Player]:
    if not free or (scene.if_clean and not _won_cleanly(night)):
        return []
    if scene.falls_on == "heaviest-purse":
        return [max(free, key=lambda player: player.guest.purse)]
    if scene.falls_on == "biggest-winner":
        return [max(free, key=lambda player: player.guest.winnings)]
    if scene.falls_on == "best-night":
        return [max(free, key=lambda player: player.net)]
    return [player for player in free if night.visit.large_win(player.guest)]


def _won_cleanly(night: Night) -> bool:
    for turn in night.turns:
        if turn.cheat or any(event.kind.startswith("heat-") for event in turn.events):
            return False
    return sum(player.net for player in night.players) > 0


def _play(night: Night, player: Player, scene: Scene, draws: Draws, log: Log) -> None:
    guest = player.guest
    if scene.does == "nothing":
        log.add(scene.says, who=guest.name)
        return
    if scene.does == "roll-off":
        mine = theirs = 0
        while mine == theirs:
            mine, theirs = draws.faces(2, scene.amount)
        dice, rival_dice = thrown(scene.amount, mine), thrown(scene.amount, theirs)
        log.add(
            scene.says if mine > theirs else scene.or_else, who=guest.name, dice=dice, rival_dice=rival_dice
        )
        return
    check: dict[str, object] = {}
    if scene.does == "demand":
        owed = scene.amount * guest.last_stake
        pays = owed <= guest.purse
    elif scene.does == "loan":
        # Only tonight's profit is lent: the purse that a player brought is theirs to decide on.
        owed = scene.amount
        pays = owed <= player.net
    else:
        owed = min(guest.purse, max(0, guest.winnings) * scene.amount // 100)
        die, dc = night.house.heat.check_die, night.house.tier.security_dc
        face = draws.die(die)
        total = face + player.character.best(*scene.skills)
        pays, check = total < dc, {"dice": thrown(die, face), "total": total, "dc": dc}
    log.add(scene.says if pays else scene.or_else, who=guest.name, **check, sum=Amount(owed))
    if pays:
        night.visit.pay(guest, -owed, scene.paid_as, scene.paid_to)
