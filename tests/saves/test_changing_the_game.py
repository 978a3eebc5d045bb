"""Each test changes a copy of the game as a developer might, and then opens files that were stored before."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from stored_samples import FACTS, FOLDER

from game.launch.skirmish import Skirmish, launch_skirmish
from game.storage.replays import write_replay

ROOT = Path(__file__).parents[2]


class Checkout:
    def __init__(self, folder):
        self.folder = folder

    def edit(self, pattern, old, new):
        """Replace a regular expression in every file that matches the pattern."""
        texts = {file: file.read_text(encoding="utf-8") for file in self.folder.glob(pattern)}
        changed = {file: edited for file, text in texts.items() if (edited := re.sub(old, new, text)) != text}
        assert changed, f"{old} is nowhere in {pattern}"
        for file, text in changed.items():
            file.write_text(text, encoding="utf-8")

    def rename(self, old, new):
        self.edit("assets/data/**/*.toml", rf"\b{old}\b", new)

    def list_rename(self, sort, old, new):
        with (self.folder / "assets/data/earlier_releases.toml").open("a", encoding="utf-8") as file:
            file.write(f'[renamed.{sort}]\n{old} = "{new}"\n')

    def run(self, *arguments):
        paths = os.pathsep.join([str(self.folder), str(ROOT / "tests")])
        command, env = [sys.executable, *map(str, arguments)], os.environ | {"PYTHONPATH": paths}
        return subprocess.run(command, cwd=self.folder, env=env, capture_output=True, text=True)

    def opened(self, *names):
        done = self.run(ROOT / "tests/stored_samples.py", *names)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def breaks(self):
        return self.run("-c", "from stored_format import *; print(breaks(read_pinned()[1], todays_lines()))").stdout


@pytest.fixture(scope="module")
def large_files(tmp_path_factory):
    """Copy the large files only once, since the tests change only the code and the data."""
    folder = tmp_path_factory.mktemp("checkout")
    for part in "assets", "maps":
        shutil.copytree(ROOT / part, folder / part)
    shutil.copy(ROOT / "main.py", folder)
    return folder


@pytest.fixture
def checkout(large_files):
    for part in "game", "assets/data":
        shutil.rmtree(large_files / part, ignore_errors=True)
        shutil.copytree(ROOT / part, large_files / part)
    return Checkout(large_files)


def facts_of(*names):
    return {name: FACTS[name] for name in names}


def test_renaming_a_reaction_without_listing_it_fails_the_pin_and_never_reaches_the_screen(checkout):
    checkout.rename("fire_move", "shoot_and_advance")
    assert "gone: reaction fire_move under storm" in checkout.breaks()
    refused = checkout.run("main.py", "inspect", FOLDER / "saves/battle-under-storm.save")
    assert refused.returncode == 2 and "reaction 'fire_move'" in refused.stderr


def test_old_files_open_after_a_reaction_is_renamed(checkout):
    checkout.rename("fire_move", "shoot_and_advance")
    checkout.list_rename("reaction", "fire_move", "shoot_and_advance")
    names = "saves/battle-under-storm.save", "replays/battle-under-d20.replay"
    assert checkout.opened(*names) == facts_of(*names)
    assert checkout.breaks().strip() == "[]"


def test_old_files_and_mods_open_after_a_skill_is_renamed(checkout, home):
    checkout.rename("acute_senses", "keen_ears")
    checkout.list_rename("trait", "acute_senses", "keen_ears")
    names = "saves/campaign-under-storm.save", "saves/modded-battle.save"
    expected = json.dumps(facts_of(*names)).replace("acute_senses", "keen_ears")
    assert expected.count("keen_ears") >= len(names)
    assert checkout.opened(*names) == json.loads(expected)
    shutil.copytree(FOLDER / "mods", home / "mods")
    played = checkout.run("main.py", "simulate", "--mod", "culvert", "--games", 1, "--bot", "sprinter", "--json")
    assert json.loads(played.stdout)["errors"] == 0


def test_old_files_open_after_a_component_class_is_renamed(checkout):
    checkout.edit("game/**/*.py", r'(?<!")\bIntent\b(?!")', "ZombieDice")
    names = "saves/battle-under-storm.save", "replays/battle-under-storm.replay"
    assert checkout.opened(*names) == facts_of(*names)


def test_a_survivor_keeps_a_skill_that_is_later_capped(checkout):
    checkout.edit("assets/data/traits/skills.toml", r"(?s)(\[strong_fighter\].*?most = )\d+", r"\g<1>1")
    name = "saves/campaign-under-storm.save"
    assert FACTS[name]["campaign"]["members"]["Varga"].count("strong_fighter") == 2
    assert checkout.opened(name) == facts_of(name)


def test_a_mod_and_its_saves_outlive_a_change_to_the_spawn_table(checkout, home):
    table = "kinds = { turned = [2, 4], zombie = [5, 9], infected = [10, 12] }"
    checkout.edit("assets/data/rules.toml", r"kinds = \{ turned.*", table)
    names = "saves/modded-battle.save", "saves/modded-campaign.save"
    assert checkout.opened(*names) == facts_of(*names)
    shutil.copytree(FOLDER / "mods", home / "mods")
    assert checkout.run("main.py", "simulate", "--mod", "culvert", "--games", 1, "--bot", "sprinter").returncode == 0


def test_a_stored_mod_still_loads_when_the_game_takes_one_of_its_ids(checkout):
    checkout.edit("assets/data/d20/traits.toml", r"\A", '[sodden]\nname = "Sodden"\ntext = "Wet through."\n')
    assert checkout.opened("saves/modded-battle.save") == facts_of("saves/modded-battle.save")


def test_a_new_file_opens_after_its_mission_is_removed(checkout, tmp_path):
    launched, file = launch_skirmish(Skirmish("salvaging", squad=1)), tmp_path / "kept.replay"
    launched.session.start_recording()
    write_replay(file, launched)
    checkout.edit("assets/data/**/*.toml", r"\bsalvaging\b", "scavenging")
    done = checkout.run("main.py", "inspect", file, "--json")
    assert json.loads(done.stdout)["battle"]["mission"] == "salvaging", done.stderr
