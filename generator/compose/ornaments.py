"""A book's ornaments: a medallion for the head of a page, and a flourish to rule off its fine print."""

from generator.compose.aids.figures import (
    DIE_PIPS,
    Mark,
    around,
    dots,
    oval,
    panel,
    pip,
    placed,
    spokes,
    star,
)
from generator.drawing import Drawing, Paint, Shape

_SIZE = 140  # of a medallion; its picture is drawn in a square of 100


def _body(path: str, fill: Paint = "paper") -> Shape:
    return Shape(path, fill, "accent", 2.2, round_ends=True)


def _solid(path: str, fill: Paint = "accent") -> Shape:
    return Shape(path, fill)


def _lines(path: str, width: float = 1.3, stroke: Paint = "accent") -> Shape:
    return Shape(path, stroke=stroke, width=width, round_ends=True)


def _sparkle(x: float, y: float, radius: float) -> str:
    return star(radius, radius * 0.3, 4, (x, y))


def _die(x: float, y: float, scale: float, turn: float, face: str) -> list[Mark]:
    spots = dots(3.6, *((10 * across, 10 * down) for across, down in DIE_PIPS[face]))
    return placed([_body(panel(38, 38, 8)), _solid(spots, "danger")], x, y, scale, turn)


def _card(x: float, turn: float, suit: str) -> list[Mark]:
    marks = [_body(panel(42, 60, 6)), *pip(suit, 0, 1, 24), *pip(suit, -14, -21, 9)]
    return placed(marks, x, 50 + abs(turn) / 4, 1, turn)


def _stack(x: float, foot: float, coins: int) -> list[Mark]:
    top = foot - 7 * coins
    side = f"M{x - 14} {top}L{x - 14} {foot}Q{x} {foot + 10} {x + 14} {foot}L{x + 14} {top}Z"
    edges = (f"M{x - 14} {y}Q{x} {y + 10} {x + 14} {y}" for y in (top + 7 * n for n in range(1, coins)))
    return [_body(side, "shade"), _lines("".join(edges)), _body(oval(x, top, 14, 5))]


def _sword(turn: float) -> list[Mark]:
    blade = _body("M0 -52L5 -42L5 22L-5 22L-5 -42Z")
    hilt = _solid("M-16 20Q0 24 16 20L16 26L3 28L3 42L-3 42L-3 28L-16 26Z" + oval(0, 45, 5))
    return placed([blade, _lines("M0 -40L0 18", 0.9), hilt], 50, 50, 1, turn)


_WAVES = "".join(
    f"M{left} {y}" + "".join(f"Q{x + 6} {y + 6} {x + 12} {y}" for x in range(left, 100 - left, 12))
    for left, y in ((8, 75), (20, 85))
)

_PICTURES: dict[str, list[Mark]] = {
    "axe": placed(
        [
            _body("M-3 -46L3 -46L4 48L-4 48Z", "shade"),
            _body("M6 -36L-8 -36Q-20 -36 -30 -46Q-44 -22 -30 4Q-22 -18 -8 -20L6 -20L16 -28Z"),
            _lines("M-28 -38Q-36 -22 -29 -6M-4 26L4 30M-4 32L4 36M-4 38L4 42"),
        ],
        56,
        54,
        1,
        24,
    ),
    "birdcage": [
        _body("M24 80L24 46C24 10 76 10 76 46L76 80Z"),
        *_die(40, 69, 0.48, -8, "3"),
        *_die(61, 69, 0.48, 6, "4"),
        *_die(51, 51, 0.48, 20, "5"),
        _lines(
            "M50 19Q31 24 31 46L31 80M50 19Q69 24 69 46L69 80M50 19Q42 26 42 40M50 19Q58 26 58 40M24 40L76 40"
        ),
        _lines(oval(50, 12, 6), 2.2),
        _solid("M19 79L81 79L76 87L24 87Z"),
    ],
    "boat": [
        _body(oval(26, 27, 9), "shade"),
        _solid("M52 62C50 44 52 36 55 31C52 20 62 15 67 19C71 22 69 28 66 31C72 40 74 52 76 62Z"),
        _lines("M56 38L46 40", 5),
        _body("M6 46Q14 62 34 62L72 62Q88 60 94 44Q94 76 70 76L32 76Q8 74 6 46Z", "shade"),
        _lines("M16 64Q24 69 34 69L70 69Q80 68 86 62"),
        _lines("M48 10L42 82", 2.4),
        _lines(_WAVES, 1.8),
    ],
    "boot": [
        _body("M28 12Q42 22 60 12L57 54Q64 66 82 69Q92 72 88 80L58 82L42 76L42 85L28 85L26 64Q32 46 28 12Z"),
        _solid("M27 75L42 76L42 85L28 85ZM28 12Q42 22 60 12L59 21Q43 30 29 21Z"),
        _lines("M44 28Q33 38 44 50Q55 38 44 28M27 64Q44 66 57 55M27 68L18 68M42 76L58 78L88 76"),
        _solid(star(9, 3.6, 6, (14, 68)) + _sparkle(44, 39, 5), "danger"),
    ],
    "bottle": [
        _body("M34 14L46 14L46 34Q58 40 58 50L58 86L22 86L22 50Q22 40 34 34Z", "shade"),
        _body("M22 54L58 54L58 76L22 76Z"),
        _lines("M27 61L33 69M33 61L27 69M37 61L43 69M43 61L37 69M47 61L53 69M53 61L47 69", 1.6, "danger"),
        _solid("M35 6L45 6L45 14L35 14Z"),
        _body("M64 62L86 62L83 86L67 86Z"),
        _solid("M68 71L82 71L81 82L69 82Z", "trim"),
    ],
    "candle": [
        _body("M41 42Q50 46 59 42L59 76L41 76Z"),
        _lines("M46 45L46 56Q48 60 50 56L50 50Q53 54 55 45M50 44L50 36"),
        _solid("M50 8C52 18 60 24 58 32Q50 44 42 32C40 24 48 18 50 8Z", "danger"),
        _lines("M34 26L26 24M66 26L74 24M37 15L32 10M63 15L68 10", 1.6, "trim"),
        _lines(oval(80, 72, 7), 2.6),
        _body("M20 76L78 76Q72 88 50 88Q26 88 20 76Z", "shade"),
    ],
    "cards": [*_card(31, -20, "♣"), *_card(50, 0, "♥"), *_card(68, 20, "♠")],
    "cleaver": [
        _body(oval(48, 74, 30, 11), "trim"),
        _body(oval(48, 70, 30, 11), "shade"),
        _lines(oval(48, 70, 22, 7)),
        *placed(
            [
                _body("M-38 -18L16 -18L16 18Q-12 24 -38 16Z"),
                _lines("M-38 9Q-12 16 16 11" + oval(-29, -10, 3)),
                _solid("M16 -19L48 -19Q54 -12 48 -5L16 -7Z"),
                _solid(dots(1.6, (26, -13), (40, -13)), "paper"),
            ],
            48,
            45,
            1,
            -24,
        ),
    ],
    "coins": [*_stack(50, 66, 7), *_stack(24, 74, 3), *_stack(76, 74, 5), *_stack(48, 86, 1)],
    "dice": [*_die(32, 40, 1.05, -16, "3"), *_die(68, 60, 1.05, 14, "4")],
    "doors": [
        _lines("M14 86L14 16L86 16L86 86", 4),
        _body("M19 40Q32 42 36 34Q40 26 48 27L48 76Q34 68 19 70Z", "shade"),
        _body("M81 40Q68 42 64 34Q60 26 52 27L52 76Q66 68 81 70Z", "shade"),
        _lines("".join(f"M{x} {y}L{x + 19} {y}" for x in (24, 57) for y in range(47, 66, 4))),
    ],
    "eye": [
        _solid("M6 44L12 26L22 32L26 14L38 24L48 8L56 22L70 12L72 27L88 22L86 36Q46 16 6 44Z"),
        _body("M4 58Q40 14 96 44Q62 94 4 58Z"),
        _body(oval(51, 53, 21), "shade"),
        _lines(spokes(12, 18, range(0, 360, 20), (51, 53))),
        _solid("M51 32Q64 53 51 74Q38 53 51 32Z", "danger"),
        _lines("M18 74Q22 84 32 80Q38 90 48 84Q58 90 64 81Q76 83 78 73Q88 72 87 64", 1.6),
    ],
    "flame": [
        _body(
            "M52 6C54 24 72 30 70 50Q77 46 78 36C92 62 78 90 50 90C22 90 10 62 26 34"
            "Q26 46 34 50C30 30 46 24 52 6Z",
            "shade",
        ),
        _solid(
            "M50 42C52 54 66 62 64 74Q62 86 50 86Q36 86 35 74Q35 66 41 60Q42 66 46 67Q43 54 50 42Z", "danger"
        ),
    ],
    "gate": [
        _body(oval(50, 48, 39), "shade"),
        _lines(spokes(26, 39, range(15, 360, 30), (50, 48))),
        _body(oval(50, 48, 27), "accent"),
        _solid(
            "M52 31C30 34 30 62 52 65C41 57 41 39 52 31Z" + _sparkle(60, 42, 6) + _sparkle(63, 56, 4), "paper"
        ),
        _body("M30 79L70 79L70 85L76 85L76 91L24 91L24 85L30 85Z"),
    ],
    "hat": [
        _body("M4 46Q14 60 30 56L70 56Q86 60 96 46C94 84 6 84 4 46Z", "shade"),
        _body("M29 60C28 40 32 22 40 22Q45 22 50 28Q55 22 60 22C68 22 72 40 71 60Q50 68 29 60Z"),
        _solid("M29 51Q50 59 71 51L71 60Q50 68 29 60Z"),
        _lines("M50 28L50 40"),
        *placed([_body(panel(15, 21, 2)), *pip("♥", 0, 0, 9)], 66, 45, 1, 18),
    ],
    "horseshoe": [
        _body(
            "M22 16L38 16L38 24C22 46 32 72 50 72C68 72 78 46 62 24L62 16L78 16L78 24C98 54 80 90 50 90"
            "C20 90 2 54 22 24Z",
            "shade",
        ),
        _solid(dots(2.4, (25, 34), (22, 50), (26, 66), (37, 78), (75, 34), (78, 50), (74, 66), (63, 78))),
        _solid(_sparkle(50, 46, 12), "danger"),
    ],
    "hourglass": [
        _body("M33 16C31 38 47 42 47 50C47 58 31 62 33 84L67 84C69 62 53 58 53 50C53 42 69 38 67 16Z"),
        _solid("M39 33L61 33L51 46L51 68L64 81L36 81L49 68L49 46Z", "trim"),
        _solid("M22 10L78 10L78 17L22 17ZM22 83L78 83L78 90L22 90Z"),
        _lines("M26 17L26 83M74 17L74 83", 2.2),
    ],
    "key": placed(
        [
            _body("M-4 -16L4 -16L4 24L22 24L22 31L14 31L14 36L22 36L22 43L4 43L4 50L-4 50Z", "shade"),
            _body("M-9 -32C-24 -58 24 -58 9 -32C34 -44 30 -6 6 -15L-6 -15C-30 -6 -34 -44 -9 -32Z", "shade"),
            _body(dots(3.6, (0, -42), (-15, -25), (15, -25))),
            _solid("M-8 -12L8 -12L8 -6L-8 -6Z"),
        ],
        50,
        50,
        1,
        -38,
    ),
    "moon": [
        _body(
            "M58 8C4 10 2 88 58 92Q72 91 80 82Q52 86 44 68L50 64L43 61L43 57L52 54L42 42Q42 20 58 8Z", "shade"
        ),
        _lines("M27 41Q32 46 38 42M26 35Q32 31 38 35M44 68Q37 68 33 63", 1.6),
        _solid(_sparkle(72, 32, 12) + _sparkle(86, 54, 7) + _sparkle(67, 62, 6), "danger"),
    ],
    "purse": [
        _body(
            "M40 36C10 52 12 88 50 88C88 88 90 52 60 36L70 16Q62 21 57 14Q50 20 43 14Q38 21 30 16Z", "shade"
        ),
        _lines("M44 24L46 34M56 24L54 34M42 42Q32 50 30 60"),
        _lines("M38 37L62 37M62 37Q80 30 78 42Q72 46 62 37Q72 48 70 56", 3),
        _solid(_sparkle(50, 66, 14), "danger"),
    ],
    "rat": [
        _lines("M20 62C0 66 6 88 34 84C52 81 60 86 68 88", 2.6),
        _solid(
            "M16 62C14 34 46 26 64 42Q80 42 96 58Q86 66 70 64L70 70L78 74L64 74L60 66L42 68L40 71L50 75L32 75"
            "Q18 72 16 62Z"
        ),
        _body(oval(66, 40, 7, 8), "shade"),
        _solid(oval(80, 52, 2), "paper"),
        _lines("M90 57L90 44M90 57L96 47M88 60L92 70", 0.8),
        _body("M32 30L28 14L36 21L41 10L46 21L54 14L51 30Z", "trim"),
    ],
    "scales": [
        _lines("M50 14L50 82M20 32L80 22", 3),
        _lines("M8 62L20 32L32 62M68 52L80 22L92 52"),
        _body("M6 62L34 62Q20 80 6 62ZM66 52L94 52Q80 70 66 52Z", "shade"),
        _solid("M32 88Q36 78 50 78Q64 78 68 88Z" + oval(50, 13, 4.5)),
        _solid(oval(20, 56, 5), "danger"),
    ],
    "shield": [
        _body("M18 18Q36 20 50 10Q64 20 82 18C84 56 72 78 50 92C28 78 16 56 18 18Z"),
        _solid("M50 17L50 48L26 48Q24 38 24 25Q38 25 50 17ZM50 48L74 48Q70 70 50 84Z"),
        _body(oval(50, 48, 8), "shade"),
    ],
    "skull": [
        _body("M50 10C20 10 12 40 22 56Q20 68 33 69L34 84Q50 91 66 84L67 69Q80 68 78 56C88 40 80 10 50 10Z"),
        _solid("M28 44Q38 38 46 46Q44 58 34 57Q27 55 28 44ZM72 44Q62 38 54 46Q56 58 66 57Q73 55 72 44Z"),
        _solid("M50 55L56 67L50 65L44 67Z"),
        _lines("M34 75Q50 81 66 75M41 72L41 86M47 73L47 87M53 73L53 87M59 72L59 86M58 11L55 20L60 25L57 31"),
        _solid(dots(2.4, (37, 49), (63, 49)), "paper"),
    ],
    "star": [
        _body(star(40, 22, 6, (50, 50)), "shade"),
        _body(dots(4.5, *(around(41, 60 * at, (50, 50)) for at in range(6))) + oval(50, 50, 14)),
        _solid(star(10, 4, 5, (50, 50)), "danger"),
    ],
    "swords": [*_sword(-42), *_sword(42)],
}


def medallion(name: str) -> Drawing:
    rim = [
        Shape(oval(0, 0, 68.5), "paper", "trim", 1.8),
        Shape(spokes(62, 67, range(0, 360, 6)), stroke="trim", width=1),
        Shape(oval(0, 0, 60.5), "tint", "trim", 1),
    ]
    marks = [*placed(rim, _SIZE / 2, _SIZE / 2), *placed(_PICTURES[name], _SIZE / 2 - 50, _SIZE / 2 - 50)]
    return Drawing(_SIZE, _SIZE, tuple(marks), f"An ornament: {name}.")


def flourish() -> Drawing:
    """A swelled rule, with a scroll on each side of a lozenge."""
    half = "M38 0Q70 -2.4 260 0Q70 2.4 38 0Z"
    scroll = "M8 0C16 0 18 -6 26 -6C34 -6 34 2 28 1M8 0C16 0 18 6 26 6C34 6 34 -2 28 -1"
    side = [Shape(half, "trim"), _lines(scroll, 0.9, "trim")]
    marks = [*side, *placed(side, 0, 0, turn=180), _solid("M0 -7L5.5 0L0 7L-5.5 0Z")]
    return Drawing(520, 16, tuple(placed(marks, 260, 8)), "An ornamental rule.")
