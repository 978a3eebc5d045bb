"""Lays out the four full-screen pictures."""

import math
import random
from collections.abc import Callable
from dataclasses import replace

import pygame

from game.bake.figures import headgear, weapons
from game.bake.figures.body import SPRAWL, Pose
from game.bake.figures.paints import enamel
from game.bake.figures.roster import ROSTER
from game.bake.figures.squad import AIMING
from game.bake.renderer import Turn, Vector, rotation, vec
from game.bake.renderer.perspective import Lens
from game.bake.renderer.sculpting import Sculpt
from game.bake.screens.camera import render_scene
from game.bake.screens.lighting import Air
from game.bake.screens.scene_model import Flame, Lamp, ScreenScene
from game.bake.screens.street import rubble, street
from game.bake.screens.vehicles import burnt_car, dropship

Size = tuple[int, int]

FIRELIGHT = (1, 0.32, 0.07)
MOONLIGHT = (0.36, 0.62, 0.9)
NIGHT = Air((0.02, 0.035, 0.06), (0.008, 0.017, 0.028), (0.012, 0.03, 0.055), (0.5, 0.14, 0.04), 3400)
DUSK = Air((0.06, 0.1, 0.15), (0.03, 0.055, 0.08), (0.03, 0.075, 0.13), (0.45, 0.3, 0.2), 6000)
DAWN = Air((0.1, 0.14, 0.2), (0.1, 0.11, 0.13), (0.1, 0.22, 0.4), (2.2, 1.1, 0.4), 8000)
RED_MIST = Air((0.02, 0.024, 0.034), (0.016, 0.006, 0.007), (0.012, 0.008, 0.012), (0.3, 0.02, 0.012), 3000)
STURDY = vec(1.08, 1.08, 1)
KNEELING = replace(AIMING, hands=((46, 6, 88), (19, 9, 87)), feet=((34, -16, 8), (-48, 16, 12)), hips=(-6, 0, 52))
HORDE = [(kind, variant) for kind in ("zombie", "turned", "infected") for variant in range(len(ROSTER[kind]))]


def figure(kind: str, variant: int = 0, pose: Pose | None = None) -> Sculpt:
    entry = ROSTER[kind][variant]
    return Sculpt().put(entry.dress(replace(pose or entry.pose, head_scale=1.06)).sculpt, scale=STURDY)


def corpse(kind: str, variant: int = 0) -> Sculpt:
    return Sculpt().put(figure(kind, variant, SPRAWL), (-100, 0, 13), (0, math.pi / 2))


def horde(
    scene: ScreenScene, count: int, depths: tuple[float, float], bearings: tuple[float, float], prey: Vector
) -> None:
    """Scatter undead between two depths and two bearings from the camera, all heading for one point."""
    rng = random.Random(count)
    for kind, variant in HORDE:
        places: list[tuple[Vector, Turn]] = []
        for _ in range(count // (6 if kind == "zombie" else 18)):
            x = rng.uniform(*depths)
            y = x * rng.uniform(*bearings)
            heading = math.atan2(prey[1] - y, prey[0] - x) + rng.gauss(0, 0.45)
            places.append(((x, y, 0), (heading, rng.gauss(0, 0.05), rng.gauss(0, 0.06))))
        scene.crowd(figure(kind, variant), places)


def title(size: Size) -> pygame.Surface:
    scene = ScreenScene(Lens((0, 0, 58), (500, 0, 158), size, zoom=1.25, roll=0.035))
    street(scene, seed=3, bearing=0.28, half_width=560)
    scene.build(rubble(random.Random(1), (335, 20, 0), 110, 18, 700))
    scene.place(figure("sergeant"), (290, 28, 10), (2.25,))
    scene.place(figure("rifleman"), (385, -22, 4), (2.55,))
    scene.place(figure("pyro"), (470, 146, 0), (1.62,))
    lunge = replace(ROSTER["zombie"][0].pose, hands=((50, -24, 118), (40, 26, 134)), gaze=(-0.3, -0.3, 0.1))
    # The frame's edge hides its legs, so it seems to crawl.
    scene.place(figure("zombie", 0, lunge), (205, 128, -92), (-1.8, 0.1))
    scene.place(figure("zombie", 1), (450, 296, 0), (-2.0, -0.1))
    scene.place(figure("zombie", 2), (600, 385, 0), (-2.0,))
    scene.place(figure("zombie", 3), (680, 350, 0), (-2.3,))
    scene.place(Sculpt().put(figure("witch_doctor"), scale=1.7), (1100, 440, 135), (-2.8,))
    scene.place(burnt_car(), (1120, 450, 0), (1.2,))
    horde(scene, 72, (850, 2100), (-0.05, 0.62), (400, 0, 0))
    nozzle = rotation(1.62) @ vec(76, 11, 108) * STURDY + vec(470, 146, 0)
    scene.flames.append(Flame(nozzle, nozzle + vec(30, 190, 30), 52, jet=True))
    scene.burn((2300, 820, 60), 900, aim=(500, 100, 100))
    scene.burn((1500, 1000, 0), 420)
    scene.lamps += [
        Lamp(nozzle + vec(-10, 60, 15), FIRELIGHT, 170, haze=0.4),
        Lamp((150, -170, 330), (0.6, 0.72, 0.9), 340, aim=(290, 70, 150), haze=0, cone=0.75),
        Lamp((600, -300, 380), MOONLIGHT, 900, aim=(320, 20, 150), haze=0.1, cone=0.4),
        Lamp((350, 130, 190), (1, 0.42, 0.12), 250, aim=(290, 28, 150), haze=0, cone=0.9),
        Lamp((240, 70, 110), (1, 0.4, 0.12), 52, haze=0),
        Lamp((620, -420, 160), (0.25, 0.6, 0.9), 260, haze=5),
        Lamp((1300, 80, 150), (0.25, 0.6, 0.8), 330, haze=3),
    ]
    return render_scene(scene, NIGHT, focus=300, dark_left=0.4)


def briefing(size: Size) -> pygame.Surface:
    scene, rng = ScreenScene(Lens((0, 0, 120), (1500, 0, 290), size, zoom=1.2)), random.Random(2)
    street(scene, seed=8, bearing=-0.12, half_width=1250, start=1500)
    scene.place(dropship(wrecked=True), (1280, 170, 50), (-2.1, 0.2, 0.24))
    for at, radius in (((1020, -330, 0), 260), ((1150, 200, 0), 330), ((700, 420, 0), 160)):
        scene.build(rubble(rng, at, radius, radius * 0.25, 300))
    scene.place(figure("sergeant"), (560, -250, 0), (0.5,))
    scene.place(figure("medic"), (760, -170, 0), (0.9,))
    scene.place(figure("sniper", pose=KNEELING), (700, -410, 0), (-2.5,))
    scene.place(figure("engineer"), (860, 330, 0), (2.0,))
    scene.place(corpse("rifleman"), (760, -60, 0), (2.2,))
    scene.burn((1500, 300, 200), 460, aim=(600, -100, 0))
    scene.burn((1120, 560, 0), 130)
    scene.burn((1080, -420, 0), 70)
    scene.lamps += [
        Lamp((200, -900, 1300), MOONLIGHT, 1700, aim=(1300, 100, 100), haze=0.1),
        Lamp((900, 100, 60), FIRELIGHT, 230, haze=0.3),
    ]
    return render_scene(scene, DUSK, focus=800)


def victory(size: Size) -> pygame.Surface:
    scene = ScreenScene(Lens((0, 0, 70), (500, 0, 150), size, zoom=1.2))
    street(scene, seed=5, bearing=0.3, half_width=1100, start=1700, storeys=3)
    scene.build(rubble(random.Random(4), (430, -220, 0), 150, 26, 320))
    scene.place(figure("sergeant"), (370, -175, 14), (0.9,))
    scene.place(figure("medic"), (520, -345, 4), (0.8,))
    scene.place(figure("pyro"), (640, -190, 0), (0.6,))
    scene.place(figure("sniper"), (560, 320, 0), (-0.5,))
    scene.place(dropship(wrecked=False), (2300, 1050, 800), (-2.4, -0.1, -0.12))
    for variant, at in enumerate(((340, 150, 0), (520, 60, 0), (760, 260, 0), (900, -120, 0))):
        scene.place(corpse("zombie", variant), at, (1.2 + variant * 2.1,))
    scene.place(burnt_car(), (1150, 640, -10), (2.2,))
    scene.burn((1180, 640, 70), 70)
    scene.lamps += [
        Lamp((5200, 2300, 900), (1, 0.55, 0.2), 9000, aim=(400, -100, 100), haze=0.22),
        Lamp((1900, 720, 740), (0.7, 0.9, 1), 2000, aim=(1400, 250, 0), haze=25, cone=0.2),
        Lamp((1500, 1300, 500), (1, 0.6, 0.3), 900, haze=0),
        Lamp((0, 300, 400), (0.6, 0.6, 0.7), 420, haze=0),
    ]
    return render_scene(scene, DAWN, focus=430)


def defeat(size: Size) -> pygame.Surface:
    scene = ScreenScene(Lens((0, 0, 30), (500, 0, 105), size, zoom=1.2, roll=-0.06))
    street(scene, seed=11, bearing=0, half_width=620)
    helmet = headgear.helmet(enamel("8fa4bc", blood=0.7))
    scene.place(Sculpt().put(helmet, scale=1.2), (135, -66, 6), (2.5, -0.25, 0.25))
    scene.place(weapons.bayonet_carbine(), (165, -25, 3), (1.2, 0, 1.3))
    scene.place(corpse("medic"), (270, -140, 0), (1.9,))
    scene.place(figure("zombie", 2), (340, -205, 0), (2.5,))
    scene.place(figure("zombie", 1), (470, -190, 0), (2.9,))
    scene.place(Sculpt().put(figure("witch_doctor"), scale=1.1), (330, 175, 0), (-2.7,))
    scene.place(figure("infected", 2), (480, 130, 0), (-2.8,))
    horde(scene, 90, (620, 1900), (-0.55, 0.55), (0, 0, 0))
    scene.lamps += [
        Lamp((2300, 0, 330), (1, 0.06, 0.03), 2000, aim=(0, 0, 50)),
        Lamp((270, 120, 200), (1, 0.08, 0.04), 90),
        Lamp((60, -40, 420), (0.45, 0.6, 0.8), 330, aim=(280, 0, 50), haze=0),
    ]
    return render_scene(scene, RED_MIST, focus=240)


SCENES: dict[str, Callable[[Size], pygame.Surface]] = {
    "title": title,
    "briefing": briefing,
    "victory": victory,
    "defeat": defeat,
}
