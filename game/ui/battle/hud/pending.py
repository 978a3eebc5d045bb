"""A chip for each card and wind-up that is on show, under the alarm. A card for the whole board has no other mark."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.systems.master.pending import effect_of
from game.ui.battle.draw.pending import MARKED
from game.ui.battle.draw.pending_wording import short_title_of, standing_of, tip_of
from game.ui.battle.hud.layout import LEFT_WIDTH, MARGIN
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.core.theme import BONE, DIM, GREEN
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, Phrase, Tip, measure
from game.ui.widgets.master_card import CARD
from game.ui.widgets.text_fitting import size_to_fit

_HEIGHT, _GAP = 30, 4
_MOST_SHOWN = 4


class PendingChip(NamedTuple):
    marker: int
    icon: str
    name: str
    standing: Phrase
    tip: Tip


def pending_panel(chips: tuple[PendingChip, ...], scale: float, find: Callable[[int], None]) -> Canvas:
    canvas = Canvas(LEFT_WIDTH, (_HEIGHT + _GAP) * len(chips) - _GAP, scale)
    for n, chip in enumerate(chips):
        (words, colour), name = chip.standing, chip.name.upper()
        box, y, is_stopped = (
            (0, n * (_HEIGHT + _GAP), LEFT_WIDTH, _HEIGHT),
            n * (_HEIGHT + _GAP) + _HEIGHT / 2,
            colour == GREEN,
        )
        canvas.plate(box, plates.DISABLED if is_stopped else CARD, 7)
        canvas.icon(chip.icon, 20, y, 20, DIM if is_stopped else MARKED)
        used = min(165, measure(name, "label", 18, scale) + 2)
        canvas.text(name, 37, y, "label", 18, DIM if is_stopped else BONE, most=used)
        room = LEFT_WIDTH - 54 - used
        size = size_to_fit(canvas, words, "body", (16, 15, 14), room)
        canvas.text(words, LEFT_WIDTH - 10, y, "body", size, colour, "midright", room)
        canvas.spot(box, partial(find, chip.marker), chip.tip)
    return canvas


class PendingPanel(Panel[tuple[PendingChip, ...]]):
    name = "pending"
    _chips: tuple[int, tuple[PendingChip, ...]] = -1, ()

    def never_waits(self, hud: HudContext) -> bool:
        return hud.battle.terms.director

    def shows(self, hud: HudContext) -> tuple[PendingChip, ...] | None:
        battle, view = hud.battle, hud.view
        if self._chips[0] != view.version:
            chips = []
            for marker, pending in sorted(view.pending.items(), key=lambda item: item[1].boss is not None):
                effect, standing = effect_of(battle, pending.effect, pending.boss), standing_of(battle, view, pending)
                name = short_title_of(battle, pending)
                chips.append(PendingChip(marker, effect.icon, name, standing, tip_of(battle, pending)))
            self._chips = view.version, tuple(chips[:_MOST_SHOWN])
        return self._chips[1] or None

    def build(self, hud: HudContext, shows: tuple[PendingChip, ...]) -> Canvas:
        return pending_panel(shows, hud.scale, hud.find)

    def place(self, hud: HudContext, shows: tuple[PendingChip, ...], rect: pygame.Rect) -> pygame.Rect:
        above = next((name for name in ("alarm", "objective") if name in hud.layout.panels), None)
        return hud.layout.anchor(rect, topleft=(MARGIN, hud.layout.below(above) if above else MARGIN))

    def topics(self, hud: HudContext) -> tuple[str, ...]:
        return tuple(topic for chip in self._chips[1] for topic in chip.tip.topics)
