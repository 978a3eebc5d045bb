"""Draws the city: its districts with their plague, tonight's spread, and a pin for each of today's sites."""

import pygame

from game.campaign import plague
from game.campaign.config import config_of
from game.campaign.state import Campaign
from game.language import tr
from game.ui.core.theme import BONE, CYAN, DIM, EDGE, GOLD, INK, ORANGE, RED, SALMON
from game.ui.screens.campaign.city.days_ahead import falls_tonight
from game.ui.screens.campaign.city.ground import Patch, ground
from game.ui.screens.campaign.city.layout import MAP
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas, Tip, measure

CLEARED = tr("Below 0, its streets are cleared, and its horde is smaller.")
_SICKLY, _FALLEN = "#b9d63e", "#a8281e"
_TAG, _PIN_WIDTH, _PIN_HEIGHT = 34, 40, 50
_BELOW = 30  # A district's tag lies this far below its centre, to leave its landmark in view.


def plague_colour(points: int, limit: int) -> str:
    if points < 0:
        return CYAN
    return DIM if not points else _SICKLY if 2 * points < limit else ORANGE if points < limit else RED


def paint_city(canvas: Canvas, campaign: Campaign, site: str | None, floor: float) -> None:
    """Draw the map as it is, and what tonight does to it if the squad takes the site. Tags stay above `floor`."""
    city, rect = config_of(campaign).city, canvas.rect(MAP)
    assert city
    canvas.surface.blit(ground(city.picture, _patches(campaign), rect.size), rect)
    canvas.frame(MAP, EDGE)
    for source, target in plague.spreads_from_the_fallen(campaign).items():
        _paint_arrow(canvas, _tag_box(campaign, source, floor), _tag_box(campaign, target, floor))
    gains, falling = plague.tonight(campaign, site), falls_tonight(campaign, site)
    for key in city.districts:
        _paint_tag(canvas, campaign, key, _tag_box(campaign, key, floor), gains[key], key in falling)


def _patches(campaign: Campaign) -> tuple[Patch, ...]:
    districts, patches = plague.districts_of(campaign), []
    for key, district in districts.items():
        points = plague.plague_in(campaign, key)
        colour = _FALLEN if plague.has_fallen(campaign, key) else plague_colour(points, district.falls_at)
        borders = tuple(map(list(districts).index, plague.neighbours(campaign, key)))
        patches.append(Patch(district.at, max(0, points) / district.falls_at, colour, borders))
    return tuple(patches)


def _centre(campaign: Campaign, key: str) -> pygame.Vector2:
    x, y = plague.districts_of(campaign)[key].at
    return pygame.Vector2(MAP[0] + x * MAP[2], MAP[1] + y * MAP[3])


def _tag_box(campaign: Campaign, key: str, floor: float) -> Box:
    centre, name = _centre(campaign, key), plague.districts_of(campaign)[key].name
    width = min(170, max(70, measure(name.upper(), "label", 16, 1) + 18))
    room = pygame.FRect(MAP[0] + 4, MAP[1] + _PIN_HEIGHT, MAP[2] - 8, floor - MAP[1] - _PIN_HEIGHT - 22)
    tag = pygame.FRect(centre.x - width / 2, centre.y + _BELOW, width, _TAG).clamp(room)
    return tag.x, tag.y, tag.width, tag.height


def _paint_tag(canvas: Canvas, campaign: Campaign, key: str, box: Box, gain: int, falls: bool) -> None:
    x, y, width, _ = box
    district, points, middle = plague.districts_of(campaign)[key], plague.plague_in(campaign, key), x + width / 2
    is_dead, limit = plague.has_fallen(campaign, key), district.falls_at
    canvas.plate(box, plates.tag_metal(RED if gain else CYAN if district.ending else EDGE), 4)
    canvas.text(district.name.upper(), middle, y + 11, "label", 16, DIM if is_dead else BONE, "center", width - 4)
    if is_dead:
        canvas.text(tr("Fallen").upper(), middle, y + 25, "label", 14, RED, "center", width - 6)
        canvas.icon("mob", middle, y - 26, 40, "#d8564a")
        about = tr("It has fallen. Each night it infects its least infected neighbour.")
    else:
        each = min(18, (width - 14) / limit)
        left = middle - each * limit / 2
        canvas.pips((left, y + 22, each * limit, 7), abs(points), limit, plague_colour(points, limit))
        for n in range(max(0, points), min(limit, points + gain)):
            canvas.frame((left + each * n, y + 21, each, 9), RED)
        about = tr("Plague {points}. It falls at {limit}.", points=points, limit=limit) + f" {CLEARED}" * (points < 0)
    if gain:
        words = (tr("Falls tonight") if falls else tr("+{gain} tonight", gain=gain)).upper()
        wide = min(150, measure(words, "label", 16, canvas.scale) + 14)
        canvas.plate((middle - wide / 2, y + _TAG - 1, wide, 21), plates.DANGER, 4)
        canvas.text(words, middle, y + _TAG + 9, "label", 16, BONE if falls else SALMON, "center", wide - 4)
    canvas.spot(box, tip=Tip(district.name, about, topics=("campaign",)))


def _paint_arrow(canvas: Canvas, source: Box, target: Box) -> None:
    """Draw an arrow across the gap between two tags. The target's has tonight's gain beneath it."""
    start, end = pygame.FRect(source).inflate(8, 8), pygame.FRect(*target[:3], _TAG + 20).inflate(8, 8)
    if start.colliderect(end):
        return
    line = start.center, end.center
    leaving, arriving = start.clipline(line), end.clipline(line)
    if not (leaving and arriving):
        return
    tail, tip = pygame.Vector2(leaving[1]), pygame.Vector2(arriving[0])
    along = (pygame.Vector2(end.center) - start.center).normalize()
    across, neck = along.rotate(90), tip - along * 18
    shape = (
        tail + across,
        neck + across * 4,
        neck + across * 11,
        tip,
        neck - across * 11,
        neck - across * 4,
        tail - across,
    )
    points = [canvas.point(*corner) for corner in shape]
    pygame.draw.polygon(canvas.surface, RED, points)
    pygame.draw.aalines(canvas.surface, INK, True, points)


def pin_boxes(campaign: Campaign, floor: float) -> dict[str, Box]:
    """Return the box of each site's pin, which stands on its district's tag."""
    offers, boxes = campaign.progress.offers, dict[str, Box]()
    for offer in offers:
        x, y, width, _ = _tag_box(campaign, offer.district, floor)
        here = [one for one in offers if one.district == offer.district]
        left = x + width / 2 + _PIN_WIDTH * (here.index(offer) - len(here) / 2)
        boxes[offer.site] = left, y - _PIN_HEIGHT, _PIN_WIDTH, _PIN_HEIGHT
    return boxes


def paint_letter(canvas: Canvas, letter: str, x: float, y: float, chosen: bool, rim: str = INK) -> None:
    """Draw the badge that a site's pin and its card share. It is square, since a gamepad's buttons are round."""
    for half, colour in ((19, rim), (16, GOLD if chosen else BONE)):
        pygame.draw.rect(canvas.surface, colour, canvas.rect((x - half, y - half, 2 * half, 2 * half)), 0, canvas.px(4))
    canvas.text(letter, x, y, "stencil", 24, INK, "center")


def paint_pin(letter: str, chosen: bool, canvas: Canvas, box: Box, focused: bool) -> None:
    x, y, width, height = box
    middle = x + width / 2
    if chosen:
        halo = canvas.rect((middle - 25, y - 7, 50, 50))
        pygame.draw.rect(canvas.surface, GOLD, halo, max(1, canvas.px(3)), canvas.px(8))
    point = [canvas.point(*corner) for corner in ((middle - 13, y + 30), (middle + 13, y + 30), (middle, y + height))]
    pygame.draw.polygon(canvas.surface, GOLD if chosen else BONE, point)
    pygame.draw.aalines(canvas.surface, INK, True, point)
    paint_letter(canvas, letter, middle, y + 18, chosen, CYAN if focused else INK)
