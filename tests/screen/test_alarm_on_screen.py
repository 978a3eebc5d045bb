"""The alarm, gunfire, moans and lurking, played through the real screen."""

import pytest

from game.ai.march import Halt, March
from game.ai.master import masters_order
from game.model import events
from game.model.components import Mob
from game.model.orders import End, Shoot, Steer, Use
from game.session.alarm_preview import added_by
from game.session.master_preview import preview_mob_turn
from game.session.moan_preview import moan_in
from game.session.takedown_preview import takedowns_after_moving
from game.systems.alarm import raise_alarm
from game.systems.horde.lurking import LURKING, lurk_zone
from game.systems.master.buying import buy, mobs_yet_to_show
from game.systems.master.offers import offers
from game.systems.master.spawning import WAITING
from game.ui.battle.draw.alarm_wording import level_brings
from game.ui.battle.draw.mob_tags import mob_tag
from game.ui.battle.draw.offscreen_markers import signposts
from game.ui.battle.hud.subjects import readout_of
from game.ui.battle.input.hover import Hover
from game.ui.battle.playback.event_animator import ALARM_FLASH_SECONDS
from game.ui.battle.playback.view import BattleView
from game.ui.modes.master.steer_task import SteerTask
from game.ui.modes.replay.scene import watch
from tests.screen.test_story_on_screen import at_cursor, words
from tests.screenplay import Player
from tests.seats.versus import versus
from tests.tabletop import COVER_FIRE, FIRE_MOVE, MOVE_FIRE, field, table

WIDTH = 44
STREET = ["." * WIDTH] * 6 + ["#" * WIDTH] + ["." * WIDTH] * 5 + ["." * 22 + "=" + "." * 21] + ["." * WIDTH] * 8
HUNTERS = {"name": "Hunters", "kind": "zombie", "at": [[27, 12]]}
BEHIND_THE_WALL = {"name": "Others", "kind": "zombie", "at": [[24, 4]]}


def staged(
    reaction=(2, 2), mobs=(HUNTERS, BEHIND_THE_WALL), director=True, speed="instant", at=(10, 12), pace=5, **scenario
):
    dice = {"reaction": list(reaction), "slow": [pace]}
    survivors = [{"name": "a", "at": list(at)}]
    return Player(speed=speed).stage(
        board=STREET, survivors=survivors, mobs=list(mobs), director=director, dice=dice, **scenario
    )


def meter(player):
    player.tick()
    return player.scene.hud.panels["alarm"].shows


def tag(player, name):
    return mob_tag(player.battle, player.scene.view, player.entity(name), player.settle().scene.builder.threats)


def log(player):
    return " ".join("".join(part.text for part in line) for line in player.scene.playback.log)


def test_without_the_director_there_is_no_meter_and_no_moan():
    player = staged(director=False)
    player.hover((27, 12))
    assert "alarm" not in player.scene.hud.panels and "Alarm" not in words(player) + at_cursor(player)
    assert "Advance" in tag(player, "Hunters").details and "moan" not in str(tag(player, "Hunters")) + log(player)


def test_a_shot_shows_what_it_adds_and_who_will_come_through_the_wall():
    player = staged()
    points = player.battle.numbers.alarm.points["volley"]
    player.hover((27, 12))
    player.look()
    assert (meter(player).points, meter(player).sure) == (0, points)
    assert "Others (B) will come" in words(player) and f"Alarm +{points}" in at_cursor(player)
    player.click((27, 12))
    assert meter(player).points == points and player.battle.get(player.entity("Others"), Mob).state == "searching"
    assert "noise carries" not in log(player)


@pytest.mark.parametrize("reaction", [(1, 1), (3, 3)])
def test_end_shows_what_the_rest_of_the_round_will_add(reaction):
    player = staged(reaction=reaction)
    player.move_to(player.scene.hud.layout.place_of("end").center)
    shown = meter(player).foreseen
    assert (meter(player).sure, meter(player).added) == (0, f"about +{shown}")
    assert "as the round ends" in player.scene.hud.panels["tip"].shows[0].text
    player.key("space")
    assert player.scene.view.alarm == player.battle.flow.alarm == shown > 0


def test_end_counts_a_mob_that_will_start_hunting_in_this_round():
    player = staged(mobs=[{"name": "Searchers", "kind": "zombie", "at": [[33, 12]]}])
    player.battle.change(player.entity("Searchers"), Mob, state="searching", spot=(10, 12))
    player.click((13, 12))
    player.settle().move_to(player.scene.hud.layout.place_of("end").center)
    shown = meter(player).foreseen
    assert not player.battle.hunting_mobs()
    player.key("space")
    assert player.battle.hunting_mobs() and player.battle.flow.alarm == shown


def test_the_meter_waits_for_the_animation_and_flashes_at_a_new_level():
    player = staged(speed="1x")
    raise_alarm(player.battle, "round", player.battle.numbers.alarm.level - 1)
    player.battle.take_events()
    player.scene.view.match(player.battle)
    player.click((27, 12))
    assert meter(player).level == 0 and player.scene.animator.alarm_age >= ALARM_FLASH_SECONDS
    player.wait(1.2)
    player.look()
    assert meter(player).level == 1 and player.scene.animator.alarm_age < ALARM_FLASH_SECONDS
    assert player.scene.view == BattleView.of(player.battle)


def test_a_replay_shows_the_alarm_of_each_moment():
    player = staged(reaction=(3, 3))
    player.key("space")
    total, autosaver = player.battle.flow.alarm, player.app.autosaver
    watch(player.app, autosaver.recorder.record, autosaver.files)
    for position, shown in (1, total), (0, 0):
        player.scene.seek(position)
        assert meter(player).points == shown and total


def test_a_gate_and_a_tank_may_add_to_the_alarm():
    gate, tank = table("ag.", director=True), table("a......*", director=True)
    points, force, shot = gate.battle.numbers.alarm.points, Use("force", (1, 0)), Shoot(to=(7, 0))
    assert added_by(gate.battle, force, gate.session.preview(force))[:2] == (0, points["gate"])
    assert added_by(tank.battle, shot, tank.session.preview(shot))[:2] == (points["volley"], points["blast"])


@pytest.mark.parametrize("mission", ["holdout", "salvaging"])
def test_the_meter_tells_nothing_of_the_master_s_budget_or_hand(mission):
    battle = field(mission, director=True).battle
    said = level_brings(battle, 1)
    battle.update_flow(budget=100.0)
    battle.update_master(hand=())
    assert said == level_brings(battle, 1) == "At level 1 the Master can buy more undead."


def test_the_count_of_mobs_to_come_gives_no_bluff_away():
    battle = field("search_and_destroy", director=True).battle
    due = mobs_yet_to_show(battle)
    for n, offer in enumerate([offers(battle)[0], offers(battle)[-1], max(offers(battle), key=lambda one: one.size)]):
        buy(battle, offer, [(n, 0)], waits=True)
        assert mobs_yet_to_show(battle) == due
    assert battle.flow.mobs_due < due


def test_the_meter_speaks_of_no_master_in_a_scenario_without_a_mission():
    assert meter(staged()).brings == "Here, level 1 brings no mob."


def test_each_reaction_has_its_own_name_and_icon():
    paces = 5, 3, 5, 5, 5, 3  # The long charges must fall short, and the cover must be reached.
    tags = [tag(staged(reaction=(face, face), pace=pace), "Hunters") for face, pace in enumerate(paces, 1)]
    names = [reaction.moaning for reaction in staged().battle.numbers.reactions.values()]
    assert len({one.icon for one in tags}) == len(set(names)) == 6
    assert all(name in one.details for name, one in zip(names, tags, strict=True))
    assert "open to a takedown" in tags[0].details and "will lurk" in tags[3].details


@pytest.mark.parametrize(("reaction", "hearers"), [(MOVE_FIRE, ""), (FIRE_MOVE, "I")])
def test_a_moan_is_foreseen_from_where_it_is_made_however_far_off(reaction, hearers):
    street = "a" + "." * 16 + "Z" + "." * 11 + "\n" + "#" * 29 + "\n" + "." * 28 + "I"
    played = table(street, director=True, reaction=reaction, slow=3)
    foreseen = played.session.danger(End()).courses[played["Z"]][0].moan
    assert foreseen.hearers == tuple(played[name] for name in hearers)
    assert foreseen == moan_in(played.end().seen(events.Event))


def test_a_moan_is_named_on_the_tag_the_card_and_the_log():
    player = staged(reaction=(3, 3), speed="1x")
    assert "moan draws B" in tag(player, "Hunters").details and "moan, then advance" in log(player)
    player.hover((27, 12))
    assert player.battle.numbers.reactions["fire_move"].advice in words(player)
    player.look()
    player.key("space")
    player.wait(0.1)
    assert "MOANS" in [callout.text for callout in player.scene.animator.callouts.shown]


def test_a_mob_with_no_cover_in_reach_is_not_told_to_choose_some():
    played = versus(
        "a" + "." * 16 + "Z" + "." * 5 + "\n" + "b......=" + "." * 15, director=True, reaction=COVER_FIRE, slow=3
    )
    task = SteerTask(played.do("end").do("end").battle, played["Z"])
    proposal = task.propose((5, 1))
    assert proposal.refusal and not task.area
    assert proposal.refusal not in [line.text for line in proposal.readout.lines]


def test_sleepers_whom_only_an_explosion_would_wake_are_not_sure_to_wake():
    board = ["." * 30, "." * 30, "#" * 30, "." * 30]
    player = Player().stage(
        board=board, survivors=[{"at": [2, 1]}], tanks=[[10, 1]], sleepers=[{"at": [20, 3], "kind": "zombie"}]
    )
    player.hover((10, 1))
    assert "May turn over 1 marker." in words(player)


def test_the_masters_preview_of_a_moan_comes_true():
    street = "\n".join(["a" + "." * 19, "." * 17 + "Z..", "." * 20, "#" * 20, "." * 17 + "I.."])
    played = versus(street, director=True, reaction=MOVE_FIRE, slow=3).do("end")
    steer = Steer("a", (15, 1))
    foreseen = preview_mob_turn(played.battle, steer).moan
    played.session.give(steer)
    assert foreseen.cell == (15, 1) and foreseen == moan_in(played.session.take_events())


def test_a_lurker_says_so_and_a_move_warns_of_a_lunge_after_either_leg():
    player = staged(mobs=[HUNTERS | {"at": [[22, 12]]}])
    battle, mob = player.battle, player.entity("Hunters")
    battle.gain(mob, LURKING)
    assert tag(player, "Hunters").icon == "lurk"
    assert (16, 12) in lurk_zone(battle, mob) and not player.hover((12, 12)).lunges
    assert player.hover((16, 12)).lunges == [mob] and "Hunters (A) will lunge" in at_cursor(player)
    assert player.hover((18, 12)).lunges == [mob] and "will lunge" in words(player)
    player.look()


def test_a_move_that_draws_a_lunge_shows_what_overwatch_may_add():
    survivors = [{"name": "a", "at": [10, 12]}, {"name": "b", "at": [12, 15]}]
    mobs, dice = [HUNTERS | {"at": [[22, 12]]}], {"reaction": [2, 2]}
    player = Player().stage(board=STREET, survivors=survivors, mobs=mobs, director=True, dice=dice)
    battle, points = player.battle, player.battle.numbers.alarm.points["volley"]
    battle.gain(player.entity("Hunters"), LURKING)
    battle.gain(player.entity("b"), "watching")
    player.hover((16, 12))
    assert f"Alarm up to +{points} if it is shot at" in at_cursor(player)
    player.click((16, 12))
    assert battle.flow.alarm == points


def test_no_takedown_is_promised_after_a_move_that_draws_a_lunge():
    player = staged(mobs=[HUNTERS | {"at": [[20, 12]]}])
    battle, me, mob = player.battle, player.entity("a"), player.entity("Hunters")
    assert takedowns_after_moving(battle, me, [(15, 12)], [mob]) == [mob]
    battle.gain(mob, LURKING)
    assert not takedowns_after_moving(battle, me, [(15, 12)], [mob])


def test_a_mob_with_no_cover_to_take_is_not_said_to_take_it():
    player = Player().stage(
        survivors=[{"at": [10, 12]}], mobs=[HUNTERS], director=True, dice={"reaction": [COVER_FIRE]}
    )
    assert tag(player, "Hunters").details == ("finds no cover",)


def test_the_march_halts_before_a_lunge():
    played = table("\n".join(["." * 20, "a" + "." * 11 + "=....Z..", "." * 20]), director=True, reaction=COVER_FIRE)
    played.script(reaction=1).end().put("a", (3, 1))
    with pytest.raises(Halt, match="would lunge at a"):
        March(played.battle, (19, 1)).next_order(played.battle)


def test_a_sentry_stands_watch():
    player = staged(mobs=[BEHIND_THE_WALL])
    player.battle.gain(player.entity("Others"), WAITING)
    player.key("space")
    player.wait(0.5)
    player.hover((24, 4))
    assert tag(player, "Others").gist == "standing watch" and "drifts" not in words(player)
    ribbon = player.scene.hud.panels["ribbon"]
    assert [card.icon for card in ribbon.shows[1] if card.state] == ["watch"]
    assert "Others (A)  ·  standing watch" in [spot.tip.title for spot in ribbon.canvas.spots]


def test_the_count_of_mobs_to_come_does_not_rise_when_the_last_purchase_overshoots():
    battle = field("search_and_destroy", director=True).battle
    battle.update_flow(mobs_due=1)
    battle.update_master(spent=battle.numbers.director.usual_price - 0.5)
    buy(battle, max(offers(battle), key=lambda offer: offer.price), [(0, 0)], waits=True)
    assert battle.flow.master.overshot and mobs_yet_to_show(battle) == 1


def test_the_clocks_and_the_meter_change_as_the_new_round_is_shown():
    player = staged(speed="1x", mission="arrival")
    battle, scene = player.battle, player.scene
    battle.update_flow(alarm=battle.numbers.alarm.level - 1)
    scene.session.master = masters_order
    scene.controller.give(End(stay=True))
    while scene.view.round == 1:
        player.tick(0.05)
    scene.hud.refresh_all()
    assert not scene.playback.caught_up
    left = next(row.value for row in scene.hud.panels["objective"].shows if row.icon == "clock")
    assert left == str(battle.flow.last_round - 1)
    assert meter(player).level == 1 and meter(player).brings == level_brings(battle, 2)


def lure_lines(player, cell):
    player.key("b")
    player.hover(cell)
    return words(player.settle())


@pytest.mark.parametrize(
    ("mob", "director", "why"),
    [
        ({"at": [[15, 12]]}, True, "senses a"),
        ({"at": [[20, 12], [21, 12]], "boss": "prowler"}, True, "has a boss"),
        ({"at": [[20, 12]]}, False, "is hunting"),
    ],
)
def test_a_lure_says_why_a_mob_in_earshot_will_not_come(mob, director, why):
    said = lure_lines(staged(mobs=[HUNTERS | mob], director=director), (17, 15))
    assert "It will draw no mob" in said and why in said


def test_a_thrown_lure_is_called_a_lure_and_its_mob_is_not_said_to_charge():
    player = staged(reaction=(6, 6), mobs=[HUNTERS | {"at": [[22, 14]]}])
    player.scene.controller.give(Use("lure", to=(17, 18)))
    player.wait(0.1)
    player.hover((17, 18))
    assert words(player.settle()).startswith("Lure")
    threats, mob = player.scene.builder.threats, player.entity("Hunters")
    pointed = Hover((22, 14), subject=mob, figure=player.battle.members(mob)[0])
    said = " ".join(f"{line.text} {line.value}" for line in readout_of(player.battle, threats, pointed).lines)
    assert "Lured instead" in said and "with a charge" not in said
    for _ in range(2):
        player.scene.controller.give(End(stay=True))
        player.wait(0.1)
    assert "The lure falls silent." in "".join(part.text for line in player.scene.playback.log for part in line)


@pytest.mark.parametrize(("at", "fires"), [([27, 12], True), ([10, 5], False)])
def test_an_armed_mob_s_tag_says_whether_it_fires(at, fires):
    player = staged(reaction=(5, 6), mobs=[{"name": "T", "kind": "turned", "at": [at]}], at=(10, 9))
    tag = mob_tag(player.battle, player.scene.view, player.entity("T"), player.scene.builder.threats)
    assert ("fires at a" in tag.text) == fires != ("has no shot, so does not fire" in tag.details)


@pytest.mark.parametrize(("rules", "is_promised"), [("storm", True), ("d20", False)])
def test_a_takedown_after_a_move_needs_the_actions_for_both(rules, is_promised):
    player = staged(reaction=(1, 1), mobs=[HUNTERS | {"at": [[19, 12]]}], rules=rules)
    assert bool(player.hover((15, 12)).takedowns) == is_promised
    player.click((15, 12))
    refusal = next(action.refusal for action in player.settle().scene.builder.actions if action.command == "melee")
    assert refusal is None if is_promised else "action" in refusal


def test_a_signpost_says_that_its_mob_is_lured_or_stunned():
    def signposted(player):
        battle, mob = player.battle, player.entity("Hunters")
        return signposts(battle, player.scene.view, lambda _: False, (10, 12), [mob], None)[mob][0].text

    assert "stunned" in signposted(staged(reaction=(1, 1)))
    player = staged(reaction=(6, 6), mobs=[HUNTERS | {"at": [[22, 14]]}])
    assert "hunting" in signposted(player)
    player.scene.controller.give(Use("lure", to=(17, 18)))
    assert "goes for the noise" in signposted(player)
