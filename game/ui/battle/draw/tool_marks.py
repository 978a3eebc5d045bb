"""Draws what a tool will do: the cells that it covers, who will hear it, and where figures land."""

from functools import lru_cache

from game.ui.battle.draw import strokes
from game.ui.battle.draw.outlines import Style, draw_area
from game.ui.battle.input.hover import Hover
from game.ui.battle.playback.view import BattleView
from game.ui.core.icons import badge
from game.ui.core.theme import CYAN, GOLD, ORANGE
from game.ui.render.camera import Camera, middle
from game.ui.render.layer import Layer
from game.ui.render.miniatures import Sprite, SpriteKey, sprite, sprite_key

_GHOST_OPACITY = 150


def draw_tool(layer: Layer, view: BattleView, hover: Hover) -> None:
    if not (hover.tool and (preview := hover.preview)):
        return
    camera, colour = layer.camera, ORANGE if hover.tool.weapon else GOLD if preview.is_lure else CYAN
    draw_area(layer, frozenset(preview.marks), Style(colour, "solid", "mesh", glow=0.5))
    for cell in preview.marks:
        layer.centre(badge(hover.tool.icon or "skill", _size(camera), colour), middle(cell))
    for mob in preview.hearers if preview.is_lure else ():
        if at := view.where(mob):
            strokes.dashes(layer, at, middle(preview.marks[0]), GOLD)
    for figure, path in preview.shifts.items():
        figure_view, end = view.figures[figure], middle(path[-1])
        strokes.route(layer, [middle(cell) for cell in path], CYAN)
        strokes.ring(layer, end, 0.5, CYAN)
        which = sprite_key(figure_view.miniature, "standing", figure, figure_view.facing, figure_view.arms)
        if figure_view.status == "standing":
            ghost, (x, y) = _ghost(which, camera.ppi)
            layer.put(ghost, round(end[0] * camera.ppi) - x, round(end[1] * camera.ppi) - y)


@lru_cache(maxsize=8)
def _ghost(which: SpriteKey, ppi: int) -> Sprite:
    image, anchor = sprite(which, ppi)
    ghost = image.copy()
    ghost.set_alpha(_GHOST_OPACITY)
    return Sprite(ghost, anchor)


def _size(camera: Camera) -> int:
    return max(14, camera.ppi * 3 // 4)
