"""The alarm's meter, which stands under the objective panel while the director is on."""

from functools import partial
from typing import NamedTuple

import pygame

from game.language import tr
from game.model.orders import End, Order, Overwatch
from game.session.alarm_preview import AlarmAdded, added_by, with_foresight
from game.ui.battle.draw.alarm_wording import alarm_tip, level_brings
from game.ui.battle.hud.layout import LEFT_WIDTH, MARGIN
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.playback.event_animator import ALARM_FLASH_SECONDS
from game.ui.core.theme import BONE, DIM, GOLD, ORANGE, RED
from game.ui.render.camera import Camera
from game.ui.widgets.canvas import Canvas, Tip
from game.ui.widgets.text_fitting import size_to_fit

HEIGHT = 72
_BAR = 16, 34, LEFT_WIDTH - 32, 11
_EMPTY = "#363b3e"
_FLASHES = 3
_BUTTONS: dict[object, Order] = {"end": End(), "stay": End(stay=True), "overwatch": Overwatch()}


class Meter(NamedTuple):
    level: int
    points: int  # toward the next level
    needed: int
    brings: str
    sure: int = 0  # what the hovered order adds
    maybe: int = 0
    foreseen: int = 0  # what the rest of the round is likely to add

    @property
    def added(self) -> str:
        least = self.sure + self.foreseen
        if self.foreseen:
            return tr("about +{points}", points=least)
        if self.maybe:
            return tr("+{least} to {most}", least=least, most=least + self.maybe)
        return f"+{least}" if least else ""


def alarm_panel(meter: Meter, tip: Tip, scale: float) -> Canvas:
    canvas = Canvas.panel(LEFT_WIDTH, HEIGHT, scale, RED)
    canvas.icon("alarm", 26, 19, 19, RED)
    right = LEFT_WIDTH - 16.0
    right -= 16 + canvas.text(f"{meter.points} / {meter.needed}", right, 18, "label", 20, BONE, "midright")
    if meter.added:
        right -= 8 + canvas.text(meter.added, right, 18, "label", 20, GOLD, "midright", 90)
    canvas.text(tr("Alarm level {n}", n=meter.level).upper(), 44, 18, "label", 20, BONE, most=right - 44)
    _draw_segments(canvas, meter)
    reaches = meter.points + meter.sure + meter.foreseen >= meter.needed
    size = size_to_fit(canvas, meter.brings, "body", (17, 16, 15), LEFT_WIDTH - 28)
    canvas.text(meter.brings, 16, 58, "body", size, ORANGE if reaches else DIM, most=LEFT_WIDTH - 28)
    canvas.spot((0, 0, LEFT_WIDTH, HEIGHT), tip=tip)
    return canvas


def _draw_segments(canvas: Canvas, meter: Meter) -> None:
    """Points that an order will add are pale and half filled, and those that it may add are only outlined."""
    left, top, width, height = _BAR
    each = (width + 3) / meter.needed
    for n in range(meter.needed):
        box = x, _, wide, _ = left + n * each, top, max(1, each - 3), height
        canvas.fill(box, RED if n < meter.points else _EMPTY)
        if meter.points <= n < meter.points + meter.sure + meter.foreseen + meter.maybe:
            canvas.frame(box, GOLD)
        if meter.points <= n < meter.points + meter.sure:
            canvas.fill((x, top + height / 2, wide, height / 2), GOLD)


def added_by_button(hud: HudContext) -> AlarmAdded | None:
    """Return what the hovered button adds, if it gives an order that needs no aiming."""
    if not (hud.battle.terms.director and hud.current and hud.battle.flow.active and hud.controller.listening):
        return None
    spot = hud.layout.spot_at(hud.pointer)
    order = _BUTTONS.get(spot.click.args[0]) if spot and isinstance(spot.click, partial) and spot.click.args else None
    if not (order and spot) or (spot.tip and spot.tip.warning):
        return None
    added, danger = added_by(hud.battle, order), hud.builder.threats.danger.standing
    if danger and danger.win and order == End():
        return None
    return with_foresight(hud.battle, added, danger) if danger else added


class AlarmPanel(Panel[Meter]):
    name, opaque = "alarm", True
    _brings: tuple[object, int, str] = None, -1, ""  # the state and the level that it was worded for, and the line

    def never_waits(self, hud: HudContext) -> bool:
        return hud.battle.terms.director

    def shows(self, hud: HudContext) -> Meter | None:
        battle, hover = hud.battle, hud.builder.hover
        if not battle.terms.director:
            return None
        needed, state = battle.numbers.alarm.level, (hud.view.version, hud.controller.changes)
        level, points = divmod(hud.view.alarm, needed)
        # The battle may be ahead of the screen, and the line must not give away what the Master is about to buy.
        if self._brings[1] != level or (self._brings[0] != state and hud.playback.caught_up):
            self._brings = state, level, level_brings(battle, level + 1)
        added = added_by_button(hud) or (hover.alarm if hover and hud.current else AlarmAdded())
        return Meter(level, points, needed, self._brings[2], added.sure, added.maybe, added.by_moans + added.by_round)

    def build(self, hud: HudContext, shows: Meter) -> Canvas:
        return alarm_panel(shows, alarm_tip(hud.battle), hud.scale)

    def place(self, hud: HudContext, shows: Meter, rect: pygame.Rect) -> pygame.Rect:
        top = hud.layout.below("objective") if "objective" in hud.layout.panels else MARGIN
        return hud.layout.anchor(rect, topleft=(MARGIN, top))

    def draw_over(self, hud: HudContext, screen: pygame.Surface, camera: Camera, rect: pygame.Rect) -> None:
        """Flash at a new level. With reduced motion, the frame is steady."""
        done = hud.animator.alarm_age / ALARM_FLASH_SECONDS
        if done >= 1:
            return
        if not hud.app.settings.reduced_motion:
            glow = round(110 * (1 - done * _FLASHES % 1))
            screen.fill((glow, glow // 5, glow // 8), rect, pygame.BLEND_RGB_ADD)
        pygame.draw.rect(screen, RED, rect, max(2, round(3 * hud.scale)))
