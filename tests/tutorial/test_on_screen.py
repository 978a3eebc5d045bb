"""Lessons, puzzles and tips, by mouse and keys."""

import random

import pytest
from screenplay import Player

from game.rulesets import DEFAULT, RULESETS
from game.session.lessons import exercise, syllabus
from game.storage.progress import load_progress, progress_file, remember
from game.ui.battle.draw.figures import FigureLayer
from game.ui.battle.draw.overlays import Overlays
from game.ui.core import memory
from game.ui.modes.hot_seat.first_time_tips import FirstTimeTips
from game.ui.modes.tutorial.scene import TutorialScene
from game.ui.render.terrain import TerrainRenderer
from game.ui.screens.lesson_list import LessonList
from game.ui.screens.results.lesson_result import LessonResult
from game.ui.screens.title import TitleScreen
from game.ui.shell import lesson_flow

BUTTONS = "melee", "march", "sure_action", "lure", "end", "leave"


@pytest.fixture(autouse=True)
def seeded_and_quick(monkeypatch):
    monkeypatch.setattr(lesson_flow.secrets, "randbelow", lambda _: 1)
    for work in (
        (TerrainRenderer, "prepare"),
        (FigureLayer, "warm"),
        (Overlays, "warm"),
        (memory, "release"),
    ):  # These only make frames smoother.
        monkeypatch.setattr(*work, lambda *_: None)


def start_lesson(name):
    player = Player((960, 540))
    player.app.navigator.start_lesson(name)
    player.wait(0.4)
    return player


def obey(player):
    """Click whatever the coach points at, knowing nothing else, and end the turn if that does nothing."""
    scene = player.scene
    before, marks, reading = scene.controller.changes, list(scene.marks())[:1], scene.lesson.is_reading
    buttons = ["next_step"] if reading else [name for name in scene.lesson.step.point if name in BUTTONS]
    for place in filter(None, map(scene.place_of, buttons)):
        player.click_at(place.center)
    for (x, y), _ in marks if not reading and scene.controller.changes == before else ():
        player.click((int(x), int(y)))
        if scene.controller.changes == before:
            player.key("space")
    for _ in range(12):
        player.tick(0.2)


@pytest.mark.parametrize("name", syllabus().lessons)
def test_whoever_obeys_the_coach_sees_every_step_and_wins(name, home):
    player, seen = start_lesson(name), set()
    for _ in range(60):
        if isinstance(player.scene, TutorialScene):
            scene = player.scene
            seen.add(scene.lesson.number)
            named = [target for target in scene.lesson.step.point if isinstance(target, str) and target.istitle()]
            assert all(player.entity(target) for target in named if not scene.lesson.verdict)
            assert scene.hud.panels["dice"].rect.bottom < scene.hud.panels["card"].rect.top
            if scene.current and scene.lesson.number and len(marks := list(scene.marks())) == 1:
                assert scene.hud.window.collidepoint(scene.camera_control.camera.to_screen(marks[0][0]))
            obey(player)
    assert player.scene.title == "Lesson learnt", (seen, player.scene.text)
    assert seen >= set(range(len(exercise(name).steps) - 1))
    assert load_progress()[0].done == {name}
    assert [path.name for path in home.rglob("*")] == ["progress.json"]


def test_the_third_click_after_launch_is_an_order():
    player = Player()
    player.app.show(TitleScreen(player.app))
    assert player.scene.form.focused.label == "Learn to play" and player.scene.form.focused.primary
    player.press("Learn to play")
    player.press("Two actions")
    player.look()
    player.click_at(player.scene.camera_control.camera.to_screen(next(player.scene.marks())[0]))
    assert player.cell_of("Varga") == (19, 15)


def test_a_lost_lesson_says_why_and_may_be_retried_or_skipped():
    player = start_lesson("noise")
    player.click((14, 6))
    player.wait(0.2)
    assert isinstance(player.scene, LessonResult) and "Horde has noticed" in player.scene.text
    player.key("return")
    assert len(player.battle.mobs()) == 2
    player.key("escape")
    player.press("Skip this lesson")
    assert player.scene.lesson.task.name == "Reading the dead"
    assert not load_progress()[0].done


def test_a_puzzle_gives_a_hint_and_certain_results_but_no_bot():
    player = start_lesson("after_you")
    player.key("p")
    player.wait(1)
    assert "coach" not in player.scene.hud.panels and player.scene.controller.changes == 0
    player.key("i", "space")
    player.wait(0.5)
    assert exercise("after_you").hint in player.scene.hud.panels["coach"].shows
    assert [shot.kill for shot in player.hover((22, 8)).shots] == [1]
    player.click((22, 8))
    assert player.hover((28, 8)).preview.odds.kills == {3: 1}


@pytest.mark.parametrize(("seed", "name"), [(1, "man_down"), (2, "way_out")])
def test_key_mashing_still_ends_in_a_verdict(seed, name):
    player, chance = start_lesson(name), random.Random(seed)
    keys = [*"123456789zxrmtgipc", "space", "return", "tab", "up", "down", "left", "right"]
    for _ in range(120):
        if isinstance(player.scene, TutorialScene):
            if chance.random() < 0.3:
                player.click_at((chance.randrange(240, 720), chance.randrange(80, 400)))
            else:
                player.key(chance.choice(keys))
            player.tick(chance.random() / 4)
    for _ in range(60):
        if isinstance(player.scene, TutorialScene):
            player.key("space")
            player.tick(0.4)
    assert isinstance(player.scene, LessonResult)


def test_the_list_opens_on_the_first_that_is_not_done():
    remember("done", "two_actions")
    player = Player()
    assert LessonList(player.app).form.focus == 1


def test_unreadable_progress_is_named_and_kept(home):
    home.mkdir()
    progress_file().write_text("{")
    assert "progress.json" in load_progress()[1]
    assert remember("tips", "night") is None
    assert (home / "progress.unreadable.json").read_text() == "{" and load_progress()[0].tips == {"night"}


def test_each_tip_is_said_once_and_none_when_they_are_off():
    player = Player()
    player.app.settings.tips = False
    player.stage(
        night=True,
        dice={"hit": [6], "wound": [6], "save": [1], "pain": [6], "reaction": [3], "initiative": [3]},
        survivors=[{"at": [10, 10], "set": {"w": 1, "i": 9}}, {"at": [2, 2]}],
        mobs=[{"at": [[11, 10], [11, 11], [12, 11]], "boss": "prowler", "set": {"w": 9}}],
    )
    notice, tips = player.app.notice, syllabus().tips
    assert notice.text == ""
    player.app.settings.tips = True
    for tip in (tips["night"], tips["boss"], ""):
        player.tick(30)
        assert notice.text == tip
    player.click((11, 11))
    player.tick()
    assert notice.text == tips["infect"]
    player.tick(30)
    FirstTimeTips(player.app, player.battle, player.scene.view, player.scene.camera_control.camera).update()
    assert notice.text == "" and load_progress()[0].tips == {"night", "boss", "infect"}


@pytest.mark.parametrize("rules", sorted(set(RULESETS) - {DEFAULT}))
def test_a_ruleset_that_no_lesson_teaches_introduces_itself(rules):
    player = Player().stage(rules=rules, survivors=[{"at": [2, 2]}])
    assert player.app.notice.text == syllabus().tips[rules]


def test_the_lesson_on_reactions_starts_on_red_ground_and_points_off_it():
    player = start_lesson("reactions")
    while player.scene.foreseeing:
        player.tick(0)
    red = player.scene.builder.ground.risks.attacked
    assert player.cell_of("Okoro") in red and (15, 14) not in red
