"""The menus' tooltips explain what they show, and lead to the codex."""

import pygame
import pytest
from msgspec.structs import replace
from screenplay import Player
from veterans import after, at_level, with_base

from game.ai.campaign_choices import prepare
from game.campaign.config import career_of
from game.codex.codex import load_codex
from game.rulesets import RULESETS
from game.ui.dialogs.help import Help
from game.ui.screens.lesson_list import LessonList
from game.ui.screens.mods import ModsScreen
from game.ui.screens.saves.screens import LoadScreen
from game.ui.screens.settings import KeysScreen, SettingsScreen
from game.ui.screens.skirmish.setup import SkirmishScreen
from game.ui.screens.title import TitleScreen
from game.ui.shell.campaign_flow import show_campaign
from game.ui.widgets.canvas import Canvas


def after_a_death(rules="storm"):
    campaign = prepare(at_level(with_base(rules=rules), 4))
    return after(campaign, "salvaging", figures=400, dead=[campaign.party.members[0].name])


def spots(player):
    player.look()
    return player.scene._canvas.spots


@pytest.mark.parametrize("rules", RULESETS)
def test_every_tooltip_leads_to_pages_that_exist(rules):
    player, campaign = Player(), after_a_death(rules)
    show_campaign(player.app, campaign)
    found = [*spots(player)]
    show_campaign(player.app, replace(campaign, report=None))
    for page in player.scene.pages:
        player.scene.turn_to(page)
        found += spots(player)
    show_campaign(player.app, replace(campaign, report=None, outcome="won"))
    found += spots(player)
    assert all(spot.tip.topics for spot in found)
    assert not {topic for spot in found for topic in spot.tip.topics} - load_codex(rules).topics.keys()


@pytest.mark.parametrize("rules", RULESETS)
def test_every_line_of_a_character_summary_has_a_topic(rules):
    campaign = after_a_death(rules)
    summaries = [career_of(campaign).creator.summary(member.recruit) for member in campaign.party.members]
    assert all(len(character.topics) == len(character.lines) for character in summaries)


@pytest.mark.parametrize(
    ("page", "title", "opens"), [("Missions", "Day or night", "Night"), ("Memorial", "Salvaging", "Salvaging")]
)
def test_pointing_shows_a_tooltip_and_a_middle_click_follows_it(page, title, opens):
    player = Player()
    show_campaign(player.app, replace(after_a_death(), report=None))
    player.press(page)
    spot = next(spot for spot in spots(player) if spot.tip.title == title)
    before, pixel = pygame.image.tobytes(player.look(), "RGB"), spot.rect.move(player.scene.corner()).center
    player.move_to(pixel)
    assert pygame.image.tobytes(player.look(), "RGB") != before
    player.click_at(pixel, pygame.BUTTON_MIDDLE)
    assert player.scene.reader.page.title == opens


def test_the_dead_are_not_shown_at_a_level_that_they_never_had(monkeypatch):
    player, campaign, drawn, draw = Player(), after_a_death(), [], Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda self, text, *how, **more: drawn.append(text) or draw(self, text, *how, **more)
    )
    show_campaign(player.app, campaign)
    player.wait(2)
    player.look()
    assert any(text.startswith("Level 4 Sergeant") for text in drawn)
    show_campaign(player.app, replace(campaign, report=None))
    player.press("Memorial")
    player.look()
    assert not any("Level 5 Sergeant" in text for text in drawn)


@pytest.mark.parametrize(
    "screen", [SkirmishScreen, Help, LoadScreen, ModsScreen, SettingsScreen, KeysScreen, LessonList]
)
def test_back_is_at_the_bottom_left(screen):
    app = Player().app
    app.show(TitleScreen(app))
    app.push(screen(app))
    x, y, _, _ = next(widget.box for widget in app.scene.form.widgets if widget.label == "Back")
    assert (x, y) == (32, max(widget.box[1] for widget in app.scene.form.widgets))
