"""One package for each dice system."""

from functools import lru_cache

from game.content.content import load_content
from game.engine.ruleset import Ruleset
from game.errors import BadInput, unknown
from game.model.flow import Mod
from game.rulesets.storm.ruleset import Storm

DEFAULT = "storm"
_RULESETS = {DEFAULT: Storm}


def load_ruleset(name: str, mods: tuple[Mod, ...] = ()) -> Ruleset:
    return _ruleset(name, mods)


@lru_cache(maxsize=16)
def _ruleset(name: str, mods: tuple[Mod, ...]) -> Ruleset:
    if name not in _RULESETS:
        raise BadInput(unknown("ruleset", name, _RULESETS))
    return _RULESETS[name](load_content(mods))
