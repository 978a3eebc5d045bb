"""What the readout says, before it is drawn."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.strike import OddsNote
from game.session.preview import Spread
from game.ui.core.theme import BONE, GREEN, SALMON


class Line(NamedTuple):
    """With no value, the text is a paragraph."""

    text: str
    value: str = ""
    colour: str = BONE
    heading: bool = False
    name: str = ""  # of the rule that a paragraph spells out
    stats: tuple[tuple[str, str], ...] = ()  # labels and figures, shown as a row of boxes


@dataclass
class Readout:
    title: str
    subtitle: str
    accent: str
    portrait: str | None = None
    headline: tuple[str, str, str] | None = None  # a chance, what of, and with what
    spread: Spread | None = None
    unit: str = ""  # of the spread
    lines: list[Line] = field(default_factory=list)
    extras: list[Line] = field(default_factory=list)  # shown only as far as there is room


def noted(note: OddsNote) -> Line:
    return Line(note.cause, note.text, (BONE, GREEN, SALMON)[(note.sign > 0) - (note.sign < 0)])
