"""Moves dead survivors to the memorial, and replaces them with recruits."""

from collections.abc import Mapping
from itertools import count

from msgspec.structs import replace

from game.campaign.config import career_of, config_of, content_of, level_for, recruit_names
from game.campaign.squads import unused
from game.campaign.state import Campaign, Grave, with_progress
from game.content.story import name_key
from game.dice.dice import SeededDice
from game.engine.career.camp import CampResult
from game.language import tr
from game.model.party import Member, NewsLine
from game.model.roster import Recruit


def apply_camp_result(campaign: Campaign, camp_result: CampResult, dice: SeededDice) -> Campaign:
    """Return the campaign with the party, the news and the deaths that came of an action in camp."""
    campaign = replace(campaign, party=camp_result.party, news=(*campaign.news, *camp_result.news))
    return replace_dead_members(campaign, dict(camp_result.dead), dice)


def replace_dead_members(campaign: Campaign, causes: Mapping[str, str], dice: SeededDice) -> Campaign:
    """Move the dead to the memorial. A recruit replaces each, unless the campaign is ending or has its own people."""
    members = campaign.party.members
    graves = [Grave(member, len(campaign.history), causes[member.name]) for member in members if member.name in causes]
    campaign = replace(campaign, memorial=(*campaign.memorial, *graves))
    config, is_ending = config_of(campaign), bool(campaign.outcome or campaign.progress.endings_ahead)
    if (campaign.ironman or config.roster) and len(graves) == len(members) and not is_ending:
        campaign = replace(
            with_progress(campaign, ending=config.wiped_out and name_key(config.wiped_out)), outcome="lost"
        )
    squad: list[Member] = []
    news = list(campaign.news)
    for member in members:
        if member.name not in causes:
            squad.append(member)
        elif not (campaign.outcome or is_ending or config.roster):
            others = [other.recruit for other in (*squad, *members) if other.name not in causes]
            sheet = replace(member.origin, name=_new_name(campaign, squad, dice))
            recruit = _successor(campaign, career_of(campaign).creator.fitted_in(sheet, others))
            news.append(
                NewsLine(
                    tr(
                        "{name}, a level {level} recruit, takes {dead}'s place.",
                        name=recruit.name,
                        level=recruit.level,
                        dead=member.name,
                    )
                )
            )
            squad.append(recruit)
    return replace(campaign, party=replace(campaign.party, members=tuple(squad)), news=tuple(news), dice=dice.state)


def _successor(campaign: Campaign, sheet: Recruit) -> Member:
    """Return the recruit who replaces a dead member.

    They are one level below a survivor of every mission, so that deaths do not add up to a stalled campaign.
    """
    growth, level = career_of(campaign).growth, level_for(campaign, campaign.xp) - 1
    recruit = growth.enlist(campaign.party, sheet, max(1, level))
    recruit = replace(recruit, joined=len(campaign.history))
    if level < 1:
        return recruit
    # Put them as far through their level as that survivor is, so that no later recruit starts ahead of them.
    return replace(recruit, xp=min(recruit.xp + campaign.xp - growth.levels[level], growth.levels[level] - 1))


def _new_name(campaign: Campaign, newcomers: list[Member], dice: SeededDice) -> str:
    everyone = (*campaign.party.members, *newcomers, *(grave.member for grave in campaign.memorial))
    taken, names = [member.name for member in everyone], recruit_names(content_of(campaign))
    rounds = (unused((f"{name} {n}" if n > 1 else name for name in names), taken) for n in count(1))
    free = next(filter(None, rounds))
    return free[dice.roll("name", len(free)) - 1]
