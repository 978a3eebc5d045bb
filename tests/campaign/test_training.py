"""A skirmish above level 1: the survivors' skills are shown, and can be chosen."""

import pytest
from screenplay import Player

from game.campaign.skirmish_training import SkirmishTraining
from game.rulesets import RULESETS, load_career, load_ruleset
from game.ui.screens.skirmish.setup import SkirmishScreen
from game.ui.screens.title import TitleScreen


def skirmish_setup(level):
    player = Player()
    player.app.show(TitleScreen(player.app))
    player.app.push(SkirmishScreen(player.app))
    for _ in range(level - 1):
        player.press("Level")
    return player


def labels(player):
    return [widget.label for widget in player.scene.form.widgets]


def test_level_one_has_nothing_to_choose():
    assert "Skills" not in labels(skirmish_setup(1))


def test_chosen_skills_are_deployed_and_the_others_keep_the_usual_ones():
    player, storm = skirmish_setup(3), load_ruleset("storm")
    for label in ("Skills", "Agile", "Medicine Man", "Iron Fists", "Undo", "Camouflage", "Springer", "Back"):
        player.press(label)
    usual = [storm.seasoned(recruit, 3).skills for recruit in storm.characters.ready_made[1:4]]
    player.press("Deploy")
    roster = player.app.autosaver.save().battle.skirmish.roster
    assert [recruit.skills for recruit in roster] == [("agile", "camouflage"), *usual]


def test_chosen_skills_are_there_when_the_set_up_opens_again():
    player = skirmish_setup(2)
    for label in ("Skills", "Choose", "Agile", "Back", "Back"):
        player.press(label)
    player.app.push(SkirmishScreen(player.app))
    assert player.scene._roster[0].skills == ("agile",)


def test_suggest_brings_back_the_usual_choices():
    player, storm = skirmish_setup(2), load_ruleset("storm")
    for label in ("Skills", "Choose", "Agile", "Suggest", "Back"):
        player.press(label)
    assert player.scene._roster[0] == storm.seasoned(storm.characters.ready_made[0], 2)


@pytest.mark.parametrize("rules", RULESETS)
def test_a_lower_level_drops_what_it_cannot_pay_for(rules):
    training = SkirmishTraining(load_ruleset(rules), load_career(rules), 10)
    recruit, picks = training.ruleset.characters.ready_made[0], []
    while training.can_learn(recruit, picks):
        member = training.member(recruit, picks)
        picks.append(next(pick.id for tree in training.trees(member) for pick in tree.picks if not pick.refusal))
        if len(picks) == 3:
            break
    assert training.grown(recruit, picks) != recruit
    assert training._replace(level=1).grown(recruit, picks) == recruit
