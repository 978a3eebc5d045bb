"""The window on other people's displays."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy
import pygame
import pytest
from screenplay import Player

from game.storage.settings import load_settings
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.title import TitleScreen

TESTS = Path(__file__).parents[1]


class DenseWindow(pygame.Window):
    """A window with two pixels to the point, as on a Retina display."""

    def __init__(self, title, size, **flags):
        super().__init__(title, (2 * size[0], 2 * size[1]), **flags)

    @property
    def size(self):
        return tuple(side // 2 for side in super().size)


def test_a_dense_display_is_drawn_in_pixels_and_clicked_in_points(monkeypatch):
    monkeypatch.setattr(pygame, "Window", DenseWindow)
    player = Player((960, 540))
    player.app.show(TitleScreen(player.app))
    assert player.look().size == (1920, 1080)
    x, y, width, height = next(widget.box for widget in player.scene.form.widgets if widget.label == "Settings")
    point = (pygame.Vector2(x + width / 2, y + height / 2) * player.app.scale + player.scene.corner()) // 2
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        player.post(kind, pos=tuple(point), button=pygame.BUTTON_LEFT, window=player.app.window.native)
    player.tick()
    assert isinstance(player.scene, SettingsScreen)


def test_full_screen_takes_the_desktop_as_it_is_and_gives_the_window_back():
    player = Player((1000, 600))
    player.app.show(TitleScreen(player.app))
    player.key("f11")
    assert player.look().size == pygame.display.get_desktop_sizes()[0]
    assert (load_settings()[0].fullscreen, load_settings()[0].window) == (True, (1000, 600))
    player.key("f11")
    assert player.look().size == (1000, 600)


@pytest.fixture
def x_display():
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24"], stdout=subprocess.PIPE
    )
    with server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdpyinfo")), reason="needs Xvfb and xdpyinfo")
def test_the_screens_look_the_same_in_a_window_with_alpha_as_on_macos(x_display, tmp_path):
    env = os.environ | {"DISPLAY": x_display, "SDL_VIDEODRIVER": "x11", "PYTHONPATH": f"{TESTS}:{TESTS.parent}"}
    visuals = subprocess.run(["xdpyinfo"], env=env, capture_output=True, text=True, check=True).stdout
    with_alpha = re.search(r"visual id:\s+(\w+)\s+class:\s+TrueColor\s+depth:\s+32", visuals)[1]

    def pictures(name, **more):
        script = [sys.executable, TESTS / "screen" / "picture_screens.py", tmp_path / f"{name}.npz"]
        subprocess.run(script, env=env | more | {"PLAGUESTORM_HOME": str(tmp_path / name)}, check=True)
        return numpy.load(tmp_path / f"{name}.npz")

    plain, other = pictures("plain"), pictures("alpha", SDL_VIDEO_X11_VISUALID=with_alpha)
    assert (plain["alpha_mask"], other["alpha_mask"]) == (0, 0xFF000000)
    for name in "title", "skirmish", "campaign", "battle", "pause":
        assert numpy.array_equal(plain[name], other[name]), name
