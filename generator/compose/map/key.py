"""Where a venue's people, clues and guards are. The marks on the plan and the key are both made from this."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from generator.compose.map.house import Mapped
from generator.compose.map.places import Places, Where
from generator.compose.map.rounds import Round, walk_round
from generator.compose.map.things import mark_things, named_in
from generator.markup import plain
from generator.rules.english import short_name
from generator.rules.values import Value, bare, maybe_number, member_of, show

# The venue's fields that name its staff, with where each works.
_STAFF = {"cashier": "cage", "barkeep": "bar", "floorman": "front"}
_PLOT_TABLE = "A"
_IN_PLOT = 2  # of the patrons
_MOST_POSTS = 3  # over which the guards on the floor are spread
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b(?:Mr|Ms|Dr|St)\.)(?<!\bMrs\.)\s+")


class Person(NamedTuple):
    sign: str
    name: Value
    role: Value
    where: Where


class Clue(NamedTuple):
    text: Value
    where: Where


class Post(NamedTuple):
    guards: int
    where: Where


def read(value: Value, *path: str) -> Value:
    """Nothing, where a GM's own venue has no such field."""
    found = member_of(value, *path)
    return "" if found is None else found


def listed(value: Value, *path: str) -> tuple[Value, ...]:
    found = bare(read(value, *path))
    return found if isinstance(found, tuple) else ()


def text_of(value: Value, *path: str) -> str:
    return plain(show(read(value, *path)))


class Key:
    def __init__(self, house: Mapped) -> None:
        self.house, venue = house, house.venue
        self._venue, self._places = venue, Places(house.survey)
        self.burglary = read(venue, "burglary")
        # Each takes the best spot that is left, so the order matters.
        self.money = self._places.take("vault" if "vault" in self._places.rooms else "office")
        self.people = self._people()
        self.clues = [self._clue(clue) for clue in listed(venue, "plot", "clues")]
        self.open_posts = self._open_posts()
        closing = self._named("posts")
        self.closed_posts = [
            Post(closing.count(name), self._places.take(name)) for name in dict.fromkeys(closing)
        ]
        self.ways_in = [self._places.take(name) for name in self._named("comes_in")]
        self.alarms = [self._places.take(name) for name in self._named("alarm_at")]
        self.things = mark_things(self._named_things(), self._places)
        self._route = ["hall", *self._named("route"), "hall"]

    @cached_property
    def round(self) -> Round:
        return walk_round(self.house.survey, list(map(self._places.middle, self._route)))

    def told_of(self, room: str) -> str:
        """What tonight's plot says of a room, which counts for more than who is usually there.

        A sentence may lean on those before it, as in "It is in the vault", so they are quoted too.
        """
        plot = read(self._venue, "plot")
        if not plot:
            return ""
        lines = [(show(read(plot, "title")), read(plot, "summary"))]
        lines.append((self.house.say("boss-secret"), read(self._venue, "boss", "secret")))
        for guest in listed(self._venue, "patrons"):
            lines.append((short_name(show(read(guest, "name"))), read(guest, "motive")))
        has_bolt_hole = self._places.middle("bolt hole").room == room
        for name, text in lines:
            sentences = _SENTENCE_END.split(show(text))
            for count, sentence in enumerate(sentences, 1):
                is_here = room != "hall" and self._names_room(sentence, room)
                if is_here or (has_bolt_hole and self.house.say("bolt-hole") in sentence):
                    quoted = " ".join(sentences[:count])
                    return f"*{name}:* {quoted}" if name else quoted
        return ""

    def _names_room(self, text: str, room: str) -> bool:
        noun = text_of(self._venue, "plan", "room", room)
        return bool(noun) and re.search(rf"\bthe {re.escape(noun)}\b", plain(text)) is not None

    def _named(self, field: str) -> list[str]:
        """The places in one of the burglary's lines, such as `front, cage`."""
        return self._places.named(text_of(self.burglary, field), f"burglary.{field}")

    def _people(self) -> list[Person]:
        people: list[Person] = []
        for name, role, place in self._cast():
            sign = _initials(plain(show(name)), [person.sign for person in people])
            people.append(Person(sign, name, role, self._places.take(place)))
        return people

    def _cast(self) -> Iterator[tuple[Value, Value, str]]:
        """Each one's name, role and place. The plot is played out at its table, so its people are there."""
        venue = self._venue
        for number, guest in enumerate(listed(venue, "patrons")):
            doing = _SENTENCE_END.split(text_of(guest, "motive"))[0]
            rooms = [id for id in ("side", "back") if self._names_room(doing, id)]
            usual = _PLOT_TABLE if number < _IN_PLOT else "bar"
            yield read(guest, "name") or guest, read(guest, "role"), rooms[0] if rooms else usual
        if text_of(venue, "plot", "staff", "job") == "dealer":
            yield read(venue, "plot", "staff", "name"), self.house.say("dealer"), _PLOT_TABLE
        for job, place in _STAFF.items():
            if text_of(venue, job):
                yield read(venue, job), self.house.say(job), place

    def _clue(self, clue: Value) -> Clue:
        """It is put by the furniture that it names or, if it has no room, the table, person or bolt-hole."""
        text, room = read(clue, "text"), text_of(clue, "room")
        if room in self._places.rooms:
            furniture = dict(self._places.rooms[room].furniture)
            for kind in named_in(plain(show(text)), furniture):
                return Clue(text, self._places.beside(Where(room, furniture[kind])))
            return Clue(text, self._places.take(room))
        letters, boss = self.house.survey.tables, self.house.survey.boss
        holders = {self.house.say("table", letter=letter): self._places.middle(letter) for letter in letters}
        holders |= {short_name(plain(show(person.name))): person.where for person in self.people}
        holders[self.house.say("bolt-hole")] = self._places.middle("bolt hole")
        if boss:
            holders[short_name(text_of(self._venue, "boss", "name"))] = Where("hall", boss)
        names = "|".join(re.escape(name) for name in holders if name)
        first = re.search(rf"\b({names})\b", plain(show(text)))
        return Clue(text, self._places.beside(holders[first[1]]) if first else self._places.take("hall"))

    def _named_things(self) -> Iterator[tuple[str, Where]]:
        """Those on the world's list, in the key's lines and then in the plot's."""
        venue, places = self._venue, self._places
        nouns = [noun.strip().lower() for noun in self.house.say("things").split(",")]
        for noun in named_in(text_of(venue, "bolt_hole"), nouns):
            yield noun, places.middle("bolt hole")
        for room in listed(venue, "rooms"):
            id, text = text_of(room, "id"), text_of(room, "text")
            for noun in named_in(text, nouns) if id in places.rooms else ():
                yield noun, self._place_in(id, text)
        # One that a clue names has the clue's own mark.
        starred = named_in(" ".join(plain(show(clue.text)) for clue in self.clues), nouns)
        hours = [plain(show(hour)) for hour in listed(venue, "plot", "hours")]
        for text in text_of(venue, "plot", "summary"), *hours:
            for sentence in _SENTENCE_END.split(text):
                for noun in (noun for noun in named_in(sentence, nouns) if noun not in starred):
                    rooms = [id for id in places.rooms if self._names_room(sentence, id)]
                    if rooms or (text in hours and self.house.say("in-house", thing=noun) in sentence):
                        yield noun, self._place_in(rooms[0] if rooms else "hall", sentence)

    def _place_in(self, room: str, text: str) -> Where:
        """Out of the way, unless the line says where."""
        for place in ("bar", "front") if room == "hall" else ():
            if self.house.say(f"by-{place}") in text:
                return self._places.middle(place)
        return self._places.corner(room)

    def _open_posts(self) -> list[Post]:
        guards = int(maybe_number(read(self._venue, "guard_count")) or 0)
        names = self._named("station")
        if names == ["hall"]:
            names = list(reversed(self.house.survey.tables))[:_MOST_POSTS]
        names = names[: max(guards, 0)]
        shares = [len(range(number, guards, len(names))) for number in range(len(names))]
        return [Post(share, self._places.take(name)) for share, name in zip(shares, names, strict=True)]


def _initials(name: str, taken: list[str]) -> str:
    """Two letters that nobody else has."""
    words = re.findall(r"\w+", name) or ["?"]
    first = words[0][0].upper()
    seconds = [*(word[0].upper() for word in reversed(words[1:])), *"".join(words)[1:].lower()]
    for sign in (first + second for second in seconds):
        if sign not in taken:
            return str(sign)
    return f"{first}{len(taken) + 1}"
