"""The bot that plays to win. It gives each order a worth, in which 1 is one survivor's whole health."""

from game.ai.bot import Bot, Thought, decided
from game.ai.mission_goal import MissionGoal, end_of_turn, is_hopeless, mission_goal_of, should_leave
from game.ai.veteran.abilities import abilities, tools
from game.ai.veteran.assessment import Assessment, ScoredOrder
from game.ai.veteran.attacks import attacks
from game.ai.veteran.free_orders import free_order
from game.ai.veteran.interactions import interactions
from game.ai.veteran.moves import moves
from game.ai.veteran.play_style import PlayStyle
from game.ai.veteran.stances import stances
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Turn
from game.model.orders import Withdraw

WORTH_DOING = 0.002

# The order matters: moves are compared with the attack that they would spoil, and stances with everything else.
# Tools are slow to score, so they come after moves, when more of them can be ruled out at once.
_ON_THE_SPOT = attacks, abilities, interactions, tools
_ANYTHING = attacks, abilities, interactions, moves, tools, stances


class Veteran(Bot):
    style = PlayStyle()

    def goal(self, battle: Battle, me: int) -> MissionGoal | None:
        return mission_goal_of(battle, me)

    def think(self, battle: Battle) -> Thought:
        me = battle.flow.active
        assert me is not None
        leaves, actions = should_leave(battle, me), battle.get(me, Turn).actions
        idle = tr("{who} finds nothing worth an action") if actions else tr("{who} is done")
        best = ScoredOrder(WORTH_DOING, end_of_turn(battle, me), tr("{who} gets out") if leaves else idle)
        if spoken := free_order(battle, me):
            best = spoken
        elif not leaves and is_hopeless(battle):
            best = ScoredOrder(0, Withdraw(), tr("{who} calls a withdrawal, since too few are left to get out"))
        elif actions:
            view = Assessment(battle, me, self.goal(battle, me), self.style)
            for source in _ON_THE_SPOT if leaves else _ANYTHING:
                yield None
                for option in source(view):
                    if option and option.worth > best.worth:
                        best, view.to_beat = option, option.worth
                    yield None
        yield decided(battle, best.order, best.reason)


class Handicapped(Veteran):
    def __init__(self, style: PlayStyle) -> None:
        self.style = style
