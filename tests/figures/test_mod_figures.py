"""A kind or class that a mod adds is drawn as the figure that the mod of the game on screen names."""

import re
import shutil

import pygame
import pytest
from screenplay import Player

from game.content.content import load_content
from game.content.mod_folders import EXAMPLES, own_folder
from game.content.mods import load_mods
from game.ui.render.appearance import portrait_for
from game.ui.widgets import portraits


@pytest.fixture
def mod_drawn_as():
    """Return a function that copies the example mod, with other figures for its undead and its class."""

    def copy(undead="zombie", survivor="engineer"):
        folder = shutil.copytree(EXAMPLES / "butchers_row", own_folder() / f"{undead}_{survivor}")
        for file, new in ("undead.toml", undead), ("storm/profiles.toml", survivor):
            path = folder / file
            path.write_text(
                re.sub(r"figure = .*\n(tint|scale).*", f'figure = "{new}"', path.read_text("utf-8")), "utf-8"
            )
        return folder.name

    return copy


def battle_with(mod):
    squad = [{"name": "Ilse", "class": "gunner", "at": [5, 10]}]
    return Player().stage(mods=[mod], survivors=squad, mobs=[{"kind": "bloater", "at": [[25, 10]]}])


def test_two_games_whose_mods_draw_one_id_differently_each_keep_their_own_miniatures(mod_drawn_as):
    first, second = battle_with(mod_drawn_as("zombie", "pyro")), battle_with(mod_drawn_as("brute", "medic"))
    for player, expected in (first, {"zombie", "pyro"}), (second, {"brute", "medic"}):
        assert {figure.miniature for figure in player.scene.view.figures.values()} == expected


def test_each_battle_shows_the_portraits_that_its_own_mod_names(mod_drawn_as, monkeypatch):
    asked = set()
    monkeypatch.setattr(portraits, "portrait", lambda name, size: asked.add(name) or pygame.Surface(size))
    portraits.face.cache_clear()
    try:
        for undead, survivor in ("zombie", "pyro"), ("brute", "medic"):
            asked.clear()
            player = battle_with(mod_drawn_as(undead, survivor))
            player.hover((25, 10))
            player.look()
            assert asked == {undead, f"{survivor}/ginger"}
    finally:
        portraits.face.cache_clear()


def test_a_mods_class_has_the_faces_of_the_figure_that_it_is_drawn_as(mod_drawn_as):
    content = load_content(load_mods([mod_drawn_as(survivor="pyro")]))
    assert portrait_for(content, "gunner", "Ilse") == "pyro/ginger"
