"""A squad's choice of main weapons, and its one heavy gun."""

import pytest
from msgspec.structs import replace

import game
from game.campaign import base_actions
from game.campaign.missions import start_campaign
from game.campaign.squads import ready_squad, with_weapons
from game.errors import BadInput
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.components import Sheet
from game.model.orders import Refused
from game.rulesets import load_career
from game.sim.campaigns import bot_campaign
from tests.veterans import after, young

HEAVY = "heavy_gun"


def guns_in(skirmish):
    battle = launch_skirmish(skirmish).session.battle
    return [battle.get(who, Sheet).main for who in battle.humans()]


def weapons_of(campaign):
    return [member.recruit.weapon for member in campaign.party.members]


def test_the_first_survivors_take_the_named_weapons_and_the_rest_keep_theirs():
    names = [gun.name for gun in guns_in(Skirmish(weapons=("shotgun", HEAVY)))]
    assert names == ["Shotgun", "Heavy gun", "Carbine", "Flamer"]
    assert weapons_of(bot_campaign(Skirmish(weapons=("shotgun", HEAVY)), 1)) == [None, HEAVY, None, None]


@pytest.mark.parametrize("rules", ["tiny", "d20"])
def test_other_rulesets_offer_their_own_weapons(rules):
    offered = load_career(rules).creator.rearmed(ready_squad(rules)[0])
    guns = [guns_in(Skirmish(rules=rules, level=3, weapons=(weapon,)))[0] for weapon in list(offered)[:2]]
    assert guns[0].name != guns[1].name


@pytest.mark.parametrize(
    ("choices", "complaint"),
    [
        ({"weapons": [HEAVY, HEAVY]}, "Okoro: A squad may take one heavy gun, and Varga has it"),
        ({"weapons": "shotgun, sentry_gun"}, "Okoro cannot take 'sentry_gun'; choose from heavy_gun, carbine"),
        ({"weapons": ["shotgun", "carbine"], "squad": 1}, "2 are named for a squad of 1"),
        ({"weapons": ["shotgun"], "rules": "paradise"}, "no choice of weapons"),
    ],
)
def test_a_loadout_that_the_game_would_not_offer_is_refused(choices, complaint):
    with pytest.raises(BadInput, match=complaint):
        game.load_mission(**choices)


def test_a_campaign_cannot_begin_with_two_heavy_guns():
    squad = [replace(recruit, weapon=HEAVY) for recruit in ready_squad("storm")[:2]]
    with pytest.raises(BadInput, match="one heavy gun"):
        start_campaign("Two", "storm", "normal", squad, 1)


def test_the_loadout_offers_the_heavy_gun_only_while_nobody_else_has_it():
    campaign = base_actions.refit(young(), 0, "weapon", HEAVY)
    (field,) = base_actions.refits(campaign, campaign.party.members[1])
    assert HEAVY not in field.options
    assert "Varga has it" in field.withheld
    with pytest.raises(Refused, match="one heavy gun"):
        base_actions.refit(campaign, 1, "weapon", HEAVY)
    campaign = base_actions.refit(base_actions.refit(campaign, 0, "weapon", "own"), 1, "weapon", HEAVY)
    assert weapons_of(campaign) == [None, HEAVY, None, None]


def test_a_recruit_brings_the_heavy_gun_only_if_nobody_else_has_it():
    squad = with_weapons(load_career("storm").creator, ready_squad("storm")[:2], [HEAVY])
    campaign = start_campaign("Two", "storm", "normal", squad, 1)
    assert weapons_of(after(campaign, "arrival", dead=["Varga"])) == [HEAVY, None]
    campaign = base_actions.refit(base_actions.refit(campaign, 0, "weapon", "own"), 1, "weapon", HEAVY)
    campaign = after(campaign, "arrival", dead=["Varga"])
    assert weapons_of(campaign) == [None, HEAVY]
    with pytest.raises(Refused, match="one heavy gun"):
        base_actions.edit_recruit(campaign, 0, replace(campaign.party.members[0].origin, weapon=HEAVY))


def test_a_squad_that_already_holds_several_heavy_guns_keeps_them():
    campaign = young()
    members = tuple(replace(one, recruit=replace(one.recruit, weapon=HEAVY)) for one in campaign.party.members)
    campaign = after(replace(campaign, party=replace(campaign.party, members=members)), "arrival")
    assert weapons_of(campaign) == [HEAVY] * 4
    roster = tuple(member.recruit for member in campaign.party.members)
    assert {gun.name for gun in guns_in(Skirmish(roster=roster))} == {"Heavy gun"}
