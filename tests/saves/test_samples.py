"""Every release opens what format 1 stored, whole."""

import json
import shutil

import pytest
from stored_samples import FACTS, FOLDER, open_and_play_on

import game
from game.cli import main
from game.content.mods import load_mods
from game.launch.campaign import skirmish_for
from game.model.tags import tag_of
from game.storage.archive import Archive
from game.storage.progress import load_progress
from game.storage.replays import read_replay
from game.storage.saves import read_save
from game.storage.settings import load_settings

COMPONENTS = """
    Barrier Carried Contact Decoy Figure Health Intent Mob Name Pickup Place Rising Sheet Tank Traits Trap Turn
"""


@pytest.mark.parametrize("name", FACTS)
def test_a_sample_opens_on_screen_as_it_was_stored_and_plays_on(name):
    assert Archive(FOLDER / name).header.format == 1
    assert open_and_play_on(name) == FACTS[name]


def test_the_saved_battles_hold_every_component_and_ruleset_of_format_1():
    saves = [read_save(Archive(FOLDER / name)) for name in FACTS if name.endswith(".save")]
    states = [save.battle.now for save in saves if save.battle]
    assert {tag_of(part) for state in states for parts in state.entities for part in parts} >= set(COMPONENTS.split())
    for games in ([state.terms for state in states], [save.campaign for save in saves if save.campaign]):
        assert {one.rules for one in games} == {"storm", "tiny", "d20", "paradise"}


def test_the_settings_and_progress_open_whole(home):
    shutil.copytree(FOLDER, home)
    settings, complaint = load_settings()
    assert not complaint
    assert (settings.master_volume, settings.speed, settings.keys) == (35, "2x", {"undo": "u"})
    assert settings.lineups["skirmish"].squads["storm"][0].name == "Łucja"
    assert (load_progress()[0].done, load_progress()[0].tips) == ({"two_actions"}, {"night"})


def test_the_mod_still_plays(home):
    shutil.copytree(FOLDER, home)
    assert load_mods(["culvert"])
    kinds = {figure["kind"] for figure in game.load_mission(mods=["culvert"]).state()["figures"].values()}
    assert "wader" in kinds


def inspected(capsys, name, *options):
    assert main(["inspect", str(FOLDER / name), *options]) == 0
    return capsys.readouterr().out


def test_inspect_reports_a_campaign_and_its_battle(capsys, home):
    name = "saves/campaign-in-battle.save"
    report, facts = json.loads(inspected(capsys, name, "--json")), FACTS[name]
    assert (report["kind"], report["battle"]["rules"]) == ("save", "d20")
    assert report["battle"]["state"] == game.load_save(FOLDER / name).state()
    assert report["campaign"]["memorial"] == facts["campaign"]["memorial"]
    assert [member["name"] for member in report["campaign"]["members"]] == list(facts["campaign"]["members"])
    assert not home.exists()


def test_inspect_reports_a_replay_as_it_ends(capsys):
    report = json.loads(inspected(capsys, "replays/battle-under-tiny.replay", "--json"))
    assert (report["kind"], report["campaign"], report["battle"]["state"]["outcome"]) == ("replay", None, "lost")
    assert read_replay(Archive(FOLDER / "replays/battle-under-tiny.replay")).start.flow.outcome is None


def test_inspect_describes_a_file_in_words(capsys):
    text = inspected(capsys, "saves/campaign-under-storm.save")
    assert "Campaign Company storm: storm rules" in text
    assert "Varga: sergeant, level 4, 572 XP, strong_fighter, strong_fighter" in text


def test_inspect_refuses_a_file_of_another_kind(capsys):
    assert main(["inspect", str(FOLDER / "facts.json")]) == 2
    assert "not a PlagueStorm save or replay" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["versus-deploying", "versus-buying", "versus-steering", "between-boards"])
def test_load_save_runs_on_until_a_survivor_must_decide(name):
    battle = game.load_save(FOLDER / f"saves/{name}.save")
    for _ in range(8):
        assert battle.state()["active"] or battle.state()["outcome"]
        if battle.state()["active"]:
            battle.give({"do": "end"})


@pytest.mark.parametrize("name", ["versus-buying", "versus-with-markers"])
def test_a_save_with_the_director_plays_on_against_the_paced_master(name):
    battle = game.load_save(FOLDER / f"saves/{name}.save")
    assert battle._session.battle.terms.master_bot == "paced" and battle.state()["alarm"] is not None
    while not battle.state()["outcome"]:
        battle.give({"do": "end"})
    laid = [event["text"] for event in battle.events() if "face down" in event["text"]]
    assert laid and not any("lays -" in text for text in laid)


def test_a_campaign_of_format_1_keeps_the_director_off(capsys):
    campaign = json.loads(inspected(capsys, "saves/campaign-under-storm.save", "--json"))["campaign"]
    assert (campaign["director"], campaign["master"]) == (False, None)
    assert not skirmish_for(read_save(Archive(FOLDER / "saves/campaign-in-battle.save")).campaign).director


def test_load_save_refuses_a_campaign_between_missions():
    with pytest.raises(game.BadInput, match="between missions"):
        game.load_save(FOLDER / "saves/campaign-under-d20.save")
