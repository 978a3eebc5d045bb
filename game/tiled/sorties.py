"""The battle that a campaign's mission stands for."""

from game.campaign.course import is_known_ground, mustered, squad_level
from game.campaign.state import Campaign
from game.tiled.staging import Skirmish


def skirmish_for(campaign: Campaign) -> Skirmish:
    sortie, roster = campaign.sortie, mustered(campaign)
    assert sortie
    return Skirmish(
        sortie.mission,
        rules=campaign.rules,
        difficulty=campaign.difficulty,
        squad=len(roster),
        seed=sortie.seed,
        level=squad_level(campaign.party),
        generated=not is_known_ground(campaign, sortie.mission),
        roster=roster,
        mods=campaign.mods,
        options=campaign.party.options,
        seating=campaign.seating,
    )
