"""What the GM's map adds to the plan, and the legend that explains it."""

from dataclasses import replace

from generator.compose.map.key import Key
from generator.compose.map.places import Spot
from generator.drawing import Drawing, Label, Paint, Shape, circle, line, polygon, rectangle

# The key's text uses the same signs, so each is a letter of our fonts.
CLUE, ON_DUTY, AFTER_CLOSING, MONEY, ALARM, WAY_IN = "★", "▲", "△", "✖", "⚑", "↘"
_LEGEND = (
    *("door", "secret-door", "window", "stairs", "boss", "person", "clue", "thing"),
    *("on-duty", "after-closing", "round", "money", "alarm", "way-in"),
)
_SIZE = 8
_RADIUS = 6.4
_COLUMNS, _ROW = 7, 15


class _Marks:
    """Outlines of one ink share a path, since every element slows a PDF."""

    def __init__(self) -> None:
        self._paths: dict[Shape, list[str]] = {}
        self.labels: list[Label] = []

    def add(self, path: str, ink: Shape) -> None:
        self._paths.setdefault(ink, []).append(path)

    def person(self, at: Spot, sign: str) -> None:
        self.add(circle(*at, _RADIUS), Shape("", "paper", "ink", 0.9))
        self.labels.append(Label(sign, at[0], at[1] + 2.6, _SIZE, bold=True))

    def tag(self, at: Spot, text: str, paint: Paint) -> None:
        width = 7.5 + 4.2 * len(text)
        self.add(rectangle(at[0] - width / 2, at[1] - 5.4, width, 10.8, 2), Shape("", "paper", paint, 0.6))
        self.labels.append(Label(text, at[0], at[1] + 2.8, _SIZE, paint, bold=True))

    def round(self, *spots: Spot) -> None:
        self.add(line(*spots), Shape("", "none", "danger", 1.5, "0.1 3.2", round_ends=True))

    def all(self) -> tuple[Shape | Label, ...]:
        return (*(replace(ink, path="".join(paths)) for ink, paths in self._paths.items()), *self.labels)


def marked(plan: Drawing, key: Key, square: float) -> Drawing:
    def on_page(spot: Spot) -> Spot:
        return spot[0] * square, spot[1] * square

    marks = _Marks()
    for stretch in key.round.lines:
        marks.round(*map(on_page, stretch))
    for person in key.people:
        marks.person(on_page(person.where.at), person.sign)
    for number, clue in enumerate(key.clues, 1):
        marks.tag(on_page(clue.where.at), f"{CLUE}{number}", "danger")
    for thing in key.things:
        marks.tag(on_page(thing.where.at), thing.sign, "ink")
    for sign, posts in ((ON_DUTY, key.open_posts), (AFTER_CLOSING, key.closed_posts)):
        for post in posts:
            marks.tag(on_page(post.where.at), f"{sign}{post.guards}", "ink")
    for sign, places in ((MONEY, [key.money]), (ALARM, key.alarms), (WAY_IN, key.ways_in)):
        for place in places:
            marks.tag(on_page(place.at), sign, "danger")
    return replace(plan, marks=(*plan.marks, *marks.all()))


def legend(key: Key, width: float) -> Drawing:
    survey = key.house.survey
    is_shown = {
        "window": any(window.kind == "window" for window in survey.windows),
        "stairs": any(flight.kind != "coupling" for flight in survey.stairs),
        "clue": key.clues,
        "thing": key.things,
        "alarm": key.alarms,
    }
    names = [name for name in _LEGEND if is_shown.get(name, True)]
    marks, words = _Marks(), [key.house.say(f"legend-{name}") for name in names]
    for number, (name, word) in enumerate(zip(names, words, strict=True)):
        row, column = divmod(number, _COLUMNS)
        x, y = 12 + column * width / _COLUMNS, (row + 0.5) * _ROW
        _sample(marks, name, x, y)
        marks.labels.append(Label(word, x + 13, y + 2.8, 8.5, anchor="start"))
    return Drawing(width, _ROW * -(-len(names) // _COLUMNS), marks.all(), key.house.say("legend"))


def _sample(marks: _Marks, name: str, x: float, y: float) -> None:
    thin = Shape("", "paper", "ink", 0.6)
    if name in ("door", "secret-door", "window"):
        marks.add(line((x - 10, y), (x + 10, y)), Shape("", "none", "ink", 3))
    match name:
        case "door":
            marks.add(rectangle(x - 6, y - 2.5, 12, 5), thin)
        case "window":
            marks.add(rectangle(x - 6, y - 1.5, 12, 3) + line((x - 6, y), (x + 6, y)), thin)
        case "stairs":
            marks.add("".join(rectangle(x + step, y - 4.5, 3, 9) for step in range(-9, 9, 3)), thin)
        case "secret-door":
            marks.tag((x, y), "S", "danger")
        case "boss":
            marks.add(polygon((x - 5, y), (x, y - 6), (x + 5, y), (x, y + 6)), Shape("", "danger"))
        case "person":
            marks.person((x, y), "Ab")
        case "thing":
            marks.tag((x, y), "a", "ink")
        case "round":
            marks.round((x - 8, y), (x + 9, y))
        case "on-duty" | "after-closing":
            marks.tag((x, y), ON_DUTY if name == "on-duty" else AFTER_CLOSING, "ink")
        case _:
            marks.tag(
                (x, y), {"clue": CLUE, "money": MONEY, "alarm": ALARM, "way-in": WAY_IN}[name], "danger"
            )
