"""Finds a place for a spoken line: near its speaker, and clear of the panels, the active survivor and the cursor."""

import math
from itertools import product

import pygame

from game.board.board import Cell
from game.ui.battle.hud.panel import HudContext
from game.ui.battle.playback.dialogue import Line
from game.ui.render.camera import middle

_GAPS = 26, 90, 170  # layout units between the speaker and the card
_SIDES = (0, -1), (1, -1), (-1, -1), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)
_DOCKS = "midtop", "topleft", "topright", "midbottom", "bottomleft", "bottomright", "midleft", "midright"
_CURSOR_ROOM = 130, 90  # for the cursor and its label
# These are the costs of a place. Covering one figure costs 1.
_COVERS_PANEL, _COVERS_SURVIVOR, _COVERS_CURSOR = 400, 200, 50
_COVERS_REACH = 6  # if the whole card lies on ground that the player may want to click
_TAIL_CROSSES = 4  # for each figure that could be mistaken for the speaker
_DISTANCE = 1 / 110  # for each layout unit from the speaker
_MOVING = 2  # After an order, the card moves if another place is better by this much.


def body_of(hud: HudContext, who: int | None) -> pygame.Rect | None:
    """Return where a figure is on the screen, or None if it cannot be seen."""
    figure, camera = hud.view.figures.get(who or 0), hud.camera
    if figure is None or figure.status == "out" or figure.elsewhere or not camera.shows(figure.at):
        return None
    x, y = camera.to_screen(figure.at)
    if any(panel.collidepoint(x, y) for panel in _panels(hud)):
        return None
    return pygame.Rect(x - camera.ppi * 0.5, y - camera.ppi * 1.1, camera.ppi, camera.ppi * 1.9)


class SpeechPlacement:
    """A card that is being read stays beside its speaker. Between orders it moves only to uncover something."""

    def __init__(self) -> None:
        self._line: Line | None = None
        self._chosen = (False, 0)  # whether the card is beside its speaker, and the number of its place
        self._rect: pygame.Rect | None = None
        self._changes = 0

    def forget(self) -> None:
        self._line = self._rect = None

    def place(self, hud: HudContext, line: Line, rect: pygame.Rect) -> pygame.Rect:
        speaker, pointer, last = body_of(hud, line.who), hud.pointer, self._rect
        must_show = [*_panels(hud), *filter(None, [body_of(hud, hud.view.acting)])]
        if last and pointer and last.collidepoint(pointer):
            # The next line comes up under the pointer, so that clicking through several never clicks the board.
            kept = _holding(rect.move_to(topleft=last.topleft), pointer)
            if kept.collidelist(must_show) < 0:
                self._line, self._rect = line, kept
                return kept
        places, (tied, number) = _places(hud, rect, speaker), self._chosen
        stays = number if line == self._line and tied == bool(speaker) else None
        ordered = hud.playback.idle and self._changes != hud.controller.changes
        if stays is None or ordered or places[stays].collidelist(must_show) >= 0:
            costs, self._changes = _costs(hud, places, line.who), hud.controller.changes
            number = min(range(len(places)), key=lambda n: costs[n] + _MOVING * (n != stays))
        self._line, self._chosen, self._rect = line, (bool(speaker), number), places[number]
        return places[number]


def _panels(hud: HudContext) -> list[pygame.Rect]:
    panels = [panel.rect for name, panel in hud.layout.panels.items() if name not in ("speech", "tip")]
    return [*panels, *filter(None, [hud.app.notice_rect])]


def _places(hud: HudContext, rect: pygame.Rect, speaker: pygame.Rect | None) -> list[pygame.Rect]:
    """Return the places round the speaker, and then those along the edges of the free part of the screen."""
    window, places = hud.layout.window, []
    for gap, (dx, dy) in product(_GAPS, _SIDES) if speaker else ():
        assert speaker
        across = (speaker.width + rect.width) / 2 + gap * hud.scale if dy == 0 else rect.width * 0.36
        down = (speaker.height + rect.height) / 2 + gap * hud.scale
        places.append(rect.move_to(center=(speaker.centerx + dx * across, speaker.centery + dy * down)).clamp(window))
    inner = window.inflate(0, -window.height // 3)
    return places + [rect.move_to(**{dock: getattr(area, dock)}) for area in (window, inner) for dock in _DOCKS]


def _costs(hud: HudContext, places: list[pygame.Rect], who: int | None) -> list[float]:
    speaker, panels, cursor, reach = body_of(hud, who), _panels(hud), _cursor(hud), _reach(hud)
    subjects = [body for body in (speaker, body_of(hud, hud.view.acting)) if body]
    bystanders = [body for other in hud.view.singled_out() if other != who and (body := body_of(hud, other))]

    def cost(place: pygame.Rect) -> float:
        covered = place.clip(reach)
        total = (
            _COVERS_PANEL * len(place.collidelistall(panels))
            + _COVERS_SURVIVOR * len(place.collidelistall(subjects))
            + _COVERS_CURSOR * bool(cursor and place.colliderect(cursor))
            + _COVERS_REACH * covered.width * covered.height / (place.width * place.height)
            + hud.hides(place)
        )
        if speaker:
            root = pygame.Rect(speaker.center, (1, 1)).clamp(place).topleft
            tip = pygame.Rect(root, (1, 1)).clamp(speaker).topleft
            total += _TAIL_CROSSES * sum(bool(body.clipline(root, tip)) for body in bystanders)
            total += _TAIL_CROSSES * (math.dist(root, tip) < _GAPS[0] * hud.scale / 2)  # It is too short to see.
            total += _DISTANCE * math.dist(root, tip) / hud.scale
        return total

    return [cost(place) for place in places]


def _cursor(hud: HudContext) -> pygame.Rect | None:
    cell = hud.builder.cursor
    pixel = hud.pointer or (cell and hud.camera.to_screen(middle(cell)))
    return pygame.Rect(0, 0, *(side * hud.scale for side in _CURSOR_ROOM)).move_to(center=pixel) if pixel else None


def _reach(hud: HudContext) -> pygame.Rect:
    """Return the bounds of the ground to which the player can move the active survivor."""
    cells = frozenset[Cell]().union(*hud.builder.threats.reach) if hud.controller.listening else ()
    squares = [pygame.Rect(hud.camera.to_screen(cell), (hud.camera.ppi,) * 2) for cell in cells]
    return squares[0].unionall(squares) if squares else pygame.Rect()


def _holding(rect: pygame.Rect, pixel: tuple[int, int]) -> pygame.Rect:
    """Return the rectangle, moved right and down just enough to hold the pixel."""
    return rect.move(max(0, pixel[0] + 1 - rect.right), max(0, pixel[1] + 1 - rect.bottom))
