"""The plague in the city's districts. It spreads with no roll, so the map can show tonight's spread in the morning."""

from collections import Counter
from collections.abc import Mapping

from game.campaign.config import config_of
from game.campaign.state import Campaign, draw, told, with_progress
from game.content.campaigns import District
from game.content.story import name_key
from game.language import tr


def districts_of(campaign: Campaign) -> Mapping[str, District]:
    city = config_of(campaign).city
    return city.districts if city else {}


def plague_in(campaign: Campaign, district: str) -> int:
    return campaign.progress.plague.get(district, 0)


def has_fallen(campaign: Campaign, district: str) -> bool:
    return plague_in(campaign, district) >= districts_of(campaign)[district].falls_at


def neighbours(campaign: Campaign, district: str) -> list[str]:
    borders = {key: set(map(name_key, one.borders)) for key, one in districts_of(campaign).items()}
    return [other for other in borders if other in borders[district] or district in borders[other]]


def ordinary_districts(campaign: Campaign) -> list[str]:
    """Return the districts that still stand, leaving out those that the campaign cannot do without."""
    sites, day = config_of(campaign).sites.values(), campaign.progress.day
    needed = {name_key(site.district or "") for site in sites if site.offer == "alone" and site.days[1] > day}
    standing = (key for key in districts_of(campaign) if not has_fallen(campaign, key))
    return [key for key in standing if not (key in needed or districts_of(campaign)[key].ending)]


def break_out(campaign: Campaign) -> Campaign:
    """Lay the plague with which the campaign starts."""
    city = config_of(campaign).city
    plague = {key: district.plague for key, district in districts_of(campaign).items()}
    spared = [key for key in ordinary_districts(campaign) if plague[key] + 1 < districts_of(campaign)[key].falls_at]
    for _ in range(min(len(spared), city.outbreaks if city else 0)):
        campaign, struck = draw(campaign, "outbreak", spared)
        spared.remove(struck)
        plague[struck] += 1
    return with_progress(campaign, plague=plague)


def spreads_from_the_fallen(campaign: Campaign) -> dict[str, str]:
    """Return the neighbour that each fallen district infects tonight, which is the least infected that stands."""
    targets = {}
    for district in districts_of(campaign):
        standing = [other for other in neighbours(campaign, district) if not has_fallen(campaign, other)]
        if has_fallen(campaign, district) and standing and not campaign.outcome:
            targets[district] = min(standing, key=lambda other: plague_in(campaign, other))
    return targets


def tonight(campaign: Campaign, site: str | None) -> Counter[str]:
    """Return the plague that each district gains if the squad takes this site, or stays in."""
    passed_over = {offer.district for offer in campaign.progress.offers if offer.site != site}
    gains = Counter([*sorted(passed_over), *spreads_from_the_fallen(campaign).values()])
    return Counter({district: gain for district, gain in gains.items() if not has_fallen(campaign, district)})


def change_by(campaign: Campaign, district: str, gain: int) -> int:
    """Return how much of a gain or a cut takes effect. A district that has fallen stays fallen."""
    city, now = config_of(campaign).city, plague_in(campaign, district)
    if not city or has_fallen(campaign, district):
        return 0
    return min(city.districts[district].falls_at, max(-city.most_cleared, now + gain)) - now


def infect(campaign: Campaign, gains: Mapping[str, int]) -> Campaign:
    """Add plague, or take it away."""
    for key, gain in ((name_key(key), gain) for key, gain in gains.items()):
        district = districts_of(campaign)[key]
        if not (change := change_by(campaign, key, gain)):
            continue
        campaign = with_progress(campaign, plague=campaign.progress.plague | {key: plague_in(campaign, key) + change})
        if has_fallen(campaign, key):
            campaign = told(campaign, tr("The plague takes {district}.", district=district.name), "bad")
        if has_fallen(campaign, key) and district.ending and not campaign.progress.endings_ahead:
            campaign = with_progress(campaign, endings_ahead=(name_key(district.ending),))
    return campaign
