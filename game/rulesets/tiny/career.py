"""Assembles the creator, growth and camp of `tiny`."""

from game.engine.career import Career
from game.language import tr, trc
from game.rulesets.tiny.camp import TinyCamp
from game.rulesets.tiny.creator import TinyCreator
from game.rulesets.tiny.going_down import GOING_DOWN
from game.rulesets.tiny.growth import GROWTH, TinyGrowth
from game.rulesets.tiny.ruleset import Tiny


def tiny_career(tiny: Tiny) -> Career:
    text = tr(
        "One roll for everything: any 5 or 6 on one to three D6. Guns load between shots, and axes hit twice as hard."
    )
    return Career(
        trc("ruleset", "Tiny"),
        text,
        TinyCreator(tiny.characters, tiny.wording),
        TinyGrowth(tiny.characters),
        TinyCamp(tiny.characters),
        (GOING_DOWN, GROWTH),
    )
