"""Checks that a campaign read from a file is one that the game can go on with."""

from game.campaign.config import career_of, config_of, content_of, read_configs
from game.campaign.squads import options_refusal
from game.campaign.state import Campaign, site_id
from game.content.campaigns import CampaignConfig
from game.content.content import require
from game.errors import BadInput
from game.language import tr
from game.model.party import Member
from game.session.battle_setup import MAX_SQUAD


def check_campaign(campaign: Campaign) -> None:
    """Raise BadInput if the campaign names something unknown or contradicts itself."""
    career, content, party = career_of(campaign), content_of(campaign), campaign.party
    require("the campaign", "campaign", [campaign.story], read_configs(content))
    config = config_of(campaign)
    most = config.roster.most if config.roster else MAX_SQUAD
    _check_progress(campaign, config)
    require("the campaign", "difficulty", [campaign.difficulty], content.numbers.difficulties)
    if refusal := options_refusal(career, party.options):
        raise BadInput(tr("the campaign: {fault}", fault=refusal))
    names = {member.name for member in party.members}
    if len(names) < len(party.members) or len(names) > most or not (names or campaign.outcome == "lost"):
        text = tr("the campaign: a squad is 1 to {most} survivors, each with a name of their own", most=most)
        raise BadInput(text)
    if (campaign.report or campaign.outcome) and not (campaign.history and (names or campaign.memorial)):
        raise BadInput(tr("the campaign has a result but no missions or survivors"))
    if campaign.xp < 0:
        raise BadInput(tr("the campaign's XP is 0 or more"))
    if campaign.report and not campaign.report.returns:
        raise BadInput(tr("the campaign's debrief names nobody"))
    returns = [one.before for one in campaign.report.returns] if campaign.report else []
    for member in (*party.members, *returns, *(grave.member for grave in campaign.memorial)):
        try:
            _check_member(campaign, member)
        except BadInput as error:
            raise BadInput(tr("the campaign's {name}: {fault}", name=member.name, fault=error)) from error
    for item in (*party.stores, *(item for member in party.members for item in member.recruit.gear)):
        require("the campaign", "item", [item.id], content.traits)
        if not 0 <= item.left <= item.full:
            raise BadInput(
                tr("the campaign: {item} has {left} left of {full}", item=item.id, left=item.left, full=item.full)
            )


def _check_progress(campaign: Campaign, config: CampaignConfig) -> None:
    progress, played = campaign.progress, [one for one in (*campaign.history, campaign.sortie) if one]
    sites = [*map(site_id, played), *(offer.site for offer in progress.offers), *filter(None, [progress.next_site])]
    districts = [
        *progress.plague,
        *(one.district for one in progress.offers),
        *(one.district for one in progress.missing),
    ]
    people = [*(one.person for one in progress.people.values()), *(offer.person for offer in progress.offers)]
    for what, used, known in (
        ("mission", [one.mission for one in played], {site.mission for site in config.sites.values()}),
        ("site", sites, config.sites),
        ("district", districts, config.city.districts if config.city else ()),
        ("room", progress.rooms, config.base.rooms),
        ("person", filter(None, people), config.roster.people if config.roster else ()),
        ("scene", [one.scene for one in progress.scenes], config.scenes),
        ("ending", filter(None, (progress.ending, *progress.endings_ahead)), config.endings),
    ):
        require("the campaign", what, used, known)


def _check_member(campaign: Campaign, member: Member) -> None:
    career = career_of(campaign)
    if not 1 <= member.level <= len(career.growth.levels) or member.xp < 0:
        raise BadInput(tr("the level is 1 to {most}, and XP is 0 or more", most=len(career.growth.levels)))
    career.creator.summary(member.recruit)
    career.creator.summary(member.origin)
