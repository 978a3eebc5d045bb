"""The Zombie Master's bots. They give a person's orders, and know only what a person in that seat would.

None keeps any state, so a saved, rewound or replayed battle goes on in the same way.
"""

from game.ai.master.bot import MasterBot
from game.ai.master.paced import Paced
from game.ai.master.random_master import RandomMaster
from game.ai.master.ruthless import Ruthless
from game.engine.battle import Battle
from game.errors import BadInput, unknown
from game.model.orders import Order

MASTERS: dict[str, MasterBot] = {"paced": Paced(), "ruthless": Ruthless(), "random": RandomMaster()}


def checked_name(name: str) -> str:
    if name not in MASTERS:
        raise BadInput(unknown("Master bot", name, MASTERS))
    return name


def master_of(battle: Battle) -> MasterBot:
    return MASTERS[checked_name(battle.terms.master_bot)]


def masters_order(battle: Battle) -> Order:
    return master_of(battle).decide(battle).order
