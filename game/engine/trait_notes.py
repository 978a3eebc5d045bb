"""The skills and gear that bear on something, by name."""

from collections.abc import Iterable

from game.caches import battle_cache
from game.content.content import Content
from game.content.vocabulary import is_drawback, only_hinders
from game.engine.strike import OddsNote


@battle_cache(1024)
def notes_on(content: Content, traits: tuple[str, ...], values: tuple[str, ...], sign: int = 1) -> tuple[OddsNote, ...]:
    """Return a note for each trait with a brief that changes any of the values. `sign` is -1 for a defender's.

    Where only the price of a helpful trait applies, its note counts against the bearer.
    """
    notes = []
    for trait_id in dict.fromkeys(traits):
        trait, count = content.traits[trait_id], traits.count(trait_id)
        if trait.brief and not {*trait.set, *trait.add, *trait.times}.isdisjoint(values):
            name = trait.name if count == 1 else f"{trait.name} ×{count}"
            hinders = is_drawback(trait) or only_hinders(trait, values)
            notes.append(OddsNote(name, trait.brief, -sign if hinders else sign, named=True))
    return tuple(notes)


def names_in(notes: Iterable[OddsNote]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(note.cause for note in notes if note.named))
