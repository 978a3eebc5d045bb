"""A gamepad in menus and in battle, plugging it in, and the prompts that it brings."""

import re
from pathlib import Path

import pygame
import pytest
from campaign.last_ship import after_mission, morning_of, new_run
from campaign.test_fort_screen import crowded
from gamepad import VirtualPad, form_routes, panel_routes
from veterans import at_level, with_base

import game
from game.launch.skirmish import Skirmish
from game.model.components import Turn
from game.model.round_state import AskBuy
from game.model.seats import Seat, Seating
from game.session.lessons import exercise, syllabus
from game.ui.battle.hud.alarm import AlarmPanel
from game.ui.core.button_pictures import GLYPHS
from game.ui.core.fonts import line_width, render_line
from game.ui.core.input import button_glyphs
from game.ui.dialogs.name_prompt import NamePrompt
from game.ui.dialogs.pause import Pause
from game.ui.modes.rewind.dialogs import RewindPicker
from game.ui.render.camera import middle
from game.ui.screens.codex.screen import CodexScreen
from game.ui.shell.battle_flow import BattleFlow
from game.ui.shell.campaign_flow import show_campaign
from game.ui.widgets.canvas import Canvas

SQUAD = [{"name": "Ana", "at": [20, 10], "set": {"i": 9}}, {"name": "Bo", "at": [18, 12]}]
REPLAY = Path(__file__).parents[1] / "samples/format-1/replays/arrival.replay"
OTHER_DEVICES = re.compile(r"\b(click\w*|hover|esc|enter|tab|mouse|wheel)\b|\{\w+\}", re.IGNORECASE)


def in_battle(player, **more):
    return player.stage(survivors=SQUAD, mobs=[{"at": [[30, 10]]}, {"at": [[32, 14]]}], **more)


def test_only_the_input_package_reads_raw_input():
    raw = re.compile(r"pygame\.(key|mouse|joystick|scrap|K_|KEY|KMOD|KSCAN|TEXT|CONTROLLER|JOY|MOUSEBUTTON|MOUSEWHEEL)")
    root = Path(game.__file__).parent
    readers = {file.parent for file in root.rglob("*.py") if raw.search(file.read_text("utf-8"))}
    assert readers == {root / "ui/core/input"}


def test_each_button_has_a_picture_of_its_own_that_is_as_wide_as_measured(player):
    lines = [render_line(f"a{glyph}b", "body", 16, "white") for glyph in GLYPHS]
    assert len({pygame.image.tobytes(line, "RGBA") for line in lines}) == len(GLYPHS)
    assert [line.width for line in lines] == [line_width(f"a{glyph}b", "body", 16) for glyph in GLYPHS]


def test_prompts_follow_the_device_and_a_gamepad_may_come_and_go(player):
    def end_and_undo():
        chips = player.scene.hud.panels["chips"].shows
        return player.app.keys.caption("end"), next(chip.key for chip in chips if chip.id == "undo")

    in_battle(player).tap("x")
    assert end_and_undo() == (button_glyphs.Y, button_glyphs.VIEW) and player.scene.focus.rect
    player.pad.hold("right")
    player.tick()
    player.pad.unplug()
    player.tick()
    assert end_and_undo() == ("SPACE", "Z") and not (player.scene.focus.rect or player.app.input.is_held)
    player.pad = VirtualPad()
    player.tick()
    player.tap("right")
    assert end_and_undo() == (button_glyphs.Y, button_glyphs.VIEW) and player.scene.builder.cursor == (21, 10)
    player.key("left")
    assert end_and_undo() == ("SPACE", "Z")


def test_the_sticks_move_the_cursor_and_the_view_and_the_triggers_zoom(player):
    scene = in_battle(player, size=[120, 60]).scene
    camera = scene.camera_control.camera
    player.pad.tilt("left_x", 0.25)
    player.wait(0.5)
    assert scene.builder.cursor is None
    player.pad.tilt("left_x", 0.7)
    player.pad.tilt("left_y", 0.7)
    player.tick()
    assert scene.builder.cursor == (21, 11)
    for axis, amount in ("left_x", 0), ("left_y", 0), ("right_x", 1):
        player.pad.tilt(axis, amount)
    player.wait(1.5)
    player.pad.tilt("right_x", 0)
    player.tap("right")
    assert scene.builder.cursor[0] > 50, "the cursor starts again in the view"
    player.tap("b")
    assert scene.builder.cursor == (20, 10)
    assert player.app.screen.get_rect().collidepoint(camera.to_screen(middle((20, 10))))
    before = camera.ppi
    player.tap("rt")
    assert camera.ppi > before


def test_a_move_is_made_and_undone_and_a_turn_ended_and_rewound(player):
    in_battle(player).tap("left", "a")
    assert player.cell_of("Ana") == (19, 10)
    player.tap("view")
    assert player.cell_of("Ana") == (20, 10)
    player.tap("y")
    player.wait(0.5)
    assert player.active == "Bo"
    player.command("rewind")
    assert isinstance(player.scene, RewindPicker)
    player.choose("Ana")
    assert player.active == "Ana"


def test_an_action_is_chosen_on_the_bar_and_its_target_with_the_shoulders(player):
    builder = in_battle(player).scene.builder
    player.command("shoot")
    assert (builder.mode, builder.cursor, player.scene.focus.rect) == ("shoot", (30, 10), None)
    player.tap("rb")
    assert builder.cursor == (32, 14)
    player.tap("a")
    assert player.battle.get(player.entity("Ana"), Turn).actions == 1
    player.tap("x")
    assert player.scene.hud.panels["tip"].shows[0].title == "Shoot", "the focus starts where it was last used"
    player.tap("r3")
    assert player.scene.reader.place.topic == "action.shoot"


def test_the_focus_leaves_a_panel_in_the_frame_in_which_it_goes(player, monkeypatch):
    BattleFlow(player.app, Skirmish("arrival", seed=1)).begin()
    player.wait(1)
    while player.scene.playback.dialogue.line:
        player.tap("b")
    scene = player.settle().scene
    player.tap("x")
    player.tap(*panel_routes(scene.hud)[scene.hud.stops()["alarm"][0].pixel])
    monkeypatch.setattr(AlarmPanel, "shows", lambda *_: None)
    monkeypatch.setattr(AlarmPanel, "never_waits", lambda *_: True)
    player.tick()
    assert scene.hud.pointer in [stop.pixel for stops in scene.hud.stops().values() for stop in stops]


def test_a_question_is_not_answered_until_an_answer_has_been_lit(player):
    options = [{"label": "Yes", "do": [{"set": "yes"}]}, {"label": "No", "do": [{"set": "no"}]}]
    in_battle(player, events=[{"when": {"round": 1}, "do": [{"choose": "Well?", "options": options}]}]).wait(1)
    player.tap("a", "a")
    assert player.scene.controller.must_answer
    player.tap("down", "right", "a")
    assert player.scene.session.recorder.entries[-1].order.option == 2


def test_a_piece_is_moved_in_preparation(player):
    BattleFlow(player.app, Skirmish("holdout", seed=1)).begin()
    player.wait(1)
    builder = player.scene.builder
    player.tap("rb", "a")
    who = player.battle.occupant[builder.held.origin]
    goal = next(cell for cell in builder.ground_to_prepare if not builder.piece_at(cell))
    player.point_at(goal)
    player.tap("a")
    assert player.battle.cell(who) == goal
    player.tap("y")
    assert not builder.preparing


def test_the_master_buys_a_mob_and_opens_the_secret_hand(player):
    seating = Seating((Seat("Ann"),), Seat("Max"))
    BattleFlow(player.app, Skirmish("arrival", seed=1, seating=seating)).begin()
    player.wait(1)
    scene, before = player.scene, player.scene.controller.changes
    player.tap("x", "a", *["down"] * 12)
    pixel = scene.camera_control.pixel_at_rest(middle(scene.builder.cursor))
    assert pixel[1] < scene.hud.panels["advice"].rect.top - scene.camera_control.camera.ppi
    player.tap("rb", "a")
    assert scene.controller.changes == before + 1
    assert_every_stop_is_reached(player)
    player.command("delegate")
    for _ in range(20):
        player.wait(1)
        if player.in_battle:
            player.tap("y")
    player.tap("a")
    assert not player.in_battle, "a press that was meant to skip an animation shows no secret"
    player.tap("left", "a")
    player.wait(0.2)
    assert isinstance(player.battle.flow.prompt, AskBuy) and scene.controller.seat_state.private
    assert_every_stop_is_reached(player)


def test_a_replay_is_stepped_and_left(player):
    player.post(pygame.DROPFILE, file=str(REPLAY))
    player.tick()
    replay = player.scene.replay
    player.tap("right", "right", "left")
    assert (replay.position, replay.playing) == (1, False)
    assert_every_stop_is_reached(player)
    player.tap("a")
    assert replay.playing
    player.tap("start")
    assert not player.in_battle


def test_the_demo_is_paused_and_taken_over(player):
    player.app.navigator.start_demo(Skirmish("arrival", seed=1), "veteran")
    player.wait(2)
    player.tap("b", "y")
    assert player.scene.controller.paused
    assert_every_stop_is_reached(player)
    player.command("seat")
    assert not player.scene.controller.seat_state.all_bots


def assert_every_stop_is_reached(player):
    hud = player.scene.hud
    hud.refresh_all()
    player.look()
    player.tap("x")
    stops = [stop for panel in hud.stops().values() for stop in panel]
    buttons = [spot for panel in hud.panels.values() for spot in panel.canvas.spots if spot.click]
    assert len([stop for stop in stops if stop.spot.click]) == len(buttons)
    reached = panel_routes(hud)
    assert [stop.spot.tip for stop in stops if stop.pixel not in reached] == []
    player.tap("b")


def test_every_button_and_tooltip_of_a_battle_is_reached(player):
    assert_every_stop_is_reached(in_battle(player))


def test_start_opens_the_menu_and_closes_it(player):
    in_battle(player).tap("start")
    assert isinstance(player.scene, Pause)
    player.tap("start")
    assert player.in_battle


def menus(player):
    """Open each menu in turn, and yield a name for it."""
    for path in (
        "Learn to play",
        "Campaign/The Tabletop Campaign",
        "Skirmish/Players: 1/Squad players/Zombie Master",
        "Skirmish/Edit",
        "Load",
        "Watch the demo",
        "Scenarios",
        "Mods and maps",
        "Settings/Keys",
    ):
        player.app.navigator.to_title()
        for label in path.split("/"):
            player.choose(label)
            yield label
    campaigns = new_run(), after_mission(morning_of(2)), morning_of(11), crowded()
    for campaign in (*campaigns, *(at_level(with_base(rules=rules), 10) for rules in ("storm", "d20", "paradise"))):
        show_campaign(player.app, campaign)
        for page in getattr(player.scene, "pages", [None]):
            yield f"{type(player.scene).__name__} {page and page.name}"
            player.tap(*["rb"] * bool(page))


def test_every_widget_of_every_menu_is_reached_and_no_text_speaks_of_another_device(player, monkeypatch):
    texts, draw = set(), Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda canvas, text, *a, **k: texts.add(text) or draw(canvas, text, *a, **k))
    missed = []
    for name in menus(player):
        form, reached = player.scene.form, form_routes(player.scene)
        missed += [(name, widget.label) for n, widget in enumerate(form.widgets) if n not in reached]
        if name != "Keys":
            player.scene.sheet()
    assert not missed, missed
    assert not (wrong := list(filter(OTHER_DEVICES.search, texts))), wrong


def test_a_menus_tooltips_are_read_one_after_another(player):
    show_campaign(player.app, crowded())
    fort = player.scene
    player.tap("y")
    first = fort.pointed
    player.tap("left")
    assert first and fort.pointed not in (first, None)
    player.tap("b")
    assert fort.pointed is None and player.scene is fort


def test_a_name_is_typed_on_the_screen(player):
    names = []
    player.app.push(NamePrompt(player.app, "New", "", "Default", 20, names.append))
    player.tap("a")
    player.choose("B")
    player.choose("x")
    player.tap("x", "rb")
    player.choose("é")
    player.tap("y", "rb", "lb")
    player.choose("o")
    player.tap("start", "a")
    assert names == ["Bé o"]


def test_the_keyboard_offers_only_what_the_field_takes_and_cancelling_changes_nothing(player):
    player.choose("Skirmish")
    for finish, seed in ("b", ""), ("start", "7"):
        player.choose("Seed")
        assert "A" not in [widget.label for widget in player.scene.form.widgets]
        player.choose("7")
        player.tap(finish)
        assert player.scene.field.value == seed


def test_the_codex_is_searched_and_a_link_followed_and_retraced(player):
    player.choose("Codex")
    reader = player.scene.reader
    first = reader.place.topic
    player.tap("rb", "a")
    assert reader.place.topic != first
    player.tap("x")
    assert reader.place.topic == first
    player.tap("y")
    for letter in "Lure":
        player.choose(letter)
    player.tap("start")
    assert isinstance(player.scene, CodexScreen) and reader.page.title == "Lure"


@pytest.mark.parametrize("name", [*syllabus().lessons, *syllabus().masters_lessons, *syllabus().puzzles])
def test_no_lesson_tells_a_player_with_a_gamepad_to_click(player, name):
    player.tap("down")
    task = exercise(name)
    texts = [player.app.keys.worded("", step.on_pad or step.say) for step in task.steps]
    texts += [task.about, task.moral, task.hint, *(fact.why for fact in task.spoilers)]
    assert list(filter(OTHER_DEVICES.search, texts)) == []
