"""The state of play that checks and abilities ask about: skills, target numbers, who is at hand, and Action Tokens."""

from bisect import bisect_right

from game.board.board import Cell
from game.content.goals import first_task
from game.engine.battle import Battle
from game.engine.ruleset import Facts
from game.language import tr, trn
from game.model.components import Sheet
from game.model.events import Remark
from game.model.orders import Refused
from game.rulesets.paradise.check import ParadiseCheck
from game.rulesets.paradise.schema import data_of

_SPENT = "tokens spent"


def stat(battle: Battle, figure: int, name: str) -> int:
    base = battle.get(figure, Sheet).stats[name]
    if name == "target":
        targets, mission = data_of(battle.content).targets, battle.mission
        base += bisect_right(targets.raised_at, battle.terms.level)
        base += targets.by_task.get(first_task(mission), 0) if mission else 0
    return int(battle.trait_value(figure, name, base))


def check_of(
    battle: Battle,
    survivor: int,
    skill: str,
    target: int,
    helps: tuple[str, ...] = (),
    hinders: tuple[str, ...] = (),
    defends: bool = False,
) -> ParadiseCheck:
    name = data_of(battle.content).skills[skill].name
    return ParadiseCheck(skill, name, stat(battle, survivor, skill), target, helps, hinders, defends)


def target_of(battle: Battle, mob: int) -> int:
    """Return the target number of the mob's most dangerous figure."""
    return max(stat(battle, figure, "target") for figure in battle.members(mob))


def helper_at(battle: Battle, survivor: int, *cells: Cell) -> int | None:
    """Return a standing ally next to any of the cells.

    Doors are ignored, so that a charge's preview is still true after the charge.
    """
    floor = battle.board.floor
    for ally in battle.humans("standing"):
        spot = battle.cell(ally)
        for cell in cells if ally != survivor else ():
            if abs(spot[0] - cell[0]) <= 1 and abs(spot[1] - cell[1]) <= 1 and floor(spot) == floor(cell):
                return ally
    return None


def assistance(battle: Battle, helper: int | None) -> tuple[str, ...]:
    return (tr("{name} assists", name=battle.name(helper)),) if helper else ()


def is_tactical(battle: Battle) -> bool:
    return any(map(battle.members, battle.hunting_mobs()))


def tokens_left(battle: Battle, survivor: int) -> int:
    return stat(battle, survivor, "tokens") - battle.tally(survivor, _SPENT)


def price_of(battle: Battle, what: str) -> int:
    power = data_of(battle.content).powers.get(what)
    return power.cost if power and is_tactical(battle) else 0


def need_tokens(battle: Battle, survivor: int, what: str) -> None:
    if what in battle.traits(survivor) and (price := price_of(battle, what)) > (left := tokens_left(battle, survivor)):
        raise Refused(
            trn(
                "It costs {n} Action Token while a mob hunts, and {name} has {left}.",
                "It costs {n} Action Tokens while a mob hunts, and {name} has {left}.",
                price,
                name=battle.name(survivor),
                left=left,
            )
        )


def pay_tokens(battle: Battle, survivor: int, facts: Facts) -> bool:
    if facts["what"] in data_of(battle.content).powers:
        price, name = price_of(battle, facts["what"]), battle.content.traits[facts["what"]].name
        battle.tally(survivor, _SPENT, price)
        paid = trn(
            "{who} uses {ability}, for {n} Action Token.",
            "{who} uses {ability}, for {n} Action Tokens.",
            price,
            ability=name,
        )
        battle.emit(Remark(paid if price else tr("{who} uses {ability}.", ability=name), survivor))
    return False


def regain_tokens(battle: Battle, survivor: int, facts: Facts) -> bool:
    if spent := battle.tally(survivor, _SPENT):
        regained = int(battle.trait_value(survivor, "regains", 1)) if is_tactical(battle) else spent
        battle.set_tally(survivor, _SPENT, max(0, spent - regained))
    return False
