"""Bakes every miniature and portrait into `assets/figures/`."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import pygame
from tqdm import tqdm

from game.bake.figures import sprites
from game.bake.figures.bases import BaseRim
from game.bake.figures.example_mod import bloater_picture
from game.bake.figures.packing import indexed_png
from game.bake.figures.portraits import portrait
from game.bake.figures.roster import ROSTER, FigureRecipe, portrait_recipes, rearmed

LYING_FACINGS = 4


def bake(assets: Path) -> None:
    bake_bases(assets / "figures")
    (assets / "mods/butchers_row/bloater.png").write_bytes(indexed_png(bloater_picture(), by_area=True))
    for kind in tqdm(ROSTER, unit="kind"):
        bake_kind(kind, assets / "figures" / kind)


def bake_bases(folder: Path) -> None:
    """Write each side's base with nothing on it, for the figures of mods. Its centre is the picture's."""
    folder.mkdir(parents=True, exist_ok=True)
    for side in BaseRim:
        (folder / f"base_{side.name.lower()}.png").write_bytes(indexed_png(sprites.bare_base(side)))


def bake_kind(kind: str, folder: Path) -> None:
    bake_miniatures(ROSTER[kind], folder)
    for arms, figure in rearmed(kind).items():
        bake_miniatures([figure], folder / arms)
    pygame.image.save(portrait(ROSTER[kind][0]), folder / "portrait.png")
    for name, figure in portrait_recipes(kind).items():
        bake_face(figure, folder / "faces" / f"{name}.png")


def bake_face(figure: FigureRecipe, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(indexed_png(portrait(figure), by_area=True))


def bake_miniatures(variants: list[FigureRecipe], folder: Path) -> None:
    """Write the pictures and `anchors.json`.

    That file gives the base's centre in each picture, by pose, variant and facing.
    """
    folder.mkdir(parents=True, exist_ok=True)
    anchors: dict[str, list[list[tuple[int, int]]]] = {"standing": [], "lying": []}
    for variant, figure in enumerate(variants):
        poses = {"standing": sprites.standing(figure, figure.facings), "lying": sprites.lying(figure, LYING_FACINGS)}
        for pose, pictures in poses.items():
            paths = [folder / f"{pose}_{variant}_{facing}.png" for facing in range(len(pictures))]
            anchors[pose].append([_save_cropped(*pair) for pair in zip(pictures, paths, strict=True)])
    (folder / "anchors.json").write_text(json.dumps(anchors) + "\n")
    bake_silhouettes(variants, folder)


def bake_silhouettes(variants: list[FigureRecipe], folder: Path) -> None:
    """Write `silhouettes.npz`, with which the game lifts a figure off its base to tint it or to scale it."""
    anchors, masks = json.loads((folder / "anchors.json").read_text())["standing"], dict[str, Any]()
    for variant, figure in enumerate(variants):
        names = [f"standing_{variant}_{facing}" for facing in range(figure.facings)]
        frames = [
            pygame.image.load(folder / f"{name}.png").get_rect(topleft=(-x, -y))
            for name, (x, y) in zip(names, anchors[variant], strict=True)
        ]
        masks |= zip(names, (np.packbits(mask, axis=0) for mask in sprites.silhouettes(figure, frames)), strict=True)
    np.savez_compressed(folder / "silhouettes.npz", **masks)


def _save_cropped(picture: pygame.Surface, path: Path) -> tuple[int, int]:
    crop = picture.get_bounding_rect(4)
    path.write_bytes(indexed_png(picture.subsurface(crop)))
    return picture.width // 2 - crop.left, picture.height // 2 - crop.top
