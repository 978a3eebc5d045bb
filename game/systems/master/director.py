"""The director: buys mobs from a threat budget, and sends them on face down among bluffs."""

from game.board.board import Cell
from game.engine.battle import Battle
from game.errors import unknown
from game.language import tr, trn
from game.model.components import Contact, Mob
from game.model.events import MarkerPlaced, Remark
from game.model.orders import Refused
from game.model.round_state import AskBuy
from game.systems.alarm import is_holding_out
from game.systems.master.face_down_markers import directors_markers, is_seen
from game.systems.master.spawning import beyond, difficulty_of, pick_spot, roll_kind
from game.systems.zones import zones

_BUSY = 2  # with this many mobs hunting, the director saves for longer


def earn(battle: Battle, usual_gap: float) -> None:
    """Pay the steady income.

    It is whole where the mission counts its mobs, which must all come, and for a person, who would be idle.
    """
    whole = is_holding_out(battle) or battle.flow.mobs_due is not None or battle.terms.master == "human"
    share = 1 if whole else battle.numbers.alarm.steady_share
    battle.update_flow(budget=battle.flow.budget + share * battle.numbers.director.usual_price / usual_gap)


def price_of(battle: Battle, kind: str | None) -> float:
    return battle.numbers.director.prices[kind] if kind else battle.numbers.director.bluff_price


def ways_in(battle: Battle) -> list[Cell]:
    where = zones(battle)
    cells = [*where.edges, *(cell for rooms in where.buildings for cell in rooms)]
    return [cell for cell in beyond(battle, cells, battle.numbers.director.distance) if cell not in battle.occupant]


def ask_to_buy(battle: Battle) -> None:
    """Ask the Master to buy, if a mob could be affordable as far as the squad knows.

    Going by the true budget would reveal which markers were bluffs.
    """
    hidden = (battle.get(marker, Contact).kind for marker in directors_markers(battle))
    at_most = battle.flow.budget + sum(price_of(battle, kind) - price_of(battle, None) for kind in hidden)
    if at_most < min(battle.numbers.director.prices.values()):
        battle.emit(Remark(tr("The Zombie Master cannot yet afford a mob.")))
    elif ways_in(battle):
        battle.update_flow(prompt=AskBuy(len(directors_markers(battle))))


def shortfall(battle: Battle, kind: str | None) -> str | None:
    """Return the reason why this cannot be bought now, or None if it can."""
    if kind and battle.flow.mobs_due == 0:
        return tr("The mission has no more mobs.")
    if price_of(battle, kind) > battle.flow.budget:
        price = f"{price_of(battle, kind):g}"
        return tr("It costs {price}, and the budget is {budget}.", price=price, budget=int(battle.flow.budget))
    return None


def vet(battle: Battle, cell: Cell, kind: str | None) -> None:
    numbers = battle.numbers.director
    if kind is not None and kind not in numbers.prices:
        raise Refused(unknown("kind of mob", kind, numbers.prices))
    if reason := shortfall(battle, kind):
        raise Refused(reason)
    if cell not in ways_in(battle):
        raise Refused(
            tr(
                'A marker goes on an edge or in a building, {inches}" or more from the squad.',
                inches=f"{numbers.distance:g}",
            )
        )
    if any(battle.get(marker, Contact).cell == cell for marker in battle.world.having(Contact)):
        raise Refused(tr("A marker lies there already."))


def buy(battle: Battle, cell: Cell, kind: str | None) -> None:
    _pay(battle, kind)
    _lay(battle, cell, kind)


def spend(battle: Battle) -> None:
    """Spend the budget for the computer, if the squad has a lull or the savings have grown large."""
    numbers, patience = battle.numbers.director, difficulty_of(battle).patience
    hunting = sum(battle.get(mob, Mob).state == "hunting" for mob in battle.mobs())
    if battle.flow.budget < numbers.usual_price * (patience + (hunting >= _BUSY)):
        return
    cells = ways_in(battle)
    cells = [cell for cell in cells if not is_seen(battle, cell)] or cells
    cheapest = min(numbers.prices, key=numbers.prices.__getitem__)
    wave: list[str | None] = []
    while cells and not shortfall(battle, cheapest):
        kind = roll_kind(battle)
        wave.append(cheapest if shortfall(battle, kind) else kind)
        _pay(battle, wave[-1])
        if not shortfall(battle, None) and battle.dice.passes("bluff", numbers.bluffs_on):
            _pay(battle, None)
            wave.append(None)
    # The markers are placed in the order of their cells, so that the order does not reveal a bluff.
    spots = [(pick_spot(battle, cells, difficulty_of(battle).cunning), kind) for kind in wave]
    for cell, hidden in sorted(spots, key=lambda pair: pair[0]):
        _lay(battle, cell, hidden)


def announce(battle: Battle, markers_before: int) -> None:
    if laid := len(directors_markers(battle)) - markers_before:
        text = trn(
            "The Zombie Master lays {n} marker face down.", "The Zombie Master lays {n} markers face down.", laid
        )
        battle.emit(Remark(text))


def mobs_face_down(battle: Battle) -> int:
    return sum(battle.get(marker, Contact).kind is not None for marker in directors_markers(battle))


def _pay(battle: Battle, kind: str | None) -> None:
    battle.update_flow(budget=battle.flow.budget - price_of(battle, kind))
    if kind and battle.flow.mobs_due:
        battle.update_flow(mobs_due=battle.flow.mobs_due - 1)


def _lay(battle: Battle, cell: Cell, kind: str | None) -> None:
    battle.emit(MarkerPlaced(battle.world.create(Contact(cell, kind)), "contact", cell))
