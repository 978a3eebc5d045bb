"""A mod's folder works, or gets a clear error, however unzipping and copying have left it."""

import shutil

import pytest

from game.content.mod_folders import EXAMPLES, mission_map
from game.content.mod_reading import read_mods
from game.paths import MAPS
from game.storage.mods import chosen_mods

CROWDS = "[zombie]\nsize = 9"
TRAIT = '[odd]\nname = "Odd"\ntext = "Odd."\n'


@pytest.mark.parametrize("inside", ["mine", "Mine-1.2", "mine/mine"])
def test_a_mod_unzipped_too_deep_is_the_same_mod(home, inside):
    shutil.copytree(EXAMPLES / "butchers_row", home / "mods/mine" / inside)
    (home / "mods/mine/README.txt").write_text("Unzip me.")
    shutil.copytree(EXAMPLES / "butchers_row", home / "mods/mine/__MACOSX")
    (mod,), complaints = chosen_mods({})
    assert (mod.name, mod.tables, complaints) == ("mine", read_mods(["butchers_row"])[0].tables, {})


def test_a_mod_unzipped_too_deep_finds_its_maps(install):
    folder = install("mine/mine", missions='[arrival]\nmap = "own.tmx"')
    shutil.copy(MAPS / "starter.tmx", folder / "own.tmx")
    assert chosen_mods({}).complaints == {}
    assert mission_map("mine/own.tmx") == folder / "own.tmx"


def test_a_mod_with_only_one_of_the_games_folders_is_not_unwrapped(install):
    install("guns", storm__weapons="[pistol]\nrange = 9")
    install("slip", strom__weapons="[pistol]\nrange = 9")
    mods, complaints = chosen_mods({})
    assert [mod.name for mod in mods] == ["guns"]
    assert "'strom/weapons.toml'; did you mean 'storm/weapons.toml'?" in complaints["slip"]


def test_a_folder_of_several_mods_says_to_move_them_out(install):
    install("pack", one__undead=CROWDS, two__undead=CROWDS)
    assert "holds several mods (one, two); move each" in chosen_mods({}).complaints["pack"]


@pytest.mark.parametrize("copy", ["{} - Copy", "{} copy 2", "{} (1)", "{} - Kopie", "Copy of {}"])
@pytest.mark.parametrize(
    ("folder", "name", "text"), [("", "undead", CROWDS), ("storm/", "weapons", ""), ("traits/", "odd", TRAIT)]
)
def test_a_stray_copy_is_named_as_one(install, copy, folder, name, text):
    stray = folder + copy.format(name)
    install(**{folder + name: text, stray: text})
    complaint = chosen_mods({}).complaints["mine"]
    assert complaint.startswith(f"mods/mine/{stray}.toml: this looks like a copy of {folder}{name}.toml")


def test_a_copy_with_no_original_gets_advice_to_rename_it(install):
    install(**{"undead - Copy": CROWDS})
    assert "did you mean 'undead.toml'? Rename" in chosen_mods({}).complaints["mine"]


def test_files_of_different_traits_may_have_like_names(install):
    install(**{"traits/odd": TRAIT, "traits/odd 2": TRAIT.replace("[odd]", "[odder]")})
    assert chosen_mods({}).complaints == {}


def test_a_file_that_no_mod_can_change_is_not_taken_for_another(install):
    install(d20__rules="")
    assert "d20/rules.toml: a mod cannot change this file" in chosen_mods({}).complaints["mine"]
