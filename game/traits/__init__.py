"""The trait effects that are more than a change of value: hooks named in a trait's `on`, abilities in its `use`."""

from game.engine.battle import Hook
from game.traits import comrades, gadgets, grit, undead

HOOKS: dict[str, Hook] = {hook.__name__: hook for part in (undead, comrades, grit) for hook in part.HOOKS}
ABILITIES = comrades.ABILITIES | gadgets.ABILITIES
