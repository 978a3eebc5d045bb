"""What the screen calls `storm`'s stats, rolls, limbs and cover."""

from typing import NamedTuple

from game.engine.ruleset import Stat
from game.language import tr, trc
from game.rulesets.storm.strike import NEVER


class _Heading(NamedTuple):
    label: str
    meaning: str


STATS = {
    "ws": _Heading(trc("Weapon Skill", "WS"), tr("Weapon Skill: hits in melee on 3+ against a lower one, else on 4+.")),
    "bs": _Heading(trc("Ballistic Skill", "BS"), tr("Ballistic Skill: a shot hits on 7 minus this.")),
    "s": _Heading(
        trc("Strength", "S"),
        tr("Strength: wounds in melee on 4+ against equal Toughness, one easier for each point more."),
    ),
    "t": _Heading(trc("Toughness", "T"), tr("Toughness: each point makes the enemy's wound roll one harder.")),
    "i": _Heading(
        trc("Initiative", "I"), tr("Initiative: added to 2D6 for the round's order. Higher strikes first in melee.")
    ),
    "a": _Heading(trc("Attacks", "A"), tr("Attacks: blows in a melee, before the blade and a charge.")),
    "ld": _Heading(trc("Leadership", "LD"), tr("Leadership: nerve holds on 2D6 at or under this.")),
    "sv": _Heading(trc("Save", "SV"), tr("Save: armour stops a wound on this roll.")),
}
LABELS = {name: heading.label for name, heading in STATS.items()} | {"w": trc("Wounds", "W")}  # W has no box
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
