"""Outlines the map's named areas and the story's own, and gives the place of the cell under the cursor."""

import pygame

from game.board.board import Board, Cell, Site
from game.content.story import Story, areas_used, name_key
from game.ui.core.theme import BONE, INK, lettering
from game.ui.render.camera import Camera

_COLOUR = "#e0b0ff"
_MOST_NUDGES = 4  # A name moves down by at most this many lines to keep clear of the others.


def areas_to_show(board: Board, story: Story) -> list[Site]:
    """A light's name only says what sort it is, so it is left out unless the story uses it."""
    used = dict.fromkeys(area for _, area in areas_used(story))
    names = {name_key(area) for area in used if isinstance(area, str)}
    sites = [site for site in board.sites if site.name and (site.type != "light" or name_key(site.name) in names)]
    for area in used:
        if isinstance(area, tuple):
            x, y, width, height = (*area, 1, 1)[:4]
            sites.append(Site("area", (x, y), (width, height), str(list(area))))
    return sites


def draw_areas(screen: pygame.Surface, camera: Camera, sites: list[Site], scale: float) -> None:
    whole = screen.get_rect()
    named = [(site.name, _box(camera, site.at, site.size)) for site in sites]
    # Small areas come first, since their names have the least room to move.
    named = sorted((one for one in named if one[1].colliderect(whole)), key=lambda one: one[1].width * one[1].height)
    for _, box in named:
        pygame.draw.rect(screen, _COLOUR, box, max(1, round(2 * scale)))
    taken: list[pygame.Rect] = []
    for name, box in named:
        label = lettering(name, "body", round(17 * scale), _COLOUR, round(300 * scale))
        place = label.get_rect(topleft=box.clip(whole).topleft).inflate(6, 0).move(3, 0)
        if place.width > box.width:
            place.bottom = box.top
        for _ in range(_MOST_NUDGES):
            if place.collidelist(taken) >= 0:
                place.y += place.height
        taken.append(_draw_label(screen, label, place))


def draw_cell(screen: pygame.Surface, camera: Camera, cell: Cell, scale: float) -> None:
    box, label = _box(camera, cell, (1, 1)), lettering(str(list(cell)), "body", round(19 * scale), BONE)
    pygame.draw.rect(screen, BONE, box, max(1, round(2 * scale)))
    _draw_label(screen, label, label.get_rect().inflate(8, 2).move_to(midright=box.midleft))


def _box(camera: Camera, at: Cell, size: tuple[int, int]) -> pygame.Rect:
    return pygame.Rect(camera.to_screen(at), (size[0] * camera.ppi, size[1] * camera.ppi))


def _draw_label(screen: pygame.Surface, label: pygame.Surface, place: pygame.Rect) -> pygame.Rect:
    place = place.clamp(screen.get_rect())
    screen.fill(INK, place)
    screen.blit(label, label.get_rect(center=place.center))
    return place
