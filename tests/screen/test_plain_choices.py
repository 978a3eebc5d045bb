"""Choices, refusals and labels are shown so that a new player understands them."""

import pytest
from screenplay import Player

from game.launch.skirmish import Skirmish
from game.rulesets import RULESETS, load_career, load_ruleset
from game.storage.archive import Archive
from game.storage.slots import newest_first
from game.systems.tool_readiness import note_use, tools_of
from game.ui.battle.draw.feature_tags import feature_tags
from game.ui.core.theme import BONE
from game.ui.screens.skirmish.setup import SkirmishScreen
from game.ui.screens.title import TitleScreen
from game.ui.shell.battle_flow import BattleFlow
from game.ui.widgets.grid_form import OneOf


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize(("key", "step"), [("right", 1), ("left", -1)])
def test_an_arrow_goes_round_every_class_in_order(rules, key, step):
    player = Player()
    player.app.show(TitleScreen(player.app))
    player.app.push(SkirmishScreen(player.app))
    for _ in range(list(RULESETS).index(rules)):
        player.press("Rules")
    form = player.scene.form
    form.focus = next(
        n for n, widget in enumerate(form.widgets) if isinstance(widget, OneOf) and widget.label != "Mission"
    )
    classes = list(load_career(rules).creator.fields(load_ruleset(rules).characters.ready_made[0])[0].options)
    first, seen = classes.index(form.focused.value), []
    for _ in classes:
        player.key(key)
        seen.append(form.focused.value)
    assert seen == [classes[(first + step * (n + 1)) % len(classes)] for n in range(len(classes))]


def test_every_storm_class_says_what_it_is_for_without_a_number():
    creator, ruleset = load_career("storm").creator, load_ruleset("storm")
    recruit = ruleset.characters.ready_made[0]
    for kind in creator.fields(recruit)[0].options:
        field = creator.fields(creator.edit(recruit, "class", kind))[0]
        assert field.gist and field.text.startswith(field.gist) and not any(map(str.isdigit, field.gist))


def test_the_headings_of_a_characters_equipment_are_not_taken_for_rules():
    dossier = load_career("d20").creator.summary(load_ruleset("d20").characters.ready_made[0])
    assert [name for name, _ in dossier.lines[-dossier.lists :]] == ["To eat", "To carry", "To wear", "Drawbacks"]


def test_the_cells_that_a_decoy_may_go_on_are_marked():
    survivor = {"name": "Ash", "class": "rifleman", "at": [10, 10], "skills": ["decoy"]}
    player = Player().stage(survivors=[survivor], mobs=[{"name": "Z", "kind": "zombie", "at": [[38, 10]]}])
    player.key("g")
    allowed = {(x, y) for x in range(7, 14) for y in range(7, 14) if player.hover((x, y)).orders}
    assert len(allowed) == 9 and player.scene.builder.area == allowed


def test_shoot_says_who_has_no_gun():
    player = Player()
    BattleFlow(player.app, Skirmish(rules="tiny", squad=1)).begin()
    player.wait(0.4)
    player.key("2")
    assert player.scene.controller.notice == "Shoot: Marguerite carries no gun."


def test_a_turn_with_an_action_left_and_no_use_for_it_says_how_to_end():
    mobs = [{"name": "Z", "kind": "zombie", "at": [[11, 10]], "set": {"health": 20}}]
    player = Player().stage(rules="d20", survivors=[{"name": "Ash", "at": [10, 10]}], mobs=mobs)
    for tool in tools_of(player.battle, player.entity("Ash")):
        note_use(player.battle, player.entity("Ash"), tool)
    player.key("3", "return")
    player.wait(0.5)
    player.look()
    assert player.scene.hud.panels["advice"].shows[0] == "Ash can do no more. SPACE ends the turn."


def test_the_label_of_the_nights_sight_stays_on_the_board():
    player = Player()
    BattleFlow(player.app, Skirmish()).begin()
    player.wait(0.4)
    player.scene.camera_control.camera.centre = 0, player.scene.camera_control.camera.centre[1]
    tags = feature_tags(player.battle, player.scene.view, player.scene.camera_control.camera.centre, False, True)
    (x,) = [at[0] for tag, _, at in tags if tag.icon == "moon"]
    assert x > player.cell_of(player.active)[0]


def test_a_replay_is_listed_with_its_kind_of_game():
    player = Player()
    BattleFlow(player.app, Skirmish(rules="tiny")).begin()
    player.wait(0.4)
    player.key("space")
    player.app.quit()
    (slot,) = newest_first("replay")
    assert Archive(slot).header.caption.startswith("Skirmish (Tiny)  ·  Seed 1")


def test_a_tooltip_on_the_card_does_not_cover_it():
    player = Player().stage(survivors=[{"name": "Ash", "at": [3, 3]}], mobs=[{"kind": "zombie", "at": [[38, 10]]}])
    card = player.scene.hud.panels["card"].rect
    player.move_to((card.centerx, card.bottom - 25))
    player.look()
    assert not player.scene.hud.panels["tip"].rect.colliderect(card)


def test_the_end_of_a_march_is_not_coloured_as_a_refusal():
    player = Player().stage(survivors=[{"name": "Ash", "at": [3, 10]}], mobs=[{"kind": "zombie", "at": [[38, 10]]}])
    player.key("m")
    player.click((12, 10))
    player.wait(1)
    player.look()
    assert player.scene.hud.panels["advice"].shows[:2] == ("The squad is there.", BONE)
