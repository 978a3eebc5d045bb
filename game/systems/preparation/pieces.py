"""The squad's pieces: where they are, where each may go, and how one is moved."""

from game.board.board import DOORWAYS, Cell, Terrain
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Barricade, Trap, Weapon
from game.model.events import BarricadeChanged, MarkerPlaced, Positioned
from game.model.orders import Piece
from game.systems.adjacency import gap
from game.systems.markers import markers_of
from game.systems.preparation.area import preparation_of
from game.systems.volleys import ground_under

_FROM_THE_UNDEAD = 2.0  # inches, so that no battle begins in contact or with a mob on a trap


def trap_weapon(battle: Battle) -> Weapon:
    return battle.ruleset.characters.weapon("frag_trap")


def blast_of(battle: Battle, trap: Cell) -> frozenset[Cell]:
    """Return the cells that a trap on this cell would blast."""
    return ground_under(battle, trap, trap_weapon(battle), trap)


def placed(battle: Battle, piece: Piece) -> dict[Cell, int]:
    """Return the pieces of one sort that are on the board, by their cells."""
    if piece == "survivor":
        return {battle.cell(who): who for who in battle.humans("standing")}
    if piece == "barricade":
        return {battle.get(one, Barricade).cell: one for one in battle.world.having(Barricade)}
    return {battle.get(one, Trap).cell: one for one in battle.world.having(Trap)}


def allowance(battle: Battle, piece: Piece) -> int:
    terms = preparation_of(battle)
    assert terms is not None
    return {"survivor": len(battle.humans("standing")), "barricade": terms.barricades, "trap": terms.traps}[piece]


def left_to_place(battle: Battle, piece: Piece) -> int:
    return allowance(battle, piece) - len(placed(battle, piece))


def objection(battle: Battle, piece: Piece, cell: Cell) -> str | None:
    """Return why a piece cannot go on this cell of the area, if it cannot."""
    letter = battle.layout.letter(cell)
    if letter in DOORWAYS or (piece == "barricade" and _is_before_a_door(battle, cell)):
        return tr("That would block a door.")
    if letter == Terrain.LADDER or (piece == "barricade" and _is_a_ladders_head(battle, cell)):
        return tr("That would block a ladder.")
    if cell in battle.occupant:
        return tr("{name} is there.", name=battle.name(battle.mob_of(battle.occupant[cell]) or battle.occupant[cell]))
    if cell in placed(battle, "barricade"):
        return tr("A barricade is there.")
    if cell in placed(battle, "trap"):
        return tr("A trap is there.")
    if any(spot == cell for _, spot in markers_of(battle).values()):
        return tr("Something lies there.")
    if piece == "barricade" and letter != Terrain.OPEN:
        return tr("A barricade needs clear ground.")
    if any(gap(battle.cells(mob), cell) < _FROM_THE_UNDEAD for mob in battle.mobs()):
        return tr("That is too near the undead.")
    return None


def _sides(battle: Battle, cell: Cell) -> list[Cell]:
    return [near for near in battle.ground.around(cell) if near[0] == cell[0] or near[1] == cell[1]]


def _is_before_a_door(battle: Battle, cell: Cell) -> bool:
    board = battle.layout
    return any(
        board.letter(near) in DOORWAYS and board.floor(near) == board.floor(cell) for near in _sides(battle, cell)
    )


def _is_a_ladders_head(battle: Battle, cell: Cell) -> bool:
    board = battle.layout
    ladders = (near for near in _sides(battle, cell) if board.letter(near) == Terrain.LADDER)
    return any(board.floor(ladder) + 1 == board.floor(cell) for ladder in ladders)


def put(battle: Battle, piece: Piece, origin: Cell | None, to: Cell | None) -> None:
    """Move a piece, without checking. None stands for the squad's stock."""
    entity = placed(battle, piece)[origin] if origin else battle.world.create()
    if piece == "survivor":
        assert to is not None
        battle.place(entity, to)
        battle.emit(Positioned(entity, to))
    elif piece == "barricade":
        if origin:
            battle.world.drop(entity, Barricade)
            battle.emit(BarricadeChanged(origin, stands=False))
        if to:
            battle.world.put(entity, Barricade(to))
            battle.emit(BarricadeChanged(to, stands=True))
        battle.refresh_ground()
    else:
        if to:
            battle.world.put(entity, Trap(to, trap_weapon(battle), battle.humans()[0]))
        else:
            battle.world.drop(entity, Trap)
        battle.emit(MarkerPlaced(entity, "trap", to))
