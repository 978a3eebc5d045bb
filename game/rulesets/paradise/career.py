"""Assembles the creator, growth and camp of `paradise`."""

from game.engine.career import Career
from game.language import tr, trc
from game.rulesets.paradise.camp import ParadiseCamp
from game.rulesets.paradise.creator import ParadiseCreator
from game.rulesets.paradise.growth import ParadiseGrowth
from game.rulesets.paradise.ruleset import Paradise


def paradise_career(rules: Paradise) -> Career:
    text = tr(
        "Play the undead who got their minds back. You roll everything: 3D6 and a skill, against a target number."
    )
    return Career(
        trc("ruleset", "Paradise"),
        text,
        ParadiseCreator(rules.characters, rules.wording),
        ParadiseGrowth(rules.characters),
        ParadiseCamp(rules.characters),
    )
