"""A lesson and a day of The Last Ship, played from the title screen with nothing but a gamepad."""

from game.ui.screens.campaign.city.screen import FortScreen
from game.ui.screens.results.lesson_result import LessonResult


def test_a_lesson_is_won_by_doing_what_the_coach_says(player):
    player.choose("Learn to play")
    player.choose("Two actions")
    lesson = player.scene.lesson
    for cell in (19, 15), (22, 15):
        player.wait(0.5)
        player.point_at(cell)
        player.tap("a")
    player.wait(1.5)
    assert player.active == "Okoro" and lesson.is_reading
    player.tap("a")
    for _ in range(20):
        if player.in_battle:
            player.tap("rb")
            hover = player.scene.builder.hover
            player.tap("a" if hover and hover.orders else "y")
            player.wait(1.5)
    assert isinstance(player.scene, LessonResult) and lesson.verdict.won


def give_an_order(player):
    """Answer a question, or else ask for a suggestion and follow it."""
    scene, changes = player.scene, player.scene.controller.changes
    if scene.controller.shows_question:
        player.wait(0.6)
        player.tap("down", "a")
    elif scene.controller.listening and scene.controller.ending_in is None:
        player.command("suggest")
        while scene.builder.move_hint and scene.builder.chosen is None:
            player.tick(0)
        player.tap("a")
        assert scene.controller.changes > changes
    else:
        player.tap("b")
        player.wait(0.6)


def test_a_day_of_the_last_ship_is_played_and_the_next_one_begun(player):
    player.choose("Campaign")
    player.choose("Begin")
    for _ in range(600):
        if isinstance(player.scene, FortScreen):
            break
        give_an_order(player) if player.in_battle else player.tap("a")
    fort = player.scene
    assert fort.campaign.progress.day == 2
    assert fort.page.name == "Skills"
    before = fort.campaign.party
    player.choose(fort.page.widgets()[0].label)
    assert fort.campaign.party != before
    player.tap("lb", "lb")
    player.choose(site := fort.page.widgets()[0].label)
    player.choose("Move out")
    if not player.in_battle:  # It warns of skills that have not been chosen.
        player.choose("Move out")
    assert player.battle.mission.name == site
