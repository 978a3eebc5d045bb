"""Survivors who are left behind. They can be fetched for a few days, and otherwise come back as Turned."""

from msgspec.structs import replace

from game.campaign import people
from game.campaign.config import config_of
from game.campaign.state import Campaign, Grave, Missing, told, with_progress
from game.language import tr


def can_go_missing(campaign: Campaign) -> bool:
    """Return whether a later day could still offer to fetch someone who is left behind today."""
    sites, day = config_of(campaign).sites.values(), campaign.progress.day
    has_site = any(site.brings == "missing" and site.days[1] > day for site in sites)
    return has_site and not campaign.progress.endings_ahead


def leave_behind(campaign: Campaign, name: str, district: str) -> Campaign:
    roster, members = config_of(campaign).roster, campaign.party.members
    assert roster
    left = (Missing(member, district, roster.fetch_days) for member in members if member.name == name)
    campaign = with_progress(campaign, missing=(*campaign.progress.missing, *left))
    campaign = people.with_members(campaign, [member for member in members if member.name != name])
    return told(campaign, tr("{name} is left behind, and can still be fetched.", name=name), "bad")


def fetch(campaign: Campaign, names: list[str]) -> Campaign:
    roster, missing = config_of(campaign).roster, campaign.progress.missing
    assert roster
    for one in (one for one in missing if one.member.name in names):
        campaign = people.with_members(campaign, [*campaign.party.members, one.member])
        campaign = people.with_personal(campaign, one.member.name, hurt=roster.wound_days)
        campaign = told(campaign, tr("{name} is brought home.", name=one.member.name), "good")
    return with_progress(campaign, missing=tuple(one for one in missing if one.member.name not in names))


def wait_for_the_missing(campaign: Campaign, site: str | None) -> Campaign:
    """Count a day against the missing, if the squad could have gone for them and did not."""
    sites = config_of(campaign).sites
    if not any(sites[offer.site].brings == "missing" and offer.site != site for offer in campaign.progress.offers):
        return campaign
    return count_a_day(campaign, [one.member.name for one in campaign.progress.missing])


def count_a_day(campaign: Campaign, names: list[str]) -> Campaign:
    waiting = [replace(one, days=one.days - (one.member.name in names)) for one in campaign.progress.missing]
    campaign = with_progress(campaign, missing=tuple(one for one in waiting if one.days))
    for one in (one for one in waiting if not one.days):
        campaign = _bury(campaign, one, tr("Left behind, and turned on day {day}.", day=campaign.progress.day))
        campaign = with_progress(campaign, risen=(*campaign.progress.risen, one.member.recruit))
        campaign = told(
            campaign, tr("{name} has stopped answering, but is still walking.", name=one.member.name), "bad"
        )
    return campaign


def lose(campaign: Campaign, name: str, cause: str) -> Campaign:
    """Bury one of the missing who has died in the attempt to fetch them."""
    missing = campaign.progress.missing
    campaign = _bury(campaign, next(one for one in missing if one.member.name == name), cause)
    campaign = with_progress(campaign, missing=tuple(one for one in missing if one.member.name != name))
    return told(campaign, f"{name}: {cause}", "bad")


def give_up_on_the_missing(campaign: Campaign) -> Campaign:
    for one in campaign.progress.missing:
        campaign = _bury(campaign, one, tr("Left behind, and still waiting at the end."))
    return with_progress(campaign, missing=())


def _bury(campaign: Campaign, one: Missing, cause: str) -> Campaign:
    return replace(campaign, memorial=(*campaign.memorial, Grave(one.member, len(campaign.history), cause)))
