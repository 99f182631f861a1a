"""What `gen check` has to say about games and the house rules that they are played under."""

from collections.abc import Iterator, Mapping, Sequence

from generator import files
from generator.games.heat import TRICK_NUMBERS, dc_key
from generator.games.mechanics import MECHANICS
from generator.library.game_edge import as_setting, fixes, percent, player_edge
from generator.library.game_rules import heat_rules, rules_of, scenes_of, tier_rules, trick_effect, values_of
from generator.library.game_sentences import says_problems
from generator.library.library import Library
from generator.problems import ContentError, Problem, suggest
from generator.rules.items import Game, Item, Narration, Setting
from generator.rules.scope import StatedRecord
from generator.rules.table import Table
from generator.rules.template import Template
from generator.rules.unrolled import Unrolled
from generator.rules.values import name_of


def problems_of(library: Library, item: Item, thorough: bool, settings: Sequence[Setting]) -> list[Problem]:
    try:
        if isinstance(item, Game):
            rules_of(library, item)
            return [*_key_problems(library, item), *(_edge_notes(library, item) if thorough else ())]
        if item.id == library.world.roles["tiers"]:
            for tier in library.world.tiers:
                tier_rules(library, tier)
        elif isinstance(item, Table) and item.id not in library.world.roles.values():
            return _trick_problems(library, item)
        else:
            return list(_house_problems(library, item))
    except ContentError as error:
        return [_blame(problem, item, settings) for problem in error.at(item.place).problems]
    return []


def _house_problems(library: Library, item: Item) -> Iterator[Problem]:
    """Reads the house's rules, and finds a way to cheat or a scene that has no sentence to tell it."""
    ways, roles = heat_rules(library).ways, library.world.roles
    needed = []  # the role of some sentences, and a line that they must have
    if item.id == roles["cheating"]:
        for way in ways:
            for role in ("sentences.table", "story"):
                needed += [(role, f"{way}-works"), (role, f"{way}-fails")]
    for role in ("events", "trouble"):
        if item.id != roles[role]:
            continue
        for row in item.rows if isinstance(item, Table) else ():
            if row.values and "scene" in row.values and "name" not in row.values:
                remedy = "Give it a `name` under `values`, and begin its text with `**{{ name }}.**`"
                yield Problem(row.place, "this row has a `scene` and no `name`", remedy, code="missing")
        for scene in scenes_of(library, role).values():
            for kind in filter(None, (scene.says, scene.or_else)):
                needed += [("story", kind), ("labels", f"end-{kind}")]
            if scene.paid_as:
                needed.append(("labels", f"line-{scene.paid_as}"))
            if scene.paid_to:
                needed.append(("labels", f"other-{scene.paid_to}"))
    for role, line in needed:
        sentences = library.find(roles.get(role, ""))
        if isinstance(sentences, Narration) and line not in sentences.lines:
            remedy = f"Add `{line}:` to the `lines` of `{sentences.id}`."
            yield Problem(item.place, f"`{item.id}` needs a sentence called `{line}`", remedy, code="missing")


def _trick_problems(library: Library, tricks: Table) -> list[Problem]:
    rules, problems = heat_rules(library), list[Problem]()
    # A way that this world has dropped may still be named by a trick that it inherits.
    ways = values_of(library, library.role("cheating", Item)).within("ways").values
    for row in tricks.rows:
        effect = trick_effect(StatedRecord(row.values or {}, Unrolled(library).frame(tricks)), row.place)
        if effect:
            effect.allow_only(*TRICK_NUMBERS, *map(dc_key, ways))
            try:
                rules.with_trick(effect)
            except ContentError as error:
                problems += error.problems
    return problems


def _blame(problem: Problem, item: Item, settings: Sequence[Setting]) -> Problem:
    """Point at the setting that caused a fault, since the item itself may be ours and sound."""
    if problem.place and files.is_bundled(problem.place.path) and not files.is_bundled(item.place.path):
        return problem._replace(place=item.place)  # a value that it inherits has read one of its own
    own = [s for s in settings if name_of(s.name.lower()).startswith(name_of(item.id) + ".")]
    named = [s for s in own if name_of(s.name) == name_of(problem.setting)]
    if own and problem.place == item.place:
        return problem._replace(place=(named or own)[-1].place)
    stated: object = item.values
    for name in problem.setting.split(".")[1:]:
        stated = stated.get(name) if isinstance(stated, Mapping) else None
    if isinstance(stated, Template) and stated.place and not files.is_bundled(stated.place.path):
        return problem._replace(place=stated.place)
    return problem


def _key_problems(library: Library, game: Game) -> Iterator[Problem]:
    yield from says_problems(library, game)
    numbers = [name for name, value in game.values.items() if isinstance(value, int)]
    sentences = game.spec.get("fixes", {})
    named = [*game.spec.get("house_settings", ()), *((name, line.place) for name, line in sentences.items())]
    for name, place in named:
        if name not in numbers:
            message = f"`{game.id}` has no number or flag `{name}`"
            yield Problem(place, message, suggest(name, numbers), code="unknown")
    for sentence in sentences.values():
        try:
            sentence.text(Unrolled(library).frame(game))
        except ContentError as error:
            yield from error.at(sentence.place).problems
    for key in ("rolls", "bets"):
        if key in game.spec and not MECHANICS[game.mechanic].has_bets:
            yield Problem(game.place, f"only a wager has `{key}`", "Remove them, or write `mechanic: wager`.")


def _edge_notes(library: Library, game: Game) -> Iterator[Problem]:
    edge = player_edge(library, game)
    if edge is None or edge <= 0:
        return
    found = fixes(library, game)
    remedy = "The search found no one house setting that mends that; lower what it pays."
    if found:
        setting, left = as_setting(game, found[0]), percent(-found[0].expected)
        remedy = f"`--set {setting}` gives the house an edge of {left}."
    yield Problem(
        game.place,
        f"`{game.id}` loses the house money: the player's edge is {percent(edge)}",
        remedy,
        "note",
        code="edge",
    )
