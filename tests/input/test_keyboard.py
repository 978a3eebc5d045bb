"""Keyboard layouts, modifiers, held keys, text input and the wheel."""

import pygame
import pytest
from screenplay import Player

from game.model.components import Turn
from game.storage.settings import Settings
from game.ui.core.input.keyboard_layout import Layout
from game.ui.core.input.keys import Keys
from game.ui.dialogs.name_prompt import NamePrompt
from game.ui.render.camera import ZOOMS
from game.ui.screens.title import TitleScreen

FRENCH = Layout(dict(zip("qwaz;m,./'", "azqwm,;:!ù", strict=True)))
RUSSIAN = Layout(dict(zip("qwazm;", "йцфяьж", strict=True)))
GERMAN = Layout(dict(zip("yz-/;", "zyß-ö", strict=True)))


def in_battle(layout=None):
    player = Player().stage(survivors=[{"name": "Ana", "at": [20, 10]}, {"name": "Bo", "at": [4, 4]}], size=[90, 90])
    player.app.keys.layout = layout or player.app.keys.layout
    return player


def hold(player, letter, scancode, seconds=0.1, mod=0):
    player.post(pygame.KEYDOWN, key=ord(letter), scancode=scancode, mod=mod)
    player.wait(seconds)
    player.post(pygame.KEYUP, key=ord(letter), scancode=scancode, mod=mod)
    player.tick()


@pytest.mark.parametrize(("layout", "letter"), [(FRENCH, "z"), (RUSSIAN, "ц")])
def test_the_key_above_s_pans_up_and_prompts_show_its_own_letter(layout, letter):
    player = in_battle(layout)
    player.scene.camera_control.jump((45, 45))
    hold(player, letter, pygame.KSCAN_W)
    assert player.scene.camera_control.camera.centre[1] < 45
    assert player.app.keys.caption("pan_up") == letter.upper()


def test_the_layout_is_read_from_the_system():
    layout = Player().app.keys.layout
    assert (layout.letter_on("w"), layout.key_called("/")) == ("w", "/")


def test_a_stored_letter_still_means_the_key_that_types_it():
    keys = Keys(Settings(keys={"pan_up": "z", "pan_left": "q", "undo": "w", "zoom_out": "a", "wait": "Ù"}))
    keys.layout = FRENCH
    assert [keys.command_of(key) for key in "wazq'"] == ["pan_up", "pan_left", "undo", "zoom_out", "wait"]
    assert keys.complaint is None


@pytest.mark.parametrize("layout", [FRENCH, RUSSIAN, GERMAN])
@pytest.mark.parametrize("key", "qwzy;-/")
def test_a_key_that_is_bound_under_any_layout_is_read_back_as_the_same_key(layout, key):
    keys = Keys(Settings())
    keys.layout = layout
    keys.bind("focus", key)
    assert (keys.command_of(key), keys.complaint) == ("focus", None)


def test_a_key_that_was_bound_under_a_russian_layout_works_under_an_english_one():
    settings = Settings()
    keys = Keys(settings)
    keys.layout = RUSSIAN
    keys.bind("focus", ";")
    assert Keys(settings).command_of(";") == "focus"


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_RALT, pygame.KMOD_LGUI])
def test_a_key_with_a_modifier_gives_no_order(mod):
    player = in_battle()
    first = player.active
    hold(player, " ", pygame.KSCAN_SPACE, mod=mod)
    assert player.active == first
    hold(player, " ", pygame.KSCAN_SPACE, mod=pygame.KMOD_NUM | pygame.KMOD_CAPS)
    assert player.active != first


def test_a_modifier_can_itself_be_bound():
    player = in_battle()
    player.app.settings.keys = {"march": "left ctrl"}
    player.post(pygame.KEYDOWN, key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL)
    player.tick()
    assert player.scene.builder.mode == "march"


def test_alt_and_enter_switch_full_screen_and_give_no_order():
    player = in_battle()
    player.key("right")
    hold(player, "\r", pygame.KSCAN_RETURN, mod=pygame.KMOD_LALT)
    assert player.app.settings.fullscreen
    assert not player.battle.get(player.battle.flow.active, Turn).moved


def test_a_held_arrow_repeats_and_asks_for_frames_until_it_is_let_go():
    player = in_battle()
    home = player.scene.builder.home
    player.post(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0)
    player.wait(0.2)
    assert player.scene.builder.cursor == (home[0] + 1, home[1]) and player.app.input.is_held
    player.wait(0.6)
    assert player.scene.builder.cursor[0] > home[0] + 3
    player.post(pygame.WINDOWFOCUSLOST)
    player.tick()
    assert not player.app.input.is_held


def test_a_trackpad_zooms_one_step_for_a_whole_notch():
    player = in_battle()
    camera = player.scene.camera_control.camera
    before = ZOOMS.index(camera.ppi)
    for _ in range(8):
        player.post(pygame.MOUSEWHEEL, x=0, y=1, precise_y=0.125)
    player.tick()
    assert ZOOMS.index(camera.ppi) == before + 1


def naming():
    player, names = Player(), []
    player.app.show(TitleScreen(player.app))
    player.app.push(NamePrompt(player.app, "New", "", "Default", 20, names.append))
    return player, names


def test_text_is_taken_only_while_a_field_has_the_focus(monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("start"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("stop"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    player, _ = naming()
    assert calls == ["stop"]
    player.tick()
    assert calls[-2:] == [player.scene.on_screen(player.scene.form.focused.box), "start"]
    player.key("tab")
    assert calls[-1] == "stop"


def test_text_that_is_being_composed_is_shown_but_not_kept_and_its_keys_press_nothing():
    player, names = naming()
    empty = pygame.image.tobytes(player.look(), "RGB")
    player.post(pygame.TEXTEDITING, text="ni", start=2, length=0)
    player.key("return")
    assert pygame.image.tobytes(player.look(), "RGB") != empty
    assert (player.scene.field.value, names) == ("", [])
    player.type("に")
    player.key("return")
    assert names == ["に"]


def test_text_is_pasted_as_one_line():
    player, names = naming()
    pygame.scrap.put_text("Dock\nRats\n")
    hold(player, "v", pygame.KSCAN_V, mod=pygame.KMOD_LCTRL)
    player.key("return")
    assert names == ["Dock Rats"]


@pytest.mark.parametrize(("mod", "name"), [(pygame.KMOD_LCTRL, "Dock!"), (pygame.KMOD_LCTRL | pygame.KMOD_RALT, "м!")])
def test_the_letter_of_a_shortcut_is_not_typed_but_that_of_altgr_is(mod, name):
    player, _ = naming()
    player.app.keys.layout = RUSSIAN
    pygame.scrap.put_text("Dock")
    player.post(pygame.KEYDOWN, key=ord("м"), scancode=pygame.KSCAN_V, mod=mod)
    player.type("м")
    player.post(pygame.KEYUP, key=ord("м"), scancode=pygame.KSCAN_V, mod=mod)
    player.type("!")
    assert player.scene.field.value == name
