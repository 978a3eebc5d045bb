"""How `paradise` words its stats, rolls, weapons and cover for the screen and the log."""

from collections.abc import Mapping, Sequence

from game.board.board import Terrain
from game.engine.battle import Battle
from game.engine.strike import OddsNote
from game.engine.wording import Stat
from game.language import tr, trc, trn
from game.model.components import Health, Weapon
from game.rulesets.paradise import obstacles
from game.rulesets.paradise.characters import ParadiseCharacters
from game.rulesets.paradise.check import LABEL
from game.rulesets.paradise.queries import stat

TOKENS = tr(
    "Action Tokens pay for abilities while any mob hunts, and one comes back each turn. "
    "While none hunts, abilities are free and every token comes back."
)


_FERAL = {
    "target": (trc("stat", "Target"), tr("Target number: to strike it, dodge it or sneak by it.")),
    "blows": (trc("stat", "Blows"), tr("How many must be dodged in each melee.")),
    "harm": (trc("stat", "Harm"), tr("The Flesh that each blow takes; 1 more if it is badly dodged.")),
    "flesh": (trc("stat", "Flesh"), tr("The harm that it can still take.")),
}


class ParadiseWording:
    health_label = tr("Flesh")

    def __init__(self, characters: ParadiseCharacters) -> None:
        self._characters = characters
        self.labels = {LABEL: trc("roll", "check")} | {
            key: skill.name for key, skill in self._characters.data.skills.items()
        }
        self.labels |= {how: approach.name for how, approach in obstacles.APPROACHES.items()}

    def boxes(self, stats: Mapping[str, int]) -> list[Stat]:
        return [
            Stat(skill.name, f"{stats[key]:+}", " ".join((tr("{skill}, added to 3D6.", skill=skill.name), skill.text)))
            for key, skill in self._characters.data.skills.items()
        ]

    def stat_boxes(self, battle: Battle, figure: int) -> list[Stat]:
        stats = battle.ruleset.stats(battle, figure)
        if "target" in stats:
            stats["flesh"] = battle.get(figure, Health).wounds
            return [Stat(label, str(stats[key]), text) for key, (label, text) in _FERAL.items()]
        held = tr("{left} of {full} left.", left=stats["tokens"], full=stat(battle, figure, "tokens"))
        return [*self.boxes(stats), Stat(trc("stat", "Tokens"), str(stats["tokens"]), f"{held} {TOKENS}")]

    def damage_text(self, amount: int) -> str:
        return trn("{n} harm", "{n} harm", amount)

    def health_text(self, amount: int) -> str:
        return trn("{n} flesh", "{n} flesh", amount)

    def describe_weapon(self, weapon: Weapon) -> str:
        return trn('{inches}", {n} check', '{inches}", {n} checks', weapon.shots, inches=f"{weapon.range:g}")

    def melee_weapon_name(self, battle: Battle, survivor: int) -> str:
        return tr("Fists")

    def describe_cover(self, cover: Terrain) -> str:
        return tr("advantage")

    def nerve_notes(self, battle: Battle, survivor: int) -> Sequence[OddsNote]:
        return ()
