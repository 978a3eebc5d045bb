import random

import pygame
import pytest
from modding import extreme_mod
from screenplay import Player
from veterans import stocked, with_base

from game.codex.codex import load_codex
from game.content.content import load_content
from game.model.roster import Item
from game.rulesets import RULESETS, load_career, load_ruleset
from game.session.battle_setup import add_recruit
from game.systems.actions.using import abilities_of
from game.ui.battle.hud.codex_topics import figure_topics
from game.ui.dialogs.character_creator import CreatorScreen
from game.ui.screens.campaign.base import BaseScreen
from game.ui.screens.codex.page_view import draw_page, emblem
from game.ui.screens.codex.screen import CodexScreen
from game.ui.screens.title import TitleScreen
from game.ui.widgets.canvas import Canvas

each_ruleset = pytest.mark.parametrize("rules", RULESETS)


def open_from_title_screen():
    player = Player()
    player.app.show(TitleScreen(player.app))
    player.press("Codex")
    return player


def facing_a_zombie(rules="storm"):
    squad = [{"name": "Ash", "at": [10, 10]}]
    return Player().stage(rules=rules, survivors=squad, mobs=[{"name": "Z", "kind": "zombie", "at": [[18, 10]]}])


def topic(player):
    return player.scene.reader.page.topic


def alt(player, key):
    player.post(pygame.KEYDOWN, key=key, mod=pygame.KMOD_LALT)
    player.post(pygame.KEYUP, key=key, mod=0)
    player.tick()


def click(player, spot):
    margin = player.scene.sheet().margin
    player.click_at(spot.rect.move(player.scene.corner()).move(-margin, -margin).center)


@each_ruleset
def test_every_tooltip_of_a_battle_leads_to_a_page(rules):
    player = facing_a_zombie(rules)
    battle, topics = player.battle, load_codex(rules).topics
    for panel in ("objective", "ribbon", "minimap", "card", "tray", "bar"):
        tips = [spot.tip for spot in player.scene.hud.panels[panel].canvas.spots]
        assert tips and all(tip.topics and topics.keys() >= set(tip.topics) for tip in tips), panel
    for cell in (10, 10), (18, 10), (12, 12):
        player.hover(cell)
        assert topics.keys() >= set(player.scene.hud.topics())

    for recruit in battle.ruleset.characters.ready_made:
        add_recruit(battle, battle.ruleset.seasoned(recruit, 12), (2, len(battle.allies())))
    for survivor in battle.allies():
        actions = {f"action.{what}" for what in abilities_of(battle, survivor)}
        assert topics.keys() >= {*figure_topics(battle, survivor), *actions}


@each_ruleset
def test_every_tooltip_of_the_base_and_the_creator_leads_to_a_page(rules):
    player, topics = Player(), load_codex(rules).topics
    base = BaseScreen(player.app, stocked(with_base(rules=rules), Item("med_kit", 1, 1)), print)
    player.app.show(base)
    wanted = set()
    for page in base.pages:
        base.turn_to(page)
        wanted |= {page.topic, *(t for w in base.form.widgets if getattr(w, "tip", None) for t in w.tip.topics)}
    ready_made = load_ruleset(rules).characters.ready_made
    player.app.push(
        CreatorScreen(player.app, load_content(), load_career(rules).creator, ready_made, ready_made[0], (), print)
    )
    for focus in range(len(player.scene.form.widgets)):
        player.scene.form.focus = focus
        wanted |= set(player.scene.topics())
    assert {"trait.med_kit", "mission.holdout", "creation"} < wanted <= topics.keys()


def test_the_key_and_the_middle_button_open_what_is_pointed_at_and_give_no_order():
    player = facing_a_zombie("d20")
    player.hover((18, 10))
    player.key("f2")
    assert (player.scene.rules, topic(player)) == ("d20", "figure.zombie")
    player.key("escape")
    bar = player.scene.hud.panels["bar"]
    player.click_at(bar.canvas.spots[0].rect.move(bar.rect.topleft).center, pygame.BUTTON_MIDDLE)
    assert topic(player) == "action.move"
    player.key("escape")
    assert (player.active, player.cell_of("Ash")) == ("Ash", (10, 10))


def test_the_codex_can_be_searched_and_browsed_by_keyboard_alone():
    player = open_from_title_screen()
    for letter in "reaction t":
        player.type(letter)
    assert topic(player) == "reactions"
    player.key("tab", "return")
    assert topic(player) == "master"
    alt(player, pygame.K_LEFT)
    assert (topic(player), player.scene.reader.place.query) == ("reactions", "reaction t")
    alt(player, pygame.K_LEFT)
    assert topic(player) == "round"
    alt(player, pygame.K_RIGHT)
    player.key("escape", "right", "right", "down")
    assert topic(player) == "figure.infected"
    player.key("escape")
    assert isinstance(player.scene, TitleScreen)


def test_by_mouse_alone_the_ruleset_is_changed_and_a_link_followed():
    player = open_from_title_screen()
    back, _, *picker = player.scene.sheet().spots[: 2 + len(RULESETS)]
    click(player, picker[-1])
    assert (player.scene.rules, topic(player)) == (list(RULESETS)[-1], "round")
    click(player, player.scene.sheet().spots[-1])
    assert topic(player) == "objectives"
    click(player, back)
    assert topic(player) == "round"


@each_ruleset
def test_every_emblem_and_rule_page_can_be_drawn(rules):
    Player()
    codex = load_codex(rules)
    for page in codex.pages:
        emblem(Canvas(40, 40, 1), codex.content, page, (0, 0, 40, 40))
    for page in codex.shelf("Rules"):
        leaf = draw_page(codex, page, 0.25, print)
        assert all(leaf.surface.get_rect().inflate(6, 2).contains(spot.rect) for spot in leaf.spots), page.topic


@each_ruleset
def test_a_mods_undead_has_its_page_under_every_ruleset(rules):
    player = Player()
    player.app.push(TitleScreen(player.app))
    player.app.push(CodexScreen(player.app, rules, (extreme_mod(random.Random(1)),), ["figure.chief"], fixed=True))
    player.look()
    assert player.scene.reader.page.summary.startswith("A boss that comes with Odds or Zombies.")
