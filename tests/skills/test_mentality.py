"""The skills of the Mentality tree."""

from fractions import Fraction as F

import pytest
from tabletop import DEADLY, MOVE_FIRE, table

from game.session.aftermath import aftermath_of
from game.systems import damage

PSYCHIC = {"skills": "minor_psychic_power"}


def shaken(game, name):
    damage.test_nerve(game.battle, game[name])
    return game.has(name, "pinned")


def test_calm_head_steadies_the_nerve():
    assert shaken(table("a", nerve=4), "a")
    game = table("a", a={"skills": "calm_head"}, nerve=4)
    assert not shaken(game, "a")
    assert "Calm Head" in game.log


def test_calling_the_shots_helps_the_others_in_the_round_after_no_attack():
    game = table("ab...................Z", a={"skills": "calling_the_shots"}, hit=1).end()
    assert game.stat("b", "bs") == 4
    game.end()
    assert [game.stat(name, stat) for name in "ab" for stat in ("bs", "ws")] == [4, 3, 5, 4]
    assert game.do("shoot", "Z").end().named("shoot", "Z") == ["Calling The Shots"]
    assert game.end().stat("b", "bs") == 4


def test_no_fear_lends_leadership_to_those_who_see_them():
    game = table("ab#c", a={"skills": "no_fear_when_eyes_are_near", "ld": 10}, nerve=5)
    assert (shaken(game, "b"), shaken(game, "c")) == (False, True)
    assert "No Fear When Eyes Are Near" in game.log


def test_one_for_the_team_raises_stats_when_the_sergeant_falls_and_lowers_them_on_death():
    game = table("ab...................Z", a={"kind": "sergeant", "skills": "one_for_the_team"}).end()

    def stats():
        return [game.stat("b", stat) for stat in ("bs", "ws", "i", "ld", "a")]

    assert stats() == [4, 3, 3, 7, 1]
    game.hurt("a").end()
    assert stats() == [5, 4, 4, 8, 2]
    assert game.named("shoot", "Z") == ["One For The Team"]
    game.to_round(6)
    assert stats() == [3, 2, 2, 6, 1]


def test_charge_shot_needs_nerve_and_a_double_one_or_six_costs_a_wound():
    game = table("a.........Z", a=PSYCHIC, power=1, **DEADLY)
    odds = game.preview("use", what="minor_psychic_power", target="Z").odds
    assert odds.wounds[1] == F(21, 36) * F(2, 3) * F(1, 3)
    assert odds.risks[game["a"]][1] == F(2, 36)
    game.script(nerve=6).use("charge_shot", target="Z")
    assert (game.mobs, game.wounds("a")) == ({"Z": 1}, 3)
    game.script(nerve=[1, 2]).use("charge_shot", target="Z")
    assert (game.mobs, game.wounds("a")) == ({}, 3)


def test_charge_shot_pierces_the_armour_of_the_turned_and_a_flamer_does_not():
    def saves(power, what):
        return table("a....T", a=PSYCHIC, power=power, nerve=[1, 2], **DEADLY).use(what, target="T").needs("save")

    assert (saves(1, "charge_shot"), saves(3, "soulfire")) == ([], [4])


def test_in_contact_with_the_turned_charge_shot_beats_the_pistol():
    game = table("aT", a=PSYCHIC, power=1)
    assert game.harm("use", what="charge_shot", target="T") > game.harm("shoot", "T")


def test_soulfire_is_a_flamer():
    game = table("a....ZZ", a=PSYCHIC, power=3, nerve=[1, 2], **DEADLY)
    assert game.use("soulfire", target="Z").mobs == {}
    assert "Soulfire" in game.log


def test_open_minds_doubles_xp():
    assert [aftermath_of(table("a", a=PSYCHIC, power=face).battle).fates[0].xp_times for face in (4, 2)] == [2, 1]


def test_a_psychic_who_draws_no_power_has_none_to_use():
    assert not table("a....Z", a=PSYCHIC, power=5).allows("use", what="minor_psychic_power", target="Z")


def test_iron_faith_ignores_the_first_unsaved_wound_in_odds_and_in_play():
    game = table(".aI", a=PSYCHIC, power=6, **DEADLY)
    assert game.preview("break_away", 0, 0).odds.risks[game["a"]] == {0: F(35, 36), 1: F(1, 36)}
    assert game.script(chase=1).do("break_away", 0, 0).wounds("a") == 3
    assert "ignores a wound (Iron Faith)" in game.log
    assert not game.has("a", "iron_faith")


def test_die_hard_stands_up_at_their_next_activation_even_as_the_last_one():
    def felled(face):
        return table("a.........T", a={"skills": "die_hard", "w": 1}, reaction=3, slow=1, rally=face, **DEADLY).end()

    assert felled(4).outcome == "lost"
    game = felled(5)
    assert (game.outcome, game.round, game.active, game.wounds("a"), game.turn.actions) == (None, 2, "a", 1, 2)
    assert "Die-Hard" in game.log


def test_rampage_gives_furious_charge_within_twelve_inches():
    for gap, need in ((11, 3), (12, 4)):
        game = table(f"b{'.' * gap}a..Z", b={"skills": "rampage"}, hit=6, reaction=MOVE_FIRE)
        assert ("Rampage" in game.named("charge", "Z")) == (need == 3)
        assert game.do("charge", "Z").needs("wound")[0] == need


def test_hold_the_line_helps_only_those_who_do_not_move():
    def line():
        return table("ab...................Z", a={"skills": "hold_the_line"}, hit=1)

    game = line().end()
    assert game.named("shoot", "Z") == ["Hold The Line"]
    assert game.do("shoot", "Z").needs("hit") == [2]
    assert not game.allows("move", 2, 0)
    assert line().end().do("move", 2, 0).do("shoot", "Z").needs("hit") == [3]
    assert line().do("move", 2, 0).end().do("shoot", "Z").needs("hit") == [3]
    game = line().do("shoot", "Z", mobile=True)
    assert game.needs("hit") == [3]
    assert game.allows("move", 2, 0)


def test_this_base_belongs_to_us_makes_the_squad_fearless_in_holdout_alone():
    home = {"a": {"skills": "this_base_belongs_to_us"}, "nerve": 6}
    assert shaken(table("ab........................................Z", mission="arrival", **home), "b")
    game = table("ab........................................Z", mission="holdout", **home)
    assert not shaken(game, "b")
    assert "This Base Belongs To Us" in game.log


@pytest.mark.parametrize(
    ("trait", "nerve", "verdict"),
    [
        ("calm_head", 1, "holds, with Calm Head"),
        ("calm_head", 6, "pinned, despite Calm Head"),
        ("keeping_it_quiet", 1, "holds, despite Keeping it quiet"),
        ("keeping_it_quiet", 6, "pinned, with Keeping it quiet"),
    ],
)
def test_a_nerve_test_credits_only_what_pulled_its_way(trait, nerve, verdict):
    game = table("a", nerve=nerve)
    game.battle.gain(game["a"], trait)
    shaken(game, "a")
    assert verdict in game.log
