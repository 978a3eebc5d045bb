"""`check-mod` names every mistake once, with its file and key."""

import shutil

import pytest

from game.cli import main
from game.content.mod_folders import EXAMPLES
from game.storage.mods import check_mod, chosen_mods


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


FERRY = """[last_ferry]
name = "Ferry"
briefing = "Go."
victory = "Won."
defeat = "Lost."
map = "starter.tmx"
objectives = [{ id = "wait", label = "Wait", kind = "survive", rounds = 3 }]
"""
EVENT = "[[last_ferry.events]]\nwhen = { round = 1 }\ndo = [{ %s }]\n"


@pytest.mark.parametrize(
    ("more", "ending"),
    [
        (EVENT % "say = “Hi”", """“Hi” }]'; type straight quotes (") in place of the curly ones"""),
        ('objective = "Hi”\n', "in place of the curly ones"),
        ('objective = "art\\pilot.png"\n', "write / in place of each backslash in a path"),
        (EVENT % 'say = "Stay 6" away."', 'write an inch mark within a text as \\"'),
        ("[dernière]\n", "an id has only the letters a to z, digits and underscores"),
        ("[last_ferry.events]\n" * 2, "as in [[last_ferry.events]]; otherwise write it once"),
        ("[last_ferry.events]\n[[last_ferry.events]]\n", "as in [[last_ferry.events]]; otherwise write it once"),
        ("[last_ferry.events]\nwhen = { round = 1 }\n", "a header needs two, as in [[last_ferry.events]]"),
        (EVENT % '\nsay = "It’s"', "keep everything from { to } on one line"),
        (EVENT % 'say = "It’s"\n', "keep everything from { to } on one line"),
        (EVENT.replace("ferry", "fery") % "win = true", "did you mean 'last_ferry'?"),
        (EVENT % "explode = true", "waits, win"),
        (EVENT % 'say = "Hi", by = "sargeant"', "did you mean 'sergeant'? Another voice needs a name less like it"),
        (EVENT.replace("round = 1", 'falls = "Xyzzy"') % "win = true", "'Xyzzy'; use a ready-made survivor's name"),
        ("rounds = 2\n", "'wait' cannot be done before round 3 ends; give 3 or more"),
    ],
)
def test_an_authors_slip_is_named_once_with_its_fix(mistakes, more, ending):
    (mistake,) = mistakes(missions=FERRY + more)
    assert mistake.endswith(ending)


def test_an_installed_mod_is_found_by_name_and_a_change_to_the_games_mission_is_told(install, capsys):
    install(missions=FERRY + EVENT.replace("last_ferry", "clinic") % 'say = "Hi"')
    assert main(["check-mod", "Mine"]) == 0
    told = [line.strip() for line in capsys.readouterr().out.splitlines() if "game's own" in line]
    assert told == ["This mod changes the game's own mission The Clinic: it replaces events."]


def test_playing_counts_why_games_were_lost(install, capsys):
    assert main(["check-mod", str(install(missions=FERRY + EVENT % 'fail = "wait"')), "--play", "2"]) == 0
    assert "Lost 2 of 2: Failed: Wait." in capsys.readouterr().out


def test_a_trait_with_no_header_is_named_once(mistakes):
    (mistake,) = mistakes(traits__steady='name = "Steady"\ntext = "Aims better."\nadd = { bs = 1 }\n')
    assert mistake.endswith("these keys belong to no entry; put its id above them, as in [my_id]")


def test_a_file_with_a_mistyped_extension_is_not_passed_over(install):
    file = install(mod='name = "Mine"', missions=FERRY) / "missions.toml"
    file.rename(file.with_suffix(".tmol"))
    (mistake,) = check_mod("mine").mistakes
    assert "did you mean 'missions.toml'?" in mistake


def test_a_long_list_of_choices_is_cut_short(mistakes):
    (mistake,) = mistakes(undead='[zombie]\ntraits = ["xyzzy"]\n')
    assert mistake.endswith(" more") and len(mistake) < 400
