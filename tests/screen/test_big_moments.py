"""Bosses' entrances and health bars, falls, the recap of the undead's turn, and the debrief."""

import pytest
from msgspec.structs import replace
from screenplay import Player

from game.content.content import load_content
from game.model import events
from game.model.orders import End, Withdraw
from game.session.boss_notes import boss_line
from game.session.recap import recap_of
from game.session.squad_summary import deeds_of
from game.systems.damage import kill, wound
from game.systems.master.spawning import bring_on, raise_bought
from game.ui.battle.playback import pacing
from game.ui.battle.playback.undead_turn import copy_of
from game.ui.screens.results.debrief import Debrief

ILSE, BRANDT = {"name": "Ilse", "at": [10, 10]}, {"name": "Brandt", "at": [2, 2]}
PACK = {"name": "pack", "kind": "infected", "at": [[14, 9], [14, 10], [14, 11]]}
HOWLER = {"name": "pack", "kind": "infected", "boss": "howler", "at": [[34, 9], [34, 10]]}
BLOWS_LAND = {"initiative": [6, 5, 1], "hit": [6], "wound": [6], "save": [1]}


def mauled(speed="instant", **more):
    """Return a player who is about to end the last turn before a pack fells Ilse."""
    player = Player(speed=speed).stage(survivors=[ILSE, BRANDT], mobs=[PACK], dice=BLOWS_LAND, **more)
    player.key("space")
    player.wait(0.5)
    return player


def recap(player):
    player.look()
    player.scene.hud.refresh_all()
    panel = player.scene.hud.panels.get("recap")
    return texts(panel.shows.lines) if panel else []


def texts(lines):
    return ["".join(words.text for words in line.words) for line in lines]


def shown(player, name):
    player.scene.hud.refresh_all()
    return (panel := player.scene.hud.panels.get(name)) and panel.shows


def log(player):
    return ["".join(words.text for words in line) for line in player.scene.playback.log]


def until(player, condition):
    for _ in range(400):
        if condition():
            return
        player.tick()
    raise AssertionError("it never happened")


def send_boss(player, how):
    """Bring on the mob that is due a boss, far from the squad."""
    battle = player.battle
    battle.update_flow(mobs_raised=battle.numbers.bosses.every - 1)
    if how == "marker":
        raise_bought(battle, "infected", "howler", [(70, 10), (71, 10)], "revealed")
    elif how == "older mob":  # A Howler leads no Zombies, so it joins the Infected that are already there.
        battle.update_flow(mobs_raised=0)
        bring_on(battle, "infected", [(70, 10)], 12, "edge")
        battle.update_flow(mobs_raised=battle.numbers.bosses.every - 1, order=())
        bring_on(battle, "zombie", [(70, 2)], 12, "edge")
    else:
        bring_on(battle, "infected", [(70, 10)], 12, how)
    player.scene.playback.push(player.scene.session.take_events())
    player.tick()


@pytest.mark.parametrize("rules", ["storm", "tiny", "d20", "paradise"])
def test_a_boss_that_is_there_at_the_start_has_an_entrance_and_a_bar(rules):
    player = Player().stage(rules=rules, survivors=[ILSE], mobs=[HOWLER])
    card = shown(player, "moment")
    assert (card.title, card.text) == ("Howler", load_content().undead["howler"].text)
    player.wait(5)
    assert not shown(player, "moment")
    assert [(bar.name, bar.wounds == bar.full) for bar in shown(player, "bosses")] == [("Howler", True)]
    assert "The Howler leads pack (A) on the hunt." in log(player)


@pytest.mark.parametrize("how", ["edge", "marker", "older mob"])
@pytest.mark.parametrize("speed", ["1x", "instant"])
def test_a_boss_that_comes_later_has_an_entrance_with_one_sound(how, speed, monkeypatch):
    player = Player(speed=speed).stage(size=[80, 21], level=3, survivors=[ILSE], dice={"boss": [2]})
    sounds = []
    monkeypatch.setattr(player.app.sound, "play", lambda name, *_: sounds.append(name))
    send_boss(player, how)
    player.wait(1)
    assert shown(player, "moment").title == "Howler"
    assert sounds.count("boss") == 1


def test_a_key_that_skips_an_entrance_gives_no_order_and_brings_the_camera_back():
    player = Player(speed="1x").stage(size=[80, 21], level=3, survivors=[ILSE, BRANDT], dice={"boss": [2]})
    camera, active = player.scene.camera_control.camera, player.active
    send_boss(player, "edge")
    player.wait(1.2)
    assert camera.shows((70, 10))
    player.key("space")
    player.wait(1)
    assert player.active == active
    assert camera.shows(player.cell_of(active))


def test_a_click_on_an_entrance_puts_it_away_and_gives_no_order():
    player = Player().stage(survivors=[ILSE], mobs=[HOWLER])
    digest = player.scene.session.digest()
    player.click_at(player.scene.hud.panels["moment"].rect.midtop)
    assert not shown(player, "moment")
    assert player.scene.session.digest() == digest


def test_reduced_motion_keeps_the_camera_from_going_to_a_boss():
    player = Player(speed="1x").stage(size=[80, 21], level=3, survivors=[ILSE], dice={"boss": [2]})
    player.app.settings.reduced_motion = True
    centre = player.scene.camera_control.camera.centre
    send_boss(player, "edge")
    player.wait(1)
    assert shown(player, "moment").title == "Howler"
    assert player.scene.camera_control.camera.centre == centre


def test_a_boss_with_no_line_is_described_by_its_own_rule(monkeypatch):

    player = Player().stage(survivors=[ILSE], mobs=[HOWLER])
    battle = player.battle
    monkeypatch.setitem(battle.kinds, "howler", replace(battle.kinds["howler"], text=""))
    assert boss_line(battle, battle.bosses(player.entity("pack"))[0]) == battle.content.traits["the_calling"].text


def test_a_bosses_bar_follows_its_wounds_and_goes_when_it_is_destroyed():
    alone = HOWLER | {"at": [[16, 10]], "set": {"w": 4}}
    player = Player().stage(survivors=[ILSE], mobs=[alone], dice=BLOWS_LAND | {"initiative": [6, 1]})

    (bar,) = shown(player, "bosses")
    for lost, left in ((1, [bar.full - 1]), (bar.full, [])):
        wound(player.battle, bar.figure, lost)
        player.scene.playback.push(player.scene.session.take_events())
        player.tick()
        assert [each.wounds for each in shown(player, "bosses") or ()] == left


def test_a_fall_holds_the_camera_until_any_key_skips_it():
    player = mauled("1x")
    player.key("space")
    spotlight = player.scene.animator.spotlight
    until(player, lambda: spotlight.holds_camera)
    assert shown(player, "moment").title == "Ilse falls"
    player.key("w")
    assert player.scene.playback.idle
    assert not spotlight.holds_camera


def test_beats_take_their_time_from_the_undeads_budget():
    player = mauled()
    session = player.scene.session
    session.give(End())
    batch = session.take_events()
    seconds = pacing.holds(session.battle, batch, lambda _: True)
    beats = [each for event, each in zip(batch, seconds, strict=True) if pacing.is_loss(session.battle, event)]
    assert beats == [max(seconds)]
    assert sum(seconds) <= pacing.LONGEST_ACTIVATION + pacing.UPKEEP_BUDGET + 1e-9


def test_the_recap_says_who_fell_to_whom_until_the_next_order():
    player = mauled()
    player.key("space")
    assert recap(player)[0] == "Ilse falls to pack (A)."
    player.click((3, 2))
    assert recap(player) == []


def test_the_recap_counts_the_undead_that_overwatch_destroyed():
    player = Player().stage(survivors=[ILSE], mobs=[PACK], dice=BLOWS_LAND | {"initiative": [6, 1], "pain": [1]})
    figures = list(player.battle.members(player.entity("pack")))
    player.key("4")
    lost = sum(player.battle.status(figure) == "dead" for figure in figures)
    lines = recap_of(player.battle, player.scene.playback.undead_turn.events, {player.entity("Ilse"): 3}, ())
    assert lost and f"pack (A): {lost} destroyed." in texts(lines)


def test_the_recap_names_a_merger_and_no_hunt_that_is_already_over():
    player = Player().stage(survivors=[BRANDT], mobs=[{"name": "x", "at": [[38, 2]]}, {"name": "y", "at": [[38, 19]]}])
    x, y = player.battle.mobs()
    turn = [events.MobStirred(y, "hunting"), events.Merged(x, y)]
    assert texts(recap_of(player.battle, turn, {}, ())) == ["x (A) joins y (B)."]


@pytest.mark.parametrize("name", ["recap", "bosses"])
def test_a_panel_moves_off_a_figure(name):
    player = mauled() if name == "recap" else Player().stage(survivors=[ILSE], mobs=[HOWLER])
    player.key("space") if name == "recap" else None
    recap(player)
    hud, view = player.scene.hud, player.scene.view
    rect = hud.panels[name].rect
    figure = view.figures[player.battle.members(player.entity("pack"))[0]]
    figure.cell = player.scene.camera_control.camera.cell_at((rect.centerx, rect.top + 10))
    view.version += 1
    hud.refresh_all()
    assert hud.context.hides(hud.panels[name].rect) < hud.context.hides(rect)


def test_a_quiet_turn_has_no_recap():
    player = Player().stage(size=[80, 21], survivors=[BRANDT], mobs=[{"at": [[75, 18]]}])
    player.key("space")
    assert player.battle.flow.round == 2
    assert recap(player) == []


@pytest.mark.parametrize("by_mouse", [False, True])
def test_showing_the_turn_again_moves_the_figures_and_changes_nothing(by_mouse):

    player = mauled()
    player.key("space")
    recap(player)
    scene, ilse = player.scene, player.entity("Ilse")
    before = scene.session.digest(), log(player), copy_of(scene.view)
    player.click_at(
        (scene.hud.panels["recap"].rect.right - 30, scene.hud.panels["recap"].rect.top + 16)
    ) if by_mouse else player.key("f3")
    assert scene.view.figures[ilse].status == "standing"
    until(player, lambda: scene.view.figures[ilse].status == "fallen")
    player.look()
    until(player, lambda: scene.playback.idle)
    assert (scene.session.digest(), log(player), scene.view) == before


@pytest.mark.parametrize("skipped", [False, True])
def test_a_repeat_shows_no_tip_and_puts_the_camera_back(skipped, monkeypatch):
    player = mauled(size=[90, 60])
    player.key("space")
    scene, tips = player.scene, []
    scene.camera_control.jump((60, 40))
    player.key("f3")
    monkeypatch.setattr(scene._tips, "update", lambda: tips.append(scene.playback.repeating))
    until(player, lambda: scene.camera_control.camera.centre != (60, 40))
    player.key("space") if skipped else until(player, lambda: scene.playback.idle)
    player.wait(2)
    assert scene.camera_control.camera.centre == (60, 40) and not any(tips)


def test_a_key_ends_the_repeat_and_gives_no_order():
    player = mauled()
    player.key("space")
    digest = player.scene.session.digest()
    player.key("f3", "space")
    assert player.scene.playback.idle
    assert player.scene.session.digest() == digest
    assert player.scene.view.figures[player.entity("Ilse")].status == "fallen"


def test_the_debrief_opens_on_the_squad_and_keeps_the_dice_on_a_tab():
    player = mauled()
    player.key("space")
    player.scene.controller.give(Withdraw())
    until(player, lambda: isinstance(player.scene, Debrief))

    def tips():
        player.look()
        return {spot.tip.title: spot.tip.text for spot in player.scene._canvas.spots}

    assert "Round 1: fell to the Infected." in tips()["Ilse"]
    assert tips()["Came home"] == "Lost: Ilse."
    assert "Seed" not in tips()
    player.press("The dice")
    assert "Seed" in tips()
    assert "Ilse" not in tips()


def test_a_rescue_counts_once_and_a_boss_makes_the_best_moment():
    player = Player().stage(survivors=[ILSE, BRANDT], mobs=[HOWLER])
    battle, ilse, brandt = player.battle, player.entity("Ilse"), player.entity("Brandt")
    boss = battle.bosses(player.entity("pack"))[0]
    record = [
        events.RoundBegan(4, False),
        events.HealthChanged(ilse, 0, "fallen", "standing"),
        events.Activated(brandt, 0),
        events.HealthChanged(ilse, 0, "fallen", "fallen"),
        events.HealthChanged(ilse, 1, "standing", "fallen"),
        events.Activated(ilse, 1),
        events.Attacked("shot", (events.Landed(ilse, boss, "wounded", 3, ()),), ilse),
        events.HealthChanged(boss, 0, "dead", "standing"),
    ]
    deeds = deeds_of(battle, record)
    assert (deeds.survivors[brandt].rescues, deeds.survivors[brandt].best) == (1, "Round 4: saved Ilse.")
    assert deeds.survivors[ilse].best == "Round 4: destroyed the Howler."
    assert deeds.bosses == ("Howler",)


def test_the_log_never_says_that_a_mob_charges_unless_it_can_charge():
    player = Player().stage(survivors=[ILSE], mobs=[{"name": "z", "at": [[15, 10]]}], dice={"reaction": [6]})
    assert "z (A) rolls 12: charge." in log(player)


def test_a_tanks_blast_is_the_best_moment_of_whoever_set_it_off():
    mobs = [{"at": [[20, 9], [20, 11], [21, 10]]}]
    player = Player().stage(survivors=[ILSE], mobs=mobs, tanks=[[20, 10]], dice=BLOWS_LAND | {"pain": [1]})
    player.click((20, 10))
    deeds = deeds_of(player.battle, player.scene.session.recorder.record.events())
    kills = player.battle.flow.kills
    assert deeds.survivors[player.entity("Ilse")].best == f"Round 1: blew up a tank, which destroyed {kills}."


def test_an_order_that_the_master_took_back_is_never_shown_again():
    player = Player().stage(survivors=[ILSE])
    turn, began = player.scene.playback.undead_turn, events.RoundBegan(2, False)
    turn.witness(began, False)
    turn.order_given(1)
    turn.witness(events.MarkerPlaced(99, "contact", (30, 3)), False)
    turn.order_undone()
    assert turn.events == [began]


def test_the_entrance_of_a_boss_that_has_been_destroyed_is_put_away():
    player = Player(speed="1x").stage(survivors=[ILSE], mobs=[HOWLER])
    spotlight = player.scene.animator.spotlight
    (boss,) = player.battle.bosses(player.entity("pack"))
    spotlight.introduce(boss)
    kill(player.battle, boss)
    player.scene.view.match(player.battle)
    spotlight.update(0)
    assert spotlight.card is None


def test_the_key_that_takes_a_seat_back_is_not_used_up_in_skipping():
    player = Player(speed="1x").stage(survivors=[ILSE], mobs=[HOWLER])
    scene = player.scene
    scene.animator.spotlight.hold_on(player.battle.bosses(player.entity("pack"))[0], "boss")
    player.key("p")
    assert scene.controller.seat_state.squad_is_bots


def test_a_blow_is_told_of_the_mob_that_struck_it_though_that_has_since_joined_another():
    mobs = [{"name": "host", "at": [[14, 10]]}, {"name": "biters", "at": [[11, 10]]}]
    survivors = [{"name": "a", "at": [10, 10], "set": {"w": 9}}]
    player = Player().stage(survivors=survivors, mobs=mobs, dice={"reaction": [3], "hit": [1]})
    biters = player.entity("biters")
    player.key("space")
    player.wait(0.5)
    assert not player.battle.members(biters)
    assert any(line.startswith("biters (B) strikes a") for line in log(player))
    assert any("attacked by" in line and "biters (B)" in line for line in recap(player))


def test_two_bosses_of_one_kind_have_their_letters_on_their_bars():
    pair = [HOWLER | {"name": name, "at": [[26, y]]} for name, y in (("one", 4), ("two", 16))]
    player = Player().stage(survivors=[ILSE], mobs=pair)
    player.wait(10)
    assert [bar.name for bar in shown(player, "bosses")] == ["A Howler", "B Howler"]
