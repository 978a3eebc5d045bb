"""The list of lessons, when it needs more than one page."""

from itertools import combinations

import pygame
from msgspec.structs import replace
from screenplay import Player

from game.session.lessons import exercise, syllabus
from game.ui.screens import lesson_list


def test_a_seventh_lesson_is_on_a_second_page(monkeypatch):
    known = syllabus()
    longer = replace(known, lessons=(*known.lessons[:6], known.puzzles[0]), puzzles=known.puzzles[1:6])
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
