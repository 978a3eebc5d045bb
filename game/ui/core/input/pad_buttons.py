"""Says what each of a gamepad's buttons does, and which glyph stands for it in a prompt."""

from functools import partial

import pygame

from game.ui.core.input import button_glyphs
from game.ui.core.input.events import WAYS, Press

_press = partial(Press, on_pad=True)

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: _press("accept", "confirm", "play"),
    pygame.CONTROLLER_BUTTON_B: _press("back", "cancel"),
    pygame.CONTROLLER_BUTTON_X: _press("delete", "actions"),
    pygame.CONTROLLER_BUTTON_Y: _press("extra", "end", "play"),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: _press("previous", "previous"),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: _press("next", "next"),
    pygame.CONTROLLER_BUTTON_BACK: _press(None, "undo"),
    pygame.CONTROLLER_BUTTON_START: _press("start", "menu"),
    pygame.CONTROLLER_BUTTON_LEFTSTICK: _press(None, "speed"),
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: _press(None, "codex"),
    pygame.CONTROLLER_BUTTON_DPAD_UP: _press("up", "cursor_up", "round_back"),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: _press("down", "cursor_down", "round_on"),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: _press("left", "cursor_left", "step_back"),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: _press("right", "cursor_right", "step_on"),
}
TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: _press("page_up", "zoom_out"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: _press("page_down", "zoom_in"),
}
LEFT_STICK = {way: _press(way, f"cursor_{way}") for way in WAYS}

# A command that is not listed has no button of its own. It is reached on the panels.
CAPTIONS = {
    command: glyph
    for glyph, commands in {
        button_glyphs.A: ("accept", "confirm", "play"),
        button_glyphs.B: ("back", "cancel", "skip_line"),
        button_glyphs.X: ("delete", "actions"),
        button_glyphs.Y: ("extra", "end"),
        button_glyphs.LB: ("previous", "tab_left"),
        button_glyphs.RB: ("next", "tab_right"),
        button_glyphs.LT: ("page_up", "zoom_out"),
        button_glyphs.RT: ("page_down", "zoom_in"),
        button_glyphs.VIEW: ("undo",),
        button_glyphs.START: ("start", "menu"),
        button_glyphs.LEFT_STICK: ("cursor",),
        button_glyphs.RIGHT_STICK: ("pan",),
        button_glyphs.LEFT_CLICK: ("speed",),
        button_glyphs.RIGHT_CLICK: ("codex",),
        f"{button_glyphs.LB} {button_glyphs.RB}": ("shoulders",),
        button_glyphs.CROSS: ("directions",),
        button_glyphs.UP: ("up", "round_back"),
        button_glyphs.DOWN: ("down", "round_on"),
        button_glyphs.LEFT: ("left", "step_back"),
        button_glyphs.RIGHT: ("right", "step_on"),
    }.items()
    for command in commands
}
