"""The battle rules of `storm`."""

from operator import attrgetter

from game.content.content import Content
from game.dice.dice import Dice, pool
from game.engine.battle import Battle
from game.engine.exchange import harm_chance
from game.engine.ruleset import Test
from game.engine.strike import Situation, Strike
from game.model.components import Health, Sheet, Turn
from game.model.orders import Order
from game.model.roster import Recruit
from game.rulesets.storm import abilities as own_abilities
from game.rulesets.storm.attack_modifiers import POINT_BLANK, StrikeBuilder, stat
from game.rulesets.storm.characters import StormCharacters
from game.rulesets.storm.wording import StormWording

_STRIKES_KEPT = 1024
# These are all that `StrikeBuilder` reads of a situation, besides its weapon.
_circumstances = attrgetter("modifiers", "cover", "sure", "charging", "cowed", "deadly", "how", "forgone")


def _strike_key(battle: Battle, figure: int) -> object:
    """Return everything about a figure that a strike depends on. A fuel tank has no sheet."""
    sheet = battle.world.find(figure, Sheet)
    return battle.traits(figure), sheet and (sheet.wounds, sheet.main and sheet.main.name, *sheet.stats.values())


class Storm:
    abilities = own_abilities.ABILITIES
    hooks = own_abilities.HOOKS

    def __init__(self, content: Content) -> None:
        self.characters = StormCharacters(content)
        self.wording = StormWording(self.characters)
        self.data = self.characters.data
        self._strikes: dict[object, Strike] = {}
        self.actions = self.data.actions
        self.rolls = dict.fromkeys(self.data.rolls, 6)
        self.fuel_tank = self.characters.weapons["fuel_tank"]

    def seasoned(self, recruit: Recruit, level: int) -> Recruit:
        return self.characters.seasoned(recruit, level)

    def stats(self, battle: Battle, figure: int) -> dict[str, int]:
        return {name: stat(battle, figure, name) for name in battle.get(figure, Sheet).stats}

    def initiative(self, battle: Battle, figure: int, dice: Dice) -> int:
        return sum(pool(dice, "initiative", 2)) + stat(battle, figure, "i")

    def run_roll(self, dice: Dice) -> int:
        return dice.roll("run")

    def allowance(self, battle: Battle, survivor: int, turn: Turn) -> float:
        if turn.moves:
            return turn.run
        if battle.trait_value(survivor, "laden"):  # A burden never makes a slow survivor faster.
            return min(turn.run, turn.pace or turn.run)
        return battle.trait_value(survivor, "move", turn.pace or battle.numbers.movement.move)

    def vet(self, battle: Battle, survivor: int, order: Order) -> None:
        pass

    def test(self, battle: Battle, test: Test, dice: Dice) -> bool:
        count = 1 if test.disadvantage else 3 if test.advantage else 2
        return sum(dice.passes("test", self.data.test_passes_on) for _ in range(count)) > 0

    def keeps_nerve(self, battle: Battle, survivor: int, modifier: int, dice: Dice) -> bool:
        return sum(pool(dice, "nerve", 2)) <= own_abilities.leadership(battle, survivor)[0] + modifier

    def finds(self, battle: Battle, mob: int, hider: int, dice: Dice) -> bool:
        return self.test(battle, Test(mob, "search"), dice)

    def pulls_down(self, battle: Battle, figure: int, survivor: int, dice: Dice) -> bool:
        hold = dice.roll("pull") + stat(battle, survivor, "s")
        return dice.roll("pull") + stat(battle, figure, "s") - 1 > hold

    def drift(self, battle: Battle, shooter: int, dice: Dice) -> int:
        return max(0, sum(pool(dice, "drift", 2)) - stat(battle, shooter, "bs"))

    def strike(self, battle: Battle, attacker: int, target: int, situation: Situation) -> Strike:
        """Work out a strike.

        Results are cached, because most figures are alike and the same strike is asked for often.
        """
        weapon = situation.weapon
        arms = weapon and (weapon.name, weapon.shape, weapon.traits, *weapon.stats.items())
        key = _strike_key(battle, attacker), _strike_key(battle, target), arms, _circumstances(situation)
        if (strike := self._strikes.get(key)) is None:
            if len(self._strikes) == _STRIKES_KEPT:
                self._strikes.clear()
            strike = self._strikes[key] = StrikeBuilder(battle, self.data, attacker, target, situation).strike()
        return strike

    def blows(self, battle: Battle, figure: int, foe: int, situation: Situation) -> list[Strike]:
        count = (
            int(battle.trait_value(figure, "attacks", stat(battle, figure, "a"))) + situation.charging + situation.extra
        )
        strikes = [self.strike(battle, figure, foe, situation)] * count
        if strikes and battle.trait_value(figure, "point_blank"):
            sheet = battle.get(figure, Sheet)
            guns = [gun for gun in (sheet.main, sheet.sidearm) if gun and gun.shape == "shot"][:1]
            shots = [self.strike(battle, figure, foe, Situation(gun, sure=True, how=POINT_BLANK)) for gun in guns]
            strikes[0] = max([*shots, strikes[0]], key=harm_chance)
        return strikes

    def speed(self, battle: Battle, figure: int, charging: bool) -> int:
        return stat(battle, figure, "i") + (int(battle.trait_value(figure, "charge_speed")) if charging else 0)

    def goes_down(self, battle: Battle, survivor: int, excess: int) -> Health:
        return Health(0, "fallen", dies=battle.flow.round + self.data.bleed_rounds)
