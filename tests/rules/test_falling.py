"""Nerve, falling, first aid, feeding and rising."""

from fractions import Fraction

import pytest
from tabletop import DEADLY, FIRE_MOVE, table

from game.model.components import Health, Rising, Sheet

MEDIC = {"kind": "medic"}


@pytest.mark.parametrize("nerve, actions", [([3, 4], 2), ([4, 4], 1)])
def test_losing_a_melee_tests_nerve_and_failing_pins_for_one_activation(nerve, actions):
    game = table("aZ", nerve=nerve, **DEADLY | {"hit": [1, 1, 6]}).do("fight", "Z")
    assert game.rolled("Nerve") == ["a"] and game.turn.actions == 1
    assert game.end().turn.actions == actions
    assert game.end().turn.actions == 2


def test_a_drawn_melee_tests_nobody():
    assert (
        not table(
            """
        aZZ
        .Z.
        """,
            **DEADLY | {"hit": [6, 1, 6]},
        )
        .do("fight", "Z")
        .rolled("Nerve")
    )


def test_those_who_see_a_comrade_fall_within_12_test_their_nerve():
    game = table("d#Za...........bc", a={"w": 1}, **DEADLY | {"hit": [1, 1, 6]}).do("fight", "Z")
    assert game.status("a") == "fallen" and game.rolled("Nerve") == ["b"]


def test_the_fallen_die_at_the_end_of_the_third_round_after_and_do_not_rise():
    game = table("a.b").hurt("b")
    assert game.to_round(4).status("b") == "fallen" and game.order == "a"
    assert game.to_round(5).status("b") == "dead"
    assert not game.to_round(7).mobs and game.allows("move", 2, 0)


@pytest.mark.parametrize("face, status", [(5, "fallen"), (4, "dead")])
def test_an_adjacent_ally_stabilises_with_a_test(face, status):
    game = table("ab", test=face).hurt("b").do("use", what="stabilise")
    assert game.allows("use", what="stabilise") == (face == 4)
    assert game.to_round(8).status("b") == status


def test_first_aid_needs_an_adjacent_patient():
    far = table("a.b", a=MEDIC).hurt("b")
    assert not far.allows("use", what="stabilise") and not far.allows("use", what="revive")


def test_the_medic_has_advantage_on_first_aid():
    assert table("ab", a=MEDIC).hurt("b").preview("use", what="stabilise").chance == Fraction(19, 27)


def test_the_medic_revives_with_one_wound_or_heals_one_three_times():
    game = table("ab", a=MEDIC, b={"w": 6}).hurt("b").do("use", what="revive")
    assert (game.status("b"), game.wounds("b")) == ("standing", 1)
    game.do("use", what="revive").to_round(2).do("use", what="revive").to_round(6)
    assert game.wounds("b") == 3 and not game.allows("use", what="revive")


def test_only_the_medic_revives():
    assert not table("ab").hurt("b").allows("use", what="revive")


def test_the_medic_cannot_treat_the_unhurt():
    assert not table("ab", a=MEDIC).allows("use", what="revive")


def test_the_medic_treats_the_worst_hurt_unless_told_otherwise():
    game = table("bac", a=MEDIC).hurt("a", 1).hurt("c").hurt("b", 2)
    game.do("use", what="revive").do("use", "a", what="revive")
    assert [game.wounds(name) for name in "abc"] == [4, 2, 1]


def test_reviving_in_sight_of_a_mob_is_foreseen():
    game = table("ab.................Z", a=MEDIC).hurt("b")
    assert game.alerts("use", what="revive") == {"Z"} and game.do("use", what="revive").state("Z") == "hunting"


def mob_beside_the_fallen(picture="a#....................bZ", **more):
    return table(picture, **{"reaction": FIRE_MOVE} | DEADLY | {"hit": 1} | more).hurt("b")


def test_a_mob_feeds_without_a_roll_to_hit_and_the_victim_rises_with_their_weapon():
    game = mob_beside_the_fallen(b={"kind": "sergeant"}).end()
    assert game.status("b") == "dead" and game.mobs == {"Z": 1, "Risen b": 1}
    risen = game["Risen b.0"]
    stats = game.battle.ruleset.stats(game.battle, risen)
    assert [stats[name] for name in ("ws", "bs", "t", "w", "i")] == [3, 2, 4, 1, 1]
    assert game.battle.get(risen, Sheet).main.name == "Shotgun" and game.at("Risen b.0") == (22, 0)
    assert game.has("Risen b.0", "slow") and game.has("Risen b.0", "crawler")


def test_armour_still_saves_the_fallen():
    assert mob_beside_the_fallen(save=5).end().status("b") == "fallen"


def test_a_stunned_mob_does_not_feed():
    assert not mob_beside_the_fallen(reaction=1).end().strikes()


def test_a_mob_with_a_standing_survivor_adjacent_fights_instead():
    game = mob_beside_the_fallen("bZa").end()
    assert game.status("b") == "fallen" and "b" not in game.struck()


def test_nobody_rises_inside_a_shut_door():
    game = table("a.+.b")
    game.battle.place(game["b"], (2, 0))
    game.battle.set_health(game["b"], Health(0, "dead"))
    game.battle.world.put(game["b"], Rising())
    assert "Risen b" not in game.end().mobs
    assert "Risen b" in game.do("move", 3, 0).end().mobs
