"""The layout blocks that aids add to those of compose/layout.py."""

from collections.abc import Iterator
from dataclasses import replace

from generator import limits
from generator.blocks import Column, Grid, Group, Illustrated, Items, Paragraph
from generator.compose.aids.flow import Step, draw_flow
from generator.compose.aids.kit import within_limit
from generator.compose.aids.lettering import printed
from generator.compose.aids.pieces import draw_pieces
from generator.compose.aids.tokens import draw_chip, draw_seal
from generator.compose.art import blocks as art
from generator.compose.audience import may_work_out
from generator.compose.filler import Builder, Filler
from generator.document import Block
from generator.markup import run_in
from generator.problems import excerpt, mistake, suggest
from generator.rules.items import Game
from generator.rules.sheet import LayoutBlock
from generator.rules.template import BLANK

PAGE = "own-page"  # the style of a group that becomes a Part
_HEIGHTS = {"small": 27, "medium": 42, "large": 64}  # points


def _draw(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    if text := fill.text(stated.options["draw"]):
        drawing = draw_pieces(text, _HEIGHTS[stated.options.get("size", "medium")])
        yield Illustrated((Paragraph(text),), drawing, "pieces")


def _write_in(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    labels = [fill.text(label) for label in stated.options["write_in"]]
    answers = [fill.text(answer) for answer in stated.options.get("answers", ())]
    blank = ("",) * len(labels)
    rows = ((*answers, *blank)[: len(labels)], *[blank] * (stated.options.get("lines", 1) - 1))
    if labels:
        yield Grid(
            tuple(map(Column, labels)), rows, style=f"blanks {stated.options.get('style', '')}".strip()
        )


def _flow(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    shown = [one for one in stated.options["flow"] if fill.texts(*one.values())]
    if len(shown) > limits.FLOW_STEPS:
        raise mistake(f"this flow chart is over the limit of {limits.FLOW_STEPS} steps", "Split it in two.")
    names = [fill.text(one["step"]) for one in shown]
    steps, lines = [], []
    for name, one in zip(names, shown, strict=True):
        step = Step(name, fill.text(one.get("text", BLANK)))
        answers = [answer for answer in ("yes", "no") if answer in one]
        if len(answers) > 1 or ("goto" in one and not answers):
            remedy = "Give either `yes` or `no`, with any `goto`. The other answer leads to the next step."
            raise mistake(f"the step `{excerpt(name)}` needs just one branch", remedy, one["step"].place)
        if answers:
            onward = "No" if answers == ["yes"] else "Yes"
            step = Step(name, step.text, fill.text(one[answers[0]]), answers[0].title(), onward)
        line = f"{run_in(name)} {step.text}"
        line += f" *{step.branch_answer}:* {step.branch}" if answers else ""
        if target := fill.text(one.get("goto", BLANK)):
            if target not in names:
                raise mistake(
                    f"there is no step `{excerpt(target)}`", suggest(target, names), one["goto"].place
                )
            step = step._replace(leads_to=names.index(target))
            line += f" → {names.index(target) + 1}"
        steps.append(step)
        lines.append(line)
    if steps:
        description = " ".join(f"{at}. {printed(line)}" for at, line in enumerate(lines, 1))
        yield Illustrated(
            (Items(tuple(map(Paragraph, lines)), "number"),), draw_flow(steps, description), "flow-chart"
        )


def _computed(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    from generator.compose.mechanics.presenter import presenter
    from generator.games.mechanics import MECHANICS
    from generator.library.game_rules import rules_of

    name, library = stated.options["computed"], fill.printer.library
    game = library.get(stated.options["game"][0], Game, stated.options["game"][1])
    table = presenter(game.mechanic).tables.get(name)
    if table is None:
        mechanic = next(mechanic for mechanic in MECHANICS if name in presenter(mechanic).tables)
        raise mistake(f"`{game.id}` has no {name} table", f"Name a game whose mechanic is `{mechanic}`.")
    words = {key: fill.text(word) for key, word in stated.options["words"].items()}
    if set(words) != set(table.words):
        raise mistake(
            f"these are not the `words` of a {name} table", f"Give each of: {', '.join(table.words)}."
        )
    if may_work_out(library, game, fill.printer.edition):
        yield table.build(rules_of(library, game), words)


def _chips(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    label, copies = printed(fill.text(stated.options.get("label", BLANK))), stated.options.get("copies", 1)
    values = list(filter(None, map(fill.text, stated.options["chips"])))
    if len(values) * copies > limits.CHIPS:
        raise mistake(f"this is over the limit of {limits.CHIPS} chips", "Ask for fewer `copies`.")
    chips, ranks, house = [], dict[str, int](), art.house_of(fill, stated)
    for value in values:
        drawing = draw_chip(printed(value), label, ranks.setdefault(value, len(ranks)), house)
        chips.append(Illustrated((Paragraph(f"{copies} × {value}"),), drawing, "token"))
        chips += [Illustrated((), drawing, "token")] * (copies - 1)
    yield Group(tuple(chips), "chips")


def _seal(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    sign, label = (printed(fill.text(stated.options.get(key, BLANK))) for key in ("seal", "label"))
    yield Illustrated((), draw_seal(sign, label, art.house_of(fill, stated)), "seal")


def _page(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    is_outward = "faces" in stated.options
    if is_outward:
        fill = replace(fill, printer=replace(fill.printer, edition="player"))
    for inner in fill.each(stated):
        blocks = inner.blocks(stated.options["page"])
        yield Group((Group(blocks, "outward"),) if is_outward and blocks else blocks, PAGE)


def _cover(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    from generator.compose.cover_art import cover_art

    yield Illustrated((), cover_art(stated.options["cover"]), "cover-art")


def _ornament(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    from generator.compose.ornaments import medallion

    yield Illustrated((), medallion(stated.options["ornament"]), "medallion")


def _cards(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    from generator.compose.aids.cards import item_cards, stated_cards

    yield from within_limit((stated_cards if stated.kind == "card" else item_cards)(fill, stated))


BUILDERS: dict[str, Builder] = {
    "draw": _draw,
    "write_in": _write_in,
    "flow": _flow,
    "computed": _computed,
    "chips": _chips,
    "seal": _seal,
    "cover": _cover,
    "ornament": _ornament,
    "page": _page,
    "card": _cards,
    "cards": _cards,
    **art.BUILDERS,
}
