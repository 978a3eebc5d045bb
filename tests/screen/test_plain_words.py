"""Text on the screen is free of shorthand, is not cut short, and hides no figure."""

import re

import pytest
from screenplay import Player

from game.rulesets import RULESETS
from game.session.report import state_report
from game.storage.translation_template import template
from game.ui.battle.hud.subjects import readout_of
from game.ui.core import theme
from game.ui.core.input.keys import COMMANDS
from game.ui.core.window import first_window
from game.ui.widgets import canvas

SHORTHAND = re.compile(r"\b(WS|BS|AP|Ld|Sv)\d?\b|[+−]\d [STIAW]\b|\b[STW]\d\b")


def test_nothing_that_a_player_reads_uses_tabletop_shorthand():
    assert SHORTHAND.search('24" S4') and SHORTHAND.search("+1 T")
    assert [message.id for message in template() if message.id and SHORTHAND.search(str(message.id))] == []


def test_a_numbered_mob_does_not_read_as_a_count_but_orders_keep_its_handle():
    mobs = [{"name": "Zombies 5", "at": [[12, 10]]}, {"name": "Gate 5", "at": [[38, 2]]}]
    player = Player().stage(survivors=[{"at": [8, 10]}], mobs=mobs)
    hover = player.hover((12, 10))
    assert readout_of(player.battle, player.scene.builder.threats, hover).title == "Zombie mob A"
    assert hover.orders[0].target == "Zombies 5"
    assert player.battle.name(player.entity("Gate 5")) == "Gate 5 (B)"
    assert "Zombies 5" in state_report(player.battle)["mobs"]


@pytest.mark.parametrize("rules", RULESETS)
def test_the_bar_runs_in_the_order_of_its_keys(rules):
    player = Player().stage(rules=rules, survivors=[{"at": [2, 2]}])
    commands = [action.command for action in player.scene.builder.actions]
    assert commands == sorted(commands, key=list(COMMANDS).index)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
@pytest.mark.parametrize("rules", RULESETS)
def test_no_stat_is_cut_short(rules, size, monkeypatch):
    written = {}

    def lettering(text, face, pixels, colour, most=None):
        image = theme.lettering(text, face, pixels, colour, most)
        written[text] = written.get(text, True) and image.width == theme.lettering(text, face, pixels, colour).width
        return image

    monkeypatch.setattr(canvas, "lettering", lettering)
    player = Player(size).stage(rules=rules, survivors=[{"at": [8, 10]}], mobs=[{"at": [[12, 10]]}])
    for cell in (8, 10), (12, 10):
        player.hover(cell)
        player.look()
        stats = player.battle.ruleset.wording.stat_boxes(player.battle, player.battle.occupant[cell])
        assert [stat.label for stat in stats if not written[stat.label.upper()]] == []


@pytest.mark.parametrize(
    "desktop, window", [((1366, 768), (1280, 688)), ((1280, 720), (1264, 640)), ((1920, 1080), (1600, 900))]
)
def test_the_first_window_makes_the_most_of_a_small_desktop(desktop, window):
    assert first_window(desktop) == window


@pytest.mark.parametrize(
    "rules, weapon, name", [("tiny", "sledgehammer", "Sledgehammer"), ("d20", "power_saw", "Chainsaw")]
)
def test_a_survivor_with_no_gun_has_their_close_weapon_named(rules, weapon, name):
    battle = Player().stage(rules=rules, survivors=[{"at": [2, 2], "weapon": weapon}]).battle
    assert battle.ruleset.wording.melee_weapon_name(battle, battle.flow.active) == name


@pytest.mark.parametrize("row", [5, 15])
def test_a_notice_keeps_off_the_figures(row):
    player = Player().stage(survivors=[{"at": [20, 10]}], mobs=[{"at": [[x, row] for x in range(19, 22)]}])
    camera = player.scene.camera_control.camera
    camera_shift = camera.to_screen((20.5, row + 0.5))[1] - (130 if row == 5 else 505)
    player.scene.camera_control.pan(0, camera_shift)
    player.app.tell("A notice that is wide enough to lie across the whole mob.")
    player.look()
    pixel = camera.to_screen((20.5, row + 0.5))
    assert pixel[1] == pytest.approx(130 if row == 5 else 505, abs=2)
    assert not player.app.notice.rect.collidepoint(pixel)
