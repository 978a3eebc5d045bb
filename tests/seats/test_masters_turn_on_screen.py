"""The starting horde and the Master's own turn, by mouse and keys."""

import pytest
from seats.test_seats_on_screen import DICE, VERSUS, end_turns, start_battle
from tabletop import table

from game.content.content import load_content
from game.model.components import Contact, Mob
from game.model.events import Spoke
from game.model.orders import Done, Part
from game.model.round_state import AskBuy, AskDeploy
from game.model.seats import seating_for
from game.systems.master.buying import order_for, points_allowed
from game.systems.master.mob_orders import why_not_sent
from game.systems.master.offers import offers, purse
from game.systems.master.pending import all_pending
from game.ui.battle.draw.figures import FigureLayer
from game.ui.battle.draw.overlays import Overlays
from game.ui.battle.draw.wording import mood
from game.ui.core import memory
from game.ui.modes.master.buy_task import marker_readout
from game.ui.modes.master.card_tasks import card_task
from game.ui.modes.master.handover import Handover
from game.ui.modes.master.masters_turn import MastersTurn
from game.ui.modes.master.panels import master_bar
from game.ui.modes.master.tasks import DeployTask
from game.ui.modes.master.turn_panels import budget_rows
from game.ui.render.terrain import TerrainRenderer

# A wall with a shut door and some cover hides the far side from the squad.
WALL, DOOR = "." * 20 + "#" + "." * 39, "." * 12 + "=" + "." * 7 + "+" + "." * 39
WALLED = [*[WALL] * 10, DOOR, *[WALL] * 9, "." * 60]
IDLE = [{"name": "Z", "at": [[x, 10] for x in range(40, 45)]}]
CARDS = load_content().delayed.cards


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    for work in (TerrainRenderer, "prepare"), (FigureLayer, "warm"), (Overlays, "warm"), (memory, "release"):
        monkeypatch.setattr(*work, lambda *_: None)  # These only make frames smoother.


def battle_with(seating=VERSUS, mobs=IDLE, dice=None):
    dice = DICE | {"reaction": [1], "due": [6]} | (dice or {})
    mission = {"mission": "search_and_destroy", "director": True, "level": 3}
    return start_battle(seating, size=None, board=WALLED, mobs=mobs, dice=dice, **mission)


def masters_turn(hand=("collapse",), **more):
    player = battle_with(**more)
    player.battle.update_flow(budget=40.0)
    player.battle.update_master(hand=hand, dealt=9)
    while not isinstance(player.scene, Handover):
        player.key("space")
        player.wait(0.4)
    player.wait(0.5)
    player.key("h")
    player.wait(0.4)
    return player


def click_button(player, command):
    player.click_at(player.scene.hud.layout.place_of(command).center)


def markers(player):
    return [player.battle.get(marker, Contact) for marker in player.battle.world.having(Contact)]


def test_the_horde_is_chosen_in_the_open_and_lost_points_are_asked_about():
    player = battle_with(mobs=[])
    points = purse(player.battle)
    assert player.in_battle and not player.scene.controller.seat_state.secrets_shown
    player.key("1", "tab")
    cells, offer = list(player.scene.builder.proposal.cells), player.scene.builder.task.offer
    player.key("return")
    assert [player.battle.cells(mob) for mob in player.battle.mobs()] == [cells]
    assert purse(player.battle) == points - offer.price and player.scene.builder.task.offer == offer
    player.key("z", "space")
    assert not player.battle.mobs() and "will be lost" in player.scene.controller.notice
    player.wait(0.4)
    player.key("space")
    assert player.battle.flow.active


def test_every_offer_is_reached_by_the_number_keys():
    player, reached = masters_turn(), set()
    for key in "12345":
        for _ in range(8):
            player.key(key)
            reached.add(player.scene.builder.task.offer)
    assert reached == set(offers(player.battle))


def test_an_ambush_is_bought_by_mouse_alone():
    player = masters_turn()
    for command in "buy.infected", "pick.0", "skill_1":
        click_button(player, command)
    size = player.scene.builder.task.offers[0].size
    player.click((50, 0))
    assert markers(player) == [Contact((50, 0), "infected", size=size, waits=True)]


def test_escape_puts_a_purchase_down_before_it_opens_the_menu():
    player = masters_turn()
    player.key("1", "tab", "escape", "return")
    assert player.in_battle and not markers(player)


def test_a_click_on_an_idle_mob_sends_it_and_that_can_be_undone():
    player = masters_turn()
    mob = player.entity("Z")
    player.click((40, 10))
    player.click((30, 5))
    assert player.battle.get(mob, Mob).spot == (30, 5)
    player.key("6")
    assert "Only one mob" in player.scene.controller.notice
    player.key("z")
    assert player.battle.get(mob, Mob).state == "wandering"


def test_sending_a_mob_names_the_door_in_its_way():
    player = masters_turn()
    player.click((40, 10))
    said = {}
    for cell in (30, 10), (17, 10):
        player.hover(cell)
        said[cell] = {line.text: line.value for line in player.scene.builder.proposal.readout.lines}
    assert said[30, 10]["Its walk"] == '10"' and "Doors to break" not in said[30, 10]
    assert said[17, 10]["Doors to break"] == "1"


def test_a_boss_is_parted_by_keyboard_alone():
    player = masters_turn(mobs=[IDLE[0] | {"boss": "prowler"}])
    player.key("7", "tab", "return")
    assert [len(player.battle.members(mob)) for mob in player.battle.mobs()] == [4, 1]


def test_every_card_is_played_by_keyboard_as_previewed_and_an_undone_one_leaves_no_trace():
    player = masters_turn()
    scene, battle = player.scene, player.battle
    for card in CARDS:
        battle.update_master(hand=(card,))
        scene.controller.changes += 1
        player.key("h", "tab")
        previewed, log = scene.builder.proposal.pending, list(scene.playback.log)
        player.key("return")
        assert list(all_pending(battle).values()) == [previewed] and previewed.effect == card
        player.key("z")
        assert battle.flow.master.hand == (card,) and list(scene.playback.log) == log
        assert not (scene.view.pending or scene.animator.callouts.shown)


def test_a_cards_preview_names_those_who_are_on_it():
    player = masters_turn()
    click_button(player, "card.collapse")
    player.hover((2, 7))
    player.look()
    named = [line.text for line in player.scene.builder.proposal.readout.lines]
    assert "Ash" in named and "Bo" not in named


def test_the_hand_is_gone_in_the_frame_in_which_the_turn_ends():
    player = masters_turn()
    assert player.scene.hud.layout.place_of("card.collapse")
    player.key("space")
    assert player.in_battle and "Everyone may look" in player.scene.controller.notice
    assert not (player.scene.hud.layout.place_of("card.collapse") or player.scene.hud.layout.place_of("bluff"))


def test_a_second_space_from_the_master_does_not_end_a_survivors_turn():
    player = masters_turn()
    player.key("space")
    first = player.active
    player.wait(0.6)
    player.key("space")
    assert player.active == first


def test_the_squad_is_called_back_before_a_marker_turns_over():
    player = masters_turn()
    player.key("1")
    player.click((18, 0))
    player.key("space")
    assert isinstance(player.scene, Handover)
    player.wait(0.5)
    player.key("space")
    assert player.in_battle and len(player.battle.mobs()) == 2


@pytest.mark.parametrize("key", ["k", "o"])
def test_one_key_passes_or_delegates_the_turn_without_showing_the_hand(key):
    player = battle_with()
    end_turns(player)
    player.wait(0.5)
    player.key(key)
    assert player.in_battle and not isinstance(player.battle.flow.prompt, AskBuy)


def test_there_is_no_hand_over_against_a_bot():
    player = battle_with(seating_for(0, True))
    while not player.scene.builder.turn:
        player.tick(0.2)
    assert player.battle.flow.round == 2 and player.scene.controller.seat_state.secrets_shown
    player.wait(0.4)
    player.key("space")
    assert player.in_battle


def test_a_marker_that_is_shut_in_does_not_say_that_it_will_creep():
    battle = table("a" + "." * 20 + "+....").battle
    battle.world.create(Contact((24, 0), None))
    assert "cannot creep out" in marker_readout(battle, (24, 0)).lines[0].text


def test_a_noisy_card_names_the_sleepers_that_it_will_wake():
    player = masters_turn(hand=("car_alarm",))
    player.battle.world.create(Contact((14, 12), "zombie", asleep=True))
    lines = card_task(player.battle, "car_alarm").propose((13, 10)).readout.lines
    assert ("Zombies", "will wake") in [(line.text, line.value) for line in lines]


def test_the_budget_says_when_a_mission_that_counts_its_mobs_has_none_left():
    player = masters_turn()
    battle = player.battle
    battle.update_flow(mobs_due=1)
    allowed = points_allowed(battle)
    assert ("Buying stops after", f"{allowed:g} more") in [row[:2] for row in budget_rows(MastersTurn(battle))]
    dear = next(offer for offer in offers(battle) if offer.price >= allowed)
    assert player.scene.controller.give(order_for(dear, (59, 2)))
    assert budget_rows(MastersTurn(battle))[0][:2] == ("Mobs left to buy", "none")


def test_the_missions_lines_wait_while_the_squad_looks_away():
    player = masters_turn()
    scene = player.scene
    scene.playback.dialogue.hear(Spoke("Hello.", None, "Control"))
    player.wait(6)
    assert scene.playback.dialogue.line and "speech" not in scene.hud.panels
    assert scene.controller.give(Done())
    player.wait(0.2)
    assert "speech" in scene.hud.panels


def test_a_boss_that_has_just_parted_reads_as_about_to_hunt_and_cannot_be_sent():
    player = masters_turn(mobs=[IDLE[0] | {"boss": "witch_doctor"}])
    battle = player.battle
    assert player.scene.controller.give(Part("Z"))
    boss = next(mob for mob in battle.mobs() if battle.bosses(mob))
    assert mood(battle, boss, battle.get(boss, Mob).state) == "will hunt" and why_not_sent(battle, boss)


def test_the_bar_counts_the_mobs_that_do_not_fit_on_it():
    mobs = [{"name": f"m{n}", "at": [[30 + 2 * n, 2]]} for n in range(12)]
    player = battle_with(mobs=mobs)
    battle, pressed = player.battle, []
    ask, seen = AskDeploy(tuple(battle.mobs()), ("anywhere",) * 12, 18), set()
    for chosen in range(12):
        canvas = master_bar(DeployTask(battle, ask, chosen), True, 700, 1, player.app.keys, pressed.append)
        seen |= {spot.tip.title for spot in canvas.spots}
    assert any(title.endswith(" more") for title in seen) and seen >= set(map(battle.name, battle.mobs()))
