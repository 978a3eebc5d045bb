"""The trait effects that are more than a change of value: hooks named in a trait's `on`, abilities in its `use`."""

from game.engine.battle import Hook
from game.traits import gadgets, support, survivor_hooks, tools, undead

HOOKS: dict[str, Hook] = {hook.__name__: hook for part in (undead, support, survivor_hooks) for hook in part.HOOKS}
ABILITIES = support.ABILITIES | gadgets.ABILITIES | tools.ABILITIES
