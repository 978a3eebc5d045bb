"""Names and distances inside sentences."""

from game.content.schema import Undead
from game.language import tr, trc

_LOWERS = trc("'lower' if the name of a thing loses its capitals inside a sentence, else 'keep'", "lower") == "lower"


def in_sentence(name: str) -> str:
    """A weapon's, item's or rule's name: English writes "the shotgun", where German keeps the capital."""
    return name.lower() if _LOWERS else name


def mob_name(handle: str, kind: Undead) -> str:
    """On screen, "Zombies 5" would read as five Zombies."""
    stem, _, number = handle.rpartition(" ")
    numbered = stem == kind.plural and number.isdecimal() and max(kind.size) > 1
    return tr("{kind} mob {n}", kind=kind.name, n=number) if numbered else handle


def tenths(length: float) -> str:
    """Never rounded down to a whole number, which could be the very range that it exceeds."""
    rounded = round(length, 1)
    return f"{rounded + 0.1 * (rounded % 1 == 0 and length - rounded > 1e-6):g}"
