"""Initiative, intents, hold and undo."""

import pytest
from tabletop import FIRE_MOVE, table

from game import Refused


def test_the_highest_2d6_plus_initiative_acts_first():
    assert table("abc", c={"i": 6}, initiative=[1, 2, 4, 3, 2, 3]).order == "cba"


def test_tied_survivors_roll_again_once_and_then_go_in_squad_order():
    assert table("ab", initiative=[3, 3, 3, 3, 1, 1, 2, 2]).order == "ba"
    game = table("ab")
    assert game.order == "ab" and game.rolled("Initiative") == ["a", "b", "a", "b"] * 2  # this round, and the next


@pytest.mark.parametrize("i, second_round", [(3, "aIZ"), (2, "IaZ")])
def test_survivors_go_first_in_round_one_and_win_ties_and_slow_mobs_go_last(i, second_round):
    game = table("a..............................Z.........I", a={"i": i}, Z={"i": 10})
    assert game.order == "aIZ" and "Z" not in game.rolled("Initiative")
    assert game.end().order == second_round


def test_every_mob_rolls_its_intent_before_anyone_acts_and_hunters_announce_theirs():
    game = table("a..........Z...I....................Y", reaction=FIRE_MOVE, slow=[2, 5], run=4)
    assert (game.intent("Z").reaction, game.intent("Z").move) == ("fire_move", 5)
    assert (game.intent("I").reaction, game.intent("I").move, game.intent("I").run) == (None, 6, 4)
    assert [game.intent(mob).announced for mob in "ZIY"] == [True, True, False]


def test_a_mob_rolls_its_intent_when_it_starts_hunting():
    game = table("a..................Z", reaction=[3, 3, 6, 6]).do("move", 1, 0)
    assert game.intent("Z").reaction == "fire_move"


def test_a_mob_rolls_its_intent_only_once_a_round():
    game = table(".a.................Z", reaction=[3, 3, 6, 6]).do("move", 0, 0)
    assert game.state("Z") == "searching"
    assert game.do("move", 1, 0).intent("Z").reaction == "fire_move"
    assert game.end().intent("Z").reaction == "charge"


def test_a_survivor_has_two_actions_and_ends_only_when_told():
    game = table("ab").do("focus").do("evade")
    assert game.active == "a" and game.refusal("hide") == "No actions left."
    assert game.end().active == "b"


def test_hold_goes_as_late_as_it_may_but_not_past_the_slow():
    game = table("abc..............................I.........Z").do("hold")
    assert (game.order, game.active) == ("bcIaZ", "b")


def test_hold_can_wait_until_after_a_chosen_survivor():
    game = table("abc..............................Z")
    assert not game.allows("hold", after="Z")
    assert game.do("hold", after="b").order == "bacZ"


def test_hold_keeps_the_dice_and_costs_two_on_the_next_initiative_only():
    game = table("ab", a={"i": 4}, run=[2, 5], night=True, sight=[1, 1, 6, 6]).do("hold").end()
    assert (game.active, game.turn.run, game.turn.sight, game.turn.actions) == ("a", 2, 6, 2)
    assert game.end().order == "ba"
    assert game.end(2).order == "ab"


def test_hold_is_allowed_once_a_round():
    assert "once a round" in table("abc").do("hold", after="b").end().refusal("hold")


def test_hold_is_allowed_only_before_acting():
    assert "before acting" in table("ab").do("focus").refusal("hold")


def test_hold_needs_someone_to_wait_for():
    assert "Nobody is left" in table("a..............................Z").refusal("hold")


def test_undo_takes_back_quiet_orders_one_by_one():
    game = table("a+........")
    start = game.session.digest()
    game.do("move", 3, 0).do("focus").session.undo()
    assert (game.at("a"), game.has("a", "focused"), game.turn.actions) == ((3, 0), False, 1)
    game.session.undo()
    assert game.session.digest() == start and game.battle.ground.is_shut((1, 0))
    assert game.battle.occupant == {(0, 0): game["a"]} and not game.session.can_undo


@pytest.mark.parametrize(
    "last, reason", [(("hide",), "Dice were rolled"), (("move", 3, 0), "stirred"), (("end",), "Nothing to undo")]
)
def test_undo_stops_at_a_die_a_stirred_mob_or_the_end_of_the_activation(last, reason):
    game = (
        table("""
        a....................Z
        #.....................
        """)
        .do("focus")
        .do(*last)
    )
    with pytest.raises(Refused, match=reason):
        game.session.undo()
