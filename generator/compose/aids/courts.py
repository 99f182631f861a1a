"""The jack, queen, king and joker. A court is its upper half, within 56 either side and 100 up."""

from collections.abc import Callable

from generator.compose.aids.figures import Mark, Point, dots, oval, pip, placed, suit_paint
from generator.drawing import Paint, Shape


def _solid(path: str, fill: Paint) -> Shape:
    return Shape(path, fill, "ink", 0.8, round_ends=True)


def _lines(path: str, paint: Paint = "ink", width: float = 0.7) -> Shape:
    return Shape(path, stroke=paint, width=width, round_ends=True)


def _beads(radius: float, fill: Paint, *spots: Point) -> Shape:
    return Shape(dots(radius, *spots), fill, "ink", 0.5)


def _cloths(suit: str) -> tuple[Paint, Paint]:
    return ("danger", "ink") if suit_paint(suit) == "danger" else ("ink", "danger")


def _robe(suit: str) -> list[Mark]:
    coat, lining = _cloths(suit)
    ermine: list[Mark] = []
    for side in -1, 1:
        for x, y in (19, -31), (17.3, -20), (15.6, -9):
            ermine += pip("♦", side * x, y, 6, coat)
    return [
        _solid("M-50 0C-50 -22 -42 -34 -12 -40L12 -40C42 -34 50 -22 50 0Z", coat),
        _solid("M-14 -40L14 -40L11 0L-11 0Z", lining),
        _solid("M-13 -41L-26 -36C-25 -22 -21 -10 -20 0L-10 0C-11 -12 -14 -26 -13 -41Z", "shade"),
        _solid("M13 -41L26 -36C25 -22 21 -10 20 0L10 0C11 -12 14 -26 13 -41Z", "shade"),
        _lines("M-31 -31C-30 -20 -26 -10 -25 -1M31 -31C30 -20 26 -10 25 -1", "paper"),
        *ermine,
        *pip(suit, -37, -13, 12, "paper"),
        *pip(suit, -42, -84, 21),
    ]


def _face() -> list[Mark]:
    return [
        _solid("M-6 -48L6 -48L7 -38Q0 -32 -7 -38Z", "paper"),
        _solid("M-13 -74L13 -74L13 -61C13 -50 6 -43 0 -43C-6 -43 -13 -50 -13 -61Z", "paper"),
        _lines("M-10.5 -67Q-6.5 -69.5 -2.5 -67M2.5 -67Q6.5 -69.5 10.5 -67", width=1),
        _lines("M-9.5 -63Q-6 -66 -3 -63Q-6 -61.2 -9.5 -63M9.5 -63Q6 -66 3 -63Q6 -61.2 9.5 -63", width=0.55),
        Shape(oval(-5, -63.3, 1.3) + oval(7, -63.3, 1.3), "ink"),
        _lines("M1 -64L2.8 -55.5Q0.5 -54 -1.8 -55"),
        Shape("M-4.2 -50.5Q-1.5 -52.5 0 -51.4Q1.5 -52.5 4.2 -50.5Q0 -47 -4.2 -50.5Z", "danger"),
    ]


def _hand(x: float, y: float) -> list[Mark]:
    fingers = "M-5 -2.5L1.5 -2.5M-5.5 0L1.5 0M-5 2.5L1.5 2.5"
    return placed([_solid(oval(0, 0, 5.6, 5.8), "paper"), _lines(fingers, width=0.5)], x, y)


def _king(suit: str) -> list[Mark]:
    coat, _ = _cloths(suit)
    return [
        *_robe(suit),
        _solid(
            "M-15 -75C-21 -64 -18 -56 -23 -48C-22 -40 -12 -41 -10 -46"
            "L10 -46C12 -41 22 -40 23 -48C18 -56 21 -64 15 -75Z",
            "shade",
        ),
        _lines("M-15.5 -70C-18 -60 -15 -54 -19 -47M15.5 -70C18 -60 15 -54 19 -47", width=0.5),
        *_face(),
        _solid(
            "M-13 -59C-15 -42 -7 -32 0 -24C7 -32 15 -42 13 -59C11 -51 7 -47 0 -47C-7 -47 -11 -51 -13 -59Z",
            "shade",
        ),
        _lines(
            "M0 -44L0 -29M-4.5 -45Q-5 -38 -2.5 -32M4.5 -45Q5 -38 2.5 -32"
            "M-9 -47Q-9 -42 -7 -38M9 -47Q9 -42 7 -38",
            width=0.5,
        ),
        _solid(
            "M0 -54C-4 -55 -7 -52 -11 -49C-6 -49 -2 -50.5 0 -52.5C2 -50.5 6 -49 11 -49C7 -52 4 -55 0 -54Z",
            "shade",
        ),
        _solid("M-16 -78C-18 -96 18 -96 16 -78Z", coat),
        _solid("M-15 -76L-22 -92L-12 -84L-9 -93L-4.5 -84L0 -95L4.5 -84L9 -93L12 -84L22 -92L15 -76Z", "shade"),
        _solid("M-16 -78L16 -78L15 -72L-15 -72Z", coat),
        _beads(
            1.7,
            "paper",
            (-10, -75),
            (0, -75),
            (10, -75),
            (-22, -92),
            (22, -92),
            (0, -95.5),
            (0, -17),
            (0, -7),
        ),
        _solid("M38 -28L38 -86L41.5 -95L45 -86L45 -28Z", "paper"),
        _lines("M41.5 -86L41.5 -30", width=0.5),
        _solid("M31 -31Q41.5 -27 52 -31L52 -26.5Q41.5 -22.5 31 -26.5Z", "shade"),
        _beads(3, "shade", (41.5, -10)),
        *_hand(41.5, -18.5),
    ]


def _queen(suit: str) -> list[Mark]:
    coat, _ = _cloths(suit)
    petals = [(41, -66.5), (47.2, -62), (44.8, -54.8), (37.2, -54.8), (34.8, -62)]
    return [
        *_robe(suit),
        _solid("M-14 -77C-26 -66 -20 -52 -29 -37Q0 -28 29 -37C20 -52 26 -66 14 -77Z", coat),
        _solid(
            "M-13 -76C-21 -64 -14 -52 -21 -39Q-12 -34 -7 -42L7 -42Q12 -34 21 -39C14 -52 21 -64 13 -76Z",
            "shade",
        ),
        _lines("M-14.5 -62C-14 -52 -13 -47 -16.5 -40M14.5 -62C14 -52 13 -47 16.5 -40", width=0.5),
        _solid("M-6 -42L-12 -36Q0 -18 12 -36L6 -42Z", "paper"),
        *_face(),
        _solid("M0 -75C-3 -70 -9 -70 -13.5 -65L-14 -76L14 -76L13.5 -65C9 -70 3 -70 0 -75Z", "shade"),
        _solid(
            "M-14 -75L-19 -88Q-12 -80 -9 -90Q-4 -82 0 -93Q4 -82 9 -90Q12 -80 19 -88L14 -75Q0 -78 -14 -75Z",
            "shade",
        ),
        _beads(1.9, "paper", (-19, -89), (-9, -91), (0, -94.5), (9, -91), (19, -89), (0, -17), (0, -7)),
        _beads(1.4, "paper", (-6, -37.5), (-3.3, -35.3), (3.3, -35.3), (6, -37.5), (-13.5, -54), (13.5, -54)),
        _beads(2, "danger", (0, -33.5), (0, -81.5)),
        _lines("M41 -56C38 -44 43 -32 41 -20", width=1.2),
        _solid("M40.5 -40Q45 -50 52 -48Q49 -39 40.5 -40ZM40 -43Q36 -51 30 -49Q33 -42 40 -43Z", "shade"),
        _beads(4.8, "danger", *petals),
        _beads(3.3, "shade", (41, -60)),
        *_hand(41, -19),
    ]


def _jack(suit: str) -> list[Mark]:
    coat, lining = _cloths(suit)
    return [
        *_robe(suit),
        _solid(
            "M-14 -74C-19 -66 -17 -58 -21 -53C-21 -46 -12 -46 -10 -51"
            "L10 -51C12 -46 21 -46 21 -53C17 -58 19 -66 14 -74Z",
            "shade",
        ),
        _lines("M-15 -68C-16 -60 -15 -56 -17.5 -51M15 -68C16 -60 15 -56 17.5 -51", width=0.5),
        *_face(),
        _solid("M-7 -43L-17 -38L-8 -28L0 -36L8 -28L17 -38L7 -43L0 -36Z", "paper"),
        _lines("M-4 -25L4 -19L-4 -13L4 -7M4 -25L-4 -19L4 -13L-4 -7", "paper", 0.9),
        _solid("M2 -82C4 -94 18 -99 31 -94C24 -92 22 -84 8 -79Z", "paper"),
        _lines("M6 -83Q15 -94 27 -94.5", width=0.5),
        _solid("M-15 -75C-30 -80 -20 -92 -2 -90C12 -89 24 -80 15 -75Z", coat),
        _solid("M-16 -77Q0 -80 16 -77L15 -71Q0 -74 -15 -71Z", lining),
        _beads(2.7, "shade", (8, -77)),
        _solid("M40.2 0L40.2 -82L43.2 -82L43.2 0Z", "shade"),
        _solid("M41.7 -97L45.5 -86L41.7 -80L37.9 -86Z", "paper"),
        _solid("M43.2 -76L48 -81Q56 -70 48 -58L43.2 -65ZM40.2 -75L31 -68L40.2 -67Z", "paper"),
        *_hand(41.7, -19),
    ]


COURTS: dict[str, Callable[[str], list[Mark]]] = {"J": _jack, "Q": _queen, "K": _king}


def jester(paint: Paint) -> list[Mark]:
    """A whole face under a cap and bells, juggling the four suits."""
    other: Paint = "shade"
    head: list[Mark] = [
        _solid("M-7 -46L-30 -34L-17 -33L-19 -19L-7 -29L0 -14L0 -46Z", paint),
        _solid("M7 -46L30 -34L17 -33L19 -19L7 -29L0 -14L0 -46Z", other),
        _solid("M-9 -72C-10 -88 -4 -103 11 -104C6 -96 9 -84 9 -72Z", "paper"),
        _solid("M0 -73C-4 -92 -28 -100 -31 -73C-26 -82 -17 -80 -14 -69Z", other),
        _solid("M0 -73C4 -92 28 -100 31 -73C26 -82 17 -80 14 -69Z", paint),
        *_face()[1:-1],
        _solid("M-7 -52.5Q0 -49.5 7 -52.5Q4.5 -46 0 -46Q-4.5 -46 -7 -52.5Z", "paper"),
        Shape(oval(-8.7, -56.5, 2) + oval(8.7, -56.5, 2), "danger"),
        _solid("M-15 -75Q0 -80 15 -75L14.5 -69Q0 -74 -14.5 -69Z", paint),
        _beads(
            2.8,
            "shade",
            (-31, -70.5),
            (31, -70.5),
            (13, -104),
            (-31, -33),
            (31, -33),
            (-19, -17),
            (19, -17),
            (0, -12),
        ),
    ]
    spots = ((-42, 70), (-15, 86), (15, 86), (42, 70))
    suits = [mark for suit, (x, y) in zip("♠♥♣♦", spots, strict=True) for mark in pip(suit, x, y, 20)]
    return [*placed(head, 0, 78, 1.62), *suits]
