"""The card that announces a boss's entrance, a card of the Master's, a wind-up, a fall or a death."""

import pygame

from game.content.delayed_effects import DelayedEffect
from game.language import tr
from game.systems.master.pending import effect_of
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.playback.spotlight import MomentCard
from game.ui.core.theme import BONE, INK, PURPLE, RED
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, measure
from game.ui.widgets.master_card import draw_card
from game.ui.widgets.portraits import face
from game.ui.widgets.text_fitting import fitted, size_to_fit

_WIDTH, _HEIGHT = 700, 140
_LOSS_HEIGHT = 76
_PLAYED_WIDTH = 520


def entrance_panel(card: MomentCard, scale: float) -> Canvas:
    canvas = Canvas(_WIDTH, _HEIGHT, scale)
    canvas.plate((0, 0, _WIDTH, _HEIGHT), plates.Metal(PURPLE, "#2c1840", INK), 14)
    canvas.stamp(face(card.portrait, (canvas.px(_HEIGHT - 20),) * 2, PURPLE), 12, 10, "topleft")
    left, name = _HEIGHT + 10, card.title.upper()
    room = _WIDTH - left - 20
    used = canvas.text(tr("Boss").upper(), _WIDTH - 22, 36, "label", 22, PURPLE, "midright", 110) + 12
    size = size_to_fit(canvas, name, "stencil", (42, 34, 28, 22), room - used)
    canvas.text(name, left, 36, "stencil", size, BONE, most=room - used)
    canvas.fill((left, 62, room, 2), PURPLE)
    fitted(canvas, card.text, (left, 70, room, 66), 20)
    return canvas


def played_panel(effect: DelayedEffect, by: str, scale: float) -> Canvas:
    canvas = Canvas(_PLAYED_WIDTH, _HEIGHT, scale)
    draw_card(canvas, effect, (0, 0, _PLAYED_WIDTH, _HEIGHT), corner=by)
    return canvas


def loss_panel(card: MomentCard, scale: float) -> Canvas:
    title = card.title.upper()
    room = min(_WIDTH - _LOSS_HEIGHT, measure(title, "stencil", 34, scale) + 4)
    canvas = Canvas(_LOSS_HEIGHT + room + 36, _LOSS_HEIGHT, scale)
    canvas.plate((0, 0, canvas.width, _LOSS_HEIGHT), plates.DANGER, 12)
    portrait = face(card.portrait, (canvas.px(_LOSS_HEIGHT - 16),) * 2, RED, card.occasion == "dead")
    canvas.stamp(portrait, 10, 8, "topleft")
    canvas.text(title, _LOSS_HEIGHT + 10, _LOSS_HEIGHT / 2, "stencil", 34, BONE, most=room)
    return canvas


class MomentPanel(Panel[MomentCard]):
    name, solid = "moment", False

    def shows(self, hud: HudContext) -> MomentCard | None:
        return hud.animator.spotlight.card

    def never_waits(self, hud: HudContext) -> bool:
        return True

    def build(self, hud: HudContext, shows: MomentCard) -> Canvas:
        if pending := shows.pending:
            return played_panel(effect_of(hud.battle, pending.effect, pending.boss), shows.title, hud.scale)
        return (entrance_panel if shows.occasion == "boss" else loss_panel)(shows, hud.scale)

    def place(self, hud: HudContext, shows: MomentCard, rect: pygame.Rect) -> pygame.Rect:
        """Put it low on the screen, because the camera keeps its subject near the middle."""
        return rect.move_to(centerx=hud.app.screen.width // 2, bottom=hud.layout.window.bottom + round(24 * hud.scale))
