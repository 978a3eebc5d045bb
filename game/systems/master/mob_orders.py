"""The Zombie Master's orders to mobs on the board: sending an idle one somewhere, and parting a boss from its mob."""

from game.board.board import Cell
from game.engine.battle import Battle
from game.errors import unknown
from game.language import tr
from game.model.components import Mob
from game.model.events import Remark
from game.model.orders import Refused
from game.systems.alerting import search
from game.systems.entity_factory import split_off_boss
from game.systems.initiative import postpone
from game.systems.noticing import dozing, is_keen, lure_of
from game.systems.zones import ANY_WAY


def mob_called(battle: Battle, handle: str | None) -> int:
    mobs = {battle.handle(mob): mob for mob in battle.mobs() if battle.members(mob)}
    if handle not in mobs:
        raise Refused(unknown("mob", handle or "", mobs))
    return mobs[handle]


def why_not_sent(battle: Battle, mob: int) -> str | None:
    name = battle.name(mob)
    if battle.flow.board_round == 1:
        return tr("No mob is sent anywhere in the first round.")
    if battle.flow.master.sent_in == battle.flow.round:
        return tr("Only one mob may be sent in a round.")
    if battle.get(mob, Mob).state == "hunting" or is_keen(battle, mob):
        return tr("{mob} is hunting, and will not be turned.", mob=name)
    if lure_of(battle, mob):
        return tr("{mob} is drawn by a lure.", mob=name)
    if dozing(battle, mob) or battle.trait_value(mob, "waits"):
        return tr("{mob} stays where it is.", mob=name)
    return None


def idle_mobs(battle: Battle) -> list[int]:
    """Return the mobs that may be sent somewhere now."""
    return [mob for mob in battle.mobs() if battle.members(mob) and not why_not_sent(battle, mob)]


def vet_sending(battle: Battle, mob: int, cell: Cell) -> None:
    if reason := why_not_sent(battle, mob):
        raise Refused(reason)
    regions = battle.ground.paths(ANY_WAY).regions()
    if not (battle.ground.can_stand(cell) and regions[cell] == regions[battle.cells(mob)[0]]):
        raise Refused(tr("{mob} cannot get there.", mob=battle.name(mob)))


def send(battle: Battle, mob: int, cell: Cell) -> None:
    """The mob acts last, so that every survivor has a turn in which to see where it is going."""
    battle.update_master(sent_in=battle.flow.round)
    battle.emit(Remark(tr("The Zombie Master sends {who} to search."), mob))
    search(battle, mob, cell)
    postpone(battle, mob)


def can_part(battle: Battle, mob: int) -> bool:
    return bool(battle.bosses(mob)) and len(battle.members(mob)) > 1


def vet_parting(battle: Battle, mob: int) -> None:
    if not can_part(battle, mob):
        raise Refused(tr("{mob} has no boss to part with.", mob=battle.name(mob)))


def part(battle: Battle, mob: int) -> None:
    """Both act last, since neither will do what the squad was shown."""
    split_off_boss(battle, battle.bosses(mob)[0], mob)
    postpone(battle, mob)
