"""Assembles the creator, growth and camp of `d20`."""

from game.engine.career import Career
from game.language import tr, trc
from game.rulesets.d20.camp import D20Camp
from game.rulesets.d20.creator import D20Creator
from game.rulesets.d20.ruleset import D20


def d20_career(rules: D20) -> Career:
    text = tr("One D20 under a skill. Ordinary people, with morale, hunger and infection to survive between missions.")
    return Career(
        trc("ruleset", "D20"),
        text,
        D20Creator(rules.characters, rules.wording),
        rules.growth,
        D20Camp(rules.characters),
    )
