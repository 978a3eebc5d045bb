"""Installed from a wheel and started from another folder, the game finds its assets and maps."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pygame
import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    return next(WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"]))


@pytest.fixture(scope="module")
def site(wheel, tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-index", "--target", site, wheel]
    subprocess.run(install, check=True, capture_output=True)
    return site


def run_installed(site, folder, *words):
    env = os.environ | {"PYTHONPATH": str(site)}
    return subprocess.check_output([site / "bin/plaguestorm", *words], cwd=folder, env=env)


def test_the_wheel_holds_every_module_except_the_baker(wheel):
    modules = {file.relative_to(ROOT).as_posix() for file in (ROOT / "game").rglob("*.py")}
    with zipfile.ZipFile(wheel) as archive:
        left_out = modules - set(archive.namelist())
    assert left_out == {name for name in modules if name.startswith("game/bake/")} != set()


def test_the_maps_and_example_mods_are_installed(site):
    assert (site / "game/_bundled/maps/arrival.tmx").exists()
    assert (site / "game/_bundled/assets/mods/butchers_row/mod.toml").exists()


def test_an_installed_game_draws_a_battle_from_elsewhere(site, tmp_path):
    run_installed(site, tmp_path, "demo", "--seed", "1", "--screenshot", "shot.png", "--size", "1280x720")
    assert pygame.image.load(tmp_path / "shot.png").size == (1280, 720)


def test_an_installed_game_writes_a_starter_map_that_passes_its_check(site, tmp_path):
    run_installed(site, tmp_path, "new-map", "--starter", "mine.tmx")
    assert b"No warnings." in run_installed(site, tmp_path, "check-map", "mine.tmx")
