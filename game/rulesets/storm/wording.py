"""How `storm` words its stats, rolls, weapons and cover for the screen and the log."""

from collections.abc import Sequence

from game.board.board import Terrain
from game.engine.battle import Battle
from game.engine.strike import OddsNote
from game.engine.wording import Stat
from game.language import tr, trc, trn
from game.model.components import Weapon
from game.rulesets.storm import abilities as own_abilities
from game.rulesets.storm.characters import StormCharacters
from game.rulesets.storm.labels import STATS, WORDS, boxes


class StormWording:
    health_label = tr("Health")
    labels = WORDS

    def __init__(self, characters: StormCharacters) -> None:
        self._characters = characters

    def damage_text(self, amount: int) -> str:
        return trn("{n} wound", "{n} wounds", amount)

    def health_text(self, amount: int) -> str:
        return tr("{n} health", n=amount)

    def stat_boxes(self, battle: Battle, figure: int) -> list[Stat]:
        causes = {name: "".join(f" {n.cause}: {n.text}." for n in battle.notes(figure, name)) for name in STATS}
        return boxes(battle.ruleset.stats(battle, figure), causes)

    def describe_weapon(self, weapon: Weapon) -> str:
        shapes = {
            "shot": trn("{n} shot", "{n} shots", weapon.shots),
            "blast": tr('{inches}" blast', inches=f"{weapon.width:g}"),
            "template": trc("a flame's area", "cone"),
        }
        profile = [f'{weapon.range:g}"', shapes[weapon.shape], tr("Strength {n}", n=weapon.stats["s"])]
        if "ap" in weapon.stats:
            profile.append(tr("pierces {save}+", save=weapon.stats["ap"]))
        return ", ".join([*profile, *(self._characters.content.traits[trait].name for trait in weapon.traits)])

    def melee_weapon_name(self, battle: Battle, survivor: int) -> str:
        return tr("Blade")

    def describe_cover(self, cover: Terrain) -> str:
        return f"{self._characters.data.cover[cover.name.lower()]}+"

    def nerve_notes(self, battle: Battle, survivor: int) -> Sequence[OddsNote]:
        leader = own_abilities.leadership(battle, survivor)[1]
        return battle.notes(leader, "ld", *["inspires"] * (leader != survivor))
