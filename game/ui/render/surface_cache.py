"""A store of pictures that forgets the longest unused when it is full."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

import pygame

from game.ui.core import memory

Key = TypeVar("Key", bound=Hashable)


class SurfaceCache(Generic[Key]):
    def __init__(self, room: int) -> None:
        self.room = room  # in pixels
        self.pictures: OrderedDict[Key, pygame.Surface] = OrderedDict()
        self._used = 0
        memory.on_release(self.clear)

    def clear(self) -> None:
        self.pictures.clear()
        self._used = 0

    def get(self, key: Key, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self.pictures:
            self.pictures.move_to_end(key)
            return self.pictures[key]
        picture = self.pictures[key] = make()
        self._used += picture.width * picture.height
        while self._used > self.room:
            self.drop(next(iter(self.pictures)))
        return picture

    def drop(self, key: Key) -> None:
        if (picture := self.pictures.pop(key, None)) is not None:
            self._used -= picture.width * picture.height
