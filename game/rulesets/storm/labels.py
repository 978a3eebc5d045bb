"""What the screen calls `storm`'s stats, rolls, limbs and cover."""

from typing import NamedTuple

from game.engine.wording import Stat
from game.language import tr, trc
from game.rulesets.storm.strike import NEVER


class _StatLabel(NamedTuple):
    label: str
    meaning: str


STATS = {
    "ws": _StatLabel(
        trc("stat", "Melee"), tr("A blow hits on 3 or more against a lower Melee, and else on 4 or more.")
    ),
    "bs": _StatLabel(trc("stat", "Aim"), tr("A shot hits on 7 minus this, or more.")),
    "s": _StatLabel(
        trc("stat", "Strength"),
        tr("A blow wounds on 4 or more against equal Toughness, and one easier for each point above it."),
    ),
    "t": _StatLabel(trc("stat", "Toughness"), tr("Each point makes the enemy's roll to wound one harder.")),
    "i": _StatLabel(
        trc("stat", "Initiative"), tr("Added to two dice for the round's order. The higher strikes first in melee.")
    ),
    "a": _StatLabel(trc("stat", "Attacks"), tr("Blows in a melee, before the blade and a charge.")),
    "ld": _StatLabel(trc("stat", "Nerve"), tr("Their nerve holds if two dice come to this or less.")),
    "sv": _StatLabel(trc("stat", "Save"), tr("Armour stops a wound if a die shows this or more.")),
}
# Health is shown as a bar, so it is not in STATS.
LABELS = {name: heading.label for name, heading in STATS.items()} | {"w": tr("Health")}
COVERS = {"rubble": tr("rubble cover"), "barricade": tr("barricade cover"), "window": tr("window cover")}
WORDS = {
    "head": trc("limb", "head"),
    "arm": trc("limb", "arm"),
    "leg": trc("limb", "leg"),
    "hit": trc("under a die", "hit"),
    "wound": trc("under a die", "wound"),
    "save": trc("under a die", "save"),
    "pain": trc("under a die", "no pain"),
    "burn": trc("under a die", "burn"),
    "evade": trc("under a die", "evade"),
    "power": trc("under a die", "power"),
    "drug": trc("under a die", "drug"),
    "leap": trc("under a die", "leap"),
    "rally": trc("under a die", "rally"),
    "fuel": trc("under a die", "fuel"),
    "ram": trc("under a die", "ram"),
    "attacks": trc("under a die", "attacks"),
    "throw": trc("under a die", "throw"),
    "stock": trc("under a die", "stock"),
    "camouflage": trc("under a die", "camouflage"),
}


def boxes(stats: dict[str, int], causes: dict[str, str]) -> list[Stat]:
    texts = {name: str(value) for name, value in stats.items()}
    texts["sv"] = f"{stats['sv']}+" if stats["sv"] < NEVER else "–"
    return [Stat(label, texts[name], meaning + causes.get(name, "")) for name, (label, meaning) in STATS.items()]


ROLES = {
    "sergeant": tr("Leads from the front: the best in a close fight, with the steadiest nerve."),
    "rifleman": tr("An all-rounder at long range, who can pick a boss out of its mob."),
    "medic": tr("Heals the hurt, and gets the fallen back on their feet."),
    "engineer": tr("Has the knack of gates, and can learn to build and mend gear."),
    "pyro": tr("Burns a whole crowd at once, but has to get close to it."),
    "sniper": tr("Shoots from a very long way off, but not on the move."),
}
