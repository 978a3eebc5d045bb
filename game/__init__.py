"""PlagueStorm. The names in `__all__` are the public API (see docs/api.md); everything else is internal."""

import importlib
import os
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.api import Game, load_mission, load_save, load_scenario, simulate
    from game.errors import BadInput
    from game.model.orders import Refused

__all__ = ["BadInput", "Game", "Refused", "load_mission", "load_save", "load_scenario", "simulate"]

_MODULES = dict.fromkeys(__all__, "game.api") | {"BadInput": "game.errors", "Refused": "game.model.orders"}

# Standard output holds a command's result alone.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def __getattr__(name: str) -> Any:
    """Import the rules on first use, so that the menu does not wait for them."""
    if name not in _MODULES:
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    return getattr(importlib.import_module(_MODULES[name]), name)
