"""Describes a campaign's current mission as a skirmish that can be launched."""

from game.campaign.progression import is_known_ground, mustered, squad_level
from game.campaign.state import Campaign
from game.launch.mod_maps import lacks_map, stored_map
from game.launch.skirmish import Skirmish


def skirmish_for(campaign: Campaign) -> Skirmish:
    sortie, roster = campaign.sortie, mustered(campaign)
    assert sortie
    on_own_map = is_known_ground(campaign, sortie.mission) and not lacks_map(campaign, sortie.mission)
    return Skirmish(
        sortie.mission,
        rules=campaign.rules,
        difficulty=campaign.difficulty,
        squad=len(roster),
        seed=sortie.seed,
        level=squad_level(campaign.party),
        generated=not on_own_map,
        stored_map=stored_map(campaign, sortie.mission),
        roster=roster,
        mods=campaign.mods,
        options=campaign.party.options,
        seating=campaign.seating,
    )
