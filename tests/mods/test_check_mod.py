"""`check-mod` names every mistake once, with its file and key."""

import shutil

import pytest

from game.cli import main
from game.content.mod_folders import EXAMPLES
from game.storage.mods import chosen_mods


@pytest.fixture
def mistakes(install, capsys):
    """Return a function that checks a mod of these files, and returns its mistakes without the mod's own path."""

    def check(**files):
        folder = install(**files)
        code = main(["check-mod", str(folder)])
        lines = [line.removeprefix(f"{folder}/") for line in capsys.readouterr().err.splitlines()[:-1]]
        assert code == (2 if lines else 0)
        assert chosen_mods({}).complaints.get("mine", "").splitlines() == [f"mods/mine/{line}" for line in lines]
        return lines

    return check


def places(lines):
    return [": ".join(line.split(": ")[:2]) for line in lines]


@pytest.mark.parametrize("zipped", [False, True])
def test_a_sound_mod_from_anywhere_passes_and_nothing_is_written(tmp_path, capsys, zipped):
    mod = shutil.copytree(EXAMPLES / "butchers_row", tmp_path / "elsewhere")
    path = shutil.make_archive(mod, "zip", mod) if zipped else str(mod)
    before = set(tmp_path.rglob("*"))
    assert main(["check-mod", path]) == 0
    assert "butchers_row: Butcher's Row, level 1\nNo mistakes." in capsys.readouterr().out
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize(("name", "words"), [("absent", "check the path"), ("notes.txt", "this is not a zip")])
def test_something_that_is_not_a_mod_is_refused(tmp_path, capsys, name, words):
    (tmp_path / "notes.txt").write_text("no")
    assert main(["check-mod", str(tmp_path / name)]) == 2
    assert words in capsys.readouterr().err


def test_mistakes_of_every_stage_are_named_together(mistakes):
    found = mistakes(
        mod="name = ",
        undead='[zombie]\nsiez = 99\ntraits = ["slwo", 4, "firebomb"]',
        storm__weapons='[pistol]\nshape = "blast"\nrange = "far"',
        missions='[arrival]\nmap = "deport.tmx"\nrounds = 0',
        stray="",
    )
    assert sorted(places(found)) == [
        "missions.toml: arrival.map",
        "missions.toml: arrival.rounds",
        "mod.toml: this is not valid TOML",
        "storm/weapons.toml: pistol",
        "storm/weapons.toml: pistol.range",
        "stray.toml: unknown file 'stray.toml'; use one of",
        "undead.toml: zombie",
        "undead.toml: zombie.size",
        "undead.toml: zombie.traits",
        "undead.toml: zombie.traits[0]",
        "undead.toml: zombie.traits[1]",
    ]


@pytest.mark.parametrize(
    "files",
    [
        {"undead": "[zombei]\nsize = 3"},
        {"undead": "odd = 3"},
        {"traits__odd": "[odd", "undead": '[zombie]\ntraits = ["odd"]'},
        {"rules": '[master.kinds]\nzombie = [4, "eight"]'},
        {"storm__weapons": '[pistol]\nshape = "blast"\nwidth = "wide"'},
        {"missions": '[odd]\nname = "O"\nbriefing = "B"\nvictory = "Y"\ndefeat = "N"\ngoal = "edge"\nobjective = "G"'},
    ],
)
def test_one_slip_is_one_mistake(mistakes, files):
    assert len(mistakes(**files)) == 1


def test_a_mod_may_build_on_an_earlier_one(install):
    folder = str(install(undead="[bloater]\nsize = 2"))
    assert main(["check-mod", folder]) == 2
    assert main(["check-mod", folder, "--mod", "butchers_row"]) == 0


def test_a_strangers_key_cannot_drive_the_terminal(mistakes):
    assert all(line.isprintable() for line in mistakes(undead='["a\\u001b[2J\\nb"]\nsize = 1'))
