"""Draws the miniatures, and the marks that belong to each."""

import math
from functools import lru_cache

import pygame

from game.engine.battle import Battle
from game.model.components import Health
from game.ui.battle.view import Piece, View
from game.ui.camera import Camera, Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.icons import badge
from game.ui.kit.theme import CYAN, GOLD, GREEN, INK, PURPLE, RED, lettering
from game.ui.lighting import Lighting, Torch
from game.ui.miniatures import lying, standing


class Figures:
    def __init__(self, battle: Battle, view: View, camera: Camera, lighting: Lighting) -> None:
        self._battle, self._view, self._camera, self._lighting = battle, view, camera, lighting
        traits = battle.content.traits
        self._prone = frozenset(name for name, trait in traits.items() if "prone" in trait.set)
        self._alight = frozenset(name for name, trait in traits.items() if "alight" in trait.set)
        self._icons = {name: trait.icon for name, trait in traits.items() if trait.icon}

    def torches(self) -> list[Torch]:
        squad = [self._view.pieces[survivor] for survivor in self._battle.squad()]
        return [Torch(piece.at, piece.facing) for piece in squad if piece.status == "standing"]

    def burning(self) -> list[Point]:
        return [piece.at for piece in self._view.pieces.values() if not self._alight.isdisjoint(piece.conditions)]

    def draw(self, screen: pygame.Surface, toppling: dict[int, Piece]) -> None:
        camera, tint, prone = self._camera, self._lighting.tint, self._prone
        (left, top), ppi = camera.origin, camera.ppi
        right, bottom, margin = camera.size[0] + 2 * ppi, camera.size[1] + 2 * ppi, -2 * ppi
        drawn = []
        for figure, piece in (*self._view.pieces.items(), *toppling.items()):
            x, y = left + piece.at[0] * ppi, top + piece.at[1] * ppi
            if not (margin < x < right and margin < y < bottom) or piece.status == "out":
                continue
            down = (piece.status != "standing" and not piece.tilt) or not prone.isdisjoint(piece.conditions)
            image, (ax, ay) = (lying if down else standing)(piece.kind, figure, piece.facing, ppi)
            image = tint(image, piece.at)
            if piece.tilt and not down:
                foot = pygame.Vector2(ax - image.width / 2, ay - image.height / 2).rotate(-piece.tilt)
                image = pygame.transform.rotozoom(image, piece.tilt, 1)
                ax, ay = round(image.width / 2 + foot.x), round(image.height / 2 + foot.y)
            drawn.append((y - 4 * ppi * down, figure, image, (round(x) - ax, round(y - piece.lift * ppi) - ay)))
        drawn.sort()
        screen.fblits([(image, spot) for _, _, image, spot in drawn])

    def draw_marks(self, screen: pygame.Surface, scale: float) -> None:
        camera, view = self._camera, self._view
        size = round(max(18 * scale, min(camera.ppi * 0.5, 34 * scale)))
        for figure, piece in view.pieces.items():
            if (piece.mob and piece.full == 1) or piece.status in ("out", "dead") or not camera.shows(piece.at, 1):
                continue
            x, y = camera.to_screen(piece.at)
            bar = _health_bar(piece.wounds, piece.full, round(camera.ppi * 0.92), PURPLE if piece.mob else GREEN)
            screen.blit(bar, bar.get_rect(midtop=(x, y + camera.ppi * 0.56)))
            names = sorted(self._icons[name] for name in piece.conditions if name in self._icons)
            marks = [badge(name, size, GOLD if name == "pinned" else CYAN) for name in names]
            if piece.status == "fallen" and piece.mob is None:
                marks += self._bleeding(figure, size)
            if floor := self._battle.board.floor(piece.cell):
                marks.append(_number(f"F{floor}", size, CYAN))
            for n, mark in enumerate(marks):
                centre = x + (n - (len(marks) - 1) / 2) * size, y - camera.ppi * 1.05 - size / 2
                screen.blit(mark, mark.get_rect(center=centre))

    def _bleeding(self, survivor: int, size: int) -> list[pygame.Surface]:
        dies = self._battle.get(survivor, Health).dies
        if dies is None:
            return [badge("stable", size, GREEN)]
        return [badge("bleeding", size, RED), _number(str(dies - self._view.round + 1), size, RED)]


@lru_cache(maxsize=64)
def _health_bar(wounds: int, full: int, pixels: int, colour: str) -> pygame.Surface:
    canvas = Canvas(44, 10, max(pixels, 22) / 44)
    canvas.fill((0, 0, 44, 10), INK)
    canvas.pips((2, 2, 39, 5), wounds, full, colour)
    return canvas.surface


@lru_cache(maxsize=32)
def _number(text: str, size: int, colour: str) -> pygame.Surface:
    mark = pygame.Surface((size, size), pygame.SRCALPHA)
    pygame.draw.aacircle(mark, INK, (size / 2, size / 2), size / 2 - 1)
    digits = lettering(text, "label", math.ceil(size * 0.7), colour)
    mark.blit(digits, digits.get_rect(center=(size / 2, size / 2 - 1)))
    return mark
