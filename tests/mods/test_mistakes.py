"""A mistake in a mod is named, and the game goes on without that mod."""

import pytest

from game.cli import main
from game.content.content import load_content
from game.errors import BadInput
from game.model.round_state import Mod
from game.storage.mods import chosen_mods

TRAIT = '[odd]\nname = "Odd"\ntext = "Odd."\n'
KIND = '[odd]\nname = "Odd"\nplural = "Odds"\ntraits = []\n'


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        ("undead", '[zombie]\ntraits = ["slwo"]', "zombie.traits[0]: unknown trait 'slwo'; did you mean 'slow'?"),
        ("undead", "[zombie]\nsiez = 3", "zombie: unknown key 'siez'; did you mean 'size'?"),
        ("undead", "[zombei]\nsize = 3", "did you mean 'zombie'?"),
        (
            "undead",
            "[zombie]\nsize = 1000000",
            "zombie.size: give a whole number from 1 to 20, not 1000000; the nearest",
        ),
        ("undead", "[zombie]\nsize = [1, 2]", "give one number, or six"),
        ("undead", "[zombie]\nsize = 2\nSize = 3", "zombie.size: this is given twice"),
        ("undead", "[zombie]\nname = 2020-01-01\nmost = true", "zombie.most: give a whole number"),
        ("undead", KIND + 'figure = "zombi"', "odd.figure: unknown figure 'zombi'; did you mean 'zombie'?"),
        ("undead", KIND + 'figure = "zombie"', "add [undead.odd] to storm/profiles.toml"),
        ("undead", '[zombie]\nboss_of = ["zombie"]', "needs both `boss_of` and the trait 'boss'"),
        ("undead", "[zombie", "not valid TOML"),
        ("weapons", "[pistol]\nrange = 9", "did you mean 'storm/weapons.toml'?"),
        ("storm__weapons", "[pistol]\nrange = nan", "pistol.range: give a number from 2 to 72, not nan"),
        ("storm__weapons", "[pistol]\nrange = inf", "the nearest valid value is 72"),
        ("storm__weapons", "[pistol]\nshots = -3", "the nearest valid value is 1"),
        ("storm__weapons", '[pistol]\nshape = "blast"', "a blast needs a width"),
        ("storm__weapons", '[pistol]\nsound = "riffle"', "did you mean 'rifle'?"),
        ("storm__profiles", '[classes.medic]\nweapon = "fuel_tank"', "unknown weapon to carry"),
        ("storm__profiles", '[classes.medic]\ntraits = ["crawler"]', "only the undead can carry 'crawler'"),
        ("storm__profiles", "[undead.odd]\nstats = { w = 1 }", "undead.odd.stats: add ws"),
        ("traits__x", TRAIT + "set = { pian = 4 }", "odd.set: unknown value to set 'pian'; did you mean 'pain'?"),
        ("traits__x", TRAIT + 'on = { destroyed = "crawls" }', "unknown hook 'crawls'; did you mean 'crawl'?"),
        ("traits__x", TRAIT + 'on = { clash = "howl" }', "'howl' also needs set.calls"),
        ("traits__x", "[focused]\nset = { boss = 1 }", "add a new trait"),
        ("undead", '[zombie]\ntraits = ["firebomb"]', "only a survivor can carry 'firebomb'"),
        ("traits__x", TRAIT.replace("[odd]", "[lucky]"), "another ruleset has a trait with this id"),
        ("missions", "[arrival]\nrounds = 100000", "the nearest valid value is 99"),
        ("missions", '[arrival]\ngoal = "salvage"', "needs `salvage`"),
        ("missions", '[arrival]\nmap = "../../x.tmx"', "inside the mod's folder"),
        (
            "missions",
            '[arrival]\nmap = "deport.tmx"',
            "arrival.map: unknown map 'deport.tmx'; did you mean 'depot.tmx'?",
        ),
        ("rules", "[master.kinds]\nzombie = [4, 7]", "a roll of 8 gives nothing"),
        ("mod", "format = 2", "format: give a whole number from 1 to 1"),
    ],
)
def test_a_mistake_names_its_file_and_key_and_leaves_the_other_mods_on(install, file, text, words):
    install("bad", **{file: text})
    install("good", undead="[turned]\nsize = 1")
    mods, complaints = chosen_mods({})
    assert [mod.name for mod in mods] == ["good"]
    assert f"mods/bad/{file.replace('__', '/')}.toml: " in complaints["bad"]
    assert words in complaints["bad"]


def test_a_mod_that_is_too_large_is_refused(install):
    install("large", undead="# x\n" * 30_000)
    assert "100 KB" in chosen_mods({}).complaints["large"]


def test_a_file_saved_as_txt_is_refused_with_its_right_name(install):
    folder = install("text", undead="")
    (folder / "undead.toml").rename(folder / "undead.toml.txt")
    assert "did you mean 'undead.toml'?" in chosen_mods({}).complaints["text"]


def test_an_empty_folder_is_refused(home):
    (home / "mods" / "empty").mkdir(parents=True)
    assert "no .toml file" in chosen_mods({}).complaints["empty"]


def test_a_mod_that_was_asked_for_must_exist(capsys):
    assert main(["simulate", "--mod", "butcher_row"]) == 2
    assert "did you mean 'butchers_row'?" in capsys.readouterr().err


@pytest.mark.parametrize("tables", ["", "[]", "[" * 5000, '{"undead.toml": {"zombie": {"size": 999}}}'])
def test_a_damaged_mod_in_a_save_is_refused(tables):
    with pytest.raises(BadInput, match="mods/kept"):
        load_content((Mod("kept", tables),))
