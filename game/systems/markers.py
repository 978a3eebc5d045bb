"""Lists the markers on the board as the squad sees them. Nothing here tells what lies under a face-down one."""

from game.board.board import Cell
from game.engine.battle import Battle
from game.model.components import (
    Cache,
    Contact,
    Decoy,
    Fire,
    Pickup,
    Trap,
)


def markers_of(battle: Battle) -> dict[int, tuple[str, Cell]]:
    having, get = battle.world.having, battle.get
    contacts = {n: get(n, Contact) for n in having(Contact)}
    markers = {n: ("sleepers" if contact.asleep else "contact", contact.cell) for n, contact in contacts.items()}
    markers |= {n: ("cache", get(n, Cache).cell) for n in having(Cache)}
    markers |= {n: (get(n, Pickup).kind, get(n, Pickup).cell) for n in having(Pickup)}
    markers |= {n: ("trap", get(n, Trap).cell) for n in having(Trap)}
    markers |= {n: ("fire", get(n, Fire).cell) for n in having(Fire)}
    return markers | {n: (get(n, Decoy).kind, get(n, Decoy).cell) for n in having(Decoy)}
