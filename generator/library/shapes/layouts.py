"""Layouts: the blocks that a page is arranged from. compose/layout.py fills them in."""

from typing import Any

from generator.library.reading.nodes import Node
from generator.library.shapes import basic
from generator.library.shapes.basic import TEMPLATE, TEXT, Custom, Either, Keys, ListOf, MapOf, Schema, Shape
from generator.library.shapes.items import ITEM, Section
from generator.problems import Problem, mistake, suggest
from generator.rules.items import COVERS, ORNAMENTS
from generator.rules.sheet import Layout, LayoutBlock


def _read_block(node: Node, problems: list[Problem]) -> LayoutBlock:
    keys = [key.lower().replace("-", "_") for key in basic.pairs_of(node)]
    # `emblem` is a block, and also an option of seals and chips.
    kind = min((key for key in keys if key in BLOCKS), key=lambda key: key == "emblem", default=None)
    if kind is None:
        raise mistake(
            "this is not a block that a layout can hold",
            suggest(keys[0] if keys else "", BLOCKS),
            code="unknown",
        )
    found = BLOCKS[kind].read(node, problems)
    audience = {"players": "player", "all": ""}.get(stated := found.pop("audience", ""), stated)
    when, each = found.pop("when", None), found.pop("each", None)
    return LayoutBlock(kind, found, node.place, "gm" if kind == "secret" else audience, when, each)


def block_schema() -> Schema:
    """What the schema's `#/$defs/block` stands for."""
    return {"anyOf": [keys.schema() for keys in BLOCKS.values()]}


LAYOUT = ListOf(Custom(_read_block, lambda: {"$ref": "#/$defs/block"}))

_TEXTS = ListOf(TEMPLATE)
_LABEL = {"label": (TEMPLATE, "A word or two set before the text.")}
_STYLE = {"style": (TEXT, "A CSS class.")}
_EACH = {"each": (basic.EXPRESSION, "A list field. The content is filled in once for each of its entries.")}
_BAND = Keys(
    {
        "from": (TEMPLATE, "Its first step."),
        "to": (TEMPLATE, "Its last step."),
        "name": (TEMPLATE, "Its name."),
        "text": (TEMPLATE, "What it means."),
    },
    required=["from", "name"],
)
_STEP = Keys(
    {
        "step": (TEMPLATE, "Its name, or the question that it asks."),
        "text": (TEMPLATE, "What happens."),
        "yes": (TEMPLATE, "What happens on a yes. A no leads to the next step."),
        "no": (TEMPLATE, "What happens on a no. A yes leads to the next step."),
        "goto": (TEMPLATE, "The step that this branch leads to. Without one it ends."),
    },
    required=["step"],
)
_SIZE = {"size": (basic.one_of("small", "medium", "large"), "How large.")}
_DESIGN = {"design": (TEMPLATE, "Words for the emblem's frame, and for anything that overrules its name.")}
_RIM = {
    "label": (TEMPLATE, "The words round the rim."),
    "emblem": (TEMPLATE, "The name of a house, whose emblem stands in the middle."),
    **_DESIGN,
}


def _block(
    kind: str, shape: Shape, help: str, /, *needed: str, **more: tuple[Shape, str]
) -> tuple[str, Keys]:
    keys: dict[str, Any] = {
        kind: (shape, help),
        "audience": (basic.AUDIENCE, "Keeps the block to one edition."),
        "when": (basic.EXPRESSION, "The block prints only when this is true."),
    }
    return kind, Keys(keys | more, required=[kind, *needed])


BLOCKS = dict(
    [
        _block(
            "masthead",
            TEMPLATE,
            "The title at the head of the page.",
            kicker=(TEMPLATE, "A line above it."),
            subtitle=(TEMPLATE, "A line below it."),
        ),
        _block("heading", TEMPLATE, "A heading.", level=(basic.whole_number(2, 4), "Its rank.")),
        _block("text", TEMPLATE, "Markdown. `![[id]]` embeds a table.", **_STYLE, **_EACH),
        _block("read_aloud", TEMPLATE, "Text to read to the players.", **_LABEL),
        _block("secret", TEMPLATE, "A secret. It never reaches the player edition.", **_LABEL),
        _block("note", TEMPLATE, "Text in a box.", **_LABEL),
        _block("stats", MapOf(TEMPLATE), "A strip of large numbers, as `label: value`."),
        _block("facts", MapOf(TEMPLATE), "Lines of `label: text`."),
        _block(
            "list",
            Either(TEMPLATE, _TEXTS),
            "A list's items.",
            marker=(basic.one_of("bullet", "number", "tick", "none"), "What stands before each item."),
            **_EACH,
        ),
        _block(
            "table",
            ListOf(_TEXTS),
            "Rows of cells.",
            headers=(_TEXTS, "One for each column."),
            widths=(ListOf(basic.whole_number(0, 100)), "Per cent for each column; 0 shares what is left."),
            align=(ListOf(basic.one_of("left", "center", "right")), "One for each column."),
            **_STYLE,
            **_EACH,
        ),
        _block(
            "stat_block",
            TEMPLATE,
            "A creature's name, or a field that holds its parts, as `{{ guard }}`.",
            kind=(TEMPLATE, "A line under the name."),
            lines=(MapOf(TEMPLATE), "`label: text` above the abilities, such as armour and speed."),
            abilities=(MapOf(TEMPLATE), "`label: score`. A plain score gains its modifier."),
            details=(MapOf(TEMPLATE), "`label: text` below the abilities, such as skills and senses."),
            traits=(MapOf(TEMPLATE), "`name: text` for what is always so."),
            actions=(MapOf(TEMPLATE), "`name: text` for what it does on its turn."),
            reactions=(MapOf(TEMPLATE), "`name: text` for what it does on another's."),
            compact=(basic.FLAG, "Runs the lines together, for a tight page."),
            **_EACH,
        ),
        _block("track", ListOf(_BAND), "Numbered steps to tick off, in named bands."),
        _block("plan", TEMPLATE, "A floor-plan field, as `{{ plan }}`."),
        _block("columns", ListOf(LAYOUT), "Lists of blocks, side by side."),
        _block("group", LAYOUT, "Blocks that belong together.", **_STYLE, **_EACH),
        _block("include", basic.ID_WITH_PLACE, "The id of a shared layout."),
        _block(
            "draw",
            TEMPLATE,
            "Dice and cards to draw in a row, as `[4](die:6) [K♠](card:)`.",
            **_SIZE,
        ),
        _block("emblem", TEMPLATE, "A house's name, from which its emblem is drawn.", **_DESIGN, **_SIZE),
        _block(
            "face",
            TEMPLATE,
            "A person's name, for a cameo of them.",
            pronoun=(TEMPLATE, "`she`, `he` or another."),
            about=(_TEXTS, "What is said of them, such as their people and their look."),
            portrait=(TEMPLATE, "A picture in the content folder, or words that overrule `about`."),
            **_SIZE,
        ),
        _block(
            "signature",
            TEMPLATE,
            "A name, as signed. Blank, a line to sign on.",
            label=(TEMPLATE, "Under it."),
        ),
        _block(
            "write_in",
            _TEXTS,
            "Labels, side by side, each with a line to write on.",
            answers=(_TEXTS, "What is already written on each line."),
            lines=(basic.whole_number(1, 40), "How many lines each has."),
            **_STYLE,
        ),
        _block("flow", ListOf(_STEP), "The steps of a flow chart."),
        _block(
            "computed",
            basic.one_of("strategy", "claims", "reveal"),
            "A table worked out from a game's settings.",
            "game",
            "words",
            game=(basic.ID_WITH_PLACE, "The game's id."),
            words=(MapOf(TEMPLATE), "The words that the table prints."),
        ),
        _block("chips", _TEXTS, "Chips' values.", copies=(basic.whole_number(1, 100), "Of each."), **_RIM),
        _block("seal", TEMPLATE, "The letter or sign in the middle of a seal.", **_RIM),
        _block("cover", basic.one_of(*COVERS), "One of the pictures from the books' covers."),
        _block("ornament", basic.one_of(*ORNAMENTS), "One of the drawings from the books."),
        _block(
            "page",
            LAYOUT,
            "Blocks on a page of their own, in an aid.",
            faces=(basic.one_of("players"), "The players will see it, so it holds no secret in any edition."),
            **_EACH,
        ),
        _block(
            "card",
            LAYOUT,
            "The front of a card, in an aid.",
            "title",
            title=(TEMPLATE, "The name at its head."),
            kicker=(TEMPLATE, "A line above that."),
            back=(LAYOUT, "Its back; a pattern unless given."),
            **_EACH,
        ),
        _block("cards", basic.ID_WITH_PLACE, "A table, for a card a row, or a card game, for its deck."),
    ]
)

LAYOUTS = Section(
    ITEM.plus({"layout": (LAYOUT, "Its blocks.")}, required=["layout"]),
    lambda found, _: Layout(**found),
    "Runs of blocks that several pages `include`.",
)
