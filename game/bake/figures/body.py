"""A body that can be posed. Whatever is worn on the torso is modelled relative to the hips, and leans with them."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.bake.figures.paints import BONE, LEATHER, SIDES
from game.bake.renderer.maths import Array, Vector, rotation, unit, vec
from game.bake.renderer.model import Turn
from game.bake.renderer.paint import Paint
from game.bake.renderer.sculpting import Sculpt


@dataclass(frozen=True)
class Pose:
    """Where a body's parts are.

    Each pair gives the left and then the right. Elbows and knees are worked out from the hands and feet.
    """

    hands: tuple[Vector, Vector]
    feet: tuple[Vector, Vector] = ((22, -16, 8), (-22, 19, 8))
    hips: Vector = (-3, 0, 88)
    lean: Turn = (0, 0.1)
    gaze: Turn = ()
    head_scale: float = 1.0
    armed: bool = True
    aim: Turn = ()  # the direction of a held weapon, unless the figure gives another


# The fallen pose is modelled upright and then tipped onto its face. One arm reaches ahead, so that it also suits a
# Crawler.
SPRAWL = Pose(
    hands=((10, -36, 94), (10, 22, 194)),
    feet=((2, -9, 8), (0, 12, 24)),
    hips=(0, 0, 92),
    lean=(0, 0, 0.08),
    gaze=(1.1, -0.2),
    armed=False,
)


class Limb(NamedTuple):
    root: Array
    joint: Array
    end: Array

    def along(self, share: float) -> Array:
        """Return a point between the limb's joint and its end."""
        return np.asarray(self.joint + (self.end - self.joint) * share)


def _bend(root: Array, end: Array, bone: float, towards: Vector) -> Limb:
    span = end - root
    axis = unit(span)
    outward = unit(vec(*towards) - axis * (axis @ vec(*towards)))
    return Limb(root, root + span / 2 + outward * np.sqrt(max(bone**2 - span @ span / 4, 4)), end)


class Body:
    def __init__(self, pose: Pose) -> None:
        self.pose = pose
        self.sculpt = Sculpt()
        self.arms = [
            _bend(self.on_torso((0, side * 19, 48)), vec(*hand), 29, (-0.4, side, -0.8))
            for side, hand in zip(SIDES, pose.hands, strict=True)
        ]
        self.legs = [
            _bend(
                vec(*pose.hips) + vec(0, side * 9, -2),
                vec(*foot),
                42,
                (1, side * 0.4, 0) if pose.armed else (0.1, side, 0),
            )
            for side, foot in zip(SIDES, pose.feet, strict=True)
        ]

    def on_torso(self, point: Vector) -> Array:
        return np.asarray(rotation(*self.pose.lean) @ vec(*point) + vec(*self.pose.hips))

    @property
    def eye_level(self) -> Array:
        """The position of the middle of the head."""
        return np.asarray(self.on_torso((1, 0, 56)) + rotation(*self.pose.gaze) @ vec(3, 0, 13) * self.pose.head_scale)

    def wear(self, kit: Sculpt) -> None:
        self.sculpt.put(kit, self.pose.hips, self.pose.lean)

    def crown(self, head: Sculpt) -> None:
        self.sculpt.put(head, self.eye_level, self.pose.gaze, self.pose.head_scale)

    def hold(self, weapon: Sculpt, aim: Turn = (), hand: int = 1) -> None:
        """Put a weapon's grip in a hand. If the figure has fallen, lay the weapon at its side."""
        if self.pose.armed:
            self.sculpt.put(weapon, self.arms[hand].end, aim or self.pose.aim)
        else:
            self.sculpt.put(weapon, (9, (-52, 44)[hand], 70), (0, -1.45, 0), 0.9)

    def shirt(self, paint: Paint, girth: float = 1.0, sleeves: float = 0.9) -> None:
        """Add a shirt. `sleeves` is how much of the forearm is covered."""
        trunk = Sculpt()
        cloth = trunk.pair(paint, blend=5).ball((0, 0, 36), vec(12.5, 17, 19) * vec(girth, girth, 1))
        cloth.ball((0, 0, 12), (11.5 * girth, 15 * girth, 18)).limb((-2, 4, 52), (0, 17, 48), 5.5 * girth)
        cloth.ball((6, 0, 58), (8, 6, 16 - 8 * min(girth, 1) ** 8), carve=True, blend=1)
        self.wear(trunk)
        for arm in self.arms:
            sleeve = self.sculpt.clay(paint, blend=1.5).limb(arm.root, arm.joint, 6.8 * girth, 5.6 * girth)
            sleeve.limb(arm.joint, arm.along(sleeves), 5.6 * girth, 4.6 * girth)

    def trousers(self, paint: Paint, girth: float = 1.0) -> None:
        cloth = self.sculpt.clay(paint, blend=3).ball(self.pose.hips, (12 * girth, 16 * girth, 11))
        for leg in self.legs:
            cloth.limb(leg.root, leg.joint, 9.5 * girth, 7.2 * girth).limb(leg.joint, leg.along(0.75), 7 * girth, 6)

    def boots(self, paint: Paint = LEATHER, girth: float = 1.0) -> None:
        for side, leg in zip(SIDES, self.legs, strict=True):
            toe = vec(15, side * 4, -3.5) if self.pose.armed else vec(4, side * 10, -10)
            boot = self.sculpt.clay(paint, blend=3).limb(leg.along(0.6), leg.end, 6.2 * girth, 5 * girth)
            boot.limb(leg.end - vec(2, 0, 3), leg.end + toe, 5.2 * girth, 4.6 * girth)

    def fists(self, paint: Paint = LEATHER) -> None:
        for arm in self.arms:
            self.sculpt.clay(paint, blend=2).limb(arm.along(0.75), arm.end, 4, 3.4).ball(arm.end, (5.2, 4.2, 4.6))

    def flesh(self, paint: Paint, brawn: float = 1.0) -> None:
        """Add a starved torso and bare arms."""
        trunk = Sculpt()
        chest = trunk.pair(paint, blend=4).ball((0, 0, 37), (10 * brawn, 14 * brawn, 16))
        chest.limb((-1, 0, 4), (-2, 0, 26), 9.5, 8).limb((-3, 3, 54), (0, 17, 48), 3.6 * brawn)
        chest.ball((-7, 8, 43), (4 * brawn, 6, 8)).limb((7, 2, 50.5), (2, 16, 51), 1.2, blend=1.5)
        for rib in range(5):
            height, flare = 45 - rib * 4.4, brawn * (0.88, 1, 1.02, 0.98, 0.86)[rib]
            arc = [
                (10 * flare, 1.5, height),
                (9.5 * flare, 12 * flare, height - 3),
                (-2, 15.5 * flare, height),
                (-9 * flare, 4, height + 1),
            ]
            chest.strand(arc, 1.1, blend=0.5)
        for height in range(14, 56, 5):
            chest.ball((-9.5 * brawn + abs(height - 36) * 0.1, 0, height), 1.9, blend=1.2)
        chest.stain((10, 1, 46), (6, 4.5, 13), "5c0a0c", 0.85)
        self.wear(trunk)
        for arm in self.arms:
            limb = self.sculpt.clay(paint, blend=2).ball(arm.root, 5.4 * brawn).ball(arm.joint, 3.9)
            limb.limb(arm.root, arm.joint, 5 * brawn, 3.7).limb(arm.along(0.2), arm.end, 4.4 * brawn, 3)
            limb.stain(arm.end, 9, "5c0a0c", 0.6)

    def bare_legs(self, paint: Paint, brawn: float = 1.0) -> None:
        for leg in self.legs:
            limb = self.sculpt.clay(paint, blend=3).limb(leg.root, leg.joint, 8 * brawn, 5)
            limb.limb(leg.joint, leg.end, 5.4 * brawn, 3.6)
        self.boots(paint, 0.72)

    def claws(self, paint: Paint, talon: float = 0.0, hands: tuple[int, ...] = (0, 1)) -> None:
        """Add open, grasping hands. `talon` is the length of the nails."""
        for index in hands:
            arm, hand = self.arms[index], Sculpt()
            palm = hand.clay(paint, blend=1).ball((3, 0, 0), (5.5, 4.4, 2))
            for spread, reach in ((-1.25, 9), (-0.45, 14), (-0.12, 15.5), (0.2, 15), (0.55, 13)):
                way = vec(np.cos(spread), np.sin(spread) * SIDES[index], 0)
                knuckle, tip = way * reach * 0.75 + vec(1, 0, 1.5), way * reach + vec(1, 0, -2.5)
                palm.limb(way * 4, knuckle, 1.35, 1.1).limb(knuckle, tip, 1.1, 0.8)
                if talon:
                    hand.clay(BONE).limb(tip, tip + (way - vec(0, 0, 0.5)) * talon, 1.3, 0.3)
            x, y, z = unit(arm.end - arm.joint)
            self.sculpt.put(hand, arm.end, (np.arctan2(y, x), -np.arcsin(z)))
