"""Only one window at a time uses a user folder."""

import subprocess
import sys
from itertools import count
from pathlib import Path

import pygame
import pytest

from game.cli import main
from game.storage.lock import AlreadyRunning, user_folder_locked
from game.ui.core.theme import INK
from game.ui.shell import message_window as message

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
SAVE = SAMPLES / "format-1/saves/campaign-under-storm.save"
REPLAY = SAMPLES / "format-1/replays/arrival.replay"
HOLD_THE_LOCK = """
from game.storage.lock import user_folder_locked
with user_folder_locked():
    print(flush=True)
    input()
"""


@pytest.fixture
def first_copy(monkeypatch):
    monkeypatch.setattr("game.storage.lock.WAIT_SECONDS", 0)
    command = [sys.executable, "-c", HOLD_THE_LOCK]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as running:
        running.stdout.readline()
        yield running
        running.kill()


@pytest.mark.parametrize("command", [[], ["play"], ["demo"], ["play", SAVE], ["replay", REPLAY]])
def test_a_second_window_is_refused_and_writes_nothing(first_copy, command, home, capsys):
    assert main(list(map(str, command))) == 2
    assert "already running" in capsys.readouterr().err
    assert [file.name for file in home.iterdir()] == ["running.lock"]


def test_commands_with_no_window_work_beside_a_running_game(first_copy, tmp_path):
    for command in (
        ["run", SAMPLES / "scenario.toml"],
        ["check-map", ROOT / "maps" / "starter.tmx"],
        ["simulate", "--games", 1, "--squad", 1, "--bot", "sprinter"],
        ["demo", "--seed", 1, "--size", "960x540", "--screenshot", tmp_path / "shot.png"],
    ):
        assert main(list(map(str, command))) == 0


def test_a_killed_game_leaves_the_folder_free(first_copy):
    with pytest.raises(AlreadyRunning), user_folder_locked():
        pass
    first_copy.kill()
    first_copy.wait()
    with user_folder_locked():
        assert main([]) == 2


def test_the_game_starts_in_a_folder_that_cannot_be_locked(home, monkeypatch):
    home.write_text("A file is in the folder's way.")
    monkeypatch.setattr("game.ui.shell.main_loop.MainLoop.run", lambda _: None)
    assert main([]) == 0


def test_the_message_window_closes_by_itself(monkeypatch):
    monkeypatch.setattr(message, "is_unseen", lambda: False)
    monkeypatch.setattr(message.time, "monotonic", count(step=3).__next__)
    message.show_message("Already running.")
    assert pygame.transform.average_color(pygame.display.get_surface())[:3] != pygame.Color(INK)[:3]
