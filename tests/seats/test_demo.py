"""The demo: its set-up, the Master's side of the screen, its pace, and taking either seat."""

import msgspec
import pytest
from screenplay import Player

from game.ai.bot import Decision
from game.ai.master import MASTERS, masters_order
from game.content.content import load_content
from game.content.parsing import shape
from game.launch.skirmish import Skirmish, launch_scenario, launch_skirmish
from game.model.orders import Done, End, Lay
from game.session.scenario import Scenario
from game.storage.saves import SavedBattle
from game.systems.master.buying import is_mustering
from game.systems.master.offers import in_halves
from game.systems.master.turn import is_bots_turn
from game.ui.battle.hud.objective_rows import Row
from game.ui.screens.title import TitleScreen
from game.ui.shell.battle_flow import BattleFlow

FAR = [{"name": "Z", "kind": "zombie", "at": [[42, 11]], "set": {"w": 9}}]


def watch(mobs=FAR):
    """Start a demo in which the squad stands still, and the Master can afford a mob."""
    player = Player((960, 540))
    scenario = {
        "size": [44, 13],
        "survivors": [{"name": "Ash", "class": "rifleman", "at": [2, 8]}],
        "mobs": mobs,
        "mission": "search_and_destroy",
        "director": True,
        "dice": {"scatter": [6], "due": [6]},
    }
    shaped = shape(scenario, Scenario, "test")
    BattleFlow(player.app, lambda: launch_scenario(shaped, "test.json", 1), "turtle").begin()
    player.battle.update_flow(budget=10.0)
    return player


def until(player, condition):
    for _ in range(300):
        if condition():
            return player
        player.tick()
    raise AssertionError("it never happened")


def orders(player):
    return [entry.order for entry in player.scene.session.recorder.entries]


@pytest.fixture
def purchase():
    """Return a demo that is paused just after the Master's first purchase."""
    player = watch()
    until(player, lambda: any(isinstance(order, Lay) for order in orders(player)))
    player.scene.controller.paused = True
    player.wait(0.5)
    return player


def test_the_masters_orders_come_one_at_a_time_with_a_caption(purchase):
    scene = purchase.scene
    assert is_bots_turn(purchase.battle) and isinstance(orders(purchase)[-1], Lay)
    (squad, master), pace = scene.hud.panels["bar"].shows
    assert master.is_latest and not squad.is_latest and pace == "Paused"
    assert MASTERS["paced"].name in master.title and "Turtle" in squad.title and "sends" in master.text
    assert scene.camera_control.camera.shows(orders(purchase)[-1].to, -1)
    given = len(orders(purchase))
    purchase.key(".")
    purchase.wait(0.5)
    assert len(orders(purchase)) == given + 1


def test_a_repeated_caption_is_counted_and_not_shown_again(monkeypatch):
    player, shown = watch(), []
    controller, reasons = player.scene.controller, ["Ash waits."] * 3 + ["Ash listens.", "Ash waits."]
    monkeypatch.setattr(controller._bot, "think", lambda battle: iter([Decision(End(), reasons[len(shown)])]))
    controller.captions.clear()
    for _ in reasons:
        before = list(controller.captions)
        until(player, lambda: list(controller.captions) != before)  # noqa: B023
        shown.append([text for _, text in controller.captions])
    assert shown[:3] == [["Ash waits."], ["Ash waits.  ×2"], ["Ash waits.  ×3"]]
    assert shown[-1] == ["Ash listens.", "Ash waits."]


def test_the_viewer_sees_the_masters_side_until_they_take_the_squad(purchase):
    purchase.scene.hud.refresh_all()
    purchase.look()
    flow, (view, _) = purchase.battle.flow, purchase.scene.hud.panels["master"].shows
    assert (view.hand, view.budget) == (flow.master.hand, in_halves(flow.budget)) and view.plan
    assert view.rounds[-1][:3] == (flow.round, flow.master.tension[-1], 1)
    purchase.key("p")
    assert "master" not in purchase.scene.hud.panels
    until(purchase, lambda: purchase.scene.controller.listening)
    assert isinstance(orders(purchase)[-1], Done) and purchase.scene.session.master is masters_order
    purchase.key("p")
    purchase.scene.hud.refresh_all()
    assert "master" in purchase.scene.hud.panels and purchase.scene.session.master is None


def test_the_viewer_takes_the_masters_seat_in_mid_turn_and_hands_it_back(purchase):
    scene = purchase.scene
    purchase.key("o")
    purchase.wait(0.5)
    assert purchase.scene is scene and scene.controller.asking and purchase.battle.terms.master == "human"
    purchase.look()
    purchase.key("p")
    assert scene.controller.watching and purchase.battle.terms.master == "ai"
    this_round = purchase.battle.flow.round
    until(purchase, lambda: purchase.battle.flow.round > this_round)


def test_a_demo_that_is_saved_in_the_masters_turn_keeps_a_whole_record(purchase):
    saved = SavedBattle.of("1", purchase.scene.session)
    session = msgspec.json.decode(msgspec.json.encode(saved), type=SavedBattle).session()
    session.play_on()
    assert isinstance(session.recorder.entries[-1].order, Done)
    assert session.recorder.record.states()[-1] == session.battle.snapshot()


@pytest.mark.parametrize(("cell", "is_quiet"), [([42, 11], True), ([9, 8], False)])
def test_only_a_quiet_stretch_runs_fast(cell, is_quiet):
    player = watch([FAR[0] | {"at": [cell]}])
    until(player, lambda: orders(player))
    assert (player.scene.controller.haste > 1) == is_quiet
    player.key("p")
    assert player.scene.controller.haste == 1


def test_a_long_list_of_objectives_gives_the_cards_room_to_the_master(monkeypatch):
    rows = (Row("diamond", "Hold on", "", "white"),) * 11
    monkeypatch.setattr("game.ui.battle.hud.objective.rows_of", lambda battle: rows)
    player = watch()
    hud = player.scene.hud
    player.tick()
    hud.refresh_all()
    player.move_to(hud.panels["bar"].rect.center)
    hud.refresh_all()
    others = [panel.rect for name, panel in hud.panels.items() if name not in ("master", "tip")]
    assert "tip" in hud.panels and hud.panels["master"].rect.collidelist(others) < 0


def test_a_watched_battle_waits_for_its_starting_horde():
    battle = launch_skirmish(Skirmish(), watched=True).session.battle
    assert is_mustering(battle) and not battle.mobs()


def test_the_set_up_screen_chooses_both_bots_and_plays_at_the_tuned_level(monkeypatch):
    player, started = Player(), []
    monkeypatch.setattr(player.app.navigator, "start_demo", lambda *choices: started.append(choices))
    player.app.show(TitleScreen(player.app))
    for label in ("Watch the demo", "Mission", "Mission", "Squad's bot", "Zombie Master", "Rules"):
        player.press(label)
    player.look()
    player.key("escape")
    player.press("Watch the demo")
    player.key("return")
    ((skirmish, bot),) = started
    assert (bot, skirmish.master, skirmish.director) == ("careless", "ruthless", True)
    assert skirmish.rules != Skirmish().rules and skirmish.mission != Skirmish().mission
    assert skirmish.level == load_content().missions[skirmish.mission].level > 1
