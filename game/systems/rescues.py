"""Notes who has saved whom, so that a campaign can grow bonds between them."""

from game.engine.battle import Battle
from game.systems.adjacency import foes_beside


def note_rescue(battle: Battle, helper: int, patient: int) -> None:
    """Call this just before the help is given. It counts if the patient has fallen or is in a melee."""
    if helper != patient and (battle.status(patient) == "fallen" or foes_beside(battle, patient)):
        battle.set_tally(patient, "saved_by", helper)


def saviour_of(battle: Battle, survivor: int) -> int:
    """Return whoever last saved the survivor, or 0."""
    return battle.tally(survivor, "saved_by")
