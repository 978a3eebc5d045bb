"""Bakes the campaign's pictures into `assets/campaign/`."""

from pathlib import Path

import pygame

from game.bake.campaign.city_map import paint_map
from game.bake.campaign.streets import city_blocks, city_plan, district_picture


def bake_map(folder: Path) -> None:
    blocks = city_blocks()
    pygame.image.save(paint_map(city_plan(blocks)), folder / "novelina.jpg")
    pygame.image.save(district_picture(blocks), folder / "novelina_districts.png")


def bake(assets: Path) -> None:
    folder = assets / "campaign"
    folder.mkdir(parents=True, exist_ok=True)
    bake_map(folder)
