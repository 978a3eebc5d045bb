"""Lists every figure that is baked."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.bake.figures import bosses, civilians, headgear, reawakened, squad, undead, weapons
from game.bake.figures.bases import BaseRim
from game.bake.figures.body import Body, Pose
from game.bake.figures.people import PEOPLE, REMAINS
from game.bake.renderer.sculpting import Sculpt

MOB_SCALE = 0.93  # Undead are a little smaller, so that a packed mob has gaps between its figures.
LIVING = "sergeant", "rifleman", "medic", "engineer", "pyro", "sniper"
REAWAKENED = "brute", "lurker", "gnawer", "mender"
_ILL_FITTING = {("gnawer", "whiskers")}  # The whiskers would hide the steel jaw.


@dataclass(frozen=True)
class FigureRecipe:
    dress: Callable[..., Body]  # builds the figure in a given pose
    pose: Pose
    side: BaseRim
    scale: float = 1.04
    aura: str | None = None
    bust: float = 40  # the height of its portrait, in centimetres

    @property
    def facings(self) -> int:
        return 16 if self.side is BaseRim.SQUAD else 8


def _mob(dress: Callable[..., Body], poses: tuple[Pose, ...], side: BaseRim) -> list[FigureRecipe]:
    return [FigureRecipe(partial(dress, variant=variant), pose, side, MOB_SCALE) for variant, pose in enumerate(poses)]


ROSTER: dict[str, list[FigureRecipe]] = {
    "sergeant": [FigureRecipe(squad.sergeant, squad.FROM_THE_HIP, BaseRim.SQUAD)],
    "rifleman": [FigureRecipe(squad.rifleman, squad.AIMING, BaseRim.SQUAD)],
    "medic": [FigureRecipe(squad.medic, squad.FROM_THE_HIP, BaseRim.SQUAD)],
    "engineer": [FigureRecipe(squad.engineer, squad.FROM_THE_HIP, BaseRim.SQUAD)],
    "pyro": [FigureRecipe(squad.pyro, squad.FROM_THE_HIP, BaseRim.SQUAD)],
    "sniper": [FigureRecipe(squad.sniper, squad.AIMING, BaseRim.SQUAD)],
    "sentry": [FigureRecipe(squad.sentry, squad.EMPLACED, BaseRim.SQUAD, bust=84)],
    "civilian": [FigureRecipe(civilians.civilian, civilians.HUDDLED, BaseRim.CIVILIAN, 1, bust=44)],
    "doctor": [FigureRecipe(civilians.doctor, civilians.ON_CALL, BaseRim.CIVILIAN, 1, bust=44)],
    "mechanic": [FigureRecipe(civilians.mechanic, civilians.HAULING, BaseRim.CIVILIAN, 1, bust=44)],
    "zombie": _mob(undead.zombie, undead.SHAMBLES, BaseRim.ZOMBIE),
    "infected": _mob(undead.infected, undead.SPRINTS, BaseRim.INFECTED),
    "turned": _mob(undead.turned, undead.PATROLS, BaseRim.TURNED),
    "hunter": [FigureRecipe(bosses.hunter, bosses.POUNCE, BaseRim.BOSS, 1.15)],
    "howler": [FigureRecipe(bosses.howler, bosses.SCREAM, BaseRim.BOSS, 1.05, bust=52)],
    "skinner": [FigureRecipe(bosses.skinner, bosses.BUTCHER, BaseRim.BOSS, 1.15)],
    "prowler": [FigureRecipe(bosses.prowler, bosses.STALK, BaseRim.BOSS, 1.15, bust=48)],
    "witch_doctor": [FigureRecipe(bosses.witch_doctor, bosses.INVOKE, BaseRim.BOSS, 1.2, aura="d0201c", bust=56)],
    "eidolon": [FigureRecipe(bosses.eidolon, bosses.DRIFT, BaseRim.BOSS, 1.15, aura="60e0f0")],
    "brute": [FigureRecipe(reawakened.brute, reawakened.HEAVE, BaseRim.SQUAD, 1.12, bust=48)],
    "lurker": [FigureRecipe(reawakened.lurker, reawakened.SLINK, BaseRim.SQUAD)],
    "gnawer": [FigureRecipe(reawakened.gnawer, reawakened.SNAP, BaseRim.SQUAD, bust=46)],
    "mender": [FigureRecipe(reawakened.mender, reawakened.TEND, BaseRim.SQUAD)],
    "orbrey": [FigureRecipe(reawakened.orbrey, reawakened.HOVER, BaseRim.BOSS, 1.1, bust=112)],
}


def rearmed(kind: str) -> dict[str, FigureRecipe]:
    """Return a recipe for a living class with each sort of weapon that it may carry in place of its own."""
    if kind not in LIVING:
        return {}
    own = ROSTER[kind][0]

    def holding(weapon: Sculpt, pose: Pose) -> FigureRecipe:
        return replace(own, dress=partial(own.dress, weapon=weapon), pose=pose)

    blunt = kind in ("pyro", "engineer")
    figures = {
        "melee": holding(weapons.sledgehammer() if blunt else weapons.fire_axe(), squad.SWINGING),
        "heavy_gun": holding(weapons.heavy_gun(), squad.FROM_THE_HIP),
    }
    return figures | ({"gun": holding(weapons.shotgun(), own.pose)} if kind == "pyro" else {})


def portrait_recipes(kind: str) -> dict[str, FigureRecipe]:
    """Return a recipe for the class with each face that its survivors may have. The living are shown unarmed."""
    own = ROSTER[kind][0]
    if kind in REAWAKENED:
        looks = {name: look() for name, look in REMAINS.items() if (kind, name) not in _ILL_FITTING}
        return {name: replace(own, dress=partial(own.dress, look=look)) for name, look in looks.items()}
    if kind not in LIVING:
        return {}
    heads = {name: person().put(headgear.unmasked(kind)) for name, person in PEOPLE.items()}
    return {name: replace(own, dress=partial(own.dress, weapon=Sculpt(), head=head)) for name, head in heads.items()}
