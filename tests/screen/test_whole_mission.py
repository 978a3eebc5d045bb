"""From the main menu to the debrief, with nothing but posted events."""

import random

import pygame
import pytest
from screenplay import Player

from game.ai import make_bot
from game.launch.skirmish import Skirmish
from game.model import orders
from game.model.components import Turn
from game.systems.master.turn import is_bots_turn
from game.ui.battle.playback.view import BattleView
from game.ui.screens.results.debrief import Debrief
from game.ui.screens.results.interlude import Interlude
from game.ui.screens.title import TitleScreen
from game.ui.shell.battle_flow import BattleFlow

KEYS = {
    orders.Focus: "5",
    orders.Evade: "6",
    orders.Overwatch: "4",
    orders.Shoot: "2",
    orders.Hide: "7",
    orders.Use: "8",
    orders.Hold: "9",
}


def give(player, order):
    """Give the veteran bot's order with the mouse and keys, as a person would."""
    builder = player.scene.builder
    if isinstance(order, orders.Move | orders.BreakAway):
        player.click(order.to)
    elif isinstance(order, orders.End):
        player.wait(0.35)
        player.key("x" if order.stay else "space")
        if builder.mode == "end":  # An ending with grave results asks for a second press.
            player.wait(1)
            player.key("x" if order.stay else "space")
    else:
        if getattr(order, "weapon", None) and builder.arm is None:
            player.key("r")
        own = next((action.command for action in builder.actions if action.do == getattr(order, "what", None)), None)
        player.key(player.app.keys.key_of(own) if own else KEYS.get(type(order), "3"))
        if own and order.to:
            if len(builder.loads) > 1:
                player.click(player.cell_of(order.target))
            player.click(order.to)
            return
        for _ in builder.choices:
            chosen = builder.choices[builder.chosen].order
            if all(
                getattr(chosen, key, None) == getattr(order, key, None) for key in ("target", "to", "what", "after")
            ):
                break
            player.key("tab")
        if builder.choices:
            player.key("return")


def test_arrival_is_played_from_the_menu_to_the_debrief():
    player, bot = Player(), make_bot("veteran", 0)
    player.app.show(TitleScreen(player.app))
    player.look()
    player.press("Skirmish")
    player.press("Seed")
    player.type("3")
    player.look()
    player.press("Deploy")
    scene, battle = player.scene, player.battle
    while battle.flow.outcome is None:
        changes, order = scene.controller.changes, bot.decide(battle).order
        give(player, order)
        player.tick()
        assert scene.controller.changes > changes, order
        assert scene.view == BattleView.of(battle)
        if changes % 10 == 0:
            player.look()
    player.wait(2)
    if battle.flow.outcome == "lost":
        player.press("Accept the loss")
    assert isinstance(player.scene, Debrief)
    assert battle.flow.round > 6
    assert battle.dice.state.seed == 3
    player.look()
    player.press("Main menu")
    assert isinstance(player.scene, TitleScreen)


def test_the_demo_plays_by_itself_and_goes_on_to_the_next_battle():
    player = Player(speed="4x")
    first = BattleFlow(player.app, Skirmish(seed=5), bot="veteran").begin()
    while player.scene is first:
        player.tick(0.1)
        if first.playback.idle:
            fresh = BattleView.of(first.session.battle)
            if is_bots_turn(first.session.battle):  # The ribbon keeps the last round's order until the next is set.
                fresh.order = first.view.order
            assert first.view == fresh
    player.wait(7)
    assert (player.battle.terms.mission, player.battle.dice.state.seed) == ("seize_the_fort", 6)


@pytest.mark.parametrize("seed", [1, 2])
def test_no_clicks_or_keys_break_a_screen(seed):
    player, chance = Player(speed="2x"), random.Random(seed)
    squad = [{"at": [6, 4 + 2 * n], "class": kind} for n, kind in enumerate(["pyro", "medic", "sniper"])]
    mobs = [{"at": [[14, 5], [15, 5]], "kind": "infected"}, {"at": [[13, 9], [14, 9]], "kind": "turned"}]
    rows = ["..#..+...=..g...:...."] * 2 + ["." * 21] * 10
    player.stage(board=rows, survivors=squad, mobs=mobs, tanks=[[12, 7]], night=True)
    battle = player.scene
    names = [*"123456789zrmtxcqewasd", "space", "tab", "return", "return", "escape", "up", "left", "right", "f1"]
    for n in range(700):
        if chance.random() < 0.5:
            player.key(chance.choice(names))
        else:
            button = chance.choice([pygame.BUTTON_LEFT] * 4 + [pygame.BUTTON_RIGHT])
            player.click_at((chance.randrange(1280), chance.randrange(720)), button)
        if not player.app.scenes or battle.view.outcome:
            break
        if n % 8 == 0:
            player.look()
    assert battle.controller.changes > 3


@pytest.mark.parametrize("mission", ["seize_the_fort", "search_and_destroy", "holdout", "salvaging", "escape"])
def test_the_screen_keeps_up_with_every_mission(mission):
    """Play with bosses and face-down markers, and hover over them along the way."""
    player, bot = Player(), make_bot("veteran", 0)
    skirmish = Skirmish(mission, seed=4, squad=3, level=5, difficulty="hard", short=mission != "seize_the_fort")
    BattleFlow(player.app, skirmish._replace(director=mission in ("holdout", "salvaging"))).begin()
    battle, orders_given = player.battle, 0
    while not isinstance(player.scene, Debrief):
        if isinstance(player.scene, Interlude):
            player.look()
            player.press("Press on")
            assert player.battle.flow.board > 1
        elif player.scene.builder.preparing:
            player.key("space")
        elif battle.flow.active:
            scene = player.scene
            scene.controller.give(bot.decide(battle).order)
            scene.playback.skip()
            assert scene.view == BattleView.of(battle)
            orders_given += 1
            # A turn with no action left ends by itself, which moves the camera from under the pointer.
            if orders_given % 25 == 0 and battle.flow.active and battle.get(battle.flow.active, Turn).actions:
                leaders = [scene.view.figures[mob.figures[0]].cell for mob in scene.view.mobs.values()]
                for cell in leaders[-3:] + [cell for _, cell in scene.view.markers.values()]:
                    assert player.hover(cell).cell == cell
                player.look()
        else:
            player.tick()
    player.look()
    assert orders_given > 20
