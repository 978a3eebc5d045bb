"""The action bar, and the row of smaller buttons and advice above it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.language import tr, trc, trn
from game.systems.leaving import abandoned_by, may_leave
from game.ui.battle.hud import card
from game.ui.battle.hud.layout import MARGIN
from game.ui.battle.hud.panel import HudContext, Panel, T
from game.ui.battle.input.bar_actions import TOOL_COMMANDS, BarAction
from game.ui.core.input.keys import Keys
from game.ui.core.theme import BONE, CYAN, FAINT, GOLD
from game.ui.widgets import number_formats, plates
from game.ui.widgets.canvas import SHADOW, Box, Canvas, Tip, measure, wrap
from game.ui.widgets.text_fitting import size_to_fit

HEIGHT = 112
CHIP_HEIGHT = 32
_SKILL_ROW, _LOWEST_SKILL_ROW, _WIDEST_SKILL = 38, 23, 330
_TOOLS_WIDTH = 72
_CHOSEN_TEXT = "#ffe09a"


class Chip(NamedTuple):
    id: str | int  # a command, or the number of a choice
    key: str
    label: str
    lit: bool = False
    tip: Tip | None = None
    enabled: bool = True


def bar_panel(
    actions: tuple[BarAction, ...],
    mode: str,
    enabled: bool,
    leaves: bool,
    warning: str,
    width: float,
    scale: float,
    keys: Keys,
    press: Callable[[str], None],
) -> Canvas:
    canvas = Canvas.panel(width, HEIGHT, scale)
    tools = [action for action in actions if action.command in TOOL_COMMANDS]
    actions = tuple(action for action in actions if action.command not in TOOL_COMMANDS)
    gap = 5 if len(actions) < 10 else 3  # A ruleset with more actions needs the room for their names.
    each = (width - 20 - _TOOLS_WIDTH - 2) / (len(actions) + 1)
    for n, action in enumerate(actions):
        box, usable = (10 + n * each, 10, each - gap, 92), enabled and action.refusal is None
        chosen = usable and action.command == mode
        metal = plates.CHOSEN if chosen else plates.BUTTON if usable else plates.DISABLED
        colour = _CHOSEN_TEXT if chosen else BONE if usable else FAINT
        button(canvas, box, metal, action.icon, action.name, keys.caption(action.command), colour, 10 * action.cost)
        if action.cost:
            pips = box[0] + box[2] - 8 - 10 * action.cost, 19, 10 * action.cost - 2, 6
            canvas.pips(pips, action.cost, action.cost, CYAN if usable else FAINT)
        text = action.help
        if action.chance:
            text += " " + tr("The test passes {chance} of the time.", chance=number_formats.percent(action.chance))
        tip = Tip(action.name, text, action.refusal or "", (f"action.{action.do}",))
        canvas.spot(box, partial(press, action.command), tip)
    for n, tool in enumerate(tools):
        place, usable = (10 + len(actions) * each, 10 + 48 * n, _TOOLS_WIDTH, 44), enabled and tool.refusal is None
        _tool_button(canvas, place, tool, keys.caption(tool.command), usable, usable and tool.command == mode)
        tip = Tip(tool.name, tool.help, tool.refusal or "", (f"trait.{tool.do}",))
        canvas.spot(place, partial(press, tool.command), tip)
    box = width - 8 - each + gap, 10, each - gap, 92
    icon, name, advice = (
        ("leave", tr("Get out"), tr("Ends the turn and leaves the board for good."))
        if leaves
        else ("end", tr("End turn"), tr("Ends the turn. One with no actions left ends by itself."))
    )
    button(
        canvas,
        box,
        plates.DANGER if enabled else plates.DISABLED,
        icon,
        name if leaves or measure(name.upper(), "label", 13, scale) <= box[2] - 4 else trc("the turn", "End"),
        keys.caption("end"),
        BONE if enabled else FAINT,
    )
    canvas.spot(box, partial(press, "end"), Tip(name, advice, warning, ("objectives" if leaves else "actions",)))
    return canvas


def button(
    canvas: Canvas, box: Box, metal: plates.Metal, icon: str, name: str, key: str, colour: str, reserved: float = 0
) -> None:
    """Draw one button of a bar. `reserved` is the width to keep free to the right of the key's caption."""
    x, y, width, _ = box
    canvas.plate(box, metal)
    canvas.icon(icon, x + width / 2, y + 44, 34, colour)
    too_long = measure(name.upper(), "label", 13, canvas.scale) > width - 2
    rows = name.upper().rsplit(maxsplit=int(too_long))
    for n, row in enumerate(rows):
        size = size_to_fit(canvas, row, "label", (16, 15, 14, 13)[2 * (len(rows) - 1) :], width - 9)
        canvas.text(
            row, x + width / 2, y + 76 + 13 * n - 7 * (len(rows) - 1), "label", size, colour, "center", width - 2
        )
    canvas.text(key, x + 7, y + 12, "label", 15, FAINT if colour == FAINT else GOLD, most=width - 12 - reserved)


def _tool_button(canvas: Canvas, box: Box, tool: BarAction, key: str, usable: bool, chosen: bool) -> None:
    """Draw a button of half the height. Its corner shows its cost, or else the rounds until it is ready."""
    x, y, width, _ = box
    colour = _CHOSEN_TEXT if chosen else BONE if usable else FAINT
    canvas.plate(box, plates.CHOSEN if chosen else plates.BUTTON if usable else plates.DISABLED, 6)
    canvas.text(key, x + 7, y + 12, "label", 15, GOLD if usable else FAINT, most=18)
    canvas.icon("hold" if tool.wait else tool.icon, x + width / 2, y + 15, 16 if tool.wait else 22, colour)
    if tool.wait:
        canvas.text(str(tool.wait), x + width - 9, y + 14, "label", 20, GOLD, "midright")
    elif tool.left != 0:
        canvas.pips((x + width - 18, y + 9, 8, 6), tool.cost, tool.cost, CYAN if usable else FAINT)
    name = tool.name.upper() + f" ×{tool.left}" * (tool.left is not None)
    size = size_to_fit(canvas, name, "label", (15, 14, 13), width - 8)
    canvas.text(name, x + width / 2, y + 34, "label", size, colour, "center", width - 2)


def skills_panel(
    skills: tuple[BarAction, ...],
    mode: str,
    enabled: bool,
    row: int,
    scale: float,
    keys: Keys,
    press: Callable[[str], None],
) -> Canvas:
    """Draw a button for each skill and item that the survivor can Use."""
    names = [skill.name.upper() + f"  ×{skill.left}" * (skill.left is not None) for skill in skills]
    width = min(_WIDEST_SKILL, max(measure(name, "label", 18, scale) for name in names) + 82)
    canvas = Canvas(width, row * len(skills), scale)
    for n, (skill, name) in enumerate(zip(skills, names, strict=True)):
        box, usable = (0, row * n, width, row - row // 9), enabled and skill.refusal is None
        chosen, y = usable and skill.command == mode, box[1] + box[3] / 2
        colour = _CHOSEN_TEXT if chosen else BONE if usable else FAINT
        canvas.plate(box, plates.CHOSEN if chosen else plates.BUTTON if usable else plates.DISABLED, 6)
        canvas.text(keys.caption(skill.command), 16, y - 1, "label", 17, GOLD if usable else FAINT, "center", 26)
        canvas.icon(skill.icon, 44, y, min(22, row - 7), colour)
        canvas.text(name, 64, y - 1, "label", 18, colour, most=width - 72)
        tip = Tip(skill.name, skill.help, skill.refusal or "", (f"action.{skill.do}",))
        canvas.spot(box, partial(press, skill.command), tip)
    return canvas


def chips_panel(chips: tuple[Chip, ...], room: float, scale: float, press: Callable[[str | int], None]) -> Canvas:
    """Draw small buttons. Commands wrap to a new row, but choices are cut down to the lit one and its neighbours."""

    def width_of(chip: Chip) -> float:
        return min(room, 340, measure(f"{chip.key} {chip.label.upper()}", "label", 17, scale) + 28)

    shown = list(chips)
    more: list[Chip] = []
    while len(shown) > 1 and isinstance(shown[0].id, int) and sum(width_of(chip) + 6 for chip in shown + more) > room:
        shown.pop(0 if any(chip.lit for chip in shown[len(shown) // 2 + 1 :]) else -1)
        more = [Chip("next", "", trn("{n} more", "{n} more", len(chips) - len(shown)))]
    shown += more
    boxes: list[Box] = []
    x = y = 0.0
    for width in map(width_of, shown):
        if x + width > room:
            x, y = 0, y + CHIP_HEIGHT + 6
        boxes.append((x, y, width, CHIP_HEIGHT))
        x += width + 6
    canvas = Canvas(max((box[0] + box[2] for box in boxes), default=1), y + CHIP_HEIGHT, scale)
    for chip, box in zip(shown, boxes, strict=True):
        x, y, key = box[0] + 11, box[1] + 15, GOLD if chip.enabled else FAINT
        canvas.plate(box, plates.CHOSEN if chip.lit else plates.PANEL, 6)
        used = canvas.text(chip.key, x, y, "label", 17, key, most=120) + 6 if chip.key else 4
        colour = _CHOSEN_TEXT if chip.lit else BONE if chip.enabled else FAINT
        canvas.text(chip.label.upper(), x + used, y, "label", 17, colour, most=box[2] - used - 14)
        canvas.spot(box, partial(press, chip.id), chip.tip, choice=chip.id if isinstance(chip.id, int) else None)
    return canvas


def advice_panel(text: str, colour: str, room: float, scale: float) -> Canvas:
    rows = wrap([(text, colour)], room - 28, 18, scale)[:3]
    width = room if len(rows) > 1 else min(room, measure(text, "body", 18, scale) + 30)
    canvas = Canvas(width, 9 + 23 * len(rows), scale, SHADOW)
    canvas.plate((0, 0, width, canvas.height), plates.tag_metal(colour if colour != BONE else "#4a4f52"), 6)
    canvas.lines(rows, 14, 4, 18)
    return canvas


def _is_on_the_bar(hud: HudContext, action: BarAction) -> bool:
    return action.do in hud.battle.ruleset.actions or action.command in TOOL_COMMANDS


class BottomBar(Panel[T]):
    """The base of the action bar, and of the panels that take its place in other modes."""

    name, opaque = "bar", True

    def place(self, hud: HudContext, shows: T, rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, midbottom=(hud.layout.width / 2, hud.layout.height - MARGIN))


BarState = tuple[tuple[BarAction, ...], str, bool, bool, str]


class ActionBarPanel(BottomBar[BarState]):
    def shows(self, hud: HudContext) -> BarState:
        actions = tuple(action for action in hud.builder.actions if _is_on_the_bar(hud, action))
        listening = hud.controller.listening
        leaves = listening and may_leave(hud.battle, hud.survivor)
        lost = ", ".join(map(hud.battle.name, abandoned_by(hud.battle, hud.survivor))) if leaves else ""
        return actions, hud.builder.mode, listening, leaves, lost and tr("Left behind: {names}.", names=lost)

    def build(self, hud: HudContext, shows: BarState) -> Canvas:
        return bar_panel(*shows, hud.layout.bar_width, hud.scale, hud.app.keys, hud.command)


SkillsState = tuple[tuple[BarAction, ...], str, bool, int]


class SkillsPanel(Panel[SkillsState]):
    name = "skills"

    def shows(self, hud: HudContext) -> SkillsState | None:
        skills = tuple(action for action in hud.builder.actions if not _is_on_the_bar(hud, action))
        if not skills:
            return None
        # The buttons get lower when a long list would reach the panels about the mission.
        layout, above = hud.layout, hud.layout.last_of_mission
        room = self._bottom(hud) - (layout.below(above) if above in layout.panels else MARGIN)
        row = max(_LOWEST_SKILL_ROW, min(_SKILL_ROW, int(room / len(skills))))
        return skills, hud.builder.mode, hud.controller.listening, row

    def build(self, hud: HudContext, shows: SkillsState) -> Canvas:
        return skills_panel(*shows, hud.scale, hud.app.keys, hud.command)

    def place(self, hud: HudContext, shows: SkillsState, rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, bottomleft=(MARGIN, self._bottom(hud)))

    def _bottom(self, hud: HudContext) -> float:
        return hud.layout.height - MARGIN - card.HEIGHT - 6
