"""The `tiny` side of the ruleset seam."""

from collections.abc import Mapping, Sequence

from game.board.board import Terrain
from game.content.content import Content
from game.dice.dice import Dice
from game.engine.battle import Battle
from game.engine.ruleset import Stat, Test
from game.engine.strike import Situation, Strike
from game.engine.trait_notes import names_in
from game.language import tr, trc, trn
from game.model.components import Health, Sheet, Turn, Weapon
from game.model.orders import Order
from game.model.roster import Recruit
from game.rulesets.tiny import actions, going_down
from game.rulesets.tiny.attack_modifiers import reckon, save_of
from game.rulesets.tiny.characters import TinyCharacters
from game.rulesets.tiny.growth import seasoned
from game.rulesets.tiny.strike import Pool, pool_size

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


class Tiny(TinyCharacters):
    wounds_name = tr("HP")
    words = {
        "test": trc("roll", "test"),
        "evade": trc("roll", "evade"),
        "save": trc("roll", "save"),
        "table": trc("roll", "table"),
    }
    abilities = actions.ABILITIES
    hooks = {hook.__name__: hook for hook in (*going_down.HOOKS, actions.empty_chamber, actions.share_out)}

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self.actions, self.classes, self.ready_made = self.book.actions, self.book.classes, self.book.squad
        self.rolls = dict.fromkeys(self.book.rolls, 6)
        self.fuel_tank = self.weapons["fuel_tank"]

    def seasoned(self, recruit: Recruit, level: int) -> Recruit:
        return seasoned(self, recruit, level)

    def stats(self, battle: Battle, figure: int) -> dict[str, int]:
        return dict(battle.get(figure, Sheet).stats)

    def card(self, battle: Battle, figure: int) -> list[Stat]:
        return boxes(self.stats(battle, figure), battle.trait_value(figure, "move", self.book.move))

    def harm_words(self, amount: int) -> str:
        return trn("{n} damage", "{n} damage", amount)

    def wounds_words(self, amount: int) -> str:
        return trn("{n} hp", "{n} hp", amount)

    def describe(self, weapon: Weapon) -> str:
        short = weapon.range < self.weapons[self.book.guns[0]].range
        reach = f'{weapon.range:g}"' if short else tr("Anything in sight")
        return f"{reach}, {self.harm_words(weapon.stats['damage'])}"

    def close_weapon(self, battle: Battle, survivor: int) -> str:
        held = (self.content.traits[trait].name for trait in battle.traits(survivor) if trait in self.book.melee)
        return next(held, tr("Fists"))

    def describe_cover(self, cover: Terrain) -> str:
        return tr("disadvantage")

    def initiative(self, battle: Battle, figure: int, dice: Dice) -> int:
        return dice.keep("initiative", int(battle.trait_value(figure, "initiative_dice", 2)), 2)

    def run_roll(self, dice: Dice) -> int:
        return 0

    def allowance(self, battle: Battle, survivor: int, turn: Turn) -> float:
        return battle.trait_value(survivor, "move", self.book.move)

    def vet(self, battle: Battle, survivor: int, order: Order) -> None:
        pass

    def test(self, battle: Battle, test: Test, dice: Dice) -> bool:
        if test.task in ("exert", "stabilise"):
            return save_of(battle, self.book, test.survivor, test.advantage, test.disadvantage).passes(dice)
        hampered = test.disadvantage or bool(battle.trait_value(test.survivor, "hampered"))
        return Pool(pool_size(test.advantage, hampered), self.book.passes_on).passes(dice)

    def finds(self, battle: Battle, mob: int, hider: int, dice: Dice) -> bool:
        return Pool(pool_size(False, False), self.book.passes_on).passes(dice)

    def keeps_nerve(self, battle: Battle, survivor: int, modifier: int, dice: Dice) -> bool:
        return save_of(battle, self.book, survivor, disadvantage=modifier < -1).passes(dice)

    def nerve_causes(self, battle: Battle, survivor: int) -> Sequence[str]:
        return names_in(battle.notes(survivor, "save_edge"))

    def pulls_down(self, battle: Battle, figure: int, survivor: int, dice: Dice) -> bool:
        return not save_of(battle, self.book, survivor, battle.trait_value(survivor, "force_edge") > 0).passes(dice)

    def drift(self, battle: Battle, shooter: int, dice: Dice) -> int:
        return dice.roll("drift")

    def strike(self, battle: Battle, attacker: int, target: int, situation: Situation) -> Strike:
        return reckon(battle, self.book, attacker, target, situation)

    def blows(self, battle: Battle, figure: int, foe: int, situation: Situation) -> list[Strike]:
        count = int(battle.trait_value(figure, "melee_attacks", battle.get(figure, Sheet).stats.get("attacks", 1)))
        count += int(battle.trait_value(figure, "charge_attacks")) if situation.charging else 0
        return [self.strike(battle, figure, foe, situation)] * count

    def speed(self, battle: Battle, figure: int, charging: bool) -> int:
        return int(charging)

    def goes_down(self, battle: Battle, survivor: int, excess: int) -> Health:
        return going_down.goes_down(battle, survivor)
