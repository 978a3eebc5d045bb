"""Hot-seat play, versus play and the demo, driven by mouse and keys."""

import pygame
import pytest
from msgspec.structs import replace
from screenplay import Player
from seats.versus import versus

from game.content.figure_look import FigureLook
from game.content.parsing import shape
from game.launch.skirmish import launch_scenario
from game.model.components import Contact
from game.model.orders import Shoot, Withdraw
from game.model.round_state import AskBuy, AskDeploy, AskSteer
from game.model.seats import Seat, Seating, seating_for
from game.session.scenario import Scenario
from game.storage.archive import Archive
from game.systems.master.buying import _pay
from game.systems.master.offers import offers
from game.ui.battle.hud.objective_rows import rows_of
from game.ui.battle.input.seat_state import SeatState
from game.ui.dialogs.lobby import Lobby
from game.ui.modes.master.handover import Handover
from game.ui.modes.master.masters_turn import MastersTurn
from game.ui.screens.results.scoreboard import Scoreboard
from game.ui.screens.title import TitleScreen
from game.ui.shell.battle_flow import BattleFlow
from game.ui.shell.loading import open_archive

PAIR = [{"name": "Ash", "class": "rifleman", "at": [2, 8]}, {"name": "Bo", "class": "rifleman", "at": [2, 12]}]
HUNTED = [{"name": "Z", "kind": "zombie", "at": [[18, 10]]}]
DICE = {"scatter": [6], "run": [3], "initiative": [3], "reaction": [2], "slow": [4]}
COOP = Seating((Seat("Ann", ("Ash",)), Seat("{who} <b>", ("Bo",))))
VERSUS = Seating((Seat("Ann"),), Seat("Max"))


def start_battle(seating, bot=None, **scenario):
    player = Player()
    shaped = shape({"size": [60, 21], "survivors": PAIR, "mobs": HUNTED, "dice": DICE} | scenario, Scenario, "test")
    BattleFlow(player.app, lambda: launch_scenario(shaped, "test.json", 1, seating), bot).begin()
    player.wait(0.4)
    return player


def end_turns(player, count=2):
    for _ in range(count):
        player.key("space")
        player.wait(0.4)


def show_hand(player):
    player.wait(0.5)
    player.key("tab", "return")
    player.wait(0.4)


def turn_shown(player):
    player.wait(1.5)
    return player.scene.hud.panels["turn"].shows[:2]


@pytest.fixture
def buying():
    walled = ["." * 20 + "#" + "." * 39] * 20 + ["." * 60]
    player = start_battle(
        VERSUS,
        size=None,
        board=walled,
        mission="search_and_destroy",
        director=True,
        dice=DICE | {"reaction": [1], "due": [6]},
    )
    player.battle.update_flow(budget=10.0)
    end_turns(player)
    return player


def test_a_new_survivor_goes_to_the_player_who_has_fewest():
    seating = seating_for(2, True).dealt("abc").given("a", 1).dealt("abd")
    assert [seat.survivors for seat in seating.squad] == [("d",), ("b", "a")]


def test_a_match_makes_each_player_the_master_once():
    seating, masters = seating_for(2, True).dealt("abc").given("a", 1).dealt("abd"), []
    for points in (5, 7, 9):
        masters.append(seating.master.name)
        before, seating = seating, seating.swapped(points)
    assert sorted(masters) == ["Player 1", "Player 2", "Player 3"]
    assert (before.scores, seating.scores) == ((("Player 3", 5), ("Player 1", 7)), ())


def test_the_screen_names_the_player_and_a_seat_passes_to_a_bot_and_back():
    player = start_battle(COOP)
    assert turn_shown(player) == ("Ann", "plays Ash")
    end_turns(player, 1)
    assert turn_shown(player) == ("{who} <b>", "plays Bo")
    player.key("p")
    assert turn_shown(player) == ("Ann", "plays Ash")
    assert player.battle.flow.round == 2
    panel = player.scene.hud.panels["seats"].rect
    player.click_at((panel.centerx, panel.bottom - 12))
    end_turns(player, 1)
    assert turn_shown(player) == ("{who} <b>", "plays Bo")


def test_a_save_keeps_the_seats_and_the_masters_prompt():
    player = start_battle(VERSUS)
    end_turns(player)
    player.app.autosaver.autosave()
    player.app.writer.finish()
    open_archive(player.app, Archive(player.app.autosaver.slot))
    assert turn_shown(player) == ("Max", "steers Z (A)")


def test_the_lobby_refuses_two_players_with_one_name():
    player, seated = Player(), []
    player.app.show(TitleScreen(player.app))
    player.app.push(Lobby(player.app, None, ["Ash", "Bo"], seated.append, versus=True))
    player.key("right", "down", "right", "down", "backspace")
    player.type("2 ")
    player.key("escape")
    assert not seated
    player.type(" Ann")
    player.press("Done")
    assert seated == [Seating((Seat("Player 2 Ann", ("Ash",)), Seat("Player 2", ("Bo",))), Seat("Player 3"))]


def test_a_suggestion_is_previewed_and_given_only_when_confirmed():
    player = start_battle(None)
    before = player.scene.session.digest()
    player.key("i")
    player.wait(3)
    decision = player.scene.builder.move_hint.decision
    assert player.scene.builder.hover.orders == [decision.order]
    assert decision.reason in player.scene.hud.panels["advice"].shows[0]
    assert player.scene.session.digest() == before
    player.key("return")
    assert player.scene.session.recorder.entries[0].order == decision.order


def test_the_master_steers_with_the_mouse_to_where_the_preview_showed():
    player = start_battle(VERSUS)
    end_turns(player)
    assert isinstance(player.battle.flow.prompt, AskSteer)
    player.click((30, 10))
    assert "nearer" in player.scene.controller.notice
    player.hover((15, 8))
    assert player.scene.builder.proposal.cells == ((15, 8),)
    player.click((15, 8))
    assert player.battle.cells(player.entity("Z")) == [(15, 8)]


def test_the_master_steers_at_a_civilian():
    near = [{"name": "Z", "kind": "zombie", "at": [[8, 8]]}]
    player = start_battle(VERSUS, mobs=near, civilians=[{"name": "Reyes", "at": [6, 4]}])
    battle, reyes, mob = player.battle, player.entity("Reyes"), player.entity("Z")
    end_turns(player)
    assert isinstance(battle.flow.prompt, AskSteer)
    player.click((6, 4))
    assert battle.cells(mob)[0] in battle.ground.adjacent(battle.cell(reyes))


def test_the_master_deploys_by_keyboard_alone():
    player = start_battle(VERSUS, mobs=[], mission="search_and_destroy")
    assert isinstance(player.battle.flow.prompt, AskDeploy)
    player.key("tab")
    mob = player.scene.builder.task.mob
    while not player.scene.builder.proposal.order:
        player.key("right" if player.scene.builder.cursor[0] < 59 else "down")
    cells = list(player.scene.builder.proposal.cells)
    player.key("return")
    assert player.battle.cells(mob) == cells
    player.key("space")
    assert player.battle.flow.active


def test_a_bluff_and_a_mob_look_the_same_to_the_squad(buying):
    player, pictures = buying, []
    assert isinstance(player.scene, Handover)
    scene = player.app.scenes[0]
    assert isinstance(scene.session.battle.flow.prompt, AskBuy) and not scene.controller.seat_state.secrets_shown
    show_hand(player)
    player.key("5", "tab", "return")
    assert scene.controller.seat_state.secrets_shown
    thumbnail = player.app.autosaver._picture
    player.app.autosaver.take_picture()
    assert player.app.autosaver._picture is thumbnail
    player.key("space")
    player.wait(5)
    battle = player.battle
    (marker,) = battle.world.having(Contact)
    assert not scene.session.can_undo and battle.get(marker, Contact).kind is None
    mob = next(offer for offer in offers(battle) if offer.price > battle.numbers.director.usual_price)
    for _ in range(2):
        scene.builder.point_at(battle.get(marker, Contact).cell)
        scene.camera_control.jump(battle.get(marker, Contact).cell)
        scene.shown()
        for _ in range(20):
            scene.draw(player.app.screen)
        pictures.append((pygame.image.tobytes(player.app.screen, "RGB"), rows_of(battle)))
        battle.change(marker, Contact, kind=mob.kind, size=mob.size)
        battle.update_master(hand=("blackout",))
        _pay(battle, mob.price - offers(battle)[-1].price)
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("lent", [False, True])
def test_the_masters_secrets_are_shown_only_when_no_person_is_on_the_other_side(lent):
    seat_state = SeatState(versus("a..............................Z").session, demo=False)
    seat_state.reseat(seating_for(int(lent), True))
    if lent:
        seat_state.toggle(0)
    assert seat_state.squad_is_bots and seat_state.secrets_shown != lent


def test_the_rematch_swaps_the_seats_and_the_higher_score_wins():
    player = start_battle(VERSUS)
    player.scene.controller.give(Withdraw())
    player.wait(0.5)
    assert isinstance(player.scene, Scoreboard) and player.scene.title == "Max scores 100"
    player.key("return")
    assert turn_shown(player) == ("Max", "plays Ash")
    end_turns(player)
    player.key("o")
    player.scene.controller.give(Withdraw())
    player.wait(0.5)
    assert player.scene.standing == "Ann wins the match."
    player.key("escape")
    player.press("Watch replay")
    player.wait(1)
    player.look()
    assert player.scene.view.outcome == "lost"


def test_a_bot_in_the_masters_seat_is_never_waited_for():
    player = start_battle(replace(VERSUS, master=Seat("Max", bot=True)))
    end_turns(player)
    assert player.battle.flow.round == 2


def test_the_demo_pauses_steps_and_is_taken_over():
    player = start_battle(None, "veteran", mobs=[{"name": "Z", "kind": "zombie", "at": [[50, 10]], "set": {"w": 9}}])
    controller, entries = player.scene.controller, player.scene.session.recorder.entries
    player.key("space")
    given = len(entries)
    player.wait(1)
    assert len(entries) == given
    player.key(".")
    player.wait(3)
    assert len(entries) == given + 1
    assert controller.captions[-1][1].startswith(("Ash ", "Bo "))
    player.key("p")
    player.look()
    assert controller.listening and player.app.autosaver.slot


@pytest.mark.parametrize("still", [False, True])
def test_a_battle_plays_behind_the_idle_title_unless_motion_is_reduced(still):
    player = Player()
    player.app.settings.reduced_motion = still
    player.app.show(TitleScreen(player.app))
    backdrop = player.scene.backdrop
    player.wait(1)
    assert backdrop.demo is None
    player.wait(5)
    player.look()
    assert bool(backdrop.demo and backdrop.demo.controller.changes) != still
    player.press("Settings")
    assert backdrop.demo is None


def test_the_demo_shows_what_a_bot_shoots_at_from_afar():
    player = start_battle(None, "veteran", mobs=[{"name": "Z", "kind": "zombie", "at": [[26, 10]], "set": {"w": 9}}])
    scene = player.scene
    scene.camera_control.zoom(4)
    while not isinstance(scene.session.recorder.entries[-1].order, Shoot):
        player.tick()
    camera = scene.camera_control.camera
    assert camera.shows(scene.controller.aim, -1)
    assert not any(camera.shows(player.cell_of(name), 0) for name in ("Ash", "Bo"))


def test_a_caption_shows_in_the_frame_of_its_order():
    player = start_battle(None, "veteran", mobs=[{"name": "Z", "kind": "zombie", "at": [[26, 10]], "set": {"w": 9}}])
    player.app.settings.speed = "1x"
    for _ in range(200):
        player.tick()
        (squad, _), _ = player.scene.hud.panels["bar"].shows
        assert squad.text == ["No decision yet.", *(text for _, text in player.scene.controller.captions)][-1]


def test_a_purchase_is_previewed_with_the_figure_that_its_kind_is_drawn_as(buying, monkeypatch):
    battle = buying.app.scenes[0].session.battle
    task = MastersTurn(battle).tabs[0].task
    monkeypatch.setitem(battle.content.looks, task.options[task.chosen].figure, FigureLook("brute"))
    assert task.propose(task.focus).readout.portrait == "brute"


def test_the_turn_plate_moves_off_a_figure():
    player = start_battle(COOP)
    scene, middle = player.scene, player.scene.hud.panels["turn"].rect
    camera, (x, y) = scene.camera_control.camera, scene.view.figures[player.entity("Bo")].at
    under = camera.to_board(middle.center)
    camera.centre = camera.centre[0] + x - under[0], camera.centre[1] + y - under[1]
    scene.hud.refresh_all()
    assert scene.hud.context.hides(middle) and not scene.hud.context.hides(scene.hud.panels["turn"].rect)
