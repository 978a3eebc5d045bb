"""The d20 ruleset's creator, growth and camp."""

import pytest
from msgspec.structs import replace
from veterans import after, at_level, young

from game.ai.campaign_choices import prepare
from game.campaign import base_actions
from game.campaign.missions import mission_roster, start_mission
from game.dice.dice import DiceState
from game.engine.career.creator import objection
from game.model.orders import Refused
from game.model.roster import Recruit
from game.rulesets import load_career, load_ruleset

RULES, CREATOR = load_ruleset("d20"), load_career("d20").creator
PASS, FAIL = 1, 20


def made(*things, **sheet):
    return Recruit("Ann", "medic", things or ("rifle",), sheet)


def camp(check, stores=None, **state):
    """Return a campaign in which Reyes is alone with 7 Health, and every check shows the same face."""
    campaign = young("d20")
    member = replace(campaign.party.members[1], state={"unpacked": 1} | state)
    party = replace(campaign.party, members=(member,), state={"food": 20, "water": 20} | (stores or {}))
    return replace(campaign, party=party, dice=DiceState(1, forced={"check": (check,)}))


def spend(campaign, *options):
    for option in options:
        campaign = base_actions.spend_time(campaign, option)
    return campaign


def state(campaign, name):
    return campaign.party.members[0].state.get(name, 0)


@pytest.mark.parametrize("recruit", RULES.characters.ready_made, ids=lambda recruit: recruit.name)
def test_a_ready_made_spends_the_budget_and_no_more(recruit):
    assert objection(CREATOR, recruit) is None
    assert [total - spent for _, spent, total in CREATOR.budgets(recruit)][1:] == [0, 0]


def test_knowledge_age_degrees_and_unspent_abilities_add_skill_points():
    budgets = CREATOR.budgets(made(knowledge=8, age=39, degrees=2))
    assert [(spent, total) for _, spent, total in budgets] == [(43, 50), (0, 20 + 8 + 7 + 4 + 14), (0, 20)]


@pytest.mark.parametrize(
    "recruit, complaint",
    [
        (made(strength=10, dexterity=10, speed=6), "Abilities: 51 of 50"),
        (made(strength=10, dexterity=10, firearms=10, melee=10, stealth=10, search=1), "Skills: 31 of 30"),
        (made(disease=8, hunger=8, fear=5), "Resistances: 21 of 20"),
        (made(fear=9), "at most 8"),
        (made("rifle", "handgun", "knife", "torch", "guitar", "crowbar"), "To carry: 5 at most"),
        (made("rifle", "shotgun"), "one long gun"),
        (made("knife", "sword"), "one weapon for contact"),
    ],
)
def test_the_creator_refuses_a_survivor_who_breaks_a_limit(recruit, complaint):
    assert complaint in objection(CREATOR, recruit)


def test_every_field_can_be_set_to_each_end():
    for field in CREATOR.fields(made()):
        values = [False, True] if field.options is None else list(field.options)
        for value in (values[0], values[-1]):
            edited = CREATOR.edit(made(), field.id, value)
            assert next(one.value for one in CREATOR.fields(edited) if one.id == field.id) == value
            assert CREATOR.summary(edited).lines


def test_a_level_buys_ranks_and_an_ability_costs_three():
    campaign = at_level(young("d20"), 2)
    for pick in ("speed", "tumble"):
        campaign = base_actions.learn(campaign, 0, pick)
    assert [campaign.party.members[0].recruit.set[name] for name in ("speed", "tumble")] == [6, 1]
    with pytest.raises(Refused, match="costs 1 point"):
        base_actions.learn(campaign, 0, "fear")


def test_a_seasoned_recruit_has_what_the_advice_would_buy_and_no_more():
    veteran = RULES.seasoned(RULES.characters.ready_made[0], 10)
    assert veteran.set["firearms"] > RULES.characters.ready_made[0].set["firearms"]
    assert RULES.seasoned(veteran, 10) == veteran == prepare(at_level(young("d20"), 10)).party.members[0].recruit


def test_things_to_eat_are_unpacked_once():
    campaign = young("d20", size=1)
    assert [campaign.party.state[name] for name in ("food", "water", "treats")] == [4, 7, 1]
    assert after(campaign, "arrival", won=False).party.state["food"] == 3


def test_sleep_heals_one_and_eats_a_ration():
    campaign = spend(camp(FAIL, hurt=3), "rest")
    assert (state(campaign, "hurt"), campaign.party.state["food"], campaign.party.state["water"]) == (2, 19, 19)


@pytest.mark.parametrize(
    "stores, check, hurts",
    [({"water": 0}, FAIL, [1, 2, 3, 4]), ({"food": 0}, FAIL, [0, 1, 1, 2]), ({"food": 0, "water": 0}, PASS, [0] * 4)],
)
def test_thirst_costs_daily_and_hunger_every_second_day(stores, check, hurts):
    assert [state(spend(camp(check, stores), *["rest"] * days), "hurt") for days in range(1, 5)] == hurts


def test_infection_costs_one_a_day_until_a_treatment_at_ten():
    for face, hurt in ((10, 0), (11, 2)):
        campaign = spend(camp(face, {"doses": 2}, infected=1), "rest", "treat")
        with pytest.raises(Refused):
            spend(campaign, "treat")
        assert (state(spend(campaign, "rest"), "hurt"), campaign.party.state["doses"]) == (hurt, 1)


def test_one_who_dies_infected_in_camp_rises():
    campaign = camp(FAIL, infected=1, hurt=16)
    comrade = young("d20").party.members[0]
    campaign = spend(
        replace(campaign, party=replace(campaign.party, members=(*campaign.party.members, comrade))), "rest"
    )
    assert "infection" in campaign.memorial[0].cause
    dolan = next(member.state for member in campaign.party.members if member.name == "Dolan")
    assert (dolan["hurt"], dolan["infected"], dolan["morale"]) == (2, 1, 3)


@pytest.mark.parametrize("option", ["sing", "cook", "share"])
def test_a_comfort_raises_morale_and_heals_once_a_day(option):
    campaign = spend(camp(PASS, {"treats": 2}, hurt=3), option)
    assert (state(campaign, "morale"), state(campaign, "hurt")) == (6, 2)
    with pytest.raises(Refused, match="today"):
        spend(campaign, option)


@pytest.mark.parametrize("check, hurt, left", [(FAIL, 5, 3), (PASS, 5, 2), (FAIL, 12, 6)])
def test_dressing_heals_two_or_three_and_always_wakes_the_patient(check, hurt, left):
    assert state(spend(camp(check, {"doses": 1}, hurt=hurt), "dress"), "hurt") == left


@pytest.mark.parametrize("check, food, doses, hurt", [(PASS, 20, 1, 0), (FAIL, 19, 0, 1)])
def test_scavenging_finds_stores_and_tires(check, food, doses, hurt):
    campaign = spend(camp(check, hurt=1), "scavenge")
    assert (campaign.party.state["food"], campaign.party.state["doses"], state(campaign, "hurt")) == (food, doses, hurt)


@pytest.mark.parametrize("morale, food", [(4, 19), (3, 18)])
def test_a_survivor_with_low_morale_may_raid_the_food(morale, food):
    assert spend(camp(FAIL, morale=morale), "rest").party.state["food"] == food


def test_wounds_morale_and_infection_go_out_on_the_next_mission():
    fate = {"wounds": 3, "full": 7, "traits": ("infection",), "tally": {"morale": -2}}
    campaign = after(young("d20"), "arrival", won=False, fates={"Reyes": fate})
    reyes = mission_roster(start_mission(campaign, "seize_the_fort"))[1]
    character = RULES.characters.survivor(reyes.kind, reyes.skills, reyes.set, None)
    assert (character.hurt, character.sheet.stats["morale"], "infection" in character.traits) == (5, 2, True)


def test_the_advice_ends_even_for_a_starving_squad():
    campaign = after(young("d20"), "arrival", False, fates={"Reyes": {"wounds": -3, "traits": ("infection",)}})
    campaign = prepare(replace(campaign, party=replace(campaign.party, state={"day": 1, "home_on": 1})))
    assert 1 < campaign.party.state["day"] <= 7
