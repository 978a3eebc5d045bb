"""What every Master bot has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from game.ai.bot import Decision
from game.ai.master.board_reading import BoardReading
from game.engine.battle import Battle
from game.language import tr
from game.model.orders import Done
from game.session.legal_orders import plan_or_none
from game.systems.master.buying import is_mustering


class MasterBot(ABC):
    name: str
    about: str

    @abstractmethod
    def plan(self, reading: BoardReading) -> str:
        """Return what it means to do, as a sentence for someone who is watching."""

    @abstractmethod
    def muster(self, reading: BoardReading) -> Iterator[Decision]:
        """Yield the starting mobs that it would buy next, the best first."""

    @abstractmethod
    def wishes(self, reading: BoardReading) -> Iterator[Decision]:
        """Yield the orders that it would give next in a later round, the best first."""

    def decide(self, battle: Battle) -> Decision:
        """Return the first of its wishes that the rules accept, or else end the turn."""
        reading = BoardReading(battle)
        if is_mustering(battle):
            wishes, done = self.muster(reading), tr("The horde is in place.")
        else:
            wishes, done = self.wishes(reading), self.plan(reading)
        return next((wish for wish in wishes if plan_or_none(battle, wish.order)), Decision(Done(), done))
