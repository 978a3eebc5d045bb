"""Puts into words what lies ahead: the fixed days, where each goal can be had, and what tonight will cost."""

from typing import NamedTuple

from game.campaign import people, plague
from game.campaign.conditions import flags_of, why_not
from game.campaign.config import config_of, content_of
from game.campaign.days import warnings, would_end
from game.campaign.offers import is_lost_for_good, offer_of
from game.campaign.prospects import sites_left_for
from game.campaign.state import Campaign, with_progress
from game.content.campaigns import LAST_DAY, Change
from game.content.story import flags_in, name_key
from game.language import tr, trn
from game.model.party import NewsLine


class FixedDay(NamedTuple):
    site: str
    is_certain: bool


def name_of(campaign: Campaign, site: str) -> str:
    return content_of(campaign).missions[config_of(campaign).sites[site].mission].name


def fixed_days(campaign: Campaign) -> dict[int, FixedDay]:
    """Return each day, from today on, on which a site comes alone, or will if more districts fall."""
    config, today, days = config_of(campaign), campaign.progress.day, dict[int, FixedDay]()
    assert config.city
    alone = {key: site for key, site in config.sites.items() if site.offer == "alone"}
    alone = {key: site for key, site in alone.items() if not is_lost_for_good(campaign, key)}
    for day in range(today, config.city.last_day + 1):
        then = with_progress(campaign, day=day)
        due = [key for key, site in alone.items() if not why_not(then, site)]
        sure = [key for key in due if (offer_of(campaign, key) if day == today else _is_reached(campaign, key))]
        if sure:
            days[day], site = FixedDay(sure[0], True), alone.pop(sure[0])
            # A flag that is set whatever the result may rule out a later site.
            flags = {*campaign.progress.flags, *(_flags_set(site.on_win) & _flags_set(site.on_loss))}
            campaign = with_progress(campaign, flags=tuple(flags))
        elif day > today and (possible := [key for key in due if alone[key].days[0] == day]):
            days[day] = FixedDay(possible[0], False)
    return days


def _flags_set(changes: tuple[Change, ...]) -> set[str]:
    return {flag for change in changes for flag in flags_in(change.set)}


def _is_reached(campaign: Campaign, key: str) -> bool:
    site = config_of(campaign).sites[key]
    near = plague.neighbours(campaign, name_key(site.district)) if site.district else ()
    fallen = sum(plague.has_fallen(campaign, district) for district in near)
    return fallen >= site.fallen_near and campaign.best_level >= site.level


def chances_of(campaign: Campaign, flag: str) -> list[NewsLine]:
    """Return where a goal can still be had, the soonest first, or else that it is held or lost."""
    if flag in flags_of(campaign):
        return [NewsLine(tr("In hand"), "good")]
    sites, lines = config_of(campaign).sites, []
    for key in sorted(sites_left_for(campaign, flag), key=lambda key: (not offer_of(campaign, key), sites[key].days)):
        name, (first, last) = name_of(campaign, key), sites[key].days
        if offer_of(campaign, key):
            is_last = last == campaign.progress.day
            lines.append(NewsLine(tr("Last day: {site}", site=name) if is_last else tr("On offer: {site}", site=name)))
        elif last == LAST_DAY:
            lines.append(
                NewsLine(tr("Day {day} or later: {site}", day=max(first, campaign.progress.day + 1), site=name))
            )
        elif last > campaign.progress.day:  # It may not be drawn on its first day, so only its last is promised.
            lines.append(NewsLine(tr("Due by day {day}: {site}", day=last, site=name)))
    return lines or [NewsLine(tr("Lost: no site is left"), "bad")]


def falls_tonight(campaign: Campaign, site: str | None) -> list[str]:
    districts, gains = plague.districts_of(campaign), plague.tonight(campaign, site)
    return [key for key, gain in gains.items() if plague.plague_in(campaign, key) + gain >= districts[key].falls_at]


def fatal_tonight(campaign: Campaign, site: str | None) -> list[str]:
    """Return a sentence for each fall tonight that would end the campaign, and each bite that would kill."""
    falling = [plague.districts_of(campaign)[key] for key in falls_tonight(campaign, site)]
    dying = [name for name in people.names_of(campaign) if people.personal(campaign, name).turns_in == 1]
    fall = tr("{district} falls tonight, which ends the campaign.")
    if site and not would_end(campaign, site, won=True):
        fall = tr("{district} falls tonight and ends the campaign, unless this is won.")
    return [
        *(fall.format(district=one.name) for one in falling if one.ending),
        *(tr("{name} dies of the bite tonight, unless it is cured.", name=name) for name in dying),
    ]


def threats(campaign: Campaign, site: str | None) -> list[tuple[str, str]]:
    """Return an icon and a sentence for each thing that hangs over the squad."""
    progress = campaign.progress
    found = [("stirs", text) for text in (*fatal_tonight(campaign, site), *warnings(campaign))]
    for one in progress.missing:
        text = trn(
            "{name} is missing: {n} more chance to fetch them.",
            "{name} is missing: {n} more chances to fetch them.",
            one.days,
            name=one.member.name,
        )
        found.append(("radio", text))
    if (boss := progress.nemesis) and boss.returns_on > progress.day:
        found.append(("claws", tr("The {name} returns on day {day}.", name=boss.name, day=boss.returns_on)))
    elif boss:
        found.append(("claws", tr("The {name} is hunting the squad.", name=boss.name)))
    return found + [("rising_hand", tr("{name} walks, as a Turned.", name=one.name)) for one in progress.risen]
