"""Helpers that set up battles with a person in the Master's seat."""

from msgspec.structs import replace
from tabletop import Table, table

from game.launch.skirmish import Skirmish, launch_skirmish
from game.model.orders import Delegate, Done, End
from game.model.round_state import AskBuy, AskSteer
from game.model.seats import seating_for
from game.session.master_preview import preview_mob_turn


class Versus(Table):
    def give(self, order):
        self.session.give(order)
        return self

    def to_prompt(self, kind=AskSteer):
        while not isinstance(self.prompt, kind):
            self.end()
        return self

    def to_masters_turn(self):
        """Play on to the Master's next turn after the first round, buying no horde and steering nothing."""
        while not isinstance(self.prompt, AskBuy) or self.round == 1:
            self.give(Done() if isinstance(self.prompt, AskBuy) else Delegate() if self.prompt else End())
        return self

    def preview_turn(self, order=None):
        return preview_mob_turn(self.battle, order)

    @property
    def prompt(self):
        return self.battle.flow.prompt


def versus(picture, **more):
    session = table(picture, **more).session
    start = session.battle.snapshot()
    session.battle.restore(replace(start, terms=replace(start.terms, master="human")))
    return Versus(session)


def mission(name="arrival", director=True, **more):
    return Versus(launch_skirmish(Skirmish(name, director=director, seating=seating_for(1, True), **more)).session)
