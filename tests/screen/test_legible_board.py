"""Figures, numbers, walls and panels can be read, even in a crowd, at night and in a small window."""

import math

import numpy as np
import pygame
import pytest
from eyes import seen_by
from screenplay import Player

from game.ui.battle.hud import minimap
from game.ui.battle.hud.objective import objective_panel
from game.ui.battle.hud.objective_rows import Row
from game.ui.battle.hud.profile import profile_of
from game.ui.battle.hud.readout import readout_panel
from game.ui.battle.hud.readout_content import Line, Readout
from game.ui.battle.playback.callouts import Callout, draw_callouts
from game.ui.core.theme import GREEN
from game.ui.render.camera import Camera, middle
from game.ui.widgets import canvas

ANA = {"name": "Ana", "at": [20, 10]}
RING = [[20 + x, 10 + y] for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def surrounded():
    return Player().stage(survivors=[ANA], mobs=[{"at": RING}], dice={"initiative": [6, 1]})


def pixels_in_cell(player, cell, colour, tolerance):
    camera = player.scene.camera_control.camera
    part = player.look().subsurface(camera.to_screen(cell), (camera.ppi, camera.ppi))
    return pygame.mask.from_threshold(part, colour, (tolerance,) * 3).count()


@pytest.fixture
def written(monkeypatch):
    """Collect the text that is drawn on any canvas, and refuse text that is cut."""
    texts, lettering = [], canvas.lettering

    def spy(text, face, pixels, colour, most=None):
        assert most is None or lettering(text, face, pixels, colour).width <= most, text
        texts.append(text)
        return lettering(text, face, pixels, colour, most)

    Player()
    monkeypatch.setattr(canvas, "lettering", spy)
    return texts


@pytest.mark.parametrize(("status", "rim"), [("standing", "#e6f7ff"), ("fallen", "#4f93a8")])
def test_a_surrounded_survivor_is_outlined_over_the_figure_in_front(status, rim):
    player = surrounded()
    view = player.scene.view
    view.figures[player.entity("Ana")].status = status
    view.version += 1
    assert pixels_in_cell(player, (20, 10.5), rim, 12) > 15


def test_each_group_of_a_mob_has_one_letter_which_is_clear_of_the_squad():
    mob = {"at": [[19, 9], [20, 9], [21, 9], [28, 9], [29, 9]]}
    player = Player().stage(survivors=[ANA, {"at": [22, 9]}], mobs=[mob], dice={"initiative": [6, 6, 1]})
    player.look()
    assert sorted((on.cell, side) for on, side, _ in player.scene.letters.plates) == [((19, 9), -1), ((29, 9), 1)]


def test_a_surrounded_survivors_health_bar_is_in_their_own_cell():
    assert pixels_in_cell(surrounded(), (20, 10), GREEN, 4) > 40


@pytest.mark.parametrize("age", [0, 1])
def test_a_number_points_into_its_own_cell_for_as_long_as_it_shows(age):
    pygame.font.init()
    picture = pygame.Surface((320, 320), pygame.SRCALPHA)
    camera = Camera(picture.size, 32, (5, 5))
    draw_callouts(picture, camera, [Callout("−1", "gold", middle((5, 5)), age)], 0.8, still=False)
    assert camera.cell_at(picture.get_bounding_rect().midbottom) == (5, 5)


def test_no_number_is_left_out_when_figures_stand_close():
    pygame.font.init()
    picture = pygame.Surface((320, 320))
    numbers = [Callout("−1", "red", (5, 5)), Callout("−2", "blue", (6, 5))]
    draw_callouts(picture, Camera(picture.size, 20, (5, 5)), numbers, 0.8, still=True)
    assert all(pygame.mask.from_threshold(picture, colour, (2, 2, 2)).count() for colour in ("red", "blue"))


def test_at_night_floor_wall_and_door_are_three_greys():
    board = ["." * 36] * 8 + ["........#####+#####................."] + ["." * 36] * 8
    player = Player().stage(board=board, night=True, survivors=[{"at": [30, 12]}])
    player.scene.camera_control.jump((14, 9))
    grey, camera = seen_by("greyscale", player.look()), player.scene.camera_control.camera
    floor, wall, door = (
        grey[x + 6 : x + 26, y + 2 : y + 22].mean() for x, y in map(camera.to_screen, ((10, 6), (10, 8), (13, 8)))
    )
    assert floor < 0.25 and wall > 1.5 * floor and door > 1.3 * wall


def test_the_minimap_marks_each_sort_of_figure_with_its_own_shape():
    squad = [{"at": [2, y]} for y in (2, 4, 6)]
    player = Player().stage(survivors=squad, mobs=[{"at": [[38, 18], [38, 19]], "boss": "skinner"}])
    view = player.scene.view
    view.figures[next(n for n in player.battle.allies() if n != view.acting)].status = "fallen"
    marks = {mark for mark, _ in minimap.dots_of(player.scene.hud.minimap, player.battle.board, view, 3)}
    shapes = [pygame.surfarray.array_alpha(pygame.transform.smoothscale(mark, (24, 24))) > 128 for mark in marks]
    assert len(shapes) == 5
    assert all(np.sum(one != other) > 25 for n, one in enumerate(shapes) for other in shapes[:n])


@pytest.mark.parametrize("count", [3, 9, 14, 40])
def test_a_readout_shows_every_line_within_its_room(written, count):
    lines = [Line(f"Mob {n}", "hears") for n in range(count)]
    lines += [Line("What it does, at some length. " * 3, name=f"Rule{n}") for n in range(3)]
    panel = readout_panel(Readout("Mob", "", "red", None, ("5%", "to kill", "Gun"), {0: 1}, lines=lines), 384, 0.8)
    assert panel.height <= 384
    assert {f"Mob {n}" for n in range(count)} <= set(written)
    assert all(f"Rule{n}" in " ".join(written) for n in range(3))


def test_a_long_objective_is_wrapped_and_not_cut(written):
    objective = "Get the doctor to the helicopter"
    objective_panel("Arrival", (Row("diamond", objective, "0 / 3 out", "gold"),), 0.8)
    assert objective in " ".join(written)


def test_a_skill_and_what_its_aura_gives_are_listed_once():
    player = Player().stage(survivors=[ANA | {"class": "sergeant", "skills": ["rampage"]}])
    lines = [line for line in profile_of(player.battle, player.entity("Ana")) if "Rampage" in line.name]
    assert len(lines) == 1 and "allies" in lines[0].text


@pytest.mark.parametrize(("cell", "way"), [([1, 10], (1, 0)), ([38, 10], (-1, 0)), ([20, 19], (0, -1))])
def test_a_survivor_enters_facing_into_the_board(cell, way):
    (figure,) = Player().stage(survivors=[{"at": cell}]).scene.view.figures.values()
    assert (round(math.cos(figure.facing)), round(math.sin(figure.facing))) == way
