"""Focus, Evade, Hide, Hold, and ending an activation or the mission."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile

from game.dice.explore import chance_of
from game.engine.battle import Battle
from game.engine.phrases import in_sentence
from game.engine.ruleset import Test
from game.errors import unknown
from game.language import tr
from game.model.components import Turn
from game.model.events import OrderSet
from game.model.orders import End, Evade, Focus, Hide, Hold, Refused, Withdraw
from game.model.round_state import NextInOrder
from game.systems.actions.plan import Plan, need_actions
from game.systems.adjacency import beside
from game.systems.alerting import update_noticing
from game.systems.ending import end
from game.systems.initiative import can_act
from game.systems.leaving import may_leave
from game.systems.noticing import is_sensed, noticeability_of, watcher_of
from game.systems.turns import finish

FOCUSED = "focused"
EVADING = "evading"
HIDDEN = "hidden"
HELD = "held"


class AssistedTest:
    """A survivor's test. An adjacent standing ally assists."""

    def __init__(self, battle: Battle, survivor: int, task: str) -> None:
        assisted = any(other in battle.humans("standing") for other in beside(battle, battle.cell(survivor)))
        edge = battle.trait_value(survivor, f"{task}_edge")
        self._battle, self._test = battle, Test(survivor, task, assisted or edge > 0, edge < 0)
        self.chance = chance_of(lambda dice: battle.ruleset.test(battle, self._test, dice))

    def roll(self) -> bool:
        battle, test = self._battle, self._test
        passed = battle.resolve(partial(battle.ruleset.test, battle, test))
        battle.trigger(test.survivor, "tested", task=test.task, passed=passed)
        return passed

    def plan(self, title: str, success: str, failure: str, reward: Callable[[], None]) -> Plan:
        """Return a plan that rolls the test, shows the result, and calls `reward` on a pass."""

        def perform() -> None:
            passed = self.roll()
            self._battle.show_roll(self._test.survivor, title, success if passed else failure, passed)
            if passed:
                reward()

        return Plan(perform, chance=self.chance)


def plan_condition(battle: Battle, survivor: int, trait: str) -> Plan:
    need_actions(battle, survivor)
    if trait in battle.traits(survivor):
        raise Refused(
            tr("Already {condition}: it does not stack.", condition=in_sentence(battle.content.traits[trait].name))
        )
    return Plan(lambda: battle.gain(survivor, trait))


def plan_focus(battle: Battle, survivor: int, order: Focus) -> Plan:
    return plan_condition(battle, survivor, battle.ruleset.actions["focus"].gives or FOCUSED)


def plan_evade(battle: Battle, survivor: int, order: Evade) -> Plan:
    return plan_condition(battle, survivor, battle.ruleset.actions["evade"].gives or EVADING)


def plan_hide(battle: Battle, survivor: int, order: Hide) -> Plan:
    plan_condition(battle, survivor, HIDDEN)
    cell = battle.cell(survivor)
    if not battle.ground.conceals(cell):
        raise Refused(tr("Nothing to hide behind: stand in or beside cover or a wall."))
    if is_sensed([watcher_of(battle, mob) for mob in battle.mobs()], noticeability_of(battle, survivor), cell):
        raise Refused(tr("A mob is near enough to sense you."))

    def hide() -> None:
        battle.gain(survivor, HIDDEN)
        update_noticing(battle, survivor)

    return AssistedTest(battle, survivor, "hide").plan(tr("Hide"), tr("hidden"), tr("still in view"), hide)


def later_places(battle: Battle) -> list[int]:
    """Return those whom the active survivor may let act first by holding."""
    later = (who for who in battle.flow.order[battle.flow.place + 1 :] if can_act(battle, who))
    return list(takewhile(lambda who: not battle.trait_value(who, "shambles"), later))


def plan_hold(battle: Battle, survivor: int, order: Hold) -> Plan:
    turn = battle.get(survivor, Turn)
    if turn.held:
        raise Refused(tr("Hold is allowed once a round."))
    if turn.acted:
        raise Refused(tr("Hold is allowed only before acting."))
    later = {battle.handle(who): who for who in later_places(battle)}
    if not later:
        raise Refused(tr("Nobody is left to wait for: a hold cannot pass the Slow mobs."))
    if order.after is not None and order.after not in later:
        raise Refused(unknown("later place", order.after, later))
    after = later[order.after] if order.after is not None else list(later.values())[-1]

    def perform() -> None:
        others = [who for who in battle.flow.order if who != survivor]
        others.insert(others.index(after) + 1, survivor)
        battle.change(survivor, Turn, held=True)
        battle.gain(survivor, HELD)
        battle.update_flow(order=tuple(others), active=None)
        battle.emit(OrderSet(battle.flow.order, battle.flow.place))
        battle.schedule(NextInOrder())

    return Plan(perform, actions=0)


def plan_end(battle: Battle, survivor: int, order: End) -> Plan:
    return Plan(lambda: finish(battle, survivor, may_leave(battle, survivor) and not order.stay), actions=0)


def plan_withdraw(battle: Battle, survivor: int, order: Withdraw) -> Plan:
    return Plan(lambda: end(battle, "lost", tr("The squad withdrew.")), actions=0)
