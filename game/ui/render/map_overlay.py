"""Draws what the rules see over a map's picture, for `check-map --overlay`."""

import pygame

from game.board.board import SOLID, Board, Site, Terrain
from game.launch.map_check import MapCheck
from game.ui.core.theme import BONE, CYAN, GOLD, GREEN, INK, ORANGE, PURPLE, RED, SALMON, lettering

_TERRAINS = {
    Terrain.WALL: BONE,
    Terrain.RUBBLE: ORANGE,
    Terrain.BARRICADE: GOLD,
    Terrain.WINDOW: CYAN,
    Terrain.DOOR: GREEN,
    Terrain.GATE: PURPLE,
    Terrain.LADDER: SALMON,
}
_SITES = {
    "deploy": CYAN,
    "goal": GREEN,
    "base": GOLD,
    "spawn": SALMON,
    "tank": ORANGE,
    "salvage": PURPLE,
    "civilian": GREEN,
    "cache": GOLD,
    "sleepers": RED,
}
_NAMED = "area", "civilian", "cache", "sleepers"
_LONGEST_LABEL = 40
_DIMMED = 150, 150, 150
_TINT = 130  # of 255
_KEY_CELL, _KEY_ENTRY = 40, 250  # pixels


def overlaid(picture: pygame.Surface, board: Board, check: MapCheck) -> pygame.Surface:
    """Return the picture with the rules' terrain and sites marked on it, and a key beneath it."""
    pygame.font.init()
    ppi = picture.width // board.width
    key = _key(max(picture.width, _KEY_ENTRY))
    sheet = pygame.Surface((key.width, picture.height + key.height), depth=32)
    sheet.blit(picture)
    sheet.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    marks: dict[tuple[str, int, bool], pygame.Surface] = {}
    for x, y in board.cells_of("".join(Terrain)):
        letter = board.letter((x, y))
        facts = letter, board.floor((x, y)), letter not in SOLID and not check.reached[x, y]
        if facts not in marks:
            marks[facts] = _mark(ppi, *facts)
        sheet.blit(marks[facts], (x * ppi, y * ppi))
    for site in board.sites:
        colour, box = _SITES.get(site.type, BONE), _box(site, ppi)
        pygame.draw.rect(sheet, colour, box, max(1, ppi // 14))
        label = lettering(_label(site), "label", max(12, ppi * 2 // 3), colour)
        place = label.get_rect(bottomleft=box.topleft).clamp(picture.get_rect())
        sheet.fill(INK, place)
        sheet.blit(label, place)
    for site in check.troubles:
        _ring(sheet, _box(site, ppi).inflate(ppi, ppi), ppi)
    sheet.blit(key, (0, picture.height))
    return sheet


def _label(site: Site) -> str:
    name = " ".join(site.name.split()) if site.type in _NAMED else ""
    return f"{site.type}: {name}"[:_LONGEST_LABEL] if name else site.type


def _box(site: Site, ppi: int) -> pygame.Rect:
    return pygame.Rect([inches * ppi for inches in (*site.at, *site.size)])


def _ring(sheet: pygame.Surface, box: pygame.Rect, ppi: int) -> None:
    pygame.draw.rect(sheet, RED, box, max(2, ppi // 6), border_radius=ppi)


def _mark(ppi: int, letter: str, floor: int = 0, cut_off: bool = False) -> pygame.Surface:
    mark = pygame.Surface((ppi, ppi), pygame.SRCALPHA)
    box = mark.get_rect()
    if colour := _TERRAINS.get(Terrain(letter)):
        mark.fill((*pygame.Color(colour)[:3], _TINT))
        sign = lettering(letter, "body", ppi * 3 // 4, INK)
        mark.blit(sign, sign.get_rect(center=box.center))
    pygame.draw.lines(mark, (255, 255, 255, 40), False, (box.bottomleft, box.topleft, box.topright))
    if cut_off:
        pygame.draw.line(mark, RED, box.bottomleft, box.topright, max(1, ppi // 16))
    if floor:
        digit = lettering(str(floor), "label", ppi // 2, "#ffffff")
        mark.blit(digit, digit.get_rect(bottomright=(ppi - 2, ppi)))
    return mark


def _key(width: int) -> pygame.Surface:
    marks = {terrain.name.lower(): _mark(_KEY_CELL, terrain) for terrain in _TERRAINS}
    marks["upper floor"] = _mark(_KEY_CELL, Terrain.OPEN, 1)
    marks["out of reach"] = _mark(_KEY_CELL, Terrain.OPEN, cut_off=True)
    marks["a warning"] = ring = _mark(_KEY_CELL, Terrain.OPEN)
    _ring(ring, ring.get_rect(), _KEY_CELL)
    columns, step = width // _KEY_ENTRY, _KEY_CELL + 16
    key = pygame.Surface((width, -(-len(marks) // columns) * step + 16), depth=32)
    key.fill(INK)
    for n, (name, mark) in enumerate(marks.items()):
        place = key.blit(mark, (16 + n % columns * _KEY_ENTRY, 16 + n // columns * step))
        label = lettering(name, "body", 28, BONE)
        key.blit(label, label.get_rect(midleft=(place.right + 12, place.centery)))
    return key
