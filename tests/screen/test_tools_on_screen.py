"""The sure actions, the lure and the takedown, through the screen."""

from types import SimpleNamespace

import pytest
from screenplay import Player

from game.campaign.squads import ready_squad
from game.content.content import load_content
from game.model import events
from game.rulesets import RULESETS, load_career
from game.session.danger.mob_range import within_reach
from game.session.danger.report import SLIM_CHANCE, Danger, Risk
from game.ui.battle.draw.courses import landings
from game.ui.battle.draw.mob_tags import mob_tag
from game.ui.battle.draw.risk_wording import is_average, is_passed_over, tool_changes
from game.ui.battle.hud.subjects import readout_of
from game.ui.battle.playback.view import BattleView
from game.ui.battle.seek import seek_to
from game.ui.core.sound_files import SOUNDS
from tests.screen.test_story_on_screen import at_cursor, words
from tests.tabletop import MOVE_FIRE, table

ADVANCE, STUNNED = {"reaction": [2], "slow": [6]}, {"reaction": [1]}


def facing(kind, at=((11, 10),), mob="zombie", others=(), dice=ADVANCE, speed="instant", **more):
    survivor = {"name": "a", "at": [5, 10], "class": kind, "set": {"i": 10}}
    mobs = [{"name": "m", "kind": mob, "at": [list(cell) for cell in at]}]
    dice = {"initiative": [3], "nerve": [1]} | dice
    return Player(speed=speed).stage(survivors=[survivor, *others], mobs=mobs, dice=dice, **more)


def aim(player, key, cell):
    player.key(key)
    hover = player.hover(cell)
    player.settle()
    for _ in range(3):
        player.look()
    return hover


def tag(player, name="m"):
    player.settle().look()
    player.look()
    return player.scene.tags.drawn.get(player.entity(name))


def said(player):
    builder = player.scene.builder
    readout = readout_of(player.battle, builder.threats, builder.hover)
    return " ".join([readout.title, *(f"{line.name} {line.text} {line.value}" for line in readout.lines)])


def log(player):
    return ["".join(words.text for words in line) for line in player.scene.playback.log]


def action(player, command):
    return next(action for action in player.scene.builder.actions if action.command == command)


def end_turn(player):
    player.wait(0.4)
    player.key("space")
    player.wait(0.2)


def is_up_to_date(player):
    return player.scene.view == BattleView.of(player.battle)


@pytest.mark.parametrize("rules", RULESETS)
def test_a_lure_is_thrown_from_the_bar_and_then_waits(rules):
    player = Player().stage(
        rules=rules, survivors=[{"name": "a", "at": [2, 10]}], mobs=[{"name": "m", "at": [[20, 10]]}],
        board=["....#" + "." * 25] * 21,
    )  # fmt: skip
    player.look()
    layout = player.scene.hud.context.layout
    assert all(layout.place_of("bar").contains(layout.place_of(command)) for command in ("sure_action", "lure"))
    player.click_at(layout.place_of("lure").center)
    player.hover((12, 10))
    assert tag(player).gist == "will go to look"
    player.click((12, 10))
    assert player.scene.view.mobs[player.entity("m")].spot == (12, 10)
    assert action(player, "lure").wait == 6 and "in 6 rounds" in action(player, "lure").refusal


def test_a_signpost_to_a_mob_off_the_screen_tells_what_an_aimed_lure_will_make_it_do():
    board = ["." * 44 + "#" + "." * 35] * 21
    player = Player().stage(
        survivors=[{"name": "a", "at": [40, 10]}], mobs=[{"name": "m", "at": [[58, 10]]}], board=board
    )
    scene = player.scene
    scene.camera_control.jump((32, 10))
    player.look()
    assert not scene.camera_control.camera.shows((58.5, 10.5)) and not scene.tags._shown_signposts
    player.key("b")
    scene.builder.point_at((50, 10))
    player.settle().look()
    assert scene.tags._shown_signposts[player.entity("m")][0].text == 'm  ·  will go to look  ·  18" away'


@pytest.mark.parametrize("rules", RULESETS)
def test_the_set_up_screens_list_the_tools(rules):
    summary = load_career(rules, ()).creator.summary(ready_squad(rules, ())[0])
    assert dict(zip(summary.topics, summary.lines, strict=True))["trait.lure"][0] == "Lure"


@pytest.mark.parametrize(
    ("kind", "at", "condition"),
    [("rifleman", (11, 10), "suppressed"), ("sniper", (11, 10), "staggered"), ("sergeant", (6, 10), "reeling")],
)
def test_the_board_shows_the_danger_as_it_will_be_after_a_sure_action(kind, at, condition):
    player = facing(kind, [at])
    before = tag(player)
    assert tag(player, "a").alarm
    aim(player, "v", at)
    assert tag(player).gist != before.gist and condition in tag(player).details
    assert tag(player, "a") is None and not landings(player.battle, player.scene.builder.threats.danger.shown)
    assert "After this" in said(player)
    player.key("escape")
    player.hover((3, 3))
    assert tag(player) == before and tag(player, "a").alarm

    player.key("v", "return")
    assert condition in tag(player).details and is_up_to_date(player)
    player.hover(player.battle.cells(player.entity("m"))[0])
    assert condition.title() in said(player)
    assert action(player, "sure_action").wait == 2
    end_turn(player)
    assert condition not in tag(player).details and is_up_to_date(player)


def test_drag_asks_whom_only_when_there_is_a_choice():
    b, c = {"name": "b", "at": [6, 10]}, {"name": "c", "at": [5, 11]}
    player = facing("medic", [(30, 10)], others=[b])
    assert aim(player, "v", (4, 8)).preview.shifts[player.entity("b")][-1] == (4, 8)
    player.click((4, 8))
    assert player.cell_of("b") == (4, 8) and is_up_to_date(player)

    player = facing("medic", [(30, 10)], others=[b, c])
    assert not aim(player, "v", (4, 9)).orders
    player.key("tab", "tab", "return", "down", "down", "return")
    assert (player.cell_of("b"), player.cell_of("c")) == ((6, 10), (5, 13))


def test_a_barricade_is_drawn_hovered_and_broken():
    player = facing("engineer", [(8, 10)], board=["#" * 20] * 9 + ["." * 20] * 3)
    marks = set(aim(player, "v", (7, 10)).preview.marks)
    assert tag(player).gist == "breaks the barricade"
    player.click((7, 10))
    assert player.scene.view.boarded == marks and is_up_to_date(player)
    player.hover((7, 9))
    assert "Raised barricade" in said(player)
    player.look()
    end_turn(player)
    assert player.scene.view.boarded < marks and is_up_to_date(player)
    assert "m (A) breaks the barricade." in log(player)


def test_a_barricade_goes_with_an_undo_and_can_be_forced():
    player = facing("engineer", [(38, 20)])
    aim(player, "v", (6, 10))
    player.click((6, 10))
    player.key("z")
    assert not player.scene.view.boarded and action(player, "sure_action").refusal is None
    aim(player, "v", (6, 10))
    player.click((6, 10))
    raised = player.scene.view.boarded
    player.click((6, 10))
    assert player.scene.view.boarded == raised - {(6, 10)} != raised and "Force the barricade" in " ".join(log(player))


def test_a_mob_that_crosses_a_fire_line_burns_and_the_fire_goes_out():
    player = facing(
        "pyro", [(14, 10)], "infected", board=["#" * 20] * 9 + ["." * 20] * 3, dice=ADVANCE | {"wound": [1]}
    )
    marks = set(aim(player, "v", (8, 10)).preview.marks)
    assert "runs through the fire" in tag(player).details
    player.click((8, 10))
    assert set(player.scene.view.fires) == marks and is_up_to_date(player)
    player.hover((8, 9))
    assert "Burning ground" in said(player)
    player.look()
    end_turn(player)
    assert any(line.startswith("m (A) burns in the fire") for line in log(player))
    end_turn(player)
    assert not player.scene.view.fires


def test_a_mob_is_not_said_to_lurk_after_a_tool_that_holds_it_back():
    player = facing("rifleman", [(15, 10)], director=True)
    player.battle.gain(player.entity("m"), "lurking")
    aim(player, "v", (15, 10))
    assert "suppressed" in tag(player).details and "lunges" not in str(tag(player).details)


def test_a_takedown_is_marked_before_the_move_and_before_the_click():
    player = facing("rifleman", [(15, 10)], dice=STUNNED)
    assert "you can take it down: move, then Charge it" in tag(player).details
    assert not player.hover((6, 10)).takedowns
    assert player.hover((10, 10)).takedowns == [player.entity("m")]
    player.click((10, 10))
    assert "you can take it down: Charge it" in tag(player).details
    assert aim(player, "3", (15, 10)).preview.takedown and "nothing strikes back" in said(player)
    player.click((15, 10))
    assert [line for line in log(player) if "takedown" in line or "strikes" in line] == ["a makes a takedown on m (A)."]


def test_each_tool_and_the_takedown_has_its_own_sound_and_callout(monkeypatch):
    player = facing("rifleman", others=[{"name": "b", "at": [6, 10]}], speed="1x")
    heard, animator = [], player.scene.animator
    monkeypatch.setattr(player.app.sound, "play", lambda name, *_: heard.append(name))
    me, mob = player.entity("a"), player.entity("m")
    tools = {key: trait for key, trait in player.battle.content.traits.items() if trait.is_tool}
    for key, trait in tools.items():
        animator.after(events.ToolUsed(me, key, ((8, 10),), mob), 0.5)
        assert animator.callouts.shown[-1].text == trait.name.upper() and player.scene.view.figures[me].motion
        player.look()
    animator.after(events.TookDown(me, player.battle.members(mob)[0]), 0.5)
    assert heard == [*tools, "takedown"] and all((SOUNDS / f"{name}_0.ogg").exists() for name in heard)


@pytest.mark.parametrize(("kind", "cell"), [("engineer", (8, 10)), ("pyro", (8, 10)), ("sniper", (11, 10))])
def test_a_seek_shows_a_tools_work_only_while_it_lasts(kind, cell):
    player = facing(kind)
    aim(player, "v", cell)
    player.click(cell)
    end_turn(player)
    end_turn(player)
    scene, lasting = player.scene, []
    record = scene.session.recorder.record
    for position in 0, 1, len(record.entries), 1:
        seek_to(scene, record, record.states(), position)
        player.look()
        hindered = any(mob.conditions for mob in scene.view.mobs.values())
        lasting.append(bool(scene.view.boarded or scene.view.fires or hindered))
    assert lasting == [False, True, kind == "engineer", True]


def test_every_skill_that_can_be_used_keeps_a_key_and_a_place_beside_the_tools():
    skills = [key for key, trait in load_content().traits.items() if trait.use and trait.trees and not trait.only][:8]
    player = Player().stage(survivors=[{"name": "a", "at": [5, 10], "skills": skills}], mobs=[{"at": [[30, 10]]}])
    player.look()
    places = [player.scene.hud.context.layout.place_of(action.command) for action in player.scene.builder.actions]
    assert all(player.app.keys.caption(action.command) for action in player.scene.builder.actions)
    assert all(
        player.app.screen.get_rect().contains(place) and len(place.collidelistall(places)) == 1 for place in places
    )


def whole_tag(player):
    return mob_tag(player.battle, player.scene.view, player.entity("m"), player.settle().scene.builder.threats)


@pytest.mark.parametrize(("kind", "cell"), [("rifleman", (11, 10)), ("sergeant", (6, 10))])
def test_a_mob_that_cannot_charge_shows_no_reach(kind, cell):
    player = facing(kind, at=[cell])
    assert whole_tag(player).reach
    player.key("v")
    player.click(cell)
    player.hover(player.battle.cells(player.entity("m"))[0])
    assert not whole_tag(player).reach and "with a charge" not in said(player)


def test_a_staggered_mob_names_no_reaction():
    player = facing("sniper")
    assert whole_tag(player).dice
    player.key("v")
    player.click((11, 10))
    assert "does nothing" in whole_tag(player).text and "Advance" not in str(whole_tag(player))


@pytest.mark.parametrize("condition", ["staggered", "reeling", "suppressed"])
def test_a_mob_that_cannot_charge_may_turn_on_nobody(condition):
    played = table("a.....Z", reaction=MOVE_FIRE)
    battle, mob = played.battle, played["Z"]
    assert within_reach(battle, mob, battle.cells(mob), 0, [played["a"]])
    battle.gain(mob, condition)
    assert not within_reach(battle, mob, battle.cells(mob), 0, [played["a"]])


def test_a_takedown_of_a_lone_figure_is_plainly_safe():
    player = facing("rifleman", at=[(9, 10)], dice=STUNNED)
    hover = aim(player, "3", (9, 10))
    ground = SimpleNamespace(attacked={hover.path[-1]})
    assert hover.preview.takedown and "a: safe" in at_cursor(player)
    assert not is_passed_over(player.battle, hover, ground, Danger({}, {}))


def test_a_takedown_speaks_of_no_dice():
    player = facing("rifleman", at=[(9, 10)], dice=STUNNED)
    hover = aim(player, "3", (9, 10))
    at_risk = Danger({player.entity("a"): Risk(0.5)}, {})
    assert not is_average(player.battle, hover, at_risk, at_risk) and "Charge ×" not in words(player)


def test_slight_changes_do_not_bury_what_a_tool_does():
    played = table("abc")
    remote = {played[name]: Risk(SLIM_CHANCE) for name in "ab"}
    before, after = Danger(remote | {played["c"]: Risk(0.9)}, {}), Danger({played["c"]: Risk(0.6)}, {})
    assert [text for text, _ in tool_changes(played.battle, before, after)] == ["c: 60% hurt, was 90%"]
    assert len(tool_changes(played.battle, Danger(remote, {}), Danger({}, {}))) == 2


def test_stepping_through_targets_while_aiming_a_lure_stays_within_its_throw():
    mobs = [{"name": "near", "at": [[12, 10]]}, {"name": "far", "at": [[30, 10]]}]
    player = Player().stage(survivors=[{"at": [5, 10], "set": {"i": 9}}], mobs=mobs)
    builder = player.scene.builder
    builder.press("lure")
    for _ in range(2):
        builder.next_choice(1)
        assert builder.cursor == (12, 10)
