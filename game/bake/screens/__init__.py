"""Bakes the full-screen pictures into `assets/screens/`."""

from pathlib import Path

import pygame
from tqdm import tqdm

from game.bake.screens.scenes import SCENES

SIZE = (1920, 1080)
OVERSAMPLED = (2880, 1620)


def bake(assets: Path) -> None:
    folder = assets / "screens"
    folder.mkdir(parents=True, exist_ok=True)
    for name, scene in tqdm(SCENES.items(), unit="picture"):
        pygame.image.save(pygame.transform.smoothscale(scene(OVERSAMPLED), SIZE), folder / f"{name}.jpg")
