"""The words that rise over a figure and fade."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.language import tr
from game.model.events import Landed
from game.ui.battle.view import Piece
from game.ui.camera import Point, middle
from game.ui.kit.theme import BONE, DIM, GOLD, ORANGE, RED

CALLOUT_SECONDS = 1.1
_CALLS = {
    "missed": (tr("MISS"), DIM),
    "dodged": (tr("DODGED"), BONE),
    "harmless": (tr("NO WOUND"), DIM),
    "saved": (tr("SAVED"), BONE),
    "shrugged": (tr("IGNORED"), BONE),
    "maimed": (tr("CRIPPLED"), GOLD),
    "burning": (tr("ALIGHT"), ORANGE),
}


@dataclass
class Callout:
    text: str
    colour: str
    at: Point
    age: float = 0.0


class Callouts:
    def __init__(self) -> None:
        self.shown: list[Callout] = []

    def age(self, dt: float) -> None:
        for callout in self.shown:
            callout.age += dt
        self.shown = [callout for callout in self.shown if callout.age < CALLOUT_SECONDS]

    def call(self, text: str, colour: str, piece: Piece) -> None:
        """In place of any that is over the piece."""
        at = middle(piece.cell)
        self.shown = [callout for callout in self.shown if callout.at != at]
        self.shown.append(Callout(text, colour, at))

    def tell_of(self, strikes: Sequence[Landed], pieces: Mapping[int, Piece]) -> None:
        """Over each target, the furthest that any strike got."""
        for target in {strike.target for strike in strikes}.intersection(pieces):
            own, piece = [strike for strike in strikes if strike.target == target], pieces[target]
            if wounds := sum(strike.wounds for strike in own):
                text, colour = f"−{wounds}", GOLD if piece.mob else RED
            else:
                text, colour = _CALLS[max((strike.stage for strike in own), key=list(_CALLS).index)]
            self.call(text, colour, piece)
