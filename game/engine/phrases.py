"""Formats names and distances for use inside sentences."""

from game.content.schema import Undead
from game.language import tr, trc

_LOWERS = trc("'lower' if the name of a thing loses its capitals inside a sentence, else 'keep'", "lower") == "lower"
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # I and O would be read as digits.


def in_sentence(name: str) -> str:
    """Return the name of a weapon, item or rule as it is written inside a sentence.

    English writes "the shotgun", whereas German keeps the capital.
    """
    return name.lower() if _LOWERS else name


def mob_letter(earlier: int) -> str:
    """Return the letter of the mob that came after this many others. Once the letters run out, they take a number."""
    lap, place = divmod(earlier, len(_LETTERS))
    return _LETTERS[place] + (str(lap + 1) if lap else "")


def is_numbered(handle: str, kind: Undead) -> bool:
    """Return whether a mob has a handle such as "Zombies 5", and so no name of its own."""
    stem, _, number = handle.rpartition(" ")
    return stem == kind.plural and number.isdecimal()


def mob_name(handle: str, kind: Undead, letter: str) -> str:
    """Return a mob's name for the screen. A numbered mob has its letter in place of the number."""
    if not is_numbered(handle, kind):
        return f"{handle} ({letter})"
    return tr("{kind} mob {n}", kind=kind.name, n=letter) if max(kind.size) > 1 else f"{kind.name} {letter}"


def tenths(length: float) -> str:
    """Format a length to one decimal place.

    It is never rounded down to a whole number, because a target just out of range would then seem to be in range.
    """
    rounded = round(length, 1)
    return f"{rounded + 0.1 * (rounded % 1 == 0 and length - rounded > 1e-6):g}"
