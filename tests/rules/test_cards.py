"""The Zombie Master's cards: what each does a round after it is shown, and how the squad answers it."""

import math

import pytest
from tabletop import FIRE_MOVE, table

from game.board.board import Terrain
from game.content.content import load_content
from game.model.components import Sheet
from game.model.events import Moved, Noise, PendingEnded
from game.rulesets import RULESETS
from game.session.alarm_preview import added_by_the_round
from game.session.battle_setup import resume

CARDS = load_content().delayed.cards
FAR = "." * 60


def directed(picture, **more):
    return table(picture, director=True, **more)


def happened(game):
    return [event.happens for event in game.seen(PendingEnded)]


def test_a_card_does_nothing_until_the_next_round_begins():
    game = directed("a.b....", harm=6).play_card("collapse", (0, 0)).end()
    assert game.pending and not game.strikes()
    assert not game.end().pending and game.round == 2 and game.struck() == ["a", "b"]


def test_a_car_alarm_draws_a_calm_mob():
    game = directed("a" + "." * 30 + "=" + "." * 10 + "Z").play_card("car_alarm", (30, 0)).to_round(2)
    assert (game.state("Z"), game.spot("Z")) == ("searching", (30, 0))


@pytest.mark.parametrize(
    "card, picture, cell, beside",
    [
        ("car_alarm", "a....=..", (4, 0), (3, 0)),
        ("jammed_door", "a...+..", (4, 0), (3, 0)),
        ("breach", "a...+..", (4, 0), (3, 0)),
        ("they_get_up", "a..........", (7, 0), (6, 0)),
        ("manhole", "a..........", (9, 0), (8, 0)),
    ],
)
def test_a_survivor_who_ends_a_turn_beside_it_stops_it(card, picture, cell, beside):
    assert happened(directed(picture).play_card(card, cell).to_round(2)) == [True]
    game = directed(picture).play_card(card, cell).put("a", beside).to_round(2)
    assert happened(game) == [False] and not (game.mobs or game.seen(Noise))
    assert game.battle.board == game.battle.layout and not game.battle.ground.opened


def test_a_blackout_makes_night_for_its_rounds():
    game, rounds = directed("a...").play_card("blackout"), CARDS["blackout"].night
    assert [game.to_round(n).battle.flow.night for n in range(1, rounds + 3)] == [False, *[True] * rounds, False]


def test_a_jammed_door_shuts_and_must_be_forced():
    game = directed("a.+......").do("move", 5, 0).play_card("jammed_door", (2, 0)).to_round(2)
    assert not game.allows("move", 1, 0) and game.do("move", 3, 0).allows("use", what="force")


@pytest.mark.parametrize("letter", "+g")
def test_a_breach_opens_what_is_shut(letter):
    assert not directed(f"a...{letter}..").play_card("breach", (4, 0)).to_round(2).battle.ground.is_shut((4, 0))


@pytest.mark.parametrize("rules", RULESETS)
def test_a_surge_takes_a_mob_further_for_one_round(rules):
    game = directed(f"a{FAR}Z", rules=rules, reaction=FIRE_MOVE, slow=2).give_trait("Z.0", "boss").to_round(2)
    game.play_card("surge", target="Z").battle.take_events()
    *usual, surged = sorted(len(move.paths[game["Z.0"]]) for move in game.to_round(5).seen(Moved))
    assert len(usual) >= 2 and set(usual) == {surged - load_content().value((CARDS["surge"].gives,), "move")}


@pytest.mark.parametrize("card", ["surge", "scent"])
def test_a_card_on_a_mob_is_lost_with_it(card):
    assert happened(directed(f"a{FAR}Z").play_card(card, target="Z").clear_mobs().to_round(2)) == [False]


def test_a_mob_on_the_scent_hunts_a_hidden_survivor_for_one_round():
    game = directed(f"a{FAR}Z", under={"a": ":"}, test=6).do("hide").play_card("scent", target="Z").to_round(2)
    assert game.has("a", "hidden") and (game.state("Z"), game.prey("Z")) == ("hunting", "a")
    assert game.to_round(3).state("Z") != "hunting"


@pytest.mark.parametrize("rules", RULESETS)
def test_a_collapse_takes_a_share_of_health_from_whoever_stays(rules):
    game = directed("ab.......", rules=rules, harm=6).play_card("collapse", (0, 0)).put("b", (5, 0)).to_round(2)
    lost = {name: game.battle.get(game[name], Sheet).wounds - game.wounds(name) for name in "ab"}
    assert lost == {"a": math.ceil(CARDS["collapse"].hurts.share * game.battle.get(game["a"], Sheet).wounds), "b": 0}


def test_a_collapse_can_miss_and_leaves_rubble_that_a_save_keeps():
    game = directed("a.......", harm=1).play_card("collapse", (0, 0)).to_round(2)
    board = resume(game.battle.snapshot()).board
    assert game.wounds("a") == 4 and (board.letter((1, 0)), board.letter((6, 0))) == (Terrain.RUBBLE, Terrain.OPEN)


def test_a_wall_shields_the_ground_behind_it():
    assert directed("a#b", harm=6).play_card("collapse", (0, 0)).to_round(2).struck() == ["a"]


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("card", ["they_get_up", "manhole"])
def test_a_mob_that_a_card_raises_acts_after_the_squad(card, rules):
    game = directed("ab............", rules=rules).play_card(card, (10, 0)).to_round(2)
    assert list(game.mobs.values()) == [CARDS[card].raises.size]
    assert game.battle.flow.order[-1] == game.battle.mobs()[0] and not game.strikes()


def test_a_searchlight_ends_hiding_raises_the_alarm_and_draws_mobs():
    def after(card):
        game = directed("a" + "." * 18 + "Z", under={"a": ":"}, test=6).do("hide")
        return (game.play_card(card, (0, 0)) if card else game).to_round(2)

    lit, unlit = after("searchlight"), after(None)
    assert (lit.has("a", "hidden"), unlit.has("a", "hidden")) == (False, True)
    assert lit.battle.flow.alarm - unlit.battle.flow.alarm == lit.battle.numbers.alarm.points["spotted"]
    assert lit.state("Z") != "wandering" == unlit.state("Z")


@pytest.mark.parametrize("cell", [(0, 0), (15, 0)])
def test_the_alarm_that_is_shown_for_the_round_s_end_counts_a_searchlight(cell):
    game = directed("a" + "." * 20).play_card("searchlight", cell)
    foreseen = game.battle.flow.alarm + added_by_the_round(game.battle)
    assert game.to_round(2).battle.flow.alarm == foreseen


def test_a_searchlight_that_finds_nobody_does_nothing():
    game = directed("a" + "." * 20).play_card("searchlight", (15, 0)).to_round(2)
    assert happened(game) == [False] and not game.seen(Noise)


@pytest.mark.parametrize("rules", RULESETS)
def test_a_stench_costs_an_action_to_whoever_stays_and_fails_their_nerve(rules):
    roll, face = {"storm": ("nerve", 6), "d20": ("nerve", 20), "tiny": ("test", 1), "paradise": ("check", 1)}[rules]
    game = directed("a........b", rules=rules, **{roll: face}).play_card("stench", (0, 0))
    actions = game.turn.actions
    game.to_round(2)
    assert game.rolled("Nerve") == ["a"]
    assert turn_of(game, "a").actions == actions - 1


def turn_of(game, name):
    while game.active != name:
        game.end()
    return game.turn


@pytest.mark.parametrize("rules", RULESETS)
def test_a_burst_main_halves_the_next_move_of_whoever_stays(rules):
    def inches(game):
        return game.battle.ruleset.allowance(game.battle, game["a"], game.turn)

    game = directed("a" + "." * 20, rules=rules)
    usual = inches(game)
    assert inches(game.play_card("burst_main", (0, 0)).to_round(2)) == usual / 2
    assert inches(game.to_round(3)) == usual
    assert inches(game.play_card("burst_main", (15, 0)).to_round(4)) == usual


@pytest.mark.parametrize("rules", RULESETS)
def test_a_dust_cloud_spoils_the_next_shots_of_whoever_stays(rules):
    armed = {"a": {"weapon": {"range": 24, "damage": 2}}} if rules == "d20" else {}
    game = directed("a.......Z.......", rules=rules, **armed).give_trait("Z", "staggered")
    usual = game.harm("shoot", "Z")
    game.play_card("dust", (0, 0)).to_round(2).put("Z.0", (8, 0))
    assert game.harm("shoot", "Z") < usual and "Half blind" in str(game.preview("shoot", "Z").odds.notes)
    assert not game.end().has("a", "half_blind")
