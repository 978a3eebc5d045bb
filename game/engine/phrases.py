"""Formats names and distances for use inside sentences."""

from game.content.schema import Undead
from game.language import tr, trc

_LOWERS = trc("'lower' if the name of a thing loses its capitals inside a sentence, else 'keep'", "lower") == "lower"


def in_sentence(name: str) -> str:
    """Return the name of a weapon, item or rule as it is written inside a sentence.

    English writes "the shotgun", whereas German keeps the capital.
    """
    return name.lower() if _LOWERS else name


def mob_name(handle: str, kind: Undead) -> str:
    """Return a mob's name for the screen, where the handle "Zombies 5" would read as five Zombies."""
    stem, _, number = handle.rpartition(" ")
    numbered = stem == kind.plural and number.isdecimal() and max(kind.size) > 1
    return tr("{kind} mob {n}", kind=kind.name, n=number) if numbered else handle


def tenths(length: float) -> str:
    """Format a length to one decimal place.

    It is never rounded down to a whole number, because a target just out of range would then seem to be in range.
    """
    rounded = round(length, 1)
    return f"{rounded + 0.1 * (rounded % 1 == 0 and length - rounded > 1e-6):g}"
