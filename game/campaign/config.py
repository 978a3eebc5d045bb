"""The campaign's data, from `campaign.toml`, and the rules that a campaign is played under."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta

from game.campaign.state import Campaign
from game.content.content import Content, load_content, require
from game.content.data_entry import DataEntry
from game.engine.career import Career
from game.rulesets import load_career

Role = Literal["opening", "seizure", "sortie", "siege", "finale"]
MOST_RISK = 5
Picture = tuple[str, float, float, float]


class MissionConfig(DataEntry, frozen=True):
    """A mission's place in the campaign."""

    role: Role
    xp: int
    risk: Annotated[int, Meta(ge=1, le=MOST_RISK)]
    stake: str
    picture: Picture


class CampaignConfig(DataEntry, frozen=True):
    last_level: int
    names: tuple[str, ...]
    missions: dict[str, MissionConfig]


def content_of(campaign: Campaign) -> Content:
    return load_content(campaign.mods)


def career_of(campaign: Campaign) -> Career:
    return load_career(campaign.rules, campaign.mods)


def config_of(campaign: Campaign) -> CampaignConfig:
    return read_config(content_of(campaign))


def mission_pictures(content: Content) -> dict[str, Picture]:
    """Return the picture of each mission that has one."""
    in_campaign = {key: mission.picture for key, mission in read_config(content).missions.items()}
    return content.read("pictures.toml", dict[str, Picture]) | in_campaign


def level_for(campaign: Campaign, xp: int) -> int:
    """Return the level that this much XP earns, allowing at most one level for each mission played."""
    return min(len(campaign.history) + 1, sum(xp >= needed for needed in career_of(campaign).growth.levels))


@lru_cache(maxsize=4)
def read_config(content: Content) -> CampaignConfig:
    config = content.read("campaign.toml", CampaignConfig)
    require("campaign.toml", "mission", config.missions, content.missions)
    return config
