"""The previewed odds, against the same rules written out in icepool."""

from fractions import Fraction

import icepool
import pytest
from icepool import d6
from tabletop import table

from game.dice.explore import explore
from game.engine import ruleset as seam

NEVER = 7


def chances(die):
    return {int(outcome): die.probability(outcome) for outcome, ways in die.items() if ways}


def to_wound(strength, toughness):
    return NEVER if toughness - strength >= 4 else min(6, max(2, 4 + toughness - strength))


def unsaved(hit, wound, *saves):
    """Return a die that shows 1 when a blow hits, wounds and beats every save in turn."""
    die = (d6 >= hit if isinstance(hit, int) else hit) & (d6 >= wound)
    for save in saves:
        die &= d6 < save
    return die.if_else(1, 0)


def at_most(limit, die):
    return die.map(lambda wounds: min(limit, wounds))


def odds(game, *order, **fields):
    return game.preview(*order, **fields).odds


@pytest.mark.parametrize("bs", range(1, 11))
def test_ballistic_skill_sets_the_roll_to_hit(bs):
    hit = d6 >= min(6, max(2, 7 - bs))
    if bs >= 6:
        hit |= d6 >= 12 - bs
    assert odds(table("a.........I", a={"bs": bs}), "shoot", "I").wounds == chances(unsaved(hit, 4, 6))


def test_ballistic_skill_zero_never_hits():
    assert table("a.........I", a={"bs": 0}).do("focus").harm("shoot", "I") == 0


def test_modifiers_keep_the_roll_to_hit_between_two_and_six():
    assert odds(table("a.........I", a={"bs": 5}).do("focus"), "shoot", "I").wounds == chances(unsaved(2, 4, 6))
    second = table("a.........I", a={"bs": 1}, hit=1).do("shoot", "I")
    assert odds(second, "shoot", "I").wounds == chances(unsaved(6, 4, 6))


@pytest.mark.parametrize("s", range(1, 11))
def test_strength_against_toughness_and_instant_death_against_feel_no_pain(s):
    game = table("a.........Z", a={"weapon": {"s": s}}, Z={"t": 5, "w": 2})
    die = 2 * unsaved(3, to_wound(s, 5)) if s == 10 else unsaved(3, to_wound(s, 5), 5)
    assert odds(game, "shoot", "Z").wounds == chances(die)


@pytest.mark.parametrize(
    "ap, under, saves",
    [(None, ".", [4, 5]), (5, ".", [4]), (4, ".", []), (None, ":", [4, 5]), (4, ":", [5]), (4, "=", [4])],
)
def test_the_best_save_that_armour_piercing_leaves_is_used(ap, under, saves):
    game = table("a.........Z", a={"weapon": {"ap": ap} if ap else {}}, Z={"sv": 4}, under={"Z": under})
    assert odds(game, "shoot", "Z").wounds == chances(unsaved(3, 5, *saves))


@pytest.mark.parametrize("figures", [1, 2, 5])
def test_a_volley_takes_no_more_than_the_mob_has(figures):
    game = table("a........." + "Z" * figures, a={"kind": "rifleman"})
    assert odds(game, "shoot", "Z").wounds == chances(at_most(figures, 3 @ unsaved(3, 4, 5)))


def test_a_volley_moves_on_from_a_figure_in_cover_to_one_in_the_open():
    sheltered, exposed = unsaved(3, 4, 4, 5), unsaved(3, 4, 5)
    kills = icepool.Die([0])
    for _ in range(3):
        kills = kills.map(lambda dead: [sheltered, 1 + exposed, 2][dead])
    assert odds(table("a........=Z.Z", a={"kind": "rifleman"}), "shoot", "Z").kills == chances(kills)


def test_a_sniper_wounds_on_four():
    game = table("a.........ZZ", a={"kind": "sniper"}, Z={"t": 9})
    assert odds(game, "shoot", "Z").wounds == chances(2 @ unsaved(3, 4))


def test_twin_linked_re_rolls_a_miss_only_once():
    game = table("a.........I").give_trait("a", "twin_linked")
    assert odds(game, "shoot", "I").wounds == chances(unsaved(d6.highest(2) >= 3, 4, 6))
    game = table("a.........I", a={"bs": 6}).give_trait("a", "twin_linked")
    assert odds(game, "shoot", "I").wounds == chances(unsaved(d6.highest(2) >= 2, 4, 6))


def test_a_template_wounds_each_figure_unless_it_sets_it_alight():
    game = table("a.bZ=ZZZ", a={"kind": "pyro"})
    assert odds(game, "shoot", "Z").wounds == chances(4 @ unsaved(1, 4, 6))
    assert odds(game, "shoot", "Z").risks == {game["b"]: chances(unsaved(1, 3))}


def test_a_twin_linked_template_re_rolls_failed_wounds():
    game = table("a...Z", a={"kind": "pyro"}).give_trait("a", "twin_linked")
    assert odds(game, "shoot", "Z").wounds == chances(unsaved(d6.highest(2) >= 4, 1, 6))


def test_a_blast_lands_on_target_by_the_scatter_die_or_a_short_drift():
    game = table(
        """
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
        a.......Z...........
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
        ....................
        """,
        a={"weapon": "firebomb"},
    )
    on_target = (d6 >= 5) | (2 @ d6 - 4 <= 1)
    assert game.harm("shoot", "Z") >= unsaved(on_target, 4, 6).probability(1)
    assert game.harm("shoot", "Z") <= unsaved((d6 >= 5) | (2 @ d6 - 4 <= 2), 4, 6).probability(1)
    assert game.harm("shoot", "Z") == odds(game, "shoot", "Z").on_target * unsaved(d6 >= 1, 4, 6).probability(1)


def test_a_tank_bursts_when_any_shot_hits():
    hit = (3 @ (d6 >= 3)) > 0
    assert odds(table("a.........*Z", a={"kind": "rifleman"}), "shoot", 10, 0).wounds == chances(unsaved(hit, 3, 6))


def test_the_odds_show_the_risk_of_shooting_into_a_melee():
    game = table("a.........Zb")
    assert odds(game, "shoot", "Z").risks == {game["b"]: chances(unsaved(d6 == 1, 4, 5))}


@pytest.mark.parametrize("ws, hit", [(1, 5), (2, 4), (4, 4), (5, 3)])
def test_weapon_skills_set_the_roll_to_hit_in_melee(ws, hit):
    game = table("aZ", a={"ws": ws}, Z={"ws": 4})
    assert odds(game, "fight", "Z").wounds == chances(at_most(1, 2 @ unsaved(hit, 4, 5)))


def test_only_the_zombies_left_standing_strike_back():
    game = table("ZaZ", under={"Z": ":", "a": "="})
    kills = 2 @ unsaved(3, 4, 5)
    assert odds(game, "fight", "Z").wounds == chances(kills)
    bites = kills.map(lambda dead: (2 - dead) @ unsaved(4, 4, 5))
    assert odds(game, "fight", "Z").risks == {game["a"]: chances(bites)}


def test_tied_infected_all_strike_back_against_a_charge():
    game = table("""
        a.I
        ..I
        """)
    assert odds(game, "charge", "I").wounds == chances(at_most(2, 3 @ unsaved(4, 3, 6)))
    assert odds(game, "charge", "I").risks == {game["a"]: chances(4 @ unsaved(4, 4, 5))}


def test_a_slower_survivor_strikes_only_if_still_standing():
    game = table("aI", a={"i": 1, "w": 1}).do("evade")
    bites = 2 @ unsaved(4, 4, 5, 5)
    kills = bites.map(lambda lost: 0 if lost else at_most(1, 2 @ unsaved(4, 3, 6)))
    assert odds(game, "fight", "I").wounds == chances(kills)


def test_a_poisoned_power_weapon_wounds_on_four_and_allows_no_save():
    game = table("aZ", Z={"t": 9, "sv": 2}).give_trait("a", "power").give_trait("a", "poisoned")
    assert odds(game, "fight", "Z").wounds == chances(at_most(1, 2 @ unsaved(3, 4)))


def test_the_odds_show_the_risk_of_breaking_away():
    game = table("...aI")
    assert odds(game, "break_away", 0, 0).risks == {game["a"]: chances(2 @ unsaved(4, 4, 5))}


@pytest.mark.parametrize("edges, dice", [((0, 0), 2), ((1, 0), 3), ((0, 1), 1), ((1, 1), 1)])
def test_a_test_passes_on_any_five_or_six(edges, dice):
    ruleset = table("a").battle.ruleset
    assert explore(lambda thrown: ruleset.test(None, seam.Test(1, "hide", *edges), thrown))[True] == (
        d6.highest(dice) >= 5
    ).probability(True)


def test_nerve_holds_on_2d6_up_to_leadership():
    game = table("aZ")
    battle, ruleset = game.battle, game.battle.ruleset
    assert explore(lambda dice: ruleset.keeps_nerve(battle, game["a"], 0, dice))[True] == Fraction(21, 36)


def test_pulling_down_is_a_contest_of_strength_at_minus_one():
    game = table("aZ")
    battle, ruleset = game.battle, game.battle.ruleset
    pulled = explore(lambda dice: ruleset.pulls_down(battle, game["Z.0"], game["a"], dice))[True]
    assert pulled == (d6 + 3 - 1 > d6 + 3).probability(True)
