"""Tables with a person in the Master's seat."""

from msgspec.structs import replace
from tabletop import Table, table

from game.model.flow import AskSteer
from game.model.seats import seating_for
from game.session.rehearsal import rehearse
from game.tiled.staging import Skirmish, stage_skirmish


class Versus(Table):
    def give(self, order):
        self.session.give(order)
        return self

    def to_prompt(self, kind=AskSteer):
        while not isinstance(self.prompt, kind):
            self.end()
        return self

    def rehearse(self, order=None):
        return rehearse(self.battle, order)

    @property
    def prompt(self):
        return self.battle.flow.prompt


def versus(picture, **more):
    session = table(picture, **more).session
    session.battle.terms = replace(session.battle.terms, master="human")
    return Versus(session)


def mission(name="arrival", director=True, **more):
    return Versus(stage_skirmish(Skirmish(name, director=director, seating=seating_for(1, True), **more)).session)
