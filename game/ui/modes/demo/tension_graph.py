"""Draws the tension of each round, with the Master's purchases and cards under it."""

from collections.abc import Mapping, Sequence

import pygame

from game.content.delayed_effects import DelayedEffect
from game.language import tr
from game.ui.core.theme import BONE, DIM, GOLD, ORANGE, PURPLE, RED, RULE
from game.ui.modes.demo.master_view import RoundOnGraph
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas, Tip

HEIGHT, LEAST_HEIGHT = 138, 116
_FEWEST, _MOST = 10, 16  # rounds across the graph
_GUTTER, _LANE = 62, 19
_AREA = "#6b3a14"
_TIP = Tip(
    tr("Tension"),
    tr(
        "How hard pressed the squad was as each round began, from its wounds, its falls and the undead nearby. "
        "Under it are the mobs that the Master bought (purple with a boss), and the cards played."
    ),
    topics=("master",),
)


def draw_tension(canvas: Canvas, rounds: Sequence[RoundOnGraph], cards: Mapping[str, DelayedEffect], box: Box) -> None:
    x, y, width, height = box
    rounds = rounds[-_MOST:]
    left, step, floor = x + _GUTTER, (width - _GUTTER) / max(_FEWEST, len(rounds)), y + height - 3 * _LANE - 2
    numbers_y, mobs_y, cards_y = (floor + 1 + _LANE * (n + 0.5) for n in range(3))
    canvas.plate((left, y, width - _GUTTER, floor - y), plates.WELL, 3)
    canvas.fill((left + 2, (y + floor) / 2, width - _GUTTER - 4, 1), RULE)
    labels = {y + 12: _TIP.title, numbers_y: tr("Round"), mobs_y: tr("Bought"), cards_y: tr("Cards")}
    for middle, label in labels.items():
        canvas.text(label.upper(), x, middle, "label", 16, DIM, most=_GUTTER - 2)
    canvas.text(f"{rounds[-1].tension:.0%}", x, y + 38, "label", 26, ORANGE, most=_GUTTER - 2)
    xs = [left + step * (n + 0.5) for n in range(len(rounds))]
    line = [canvas.point(at, floor - 4 - (floor - y - 9) * one.tension) for at, one in zip(xs, rounds, strict=True)]
    if len(line) > 1:
        pygame.draw.polygon(
            canvas.surface, _AREA, [*line, canvas.point(xs[-1], floor - 3), canvas.point(xs[0], floor - 3)]
        )
        pygame.draw.lines(canvas.surface, ORANGE, False, line, max(2, canvas.px(2)))
    pygame.draw.aacircle(canvas.surface, GOLD, line[-1], canvas.px(4))
    for age, (at, one) in enumerate(zip(reversed(xs), reversed(rounds), strict=True)):
        if len(rounds) <= _FEWEST or age % 2 == 0:
            canvas.text(str(one.number), at, numbers_y, "label", 16, DIM if age else BONE, "center")
        if one.mobs:
            canvas.text(str(one.mobs), at, mobs_y, "label", 19, PURPLE if one.has_boss else RED, "center")
        for key in one.cards[:1]:
            canvas.icon(cards[key].icon, at, cards_y, min(18, step), PURPLE)
    canvas.spot(box, tip=_TIP)
