"""The battle rules of `tiny`."""

from game.content.content import Content
from game.dice.dice import Dice
from game.engine.battle import Battle
from game.engine.ruleset import Test
from game.engine.strike import Situation, Strike
from game.model.components import Health, Sheet, Turn
from game.model.orders import Order
from game.model.roster import Recruit
from game.rulesets.tiny import actions, going_down
from game.rulesets.tiny.attack_modifiers import build_strike, save_of
from game.rulesets.tiny.characters import TinyCharacters
from game.rulesets.tiny.growth import seasoned
from game.rulesets.tiny.strike import Pool, pool_size
from game.rulesets.tiny.wording import TinyWording


class Tiny:
    abilities = actions.ABILITIES
    hooks = {hook.__name__: hook for hook in (*going_down.HOOKS, actions.empty_chamber, actions.share_out)}

    def __init__(self, content: Content) -> None:
        self.characters = TinyCharacters(content)
        self.wording = TinyWording(self.characters)
        self.data = self.characters.data
        self.actions = self.data.actions
        self.rolls = dict.fromkeys(self.data.rolls, 6)
        self.fuel_tank = self.characters.weapons["fuel_tank"]

    def seasoned(self, recruit: Recruit, level: int) -> Recruit:
        return seasoned(self.characters, recruit, level)

    def stats(self, battle: Battle, figure: int) -> dict[str, int]:
        return dict(battle.get(figure, Sheet).stats)

    def initiative(self, battle: Battle, figure: int, dice: Dice) -> int:
        return dice.keep("initiative", int(battle.trait_value(figure, "initiative_dice", 2)), 2)

    def run_roll(self, dice: Dice) -> int:
        return 0

    def allowance(self, battle: Battle, survivor: int, turn: Turn) -> float:
        return battle.trait_value(survivor, "move", self.data.move)

    def vet(self, battle: Battle, survivor: int, order: Order) -> None:
        pass

    def test(self, battle: Battle, test: Test, dice: Dice) -> bool:
        if test.task in ("exert", "stabilise"):
            return save_of(battle, self.data, test.survivor, test.advantage, test.disadvantage).passes(dice)
        hampered = test.disadvantage or bool(battle.trait_value(test.survivor, "hampered"))
        return Pool(pool_size(test.advantage, hampered), self.data.passes_on).passes(dice)

    def finds(self, battle: Battle, mob: int, hider: int, dice: Dice) -> bool:
        return Pool(pool_size(False, False), self.data.passes_on).passes(dice)

    def keeps_nerve(self, battle: Battle, survivor: int, modifier: int, dice: Dice) -> bool:
        return save_of(battle, self.data, survivor, disadvantage=modifier < -1).passes(dice)

    def pulls_down(self, battle: Battle, figure: int, survivor: int, dice: Dice) -> bool:
        return not save_of(battle, self.data, survivor, battle.trait_value(survivor, "force_edge") > 0).passes(dice)

    def drift(self, battle: Battle, shooter: int, dice: Dice) -> int:
        return dice.roll("drift")

    def strike(self, battle: Battle, attacker: int, target: int, situation: Situation) -> Strike:
        return build_strike(battle, self.data, attacker, target, situation)

    def blows(self, battle: Battle, figure: int, foe: int, situation: Situation) -> list[Strike]:
        count = int(battle.trait_value(figure, "melee_attacks", battle.get(figure, Sheet).stats.get("attacks", 1)))
        count += int(battle.trait_value(figure, "charge_attacks")) if situation.charging else 0
        return [self.strike(battle, figure, foe, situation)] * count

    def speed(self, battle: Battle, figure: int, charging: bool) -> int:
        return int(charging)

    def goes_down(self, battle: Battle, survivor: int, excess: int) -> Health:
        return going_down.goes_down(battle, survivor)
