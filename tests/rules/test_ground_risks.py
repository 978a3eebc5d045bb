"""The two fills: where the active survivor would be noticed, and where they could be attacked."""

import random

import pytest
from tabletop import CHARGE, FIRE_MOVE, STUNNED, WEST, table

from game.launch.skirmish import Skirmish
from game.model.components import Intent
from game.rulesets import RULESETS
from game.sim.ground_audit import GroundAudit, ground_risks
from game.systems.story.civilians import set_leader

MOB_FIRST_NEXT_ROUND = [1, 1, 6, 6]


def red(game):
    return sorted(x for x, _ in ground_risks(game.battle).attacked)


def dangerous_cells(game):
    """Try every cell in reach with the true look-ahead, and return how many were dangerous. None may be missed."""
    audit = GroundAudit(cells=999)
    audit.check(game.battle, random.Random(0))
    assert not audit.missed
    return audit.dangerous


@pytest.mark.parametrize("rules", RULESETS)
def test_no_dangerous_cell_is_missed_in_a_bot_game(rules):
    audit = GroundAudit(rounds=6, share=0.3, cells=2)
    audit.play(Skirmish("generator", rules=rules, seed=2, level=3, director=True))
    assert audit.dangerous and not audit.missed


def test_the_red_ends_where_a_charge_does():
    game = table(".........a............Z", reaction=FIRE_MOVE, slow=3)
    assert min(red(game)) == 12 and dangerous_cells(game) == len(red(game))


def test_a_stunned_mob_makes_no_red():
    assert red(table(".....a...Z", reaction=STUNNED)) == []


def test_a_mob_that_acts_twice_makes_red_as_far_as_both_turns_take_it():
    game = table("a.................I", run=1, initiative=MOB_FIRST_NEXT_ROUND)
    assert 0 in red(game) and dangerous_cells(game)


def test_a_mob_that_the_move_would_wake_makes_red_only_where_it_wakes():
    game = table("a.......... ##########. ..........Z", reaction=FIRE_MOVE)
    risks = ground_risks(game.battle)
    assert risks.attacked and risks.attacked <= risks.noticed and dangerous_cells(game)


def test_a_gun_makes_red_beyond_any_charge():
    game = table("a................T", reaction=FIRE_MOVE, slow=1)
    assert 0 in red(game) and dangerous_cells(game)


def test_a_wanderer_that_will_come_upon_a_cell_makes_it_red():
    game = table("a" + "." * 21 + "I", initiative=MOB_FIRST_NEXT_ROUND, run=6)
    game.battle.change(game["I"], Intent, heading=WEST, wander=(5, 5))
    assert 0 in red(game) and (0, 0) not in ground_risks(game.battle).noticed and dangerous_cells(game)


def test_the_ground_behind_a_survivor_who_blocks_a_corridor_is_not_red():
    game = table("a...b....Z", reaction=FIRE_MOVE)
    assert min(red(game)) == 5 and dangerous_cells(game)


def test_amber_is_where_the_preview_names_a_mob_and_a_run_is_seen_from_further():
    game = table("a" + "." * 29 + "Z")
    assert sorted(ground_risks(game.battle).noticed) == [(7, 0), (8, 0), (9, 0)]
    assert not game.preview("move", 6, 0).alerts
    game.do("move", 6, 0)
    assert game.preview("move", 7, 0).alerts


def test_a_mob_that_will_see_a_follower_makes_red_where_it_cannot_see_their_leader():
    yard = ".a.......... ............ " + "#####...#### " * 6 + "#####ZZZ####"
    escort = {"id": "out", "label": "Out", "kind": "escort", "who": "C", "area": [11, 0]}
    game = table(yard, reaction=FIRE_MOVE, slow=6, civilians=[{"name": "C", "at": [0, 0]}], objectives=[escort])
    set_leader(game.battle, game["C"], game["a"])
    assert dangerous_cells(game)


def test_the_mob_that_a_hunter_pounces_from_still_makes_the_ground_red():
    row = "." * 30
    picture = "\n".join([*[row] * 6, "..a..........ZZZ".ljust(30, "."), *[row] * 6])
    assert dangerous_cells(table(picture, a={"i": 10}, Z={"kind": "infected", "boss": "hunter"}, director=True))


@pytest.mark.parametrize("lured", [False, True])
def test_ground_is_red_where_a_mob_would_notice_only_the_follower(lured):
    rows = ["." * 40] * 3 + ["....a" + "." * 19 + "ZZ" + "." * 14] + ["." * 40] * 3
    escort = {"id": "out", "label": "Out", "kind": "escort", "who": "C", "area": [39, 0]}
    story = {"civilians": [{"name": "C", "at": [3, 3]}], "objectives": [escort]}
    game = table(
        "\n".join(rows), a={"skills": "stealth", "i": 10}, reaction=CHARGE, run=6, scatter=6, director=True, **story
    )
    set_leader(game.battle, game["C"], game["a"])
    if lured:
        game.put("a", (16, 3)).put("C", (15, 3)).use("lure", to=(24, 0))
    assert dangerous_cells(game)
