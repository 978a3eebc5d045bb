"""The Master's bots give a person's orders, know only what a person would, and each plays to its own plan."""

import pytest
from msgspec.structs import replace
from tabletop import masters_turn

from game.ai.master import MASTERS
from game.ai.master.board_reading import BoardReading
from game.dice.dice import SeededDice
from game.model.orders import Done, Lay
from game.systems.master.offers import purse


def turn_of(name, game):
    orders = []
    while not isinstance(order := MASTERS[name].decide(game.battle).order, Done):
        orders.append(order)
        game.session.give(order)
    return orders


def bought(orders):
    return [order for order in orders if isinstance(order, Lay) and order.kind]


@pytest.mark.parametrize("name", MASTERS)
def test_a_bot_changes_nothing_and_does_not_read_the_dice_to_come(name):
    game = masters_turn("arrival", 40.0)
    before = game.session.digest()
    decision = MASTERS[name].decide(game.battle)
    assert game.session.digest() == before and decision.reason.endswith(".")
    game.battle.dice = SeededDice(replace(game.battle.dice.state, drawn=12345))
    assert MASTERS[name].decide(game.battle) == decision


def test_the_route_is_read_from_the_objectives():
    crossing, hold = (BoardReading(masters_turn(mission, 0.0, length=1).battle) for mission in ("arrival", "holdout"))
    assert crossing.route[-1][0] > 60 and crossing.centre[0] < crossing.ahead(1)[0] < crossing.ahead(3)[0]
    assert 8 < crossing.rounds_left <= 11 and hold.rounds_left == 17 and len(hold.route) == 1


def test_paced_fills_a_lull_cheaply_and_keeps_a_reserve():
    game = masters_turn("holdout", 6.0)
    assert [order.size for order in bought(turn_of("paced", game))] == [2] and purse(game.battle) > 0


def test_paced_lets_a_hard_pressed_squad_breathe():
    def spent(tension):
        game = masters_turn("holdout", 90.0)
        game.battle.update_master(tension=(tension,))
        turn_of("paced", game)
        return 90 - purse(game.battle)

    assert spent(0.9) < 10 < spent(0.0)


def test_paced_spends_everything_on_the_climax_unless_half_the_squad_is_down():
    def left(*fallen):
        game = masters_turn("holdout", 30.0)
        game.battle.update_flow(last_round=game.round + 2)
        for name in fallen:
            game.hurt(name)
        turn_of("paced", game)
        return purse(game.battle)

    assert left() < 2 and left("a", "b") == 30


def test_ruthless_saves_up_and_then_sends_quick_mobs_that_meet_the_squad_soon():
    assert not bought(turn_of("ruthless", masters_turn("arrival", 8.0)))
    game = masters_turn("arrival", 40.0)
    first = bought(turn_of("ruthless", game))[0]
    assert first.kind == "infected" and game.from_squad([first.to]) < 24


def test_random_spends_its_budget_too():
    game = masters_turn("holdout", 99.0)
    assert bought(turn_of("random", game)) and purse(game.battle) < 99


@pytest.mark.parametrize(("budget", "word"), [(0.0, "saves up"), (60.0, "builds the pressure")])
def test_paced_says_so_while_it_only_saves(budget, word):
    assert word in MASTERS["paced"].plan(BoardReading(masters_turn("arrival", budget).battle))
