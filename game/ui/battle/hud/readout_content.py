"""What the readout says, before it is drawn."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.strike import OddsNote
from game.session.preview import Spread
from game.ui.core.theme import BONE, GREEN, SALMON


class Line(NamedTuple):
    """One line of a readout. If it has no value, its text is wrapped as a paragraph."""

    text: str
    value: str = ""
    colour: str = BONE
    heading: bool = False
    name: str = ""  # the name of the rule that a paragraph explains
    stats: tuple[tuple[str, str], ...] = ()  # labels and figures, shown as a row of boxes
    stays_whole: bool = False  # Its name alone would say nothing, so it is never cut down to that.


@dataclass
class Readout:
    title: str
    subtitle: str
    accent: str
    portrait: str | None = None
    headline: tuple[str, str, str] | None = None  # a chance, the outcome that it is for, and the means
    spread: Spread | None = None
    unit: str = ""  # what the spread counts
    lines: list[Line] = field(default_factory=list)
    extras: list[Line] = field(default_factory=list)  # shown only as far as there is room


def note_line(note: OddsNote) -> Line:
    return Line(note.cause, note.text, (BONE, GREEN, SALMON)[(note.sign > 0) - (note.sign < 0)])
