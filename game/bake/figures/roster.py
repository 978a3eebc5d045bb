"""Every figure that is baked."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.bake.figures import bosses, headgear, reawakened, squad, undead, weapons
from game.bake.figures.bases import Side
from game.bake.figures.body import Body, Pose
from game.bake.figures.people import PEOPLE, REMAINS
from game.bake.kiln.clay import Sculpt

MOB_SCALE = 0.93  # a packed mob needs gaps between its figures
LIVING = "sergeant", "rifleman", "medic", "engineer", "pyro", "sniper"
REAWAKENED = "brute", "lurker", "gnawer", "mender"
_ILL_FITTING = {("gnawer", "whiskers")}  # it would hide the steel jaw


@dataclass(frozen=True)
class Figure:
    dress: Callable[..., Body]  # from a pose
    pose: Pose
    side: Side
    scale: float = 1.04
    aura: str | None = None
    bust: float = 40  # the height of its portrait, in centimetres

    @property
    def facings(self) -> int:
        return 16 if self.side is Side.SQUAD else 8


def _mob(dress: Callable[..., Body], poses: tuple[Pose, ...], side: Side) -> list[Figure]:
    return [Figure(partial(dress, variant=variant), pose, side, MOB_SCALE) for variant, pose in enumerate(poses)]


ROSTER: dict[str, list[Figure]] = {
    "sergeant": [Figure(squad.sergeant, squad.FROM_THE_HIP, Side.SQUAD)],
    "rifleman": [Figure(squad.rifleman, squad.AIMING, Side.SQUAD)],
    "medic": [Figure(squad.medic, squad.FROM_THE_HIP, Side.SQUAD)],
    "engineer": [Figure(squad.engineer, squad.FROM_THE_HIP, Side.SQUAD)],
    "pyro": [Figure(squad.pyro, squad.FROM_THE_HIP, Side.SQUAD)],
    "sniper": [Figure(squad.sniper, squad.AIMING, Side.SQUAD)],
    "sentry": [Figure(squad.sentry, squad.EMPLACED, Side.SQUAD, bust=84)],
    "zombie": _mob(undead.zombie, undead.SHAMBLES, Side.ZOMBIE),
    "infected": _mob(undead.infected, undead.SPRINTS, Side.INFECTED),
    "turned": _mob(undead.turned, undead.PATROLS, Side.TURNED),
    "hunter": [Figure(bosses.hunter, bosses.POUNCE, Side.BOSS, 1.15)],
    "howler": [Figure(bosses.howler, bosses.SCREAM, Side.BOSS, 1.05, bust=52)],
    "skinner": [Figure(bosses.skinner, bosses.BUTCHER, Side.BOSS, 1.15)],
    "prowler": [Figure(bosses.prowler, bosses.STALK, Side.BOSS, 1.15, bust=48)],
    "witch_doctor": [Figure(bosses.witch_doctor, bosses.INVOKE, Side.BOSS, 1.2, aura="d0201c", bust=56)],
    "eidolon": [Figure(bosses.eidolon, bosses.DRIFT, Side.BOSS, 1.15, aura="60e0f0")],
    "brute": [Figure(reawakened.brute, reawakened.HEAVE, Side.SQUAD, 1.12, bust=48)],
    "lurker": [Figure(reawakened.lurker, reawakened.SLINK, Side.SQUAD)],
    "gnawer": [Figure(reawakened.gnawer, reawakened.SNAP, Side.SQUAD, bust=46)],
    "mender": [Figure(reawakened.mender, reawakened.TEND, Side.SQUAD)],
    "orbrey": [Figure(reawakened.orbrey, reawakened.HOVER, Side.BOSS, 1.1, bust=112)],
}


def rearmed(kind: str) -> dict[str, Figure]:
    """A living class with each sort of weapon that it may carry in place of its own."""
    if kind not in LIVING:
        return {}
    own = ROSTER[kind][0]

    def holding(weapon: Sculpt, pose: Pose) -> Figure:
        return replace(own, dress=partial(own.dress, weapon=weapon), pose=pose)

    blunt = kind in ("pyro", "engineer")
    figures = {
        "melee": holding(weapons.sledgehammer() if blunt else weapons.fire_axe(), squad.SWINGING),
        "heavy_gun": holding(weapons.heavy_gun(), squad.FROM_THE_HIP),
    }
    return figures | ({"gun": holding(weapons.shotgun(), own.pose)} if kind == "pyro" else {})


def sitters(kind: str) -> dict[str, Figure]:
    """The class with each face that its survivors may have. The living sit unarmed."""
    own = ROSTER[kind][0]
    if kind in REAWAKENED:
        looks = {name: look() for name, look in REMAINS.items() if (kind, name) not in _ILL_FITTING}
        return {name: replace(own, dress=partial(own.dress, look=look)) for name, look in looks.items()}
    if kind not in LIVING:
        return {}
    heads = {name: person().put(headgear.unmasked(kind)) for name, person in PEOPLE.items()}
    return {name: replace(own, dress=partial(own.dress, weapon=Sculpt(), head=head)) for name, head in heads.items()}
