"""One package for each dice system."""

from functools import cache

from game.content.content import load_content
from game.engine.ruleset import Ruleset
from game.errors import BadInput, unknown
from game.rulesets.storm.ruleset import Storm

DEFAULT = "storm"
_RULESETS = {DEFAULT: Storm}


@cache
def load_ruleset(name: str) -> Ruleset:
    if name not in _RULESETS:
        raise BadInput(unknown("ruleset", name, _RULESETS))
    return _RULESETS[name](load_content())
