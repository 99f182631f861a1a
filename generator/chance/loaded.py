"""Draws in which the first dice and cards are given, and which note all that they show."""

import re
from collections.abc import Iterable
from typing import TypeVar

from generator.chance.draws import Draws
from generator.problems import Place, excerpt, mistake

T = TypeVar("T")

_WORD = re.compile(r"[^\s,;+\[\]\ufe0e\ufe0f]+")
_FACE = re.compile(r"[0-9]{1,9}")
_SUIT_LETTERS = str.maketrans("♠♥♦♣", "shdc")


def _spelt(card: object) -> str:
    return str(card).translate(_SUIT_LETTERS).casefold()


class Load:
    """Faces and cards as they were typed, such as `6 6 1` or `As Ah Joker`. Each is used once, in order."""

    def __init__(self, typed: str = "", name: str = "", place: Place | None = None) -> None:
        self._name, self._place = name, place
        words = _WORD.findall(typed)
        self._faces = [int(word) for word in words if _FACE.fullmatch(word)]
        self._cards = [word for word in words if not _FACE.fullmatch(word)]
        self._dice_thrown = 0
        self._is_stacked = False
        self.shown: list[str] = []  # typing these would give the same again

    def face(self, rolled: int, sides: int) -> int:
        face = self._faces.pop(0) if self._faces else rolled
        self._dice_thrown += 1
        if not 1 <= face <= sides:
            message = f"die {self._dice_thrown} of `{self._name}` is a d{sides}, which cannot show {face}"
            raise mistake(message, "Give each die's own face, and no total or bonus.", self._place)
        self.shown.append(str(face))
        return face

    def stacked(self, deck: list[T]) -> list[T]:
        """Each given card changes places with the one that lay there, so that the rest stay put."""
        if self._is_stacked:  # any later shuffle is only of the discards
            return deck
        for place, word in enumerate(self._cards):
            left = [_spelt(card) for card in deck[place:]]
            if _spelt(word) not in left:
                remedy = f"Name each card once, as in `{' '.join(map(_spelt, deck[:2])).upper()}`."
                raise mistake(
                    f"there is no card `{excerpt(word)}` left for `{self._name}`", remedy, self._place
                )
            found = place + left.index(_spelt(word))
            deck[place], deck[found] = deck[found], deck[place]
        self._cards, self._is_stacked = [], True
        self.shown += map(str, deck)
        return deck

    def check_all_used(self) -> None:
        if self._cards:
            remedy = f"Give the faces in the order thrown, as in `{' '.join(self.shown[:4])}`."
            message = f"`{self._name}` is dice, and `{excerpt(self._cards[0])}` is not a face"
            raise mistake(message, remedy, self._place)
        if self._faces:
            message = f"`{self._name}` stops after die {self._dice_thrown}, and more faces are given"
            raise mistake(message, f"Leave out the last {len(self._faces)}.", self._place)


class LoadedDraws(Draws):
    """With an empty load, it draws just what `draws` would."""

    __slots__ = ("_load",)

    def __init__(self, draws: Draws, load: Load) -> None:
        super().__init__(draws._key)
        self._load = load

    def at(self, *address: object) -> Draws:
        return LoadedDraws(super().at(*address), self._load)

    def faces(self, count: int, sides: int) -> list[int]:
        return [self._load.face(rolled, sides) for rolled in super().faces(count, sides)]

    def die(self, sides: int) -> int:
        return self._load.face(super().die(sides), sides)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return self._load.stacked(super().shuffled(items))
