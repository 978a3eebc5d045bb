"""The outlines, tags, callouts and poses on the board can be seen and told apart."""

import itertools
import weakref

import pygame
import pytest
from eyes import EYES, seen_by
from screenplay import Player

from game.board.board import Board
from game.storage.settings import Settings
from game.ui.battle.draw import overlays
from game.ui.battle.draw.climbing_poses import climbers
from game.ui.battle.draw.outlines import Style, draw_area, with_figures, without_islands
from game.ui.battle.draw.place_marks import GOAL
from game.ui.battle.playback.callouts import Callout, draw_callouts
from game.ui.battle.playback.camera_control import CameraControl
from game.ui.core import memory
from game.ui.render.camera import Camera, middle
from game.ui.render.layer import Layer
from game.ui.render.surface_cache import SurfaceCache

STYLES = {name: style for name, style in vars(overlays).items() if isinstance(style, Style)} | {"GOAL": GOAL}
NEVER_TOGETHER = {"AIM", "ONE_ACTION"}


@pytest.mark.parametrize("ground", ["#4c4e52", "#8b867a", "#1c2238"])
@pytest.mark.parametrize("eyes", EYES)
def test_outlines_stand_out_and_differ_to_colour_blind_eyes(eyes, ground):
    pygame.display.set_mode((8, 8))

    def seen(style):
        picture = pygame.Surface((96, 96))
        picture.fill(ground)
        if style:
            layer = Layer(Camera((96, 96), 32, (1.5, 1.5)))
            draw_area(layer, frozenset(itertools.product(range(3), repeat=2)), style)
            layer.draw(picture)
        return seen_by(eyes, picture)

    pictures = {name: seen(style) for name, style in (STYLES | {"bare": None}).items()}
    for first, second in itertools.combinations(pictures, 2):
        unlike = abs(pictures[first] - pictures[second]).max(-1) > 0.12
        assert unlike.mean() > 0.03 or {first, second} == NEVER_TOGETHER, (first, second)


def test_tags_keep_off_the_figures_of_a_crowd():
    mobs = [{"at": [[x + n, y] for n in range(3)]} for x in (14, 19, 24) for y in (6, 9, 12)]
    player = Player().stage(survivors=[{"at": [12, 10]}], mobs=mobs)
    player.look()
    camera, worded = (
        player.scene.camera_control.camera,
        [tag for tag in player.scene.tags.placed if tag.width > tag.height],
    )
    bodies = [
        pygame.Rect(camera.to_screen(figure.at), (1, 1)).inflate(16, 24)
        for figure in player.scene.view.figures.values()
    ]
    assert len(worded) >= 6
    assert all(tag.collidelist(bodies) < 0 for tag in worded)


def test_a_carried_survivor_shows_above_the_carrier():
    player = Player().stage(survivors=[{"at": [20, 10]}, {"at": [3, 3]}])
    view, camera = player.scene.view, player.scene.camera_control.camera
    carrier, carried = sorted(view.figures.values(), key=lambda figure: figure.cell, reverse=True)
    player.scene.camera_control.jump(carrier.at)
    shoulders = pygame.Rect(camera.to_screen((20.1, 9.7)), (24, 10))
    alone = player.look().subsurface(shoulders).copy()
    carried.status, carried.cell, carried.at = "fallen", carrier.cell, middle(carrier.cell)
    view.version += 1
    unlike = abs(seen_by("greyscale", player.look().subsurface(shoulders)) - seen_by("greyscale", alone)) > 0.05
    assert unlike.mean() > 0.5


def test_releasing_memory_frees_pictures_that_a_battle_makes_again():
    player, cache = Player().stage(survivors=[{"at": [3, 3]}], night=True), SurfaceCache(pixels=100)
    picture = weakref.ref(cache.get_or_make("key", lambda: pygame.Surface((5, 5))))
    before = seen_by("greyscale", player.look())
    memory.release()
    assert picture() is None
    assert abs(seen_by("greyscale", player.look()) - before).mean() < 0.002


def test_a_huge_screen_cannot_zoom_out_far_enough_to_exhaust_memory():
    board = Board(("." * 256,) * 256, ("0" * 256,) * 256)
    for size, widest in ((1920, 1080), 12), ((3840, 2160), 20):
        camera_control = CameraControl(board, size, Settings())
        camera_control.zoom(-20)
        assert camera_control.camera.ppi == widest


def test_the_goals_border_is_bold_across_open_ground_and_faint_along_a_wall():
    pygame.display.set_mode((8, 8))
    picture, board = pygame.Surface((160, 96)), Board(("#....",) * 3, ("00000",) * 3)
    area = frozenset(itertools.product((1, 2), range(3)))
    layer = Layer(Camera((160, 96), 32, (2.5, 1.5)))
    draw_area(layer, area, GOAL, board)
    layer.draw(picture)
    by_the_wall, in_the_open = (pygame.transform.average_color(picture, (x, 32, 5, 32))[0] for x in (32, 91))
    assert 0 < by_the_wall < in_the_open / 2


def test_no_overlay_is_drawn_beyond_the_board():
    player = Player().stage(survivors=[{"at": [3, 10]}], night=True, dice={"sight": [2, 2]})
    player.scene.camera_control.pan(-2000, 0)
    left = player.scene.camera_control.camera.origin[0]
    assert left > 100
    assert pygame.surfarray.array3d(player.look().subsurface(0, 240, left - 2, 200)).max() < 90


def test_a_piling_mob_climbs_the_wall_a_little_higher_each_round():
    board, floors = ["." * 9] * 5, ["000000222"] * 5
    player = Player().stage(board=board, floors=floors, survivors=[{"at": [6, 2]}], mobs=[{"at": [[5, 2], [5, 3]]}])
    shares = []
    while player.battle.flow.round < 8 and 1.0 not in shares:
        climbs = climbers(player.battle, player.scene.view).values()
        assert all(climb.way == (1, 0) for climb in climbs)
        shares.append(max((climb.share for climb in climbs), default=0))
        player.key("space")
        player.wait(0.5)
    assert sorted(set(shares)) == [0, 0.5, 1.0]


def test_a_hunting_mob_faces_its_prey():
    player = Player().stage(survivors=[{"at": [12, 10]}], mobs=[{"at": [[8, 10]]}], dice={"reaction": [1, 1]})
    assert [figure.facing for figure in player.scene.view.figures.values() if figure.mob] == [0]


def test_the_reach_line_passes_over_a_figure_in_its_midst_but_not_one_at_its_edge():
    area = frozenset(itertools.product(range(5), repeat=2)) - {(2, 2)}
    assert with_figures(area, [(2, 2), (5, 2)]) - area == {(2, 2)}


def test_a_callout_that_would_overlap_a_wound_is_left_out():
    pygame.font.init()

    def drawn(*callouts):
        picture = pygame.Surface((400, 96))
        draw_callouts(picture, Camera(picture.size, 32, (5, 0.4)), list(callouts), 1, still=True)
        return pygame.image.tobytes(picture, "RGB")

    wound = Callout("−1", "gold", (5, 1))
    assert drawn(Callout("NO HARM", "white", (6, 1)), wound) == drawn(wound)
    assert drawn(Callout("NO HARM", "white", (9, 1)), wound) != drawn(wound)


def test_an_area_takes_in_the_walls_that_it_touches_but_not_those_deep_in_a_hole():
    rows = ["." * 9, ".#.......", *["." * 9] * 2, "....#....", *["." * 9] * 4]
    board = Board(tuple(rows), ("0" * 9,) * 9, ())
    rim = frozenset((x, y) for x in range(9) for y in range(9) if {x, y} & {0, 8})
    assert without_islands(rim, board) - rim == {(1, 1)}
