"""How `tiny` words its stats, rolls, weapons and cover for the screen and the log."""

from collections.abc import Mapping, Sequence

from game.board.board import Terrain
from game.engine.battle import Battle
from game.engine.strike import OddsNote
from game.engine.wording import Stat
from game.language import tr, trc, trn
from game.model.components import Weapon
from game.rulesets.tiny.characters import TinyCharacters

_KINDS = {
    "light": (trc("stat", "Light"), tr("Light melee weapons: adjacent, 1 damage, and a hand left free for a gun.")),
    "heavy": (trc("stat", "Heavy"), tr('Heavy melee weapons: within 2", 2 damage, both hands.')),
    "ranged": (trc("stat", "Gun"), tr("Ranged weapons: anything in sight, 1 damage, and an action to load.")),
}


_TRAINING = trc("training", "None."), tr("Proficient."), tr("Mastered.")


_UNDEAD = {
    "hp": (trc("stat", "HP"), tr("Hit points.")),
    "attacks": (trc("stat", "Attacks"), tr("Attacks in a melee.")),
    "dice": (trc("stat", "Dice"), tr("Dice in each attack's test.")),
    "need": (trc("stat", "Hit"), tr("The least that one of them must show.")),
    "damage": (trc("stat", "Damage"), tr("Damage from each hit.")),
}


def boxes(stats: Mapping[str, int], move: float) -> list[Stat]:
    if "dice" in stats:
        return [Stat(label, f"{stats[key]}{'+' * (key == 'need')}", text) for key, (label, text) in _UNDEAD.items()]
    skills = [
        Stat(label, tr("{dice}D6", dice=stats[kind] + 1), f"{_TRAINING[stats[kind]]} {text}")
        for kind, (label, text) in _KINDS.items()
    ]
    return [
        Stat(trc("stat", "Max HP"), str(stats["hp"]), tr("Hit points when unhurt.")),
        Stat(trc("stat", "Move"), f'{move:g}"', tr("For each action.")),
        *skills,
    ]


class TinyWording:
    health_label = tr("HP")
    labels = {
        "test": trc("roll", "test"),
        "evade": trc("roll", "evade"),
        "save": trc("roll", "save"),
        "table": trc("roll", "table"),
    }

    def __init__(self, characters: TinyCharacters) -> None:
        self._characters = characters

    def stat_boxes(self, battle: Battle, figure: int) -> list[Stat]:
        return boxes(
            battle.ruleset.stats(battle, figure), battle.trait_value(figure, "move", self._characters.data.move)
        )

    def damage_text(self, amount: int) -> str:
        return trn("{n} damage", "{n} damage", amount)

    def health_text(self, amount: int) -> str:
        return trn("{n} hp", "{n} hp", amount)

    def describe_weapon(self, weapon: Weapon) -> str:
        short = weapon.range < self._characters.weapons[self._characters.data.guns[0]].range
        reach = f'{weapon.range:g}"' if short else tr("Anything in sight")
        return f"{reach}, {self.damage_text(weapon.stats['damage'])}"

    def melee_weapon_name(self, battle: Battle, survivor: int) -> str:
        held = (
            self._characters.content.traits[trait].name
            for trait in battle.traits(survivor)
            if trait in self._characters.data.melee
        )
        return next(held, tr("Fists"))

    def describe_cover(self, cover: Terrain) -> str:
        return tr("disadvantage")

    def nerve_notes(self, battle: Battle, survivor: int) -> Sequence[OddsNote]:
        return battle.notes(survivor, "save_edge")
