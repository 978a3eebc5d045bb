"""Flattens groups into a list of layers, each with the settings that it inherits from its groups."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from msgspec import Struct

from game.tiled.limits import MAX_GROUP_DEPTH, Allowance
from game.tiled.locations import MapLocation, Warnings, quoted
from game.tiled.objects import is_visible
from game.tiled.properties import read_properties

LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")


class FlatLayer(Struct, frozen=True):
    node: Element
    place: MapLocation
    visible: bool = True
    opacity: float = 1.0
    offset: tuple[float, float] = (0.0, 0.0)  # map pixels
    rules: dict[str, str] = {}  # `terrain` and `floor`, for tiles with none of their own


def flatten(parent: FlatLayer, warnings: Warnings, layers: Allowance, depth: int = 0) -> Iterator[FlatLayer]:
    """Yield the layers within the map or a group, bottom first."""
    for node in parent.node:
        if node.tag not in LAYER_TAGS:
            continue
        layer = _within(parent, node, warnings)
        layers.spend(1, layer.place)
        _advise(node, layer.place, warnings)
        if node.tag != "group":
            yield layer
        elif depth < MAX_GROUP_DEPTH:
            yield from flatten(layer, warnings, layers, depth + 1)
        else:
            raise layer.place.error(f"groups are nested more than {MAX_GROUP_DEPTH} deep; ungroup some in Tiled")


def _within(parent: FlatLayer, node: Element, warnings: Warnings) -> FlatLayer:
    place = parent.place.in_file(parent.place.file).inside(
        f"{'group' if node.tag == 'group' else 'layer'} {quoted(node.get('name', ''))}"
    )
    properties = read_properties(node, place, warnings)
    return FlatLayer(
        node,
        place,
        parent.visible and is_visible(node),
        parent.opacity * min(1.0, max(0.0, place.number(node, "opacity", 1.0))),
        (parent.offset[0] + place.number(node, "offsetx"), parent.offset[1] + place.number(node, "offsety")),
        parent.rules | {name: properties[name] for name in ("terrain", "floor") if name in properties},
    )


def _advise(node: Element, place: MapLocation, warnings: Warnings) -> None:
    effects = {
        "Tint Color": node.get("tintcolor", "#ffffff").lower() not in ("#ffffff", "#ffffffff"),
        "Parallax Factor": (place.number(node, "parallaxx", 1), place.number(node, "parallaxy", 1)) != (1, 1),
        "Repeat": "1" in (node.get("repeatx"), node.get("repeaty")),
        "Blend Mode": node.get("mode", "normal") != "normal",
    }
    for effect, is_set in effects.items():
        if is_set:
            warnings.add(place.part, f"the game ignores {effect}; reset it in Tiled to see what the game draws")
