"""How the speaker of a line or of a question is shown."""

from typing import NamedTuple

from game.engine.battle import Battle
from game.ui.core.theme import CYAN, DIM, GOLD, GREEN, RED
from game.ui.render.appearance import portrait_of
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.portraits import face


class SpeakerLook(NamedTuple):
    name: str  # This is empty for the narrator.
    portrait: str  # This is empty for a voice with no figure.
    colour: str


def look_of(battle: Battle, who: int | None, name: str) -> SpeakerLook:
    if who is None:
        return SpeakerLook(name, "", GOLD if name else DIM)
    colour = RED if battle.mob_of(who) else GREEN if who in battle.civilians() else CYAN
    return SpeakerLook(name, portrait_of(battle, who), colour)


def paint_speaker(canvas: Canvas, look: SpeakerLook, x: float, y: float, size: float) -> None:
    """Draw a portrait, or a radio for a voice with no figure. The narrator has neither."""
    if look.portrait:
        canvas.stamp(face(look.portrait, (canvas.px(size),) * 2, look.colour), x, y, "topleft")
    elif look.name:
        canvas.plate((x, y, size, size), plates.WELL, 0)
        canvas.frame((x, y, size, size), look.colour)
        canvas.icon("radio", x + size / 2, y + size / 2, size * 0.66, look.colour)
