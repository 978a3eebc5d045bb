"""The card that announces a boss's entrance, a card of the Master's, a wind-up, a fall or a death."""

import pygame

from game.language import tr
from game.model.components import Pending
from game.systems.master.pending import effect_of
from game.ui.battle.draw.pending_wording import title_of
from game.ui.battle.hud.layout import GAP
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.playback.spotlight import MomentCard
from game.ui.core.theme import BONE, INK, PURPLE, RED
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, measure
from game.ui.widgets.master_card import whole_card
from game.ui.widgets.portraits import face
from game.ui.widgets.text_fitting import fitted, size_to_fit

_WIDTH, _HEIGHT = 700, 140
_LOSS_HEIGHT = 76
_PLAYED_WIDTH = 520
_AROUND_A_MARK = 2  # inches that are kept clear, for its label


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
    _chosen: tuple[Pending | None, int] = None, 0  # the card on show, and which of its places it has

    def shows(self, hud: HudContext) -> MomentCard | None:
        return hud.animator.spotlight.card

    def never_waits(self, hud: HudContext) -> bool:
        return True

    def build(self, hud: HudContext, shows: MomentCard) -> Canvas:
        if pending := shows.pending:
            effect = effect_of(hud.battle, pending.effect, pending.boss)
            title = effect.name if pending.boss else title_of(hud.battle, pending)  # The corner names a boss.
            return whole_card(effect, title, shows.title, _PLAYED_WIDTH, hud.scale)
        return (entrance_panel if shows.occasion == "boss" else loss_panel)(shows, hud.scale)

    def place(self, hud: HudContext, shows: MomentCard, rect: pygame.Rect) -> pygame.Rect:
        """Put it low on the screen, because the camera keeps its subject near the middle."""
        low = rect.move_to(centerx=hud.app.screen.width // 2, bottom=hud.layout.window.bottom + round(24 * hud.scale))
        if not (pending := shows.pending):
            return low
        places, mark = _places(hud, low), _area_of(hud, pending)
        # It stays where it is until another place is better, so that it does not jump about.
        now = self._chosen[1] if self._chosen[0] == pending else 0
        best = min(range(len(places)), key=lambda n: (places[n].colliderect(mark), hud.hides(places[n]), n != now))
        self._chosen = pending, best
        return places[best]


def _places(hud: HudContext, low: pygame.Rect) -> list[pygame.Rect]:
    """Return where a played card may go: low or high, and in the middle or to either side."""
    window = hud.layout.window
    strip = pygame.Rect(window.topleft, (window.width, low.height))
    others = [panel.rect for name, panel in hud.layout.panels.items() if name not in ("moment", "tip")]
    others += filter(None, [hud.app.notice_rect])
    taken = [other.bottom + round(GAP * hud.scale) for other in others if other.colliderect(strip)]
    high = low.move_to(top=max(taken, default=window.top))
    rows = low.move_to(bottom=window.bottom), high  # To either side, it must clear the panels in the corners.
    return [low, high, *(row.move_to(left=left) for row in rows for left in (window.left, window.right - low.width))]


def _area_of(hud: HudContext, pending: Pending) -> pygame.Rect:
    """Return the part of the screen that a card's mark or mob takes up."""
    if (at := hud.view.place_of(pending)) is None:
        return pygame.Rect()
    inches = effect_of(hud.battle, pending.effect, pending.boss).radius + _AROUND_A_MARK
    side = 2 * inches * hud.camera.ppi
    return pygame.Rect(0, 0, side, side).move_to(center=hud.camera.to_screen(at))
