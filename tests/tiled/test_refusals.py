"""A map that cannot be played is refused with its file, the place and the fix."""

import base64
import contextlib
import json
import re
import struct
import tracemalloc
import zlib

import pytest

from game.errors import BadInput
from game.tiled.load import load_map


def squeezed(content):
    return f'<data encoding="base64" compression="zlib">{base64.b64encode(zlib.compress(content)).decode()}</data>'


def png_header(width, height):
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", width, height)


@pytest.mark.parametrize(
    "data, words",
    [
        ('<data encoding="base64" compression="zstd">AAAA</data>', "'zstd' compression; in Tiled, choose CSV"),
        ('<data encoding="csv">1,1,1</data>', "fewer than the 4 cells"),
        ('<data encoding="csv">1,1,x,1</data>', "damaged"),
        ('<data encoding="csv">1,1,-1,1</data>', "damaged"),
        ('<data encoding="base64" compression="gzip">AAAA</data>', "damaged"),
        ('<data encoding="csv">1,1,11,1</data>', "cell 2, 0: tile number 11 is in no tileset"),
    ],
)
def test_bad_tile_data_is_refused_with_its_layer_named(maps, data, words):
    message = maps.refusal(maps.layer("....", data=data))
    assert "city.tmx: layer 'ground'" in message and words in message


@pytest.mark.parametrize(
    "options, words",
    [
        ({"more": 'orientation="hexagonal"'}, "set Orientation to Orthogonal"),
        ({"size": (257, 2)}, "257 by 2 cells, and the limit is 256"),
        ({"size": (0, 2)}, "width is 0"),
        ({"more": 'infinite="1"'}, "has no tiles"),
        ({"tilesets": '<tileset firstgid="1" source="gone.tsx"/>'}, "gone.tsx"),
        ({"tilesets": '<tileset firstgid="1" source="sets"/>'}, "is not a file"),
        ({"tilesets": '<tileset firstgid="1" source="city.tmx"/>'}, "not a tileset"),
        ({"tilesets": '<tileset firstgid="1"><image source="gone.png"/></tileset>'}, "gone.png"),
        ({"tilesets": '<tileset firstgid="1"><image source="city.tmx"/></tileset>'}, "save it again as a PNG"),
    ],
)
def test_a_bad_map_is_refused_with_its_file_named(maps, options, words):
    message = maps.refusal(**options)
    assert "city.tmx" in message and words in message


@pytest.mark.parametrize("x", ["nan", "inf", "1e300", "left"])
def test_a_number_must_be_finite(maps, x):
    assert f"layer 'things', object 7: x is '{x}'" in maps.refusal(maps.things(f'<object id="7" x="{x}"/>'))


def test_a_misspelt_terrain_is_traced_to_its_tileset(maps):
    maps.write("sets/city.tsx", maps.sheet(maps.tile(3, terrain="wlal"), image="../sheet.png"))
    assert "city.tsx: tileset 'city', tile 3: unknown terrain 'wlal'; did you mean 'wall'?" in maps.refusal()


@pytest.mark.parametrize("floor", [3, -1, 0.5, "nan"])
def test_a_floor_must_exist(maps, floor):
    assert "from 0 to 2" in maps.refusal(maps.layer("....", floor=floor))


@pytest.mark.parametrize(
    "text, words",
    [
        ("", "line 1"),
        ("<map>\n<layer", "line 2"),
        ('{"type": "map",\n', "line 2"),
        ('{"type": "map", "layers": [3]}', '"layers" is not a list'),
        ('{"layers":' + "[" * 100_000, "nested too deeply"),
        ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "DOCTYPE"),
        ("<map>" + " " * 2**24, "larger than 16 MB"),
    ],
    ids=["empty", "cut xml", "cut json", "wrong json", "deep json", "entities", "huge"],
)
def test_a_damaged_or_oversized_file_is_refused_with_the_cause(maps, text, words):
    with pytest.raises(BadInput, match=f"bad.tmx: .*{words}"):
        load_map(maps.write("bad.tmx", text))


def test_groups_nest_32_deep(maps):
    nested = "<group>" * 32 + maps.layer("#...") + "</group>" * 32
    assert maps.load(nested).board.terrain[0] == "#..."
    assert "more than 32 deep" in maps.refusal(f"<group>{nested}</group>")


def test_objects_are_counted_across_layers(maps):
    assert "20,000 objects" in maps.refusal(maps.things("<object/>"), maps.things("<object/>" * 20_000))


def test_images_are_counted_together_by_their_real_size(maps):
    (maps.folder / "big.png").write_bytes(png_header(8192, 8192))
    picture = '<imagelayer><image source="big.png" width="1" height="1"/></imagelayer>'
    assert len(maps.load(picture, picture, tilesets="").scenery.layers) == 2
    assert "64 megapixels" in maps.refusal(picture)


def test_an_infinite_map_with_tiles_too_far_apart_is_refused(maps):
    chunks = "".join(f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>' for x in (-5, 1_000_000))
    layer = maps.layer(".", data=f'<data encoding="csv">{chunks}</data>')
    assert "from -5, 0 to 1000000, 0" in maps.refusal(layer, more='infinite="1"')


def test_compressed_data_is_not_unpacked_past_the_layers_size(maps):
    layer = maps.layer("....", data=squeezed(bytes(30_000_000)))
    tracemalloc.start()
    message = maps.refusal(layer)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "more than the 4 cells" in message and peak < 3_000_000


def test_cells_are_counted_across_layers(maps):
    layer = f'<layer width="256" height="256">{squeezed(bytes(4 * 256 * 256))}</layer>'
    assert maps.load(layer * 64, size=(256, 256)).board.width == 256
    assert "64 layers" in maps.refusal(layer * 65, size=(256, 256))


def test_no_wrong_value_in_xml_gets_past_as_another_error(maps):
    tile = '<tile id="1" type="wall" x="1" y="1" width="4" height="4"><image source="sheet.png" trans="ff00ff"/></tile>'
    tilesets = maps.sheet(f'<tileoffset x="1" y="1"/>{tile}', 'margin="0" spacing="0" objectalignment="top"')
    things = maps.things(
        '<object id="1" type="goal" gid="2" x="1" y="17" width="9" height="9" rotation="5" visible="1"/>',
        '<object type="base"><polygon points="0,0 9,9"/></object>',
    )
    layer = maps.layer(".#..", more='opacity="1" offsetx="1" visible="1" x="0"', floor=1)
    text = maps.map(layer, things, tilesets=tilesets, more='infinite="0" renderorder="left-up"').read_text()
    for found in re.finditer(r'(\w+)="[^"]*"', text):
        for wrong in ["", *(f'{found[1]}="{value}"' for value in ("", "x", "-1", "0", "0.5", "4000000000"))]:
            with contextlib.suppress(BadInput):
                load_map(maps.write("wrong.tmx", text[: found.start()] + wrong + text[found.end() :]))


def variants(value):
    yield from (None, True, -1, "\ud800\0", [], [[]], {}, [{}])
    if isinstance(value, dict):
        yield from (value | {key: wrong} for key in value for wrong in variants(value[key]))
    elif isinstance(value, list):
        yield from ([*value[:at], wrong, *value[at + 1 :]] for at in range(len(value)) for wrong in variants(value[at]))


def test_no_wrong_value_in_json_gets_past_as_another_error(maps):
    tile = {"id": 0, "properties": [{"name": "terrain", "type": "string", "value": "wall"}]}
    size = {"tilewidth": 16, "tileheight": 16}
    tileset = size | {"firstgid": 1, "image": "sheet.png", "tileoffset": {"x": 1}, "tiles": [tile]}
    thing = {"type": "goal", "name": "exit", "template": "", "polygon": [{"x": 1, "y": 1}]}
    layers = [{"type": "tilelayer", "width": 1, "height": 1, "data": [1]}, {"type": "objectgroup", "objects": [thing]}]
    record = size | {"type": "map", "width": 1, "height": 1, "tilesets": [tileset], "layers": layers}
    assert load_map(maps.write("right.tmj", json.dumps(record))).board.terrain == ("#",)
    for wrong in variants(record):
        with contextlib.suppress(BadInput):
            load_map(maps.write("wrong.tmj", json.dumps(wrong)))


@pytest.mark.parametrize(
    ("inner", "words"),
    [
        ("<a/>" * 250_001, "250,000"),
        ("<layer/>" * 2001, "2,000 layers"),
        (f'<objectgroup><object><polygon points="{"1,1 " * 250_001}"/></object></objectgroup>', "250,000"),
        ("<objectgroup>" + '<object type="spawn" width="4096" height="4096"/>' * 17 + "</objectgroup>", "areas cover"),
    ],
    ids=["elements", "layers", "points", "areas"],
)
def test_a_small_file_that_would_take_too_much_work_is_refused(maps, inner, words):
    assert words in maps.refusal(inner, size=(256, 256))
