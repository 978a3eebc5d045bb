"""The terrain renderer draws ground, terrain pieces, stains and other tilesets at every zoom."""

import numpy as np
import pygame
import pytest

from game.board.board import Board, Site
from game.tiled.scenery import Layer, PlacedTile, Scenery, Tile
from game.ui.render.camera import ZOOMS, Camera, middle
from game.ui.render.terrain import TerrainRenderer
from game.ui.render.terrain.decoration import decorate
from game.ui.render.terrain.layout import from_letters, from_scenery
from game.ui.render.terrain.painter import Painter

ROWS = ("............", ".##w#+#.....", ".#....#..==.", ".g..:.+.....", ".######.H...", "............")
FLOORS = ("000000000000",) * 4 + ("000000000112", "000000000112")
BOARD = Board(ROWS, FLOORS, (Site("tank", (10, 0)),))
SIZE = (400, 300)


@pytest.fixture(scope="module")
def terrain():
    return TerrainRenderer(BOARD, None)


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def frame(terrain, camera, night=False, opened=(), tanks=((10, 0),)):
    target = pygame.Surface(camera.size)
    target.fill("magenta")
    terrain.follow(camera, night, opened, tanks)
    terrain.draw(target, camera)
    return target


def view(terrain, camera, night=False, **fixtures):
    while terrain.warm(camera, night) is not None:
        pass
    return frame(terrain, camera, night, **fixtures)


def colour_at(terrain, point, ppi=32, night=False):
    return pixels(view(terrain, Camera((8, 8), ppi, point), night)).mean((0, 1))


@pytest.mark.parametrize("ppi", ZOOMS)
@pytest.mark.parametrize("centre", [(0.3, 0.2), (12, 6), (-90, 3)])
def test_draw_covers_the_whole_target(terrain, ppi, centre):
    assert not (pixels(view(terrain, Camera(SIZE, ppi, centre))) == (255, 0, 255)).all(2).any()


@pytest.mark.parametrize("ppi", [20, 48, 80])
def test_chunks_meet_without_seams(terrain, ppi):
    whole = terrain.picture(ppi)
    camera = Camera(whole.size, ppi, (6, 3))
    chunked = view(terrain, camera)
    assert abs(pixels(whole) - pixels(chunked)).max() <= 3


def test_a_zoom_shows_a_placeholder_at_once_and_soon_sharpens():
    terrain, camera = TerrainRenderer(BOARD, None), Camera((1000, 500), 80, (6, 3))
    for _ in range(2):
        view(terrain, camera)
    camera.ppi = 96
    first = pixels(frame(terrain, camera))
    assert terrain.is_blurred
    last = pixels(view(terrain, camera))
    assert 0 < abs(first - last).mean() < 8 and not terrain.is_blurred
    assert (last == pixels(frame(TerrainRenderer(BOARD, None), camera))).all()


def test_follow_names_every_cell_that_looks_different():
    terrain, camera = TerrainRenderer(BOARD, None), Camera((12 * 32, 6 * 32), 32, (6, 3))
    before = pixels(view(terrain, camera))
    terrain.stain((9.3, 4.1), "blood", 1)
    terrain.paint_waiting_stain()
    changed = terrain.follow(camera, False, [(5, 1)], [])
    different = np.argwhere((before != pixels(view(terrain, camera, opened=[(5, 1)], tanks=[]))).any(2)) // 32
    assert {(5, 1), (10, 0), (9, 4)} <= set(map(tuple, different.tolist()))
    assert all(any(cells.collidepoint(cell) for cells in changed) for cell in different.tolist())
    assert not terrain.follow(camera, False, [(5, 1)], [])


def test_shadows_are_lighter_by_night_so_that_lamps_can_light_them(terrain):
    behind_wall = (7.3, 2.9)
    assert colour_at(terrain, behind_wall).sum() < 0.75 * colour_at(terrain, behind_wall, night=True).sum()


def test_clearing_the_marks_restores_the_clean_terrain():
    terrain, camera = TerrainRenderer(BOARD, None), Camera((12 * 32, 6 * 32), 32, (6, 3))
    clean = pixels(view(terrain, camera))
    terrain.stain((9.3, 4.1), "blood", 1)
    terrain.stain((8.3, 4.1), "scorch", 1)
    terrain.paint_waiting_stain()
    assert (pixels(view(terrain, camera)) != clean).any()
    terrain.clear_marks()
    assert (pixels(frame(terrain, camera)) == clean).all()


def test_stains_and_corpses_show_at_every_zoom():
    terrain = TerrainRenderer(BOARD, None)
    clean = colour_at(terrain, (9.5, 1))
    corpse = pygame.Surface((48, 48), pygame.SRCALPHA)
    corpse.fill("green")
    terrain.add_corpse((4, 0.3), corpse, 96)
    terrain.stain((9.5, 1), "scorch", 1)
    assert terrain.paint_waiting_stain() and not terrain.paint_waiting_stain()
    for ppi in (32, 96):
        assert colour_at(terrain, (9.5, 1), ppi).sum() < 0.6 * clean.sum()
        red, green, _ = colour_at(terrain, (4, 0.3), ppi)
        assert green > red + 100


@pytest.mark.parametrize("cell", [(5, 1), (6, 3), (1, 3), (10, 0)])
def test_each_door_gate_and_fuel_tank_shows_its_state(terrain, cell):
    camera = Camera((48, 48), 48, middle(cell))
    before, after = view(terrain, camera), view(terrain, camera, opened=[cell], tanks=[])
    assert abs(pixels(before) - pixels(after)).mean() > 4


def test_a_bare_boards_terrain_pieces_are_chosen_to_fit_their_neighbours():
    names = {cell: name for name, cell in from_letters(BOARD).pieces}
    assert [names[cell] for cell in [(1, 1), (5, 1), (6, 3), (1, 3), (8, 4), (9, 2)]] == [
        "brick_es",
        "brick_door_ew",
        "brick_door_ns",
        "gate_ns",
        "ladder_e",
        "sandbags_e",
    ]


def test_half_a_piece_is_drawn_as_its_tiles(tmp_path):
    def painted(parts):
        tiles = [Tile(tmp_path, None, properties=(("piece", "bed_ew"), ("part", f"{x},0"))) for x in parts]
        placed = tuple(PlacedTile(tile, 3 + x, 2) for x, tile in zip(parts, tiles, strict=True))
        return from_scenery(Scenery((48, 48), (Layer("", 1, placed),)))

    assert list(painted([0, 1]).pieces) == [("bed_ew", (3, 1))]
    assert not painted([1]).pieces
    assert len(painted([1]).plain) == 1


@pytest.mark.parametrize("side", [2, 200])
@pytest.mark.parametrize(
    ("flips", "rotation", "corners"),
    [
        ({}, 0, "rgbw"),
        ({"flip_x": True}, 0, "grwb"),
        ({"flip_y": True}, 0, "bwrg"),
        ({"flip_diagonal": True}, 0, "rbgw"),
        ({}, 90, "brwg"),
    ],
)
def test_tiles_of_other_tilesets_are_flipped_and_turned_as_in_tiled(tmp_path, side, flips, rotation, corners):
    colours = {"r": (255, 0, 0), "g": (0, 255, 0), "b": (0, 0, 255), "w": (255, 255, 255)}
    pygame.image.save(
        pygame.image.frombytes(np.uint8(list(colours.values())).tobytes(), (2, 2), "RGB"), tmp_path / "t.png"
    )
    left = 1 - side / 2
    placed = PlacedTile(
        Tile(tmp_path / "t.png", None, **flips), left, left if rotation else left + side, (side, side), rotation
    )
    picture = TerrainRenderer(Board(("..",) * 2, ("00",) * 2), Scenery((1, 1), (Layer("", 1, (placed,)),))).picture(16)
    assert [picture.get_at((x, y))[:3] for y in (8, 24) for x in (8, 24)] == [colours[name] for name in corners]


def test_colour_keys_and_opacity_let_lower_layers_through(tmp_path):
    image = pygame.Surface((3, 1))
    for x, colour in enumerate(("red", "magenta", "blue")):
        image.set_at((x, 0), colour)
    pygame.image.save(image, tmp_path / "t.png")
    layers = tuple(
        Layer("", opacity, (PlacedTile(Tile(tmp_path / "t.png", (x, 0, 1, 1), colour_key="ff00ff"), 0, 1),))
        for x, opacity in enumerate((1, 1, 0.5))
    )
    picture = TerrainRenderer(Board((".",), ("0",)), Scenery((1, 1), layers)).picture(12)
    assert picture.get_at((6, 6))[:3] == pytest.approx((127, 0, 128), abs=3)


def test_a_colour_key_clears_opaque_pixels_and_leaves_soft_shadows(tmp_path):
    image = pygame.Surface((3, 1), pygame.SRCALPHA)
    for x, colour in enumerate([(200, 200, 200, 255), (0, 0, 0, 128), (0, 0, 0, 255)]):
        image.set_at((x, 0), colour)
    pygame.image.save(image, tmp_path / "t.png")
    tiles = (Tile(tmp_path / "t.png", (x, 0, 1, 1), colour_key="000000") for x in range(3))
    layers = tuple(Layer("", 1, (PlacedTile(tile, 0, 1),)) for tile in tiles)
    picture = TerrainRenderer(Board((".",), ("0",)), Scenery((1, 1), layers)).picture(12)
    assert picture.get_at((6, 6))[:3] == pytest.approx((100, 100, 100), abs=3)


@pytest.mark.parametrize("material", ["stone", "concrete"])
def test_a_roof_is_faced_like_the_wall_that_touches_it(material):
    board = Board(("...#", "...."), ("0110", "0000"))
    layout = from_letters(board)
    layout.pieces = {(f"{material}_post", (3, 0)): 0}
    decorate(layout, board)
    faces = {name for name, _ in layout.pieces if name.startswith("roof_edge_s")}
    assert faces == {f"roof_edge_s_{material}"}


def test_neither_a_zoom_nor_dusk_repaints_the_whole_view_in_one_frame(monkeypatch):
    terrain, camera, painted = TerrainRenderer(BOARD, None), Camera((600, 400), 128, (6, 3)), []
    view(terrain, camera)
    paint = Painter.paint
    monkeypatch.setattr(Painter, "paint", lambda *call: painted.append(call) or paint(*call))
    for camera.ppi, night in (96, False), (80, False), (80, True):
        frame(terrain, camera, night)
    assert not painted
    while terrain.is_blurred:
        before = len(painted)
        terrain.warm(camera, night=True)
        assert len(painted) - before <= 1
    assert len(painted) > 5


def test_a_jump_at_a_close_zoom_is_painted_over_several_frames():
    terrain, camera = TerrainRenderer(BOARD, None), Camera((700, 700), 128, (2.5, 3))
    view(terrain, camera)
    camera.centre = 10, 3
    frame(terrain, camera)
    assert terrain.is_blurred
    assert (pixels(view(terrain, camera)) == pixels(frame(TerrainRenderer(BOARD, None), camera))).all()


def test_scrolling_across_a_4k_screen_paints_no_chunk_twice(monkeypatch):
    painted = []

    def paint(_, cells, ppi, night):
        assert cells.topleft not in painted
        painted.append(cells.topleft)
        return pygame.Surface((cells.width * ppi, cells.height * ppi))

    monkeypatch.setattr(Painter, "paint", paint)
    terrain, camera = (
        TerrainRenderer(Board(("." * 72,) * 48, ("0" * 72,) * 48), None),
        Camera((3840, 2160), 96, (30.5, 22.1)),
    )
    for _ in range(20):
        camera.centre = camera.centre[0] + 0.2, camera.centre[1]
        frame(terrain, camera)
        view(terrain, camera)
    assert len(painted) > 300
