"""The `storm` side of the ruleset seam."""

from game.board.board import Terrain
from game.content.content import Content
from game.dice.dice import Dice, pool
from game.engine.battle import Battle
from game.engine.ruleset import Stat
from game.engine.strike import Situation, Strike
from game.model.components import Health, Sheet, Turn, Weapon
from game.model.roster import Recruit
from game.rulesets.storm.profiles import Profiles
from game.rulesets.storm.reckoning import reckon, stat
from game.rulesets.storm.strike import NEVER

_MEANINGS = {
    "ws": "Weapon Skill: hits in melee on 3+ against a lower one, else on 4+.",
    "bs": "Ballistic Skill: a shot hits on 7 minus this.",
    "s": "Strength: wounds in melee on 4+ against equal Toughness, one easier for each point more.",
    "t": "Toughness: each point makes the enemy's wound roll one harder.",
    "i": "Initiative: added to 2D6 for the round's order. Higher strikes first in melee.",
    "a": "Attacks: blows in a melee, before the blade and a charge.",
    "ld": "Leadership: nerve holds on 2D6 at or under this.",
    "sv": "Save: armour stops a wound on this roll.",
}


class Storm(Profiles):
    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self.actions = self.book.actions
        self.rolls = dict.fromkeys(self.book.rolls, 6)
        self.ready_made = [Recruit(recruit.name, recruit.kind) for recruit in self.book.squad]
        self.classes = {kind: profile.name for kind, profile in self.book.classes.items()}
        self.fuel_tank = self.weapons["fuel_tank"]

    def stats(self, battle: Battle, figure: int) -> dict[str, int]:
        return {name: stat(battle, figure, name) for name in battle.get(figure, Sheet).stats}

    def card(self, battle: Battle, figure: int) -> list[Stat]:
        stats = self.stats(battle, figure)
        texts = {name: str(value) for name, value in stats.items()}
        texts["sv"] = f"{stats['sv']}+" if stats["sv"] < NEVER else "–"
        return [Stat(name.upper(), texts[name], meaning) for name, meaning in _MEANINGS.items()]

    def describe(self, weapon: Weapon) -> str:
        volley = weapon.shape if weapon.shape != "shot" else f"{weapon.shots} shot{'s' * (weapon.shots > 1)}"
        piercing = f" AP{weapon.stats['ap']}" if "ap" in weapon.stats else ""
        rules = "".join(f", {self.content.traits[trait].name}" for trait in weapon.traits)
        return f'{weapon.range:g}" S{weapon.stats["s"]}{piercing}, {volley}{rules}'

    def describe_cover(self, cover: Terrain) -> str:
        return f"{self.book.cover[cover.name.lower()]}+"

    def initiative(self, battle: Battle, figure: int, dice: Dice) -> int:
        return sum(pool(dice, "initiative", 2)) + stat(battle, figure, "i")

    def run_roll(self, dice: Dice) -> int:
        return dice.roll("run")

    def allowance(self, battle: Battle, survivor: int, turn: Turn) -> float:
        return turn.run if turn.moves else battle.value(survivor, "move", battle.numbers.movement.move)

    def test(self, advantage: bool, disadvantage: bool, dice: Dice) -> bool:
        count = 1 if disadvantage else 3 if advantage else 2
        return sum(dice.passes("test", self.book.test_passes_on) for _ in range(count)) > 0

    def keeps_nerve(self, battle: Battle, survivor: int, modifier: int, dice: Dice) -> bool:
        return sum(pool(dice, "nerve", 2)) <= stat(battle, survivor, "ld") + modifier

    def pulls_down(self, battle: Battle, figure: int, survivor: int, dice: Dice) -> bool:
        hold = dice.roll("pull") + stat(battle, survivor, "s")
        return dice.roll("pull") + stat(battle, figure, "s") - 1 > hold

    def drift(self, battle: Battle, shooter: int, dice: Dice) -> int:
        return max(0, sum(pool(dice, "drift", 2)) - stat(battle, shooter, "bs"))

    def strike(self, battle: Battle, attacker: int, target: int, situation: Situation) -> Strike:
        return reckon(battle, self.book, attacker, target, situation)

    def attacks(self, battle: Battle, figure: int, charging: bool) -> int:
        return int(battle.value(figure, "attacks", stat(battle, figure, "a"))) + charging

    def speed(self, battle: Battle, figure: int, charging: bool) -> int:
        return stat(battle, figure, "i") + (int(battle.value(figure, "charge_speed")) if charging else 0)

    def goes_down(self, battle: Battle, survivor: int) -> Health:
        return Health(0, "fallen", dies=battle.flow.round + self.book.bleed_rounds)
