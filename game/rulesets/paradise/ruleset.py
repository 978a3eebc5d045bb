"""The `paradise` side of the ruleset seam."""

from collections.abc import Mapping, Sequence

from game.board.board import Terrain
from game.content.content import Content
from game.dice.dice import Dice, pool
from game.engine.battle import Battle
from game.engine.ruleset import Stat, Test
from game.engine.strike import Situation, Strike
from game.language import tr, trc, trn
from game.model.components import Health, Sheet, Turn, Weapon
from game.model.orders import Hide, Order, Use
from game.model.roster import Recruit
from game.rulesets.paradise import obstacles, powers, queries, stealth
from game.rulesets.paradise.characters import PLAIN, ParadiseCharacters
from game.rulesets.paradise.check import KEPT, LABEL
from game.rulesets.paradise.queries import check_of, stat
from game.rulesets.paradise.strike import strike_of

_HOOKS = (
    queries.pay_tokens,
    queries.regain_tokens,
    powers.make_a_scene,
    stealth.share_hiding,
    stealth.stop_sneaking,
    obstacles.post_orbreys,
)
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


class Paradise(ParadiseCharacters):
    wounds_name = tr("Flesh")

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self.abilities = {**obstacles.ABILITIES, **powers.ABILITIES, "sneak": stealth.SNEAK}
        self.hooks = {hook.__name__: hook for hook in _HOOKS}
        self.actions = self.book.actions
        self.rolls = {LABEL: 6}
        self.words = {LABEL: trc("roll", "check")} | {key: skill.name for key, skill in self.book.skills.items()}
        self.words |= {how: approach.name for how, approach in obstacles.APPROACHES.items()}
        self.ready_made = [Recruit(made.name, made.kind, set=dict(made.points)) for made in self.book.squad]
        self.classes = {kind: entry.name for kind, entry in self.book.classes.items()} | {PLAIN: tr("Reawakened")}
        self.fuel_tank = self.weapons["fuel_tank"]

    def stats(self, battle: Battle, figure: int) -> dict[str, int]:
        stats = {name: stat(battle, figure, name) for name in battle.get(figure, Sheet).stats}
        return stats | {"tokens": queries.tokens_left(battle, figure)} if "tokens" in stats else stats

    def boxes(self, stats: Mapping[str, int]) -> list[Stat]:
        return [
            Stat(skill.name, f"{stats[key]:+}", " ".join((tr("{skill}, added to 3D6.", skill=skill.name), skill.text)))
            for key, skill in self.book.skills.items()
        ]

    def card(self, battle: Battle, figure: int) -> list[Stat]:
        stats = self.stats(battle, figure)
        if "target" in stats:
            stats["flesh"] = battle.get(figure, Health).wounds
            return [Stat(label, str(stats[key]), text) for key, (label, text) in _FERAL.items()]
        held = tr("{left} of {full} left.", left=stats["tokens"], full=stat(battle, figure, "tokens"))
        return [*self.boxes(stats), Stat(trc("stat", "Tokens"), str(stats["tokens"]), f"{held} {TOKENS}")]

    def harm_words(self, amount: int) -> str:
        return trn("{n} harm", "{n} harm", amount)

    def wounds_words(self, amount: int) -> str:
        return trn("{n} flesh", "{n} flesh", amount)

    def describe(self, weapon: Weapon) -> str:
        return trn('{inches}", {n} check', '{inches}", {n} checks', weapon.shots, inches=f"{weapon.range:g}")

    def close_weapon(self, battle: Battle, survivor: int) -> str:
        return tr("Fists")

    def describe_cover(self, cover: Terrain) -> str:
        return tr("advantage")

    def initiative(self, battle: Battle, figure: int, dice: Dice) -> int:
        if figure not in battle.allies():
            return stat(battle, figure, "target")
        return sum(pool(dice, "initiative", KEPT)) + stat(battle, figure, "dodge")

    def run_roll(self, dice: Dice) -> int:
        return 0

    def allowance(self, battle: Battle, survivor: int, turn: Turn) -> float:
        return battle.trait_value(survivor, "move", self.book.body.run if turn.moves else battle.numbers.movement.move)

    def vet(self, battle: Battle, survivor: int, order: Order) -> None:
        if isinstance(order, Use):
            queries.need_tokens(battle, survivor, order.what)
        elif isinstance(order, Hide):
            stealth.hiding(battle, survivor)

    def test(self, battle: Battle, test: Test, dice: Dice) -> bool:
        """Hiding is the only common test left: gates and the fallen have abilities of their own."""
        trying = stealth.hiding(battle, test.survivor)
        return trying is None or trying.check.roll(dice)

    def keeps_nerve(self, battle: Battle, survivor: int, modifier: int, dice: Dice) -> bool:
        nerve = check_of(battle, survivor, "will", self.book.targets.nerve)
        return nerve._replace(bonus=nerve.bonus + modifier).roll(dice)

    def nerve_causes(self, battle: Battle, survivor: int) -> Sequence[str]:
        return ()

    def finds(self, battle: Battle, mob: int, hider: int, dice: Dice) -> bool:
        return not check_of(battle, hider, "sneak", queries.target_of(battle, mob), defends=True).roll(dice)

    def pulls_down(self, battle: Battle, figure: int, survivor: int, dice: Dice) -> bool:
        hold = check_of(battle, survivor, "force", stat(battle, figure, "target"), defends=True)
        return not hold.roll(dice)

    def drift(self, battle: Battle, shooter: int, dice: Dice) -> int:
        return dice.roll("drift")

    def strike(self, battle: Battle, attacker: int, target: int, situation: Situation) -> Strike:
        return strike_of(battle, self.book, attacker, target, situation)

    def blows(self, battle: Battle, figure: int, foe: int, situation: Situation) -> list[Strike]:
        if figure in battle.allies():
            return [self.strike(battle, figure, foe, situation)] * (1 + situation.extra)
        return [
            self.strike(battle, figure, foe, situation._replace(pressed=situation.pressed + n))
            for n in range(stat(battle, figure, "blows"))
        ]

    def speed(self, battle: Battle, figure: int, charging: bool) -> int:
        return 0  # only one side strikes in a melee

    def goes_down(self, battle: Battle, survivor: int, excess: int) -> Health:
        return Health(0, "fallen")  # the dead do not bleed
