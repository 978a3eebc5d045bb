"""The incoming odds and the red ground allow for the Master's cards and the bosses' wind-ups."""

import random

import pytest
from tabletop import FIRE_MOVE, order, table

from game.content.content import load_content
from game.rulesets import RULESETS
from game.session.report import preview_report
from game.sim.ground_audit import GroundAudit, ground_risks
from game.systems.alerting import update_noticing

DELAYED = load_content().delayed
MOB_FIRST = [1, 1, 6, 6]


def risk(game, *args):
    return game.session.danger(order(*args or ["end"])).risk(game["a"])


def dangerous_cells(game):
    """Try every cell in reach with the true look-ahead, and return how many were dangerous. All must be red."""
    audit = GroundAudit(cells=999)
    audit.check(game.battle, random.Random(0))
    assert not audit.missed
    return audit.dangerous


def chance_of(effect):
    return pytest.approx((7 - effect.hurts.on) / 6, abs=0.001)


@pytest.mark.parametrize("rules", RULESETS)
def test_a_card_s_harm_is_in_the_odds_and_is_named(rules):
    game = table("a.........", director=True, rules=rules).play_card("collapse", (0, 0))
    assert risk(game).hurt == chance_of(DELAYED.cards["collapse"])
    assert [game.battle.name(mark) for mark in risk(game).marks] == ["Collapse"]
    assert not risk(game, "move", 4, 0).hurt
    assert dangerous_cells(game) == len(ground_risks(game.battle).attacked) > 0


@pytest.mark.parametrize("kind", ["hunter", "skinner", "eidolon"])
def test_a_wind_up_s_harm_is_in_the_odds_and_its_mob_is_named(kind):
    game = table("a........w........Z", director=True, Z={"kind": kind})
    danger = preview_report(game.session, order("end"))["danger"]
    assert danger["hurt"] >= (7 - DELAYED.wind_ups[kind].hurts.on) / 6 - 0.001 and danger["mobs"] == ["Z"]
    assert risk(game).marks and dangerous_cells(game)


def test_a_wind_up_that_is_stopped_is_no_danger():
    game = table("a........w........Z", director=True, Z={"kind": "skinner"}, a={"kind": "sniper"})
    assert risk(game).hurt and not game.session.danger(order("use", what="stagger", target="Z")).risk(game["a"]).hurt
    assert not ground_risks(game.use("stagger", target="Z").battle).attacked


def test_the_odds_go_on_from_where_a_pounce_lands():
    out_of_range = "a........w" + "." * int(DELAYED.wind_ups["hunter"].range - 8) + "Z"
    game = table(out_of_range, director=True, Z={"kind": "hunter"}, reaction=FIRE_MOVE)
    game.script(initiative=MOB_FIRST).to_round(2)
    assert risk(game, "move", 5, 0).mobs == (game["Z"],) and dangerous_cells(game)


def check_it_brings_the_mob_into_reach(picture, card, trait, **aim):
    """The mob acts first in the next round."""
    game = table(picture, director=True, initiative=MOB_FIRST, reaction=FIRE_MOVE)
    update_noticing(game.give_trait("I", trait).give_trait("I.0", trait).battle)
    before, red = risk(game), ground_risks(game.battle).attacked
    game.play_card(card, **aim)
    assert not before.hurt and risk(game).mobs == (game["I"],)
    assert dangerous_cells(game) and ground_risks(game.battle).attacked > red


def test_a_surge_is_in_the_odds():
    check_it_brings_the_mob_into_reach("a" + "." * 28 + "I", "surge", "last_of_them", target="I")


def test_a_mob_on_the_scent_is_in_the_odds():
    check_it_brings_the_mob_into_reach("a#............I ..", "scent", "staggered", target="I")


def test_a_breach_is_in_the_odds():
    check_it_brings_the_mob_into_reach("a.......+.I", "breach", "staggered", to=(8, 0))


def test_a_mark_that_waits_for_the_next_round_s_end_is_no_danger_before_the_next_turn():
    game = table("a........w........Z", director=True, Z={"kind": "skinner"}, initiative=MOB_FIRST).to_round(3)
    assert game.pending and not risk(game).hurt and not ground_risks(game.battle).attacked
    assert risk(game.end()).marks
