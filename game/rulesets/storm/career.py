"""Assembles the creator, growth and camp of `storm`."""

from game.engine.career import Career
from game.language import tr
from game.rulesets.storm.camp import StormCamp
from game.rulesets.storm.creator import StormCreator
from game.rulesets.storm.growth import StormGrowth
from game.rulesets.storm.ruleset import Storm


def storm_career(storm: Storm) -> Career:
    text = tr("Handfuls of D6 to hit, wound and save. Six classes, five skill trees and crafted gear.")
    return Career(
        "Storm",
        text,
        StormCreator(storm.characters, storm.wording),
        StormGrowth(storm.characters),
        StormCamp(storm.characters),
    )
