"""The word and the colour for each degree of risk."""

from game.language import tr
from game.ui.core.theme import GOLD, GREEN, ORANGE, RED

RISKS = (
    (tr("Slight risk"), GREEN),
    (tr("Low risk"), GREEN),
    (tr("Fair risk"), GOLD),
    (tr("High risk"), ORANGE),
    (tr("Grave risk"), RED),
)
