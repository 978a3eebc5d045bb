"""The lesson in which the player is the Zombie Master."""

from tutorial.test_exercises import Attempt
from tutorial.test_on_screen import seeded_and_quick, start_lesson  # noqa: F401

from game.model.orders import Delegate, Done, End, Lay
from game.session.lessons import exercise
from game.storage.progress import load_progress

NAME = "other_side"


def obey(player):
    """Click the buttons and then the place that the coach points at, and go on if that gives no order."""
    scene = player.scene
    before, step = scene.controller.changes, scene.lesson.step
    if scene.lesson.is_reading:
        player.key("return")
        return
    for place in filter(None, (scene.place_of(name) for name in step.point if isinstance(name, str))):
        player.click_at(place.center)
    for (x, y), _ in scene.marks():
        player.click((int(x), int(y)))
    if scene.controller.changes == before:
        assert step.until is None, scene.controller.notice
        player.key("space")


def test_whoever_obeys_the_coach_sees_every_step_and_wins():
    player, seen = start_lesson(NAME), set()
    scene = player.scene
    for _ in range(300):
        player.tick(0.2)
        if player.scene is scene and scene.controller.asking and scene.controller.activation_age > 0.3:
            seen.add(scene.lesson.number)
            scene.hud.refresh_all()
            assert scene.hud.panels["dice"].rect.bottom < scene.hud.panels["card"].rect.top
            column = [scene.hud.panels[name].rect for name in ("pending", "coach") if name in scene.hud.panels]
            assert len(column) == 1 or column[0].bottom < column[1].top
            obey(player)
    assert player.scene.title == "Lesson learnt", (seen, player.scene.text)
    assert seen >= set(range(len(exercise(NAME).steps) - 1))
    assert load_progress()[0].done == {NAME}


def test_a_bluff_is_not_counted_as_a_mob_and_undo_takes_the_step_back():
    attempt = Attempt(NAME).play(Lay((21, 21)))
    assert attempt.step() == 3
    attempt.session.undo()
    assert attempt.play(Lay((21, 21), "zombie")).step() == 2


def test_doing_nothing_loses():
    attempt = Attempt(NAME)
    while not attempt.verdict:
        prompt = attempt.battle.flow.prompt
        attempt.play(End() if not prompt else Delegate() if attempt.session.refusal(Done()) else Done())
    assert attempt.verdict == (False, "Time is up.")
