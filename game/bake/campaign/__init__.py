"""Bakes the campaign's map and cards into `assets/campaign/`."""

import tomllib
from pathlib import Path
from zlib import crc32

import pygame

from game.bake.campaign.cards import cards
from game.bake.campaign.city_map import paint_map
from game.bake.campaign.staging import paint_card
from game.bake.campaign.streets import city_blocks, city_plan, district_picture
from game.paths import ASSETS


def bake_map(folder: Path) -> None:
    blocks = city_blocks()
    pygame.image.save(paint_map(city_plan(blocks)), folder / "novelina.jpg")
    pygame.image.save(district_picture(blocks), folder / "novelina_districts.png")


def bake_card(folder: Path, group: str, name: str) -> None:
    """Bake one card. Unless it names a backdrop, it has that of its skill's first tree."""
    card = cards()[group][name]
    backdrop = card.backdrop or tomllib.loads((ASSETS / "data/traits/skills.toml").read_text("utf-8"))[name]["trees"][0]
    (folder / group).mkdir(exist_ok=True)
    pygame.image.save(paint_card(card, backdrop, crc32(name.encode())), folder / group / f"{name}.jpg")


def bake(assets: Path) -> None:
    folder = assets / "campaign"
    folder.mkdir(parents=True, exist_ok=True)
    bake_map(folder)
    for group, names in cards().items():
        for name in names:
            bake_card(folder, group, name)
