"""Which plot a house gets: the one that was asked for, its written boss's, or the next of the deck."""

from collections.abc import Collection, Mapping

from generator.chance.draws import Draws
from generator.markup import plain
from generator.problems import Place, excerpt, mistake, suggest
from generator.rules.kept import ROW_TEXT, KeptRow
from generator.rules.plot import Path, Plot
from generator.rules.scope import Content
from generator.rules.sheet import Sheet
from generator.rules.sheet_memory import Card, Dealt
from generator.rules.template import Template
from generator.rules.values import Record, Value

DECK = "«plots»"
SWITCH = "plots"  # the value by which a sheet does without them
_SET = Place("--set")


def asked_for(content: Content, text: str, tier: int | None = None) -> tuple[Plot, int]:
    """The plot of this id or title, and a tier at which this world plays it: `tier`, if it can."""
    known = {}
    for number in sorted(content.world.tiers, key=lambda number: number != tier):
        for plot in content.plots(number):
            if text.strip().casefold() in (plot.id, plain(plot.title).casefold()):
                return plot, number
            known[plain(plot.title)] = plot
    remedy = suggest(text, known, "`gen list plots` shows them.")
    raise mistake(
        f"the world `{content.world.id}` has no plot `{excerpt(text)}`", remedy, _SET, code="unknown"
    )


def pinned_plot(content: Content, text: str, tier: int, seated: Collection[str]) -> Plot:
    """`seated` holds the ids of the sheets inside the house, its boss's among them."""
    plot, its_tier = asked_for(content, text, tier)
    if its_tier != tier:
        raise mistake(f"`{plot.id}` is a plot for tier {its_tier}", "Leave out --tier.", _SET)
    if plot.boss and plot.boss[0] not in seated:
        remedy = f"Seat them too, as in `--set boss={plot.boss[0]}`."
        raise mistake(f"`{plot.id}` is the story of `{plot.boss[0]}`", remedy, _SET)
    return plot


def in_order(content: Content, tier: int, seated: Collection[str], deck: Dealt, draws: Draws) -> list[Plot]:
    """Every plot that will do, best first. A reroll takes the next."""
    plots = content.plots(tier)
    own = [plot for plot in plots if plot.boss and plot.boss[0] in seated]
    others = draws.shuffled(plot for plot in plots if not plot.boss)
    others.sort(key=lambda plot: deck.stale.get(Card(DECK, tier, plot.id), 0))
    dealt = deck.of(DECK, tier, in_public=False)
    return sorted([*own, *others], key=lambda plot: plot.id in dealt)


def has_left(sheet: Sheet, at: Path, name: str, part: Record, rerolls: Mapping[Path, int]) -> bool:
    """Whether a field of the sheet at `at` has been rerolled away from its part in the plot.

    A field that only reads another, as a proof reads its secret, goes wherever that one goes.
    """
    text = sheet.fields[name].text
    if rerolls.get(at) and _names_read(sheet.heading) & set(part.names()):
        return True  # the plot's lines were all that there was to it
    if text.rolls and rerolls.get((*at, name)):
        return True
    read = _names_read(text) & set(part.names()) & sheet.fields.keys()
    return any(has_left(sheet, at, other, part, rerolls) for other in read - {name})


def lent_line(sheet: Sheet, name: str, part: Record) -> "Value | None":
    """A GM's own sheet may read the part's other lines from this one, as it would a row's values."""
    line, paths = part.member(name), {path for field in sheet.fields.values() for path in field.text.paths}
    values = {}
    for other in part.names():
        if other not in sheet.fields and (name, other) in paths:
            values[other] = part.member(other) or ""
    return KeptRow({**values, ROW_TEXT: line}) if line and values else line


def _names_read(text: Template) -> set[str]:
    return {path[0] for path in text.paths}
