"""Works out how urgent the music should be, from what the screen has shown."""

from game.engine.battle import Battle
from game.systems.adjacency import gap
from game.systems.master.tension import tension_after, tension_of
from game.ui.battle.playback.view import BattleView, FigureView

FULL_ALARM = 4  # levels
TENSION_WEIGHT = 2  # With a full alarm and a hunt, the music peaks at the tension at which the paced Master lets up.


class Mood:
    """Adds up the alarm, the hunt and the tension.

    The Master's own figure for the tension runs ahead of the screen, changes once a round and needs the director. So
    its formula is applied here to the view.
    """

    def __init__(self, battle: Battle, view: BattleView) -> None:
        """Start from a view that shows the battle as it is."""
        self._battle, self._numbers = battle, battle.numbers
        self.value = 0.0  # for `Sound.set_mood`
        self.tension = self._tension_before = tension_of(battle)
        self._harm = 0.0  # in this round
        self._health: dict[int, int] = {}  # These are the wounds that each standing survivor had left when last seen.
        self._round, self._version = view.round, -1
        self.follow(view)

    def follow(self, view: BattleView) -> None:
        if view.version == self._version:
            return
        if view.round != self._round:
            if view.round != self._round + 1:  # A replay has jumped, and what went before says nothing of this round.
                self.tension, self._health = 0.0, {}
            self._tension_before, self._harm = self.tension, 0.0
        self._round, self._version = view.round, view.version
        self._follow_tension(view)
        alarm = min(1.0, view.alarm / (FULL_ALARM * self._numbers.alarm.level))
        is_hunted = any(mob.state == "hunting" for mob in view.mobs.values())
        self.value = alarm + is_hunted + TENSION_WEIGHT * self.tension

    def _follow_tension(self, view: BattleView) -> None:
        numbers = self._numbers.director.tension
        people = {who: view.figures[who] for who in self._battle.humans() if who in view.figures}
        self._harm += sum(self._harm_to(people[who], wounds) for who, wounds in self._health.items() if who in people)
        self._health = {who: one.wounds for who, one in people.items() if one.status == "standing"}
        squad = [people[who].cell for who in self._health]
        near = sum(gap(squad, one.cell) <= numbers.near for one in view.figures.values() if one.mob is not None)
        self.tension = tension_after(numbers, self._tension_before, self._harm, near, len(people))

    def _harm_to(self, survivor: FigureView, wounds_before: int) -> float:
        numbers = self._numbers.director.tension
        if survivor.status == "standing":
            return numbers.health * max(0, wounds_before - survivor.wounds) / survivor.full
        return numbers.health * wounds_before / survivor.full + numbers.fall
