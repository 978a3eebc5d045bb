"""One package for each dice system."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from game.content.content import Content, load_content
from game.engine.battle import Battle
from game.engine.career import Career
from game.engine.ruleset import Ruleset
from game.errors import BadInput, unknown
from game.model.round_state import Mod
from game.rulesets.d20.career import d20_career
from game.rulesets.d20.ruleset import D20
from game.rulesets.paradise.career import paradise_career
from game.rulesets.paradise.ruleset import Paradise
from game.rulesets.storm.career import storm_career
from game.rulesets.storm.ruleset import Storm
from game.rulesets.tiny.career import tiny_career
from game.rulesets.tiny.ruleset import Tiny

DEFAULT = "storm"
# Each entry has a function that makes the battle rules, and one that makes the career from those rules.
RULESETS: dict[str, tuple[Callable[[Content], Ruleset[Battle]], Callable[[Any], Career]]] = {
    DEFAULT: (Storm, storm_career),
    "tiny": (Tiny, tiny_career),
    "d20": (D20, d20_career),
    "paradise": (Paradise, paradise_career),
}


def load_ruleset(name: str, mods: tuple[Mod, ...] = ()) -> Ruleset[Battle]:
    return _ruleset(name, mods)


@lru_cache(maxsize=16)
def _ruleset(name: str, mods: tuple[Mod, ...]) -> Ruleset[Battle]:
    if name not in RULESETS:
        raise BadInput(unknown("ruleset", name, RULESETS))
    return RULESETS[name][0](load_content(mods, name))


@lru_cache(maxsize=16)
def load_career(name: str, mods: tuple[Mod, ...] = ()) -> Career:
    ruleset = load_ruleset(name, mods)
    return RULESETS[name][1](ruleset)
