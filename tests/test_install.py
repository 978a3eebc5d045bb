"""Installed from a wheel and started from another folder, the game finds its assets and maps."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]


def test_an_installed_game_draws_a_battle_from_elsewhere(tmp_path):
    wheel = next(WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"]))
    site = tmp_path / "site"
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-index", "--target", site, wheel]
    subprocess.run(install, check=True, capture_output=True)
    command = [site / "bin/plaguestorm", "demo", "--seed", "1", "--screenshot", "shot.png", "--size", "1280x720"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)}, check=True)
    assert (site / "game/_bundled/maps/arrival.tmx").exists()
    assert (site / "game/_bundled/assets/mods/butchers_row/mod.toml").exists()
    for words in (["new-map", "--starter", "mine.tmx"], ["check-map", "mine.tmx"]):
        said = subprocess.check_output([command[0], *words], cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)})
    assert b"No warnings." in said
    assert pygame.image.load(tmp_path / "shot.png").size == (1280, 720)
