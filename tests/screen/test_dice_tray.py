"""The dice tray shows the dice that mattered, and claims no more than they decide."""

from msgspec.structs import replace
from screenplay import Player

from game.dice.dice import Throw
from game.model import events
from game.model.components import Intent
from game.systems.reactions import reaction_for


def staged():
    player = Player().stage(survivors=[{"name": "Ana", "at": [2, 2]}], mobs=[{"at": [[30, 10]]}])
    return player.battle, player.scene.animator.dice, player.entity("Ana"), player.battle.mobs()[0]


def blow(attacker, target, wounds):
    return events.Attacked("melee", (events.Landed(attacker, target, "wounded", wounds, (Throw("hit", 6),)),), attacker)


def test_a_reaction_that_a_charge_overrides_says_so():
    battle, tray, _, mob = staged()
    tray.show(events.Intended(mob, replace(battle.get(mob, Intent), reaction=reaction_for(battle, 8), faces=(4, 4))))
    assert tray.shown.verdict == "Charge or seek cover"


def test_only_the_best_pair_of_sight_dice_counts():
    _, tray, ana, _ = staged()
    tray.show(events.Rolled(ana, "", (Throw("run", 3), *(Throw("sight", face) for face in (6, 1, 4, 4))), ""))
    assert [throw.face for throw in tray.shown.throws if not throw.dropped] == [3, 4, 4]


def test_blows_back_replace_an_attack_only_if_they_harm_a_survivor():
    battle, tray, ana, mob = staged()
    (zombie,) = battle.members(mob)
    for event in (events.Activated(mob, 0), blow(zombie, ana, 1), blow(ana, zombie, 0)):
        tray.show(event)
    assert tray.shown.undead and not tray.aside.undead
    for event in (events.Activated(ana, 1), blow(ana, zombie, 0), blow(zombie, ana, 0)):
        tray.show(event)
    assert not tray.shown.undead
    tray.show(blow(zombie, ana, 1))
    assert tray.shown.undead


def test_an_attacks_dice_give_way_after_a_round_without_one():
    battle, tray, ana, mob = staged()
    run = events.Rolled(ana, "Run die", (Throw("run", 3),), "")
    tray.show(blow(ana, *battle.members(mob), 0))
    for number, title in (2, "Melee"), (3, "Run die"):
        tray.show(events.RoundBegan(number, False))
        tray.show(run)
        assert tray.shown.title.startswith(title)


def test_blows_struck_at_once_are_shown_by_side():
    battle, tray, ana, mob = staged()
    (zombie,) = battle.members(mob)
    tray.show(events.Activated(mob, 0))
    tray.show(events.Attacked("melee", blow(zombie, ana, 0).strikes + blow(ana, zombie, 1).strikes, zombie))
    assert (tray.shown.undead, tray.shown.verdict, len(tray.shown.throws)) == (True, "no harm", 1)
    assert (tray.aside.undead, tray.aside.verdict) == (False, "1 wound")


def test_new_dice_are_not_drawn_under_the_words_of_the_last_roll(monkeypatch):
    player, drawn = Player().stage(survivors=[{"name": "Ana", "at": [2, 2]}]), []
    scene, before = player.scene, player.scene.animator.dice.shown
    scene.animator.dice.show(events.Rolled(player.entity("Ana"), "Nerve", (Throw("nerve", 6),), "holds"))
    monkeypatch.setattr("game.ui.battle.hud.tray.draw_dice", lambda screen, corner, tray, *_: drawn.append(tray))
    scene.hud.draw(player.app.screen, scene.camera_control.camera)
    assert drawn == [before] != [scene.animator.dice.shown]
