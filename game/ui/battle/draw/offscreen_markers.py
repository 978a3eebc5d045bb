"""Draws signposts at the edge of the screen, to the mobs that the camera does not show."""

import math
from collections.abc import Callable, Collection, Iterator
from functools import partial

import pygame

from game.engine.battle import Battle
from game.language import tr
from game.session.danger.report import Danger
from game.systems.horde.forecast import is_stunned
from game.systems.noticing import lure_of
from game.ui.battle.draw import wording
from game.ui.battle.draw.course_wording import course_of
from game.ui.battle.draw.labels import Tag, picture, size_of, stem_of
from game.ui.battle.draw.mob_tags import lettered_tag
from game.ui.battle.playback.view import BattleView
from game.ui.core.theme import RED
from game.ui.render.camera import Camera, Point
from game.ui.widgets import number_formats

MOST_SIGNPOSTS = 3
_STEPS = 24  # This many places are tried for a signpost, from the screen's edge to its middle.
# At each of them it may also slide along the edge, by these multiples of its own height or of the screen's width.
_ROWS, _COLUMNS = (0, -2, 2), (0, -0.1, 0.1, -0.2, 0.2)


def signposts(
    battle: Battle,
    view: BattleView,
    shows: Callable[[Point], bool],
    origin: Point,
    urgent: Collection[int | None],
    danger: Danger | None,
    under_card: Collection[int] = (),
    supposed: Callable[[int], Tag] | None = None,
) -> dict[int, tuple[Tag, Point]]:
    """Return a tag and a position for a few mobs that are off screen.

    The urgent ones come first, then those that will strike someone, and then the nearest hunters. A mob that is hidden
    `under_card`, the hover card, always gets one. While a tool is aimed, `supposed` gives each mob's tag after it.
    """
    courses = danger.courses if danger else {}
    found, posts = [], {}
    for mob, mob_view in view.mobs.items():
        strikes = any(step.struck or step.caught for step in courses.get(mob, ()))
        if mob in urgent or mob in under_card or strikes or mob_view.state == "hunting":
            spots = [view.figures[figure].at for figure in mob_view.figures]
            if not any(map(shows, spots)):
                at = min(spots, key=partial(math.dist, origin))
                found.append((mob not in urgent, not strikes, math.dist(origin, at), mob, mob_view.state, at))
    for rank, (_, harmless, span, mob, state, at) in enumerate(sorted(found)):
        if rank >= MOST_SIGNPOSTS and mob not in under_card:
            continue
        distance, colour = number_formats.inches(round(span)), wording.STATE_COLOURS[state]
        deed, icon = _doing(battle, mob, state), wording.mood_icon(battle, mob, state)
        if supposed:
            tag = supposed(mob)
            deed, colour, icon = tag.gist, tag.colour, tag.icon or state
        elif danger and not harmless:
            deed, colour = course_of(battle, danger, mob).words, RED
        words = tr("{deed}  ·  {distance} away", deed=deed, distance=distance)
        posts[mob] = lettered_tag(battle, view, mob, words, colour, icon)._replace(gist=distance), at
    return posts


def _doing(battle: Battle, mob: int, state: str) -> str:
    """A mob that is lured or stunned still counts as hunting, which alone would mislead."""
    if state == "hunting" and is_stunned(battle, mob):
        return tr("stunned")
    return tr("goes for the noise") if lure_of(battle, mob) else wording.mood(battle, mob, state)


def draw_signpost(
    screen: pygame.Surface,
    camera: Camera,
    tag: Tag,
    at: Point,
    scale: float,
    taken: list[pygame.Rect],
    hides: Callable[[pygame.Rect], bool],
    origin: Point,
    inward: float = 1.0,
) -> None:
    """Draw a signpost that points at a mob or a place, as near to the edge of the screen as it `hides` nothing.

    If there is no room for its words on that side of the `origin`, it gives the distance alone. It comes at most the
    share `inward` of the way to the middle.
    """
    stem, target, start = round(10 * scale), camera.to_screen(at), pygame.Vector2(camera.to_screen(origin))
    bounds, way = screen.get_rect().inflate(-3 * stem, -3 * stem), target - start
    short = tag._replace(text=tag.gist)
    for form, anywhere in (tag, False), (short, False), (short, True):
        places = _places(size_of(form, scale), bounds, target, inward)
        places = (place for place in places if anywhere or way.dot(place.center - start) > 0)
        free = (place for place in places if place.inflate(2 * stem, 2 * stem).collidelist(taken) < 0)
        if place := next((place for place in free if not hides(place)), None):
            taken.append(screen.blit(picture(form, scale), place))
            sideways = abs(target[0] - place.centerx) > abs(target[1] - place.centery)
            owner = pygame.Rect(target[0], place.centery if sideways else target[1], 0, 0)
            screen.blit(*stem_of(place, owner, tag.colour, stem))
            return


def _places(
    size: tuple[int, int], bounds: pygame.Rect, target: tuple[int, int], inward: float
) -> Iterator[pygame.Rect]:
    """Yield places from the edge that faces the target to the middle, each followed by some further along that edge."""
    edge, rect = _edge_toward(bounds, target), pygame.Rect((0, 0), size)
    is_side = abs(edge.x - bounds.centerx) >= bounds.width / 2 - 1
    slides = [(0, row * rect.height) for row in _ROWS] if is_side else [(n * bounds.width, 0) for n in _COLUMNS]
    for step in range(round(_STEPS * inward)):
        rect.center = edge.lerp(bounds.center, step / _STEPS)
        yield from (rect.move(slide).clamp(bounds) for slide in slides)


def _edge_toward(bounds: pygame.Rect, pixel: tuple[int, int]) -> pygame.Vector2:
    way = pygame.Vector2(pixel) - bounds.center or pygame.Vector2(0, 1)
    return way / max(2 * abs(way.x) / bounds.width, 2 * abs(way.y) / bounds.height) + bounds.center
