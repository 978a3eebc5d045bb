"""The debrief's account of the dice."""

from game.dice.dice import Throw
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.events import Attacked, Landed, Rolled
from game.session.dice_statistics import SideDice, dice_statistics, verdict_on_tests

NOBODY = SideDice(())


def coins(passed, failed):
    return SideDice([Throw("hit", 6, 4)] * passed + [Throw("hit", 1, 4)] * failed)


def test_the_sentence_gives_the_exact_chance():
    # 11 of the 1,024 ways to toss ten coins show nine heads or more.
    nine = "9 of 10 rolls went the squad's way, against 5 on average"
    assert verdict_on_tests(coins(9, 1), NOBODY) == f"Good luck, as in 1 battle in 93: {nine}."
    assert verdict_on_tests(coins(1, 4), coins(5, 0)).startswith("Bad luck, as in 1 battle in 93: 1 of 10")
    assert verdict_on_tests(coins(7, 3), NOBODY).startswith("Ordinary luck")
    assert "rarer than" in verdict_on_tests(coins(2000, 0), NOBODY)
    assert verdict_on_tests(coins(3, 0), NOBODY).startswith("Too few")


def test_a_roll_under_and_an_impossible_roll_have_their_own_chances():
    side = SideDice([Throw("hit", 3, 5, 20, under=True), Throw("hit", 6, 7), Throw("run", 2), Throw("stray", 6, 5)])
    assert (side.chances, side.passed, side.faces) == ([0.25, 0], 1, [0, 1, 0, 0, 0, 2])


def test_an_armour_save_counts_as_the_targets_die():
    battle = launch_skirmish(Skirmish(squad=1)).session.battle
    survivor, zombie = battle.allies()[0], battle.members(battle.mobs()[0])[0]
    hit, save = Throw("hit", 5, 4), Throw("save", 2, 5)
    luck = dice_statistics(battle, [Attacked("melee", (Landed(zombie, survivor, "wounded", 1, (hit, save)),), zombie)])
    assert (luck.squad.throws, luck.undead.throws) == ([save], [hit])


def test_dice_that_are_added_up_are_judged_by_their_total():
    battle = launch_skirmish(Skirmish(squad=1)).session.battle
    survivor, zombie = battle.allies()[0], battle.members(battle.mobs()[0])[0]
    ones = Landed(survivor, zombie, "missed", 0, (Throw("strike", 1),) * 12)
    assert dice_statistics(battle, [Attacked("melee", (ones,), survivor)]).verdict == (
        "Low dice, rarer than 1 battle in 1,000: the squad's 12 dice came to 12, against 42 on average."
    )


def test_a_roll_that_is_shown_only_when_it_passes_is_not_counted():
    battle = launch_skirmish(Skirmish(squad=1)).session.battle
    unseen = Rolled(battle.allies()[0], "Camouflage", (Throw("camouflage", 6, 5),), "unseen")
    assert dice_statistics(battle, [unseen]).squad.throws == []
