"""A key or a click that was meant for something else costs nobody a turn or a secret."""

import pytest
from seats.test_seats_on_screen import VERSUS, buying, end_turns, show_hand, start_battle  # noqa: F401

from game.model.components import Contact
from game.model.round_state import AskBuy, AskDeploy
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
    buying.key("tab", "space")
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
