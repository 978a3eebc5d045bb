"""Names inside sentences."""

from game.language import trc

_LOWERS = trc("'lower' if the name of a thing loses its capitals inside a sentence, else 'keep'", "lower") == "lower"


def in_sentence(name: str) -> str:
    """A weapon's, item's or rule's name: English writes "the shotgun", where German keeps the capital."""
    return name.lower() if _LOWERS else name
