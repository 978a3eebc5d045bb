"""Pick-ups and face-down markers on the board."""

from typing import NamedTuple

import pygame

from game.language import tr
from game.ui.battle import strokes
from game.ui.battle.view import View
from game.ui.camera import Camera, middle
from game.ui.kit import icons
from game.ui.kit.theme import CYAN, GOLD, GREEN, PURPLE


class Look(NamedTuple):
    name: str
    icon: str
    colour: str
    about: str
    topic: str  # in the codex


LOOKS = {
    "salvage": Look(tr("Salvage"), "crate", GOLD, tr("Stand beside it and Use. It takes both actions."), "objectives"),
    "medkit": Look(
        tr("Med-kit"),
        "stable",
        GREEN,
        tr("Stand beside it and Use. Whoever carries it can heal or revive once."),
        "trait.med_kit",
    ),
    "trap": Look(
        tr("Frag trap"),
        "trap",
        CYAN,
        tr("Goes off when the undead come within an inch. Its blast spares nobody."),
        "trait.rig_er_up",
    ),
    "decoy": Look(
        tr("Decoy"),
        "decoy",
        CYAN,
        tr("Draws every mob in earshot, but not bosses or mobs that sense a survivor."),
        "trait.decoy",
    ),
    "contact": Look(
        tr("Face down"),
        "face_down",
        PURPLE,
        tr("A mob, or a bluff. It creeps closer each round, and turns over when seen."),
        "master",
    ),
}


def draw_markers(screen: pygame.Surface, camera: Camera, view: View) -> None:
    for kind, cell in view.markers.values():
        look = LOOKS[kind]
        strokes.centred(screen, camera, icons.badge(look.icon, max(14, camera.ppi), look.colour), middle(cell))
