"""Objectives, jobs, civilians, sleepers and warnings, played through the real screen."""

import pygame
import pytest

from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.components import Rising
from game.systems.damage import kill
from game.systems.story.civilians import leader_of
from game.ui.battle.hud.objective import objective_panel
from game.ui.battle.hud.objective_rows import Row, rows_of
from game.ui.battle.hud.prompts import advice_of
from game.ui.battle.hud.subjects import readout_of
from game.ui.battle.input.turn_controller import CALL_PAUSE, DECIDED_PAUSE, UNDO_PAUSE
from game.ui.battle.playback.view import BattleView
from game.ui.battle.seek import seek_to
from tests.screenplay import Player

ROOM = ["." * 40] * 2 + ["." * 14 + "#####" + "." * 21, "." * 14 + "+...#" + "." * 21, "." * 14 + "#####" + "." * 21]
BOARD = ROOM + ["." * 40] * 16
LAST = {"id": "last", "label": "Last the night", "kind": "survive", "rounds": 20}
POWER = {"id": "power", "label": "Start the pump", "kind": "use", "area": [13, 10], "actions": 2}
REYES = {"name": "Reyes", "at": [9, 10]}
AMBUSH = {"spawn": "zombie", "size": 1, "at": [38, 19], "name": "Lurkers"}


def staged(speed="instant", objectives=(LAST,), **scenario):
    scenario.setdefault("survivors", [{"name": "a", "at": [10, 10]}])
    return Player(speed=speed).stage(board=BOARD, objectives=list(objectives), **scenario)


def escorting(**scenario):
    """Return a game in which Reyes follows the survivor, who has both actions."""
    player = staged(civilians=[REYES], **scenario)
    player.click((9, 10))
    assert leader_of(player.battle, player.entity("Reyes")) == player.entity("a")
    return player


def words(player):
    builder = player.scene.builder
    readout = readout_of(player.battle, builder.threats, builder.hover)
    return " | ".join([readout.title, readout.subtitle, *(f"{line.text} {line.value}" for line in readout.lines)])


def at_cursor(player):
    tag, _ = player.scene.tags.order.of(player.scene.builder.hover)
    return " | ".join([tag.text, *(text for text, _ in tag.rows)])


def advice(player):
    scene = player.scene
    return advice_of(scene.session, scene.builder, scene.controller, player.app.keys)[0]


def rows(player):
    player.scene.hud.refresh_all()
    return {row.text: row for row in player.scene.hud.panels["objective"].shows}


def test_only_open_objectives_are_marked_and_undo_takes_back_their_news():
    first = {"id": "first", "label": "Reach the gate", "kind": "reach", "area": [12, 10]}
    mast = {"id": "mast", "label": "Reach the mast", "kind": "reach", "area": [39, 20], "after": "first", "by_round": 3}
    player = staged(objectives=[first, mast])
    view, news = player.scene.view, player.scene.animator.news
    assert [place.label for place in view.places] == ["Reach the gate"]
    assert (rows(player)["Reach the mast"].icon, rows(player)["Reach the mast"].rounds_left) == ("lock", 3)
    player.click((12, 10))
    player.look()
    assert news.shown == (("done", "Reach the gate"), ("open", "Reach the mast"))
    assert [tag.text for tag in player.scene.tags.pointers] == ['Reach the mast  ·  29"']
    assert rows(player)["Reach the gate"].icon == "tick"
    player.key("z")
    assert [place.label for place in view.places] == ["Reach the gate"] and not news.shown
    assert rows(player)["Reach the gate"].icon == "diamond"


def test_eight_long_objectives_leave_room_under_the_panel():
    Player()
    row = Row("diamond", "Hold the yard while the pumps fill the big tanks", "10 / 12", "gold", "white", True, 12)
    assert objective_panel("Title", (row,) * 8 + (Row("clock", "Rounds left", "3", "gold"),) * 5, 0.8).height <= 400


def test_a_click_walks_up_to_a_job_and_the_next_works_at_it():
    player = staged(objectives=[POWER])
    player.click((13, 10))
    assert player.cell_of("a") == (12, 10)
    assert "Work" in [action.name for action in player.scene.builder.actions]
    player.click((13, 10))
    assert player.scene.view.places[0].note == rows(player)["Start the pump"].value == "1 / 2"


def test_a_cache_is_found_and_searched_by_keys_alone():
    player = staged(caches=[{"name": "Locker", "at": [13, 12]}])
    player.key("tab")
    assert "Locker" in words(player) and "1 action  ·  Med-kit" in words(player)
    player.key("return", "8", "return")
    assert "med_kit" in player.battle.traits(player.entity("a"))
    assert not player.scene.view.places and not player.scene.view.markers


def test_a_decided_mission_ends_with_an_action_left():
    player = staged(objectives=[POWER | {"area": [11, 10], "actions": 1}])
    battle = player.battle
    player.click((11, 10))
    assert battle.flow.outcome is None and "decided" in advice(player)
    player.wait(DECIDED_PAUSE + 0.2)
    assert battle.flow.outcome == "won"


def test_leaving_with_an_objective_open_takes_a_second_press():
    player = staged(objectives=[POWER, {"id": "out", "label": "Get out", "kind": "leave", "area": [10, 10]}])
    battle, me = player.battle, player.entity("a")
    assert "Not done: Start the pump" in advice(player)
    player.key("space")
    assert battle.status(me) == "standing"
    player.key("space")
    assert battle.status(me) == "out"


def test_a_walk_shows_who_joins_and_where_they_will_follow():
    player = staged(civilians=[{"name": "Reyes", "at": [13, 10]}])
    player.click((13, 10))
    player.key("z")
    player.hover((12, 10))
    assert "Reyes will join" in at_cursor(player)
    player.click((12, 10))
    foreseen = player.hover((12, 13)).escort.paths[player.entity("Reyes")][-1]
    player.click((12, 13))
    player.key("space")
    assert player.cell_of("Reyes") == foreseen != (13, 10)
    assert player.scene.view.figures == BattleView.of(player.battle).figures


def test_a_spent_turn_leaves_time_to_say_stay():
    player = escorting()
    player.click((17, 10))
    player.wait(UNDO_PAUSE + 0.5)
    player.key("8")
    player.wait(CALL_PAUSE + 1)
    assert player.battle.flow.round == 1
    player.key("return")
    player.wait(CALL_PAUSE + 0.2)
    assert (player.battle.flow.round, player.cell_of("Reyes")) == (2, (9, 10))


def noticed_following():
    """Return a game in which a mob behind the room's wall senses whoever comes as near as the follower will."""
    player = escorting(mobs=[{"name": "m", "at": [[16, 3]]}])
    player.battle.place(player.entity("Reyes"), (21, 8))
    player.battle.place(player.entity("a"), (10, 8))
    player.scene.view.match(player.battle)
    player.scene.controller.rewound()
    return player


def test_ending_a_turn_that_gets_a_follower_noticed_takes_a_second_press():
    player = noticed_following()
    assert "Reyes follows and m" in advice(player)
    player.key("space")
    assert player.battle.flow.round == 1 and "will notice Reyes" in at_cursor(player)
    assert "No mob will notice" not in words(player)
    player.key("space")
    assert player.battle.flow.round == 2


def test_waiting_halts_before_a_follower_is_noticed():
    player = noticed_following()
    player.key("t")
    player.wait(0.2)
    assert "would notice Reyes" in player.scene.controller.notice and player.battle.flow.round == 1


def test_a_dead_civilian_lies_there_until_they_rise():
    player = staged(civilians=[{"name": "Reyes", "at": [30, 10]}])
    battle, reyes = player.battle, player.entity("Reyes")
    battle.world.put(reyes, Rising())
    kill(battle, reyes)
    assert not BattleView.of(battle).figures[reyes].elsewhere
    player.key("space")
    assert battle.mobs() and player.scene.view.figures[reyes].elsewhere
    assert BattleView.of(battle).figures[reyes].elsewhere


def test_sleepers_look_the_same_whatever_they_are():
    seen = []
    for entry in {"kind": "zombie"}, {"kind": "infected", "name": "Patients", "boss": "prowler"}:
        player = staged(sleepers=[{"at": [16, 3], **entry}])
        player.hover((16, 3))
        player.settle().look()
        player.scene.hud.refresh_all()
        seen.append((words(player), pygame.image.tobytes(player.look(), "RGB")))
    assert seen[0] == seen[1] and "does not move" in seen[0][0]


@pytest.mark.parametrize(("cell", "legs", "warns"), [((13, 10), 1, False), ((17, 10), 2, True)])
def test_the_second_leg_of_a_move_warns_of_what_it_stirs(cell, legs, warns):
    player = staged(events=[{"when": {"entered": [17, 10]}, "do": [AMBUSH]}])
    assert len(player.hover(cell).orders) == legs
    assert ("will stir" in at_cursor(player), "cannot be undone" in words(player)) == (warns, warns)


def test_a_march_halts_before_it_stirs_something_and_when_someone_speaks():
    events = [
        {"when": {"entered": [16, 0, 1, 21]}, "do": [{"say": "Quiet now."}]},
        {"when": {"entered": [28, 0, 1, 21]}, "do": [{"noise": 2, "at": [0, 0]}]},
    ]
    player = staged(events=events)
    controller = player.scene.controller
    player.key("m")
    player.click((36, 10))
    player.wait(1)
    assert "someone speaks" in controller.notice
    player.key(",")
    player.wait(1)
    assert "would stir something" in controller.notice and player.cell_of("a")[0] < 28
    player.key(",")
    player.wait(1)
    assert player.cell_of("a")[0] > 28


def test_what_an_event_does_is_seen_in_play_and_after_a_seek():
    deeds = [{"lock": [14, 3]}, {"night": True}, AMBUSH]
    player = staged("1x", events=[{"when": {"entered": [11, 10]}, "do": deeds}])
    scene = player.scene
    view, camera, shown = scene.view, scene.camera_control.camera, False
    player.click((11, 10))
    for _ in range(90):
        player.tick(0.05)
        shown |= bool(view.mobs) and camera.shows((38.5, 19.5))
    assert shown and view.night and view.locked == {(14, 3)}
    player.hover((14, 3))
    assert "Locked door" in words(player)
    record = scene.session.recorder.record
    for position in 0, 1:
        seek_to(scene, record, record.states(), position)
        assert (view.night, bool(view.locked), scene.animator.news.shown) == (bool(position), bool(position), ())


def test_news_of_an_arrival_does_not_outlast_the_next_round():
    player = staged(events=[{"when": {"round": 2}, "do": [AMBUSH]}])
    shown = []
    for _ in range(3):
        player.wait(0.4)
        player.key("space")
        player.wait(0.1)
        shown.append((player.battle.flow.round, len(player.scene.animator.news.shown)))
    assert shown == [(2, 1), (3, 1), (4, 0)]


def test_news_goes_with_its_mob_and_gives_way_to_later_news_of_its_objective():
    gate = {"id": "gate", "label": "Reach the gate", "kind": "reach", "area": [12, 10], "optional": True}
    mast = gate | {"id": "mast", "label": "Reach the mast", "area": [14, 10], "after": "gate"}
    events = [{"when": {"done": "gate"}, "do": [AMBUSH]}, {"when": {"done": "mast"}, "do": [{"kill": "Lurkers"}]}]
    player = staged(objectives=[LAST, gate, mast], events=events)
    news = player.scene.animator.news
    player.click((12, 10))
    assert [item.kind for item in news.shown] == ["done", "open", "arrival"]
    player.click((14, 10))
    assert news.shown == (("done", "Reach the gate"), ("done", "Reach the mast"))


DELIVER = {"id": "deliver", "label": "Bring Reyes", "kind": "escort", "who": "Reyes", "area": [11, 8, 6, 6]}


def test_a_move_that_wins_says_so_and_names_the_optional_objective_that_it_gives_up():
    player = escorting(objectives=(DELIVER, POWER | {"optional": True, "area": [30, 10]}))
    player.hover((7, 10))
    assert "Wins" not in words(player.settle()) + at_cursor(player)
    player.hover((14, 10))
    assert "Wins as the turn ends | Not done: Start the pump." in at_cursor(player.settle())
    assert "Wins as the turn ends  | Not done: Start the pump." in words(player)
    player.click((14, 10))
    assert advice(player.settle()) == "Ending the turn now wins the mission. Not done: Start the pump."
    player.key("space")
    assert player.battle.flow.outcome == "won"


def test_a_win_that_hangs_on_the_dice_is_not_promised():
    hunt = {"id": "hunt", "label": "Kill it", "kind": "kill", "who": "Z"}
    player = staged(objectives=(hunt,), mobs=[{"name": "Z", "kind": "zombie", "at": [[14, 10]]}])
    player.hover((14, 10))
    assert player.settle().scene.builder.hover.preview.odds.kill_chance
    assert "Wins" not in words(player) + at_cursor(player)


def test_an_objective_names_its_reward_and_the_clock_what_becomes_of_the_squad():
    way_out = {"id": "out", "label": "Get out", "kind": "leave", "area": [39, 10]}
    reward = {"when": {"done": "power"}, "do": [{"give": "scrap", "amount": 3}]}
    battle = staged(objectives=[way_out, POWER], events=[reward]).battle
    battle.update_flow(last_round=5)
    _, power, clock = rows_of(battle)[:3]
    assert power.about.endswith("It gives 3 scrap.") and "The fallen are left behind" in clock.about


def test_a_question_that_stops_a_move_of_two_actions_is_no_refusal():
    ask = {"choose": "Well?", "options": [{"label": "Yes"}, {"label": "No"}]}
    player = staged(events=[{"when": {"moves": True}, "do": [ask]}], dice={"run": [6]})
    assert len(player.hover((20, 10)).orders) == 2
    player.click((20, 10))
    assert player.scene.controller.must_answer and not player.scene.controller.notice


def test_the_clock_promises_nobody_a_way_home_while_boards_remain():
    battle = launch_skirmish(Skirmish("escape", seed=1)).session.battle
    battle.update_flow(last_round=5)
    assert battle.further and next(row for row in rows_of(battle) if row.icon == "clock").about.endswith("is lost.")
