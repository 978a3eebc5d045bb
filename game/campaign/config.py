"""A campaign's data, from `campaigns.toml`, and the rules that it is played under."""

from functools import lru_cache
from statistics import median

from game.campaign.state import Campaign
from game.content.campaigns import CampaignConfig
from game.content.content import Content, load_content
from game.content.mod_files import CAMPAIGNS
from game.engine.career import Career
from game.model.party import Party
from game.rulesets import load_career

Picture = tuple[str, float, float, float]


def content_of(campaign: Campaign) -> Content:
    return load_content(campaign.mods)


def career_of(campaign: Campaign) -> Career:
    return load_career(campaign.rules, campaign.mods)


def config_of(campaign: Campaign) -> CampaignConfig:
    return read_configs(content_of(campaign))[campaign.story]


@lru_cache(maxsize=4)
def read_configs(content: Content) -> dict[str, CampaignConfig]:
    """Return every campaign by its id, in the order of the picker."""
    return content.read(CAMPAIGNS, dict[str, CampaignConfig])


def recruit_names(content: Content) -> list[str]:
    return content.read("names.toml", dict[str, list[str]])["names"]


def mission_pictures(content: Content) -> dict[str, Picture]:
    """Return the picture of each mission that has one."""
    return content.read("pictures.toml", dict[str, Picture])


def level_for(campaign: Campaign, xp: int) -> int:
    """Return the level that this much XP earns, allowing at most one level for each mission played."""
    return min(len(campaign.history) + 1, sum(xp >= needed for needed in career_of(campaign).growth.levels))


def squad_level(party: Party) -> int:
    return int(median([member.level for member in party.members] or [1]))
