"""The `tiny` creator, growth and camp."""

import pytest
from msgspec.structs import replace
from veterans import after

from game.campaign.missions import start_campaign
from game.dice.dice import DiceState, SeededDice
from game.engine.career.creator import objection
from game.model.roster import Recruit
from game.rulesets import load_career, load_ruleset

CAREER = load_career("tiny")
MARGUERITE = Recruit(
    "Marguerite", None, ("tough", "berserker", "opportunist"), {"heavy": "mastered"}, {"melee": "fire_axe"}
)


def young(**choices):
    return start_campaign("The Axe", "tiny", "normal", [MARGUERITE], 1, **choices)


def dice(**faces):
    return SeededDice(DiceState(1, forced={label: (face,) for label, face in faces.items()}))


def mauled(**fate):
    return after(young(), "arrival", fates={"Marguerite": {"wounds": 1, **fate}}).party


def hp_after(party, option, **faces):
    party = CAREER.camp.choose(party, option, dice(**faces)).party
    return [note.text for note in CAREER.camp.status(party, party.members[0])]


def test_rest_restores_up_to_half_once():
    assert hp_after(mauled(), "rest") == ["5 of 8 HP"]
    rested = CAREER.camp.choose(mauled(), "rest", dice()).party
    assert CAREER.camp.options(rested)[0].refusal
    assert CAREER.camp.muster(rested, None)[0].set["hurt"] == 3


def test_a_nap_restores_one_hit_point_an_hour():
    assert hp_after(mauled(), "nap", raid=1) == ["3 of 8 HP"]


def test_a_whole_night_restores_every_hit_point():
    assert hp_after(mauled(), "sleep", raid=1) == ["8 of 8 HP"]


def test_a_raid_breaks_the_night_and_mauls_whoever_fails_one_die():
    assert hp_after(mauled(), "sleep", raid=6, hour=6, test=5) == ["6 of 8 HP"]
    assert hp_after(mauled(), "sleep", raid=6, hour=6, test=4) == ["3 of 8 HP"]


def test_only_an_unbroken_night_mends_the_wounded():
    assert hp_after(mauled(traits=("wounded",)), "rest") == ["1 of 8 HP", "Wounded"]
    assert hp_after(mauled(traits=("wounded",)), "sleep", raid=1) == ["8 of 8 HP"]


def test_a_mission_pays_up_to_four_xp_which_buy_what_the_table_says():
    campaign = after(after(young(), "arrival", figures=3), "seize_the_fort", figures=3)
    party, member = campaign.party, campaign.party.members[0]
    assert member.xp == 8
    picks = {pick.id: pick for tree in CAREER.growth.trees(party, member) for pick in tree.picks}
    assert [(picks[key].cost, not picks[key].refusal) for key in ("hp", "light", "lucky")] == [
        ("6 XP", True),
        ("8 XP", True),
        ("10 XP", False),
    ]
    grown = CAREER.growth.take(party, member, "hp")
    assert (CAREER.creator.summary(grown.recruit).stats[0].text, CAREER.growth.spending_caption(party, grown)) == (
        "9",
        "2 XP to spend",
    )


def test_minimal_growth_gives_a_trait_every_three_missions():
    campaign = after(young(options={"growth": "traits"}), "arrival")
    advice = []
    for mission in ("seize_the_fort", "salvaging"):
        campaign = after(campaign, mission)
        advice.append(CAREER.growth.advice(campaign.party, campaign.party.members[0]))
    assert advice == [None, "fleet_footed"]


def test_an_eighth_trait_comes_only_by_swapping():
    party = young().party
    full = replace(MARGUERITE, skills=(*MARGUERITE.skills, "lucky", "alert", "brawny", "stubborn"))
    member = replace(party.members[0], recruit=full, xp=10)

    def refusal(member):
        return next(p.refusal for tree in CAREER.growth.trees(party, member) for p in tree.picks if p.id == "healer")

    assert "give one up" in refusal(member)
    assert refusal(CAREER.growth.take(party, member, "forget alert")) is None


@pytest.mark.parametrize("recruit", load_ruleset("tiny").characters.ready_made, ids=lambda recruit: recruit.name)
def test_the_ready_made_keep_to_the_budget_and_one_more_of_anything_breaks_it(recruit):
    creator = CAREER.creator
    assert objection(creator, recruit) is None
    assert "Traits" in objection(creator, creator.edit(recruit, "steady_hands", True))
    untrained = next(kind for kind in ("light", "heavy", "ranged") if kind not in recruit.set)
    assert "Training" in objection(creator, creator.edit(recruit, untrained, "proficient"))


def test_a_heavy_weapon_and_a_gun_exclude_each_other():
    armed = CAREER.creator.edit(MARGUERITE, "gun", "revolver")
    assert armed.weapon == {"gun": "revolver"}
    assert CAREER.creator.edit(armed, "melee", "knife").weapon == {"gun": "revolver", "melee": "knife"}
    assert CAREER.creator.edit(armed, "melee", "fire_axe").weapon == {"melee": "fire_axe"}


def test_the_strongest_traits_have_to_be_earned():
    party = young().party
    member = replace(party.members[0], xp=20)

    def refusal(member):
        return next(p.refusal for tree in CAREER.growth.trees(party, member) for p in tree.picks if p.id == "cleaver")

    assert "4 traits" in refusal(member)
    assert refusal(CAREER.growth.take(party, member, "lucky")) is None
    assert "earned" in objection(CAREER.creator, replace(MARGUERITE, skills=("cleaver",)))
