"""The Master's hand of cards, which takes the place of the dice tray during their turn."""

from collections.abc import Callable
from functools import partial

import pygame

from game.content.delayed_effects import DelayedEffect
from game.language import tr
from game.ui.battle.draw.pending import MARKED
from game.ui.battle.hud import tray
from game.ui.battle.hud.layout import MARGIN
from game.ui.battle.hud.panel import HudContext
from game.ui.core.input.keys import Keys
from game.ui.core.theme import BONE, CYAN, DIM, FAINT, GOLD, PURPLE, RULE
from game.ui.modes.master.masters_turn import MastersTurn, Tab
from game.ui.modes.master.panels import WhileInTurn
from game.ui.modes.master.tasks import TOPICS
from game.ui.widgets import plates
from game.ui.widgets.canvas import SHADOW, Box, Canvas, Tip
from game.ui.widgets.text_fitting import fitted, size_to_fit

HEIGHT = tray.HEIGHT + 20
_WIDEST, _BETWEEN = 190, 5
_LIFT = 8  # The chosen card stands this much higher than the rest.
_CARD = plates.Metal(PURPLE, "#352647", "#15111c")


def hand_panel(turn: MastersTurn, room: float, scale: float, keys: Keys, press: Callable[[str], None]) -> Canvas:
    each = min(_WIDEST, (room + _BETWEEN) / len(turn.hand))
    canvas = Canvas(each * len(turn.hand) - _BETWEEN, HEIGHT, scale, SHADOW)
    for n, tab in enumerate(turn.hand):
        card, chosen = turn.battle.content.delayed.cards[tab.card or ""], tab == turn.open
        box = n * each, 0 if chosen else _LIFT, each - _BETWEEN, HEIGHT - _LIFT
        _draw_card(canvas, box, card, tab, chosen, keys.caption(turn.key_of(tab)))
        text = "\n".join((card.text, tr("The squad's answer: {advice}", advice=card.advice)))
        canvas.spot(box, partial(press, tab.id), Tip(card.name, text, tab.button.refusal or "", TOPICS))
    return canvas


def _draw_card(canvas: Canvas, box: Box, card: DelayedEffect, tab: Tab, chosen: bool, key: str) -> None:
    (x, y, width, height), usable = box, tab.button.refusal is None
    middle, left, room = x + width / 2, x + 8, width - 14
    canvas.plate(box, plates.CHOSEN if chosen else _CARD if usable else plates.DISABLED, 10)
    canvas.text(key, left, y + 15, "label", 17, GOLD if usable else FAINT, most=width / 3)
    canvas.icon(card.icon, middle, y + 25, 34, GOLD if chosen else MARKED if usable else FAINT)
    name = card.name.upper()
    size = size_to_fit(canvas, name, "label", (20, 18, 16, 14), room)
    canvas.text(name, middle, y + 54, "label", size, BONE if usable else FAINT, "center", room)
    end = fitted(canvas, card.text, (left, y + 66, room, 96), 16, BONE if usable else FAINT)
    canvas.fill((left, end + 3, room - 2, 1), RULE)
    canvas.text(tr("Answer").upper(), left, end + 13, "label", 14, CYAN if usable else FAINT, most=room)
    fitted(canvas, card.advice, (left, end + 21, room, y + height - end - 25), 15, DIM if usable else FAINT)


class HandPanel(WhileInTurn[object]):
    name = "tray"

    def applies(self, hud: HudContext) -> bool:
        return super().applies(hud) and bool(self._turn.hand) and hud.controller.seat_state.secrets_shown

    def shows(self, hud: HudContext) -> object:
        return self._turn, self._turn.open

    def build(self, hud: HudContext, shows: object) -> Canvas:
        return hand_panel(self._turn, hud.layout.corner_width, hud.scale, hud.app.keys, hud.command)

    def place(self, hud: HudContext, shows: object, rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, bottomright=(hud.layout.width - MARGIN, hud.layout.height - MARGIN))
