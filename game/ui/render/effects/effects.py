"""Starts effects, ages them, and draws them under and over the figures."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.board.board import Board
from game.ui.render.camera import Camera, Point, middle
from game.ui.render.effects import bursts, particle_styles
from game.ui.render.effects.fires import Fires
from game.ui.render.effects.particles import Flight, ahead, bearing, place
from game.ui.render.effects.sprites import Sprites
from game.ui.render.layer import Layer, grouped
from game.ui.render.lighting import Glow

FLASHES = (particle_styles.LIGHT, particle_styles.MUZZLE_FLASH)
SPECKS = (particle_styles.EMBER, particle_styles.STREAK, particle_styles.DROPLET, particle_styles.CHIP)
CLOUDS = {
    "dust": particle_styles.DUST,
    "fumes": particle_styles.FUMES,
    "spray": particle_styles.SPRAY,
    "gloom": particle_styles.GLOOM,
}
FADE_STEPS = 4  # A glow fades in few steps, because each step repaints the light under it.


class FadingGlow(NamedTuple):
    glow: Glow
    born: float
    life: float


class Effects:
    def __init__(self, board: Board) -> None:
        self.reduced_motion = False  # If this is set, there are no flashes, few particles and steady fires.
        self._rng = random.Random(0)
        self._sprites = Sprites()
        self._fires = Fires([middle(site.at) for site in board.sites_of("light") if site.name == "fire"], self._sprites)
        self._clock = 0.0
        self._under: list[Flight] = []
        self._over: list[Flight] = []
        self._glows: list[FadingGlow] = []

    def update(self, dt: float) -> None:
        self._clock += dt
        for flights in self._under, self._over:
            flights[:] = [flight for flight in flights if self._clock < flight.born + flight.particle.life]
        self._glows = [fading for fading in self._glows if self._clock < fading.born + fading.life]

    def draw_under(self, layer: Layer, burning: Sequence[Point] = ()) -> None:
        """Draw fires, smoke, rings and the `burning` ground. The layer's alpha must be premultiplied."""
        camera, clock = layer.camera, self._fire_clock
        layer.groups += grouped(list(place(self._under, self._clock, camera, self._sprites))) if self._under else []
        layer.groups += self._fires.place(clock, camera, with_embers=not self.reduced_motion)
        layer.groups += [self._fires.on_ground(at, clock, camera.ppi) for at in burning if camera.shows(at, 2)]

    def draw_over(self, target: pygame.Surface, camera: Camera, burning: Sequence[Point] = ()) -> None:
        """Draw gunfire, flame, blasts and spray, and small flames on the `burning` figures."""
        layer, clock = Layer(camera, pygame.BLEND_PREMULTIPLIED), self._fire_clock
        layer.groups += [self._fires.on_figure(at, clock, camera.ppi) for at in burning if camera.shows(at, 2)]
        layer.groups += grouped(list(place(self._over, self._clock, camera, self._sprites))) if self._over else []
        if layer.groups:
            layer.draw(target)

    def glows(self, burning: Sequence[Point] = ()) -> list[Glow]:
        """Return the brief lights that shine now, and those of the `burning` ground, for `Lighting.update`."""
        glows = [Glow(at, 4.0, (190, 95, 10)) for at in burning]
        for (at, radius, (red, green, blue)), born, life in self._glows:
            if born <= self._clock:
                left = 1 - int((self._clock - born) / life * FADE_STEPS) / FADE_STEPS
                glows.append(Glow(at, radius, (int(red * left), int(green * left), int(blue * left))))
        return glows

    def clear(self) -> None:
        self._under, self._over, self._glows = [], [], []

    def shot(self, source: Point, target: Point, hit: bool, delay: float = 0.0) -> None:
        facing = bearing(source, target)
        self._launch(self._over, bursts.bullet(self._rng, source, target, hit, delay))
        self._launch(self._over, bursts.muzzle_flash(source, facing, delay))
        self._light(Glow(ahead(source, facing, 0.4), 3.5, (255, 210, 120)), 0.1, delay)

    def lob(self, source: Point, target: Point, hit: bool, delay: float = 0.0) -> None:
        self._launch(self._over, bursts.stone(self._rng, source, target, hit, delay))

    def flame(self, source: Point, toward: Point) -> None:
        facing = bearing(source, toward)
        self._launch(self._under, bursts.flame_smoke(self._rng, source, facing))
        self._launch(self._over, bursts.flame(self._rng, source, facing))
        self._light(Glow(ahead(source, facing, 2), 4.0, (255, 130, 10)), 0.6)
        self._light(Glow(ahead(source, facing, 5.5), 5.0, (255, 140, 10)), 0.7, 0.1)

    def blast(self, at: Point, radius: float) -> None:
        self._launch(self._under, bursts.blast_wave(self._rng, at, radius))
        self._launch(self._over, bursts.fireball(self._rng, at, radius))
        self._launch(self._over, bursts.flare(at, radius * 3, (255, 215, 150), 0.14))
        self._light(Glow(at, radius + 4.5, (255, 185, 50)), 0.7)

    def blood(self, at: Point, facing: float) -> None:
        self._launch(self._over, bursts.blood(self._rng, at, facing))

    def slash(self, at: Point, facing: float) -> None:
        """Show a blow that lands on the figure at `at`, struck towards `facing`."""
        self._launch(self._over, bursts.slash(at, facing))

    def sparks(self, at: Point) -> None:
        self._launch(self._over, bursts.sparks(self._rng, at))
        self._launch(self._over, bursts.flare((at[0], at[1] - bursts.GUN_HEIGHT), 1.4, (255, 235, 190), 0.14))

    def dust(self, at: Point) -> None:
        self._launch(self._over, bursts.dust(self._rng, at))

    def cloud(self, at: Point, kind: str) -> None:
        self._launch(self._over, bursts.cloud(self._rng, at, CLOUDS[kind]))

    def glare(self, at: Point, radius: float) -> None:
        self._launch(self._over, bursts.flare(at, 2 * radius, (255, 250, 225), 0.9))
        self._light(Glow(at, radius + 2, (255, 250, 225)), 1.2)

    def splinters(self, at: Point) -> None:
        self._launch(self._over, bursts.splinters(self._rng, at))

    def ignite(self, at: Point, delay: float = 0.0) -> None:
        """Show flames that leap up from the ground or from a figure."""
        self._launch(self._over, bursts.flare_up(self._rng, at, delay))
        self._light(Glow(at, 3.5, (255, 140, 10)), 0.5, delay)

    def pulse(self, at: Point, radius: float, colour: str) -> None:
        ink = pygame.Color(colour)
        self._launch(self._under, bursts.pulse(at, radius, (ink.r, ink.g, ink.b)))

    @property
    def _fire_clock(self) -> float:
        return 0.0 if self.reduced_motion else self._clock

    def _launch(self, flights: list[Flight], burst: bursts.Burst) -> None:
        for index, particle in enumerate(burst):
            if self.reduced_motion and (particle.style in FLASHES or (particle.style in SPECKS and index % 4)):
                continue
            flights.append(Flight(particle, self._clock + particle.delay, self._rng.randrange(particle.style.variants)))

    def _light(self, glow: Glow, life: float, delay: float = 0.0) -> None:
        if not self.reduced_motion:
            self._glows.append(FadingGlow(glow, self._clock + delay, life))
