"""The incoming odds on the battle screen."""

import pygame
import pytest
from msgspec.structs import replace
from screenplay import Player

from game.board.board import Terrain
from game.model.components import Health
from game.model.orders import End, Move
from game.session.danger.report import SLIM_CHANCE, Danger, Risk
from game.systems.horde.forecast import forecast
from game.ui.battle.draw.courses import drifts, landings
from game.ui.battle.draw.labels import PENDING, RiskTag, size_of
from game.ui.battle.draw.mob_tags import mob_tag
from game.ui.battle.draw.risk_wording import changes, tag_of, tool_changes
from game.ui.battle.hud.incoming import dice_lines
from game.ui.battle.hud.readout_content import Line, Readout
from game.ui.battle.hud.readout_layout import lay_out
from game.ui.battle.hud.subjects import readout_of
from game.ui.battle.hud.tray import TrayPanel, verdict_within
from game.ui.battle.input.danger_preview import DangerPreview
from game.ui.widgets.number_formats import percent

ADVANCES = {"reaction": [3, 4], "slow": [3], "initiative": [6, 1]}


def beside_a_hunter(**more):
    return Player().stage(
        dice=ADVANCES, survivors=[{"name": "Ilse", "at": [14, 10]}], mobs=[{"name": "m", "at": [[21, 10]]}], **more
    )


def test_the_odds_as_things_stand_are_worked_out_unasked():
    player = beside_a_hunter()
    assert player.scene.builder.threats.danger.standing == player.scene.session.danger(End(stay=True))


def test_a_hover_of_two_moves_has_the_odds_of_making_both():
    player = beside_a_hunter()
    first, second = player.hover((6, 10)).orders
    shown = player.settle().scene.builder.threats.danger.after([first, second])
    player.scene.controller.give(first)
    assert shown == player.scene.session.danger(second)


def test_the_odds_are_forgotten_when_the_battle_changes():
    player = beside_a_hunter()
    player.scene.controller.give(Move((12, 10)))
    player.scene.builder.refresh()
    assert player.scene.builder.threats.danger.standing is None


def drawn(player, name):
    """Return the label that stands by a mob or a survivor."""
    player.settle()
    for _ in range(4):
        player.look()
    return player.scene.tags.drawn.get(player.entity(name))


def card_lines(player, cell):
    player.hover(cell)
    builder = player.settle().scene.builder
    lines = readout_of(player.battle, builder.threats, builder.hover, builder.ground.risks).lines
    return [f"{line.name} {line.text}".strip() for line in lines]


def end_turns(player, count):
    """End some turns, and return the names of the survivors who are struck meanwhile."""
    before = len(player.scene.session.recorder.entries)
    for _ in range(count):
        player.scene.controller.give(End())
    events = [event for entry in player.scene.session.recorder.entries[before:] for event in entry.events]
    struck = {hit.target for event in events for hit in getattr(event, "strikes", ())}
    return {player.battle.name(who) for who in struck & set(player.battle.allies())}


def last_then_first():
    return Player((1920, 1080)).stage(
        size=[24, 5],
        dice={"run": [1], "initiative": [1, 1, 6, 6], "hit": [1]},
        survivors=[{"name": "Ilse", "at": [2, 2]}],
        mobs=[{"name": "Infected 1", "kind": "infected", "at": [[20, 2]]}],
    )


def test_a_mob_that_acts_last_and_then_first_is_tagged_with_both_steps():
    player = last_then_first()
    assert drawn(player, "Infected 1").text == "closes; next round: charges Ilse"
    assert drawn(player, "Ilse").letters == ("A",)
    assert end_turns(player, 1) == {"Ilse"}


def test_a_ghost_stands_where_the_charge_lands():
    player = last_then_first()
    ghosts = landings(player.battle, player.scene.builder.threats.danger.standing)
    end_turns(player, 1)
    assert list(ghosts) == player.battle.cells(player.entity("Infected 1"))


def test_the_ribbon_shows_the_order_that_the_next_round_then_has():
    player = last_then_first()
    player.look()
    tokens = player.scene.hud.panels["ribbon"].shows[2]
    assert [token.letter or token.name for token in tokens] == ["A", "Ilse"]
    end_turns(player, 1)
    assert player.battle.flow.order == tuple(token.who for token in tokens)


def test_a_feeding_mob_is_tagged_with_whom_it_may_turn_on_once_its_meal_is_dead():
    player = Player((1920, 1080)).stage(
        dice={"reaction": [3, 4], "slow": [6], "initiative": [3]},
        survivors=[{"name": "a", "at": [11, 10]}, {"name": "b", "at": [19, 10]}],
        mobs=[{"name": name, "at": [[x, 10]], "set": {"t": 10}} for name, x in (("Y", 10), ("Z", 12))],
    )
    while player.active != "b":
        player.scene.controller.give(End())
    player.battle.set_health(player.entity("a"), Health(0, "fallen", dies=9))
    player.scene.controller.give(Move((19, 11)))
    tag = drawn(player, "Z")
    assert tag.gist == "feeds on a" and "may turn on b" in tag.details
    assert drawn(player, "a").chances[0].endswith("fed on") and drawn(player, "b").letters == ("B",)


def test_a_tag_names_whom_the_charge_strikes_and_not_whom_it_sets_out_for():
    player = Player((1920, 1080)).stage(
        board=["#.........", "...#...#..", ".......##.", ".....#...."],
        dice={"reaction": [3, 4], "slow": [6], "hit": [1], "initiative": [3]},
        survivors=[{"name": "a", "at": [1, 1]}, {"name": "b", "at": [1, 2]}],
        mobs=[{"name": "m", "at": [[6, 2]]}],
    )
    assert forecast(player.battle, player.entity("m")).prey == player.entity("b")
    assert drawn(player, "m").gist == "charges a"
    assert end_turns(player, 2) == {"a"}


def test_a_tag_says_when_its_prey_has_a_turn_first():
    player = Player().stage(
        dice=ADVANCES,
        survivors=[{"name": "far", "at": [2, 10], "set": {"i": 6}}, {"name": "Ilse", "at": [14, 10]}],
        mobs=[{"name": "m", "at": [[20, 10]]}],
    )
    player.hover((16, 14))
    assert "Ilse acts first" in drawn(player, "m").details
    assert drawn(player, "Ilse").avoidable and drawn(player, "Ilse").name == "Ilse"
    assert "Unless they act: their turn comes first." in card_lines(player, (14, 10))


def test_a_danger_that_comes_before_a_survivors_turn_is_not_called_avoidable():
    player = Player().stage(
        size=[46, 21],
        dice={"run": [1], "initiative": [3]},
        survivors=[{"name": "far", "at": [2, 10], "set": {"i": 9}}, {"name": "Ilse", "at": [14, 10], "set": {"i": 1}}],
        mobs=[{"name": "m", "kind": "infected", "at": [[31, 10]], "set": {"i": 5}}],
    )
    end_turns(player, 2)
    assert player.battle.flow.order == tuple(map(player.entity, ("far", "m", "Ilse")))
    player.hover((16, 14))
    assert drawn(player, "Ilse").alarm and not drawn(player, "Ilse").avoidable
    assert "Ilse acts first" not in drawn(player, "m").details


def test_a_card_about_a_fallen_comrade_gives_their_odds_and_names_the_helpers():
    player = Player().stage(
        dice=ADVANCES,
        survivors=[{"name": "a", "at": [13, 11], "set": {"i": 6}}, {"name": "b", "at": [14, 10]}],
        mobs=[{"name": "m", "at": [[19, 10]]}],
    )
    player.battle.set_health(player.entity("b"), Health(0, "fallen", dies=9))
    player.scene.controller.give(Move((13, 10)))
    lines = card_lines(player, (14, 10))
    assert player.scene.builder.hover.orders and lines[0] == "No mob will feed on b yet."
    assert any(line.startswith("a: ") for line in lines) and "Safe until next turn" not in lines


def test_a_red_cell_that_is_safe_says_why():
    player = Player().stage(
        dice={"reaction": [3, 4], "slow": [3], "initiative": [3]},
        survivors=[{"name": "a", "at": [12, 13], "set": {"i": 6}}, {"name": "b", "at": [18, 10]}],
        mobs=[{"name": "m", "at": [[21, 10]]}],
    )
    assert (14, 13) in player.scene.builder.ground.risks.attacked
    assert "A mob could reach here, but it goes elsewhere." in card_lines(player, (14, 13))
    assert "Safe until next turn" in card_lines(player, (8, 13))


def test_a_large_rise_in_the_chance_of_falling_has_its_own_line():
    player = Player().stage(survivors=[{"name": "a", "at": [2, 2], "set": {"i": 9}}, {"name": "b", "at": [4, 2]}])
    before, after = (Danger({player.entity("b"): risk}, {}) for risk in (Risk(0.41, 0.04), Risk(0.63, 0.3)))
    said = [text for text, _ in changes(player.battle, before, after)]
    assert said == ["b: 63% hurt, was 41%", "b: 30% falls, was 4%"]


def test_a_change_of_a_point_or_two_has_no_line_unless_it_begins_a_danger():
    player = Player().stage(survivors=[{"name": "a", "at": [2, 2], "set": {"i": 9}}, {"name": "b", "at": [4, 2]}])
    safe, slight, more = (Danger({player.entity("b"): Risk(hurt)}, {}) for hurt in (0, 0.02, 0.04))
    assert [text for text, _ in changes(player.battle, safe, slight)] == ["b: 2% hurt, was safe"]
    assert not list(changes(player.battle, slight, more))
    assert [text for text, _ in tool_changes(player.battle, slight, more)] == ["barely changes the odds"]


def test_the_odds_after_a_shot_are_called_an_average():
    player = beside_a_hunter()
    assert "On average, over this order's dice." in card_lines(player, (21, 10))
    assert "On average, over this order's dice." not in card_lines(player, (15, 10))


def test_a_survivor_in_danger_shows_their_odds_and_a_safe_one_nothing():
    player = beside_a_hunter()
    risk = player.scene.session.danger(End()).risk(player.entity("Ilse"))
    assert drawn(player, "Ilse") == RiskTag((f"{percent(risk.hurt)} hurt",), ("A",), alarm=True, name="Ilse")
    assert f"Incoming: {percent(risk.hurt)} hurt" in card_lines(player, (14, 10))
    player.click((9, 10))
    assert drawn(player, "Ilse") is None


def test_odds_that_are_out_of_date_give_way_to_a_blank(monkeypatch):
    player = beside_a_hunter()
    assert drawn(player, "Ilse").alarm
    monkeypatch.setattr(DangerPreview, "work", lambda self: None)
    player.click((9, 10))
    player.look()
    shown = player.scene.tags.drawn
    assert shown[player.entity("Ilse")] == PENDING and "Ilse" not in shown[player.entity("m")].text


def test_a_danger_from_unlikely_dice_alone_raises_no_alarm():
    player = beside_a_hunter()
    risk = Risk(SLIM_CHANCE, SLIM_CHANCE, unlikely=(player.entity("m"),))
    assert tag_of(player.battle, player.entity("Ilse"), risk) == RiskTag(("<1% hurt",))


def test_a_hovered_cell_says_whose_odds_the_move_changes():
    player = Player().stage(
        dice={"reaction": [3, 4], "slow": [3], "initiative": [3]},
        survivors=[{"name": "Ilse", "at": [14, 12], "set": {"i": 6}}, {"name": "Okoro", "at": [15, 10]}],
        mobs=[{"name": "m", "at": [[21, 10]]}],
    )
    end_turns(player, 1)
    lines = card_lines(player, (10, 10))
    assert any(line.startswith("Ilse: ") and line.endswith(" hurt, was safe") for line in lines)


def test_a_wandering_mob_drifts_the_way_of_its_arrow_and_its_card_shows_two_rounds_of_dice():
    player = Player().stage(
        size=[70, 31],
        dice={"scatter": [1], "wander": [2]},
        survivors=[{"at": [2, 15]}],
        mobs=[{"name": "m", "at": [[55, 15]]}],
    )
    ((_, heading),) = drifts(player.battle).values()
    lines = card_lines(player, (55, 15))
    assert [line.partition(":")[0] for line in lines if "drifts" in line] == ["This round", "Next round"]
    end_turns(player, 1)
    gone = pygame.Vector2(player.battle.cells(player.entity("m"))[0]) - (55, 15)
    assert gone.normalize().dot(pygame.Vector2(heading).normalize()) > 0.9


@pytest.mark.parametrize("zoom", [0, 1])
def test_no_tag_covers_a_tank_or_a_door(zoom):
    tanks, doors = [(19, 8), (21, 8), (13, 8), (15, 8)], [(x, 12) for x in range(12, 24, 2)]
    rows = ["".join(Terrain.DOOR if (x, y) in doors else "." for x in range(40)) for y in range(21)]
    player = beside_a_hunter(board=rows, tanks=tanks)
    assert drawn(player, "m")
    player.scene.camera_control.zoom(zoom)
    player.settle()
    player.hover((14, 9))
    assert drawn(player, "m").text and drawn(player, "Ilse")
    camera = player.scene.camera_control.camera
    cells = [pygame.Rect(camera.to_screen(cell), (camera.ppi, camera.ppi)).inflate(-2, -2) for cell in tanks + doors]
    assert all(rect.collidelist(cells) < 0 for rect in player.scene.tags.placed)


def test_against_a_person_a_tag_keeps_its_reach_in_the_smallest_window():
    squad = [{"name": "Ilse", "at": [14, 10], "set": {"i": 6}}, {"name": "Bo", "at": [14, 12], "set": {"i": 5}}]
    player = Player().stage(dice=ADVANCES, survivors=squad, mobs=[{"name": "m", "at": [[21, 10]]}])
    player.battle.terms = replace(player.battle.terms, master="human")
    player.scene.controller.give(Move((15, 10)))
    tag = drawn(player, "m")
    assert "may be steered" in tag.details and tag.reach == 'reach 9"'
    assert size_of(tag, player.app.scale)[0] < 400


def test_while_a_mob_charges_its_tag_says_so_and_never_names_its_reaction():
    player = Player(speed="1x").stage(
        dice={"reaction": [4, 4], "slow": [6], "initiative": [6, 1], "hit": [1]},
        survivors=[{"name": "Ilse", "at": [14, 10]}],
        mobs=[{"name": "m", "at": [[20, 10]]}],
    )
    view, mob, said = player.scene.tags._view, player.entity("m"), []
    player.scene.controller.give(End())
    while not player.scene.playback.caught_up:
        player.tick(0.05)
        said.append(mob_tag(player.battle, view, mob, None).gist)
    assert set(said) == {"hunting", "charges", "fights"}


def test_a_calm_mob_under_the_hover_card_gets_a_signpost():
    player = Player().stage(size=[80, 40], survivors=[{"at": [40, 20]}], mobs=[{"name": "m", "at": [[70, 20]]}])
    player.scene.camera_control.jump((55, 22))
    player.move_to((640, 300))
    player.settle().look()
    pixel = player.scene.camera_control.camera.to_screen((70.5, 20.5))
    assert player.scene.hud.panels["readout"].rect.collidepoint(pixel)
    assert player.entity("m") in player.scene.tags._shown_signposts


def test_a_card_that_is_a_little_too_long_keeps_to_one_column():
    readout = Readout("Mob", "", "red", lines=[Line("Hurts", "4%")] * 20)
    assert [len(lay_out(readout, 384, 0.8, spare).columns) for spare in (0, 200)] == [2, 1]


def test_a_shortened_card_keeps_a_mobs_dice_for_the_next_round():
    player = beside_a_hunter()
    dice = list(dice_lines(player.battle, player.battle.mobs()[0], hunts=True))
    readout = Readout("Mob", "", "red", lines=[*dice, Line("It is slow. " * 40, name="Slow")])
    assert dice and [laid.line for laid in lay_out(readout, 220, 0.8).columns[0]][:-1] == dice


def test_a_long_card_hides_only_the_dice_that_it_covers():
    player = beside_a_hunter()
    player.click(player.battle.cells(player.battle.mobs()[0])[0])
    player.wait(2)
    player.look()
    hud, screen = player.scene.hud, player.app.screen
    tray = hud.panels["tray"].rect

    def dice_with_a_card_down_to(bottom):
        hud.panels["readout"] = hud.panels["tray"]._replace(rect=tray.move_to(left=tray.left + 20, bottom=bottom))
        screen.fill("black")
        TrayPanel().draw_over(hud.context, screen, player.scene.camera_control.camera, tray)
        return pygame.mask.from_threshold(screen, "black", (1, 1, 1, 255)).count()

    assert dice_with_a_card_down_to(0) == dice_with_a_card_down_to(tray.top + 5) < dice_with_a_card_down_to(tray.bottom)


def test_no_label_covers_the_hovered_cell():
    player = beside_a_hunter()
    camera = player.scene.camera_control.camera
    for cell in (14, 11), (14, 12), (13, 11), (21, 10):
        player.hover(cell)
        player.settle().look()
        assert pygame.Rect(camera.to_screen(cell), (camera.ppi,) * 2).collidelist(player.scene.tags.placed) < 0


def test_a_verdict_that_is_too_long_loses_a_whole_clause():
    assert verdict_within("holds, with No Fear When Eyes Are Near", 200, 0.8) == "HOLDS"
    assert verdict_within('run 4", sees 18"', 200, 0.8) == 'RUN 4", SEES 18"'


def test_a_mob_that_will_join_the_one_that_the_odds_name_says_so():
    mobs = [{"name": "m", "at": [[20, 10]]}, {"name": "n", "at": [[20, 12]]}]
    player = Player().stage(dice=ADVANCES, survivors=[{"name": "Ilse", "at": [14, 10]}], mobs=mobs)
    battle, scene, host, joiner = player.battle, player.scene, player.entity("m"), player.entity("n")
    said = f"joins mob {battle.letter(host)} as the round ends"
    assert said in mob_tag(battle, scene.view, joiner, scene.builder.threats).details
    scene.controller.give(End(stay=True))
    assert not battle.members(joiner) and battle.flow.round == 2


def test_a_crawlers_dice_give_the_distance_that_it_crawls():
    player = beside_a_hunter()
    battle, mob = player.battle, player.entity("m")
    battle.gain(*battle.members(mob), "crawling")
    assert list(dice_lines(battle, mob, hunts=True))[-1].text.endswith('moves 2".')


def test_an_overwatch_that_may_burn_a_comrade_asks_first_and_is_named_in_their_odds():
    survivors = [{"name": "pyro", "class": "pyro", "at": [10, 10], "set": {"i": 6}}, {"name": "b", "at": [14, 10]}]
    player = Player().stage(dice=ADVANCES, survivors=survivors, mobs=[{"name": "m", "at": [[18, 10]]}])
    player.key("4")
    assert player.scene.builder.endangered == [player.entity("b")] and player.active == "pyro"
    player.key("4")
    player.wait(0.3)
    assert "From pyro's own fire or trap" in card_lines(player, (14, 10))


def test_the_odds_of_a_hold_are_not_shown_as_those_of_the_cell_under_the_mouse():
    player = Player().stage(dice=ADVANCES, survivors=[{"name": "a", "at": [10, 10]}, {"name": "b", "at": [10, 12]}])
    player.key("9")
    assert "Safe until the held turn" in card_lines(player, (15, 15))
    assert player.scene.builder.hover.subject == player.battle.flow.active


def test_an_overwatch_that_may_set_off_fuel_asks_first_and_the_recap_tells_of_it():
    pyro = {"name": "pyro", "class": "pyro", "at": [10, 10], "set": {"i": 6}}
    dice = ADVANCES | {"wound": [6], "hit": [1]}
    player = Player().stage(
        dice=dice, director=True, survivors=[pyro], tanks=[[17, 10]], mobs=[{"name": "m", "at": [[19, 10], [30, 10]]}]
    )
    player.key("4")
    assert player.scene.builder.endangered == list(player.battle.tanks)
    assert player.scene.builder.hover.alarm[1:3] == (1 + 4, "bursts")
    player.key("4")
    player.wait(0.5)
    player.look()
    recap = player.scene.playback.undead_turn.recap
    assert "1 fuel tank explodes." in ["".join(words.text for words in line.words) for line in recap]


def test_a_click_on_a_civilian_behind_a_shut_door_stops_in_the_doorway():
    board = ["." * 6 + "#" + "." * 9] * 5 + ["." * 6 + "+" + "." * 9] + ["." * 6 + "#" + "." * 9] * 5
    story = {
        "civilians": [{"name": "Dunmore", "at": [7, 5]}],
        "objectives": [{"id": "far", "label": "Far", "kind": "reach", "area": [15, 0]}],
    }
    hover = Player().stage(size=None, board=board, survivors=[{"name": "a", "at": [3, 5]}], **story).hover((7, 5))
    assert hover.path[-1] == (6, 5) and hover.escort.joining
