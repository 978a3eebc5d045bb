"""Outlines the places of the open objectives, and words their labels."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.board.board import Board, Cell
from game.language import tr
from game.ui.battle.draw import strokes
from game.ui.battle.draw.labels import Tag
from game.ui.battle.draw.outlines import Style, draw_area
from game.ui.battle.playback.places import Place, PlaceKind
from game.ui.battle.playback.view import BattleView
from game.ui.core.theme import BONE, DIM, GOLD, GREEN
from game.ui.render.camera import Point, middle
from game.ui.render.layer import Layer
from game.ui.widgets import number_formats
from game.ui.widgets.canvas import Tip

GOAL = Style(GREEN, "chequered", glow=0.45)
TASK = Style(GOLD, "chequered", glow=0.45)
_LONGEST_POINTER = 26  # characters of a label at the edge of the screen


class PlaceLook(NamedTuple):
    icon: str
    colour: str


PLACE_LOOKS: dict[PlaceKind, PlaceLook] = {
    "exit": PlaceLook("leave", GREEN),
    "area": PlaceLook("diamond", GOLD),
    "job": PlaceLook("work", GOLD),
    "cache": PlaceLook("cache", GREEN),
    "figures": PlaceLook("diamond", GOLD),
    "guess": PlaceLook("searching", GOLD),
}


def draw_places(layer: Layer, view: BattleView, board: Board) -> None:
    for place in view.places:
        if place.kind in ("exit", "area"):
            draw_area(layer, place.cells, GOAL if place.kind == "exit" else TASK, board)
        elif place.kind == "job":  # A job is often a part of a wall, along which an outline would be faint.
            draw_area(layer, place.cells, TASK)
        for figure in place.figures:
            if figure in view.figures:
                strokes.ring(layer, view.figures[figure].at, 0.72, GOLD)


def label_of(place: Place) -> tuple[Tag, Tip]:
    icon, colour = PLACE_LOOKS[place.kind]
    tag, tip = (
        Tag(place.label, colour, icon),
        Tip(place.label, place.about, topics=("caches" if place.kind == "cache" else "objectives",)),
    )
    if place.kind == "cache":
        return tag._replace(icon=None, rows=((place.note, BONE),)), tip
    rows = [tr("may lie here")] * (place.kind == "guess") + [tr("optional")] * place.optional
    text = "  ·  ".join(filter(None, (place.label, place.note)))
    return tag._replace(text=text, rows=((", ".join(rows), DIM),) if rows else ()), tip


def pointer_to(place: Place, origin: Point, cells: frozenset[Cell]) -> Tag:
    """Return the tag for the edge of the screen, when the place is out of view."""
    icon, colour = PLACE_LOOKS[place.kind]
    at = middle(nearest(cells, int(origin[0]), int(origin[1])))
    label, distance = place.label, number_formats.inches(round(math.dist(origin, at)))
    if len(label) > _LONGEST_POINTER:
        label = label[:_LONGEST_POINTER].rsplit(" ", 1)[0] + "…"
    return Tag(f"{label}  ·  {distance}", DIM if place.optional else colour, icon, gist=distance)


def anchor_of(view: BattleView, place: Place, centre: Point) -> Point | None:
    """Return the point of a place that is nearest to the middle of the screen. It moves in steps of 4 inches."""
    cells = view.cells_of(place)
    return middle(nearest(cells, round(centre[0] / 4) * 4, round(centre[1] / 4) * 4)) if cells else None


@lru_cache(maxsize=64)
def nearest(cells: frozenset[Cell], x: int, y: int) -> Cell:
    return min(cells, key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2)
