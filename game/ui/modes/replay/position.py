"""A record being watched: where it has got to, and the marks on its timeline."""

from bisect import bisect_left, bisect_right
from itertools import pairwise

from game.model import events
from game.model.components import Turn
from game.model.round_state import AskBuy
from game.session.record import Record
from game.storage.archive import Files


class ReplayPosition:
    def __init__(self, record: Record, files: Files) -> None:
        self.record, self.files, self.states = record, files, record.states()
        self.length = len(record.entries)
        self.position = 0  # how many entries have been played
        self.playing = True
        self.held: int | None = None  # where the timeline's knob is being dragged
        rounds = [state.flow.round for state in self.states]
        starts = [n for n, (was, now) in enumerate(pairwise(rounds), 1) if was != now]
        self.rounds = [0, *map(self._after_masters_turn, starts)]
        squad = {n for n, parts in enumerate(record.start.entities, 1) if any(isinstance(p, Turn) for p in parts)}
        self.losses = [
            n
            for n, entry in enumerate(record.entries, 1)
            for event in entry.events
            if isinstance(event, events.HealthChanged) and event.who in squad and event.status != event.was
            if event.status in ("fallen", "dead")
        ]

    def _after_masters_turn(self, position: int) -> int:
        """A round has no turn order, and nobody for the camera to follow, until the Master's turn is over."""
        while position < self.length and isinstance(self.states[position].flow.prompt, AskBuy):
            position += 1
        return position

    def board_at(self, position: int) -> int:
        return self.states[position].flow.board

    @property
    def round_before(self) -> int:
        return self.rounds[max(0, bisect_left(self.rounds, self.position) - 1)]

    @property
    def round_after(self) -> int:
        return [*self.rounds, self.length][bisect_right(self.rounds, self.position)]
