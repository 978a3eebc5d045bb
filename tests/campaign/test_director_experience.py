"""With the director on, objectives and mobs slipped past earn XP, and endless mobs do not."""

import pytest
from msgspec.structs import replace

from game.campaign.missions import start_mission
from game.content.content import load_content
from game.content.experience import rates_of
from game.launch.campaign import skirmish_for
from game.model.aftermath import Aftermath
from game.rulesets import RULESETS, load_career
from game.session.aftermath import aftermath_of
from game.systems.alerting import search
from game.systems.master.spawning import bring_on
from game.systems.zones import zones
from tests.storytelling import task
from tests.tabletop import field, table
from tests.veterans import young

RATES = rates_of(load_content())
TASKS = [task("reach", "look", area=[1, 0], optional=True), task("reach", "end", area=[2, 0])]


def walk_past(picture, director=True):
    return table(picture, director=director, objectives=TASKS)


def finished(played):
    played.do("move", 1, 0).do("move", 2, 0)
    return aftermath_of((played if played.outcome else played.end()).battle)


@pytest.mark.parametrize(("director", "counts"), [(True, (2, 1, 1)), (False, (0, 0, 0))])
def test_objectives_and_mobs_that_never_hunted_count_only_with_the_director(director, counts):
    aftermath = finished(walk_past("a" + "." * 15 + "Z" + "." * 40 + "Y", director))
    assert aftermath.won
    assert (aftermath.objectives, aftermath.optional_objectives, aftermath.slipped_past) == counts


def test_a_mob_that_hunted_and_lost_the_squad_was_not_slipped_past():
    played = walk_past("a" + "." * 15 + "Z" + "." * 60)
    assert played.state("Z") == "hunting"
    played.put("Z.0", (70, 0))
    search(played.battle, played["Z"], None)
    assert finished(played).slipped_past == 0


def test_withdrawing_slips_past_nobody():
    assert aftermath_of(walk_past("a" + "." * 60 + "Z").do("withdraw").battle).slipped_past == 0


def test_a_board_that_is_left_keeps_what_it_earned():
    played = field("seize_the_fort", squad=1, director=True, boards=6)
    battle = played.battle
    calm = [name for name in played.mobs if played.state(name) != "hunting"]
    battle.place(played["a"], min(zones(battle).far_edge))
    played.end()
    assert battle.flow.board == 2
    aftermath = aftermath_of(played.do("withdraw").battle)
    assert aftermath.objectives == 1
    assert 0 < aftermath.slipped_past <= len(calm)


@pytest.mark.parametrize(("director", "unpaid"), [(True, 2), (False, 0)])
def test_only_so_many_later_mobs_earn_xp_with_the_director(director, unpaid):
    played = field("escape", squad=1, director=director).clear_mobs()
    battle, before = played.battle, aftermath_of(played.battle).figures
    for _ in range(sent := RATES.director.later_mobs + 2):
        bring_on(battle, "zombie", zones(battle).far_edge, 12, "edge", 1)
        played.clear_mobs()
    assert aftermath_of(battle).figures - before == sent - unpaid


@pytest.mark.parametrize("rules", RULESETS)
def test_a_perfect_sneak_pays_about_what_a_fight_does(rules):
    def pay(**deeds):
        aftermath = replace(Aftermath(True, 10, 0, 0, (), objectives=1), **deeds)
        return dict(load_career(rules).growth.pay(aftermath, 0))

    sneak, fight = pay(slipped_past=8), pay(figures=24)
    assert sum(sneak.values()) == pytest.approx(sum(fight.values()), rel=0.25)
    assert any("slipped past" in reason.lower() and xp for reason, xp in sneak.items())


def test_a_campaign_takes_its_director_into_each_mission():
    campaigns = [start_mission(replace(young(), director=on), "arrival") for on in (False, True)]
    assert [skirmish_for(campaign).director for campaign in campaigns] == [False, True]
