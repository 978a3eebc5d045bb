"""The battle rules of `d20`."""

from game.content.content import Content
from game.dice.dice import Dice
from game.engine.battle import Battle
from game.engine.ruleset import Test
from game.engine.strike import Modifier, Situation, Strike
from game.language import tr
from game.model import orders
from game.model.components import Health, Sheet, Turn
from game.model.orders import Order, Refused
from game.model.roster import Recruit
from game.rulesets.d20 import actions, attack_modifiers, conditions
from game.rulesets.d20.characters import SIDES, D20Characters
from game.rulesets.d20.checks import check_of, morale_of, speed_of
from game.rulesets.d20.growth import D20Growth
from game.rulesets.d20.wording import D20Wording
from game.systems.adjacency import is_undead

_TASKS = {"hide": "stealth", "force": "mechanics", "stabilise": "medicine"}


class D20:
    abilities = actions.ABILITIES
    hooks = conditions.HOOKS

    def __init__(self, content: Content) -> None:
        self.characters = D20Characters(content)
        self.wording = D20Wording(self.characters)
        self.data = self.characters.data
        self.actions = self.data.actions
        self.rolls = dict.fromkeys(("check", "initiative", "nerve"), SIDES)
        self.fuel_tank = self.characters.weapons["fuel_tank"]
        self.growth = D20Growth(self.characters)

    def seasoned(self, recruit: Recruit, level: int) -> Recruit:
        return self.growth.seasoned(recruit, level)

    def stats(self, battle: Battle, figure: int) -> dict[str, int]:
        stats = battle.get(figure, Sheet).stats | {"speed": speed_of(battle, figure)}
        return stats if is_undead(battle, figure) else stats | {"morale": morale_of(battle, figure)}

    def initiative(self, battle: Battle, figure: int, dice: Dice) -> int:
        return dice.roll("initiative", SIDES) + speed_of(battle, figure)

    def run_roll(self, dice: Dice) -> int:
        return 0

    def allowance(self, battle: Battle, survivor: int, turn: Turn) -> float:
        return speed_of(battle, survivor) * battle.trait_value(survivor, "stride", 1)

    def vet(self, battle: Battle, survivor: int, order: Order) -> None:
        turn = battle.get(survivor, Turn)
        if not turn.actions:
            return
        if battle.trait_value(survivor, "stride") and not isinstance(order, orders.Move | orders.End | orders.Withdraw):
            raise Refused(tr("A sprint takes the whole turn: Move."))
        if (turn.volleys or turn.fights) and self._attacks(order):
            raise Refused(tr("One attack a turn. Two or three are a Flurry, chosen beforehand."))

    def _attacks(self, order: Order) -> bool:
        if isinstance(order, orders.Use):
            trait = self.characters.content.traits.get(order.what)
            return (
                order.what in actions.ATTACKS or order.what in self.characters.weapons or bool(trait and trait.weapon)
            )
        return isinstance(order, orders.Shoot | orders.Fight | orders.Charge | orders.Overwatch)

    def test(self, battle: Battle, test: Test, dice: Dice) -> bool:
        edge = Modifier(tr("Assisted"), self.data.combat.assisted * (test.advantage - test.disadvantage))
        return check_of(battle, test.survivor, _TASKS[test.task]).modified(edge).passes(dice)

    def finds(self, battle: Battle, mob: int, hider: int, dice: Dice) -> bool:
        return not check_of(battle, hider, "stealth").passes(dice)

    def keeps_nerve(self, battle: Battle, survivor: int, modifier: int, dice: Dice) -> bool:
        return dice.at_most("nerve.fear", SIDES, check_of(battle, survivor, "fear").number + modifier)

    def pulls_down(self, battle: Battle, figure: int, survivor: int, dice: Dice) -> bool:
        grip = check_of(battle, figure, "melee").margin(dice)
        hold = check_of(battle, survivor, "athletics")
        return grip is not None and not hold.modified(Modifier(tr("Grip"), -grip)).passes(dice)

    def drift(self, battle: Battle, shooter: int, dice: Dice) -> int:
        return 0 if check_of(battle, shooter, "throwing").passes(dice) else dice.roll("drift")

    def strike(self, battle: Battle, attacker: int, target: int, situation: Situation) -> Strike:
        if situation.weapon:
            return attack_modifiers.shot(battle, attacker, target, situation)
        return self.blows(battle, attacker, target, situation)[0]

    def blows(self, battle: Battle, figure: int, foe: int, situation: Situation) -> list[Strike]:
        return attack_modifiers.blows(battle, figure, foe, situation)

    def speed(self, battle: Battle, figure: int, charging: bool) -> int:
        """Return 0, because only one side strikes in a melee."""
        return 0

    def goes_down(self, battle: Battle, survivor: int, excess: int) -> Health:
        return conditions.lying_at(battle, -excess, battle.flow.round)
