"""Brings the battle screen to a point of a record, with the log, stains and corpses that it had there."""

from collections.abc import Sequence

from game.engine.snapshot import Snapshot
from game.model import events
from game.session.record import Record
from game.ui.battle.scene import BattleScene


def seek_to(scene: BattleScene, record: Record, states: Sequence[Snapshot], position: int) -> None:
    """Show the battle after `position` entries of the record. `states` holds the battle after each entry."""
    battle, view, playback = scene.session.battle, scene.view, scene.playback
    first = next(n for n, state in enumerate(states) if state.flow.board == states[position].flow.board)
    scene.sweep()
    battle.restore(states[first])
    view.match(battle)
    for figure in view.figures.values():
        figure.elsewhere = figure.status == "dead"
    playback.recount(list(record.entries[first - 1].events if first else record.opening))
    # As in play, the battle may be ahead of the events, so it is restored only once a round.
    batch: list[events.Event] = []
    for number in range(first + 1, position + 1):
        batch += record.entries[number - 1].events
        if number == position or states[number].flow.round != states[number - 1].flow.round:
            battle.restore(states[number])
            playback.push(batch)
            playback.skip()
            batch = []
    view.match(battle)
    scene.animator.hush()
    playback.undead_turn.clear()
    if position != first:  # At the start of a board, its opening lines are still to be read.
        playback.dialogue.clear()
