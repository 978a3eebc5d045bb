"""A mod brings a campaign, and its mistakes are named."""

import re

import pytest

from game.campaign.config import read_configs
from game.campaign.mission_results import apply_aftermath
from game.campaign.missions import start_campaign, start_mission
from game.campaign.offers import open_sites
from game.content.content import load_content
from game.content.mods import load_mods
from game.errors import BadInput
from game.model.aftermath import Aftermath, Fate
from game.model.roster import Recruit
from game.paths import ASSETS
from tests.modding import mod_of

CHAIN, SCENE = re.findall(r"```toml\n(.*?)```", (ASSETS.parent / "docs/writing-campaigns.md").read_text("utf-8"), re.S)
WITH_SCENE = CHAIN + SCENE.replace("my_campaign", "two_nights")
CITY = "city = { last_day = 3, districts.d = { name = 'Docks', at = [0.5, 0.5], plague = 3 } }\n"


def played(mods, *results):
    campaign, sites = start_campaign("Mine", "storm", "normal", [Recruit("Ash")], 1, mods=mods, story="two_nights"), []
    for won in results:
        sites += open_sites(campaign)
        home = Fate("Ash", "home", 3, 3, 0, 0, (), 1, (), {})
        campaign = apply_aftermath(start_mission(campaign, sites[-1]), Aftermath(won, 5, 0, 0, (home,)), 0)
    return sites, campaign.progress.ending, campaign.outcome


def test_the_manuals_chain_branches_on_each_result(install):
    install(campaigns=WITH_SCENE)
    mods = load_mods(["mine"])
    assert list(read_configs(load_content(mods))) == ["last_ship", "tabletop", "two_nights"]
    assert played(mods, True, True) == (["first", "second"], "away", "won")
    assert played(mods, False) == (["first"], "overrun", "lost")


def test_a_site_with_no_way_on_from_a_loss_is_tried_again(install):
    install(campaigns=CHAIN.replace(', lost = "overrun"', ""))
    assert played(load_mods(["mine"]), False, True, False) == (["first", "first", "second"], None, None)


def test_ids_ignore_letter_case_and_stray_spaces(install):
    install(campaigns=CHAIN.replace('won = "second"', 'won = " Second"').replace('"first"', '"FIRST "'))
    assert played(load_mods(["mine"]), True, True)[1] == "away"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('won = "second"', 'won = "secnd"', "sites.first.won: unknown site or ending 'secnd'; did you mean 'second'?"),
        ('start = "first"', 'start = "frist"', "start: unknown site 'frist'"),
        ('"clinic"', '"clinc"', "did you mean 'clinic'?"),
        ('won = "away", ', "", "sites.second: this leads nowhere"),
        ("won = true", "won = false", "the campaign cannot be won"),
        ('"medic"', '"medik"', "did you mean 'medic'?"),
        ("{b} eats first", "{c} eats first", "unknown role 'c'"),
        ('title = "The last tin"', 'title = "The last tin"\nif = "hungry"', "nothing sets this flag"),
        ("scrap = 1", "chainsaw = 1", "unknown store 'chainsaw'"),
        ("scrap = 1", "food = 1", "unknown store 'food'; use one of: medicine, scrap"),
        ("stores = { scrap = 1 }", 'item = "medkit"', "unknown item 'medkit'; did you mean 'med_kit'?"),
        ('by = "a"', 'by = "medic"', "lines[0].by: this would be a voice with no portrait; give the role, 'a'"),
        ('by = "a"', 'by = "c"', "lines[0].by: unknown role 'c'"),
        ("won = true", 'won = true, fate = "{nmae} lives."', "away.fate: unknown slot 'nmae'; did you mean 'name'?"),
        ("won = true", 'won = true, if = "nobody_lost", unless = "nobody_lost"', "so this can never hold"),
        ('start = "first"', CITY + "sites.late = { mission = 'wreck', days = [4, 5] }", "days: the last day is 3"),
        ('start = "first"', CITY + "sites.sunk = { mission = 'wreck', district = 'd' }", "fallen before the first day"),
        ('mission = "clinic"', 'mission = "clinic", on_done.drugz = []', "did you mean 'drugs'?"),
        ('mission = "clinic"', 'mission = "clinic", on_win = [{ xp = 5 }]', "only a scene can change one survivor"),
    ],
)
def test_a_mistake_is_named(install, old, new, words):
    install(campaigns=WITH_SCENE.replace(old, new))
    with pytest.raises(BadInput, match=re.escape(words)):
        load_mods(["mine"])


def test_a_mods_whole_mission_replaces_an_operation_with_its_id():
    words = dict.fromkeys(("name", "briefing", "objective", "victory", "defeat"), "Mine")
    mod = mod_of(missions={"bridge": words | {"map": "mine.tmx", "goal": "edge"}})
    mission = load_content((mod,)).missions["bridge"]
    assert (mission.goal, mission.objectives, mission.events) == ("edge", (), ())
