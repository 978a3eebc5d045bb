"""Describes a campaign's current mission as a skirmish that can be launched."""

from game.campaign.config import content_of, squad_level
from game.campaign.missions import mission_roster, uses_own_map
from game.campaign.retelling import retold
from game.campaign.state import Campaign, site_id
from game.launch.mod_maps import lacks_map, stored_map
from game.launch.skirmish import Skirmish
from game.systems.story.board_checks import needs_own_map


def skirmish_for(campaign: Campaign) -> Skirmish:
    current, roster = campaign.sortie, mission_roster(campaign)
    assert current
    has_story = needs_own_map(content_of(campaign).missions[current.mission])
    on_own_map = (has_story or uses_own_map(campaign, site_id(current))) and not lacks_map(campaign, current.mission)
    return Skirmish(
        current.mission,
        rules=campaign.rules,
        difficulty=campaign.difficulty,
        squad=len(roster),
        seed=current.seed,
        level=squad_level(campaign.party),
        director=campaign.director,
        master=campaign.master,
        generated=not on_own_map,
        stored_map=stored_map(campaign, current.mission),
        roster=roster,
        mods=campaign.mods,
        options=campaign.party.options,
        seating=campaign.seating,
        retold=retold(campaign, len(roster)),
    )
