"""Draws the cards and wind-ups that are on show: their marked ground, and what ties each to its boss or mob."""

from typing import NamedTuple

from game.board.board import Cell
from game.board.paths import Path
from game.engine.battle import Battle
from game.model.components import Pending
from game.systems.master.pending import effect_of, marked_cells, stops_it
from game.ui.battle.draw import strokes
from game.ui.battle.draw.outlines import Style, draw_area
from game.ui.battle.playback.view import BattleView
from game.ui.core.icons import badge
from game.ui.core.theme import DIM
from game.ui.render.camera import middle
from game.ui.render.layer import Layer

MARKED = "#d6a0ff"  # This purple is pale enough to be seen on asphalt at night.
_HARMFUL = Style(MARKED, "solid", "mesh", glow=0.4)
_OTHER = Style(MARKED, "solid", "wash", glow=0.4)
_STOPPED = Style(DIM, "faint", glow=0.15)


class Mark(NamedTuple):
    pending: Pending
    cells: frozenset[Cell]
    is_stopped: bool = False  # As things stand, it will come to nothing.


def mark_of(battle: Battle, view: BattleView, pending: Pending) -> Mark:
    """Return a card's or a wind-up's mark. It may be one that the Master is only thinking of playing."""
    is_stopped = is_lost_in(battle, view, pending) or bool(stopper_in(battle, view, pending))
    return Mark(pending, frozenset(marked_cells(battle, pending)), is_stopped)


def is_lost_in(battle: Battle, view: BattleView, pending: Pending) -> bool:
    """Return whether the screen shows its mob gone, or its boss down or staggered."""
    if pending.boss is None:
        return pending.mob is not None and pending.mob not in view.mobs
    boss = view.figures.get(pending.boss)
    if boss is None or boss.status != "standing":
        return True
    return bool(battle.content.value(tuple(view.mobs[boss.mob or 0].conditions), "stunned"))


def stopper_in(battle: Battle, view: BattleView, pending: Pending) -> int | None:
    """Return a survivor who, on screen, stands where they stop it."""
    standing = (who for who in battle.humans() if who in view.figures and view.figures[who].status == "standing")
    return next((who for who in standing if stops_it(battle, pending, view.figures[who].cell)), None)


def draw_mark(layer: Layer, battle: Battle, view: BattleView, mark: Mark) -> None:
    pending, effect = mark.pending, effect_of(battle, mark.pending.effect, mark.pending.boss)
    ppi, colour = layer.camera.ppi, DIM if mark.is_stopped else MARKED
    for figure in view.mobs[pending.mob].figures if pending.mob in view.mobs else ():
        strokes.ring(layer, view.figures[figure].at, 0.68, colour)
    if pending.cell is None:
        return
    centre = middle(pending.cell)
    draw_area(layer, mark.cells, _STOPPED if mark.is_stopped else _HARMFUL if effect.hurts else _OTHER)
    if effect.stopped_within:
        strokes.wide_ring(layer, centre, effect.stopped_within + 0.4, colour)
    if pending.boss in view.figures and not mark.is_stopped:
        strokes.dashes(layer, view.figures[pending.boss].at, centre, colour)
        strokes.ring(layer, view.figures[pending.boss].at, 0.8, colour)
    layer.centre(badge(effect.icon, max(20, ppi * 9 // 10), colour), centre)


class PendingMarks:
    def __init__(self, battle: Battle, view: BattleView) -> None:
        self._battle, self._view = battle, view
        self._marks: tuple[object, list[Mark]] = None, []

    def draw(self, layer: Layer, path: Path) -> None:
        """Draw the marks as they will be once the hovered `path` has opened its doors."""
        battle, view = self._battle, self._view
        if self._marks[0] != (state := (view.version, battle.ground.shut.intersection(path))):
            with battle.supposing(battle.ground.after(path)):
                self._marks = state, [mark_of(battle, view, pending) for pending in view.pending.values()]
        for mark in self._marks[1]:
            draw_mark(layer, battle, view, mark)
