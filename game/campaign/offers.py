"""Decides which sites are open, and draws those that a campaign of days offers each morning."""

from game.campaign import people, plague
from game.campaign.conditions import flags_of, why_not
from game.campaign.config import config_of
from game.campaign.state import Campaign, Offer, draw, site_id, with_progress
from game.content.campaigns import Site
from game.content.story import flags_in, name_key
from game.language import tr


def site_refusal(campaign: Campaign, key: str) -> str | None:
    """Return why the squad cannot take this site now, or None if it can."""
    config = config_of(campaign)
    if campaign.outcome:
        return tr("The campaign is over.")
    if campaign.progress.scenes:
        return tr("There is something to settle first.")
    if config.start:
        is_next = key == (campaign.progress.next_site or name_key(config.start))
        return None if is_next else tr("That is behind you.") if _was_played(campaign, key) else tr("Not yet.")
    if config.city:
        return None if offer_of(campaign, key) else _why_closed(campaign, key) or tr("Not today.")
    return _why_closed(campaign, key)


def open_sites(campaign: Campaign) -> list[str]:
    keys = [offer.site for offer in campaign.progress.offers] or config_of(campaign).sites
    return [key for key in keys if not site_refusal(campaign, key)]


def offer_of(campaign: Campaign, key: str) -> Offer | None:
    return next((offer for offer in campaign.progress.offers if offer.site == key), None)


def is_lost_for_good(campaign: Campaign, key: str) -> bool:
    """Return whether the site has been played, or has gone with its district or its last day."""
    site = config_of(campaign).sites[key]
    has_fallen = site.district is not None and plague.has_fallen(campaign, name_key(site.district))
    return has_fallen or campaign.progress.day > site.days[1] or (_was_played(campaign, key) and not site.repeat)


def flags_won_at(site: Site) -> set[str]:
    """Return the flags that a win or an objective there would set."""
    changes = *site.on_win, *(change for done in site.on_done.values() for change in done)
    return {flag for change in changes for flag in flags_in(change.set)}


def _was_played(campaign: Campaign, key: str) -> bool:
    return key in map(site_id, campaign.history)


def _why_closed(campaign: Campaign, key: str) -> str | None:
    site = config_of(campaign).sites[key]
    if is_lost_for_good(campaign, key):
        return tr("That is behind you.")
    if campaign.best_level < site.level:
        return tr("Opens at squad level {level}.", level=site.level)
    near = plague.neighbours(campaign, name_key(site.district)) if site.district else ()
    if sum(plague.has_fallen(campaign, district) for district in near) < site.fallen_near:
        return tr("Not yet.")
    if site.brings == "missing" and not campaign.progress.missing:
        return tr("Nobody is missing.")
    if site.brings == "stranger" and not (people.has_room(campaign) and people.strangers(campaign)):
        return tr("Nobody else can be taken in.")
    return why_not(campaign, site)


def draw_offers(campaign: Campaign) -> Campaign:
    """Offer the first open site that comes alone. Failing that, offer the missing, the goals, and then any."""
    config = config_of(campaign)
    assert config.city
    campaign = with_progress(campaign, offers=())
    sites = {key: site for key, site in config.sites.items() if not _why_closed(campaign, key)}
    if alone := [key for key, site in sites.items() if site.offer == "alone"]:
        return _offer(campaign, alone[0])
    most, today = config.city.offers, campaign.progress.day
    lacking = {flag for flag, words in config.flags.items() if words.goal} - flags_of(campaign)
    needed = [key for key, site in sites.items() if lacking & flags_won_at(site)]
    for keys, room in (
        ([key for key, site in sites.items() if site.brings == "missing"], 1),
        # The header names each goal's site and its last day, so that site must have been on offer by then.
        ([key for key in needed if sites[key].days[1] == today], most),
        # Otherwise one place is left to chance, so that no two runs begin alike.
        ([key for key, site in sites.items() if site.offer == "first" or key in needed], max(1, most - 1)),
        (list(sites), most),
    ):
        while len(campaign.progress.offers) < room and (free := [key for key in keys if _fits(campaign, key)]):
            campaign = _offer(*draw(campaign, "offer", free))
    return campaign


def _fits(campaign: Campaign, key: str) -> bool:
    sites, offers = config_of(campaign).sites, campaign.progress.offers
    site, taken = sites[key], [offer.district for offer in offers]
    if any(sites[offer.site].mission == site.mission for offer in offers):  # The two cards would have one name.
        return False
    return site.brings == "missing" or any(district not in taken for district in _districts_for(campaign, key))


def _districts_for(campaign: Campaign, key: str) -> list[str]:
    site = config_of(campaign).sites[key]
    if site.brings == "missing":
        return [campaign.progress.missing[0].district]
    return [name_key(site.district)] if site.district else plague.ordinary_districts(campaign)


def _offer(campaign: Campaign, key: str) -> Campaign:
    offers, person = campaign.progress.offers, None
    free = [one for one in _districts_for(campaign, key) if all(one != offer.district for offer in offers)]
    campaign, district = draw(campaign, "district", free or list(plague.districts_of(campaign)))
    if config_of(campaign).sites[key].brings == "stranger":
        campaign, person = draw(campaign, "stranger", people.strangers(campaign))
    return with_progress(campaign, offers=(*offers, Offer(key, district, person)))
