"""What the screen shows when several players share one keyboard."""

import pygame
import pytest
from screenplay import Player
from seats.test_seats_on_screen import COOP, VERSUS, buying, end_turns, show_hand, start_battle, turn_shown  # noqa: F401

from game.launch.skirmish import Skirmish
from game.model.components import Figure
from game.model.orders import End
from game.model.seats import seating_for
from game.rulesets import RULESETS
from game.ui.battle.hud.profile import profile_of
from game.ui.battle.hud.subjects import readout_of
from game.ui.battle.input.hover import hover_on
from game.ui.core.theme import SALMON
from game.ui.screens.skirmish.setup import SkirmishScreen
from game.ui.screens.title import TitleScreen
from game.ui.shell.battle_flow import BattleFlow


def skirmish_screen():
    player = Player()
    player.app.show(TitleScreen(player.app))
    player.app.push(SkirmishScreen(player.app))
    return player


def value_of(player, label):
    return next(widget.value for widget in player.scene.form.widgets if widget.label == label)


def test_a_lent_seat_is_offered_back_during_another_players_turn():
    player = start_battle(COOP)
    player.key("p")
    assert turn_shown(player)[1] == "plays Bo"
    aids, seats = (player.scene.hud.panels[name] for name in ("aids", "seats"))
    assert aids.shows[1].label == "Bot plays for {who} <b>"
    assert seats.shows[0].squad[0].lent
    player.click_at((seats.rect.right - 40, seats.rect.top + 16))
    assert not any(seat.bot for seat in player.scene.controller.seat_state.seating.seats)


def test_typing_takes_the_place_of_a_name_until_it_is_being_edited():
    player = skirmish_screen()
    player.press("Players: 1")
    player.key("down", "down")
    for letter in "Ann":
        player.type(letter)
    assert player.scene.form.focused.value == "Ann"
    player.post(pygame.KEYDOWN, key=pygame.K_a, mod=pygame.KMOD_LCTRL)
    player.post(pygame.KEYUP, key=pygame.K_a, mod=pygame.KMOD_LCTRL)
    player.type("Jo")
    player.key("down", "up", "end")
    player.type("e")
    assert player.scene.form.focused.value == "Joe"


def test_the_skirmish_screen_keeps_its_options_and_players_but_not_its_seed():
    player = skirmish_screen()
    for label in "Mission", "Level", "Difficulty", "Players: 1", "Zombie Master", "Done":
        player.press(label)
    seed = player.scene._skirmish.seed
    player.press("Back")
    player.app.push(SkirmishScreen(player.app))
    kept = [value_of(player, label) for label in ("Mission", "Level", "Difficulty", "Director")]
    assert kept == ["seize_the_fort", 2, "hard", True]
    assert player.scene._skirmish.seating.master
    assert {SkirmishScreen(player.app)._skirmish.seed for _ in range(3)} != {seed}


def test_the_master_sees_the_rules_of_the_mob_being_steered():
    player = start_battle(VERSUS)
    end_turns(player)
    player.hover((18, 10))
    assert "Slow" in [line.name for line in player.scene.builder.proposal.readout.extras]


def test_the_master_has_their_own_help():
    player = start_battle(VERSUS)
    end_turns(player)
    player.key("f1")
    assert player.scene.form.widgets[1].label == "The basics"


def test_a_purchase_is_shown_as_made_and_taking_it_back_leaves_no_trace(buying):  # noqa: F811
    player = buying
    show_hand(player)
    player.key("5", "tab", "return")
    shown = player.scene.builder.proposal.readout
    assert (shown.title, shown.subtitle) == ("Bluff", "Lies face down here")
    assert SALMON not in [line.colour for line in shown.lines]
    log = list(player.scene.playback.log)
    player.key("z")
    assert not player.scene.builder.proposal.readout and list(player.scene.playback.log) == log


def test_the_squads_tips_wait_until_the_master_has_deployed():
    player = Player()
    BattleFlow(player.app, Skirmish(director=False, seating=VERSUS)).begin()
    player.wait(0.5)
    assert not player.app.notice.text
    end_turns(player, 1)
    assert player.app.notice.text.startswith("Night")


@pytest.mark.parametrize("rules", RULESETS)
def test_a_profile_keeps_each_stat_and_each_rules_name_apart(rules):
    player = Player()
    BattleFlow(player.app, Skirmish(rules=rules)).begin()
    battle = player.battle
    figure = battle.members(battle.mobs()[0])[0]
    stats, *others = profile_of(battle, figure)
    assert stats.stats == tuple(stat[:2] for stat in battle.ruleset.wording.stat_boxes(battle, figure))
    assert others and all(line.name and line.text for line in others)


def test_a_mob_that_is_being_deployed_is_not_said_to_have_acted():
    player = Player()
    BattleFlow(player.app, Skirmish(level=5, seed=1, director=False, seating=seating_for(0, True))).begin()
    player.wait(0.5)
    battle = player.battle
    mob = next(mob for mob in battle.mobs() if battle.bosses(mob))
    said = [
        line.text
        for line in readout_of(battle, player.scene.builder.threats, hover_on(battle, battle.cells(mob)[0])).lines
    ]
    assert "It hunts, and has yet to roll for this round." in said
    assert battle.get(battle.bosses(mob)[0], Figure).kind in [
        option.figure for option in player.scene.builder.task.options
    ]


def test_a_notice_does_not_hide_whose_turn_it_is():
    player = Player()
    BattleFlow(player.app, Skirmish(seed=1, seating=seating_for(2, False))).begin()
    player.wait(2)
    player.look()
    assert player.app.notice.rect and not player.app.notice.rect.colliderect(player.scene.hud.panels["turn"].rect)


def test_no_button_lies_under_the_skills_when_seats_are_lent():
    player = Player()
    BattleFlow(player.app, Skirmish(squad=7, level=20, seating=seating_for(7, versus=False))).begin()
    controller, hud = player.scene.controller, player.scene.hud
    most = 0
    for _ in range(7):
        controller.reseat(seating_for(7, versus=False))
        for seat in set(range(7)) - {controller.shown_seat}:
            controller.pass_seat(seat)
        player.scene.builder.refresh()
        hud.lay_out()
        if skills := hud.panels.get("skills"):
            most = max(most, len(skills.shows[0]))
            assert not skills.rect.collidelistall([hud.panels["seats"].rect, hud.panels["aids"].rect])
        controller.give(End())
        player.scene.playback.skip()
    assert most > 1
