"""Tracks the place in a map's files that is being read, so that errors and warnings can name it."""

import os
import re
from pathlib import Path
from xml.etree.ElementTree import Element

from msgspec import Struct

from game.errors import BadInput
from game.paths import ASSETS, lies_in

LARGEST_NUMBER = 2**32
LONGEST_QUOTE = 60
PLACES_NAMED = 8
TILES = ASSETS / "tiles"
# These are the places where the game's own maps, and those from `new-map`, look for the city tileset and its sheet.
OUR_TILES = re.compile(r"/(assets/tiles|city-tiles-\w+)/city\.(tsx|png)$")


class MapLocation(Struct, frozen=True):
    file: Path
    part: str = ""
    mod: Path | None = None  # A mod's map may read nothing outside this folder.

    def inside(self, part: str) -> "MapLocation":
        return MapLocation(self.file, f"{self.part}, {part}" if self.part else part, self.mod)

    def in_file(self, file: Path) -> "MapLocation":
        """Return the start of one of the same map's files."""
        return MapLocation(file, mod=self.mod)

    def error(self, complaint: str) -> BadInput:
        return BadInput(": ".join(filter(None, (str(self.file), self.part, complaint))))

    def path(self, source: str) -> Path:
        """Resolve a path that is written in this file, whichever operating system saved it."""
        return Path(os.path.normpath(self.file.absolute().parent / source.replace("\\", "/")))

    def file_to_read(self, source: str, what: str) -> Path:
        """Resolve the path of a tileset, a template or an image, and refuse one that leads out of a mod."""
        path = self.path(source)
        if "\0" in source:
            raise self.error(f"the {what} {quoted(source)} is not a path; choose it again in Tiled")
        if self.mod is None or lies_in(path, self.mod):
            return path
        if OUR_TILES.search(path.as_posix()):
            return TILES / path.name
        raise self.error(f"the {what} {quoted(source)} is outside the mod; copy it in, and choose the copy in Tiled")

    def finite(self, name: str, text: str) -> float:
        try:
            value = float(text)
        except ValueError:
            raise self.error(f"{name} is {quoted(text)}, not a number; set it again in Tiled") from None
        if not abs(value) < LARGEST_NUMBER:
            raise self.error(f"{name} is {quoted(text)}, not a finite number of a usable size; set it again in Tiled")
        return value

    def number(self, node: Element, name: str, default: float = 0.0) -> float:
        text = node.get(name)
        return default if text is None else self.finite(name, text)

    def whole(self, node: Element, name: str, default: int | None = None, least: int = -LARGEST_NUMBER) -> int:
        text = node.get(name)
        if text is None:
            if default is None:
                raise self.error(f"{name} is missing; open the file in Tiled and save it again")
            return default
        value = self.finite(name, text)
        if not value.is_integer():
            raise self.error(f"{name} is {value}, not a whole number; set it again in Tiled")
        if value < least:
            raise self.error(f"{name} is {value:.0f}; set it to {least} or more in Tiled")
        return int(value)


class Warnings:
    """Collects warnings. Each names its first few places and counts the rest, so a repeated mistake is one line."""

    def __init__(self) -> None:
        self._places: dict[str, list[str]] = {}

    def add(self, where: str, complaint: str) -> None:
        self._places.setdefault(complaint, []).append(where)

    def lines(self) -> tuple[str, ...]:
        return tuple(
            "; ".join(places[:PLACES_NAMED])
            + f" (and {len(places) - PLACES_NAMED} more)" * (len(places) > PLACES_NAMED)
            + f": {complaint}"
            for complaint, places in self._places.items()
        )


def quoted(text: str) -> str:
    """Quote text from a file so that it is fit to show in a message."""
    return repr(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "...")


def element(tag: str, **attributes: object) -> Element:
    return Element(tag, {name: str(value) for name, value in attributes.items() if value is not None})
