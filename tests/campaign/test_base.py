"""Skills, gear and recruits between missions."""

import pytest
from msgspec.structs import replace
from veterans import after, at_level, stocked, with_base

from game.ai.campaign_choices import equip, next_site, prepare
from game.campaign import base_actions
from game.campaign.config import career_of
from game.campaign.mission_results import finish_mission
from game.campaign.missions import start_mission
from game.dice.dice import DiceState
from game.launch.campaign import skirmish_for
from game.launch.skirmish import launch_skirmish
from game.model.components import Sheet
from game.model.orders import Refused, Withdraw
from game.model.roster import Item, Recruit

ENGINEER = 4
PLATE, RIFLE = Item("plate_armour", 7, 10), Item("custom_rifle", 12, 20)


def with_engineer(*skills, **faces):
    campaign = at_level(with_base(size=5), 3)
    for skill in skills:
        campaign = base_actions.learn(campaign, ENGINEER, skill)
    return replace(campaign, dice=DiceState(1, forced=faces))


def gear(campaign):
    return {member.name: [item.id for item in member.recruit.gear] for member in campaign.party.members}


def test_each_level_brings_one_skill():
    campaign = base_actions.learn(base_actions.learn(at_level(with_base(), 3), 0, "fury"), 0, "fury")
    assert campaign.party.members[0].recruit.skills == ("fury", "fury")
    with pytest.raises(Refused, match="one skill"):
        base_actions.learn(campaign, 0, "stealth")


def test_a_class_skill_is_refused_to_other_classes():
    campaign = at_level(with_base(), 3)
    with pytest.raises(Refused, match="engineer"):
        base_actions.learn(campaign, 1, "modder")


def test_the_five_trees_hold_all_the_skills():
    campaign = with_base()
    trees = career_of(campaign).growth.trees(campaign.party, campaign.party.members[0])
    assert [len(tree.picks) for tree in trees] == [10] * 5
    assert len({pick.id for tree in trees for pick in tree.picks}) == 46


@pytest.mark.parametrize(
    ("faces", "made"),
    [
        ((1, 1), [Item("crafted_kit", 2, 2)]),
        ((2,), [Item("plate_armour", 10, 10)] * 2),
        ((3, 6), [Item("spare_flamer", 4, 4)]),
        ((4,), [Item("custom_rifle", 20, 20)]),
        ((5,), [Item("chainsaw", 6, 6)]),
        ((6,), [Item("sentry", 1, 1)]),
    ],
)
def test_a_modder_crafts_after_salvaging(faces, made):
    assert list(after(with_engineer("modder", craft=faces), "salvaging").party.stores) == made


def test_crafting_needs_the_skill_the_salvage_and_the_modder_home():
    modded = with_engineer("modder")
    assert not after(with_engineer(), "salvaging").party.stores
    assert not after(modded, "holdout").party.stores
    assert not after(modded, "salvaging", won=False).party.stores
    assert not after(modded, "salvaging", dead=["Mireille"]).party.stores


@pytest.mark.parametrize(("skills", "face", "left"), [(["repairman"], 4, 10), (["repairman"], 3, 0), ([], 6, 0)])
def test_a_repairman_restores_what_is_broken_on_a_four(skills, face, left):
    campaign = stocked(with_engineer(*skills, repair=(face,)), Item("plate_armour", 0, 10))
    assert after(campaign, "holdout").party.stores == (Item("plate_armour", left, 10),)


@pytest.mark.parametrize(("face", "left"), [(4, 6), (3, 2)])
def test_a_repairman_refills_what_is_partly_used_in_the_stores_or_in_hand(face, left):
    saw = Item("chainsaw", 2, 6)
    campaign = base_actions.hand_out(stocked(with_engineer("repairman", repair=(face,)), saw, saw), 0, saw)
    party = after(campaign, "holdout", fates={"Varga": {"gear": (saw,)}}).party
    assert party.stores == party.members[0].recruit.gear == (Item("chainsaw", left, 6),)


def test_wear_is_carried_over_and_spent_gear_goes_to_the_stores():
    plate = Item("plate_armour", 10, 10)
    campaign = stocked(with_base(), plate, plate, plate)
    for who in range(3):
        campaign = base_actions.hand_out(campaign, who, plate)
    worn = {"Varga": {"gear": (Item("plate_armour", 3, 3),)}, "Okoro": {"gear": (Item("plate_armour", 0, 1),)}}
    campaign = after(campaign, "salvaging", dead=["Ilse"], fates=worn)
    assert [member.recruit.gear for member in campaign.party.members] == [(Item("plate_armour", 3, 10),), (), (), ()]
    assert campaign.party.stores == (Item("plate_armour", 0, 10),)


def test_nobody_carries_two_of_a_kind_or_anything_spent():
    saw, dry = Item("chainsaw", 6, 6), Item("chainsaw", 0, 6)
    campaign = base_actions.hand_out(stocked(with_base(), saw, dry, saw), 0, saw)
    with pytest.raises(Refused, match="already"):
        base_actions.hand_out(campaign, 0, saw)
    with pytest.raises(Refused, match="spent"):
        base_actions.hand_out(campaign, 1, dry)
    assert base_actions.stow(campaign, 0, saw).party.stores == (dry, saw, saw)


def equipped_mission():
    campaign = base_actions.refit(prepare(stocked(at_level(with_base(), 8), PLATE, RIFLE)), 3, "weapon", "heavy_gun")
    campaign = start_mission(campaign, "search_and_destroy")
    session = launch_skirmish(skirmish_for(campaign)).session
    return campaign, session


def test_the_base_shows_the_weapon_and_stats_that_the_battle_uses():
    campaign, session = equipped_mission()
    battle = session.battle
    for member, survivor in zip(campaign.party.members, battle.allies(), strict=True):
        character = career_of(campaign).creator.summary(member.recruit)
        assert character.lines[0][0] == battle.get(survivor, Sheet).main.name
        assert character.stats[-1].text == battle.ruleset.wording.stat_boxes(battle, survivor)[-1].text
    assert battle.get(battle.allies()[3], Sheet).main.name == "Heavy gun"


def test_gear_comes_back_from_a_withdrawal():
    campaign, session = equipped_mission()
    battle = session.battle
    session.give(Withdraw())
    home = finish_mission(campaign, battle)
    assert {item for member in home.party.members for item in member.recruit.gear} == {PLATE, RIFLE}
    assert (home.history[-1].won, home.memorial) == (False, ())


def test_an_edited_recruit_keeps_their_level_and_picks_their_skills_again():
    campaign = base_actions.learn(after(at_level(with_base(), 3), "salvaging", dead=["Okoro"]), 1, "fury")
    fresh = base_actions.edit_recruit(campaign, 1, Recruit(" Nia ", "engineer")).party.members[1]
    assert (fresh.recruit, fresh.level) == (Recruit("Nia", "engineer"), 2)


def test_a_recruit_who_is_only_renamed_keeps_their_skills():
    campaign = base_actions.learn(after(at_level(with_base(), 3), "salvaging", dead=["Okoro"]), 1, "fury")
    renamed = base_actions.edit_recruit(campaign, 1, replace(campaign.party.members[1].origin, name="Nia"))
    member = renamed.party.members[1]
    assert (member.name, member.origin.name, member.recruit.skills) == ("Nia", "Nia", ("fury",))


def test_a_recruit_cannot_take_another_survivors_name():
    campaign = after(at_level(with_base(), 3), "salvaging", dead=["Okoro"])
    with pytest.raises(Refused, match="Two survivors"):
        base_actions.edit_recruit(campaign, 1, Recruit("varga"))


def test_a_veteran_can_neither_be_edited_nor_change_class():
    campaign = after(at_level(with_base(), 3), "salvaging", dead=["Okoro"])
    with pytest.raises(Refused, match="no longer"):
        base_actions.edit_recruit(campaign, 0, Recruit("Nia"))
    with pytest.raises(Refused):
        base_actions.refit(campaign, 0, "class", "medic")


def test_the_bot_gives_gear_to_those_it_suits():
    items = (
        Item("chainsaw", 6, 6),
        Item("custom_rifle", 20, 20),
        *[Item("spare_flamer", 2, 2), Item("med_kit", 1, 1)] * 4,
    )
    held = gear(equip(stocked(with_base(), *items)))
    assert "chainsaw" in held["Varga"]
    assert "custom_rifle" in held["Okoro"]
    assert (held["Ilse"], held["Brandt"]) == (["spare_flamer"], ["med_kit"])


def test_the_bot_plays_every_mission_and_spends_every_level():
    campaign = with_base()
    while not campaign.outcome:
        campaign = prepare(campaign)
        assert all(len(member.recruit.skills) == member.level - 1 for member in campaign.party.members)
        campaign = after(campaign, next_site(campaign), figures=20)
    assert len({record.mission for record in campaign.history}) == 6
