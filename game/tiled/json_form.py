"""Turns Tiled's JSON (.tmj, .tsj, .tj) into the tree that its XML would give."""

import json
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.tiled.locations import MapLocation

Record = dict[str, Any]

LAYER_TAGS = {"tilelayer": "layer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


def tree_from_json(record: Record, tag: str, place: MapLocation) -> Element:
    """Convert a JSON file to a tree. Older files do not say what they hold, and are taken to hold a `tag`."""
    tag = _text(record.get("type", tag))
    root = _node(tag, record, place)
    if tag == "map":
        root.extend([_tileset(tileset, place) for tileset in _records(record, "tilesets", place)])
        root.extend([_layer(layer, place) for layer in _records(record, "layers", place)])
    elif tag == "tileset":
        return _tileset(record, place)
    elif tag == "template":
        if "tileset" in record:
            root.append(_tileset(_record(record, "tileset", place), place))
        root.append(_object(_record(record, "object", place), place))
    return root


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(int(value))
    # JSON can spell characters that neither XML nor a path can hold.
    return str(value).replace("\0", "").encode(errors="replace").decode()


def _record(record: Record, key: str, place: MapLocation) -> Record:
    value = record.get(key, {})
    if not isinstance(value, dict):
        raise place.error(f'"{key}" is not a JSON object; save the file again from Tiled')
    return value


def _records(record: Record, key: str, place: MapLocation) -> list[Record]:
    values = record.get(key) or []
    if not isinstance(values, list) or not all(isinstance(value, dict) for value in values):
        raise place.error(f'"{key}" is not a list of JSON objects; save the file again from Tiled 1.2 or later')
    return values


def _attributes(record: Record) -> dict[str, str]:
    return {key: _text(value) for key, value in record.items() if isinstance(value, str | int | float)}


def _node(tag: str, record: Record, place: MapLocation) -> Element:
    node = Element(tag, _attributes(record))
    properties = SubElement(node, "properties")
    for entry in _records(record, "properties", place):
        written = SubElement(properties, "property", _attributes(entry))
        if isinstance(entry.get("value"), bool):
            written.set("value", str(entry["value"]).lower())
    if record.get("image"):
        image = SubElement(node, "image", source=_text(record["image"]))
        if "transparentcolor" in record:
            image.set("trans", _text(record["transparentcolor"]))
    return node


def _tileset(record: Record, place: MapLocation) -> Element:
    tileset = _node("tileset", record, place)
    SubElement(tileset, "tileoffset", _attributes(_record(record, "tileoffset", place)))
    for entry in _records(record, "tiles", place):
        tile = _node("tile", entry, place)
        if entry.get("animation"):
            SubElement(tile, "animation")
        tileset.append(tile)
    return tileset


def _layer(record: Record, place: MapLocation) -> Element:
    kind = _text(record.get("type"))
    layer = _node(LAYER_TAGS.get(kind, kind), record, place)
    layer.attrib.pop("type", None)
    if layer.tag == "layer":
        data = SubElement(layer, "data", encoding=layer.get("encoding", "csv"))
        data.set("compression", layer.get("compression", ""))
        data.text = _cells(record)
        for chunk in _records(record, "chunks", place):
            SubElement(data, "chunk", _attributes(chunk)).text = _cells(chunk)
    layer.extend([_object(entry, place) for entry in _records(record, "objects", place)])
    layer.extend([_layer(entry, place) for entry in _records(record, "layers", place)])
    return layer


def _cells(record: Record) -> str:
    cells = record.get("data", "")
    return json.dumps(cells, separators=(",", ":"))[1:-1] if isinstance(cells, list) else str(cells)


def _object(record: Record, place: MapLocation) -> Element:
    thing = _node("object", record, place)
    for shape in ("ellipse", "capsule", "text"):
        if record.get(shape):
            SubElement(thing, shape)
    for shape in ("polygon", "polyline"):
        if points := _records(record, shape, place):
            SubElement(thing, shape, points=" ".join(f"{point.get('x')},{point.get('y')}" for point in points))
    return thing
