"""Nothing is clipped or overlapping, at any size, with the most that a battle can hold."""

from itertools import combinations

import pygame
import pytest
from screenplay import Player

from game.content.content import load_content
from game.ui.screens.settings import KeysScreen
from game.ui.widgets.canvas import wrap

SQUAD = [{"name": f"Zoë-Wilhelmina {n}", "at": [18 + n % 4, 9 + 2 * (n // 4)]} for n in range(7)]
MOBS = [{"at": [[x, y], [x + 1, y]], "kind": "turned"} for x in (4, 9, 29, 34) for y in (2, 6, 10, 14, 18)]


@pytest.mark.parametrize(
    ("size", "percent"),
    [((1280, 720), 100), ((1280, 1024), 120), ((1920, 1080), 70), ((1920, 1080), 120), ((3840, 2160), 100)],
)
def test_seven_survivors_and_twenty_mobs_fit(size, percent):
    player = Player(size)
    player.app.settings.ui_scale = percent
    player.stage(survivors=SQUAD, mobs=MOBS, night=True)
    player.wait(1.5)
    player.key("2")
    player.look()
    panels = {name: panel.rect for name, panel in player.scene.hud.panels.items()}
    assert set(panels) >= {"objective", "ribbon", "minimap", "card", "tray", "bar", "chips", "advice", "readout"}
    assert len(player.scene.tags.placed) >= 12
    rects = [*panels.values(), *player.scene.tags.placed]
    assert all(player.app.screen.get_rect().contains(rect) for rect in rects)
    assert not [pair for pair in combinations(rects, 2) if pair[0].colliderect(pair[1])]


@pytest.mark.parametrize("percent", [100, 120])
def test_many_objectives_the_alarm_and_many_skills_share_the_left_column(percent):
    player = Player()
    player.app.settings.ui_scale = percent
    traits = load_content(rules="storm").traits
    skills = [name for name, trait in traits.items() if trait.use and not trait.is_tool][:8]
    goals = [
        {"id": f"goal{n}", "kind": "survive", "rounds": 9, "label": f"{n}: " + "hold the long street " * (1 + n % 2)}
        for n in range(8)
    ]
    player.stage(survivors=SQUAD[:1], mobs=MOBS[:1], director=True, objectives=goals)
    for skill in skills:
        player.battle.gain(player.battle.flow.active, skill)
    player.key("space")
    player.wait(0.5)
    panels = player.scene.hud.panels
    assert len(panels["skills"].canvas.spots) == len(skills)
    assert panels["skills"].rect.top - panels["alarm"].rect.bottom < 20, "the column must be full"
    assert not [(a, b) for a, b in combinations(panels, 2) if panels[a].rect.colliderect(panels[b].rect)]


def test_zoom_goes_from_the_whole_board_to_close_up():
    player = Player().stage(size=[72, 48], survivors=SQUAD)
    camera = player.scene.camera_control.camera
    player.key(*"q" * 12)
    assert camera.shows((0, 0))
    assert camera.shows((72, 48))
    player.key(*"e" * 12)
    assert camera.ppi == 128


def test_every_command_is_on_the_keys_screen():
    player = Player()
    player.app.show(KeysScreen(player.app))
    boxes = [pygame.Rect(widget.box) for widget in player.scene.form.widgets]
    assert all(pygame.Rect((0, 0), player.scene.size).contains(box) for box in boxes)
    assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)


def test_odd_names_are_drawn_as_plain_text():
    player = Player().stage(survivors=[{"name": "<b>{who}\n\0%s\u200b", "at": [4, 4]}], mobs=[{"at": [[9, 4]]}])
    player.look()
    assert any("<b>{who}" in words.text for line in player.scene.playback.log for words in line)


def test_a_word_in_two_colours_is_never_split_between_rows():
    Player()
    phrases = [
        ("Zombie mob B", "red"),
        (" joins ", "white"),
        ("Zombie mob A", "red"),
        (".", "white"),
        (" Done.", "red"),
    ]
    for width in range(70, 320):
        rows = ["".join(text for text, _ in row) for row in wrap(phrases, width, 17, 1.0)]
        assert " ".join(rows).split() == ["Zombie", "mob", "B", "joins", "Zombie", "mob", "A.", "Done."]
