import os
import time
import webbrowser
from itertools import count

import pygame
import pytest
from hypothesis import settings

from game.ui.core.window import Window

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own folder."""
    monkeypatch.setenv("PLAGUESTORM_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_file_manager(monkeypatch):
    """Random input may press Open folder, and no test starts another program."""
    monkeypatch.setattr(webbrowser, "open", lambda address: False)


@pytest.fixture(autouse=True)
def steady_clock(monkeypatch):
    """The screens spread work over frames by the clock, and no test may depend on the machine's speed."""
    monkeypatch.setattr(time, "perf_counter", count(step=0.0004).__next__)


@pytest.fixture(autouse=True)
def close_windows(monkeypatch):
    """A window that the garbage collector closed in a later test would take the focus from that test's own."""
    opened, open_window = [], Window.__init__

    def open_and_note(window, *settings):
        open_window(window, *settings)
        opened.append(window.native)

    monkeypatch.setattr(Window, "__init__", open_and_note)
    yield
    if opened and pygame.display.get_init():
        for native in opened:
            native.destroy()
        pygame.event.clear()
