"""The bosses' wind-ups: what each does as its boss's next turn begins, and how the squad answers it."""

import math

import pytest
from tabletop import table

from game.content.content import load_content
from game.model.components import Sheet
from game.model.events import Attacked, Moved, Noise, PendingEnded, PendingShown
from game.rulesets import RULESETS
from game.systems.horde.forecast import forecast
from game.systems.master.wind_ups import USUAL, wind_up_of

WIND_UPS = load_content().delayed.wind_ups
BOSSES = [kind for kind in WIND_UPS if kind != USUAL]
FENCED = "a........w........Z"  # The boss sees the survivor, and cannot reach them.


def wound_up(kind, picture=FENCED, **more):
    """Return the table as it begins, when the boss has marked the survivor and will strike after their turn."""
    return table(picture, director=True, Z={"kind": kind}, harm=6, **more)


def happened(game):
    return [event.happens for event in game.seen(PendingEnded)]


def harm_in(game):
    return [strike.wounds for attack in game.seen(Attacked) if attack.style == "hazard" for strike in attack.strikes]


def test_no_boss_winds_up_without_the_director():
    assert not table(FENCED, Z={"kind": "skinner"}).to_round(2).pending


@pytest.mark.parametrize("kind", BOSSES)
def test_a_boss_marks_a_survivor_and_strikes_only_after_their_turn(kind):
    game = wound_up(kind, initiative=[1, 1, 6, 6])
    assert [(one.effect, one.cell) for one in game.pending] == [(kind, (0, 0))]
    assert game.order == "aZ" and happened(game) == [] and happened(game.end()) == [True]


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("kind", BOSSES)
def test_it_does_what_its_data_says_to_whoever_stays(kind, rules):
    effect, game = WIND_UPS[kind], wound_up(kind, rules=rules)
    game.battle.take_events()
    game.end()
    whole = game.battle.get(game["a"], Sheet).wounds
    assert harm_in(game) == ([math.ceil(effect.hurts.share * whole)] if effect.hurts else [])
    assert effect.nerve is None or "a" in game.rolled("Nerve")
    assert effect.gives is None or game.has("a", effect.gives)
    assert not effect.noise or effect.noise in [noise.radius for noise in game.seen(Noise)]
    assert not effect.raises or effect.raises.size in game.mobs.values()


@pytest.mark.parametrize("kind", BOSSES)
def test_whoever_leaves_the_mark_is_spared(kind):
    effect, game = WIND_UPS[kind], wound_up(kind).do("move", 6, 0).end()
    assert happened(game) == [True] and not harm_in(game) and not (effect.gives and game.has("a", effect.gives))
    assert "(Nerve)" not in game.log.split("takes effect.\n")[1].splitlines()[0]


@pytest.mark.parametrize("kind", BOSSES)
def test_a_stagger_or_the_boss_s_end_stops_it(kind):
    assert happened(wound_up(kind, a={"kind": "sniper"}, sight=6).use("stagger", target="Z").end()) == [False]
    assert happened(wound_up(kind).clear_mobs().end()) == [False]


def test_a_pounce_lands_on_the_mark_and_takes_the_hunter_s_turn():
    game = wound_up("hunter", reaction=6).do("move", 2, 0).end()
    first_round = game.log.split("Round 2")[0]
    assert [move.paths[game["Z.0"]][-1] for move in game.seen(Moved) if move.manner == "jump"] == [(0, 0)]
    assert "“Pounce” takes effect" in first_round and "strikes" not in first_round


def test_a_boss_rests_for_a_round_and_then_marks_and_acts_last_whatever_it_rolled():
    game = wound_up("skinner", initiative=[1, 1, 6, 6])
    assert not game.to_round(3).seen(PendingShown)[2:] and game.order == "Za"
    assert game.to_round(4).pending and game.order == "aZ" and happened(game) == [True]


def test_a_boss_out_of_range_marks_nothing():
    assert not wound_up("skinner", "a" + "." * int(WIND_UPS["skinner"].range) + "w.Z").pending


def test_every_boss_has_a_wind_up():
    battle = wound_up("skinner").battle
    bosses = [kind for kind, undead in battle.content.undead.items() if undead.boss_of]
    assert {wind_up_of(battle, kind) for kind in bosses} == set(BOSSES)


def test_overwatch_answers_a_pounce_once_it_has_landed():
    game = wound_up("hunter", "a" + "." * 8 + "w" + "." * 14 + "Z")
    game.battle.take_events()
    assert [attack.style for attack in game.do("overwatch").seen(Attacked)][:2] == ["hazard", "shot"]


def test_a_hunter_that_pounces_out_of_its_mob_has_its_next_turn():
    game = table("a..........ZZZ", Z={"kind": "infected", "boss": "hunter"}, director=True, hit=1, harm=1).to_round(2)
    hunter = next(mob for mob in game.battle.mobs() if game.battle.bosses(mob))
    assert len(game.battle.members(hunter)) == 1 and forecast(game.battle, hunter).deed != "idle"
