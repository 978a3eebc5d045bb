"""The Zombie Master: the schedule, face-down markers, difficulty, and waiting for contact."""

import pytest
from tabletop import Table, field, table

from game.ai import make_bot
from game.ai.march import Halt
from game.ai.wait_for_contact import WaitForContact
from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.components import Contact
from game.model.events import Appeared

CORNER = """
        a#....................
        .#....................
        ......................
        """


@pytest.mark.parametrize(
    "faces, kind", [((1, 2), "turned"), ((2, 2), "zombie"), ((4, 4), "zombie"), ((4, 5), "infected")]
)
def test_a_roll_of_2d6_decides_the_kind_of_a_mob(faces, kind):
    assert {mob.kind for mob in field("holdout", kind=faces).seen(Appeared)} == {kind}


@pytest.mark.parametrize("difficulty, rounds", [("easy", [6]), ("normal", [4, 7]), ("hard", [3, 5, 7])])
def test_difficulty_changes_the_schedule(difficulty, rounds):
    assert field("salvaging", 1, difficulty=difficulty).to_round(7).arrivals() == rounds


@pytest.mark.parametrize("do", ["shoot", "charge", "hide"])
def test_difficulty_never_changes_the_odds(do):
    def chances(difficulty):
        game = table(
            """
            a...II
            #.....
            """,
            mission="holdout",
            level=10,
            difficulty=difficulty,
            I={"boss": "skinner"},
        )
        preview = game.put("I.0", (5, 1)).preview(do, "I") if do != "hide" else game.clear_mobs().preview(do)
        return preview.odds, preview.chance

    assert chances("easy") == chances("normal") == chances("hard")


@pytest.mark.parametrize("mission, held", [("seize_the_fort", True), ("salvaging", False)])
def test_half_the_squad_down_holds_back_what_the_mission_does_not_demand(mission, held):
    game = field(mission, 2).hurt("b").to_round(5)
    assert game.said("holds a mob back") == held == (not game.arrivals())


@pytest.mark.parametrize("kind, mobs", [("infected", 1), (None, 0)])
def test_a_marker_turns_over_when_seen_as_previewed_and_for_good(kind, mobs):
    game = table(CORNER)
    marker = game.lay_marker((15, 2), kind)
    assert not game.preview("move", 0, 1).turned_over and game.preview("move", 0, 2).turned_over == [marker]
    assert len(game.do("move", 0, 2).mobs) == mobs and not game.markers and not game.session.can_undo


def test_a_marker_creeps_six_and_turns_over_within_six_through_a_wall():
    game = table("""
        a.............................
        #############################.
        ..............................
        """)
    game.lay_marker((14, 2), None)
    assert game.end().markers[0].cell == (20, 2)
    assert not game.put("a", (13, 0)).do("move", 15, 0).markers


def test_a_marker_with_no_way_to_the_squad_turns_over():
    game = table("a+....................")
    game.lay_marker((15, 0), "zombie")
    assert len(game.end().mobs) == 1


def test_a_revealed_mob_keeps_clear_of_the_walk_that_found_it():
    game = table(
        """
        a#....................
        ......................
        """
    )
    game.lay_marker((6, 1), "infected")
    game.do("move", 5, 1)
    assert game.battle.occupant[5, 1] == game["a"] and game.mobs == {"Infected 1": 7}
    assert game.from_squad(game.cells("Infected 1")) >= 2


def test_a_revealed_mob_does_not_give_away_a_hidden_survivor():
    game = table(
        """
        a..............Z
        ################
        ................
        """,
        test=6,
    ).do("hide")
    game.lay_marker((7, 2), "zombie")
    assert not game.alerts("move", 2, 0)
    assert len(game.do("move", 2, 0).mobs) == 2 and game.has("a", "hidden") and game.state("Z") != "hunting"


@pytest.mark.parametrize("name", ["veteran", "sprinter", "random"])
def test_bots_never_look_under_a_marker(name, monkeypatch):
    game = Table(launch_skirmish(Skirmish("search_and_destroy", director=True, squad=2)).session)
    game.lay_marker(game.cells(next(iter(game.mobs)))[0], "infected")
    bot = make_bot(name, 1)
    while game.round < 5 and not game.outcome:
        with monkeypatch.context() as patch:
            patch.setattr(Contact, "kind", property(lambda _: pytest.fail("a bot read a marker")))
            decision = bot.decide(game.battle)
        game.session.give(decision.order, undoable=False)


def wait(game):
    waiting = WaitForContact(game.battle)
    with pytest.raises(Halt) as halt:
        for _ in range(99):
            game.session.take_events()
            game.session.give(waiting.next_order(game.battle))
            waiting.witness(game.battle.events)
    return str(halt.value)


def test_waiting_stands_on_overwatch_for_at_most_twelve_rounds():
    game = table("ab.........#.........Z")
    assert "no contact" in wait(game) and game.round == 13 and game.has("b", "watching")


def test_waiting_ends_when_a_hunting_mob_is_in_sight():
    assert "in sight" in wait(table("a............Z"))


def test_waiting_ends_when_a_marker_turns_out_to_be_a_mob():
    game = table("""
        a#..............................
        .#..............................
        ................................
        """)
    game.lay_marker((30, 0), "zombie")
    assert "Zombie mob A" in wait(game)
