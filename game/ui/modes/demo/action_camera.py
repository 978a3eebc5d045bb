"""Points the demo's camera at what the Master and the undead do."""

from collections.abc import Iterable

from game.model import events
from game.ui.battle.playback.camera_control import CameraControl
from game.ui.battle.playback.view import BattleView
from game.ui.modes.demo.controller import MasterDeed
from game.ui.render.camera import Point, middle

_ROOM, _LEAST_ROOM = 5.0, 1.5  # inches that are kept in view around the action


def places_of_deed(view: BattleView, deed: MasterDeed) -> list[Point]:
    """Return the places of one of the Master's orders, the most telling first."""
    return [at for at in (deed.mob and view.where(deed.mob), deed.at and middle(deed.at)) if at]


def places_of_next_action(view: BattleView, upcoming: Iterable[events.Event]) -> list[Point]:
    """Return the places of the next attack or effect in the turn that is being shown, the most telling first."""
    for event in upcoming:
        match event:
            case events.Activated():
                break
            case events.Attacked(_, strikes, by):
                return [at for who in (*(strike.target for strike in strikes[:1]), by) if (at := view.where(who))]
            case events.PendingEnded(_, pending, True) if pending.cell:
                return [middle(pending.cell)]
            case events.PowerUsed(_, power, cell) if power != "mist":
                return [middle(cell)]
            case events.Appeared(figures=figures, how="revealed" | "risen"):
                return [middle(cell) for cell in figures.values()]
    return []


def look_at(camera_control: CameraControl, places: list[Point]) -> None:
    """Move just far enough to show all the places, or else the first."""
    centre_for = camera_control.centre_for
    camera_control.glide(centre_for(places, _ROOM) or centre_for(places, _LEAST_ROOM) or places[0])
