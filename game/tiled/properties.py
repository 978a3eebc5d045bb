"""Reads custom properties, and the two that the rules read: `terrain` and `floor`."""

from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache
from xml.etree.ElementTree import Element, SubElement

from game.board.board import TOP_FLOOR, Terrain
from game.errors import unknown
from game.tiled.locations import LONGEST_QUOTE, MapLocation, Warnings, quoted

LETTERS = {terrain.name.lower(): terrain.value for terrain in Terrain}
# pytmx refuses a property that shares a name with one of its own attributes; with this prefix none does.
PREFIX = "custom:"


def class_of(node: Element) -> str:
    """Return the element's class. Tiled 1.9 wrote `class`, whereas earlier and later versions write `type`."""
    return (node.get("type") or node.get("class") or "").strip().lower()


def read_properties(node: Element, place: MapLocation, warnings: Warnings) -> dict[str, str]:
    """Return the plain properties of a tile or layer as text. A class that names a terrain counts as `terrain`."""
    properties = {}
    for entry in node.iterfind("properties/property"):
        value = (entry.get("value") or entry.text or "").strip()
        if value and entry.get("type") not in ("class", "list"):
            name = entry.get("name", "").strip().lower()
            properties[name] = str(place.path(value)) if entry.get("type") == "file" else value
    if "terrain" in properties:
        properties["terrain"] = _terrain(properties["terrain"], place)
    elif class_of(node) in LETTERS:
        properties["terrain"] = class_of(node)
    elif meant := _near(class_of(node), tuple(LETTERS)):
        warnings.add(place.part, f"the class {quoted(class_of(node))} is not a terrain; did you mean {meant!r}?")
    for name in properties:
        if (meant := _near(name, ("terrain", "floor"))) and meant not in properties:
            warnings.add(place.part, f"the game ignores the property {quoted(name)}; did you mean {meant!r}?")
    if "floor" in properties and (floor := _floor(properties.pop("floor"), place, warnings)):
        properties["floor"] = floor
    return properties


@lru_cache(maxsize=1024)
def _near(word: str, known: tuple[str, ...]) -> str | None:
    """Return a known word that differs by only a letter or so. Other games' tilesets are full of unrelated words."""
    return next(iter(get_close_matches(word, known, 1, 0.85)), None) if len(word) < LONGEST_QUOTE else None


def _terrain(value: str, place: MapLocation) -> str:
    if value.lower() not in LETTERS:
        raise place.error(f"{unknown('terrain', value, LETTERS)} (it is under Custom Properties in Tiled)")
    return value.lower()


def _floor(value: str, place: MapLocation, warnings: Warnings) -> str | None:
    fix = f"make it an int from 0 to {TOP_FLOOR} under Custom Properties in Tiled"
    try:
        floor = float(value)
    except ValueError:
        # Tilesets made for other games use the word for other things, such as floor = "wood".
        warnings.add(place.part, f"floor is not a number, so it is ignored; {fix}")
        return None
    if floor not in range(TOP_FLOOR + 1):
        raise place.error(f"floor is {floor:g}; {fix}")
    return str(int(floor))


def write_properties(node: Element, properties: Mapping[str, str]) -> None:
    holder = SubElement(node, "properties")
    for name, value in properties.items():
        SubElement(holder, "property", name=PREFIX + name, value=value)


def parsed_properties(parsed: Mapping[str, str]) -> dict[str, str]:
    """Return the properties that `write_properties` wrote, once pytmx has parsed them."""
    return {name.removeprefix(PREFIX): value for name, value in parsed.items() if name.startswith(PREFIX)}
