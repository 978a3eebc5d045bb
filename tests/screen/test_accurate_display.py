"""What the screen says is what then happens, and what matters is not hidden by the panels."""

import pygame
import pytest
from screenplay import Player

from game.ai.bot import Decision
from game.ai.veteran import Veteran
from game.engine.phrases import tenths
from game.model.orders import BreakAway, End, Move
from game.ui.battle.draw.labels import Tag
from game.ui.battle.draw.offscreen_markers import draw_signpost
from game.ui.battle.hud.subjects import readout_of
from game.ui.battle.input.bar_actions import actions_of
from game.ui.battle.input.hover import hover_on
from game.ui.dialogs.help import Help
from game.ui.render.camera import Camera, middle


def lines_on(player, cell):
    shown = readout_of(player.battle, player.scene.builder.threats, player.hover(cell))
    return shown, [line.text for line in shown.lines]


@pytest.mark.parametrize("panel", ["bar", "tray", "card", "minimap"])
def test_a_hunter_under_a_panel_gets_a_signpost(panel):
    player = Player().stage(size=[72, 48], survivors=[{"at": [36, 24]}], mobs=[{"name": "m", "at": [[44, 24]]}])
    scene, mob = player.scene, player.entity("m")

    def signposted():
        return list(scene.tags._signposts(None, [each.rect for each in scene.hud.panels.values()]))

    assert signposted() == []
    scene.camera_control.pan(
        *(pygame.Vector2(scene.camera_control.camera.to_screen(middle((44, 24)))) - scene.hud.panels[panel].rect.center)
    )
    player.look()
    assert scene.camera_control.camera.shows(middle((44, 24))) and signposted() == [mob]


def test_everyone_whom_a_charge_strikes_was_named_beforehand():
    player = Player().stage(
        dice={"reaction": [4], "slow": [6], "hit": [6], "wound": [1]},
        survivors=[{"name": name, "at": at} for name, at in (("a", [10, 10]), ("b", [10, 11]), ("far", [1, 1]))],
        mobs=[{"name": "m", "at": [[x, y] for x in (14, 15) for y in (9, 10, 11)]}],
    )
    threat = player.scene.builder.threats.threat(player.entity("m"))
    named = {threat.plan.prey, *threat.bystanders}
    told = readout_of(player.battle, player.scene.builder.threats, hover_on(player.battle, (14, 10))).lines
    assert "As things stand: charges a and b; b acts first." in [line.text for line in told]
    for _ in range(3):
        player.scene.controller.give(End())
    events = [event for entry in player.scene.session.recorder.entries for event in entry.events]
    struck = {hit.target for event in events for hit in getattr(event, "strikes", ())} & set(player.battle.allies())
    assert struck == named == {player.entity("a"), player.entity("b")}


def test_a_distance_is_never_rounded_into_range():
    assert [tenths(length) for length in (24, 24.02, 23.96, 13.41, 6 + 1e-9)] == ["24", "24.1", "24", "13.4", "6"]


def test_the_readout_shows_a_target_just_out_of_range_as_out_of_range():
    player = Player().stage(survivors=[{"at": [2, 10]}], mobs=[{"at": [[26, 11], [27, 11]]}])
    shown, lines = lines_on(player, (27, 11))
    assert shown.subtitle.endswith('24.1"') and lines[0].startswith('Out of range: 24.1" away')


def test_a_sight_roll_names_what_changes_it():
    player = Player().stage(
        rules="d20", night=True, dice={"sight": [3]}, survivors=[{"at": [2, 2], "set": {"awareness": 7}}]
    )
    assert player.scene.animator.dice.shown.verdict == 'sees 22", with Awareness'


def test_melee_damage_names_the_strength_bonus():
    survivor = {"at": [2, 2], "weapon": "sword", "set": {"strength": 9}}
    player = Player().stage(rules="d20", survivors=[survivor], mobs=[{"at": [[3, 2]]}])
    player.key("3")
    notes = {note.cause.strip(): note.text for note in player.hover((3, 2)).preview.odds.notes}
    assert (notes["Damage: sword"], notes["With Strength"]) == ("4", "+1")


def test_the_log_says_when_a_boss_is_destroyed():
    player = Player().stage(
        dice={"hit": [6], "wound": [6], "save": [1]},
        survivors=[{"at": [2, 2]}],
        mobs=[{"kind": "howler", "at": [[20, 2]]}],
    )
    player.click((20, 2))
    assert "The Howler is destroyed." in ["".join(words.text for words in line) for line in player.scene.playback.log]


def test_f5_cannot_be_bound():
    keys = Player().app.keys
    assert "F5" in keys.bind("overwatch", "f5") and keys.key_of("overwatch") == "4"


def test_help_leads_to_the_rules_in_play():
    player = Player().stage(rules="d20", survivors=[{"at": [2, 2]}])
    player.key("f1")
    assert isinstance(player.scene, Help)
    player.press("These rules")
    assert "check" in player.scene.reader.page.summary


def test_overwatch_shows_every_action_that_is_left_as_its_cost():
    player = Player().stage(survivors=[{"at": [5, 5]}])
    for left in (2, 1):
        assert [action.cost for action in actions_of(player.scene.session, None) if action.do == "overwatch"] == [left]
        player.key("6")


def test_a_signpost_never_has_its_words_on_the_far_side_of_the_survivor():
    screen, camera = Player().app.screen, Camera((1280, 720), 32, (20, 20))
    survivor, tag = (20, 24), Tag("hunting, and a long way off to the south", "red", gist='20"')
    below = camera.to_screen(survivor)[1]
    for blocked in pygame.Rect(0, 620, 1280, 100), pygame.Rect(500, below - 40, 280, 720):
        taken = [blocked, pygame.Rect(0, 620, 1280, 100)]
        draw_signpost(screen, camera, tag, (20, 44), 1, taken, lambda _: False, survivor)
        assert taken[-1].centery > below


@pytest.mark.parametrize("mob", [(28, 10), (21, 10)], ids=["a move", "a break away"])
def test_a_suggested_step_shows_the_shots_from_where_it_ends(mob, monkeypatch):
    player = Player().stage(survivors=[{"at": [20, 10]}], mobs=[{"name": "m", "at": [list(mob)]}])
    step = BreakAway((17, 10)) if mob == (21, 10) else Move((17, 10))
    monkeypatch.setattr(Veteran, "think", lambda *_: iter([Decision(step, "")]))
    player.key("i")
    player.wait(0.2)
    hover = player.scene.builder.hover
    assert hover.orders == [step] and [shot.mob for shot in hover.shots] == [player.entity("m")]


def test_use_offers_the_missions_work_before_a_door_or_a_kit():
    board = ["..#....", "..+....", "..#...."]
    bell = {"id": "bell", "label": "Ring the bell", "kind": "use", "area": [4, 1]}
    player = Player().stage(board=board, survivors=[{"at": [1, 1]}], objectives=[bell])
    player.click((3, 1))
    player.key("8")
    assert [choice.order.what for choice in player.scene.builder.choices] == ["work", "shut"]
