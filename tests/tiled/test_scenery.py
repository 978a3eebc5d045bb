"""What is drawn, from where, and in what order."""

import struct

import pytest


def only(city):
    (layer,) = city.scenery.layers
    return layer.placed


def test_layers_keep_their_order_and_take_on_their_groups(maps):
    picture = '<imagelayer name="sketch" offsetx="8"><image source="sheet.png" trans="FF00FF"/></imagelayer>'
    inner = maps.layer(".   ", more='opacity="0.5" offsety="0.5"')
    group = f'<group opacity="0.5" offsetx="4" offsety="1.5">{picture}{inner}</group>'
    unseen = '<imagelayer/><imagelayer visible="0"><image source="sheet.png"/></imagelayer>'
    layers = maps.load(maps.things('<object gid="1"/>'), group, unseen).scenery.layers
    assert [(layer.name, layer.opacity) for layer in layers] == [("things", 1), ("sketch", 0.5), ("ground", 0.25)]
    sketch, ground = layers[1].placed[0], layers[2].placed[0]
    assert (sketch.x, sketch.y, sketch.tile.area, sketch.tile.colour_key) == (0.75, 33.5 / 16, None, "ff00ff")
    assert (ground.x, ground.y) == (0.25, 1.125)


def test_a_sheet_with_a_margin_and_spare_pixels_is_cut_as_tiled_cuts_it(maps):
    maps.image("spare.png", 52, 60)
    tilesets = maps.sheet('<tileoffset x="-3" y="5"/>', 'margin="4" spacing="1"', "spare.png")
    placed = only(maps.load(maps.layer(".#: "), tilesets=tilesets))
    assert [each.tile.area for each in placed] == [(4, 4, 16, 16), (21, 4, 16, 16), (4, 21, 16, 16)]
    assert placed[0].tile.offset == (-3, 5) and placed[0].tile.image == maps.folder / "spare.png"


def test_a_collection_keeps_flips_and_parts_of_images(maps):
    tiles = '<tile id="0"><image source="sheet.png"/></tile>'
    tiles += '<tile id="5" x="8" y="4" width="20" height="10"><image source="sheet.png"/></tile>'
    data = f'<data encoding="csv">1,{1 | 0x8000_0000},{6 | 0x6000_0000},0</data>'
    placed = only(maps.load(maps.layer("    ", data=data), tilesets=f'<tileset firstgid="1">{tiles}</tileset>'))
    assert [(p.tile.id, p.tile.area, p.tile.flip_x, p.tile.flip_y, p.tile.flip_diagonal) for p in placed] == [
        (0, None, False, False, False),
        (0, None, True, False, False),
        (5, (8, 4, 20, 10), False, True, True),
    ]


def test_a_turned_and_centred_tile_object_is_placed_by_its_bottom_left_corner(maps):
    things = maps.things('<object gid="1" x="32" y="32" width="32" height="16" rotation="90"/>')
    (placed,) = only(maps.load(things, tilesets=maps.sheet(more='objectalignment="center"')))
    assert (placed.x, placed.y, *placed.size, placed.rotation) == pytest.approx((1.5, 1, 2, 1, 90))


@pytest.mark.parametrize("order, ys", [("topdown", [1, 2]), ("index", [2, 1])])
def test_tile_objects_follow_their_layers_drawing_order(maps, order, ys):
    things = maps.things('<object gid="1" y="32"/><object gid="1" y="16"/>', more=f'draworder="{order}"')
    assert [placed.y for placed in only(maps.load(things))] == ys


def test_tiles_follow_the_maps_render_order_and_their_tilesets_render_size(maps):
    tilesets = maps.sheet(more='tilerendersize="grid"')
    placed = only(maps.load(maps.layer("..  ", ".   "), tilesets=tilesets, more='renderorder="left-up"'))
    assert [(each.x, each.y) for each in placed] == [(0, 2), (1, 1), (0, 1)]
    assert placed[0].size == (1, 1)


@pytest.mark.parametrize("name", ["wide.png", "wide.jpg", "wide.bmp"])
def test_an_images_size_comes_from_its_header(maps, name):
    maps.image(name, 40, 24)
    tilesets = f'<tileset firstgid="1"><tile id="0"><image source="{name}" width="1" height="1"/></tile></tileset>'
    assert only(maps.load(maps.things('<object gid="1"/>'), tilesets=tilesets))[0].size == (2.5, 1.5)


@pytest.mark.parametrize(
    "header",
    [
        b"GIF89a" + struct.pack("<HH", 40, 24),
        b"RIFF....WEBPVP8X" + bytes(8) + bytes([39, 0, 0, 23, 0, 0]),
        b"RIFF....WEBPVP8L" + bytes(5) + struct.pack("<I", 39 | 23 << 14),
        b"RIFF....WEBPVP8 " + bytes(10) + struct.pack("<HH", 40, 24),
    ],
)
def test_an_image_is_measured_from_its_header_alone(maps, header):
    (maps.folder / "wide").write_bytes(header)
    assert only(maps.load('<imagelayer><image source="wide"/></imagelayer>'))[0].y == 1.5


def test_cosmetic_effects_are_warnings(maps):
    tilesets = maps.sheet('<tile id="0"><animation><frame tileid="1" duration="9"/></animation></tile>')
    city = maps.load(maps.layer("....", more='tintcolor="#ff0000" parallaxx="0.5"'), tilesets=tilesets)
    assert len([warning for warning in city.warnings if "no tile has a terrain" not in warning]) == 3
    assert all(word in " ".join(city.warnings) for word in ("Tint", "Parallax", "animated"))
