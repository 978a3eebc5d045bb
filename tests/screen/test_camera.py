"""How the camera moves."""

from itertools import pairwise

import pytest
from screenplay import Player

from game.ui.render.camera import ZOOMS, Camera, middle


@pytest.mark.parametrize("ppi", ZOOMS)
def test_a_view_that_moves_in_strides_still_points_at_what_it_shows(ppi):
    for hundredths in range(50):
        camera = Camera((1366, 768), ppi, (20 + hundredths / 100, 9), stride=4)
        assert camera.origin[0] % 4 == 0
        assert abs(camera.to_screen(camera.centre)[0] - 683) <= 2
        assert camera.cell_at(camera.to_screen(middle((23, 7)))) == (23, 7)


def test_a_glide_moves_in_every_frame_until_it_arrives():
    camera_control = (
        Player().stage(board=["." * 90] * 60, survivors=[{"name": "Ana", "at": [40, 30]}]).scene.camera_control
    )
    camera_control.jump((40, 30))
    camera_control.glide((52, 30))
    lefts = []
    for _ in range(60):
        lefts.append(camera_control.camera.origin[0])
        camera_control.update(1 / 60)
    assert camera_control.camera.centre == (52, 30)
    assert all(now < before for before, now in pairwise(lefts[: lefts.index(lefts[-1]) + 1]))
