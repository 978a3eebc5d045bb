"""However Tiled saves a map, it is the same board."""

import base64
import gzip
import json
import struct
import zlib

import pytest

from game.board.board import Site
from game.tiled.load import load_map

ROWS = (".#:=", "w+gH")
PACKED = struct.pack("<8I", *range(1, 9))


def encoded(content):
    return base64.b64encode(content).decode()


@pytest.mark.parametrize(
    "data",
    [
        '<data encoding="csv">\r\n1,2,3,4,\r\n5,6,7,8\r\n</data>',
        f'<data encoding="base64">\n {encoded(PACKED)}\n</data>',
        f'<data encoding="base64" compression="zlib">{encoded(zlib.compress(PACKED))}</data>',
        f'<data encoding="base64" compression="gzip">{encoded(gzip.compress(PACKED))}</data>',
        "<data><tile/>" + "".join(f'<tile gid="{gid}"/>' for gid in range(2, 9)) + "</data>",
        f'<data encoding="csv">{",".join(str(gid | 0xF000_0000) for gid in range(1, 9))}</data>',
    ],
    ids=["csv", "base64", "zlib", "gzip", "xml", "flipped"],
)
def test_every_layer_format_gives_the_same_terrain(maps, data):
    assert maps.load(maps.layer(*ROWS, data=data)).board.terrain == ROWS


def test_an_infinite_map_is_cropped_to_its_tiles_and_its_objects_follow(maps):
    chunks = (
        '<chunk x="-2" y="-2" width="2" height="2">0,0,0,2</chunk>'
        '<chunk x="0" y="0" width="2" height="2">0,3,0,0</chunk>'
        '<chunk x="900" y="900" width="1" height="1">0</chunk>'
    )
    layer = maps.layer(".", data=f'<data encoding="csv">{chunks}</data>')
    city = maps.load(layer, maps.things(maps.site("tank", 0, -1)), size=(999, 999), more='infinite="1"')
    assert city.board.terrain == ("#..", "..:")
    assert city.board.sites == (Site("tank", (1, 0)),)
    assert [(placed.x, placed.y) for placed in city.scenery.layers[0].placed] == [(0, 1), (2, 2)]


def test_a_layer_of_another_size_is_fitted_to_the_map(maps):
    assert maps.load(maps.layer("#:#:#")).board.terrain == ("#:#:", "....")


def test_json_maps_tilesets_and_templates_mix_with_xml(maps):
    tiles = [{"id": 1, "type": "wall"}, {"id": 2, "properties": [{"name": "floor", "type": "int", "value": 2}]}]
    tileset = {"type": "tileset", "name": "j", "image": "../sheet.png", "tilewidth": 16, "tileheight": 16}
    maps.write("sets/j.tsj", json.dumps(tileset | {"tiles": tiles}))
    template = {"tileset": {"firstgid": 1, "source": "j.tsj"}, "object": {"type": "medkit", "gid": 1}}
    maps.write("sets/kit.tj", json.dumps({"type": "template"} | template))
    ground = {"type": "tilelayer", "width": 2, "height": 1, "data": [2, 3]}
    chunk = {"x": 2, "y": 0, "width": 1, "height": 1, "data": encoded(zlib.compress(struct.pack("<I", 23)))}
    extra = {"type": "tilelayer", "encoding": "base64", "compression": "zlib", "chunks": [chunk], "visible": False}
    things = {"type": "objectgroup", "objects": [{"template": "sets/kit.tj", "x": 16, "y": 16}]}
    tilesets = [{"firstgid": 1, "source": "sets/j.tsj"}, {"firstgid": 21, "source": "sets\\city.tsx"}]
    record = {"type": "map", "infinite": True, "tilewidth": 16, "tileheight": 16, "tilesets": tilesets}
    record["layers"] = [{"type": "group", "layers": [ground, extra]}, things]
    city = load_map(maps.write("city.tmj", "\ufeff" + json.dumps(record)))
    assert (city.board.terrain, city.board.floors) == (("#.:",), ("020",))
    assert city.board.sites == (Site("medkit", (1, 0)),)
    assert len(city.scenery.layers) == 2 and not city.warnings


def test_a_template_numbers_tiles_in_its_own_way(maps):
    maps.image("drum.png", 16, 32)
    drum = '<tile id="7" type="tank"><image source="../drum.png"/></tile>'
    maps.write("sets/props.tsx", f'<tileset name="props">{drum}</tileset>')
    listed = '<tileset firstgid="1" source="props.tsx"/>'
    maps.write("sets/drum.tx", f'<template>{listed}<object name="drum" gid="8"/></template>')
    plain = '<object template="sets/drum.tx" x="16" y="24"/>'
    changed = '<object template="sets/drum.tx" class="light" name="lamp" gid="1" x="32" y="32"/>'
    city = maps.load(maps.things(plain, changed))
    assert city.board.sites == (Site("tank", (1, 0), name="drum"), Site("light", (2, 1), name="lamp"))
    assert [(p.tile.tileset, p.tile.id) for p in city.scenery.layers[0].placed] == [("props", 7), ("city", 0)]


def test_properties_that_pytmx_cannot_take_do_no_harm(maps):
    awkward = (
        '<properties><property name="name" value="x"/><property name="width" value="wide"/>'
        '<property name="source" value="y"/><property name="Terrain" value=" Wall "/>'
        '<property name="loot" type="class" propertytype="Loot"/><property name="tags" type="list"/></properties>'
    )
    tank = f'<object type="tank">{awkward}</object>'
    tilesets = maps.sheet(f'{awkward}<tile id="0" terrain="0,0,0,0">{awkward}</tile>')
    city = maps.load(awkward, maps.layer(".   "), maps.things(awkward, tank), tilesets=tilesets)
    assert city.board.terrain[0] == "#..."
    expected = {"name": "x", "width": "wide", "source": "y", "terrain": "wall"}
    assert dict(city.scenery.layers[0].placed[0].tile.properties) == expected


def test_collision_shapes_are_not_map_objects(maps):
    tilesets = maps.sheet('<tile id="0"><objectgroup><object type="tank" x="1" y="1"/></objectgroup></tile>')
    assert maps.load(maps.layer("...."), tilesets=tilesets).board.sites == ()
