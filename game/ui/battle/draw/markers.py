"""Draws the pick-ups, traps, decoys, lures and face-down markers on the board."""

from typing import NamedTuple

from game.language import tr
from game.ui.battle.draw.outlines import Style, draw_area
from game.ui.battle.playback.view import BattleView
from game.ui.core import icons
from game.ui.core.theme import CYAN, GOLD, GREEN, ORANGE, PURPLE
from game.ui.render.camera import middle
from game.ui.render.layer import Layer


class MarkerStyle(NamedTuple):
    name: str
    icon: str
    colour: str
    about: str
    topic: str  # This is its page in the codex.


LOOKS = {
    "salvage": MarkerStyle(
        tr("Salvage"), "crate", GOLD, tr("Stand beside it and Use. It takes both actions."), "objectives"
    ),
    "medkit": MarkerStyle(
        tr("Med-kit"),
        "stable",
        GREEN,
        tr("Stand beside it and Use. Whoever carries it can heal or revive once."),
        "trait.med_kit",
    ),
    "cache": MarkerStyle(tr("Cache"), "cache", GREEN, tr("Stand beside it and Work to search it."), "caches"),
    "trap": MarkerStyle(
        tr("Frag trap"),
        "trap",
        CYAN,
        tr("Goes off when the undead come within an inch. Its blast spares nobody."),
        "weapon.frag_trap",
    ),
    "decoy": MarkerStyle(
        tr("Decoy"),
        "decoy",
        CYAN,
        tr("Draws every mob in earshot, but not bosses or mobs that sense a survivor."),
        "trait.decoy",
    ),
    "lure": MarkerStyle(
        tr("Lure"),
        "lure",
        CYAN,
        tr("Draws every mob in earshot, but not bosses or mobs that sense a survivor."),
        "trait.lure",
    ),
    "fire": MarkerStyle(
        tr("Burning ground"),
        "fire_line",
        ORANGE,
        tr("Slow mobs go round it. The rest run through and burn. The living keep out."),
        "trait.fire_line",
    ),
    "contact": MarkerStyle(
        tr("Face down"),
        "face_down",
        PURPLE,
        tr("A mob, or a bluff. It creeps closer each round, or lies still in ambush. It turns over when seen or near."),
        "master",
    ),
    "sleepers": MarkerStyle(
        tr("Sleepers"),
        "asleep",
        PURPLE,
        tr("A mob lies asleep, and does not move. It wakes when seen, at a blast or lure, or at gunfire close by."),
        "sleepers",
    ),
}


_EMBERS = Style(ORANGE, "faint", glow=0.5)


def draw_markers(layer: Layer, view: BattleView) -> None:
    for kind, cell in view.markers.values():
        if kind != "fire":  # A fire has flames, which the effects draw.
            look = LOOKS[kind]
            layer.centre(icons.badge(look.icon, max(14, layer.camera.ppi), look.colour), middle(cell))
    if fires := view.fires:
        draw_area(layer, frozenset(fires), _EMBERS)
    for cell in view.locked:
        layer.centre(icons.badge("lock", max(14, layer.camera.ppi * 3 // 4), ORANGE), middle(cell))
