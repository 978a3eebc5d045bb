"""The list of lessons and puzzles."""

from itertools import combinations

import pygame
from msgspec.structs import replace
from screenplay import Player

from game.session.lessons import exercise, syllabus
from game.storage.progress import remember
from game.ui.screens import lesson_list


def test_an_eleventh_lesson_is_on_a_second_page(monkeypatch):
    known = syllabus()
    longer = replace(known, masters_lessons=(*known.masters_lessons, known.puzzles[0]), puzzles=known.puzzles[1:6])
    monkeypatch.setattr(lesson_list, "syllabus", lambda: longer)
    player = Player()
    player.app.push(lesson_list.LessonList(player.app))
    player.look()
    boxes = [pygame.Rect(widget.box) for widget in player.scene.form.widgets]
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
    player.press("Page 1 of 2")
    labels = [widget.label for widget in player.scene.form.widgets]
    assert labels == ["Page 2 of 2", exercise(known.puzzles[0]).name, "How to play", "Back"]
    player.key("return")
    assert player.scene.form.focused.label == "Page 1 of 2"


def test_everything_fits_one_page_and_the_released_lessons_stay_done():
    released = "two_actions", "unnoticed", "noise", "reactions", "man_down", "way_out"
    for name in released:
        remember("done", name)
    player = Player((1280, 720))
    player.app.push(lesson_list.LessonList(player.app))
    player.look()
    form, known = player.scene.form, syllabus()
    shown = {widget.label: widget.done for widget in form.widgets[:-2]}
    assert shown == {
        exercise(name).name: name in released for name in known.lessons + known.masters_lessons + known.puzzles
    }
    assert not form.focused.done and min(player.scene.corner()) > 0
