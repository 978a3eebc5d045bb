"""The incoming odds: what the undead will do to each survivor before their next turn."""

from fractions import Fraction

import numpy as np
import pytest
from msgspec.structs import replace
from tabletop import CHARGE, DEADLY, FIRE_MOVE, STUNNED, field, order, table

from game.dice.dice import DiceState
from game.engine.exchange import odds
from game.engine.wound_table import WoundTable
from game.launch.skirmish import Skirmish
from game.model.components import Health, NextInitiative, NextIntent
from game.rulesets import RULESETS
from game.session.battle_setup import resume
from game.session.danger.report import Risk
from game.session.fixed_dice import FixedDiceSession
from game.session.session import Session
from game.sim.danger_audit import Audit, outcomes
from game.systems.initiative import next_order
from game.systems.melee import lay_melee, mob_melee

TOUGH = {"t": 10}  # so that striking back changes nothing
ONE_BLOW = 1 / 2 * 1 / 2 * 2 / 3  # a Zombie hits on 4, wounds on 4, and is saved on 5
PLAIN = {"ws": 3, "t": 3, "sv": 5}
MOB_FIRST_NEXT_ROUND = [1, 1, 6, 6]


def danger(game, *args, **fields):
    return game.session.danger(order(*args or ["end"], **fields))


def risk(game, name, *args, **fields):
    return danger(game, *args, **fields).risk(game[name])


def names(game, entities):
    return "".join(map(game.battle.handle, entities))


def test_a_far_mob_is_no_danger():
    assert risk(table("a" + "." * 48 + "Z"), "a") == Risk()


@pytest.mark.parametrize("wounds, falls", [(4, 0), (1, ONE_BLOW)])
def test_one_blow_has_its_exact_odds(wounds, falls):
    game = table("aZ", a=PLAIN | {"w": wounds}, Z=TOUGH, reaction=FIRE_MOVE)
    assert risk(game, "a") == Risk(pytest.approx(ONE_BLOW), pytest.approx(falls), (game["Z"],))


def test_the_danger_depends_on_where_the_order_leads():
    game = table("......a........Z", reaction=FIRE_MOVE, slow=3)
    assert risk(game, "a").hurt > 0
    assert risk(game, "a", "move", 0, 0) == Risk()


def test_a_mob_that_acts_last_and_then_first_is_shown_closing_and_then_charging():
    game = table("a.................I", run=1, initiative=MOB_FIRST_NEXT_ROUND)
    assert names(game, next_order(game.battle)) == "Ia"
    shown = danger(game)
    assert [(move.plan.deed, move.struck) for move in shown.courses[game["I"]]] == [
        ("react", ()),
        ("charge", (game["a"],)),
    ]
    landing = shown.courses[game["I"]][-1].ends
    assert shown.risk(game["a"]).hurt > 0 and landing == {game["I.0"]: game.script(hit=1).end().at("I.0")}


def test_a_feeding_mob_threatens_another_survivor_once_its_meal_may_be_dead():
    game = table("YaZ......b", reaction=FIRE_MOVE, Y=TOUGH, Z=TOUGH)
    game.end().hurt("a")
    assert names(game, risk(game, "a").mobs) == "YZ"
    assert names(game, risk(game, "b").mobs) == "Z"
    assert 0 < risk(game, "b").hurt < risk(game, "a").hurt


def test_every_mob_that_will_feed_is_named_where_the_fallen_can_outlive_a_bite():
    game = table("YaZ" + "." * 30 + "b", rules="d20", a={"endurance": 9}, reaction=FIRE_MOVE, initiative=[20, 10, 1, 1])
    game.hurt("a", 9).end()
    assert (game.active, game.status("a")) == ("b", "fallen")
    assert names(game, risk(game, "a").mobs) == "YZ" and risk(game, "a").hurt <= 1


def test_a_survivor_who_has_yet_to_act_is_shown_the_odds_of_doing_nothing():
    game = table("a" + "." * 30 + "bZ", b=PLAIN, Z=TOUGH, reaction=FIRE_MOVE)
    assert game.order == "abZ"
    assert risk(game, "b") == Risk(pytest.approx(ONE_BLOW), 0, (game["Z"],), may_still_act=True)
    assert risk(game.end(), "b") == Risk(pytest.approx(ONE_BLOW), 0, (game["Z"],))


def test_a_shot_lowers_the_danger_by_its_chance_to_kill():
    game = table("a.....I", a=PLAIN, I={"w": 1}, initiative=3, run=1)
    kill = float(game.preview("shoot", "I").odds.kill_chance)
    assert risk(game, "a", "shoot", "I").hurt == pytest.approx((1 - kill) * risk(game, "a").hurt, abs=0.01)


def test_overwatch_lowers_the_danger():
    game = table("a.......Z", reaction=FIRE_MOVE, a={"weapon": {"range": 24, "shots": 6, "s": 6}})
    assert 0 < risk(game, "a", "overwatch").hurt < risk(game, "a").hurt / 2


def test_the_odds_of_a_melee_with_many_figures_agree_with_real_dice():
    game = table(
        """
        ......II...
        .a....II.ZZ
        .b....II.ZZ
        """,
        a={"w": 2},
        b={"w": 2},
        reaction=FIRE_MOVE,
    ).end()
    shown, trials = danger(game), [outcomes(game.battle, order("end"), seed) for seed in range(200)]
    for who in game.battle.allies():
        hurt, falls = np.mean([trial[who] for trial in trials], axis=0)
        assert shown.risk(who)[:2] == pytest.approx((hurt, falls), abs=0.09)
    assert max(shown.risk(who).falls for who in game.battle.allies()) > 0.1


def test_the_danger_reads_neither_the_dice_to_come_nor_a_markers_secret():
    game = table("a.....II" + "." * 12, run=2)
    start, marker = game.battle.snapshot(), game.lay_marker((10, 0), "infected")
    with_marker = game.battle.snapshot()
    other_dice = Session(resume(replace(with_marker, dice=DiceState(99, forced={"hit": (6,)}))))
    assert other_dice.danger(order("end")) == danger(game)
    game.battle.restore(start)
    assert game.lay_marker((10, 0), None) == marker
    assert danger(game) == other_dice.danger(order("end"))


def test_looking_ahead_changes_nothing():
    game = table("a.....II")
    before, events = game.battle.snapshot(), list(game.battle.events)
    danger(game, "shoot", "I")
    assert (game.battle.snapshot(), game.battle.events) == (before, events)


def test_with_fixed_dice_the_danger_is_certain():
    game = table("aZ", Z=TOUGH, reaction=FIRE_MOVE, **DEADLY)
    assert FixedDiceSession(game.battle, 3).danger(order("end")).risk(game["a"]) == Risk(1, 0, (game["Z"],))


def test_against_a_person_each_survivor_has_the_odds_of_being_the_chosen_prey():
    game = table("b......Z...a", reaction=FIRE_MOVE, slow=6).end()
    assert risk(game, "b") == Risk()
    assert risk(against_a_person(game), "b").mobs == risk(game, "a").mobs == (game["Z"],)


def against_a_person(game):
    start = game.battle.snapshot()
    game.battle.restore(replace(start, terms=replace(start.terms, master="human")))
    return game


def test_against_a_person_a_mobs_course_is_its_own_whoever_is_active():
    game = against_a_person(table("b....Z..a", reaction=CHARGE, slow=6).end())
    first = danger(game).courses[game["Z"]][0]
    assert (game.active, first.struck, first.steerable) == ("b", (game["a"],), True)


def test_a_mob_with_one_prey_in_reach_is_not_said_to_be_steerable():
    game = against_a_person(table("a..Z", reaction=CHARGE, slow=6))
    first = danger(game).courses[game["Z"]][0]
    assert first.struck and not first.steerable


def test_a_stunned_mob_is_no_danger():
    assert risk(table("a..Z", reaction=STUNNED), "a") == Risk()


def test_the_next_order_that_is_shown_is_the_one_that_is_played():
    game = table("abc" + "." * 30 + "I" + "." * 9 + "J", initiative=None, seed=5)
    for number in range(2, 6):
        shown = next_order(game.battle)
        assert game.to_round(number).battle.flow.order == shown


def test_a_mob_keeps_the_dice_that_it_rolled_ahead():
    game = table("a" + "." * 30 + "Z", reaction=None, slow=None, seed=3)
    ahead = game.battle.get(game["Z"], NextIntent).intent
    assert game.end().intent("Z") == ahead


def test_a_mob_that_arrives_at_upkeep_acts_last():
    game = field("holdout", kind=5, initiative=None)
    known = set(game.battle.mobs())
    while not (new := set(game.battle.mobs()) - known):
        game.end()
    assert set(game.battle.flow.order[-len(new) :]) == new


def test_a_save_with_nothing_rolled_ahead_rolls_initiative_when_the_round_begins():
    game = table("a" + "." * 30 + "I", initiative=MOB_FIRST_NEXT_ROUND)
    for who in game.battle.world.having(NextInitiative):
        game.battle.world.drop(who, NextInitiative)
    assert game.end().order == "Ia"


def test_the_wound_table_is_exact_while_it_is_small_and_close_when_it_is_not():
    for picture, tolerance in ("ZaZ", 1e-12), ("III\nIaI\nIII", 0.02):
        game = table(picture, a={"w": 3}, **{picture[0]: {"a": 1 if tolerance < 0.01 else 4}})
        exchange = lay_melee(game.battle, mob_melee(game.battle, game[picture[0]], (), ()))
        rows = WoundTable(np.random.default_rng(1))
        rows.fold([(1.0, exchange)])
        exact = odds(exchange, [game["a"]])
        for lost in range(4):
            chance = sum((chance for losses, chance in exact.items() if losses.wounds == lost), Fraction(0))
            assert rows.weights @ (rows.wounds(game["a"], 3) == 3 - lost) == pytest.approx(chance, abs=tolerance)


@pytest.mark.parametrize("rules", RULESETS)
def test_no_attack_in_a_bots_game_comes_unannounced(rules):
    audit = Audit()
    audit.play(Skirmish("search_and_destroy", rules=rules, difficulty="hard", squad=2, seed=2, level=3), rounds=14)
    assert audit.attacks > 0 and audit.unannounced == []


@pytest.mark.parametrize("tank", [".", "*"])
def test_the_odds_after_a_bomb_allow_for_everywhere_that_it_may_land(tank):
    rows = ["." * 26] * 6 + ["." * 9 + "b", "." * 14 + "ZZ", "." * 8 + "a.....ZZZ", "." * 14 + "ZZ." + tank]
    picture = "\n".join(row.ljust(26, ".") for row in [*rows, *[""] * 7])
    game = table(picture, a={"weapon": "firebomb", "i": 9}, b={"i": 10}, reaction=CHARGE).end()
    shown, start, hurt = risk(game, "a", "shoot", "Z").hurt, game.battle.snapshot(), 0
    for seed in range(300):
        session = Session(resume(replace(start, dice=DiceState(seed))))
        session.give(order("shoot", "Z"))
        while not session.battle.flow.outcome and session.battle.flow.round == 1:
            session.give(order("end"))
        hurt += session.battle.tally(game["a"], "wounds_lost") > 0
    assert shown == pytest.approx(hurt / 300, abs=0.08)


def test_an_overwatch_with_a_flamer_foresees_the_tanks_that_it_may_set_off():
    game = table("a.....*......Z", a={"weapon": "flamer"}, reaction=CHARGE)
    assert danger(game, "overwatch").watched_tanks == set(game.battle.tanks)
    assert not danger(game).watched_tanks


def test_a_mob_that_gives_up_piling_is_not_shown_about_to_climb():
    game = table("a..Z" + "." * 20, floors="1110", reaction=FIRE_MOVE, hit=1).end()
    assert danger(game).courses[game["Z"]][0].piled == 1
    game.put("a", (20, 0))
    assert danger(game).courses[game["Z"]][0].piled == 0


@pytest.mark.parametrize("fallen", [False, True])
def test_the_odds_in_a_heals_preview_are_those_that_follow_it(fallen):
    game = table("ab......ZZ", a={"kind": "medic", "i": 10}, b={"i": 1}, reaction=CHARGE, hit=4)
    game.battle.set_health(game["b"], Health(0, "fallen", 9) if fallen else Health(1))
    before = risk(game, "b", "use", what="revive", to=(1, 0))
    after = risk(game.use("revive", to=(1, 0)), "b")
    assert before.revived == fallen and after.hurt > 0.1
    assert (before.hurt, before.falls) == pytest.approx((after.hurt, after.falls))


def test_a_psychic_backlash_has_its_true_odds():
    game = table("a" + "." * 6 + "Z", a={"skills": "minor_psychic_power"}, power=3, reaction=STUNNED)
    after = danger(game, "use", what="soulfire", target="Z")
    assert after.risk(game["a"]).hurt == pytest.approx(2 / 36)
