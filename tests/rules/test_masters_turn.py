"""The Zombie Master's turn with the director on: the budget, purchases, and orders to mobs."""

import pytest
from tabletop import field, masters_turn, table

from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.components import Figure
from game.model.events import PendingShown
from game.model.orders import Done, Lay, Part, Play, Send
from game.model.seats import seating_for
from game.session.master_preview import next_income
from game.systems.master.buying import order_for, ways_in
from game.systems.master.cards import deal
from game.systems.master.income import pay_for_a_level, starting_points
from game.systems.master.offers import offers, purse


def offer(game, **wanted):
    return next(one for one in offers(game.battle) if all(getattr(one, key) == value for key, value in wanted.items()))


def buy(game, waits=False, **wanted):
    taken = [marker.cell for marker in game.markers]
    cell = next(cell for cell in ways_in(game.battle) if cell not in taken)
    game.session.give(order_for(offer(game, **wanted), cell, waits))
    return game


def test_the_starting_horde_costs_no_more_than_its_budget_and_keeps_its_distance():
    game = field("holdout", director=True)
    prices = {(one.kind, one.size): one.price for one in offers(game.battle)}
    kinds = {name: game.battle.get(game.battle.members(game[name])[0], Figure).kind for name in game.mobs}
    cost = sum(prices[kinds[name], size] for name, size in game.mobs.items())
    points = starting_points(game.battle, game.battle.mission)
    assert points - min(price for (kind, _), price in prices.items() if kind) < cost <= points
    assert all(game.from_squad(game.cells(name)) >= game.battle.mission.distance for name in game.mobs)


def test_threat_grows_with_the_squad_the_difficulty_and_the_handicap():
    def threat(squad=4, **terms):
        battle = field("holdout", squad, director=True, **terms).battle
        return starting_points(battle, battle.mission), pay_for_a_level(battle)

    for less, more in ((threat(2), threat()), (threat(), threat(7)), (threat(difficulty="easy"), threat())):
        assert less[0] < more[0] and less[1] < more[1]


def test_a_bought_mob_has_the_size_and_boss_that_were_paid_for():
    game = masters_turn("holdout", 50.0, level=5)
    howler = offer(game, boss="howler")
    buy(game, boss="howler").session.give(Done())
    (mob,) = game.battle.mobs()
    assert purse(game.battle) == 50 - howler.price and len(game.battle.members(mob)) == howler.size
    assert [game.battle.get(boss, Figure).kind for boss in game.battle.bosses(mob)] == ["howler"]


def test_a_larger_mob_costs_more_for_each_figure():
    mobs = [one for one in offers(masters_turn("holdout", 50.0).battle) if one.kind == "infected"]
    each = [one.price / one.size for one in mobs]
    assert len(mobs) >= 3 and each == sorted(each) and each[0] < each[-1]


def test_bosses_are_not_for_sale_below_the_level_that_the_text_gives():
    assert not any(one.boss for one in offers(masters_turn("holdout", 50.0, level=2).battle))


@pytest.mark.parametrize(
    "order, words",
    [
        (Lay((0, 0), "zombie", 99), "No such mob"),
        (Lay((0, 0), "infected"), "the budget is 3"),
        (Lay((36, 24)), "on an edge or in a building"),
        (Play("no such card"), "not in the Master's hand"),
        (Send("nobody", (1, 1)), "nobody"),
    ],
)
def test_a_wrong_order_is_refused_with_its_reason(order, words):
    assert words in masters_turn("holdout", 3.2).session.refusal(order)


def test_only_so_many_markers_are_laid_in_a_round():
    game = masters_turn("holdout", 50.0)
    for _ in range(game.battle.numbers.director.markers_a_round):
        buy(game, kind=None)
    assert "may be laid in a round" in game.session.refusal(Lay(ways_in(game.battle)[-1]))


def test_a_mission_that_counts_its_mobs_counts_the_points_spent():
    game = masters_turn("search_and_destroy", 50.0, due=6)
    game.battle.update_flow(mobs_due=2)
    game.battle.update_master(spent=0.0)
    assert buy(game, kind="zombie", size=2).battle.flow.mobs_due == 2
    assert buy(game, kind="infected", size=7).battle.flow.mobs_due == 0
    assert "no more mobs" in game.session.refusal(Lay(ways_in(game.battle)[-1], "zombie"))


ROOMS = """
        a#..................Z.........
        .#..........................Y.
        .############################.
        ..............................
        """


def at_upkeep(picture, **more):
    game = table(picture, mission="holdout", director=True, **more)
    game.session.master = None
    return game.end()


def test_an_ambush_lies_still_while_another_marker_creeps():
    game = at_upkeep(ROOMS)
    game.battle.update_flow(budget=9.0)
    for order in (Lay((14, 0), waits=True), Lay((16, 0)), Done()):
        game.session.give(order)
    still, creeping = game.end().markers
    assert still.cell == (14, 0) and creeping.cell != (16, 0)


def test_one_idle_mob_a_round_is_sent_and_it_acts_last():
    game = at_upkeep(ROOMS)
    game.session.give(Send("Z", (10, 3)))
    assert "Only one mob" in game.session.refusal(Send("Y", (10, 3)))
    game.session.give(Done())
    assert (game.state("Z"), game.spot("Z"), game.order[-1]) == ("searching", (10, 3), "Z")


def test_a_hunting_mob_cannot_be_sent_and_its_boss_can_be_parted_from_it():
    game = at_upkeep("a" + "." * 60 + "ZZZ", Z={"boss": "prowler"})
    assert "is hunting" in game.session.refusal(Send("Z", (30, 0)))
    game.session.give(Part("Z"))
    assert sorted(game.mobs.values()) == [1, 2] and "no boss" in game.session.refusal(Part("Z"))


def test_one_card_is_played_in_a_round_and_the_alarm_deals_another():
    game = masters_turn("holdout", 50.0)
    game.battle.update_master(hand=("stench", "dust"))
    game.session.give(Play("stench", (5, 5)))
    assert len(game.seen(PendingShown)) == 1 and "Only one card" in game.session.refusal(Play("dust", (5, 5)))
    game.battle.update_flow(alarm=game.battle.numbers.alarm.level)
    game.session.give(Done())
    while not game.battle.flow.prompt:
        game.end()
    assert len(game.battle.flow.master.hand) == 2


def test_the_tension_rises_with_wounds_and_then_ebbs():
    game = field("holdout", director=True, handicap=0.0).hurt("a", 2).to_round(3)
    hurt, later = game.battle.flow.master.tension
    assert hurt > later > 0


def test_gunfire_wakes_only_the_sleepers_close_by():
    sleepers = [{"at": [3, 2]}, {"at": [18, 2]}]
    game = table("a.........Z.........\n" + "#" * 20 + "\n" + "." * 20, director=True, sleepers=sleepers)
    assert len(game.preview("shoot", "Z").turned_over) == 1
    assert [marker.cell for marker in game.do("shoot", "Z").markers] == [(18, 2)]


def test_a_full_hand_loses_its_oldest_card():
    game = masters_turn("holdout", 0.0)
    game.battle.update_master(hand=("stench", "dust", "surge"), dealt=game.battle.flow.master.dealt - 1)
    deal(game.battle)
    assert game.battle.flow.master.hand[:2] == ("dust", "surge") and len(set(game.battle.flow.master.hand)) == 3


@pytest.mark.parametrize("mission", ["seize_the_fort", "clinic"])
def test_each_round_pays_a_person_enough_for_the_cheapest_mob(mission):
    battle = launch_skirmish(Skirmish(mission, squad=2, seating=seating_for(1, versus=True))).session.battle
    assert next_income(battle) >= min(one.price for one in offers(battle) if one.kind)
