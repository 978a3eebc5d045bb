"""The battle rules of `paradise`."""

from game.content.content import Content
from game.dice.dice import Dice, pool
from game.engine.battle import Battle
from game.engine.ruleset import Test
from game.engine.strike import Situation, Strike
from game.model.components import Health, Sheet, Turn
from game.model.orders import Hide, Order, Use
from game.model.roster import Recruit
from game.rulesets.paradise import obstacles, powers, queries, stealth
from game.rulesets.paradise.characters import ParadiseCharacters
from game.rulesets.paradise.check import KEPT, LABEL
from game.rulesets.paradise.queries import check_of, stat
from game.rulesets.paradise.strike import strike_of
from game.rulesets.paradise.wording import ParadiseWording

_HOOKS = (
    queries.pay_tokens,
    queries.regain_tokens,
    powers.make_a_scene,
    stealth.share_hiding,
    stealth.stop_sneaking,
    obstacles.post_orbreys,
)


class Paradise:
    def __init__(self, content: Content) -> None:
        self.characters = ParadiseCharacters(content)
        self.wording = ParadiseWording(self.characters)
        self.data = self.characters.data
        self.abilities = {**obstacles.ABILITIES, **powers.ABILITIES, "sneak": stealth.SNEAK}
        self.hooks = {hook.__name__: hook for hook in _HOOKS}
        self.actions = self.data.actions
        self.rolls = {LABEL: 6}
        self.fuel_tank = self.characters.weapons["fuel_tank"]

    def seasoned(self, recruit: Recruit, level: int) -> Recruit:
        return self.characters.seasoned(recruit, level)

    def stats(self, battle: Battle, figure: int) -> dict[str, int]:
        stats = {name: stat(battle, figure, name) for name in battle.get(figure, Sheet).stats}
        return stats | {"tokens": queries.tokens_left(battle, figure)} if "tokens" in stats else stats

    def initiative(self, battle: Battle, figure: int, dice: Dice) -> int:
        if figure not in battle.allies():
            return stat(battle, figure, "target")
        return sum(pool(dice, "initiative", KEPT)) + stat(battle, figure, "dodge")

    def run_roll(self, dice: Dice) -> int:
        return 0

    def allowance(self, battle: Battle, survivor: int, turn: Turn) -> float:
        return battle.trait_value(survivor, "move", self.data.body.run if turn.moves else battle.numbers.movement.move)

    def vet(self, battle: Battle, survivor: int, order: Order) -> None:
        if isinstance(order, Use):
            queries.need_tokens(battle, survivor, order.what)
        elif isinstance(order, Hide):
            stealth.hiding(battle, survivor)

    def test(self, battle: Battle, test: Test, dice: Dice) -> bool:
        """Roll to hide. No other test comes here, because gates and the fallen have abilities of their own."""
        trying = stealth.hiding(battle, test.survivor)
        return trying is None or trying.check.roll(dice)

    def keeps_nerve(self, battle: Battle, survivor: int, modifier: int, dice: Dice) -> bool:
        nerve = check_of(battle, survivor, "will", self.data.targets.nerve)
        return nerve._replace(bonus=nerve.bonus + modifier).roll(dice)

    def finds(self, battle: Battle, mob: int, hider: int, dice: Dice) -> bool:
        return not check_of(battle, hider, "sneak", queries.target_of(battle, mob), defends=True).roll(dice)

    def pulls_down(self, battle: Battle, figure: int, survivor: int, dice: Dice) -> bool:
        hold = check_of(battle, survivor, "force", stat(battle, figure, "target"), defends=True)
        return not hold.roll(dice)

    def drift(self, battle: Battle, shooter: int, dice: Dice) -> int:
        return dice.roll("drift")

    def strike(self, battle: Battle, attacker: int, target: int, situation: Situation) -> Strike:
        return strike_of(battle, self.data, attacker, target, situation)

    def blows(self, battle: Battle, figure: int, foe: int, situation: Situation) -> list[Strike]:
        if figure in battle.allies():
            return [self.strike(battle, figure, foe, situation)] * (1 + situation.extra)
        return [
            self.strike(battle, figure, foe, situation._replace(pressed=situation.pressed + n))
            for n in range(stat(battle, figure, "blows"))
        ]

    def speed(self, battle: Battle, figure: int, charging: bool) -> int:
        return 0  # Only one side strikes in a melee.

    def goes_down(self, battle: Battle, survivor: int, excess: int) -> Health:
        return Health(0, "fallen")  # The undead do not bleed.
