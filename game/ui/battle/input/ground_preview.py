"""Works out, a step at a time, the fills on the ground and where the hovered march would halt."""

from collections.abc import Generator

from game.ai.march_preview import MarchHalt, foresee_march
from game.board.board import Cell
from game.engine.battle import Battle
from game.systems.ground_risks import GroundRisks, survey_ground
from game.ui.battle.input.threat_preview import ThreatPreview


class GroundPreview:
    """Is valid until the battle changes."""

    def __init__(self, battle: Battle, threats: ThreatPreview) -> None:
        self._battle = battle
        self.risks: GroundRisks | None = None  # This is None until it has been worked out.
        self.halts: dict[Cell, MarchHalt | None] = {}  # A place has None if the march would get there.
        self._survey = self._surveying(threats) if battle.flow.active else None
        self._march: tuple[Cell, Generator[None, None, None]] | None = None

    @property
    def pending(self) -> bool:
        return bool(self._survey or self._march)

    def ask_march(self, place: Cell | None) -> None:
        """Name the place to work on, in place of any that was asked about before."""
        if place is None or place in self.halts:
            self._march = None
        elif self._march is None or self._march[0] != place:
            self._march = place, self._marching(place)

    def step(self) -> None:
        if steps := self._survey or (self._march and self._march[1]):
            next(steps, None)

    def _surveying(self, threats: ThreatPreview) -> Generator[None, None, None]:
        moves = threats.moves
        yield
        self.risks = yield from survey_ground(self._battle, None if isinstance(moves, str) else moves)
        self._survey = None

    def _marching(self, place: Cell) -> Generator[None, None, None]:
        self.halts[place] = yield from foresee_march(self._battle, place)
        self._march = None
