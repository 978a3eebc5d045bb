"""The `paradise` creator, growth and camp."""

import pytest
from msgspec.structs import replace
from veterans import after, at_level, young

from game.campaign import base_actions
from game.campaign.missions import mission_roster, start_mission
from game.dice.dice import DiceState
from game.engine.career.creator import objection
from game.model.orders import Refused
from game.rulesets import load_career, load_ruleset

RULES, CAREER = load_ruleset("paradise"), load_career("paradise")


def rolling(campaign, *faces):
    return replace(campaign, dice=DiceState(1, forced={"check": faces}))


def flesh(campaign):
    return [
        RULES.characters.numbers(recruit)["flesh"]
        for recruit in mission_roster(start_mission(campaign, "seize_the_fort"))
    ]


def mauled(size=4):
    return after(young("paradise", size), "arrival", fates={"Rictus": {"wounds": 1}})


def test_the_ready_mades_spend_their_whole_budget_and_cover_the_classifications():
    assert (
        len(RULES.characters.ready_made) == 7
        and len({recruit.kind for recruit in RULES.characters.ready_made[:4]}) == 4
    )
    for recruit in RULES.characters.ready_made:
        [budget] = CAREER.creator.budgets(recruit)
        assert budget.spent == budget.total and objection(CAREER.creator, recruit) is None


def test_the_creator_refuses_what_is_over_the_budget_or_outside_it():
    creator, recruit = CAREER.creator, RULES.characters.ready_made[0]
    assert "1 too many" in objection(creator, creator.edit(recruit, "swipe", 1))
    assert "skills alone" in objection(creator, replace(recruit, set={"flesh": 20}))
    assert "0 to 3" in objection(creator, replace(recruit, set={"strike": 5}))


def test_the_creator_explains_a_skill_by_its_odds_with_the_classifications_bonus():
    recruit = replace(RULES.characters.ready_made[0], kind="gnawer", set={"strike": 1})
    text = next(field.text for field in CAREER.creator.fields(recruit) if field.id == "strike")
    assert "3D6+3" in text and "a boss (14) 50%" in text


@pytest.mark.parametrize("level", [1, 5, 10, 20])
def test_each_level_brings_one_legal_advance(level):
    for recruit in RULES.characters.ready_made:
        grown = RULES.seasoned(recruit, level)
        assert len(grown.skills) == level - 1
        assert (RULES.characters.numbers(grown) != RULES.characters.numbers(recruit)) == (level > 1)


def test_an_advance_is_taken_once_a_level():
    campaign = at_level(young("paradise"), 2)
    before, grown = flesh(after(campaign, "arrival")), base_actions.learn(campaign, 0, "more_flesh")
    assert flesh(after(grown, "arrival"))[0] == before[0] + 1
    with pytest.raises(Refused, match="one advance"):
        base_actions.learn(grown, 0, "trained_will")


def test_harm_lasts_until_it_is_sewn_up_which_is_routine_for_a_mender():
    whole, campaign = flesh(after(young("paradise"), "arrival")), mauled()
    assert flesh(campaign)[1] == whole[1] - 1
    assert flesh(base_actions.spend_time(rolling(campaign, 1), "mend")) == whole


def test_a_failed_mending_works_but_takes_the_night():
    campaign = base_actions.spend_time(rolling(mauled(2), 1), "mend")
    assert flesh(campaign)[1] == flesh(mauled(2))[1] + 1
    with pytest.raises(Refused, match="night is over"):
        base_actions.spend_time(campaign, "scout")


def test_an_undertaking_is_one_group_roll_with_one_attempt():
    campaign = base_actions.spend_time(rolling(mauled(), 1), "swipe")
    assert campaign.news[-2].text.startswith("Moth rolls 1, 1, 1. With +3 that is 6") and not campaign.party.stores
    assert flesh(campaign)[3] == flesh(mauled())[3] - 1
    with pytest.raises(Refused, match="One attempt"):
        base_actions.spend_time(campaign, "swipe")
    assert [item.id for item in base_actions.spend_time(rolling(campaign, 6), "dig").party.stores] == ["hubcaps"]


def test_a_trait_from_an_undertaking_lasts_one_mission():
    plain = after(young("paradise"), "arrival")
    campaign = base_actions.spend_time(rolling(plain, 6), "remember")
    assert flesh(campaign) == [each + 1 for each in flesh(plain)]
    assert flesh(after(campaign, "seize_the_fort", won=False)) == flesh(plain)
