"""Buys mobs for the Zombie Master: the starting horde face up, and later ones face down among bluffs."""

from game.board.board import Board, Cell
from game.caches import battle_cache
from game.engine.battle import Battle
from game.language import tr, trn
from game.model.components import Contact
from game.model.events import MarkerPlaced
from game.model.orders import Lay, Refused
from game.model.round_state import AskBuy
from game.systems.adjacency import gap
from game.systems.master.deployment import MOB_SPACING, formation_at, starting_ground
from game.systems.master.face_down_markers import directors_markers
from game.systems.master.offers import Offer, offers, shortfall, usual_size
from game.systems.master.spawning import beyond, raise_bought
from game.systems.zones import zones_of


def is_mustering(battle: Battle) -> bool:
    """Return whether the Master is choosing the starting horde."""
    return isinstance(battle.flow.prompt, AskBuy) and battle.flow.board_round == 1


def entrances(battle: Battle) -> frozenset[Cell]:
    """Return the edges and the insides of buildings, wherever the squad is."""
    from_base = battle.mission is not None and battle.mission.start == "base"
    return _entrances(battle.layout, battle.numbers.master.margin, from_base)


@battle_cache(4)
def _entrances(board: Board, margin: float, from_base: bool) -> frozenset[Cell]:
    where = zones_of(board, margin, from_base)
    return frozenset(where.edges).union(*where.buildings)


def ways_in(battle: Battle) -> list[Cell]:
    """Return the cells where a purchase may go now."""
    if is_mustering(battle):
        leads = _leads(battle)
        return [cell for cell in starting_ground(battle) if gap(leads, cell) >= MOB_SPACING]
    return [cell for cell in sorted(entrances(battle)) if is_way_in(battle, cell)]


def is_way_in(battle: Battle, cell: Cell) -> bool:
    free = cell in entrances(battle) and cell not in battle.occupant and battle.ground.can_stand(cell)
    return free and bool(beyond(battle, [cell], battle.numbers.director.distance))


def _leads(battle: Battle) -> list[Cell]:
    return [cell for mob in battle.mobs() for cell in battle.cells(mob)[:1]]


def order_for(offer: Offer, cell: Cell, waits: bool = False) -> Lay:
    return Lay(cell, offer.kind, offer.size, offer.boss, waits)


def markers_left(battle: Battle) -> int:
    """Return how many more markers may be laid in this round."""
    ask = battle.flow.prompt
    assert isinstance(ask, AskBuy)
    return battle.numbers.director.markers_a_round - len(directors_markers(battle)) + ask.markers


def vet(battle: Battle, order: Lay) -> tuple[Offer, list[Cell]]:
    """Return what the order buys and the cells that it would take, or raise Refused."""
    size = order.size or (usual_size(battle, order.kind) if order.kind in battle.content.undead else 0)
    offer = next(
        (one for one in offers(battle) if (one.kind, one.size, one.boss) == (order.kind, size, order.boss)), None
    )
    if offer is None:
        raise Refused(tr("No such mob is for sale."))
    if reason := shortfall(battle, offer):
        raise Refused(reason)
    return offer, _vet_start(battle, order.to, offer) if is_mustering(battle) else _vet_marker(battle, order.to)


def _vet_start(battle: Battle, cell: Cell, offer: Offer) -> list[Cell]:
    assert battle.mission
    inches = battle.mission.distance
    if cell not in starting_ground(battle):
        text = tr(
            'The starting horde stands in its own ground, {inches}" or more from the squad.', inches=f"{inches:g}"
        )
        raise Refused(text)
    if gap(_leads(battle), cell) < MOB_SPACING:
        raise Refused(tr('The starting mobs stand {inches}" or more apart.', inches=f"{MOB_SPACING:g}"))
    return formation_at(battle, cell, offer.size, inches)


def _vet_marker(battle: Battle, cell: Cell) -> list[Cell]:
    numbers = battle.numbers.director
    if markers_left(battle) <= 0:
        most = numbers.markers_a_round
        raise Refused(trn("Only {n} marker may be laid in a round.", "Only {n} markers may be laid in a round.", most))
    if not is_way_in(battle, cell):
        inches = f"{numbers.distance:g}"
        raise Refused(
            tr(
                'A marker goes on an edge or in a building, {inches}" or more from any survivor or civilian.',
                inches=inches,
            )
        )
    if any(battle.get(marker, Contact).cell == cell for marker in battle.world.having(Contact)):
        raise Refused(tr("A marker lies there already."))
    return [cell]


def buy(battle: Battle, offer: Offer, cells: list[Cell], waits: bool) -> None:
    if is_mustering(battle):
        assert offer.kind
        battle.update_master(horde=battle.flow.master.horde - offer.price)
        raise_bought(battle, offer.kind, offer.boss, cells, "start")
        return
    _pay(battle, offer.price)
    contact = Contact(cells[0], offer.kind, size=offer.size, boss=offer.boss, waits=waits)
    battle.emit(MarkerPlaced(battle.world.create(contact), "contact", cells[0]))


def _pay(battle: Battle, price: float) -> None:
    """Where a mission counts its mobs, each usual mob's worth of points counts as one."""
    flow, usual = battle.flow, battle.numbers.director.usual_price
    counted = int((flow.master.spent + price) // usual - flow.master.spent // usual)
    battle.update_flow(budget=flow.budget - price, mobs_due=flow.mobs_due and max(0, flow.mobs_due - counted))
    overshot = max(0, counted - flow.mobs_due) if flow.mobs_due else 0
    battle.update_master(spent=flow.master.spent + price, overshot=overshot)


def points_allowed(battle: Battle) -> float | None:
    """Return how many more points use up the mission's mobs, or None if it does not count them."""
    due, usual = battle.flow.mobs_due, battle.numbers.director.usual_price
    return due and due * usual - battle.flow.master.spent % usual


def mobs_face_down(battle: Battle) -> int:
    return sum(battle.get(marker, Contact).kind is not None for marker in directors_markers(battle))


def mobs_yet_to_show(battle: Battle) -> int | None:
    """Return how many usual mobs' worth the mission still has, or None if it does not count them.

    What lies face down is counted as if it were not yet bought, so that the count gives no bluff away.
    """
    if battle.flow.mobs_due is None:
        return None
    prices = {(offer.kind, offer.size, offer.boss): offer.price for offer in offers(battle)}
    markers = (battle.get(marker, Contact) for marker in directors_markers(battle))
    hidden = sum(prices.get((one.kind, one.size, one.boss), 0) for one in markers)
    spent, usual = battle.flow.master.spent, battle.numbers.director.usual_price
    unseen = int(spent // usual - max(0, spent - hidden) // usual)
    return battle.flow.mobs_due + max(0, unseen - battle.flow.master.overshot)
