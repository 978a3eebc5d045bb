"""A key or a click that was meant for something else costs nobody a turn or a secret."""

import pytest
from seats.test_seats_on_screen import COOP, DICE, VERSUS, buying, end_turns, show_hand, start_battle  # noqa: F401

from game.model.components import Contact, Turn
from game.model.orders import Delegate, Done, Move
from game.model.round_state import AskBuy, AskDeploy, AskSteer
from game.ui.modes.master.handover import Handover


def test_space_gives_the_masters_previewed_move():
    player = start_battle(VERSUS)
    end_turns(player)
    assert player.scene.builder.task.propose(None).cells != ((17, 10),)
    player.hover((17, 10))
    player.key("space")
    assert player.battle.cells(player.entity("Z")) == [(17, 10)]


def test_space_asks_before_it_drops_a_previewed_deployment():
    player = start_battle(VERSUS, mobs=[], mission="search_and_destroy")
    builder = player.scene.builder
    builder.point_at(next(cell for cell in sorted(builder.task.area) if builder.task.propose(cell).order))
    player.key("space", "space")
    assert isinstance(player.battle.flow.prompt, AskDeploy) and builder.proposal.order
    player.wait(0.4)
    player.key("space")
    assert player.battle.flow.active


def test_space_asks_before_it_drops_a_previewed_purchase(buying):  # noqa: F811
    show_hand(buying)
    buying.key("1", "tab", "space")
    assert buying.in_battle and buying.scene.controller.notice
    assert not buying.battle.world.having(Contact)


@pytest.mark.parametrize("pause", [0.1, 0.5, 2])
def test_tapping_enter_never_opens_the_masters_hand(buying, pause):  # noqa: F811
    for _ in range(6):
        buying.key("return")
        buying.wait(pause)
    assert isinstance(buying.scene, Handover)
    assert isinstance(buying.app.scenes[0].session.battle.flow.prompt, AskBuy)


def test_clicking_on_one_spot_never_opens_the_masters_hand(buying):  # noqa: F811
    x, y, _, _ = buying.scene.form.widgets[0].box
    (left, top), scale = buying.scene.corner(), buying.app.scale
    spot = round(left + (x + 9) * scale), round(top + (y + 9) * scale)
    buying.app.pop()
    buying.app.scene.hud.pointer = spot
    for _ in range(3):
        buying.wait(0.5)
        buying.click_at(spot)
    assert isinstance(buying.scene, Handover)
    buying.press("Show my hand")
    assert buying.scene.controller.seat_state.secrets_shown


def spend_a_turn(player):
    """Use both actions, and wait until the turn has ended by itself."""
    who = player.active
    for _ in range(2):
        x, y = player.cell_of(who)
        player.scene.controller.give(Move((x + 1, y)))
    player.wait(3)
    assert player.battle.flow.active != player.entity(who)


@pytest.mark.parametrize(("seating", "later"), [(COOP, 0), (COOP, 8), (None, 0)])
def test_a_spare_space_does_not_end_the_next_turn(seating, later):
    player = start_battle(seating)
    spend_a_turn(player)
    player.wait(later)
    player.key("space", "space")
    assert player.active == "Bo" and player.battle.flow.round == 1
    end_turns(player, 2)
    assert player.battle.flow.round == 2


def test_a_spare_space_does_not_send_the_masters_mob():
    player = start_battle(VERSUS)
    end_turns(player, 1)
    spend_a_turn(player)
    player.key("space")
    assert isinstance(player.battle.flow.prompt, AskSteer) and "Max" in player.scene.controller.notice


def test_space_ends_a_turn_at_once_when_its_player_has_given_an_order():
    player = start_battle(COOP)
    spend_a_turn(player)
    player.scene.controller.give(Move((3, 12)))
    player.key("space")
    assert player.battle.flow.round == 2


@pytest.mark.parametrize("begin", [lambda turns: turns.start_march((50, 10)), lambda turns: turns.start_waiting()])
def test_a_march_or_a_wait_asks_each_other_player_once(begin):
    player = start_battle(COOP, mobs=[], mission="arrival", dice=DICE | {"due": [1]})
    controller = player.scene.controller
    begin(controller)
    player.wait(1)
    assert player.active == "Bo" and not player.battle.get(player.entity("Bo"), Turn).acted
    assert player.scene.hud.panels["advice"].shows[0].startswith("Ann ")
    player.key(",")
    while controller.march and player.battle.flow.round < 3:
        player.tick()
    assert player.battle.flow.round == 3


def test_a_march_does_not_ask_a_bot():
    player = start_battle(COOP, mobs=[], mission="arrival")
    player.scene.controller.pass_seat(1)
    player.scene.controller.start_march((50, 10))
    while player.scene.controller.march and player.battle.flow.round < 2:
        player.tick()
    assert player.battle.flow.round == 2


def test_a_march_can_be_taken_up_again_after_the_masters_turn():
    far = [{"name": "Z", "kind": "zombie", "at": [[58, 1]]}]
    player = start_battle(VERSUS, mobs=far, size=[60, 60], mission="search_and_destroy", director=True)
    controller = player.scene.controller
    controller.start_march((2, 58))
    player.wait(1.5)
    assert player.battle.flow.prompt
    while player.battle.flow.prompt:  # The Master does nothing, since a card or a mob would halt the march again.
        controller.give(Done() if isinstance(player.battle.flow.prompt, AskBuy) else Delegate())
    player.wait(0.5)
    assert player.battle.flow.round == 2 and not controller.march
    player.key(",")
    assert controller.destination == (2, 58)
