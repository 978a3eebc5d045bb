"""A valid file that is changed at random, from a seed, either still works or is refused clearly."""

import json
import re
import shutil
from pathlib import Path
from random import Random

import msgspec
import pytest

from game.cli import main
from game.content.mod_folders import EXAMPLES
from game.content.parsing import parse
from game.errors import BadInput
from game.launch.map_check import MapCheck
from game.launch.skirmish import Skirmish, launch_skirmish
from game.storage.archive import Archive, FileHeader, pack
from game.storage.mods import chosen_mods
from game.storage.replays import read_replay, write_replay
from game.storage.saves import Save, SavedBattle, read_save
from game.storage.settings import Settings, load_settings, settings_file
from game.tiled.load import load_map

SAMPLES = Path(__file__).parents[1] / "samples"
TRIES = 120
ODD_WORDS = "", " ", "-1", "0", "1", "2", "7", "0.5", "300", "1e9", "4294967295", "9" * 30, "nan", "wall", "Zombie", "é"
ODD_VALUES = (
    None,
    True,
    -1,
    0,
    1,
    2,
    7,
    0.5,
    300,
    10**30,
    float("nan"),
    "",
    "x",
    "\0",
    "\ud800",
    "m",
    [],
    [[]],
    [0, 0],
    {},
)


def garbled(content, rng):
    """Return the content with a word swapped, a stretch cut or repeated, a byte changed, or the end lost."""
    start = rng.randrange(len(content))
    end = start + rng.choice((1, 8, 80))
    word = rng.choice(list(re.finditer(rb"[\w.]+", content)))
    swapped = content[: word.start()] + rng.choice(ODD_WORDS).encode() + content[word.end() :]
    changed = content[:start] + bytes([content[start] ^ 1 << rng.randrange(8)]) + content[start + 1 :]
    others = content[:start] + content[end:], content[:end] + content[start:], changed, content[:start]
    return rng.choice((swapped, rng.choice(others)))


def reshaped(data, rng):
    """Return the data as JSON with one value replaced or taken out."""
    data, places = json.loads(json.dumps(data)), []

    def gather(holder):
        for key in holder if isinstance(holder, dict) else range(min(4, len(holder))):
            places.append((holder, key))
            if isinstance(holder[key], dict | list):
                gather(holder[key])

    gather(data)
    holder, key = rng.choice(places)
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(ODD_VALUES)
    return json.dumps(data).encode()


def try_all(path, mutate, use):
    """Try many changed versions of the file, and return how many were refused. Each refusal must name a file."""
    refused = 0
    for seed in range(TRIES):
        path.write_bytes(mutate(Random(seed)))
        try:
            use(path)
        except BadInput as error:
            assert str(path.parent) in str(error), seed
            refused += 1
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    return refused


@pytest.fixture
def samples(tmp_path):
    return shutil.copytree(SAMPLES / "map", tmp_path / "map")


def checked(path):
    MapCheck(load_map(path).board)


@pytest.mark.parametrize("name", ["yard.tmx", "yard.tsx", "crate.tx"])
def test_a_garbled_xml_map_loads_or_is_refused(samples, name):
    content = (samples / name).read_bytes()
    assert (
        0 < try_all(samples / name, lambda rng: garbled(content, rng), lambda _: checked(samples / "yard.tmx")) < TRIES
    )


def test_a_changed_json_map_loads_or_is_refused(samples):
    data = json.loads((samples / "yard.tmj").read_text())
    assert 0 < try_all(samples / "yard.tmj", lambda rng: reshaped(data, rng), checked) < TRIES


@pytest.mark.parametrize("ending", ["toml", "json"])
def test_a_garbled_scenario_runs_or_is_refused(tmp_path, capsys, ending):
    content, data = (SAMPLES / "scenario.toml").read_bytes(), parse(SAMPLES / "scenario.toml")

    def run(path):
        if main(["run", str(path)]) == 2:
            raise BadInput(capsys.readouterr().err)

    def mutate(rng):
        return garbled(content, rng) if ending == "toml" else reshaped(data, rng)

    assert 0 < try_all(tmp_path / f"scenario.{ending}", mutate, run) < TRIES


@pytest.mark.parametrize("name", ["missions.toml", "undead.toml", "storm/profiles.toml", "storm/weapons.toml"])
def test_a_garbled_mod_is_playable_or_is_left_out(home, name):
    file = shutil.copytree(EXAMPLES / "butchers_row", home / "mods/mine") / name
    content, used = file.read_bytes(), []
    for seed in range(40):
        file.write_bytes(garbled(content, Random(seed)))
        mods, complaints = chosen_mods({})
        assert bool(mods) != ("mine" in complaints.get("mine", ""))
        used += mods
    for mod in used[:3]:
        launch_skirmish(Skirmish(mods=(mod,)))
    assert 0 < len(used) < 40


def test_changed_settings_never_stop_the_game_from_loading(home):
    home.mkdir()
    data, complaints = msgspec.to_builtins(Settings(keys={"end": "e"}, mods={"mine": True}, window=(800, 600))), []
    for seed in range(TRIES):
        settings_file().write_bytes(reshaped(data, Random(seed)))
        complaints += filter(None, load_settings()[1:])
    assert 0 < len(complaints) < TRIES
    assert all("settings.json" in complaint for complaint in complaints)


@pytest.mark.parametrize("kind", ["save", "replay"])
def test_no_change_to_a_save_or_replay_goes_unnoticed(tmp_path, kind):
    launched, path = launch_skirmish(Skirmish(squad=1)), tmp_path / f"kept.{kind}"
    launched.session.start_recording()
    if kind == "save":
        path.write_bytes(pack(FileHeader("save", "", ""), Save(battle=SavedBattle.of("1", launched.session)), {}))
    else:
        write_replay(path, launched)
    content, read = path.read_bytes(), read_save if kind == "save" else read_replay
    read(Archive(path))
    unchanged = sum(garbled(content, Random(seed)) == content for seed in range(TRIES))
    assert try_all(path, lambda rng: garbled(content, rng), lambda path: read(Archive(path))) == TRIES - unchanged
