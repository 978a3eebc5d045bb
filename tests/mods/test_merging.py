"""A mod changes only what it names, and applies only where it is switched on."""

import json
import shutil
from random import Random

import msgspec
import pytest
from modding import extreme_mod

import game
from game.ai import make_bot
from game.cli import main
from game.content.content import load_content
from game.content.mod_folders import EXAMPLES, mission_map
from game.content.mod_reading import read_mods
from game.engine.snapshot import Snapshot
from game.launch.skirmish import Skirmish, launch_skirmish
from game.paths import MAPS
from game.rulesets import RULESETS, load_ruleset
from game.session.battle_setup import resume
from game.storage.mods import chosen_mods


def test_the_example_adds_one_of_everything(tmp_path):
    scenario = {
        "mods": [" Butchers_Row"],
        "size": [30, 9],
        "survivors": [{"name": "a", "class": "gunner", "at": [2, 4]}],
        "mobs": [{"name": "m", "kind": "bloater", "at": [[19, 4]]}],
    }
    (tmp_path / "s.json").write_text(json.dumps(scenario))
    battle = game.load_scenario(tmp_path / "s.json")
    figures = battle.state()["figures"]
    assert (figures["a"]["stats"]["t"], figures["a"]["stats"]["bs"], figures["m.0"]["wounds"]) == (4, 4, 2)
    # The two shots hit on 3+ and wound on 2+, and their AP takes away the roll for Swollen.
    assert battle.preview({"do": "shoot", "target": "m"})["wounds"] == {"0": "16/81", "1": "40/81", "2": "25/81"}


def test_the_examples_mission_is_played_to_its_end(capsys):
    assert main(["simulate", "--mod", "butchers_row", "--mission", "butchers_row", "--games", "1", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["errors"] == 0
    assert report["results"][0]["kills"] > 0


def test_an_override_changes_only_its_keys(install):
    install(storm__weapons="[shotgun]\nstats = { s = 5 }", traits__mine="[crawler]\nset = { crawls_on = 3 }")
    mods = read_mods(["mine"])
    gun, plain = (load_ruleset("storm", on).characters.weapons["shotgun"] for on in (mods, ()))
    assert (gun.stats, gun.range, plain.stats["s"]) == (plain.stats | {"s": 5}, plain.range, 4)
    crawler = load_content(mods).traits["crawler"]
    assert (crawler.set, crawler.on) == ({"crawls_on": 3}, {"destroyed": "crawl"})


def test_letter_case_spaces_and_line_endings_do_not_change_a_mod(install):
    install("clean", undead='[zombie]\nsize = [3]\ntraits = ["undead", "slow"]')
    install("Typed", Undead='\ufeff[Zombie]\r\n" Size" = 3.0\r\nTRAITS = [" Undead", "SLOW "]\r\n')
    (install("Typed") / "._Undead.toml").write_bytes(b"\0\5")
    assert load_content(read_mods(["typed"])).undead == load_content(read_mods(["clean"])).undead


def test_mods_merge_in_the_order_of_their_names_and_may_build_on_each_other(install):
    install("b", undead='[zombie]\nsize = 2\ntraits = ["sturdy"]')
    install("a", undead="[zombie]\nsize = 9\nmost = 5", traits__a='[sturdy]\nname = "Tough"\ntext = "Hard."')
    zombie = load_content(read_mods(["b", "a"])).undead["zombie"]
    assert (zombie.size, zombie.most, zombie.traits) == ((2,), 5, ("sturdy",))


def test_a_missions_map_is_the_mods_own_before_the_games(install):
    folder = install(missions='[arrival]\nmap = "starter.tmx"')
    name = load_content(read_mods(["mine"])).missions["arrival"].map
    assert mission_map(name) == MAPS / "starter.tmx"
    shutil.copy(MAPS / "fort.tmx", folder / "starter.tmx")
    board = launch_skirmish(Skirmish(mods=read_mods(["mine"]))).session.battle.board
    assert board == launch_skirmish(Skirmish(map=MAPS / "fort.tmx")).session.battle.board


def test_a_battle_carries_its_mods(home):
    shutil.copytree(EXAMPLES / "butchers_row", home / "mods/copy")
    kept = msgspec.json.encode(
        launch_skirmish(Skirmish("butchers_row", mods=read_mods(["copy"]))).session.battle.snapshot()
    )
    shutil.rmtree(home / "mods")
    assert resume(msgspec.json.decode(kept, type=Snapshot)).mission.name == "Butcher's Row"


def test_scripts_use_mods_only_when_asked(install):
    install(storm__profiles="[base]\nstats = { w = 9 }")
    assert [mod.name for mod in chosen_mods({}).mods] == ["mine"]
    wounds = [game.load_mission(mods=mods).state()["figures"]["Okoro"]["wounds"] for mods in ([], ["mine"])]
    assert wounds[0] < wounds[1] == 9


@pytest.mark.parametrize("seed", range(8))
def test_a_mod_at_the_limits_can_be_played(seed):
    rules = list(RULESETS)[seed % len(RULESETS)]
    skirmish = Skirmish(rules=rules, difficulty="hard", squad=2, seed=seed, level=3, mods=(extreme_mod(Random(seed)),))
    session, bot = launch_skirmish(skirmish).session, make_bot("random", seed)
    for _ in range(100):
        if (flow := session.battle.flow).outcome or flow.round > 4:
            break
        session.give(bot.decide(session.battle).order, undoable=False)
    assert flow.outcome or flow.round > 4
