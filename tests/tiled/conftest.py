"""A fixture that provides a folder with a small tileset, and short ways to write Tiled's XML that uses it."""

import pygame
import pytest

from game.errors import BadInput
from game.tiled.load import load_map

# Tiles 1 to 8 of the sheet, then two that say nothing of terrain but a floor.
LEGEND = " .#:=w+gH12"
NAMES = ["", "wall", "rubble", "barricade", "window", "door", "gate", "ladder"]


class MapFolder:
    def __init__(self, folder):
        self.folder = folder
        self.image("sheet.png", 80, 32)
        tiles = [self.tile(number, terrain=name) for number, name in enumerate(NAMES) if name]
        tiles += [self.tile(8, floor=1), self.tile(9, floor=2)]
        self.write("sets/city.tsx", self.sheet("".join(tiles), image="../sheet.png"))

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def image(self, name, width, height):
        pygame.image.save(pygame.Surface((width, height)), self.folder / name)

    def properties(self, **values):
        entries = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
        return f"<properties>{entries}</properties>"

    def tile(self, number, **values):
        return f'<tile id="{number}">{self.properties(**values)}</tile>'

    def sheet(self, inner="", more="", image="sheet.png"):
        size = 'tilewidth="16" tileheight="16"'
        return f'<tileset firstgid="1" name="city" {size} {more}><image source="{image}"/>{inner}</tileset>'

    def gids(self, *rows):
        return [LEGEND.index(letter) for row in rows for letter in row]

    def layer(self, *rows, more="", data=None, **values):
        data = data or f'<data encoding="csv">{",".join(map(str, self.gids(*rows)))}</data>'
        size = f'width="{len(rows[0])}" height="{len(rows)}"'
        return f'<layer name="ground" {size} {more}>{self.properties(**values)}{data}</layer>'

    def things(self, *objects, more=""):
        return f'<objectgroup name="things" {more}>{"".join(objects)}</objectgroup>'

    def site(self, kind, x, y, width=1, height=1):
        return f'<object type="{kind}" x="{x * 16}" y="{y * 16}" width="{width * 16}" height="{height * 16}"/>'

    def map(self, *layers, size=(4, 2), tilesets='<tileset firstgid="1" source="sets/city.tsx"/>', more=""):
        sizes = f'width="{size[0]}" height="{size[1]}" tilewidth="16" tileheight="16"'
        return self.write("city.tmx", f"<map {sizes} {more}>{tilesets}{''.join(layers)}</map>")

    def load(self, *layers, **options):
        return load_map(self.map(*layers, **options))

    def refusal(self, *layers, **options):
        with pytest.raises(BadInput) as caught:
            self.load(*layers, **options)
        return str(caught.value)


@pytest.fixture
def maps(tmp_path):
    return MapFolder(tmp_path)
